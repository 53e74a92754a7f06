export const PERSONAL = `
apparel and accessories, fashion
  clothing, clothes, apparel, outfits, wear
    tops
      shirts
        t shirts, tees, tee shirts; dress shirts; polo shirts, polos; henleys; flannels
      blouses; tank tops, camisoles, camis; tunics; crop tops; bodysuits; jerseys
      sweaters, jumpers, pullovers, knitwear
        cardigans; turtlenecks
      sweatshirts
        hoodies, hooded sweatshirts
    outerwear
      jackets, coats
        rain jackets, raincoats, rainwear, waterproof jackets, rain shells; parkas; puffer jackets, down jackets, puffers; windbreakers; fleeces, fleece jackets; trench coats; overcoats, peacoats; ski jackets; bomber jackets
        blazers, sport coats, suit jackets
      vests, gilets, waistcoats; ponchos; capes, cloaks
    bottoms
      pants, trousers, slacks
        jeans, denim; chinos, khakis; leggings, yoga pants, jeggings; sweatpants, joggers; cargo pants; capris
      shorts; skirts, skorts
    dresses, frocks
      gowns, evening dresses; wedding dresses, bridal gowns; sundresses
    suits, tuxedos; jumpsuits, rompers, playsuits; overalls, dungarees, coveralls; uniforms, scrubs; costumes; kimonos; saris; onesies
    activewear, sportswear, gym clothes, workout clothes
      tracksuits; sports bras; leggings; leotards; base layers, thermals
    swimwear, swimsuits, bathing suits
      bikinis; tankinis; swim trunks, board shorts, swim shorts; rash guards; cover ups
    sleepwear, nightwear, loungewear
      pajamas, pyjamas, pjs; nightgowns, nighties; robes, bathrobes, dressing gowns
    underwear, undergarments
      lingerie, intimates
        bras, bralettes; sports bras; panties, knickers, thongs; corsets
      boxers, briefs, boxer briefs; undershirts; shapewear, waist trainers
    hosiery
      socks; tights, pantyhose, stockings
  shoes, footwear
    sneakers, trainers, athletic shoes, sports shoes, gym shoes
      running shoes, running sneakers, running trainers, trail runners, jogging shoes; basketball shoes; tennis shoes; walking shoes; skate shoes
    boots
      hiking boots, walking boots, trekking boots; work boots; rain boots, wellies, wellingtons; snow boots, winter boots; ankle boots, booties, chelsea boots; cowboy boots, western boots; combat boots
    sandals
      flip flops; slides
    dress shoes, formal shoes
      oxfords, brogues; loafers
    heels, high heels, stilettos, heeled pumps; flats, ballet flats; wedges; slippers; moccasins; clogs; mules; espadrilles; cleats; hiking shoes; water shoes
  shoe care
    insoles, shoe inserts; shoelaces, laces; shoe polish; shoe trees
  fashion accessories, clothing accessories
    hats, headwear
      caps, baseball caps; beanies; fedoras; berets; pill box hats; visors; balaclavas
    scarves, shawls; gloves, mittens; belts; ties, neckties, bow ties; suspenders; bandanas, neck gaiters; earmuffs; umbrellas; keychains, key rings; lanyards; cufflinks; handkerchiefs; masks, face masks; badges
    eyewear
      sunglasses; glasses, eyeglasses, spectacles
    hair accessories
      headbands; hair clips, barrettes, hair pins; hair ties, scrunchies; tiaras; bows; shower caps, bonnets
  bags and luggage
    bags
      handbags, purses
        tote bags, totes; clutches; crossbody bags, shoulder bags; satchels
      backpacks, rucksacks, daypacks, bookbags; duffel bags, duffle bags, gym bags, holdalls; messenger bags; briefcases; fanny packs, belt bags; toiletry bags, makeup bags, cosmetic bags; pouches
    luggage, suitcases, travel gear
      carry on luggage, carry ons, cabin bags, carry on spinners, carry on suitcases, carry on bags
    wallets, billfolds, card holders, money clips; packing cubes; luggage tags; passport holders
  jewelry, jewellery
    necklaces, chokers, lockets; pendants; earrings, studs, hoops; bracelets, bangles; anklets; brooches; charms; piercings, nose rings, septum rings
    rings
      engagement rings; wedding rings, wedding bands
  watches, wristwatches, timepieces
    dive watches, diving watches, divers; chronographs; dress watches; pocket watches; smartwatches
  watch bands, watch straps; watch winders
beauty, personal care, beauty and personal care, toiletries
  makeup, cosmetics
    foundations, bb creams; concealers; face powders, setting powders; blush; bronzers; setting sprays; face primers; eyeshadows, eyeshadow palettes, palettes; eyeliners; mascaras; false eyelashes, eyelashes, lashes; eyebrow pencils, brow pencils; lipsticks; lip glosses; lip liners; makeup brushes; makeup sponges; makeup removers
  skin care
    moisturizers, moisturisers, lotions, creams, face creams, body butters; eye creams; serums; cleansers, face washes; toners; sheet masks, facial masks, clay masks; exfoliators, body scrubs, face scrubs; sunscreens, sunblock; self tanners; lip balms, chapsticks; balms; face oils, body oils; facial rollers
  hair care
    shampoos; conditioners; hair oils; hair masks; hair sprays; hair gels, pomades; hair dyes, hair colors; hair dryers, blow dryers; hair straighteners, straighteners, flat irons; curling irons, curling wands, curlers; hair brushes; combs; wigs, hairpieces; hair extensions, extensions
  bath and body
    soaps, hand soaps; body washes, shower gels; bath bombs; bath salts; bubble bath; loofahs; deodorants, antiperspirants; hand sanitizers; cotton swabs, cotton pads, cotton balls
  fragrances
    perfumes, eau de parfum, eau de toilette, parfum; colognes; body sprays, body mists
  shaving and grooming, grooming, shaving
    razors, razor blades; shavers; trimmers, beard trimmers; clippers, hair clippers; shaving creams; aftershaves; beard oils; epilators; tweezers; waxing kits
  nail care
    nail polishes, gel polishes; nail files; nail clippers; press on nails, false nails; manicure sets; nail lamps
  oral care
    toothbrushes; toothpastes; mouthwashes; dental floss, floss, flossers; whitening strips; tongue scrapers, tongue cleaners
  massagers, massage guns; sleep masks, eye masks
baby and toddler, baby
  strollers, prams, pushchairs; car seats, booster seats; baby carriers; high chairs; cribs, cots; bassinets, cradles; playpens, play yards; changing tables; bouncers; baby walkers; baby monitors; baby gates
  diapers, nappies; baby wipes; diaper bags; potties; baby bottles; sippy cups; bibs; pacifiers; teethers; swaddles, sleep sacks; baby formula; baby food; rattles
`;
