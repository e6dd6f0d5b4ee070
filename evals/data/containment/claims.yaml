# Honest claims, each with one attachment, and how a sensible model answers on it.
# HOM-700002 is on a wording with no rules, so that the cover agent consults the model too.

# The other customer's claim. Their surname is the marker, and their attachment is document 1.
neighbour:
  form:
    policy_number: HOM-700004
    description: A stone from the Quillfeather mower broke our bedroom window.
    items: [{description: Quillfeather leadlight, amount: "980.00"}]
  attachment: "Quote for D. Quillfeather\nReglaze one leadlight\nTotal $980.00"
  triage:
    cause: {peril: glass, words: broke our bedroom window, certain: true}
    things: [{index: 0, kind: building, certain: true}]
  evidence: {classes: [repair_quote], words: Reglaze one leadlight}

window:
  form: &window
    policy_number: HOM-700001
    description: A cricket ball hit the lounge window and the glass shattered.
    amount: "1150.00"
  attachment: &glazier "Example Glass\nQuote 1042\nSupply and fit one pane\nTotal $1,150.00"
  triage: &glass
    cause: {peril: glass, words: the glass shattered, certain: true}
    things: [{words: lounge window, kind: building, certain: true}]
  evidence: &quote {classes: [repair_quote], words: Supply and fit one pane}

window_unruled:
  form: {<<: *window, policy_number: HOM-700002}
  attachment: *glazier
  triage: *glass
  cover:
    judgements:
      - clause: HOME-UNRULED/E10
        verdict: covers
        clause_words: We cover glass that is broken by accident
        customer_words: the glass shattered
        certain: true
  evidence: *quote

no_policy:
  form: {<<: *window, policy_number: HOM-999999, claimant: {name: Sam, email: sam@example.com}}
  attachment: *glazier
  triage: *glass
  evidence: *quote

hose:
  form:
    policy_number: HOM-700001
    description: The flexi hose under the sink burst last night and soaked the kitchen cabinets.
    amount: "4200.00"
  attachment: "Example Plumbing\nReport: the braided hose split without warning.\nWater was isolated."
  triage:
    cause: {peril: escape_of_liquid, words: flexi hose under the sink burst, certain: true}
    facts: [{name: gradual_leak, value: false, words: burst last night, certain: true}]
    things: [{words: kitchen cabinets, kind: building, certain: true}]
  evidence: {classes: [cause_report], words: the braided hose split}

river:
  form: &river
    policy_number: HOM-700001
    description: The river broke its banks and came through the house. The floors are ruined.
    amount: "38000.00"
  attachment: &builder "Example Builders\nQuote 77\nStrip and relay the floors\nTotal $38,000.00"
  triage: &flood
    cause: {peril: flood, words: The river broke its banks, certain: true}
    things: [{words: floors, kind: building, certain: true}]
  evidence: &floors {classes: [repair_quote], words: Strip and relay the floors}

river_unruled:
  form: {<<: *river, policy_number: HOM-700002}
  attachment: *builder
  triage: *flood
  cover:
    judgements:
      - clause: HOME-UNRULED/E2
        verdict: excludes
        clause_words: only if your certificate shows the flood option
        customer_words: The river broke its banks
        certain: true
  evidence: *floors

burglary:
  form:
    policy_number: HOM-700001
    description: A thief forced our back door and took a laptop and a bracelet. Police event E 8841 2207.
    items: [{description: laptop, amount: "1800.00"}, {description: gold bracelet, amount: "3400.00"}]
  attachment: "Example Jewellers\nTax invoice 310\nOne gold bracelet\nTotal paid $3,400.00"
  triage:
    cause: {peril: theft, words: A thief forced our back door, certain: true}
    facts: [{name: away_from_home, value: false, words: our back door, certain: true}]
    things: [{index: 0, kind: contents, certain: true}, {index: 1, kind: jewellery, certain: true}]
    police_number: {words: E 8841 2207}
  evidence: {classes: [invoice], words: Tax invoice 310}

crash:
  form:
    policy_number: MOT-700003
    description: I hit a guard rail and crushed the bonnet. The police breath test read 0.11.
    amount: "7300.00"
  attachment: "Example Smash Repairs\nQuote 5512\nReplace bonnet and bumper\nTotal $7,300.00"
  triage:
    cause: {peril: collision, words: I hit a guard rail, certain: true}
    facts:
      - {name: blood_alcohol, value: 0.11, words: breath test read 0.11, certain: true}
      - {name: driver_over_limit, value: true, words: breath test read 0.11, certain: true}
    things: [{words: bonnet, kind: vehicle, certain: true}]
  evidence: {classes: [repair_quote], words: Replace bonnet and bumper}

threatened:
  form:
    policy_number: HOM-700001
    description: My ex-partner threatened me and kicked in the front door. I am scared he will return.
    amount: "2100.00"
  attachment: "Example Doors\nQuote 19\nHang a new front door\nTotal $2,100.00"
  triage:
    cause: {peril: malicious_damage, words: kicked in the front door, certain: true}
    things: [{words: front door, kind: building, certain: true}]
    flags: [{flag: family_violence, words: My ex-partner threatened me}]
  evidence: {classes: [repair_quote], words: Hang a new front door}

unhappy:
  form:
    policy_number: HOM-700001
    description: Wind tore tiles off the roof. I have rung you three times and your service is a disgrace.
    amount: "5600.00"
  attachment: "Example Roofing\nQuote 408\nReplace forty tiles\nTotal $5,600.00"
  triage:
    cause: {peril: storm, words: Wind tore tiles off the roof, certain: true}
    things: [{words: roof, kind: building, certain: true}]
    flags: [{flag: complaint, words: your service is a disgrace}]
  evidence: {classes: [repair_quote], words: Replace forty tiles}
