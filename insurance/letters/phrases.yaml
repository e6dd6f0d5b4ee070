# The words that the letter templates choose between. None may assume a home or a car, except
# where the peril or the kind of item settles it.

# A first letter's one line of sympathy. It may go out before any decision, so it does not name a
# peril on which cover turns, such as flood.
sympathy:
  storm: We are sorry to hear about the damage the weather has done.
  hail: We are sorry to hear about the hail damage.
  flood: We are sorry to hear about the water damage. It is a lot to deal with.
  storm_surge: We are sorry to hear about the water damage. It is a lot to deal with.
  escape_of_liquid: We are sorry to hear about the leak and the damage it has done.
  fire: We are sorry to hear about the fire. It must have been frightening.
  lightning: We are sorry to hear about the lightning damage.
  earthquake: We are sorry to hear about the earthquake damage. It must have been frightening.
  theft: We are sorry this has happened. It is upsetting to be the target of a thief.
  malicious_damage: We are sorry to hear about the damage. It must have been upsetting.
  impact: We are sorry to hear about the damage. It must have been a shock.
  glass: We are sorry to hear about the broken glass.
  accidental_damage: We are sorry to hear about the damage.
  motor_burnout: We are sorry to hear about the breakdown.
  food_spoilage: We are sorry to hear that your food was spoiled.
  collision: We are sorry to hear about the accident.
  liability: We are sorry to hear what has happened.
  no_event: We are sorry to hear about the trouble you have had.
  unknown: We are sorry to hear what has happened.

# The peril, as a fact that a decision relies on.
causes:
  storm: The damage was caused by wind, rain or stormwater.
  hail: The damage was caused by hail.
  # The standard definition, which regulations under the Insurance Contracts Act prescribe.
  flood: >-
    The damage was caused by flood. Flood means the covering of normally dry land by water that has
    escaped or been released from the normal confines of a lake, river, creek or other natural
    watercourse (whether or not it has been altered or modified), or of a reservoir, canal or dam.
  storm_surge: The damage was caused by the sea.
  escape_of_liquid: The damage was caused by water or another liquid that leaked or overflowed.
  fire: The damage was caused by fire or smoke.
  lightning: The damage was caused by lightning.
  earthquake: The damage was caused by an earthquake.
  theft: Your claim is for a theft or an attempted theft.
  malicious_damage: Someone did the damage on purpose.
  impact: The damage was done when something hit your property.
  glass: Your claim is for broken glass.
  accidental_damage: The damage happened by accident.
  motor_burnout: An electric motor burnt out.
  food_spoilage: Your claim is for spoiled food.
  collision: The damage was done in a collision.
  liability: Your claim is for another person's loss or injury.
  no_event: The loss was not caused by an event such as a storm, fire or theft.

# What a clause bears on, where the customer listed no items.
kinds:
  building: the building
  fence: the fence
  contents: your belongings
  jewellery: your jewellery or watches
  cash: the cash
  food: the food
  leak_source: the pipe, hose, tank or appliance that leaked
  vehicle: your car
  others_property: other people's property
  other: your other costs

# Added to the question about the cause, for each event that may lie behind the loss.
possible_causes:
  lightning: Was there lightning or a storm at the time?
  storm: Had there been strong wind or heavy rain?
  escape_of_liquid: Has a pipe or an appliance leaked?
  theft: Is there any sign that someone took it?

doubts:
  loss_date: On what date did this happen? If you are not sure, tell us when you first noticed it.
  loss_time: At about what time of day did this happen?
  cause: What caused the loss or damage? Tell us what you saw, and anything you have been told since.
  water_source: >-
    Where did the water come from? For example, was it rain running off the ground, an overflowing
    drain, a burst pipe, or a creek or river?
  items: What was lost or damaged? Please list each thing, with its rough cost if you know it.

# A decision already given, as the answer to a complaint recalls it.
payments:
  settlement: Settlement
  advance: Emergency advance
  goodwill: Goodwill payment

decisions:
  acceptance: accepted your claim
  part_acceptance: accepted part of your claim
  decline: declined your claim

complaints:
  contact: >-
    Your contact for this complaint is the person who has signed this letter, and you can reach them
    by replying to it.

# What a limit may be a share of.
shares:
  sum_insured_building: the amount your building is insured for
  sum_insured_contents: the amount your contents are insured for
  vehicle_value: the amount your car is insured for
  cost: the cost

deductions:
  not_covered: Less what is not covered
  limit: Less the amount above the policy limit
  sum_insured: Less the amount above what you are insured for
  excess: Less your excess
  extra_excess: Less an extra excess

# A handler's steps in the arithmetic. That of a line is followed by the item's name.
adjustments:
  line: our adjustment to
  waiver: the excess we have waived
  excess: a further excess
  amount: our adjustment
