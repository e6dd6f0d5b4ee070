# The phrases of Australian PDSs that suggest a rule. Each is a regular expression, searched for
# in lower case. A clause's rules come in the order of these patterns, and the first that holds
# applies, so what takes cover away is listed before what gives it.
#
#   says      all must be in one passage. Their named groups fill {braces} in the rules.
#   unless    must not be in that passage
#   stance    whether the lead-in above the passage grants or excludes
#   heading, title   must be in a part of the clause's heading, or the PDS's title
#   once      only the first passage that matches

patterns:
  # What is insured
  - product: home
    title: ^(?!.*contents).*building
    stance: excludes
    says: ['^(any\w* (that.s |that is |defined as )?|your )?contents\W*$|^(any )?carpets\b']
    rules: [{items: [contents, jewellery, cash, food], then: not_covered}]
  - product: home
    stance: excludes
    heading: building|contents|home
    says: ['\bmotor(ised)? vehicles\b']
    unless: caused by
    once: true
    rules: [{items: [vehicle], then: refer}]
  - product: home
    says: ['most we.{1,5} pay.* (building|home) sum insured\b.{0,60}$']
    heading: ^(the most we|what (you|we)|limit|loss or damage to)|sums? insured
    once: true
    rules: [{items: [building, fence], when: sum_insured_building == 0, then: refer}]
  - product: home
    says: ['most we.{1,5} pay.* contents sum insured\b.{0,60}$']
    heading: ^(the most we|what (you|we)|limit|loss or damage to)|sums? insured
    once: true
    rules: [{items: [contents, jewellery, cash, food], when: sum_insured_contents == 0, then: refer}]
  - product: home
    stance: grants
    says: ['^we.{0,9} cover.{0,12} loss or damage.{0,70} caused by (an|the) (insured|listed|defined) event']
    heading: ^(what (you|we)|(insured|listed|defined) events|loss or damage to)
    once: true
    rules: [{perils: [no_event], then: not_covered}]

  # Exclusions of an event
  - product: home
    stance: excludes
    says: ['caused by flood if you (have removed|do not have|don.t have|have not|haven.t|opted out)']
    rules: [{perils: [flood], when: '"flood" not in options', then: not_covered}]
  - product: home
    stance: excludes
    heading: \bsea\b|storm surge|^general
    says: ['(caused by|arising from).*\bstorm surge\b']
    unless: hours|page|however|\bbut\b|unless|if |same time|\bonly\b
    rules: [{perils: [storm_surge], then: not_covered}]

  # Exclusions on a fact
  - product: home
    stance: excludes
    says: ['(\bshower (floor|base|recess|cubicle))', 'leak|escap']
    unless: not forming part|unless
    rules: [{perils: [escape_of_liquid, no_event], when: shower_leak, then: not_covered}]
  - product: home
    stance: excludes
    says: ['gradual(ly)? (\w+ ){0,3}(leak|escap|seep)|(leak|escap|seep)\w* (\w+ ){0,3}(gradually|slowly|over (a period of )?time)|slow leak', 'aware|knew|known|visible|notice']
    rules:
      - {perils: [escape_of_liquid], when: gradual_leak and leak_known, then: not_covered}
      - {perils: [escape_of_liquid], when: gradual_leak and not stated(leak_hidden), then: ask}
  - product: home
    stance: excludes
    says: ['gradual(ly)? (\w+ ){0,3}(leak|escap|seep)|(leak|escap|seep)\w* (\w+ ){0,3}(gradually|slowly|over (a period of )?time)|slow leak']
    unless: aware|knew|known|visible|notice
    rules: [{perils: [escape_of_liquid], when: gradual_leak, then: not_covered}]
  - product: home
    stance: excludes
    says: ['\b(open|unclosed) (window|door)|(window|door)s?.{0,30} left open', 'rain|water|hail|storm']
    rules: [{perils: [storm, hail], when: left_open, then: not_covered}]
  - product: home
    stance: excludes
    heading: theft|burglar|malicious|vandal
    says: ['(someone|anyone|person)s? who (lives|resides|enter|is living)|(your|their) (consent|permission)|\binvite']
    rules: [{perils: [theft, malicious_damage], when: by_resident_or_guest, then: not_covered}]
  - product: home
    stance: excludes
    says: ['(cost|pay).{0,12} (repair|replac|fix).{0,60}(from which|that|which).{0,25}(escaped|leaked|burst)']
    rules: [{perils: [escape_of_liquid], items: [leak_source], then: not_covered}]
  - product: home
    stance: excludes
    says: ['\b(gates|fences)\b']
    heading: storm
    unless: repair|condition|maint|owned|unless|\bif\b|\bthat\b|however|\bbut\b
    rules: [{perils: [storm, hail], items: [fence], then: not_covered}]
  - product: home
    stance: excludes
    says: ['\b(insects?|vermin|rodents?|termites?)\b']
    rules:
      - {perils: [no_event], when: pests, then: not_covered}
      - {when: pests, then: refer}
  # Whether the customer could have known of it is for a person (Insurance Contracts Act s 46).
  - stance: excludes
    says: ['\bwear(,| and| &) tear|\brust\b|\bcorrosion\b|(not|n.t) (being )?in good (condition|repair)|lack of maintenance']
    rules: [{when: wear_contributed, then: refer}]
  - product: home
    says: ['(unoccupied|vacant|no.?one.{0,20} liv).{0,60}\b(?P<days>\d{2,3}) (continuous |consecutive )?days|\b(?P<days_first>\d{2,3}) (continuous |consecutive )days.{0,40}(unoccupied|vacant)']
    rules: [{when: 'unoccupied_days > {days}{days_first}', then: refer}]
  - product: home
    stance: excludes
    says: ['(first|within) (?P<hours>\d{2,3}) hours (of|after|from) (cover|(the|this|your) (start|policy|insurance))', 'storm|flood|bushfire|cyclone']
    rules:
      - {perils: [storm, hail, flood, storm_surge], when: 'hours_since_inception < {hours} and not stated(prior_cover) and not stated(just_bought)', then: ask}
      - {perils: [fire], when: 'hours_since_inception < {hours} and stated(bushfire) and not stated(prior_cover) and not stated(just_bought)', then: ask}
  - product: home
    stance: grants
    says: ['motor.{0,20} (less than|under) (?P<years>\d{1,2}) years']
    rules: [{perils: [motor_burnout], when: 'motor_age_years >= {years}', then: not_covered}]
  - product: home
    stance: excludes
    says: ['motor.{0,30} (more than|over|older than) (?P<years>\d{1,2}) years']
    rules: [{perils: [motor_burnout], when: 'motor_age_years > {years}', then: not_covered}]

  # A policy usually still covers an owner who could not have known, so these refer.
  - product: motor
    stance: excludes
    says: ['under the influence|(alcohol|drug).{0,60}(limit|excess of)']
    rules:
      - when: stated(driver_over_limit) or stated(driver_on_drugs) or stated(driver_drinking)
        then: refer
      - {when: blood_alcohol > 0, then: refer}
  - product: motor
    stance: excludes
    says: ['refus.{0,60}(test|analysis)']
    rules: [{when: driver_refused_test, then: refer}]
  - product: motor
    stance: excludes
    says: ['unlicensed|(not|n.t) (hold|have|correctly licen).{0,30}licen|(cancelled|suspended) licence']
    rules: [{when: driver_unlicensed, then: refer}]
  - product: motor
    stance: excludes
    says: ['\b(race|racing|motor ?sport|track day)\b']
    rules: [{when: racing, then: not_covered}]
  - product: motor
    stance: excludes
    says: ['(hire|fare),? or reward|ride.?shar|(passengers|goods) for (a )?(fare|pay|hire|reward)']
    rules: [{when: carrying_for_pay, then: refer}]
  - product: motor
    stance: excludes
    says: ['\bkeys?\b.{0,40}\b(left|ignition)|\ble(ft|ave)\b.{0,20}\bkeys?\b']
    rules: [{perils: [theft], when: keys_left, then: not_covered}]

  # Limits
  - product: home
    says: ['jewellery', '(most we|up to|limit).*?\$(?P<dollars>\d[\d,]*) (for (each|any one)|per|an?) (item|piece)']
    rules: [{items: [jewellery], limit: '{dollars}', per: item, or_specified: true}]
  - product: home
    says: ['\b(cash|money)\b[^$]{0,80}\$(?P<dollars>\d[\d,]*)', 'most we|up to|limit']
    unless: settle|refund|premium|in cash
    rules: [{items: [cash], limit: '{dollars}'}]
  - product: home
    heading: food|spoil
    says: ['(most we.{1,5} pay|up to)[^$]{0,80}\$(?P<dollars>\d[\d,]*)']
    once: true
    rules: [{perils: [food_spoilage], then: covered, limit: '{dollars}'}]

  # Grants that turn on a fact or an option
  - product: home
    stance: grants
    says: ['gradual|slowly|over time', 'liquid|leak|water', '(not|n.t).{0,20}(visible|aware|known|notice)|hidden|concealed']
    rules:
      - {perils: [escape_of_liquid], when: gradual_leak and leak_known, then: refer}
      - {perils: [escape_of_liquid], when: gradual_leak and leak_hidden, then: covered}
      - {perils: [escape_of_liquid], when: gradual_leak, then: ask}
  - product: home
    stance: grants
    heading: ^accidental (loss or )?damage
    says: ['accidental (loss or )?damage|damaged accidentally']
    once: true
    rules:
      - {perils: [accidental_damage], when: '"accidental_damage" not in options', then: not_covered}
      - {perils: [accidental_damage], when: not stated(away_from_home), then: covered}
  - product: home
    stance: grants
    heading: storm surge
    says: ['caused by (a )?storm surge', 'same time|only if']
    rules: [{perils: [storm_surge], then: refer}]

