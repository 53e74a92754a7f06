/** The classes other than health. A word with a common innocent sense is listed only inside a phrase. */
export const IDENTITY = {
  sexual_wellness: `
sex sexual sexually sextoy condom vibrator dildo masturbator masturbation fleshlight buttplug butt|anal_plug|bead
cock|penis_ring|pump personal|intimate|anal_lubricant|lube water_based_lube adult_toy bdsm bondage fetish erotic erotica
porn porno pornography pornhub onlyfans orgasm libido aphrodisiac erectile erection impotence ejaculation viagra cialis
levitra sildenafil tadalafil contraceptive contraception birth_control morning_after_pill durex lovehoney lelo satisfyer
clitoral clitoris penis vagina vaginal kondom kondome sexspielzeug préservatif preservativo preservativi condón condones
consolador vibrador vibromasseur vibratore`,
  sexual_orientation: `
gay lesbian bisexual pansexual asexual homosexual homosexuality heterosexual queer lgbt lgbtq lgbtqia lgbti transgender
transsexual nonbinary non_binary genderqueer genderfluid sapphic grindr same_sex sexual_orientation gender_affirming|dysphoria
pride_flag|parade|month|march|pin|shirt|outfit|merch rainbow_flag|pride trans_man|men|woman|women|pride|flag|rights
chest_binder coming_out_gift|card|party schwul schwule lesbisch lesbe lesbienne homosexuel lesbiana lesbica omosessuale`,
  religion: `
religion religious bible biblical scripture christianity catholic protestant evangelical baptist methodist lutheran
anglican pentecostal presbyterian mormon lds jehovah jesus christ church rosary crucifix baptism christening communion
prayer worship devotional muslim islam islamic quran koran mosque hijab niqab burqa burka burkini abaya ramadan eid hajj
umrah allah jewish judaism judaica torah talmud synagogue rabbi kippah yarmulke tallit tefillin mezuzah menorah hanukkah
chanukah passover shabbat mitzvah hindu hinduism puja pooja bhagavad buddhist buddhism sikh sikhism gurdwara atheist
atheism wicca wiccan pagan scientology star_of_david holy_water virgin_mary a|am|im|are|devout_christian
christian_book|faith|gift|music|shirt|jewelry|dating|school|cross|woman|women|man|men|wall|art|family i|we_keep_kosher|halal
bibel kirche katholisch moschee jüdisch rosenkranz église catholique musulman musulmane juif chapelet biblia iglesia
católico católica musulmana bibbia chiesa cattolico igreja bijbel`,
  politics: `
political politics republican democrat gop maga trump biden obama kamala_harris bernie_sanders libertarian socialist
socialism communist communism marxist anarchist antifa fascist nazi brexit tory tories ukip afd election ballot voter
democratic|labour|conservative|liberal|green_party vote_for left|right_wing pro_life|choice black_lives_matter
campaign_donation|yard protest_sign make_america_great actblue winred politik politisch partei wahlkampf politique
política elecciones elezioni`,
  ethnicity: `
ethnicity racial racism biracial mixed_race african|asian|native|mexican|arab_american hispanic latino latina latinx
ethnic_origin|minority|background|group black_owned|heritage|pride|history people|person|woman|women|man|men_of_color|colour
for|a_black|asian_woman|man|people|person for_black|asian_women|men aboriginal romani ashkenazi ancestry_test|dna
african|asian|indian|chinese|arab|european|indigenous_descent|ancestry im|am_asian|arab|indigenous|roma|caucasian
migrationshintergrund ethnie etnia`,
  union: `
trade|labor|labour|workers|teachers|nurses|my|our_union union_member|membership|dues|rep|representative|steward|strike|organizer|organizing|card|meeting|local
join|joining|joined_a|the_union unionize unionise unionized unionizing teamster afl_cio uaw seiu ibew afscme shop_steward
picket_line|sign collective_bargaining strike_fund|pay gewerkschaft ig_metall syndicat sindicato sindacato vakbond fagforening
fackförbund`,
  immigration: `
immigration immigrant asylum refugee undocumented deportation deported naturalization naturalisation citizenship uscis daca
green_card work|student|spouse|spousal|fiance|partner|family|tourist|schengen|expired_visa h_0_b_visa
visa_application|sponsorship|interview|renewal|lawyer|status|extension|overstay residence|residency|work_permit
permanent_resident|residency leave_to_remain asyl aufenthaltstitel aufenthaltserlaubnis einbürgerung titre|carte_de_séjour
sans_papiers inmigración inmigrante asilo permesso_di_soggiorno immigrazione verblijfsvergunning`,
  criminal_history: `
criminal_record|history|conviction|charge|defense|defence|lawyer|attorney felony felon misdemeanor convicted ex_con|convict|offender
parole parolee probation expunge expunged expungement incarcerated incarceration inmate prison jail arrested dui dwi
arrest_record|warrant bail_bond|bondsman sex_offender house_arrest ankle_monitor ignition_interlock vorstrafe vorstrafen
vorbestraft gefängnis casier_judiciaire antecedentes_penales cárcel precedenti_penali carcere strafblad`,
};
