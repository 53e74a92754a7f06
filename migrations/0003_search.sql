CREATE TABLE `categories` (
	`slug` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`updated_at` text NOT NULL,
	`definition` text NOT NULL,
	`learned_values` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `categories_version_unique` ON `categories` (`version`);--> statement-breakpoint
CREATE TABLE `currency_rates` (
	`source` text PRIMARY KEY NOT NULL,
	`base` text NOT NULL,
	`date` text NOT NULL,
	`rates` text NOT NULL,
	`stored_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reindex_queue` (
	`scope` text PRIMARY KEY NOT NULL,
	`category_keys` text,
	`after_offer` integer,
	`after_want` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `search_terms` (
	`id` integer PRIMARY KEY NOT NULL,
	`term` text NOT NULL,
	`category` text NOT NULL,
	`count` integer NOT NULL,
	`is_unfiled` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `search_terms_by_term` ON `search_terms` (`term`,`category`);--> statement-breakpoint
CREATE INDEX `search_terms_unfiled` ON `search_terms` (`id`) WHERE is_unfiled = 1;--> statement-breakpoint
CREATE INDEX `search_terms_emptied` ON `search_terms` (`id`) WHERE count = 0;--> statement-breakpoint
ALTER TABLE `offers` ADD `inferred_attributes` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `wants` ADD `price` text;--> statement-breakpoint
ALTER TABLE `wants` ADD `understood` text;--> statement-breakpoint
ALTER TABLE `wants` ADD `notices` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
CREATE INDEX `offer_counts_currencies` ON `offer_counts` (`key`) WHERE facet = 'currency';--> statement-breakpoint
CREATE VIRTUAL TABLE `term_spellings` USING fts5(variants, content='', contentless_delete=1, detail=none, tokenize="ascii tokenchars '_'");
--> statement-breakpoint
-- Emptied and not dropped, because version 0.1.0 still serves between this migration and the deploy that follows it.
DELETE FROM `word_variants`;
--> statement-breakpoint
DELETE FROM `search_words`;
--> statement-breakpoint
INSERT INTO `reindex_queue` (scope, after_offer, after_want) SELECT '', 0, 0 WHERE EXISTS (SELECT 1 FROM `offers`) OR EXISTS (SELECT 1 FROM `wants`);
--> statement-breakpoint
-- Whoever held all 28 permissions is an administrator, and gets the new ones.
UPDATE `principals` SET permissions = json_insert(permissions, '$[#]', 'categories:write', '$[#]', 'currency_rates:write')
WHERE kind = 'operator' AND (SELECT count(DISTINCT value) FROM json_each(permissions)) = 28;
--> statement-breakpoint
UPDATE `api_keys` SET scopes = json_insert(scopes, '$[#]', 'categories:write', '$[#]', 'currency_rates:write')
WHERE kind = 'operator' AND (SELECT count(DISTINCT value) FROM json_each(scopes)) = 28;
--> statement-breakpoint
INSERT INTO `categories` (slug, version, updated_at, learned_values, definition) VALUES ('watches', 1, strftime('%Y-%m-%dT%H:%M:%fZ'), '{}', json('{
  "name": "Watches",
  "aliases": [
    "watch", "wristwatch", "wristwatches", "timepiece", "timepieces", "uhr", "uhren", "armbanduhr", "montre",
    "montres", "orologio", "orologi", "reloj", "relojes"
  ],
  "synonyms": {
    "als": "A. Lange & Söhne", "ap": "Audemars Piguet", "fpj": "Journe", "gp": "Girard-Perregaux",
    "gs": "Grand Seiko", "jlc": "Jaeger-LeCoultre", "pp": "Patek Philippe", "vc": "Vacheron Constantin",
    "chrono": "chronograph", "chronographe": "chronograph", "cronografo": "chronograph", "ss": "steel",
    "rg": "rose gold", "wg": "white gold", "yg": "yellow gold", "sub": "Submariner", "subby": "Submariner",
    "speedy": "Speedmaster", "smp": "Seamaster", "dj": "Datejust", "sky d": "Sky-Dweller", "dssd": "Deepsea",
    "bb58": "Black Bay 58", "mut": "Master Ultra Thin", "batman": "BLNR", "batgirl": "BLNR", "pepsi": "BLRO",
    "root beer": "CHNR", "sprite": "VTNR", "hulk": "116610LV", "kermit": "16610LV", "starbucks": "126610LV",
    "smurf": "116619LB", "mondphase": "moonphase", "perp cal": "perpetual calendar", "taschenuhr": "pocket watch",
    "taucheruhr": "diver", "fliegeruhr": "pilot", "dive": "diver", "diving": "diver"
  },
  "attributes": {
    "year": {"type": "number", "min": 1500, "max": 2100, "decimals": 0},
    "diameter_mm": {"type": "number", "unit": "mm", "min": 5, "max": 100, "decimals": 2, "nouns": ["case", "size"]},
    "movement": {
      "type": "choice",
      "aliases": {
        "manual winding": "manual", "manual wind": "manual", "hand wound": "manual", "hand winding": "manual",
        "hand wind": "manual", "handaufzug": "manual", "remontage manuel": "manual", "carica manuale": "manual",
        "cuerda manual": "manual", "手巻き": "manual", "手巻": "manual", "self winding": "automatic",
        "automatik": "automatic", "automatique": "automatic", "automatico": "automatic", "自動巻き": "automatic",
        "自動巻": "automatic", "quarz": "quartz", "quarzo": "quartz", "cuarzo": "quartz", "クォーツ": "quartz"
      },
      "values": ["automatic", "manual", "quartz"]
    },
    "case_material": {
      "type": "choice",
      "aliases": {
        "stainless steel": "steel", "stainless": "steel", "ss": "steel", "stahl": "steel", "edelstahl": "steel",
        "acier": "steel", "acciaio": "steel", "acero": "steel", "inox": "steel", "ステンレススチール": "steel",
        "titan": "titanium", "titane": "titanium", "titanio": "titanium", "チタン": "titanium", "keramik": "ceramic",
        "céramique": "ceramic", "ceramica": "ceramic", "セラミック": "ceramic", "bronzo": "bronze", "bronce": "bronze",
        "carbonio": "carbon", "carbone": "carbon", "carbotech": "carbon", "platin": "platinum",
        "platine": "platinum", "platino": "platinum", "aluminium": "aluminum", "alluminio": "aluminum",
        "solid gold": "gold", "oro": "gold", "18k": "gold", "18kt": "gold", "18ct": "gold", "14k": "gold",
        "14kt": "gold", "9k": "gold", "9ct": "gold", "pink gold": "rose_gold", "rg": "rose_gold",
        "everose": "rose_gold", "everose gold": "rose_gold", "sedna gold": "rose_gold", "goldtech": "rose_gold",
        "or rose": "rose_gold", "oro rosa": "rose_gold", "ローズゴールド": "rose_gold", "ピンクゴールド": "rose_gold",
        "rotgold": "red_gold", "or rouge": "red_gold", "oro rosso": "red_gold", "wg": "white_gold",
        "weissgold": "white_gold", "or blanc": "white_gold", "or gris": "white_gold", "oro bianco": "white_gold",
        "oro blanco": "white_gold", "ホワイトゴールド": "white_gold", "yg": "yellow_gold", "gelbgold": "yellow_gold",
        "or jaune": "yellow_gold", "oro giallo": "yellow_gold", "oro amarillo": "yellow_gold",
        "イエローゴールド": "yellow_gold", "steel gold": "gold_steel", "steel and gold": "gold_steel",
        "gold and steel": "gold_steel", "two tone": "gold_steel", "bicolor": "gold_steel", "bicolour": "gold_steel",
        "rolesor": "gold_steel", "stahl gold": "gold_steel", "gold stahl": "gold_steel", "acier or": "gold_steel",
        "or et acier": "gold_steel", "acciaio oro": "gold_steel", "acciaio e oro": "gold_steel",
        "acero y oro": "gold_steel"
      },
      "values": ["steel", "titanium", "ceramic", "bronze", "carbon", "platinum"],
      "groups": {"gold": ["yellow_gold", "rose_gold", "white_gold", "red_gold"], "rose_gold": ["red_gold"]},
      "nouns": ["gehäuse", "boîtier", "cassa", "caja"]
    },
    "bracelet_material": {
      "type": "choice",
      "aliases": {
        "stainless steel": "steel", "stainless": "steel", "ss": "steel", "stahl": "steel", "edelstahl": "steel",
        "acier": "steel", "acciaio": "steel", "acero": "steel", "inox": "steel", "ステンレススチール": "steel",
        "titan": "titanium", "titane": "titanium", "titanio": "titanium", "チタン": "titanium", "keramik": "ceramic",
        "céramique": "ceramic", "ceramica": "ceramic", "セラミック": "ceramic", "bronzo": "bronze", "bronce": "bronze",
        "carbonio": "carbon", "carbone": "carbon", "carbotech": "carbon", "platin": "platinum",
        "platine": "platinum", "platino": "platinum", "aluminium": "aluminum", "alluminio": "aluminum",
        "solid gold": "gold", "oro": "gold", "18k": "gold", "18kt": "gold", "18ct": "gold", "14k": "gold",
        "14kt": "gold", "9k": "gold", "9ct": "gold", "pink gold": "rose_gold", "rg": "rose_gold",
        "everose": "rose_gold", "everose gold": "rose_gold", "sedna gold": "rose_gold", "goldtech": "rose_gold",
        "or rose": "rose_gold", "oro rosa": "rose_gold", "ローズゴールド": "rose_gold", "ピンクゴールド": "rose_gold",
        "rotgold": "red_gold", "or rouge": "red_gold", "oro rosso": "red_gold", "wg": "white_gold",
        "weissgold": "white_gold", "or blanc": "white_gold", "or gris": "white_gold", "oro bianco": "white_gold",
        "oro blanco": "white_gold", "ホワイトゴールド": "white_gold", "yg": "yellow_gold", "gelbgold": "yellow_gold",
        "or jaune": "yellow_gold", "oro giallo": "yellow_gold", "oro amarillo": "yellow_gold",
        "イエローゴールド": "yellow_gold", "steel gold": "gold_steel", "steel and gold": "gold_steel",
        "gold and steel": "gold_steel", "two tone": "gold_steel", "bicolor": "gold_steel", "bicolour": "gold_steel",
        "rolesor": "gold_steel", "stahl gold": "gold_steel", "gold stahl": "gold_steel", "acier or": "gold_steel",
        "or et acier": "gold_steel", "acciaio oro": "gold_steel", "acciaio e oro": "gold_steel",
        "acero y oro": "gold_steel", "leder": "leather", "cuir": "leather", "pelle": "leather", "cuero": "leather",
        "piel": "leather", "kautschuk": "rubber", "caoutchouc": "rubber", "caucciù": "rubber", "caucho": "rubber",
        "lederband": "leather", "lederarmband": "leather", "kautschukband": "rubber", "kautschukarmband": "rubber",
        "stahlband": "steel", "stahlarmband": "steel", "edelstahlarmband": "steel"
      },
      "values": ["leather", "rubber", "textile"],
      "groups": {
        "gold": ["yellow_gold", "rose_gold", "white_gold", "red_gold"],
        "rose_gold": ["red_gold"],
        "leather": ["calf_skin", "crocodile_skin", "ostrich_skin", "lizard_skin"]
      },
      "nouns": ["strap", "band", "armband", "cinturino", "bracciale", "correa"]
    },
    "dial_color": {
      "type": "choice",
      "aliases": {
        "gray": "grey", "grau": "grey", "gris": "grey", "grigio": "grey", "schwarz": "black", "noir": "black",
        "nero": "black", "negro": "black", "weiss": "white", "blanc": "white", "bianco": "white", "blanco": "white",
        "blau": "blue", "bleu": "blue", "blu": "blue", "azul": "blue", "grün": "green", "vert": "green",
        "verde": "green", "silber": "silver", "argent": "silver", "argento": "silver", "plata": "silver",
        "schwarzes": "black", "schwarzem": "black", "weisses": "white", "weissem": "white", "blaues": "blue",
        "blauem": "blue", "grünes": "green", "grünem": "green", "graues": "grey", "grauem": "grey",
        "silbernes": "silver", "silbernem": "silver", "negra": "black", "blanca": "white"
      },
      "values": [
        "black", "white", "blue", "green", "grey", "silver", "gold", "red", "brown", "champagne", "ivory", "cream",
        "pink", "salmon", "orange", "yellow", "purple"
      ],
      "nouns": ["face", "zifferblatt", "cadran", "quadrante", "esfera"],
      "needs_noun": true
    },
    "gender": {
      "type": "choice",
      "aliases": {
        "mens": "men", "mens watch": "men", "gents": "men", "herren": "men", "herrenuhr": "men", "homme": "men",
        "uomo": "men", "hombre": "men", "メンズ": "men", "mens watch unisex": "unisex", "womens": "women",
        "womens watch": "women", "ladies": "women", "lady": "women", "ladys": "women", "damen": "women",
        "damenuhr": "women", "femme": "women", "donna": "women", "mujer": "women", "レディース": "women"
      },
      "values": ["men", "women", "unisex"],
      "groups": {"men": ["unisex"]}
    },
    "box": {
      "type": "boolean",
      "words": [
        "boxes", "boxed", "original box", "boîte", "scatola", "ovp", "full set", "complete set", "b&p", "箱", "箱付き",
        "estuche"
      ]
    },
    "papers": {
      "type": "boolean",
      "words": [
        "paper", "original papers", "papiere", "papieren", "papiers", "documenti", "papeles", "warranty card",
        "full set", "complete set", "b&p", "保証書", "保証書付き"
      ]
    }
  },
  "requires": ["brand"],
  "brands": [
    "A. Lange & Söhne", "Audemars Piguet", "Audemars", "Baume & Mercier", "Bell & Ross", "Blancpain", "Breguet",
    "Breitling", "Bulgari", "Bvlgari", "Bulova", "Cartier", "Casio", "Certina", "Chopard", "Citizen", "Corum",
    "Doxa", "Ebel", "Edox", "Frederique Constant", "Girard-Perregaux", "Glashütte Original", "Grand Seiko",
    "Hamilton", "Heuer", "Hublot", "IWC", "Jaeger-LeCoultre", "Journe", "Junghans", "Longines", "Maurice Lacroix",
    "Meistersinger", "Mido", "Montblanc", "Moser", "Nomos", "Omega", "Oris", "Panerai", "Parmigiani",
    "Patek Philippe", "Patek", "Piaget", "Rado", "Raymond Weil", "Richard Mille", "Roger Dubuis", "Rolex", "Seiko",
    "Sinn", "Swatch", "TAG Heuer", "Timex", "Tissot", "Tudor", "Ulysse Nardin", "Universal Genève",
    "Vacheron Constantin", "Vacheron", "Zenith"
  ],
  "names": ["No Date", "New Vintage", "instruction manual", "user manual", "owners manual"],
  "parts": [
    "bezel", "lünette", "dial", "face", "strap", "bracelet", "band", "clasp", "buckle", "hands", "markers",
    "indices", "plated", "filled", "capped", "tone"
  ]
}'));
