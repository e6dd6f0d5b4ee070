# Model-labelled. Never train on these.
- id: damage-h01
  product: home
  make_safe: yes
  text: >-
    hail smashd the skylite in the bathroom n its pissing in
- id: damage-h02
  product: home
  make_safe: yes
  text: >-
    After the downpour the plaster above the dining table has a big belly in it and drips from the
    middle.
- id: damage-h03
  product: home
  make_safe: yes
  text: >-
    Wind pulled the service line off the fascia and it's lying across the front path, still
    buzzing.
- id: damage-h04
  product: home
  make_safe: yes
  text: >-
    Two sheets of iron are in the neighbours paddock. Got buckets all through the hallway.
- id: damage-h05
  product: home
  make_safe: yes
  text: >-
    The SES put a tarp over the hole on Sunday but it has ripped loose and we are getting wet
    again.
- id: damage-h06
  product: home
  make_safe: yes
  text: >-
    Nobody was hurt thank god but a limb has speared the roof above the cot and is still stuck
    there.
- id: damage-h07
  product: home
  make_safe: yes
  text: >-
    We didnt notice until morning that the ridge capping had gone. Rain has been running down
    inside the wall ever since.
- id: damage-h08
  product: home
  make_safe: yes
  text: >-
    the chimney is leaning right over since the blow and i reckon itll come down on the porch
- id: damage-h09
  product: home
  make_safe: yes
  text: >-
    Part of the ceiling fell in overnight, wet insulation all over the bed.
- id: damage-h10
  product: home
  make_safe: yes
  text: >-
    Storm took the whirlybird clean off and left an opening the size of a dinner plate up top.
- id: damage-h11
  product: motor
  make_safe: yes
  text: >-
    Got t-boned at the lights. Towie took it to their yard in Moorebank.
- id: damage-h12
  product: motor
  make_safe: yes
  text: >-
    back window n windscreen both caved in from the hail, glass all thru the seats
- id: damage-h13
  product: motor
  make_safe: yes
  text: >-
    Hit a roo near Yass, radiator's stuffed and it dumped all its coolant. Its still on the side
    of the highway.
- id: damage-h14
  product: motor
  make_safe: yes
  text: >-
    Stalled in the flash flooding on Parramatta Rd and hasnt started since.
- id: damage-h15
  product: motor
  make_safe: yes
  text: >-
    Engine bay caught fire on the freeway and the car burnt out.
- id: damage-h16
  product: motor
  make_safe: yes
  text: >-
    It drove home ok after the prang but now it won't go into gear and I cant get to work.
- id: damage-h17
  product: motor
  make_safe: yes
  text: >-
    my hilux went under in the flood, engines full of mud, dead as a doornail
- id: damage-h18
  product: home
  make_safe: yes
  text: >-
    Someone kicked the front door off its hinges while we were out and the house cant be secured.
- id: damage-h19
  product: home
  make_safe: no
  text: >-
    About 8 metres of the side fence blew over in the storm.
- id: damage-h20
  product: home
  make_safe: no
  text: >-
    The hail shredded the flyscreens and cracked two solar panels.
- id: damage-h21
  product: home
  make_safe: no
  text: >-
    Hail put holes in the laserlite over the pergola and wrecked the outdoor setting.
- id: damage-h22
  product: home
  make_safe: no
  text: >-
    The trampoline took off and bent the garage gutter.
- id: damage-h23
  product: home
  make_safe: no
  text: >-
    Power was out for two days after the storm and we lost everything in the freezer.
- id: damage-h24
  product: home
  make_safe: no
  text: >-
    Bike was pinched from the front porch. The house was locked and they didnt get in.
- id: damage-h25
  product: home
  make_safe: no
  text: >-
    The dishwasher hose split and the kitchen floorboards have cupped. Plumber has fixed the hose.
- id: damage-h26
  product: home
  make_safe: no
  text: >-
    Theres a small crack in the corner of the laundry window, glass is still in one piece.
- id: damage-h27
  product: home
  make_safe: no
  text: >-
    hail absolutley smashed the vege patch, the letterbox n the pool cover. house is ok
- id: damage-h28
  product: home
  make_safe: no
  text: >-
    The neighbour lost half his roof, poor bloke. We only had the gate come off its hinges.
- id: damage-h29
  product: home
  make_safe: no
  text: >-
    Dropped my phone on the tiles and the screen is shattered.
- id: damage-h30
  product: home
  make_safe: no
  text: >-
    No broken windows, no holes, nothing coming inside. Just dents to the cladding on the south
    wall.
- id: damage-h31
  product: motor
  make_safe: no
  text: >-
    car copped a hammering in the hail, looks like a golf ball. glass is all ok
- id: damage-h32
  product: motor
  make_safe: no
  text: >-
    Reversed into a bollard at Coles and cracked the bumper.
- id: damage-h33
  product: motor
  make_safe: no
  text: >-
    A branch fell on the ute and dented the tray and scratched the door.
- id: damage-h34
  product: motor
  make_safe: no
  text: >-
    I was towing the boat and jackknifed a bit, creased the tailgate. Didn't need a tow truck.
- id: damage-h35
  product: motor
  make_safe: no
  text: >-
    Left the sunroof open in the storm and the seats got soaked. Starts and runs no worries.
- id: damage-h36
  product: motor
  make_safe: no
  text: >-
    I can't drive at the moment because of my knee, so the car was out in the hail and got dented.
- id: damage-h37
  product: motor
  make_safe: no
  text: >-
    Last year it was towed after a breakdown, unrelated. This claim is for hail dents to the roof.
- id: damage-h38
  product: home
  make_safe: no
  text: >-
    Gutters overflowed with hail and the paint on the eaves has bubbled.
- id: damage-h39
  product: home
  make_safe: no
  text: >-
    The retaining wall by the driveway has a crack after the rain and some mulch washed away.
- id: damage-h40
  product: motor
  make_safe: no
  text: >-
    Got rear ended at a roundabout, boot lid is dented. We swapped details and both drove off.
