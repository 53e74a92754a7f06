export const OTHER = `
electronics, consumer electronics, tech, gadgets
  phones, smartphones, cell phones, mobile phones
    iphones
  computers, pcs
    laptops, notebook computers, ultrabooks
      macbooks; chromebooks
    desktops, desktop computers, desktop pcs; servers
  tablets
    ipads; drawing tablets
  e readers, kindles, ebook readers
  computer components, computer parts
    processors, cpus; graphics cards, gpus, video cards; motherboards; ram; power supplies; cooling fans, cpu coolers
    hard drives, drives, hdds; ssds, solid state drives; flash drives, usb sticks, usb drives, thumb drives; memory cards, sd cards
  computer accessories, peripherals
    monitors, displays; keyboards; mice, mouses; mouse pads; webcams; printers; 3d printers; scanners; docking stations, docks, hubs; ink, ink cartridges, toner cartridges, cartridges; filament; styluses
  networking
    routers; modems; range extenders, wifi extenders; network switches; antennas
  tvs, televisions; projectors; projector screens; streaming devices, streaming sticks, tv boxes; dvd players, blu ray players
  audio
    headphones, earphones
      earbuds, airpods; headsets
    speakers, loudspeakers
      soundbars; subwoofers
    microphones, mics; amplifiers, amps; receivers; turntables, record players; radios; stereos; mp3 players, cd players; voice recorders, recorders; walkie talkies; karaoke machines
  cameras and optics, photography
    cameras
      dslrs; camcorders, video cameras; action cameras; dash cams; security cameras; trail cameras
    lenses, camera lenses; tripods, monopods; gimbals; ring lights; backdrops; film; drones; binoculars, monoculars; telescopes; microscopes; scopes; magnifiers, magnifying glasses
  video games and consoles, gaming
    video games; consoles, game consoles, playstations, xboxes, nintendo switches; controllers, gamepads, joysticks; vr headsets
  wearables
    smartwatches; fitness trackers, activity trackers
  calculators; thermometers; scales; gps; trackers; software; smart plugs; flashlights, torches; headlamps
accessories
  drill bits; blades; cases; covers; sleeves; screen protectors, protectors; holders; stands; mounts; straps, bands; pads; liners; cushions; slipcovers; guards; attachments; refills; brushes; dispensers
  chargers; cables, cords; adapters, adaptors, converters; connectors; splitters; batteries; power banks, battery packs; remotes, remote controls
  parts, spare parts, replacement parts
    filters; legs; wheels; screens; seats; bases; rods; poles; rails; tracks; rollers; strips; tubes; tanks; grates; flanges; flappers; aerators; ballasts; heating elements; discs, disks; stakes; risers; spacers; mechanisms; toppers; inserts; finials
food and drink, groceries, food and beverages
  beverages, drinks
    coffee, coffee beans, coffee pods, coffee capsules, espresso capsules, nespresso capsules, k cups; tea, tea bags, matcha; hot chocolate, cocoa; juices; sodas, soft drinks; water, sparkling water, seltzers; energy drinks; sports drinks; milk; smoothies; kombucha; lemonade; drink mixes
    alcohol, alcoholic drinks
      wines, champagne, prosecco; beers, ales, lagers; ciders
      spirits, liquor
        whiskey, whisky, bourbon, scotch; vodka; gin; rum; tequila; brandy; liqueurs
  food
    snacks
      chips, crisps; crackers; shortbread; popcorn; pretzels; jerky; trail mix; snack bars, granola bars, protein bars, energy bars; dried fruit; fruit snacks; puffs
      nuts
        almonds; chia seeds, flax seeds, sunflower seeds, pumpkin seeds; cashews; peanuts; pistachios; walnuts; pecans
    sweets, confectionery
      candy, lollipops, gummy bears, licorice, caramels, marshmallows, mints; chocolates, chocolate bars, truffles; chewing gum, gum; ice cream; puddings, desserts; candy canes
    bakery, baked goods
      bread, bagels, tortillas; cakes, cupcakes; cookies, biscuits, wafers; muffins; pastries, pies; brownies
    baking ingredients
      flour; sugar, sweeteners; yeast; baking mixes, cake mixes, pancake mixes; baking soda, baking powder; sprinkles, frosting; vanilla extract; food coloring
    condiments
      sauces, ketchup, mustard, mayonnaise, salsa; salad dressings; vinegar; syrups; honey; jams, jellies; peanut butter, nut butters; pickles, olives; dips
    spices, seasonings, herbs
      salt; pepper
    dairy
      cheeses; yogurts; butter; eggs; creamers
    meat
      beef, steaks; chicken; pork, bacon, ham; sausages, salami
    seafood
      tuna; salmon; shrimp; sardines
    pasta, noodles, spaghetti, ramen; rice; cereals, granola, oatmeal, oats; beans, lentils; soups, broth; cooking oils, olive oil, coconut oil; fruit; vegetables; tofu; pizzas; meals; gift baskets
sports and outdoors, sporting goods, sports
  fitness, exercise, gym
    treadmills; exercise bikes, stationary bikes, spin bikes; ellipticals; rowing machines, rowers; dumbbells, weights; kettlebells; barbells; weight benches; squat racks; pull up bars; resistance bands; jump ropes; yoga mats, exercise mats; foam rollers; exercise balls; medicine balls; punching bags; boxing gloves
  cycling
    bikes, bicycles
      mountain bikes, mtbs; road bikes; electric bikes, e bikes; gravel bikes; bmx bikes; tricycles
    bike racks; bike locks; bike lights; saddles; pedals; bike forks; handlebars; panniers
  camping, camping and hiking
    tents; sleeping bags; sleeping pads; camping stoves; camping chairs; coolers, ice chests; trekking poles, hiking poles; compasses; hydration packs; carabiners
  water sports
    kayaks; canoes; paddle boards; surfboards; paddles, oars; life jackets, life vests; wetsuits; snorkels; swim goggles; fins; boats
  winter sports
    skis; snowboards; ski boots; ski goggles; sleds; ice skates; snowshoes
  fishing
    fishing rods, fishing poles; reels; lures, baits; fishing line; tackle boxes; waders
  hunting
    crossbows, compound bows; arrows; holsters; decoys; targets; air rifles, airsoft guns, bb guns
  golf
    golf clubs, putters; golf balls; golf bags; golf tees; rangefinders
  balls
    basketballs; footballs; soccer balls; baseballs, softballs; volleyballs; tennis balls
  rackets, racquets; bats; hockey sticks; basketball hoops; nets; helmets; shin guards; skateboards, longboards; scooters; roller skates, skates, rollerblades; hoverboards; frisbees; dartboards, darts; pool tables, billiard tables; ping pong tables, table tennis tables; foosball tables; trophies, medals; whistles
toys and games
  toys
    dolls, barbies; dollhouses; action figures, figures; stuffed animals, plushies, plush toys, teddy bears; building blocks, legos, building sets, blocks; toy cars, toy trucks; rc cars, remote control cars; train sets, trains; model kits; robots; playsets; play kitchens; toy guns, nerf guns, water guns, blasters; slime, play dough; puppets; fidget toys, fidget spinners; kites; yo yos; ride on toys, ride ons; rocking horses; wagons; play tents, teepees; play mats; wands
    outdoor play
      swing sets, playgrounds, climbers, climbing frames, jungle gyms; swings; trampolines; playhouses; sandboxes; bounce houses
  games
    board games, chess sets; card games, playing cards; trading cards; dice; video games; cornhole
  puzzles, jigsaw puzzles
pet supplies, pets
  pet food
    dog food, puppy food, kibble; cat food, kitten food; bird seed; fish food; treats, dog treats, cat treats, dog chews
  pet beds
    dog beds; cat beds
  pet toys
    dog toys, chew toys; cat toys
  pet clothes, dog clothes, dog sweaters, dog coats, dog jackets, dog boots, dog costumes; leashes; collars; harnesses; muzzles; dog crates, kennels; dog houses; pet carriers, carriers; cages; chicken coops; aquariums, fish tanks; cat litter, litter; litter boxes; cat trees, cat towers, scratching posts; feeders; dog bowls, cat bowls, pet bowls; poop bags; puppy pads
books and media, media
  books
    novels, fiction; cookbooks; textbooks, workbooks; comics, manga, graphic novels; coloring books; audiobooks; ebooks; dictionaries; biographies, memoirs
  magazines; movies, dvds, blu rays; music, cds, vinyl records, records, albums
office supplies, stationery, school supplies, office, home office
  desks; office chairs; filing cabinets
  pens; pencils; markers, highlighters; erasers; crayons; chalk; notebooks, journals, notepads, diaries; planners; calendars; binders; folders; envelopes; labels; tags; sticky notes; paper, printer paper, cardstock; staplers; scissors; rulers; clipboards; paper clips; pencil cases; bookmarks; whiteboards, dry erase boards; bulletin boards, cork boards; chalkboards; shredders; laminators; label makers; stamps
arts and crafts, crafts, art supplies, hobbies
  yarn; fabric; thread; sewing needles, knitting needles, crochet hooks; buttons; zippers; ribbons; beads; stickers; stencils; glitter; clay; resin; acrylic paint, watercolors; easels; sketchbooks; scrapbooks; cross stitch, embroidery kits; iron on patches; coins
party supplies, party, gifts and occasions
  balloons; confetti; streamers; pinatas; party favors, favors; invitations; cards, greeting cards, postcards; gift cards; gift wrap, wrapping paper, gift bags; centerpieces
musical instruments, instruments
  guitars
    electric guitars; acoustic guitars; bass guitars
  pianos; synthesizers, midi keyboards; drums, drum kits; violins; cellos; ukuleles; banjos; flutes; clarinets; saxophones; trumpets; harmonicas; guitar strings; guitar picks; capos; tuners; metronomes
vehicles and parts, automotive
  vehicles
    cars; trucks; vans; motorcycles, motorbikes; trailers; campers, rvs; atvs; tractors
  auto parts, car parts
    tires, tyres; rims; brakes, brake pads, rotors; spark plugs; wiper blades, wipers; headlights; tail lights; car batteries; oil filters; air filters; exhausts, mufflers; shocks, struts; bumpers; carburetors; serpentine belts, timing belts, drive belts; alternators; hitches; roof racks; car mirrors, rear view mirrors, wing mirrors
  motor oil, engine oil; car wax; jump starters, jumper cables; tire inflators; jacks; winches; seat covers; license plate frames; sun shades
`;