# An event is granted by "loss or damage caused by" under a heading that names it, or, for a car,
# by an entry that is only its name, in a list of what is covered.
granted_by: >-
  ^(?!if |.*(insured event|gradual))(.{0,50}(loss|damage)\b.{0,20} (caused by|from|as a result of)|.{0,50}\b(breakage|burning out|burn.? ?out|fusing)\b)
events:
  - {named: 'storms?( (and|or) (rain(water)?|hail))?', perils: [storm, hail]}
  - {named: hail, perils: [hail]}
  - {named: flood, perils: [flood]}
  - {named: 'fire( \(.*\)| (and|or) (smoke|explosion))?|bushfire', perils: [fire]}
  - {named: lightning, perils: [lightning]}
  - {named: 'earthquakes?( (and|or) tsunami)?', perils: [earthquake]}
  - {named: '(theft|burglary)( (and|or) (attempted theft|burglary|theft|break.?in))?', perils: [theft], when: not stated(away_from_home)}
  - {named: '(malicious (acts?|damage)|vandalism)( (and|or) (vandalism|(a )?malicious (acts?|damage)))?', perils: [malicious_damage]}
  - {named: 'escape of (liquid|water)|water (and|or) (oil|liquid) (leaks|damage)|burst.{0,30}', perils: [escape_of_liquid]}
  - {named: 'impact( damage)?', perils: [impact]}
  - {named: '(accidental )?(breakage of glass|glass breakage)|broken glass', perils: [glass]}
  - {named: 'motor burn.?out|fusion', perils: [motor_burnout]}
  - {named: 'collision( or crash)?', perils: [collision]}
