# How answers are worded. Each pattern matches whole words, in any case.
#
# A question that is not listed is one to which "yes" means that its fact holds.
#
#   yes_means, no_means   what a bare yes or no says of the fact: true, false or nothing
#   asks_where            a place alone answers it: "Kitchen bench" is read as "in the kitchen bench"
#   holds, fails          words that say so. Where their clause negates them, they say the opposite.

questions:
  away_from_home:
    asks_where: true
    yes_means: nothing
    holds:
      - 'somewhere else|elsewhere|away from (?:the )?(?:home|house)|on holidays?|overseas|while (?:i was|we were) (?:out|travelling)(?! of the house)'
      - '(?<!while i was )(?<!while we were )(?:(?:at|in|on|from|outside) |^\W*)(?:the |a |my )?(?:local )?(?:work|school|uni|office|gym|beach|park|pub|club|shops?|shopping cent\w+|cafe|restaurant|train|bus|tram|station|airport|hotel|motel|library|car ?park|supermarket|footy|city|town|street|campsite|servo|petrol station|pool|hospital|church|markets?|oval|job ?site)'
      - '^\W*in (?-i:[A-Z][a-z]+)\W*$'
      - 'at (?:a|my|our) (?:friend|mate|mum|dad|sister|brother|son|daughter|parent)''?s''?(?: (?:place|house))?'
    fails:
      - '(?:at|in|inside|from) (?:my |our |the )?(?:own )?(?:home|house|place|unit|flat|apartment)|^\W*(?:my |our )?home|right here|^\W*here'
      - '(?:in|from) (?:my|our|the) (?:own |back |front |garden )?(?:carport|verandah?|patio|porch|kitchen|lounge|living room|bedroom|bathroom|garage|shed|back ?yard|study|laundry|hallway)'
  driver_unlicensed:
    yes_means: false
    holds:
      - 'unlicen[cs]ed|suspended|disqualified|cancelled|expired|lapsed|ran out|run out|out of date|(?:forgot|forgotten|failed) to renew|lost (?:his|her|my|their) licen[cs]e'
    fails:
      - '(?:on|has|had|got) (?:his|her|my|their) (?:opens|fulls)'
      - 'on (?:his|her|my|their) (?:\w+ )?[lp](?:''?s| ?-?plates)'
      - '(?:fully )?licen[cs]ed|(?:full|current|valid|open|provisional|unrestricted)(?: \w+){0,2} licen[cs]e'
      - 'licen[cs]e (?:is|was) (?:\w+ )?(?:current|valid|fine)|(?:has|have|had|holds?|held|got) (?:a|his|her|my|their) licen[cs]e(?! (?:suspended|cancelled|taken|disq))'
  driver_drinking:
    holds:
      - '(?:had|drank) (?:\w+ ){0,4}(?:beers?|wines?|drinks?|schooners?|pots?|pints?|stubb\w+|alcohol)|touch(?:ed)? (?:the stuff|a drop|alcohol|grog)|been drinking|was drinking|drunk|drink'
      - '(?:a|one|two|three|four|\d|few|couple(?: of)?) (?:\w+ )?(?:beers?|wines?|glass(?:es)? of wine|drinks)'
    fails:
      - 'sober|teetotal\w*|on the wagon|off the grog|non-?drinker|only (?:had )?(?:water|coffee|soft drinks?)'
  driver_over_limit:
    yes_means: nothing
    no_means: false
    holds:
      - '(?:over|above) the (?:legal )?limit|(?:blew|was|tested) over|failed (?:it|the \w+(?: test)?)|(?:low|mid|high)[- ]range'
    fails:
      - '(?:under|below) the (?:legal )?limit|(?:blew|was|well|tested) under|negative|passed|zero|all clear|came back (?:clear|clean|fine)|(?:not|never|wasn''?t|weren''?t) (?:\w+ )?(?:tested|breathalysed)'
  driver_on_drugs:
    yes_means: nothing
    holds:
      - 'positive'
    fails:
      - 'negative|clean|clear|passed|nothing (?:showed|found|in)'
  driver_refused_test:
    yes_means: nothing
    holds:
      - 'refus\w+|declined|would(?: not|n''?t) (?:take|do|blow)'
    fails:
      - '(?:took|did) (?:it|the test|one|both)|blew|^(?:no|nope|nah)\W*$|no test\w*|yes,? (?:and|to) (?:yes|both)|(?:never|not|wasn''?t|nobody|no one) asked'
  keys_left:
    asks_where: true
    yes_means: nothing
    holds:
      - 'in(?:side)? the (?:ignition|car|ute|van|vehicle|glove ?box|(?:centre |center )?console|cup ?holder|boot|(?:car|driver''?s) door)|in it|engine (?:was )?running|left it running'
      - '(?:on|under) the (?:\w+ )?(?:seat|dash\w*|tyre|wheel|visor|floor ?mat)|^\W*ignition'
    fails:
      - '(?:with|on) (?:me|us|him|her|my \w+)|(?:still )?(?:have|got|had) (?:them|both|all|the keys|my keys)(?! in the (?:car|ign))'
      - '(?<!car was )(?<!parked )(?:in|inside|on|at) (?:the |my |our |a |his |her )?(?:\w+ )?(?:laundry|lounge|study|cupboard|shelf|backpack|hand|house|home|pocket|handbag|bag|purse|kitchen|bedroom|bench|hook|table|drawer|bowl|hall\w*|desk|office|locker|safe|jacket|unit|fridge|dresser|counter|nightstand|jeans|lanyard)'
      - '^\W*inside\W*$|indoors|by the (?:front )?door|(?:next to|beside|by) (?:my|the) (?:bed|fridge|phone|tv)'
  leak_hidden:
    yes_means: nothing
    no_means: true
    holds:
      - 'hidden|concealed|out of sight|invisible|no way (?:to|of|\w+ could)(?: have)? (?:see|know)\w*'
      - '(?:inside|in|within|behind) (?:the |a )?(?:\w+ )?(?:wall|cavity|slab|ceiling|tiles|plaster|gyprock)|behind the (?:vanity|cupboards?|cabinets?|kickboards?)|under(?:neath)? (?:the )?(?:slab|floor\w*|house|tiles|ground)|underground'
    fails:
      - '(?:could|can|couldn''?t|could not) (?:\w+ )?(?:be seen|see|have seen)|visible|obvious|in plain (?:sight|view)|out in the open|yes(?:,? (?:it|you|we|i) could)?\W*$'
  leak_known:
    yes_means: nothing
    no_means: false
    holds:
      - '(?:knew|known|aware) (?:about|of)|ignored|put (?:a bucket|a towel|it off|off)|meaning to|kept an eye|never got a?round to'
    fails:
      - 'only (?:when|after|once|on|that|the (?:day|morning|night)|noticed|found|saw|just)|not (?:until|till|before)|no (?:signs?|idea|warning)'
      - '(?:did not|didn''?t|never|hadn''?t) (?:\w+ )?(?:notice|see|know|saw|knew)\w*|(?:the|that) (?:same |very )?(?:day|morning|night) (?:i|we|it|of)|(?:same|that) (?:day|morning)|on the day'
      - 'when (?:the|it) (?:\w+ ){0,2}(?:came|found|burst|lifted|collapsed|fell|opened|gave way)|straight away|immediately'
  left_open:
    yes_means: true
    holds:
      - '(?:left|was|were|had) (?:\w+ ){0,3}(?:open|ajar)|open (?:window|door|skylight)'
    fails:
      - 'shut|closed|locked|through the (?:\w+ )?(?:roof|ceiling)|(?:tiles?|roof|sheets?) (?:\w+ )?(?:blew|came|lifted|broke)'
  shower_leak:
    yes_means: nothing
    holds:
      - 'shower (?:floor|base|wall|recess|tray)|(?:floor|base|wall) of the shower|grout|waterproofing|membrane|^\W*(?:through )?the (?:floor|base|wall|shower)\W*$'
    fails:
      - 'pipes?|hose|plumbing|fitting|mixer'
  gradual_leak:
    holds:
      - 'for (?:ages|a (?:long|good) (?:time|while)|some time|quite a while)|slow leak|long[- ]term|gradual\w*'
    fails:
      - 'sudden\w*|out of the blue|all at once|overnight|(?:same|that) (?:day|morning|night)|just (?:burst|happened|went)|(?:less|shorter) than a week|under a week'
  car_unsecured:
    holds:
      - 'unlocked|windows? (?:was |were )?(?:down|open)'
    fails:
      - 'locked'
  no_forced_entry:
    holds:
      - 'unlocked|(?:left|was) (?:\w+ ){0,3}open|walked (?:right |straight )?in'
    fails:
      - 'forced|jemm\w+|smashed|broke (?:in|a|the)|broken into|kicked|prised|cut the|locked'
  unlisted_driver:
    holds:
      - 'unlisted'
    fails:
      - '(?:named|listed)(?: driver)?|on (?:the|my|our) policy|(?:i was|me) driving|it was me|i was the driver'
  unregistered:
    holds:
      - 'unregistered|expired|lapsed|ran out|run out'
    fails:
      - 'registered|rego (?:is|was) (?:current|paid|valid|fine)'
  unroadworthy:
    holds:
      - 'unroadworthy|unsafe'
    fails:
      - 'roadworthy|(?:good|perfect|great) (?:condition|order|nick)'
  other_driver_uninsured:
    holds:
      - 'uninsured'
    fails:
      - 'insured|insurance|insurer'
  other_driver_at_fault:
    holds:
      - '(?:his|her|their|other \w+''?s?) fault|(?:he|she|they) (?:\w+ )?(?:ran into|hit|rear[- ]ended|reversed into|backed into|t-?boned|side-?swiped|(?:ran|went) up the back of) (?:me|us|my)'
    fails:
      - '(?:my|our) (?:own )?fault|i was (?:at fault|in the wrong|to blame)'
  unapproved_structure:
    holds:
      - 'unapproved'
    fails:
      - 'approved|certified|permits?'
  left_the_scene:
    holds:
      - 'drove (?:off|away)|took off|fled'
    fails:
      - 'stopped|stayed|(?:swapped|exchanged) details'
  mislaid:
    holds:
      - 'lost|misplaced|mislaid|left (?:it|them)'
    fails:
      - 'stolen|snatched|pinched|nicked'
  prior_cover:
    holds:
      - 'insured|covered'
    fails:
      - 'uninsured|lapsed|a gap|first policy'
  rot:
    holds:
      - 'rott(?:ed|en)|rot'
    fails:
      - 'sound|solid'
  roof_leak_no_damage:
    fails:
      - '(?:storm|wind|hail) (?:\w+ )?(?:damaged|lifted|broke|ripped|tore|blew|cracked|smashed)'

