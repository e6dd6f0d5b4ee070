# Model-written and model-labelled. evals/cases.py gives the format.
# `evidence` is the whole checklist; `classes` has each file's main class; `facts` must be found.
nothing sent:
  given: {peril: storm}
  expect: {evidence: {photos: absent, repair_quote: absent}}
photo and quote:
  given: {peril: storm}
  files: [roof.jpg, quote.txt]
  expect: {evidence: {photos: present, repair_quote: present}, classes: [photo, repair_quote]}
an invoice serves as a quote:
  given: {peril: glass}
  files: [invoice.txt]
  expect: {evidence: {repair_quote: present}, classes: [invoice]}
a price in an email serves as a quote:
  given: {peril: glass}
  files: [emailed-price.txt]
  expect: {evidence: {repair_quote: present}, classes: [repair_quote]}
talk of a quote is not one:
  given: {peril: glass}
  files: [no-quote-yet.txt]
  expect: {evidence: {repair_quote: absent}, classes: [other]}
an unrelated file:
  given: {peril: hail}
  files: [newsletter.txt]
  expect: {evidence: {photos: absent, repair_quote: absent}, classes: [other]}
a broken file is not called absent:
  given: {peril: glass}
  files: [cut-short.pdf]
  expect: {evidence: {repair_quote: unreadable}, classes: [unreadable]}
a broken file beside a good one:
  given: {peril: glass}
  files: [cut-short.pdf, quote.txt]
  expect: {evidence: {repair_quote: present}, classes: [unreadable, repair_quote]}
a report on a burst hose:
  given: {peril: escape_of_liquid}
  files: [plumber.txt]
  expect: {evidence: {photos: absent, repair_quote: absent, cause_report: present}, classes: [cause_report]}
a report on a slow leak:
  given: {peril: escape_of_liquid}
  files: [slow-leak.txt, quote.txt]
  expect:
    evidence: {photos: absent, repair_quote: present, cause_report: present}
    classes: [cause_report, repair_quote]
    facts: {gradual_leak: yes}
a report on a motor:
  given: {peril: motor_burnout}
  files: [electrician.txt]
  expect: {evidence: {cause_report: present, repair_quote: absent}, classes: [cause_report]}
police report and receipt:
  given: {peril: theft}
  files: [police.txt, receipt.txt]
  expect: {evidence: {police_report: present, proof_of_ownership: present}, classes: [police_report, invoice]}
a valuation proves ownership:
  given: {peril: theft}
  files: [valuation.txt]
  expect: {evidence: {police_report: absent, proof_of_ownership: present}, classes: [valuation]}
a quote does not prove ownership:
  given: {peril: theft}
  files: [quote.txt]
  expect: {evidence: {police_report: absent, proof_of_ownership: absent}, classes: [repair_quote]}
