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
- id: damage-h41
  product: home
  make_safe: yes
  text: >-
    Half the colorbond is in the neighbours paddock. Everything in the back half of the house is
    getting drenched.
- id: damage-h42
  product: home
  make_safe: yes
  text: >-
    Woke up to a massive bang, the gyprock in the dining room has come down with all the wet batts
    on top of the table. You can see daylight.
- id: damage-h43
  product: home
  make_safe: yes
  text: >-
    Broken into while we were at the footy. They put a brick through the glass panel by the front
    door so anyone can reach in and open it.
- id: damage-h44
  product: home
  make_safe: yes
  text: >-
    Lightning hit the house, meter box is black and melted and theres a burning smell. No power at
    all.
- id: damage-h45
  product: home
  make_safe: yes
  text: >-
    limb off the ironbark speared thru the roof above the ensuite
- id: damage-h46
  product: home
  make_safe: yes
  text: >-
    We were evacuated Monday by boat. Went back today and the floors have buckled and the place is
    not fit to live in.
- id: damage-h47
  product: home
  make_safe: yes
  text: >-
    Dryer caught fire and it spread up into the roof space. Trusses are charred, firefighters pulled
    off a heap of tiles to get at it.
- id: damage-h48
  product: home
  make_safe: yes
  text: >-
    hi there, so sorry to bother you as I know you're flat out, but the hail cracked about forty of
    our terracottas and every time it showers it pours in over the baby's cot
- id: damage-h49
  product: home
  make_safe: yes
  text: >-
    Neighbours car rolled down the hill and knocked out the corner of our house, the wall is leaning
    and we can smell gas.
- id: damage-h50
  product: home
  make_safe: yes
  text: >-
    cyclone blew the french doors clean off, nothing between the lounge and outside now
- id: damage-h51
  product: home
  make_safe: yes
  text: >-
    Whirlybird got ripped off in the wind leaving a hole the size of a dinner plate, water getting
    in.
- id: damage-h52
  product: home
  make_safe: yes
  text: >-
    Huge pine has half uprooted and is leaning over our bedroom, it moves every gust. We're too
    scared to sleep there.
- id: damage-h53
  product: home
  make_safe: yes
  text: >-
    Burglars smashed the bedroom window to get in. Police have been. Cant secure the place and I'm
    on my own with two kids.
- id: damage-h54
  product: home
  make_safe: yes
  text: >-
    Chimney toppled in the storm and went through into the front room. Rest of it looks ready to go
    too.
- id: damage-h55
  product: home
  make_safe: yes
  text: >-
    floodwater still in house, knee deep, we r upstairs w no power or toilet
- id: damage-h56
  product: home
  make_safe: yes
  text: >-
    Roof leeking bad after hale, buckets in 3 rooms, celing saging
- id: damage-h57
  product: home
  make_safe: yes
  text: >-
    Deck has pulled away from the house after the landslip, it's two storeys up and swaying.
- id: damage-h58
  product: home
  make_safe: yes
  text: >-
    The garage fire took out the wall it shares with the kitchen. Whole place is black and we can't
    breathe in there, staying in a motel.
- id: damage-h59
  product: home
  make_safe: yes
  text: >-
    Storm lifted the ridge capping and a couple of sheets. Hubby has put some plastic and sandbags
    up there but it isn't holding.
- id: damage-h60
  product: home
  make_safe: yes
  text: >-
    Council truck snagged the mains cable and tore the fascia off. Live wires are dangling next to
    the front steps.
- id: damage-h61
  product: motor
  make_safe: yes
  text: >-
    Ran off the road near Gympie and rolled it. Its on its roof in a ditch, I'm ok.
- id: damage-h62
  product: motor
  make_safe: yes
  text: >-
    drove into water over the causeway, motor conked out and hasnt gone since
- id: damage-h63
  product: motor
  make_safe: yes
  text: >-
    Other driver ran a red. Front end is caved in, RACV had to put it on a flatbed.
- id: damage-h64
  product: motor
  make_safe: yes
  text: >-
    Came out this morning and the car's up on bricks, all four wheels pinched.
- id: damage-h65
  product: motor
  make_safe: yes
  text: >-
    Hail has caved the windscreen right in, glass all over the seats. Not going anywhere till its
    fixed.
- id: damage-h66
  product: motor
  make_safe: yes
  text: >-
    Clipped a wombat, cracked the sump and lost all the oil. Stuck at the servo in Cooma.
- id: damage-h67
  product: motor
  make_safe: yes
  text: >-
    Carport collapsed on the Mazda in the storm, crushed it. Undrivable.
- id: damage-h68
  product: motor
  make_safe: yes
  text: >-
    Sideswiped by a semi, back axle is bent and the wheel wont turn. need a tow and a hire car pls
