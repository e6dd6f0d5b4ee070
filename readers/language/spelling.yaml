# How replies are put into standard words before they are read.

# A standard word, and a pattern for what people write instead: whole words, in any case.
slang:
  about: 'bout(?! of)'
  afternoon: 'arvo'
  beers: 'frothies|coldies|tinnies|brewskis|bevvies|middies|longnecks'
  creek: '(?<=the )creak(?! (?:in|of)\b)'
  do not know: '(?:buggered|stuffed|blowed|damned) if i know|dont no'
  drunk: 'sloshed|legless|tipsy|shickered'
  forced: 'jimmied|crowbarred'
  lightning: 'lightening'
  no idea: '(?:would|have)n.?t (?:have |got )?a scooby|not the foggiest|no (?:bloody|flaming) (?:idea|clue)'
  not: 'nto|ain.?t'
  rain: '(?:bucket|piss|pelt|teem|chuck)ing (?:it )?down'
  stolen: '(?:nicked|pinched)(?= (?:it|them)\b(?! with)| from\b|[,.!]|$)'
  thanks: 'thanx|thnx|thnks|thks|tks|tysm|ty(?=\W*$)|(?:good )?on ?ya(?=\s*(?:[,.!]|$|mate|team|guys))'
  toilet: 'dunny|loo'
  was: 'woz|wuz'
  you: 'youse|yous'

# Real words that an American dictionary lacks.
local: >-
  licence licences licenced unlicenced tyre tyres centre kerb mould mouldy colour neighbour neighbours metre metres
  kilometres litre litres storey realise realised apologise cheque cancelled travelling jewellery breathalysed
  rego ute utes servo bowlo tradie tradies sparky chippy hubby hubbys mum mums footy uni flexi gyprock colorbond
  carpark glovebox stormwater downpipe downpipes jemmied verandah esky brekky smoko ambo firies truckie postie
  aircon reno muchly righto thankyou yeah yeh yep yeap yup nah nup nope gday afca ive hes shes thats theres youre youve

# These are expected in any reply. A denial is here so that it is mended along with what it denies.
denials: >-
  never nobody nothing none neither without cannot wasnt werent isnt arent didnt doesnt dont hadnt hasnt havent
  couldnt wouldnt cant wont
calendar: >-
  january february march april june july august september october november december
  monday tuesday wednesday thursday friday saturday sunday yesterday
common: >-
  definitely absolutely certainly unfortunately actually probably maybe possibly think know sure remember
  everything everyone happened before after morning afternoon evening night days weeks months years
  could would three four five seven eight nine twelve fifteen eighteen nineteen twenty thirty forty fifty sixty
