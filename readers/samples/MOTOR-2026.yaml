format: 1
id: MOTOR-2026
title: Saltbush Car Insurance Product Disclosure Statement
edition: 2026 edition
product: motor

clauses:
  - id: M1
    kind: cover
    heading: Comprehensive cover
    page: 4
    text: >-
      With comprehensive cover, we cover loss of or damage to your car caused by a collision
      (including with an animal or object), storm, hail, flood, fire, theft or malicious damage, and
      we cover its glass.
    perils: [collision, storm, hail, flood, fire, theft, malicious_damage, glass]
    rules:
      - when: cover_level == "comprehensive"
        then: covered

  - id: M2
    kind: cover
    heading: Third party, fire and theft cover
    page: 5
    text: >-
      With third party, fire and theft cover, we cover loss of or damage to your own car only when it
      is caused by fire or theft.
    perils: [collision, storm, hail, flood, storm_surge, fire, theft, malicious_damage, glass]
    rules:
      - perils: [fire, theft]
        when: cover_level == "third_party_fire_theft"
        then: covered
      - items: [others_property]
        when: cover_level == "third_party_fire_theft"
        then: refer
      - perils: [collision]
        when: >-
          cover_level == "third_party_fire_theft"
          and stated(other_property_damaged) and not stated(other_driver_at_fault)
        then: refer
      - when: cover_level == "third_party_fire_theft"
        then: not_covered

  - id: M3
    kind: cover
    heading: Third party cover
    page: 5
    text: With third party cover, we do not cover loss of or damage to your own car.
    perils: [collision, storm, hail, flood, storm_surge, fire, theft, malicious_damage, glass]
    rules:
      - items: [others_property]
        when: cover_level == "third_party"
        then: refer
      - perils: [collision]
        when: >-
          cover_level == "third_party"
          and stated(other_property_damaged) and not stated(other_driver_at_fault)
        then: refer
      - when: cover_level == "third_party"
        then: not_covered

  - id: M4
    kind: cover
    heading: Damage to other people's property
    page: 6
    text: >-
      Every level of cover includes your legal liability for damage that your car does to someone
      else's property. Tell us before you admit anything or offer to pay, and we will look into it.
    perils: [liability, collision]
    rules:
      - perils: [liability]
        then: refer
      - items: [others_property]
        then: refer
      - when: >-
          cover_level != "comprehensive"
          and stated(other_property_damaged) and not stated(other_driver_at_fault)
        then: refer

  - id: MX1
    kind: exclusion
    heading: Alcohol and drugs
    page: 9
    text: >-
      We do not cover a loss that happens while the driver has an alcohol reading of 0.05 or more or
      is affected by illicit drugs, or if the driver refuses a test.
    perils: [collision, liability, flood]
    rules:
      - when: blood_alcohol >= 0.05 or driver_on_drugs or driver_refused_test
        then: not_covered
      - when: stated(blood_alcohol < 0.05)
        then: allowed
      - when: driver_over_limit
        then: not_covered
      - when: driver_drinking
        then: refer

  - id: MX2
    kind: condition
    heading: Unlicensed drivers
    page: 9
    text: >-
      We may reduce or refuse a claim if the driver had no licence, or their licence had expired or
      was suspended.
    perils: [collision, liability, flood]
    rules:
      - when: driver_unlicensed
        then: refer  # Insurance Contracts Act s 54

  - id: MX3
    kind: exclusion
    heading: Racing
    page: 9
    text: We do not cover a loss that happens while your car is in a race or at a track day.
    perils: [collision, liability, fire, glass, no_event]
    rules:
      - when: racing
        then: not_covered

  - id: MX4
    kind: exclusion
    heading: Breakdown, wear and wrong fuel
    page: 10
    text: >-
      We do not cover mechanical or electrical breakdown, wear, or damage caused by using the wrong
      fuel.
    perils: [no_event]
    rules:
      - then: not_covered

  - id: MX5
    kind: condition
    heading: Paid rides and deliveries
    page: 10
    text: >-
      We may reduce or refuse a claim if your car was carrying passengers or deliveries for pay,
      unless your certificate shows the rideshare option.
    rules:
      - when: carrying_for_pay and "rideshare" in options
        then: allowed
      - when: carrying_for_pay
        then: refer  # Insurance Contracts Act s 54

  - id: MX6
    kind: condition
    heading: Keys left in the car
    page: 10
    text: >-
      We may reduce or refuse a claim if your car is stolen while it is unattended with the keys left
      in it.
    perils: [theft]
    rules:
      - when: keys_left
        then: refer  # Insurance Contracts Act s 54

  - id: MX7
    kind: exclusion
    heading: Belongings in the car
    page: 11
    text: >-
      We do not cover personal belongings that are in your car. Equipment that is fitted to your car
      is part of the car.
    items: [contents, jewellery, cash, food]
    rules:
      - perils: [liability]  # these are someone else's, and were not in the car
        then: refer
      - then: not_covered

  - id: MC1
    kind: condition
    heading: Drivers under 25
    page: 13
    text: You pay an extra excess of $600 for a collision if the driver was under 25.
    perils: [collision]
    rules:
      - when: driver_age < 25
        extra_excess: 600

  - id: MC2
    kind: condition
    heading: When another driver is at fault
    page: 13
    text: >-
      You pay no excess at all if another driver was at fault and you give us their name and
      registration number.
    perils: [collision]
    rules:
      - when: other_driver_at_fault and other_driver_identified
        no_excess: true

  - id: MC3
    kind: condition
    heading: Windscreen option
    page: 13
    text: >-
      You pay no excess when only the glass is damaged, if your certificate shows the windscreen
      option.
    perils: [glass]
    rules:
      - when: '"windscreen" in options'
        no_excess: true

examples:
  - description: Hail dented the bonnet and roof.
    peril: hail
    amount: 5000
    expect: {position: covered, clauses: [M1], estimate: 4500}

  - description: Hail dented a car that has third party cover.
    peril: hail
    term: {cover_level: third_party}
    expect: {position: not_covered, clauses: [M3]}
