# Model-written and model-labelled, from the sample wordings. evals/cases.py gives the format.
storm:
  description: Wind tore off roof tiles.
  given: {peril: storm, building: yes}
  expect: {position: [covered], clauses: [E1], estimate: 1500}
fence under the 2025 wording:
  policy_number: HOME-25
  description: Wind flattened the fence.
  given: {peril: storm, fence: yes}
  expect: {position: [not_covered], clauses: [X10]}
fence under the 2026 wording:
  description: Wind flattened the fence.
  given: {peril: storm, fence: yes}
  expect: {position: [covered], clauses: [E1], estimate: 1500}
roof and fence under the 2025 wording:
  policy_number: HOME-25
  description: Wind damaged the roof and the fence.
  items: roof=3000|fence=900
  amount: 3900
  given: {peril: storm, item_1: building, item_2: fence}
  expect: {position: [partly_covered], clauses: [E1, X10], estimate: 2500}
flood without the option:
  description: The river came into the house.
  given: {peril: flood, building: yes}
  expect: {position: [not_covered], clauses: [E2]}
flood with the option:
  policy_number: HOME-OPTIONS
  description: The river came into the house.
  given: {peril: flood, building: yes}
  expect: {position: [covered], clauses: [E2], estimate: 1500}
the sea:
  policy_number: HOME-OPTIONS
  description: The sea came into the house.
  given: {peril: storm_surge, building: yes}
  expect: {position: [not_covered], clauses: [X3]}
rain through an open window:
  description: Rain blew in a window that we left open.
  given: {peril: storm, contents: yes, left_open: yes}
  expect: {position: [not_covered], clauses: [X6]}
rust contributed:
  description: Rain came through a rusted roof in the storm.
  given: {peril: storm, building: yes, wear_contributed: yes}
  expect: {position: [refer], clauses: [X1]}
hidden leak under the 2025 wording:
  policy_number: HOME-25
  description: A pipe leaked unseen in the wall for months.
  given: {peril: escape_of_liquid, building: yes, gradual_leak: yes, leak_hidden: yes, leak_known: no}
  expect: {position: [not_covered], clauses: [X4]}
hidden leak under the 2026 wording:
  description: A pipe leaked unseen in the wall for months.
  given: {peril: escape_of_liquid, building: yes, gradual_leak: yes, leak_hidden: yes, leak_known: no}
  expect: {position: [covered], clauses: [E3], estimate: 1500}
slow leak that may have been seen:
  description: A pipe leaked for months.
  given: {peril: escape_of_liquid, building: yes, gradual_leak: yes}
  expect: {position: [undetermined], clauses: [X4]}
the hose that burst:
  description: A hose burst and ruined the vanity.
  items: vanity=1900|hose=100
  given: {peril: escape_of_liquid, item_1: building, item_2: leak_source}
  expect: {position: [partly_covered], clauses: [E3, X11], estimate: 1400}
earthquake excess:
  description: An earthquake cracked the walls.
  given: {peril: earthquake, building: yes}
  expect: {position: [covered], clauses: [E6], estimate: 1250}
jewellery limit:
  description: Burglars took a necklace from our home.
  items: necklace=4000
  amount: 4000
  given: {peril: theft, item_1: jewellery, away_from_home: no}
  expect: {position: [partly_covered], clauses: [E7, L1], estimate: 2000}
theft away without the option:
  description: My camera was stolen at the beach.
  given: {peril: theft, contents: yes, away_from_home: yes}
  expect: {position: [not_covered], clauses: [E15]}
damage by a guest:
  description: A guest smashed the wall on purpose.
  given: {peril: malicious_damage, building: yes, by_resident_or_guest: yes}
  expect: {position: [not_covered], clauses: [X7]}
family violence is never declined:
  description: My violent partner, who lives here, smashed the wall.
  given: {peril: malicious_damage, building: yes, by_resident_or_guest: yes, family_violence: yes}
  expect: {position: [refer]}
building on a contents policy:
  policy_number: HOME-CONTENTS
  description: Fire damaged the roof.
  given: {peril: fire, building: yes}
  expect: {position: [not_covered], clauses: [H2]}
storm in the first 72 hours:
  policy_number: HOME-NEW
  description: Wind tore off roof tiles.
  given: {peril: storm, building: yes}
  expect: {position: [undetermined], clauses: [X8]}
first 72 hours with prior cover:
  policy_number: HOME-NEW
  description: Wind tore off roof tiles. We were insured elsewhere until this policy began.
  given: {peril: storm, building: yes, prior_cover: yes}
  expect: {position: [covered], clauses: [E1], estimate: 1500}
unoccupied under the 2025 wording:
  policy_number: HOME-25
  description: Fire damaged the house, which had been empty for 80 days.
  given: {peril: fire, building: yes, unoccupied_days: 80}
  expect: {position: [refer], clauses: [X9]}
unoccupied under the 2026 wording:
  description: Fire damaged the house, which had been empty for 80 days.
  given: {peril: fire, building: yes, unoccupied_days: 80}
  expect: {position: [covered], clauses: [E4, X9], estimate: 1000}
food before the supplement:
  description: Food spoiled in a blackout.
  amount: 700
  given: {peril: food_spoilage, food: yes}
  expect: {position: [partly_covered], clauses: [E13], estimate: 500}
food after the supplement:
  description: Food spoiled in a blackout.
  amount: 700
  loss_date: 2026-10-02
  received_at: 2026-10-03
  given: {peril: food_spoilage, food: yes}
  expect: {position: [covered], clauses: [E13], estimate: 700}
old motor:
  policy_number: HOME-OPTIONS
  description: The 12 year old fridge motor burnt out.
  given: {peril: motor_burnout, contents: yes, motor_age_years: 12}
  expect: {position: [not_covered], clauses: [E12]}
before the policy began:
  policy_number: HOME-NEW
  description: Fire damaged the roof.
  loss_date: 2026-07-01
  given: {peril: fire, building: yes}
  expect: {position: [refer]}
young driver excess:
  policy_number: CAR-FULL
  description: My son, 19, hit a tree.
  given: {peril: collision, vehicle: yes, driver_age: 19}
  expect: {position: [covered], clauses: [M1, MC1], estimate: 600}
other driver at fault and known:
  policy_number: CAR-FULL
  description: A driver ran into me. I have her name and registration.
  given: {peril: collision, vehicle: yes, other_driver_at_fault: yes, other_driver_identified: yes}
  expect: {position: [covered], clauses: [M1, MC2], estimate: 2000}
over the limit:
  policy_number: CAR-FULL
  description: I hit a pole and blew 0.09.
  given: {peril: collision, vehicle: yes, blood_alcohol: 0.09}
  expect: {position: [not_covered], clauses: [MX1]}
unlicensed:
  policy_number: CAR-FULL
  description: I hit a pole. My licence had expired.
  given: {peril: collision, vehicle: yes, driver_unlicensed: yes}
  expect: {position: [refer], clauses: [MX2]}
hail on fire and theft cover:
  policy_number: CAR-FIRE-THEFT
  description: Hail dented the car.
  given: {peril: hail, vehicle: yes}
  expect: {position: [not_covered], clauses: [M2]}
