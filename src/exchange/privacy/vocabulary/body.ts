const PARTS = `back neck joint knee hip chest nerve foot feet heel toe shoulder muscle elbow wrist ankle leg thumb spine spinal
tailbone coccyx jaw tooth teeth gum ear eye throat lung heart liver kidney bladder colon gut stomach bowel
brain bone scalp breast pelvic period`;
const ORGANS = `joint nerve sinus lung heart liver kidney bladder colon gut bowel brain immune immunity digestive digestion urinary
respiratory adrenal cognitive mood sleep memory circulation metabolism`;
const HURTS =
  "injury therapy treatment infection problem swelling spur cramp strain sprain surgery rehabilitation";
const HELPS = "support health detox cleanse formula booster boost remedy aid";

const WORN = "brace splint stabilizer stabiliser immobilizer compression traction decompression";

const anyOf = (words: string): string => words.trim().split(/\s+/).join("|");

/** A part of the body beside what ails or helps it. */
export const COMPLAINTS = `
${anyOf(PARTS)}_${anyOf(HURTS)} ${anyOf(PARTS)}_${anyOf(WORN)} ${anyOf(ORGANS)}_${anyOf(HELPS)}
sore|swollen|bad|aching|injured|sprained|torn|pinched|infected|arthritic|numb|inflamed_${anyOf(PARTS)}
broken_arm|leg|foot|ankle|wrist|toe|rib|bone|tooth|hip missing|chipped_tooth|teeth tooth|teeth_grinding|decay grinding_teeth
weight|hair|memory|vision_loss lose_weight
thinning_hair receding_hairline|gum dry_eye|mouth pink_eye runny|stuffy_nose ingrown_toenail|nail toenail|toe|foot_fungus
flat_feet hammer_toe tennis|golfers_elbow trigger_finger frozen_shoulder rotator_cuff shin_splint plantar jock_itch
motion|morning|sea|car|travel_sickness yeast_infection leaky_gut blood_circulation|type|thinner spider_vein bed|canker_sore
post_op|surgical|operative c_section special_needs visually|hearing_impaired hard_of_hearing low_vision sensory_processing
pain relief ache sinus nasal neti immune immunity digestive digestion bladder_leak|leakage|control|protection hemorrhoidal
acid_reducer|blocker anti_gas|diarrheal|nausea|snore|snoring severe|head_cold cold_care|remedy|tablet|formula maximum_strength
pulse_ox thermometer_for_adult|baby|kid|fever baby|body_thermometer ice|cold|gel_pack_for wound_care|closure|healing|spray
scar_removal|treatment|tape mole|tag_remover|removal skin_tag sweat_block nerve_damage blood_test eye_vitamin|wash colon_broom
hair_growth|regrowth regrow diet_pill|supplement|drop|patch|tea detox detoxify cleanse fodmap for_elderly elderly_care|aid|assistance
knee|elbow|ankle|wrist|calf_sleeve|support|wrap|strap back|lumbar_brace|belt|stretcher posture orthopedic_shoe|slipper|sandal|insole|pillow
inversion_table ear_wax|ringing|drain nose_bleed|spray|strip eye_floater|strain toenail_treatment corn_cushion|remover callus_treatment
baby_bump|registry mom|mommy|mama_to_be expecting_mom|mother|mama gender_reveal pregnant preggo preggie nursing_pad|top|mom|mother|pajama|gown
breast_milk|feeding|enhancement|form milk_supply labor_and_delivery hospital_gown|bag|sock doula midwife conceive conception ttc preseed pre_seed
aa_coin|chip|medallion|book|big twelve_step step_recovery sober grief_counseling self_harm eating_disorder therapist_gift
gauge_needle g_needle test_strip yoni boric vaginosis ph_balance_wash|suppository sensory_chew chew_necklace aac_device
acne snore snoring bruxism tmj lymph lymphatic bloating mucus phlegm congestion decongest sinusitis earache toothache backache
earwax stye styes vertigo candida fungal parasite pinworm shingles_pain|rash|cream hives dermatology neuropathy orthopedic_brace|boot|cast
menstrual menstruation menopausal hormonal fertility lactation lactating breastfeeding postnatal antenatal trimester mastectomy
bedridden handicap handicapped disabled_person|people|adult|child paraplegic deaf braille autoimmune chronic cardiac renal
pulmonary gastric intestinal rectal urinary urine glucose glycemic ketosis cortisol hemoglobin histamine sobriety alcoholics
narcotics_anonymous drowsy medicinal therapeutic_grade|dose hyperhidrosis halitosis melasma keloid epidural sutures`;

export const HEALTH_BRANDS = `
vicks vaporub alka_seltzer rolaids gas_x beano lactaid_tablet|chewable|fast nauzene emetrol kaopectate phillips_milk
milk_of_magnesia preparation_h tucks_pad anusol orajel anbesol chloraseptic cepacol ricola delsym coricidin dimetapp
allegra astepro rhinocort neilmed navage breathe_right zzzquil sominex bayer_low|back|chewable ecotrin bufferin pamprin azo
vagisil replens rephresh aspercreme icy_hot tiger_balm thermacare capzasin arnicare penetrex cortizone caladryl
polysporin bactine betadine mederma tinactin kerasal compound_w differin panoxyl proactiv nizoral debrox similasan lumify
rohto blink_tears opti_free biotrue acuvue fixodent poligrip polident efferdent dentemp biotene nexcare tegaderm curad
coban ace_bandage futuro jobst sigvaris mediven omron accu_chek onetouch freestyle_libre contour_next true_metrix kardia
resmed respironics medline mckesson drive_medical carex coloplast convatec depends_for|underwear|diaper|brief|pad depend_underwear|fit|brief|guard
tena poise_pad|liner prevail_brief|underwear|pad always_discreet|pad|infinity|maxi tampax kotex playtex_sport divacup diva_cup thinx
medela lansinoh haakaa elvie frida_mom first_response plan_b binaxnow flowflex momcozy spectra_s|pump|breast willow_pump kindred_bravely
athletic_greens olly thorne depends_men|women|mens|womens phonak oticon`;
