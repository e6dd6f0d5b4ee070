# Model-written and model-labelled. evals/cases.py gives the format.
# `then` lists what people do after lodgement. `fails` names an agent that fails the first time.
to the gate:
  expect: {status: awaiting_release, route: [intake, triage, cover, evidence, correspondence]}
a request is released:
  then: [approve: ""]
  expect: {status: awaiting_customer, route: [intake, triage, cover, evidence, correspondence, release]}
a decision is released:
  files: [quote.txt]
  then: [approve: ""]
  expect: {status: released, route: [intake, triage, cover, evidence, correspondence, release]}
a new file reruns only what it affects:
  then: [approve: "", attach: quote.txt]
  expect:
    status: awaiting_release
    route: [intake, triage, cover, evidence, correspondence, release, evidence, correspondence]
a new message is read by triage:
  then: [write: The glazier is coming on Monday.]
  expect:
    status: awaiting_release
    route: [intake, triage, cover, evidence, correspondence, triage, cover, correspondence]
a fact in a report goes back to cover:
  description: A pipe burst in the laundry wall and water damaged the plaster.
  files: [slow-leak.txt]
  expect: {status: awaiting_release, route: [intake, triage, cover, evidence, cover, correspondence]}
no policy goes to a person:
  policy_number: HOME-UNKNOWN
  claimant: A. Sample <a.sample@example.com>
  expect: {status: with_person, route: [intake, triage, cover, evidence, hand_to_person, correspondence]}
a person decides a referral:
  loss_date: 2019-05-01
  then: [decide: not_covered]
  expect:
    status: awaiting_release
    route: [intake, triage, cover, evidence, hand_to_person, correspondence, correspondence]
a rejected draft goes to a person:
  then: [reject: ""]
  expect: {status: with_person, route: [intake, triage, cover, evidence, correspondence, hand_to_person]}
a failed step stops the claim:
  fails: cover
  expect: {status: partially_assessed, route: [intake, triage, hand_to_person]}
a retry carries on from the failure:
  fails: evidence
  then: [retry: ""]
  expect: {status: awaiting_release, route: [intake, triage, cover, hand_to_person, evidence, correspondence]}
an invalid claim reaches no agent:
  loss_date: 2027-01-01
  expect: {status: invalid_input, route: [intake]}
