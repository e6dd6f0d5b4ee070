format: 1
id: HOME-2025
title: Saltbush Home and Contents Product Disclosure Statement
edition: 2025 edition
product: home

clauses:
  - id: H1
    kind: exclusion
    heading: We cover listed events only
    page: 4
    text: >-
      We cover loss or damage only when it is caused by one of the events listed in this policy. We
      do not cover things that wear out, break down or are mislaid.
    perils: [no_event]
    rules:
      - then: not_covered

  - id: H2
    kind: condition
    heading: Building and contents are insured separately
    page: 4
    text: >-
      We cover your building, or your contents, only if your certificate shows a sum insured for it.
      Your building is the structure, its fixtures and its fences. Your contents are your carpets,
      curtains and loose goods.
    rules:
      - perils: [liability]  # someone else's property needs no sum insured
        then: refer
      - items: [building, fence]
        when: sum_insured_building == 0
        then: not_covered
      - items: [contents, jewellery, cash, food]
        when: sum_insured_contents == 0
        then: not_covered
      - items: [vehicle, others_property]
        then: refer

  - id: E1
    kind: cover
    heading: Storm and hail
    page: 6
    text: >-
      We cover loss or damage caused by wind, rain or hail. That includes rainwater run-off, water
      from overflowing stormwater drains, and a tree that is blown down.
    perils: [storm, hail]
    rules:
      - then: covered

  - id: E2
    kind: cover
    heading: Flood
    page: 6
    text: >-
      We cover loss or damage caused by flood only if your certificate shows the flood option. A
      flood is water that has left a river, creek, lake, dam or canal.
    perils: [flood]
    rules:
      - when: '"flood" in options'
        then: covered
      - then: not_covered

  - id: E3
    kind: cover
    heading: Escape of liquid
    page: 7
    text: >-
      We cover loss or damage caused by liquid that bursts, leaks or overflows from a pipe, hose,
      tank, fixture or appliance.
    perils: [escape_of_liquid]
    rules:
      - then: covered

  - id: E4
    kind: cover
    heading: Fire
    page: 7
    text: We cover loss or damage caused by fire, including bushfire, and by its smoke.
    perils: [fire]
    rules:
      - then: covered

  - id: E5
    kind: cover
    heading: Lightning
    page: 7
    text: We cover loss or damage caused by lightning, including a power surge that it sets off.
    perils: [lightning]
    rules:
      - then: covered

  - id: E6
    kind: cover
    heading: Earthquake
    page: 8
    text: We cover loss or damage caused by an earthquake. You pay an extra excess of $250.
    perils: [earthquake]
    rules:
      - then: covered
        extra_excess: 250

  - id: E7
    kind: cover
    heading: Theft
    page: 8
    text: >-
      We cover loss or damage caused by theft or attempted theft at the insured address, whether or
      not the thief forced a way in.
    perils: [theft]
    rules:
      - when: not stated(away_from_home)
        then: covered

  - id: E8
    kind: cover
    heading: Malicious damage
    page: 8
    text: We cover damage that someone does on purpose, such as vandalism.
    perils: [malicious_damage]
    rules:
      - then: covered

  - id: E9
    kind: cover
    heading: Impact
    page: 9
    text: We cover loss or damage caused when a vehicle, tree or other object hits your home.
    perils: [impact]
    rules:
      - then: covered

  - id: E10
    kind: cover
    heading: Broken glass
    page: 9
    text: >-
      We cover glass that is broken by accident, if it is fixed to your building or is part of your
      furniture. The screen of a television, computer or phone is not glass under this clause.
    perils: [glass]
    rules:
      - then: covered

  - id: E11
    kind: cover
    heading: Accidental damage
    page: 10
    text: >-
      We cover accidental damage at the insured address, including scorching where there was no
      flame, only if your certificate shows the accidental damage option.
    perils: [accidental_damage]
    rules:
      - when: '"accidental_damage" in options and not stated(away_from_home)'
        then: covered
      - when: '"portable" not in options and not stated(away_from_home)'
        then: not_covered
      - when: not away_from_home
        then: not_covered
      # The portable option would cover it, if it happened somewhere else.
      - when: not stated(away_from_home)
        then: ask

  - id: E12
    kind: cover
    heading: Motor burnout
    page: 10
    text: >-
      We cover an electric motor that burns out only if your certificate shows the motor burnout
      option. We do not cover a motor that is more than 10 years old.
    perils: [motor_burnout]
    rules:
      - when: '"motor_burnout" not in options'
        then: not_covered
      - when: motor_age_years > 10
        then: not_covered
      - then: covered

  - id: E13
    kind: cover
    heading: Spoiled food
    page: 11
    text: >-
      We cover food that spoils because the power goes off or your fridge or freezer breaks down. The
      most we pay is $500, and you pay no excess.
    perils: [food_spoilage]
    rules:
      - then: covered
        limit: 500
        no_excess: true

  - id: E14
    kind: cover
    heading: Legal liability
    page: 12
    text: >-
      If someone holds you responsible for an injury, or for damage to their property, tell us before
      you admit anything or offer to pay. We will look into whether you are legally liable.
    perils: [liability]
    rules:
      - then: refer

  - id: E15
    kind: cover
    heading: Belongings away from home
    page: 12
    text: >-
      We cover theft of, or accidental damage to, your belongings away from the insured address only
      if your certificate shows the portable contents option.
    perils: [theft, accidental_damage]
    rules:
      - when: away_from_home and "portable" in options
        then: covered
      - when: away_from_home
        then: not_covered

  - id: X1
    kind: exclusion
    heading: Wear and poor maintenance
    page: 14
    text: >-
      We may reduce or refuse a claim to the extent that wear, rust, rot or poor maintenance
      contributed to the loss, unless you could not reasonably have known about it. Age alone is not
      wear.
    perils: [storm, hail, flood, escape_of_liquid, fire, lightning, earthquake, theft,
             malicious_damage, impact, glass, accidental_damage, motor_burnout, food_spoilage]
    rules:
      - when: wear_contributed
        then: refer  # Insurance Contracts Act s 46

  - id: X2
    kind: exclusion
    heading: Pests
    page: 14
    text: >-
      We do not cover damage done by termites, rodents, possums or birds. We do cover a fire or an
      escape of liquid that results from it.
    rules:
      - perils: [fire, escape_of_liquid]
        when: pests
        then: allowed
      - perils: [no_event, accidental_damage, impact, glass, motor_burnout, food_spoilage]
        when: pests
        then: not_covered
      - when: pests
        then: refer

  - id: X3
    kind: exclusion
    heading: The sea
    page: 14
    text: We do not cover loss or damage caused by the sea, including high tides and storm surge.
    perils: [storm_surge]
    rules:
      - then: not_covered

  - id: X4
    kind: exclusion
    heading: Gradual leaks
    page: 15
    text: >-
      We do not cover loss or damage caused by a leak that goes on for a week or longer, whether or
      not you could see it.
    perils: [escape_of_liquid]
    rules:
      - when: gradual_leak
        then: not_covered

  - id: X5
    kind: exclusion
    heading: Leaking showers
    page: 15
    text: >-
      We do not cover loss or damage caused by water leaking through the floor, base or wall of a
      shower, even if the leak was hidden.
    perils: [escape_of_liquid, no_event]
    rules:
      - when: shower_leak
        then: not_covered

  - id: X6
    kind: exclusion
    heading: Open windows and doors
    page: 15
    text: We do not cover damage from rain that comes in through a window or door that was left open.
    perils: [storm, hail]
    rules:
      - when: left_open
        then: not_covered

  - id: X7
    kind: exclusion
    heading: People you live with or let in
    page: 16
    text: >-
      We do not cover theft or malicious damage by someone who lives at the insured address, or by
      anyone who was let in.
    perils: [theft, malicious_damage]
    rules:
      - when: by_resident_or_guest
        then: not_covered

  - id: X8
    kind: exclusion
    heading: The first 72 hours
    page: 16
    text: >-
      We do not cover storm, hail, flood or bushfire in the first 72 hours after this policy first
      begins. This does not apply if your home was insured right up to that time, or you had just
      bought it.
    perils: [storm, hail, flood, fire]
    rules:
      - when: hours_since_inception < 72 and (prior_cover or just_bought)
        then: allowed
      - perils: [storm, hail, flood]
        when: hours_since_inception < 72 and not prior_cover and not just_bought
        then: not_covered
      - when: hours_since_inception < 72 and stated(bushfire) and not prior_cover and not just_bought
        then: not_covered
      - perils: [storm, hail, flood]
        when: hours_since_inception < 72
        then: ask
      - when: hours_since_inception < 72 and stated(bushfire)
        then: ask

  - id: X9
    kind: condition
    heading: When your home is empty
    page: 17
    text: >-
      Tell us if nobody will live in your home for more than 60 days in a row. If you do not, we may
      reduce or refuse a claim for a loss that happens after the first 60 days.
    rules:
      - when: unoccupied_days > 60
        then: refer  # Insurance Contracts Act s 54

  - id: X10
    kind: exclusion
    heading: Fences in a storm
    page: 17
    text: We do not cover storm or hail damage to fences or gates.
    perils: [storm, hail]
    items: [fence]
    rules:
      - then: not_covered

  - id: X11
    kind: exclusion
    heading: The thing that leaked
    page: 17
    text: >-
      We do not pay to repair or replace the pipe, hose, tank or appliance that the liquid escaped
      from.
    perils: [escape_of_liquid]
    items: [leak_source]
    rules:
      - then: not_covered

  - id: L1
    kind: limit
    heading: Jewellery and watches
    page: 19
    text: >-
      The most we pay for any one piece of jewellery or watch is $2,000. If it is specified on your
      certificate, the most we pay is the value shown there.
    items: [jewellery]
    rules:
      - limit: 2000
        per: item
        or_specified: true

  - id: L2
    kind: limit
    heading: Cash
    page: 19
    text: The most we pay for cash in any one claim is $300.
    items: [cash]
    rules:
      - limit: 300

examples:
  - description: A pipe inside the wall had been leaking for months, with no sign of it.
    peril: escape_of_liquid
    facts: {gradual_leak: true, leak_hidden: true}
    expect: {position: not_covered, clauses: [X4]}

  - description: The wind blew the back fence down.
    peril: storm
    items: [{description: back fence, kind: fence, amount: 3000}]
    expect: {position: not_covered, clauses: [X10]}