# For "Where did the water come from?", and a few words in answer to "What caused it?"
causes:
  flood:
    - '(?:river|creek|crick|lake|dam|canal|reservoir|lagoon|billabong|brook|rivulet|watercourse|waterway|weir|levee)s?(?: water)?|the stream|ck|its banks'
  storm:
    - 'rain\w*|downpour|deluge|storms?|thunderstorm|storm ?water|run[- ]?off|cyclone|the sky|winds?|through the roof'
    - '(?:street|road|council|overflowing|blocked) (?:drain|gutter)s?|gutters?|downpipes?|drains?|ran off|(?:off|down) the (?:hill|road|street|slope|ground|driveway|paddock)'
  storm_surge:
    - 'sea(?: ?water)?|ocean|tides?|tidal|waves|storm surge|the bay'
  escape_of_liquid:
    - 'pipes?|hose|flexi|plumbing|water main|hot water \w+|washing machine|dishwasher|toilet|cistern|tap|fish tank|aquarium'
  hail:
    - 'hail\w*'
  fire:
    - 'fire|bushfire'
  lightning:
    - 'lightning'
  earthquake:
    - 'earthquake|quake|tremor'
  theft:
    - 'stolen|theft|burglar\w*|thie(?:f|ves)|break-in|broken into'
  malicious_damage:
    - 'vandal\w*'

