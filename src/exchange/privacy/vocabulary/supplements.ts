/** Sold for little but health. */
const INGREDIENTS = `
spirulina chlorella astaxanthin lutein zeaxanthin lycopene resveratrol quercetin curcumin bromelain papain serrapeptase
nattokinase lactase acidophilus lactobacillus bifidobacterium saccharomyces psyllium inulin glucomannan chitosan senna
cascara colostrum glutathione glutamine carnitine arginine citrulline lysine theanine tyrosine tryptophan glycine taurine
ornithine cysteine methionine betaine inositol phosphatidylserine ubiquinol ubiquinone pqq nmn nadh nac_0|supplement
dhea dha epa_dha pregnenolone gaba htp msm bcaa eaas hmb cla_0 methylfolate methylcobalamin methyl_b b_complex
riboflavin pantothenic benfotiamine nicotinamide_riboside lipoic fulvic humic shilajit selenium picolinate glycinate
bisglycinate gluconate threonate orotate aspartate chelated liposomal rhodiola bacopa eleuthero astragalus schisandra
ginseng maca tribulus tongkat fadogia yohimbe yohimbine mucuna boswellia guggul triphala shatavari brahmi gymnema
garcinia forskolin hoodia goldenseal feverfew butterbur cohosh vitex chasteberry dong_quai damiana skullcap_extract|herb
passionflower kava mullein andrographis cordyceps reishi chaga moringa sambucus elderberry pygeum hawthorn_berry|extract
horny_goat slippery_elm cats|devils_claw evening_primrose black_seed_oil red_yeast_rice sea_moss lions_mane turkey_tail_mushroom
nettle|burdock|dandelion|marshmallow|licorice_root mannose monolaurin phenibut piracetam huperzine vinpocetine noopept
adaptogen adaptogenic nutraceutical ayurvedic naturopathic multimineral postbiotic thermogenic gluco_0 omega_0_oil|supplement|gummy|softgel
billion_cfu cfu ketones bee_pollen royal_jelly propolis mct_oil|powder hemp_extract|gummy oil_of_oregano oregano_oil
collagen_peptide|powder 0_c_pellet b_0_spray|shot|drop|liquid effervescent emergen zinc_0|liquid|drop|tablet|gummy magnesium_0|oil|powder|tablet|gummy|spray|flake`;

const MAKERS = `
centrum solgar jarrow thorne_research swanson_vitamins solaray puritans_pride natures_bounty|way|plus|sunshine|truth|answer
nature_made nordic_naturals garden_of_life new_chapter life_extension doctors_best pure_encapsulations designs_for_health
source_naturals carlson_labs gaia_herbs herb_pharm megafood rainbow_light now_foods gnc vitafusion smartypants natrol
nutricost nutrilite herbalife isagenix plexus optavia slimfast hydroxycut nutrafol viviscal vital_proteins ancient_nutrition
mary_ruths goli culturelle florastor align_probiotic benefiber citrucel citracal caltrate osteo ocuvite preservision areds
qunol neuriva airborne_immune|gummy|chewable zarbees hylands boiron oscillococcinum sambucol pedialyte pediasure glucerna
ensure_shake|plus|max|original|drink|nutrition one_a_day|daily flintstones_vitamins berocca vitabiotics`;

export const SUPPLEMENTS = INGREDIENTS + MAKERS;

/** Foods, herbs and metals, which in one of the forms below are supplements. */
export const EDIBLES = `
turmeric ginger garlic cinnamon cranberry cherry beet beetroot papaya apple_cider_vinegar acv green_tea|coffee oregano
peppermint fenugreek licorice mushroom kelp alfalfa flaxseed flax hemp aloe charcoal caffeine fiber fibre protein iron zinc
magnesium copper iodine chromium boron mineral herb herbal omega keto energy sleep stress focus memory multi b_0 d_0 k_0`;
export const FORMS = "tablet gummy chewable caps complex tincture formula 0_mg extra_strength";