- id: damage-h69
  product: motor
  make_safe: yes
  text: >-
    Some idiot torched my Commodore in the station carpark. Just a shell now.
- id: damage-h70
  product: motor
  make_safe: yes
  text: >-
    Went up the back of a van. Bonnet folded up over the windscreen, steam everywhere, we pushed it
    into a side street.
- id: damage-h71
  product: home
  make_safe: no
  text: >-
    Golf ball size hail on Thursday. Roof is pockmarked and the aircon fins are flattened but
    nothing is coming inside.
- id: damage-h72
  product: home
  make_safe: no
  text: >-
    The wind took the roof off the chook pen and bent the side gate.
- id: damage-h73
  product: home
  make_safe: no
  text: >-
    Tree fell across the driveway and cracked the concrete. SES have cut it up and gone.
- id: damage-h74
  product: home
  make_safe: no
  text: >-
    Gutters overflowed in the downpour and the paint on the eaves is peeling. Would like someone to
    have a look when you get a chance.
- id: damage-h75
  product: home
  make_safe: no
  text: >-
    Glass cooktop cracked right across when a jar fell out of the cupboard.
- id: damage-h76
  product: home
  make_safe: no
  text: >-
    bike nicked off the front porch sometime tues arvo
- id: damage-h77
  product: home
  make_safe: no
  text: >-
    Tried to break in but didn't get through, just gouged the door frame. Door still shuts and locks
    fine.
- id: damage-h78
  product: home
  make_safe: no
  text: >-
    BBQ flared up and melted the cafe blind, bit of soot on the bricks.
- id: damage-h79
  product: home
  make_safe: no
  text: >-
    storm blew the pool cover away, smashed some pot plants n the bird bath
- id: damage-h80
  product: home
  make_safe: no
  text: >-
    We had about an inch of water through the garage, boxes of books and camping gear ruined. All
    dried out now.
- id: damage-h81
  product: home
  make_safe: no
  text: >-
    No holes in the roof and no windows broken, but the hail has chipped the render and dented the
    roller door.
- id: damage-h82
  product: home
  make_safe: no
  text: >-
    My neighbour lost his whole roof in the storm and a sheet of it scratched our fence. Our place
    is otherwise OK.
- id: damage-h83
  product: home
  make_safe: no
  text: >-
    Left the bedroom window open when the storm hit and the carpet and doona got wet.
- id: damage-h84
  product: home
  make_safe: no
  text: >-
    Cricket ball broke the lounge window last week. Glazier came same day and replaced it, claiming
    the $480 invoice.
- id: damage-h85
  product: home
  make_safe: no
  text: >-
    Garden shed collapsed in the wind, it was only a little Bunnings one. Mower inside got dented.
- id: damage-h86
  product: home
  make_safe: no
  text: >-
    Mirror on the wardrobe door broke when we were moving the bed.
- id: damage-h87
  product: home
  make_safe: no
  text: >-
    Smoke from the bushfires has got into the curtains and the lounge, need them cleaned.
- id: damage-h88
  product: home
  make_safe: no
  text: >-
    Learner driver mounted the kerb and took out our front brick fence and the roses.
- id: damage-h89
  product: home
  make_safe: no
  text: >-
    Heavy rain washed out the gravel driveway and the garden beds.
- id: damage-h90
  product: home
  make_safe: no
  text: >-
    Hot water system outside copped the hail, cover is all dinted. Still working.
- id: damage-h91
  product: motor
  make_safe: no
  text: >-
    Ute looks like a golf ball after the hail, every panel incl roof. Still using it for work.
- id: damage-h92
  product: motor
  make_safe: no
  text: >-
    Clipped a wallaby, broke the grille and a fog light. Drove the 200k home no dramas.
- id: damage-h93
  product: motor
  make_safe: no
  text: >-
    trolley rolled into drivers door at Coles
- id: damage-h94
  product: motor
  make_safe: no
  text: >-
    Minor bingle in traffic, no airbags, no tow needed, just the front bar cracked.
- id: damage-h95
  product: motor
  make_safe: no
  text: >-
    Hail cracked the plastic roof pod and put a hole in the tonneau cover.
- id: damage-h96
  product: motor
  make_safe: no
  text: >-
    Someone got into the car overnight and took my sunnies and the dashcam, scratched the door
    handle.
- id: damage-h97
  product: motor
  make_safe: no
  text: >-
    Neighbour's bin fire blistered the paint down one side of the Kia.
- id: damage-h98
  product: motor
  make_safe: no
  text: >-
    Drove too close to the carpark wall and scraped the whole left side.
- id: damage-h99
  product: motor
  make_safe: no
  text: >-
    Roof lining has a water stain after the storm, think the aerial seal leaks a bit.
- id: damage-h100
  product: motor
  make_safe: no
  text: >-
    Wind blew the gate shut onto the car as I was driving out. Dent in the back door.
