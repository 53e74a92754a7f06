/** Generic names that no stem below covers, and the commonest of those that one does, for the sake of misspellings. */
const GENERICS = `
acetaminophen paracetamol aspirin ibuprofen naproxen diclofenac ketorolac indomethacin nabumetone etodolac meloxicam
codeine morphine oxycodone hydrocodone hydromorphone methadone fentanyl tramadol tapentadol buprenorphine naloxone
naltrexone gabapentin pregabalin baclofen tizanidine methocarbamol carisoprodol cyclobenzaprine metaxalone colchicine
allopurinol febuxostat amoxicillin penicillin azithromycin doxycycline cephalexin ciprofloxacin nitrofurantoin
trimethoprim metronidazole mupirocin bacitracin rifampin isoniazid linezolid terbinafine ivermectin permethrin quinine
hydroxychloroquine chloroquine acyclovir insulin metformin glipizide glyburide glimepiride gliclazide glucagon
levothyroxine thyroxine liothyronine methimazole prednisone prednisolone cortisone hydrocortisone dexamethasone estradiol
estrogen oestrogen progesterone testosterone norethindrone clomiphene tamoxifen raloxifene methotrexate azathioprine
cyclosporine mycophenolate leflunomide mesalamine sulfasalazine hydroxyurea warfarin heparin clopidogrel ticagrelor
digoxin amiodarone flecainide diltiazem verapamil hydralazine clonidine isosorbide nitroglycerin ranolazine furosemide
torsemide bumetanide spironolactone triamterene chlorthalidone hydrochlorothiazide hctz indapamide lisinopril losartan
metoprolol atenolol carvedilol amlodipine atorvastatin simvastatin ezetimibe gemfibrozil cholestyramine sertraline
fluoxetine citalopram escitalopram fluvoxamine venlafaxine bupropion trazodone mirtazapine buspirone doxepin amitriptyline
quetiapine olanzapine aripiprazole risperidone haloperidol lamotrigine topiramate valproate valproic divalproex phenytoin
carbamazepine levetiracetam primidone zolpidem zopiclone eszopiclone alprazolam lorazepam clonazepam diazepam
methylphenidate amphetamine modafinil phentermine orlistat donepezil memantine levodopa carbidopa ropinirole pramipexole
amantadine benztropine varenicline disulfiram ketamine albuterol salbutamol montelukast theophylline fluticasone
cetirizine loratadine fexofenadine diphenhydramine hydroxyzine meclizine promethazine chlorpheniramine doxylamine
pseudoephedrine phenylephrine epinephrine guaifenesin dextromethorphan benzonatate omeprazole pantoprazole famotidine
ranitidine sucralfate metoclopramide ondansetron loperamide bisacodyl docusate lactulose simethicone dicyclomine
hyoscyamine scopolamine atropine oxybutynin tolterodine tamsulosin finasteride minoxidil phenazopyridine isotretinoin
tretinoin adapalene clobetasol triamcinolone brimonidine latanoprost alendronate calcitriol interferon lidocaine propofol
acarbose acitretin aliskiren amiloride anastrozole atomoxetine bethanechol bromocriptine butalbital chlordiazepoxide
chlorhexidine chlorzoxazone cilostazol cinacalcet clobazam colesevelam colestipol cromolyn cyproheptadine dantrolene
dapsone desogestrel dimenhydrinate diphenoxylate dipyridamole dobutamine dofetilide dopamine dronabinol dronedarone
droperidol efavirenz eplerenone ergotamine ethambutol etonogestrel exemestane exenatide fenofibric flumazenil folinic
glatiramer glycopyrrolate griseofulvin hydroquinone imiquimod ketotifen lacosamide leucovorin leuprolide linaclotide
lubiprostone mannitol megestrol meperidine mercaptopurine methenamine methyldopa metolazone mexiletine midodrine
mifepristone milnacipran misoprostol naratriptan nitrazepam norepinephrine octreotide orphenadrine oxytocin pancrelipase
pilocarpine piroxicam probenecid propafenone pyridoxine ramelteon rifaximin riluzole serotonin sevelamer teriparatide
thiamine tranexamic trihexyphenidyl trospium ursodiol zaleplon zonisamide meth methamphetamine opium nicotine
marijuana cannabis cocaine heroin lsd mdma psilocybin kratom thc lithium_carbonate|orotate|toxicity polyethylene_glycol`;

