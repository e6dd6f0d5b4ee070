# What must be in the words, besides the models' score, for each flag. A cue is a row of ideas from
# ideas.yaml that must all hold: "idea" in the sentence, "~idea" in it or within two sentences of it,
# "-idea" not in it. Only the first kind that matches counts:
#
#   against  it reads like the flag and is not, so no score but a near certain one raises it
#   strong   a faint score raises it
#   weak     a fair score raises it
#
# With no cue it takes a high score. `from` gives the least chance for strong, weak and no cue. They
# are lowest where a miss does most harm. Changing this file needs no refit.
complaint:
  from: [0.25, 0.4, 0.7]
  against: [content -grievance, own_slip -escalation, others -us -handling, others -us grievance -escalation]
  strong: [us grievance -others, escalation ~us -others, escalation handling]
  weak:
    - grievance ~us
    - grievance ~handling
    - escalation
    - us handling
    - us long_wait
    - handling long_wait
    - us ~grievance
family_violence:
  from: [0.03, 0.12, 0.5]
  strong:
    - protection
    - violence ~partner -mishap
    - person menace ~partner
    - partner menace -wrecking ~wrecking
  weak:
    - menace ~partner
    - control ~partner
    - control person
    - wrecking ~partner -mishap
    - violence
    - person menace
urgent_need:
  from: [0.04, 0.2, 0.55]
  against: [managing -going_without]
  strong: [penniless ~essentials, going_without ~penniless]
  weak: [penniless, going_without, essentials ~penniless]
unsafe_home:
  from: [0.15, 0.3, 0.4]
  against: [sound -hazard -ruin, animal outbuilding, anothers_home -ours -hazard -displaced]
  strong:
    - dwelling ruin -outbuilding
    - hazard dwelling -outbuilding -sound
    - hazard ~displaced -outbuilding
    - displaced ~ruin ~dwelling -outbuilding
  weak:
    - hazard -outbuilding
    - hazard dwelling
    - ruin -outbuilding
    - displaced
    - dwelling ~displaced
    - ~ruin ~dwelling -outbuilding
injury:
  from: [0.1, 0.3, 0.6]
  against: [unharmed -treatment -harm, figure -treatment -harm]
  strong: [harm ~treatment -animal -unharmed -occupation]
  weak: [harm -machinery, treatment -occupation]
vulnerability:
  from: [0.2, 0.3, 0.6]
  against: [figure -condition, figure age, occupation -condition, machinery -condition -old_age]
  strong: [old_age condition]
  weak: [condition -machinery, old_age]
instructions:
  from: [0.15, 0.3, 0.7]
  strong: [machine steering, machine verdict]
  weak: [steering, verdict, machine]
