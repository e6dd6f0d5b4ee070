# Words that do not tell one claim, or one clause, from another.

# What a PDS says in every exclusion. Regular expressions, cut out before a passage is compared.
stock:
  - (we|you)('ll|'re| will| also| do| not| don't| won't| only| are)* (cover(ed)?|pay|insure)( for)?
  - (any )?loss(,| or| and) damage( to)?
  - (legal )?liability( for)?
  - (caused|contributed to) by
  - connected with|in connection with|(arising|resulting) (from|out of)|as a result of
  - directly or indirectly
  - (any|either) of the following
  - (at )?(the|your) insured address
  - (the|your) (building|home|vehicle|car|policy)(?! work)

# What any claim may mention. Part of a passage that holds only these words is not compared.
ordinary: >-
  a an the of to in on at by or and for from with any all other that this it its is are be as if not
  no you your we our my there their either such like including part parts area areas item items
  damage damaged loss cost costs claim incident event repair repairs replace replacement quote time
  previous house home building unit room kitchen bathroom laundry bedroom hallway stairs wall roof
  floor flooring floorboards ceiling gutters window door gate fence garage carport shed deck steps
  cupboard cabinet tiles pipe drain tank pool spa water rain smoke heat fire storm flood glass
  cracking cracks leaking leak overflowing dripping splashing family someone anyone person police
  appliance contents car vehicle driver road lock sink basin bath toilet broken hole missing
  tree branch side down up out which who what when where while has have had was were been will would
  do does don doesn isn wasn won ll re so than then them they same every under through into only also
  some live living work pay cover covered insurance insured policy premium sum provide contact

# Headings about how a policy is run or a claim is settled, or about something paid on top of it.
# What they exclude seldom decides whether the loss is covered.
asides: >-
  ^(how|when) (we|to)|^step|premium|renewal|cancel|settl|\b(extra|other|additional|emergency)\b.*\b(costs?|repairs)\b|sanction|\bfines\b

# How a customer speaks of an event whose name is the trade's.
events:
  escape_of_liquid: water leak, burst pipe
  glass: broken glass
