const CONDITION_NAMES = `
diabetes diabetic prediabetes cancer tumor tumour leukemia lymphoma melanoma sarcoma myeloma chemo chemotherapy oncology
asthma copd emphysema pneumonia influenza covid coronavirus apnea apnoea allergy allergies hayfever anaphylaxis arthritis
osteoporosis gout lupus fibromyalgia sciatica hernia bunion hypertension hypotension cholesterol arrhythmia afib angina
fibrillation aneurysm anemia anaemia hemophilia varicose edema oedema lymphedema epilepsy epileptic seizure migraine
headache dementia alzheimer parkinsons tinnitus glaucoma cataract macular concussion paralysis palsy dystrophy anxiety
depression bipolar schizophrenia ptsd ocd adhd autism autistic aspergers dyslexia insomnia narcolepsy anorexia bulimia
suicide suicidal alcoholism addiction rehab hiv herpes hpv chlamydia syphilis stds hepatitis malaria measles lyme sepsis
mrsa eczema psoriasis rosacea vitiligo alopecia scabies ringworm wart lice ulcer crohn celiac coeliac ibs gerd reflux
heartburn indigestion constipation constipated diarrhea nausea vomiting hemorrhoid haemorrhoid incontinence incontinent
uti prostate thyroid hypothyroidism hyperthyroidism menopause perimenopause pcos pregnant pregnancy maternity postpartum miscarriage
abortion infertility ivf ovulation obesity bariatric tetanus polio rabies mumps rubella pertussis chickenpox smallpox diphtheria cholera
typhoid dengue hypoglycemic neuropathic rheumatoid rheumatism tachycardia palpitation thrombus embolism ischemic
colonoscopy mammogram glioma adenoma polyp cyst abscess impetigo jaundice gallstone gallbladder pancreas spasm tremor
psychotic bedwetting amputee dizziness`;

const CARE = `
disease disorder syndrome symptom illness infection inflammation diagnosis diagnosed surgery dialysis biopsy transplant
hospice psychiatrist psychiatric psychotherapy psychologist cardiologist oncologist neurologist urologist gynecologist
physician medical medicare medicaid disability wheelchair crutch catheter ostomy stoma cpap pacemaker glucometer oximeter
prosthesis prosthetic denture syringe fever cough flu hearing_aid|loss mobility_scooter|aid rollator adult_diaper
blood_pressure|sugar|glucose|test|clot glucose_meter|monitor|test heart_attack|failure|condition mental_health
panic_attack kidney_stone|failure|function liver_damage|failure|function sore_throat cold_sore athletes_foot nail_fungus
carpal_tunnel herniated_disc restless_leg hot_flash|flush low_testosterone fertility_test|treatment|clinic
physical|speech|radiation_therapy my_doctor|therapist|surgeon quit|stop_smoking had_a_stroke have|has|with_aids|shingles
immune_system hip|knee_replacement lactose_intolerant|intolerance webmd drugscom mayoclinic goodrx healthline medlineplus
krankheit krebs schmerzen rückenschmerzen kopfschmerzen bluthochdruck blutdruckmessgerät schwanger schwangerschaft
schwangerschaftstest rollstuhl hörgerät allergie inkontinenz maladie diabète grossesse asthme fauteuil_roulant enfermedad
embarazo embarazada ansiedad depresión silla_de_ruedas malattia gravidanza cancro doença gravidez ziekte kanker zwanger
sykdom sjukdom gravid choroba cukrzyca диабет`;

export const CONDITIONS = CONDITION_NAMES + CARE;

/** Each is common in shopping. A way of taking something together with a form or effect is talk of medication. */
export const TAKING = "take taking taken took swallow inject injected chew crush taper wean discontinue";
export const TAKEN = `
capsule patch injection pregnancy breastfeeding bedtime withdrawal orally pain blood urine kidney liver stomach drowsy dizzy interact interaction
with_food|alcohol|meal|grapefruit times_a|per_day twice_daily 0_tablets`;

/** What is asked of a medicine. A question that asks it of a word which Souk does not know is taken to be about one. */
export const ASKED = `
used_for|to|in treat treating treatment cure cause causing effect effective interact interaction allergic reaction addictive
safe dangerous harmful toxic to_work|use|apply|administer|store|stop kick_in wear_off start_working stop stopping generic
ingredient_in|of substitute alternative_to administer administered expire expired strength shot how_often|long
affect raise lower increase decrease reduce prevent absorbed metabolized body sleep drowsiness weight mix mixed together`;

/** These ask it only of a word that is built like a chemical's name. */
export const WHAT = "what_is|are|does|do|class|kind|type how_does|much|many why_is|does|do";

export const SHOPPING =
  "buy sell price cost cheap cheapest best recommend ship shipping deliver delivery warranty fit size battery";

/** What shows that a nutrient is only an ingredient. */
export const COSMETICS_AND_FOOD = `
serum cream creme lotion moisturizer moisturiser moisturizing cleanser toner mask shampoo conditioner soap wash scrub balm
lip lipstick mascara makeup foundation concealer sunscreen skin skincare face facial hair nail eye body_oil|butter beauty
cosmetic deodorant toothpaste snack bar cereal juice drink beverage milk yogurt tea coffee soda water food fruit nut
seed chip cookie chocolate flavor flavored flavour jerky sauce soup`;
