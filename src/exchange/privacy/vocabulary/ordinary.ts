/** Brands, titles and products that only sound sensitive. Their words are passed over; the rest of a text is not. */
export const ORDINARY = `
true_religion christian_dior|louboutin|lacroix tory_burch church_footwear|shoe|brogue|oxford|loafer|pew|key churchs
mount_gay gay_freres trump_card top_trump jesus_sandal prayer_plant sex_pistols|wax sex_and_the_city better_than_sex
uni_sex any|either|both_sex nars_orgasm orgasm_blush my_union_glashütte|jack green_card_holder|stock|case|wallet|table|box
arrested_development prison_break baking|cooking|cake|bread|flavor|whisky|wine|barbecue_bible hindu_kush
left|right_wing_mirror pro_choice_award
medicine_cabinet|ball|chest|cupboard|bag pill_box_hat anti|no|non_pill pill_resistant|shaped|remover|free beats_pill
drug_store|rug daily_dose dose_of_colors|colours medical_grade cancer_zodiac|sign|constellation|horoscope
zodiac|sign_cancer tropic_of_cancer depression_glass|era great_depression allergy_friendly|free|tested anti_allergy
cholesterol|hormone|antibiotic|drug|steroid|headache_free no|low|zero|without|added_cholesterol|hormone|antibiotic
night|cabin|indiana_fever fever_tree urban_decay janes_addiction sony|lexus|mazda|casio_rx rx_0|bar non|no|without_prescription_glasses|lens|sunglasses
nicotine_free stockholm|imposter_syndrome dopamine_decor|dressing
god_of_war greek|norse|roman|egyptian|american|my|thank|oh_god fear_of_god praying_mantis lent_me|it|him|her ministry_of
fairy_godmother blood_orange hair|lash|scalp_treatment stress_relief_candle|toy|lotion|gift broken_back
traffic_congestion bee_hives honey_hives moby|philip_k_dick dicks_sporting dick_tracy|blick pet|dog|cat_urine
house_of_pain pain_au|de|free no_pain bas|low|strain|pressure|comic|tax|debt|disaster_relief relief_valve|map|sculpture|art|carving|print
meat|cooking|food|kitchen|oven|candy_thermometer digestive_biscuit|cookie
chain|bike|gun|silicone|dry|wire|cable|treadmill_lube concrete_vibrator vitamix walker_shortbread johnnie_walker jesus_lizard brace_and_bit
detox_mask|shampoo olly_murs
anti_kink no_kink kink_free|resistant cum_laude hustler_mower|raptor
concerto concerti concetta contrive intercept mongrel kuwaitis guadalquivir singular morphing augmenting protonic`;
