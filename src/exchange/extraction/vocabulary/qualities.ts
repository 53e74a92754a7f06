export const COLORS = `black white grey gray red blue green yellow orange pink purple brown beige navy navy_blue teal
  turquoise ivory khaki burgundy maroon tan charcoal violet multicolor multicolored light_blue dark_blue light_grey
  dark_grey light_gray dark_gray dark_brown light_brown dark_green army_green royal_blue sky_blue hot_pink blonde`;

export const FEATURES = `steel stainless stainless_steel gold rose_gold white_gold yellow_gold silver sterling_silver platinum
  titanium bronze brass copper nickel brushed_nickel chrome aluminum aluminium metal cast_iron carbon_fiber ceramic porcelain
  marble wood wooden solid_wood oak walnut pine teak bamboo rattan wicker leather faux_leather pu_leather genuine_leather
  suede cotton wool merino cashmere silk satin linen velvet denim nylon polyester spandex rubber silicone plastic
  acrylic mesh memory_foam tempered_glass gore_tex waterproof water_resistant water_proof windproof dustproof shockproof
  breathable lightweight light_weight heavy heavy_duty durable sturdy portable compact foldable folding adjustable
  ergonomic comfortable comfy soft firm warm quiet cushioned cushioning padded insulated washable machine_washable
  machine_wash hand_wash dishwasher_safe non_slip anti_slip slip_resistant non_stick nonstick non_toxic quick_dry
  quick_drying long_lasting easy_to_use easy_to_clean easy_to_install easy_to_carry easy_to_assemble easy_clean easy_care
  ready_to_eat ready_to_use ready_to_hang plug_and_play wall_mounted space_saving wireless wired cordless bluetooth wifi
  wi_fi rechargeable noise_cancelling noise_canceling high_speed high_performance high_definition high_resolution
  fast_charging hands_free dual_band quad_core touchscreen battery_life long_battery_life oled qled 4k 8k 1080p 5g hd
  automatic manual quartz mechanical organic natural all_natural vegan vegetarian keto low_carb low_fat low_sodium
  low_sugar low_calorie high_protein plant_based non_gmo eco_friendly recycled handmade unscented scented
  hypoallergenic refurbished used pre_owned second_hand unworn unlocked vintage modern contemporary rustic mid_century
  classic retro minimalist casual formal elegant slim slim_fit regular_fit relaxed_fit loose loose_fit classic_fit
  oversized long_sleeve short_sleeve long_sleeved short_sleeved sleeveless v_neck crew_neck high_waist high_waisted wide_leg
  straight_leg wide_angle wide_brim no_show no_iron slip_on lace_up pull_on zip_up open_toe closed_toe steel_toe arch_support
  rubber_sole knee_high over_ear in_ear on_ear all_in_one striped floral plaid round square rectangular oval matte glossy
  clear transparent dark bright long short tall thin thick fresh`;

export const SIZES = `xxs xs xl xxl xxxl 2xl 3xl 4xl 5xl small medium large x_small xx_small x_large xx_large 3x_large
  4x_large extra_small extra_large petite plus_size king_size queen_size twin_size full_size travel_size`;

export const WIDTHS = "wide narrow extra_wide x_wide extra_narrow 2e 4e 6e";

export const DEPARTMENTS = {
  men: "men mens man gents husband boyfriend dad father grandpa brother",
  women: "women womens woman ladies lady wife girlfriend mom mum mother grandma sister",
  kids: "kid kids child children childrens toddler toddlers youth",
  boys: "boy boys",
  girls: "girl girls",
  unisex: "unisex",
};

export const USES = `running trail_running jogging walking hiking trekking camping climbing cycling biking skiing
  snowboarding swimming diving surfing fishing hunting golf tennis basketball soccer football baseball yoga gym workout
  workouts fitness training daily_training marathon racing gaming streaming editing video_editing photo_editing programming
  coding photography vlogging drawing reading studying school college office home_office business travel traveling
  travelling commuting cooking baking grilling gardening cleaning wedding party birthday christmas halloween beach
  winter summer outdoor outdoors indoor everyday everyday_wear daily_wear daily_use everyday_use living_room
  dining_room bedroom bathroom kitchen patio garden porch balcony nursery beginners dogs cats pets`;

export const DEALS = `on_sale sale discount discounted discounts clearance coupon coupons promo_code deal deals bargain
  free_shipping free_delivery free_returns black_friday cyber_monday`;

export const MERCHANTS = `Amazon Walmart Target eBay Etsy Costco Best_Buy Home_Depot Lowe's Wayfair Macy's Nordstrom Kohl's
  Zappos REI Sephora Ulta Newegg AliExpress Temu Zalando ASOS Argos Currys John_Lewis Tesco Decathlon Chewy Chrono24
  Foot_Locker Sam's_Club MediaMarkt`;

/** Common given names that are not also things, as a last guard against storing who a gift is for. */
export const GIVEN_NAMES = `aaron adam ahmed aisha alex alice ali amanda amy ana andrea andrew angela anna anne anthony
  ashley barbara ben betty brian carlos carol catherine charles charlotte chloe chris christopher claire dan daniel
  dave david deborah diana donna edward elena elizabeth emily emma eric fatima gary george hannah helen henry
  isabella jacob james jane jason jeff jennifer jessica jim joe john jonathan jose joseph josh juan julia julie karen
  kate kevin kim laura lauren liam linda lisa lucas lucy luis margaret maria mary matthew megan melissa mia michael
  michelle mike mohammed nancy nicole noah oliver olivia patricia paul peter priya rachel raj rebecca richard robert
  ryan sam samantha sara sarah scott sofia sophia sophie stephanie stephen steve steven susan thomas tim tom wei
  william mr mrs ms`;
