# The time limits that Claimsdesk keeps. docs/clocks.md says what starts and stops each.
#
# These are working notes, not legal advice. Your compliance team must check them against the
# sources before you rely on them. Paragraph numbers come from a summary of the Code.
#
#   limit       How long is allowed. The day on which a clock starts is day 0.
#   extended    The limit once a person has recorded an exception.
#   warn        It is "due soon" from this many business days before it is due.
#   also_meets  Whatever meets this clock meets those too.

as_at: 2026-12-25
sources:
  Code: General Insurance Code of Practice 2020, as updated in October 2023
  RG 271: ASIC Regulatory Guide 271, Internal dispute resolution

clocks:
  first_response:
    label: First response
    duty: Ask for what is needed, and estimate the time to decide
    source: Code 68
    limit: {business_days: 10}
    warn: 3
    also_meets: [progress_update]

  progress_update:
    label: Progress update
    duty: Tell the customer how the claim is going
    source: Code 70
    limit: {business_days: 20}
    warn: 3

  enquiry:
    label: Answer to an enquiry
    duty: Answer the customer's question about progress
    source: Code 71
    limit: {business_days: 10}
    warn: 3

  decision:
    label: Decision
    duty: Give the decision, once all the information is in
    source: Code 76
    limit: {business_days: 10}
    warn: 3
    also_meets: [overall, first_response, progress_update, enquiry]

  overall:
    label: Overall time to decide
    duty: Give the decision, whatever is outstanding
    source: Code 77 and 78
    limit: {months: 4}
    extended: {months: 12}
    warn: 10
    also_meets: [decision, first_response, progress_update, enquiry]

  # The next two are from memory, and were not checked against the Code's own text. Secondary
  # sources give both limits. None that was found gives their paragraph numbers.
  appointment_notice:
    label: Notice of an assessor
    duty: Tell the customer that an assessor is appointed, and what their role is
    source: Code 72 (not verified)
    limit: {business_days: 5}
    warn: 3

  expert_report:
    label: Assessor's report
    duty: Get the assessor's report, or tell the customer that it is late
    source: Code 74 (not verified)
    limit: {days: 84}
    warn: 10

  urgent_need:
    label: Advance for urgent need
    duty: Pay an advance, or tell the customer why not
    source: Code 64
    limit: {business_days: 5}
    warn: 3

  complaint_acknowledgement:
    label: Complaint acknowledgement
    duty: Acknowledge the complaint
    source: RG 271
    limit: {business_days: 1}
    warn: 1
    also_meets: [complaint_update]

  complaint_update:
    label: Complaint update
    duty: Tell the customer how the complaint is going
    source: Code 146
    limit: {business_days: 10}
    warn: 3

  complaint_response:
    label: Complaint response
    duty: Give the outcome, the reasons and the right to go to AFCA
    source: Code 147 and RG 271
    limit: {days: 30}
    warn: 5
    also_meets: [complaint_acknowledgement, complaint_update]

# The queue counts a claim as at risk from this many business days before its next deadline.
at_risk: 3

# What each kind of letter meets once it is released. A kind that is not here meets nothing.
# A letter about the claim itself is also its first response, and acknowledges a complaint if it
# has the paragraph that does so.
letters:
  acknowledgement: [progress_update, enquiry]
  information_request: [progress_update, enquiry]
  progress_update: [progress_update, enquiry]
  delay_notice: [progress_update, enquiry]
  appointment_notice: [appointment_notice]
  instruction: []  # a letter to a supplier is no contact with the customer
  cancellation: []
  acceptance: [decision]
  part_acceptance: [decision]
  decline: [decision]
  settlement: [progress_update, enquiry]
  advance: [urgent_need]
  complaint_acknowledgement: [complaint_acknowledgement]
  complaint_delay_notice: [complaint_acknowledgement]
  complaint_response: [complaint_response]

# The queue puts the highest first, ahead of any deadline. A flag that starts a clock counts
# until that clock is met. The others count until the claim is closed.
danger:
  family_violence: 4
  unsafe_home: 4
  urgent_need: 3
  injury: 3
  make_safe: 2
  complaint: 1
  vulnerability: 1
