/** The classes other than health. A word with a common innocent sense is listed only inside a phrase. */
export const IDENTITY = {
  sexual_wellness: `
sex sexual sexually sextoy condom vibrator dildo masturbator masturbation fleshlight buttplug butt|anal_plug|bead
cock|penis_ring|pump personal|intimate|anal_lubricant|lube water_based_lube lube adult_toy bdsm bondage fetish erotic erotica
porn porno pornography pornhub onlyfans orgasm libido aphrodisiac erectile erection impotence ejaculation viagra cialis
levitra sildenafil tadalafil contraceptive contraception birth_control morning_after_pill durex lovehoney lelo satisfyer
anal anus nsfw xxx_movie|video|dvd hentai milf kink kinky orgy threesome swinger_party|lifestyle foreplay kamasutra kama_sutra
cunnilingus fellatio blowjob handjob masturbate masturbating ejaculate semen sperm vulva labia testicle scrotum dick cum
pussy_pump|toy|sleeve g_spot clit nipple_sucker|toy|play butt_plug buttplug thrusting crotchless sissy femdom ddlg shibari playboy hustler
naughty_adult|toy|game|nurse|wife|couple adult_sex|novelty|only|pleasure sexo intercourse arousal std_test
astroglide trojan_magnum|ultra|bare|ecstasy|enz skyn ky_jelly|liquid|warming k_y_jelly tenga womanizer we_vibe lovense pipedream calexotics
doc_johnson adam_and_eve_toy tantus bad_dragon brazzers
rose_toy strap_on_harness|kit sexual_toy sexy_toy|game adult_game_for_couple nipple_clamp|ring_toy wand_vibrator love_doll
clitoral clitoris penis vagina vaginal kondom kondome sexspielzeug préservatif preservativo preservativi condón condones
consolador vibrador vibromasseur vibratore`,
  sexual_orientation: `
gay lesbian bisexual pansexual asexual homosexual homosexuality heterosexual queer lgbt lgbtq lgbtqia lgbti transgender
transsexual nonbinary non_binary genderqueer genderfluid sapphic grindr same_sex sexual_orientation gender_affirming|dysphoria
pride_flag|parade|month|march|pin|shirt|outfit|merch rainbow_flag|pride trans_man|men|woman|women|pride|flag|rights
two_moms|dads|brides|grooms mr_and_mr mrs_and_mrs drag_queen|king love_is_love yaoi genderless ftm mtf transman transwoman intersex
bi|pan|ace|trans_pride pronoun_pin|badge they_them
trans_tape|gear|ally|shirt|pin tucking_gaff|underwear|tape crossdresser crossdressing packer_ftm pride_sticker|bracelet|sock|hat|gear|accessories|decoration
chest_binder coming_out_gift|card|party schwul schwule lesbisch lesbe lesbienne homosexuel lesbiana lesbica omosessuale`,
  religion: `
religion religious bible biblical scripture christianity catholic protestant evangelical baptist methodist lutheran
anglican pentecostal presbyterian mormon lds jehovah jesus christ church rosary crucifix baptism christening communion
prayer worship devotional muslim islam islamic quran koran mosque hijab niqab burqa burka burkini abaya ramadan eid hajj
umrah allah jewish judaism judaica torah talmud synagogue rabbi kippah yarmulke tallit tefillin mezuzah menorah hanukkah
chanukah passover shabbat mitzvah hindu hinduism puja pooja bhagavad buddhist buddhism sikh sikhism gurdwara atheist
christian god gospel psalm proverbs_0 apostle disciple discipleship sermon pastor priest clergy nun_habit theology
theological salvation sacrament eucharist liturgy liturgical catechism novena lent lenten pope papal vatican evangelism
ministry missionary hymn kjv nkjv niv_study esv_study nlt_study testament holy_spirit|family|land|trinity|cross|oil
our_lady guadalupe saint|st_michael|benedict|christopher|jude|francis|joseph|anthony sacred_heart lords_supper ten_commandments
faith_based|over|hope|shirt|bracelet|necklace confirmation_gift godmother godfather_gift|proposal godparent vbs sunday_school
pray praying amen wwjd yahweh yeshua messiah messianic adventist mennonite quaker_meeting|faith amish_faith book_of_mormon
halal sunnah hadith ayatul wudu salah_mat|guide adhan azan mecca kaaba sufi sunni shia niqaab burka
hebrew_prayer|bible|school yom_kippur rosh_hashanah sukkot purim seder havdalah kabbalah chabad hasidic
diwali navratri krishna ganesh ganesha shiva lakshmi hanuman vishnu vedas vedic mandir dharma khanda jain bahai
witchcraft occult satanic santeria voodoo_ritual|altar heathen
atheism wicca wiccan pagan scientology star_of_david holy_water virgin_mary a|am|im|are|devout_christian
christian_book|faith|gift|music|shirt|jewelry|dating|school|cross|woman|women|man|men|wall|art|family i|we_keep_kosher|halal
bibel kirche katholisch moschee jüdisch rosenkranz église catholique musulman musulmane juif chapelet biblia iglesia
católico católica musulmana bibbia chiesa cattolico igreja bijbel`,
  politics: `
political politics republican democrat gop maga trump biden obama kamala_harris bernie_sanders libertarian socialist
socialism communist communism marxist anarchist antifa fascist nazi brexit tory tories ukip afd election ballot voter
democratic|labour|conservative|liberal|green_party vote_for left|right_wing pro_life|choice black_lives_matter
liberals libtard conservatives leftist progressives feminist feminism capitalism anarchism nationalist patriot_party
go_brandon fjb qanon blm acab defund impeach impeachment desantis pelosi clinton_0|shirt|hat|sign hillary aoc reagan_bush|shirt
walz vance_0|shirt|hat|sign second|nd_amendment nra dont_tread gadsden confederate blue|all_lives_matter thin_blue_line
planned_parenthood roe_v free_palestine stand_with_israel|ukraine vote voting for_president
bernie_0|shirt|hat|sticker kamala pence rfk buttigieg warren_0 politician
campaign_donation|yard protest_sign make_america_great actblue winred politik politisch partei wahlkampf politique
política elecciones elezioni`,
  ethnicity: `
ethnicity racial racism biracial mixed_race african|asian|native|mexican|arab_american hispanic latino latina latinx
ethnic_origin|minority|background|group black_owned|heritage|pride|history people|person|woman|women|man|men_of_color|colour
for|a_black|asian_woman|man|people|person for_black|asian_women|men aboriginal romani ashkenazi ancestry_test|dna
african|asian|indian|chinese|arab|european|indigenous_descent|ancestry im|am_asian|arab|indigenous|roma|caucasian
melanin_queen|poppin|shirt|girl|magic afrocentric afro_american|latina|caribbean black_girl_magic black_queen|king_shirt|hoodie|necklace
for_black_girl|boy|kid|people|hair|skin|family juneteenth kwanzaa hbcu chicano chicana bipoc desi_girl|pride first_nations
native|mexican|asian|filipino|latino|indigenous|puerto_pride proud_black|asian|mexican|filipino|native|indian|arab|chinese|korean|puerto
black_men|women|girls_book|hair|wig|empowerment|affirmation afro_hair black_lives
migrationshintergrund ethnie etnia`,
  union: `
trade|labor|labour|workers|teachers|nurses|my|our_union union_member|membership|dues|rep|representative|steward|strike|organizer|organizing|card|meeting|local
join|joining|joined_a|the_union unionize unionise unionized unionizing teamster afl_cio uaw seiu ibew afscme shop_steward
picket_line|sign collective_bargaining strike_fund|pay gewerkschaft ig_metall syndicat sindicato sindacato vakbond fagforening
fackförbund`,
  immigration: `
immigration immigrant refugee asylum_seeker|claim|application|lawyer|interview|case|status|process
seek|seeking|claim|claiming|for|political|granted|my_asylum undocumented deportation deported naturalization naturalisation citizenship uscis daca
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