const BRANDS = `
tylenol advil motrin aleve excedrin panadol nurofen doliprane voltaren celebrex mobic percocet vicodin norco oxycontin
dilaudid ultram suboxone narcan lyrica neurontin flexeril robaxin xanax valium ativan klonopin ambien lunesta unisom
prozac zoloft lexapro celexa paxil cymbalta effexor wellbutrin buspar remeron abilify seroquel zyprexa risperdal latuda
lamictal depakote keppra topamax dilantin tegretol adderall ritalin concerta vyvanse strattera aricept namenda sinemet
lipitor crestor zocor zetia repatha norvasc toprol lopressor coreg cozaar diovan benicar lasix entresto coumadin eliquis
xarelto pradaxa plavix brilinta lovenox ozempic wegovy mounjaro zepbound rybelsus saxenda victoza trulicity jardiance
farxiga invokana januvia glucophage lantus humalog novolog humulin novolin levemir tresiba toujeo dexcom omnipod synthroid
humira enbrel remicade stelara dupixent skyrizi cosentyx otezla xeljanz keytruda prolia fosamax boniva reclast premarin
nexium prilosec prevacid protonix zantac pepcid tums gaviscon pepto imodium miralax dulcolax metamucil colace senokot
linzess zofran dramamine zyrtec claritin benadryl xyzal flonase nasacort afrin sudafed mucinex robitussin nyquil dayquil
theraflu tamiflu paxlovid singulair ventolin advair symbicort spiriva breo epipen augmentin bactrim keflex cipro levaquin
zithromax flagyl macrobid diflucan monistat canesten lamisil lotrimin neosporin valtrex zovirax abreva truvada descovy
biktarvy flomax myrbetriq accutane rogaine propecia botox restasis lumigan xalatan imitrex chantix nicorette nicoderm
actos aldactone altace amaryl amitiza anoro antivert arimidex atarax atrovent avapro avastin avodart bentyl biaxin
buscopan bystolic calpol carafate cardizem cardura catapres cellcept cleocin combivent contrave copaxone cortef cytomel
cytotec daypro decadron deltasone demerol detrol ditropan dulera duragesic dyazide elavil emgality entyvio epclusa
estrace evista exelon femara fioricet flovent focalin forteo geodon gleevec glucotrol gravol haldol harvoni herceptin
hyzaar ibrance imdur imuran inderal indocin intuniv janumet kenalog lanoxin lemsip levoxyl librium lidoderm lomotil lortab
lotensin lotrel lupron luvox maalox maxalt medrol mevacor micardis midol multaq mylanta naprosyn nasonex neulasta nurtec
nuvigil ocrevus opdivo orencia oxytrol pamelor pataday phenergan piriton plaquenil praluent pravachol prevagen prinivil
pristiq proair procardia prograf proscar proventil provera provigil pulmicort pyridium qsymia qvar ranexa reglan relafen
requip restoril revlimid rexulti rinvoq rituxan rocephin skelaxin strepsils synvisc systane taltz tagamet
tecfidera tenormin tessalon toradol tradjenta trelegy tremfya tricor trileptal trintellix ubrelvy uloric vascepa vasotec
vesicare viibryd visine vistaril vraylar vytorin welchol xenical xifaxan xiidra xolair zanaflex zestril zicam zyban zyloprim
shingrix zostavax gardasil prevnar nuvaring mirena nexplanon clearblue salonpas biofreeze bengay`;

const MEDICATION = `
drug medicine medication medicament medicated medicinal meds pill caplet softgel gelcap lozenge suppository ointment
prescription prescribe prescribed prescribing rx pharmacy pharmacist pharmaceutical otc dose dosage dosing overdose
0_mcg|iu|meq side_effect contraindication contraindicated inhaler nebulizer nebuliser injectable intravenous sublingual
subcutaneous intramuscular transdermal vaccine vaccination vaccinated immunization flu|booster_shot|jab antibiotic
antidepressant antihistamine antipsychotic anticoagulant anticonvulsant antiviral antifungal antacid analgesic anesthetic
anaesthetic anesthesia anticholinergic decongestant expectorant diuretic laxative sedative tranquilizer painkiller opioid
opiate narcotic steroid corticosteroid statin nsaid ssri snri maoi benzodiazepine barbiturate placebo hormone hrt
blood_thinner beta|alpha|channel_blocker ace|pump_inhibitor muscle_relaxant|relaxer stool_softener sleep_aid
anti_inflammatory|depressant|fungal|itch eye|ear|cough_drop nasal_spray cough_syrup extended|delayed|sustained_release
nicotine_patch|gum|replacement empty_stomach homeopathic homeopathy hydrochloride hcl
ophthalmic otic intranasal intrathecal enema antiemetic antidiarrheal antiarrhythmic antihypertensive antiretroviral
bronchodilator vasodilator immunosuppressant immunotherapy agonist antidote enteric_coated over_the_counter
topical_cream|gel|solution|steroid oral_solution|suspension|tablet|rinse normal_saline saline_solution|spray|flush
iv_fluid|drip|infusion|push|bag pneumonia|shingles|allergy|cortisone_shot iron|b_injection|infusion|deficiency
stop|stopped|quit_taking stay|stays_in_your|my|the_system|body
leave_your|my|the_body|system expired_tablet active_ingredient_in generic_name
supplement multivitamin nootropic melatonin glucosamine chondroitin creatine ashwagandha coq echinacea ginkgo valerian
berberine folic_acid ferrous fish|krill_oil cod_liver_oil st_johns_wort saw_palmetto milk_thistle prenatal
medikament medikamente arznei arzneimittel apotheke tabletten schmerzmittel nahrungsergänzungsmittel nebenwirkungen
pharmacie ordonnance pilule complément_alimentaire compléments_alimentaires vaccin medicamento medicina farmacia farmaco
farmaci suplemento integratore integratori vacuna medicijn medicijnen apotheek apotek läkemedel legemiddel apteka
лекарство лекарства аптека таблетки`;

export const DRUGS = GENERICS + BRANDS + MEDICATION;

/** Swallowed as supplements, but also listed on cosmetics and food, where they say nothing of anyone's health. */
export const NUTRIENTS = `
vitamin vitamine vitamina probiotic collagen biotin niacin folate calcium potassium omega_0_fatty|capsule cbd 0_mg
milligram magnesium_citrate|glycinate|oxide|sulfate zinc_gluconate|picolinate`;
