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
  Oral-B Colgate Nestlé Starbucks Lavazza Lindt Purina Royal_Canin Wilson Callaway Titleist Shimano Michelin`;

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
