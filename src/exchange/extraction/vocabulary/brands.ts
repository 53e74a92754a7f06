/** Brands, under the product that is meant when only a model is named. */
export const BRANDS_BY_PRODUCT = {
  watch: `Rolex Omega Zenith Seiko Grand_Seiko Casio Citizen Timex Tissot Tudor Breitling TAG_Heuer Longines IWC Panerai
    Patek_Philippe Patek Audemars_Piguet Vacheron_Constantin Jaeger-LeCoultre Hublot Oris Hamilton Nomos Sinn Swatch Bulova
    Blancpain Breguet Rado Richard_Mille Lange_&_Söhne Union_Glashütte Glashütte_Original Junghans Certina Mido Ebel
    Ulysse_Nardin Girard-Perregaux Bell_&_Ross Frederique_Constant Cartier Chopard Piaget Fossil Garmin Suunto Fitbit`,
  shoes: `Nike Adidas Puma Reebok New_Balance ASICS Brooks Hoka Saucony Mizuno Altra Salomon Merrell Skechers Vans
    Converse Crocs Birkenstock Clarks ECCO Allbirds`,
  boots: "Dr._Martens Doc_Martens Timberland UGG Sorel Blundstone Red_Wing",
  jeans: "Levi's Wrangler True_Religion",
  laptop: "Dell Lenovo HP Asus Acer MSI Razer Alienware",
  phone: "Samsung Huawei Xiaomi OnePlus Oppo Vivo Motorola Nokia Realme Redmi",
  camera: "Canon Nikon Fujifilm Leica Olympus Pentax GoPro",
  headphones: "Bose Sennheiser Jabra Audio-Technica Skullcandy Beyerdynamic",
  sunglasses: "Ray-Ban Oakley Persol",
  guitar: "Fender Gibson Ibanez Epiphone",
  bike: "Trek Cannondale Schwinn Brompton Bianchi",
};

export const OTHER_BRANDS = `Apple Google Microsoft Sony LG Panasonic Philips Toshiba TCL Hisense Vizio Roku Nintendo Intel AMD
  Nvidia Logitech Corsair Anker Belkin JBL Sonos Yamaha Epson SanDisk Seagate Kingston Netgear TP-Link DJI Dyson iRobot
  Bosch Siemens Miele Whirlpool Electrolux Haier Midea KitchenAid Cuisinart Breville De'Longhi Nespresso Keurig Vitamix
  Ninja Tefal Le_Creuset Weber Yeti Stanley DeWalt Makita Milwaukee Ryobi Black_&_Decker IKEA Herman_Miller Steelcase
  Casper Tempur-Pedic Lego Mattel Hasbro Fisher-Price Graco Pampers Huggies Patagonia North_Face Columbia Arc'teryx
  Under_Armour Lululemon Carhartt Canada_Goose Uniqlo Zara H&M Ralph_Lauren Tommy_Hilfiger Calvin_Klein Lacoste Hugo_Boss
  Hanes Gucci Prada Chanel Dior Christian_Dior Christian_Louboutin Hermès Louis_Vuitton Burberry Versace Armani
  Saint_Laurent Tom_Ford Michael_Kors Kate_Spade Marc_Jacobs Steve_Madden Tiffany Pandora Swarovski Samsonite Osprey
  L'Oréal Maybelline Revlon Clinique Estée_Lauder Lancôme Nivea Neutrogena CeraVe Olay Dove Pantene Gillette Braun
  Oral-B Colgate Nestlé Starbucks Lavazza Lindt Purina Royal_Canin Wilson Callaway Titleist Shimano Michelin
  Vera_Bradley Vera_Wang Tory_Burch Ted_Baker Paul_Smith Fred_Perry Ben_Sherman Eddie_Bauer Helly_Hansen Jack_Wolfskin
  Tommy_Bahama Kenneth_Cole Cole_Haan Sam_Edelman Jimmy_Choo Manolo_Blahnik Stuart_Weitzman Vince_Camuto Anne_Klein
  Ann_Taylor Donna_Karan Eileen_Fisher Lilly_Pulitzer Betsey_Johnson Jessica_Simpson Perry_Ellis Pierre_Cardin
  Giorgio_Armani Yves_Saint_Laurent Alexander_McQueen Stella_McCartney Vivienne_Westwood Karl_Lagerfeld Carolina_Herrera
  Salvatore_Ferragamo Massimo_Dutti Victoria's_Secret Kendra_Scott David_Yurman Thomas_Sabo Daniel_Wellington
  Raymond_Weil Maurice_Lacroix Franck_Muller Roger_Dubuis Christopher_Ward Warby_Parker Maui_Jim Elizabeth_Arden
  Bobbi_Brown Charlotte_Tilbury Laura_Mercier Jo_Malone Mary_Kay Sally_Hansen Paul_Mitchell John_Frieda Yves_Rocher
  Martha_Stewart Rachael_Ray Laura_Ashley Ethan_Allen Cath_Kidston Emma_Bridgewater Georg_Jensen Hamilton_Beach
  Russell_Hobbs Morphy_Richards Benjamin_Moore Sherwin-Williams John_Deere Harley-Davidson Harman_Kardon Betty_Crocker
  Jack_Daniel's Jim_Beam Johnnie_Walker Mr._Coffee Mr._Clean Mrs._Meyer's Dr._Pepper Dr._Scholl's Dr._Bronner's
  Dr._Brown's Kohler Moen Ridgid Craftsman Husqvarna Stihl Kenmore Maytag Frigidaire`;

/** Names that are a product and imply its maker. */
export const PRODUCT_LINES = {
  iPhone: ["Apple", "phone"],
  iPad: ["Apple", "tablet"],
  MacBook: ["Apple", "laptop"],
  AirPods: ["Apple", "earbuds"],
  ThinkPad: ["Lenovo", "laptop"],
  Kindle: ["Amazon", "e-reader"],
  PlayStation: ["Sony", "console"],
  PS5: ["Sony", "console"],
  Xbox: ["Microsoft", "console"],
  Roomba: ["iRobot", "robot vacuum"],
} as const;
