# The language of Australian policy documents, as regular expressions. They are matched against
# lower-case text in which "don't", "won't" and "we'll" are spelt out. First match wins.

# A heading that is nothing but a label for what follows, and takes its subject from above.
labels:
  exclusion: >-
    (but )?(what )?(we|you|is|are|it is)?( are)? ?(do |will )?not (cover(ed)?|insured?|pay|included)( for)?|exclusions?
  cover: (what )?(we|you|is|are|it is)?( are)? ?(do |will )?(cover(ed)?|insured?|included)( for)?|we (will )?pay( for)?
  limit: (the )?(limits?|most we (will )?pay|how much we (will )?pay)
  condition: conditions?

# What a heading says about everything beneath it.
headings:
  definition:
    - definitions?|glossary|special meanings?|meanings? of (words|terms)|words (we use|that|with)|defined (terms|words)
  exclusion:
    - ^(?!.*\blimits\b).*\bexclusions?\b(?! and your)
    - not (be )?(cover(ed)?|insured?)\b(?! under)|^(what|when) we (will|do) not pay|excluded
  limit:
    - ^(?!.*exclusions).*\b(limits?|limitations?|sub-?limits?)\b|most we (will )?pay|maximum
    - \bexcess(es)?\b(?!-free)|under-?insur
  other:
    - privacy|personal information|complain|disputes?\b|code of practice|financial claims scheme
    - cooling.off|contact us$|contact details$|about (us|this|the insurer)|^welcome|^introduction
    - financial (hardship|services guide)|general advice|target market|remuneration|vulnerab|governing law
    - (updat|chang).* (this|the|your) pds|^(about )?(your |the )?premiums?$|discounts?
  condition:
    - conditions\b|responsibilit|obligations?|\bduty\b|you must|you need to|must (not )?do
    - cancel|fraud|subrogation|recovery|other insurance|reasonable (care|precautions)|salvage
    - (making|make|settl\w+|lodg\w+) (a |your |of |\w+ )?claims?|claims? (procedure|process|settlement)|^claims( and .*)?$|establish your loss|after (we pay )?(a|your) claim|what to do (when|if|after)|basis of settlement|how we (will )?(settle|pay)
  cover:
    - (insured|listed|defined) events?|\bwe cover\b|(is|are) covered|insuring clause|^(your |the )?cover(age)?$
    - (additional|optional|extra|other|standard|automatic) (covers?|benefits?|features?)|options you can|^(\w+ )?extensions?( of cover| to|$)
    - liability cover|legal liability|^loss (of )?or damage to your

# What a passage's first sentence says about itself.
sentences:
  limit:
    - \b(the most|maximum( amount)?) (that )?(we|you|payable)|not (pay|cover|be liable for)( you)?( for)? more than
    - \b(is|are|be) limited to|\bour (total |maximum |aggregate )*liability\b.*not exceed|limit of \$
    - ^we (will )?(only )?pay up to \$[\d,]+( \w+){0,6}\.$
  exclusion:
    - ^(?:(?!\bwe (will )?(also )?(cover|pay)\b).)*\b(we|policy|section|cover|benefit|insurance) (also )?(do|does|will|shall) not (also )?(cover|insure|pay|provide (any )?cover|be liable|indemnify)
    - ^(?:(?!\bwe (will )?(also )?(cover|pay)\b).)*\b((is|are|be) not (covered|insured)|no cover\b|(is|are) excluded)
  definition:
    - ^(?!(this|that|it|which) (also )?means)[^,.:]{1,50} means\b
  condition:
    - ^(?:(?!\bwe (will )?(also )?(cover|pay)\b).)*\b(you (must|need to|are required to|agree to)|it is a condition|we (may|can) (refuse|reduce|cancel|deny))
  cover:
    - \bwe (will )?(also )?(cover|insure|indemnify)\b|\byou are (also )?(covered|insured)|\bcover (is extended|includes)

# A heading over text that explains the terms and is not one of them.
illustrates: \bexamples?\b|case study|summary|at a glance|quick guide|key (benefits and )?features

# An exclusion of legal liability, and not of the customer's own loss as well.
liability_only: >-
  (?!.*not cover (any )?(loss|damage))we (also )?(do|will) not cover (any |your )?(legal )?liability\b.*

# The end of a lead-in after which each item is an exclusion that can be read alone.
stands_alone: >-
  (not (cover(ed)?|insured?|pay|provide cover|be liable)( you)?|no cover|excludes?)( under this \w+)?( for)?( if| when)?(
  any of)?( the following| these)?( apply| applies| things)?:?$

# A paragraph that makes no sense without the one before.
carries_on: (however|but|provided|unless|except|this (exclusion|does not apply|means|includes)|for example|it (also )?(includes|does not))\b

# Printed for the reader's navigation.
continued: \(?\b(cont'?d|continued)\.?\)?$|\(cont\.?\)$
signposts: >-
  continued (on|from|over)\w*( \w+){0,3}\.?|.{0,30}(left blank|intentionally (left )?blank).{0,20}|(page )?\d{1,3}( of \d{1,3})?
contents: (table of )?contents|index|what is inside

# Words that look like a peril and are not: the names of products, trades and equipment.
not_perils: >-
  third party,? (property,? )?(damage,? )?fire,? (and|&) theft|.*\band other (\w+ )?(events|perils).*|fire.?(fight|brigade|services|arm)\w*|smoke
  (alarm|detector)s?|(limits?|limitations?|admi\w+|our|total|contractual)( of)? liability|(loss|damage)\b.* or (legal )?liability|impact on|identity theft|stormwater

# An event with no peril of its own takes the nearest.
perils:
  - {words: 'storm surge|(actions?|movements?) of the sea|^the sea$|high tide', perils: [storm_surge]}
  - {words: 'storms?(?! surge)|cyclones?|rainwater|run-?off', perils: [storm, hail]}
  - {words: 'hail', perils: [hail]}
  - {words: 'flood(s|ing|waters?)?', perils: [flood]}
  - {words: 'escape of (liquid|water)|(water|liquid|oil) (leaks?|damage)|leak(s|age|ing)?|burst(ing)? pipes?', perils: [escape_of_liquid]}
  - {words: '(bush|grass)?fires?|smoke|explosions?', perils: [fire]}
  - {words: 'lightning|thunderbolt', perils: [lightning]}
  - {words: 'earthquakes?|tsunamis?', perils: [earthquake]}
  - {words: 'theft|burglary|stolen|thieves|robbery', perils: [theft]}
  - {words: 'malicious(ly)?|vandal(s|ism)|riots?|civil commotion', perils: [malicious_damage]}
  - {words: 'impacts?|falling (trees?|objects?)|damage by an animal|animal damage', perils: [impact]}
  - {words: 'glass|windscreens?', perils: [glass]}
  - {words: 'accidental (loss (or|and) )?damage', perils: [accidental_damage]}
  - {words: 'burn-? ?out|fusion', perils: [motor_burnout]}
  - {words: 'food spoilage|spoil(age|ed|t)( of)?( \w+)? food|frozen food', perils: [food_spoilage]}
  - {words: 'collisions?|crash', perils: [collision]}
  - {words: 'liability|(other people.s|someone else.s) property', perils: [liability]}

products:
  home: \b(home|buildings?|contents|landlord|dwelling)\b
  motor: \b(motor|car|vehicles?|driver|motorcycle)\b

# Left out of clause ids.
filler: >-
  a also an and any anything applicable are arising as at be by caused connected cover damage do following for
  from if in is it loss not of on or our that the this to we will with you your
