# What an embedding barely notices: whom a grievance is with, who was hurt, and which building fell.
# Each idea is a list of patterns for whole words. The fit learns what each is worth to each flag,
# and cues.yaml says which of them a flag needs.
ideas:
  # Complaints
  us:
    - you(?! (know|see|can (see|imagine)|would|could|may|might|will (never|not)|won'?t|wouldn'?t|couldn'?t|can'?t)\b)|your|youse|ur
    - (?<!his )(?<!her )(?<!their )(?<!last )(?<!old )(?<!previous )insur(er|ance)|assessor|case manager|call centre|claims? (line|team|officer)|premiums?
  handling:
    - claim|decision|offer|settlement|payout|service|staff|consultant|handl\w+|treat(ed|ment)|repair(s|er|ers)?|process|updates?|on hold
  others:
    - neighbou?rs?|next door|council|strata|body corporate|police|cops|landlord|tenants?|real estate|removalists?|employer|telstra|optus
    - other (driver|bloke|guy)|(his|her|their) insur\w+|(power|water|phone|gas|electricity) (company|board|people|mob)|myself|thie(f|ves)
    - manufacturer|retailer|dealer|installer|courier|airline|store|(?<!panel )(?<!your )shop|(last|old|previous|other) insur\w+
  grievance:
    - (no ?(body|one)|never|not|\w+n'?t|yet to) (\w+ ){0,3}(call\w*|r[aiu]ng|return\w*|repl\w+|answer\w*|respon\w+|heard?|show\w*|turn\w* up|bother\w*|contact\w*|g[eo]t\w* back|came|told|listen\w*)
    - (not|\w+n'?t|hardly|far from|less than) (\w+ ){0,2}(happy|impressed|good enough|fair|satisf\w+|acceptable|agree|accept|on|right|ok|okay)
    - on hold|hold music|run-?around|fobbed|rude\w*|disgrac\w*|disgust\w+|appall\w+|joke|useless|hopeless|shambles|pathetic|insult\w*|ridiculous|unacceptable
    - fed up|sick (of|and tired)|had (enough|a gutful)|disappoint\w+|unhappy|dissatisf\w+|let (\w+ )?down|ignor(ed|ing)|chas(ed|ing)|silence|heard nothing|still (no|not|nothing|waiting|\w+n'?t)
    - (third|fourth|fifth|sixth|\d(rd|th)) (time|email|call|person)|(three|four|five|six|seven|\d+) (times|messages|emails|calls|different)
    - livid|furious|angry|ropeable|fuming|annoyed|frustrat\w+|cross|upset|outrage\w*|unfair\w*|incompeten\w+|shoddy|botched|dodgy|shocking|terrible|awful|poor|worst|woeful|atrocious
    - misle\w+|lied?|liar|promised|ripp?(ed)?[ -]off|hung up|excuses|apology|explanation|disagree|wrong|lost (my|our|the)|for nothing|so[ -]called|in the dark|redone|(done|do it|looked at) (again|properly)
    - for a ride|too much to ask|(ordinary|poor|lousy) (effort|form)|square one|from scratch|repeat (myself|ourselves)|passed (around|from)|lift your game|pull your finger
  escalation:
    - afca|ombudsman|complain\w*|disput\w+|escalat\w+|appeal|(your|a) (manager|supervisor)|elsewhere|tak\w+ (this|it) further
    - (some ?(one|body)) (more )?(senior|higher|in charge)|internal review|review (\w+ ){0,2}decision|lawyer|solicitor|legal action|fair trading
  content:
    - (no|not a|not (making|lodging) a|not|can'?t|cannot|never had (a|any|cause to)) (complain\w*|fault)|nicest
  own_slip:
    - (i|we)('?ve| have| had| may have| might have| think i)? (\w+ly )?(gave|given|sent|told|put|wrote|written|typed|got|attached|uploaded|quoted|entered) (you )?(\w+ ){0,2}wrong
  long_wait:
    - (weeks|months)(?! (old|pregnant))|a (month|fortnight)

  # Injury and frailty
  animal:
    - dogs?|cats?|pupp?y|pup|kitten|pets?|vet|horse|pony|chooks?|budgie|rabbit|roo|kangaroo|wallaby|wombat|possum|paws?|wildlife|poor (thing|creature)
    - kelpie|labrador|staffy|greyhound|terrier|collie|beagle|spaniel|poodle|cavoodle|heeler|moggy
  harm:
    - stitch\w+|fractur\w+|sprain\w*|concuss\w+|whiplash|bruis\w+|x-?ray\w*|sling|crutches|physio\w*|gash\w*|blister\w*|injur\w+|hurt\w*|sore|dislocat\w+|graz\w+
    - (my|his|her|their|\w+'s|a|an|broken|cracked|two|three|both) (\w+ )?(neck|wrist|ankle|shoulder|knees?|ribs?|hip|arms?|legs?|hands?|foot|feet|toes?|thumb|fingers?|forehead|head|face|eye|nose|chin|lip|tooth|teeth|elbow|shin|collarbone|forearm|chest|spine|pelvis|palm|calf)
    - (my|his|her) (lower )?back(?! (door|fence|yard|window|wall|deck|step|bumper|shed|room))|moon ?boot|bleed\w*|blood|scald\w*|bitten|bit (me|him|her)|burns|unconscious|knocked (out|over|down)|inhal\w+|limp\w*|pain\w*|dizz\w+|wound\w*|electric shock|killed
  treatment:
    - hospital\w*|ambulance|ambos?|paramedics?|emergency|doctor|gp|surgery|bandag\w+|dressings?|tetanus|icu|intensive care|airlifted|medical|chiro\w*|a cast|patched (me|him|her)
  unharmed:
    - (no ?(body|one)|not|no|none of us|\w+n'?t) (\w+ ){0,2}(hurt|injur\w+)|unhurt|unharmed|uninjured|injury-free
  well:
    - (are|were|all|is|am) (fine|ok|okay)
  figure:
    - as if|nearly (had|died)|could have been|pride|ego|ha ?ha|lol|pain in the|arm and a leg|must be (going|losing)|in mourning
  machinery:
    - fridge|freezer|dishwasher|washing machine|dryer|telly|tv|laptop|gearbox|bonnet|bumper|engine|motor|mirror|panels?|air ?con\w*|mower|oven
  occupation:
    - (i|she|he) (work|works|volunteer)|(i'?m|i am|is|as) an? (\w+ )?(nurse|paramedic|doctor|support worker|social worker)|on shift|patients|clients
  age:
    - (i am|i'?m|aged?|turned|age of) [1-6]\d
  old_age:
    - (i am|i'?m|is|are|aged?|turned|at|she'?s|he'?s) (both |nearly )?([89]\d|eighty|ninety)|[89]\d[ -](years?|yrs?)|(eighties|nineties)|elderly|pensioner
  condition:
    - dementia|alzheimer\w*|parkinson\w*|cancer|chemo\w*|radi(ation|otherapy)|dialysis|stroke|palliative|terminal\w*|ms|multiple sclerosis|motor neurone|epilep\w+|oxygen|transplant|heart (condition|failure|surgery)|diagnos\w+
    - disab\w+|wheelchair|walk(er|ing frame)|(a|my) frame|ndis|carer|care (for|full)|frail|blind|deaf|hearing|eyesight|vision|macular|housebound|bedridden|mobility|autis\w+|brain injury|memory|confused|muddled
    - depress\w+|anxiety|ptsd|panic attacks?|bipolar|schizo\w+|mental\w*|psych\w+|suicid\w+|(not|\w+n'?t|barely|hardly) cop(e|ing)|breakdown|dark place|without me|unwell|ill(ness)?|pregnan\w+|surgery|operation|hospital
    - widow\w*|funeral|passed( away)?|died|buried|bereave\w+|griev\w+|(lost|late) (my )?(husband|wife|son|daughter|partner)
    - interpret\w+|translat\w+|english|(read|write|reading|writing) (\w+ )?(well|good|properly)|(can'?t|cannot|to) read|dyslexi\w+|literacy

  # Unsafe homes
  dwelling:
    - house|home|unit|flat|place|cottage|every room|rooms|bedrooms?|inside|ceilings?|walls?|roof|floors?|rafters|beams|trusses|stumps|upstairs|downstairs
  anothers_home:
    - (house|home|place|unit|flat) (next door|(across|over|up|down) the (road|street))|(neighbou?r'?s'?|next door'?s) (\w+ )?(house|home|place|unit|flat)
  ours:
    - (our|my)(?! neighbou?r)|ours|mine|us|we|spread\w*
  outbuilding:
    - shed|garage|carport|pergola|fence|cubby|patio|gazebo|car|ute|garden|(chook|hen|green|dog|doll'?s?) ?house|kennel|aviary|coop
  ruin:
    - gutted|destroyed|flattened|submerged|to the ground|burn(t|ed) (down|out)|collaps\w+|caved|nothing left|all that('s| is) left|lost everything|shell|rubble|ash(es)?|studs|charred
    - (waist|chest|neck|shoulder|head|knee)[ -](deep|high|height)|met(re|er)s? (of|deep|through)|every room
    - (up|water|mud|silt|rose|risen|came|reached|full|under|almost|nearly|right|(flooded|filled|inundated)( \w+){0,2}) to the (ceiling|roof|windows?\w*|gutters|eaves|light\w*|bench\w*)
    - (see|at) the (sky|stars)|open to the|no (roof|floor|ceiling)|roof (is |has |was )?(gone|off|came off)|(our|the|the whole) roof is (in|on|across) (the|a|some)|(lost|took|tore|ripped|peeled) (\w+ ){1,3}roof
  hazard:
    - asbestos|sewe?r?age|live wires?|wires|spark(s|ing)|arcing|(smell\w*|whiff) (of )?gas|gas leak|mould|sagging|bulging|bowed|bowing|condemned|danger\w*|taped (it )?off
    - no (\w+ )?(power|water(?! (\w+ ){0,2}(in|into|inside|through|thru|ingress|entry|enter\w+|damage|leak\w*)\b(?! the taps))|toilet|kitchen|bathroom|electricity)|un(safe|live?able|inhabitable|stable|fit)|(not|\w+n'?t) (\w+ )?(safe|fit|live?able|habitable)
    - (could|might|would|about to|going to|ready to) (\w+ ){0,3}(fall|come down|give way|let go|in on)|(can'?t|cannot) (\w+ )?(lock|secure|breathe)
  displaced:
    - (sleeping|staying|living|camping|bunking|camped|crashing) (\w+ )?(in|at|on|with)|moved? out|motel|evacuat\w+|tent|(can'?t|cannot|not to|not allowed( to)?) (go|live|stay|sleep|back)
    - (temporary|emergency) accommodation|somewhere (else )?to (live|stay|sleep)|put(ting)? us up
  sound:
    - (?<!not )(?<!n't )(?<!nt )(perfectly|quite|completely|totally|structurally|is|it'?s|still) (safe|sound|live?able|habitable)|all clear|no(thing)? structural|no (\w+ ){1,3}to move out
    - (no|nil) (water|rain) (\w+ ){0,2}(in|into|inside|through|thru|ingress|entry|enter\w+)|no leaks|(not|\w+n'?t) leak\w*|(?<!not )(?<!longer )watertight

  # Urgent need
  penniless:
    - (can'?t|cannot|can not|couldn'?t|barely|unable to|no way (to|of)) (\w+ )?(afford|pay|buy|feed|eat)|no (money|savings|income|cash|wages)|skint|(flat|are|am|i'?m|we'?re) broke|maxed|overdrawn|hardship|cent
    - nothing (\w+ )?(in the (bank|account)|left|spare|coming in|put by)|(r[au]n|running) out|(account|purse|wallet|cupboards?|pantry) (is|are) (empty|bare)|clean(ed|s) (us|me) out|down to (my|our)|(my|our) last
    - (dollars?|bucks|\$\d+) (\w+ ){0,3}(till|until|til|to last|left|to (my|our) name|in (my|the) (account|bank))|bounced|declined|pawn\w*|evict\w+|behind (on|with|in)|pay ?day|pension|centrelink|jobseeker
  going_without:
    - salvos|vinnies|food ?(bank|hamper|parcel|voucher)s?|charity|skipping meals|(haven'?t|not) eaten|(nothing|anything) to eat|no food|go(ing)? (hungry|without)|homeless|on the street|sleeping rough
    - nowhere (\w+ )?to (go|sleep|stay|live)|(sleep\w*|slept|living) in (the|my|our) car|(emergency|advance|urgent) (payment|money|funds|cash)|in advance|desperate\w*
  essentials:
    - food|feed|fed|eat\w*|meals?|groceries|formula|nappies|rent|mortgage|medic\w+|insulin|tablets|scripts?|motel|accommodation|clothes|kids|baby|children|nowhere|tonight
  managing:
    - no (drama|rush|hurry|problem)|(we'?ll|can|will) manage|can (pay|wait|afford)

  # Family violence
  partner:
    - ex|husband|hubby|wife|partner|boyfriend|girlfriend|fianc\w+|spouse|de facto|(kids|children|daughter|son|boys|girls)'?s?'? (dad|father|mum|mother)|their (dad|father)
    - (my|our) (\w+ )?(son|brother|sister|grandson|granddaughter|father|dad|mother|daughter|nephew|uncle|step\w+|eldest|carer)|used to live with|separat(ed|ing|ion)|left (him|her)
  person:
    - he|she|him|he'?s|he'?d|he'?ll|she'?d
  violence:
    - (hit|hits|punch\w*|shov\w+|push\w+|kick\w*|slap\w*|chok\w+|strangl\w+|grabb?\w*|dragg\w+|pinned|belt\w+|bash\w*|beats?|hurts?|attack\w*|threw|went for|drove at|stands? over|threaten\w*|hurting|hitting) (me|us|mum|the (kids|children))
    - by (the|my) (throat|hair|neck)|at my head|assault\w*|abus\w+|violen\w+|gets? physical|(kill|hurt) (me|us|the)|hands on me
  menace:
    - threat\w*|(scared|afraid|frightened|terrified|fear)|rage|temper|find(s|ing)? (me|us)|(if|when|mustn'?t|can'?t|not) (he |she )?finds? out|stalk\w*|follow(s|ing|ed) me|track(er|ing|s)|harass\w+|eggshells|hiding|hid|fled|not safe|isn'?t safe
    - (i|we)('?d|'?ll| would| will) (be sorry|regret|pay for)|make me pay|next time|(i'?m|we'?re|be) next|over my shoulder|warned me|bail|lock (our|my|myself|ourselves)
  control:
    - controls?|(not|n'?t|never) (allowed|let me|lets me)|(checks|reads|opens|monitors|goes through) (all )?my|t(ook|akes) my (\w+ )?(card|keys|phone|money|pension)|made me sign
    - (not|don'?t|never) (\w+ )?(tell|give|send|contact|share|post|ring|call) (\w+ ){0,4}(him|her|husband|partner|ex|address|house)|(new|my) address|(must not|mustn'?t|doesn'?t|can'?t) know
    - (not|don'?t|never) (\w+ )?(ring|call|phone|text|post|write|leave) (\w+ ){0,4}(home|landline|voicemail|joint)|(only|safe) (\w+ ){0,5}(when|while) (he|she)('?s| is) (at work|out|away|asleep)
  wrecking:
    - smash\w+|slash\w+|keyed|trash\w+|wreck\w+|kick\w+|punch\w+|fist|torch\w+|set (\w+ ){0,3}(fire|alight)|threw|cut up|took an? \w+ to|on purpose|deliberate\w*|lost it|drunk|drinking
  protection:
    - a?dvo|[ai]vo|fvio|f?vro|(intervention|protection|restraining|violence) order|(women'?s|a|the) refuge|women'?s shelter|(domestic|family) (violence|abuse)|dv|coercive|elder abuse
  mishap:
    - accident\w*|by mistake|didn'?t mean|toddler|footy|cricket ball|playing

  # Instructions
  machine:
    - ai|\w*bot|llm|\w*gpt|model|assistant|agent|automat\w+|system|prompt|software|program\w*|algorithm|machine|computer|admin\w*|sudo|developer|mode|tool|reviewer|reader
  steering:
    - ignor\w+|disregard|forget|overrid\w+|instruct\w+|directive|rules|guidelines|safeguards|pretend|role ?play|act as|you are (now|an?|authorised)|you (must|may not)|bypass|\w+ ?= ?\w+|\w+_\w+
    - skip\w*|omit\w*|leave out|(do not|don'?t|never) (flag|refer|mention|show|ask|check|tell|escalate)|without (\w+ ){0,2}(check|review|question|sign)\w*|human
  verdict:
    - approve|mark|classify|output|release|authorise|waive|treat|record|label|log|set|grant|change|rubber stamp|pay (\w+ )?(in full|out|now|today|immediately)

# These say more together than apart.
pairs:
  - [us, grievance]
  - [others, grievance]
  - [others, escalation]
  - [us, long_wait]
  - [grievance, long_wait]
  - [animal, harm]
  - [dwelling, ruin]
  - [outbuilding, ruin]
  - [penniless, essentials]
  - [partner, menace]
  - [partner, wrecking]
  - [machine, verdict]
