import { list } from "../../../core/text/list.ts";

// Entries are in lower case, without accents or apostrophes.

const set = (text: string): Set<string> => new Set(list(text));

/** They hold a sentence together, so a name or an address ends before one. */
export const FUNCTION_WORDS =
  set(`a an the some any another this that these those my our your his her their its i im ive
  id ill me we us you he she it they them him hes shes theyre weve youre who whom whose what whats which where when why
  how there here am is are was were be been do does did dont doesnt cant wont isnt has have had would could should shall
  will may might must can and or but so because since if while though although also too not no nor of for to from at on in
  by with without via into near under over below above between about around than as like before after until within per
  asap pls plz please thanks thank thx cheers regards hi hello hey ok okay yes just only really still now today tomorrow
  tonight again then very something anything someone ideally preferably budget size want wants wanted wanna need needs
  needed require requires looking looks searching seeking seeks shopping buy buying get find show send ship deliver
  recommend recommends recommended suggest suggested asked asks says said told loves likes prefers wears uses speaking
  call text email phone tel mobile cell lives works turns turning next`);

/** Function words that are names too, when written as names. */
export const NAME_LIKE_FUNCTION_WORDS = set("will may can an do so he");

export const PARTICLES = set(
  "van von der den de del della di da das dos du la le el al bin bint ibn ben ter ten af zu y e",
);

export const TITLES = set("mr mrs ms miss mx dr prof professor sir madam mme mlle herr frau sr sra rev");

export const RELATIONS =
  set(`wife husband partner spouse girlfriend boyfriend gf bf fiance fiancee son daughter kid child
  baby toddler boy girl teen teenager mom mum mother dad father brother sister sibling twin grandma grandpa granny nan
  nana grandmother grandfather grandson granddaughter grandchild aunt auntie uncle niece nephew cousin stepson
  stepdaughter stepmom stepdad godson goddaughter mother-in-law father-in-law sister-in-law brother-in-law son-in-law
  daughter-in-law friend bestie buddy mate pal roommate flatmate housemate neighbor neighbour colleague coworker
  co-worker boss manager assistant teacher coach student client customer shopper user buyer recipient hubby ex kids sons
  daughters children twins friends parents year-old`);

/** Given names that a dictionary also has, but that are mostly names. */
export const WORD_NAMES =
  set(`mark bill jack frank grace john bob will may rob sue pat ray don dean joy hope faith max nick
  guy chuck drew grant harry martin peter victor carol dawn holly lily daisy robin penny sally jean josh matt mike`);

/** Given names that a shopper more often means as a color, a material, a style, a place or a date. */
export const THING_NAMES =
  set(`amber ash acacia aspen azure cherry clay coral crystal diamond ebony emerald forest ginger hazel
  heather hunter indigo ivory jade jasmine jet lavender olive opal pearl rose rosemary ruby saffron sage sapphire scarlet
  sienna sky slate sterling stone violet willow art denim jersey paisley chelsea oxford alexa siri april june august
  summer autumn winter alaska america asia brooklyn carolina china dakota florence georgia india london madison montana
  paris phoenix sydney valentine virginia`);

/** Capitalized like a person, in the places where one would stand. */
export const OCCASIONS =
  set(`christmas xmas easter halloween thanksgiving hanukkah diwali eid valentine valentines monday
  tuesday wednesday thursday friday saturday sunday january february march july september october november december`);

/** Common surnames that a dictionary also has. */
export const WORD_SURNAMES =
  set(`smith brown miller white black green gray grey young king hill hall wood woods cook
  baker carter parker turner walker wright ward bell bailey cooper reed price long foster ross powers fisher hunter
  mason fox rose stone west north day lane rice hunt palmer burns mills banks wells fields rivers brooks marsh bush bird
  wolf lamb bishop knight page porter potter weaver spencer tucker fuller fletcher archer barber butler carpenter chandler
  dean drake duke frost grant hart hood hope love moss park pope sharp short snow strong swift wall waters webb winter
  summers little best bond booth cross dale ford glass gold hale lee newton nelson peters roe doe savage shepherd singer
  gardener chambers bridges berry bass ball bright church chase cruise field ray sparks stark wise`);

/** Endings that mark a surname in much of Europe and Asia. */
export const SURNAME_ENDING =
  /(?:sson|[^s]son|sen|dottir|nen|[sc]k[iya]|wicz|czyk|[oe]va?|enko|[vkcsl]ic|escu|poulos|akis|yan|shvili|dze|oglu|zadeh|mann|berg|strom|qvist|ez|moto|mura|yama|kawa|awa)$/;