# Rivers that are often named without the word.
rivers: >-
  Albert Ashburton Avoca Avon Balonne Barcoo Barron Barwon Bega Bellinger Belubula Blackwood Bogan
  Bohle Bremer Brisbane Brunswick Burdekin Burnett Caboolture Campaspe Canning Castlereagh Clarence
  Clyde Collie Colo Condamine Cooks Coomera Cooper Daintree Daly Darling Dawson Derwent Diamantina Edward
  Esk Finke Fitzroy Flinders Gascoyne Gawler Georges Glenelg Goulburn Gwydir Hastings Haughton Hawkesbury
  Herbert Hopkins Hunter Huon Johnstone Kalang Katherine Kiewa Lachlan Latrobe Leven Lockyer Loddon Logan
  Macalister Macintyre Macleay Macquarie Manning Maranoa Maribyrnong Maroochy Mary Meander Mehi Mersey
  Mitchell Molonglo Moorabool Moruya Moyne Murchison Murray Murrumbidgee Myall Nambucca Namoi Nepean Nerang
  Nogoa Noosa Onkaparinga Orara Ord Ovens Parramatta Paroo Paterson Peel Pine Pioneer Queanbeyan Richmond
  Ross Shoalhaven Snowy Swan Tamar Tambo Thomson Todd Torrens Tully Tumut Tweed Warrego Werribee Williams
  Wilsons Wimmera Wollondilly Woronora Wyong Yarra Yass

# More words by which a reply speaks of a need, besides the checklist's `mentions`.
needs:
  photos:
    - 'pics?'
  repair_quote:
    - 'price|quoted'
  cause_report:
    - 'plumber|electrician|sparky|tradie|tradesperson|tradesman|repairer|(?<!police )report'
  police_report:
    - 'police|cops|reference number'
  proof_of_ownership:
    - 'proof|dockets?|paperwork'
