format: 1
id: HOME-2026-S1
title: Saltbush Home and Contents Supplementary Product Disclosure Statement
edition: 1 October 2026 edition
product: home
amends: HOME-2026
losses_from: 2026-10-01

clauses:
  - id: E13
    kind: cover
    heading: Spoiled food
    page: 1
    text: >-
      We cover food that spoils because the power goes off or your fridge or freezer breaks down. The
      most we pay is $800, and you pay no excess.
    perils: [food_spoilage]
    rules:
      - then: covered
        limit: 800
        no_excess: true

examples:
  - description: The freezer's food spoiled in a blackout.
    peril: food_spoilage
    items: [{description: frozen food, kind: food, amount: 1000}]
    expect: {position: partly_covered, clauses: [E13], estimate: 800}
