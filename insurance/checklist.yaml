# The evidence that each peril needs. This is a claims-handling setting, apart from the wordings.
#
#   perils        when it is needed
#   met_by        the document classes that serve
#   or_reference  a reference in the customer's words that serves too
#   name, why, instead   how a letter asks for it
#   mentions      words by which a letter would be speaking of it

photos:
  perils: [storm, hail, flood, fire, lightning, earthquake, impact, accidental_damage, collision,
           escape_of_liquid, malicious_damage, food_spoilage]
  met_by: [photo]
  name: photos of the damage
  why: They show us what was affected and how badly.
  instead: Photos from your phone are fine. If you have already cleaned up, tell us what was there.
  mentions: [photo, photos, photograph, photographs, picture, pictures]
repair_quote:
  perils: [storm, hail, flood, fire, lightning, earthquake, impact, accidental_damage, collision,
           escape_of_liquid, malicious_damage, glass, motor_burnout]
  met_by: [repair_quote, invoice]
  name: a quote to repair or replace what was damaged
  why: It tells us what the work will cost.
  instead: If the work is already done, send the invoice instead.
  mentions: [quote, quotes, quotation, invoice, invoices]
cause_report:
  perils: [escape_of_liquid, motor_burnout]
  met_by: [cause_report]
  name: a short report on the cause from your plumber or repairer
  why: It tells us what failed and when.
  instead: A few lines from them in an email will do.
  mentions: [cause report, plumber's report, repairer's report, electrician's report]
police_report:
  perils: [theft, malicious_damage]
  met_by: [police_report]
  or_reference: police_number
  name: the police report
  why: It confirms what was reported and when.
  instead: The event number that the police gave you is enough.
  mentions: [police report, event number]
proof_of_ownership:
  perils: [theft]
  met_by: [invoice, valuation]
  name: proof that you owned what was taken
  why: It helps us to work out its value.
  instead: A receipt or valuation is best. If you have neither, tell us what you do have, such as a bank statement.
  mentions: [proof of ownership, receipt, receipts, valuation, valuations]
