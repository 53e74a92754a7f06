export const FOOTWEAR = `shoe sneaker trainer boot bootie sandal slipper loafer heel pump flat clog mule cleat moccasin
  oxford flop footwear`;

/** Evidence only: a noun that is asked for is a product whether or not it is here. */
export const PRODUCTS = `${FOOTWEAR} shirt t-shirt tshirt tee top blouse sweater jumper cardigan hoodie sweatshirt pullover
  jacket coat parka blazer vest suit dress gown skirt jean pant trouser legging jogger sweatpant chino shorts jumpsuit romper
  pajama robe underwear bra brief boxer lingerie sock tights swimsuit bikini hat cap beanie headband scarf glove mitten belt
  tie costume uniform clothes clothing outfit raincoat bag handbag purse wallet backpack tote suitcase luggage umbrella
  watch wristwatch smartwatch strap band bracelet necklace ring earring pendant jewelry jewellery sunglasses glasses
  phone smartphone cellphone laptop notebook computer pc desktop tablet monitor screen keyboard mouse printer scanner router
  modem tv television projector speaker soundbar subwoofer headphone earphone earbud headset microphone camera webcam lens
  tripod drone binocular telescope console controller game charger cable adapter battery drive ssd card case cover
  protector mount remote radio player receiver amplifier turntable tracker e-reader processor gpu hub dock
  sofa couch sectional loveseat chair armchair recliner stool bench ottoman table desk bed mattress headboard frame crib
  dresser nightstand wardrobe cabinet cupboard shelf shelves bookcase bookshelf sideboard vanity stand rack organizer
  drawer chest futon furniture rug carpet mat curtain drape blind shade pillow pillowcase cushion blanket throw duvet
  comforter quilt sheet bedding towel mirror lamp light lighting chandelier sconce fixture bulb lantern candle clock vase
  art poster print painting decor decoration ornament wreath wallpaper tile flooring door knob handle hook basket bin box
  hamper planter pot plant flower tree fountain fence gazebo hammock swing grill fireplace heater fan conditioner purifier
  humidifier dehumidifier thermostat faucet sink basin toilet tub bathtub shower fridge refrigerator freezer oven stove
  cooktop microwave dishwasher washer dryer machine vacuum cleaner mop broom iron kettle toaster blender mixer fryer cooker
  maker grinder juicer pan skillet wok cookware knife knives fork spoon plate bowl cup mug glass bottle jar tray board
  container dispenser holder filter scale detergent bleach soap tissue wipe paper drill saw hammer wrench screwdriver tool
  ladder mower hose paint lock flashlight generator tire tyre car bike bicycle scooter skateboard helmet tent kayak ski
  snowboard racket ball club bat treadmill dumbbell rod cooler toy doll puzzle stroller seat diaper book novel pen pencil
  marker sticker guitar piano violin drum ukulele shampoo lotion cream moisturizer serum cleanser sunscreen mask oil gel
  spray balm scrub perfume cologne fragrance deodorant makeup lipstick mascara eyeliner eyeshadow foundation concealer
  powder polish brush comb razor shaver trimmer clipper straightener toothbrush toothpaste mouthwash wig extension dye
  coffee tea juice soda water milk wine beer whiskey drink snack chip cracker cookie biscuit cake candy chocolate bar nut
  cereal bread pasta noodle rice flour sugar salt spice seasoning sauce syrup honey butter cheese yogurt soup jerky
  popcorn fruit meat bean mix food treat litter leash collar aquarium topper kit set accessory gift`;

/** One thing under several names, so that using another does not start a new task. */
export const SYNONYMS: Readonly<Record<string, string>> = {
  sneaker: "shoe",
  trainer: "shoe",
  television: "tv",
  smartphone: "phone",
  cellphone: "phone",
  wristwatch: "watch",
  couch: "sofa",
  refrigerator: "fridge",
  bicycle: "bike",
};
