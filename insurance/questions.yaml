# What a handler would ask at the outset, though a wording's rules can give a position without it.
# This is a claims-handling setting, apart from the wordings. docs/asking.md explains it.
#
# A fact is asked only if it is unknown, and its answer could change the position or the amount.
# Letters word it as the catalogue, or the wording that declares it, does.
#
#   perils       when it is asked
#   items        only if something of one of these kinds may be claimed
#   answers      for a number, the answers to try against the wording
#   unless       facts that make the question pointless when one is true
#   unless_said  words by which the customer has answered it, or made it pointless
#   optional     true: once it has been asked, the claim is decided with or without an answer
#
# Words are regular expressions, matched whole and in any case.

facts:
  away_from_home:
    perils: [theft]
    items: [contents, jewellery, cash]
    unless_said:
      - burgl\w+|ransack\w*|home invasion|intruders?
      - (broke|broken|break(ing)?|got|came|climbed)[- ]in|forced (entry|their way)
      - (house|home|unit|flat|apartment|place|garage|shed) (was|got|has been|had been) (broken|robbed|entered)
      - ^(house|home|unit|flat|garage|shed) (broken|robbed)
      - (from|in|into|inside|off|out of|at) (my|our) (\w+ )?(house|home|unit|flat|apartment|place|property)
      - (from|at) home|(into|inside) the house|(back|front|side|sliding|laundry) door
      - (from|in|into|inside|off|out of) (my|our|the) (\w+ )?(garage|shed|carport|(back ?|court)?yard|porch|verandah?|patio|balcony|bedroom|lounge|study|kitchen|laundry|hallway)
  keys_left:
    perils: [theft]
    items: [vehicle]
    unless: [keys_stolen, taken_by_borrower, test_drive_theft]
    unless_said:
      - (tried|trying|attempted) to (steal|take|pinch)|attempted theft
      - (stolen|taken|stole|took|pinched) (\w+ ){0,4}(from|off|out of) (my|our|the) (car|ute|van|vehicle)
      - (plates?|wheels?|converter|stereo|battery|mirrors?) (was |were |got )?(stolen|taken)
  other_driver_at_fault:
    optional: true
    perils: [collision]
    unless: [wild_animal, own_property_hit]
    unless_said:
      - (I|we) (\w+ ){0,2}(hit|struck|clipped|scraped|into) (an?|the|my|our) (\w+ )?(kangaroo|roo|wombat|deer|emu|cow|dog|tree|pole|post|pillar|bollard|wall|fence|kerb|pothole)
      - (no|no-?one|nobody) (other (cars?|vehicles?|drivers?)|else) (was |were )?involved|single[- ](car|vehicle)
  other_driver_identified: &details
    perils: [collision]
    optional: true
    unless_said:
      - hit[- ](and|&|n)[- ]run|(drove|took|sped) off|without leaving (a note|(their |any )?details)
  other_driver_address: *details
  driver_age:
    perils: [collision]
    answers: [18, 23, 45]
    optional: true
    unless_said:
      - (while|when) (it was |the car was |my car was )?parked|my parked (car|ute|van)
  motor_age_years:
    perils: [motor_burnout]
    answers: [1, 30]

# Water at ground level after rain may be run-off or a flood. Where the customer has given no
# source, both stay open, and cover asks where it came from if the wording treats them differently.
water_source:
  when_said:
    - water (\w+ ){0,3}(rose|risen|rising|(came|come|coming) up)|rising water|flood ?waters?|inundat\w+
    - (ankle|knee|waist)[- ]deep|(\d+ ?(cm|mm)|inch(es)?|foot|feet|metres?) of (\w+ )?water
    - (went|was|is|were) under ?water
  unless_said:
    - roofs?|ceilings?|skylights?|gutters?|downpipes?|tiles?|windows?|balcony|sunroof
    - drains?|storm ?water|rain ?water|run-? ?off|(just|only) (the )?rain
    - (down|off) (the|our|my) (\w+ )?(hill|hillside|slope|drive|driveway|street|road|paddock|block)
    - rivers?|creeks?|lakes?|dams?|canals?|watercourses?|waterways?

# Some losses read as no insured event only because the customer has told us the effect and not the
# cause. The events in `may_be` then stay open, and cover asks if the wording treats them differently.
# `read_as` is no_event unless it is given.
hidden_causes:
  - read_as: [no_event, accidental_damage, motor_burnout]
    may_be: [lightning]
    when_said:
      - s[ue]rge[sd]?|(power|voltage|electrical) (spike|fluctuation)s?|spike in the (power|mains)
    unless_said: &no_lightning
      - (no|not|never|without|\w+n.?t) (\w+ ){0,4}(lightning|(thunder)?storms?|stormy|thunder)
      - (clear|fine|calm|sunny|still) (day|night|morning|afternoon|evening|weather|sky|skies)
      - weather was (fine|clear|calm|good)|(planned|scheduled) (\w+ )?(outage|works?|maintenance)
      - (replac|work|upgrad|repair)\w* (\w+ ){0,2}(transformer|lines?|poles?|network|substation)
      - (faulty|loose|broken) (neutral|wiring)|(hit|into) (a|the) (power )?pole
  - may_be: [lightning]
    when_said:
      - brown-? ?outs?|black-? ?outs?|outages?|power ?cuts?|power (\w+ )?(came back|went (out|off)|flickered)
    unless_said: *no_lightning
  - may_be: [storm, escape_of_liquid]
    when_said:
      - (water|wet|damp|brown) (stain|mark|patch|damage)\w*|(is|are|was|were) (wet|soaked|sodden)
      - ceilings? (\w+ ){0,3}(collapsed|fell|fallen|came down|sagging|caved)
    unless_said:
      - &worn rot|rott\w+|rust\w*|corro\w+|worn|wear|old age|perished|deteriorat\w+|termites?|white ants?|borers?
      - &slow (for|over) (\w+ ){0,3}(months|years)|gradual\w*|slowly|over time
      - condensation|rising damp|humid\w*|ventilat\w+|seep\w*|shower|grout|possums?|rats?|mice
      - (no|not|never|\w+n.?t) (\w+ ){0,3}(storms?|rain\w*|leak\w*)
  - may_be: [storm]
    when_said:
      - (tree|branch|limb|fence|wall|roof|gutter|carport|pergola)\w* (\w+ ){0,2}(fell|fallen|collapsed|(came|come) (down|off))
    unless_said:
      - *worn
      - *slow
      - (no|not|never|\w+n.?t) (\w+ ){0,3}(storms?|winds?|windy|rain\w*)|(calm|still|fine) (day|night|weather)
      - subsid\w+|roots?|(ground|soil) (\w+ )?mov\w+|(badly|poorly) built
  - may_be: [theft]
    when_said:
      - (gone|went|is|are|was|were) missing|disappeared|vanished
    unless_said:
      - lost|mislaid|misplaced|dropped|(slipped|fell|fallen|came|come) (off|out)|left (it|them|my)|somewhere
      - (no|not|never|nothing|nobody|\w+n.?t) (\w+ ){0,4}(stolen?|theft|taken|took|break-?in|broke in)
