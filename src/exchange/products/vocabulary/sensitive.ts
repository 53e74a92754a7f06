/** Branches whose goods say something sensitive of whoever wants them. No campaign sees these, so names are grouped loosely. */
export const SENSITIVE = {
  health: `
health care, health products, medical supplies
  medicines, remedies
    pain relievers, muscle rubs, pain patches, pain creams, numbing creams, numbing sprays, arnica, chest rubs, vapor rubs
    cold remedies, throat sprays, throat drops, sinus rinses, neti pots, nasal strips, nasal rinses, nasal aspirators, saline nasal
    digestive aids, gas drops, gripe water, colic drops, fiber powders, rehydration salts, motion sickness bands
    sleeping aids, sleeping tablets, snore guards, snoring aids, mouth tape
    eye washes, artificial tears, ear wax removers, ear candles
    rash creams, itch creams, scar creams, scar gels, scar sheets, burn gels, wound gels, antiseptics, calamine, drawing salves, corn removers, callus removers, skin tag removers, acne creams, acne patches, pimple patches, hair regrowth
  supplements, capsules, tinctures, chewables, effervescent tablets, chewable tablets, veggie caps, vcaps
    herbal extracts, root extracts, seed extracts, leaf extracts, liquid extracts, greens powders, amino acids, enzymes, prebiotics, electrolyte tablets, trace minerals, colloidal silver
    fat burners, appetite suppressants, diet shakes, slimming teas, detox teas, detoxes, cleanses, meal replacements, nutrition shakes, pre workouts, testosterone boosters
  first aid
    first aid kits, bandages, band aids, gauze, wound dressings, adhesive plasters, steri strips, butterfly closures, medical tape, surgical tape, tourniquets, cast covers, eye patches
  supports and braces
    braces, splints, arm slings, shoulder slings, knee braces, back braces, ankle braces, wrist braces, neck braces, knee supports, wrist supports, ankle supports, elbow supports, cervical collars, abdominal binders, posture correctors, orthotics, toe separators, toe spacers, heel cups, metatarsal pads, corn pads, kinesiology tape
    compression socks, compression stockings, compression sleeves, compression gloves, compression garments, support hose
  mobility aids, daily living aids
    canes, walking canes, walkers, walking frames, knee scooters, transport chairs, stair lifts, patient lifts, hospital beds, transfer benches, transfer boards, shower chairs, commodes, bedside commodes, raised toilet seats, toilet risers, toilet safety rails, gait belts, sock aids, reacher grabbers, bed pans, bed assist rails, bed alarms, alert bracelets
  incontinence care
    adult briefs, adult nappies, adult pull ups, bladder pads, underpads, chux, leg bags, urine bags, urine bottles
  monitors and tests
    stethoscopes, otoscopes, ecg monitors, ekg monitors, bp monitors, bp cuffs, peak flow meters, spirometers, forehead thermometers, ear thermometers, oral thermometers, basal thermometers, rectal thermometers, lancets, lancing devices, ketone strips, glucose strips, antigen tests, paternity tests, dna tests, specimen cups, sharps containers, pen needles, breathalyzers
  therapy devices
    tens units, tens machines, muscle stimulators, electrode pads, heating pads, light therapy, therapy lamps, sad lamps, therapy putty, traction devices, neck stretchers, back stretchers, acupuncture, acupressure, cupping sets, sitz baths, donut cushions, oxygen concentrators, oxygen tanks, oxygen masks, cannulas, feeding tubes, hearing amplifiers, pill organizers, pill boxes, pill cutters
  dental treatment
    night guards, dental guards, dental retainers, teeth retainers, retainer cleaners, aligners, dental cement, dental wax, tooth fillings, temporary fillings, temporary crowns, dental crowns, false teeth, fake teeth, tooth repair
  vision care
    contact lenses, contact solution, contact lens, colored contacts, prescription glasses
  menstrual and intimate care
    tampons, sanitary pads, sanitary towels, sanitary napkins, maxi pads, menstrual cups, period underwear, period panties, panty liners, feminine washes, feminine wipes, douches, kegel weights, pelvic floor trainers
  maternity
    breast pumps, nursing bras, nursing pads, breast pads, nursing pillows, nursing covers, nursing tops, nursing tanks, nursing dresses, pumping bras, nipple creams, nipple shields, breast milk, belly bands, bump bands, peri bottles, birthing balls, fetal dopplers, sonogram frames, ultrasound frames, stretch mark creams`,
  sexual_wellness: `
sexual goods
  adult toys, adult novelties, couples toys, pleasure toys, love dolls, love eggs, strokers, pocket pussies, wand massagers, magic wand massagers, personal massagers, bullet massagers, prostate massagers, strap ons, nipple clamps, ball gags, floggers, bed restraints, chastity cages, ben wa balls
  sex lubes, delay sprays, arousal gels, dental dams, spermicides, male enhancement
  crotchless panties, edible underwear, adult movies, adult dvds, adult magazines, adult videos`,
  religion: `
religious goods
  crosses, cross necklaces, cross pendants, wall crosses, cross earrings, cross bracelets, saint medals, miraculous medals, scapulars, nativity sets, nativity scenes, nativities, advent wreaths, hymnals, missals, vestments, clergy shirts, chalices, censers, anointing oils, holy cards, orthodox icons
  dreidels, seder plates, shofars, kiddush cups, challah covers, tzitzit, haggadahs, siddurs
  tasbihs, misbahas, kufis, thobes, jilbabs, khimars, miswaks, ihrams
  altars, shrines, mala beads, japa malas, murtis, diyas, rudrakshas, kirpans, thangkas, pentacles, spell candles`,
};
