# How a document shows its class. Each entry is a regular expression, matched in any case.
#
#   titles   what it calls itself in a heading
#   signs    what its body says. With no heading, it takes two different signs of one class.

repair_quote:
  titles:
    - (repair |replacement )?(quote|quotation|estimate)
    - pro[- ]?forma( tax)?( invoice)?
  signs:
    - (pleased|happy) to (quote|(provide|submit|offer) .{0,20}(quote|quotation|estimate))
    - (this|our|my) (quote|quotation|estimate)
    - valid (for|until|till)
    - (quoted|estimated) (price|total|cost|amount)|total (quoted|estimate)
    - to (supply and (install|fit)|repair|replace)\b.{0,80}\$ ?\d[\d,.]*
    - not a (tax )?invoice
invoice:
  titles:
    - (tax |sales |retail |payment |cash |official )?(invoice|receipt)
    - proof of purchase
  signs:
    - (amount|balance|total|payment) (due|paid|payable|received)
    - paid (by|in full|with thanks)
    - eftpos|visa|mastercard|cash tendered
    - thank you for (shopping|your (purchase|payment))
    - gst included|includ(es|ing) gst|inc(l)?\.? gst
cause_report:
  titles:
    - (cause|causation|inspection|leak detection|fault|damage|technical|service|assessment) report
    - (plumb(er|ing)|electric(ian|al)|repairer|technician|builder|roofer|engineer)(['’]?s)? report
    - report (on|into) (the )?cause
  signs:
    - (I|we) (attended|inspected|examined|tested|was called|were called)|on inspection
    - cause of (the )?(leak|damage|failure|loss|fault)|caused by|the cause (was|is)|cause(?=:)
    - (had|has) (burst|failed|split|corroded|burnt out|burned out|been leaking)
    - in (my|our) (professional )?opinion
police_report:
  titles:
    - police (incident |event |crime )?report
    - (crime|offence) report
    - notice to (the )?victim
  signs:
    - police (force|service|station)|(victoria|tasmania|south australia|federal) police|policelink
    - (event|incident|occurrence|crime|report) (number|no|reference)
    - constable|sergeant|(reporting|investigating) officer
valuation:
  titles:
    - (insurance |jewell?e?ry )?(valuation|appraisal)( certificate| report)?
    - certificate of (valuation|appraisal)
  signs:
    - (replacement|appraised|market) value|valued at
    - valuer|gemm?ologist|appraiser
    - for insurance purposes
