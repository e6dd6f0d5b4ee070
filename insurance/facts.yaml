# The facts that a wording's conditions may name. A wording file can add its own in the same form.
#
#   type      yes_no (the default) or number
#   meaning   for handlers and models
#   question  asked of the customer when the answer would settle the claim
#   if_yes, if_no, if_number   how a letter states the fact when a decision relies on it

away_from_home:
  meaning: The theft or accident happened somewhere other than the insured address.
  question: Did this happen at your home, or somewhere else?
  if_yes: This happened away from your home.
  if_no: This happened at your home.
wear_contributed:
  meaning: Wear, rust, rot or poor maintenance is stated to have contributed. Age alone is not wear.
  question: Has anyone told you that wear, rust or rot played a part?
  if_yes: Wear, rust or rot played a part in the damage.
pests:
  meaning: Termites, other insects, rodents, possums or birds did the damage.
  question: Was the damage done by insects, rodents, possums or birds?
  if_yes: The damage was done by insects, rodents, possums or birds.
gradual_leak:
  meaning: Liquid leaked for a week or longer.
  question: As far as you or your plumber can tell, had it been leaking for a week or longer?
  if_yes: The leak went on for a week or longer.
leak_hidden:
  meaning: The leak was out of sight, with no sign of it until it was found.
  question: Where was the leak, and could it be seen before it was found?
  if_yes: The leak was hidden.
  if_no: The leak could be seen.
leak_known:
  meaning: The customer knew of the leak, or saw its signs, and let it go on.
  question: When did you first notice the leak, or any sign of it?
  if_yes: You knew about the leak while it was going on.
  if_no: You did not know about the leak.
shower_leak:
  meaning: Water leaked through a shower floor, base or wall. A burst pipe near a shower is not this.
  question: Did the water come through the floor, base or wall of a shower, or from a pipe?
  if_yes: The water came through the floor, base or wall of a shower.
left_open:
  meaning: Rain came in through a window, door or skylight that had been left open.
  question: How did the rain get in? Was a window or door open at the time?
  if_yes: The rain came in through a window or door that had been left open.
by_resident_or_guest:
  meaning: The theft or damage was done by someone who lives at the home or was let in.
  question: Was this done by someone who lives with you, or who had been let in?
  if_yes: This was done by someone who lived at your home or had been let in.
bushfire:
  meaning: The fire or smoke came from a bushfire or grass fire.
  question: Did the fire or smoke come from a bushfire or grass fire?
  if_yes: The damage came from a bushfire or grass fire.
prior_cover:
  meaning: The home was insured, with anyone, right up to the start of this policy.
  question: Was your home insured, with us or anyone else, right up to the day this policy began?
  if_yes: Your home was insured right up to the start of this policy.
  if_no: Your home was not insured just before this policy began.
just_bought:
  meaning: The customer had just bought the home when this policy began.
  question: Had you just bought the home when this policy began?
  if_yes: You had just bought the home.
  if_no: You had not just bought the home.
unoccupied_days:
  type: number
  meaning: Days in a row that nobody had lived in the home when the loss happened.
  question: When did someone last live in the home before this happened?
  if_number: Nobody had lived in the home for about {} days.
motor_age_years:
  type: number
  meaning: The age in years of the electric motor that burnt out.
  question: How old is the motor, or the appliance it is in?
  if_number: The motor was about {} years old.

driver_age:
  type: number
  meaning: The age in years of whoever was driving the insured car.
  question: How old was the person driving your car?
  if_number: The driver was {} years old.
blood_alcohol:
  type: number
  meaning: The breath or blood alcohol reading of the insured car's driver, such as 0.08.
  question: Was the driver breath or blood tested, and what was the reading?
  if_number: The driver's alcohol reading was {}.
driver_drinking:
  meaning: The insured car's driver had drunk alcohol before driving.
  question: Had the person driving your car had any alcohol beforehand?
  if_yes: The driver had been drinking.
driver_over_limit:
  meaning: The insured car's driver was found by a test to be at or over 0.05.
  question: Was the driver breath or blood tested, and what was the result?
  if_yes: A test found the driver to be at or over the 0.05 alcohol limit.
driver_on_drugs:
  meaning: The insured car's driver was on illicit drugs.
  question: Was the driver drug tested, and what was the result?
  if_yes: The driver was affected by illicit drugs.
driver_refused_test:
  meaning: The insured car's driver refused an alcohol or drug test.
  question: Was the driver asked to take an alcohol or drug test, and did they take it?
  if_yes: The driver refused an alcohol or drug test.
driver_unlicensed:
  meaning: The insured car's driver had no licence, or it was expired, suspended or cancelled.
  question: Did the person driving your car hold a current licence?
  if_yes: The driver did not hold a current licence.
racing:
  meaning: The insured car was racing, in a time trial or at a track day.
  question: Was your car in a race or on a race track at the time?
  if_yes: Your car was being raced or driven on a race track.
carrying_for_pay:
  meaning: The insured car was carrying passengers or deliveries for pay.
  question: Was your car being used for paid rides or deliveries at the time?
  if_yes: Your car was being used for paid rides or deliveries.
keys_left:
  meaning: The keys were left in or on the unattended car.
  question: Where were the keys when your car was taken?
  if_yes: The keys had been left in the unattended car.
other_driver_at_fault:
  meaning: Another driver caused the collision.
  question: Did another driver cause the collision?
  if_yes: Another driver caused the collision.
other_driver_identified:
  meaning: The other driver's name and registration are both known.
  question: Do you have the other driver's name and registration number?
  if_yes: You have the other driver's name and registration number.
other_property_damaged:
  meaning: The collision involved another person's vehicle or property.
  question: Was anyone else's vehicle or property damaged?
  if_yes: Someone else's vehicle or property was damaged.
