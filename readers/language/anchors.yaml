# For each fact on which an exclusion turns, the words by which it is stated.
#
# A classifier also learns what goes with a fact: guests trash rooms, and bikes are stolen in
# town. So a yes is firm only if its message or document has one of these patterns too. They never
# raise a fact. One that is missing here costs a question to the customer, and not a decline.
# Even a close call on leak_hidden would settle cover, so it is read only from a sentence with one.
# Each matches from the start of a word, in any case.

by_resident_or_guest:
  - (?:lives?|lived|living|stay\w*|moved?|moving|staff) (?:\w+ )?(?:with|here|in|at|over|out|the night|for)\b
  - let (?:\S+ ){0,5}(?:in|into|inside|stay|use|park|go)\b
  - (?:invit|admitt|host|billet|sublet|shown? (?:\w+ )?(?:in|through|to)|asked (?:\w+ )?(?:in|to)\b)
  - (?:came|come) (?:over|round|back to|for|to)\b|had (?:\S+ ){1,3}(?:over|round|back|in|inside|working)\b
  - (?:has|had|gave|given|lent) (?:\S+ ){0,4}(?:key|code)\b
  - guest|visit|party|sleepover|barbecue|housewarming|open for inspection|airbnb|same roof
  - tenant|renter|rents|lodger|boarder|(?:house|flat|room) ?mate|(?:house|baby|pet) ?sitter
  - cleaner|carer|support worker|nanny|au pair|removalist|painter|tiler|installer|technician|tradie
  - (?:my|our) (?:\S+ ){0,3}(?:son|daughter|child|children|kid|boy|girl|teenager|year old|grand\w+|step\w+)s?\b(?!['’])
  - (?:my|our) (?:\S+ ){0,2}(?:husband|wife|partner|de facto|\w*friend|ex)\b(?!['’])
  - (?:my|our) (?:\S+ ){0,2}(?:brother|sister|mum|mother|dad|father|uncle|aunt|nephew|niece|cousin|mate)s?\b(?!['’])

away_from_home:
  - away|not (?:at )?home|holiday|overseas|interstate|travel|trip\b|abroad|camp|hik(?:e|ing)|walk(?:ing)? (?:back|home|to|along)
  - (?:at|in|on|to|from|off|outside|near) (?:the )?(?-i:(?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Jan|Feb|Mar(?:ch)?\b|Apr|May\b|Ju[nl]|Aug|Sep|Oct|Nov|Dec|Christmas|Easter)[A-Z][a-z])
  - (?:\w+['’]?s|their|his|her) (?:place|house|unit|farm)\b
  - work(?:place)?\b|staff room|office|job site|school|uni\b|universit|tafe|library|church|hospital|physio|dentist|clinic|chemist|storage
  - shops?\b|shopping|supermarket|store\b|mall\b|market|trolley|checkout|atm\b|servo|car ?park
  - caf[eé]|restaurant|pub\b|bar\b|(?:night)?club|hotel|motel|hostel|resort|cinema|theatre|concert|gig\b|festival|wedding|zoo\b|rsl\b|centre|lookout
  - gym\b|locker|change ?room|public|park\b|oval|playground|stadium|grandstand|cricket|footy|golf|ski\b|skiing|trail|bushwalk
  - beach|surf\b|surfing|sea\b|ocean|river|lake|jetty|pier|boat|kayak|fishing|rocks\b|overboard|cruise
  - train|tram\b|bus\b|ferry|taxi|uber|station|platform|airport|flight|plane\b|street|footpath|road\b|town\b|city|mugg|pickpocket

pests:
  - termit|white ants?|ants?\b|borer|insect|moths?\b|silverfish|cockroach|beetle|wasp|bees?\b|weevil|pests?\b|vermin
  - rodent|rats?\b|mouse|mice|droppings|possum|brushtail|ringtail
  - birds?\b|cockat|cockies|corella|galah|parrot|lorikeet|pigeon|myna|starling|sparrow|swallow|magpie|crows?\b|turkey

gradual_leak:
  - weeks?\b|wks?\b|fortnight|months?\b|mths?\b|years?\b|yrs?\b|ages\b|since\b|(?:\d+|seven|eight|nine|ten|eleven|twelve|\w+teen) days
  - long[- ]?(?:time|term|standing|period)|(?:a|good|fair|some) while|some time|over time|(?:all|through|whole of|last) (?:winter|summer|spring|autumn)|whole (?:quarter|season)|back in|yonks
  - gradual|slow|ongoing|prolonged|chronic|extended period|forever

leak_hidden:
  - hid|conceal|invisible|(?:not|n['’]t) (?:\w+ )?(?:visible|see|seen|know|known|notic|tell|detect|aware)|unseen|undetect|unnoticed|unaware
  - no (?:\w+ ){0,2}(?:signs?|idea|way|warning|marks?|stains?|clue|hint|indication)|nothing|never|nobody|no.?one|out of (?:sight|view)
  - behind|inside|within|in the (?:\w+ )?(?:wall|slab|ceiling|roof|floor)|under|beneath|below|buried|cavity|subfloor|enclosed|boxed

shower_leak:
  - shower|shwr

left_open:
  - open|ajar|(?:un)?clos|shut|left (?:\S+ ){0,3}(?:up|down|raised)\b|(?:window|door)s? (?:was |were )?(?:up|down)\b

racing:
  - races?\b|racing (?!to|home|off|back)|raced|race(?:way|track|course)|drag|rally|speedway|circuit|motor ?(?:sport|park|khana)
  - track ?(?:day|night)|time (?:trial|attack)|timed|laps?\b|hill ?climb|sprint|drift|burnout comp|khanacross|autocross|targa|qualifying|quarter mile|marshal

driver_on_drugs:
  - positive|fail|high\b|stoned|affected|influence|drug[- ]driv|(?:on|taken|took|using|used) (?:\w+ )?drugs|illicit
  - cannabis|marijuana|weed|thc\b|joint|cones?\b|bong|meth|ice\b|speed\b|cocaine|coke\b|mdma|ecstasy|pingers?|heroin|ketamine|amphetamine|ghb|lsd|acid\b

driver_refused_test:
  - refus|declin|fail\w* to|would ?n[o'’]?t|would not|(?:say|said|told \w+) no\b|knocked back|turned down|objected|walked (?:off|away)