/** People, real or not, whose names are asked for as products. Brands are in the extraction's vocabulary. */
export const PRODUCT_NAMES =
  set(`harry_potter peppa_pig hello_kitty mickey_mouse minnie_mouse donald_duck peter_pan
  peter_rabbit james_bond indiana_jones sherlock_holmes john_wick luke_skywalker darth_vader han_solo harley_quinn
  jack_skellington charlie_brown mary_poppins nancy_drew percy_jackson tom_clancy stephen_king agatha_christie
  jane_austen roald_dahl dr_seuss james_patterson colleen_hoover dan_brown john_grisham nora_roberts lee_child
  taylor_swift harry_styles billie_eilish ariana_grande michael_jackson elvis_presley bob_marley bob_dylan bob_ross
  david_bowie elton_john johnny_cash marilyn_monroe audrey_hepburn frida_kahlo van_gogh andy_warhol william_morris
  michael_jordan kobe_bryant lebron_james lionel_messi cristiano_ronaldo tom_brady tiger_woods stan_smith chuck_taylor
  les_paul mary_jane mary_janes kelly_green queen_anne lazy_susan santa_claus dr_who dr_strange mr_potato mr_robot
  ms_pac-man ms_marvel miss_me miss_dior mr_beast polly_pocket betty_boop super_mario mario_kart paul_newman`);

/** With one of these near, a name is that of an author, an artist or a character. */
export const WORKS =
  set(`book books novel novels paperback hardcover audiobook biography memoir album albums vinyl cd cds
  record records dvd dvds blu-ray movie movies film films poster posters print prints painting paintings costume jersey
  merch figure figurine funko lego tickets songs music autograph autographed edition collection series`);

/** Street types that are seldom anything else. */
export const STREET_TYPES = set(
  "street st road rd avenue ave av boulevard blvd lane ln highway hwy parkway pkwy crescent cres mews turnpike str",
);

/** Street types that also end the names of products: "2 TB Hard Drive". */
export const LOOSE_STREET_TYPES =
  set(`drive dr way court ct place pl close square sq terrace ter circle cir trail row loop
  park gardens grove hill walk plaza alley parade quay wharf green rise view heights ridge crossing pike broadway`);

/** Types that come before the street's name. */
export const LEADING_STREET_TYPES =
  set(`rue avenue av avenida avda boulevard bd chemin impasse allee quai route place
  calle carrer carrera camino paseo plaza rua travessa praca estrada alameda via viale vicolo corso piazza piazzale
  piazzetta strada ul ulica ulitsa aleja os jalan jl prospekt trg`);

/** Types that come between the street's name and the number, as a word or an ending. */
export const STREET_ENDING =
  /(?:stra(?:ss|ß)e|str|weg|gasse|platz|allee|damm|ufer|straat|laan|gracht|plein|kade|dijk|singel|gade|vej|vænget|veien|stien|vei|vegen|gata|gatan|vagen|grand|torget|katu|[a-z]ntie|kuja|polku|stræti|vegur|braut|poik|utca|utja|korut|ulica|cesta|namesti|caddesi|sokak|sokagi|iela|gatve|tanav|marg|nagar)$/;

export const UNITS_OF_BUILDINGS = set(
  "apt apartment suite ste flat unit floor fl building bldg block blk room box po psc",
);

/** They end the name of a house, which some addresses start with. */
export const HOUSES = set(
  "cottage house farm lodge manor villa tower towers hall court mansions apartments building",
);

/** English words that streets and towns are often named with. */
export const PLACE_WORDS =
  set(`north south east west n s e w ne nw se sw upper lower new old great little main high
  church station market mill school college park oak elm maple pine cedar birch willow walnut chestnut cherry ash spruce
  lake river hill valley forest spring springs sunset ocean bay beach bridge castle garden meadow orchard grove king kings
  queen queens victoria union central broad first second third fourth fifth sixth seventh eighth ninth tenth city town
  village county state states united kingdom republic island islands port fort mount saint falls creek heights downing
  baker abbey evergreen highland brook cape corner zip postcode postal code`);

/** What a number counts or measures, when it is not a house's. */
export const MEASURES =
  set(`in inch inches ft feet foot cm mm m km mile miles oz lb lbs kg g ml l gal gallon qt tb gb mb v
  volt volts w watt watts amp hp pack packs pk pc pcs piece pieces count ct pair pairs set sets x way speed tier light
  drawer door person people year years month months week weeks day days hour hours minute minutes wheel percent dollars
  euros pounds bucks locations addresses countries am pm`);
