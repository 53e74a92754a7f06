export const HOME = `
home, home and garden, homeware, housewares
  furniture
    seating
      chairs
        *accent chairs, armchairs, easy chairs, occasional chairs, upholstered chairs, living room chairs, reading chairs
          wingback chairs, wing chairs; club chairs; barrel chairs, tub chairs; slipper chairs; papasan chairs; swivel chairs
        office chairs, desk chairs, task chairs, computer chairs, ergonomic chairs, executive chairs, drafting chairs
        *dining chairs, kitchen chairs, side chairs, parsons chairs, windsor chairs
        rocking chairs, rockers, gliders, glider chairs
        recliners, reclining chairs, recliner chairs
        outdoor chairs, lawn chairs, garden chairs
          *outdoor lounge chairs; adirondack chairs; beach chairs; deck chairs; camping chairs; zero gravity chairs
        gaming chairs; folding chairs; massage chairs; lounge chairs; bean bags, bean bag chairs; hanging chairs, egg chairs, swing chairs
      sofas, couches, settees, davenports
        sectionals, sectional sofas, sectional couches, corner sofas, modular sofas; loveseats; chesterfields; sofa beds, sleeper sofas, pull out couches; futons
      chaise lounges, chaises, chaise longues, chaise lounge chairs, lounges, loungers, sun loungers
      stools
        *bar stools, counter stools, counter height stools, bar chairs, counter height chairs, counter chairs, bar height chairs; vanity stools; garden stools
      ottomans, footstools, poufs, pouffes, hassocks, footrests; benches, banquettes; floor cushions, floor pillows
    tables
      *dining tables, kitchen tables, dinner tables, dining room tables; *coffee tables, cocktail tables
      *end tables, side tables, accent tables, lamp tables, nesting tables, c tables
      console tables, sofa tables, entryway tables, entry tables, hall tables
      pub tables, bar tables, bistro tables, counter height tables; picnic tables; folding tables; tray tables, tv trays
      plant stands, plant tables, flower stands, telephone tables, pedestals
      dressing tables, makeup vanities, vanity tables, vanity desks
    desks, workstations, writing tables, computer tables, study tables
      standing desks; computer desks; writing desks; gaming desks; secretary desks
    beds, bedsteads
      bed frames; platform beds; bunk beds; loft beds; daybeds; trundle beds; murphy beds; canopy beds; adjustable beds, adjustable bases
    headboards; box springs, mattress foundations, bed bases, bed foundations; nightstands, bedside tables, night tables, bedside cabinets
    mattresses
      *foam mattresses, memory foam mattresses; latex mattresses; *innerspring mattresses, spring mattresses; *hybrid mattresses; air mattresses, airbeds
    furniture sets
      dining sets, dining table sets, dining room sets, dinette sets, dinettes, table and chairs, breakfast nooks
      conversation sets, outdoor sets, outdoor furniture sets, outdoor seating groups, outdoor seating sets
      bedroom sets, bedroom suites; living room sets, sofa sets; bar sets, pub sets, pub table sets; bistro sets
    dressers, chests of drawers, drawer dressers, bureaus, drawer chests, tallboys; chests, trunks
    wardrobes, armoires, closets
    cabinets, cupboards
      *accent cabinets, accent chests, storage cabinets
      sideboards, buffets, credenzas, buffet tables; china cabinets, display cabinets, curio cabinets, hutches
      filing cabinets, file cabinets; kitchen cabinets; pantry cabinets, pantries; medicine cabinets, medicine cupboards, medicine chests
    bookcases, bookshelves, etageres
    tv stands, entertainment centers, entertainment centres, media consoles, tv consoles, entertainment consoles, tv units, tv cabinets, media cabinets, entertainment units, entertainment stands
    vanities, bathroom vanities, vanity cabinets, vanity units, sink vanities, vanity sets
    bars, home bars, bar cabinets, wine bars, liquor cabinets; bar carts, serving carts; kitchen islands, kitchen carts
    room dividers, privacy screens, folding screens, partitions; hall trees; hammocks, hammock chairs; porch swings, swing beds; footboards; bed rails
    kids furniture
      bunk beds; loft beds; toddler beds; cribs; toy boxes
  storage, organization, storage and organization
    cabinets; dressers; wardrobes; bookcases; chests
    shelves, shelving, shelving units, utility shelves, cubbies
      *wall shelves, floating shelves, wall mounted shelves, ledges, display shelves
    racks
      coat racks, coat stands; shoe racks; wine racks; spice racks; clothes racks, garment racks, clothing racks; drying racks; pot racks; bakers racks; dish racks, dish drainers; magazine racks
    organizers, organisers, caddies
      jewelry boxes, jewelry organizers, jewelry armoires, jewelry holders, jewelry stands; closet systems, closet organizers; shower caddies
    baskets
      hampers, laundry baskets, laundry hampers, laundry sorters, clothes baskets
    boxes; bins, storage bins, storage totes, crates; containers; drawers; hooks, wall hooks, coat hooks; hangers, clothes hangers; clothespins; carts, trolleys; lockers; safes; sheds; deck boxes; toy boxes, toy chests, toy organizers; pegboards
    trash cans, garbage cans, waste baskets, rubbish bins, trash bins, waste bins, recycling bins, recycling
  decor, decorations, home decor, home accents, accents
    *wall decor, wall accents, wall decorations
      *wall art, art, artwork
        paintings; art prints, prints, canvas prints, canvases; posters; framed art, pictures; wall maps, maps
      tapestries, wall hangings, macrame; wall sculptures; wall letters; wall decals, wall stickers, decals; signs, plaques; murals, wall murals
    mirrors
      *wall mirrors, accent mirrors, decorative mirrors
      floor mirrors, full length mirrors, standing mirrors; bathroom mirrors, vanity mirrors; makeup mirrors
    clocks
      *wall clocks; alarm clocks; mantel clocks, table clocks, tabletop clocks, desk clocks; grandfather clocks
    *decorative objects, ornaments, knickknacks
      *figurines, sculptures, statues, busts, statuettes; bookends; globes; snow globes; vases, urns; trays; wind chimes; dream catchers; suncatchers
    home fragrance
      candles, tea lights, votives, wax melts; air fresheners; incense; diffusers; essential oils
    candle holders, candlesticks, candelabras, candle sconces, votive holders, candle lanterns
    picture frames, photo frames, frames; photo albums; collectibles
    artificial plants, artificial flowers, artificial florals, silk flowers, artificial trees, topiaries, floral arrangements; wreaths; garlands
    throw pillows, accent pillows, decorative pillows, lumbar pillows, toss pillows, scatter cushions, throw pillow covers, pillow covers
    holiday decor, seasonal decor
      wreaths; garlands; christmas trees; christmas ornaments, baubles; tree skirts; tree toppers; christmas stockings; advent calendars; nutcrackers; inflatables
    flags; banners; fountains, water features; bird baths; bird feeders; birdhouses; garden gnomes, gnomes; weathervanes; stepping stones
  rugs and mats, floor coverings
    rugs, area rugs, carpets, throw rugs
      runner rugs, runners
    mats, floor mats
      *doormats, welcome mats, entry mats, door rugs; bath mats, bath rugs; kitchen mats, anti fatigue mats, comfort mats; chair mats
    rug pads; stair treads
  window treatments, window coverings
    *curtains, drapes, drapery, curtain panels, sheers; valances; curtain rods, curtain hardware, curtain poles; window film
    blinds, window shades, roller shades, roman shades, cellular shades, shades; shutters
  linens, home textiles
    bedding, bed linens, bedclothes
      *bedding sets, comforter sets, duvet sets, duvet cover sets, quilt sets, bed in a bag, bed sets
        comforters, duvets, duvet inserts, duvet fills; duvet covers; quilts, coverlets, bedspreads
      sheets, bed sheets, sheet sets, fitted sheets; pillowcases, pillow shams, shams; bed skirts; crib bedding, crib bedding sets, crib sheets, nursery bedding
      blankets, throws, throw blankets, afghans; mattress toppers, mattress pads; mattress protectors, mattress covers
      pillows
        *throw pillows; *bed pillows, sleeping pillows, body pillows, foam pillows, down pillows, feather pillows, cooling pillows; travel pillows, neck pillows; pillow inserts
    bathroom linens
      bath towels, bath sheets; hand towels; washcloths; shower curtains; bath mats
    towels
      *bath towels; hand towels; washcloths; beach towels; kitchen towels, dish towels, tea towels
    table linens, dining linens
      tablecloths, table cloths, table covers; table runners; placemats; napkins; napkin rings
    shower curtains, shower liners, shower curtain liners; cushions, seat cushions, chair pads; slipcovers; aprons; oven mitts, pot holders
  lighting, lights, light fixtures, light fittings
    lamps
      *table lamps, bedside lamps; *floor lamps, standing lamps, torchieres; desk lamps, reading lamps
    ceiling lights
      chandeliers; pendant lights, pendant lighting, pendant lamps, hanging lights, island lights; *flush mounts, flush mount lights, flush mount lighting; recessed lights, recessed lighting, can lights, downlights; track lighting, track lights
    wall lights
      *sconces, wall sconces, wall lamps; vanity lights, vanity lighting, vanity fixtures, bathroom fixtures, bathroom lights, bathroom lighting
    outdoor lights, outdoor lighting
      *outdoor wall lights, outdoor sconces, outdoor wall lanterns; *landscape lighting, landscape lights, path lights, garden lights; flood lights, security lights; post lights, lamp posts; solar lights
    string lights, fairy lights, christmas lights; strip lights, light strips, led strips; night lights; lanterns; spotlights; under cabinet lighting, under cabinet lights; grow lights; neon signs
    light bulbs, bulbs; lamp shades, light shades; ceiling fans
  kitchen, kitchenware, kitchen and dining
    cookware, pots and pans
      pans
        frying pans, skillets, fry pans; saucepans; woks; roasting pans, roasters; griddles, grill pans
      pots, stock pots, cooking pots; dutch ovens, casserole dishes; steamers; lids
    bakeware
      baking sheets, cookie sheets, sheet pans; cake pans, muffin pans, muffin tins, cake tins, loaf tins, loaf pans, baking dishes, pie pans; molds, moulds; cookie cutters; rolling pins; cake toppers, cupcake toppers, cupcake picks
    cooking utensils, utensils, kitchen tools, kitchen gadgets, cooking tools
      spatulas, turners; tongs; whisks; ladles; peelers; graters, zesters; strainers, colanders, sieves; can openers; bottle openers, corkscrews; measuring cups, measuring spoons; slicers, mandolines; choppers; mashers; scoops; funnels; skewers; garlic presses; cutting boards, chopping boards; mixing bowls; meat thermometers; pepper mills, salt and pepper shakers
    kitchen knives, chef knives, knife sets, steak knives, knife blocks
    tableware, tabletop
      dinnerware, dishes, crockery
        plates; bowls, dining bowls; saucers
      flatware, cutlery, silverware
        forks; spoons; chopsticks
      drinkware
        glassware, drinking glasses
          wine glasses, goblets; champagne flutes; shot glasses; beer glasses, pint glasses; whiskey glasses; cocktail glasses, martini glasses
        mugs, coffee cups; cups; teacups; tumblers; water bottles; flasks, thermoses; straws
      serveware, serving, serving dishes, serving pieces
        platters, serving trays; cake stands, cake plates, tiered stands; serving bowls; cheese boards, charcuterie boards; pitchers, carafes, jugs; teapots; butter dishes; gravy boats; beverage dispensers, drink dispensers
      barware
        decanters; cocktail shakers; ice buckets; coasters
    food storage
      food containers, food storage containers, tupperware; canisters; jars, mason jars; bottles; bread boxes; lunch boxes, lunch bags, bento boxes; freezer bags, sandwich bags; ice cube trays; plastic wrap, cling film; aluminum foil; parchment paper
  appliances
    major appliances, white goods
      refrigerators, fridges; freezers; wine coolers, wine fridges, beverage coolers; dishwashers; ranges, stoves, cookers; ovens, wall ovens; cooktops, hobs; range hoods, vent hoods; washing machines, washers; dryers, tumble dryers; ice makers; garbage disposals
    kitchen appliances, small appliances
      coffee makers, coffee machines
        espresso machines, espresso makers; french presses; percolators
      microwaves, microwave ovens; toasters; toaster ovens; kettles; blenders; mixers, stand mixers; food processors; juicers; air fryers; deep fryers, fryers; slow cookers, crock pots; pressure cookers, instant pots; rice cookers; waffle makers, waffle irons; bread makers; coffee grinders; milk frothers; dehydrators; ice cream makers; popcorn makers; vacuum sealers; hot plates; water dispensers; kitchen scales
    floor care
      carpet cleaners; steam cleaners, steam mops
      vacuums, vacuum cleaners, hoovers
        robot vacuums; shop vacs
    heating and cooling, heating, cooling, hvac, climate control
      air conditioners, ac units, window acs; fans; heaters, space heaters; radiators; air purifiers; humidifiers; dehumidifiers; thermostats; furnaces; boilers; heat pumps
      fireplace screens, fireplace tools, fireplace grates
      fireplaces, wood stoves, pellet stoves
        outdoor fireplaces, fire pits, fire tables, fire pit tables, chimineas, fire bowls
    irons, steam irons; garment steamers; sewing machines; water heaters; water softeners; water filters
  cleaning supplies, household supplies, cleaning
    cleaners, cleaning sprays, degreasers, disinfectants; detergents, laundry detergents, laundry pods; fabric softeners, dryer sheets; bleach; stain removers; dish soap
    mops; brooms, sweepers; dusters; dustpans; sponges, scrubbers; squeegees; buckets; wipes; rags, cloths; lint rollers; plungers; toilet brushes; ironing boards
    paper towels; toilet paper; tissues; trash bags, garbage bags, bin liners; pest control, insecticides, bug sprays, bug killers, ant killers, repellents; traps, mouse traps
  bathroom accessories, bathroom hardware
    towel bars, towel racks, towel rails, towel rings, towel holders; towel warmers; toilet paper holders; soap dispensers; soap dishes; toothbrush holders; shower rods, shower curtain rods; robe hooks; bathroom scales
  garden, gardening, lawn and garden, outdoor living
    plants, houseplants
      flowers, bouquets; trees; shrubs, bushes; succulents, cacti; seeds; flower bulbs, tulip bulbs; grass, sod, turf
    planters, plant pots, flower pots, window boxes, hanging baskets, raised garden beds, garden beds; trellises, arbors; greenhouses; terrariums; composters, compost bins
    soil, potting mix, compost; mulch; fertilizers, plant food; weed killers, herbicides; edging; landscape fabric; firewood, logs
    garden tools, outdoor power equipment
      lawn mowers, mowers; string trimmers, weed eaters, weed wackers; hedge trimmers; leaf blowers, blowers; snow blowers; chainsaws; pressure washers, power washers; tillers; edgers; spreaders; sprayers; shovels, spades; rakes; pruners, shears, loppers; trowels; axes, hatchets; wheelbarrows; watering cans
    hoses, garden hoses; sprinklers; hose reels; rain barrels; irrigation
    outdoor cooking
      grills, barbecues, bbqs; smokers; pizza ovens; charcoal
    gazebos; pergolas; canopies; awnings; shade sails; outdoor umbrellas, parasols, market umbrellas; umbrella stands, umbrella bases
    pools, swimming pools; hot tubs, spas, jacuzzis; saunas; pool floats; mailboxes; house numbers, address plaques, address signs
home improvement, diy
  tools
    power tools
      drills, drill drivers; impact drivers, impact wrenches; sanders; grinders, angle grinders; nail guns, nailers; air compressors, compressors; heat guns; rotary tools; planers; lathes; welders; wood routers; soldering irons
      saws
        circular saws; table saws; miter saws; jigsaws; reciprocating saws; band saws
    hand tools
      hammers, mallets; screwdrivers; wrenches, spanners; pliers; sockets, ratchets; chisels; clamps; vises; levels; tape measures, measuring tapes; cutters; scrapers; crowbars, pry bars; staple guns; glue guns; caulking guns; multitools; sharpeners; stud finders; multimeters; gauges; calipers
    knives
      *kitchen knives; pocket knives; utility knives, box cutters
    drill bits, bits; blades, saw blades; sandpaper; tool boxes, tool chests; tool belts; workbenches; sawhorses; ladders, step stools; hand trucks, dollies; tarps
  hardware
    cabinet hardware
      *cabinet pulls, drawer pulls, pulls, cabinet handles, drawer handles; *cabinet knobs, drawer knobs, knobs; drawer slides
    door hardware
      door knobs, door handles, door levers, handlesets; deadbolts, door locks; doorbells; door stops, door stoppers; door knockers; door closers; barn door hardware, barn door tracks, barn door kits
    fasteners
      screws; bolts; nails; anchors; rivets; staples; zip ties, cable ties; clips; pins
    locks, padlocks; hinges; latches; handles; brackets; casters; ropes, twine; chains; springs; magnets; bearings; gaskets, seals, o rings; keys
  plumbing
    faucets, taps
      *kitchen faucets; *bathroom faucets, bathroom sink faucets, lavatory faucets, vanity faucets, basin taps, widespread faucets; tub faucets, bathtub faucets, tub fillers, tub spouts; shower faucets, shower systems, shower valves, shower trim, shower panels
    sinks
      *kitchen sinks, farmhouse sinks; *bathroom sinks, basins, vessel sinks, pedestal sinks; utility sinks
    shower heads, hand showers, rain showers; showers, shower stalls, shower enclosures; shower doors, tub doors, bathtub doors, bathtub enclosures; shower pans, shower bases; bathtubs, tubs, whirlpools, whirlpool tubs, soaking tubs; toilets; toilet seats; bidets; urinals
    drains; drain stoppers, drain plugs, sink stoppers, tub stoppers; pipes, tubing; fittings, couplings; valves; pumps, sump pumps; nozzles
  electrical
    switches, light switches, dimmers; outlets, receptacles; wall plates, switch plates, outlet covers; circuit breakers, breakers; fuses; wire; conduit; extension cords; power strips, surge protectors; plugs; timers; transformers; motors; generators; solar panels; inverters; power stations
  safety and security, home security, safety
    detectors, alarms
      smoke detectors, smoke alarms, fire alarms; carbon monoxide detectors, co detectors, carbon monoxide alarms, gas detectors
    security cameras, surveillance cameras; sensors; fire extinguishers; safety glasses, goggles; work gloves, nitrile gloves, disposable gloves; hard hats; respirators, dust masks; ear plugs; knee pads
  building materials
    flooring, floors
      hardwood flooring; laminate flooring; vinyl flooring, vinyl planks; carpet tiles; underlayment
    tiles, floor tiles, wall tiles, backsplashes, mosaics, backsplash tiles
    doors
      barn doors; front doors, entry doors; interior doors; garage doors; screen doors, storm doors
    lumber, timber, plywood; boards; planks; panels, paneling, wall panels, wall paneling, shiplap, wainscoting; molding, moulding, millwork, trim, baseboards; drywall; insulation; roofing, roof shingles; gutters; siding; windows; skylights; countertops; mantels; decking; railings; fences, fencing; gates; posts; pavers; bricks; concrete, cement, mortar; grout; gravel; sand; stones, rocks; vents, registers; ducts, ducting; thresholds; carports; ramps; stairs; weather stripping; garage door openers
  paint and wall coverings
    paint, spray paint; primers; stains, varnish; sealers, sealants, caulk; paint brushes; paint rollers; wallpaper, wall coverings, contact paper; adhesives, glue, epoxy; solvents, paint thinners; removers; tape; lubricants
`;
