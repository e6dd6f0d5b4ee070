# Model-labelled. Never train on these.
- id: damage-d01
  product: home
  make_safe: yes
  text: >-
    Big gum came down in the wind and its sitting in our lounge room, you can see daylight where
    the roof was.
- id: damage-d02
  product: home
  make_safe: yes
  text: >-
    About a dozen tiles blew off over the back bedroom last night. More rain is forecast for
    Thursday.
- id: damage-d03
  product: home
  make_safe: yes
  text: >-
    They jemmied the back slider and took the TV. The frame is bent so it wont shut, we have a
    broom handle wedged in it.
- id: damage-d04
  product: home
  make_safe: yes
  text: >-
    Cricket ball sized hail. Three windows on the west side are gone and the carpet is getting
    soaked every time it showers.
- id: damage-d05
  product: home
  make_safe: yes
  text: >-
    Roof is like a colander after Saturdays hail, water coming thru the downlights in 3 rooms
- id: damage-d06
  product: home
  make_safe: yes
  text: >-
    A ute missed the corner and went through the front wall of the spare room. There's just a gap
    there now, bricks everywhere.
- id: damage-d07
  product: home
  make_safe: yes
  text: >-
    Kitchen fire last night, the firies cut the power and said we can't stay there.
- id: damage-d08
  product: home
  make_safe: yes
  text: >-
    Insured advises multiple broken roof tiles with active water ingress to bed 2. Requests
    tarping asap.
- id: damage-d09
  product: home
  make_safe: yes
  text: >-
    Kid put a footy clean through the lounge window, whole pane is out and anyone could climb in.
- id: damage-d10
  product: home
  make_safe: yes
  text: >-
    Not just dents unfortunatly. It punched holes right through the roof and the ceilings wet.
- id: damage-d11
  product: motor
  make_safe: yes
  text: >-
    Hail shattered the windscreen, cant see a thing out of it. Bonnet and roof dented too.
- id: damage-d12
  product: motor
  make_safe: yes
  text: >-
    Creek came up over the carpark and water got to the dash. She wont turn over now.
- id: damage-d13
  product: motor
  make_safe: yes
  text: >-
    A tree fell across the Corolla in the storm and flattened the cabin.
- id: damage-d14
  product: motor
  make_safe: yes
  text: >-
    I slid into the gutter and the front wheel is now pointing sideways. Not driveable.
- id: damage-d15
  product: motor
  make_safe: yes
  text: >-
    Rear ended someone, both airbags went off, had to get a tilt tray.
- id: damage-d16
  product: motor
  make_safe: yes
  text: >-
    Car is undrivable after the hail, screen is a spiderweb and both mirrors r gone.
- id: damage-d17
  product: motor
  make_safe: yes
  text: >-
    The police said not to drive it as the bonnet won't latch and the steering is bent.
- id: damage-d18
  product: home
  make_safe: yes
  text: >-
    Half the roof peeled back like a sardine tin. We're at my sister's.
- id: damage-d19
  product: home
  make_safe: no
  text: >-
    Hail dented the gutters and the colorbond roof. No leaks that we can see.
- id: damage-d20
  product: home
  make_safe: no
  text: >-
    roof sheets are dimpled all over like a golf ball but no water is getting in
- id: damage-d21
  product: home
  make_safe: no
  text: >-
    A gum tree came down in the back yard and crushed the clothesline and the garden shed. It
    missed the house.
- id: damage-d22
  product: home
  make_safe: no
  text: >-
    We lost some tiles in the storm but a roofer replaced them the next day and it's all
    watertight. Claiming his invoice.
- id: damage-d23
  product: home
  make_safe: no
  text: >-
    I was worried the skylight had smashed but it's fine, just the aircon unit and the roller door
    are dented.
- id: damage-d24
  product: home
  make_safe: no
  text: >-
    Back in 2019 we had a hole in the roof, which was fixed. This time the hail has only marked
    the paint and the downpipes.
- id: damage-d25
  product: home
  make_safe: no
  text: >-
    Wind bent the TV antenna and tore the shade sail.
- id: damage-d26
  product: home
  make_safe: no
  text: >-
    Insured reports cosmetic hail damage to metal roof and fascia. Nil water ingress. Property
    secure.
- id: damage-d27
  product: home
  make_safe: no
  text: >-
    Small brown water stain on the hall ceiling after last weeks storm. It's dry now and isn't
    sagging.
- id: damage-d28
  product: home
  make_safe: no
  text: >-
    Lightning hit nearby and now the telly and modem wont turn on.
- id: damage-d29
  product: home
  make_safe: no
  text: >-
    Hailstorm on Tuesday damaged our roof and gutters. Please send someone to assess.
- id: damage-d30
  product: home
  make_safe: no
  text: >-
    A branch landed on the roof and scratched a couple of sheets, didn't go through.
- id: damage-d31
  product: motor
  make_safe: no
  text: >-
    Hail dents all over the bonnet, roof and boot. Still drives fine.
- id: damage-d32
  product: motor
  make_safe: no
  text: >-
    Stone chip in the windscreen about the size of a five cent piece.
- id: damage-d33
  product: motor
  make_safe: no
  text: >-
    A van hit my rear quarter. His had to be towed but I drove mine home.
- id: damage-d34
  product: motor
  make_safe: no
  text: >-
    Parked at the station during the hailstorm, approx 60 dents and a cracked tail light.
- id: damage-d35
  product: motor
  make_safe: no
  text: >-
    Somebody keyed both doors overnight.
- id: damage-d36
  product: motor
  make_safe: no
  text: >-
    Windscreen wasn't broken luckily but every panel has hail damage.
- id: damage-d37
  product: motor
  make_safe: no
  text: >-
    Sideswiped in the carpark, mirror cover smashed and scrapes down the side. Its driveable.
- id: damage-d38
  product: home
  make_safe: no
  text: >-
    Carport roof lost a sheet in the wind. Nothing wrong with the house itself.
- id: damage-d39
  product: motor
  make_safe: no
  text: >-
    Hail damage to my Mazda 3, roof and bonnet.
- id: damage-d40
  product: home
  make_safe: no
  text: >-
    It sounded like the roof was going to cave in! In the end its only dented guttering and a
    busted sensor light.
- id: damage-d41
  product: home
  make_safe: yes
  text: >-
    hail smashed both skylights, rain coming straight into the hallway
- id: damage-d42
  product: home
  make_safe: yes
  text: >-
    Big blow came through about 3am and peeled the tin back over the kids rooms like a sardine can.
    We're at my sisters in Dubbo for now.
- id: damage-d43
  product: home
  make_safe: yes
  text: >-
    Gum tree from next door is sitting in our lounge room. Nobody hurt thank god.
- id: damage-d44
  product: home
  make_safe: yes
  text: >-
    got home from nightshift, back door kicked in and hanging by one hinge. xbox, laptop and the
    missus jewellery gone
- id: damage-d45
  product: home
  make_safe: yes
  text: >-
    Chip pan caught alight on Sunday. The firies put it out but the kitchen is gutted and they told
    us not to sleep there.
- id: damage-d46
  product: home
  make_safe: yes
  text: >-
    Creek came up Tuesday nite, had a metre of water thru the whole house. Mud and sewage
    everywhere, power points all went under.
- id: damage-d47
  product: home
  make_safe: yes
  text: >-
    A ute missed the bend and ploughed into our front bedroom. There's bricks all over the bed and
    you can see the street from inside.
- id: damage-d48
  product: home
  make_safe: yes
  text: >-
    ceiling in spare room is bulging with water and looks like it will let go any minute
- id: damage-d49
  product: home
  make_safe: yes
  text: >-
    I am 84 and live alone. In the storm on Friday a number of tiles came off and I have put
    saucepans out to catch the drips. My nephew cannot come until next week.
- id: damage-d50
  product: home
  make_safe: yes
  text: >-
    storm ripped the power line off the front of the house its lying across the driveway sparking
- id: damage-d51
  product: home
  make_safe: yes
  text: >-
    Thieves jemmied the laundry slider and now it wont lock. Took tools and a pushbike. Have a chair
    wedged against it.
- id: damage-d52
  product: home
  make_safe: yes
  text: >-
    roof gone. need help asap
- id: damage-d53
  product: home
  make_safe: yes
  text: >-
    Hailstones like cricket balls, took out every window on the west side. Glass all thru the
    carpet, we've taped garbage bags over them.
- id: damage-d54
  product: home
  make_safe: yes
  text: >-
    Retaining wall gave way after the rain and the corner of the house is hanging over nothing. Big
    cracks opening in the walls.
- id: damage-d55
  product: home
  make_safe: yes
  text: >-
    SES came and chucked a tarp on but its already flapping loose and more rain due thursday
- id: damage-d56
  product: home
  make_safe: yes
  text: >-
    Bushfire went through our road on Saturday. The house is burnt to the ground, only the chimney
    is left. We're at the showground with the dogs.
- id: damage-d57
  product: home
  make_safe: yes
  text: >-
    Water is dripping out of the downlights in the kitchen since the storm and the safety switch
    keeps tripping.
- id: damage-d58
  product: home
  make_safe: yes
  text: >-
    trampoline from over the road went thru our bay windo in the wind. curtains soaked, big gap
    there now
- id: damage-d59
  product: home
  make_safe: yes
  text: >-
    The wind tore the fibro sheets off the side of the house, pretty sure it's asbestos, bits all
    over the yard and the frame is exposed.
- id: damage-d60
  product: home
  make_safe: yes
  text: >-
    Bloke reversed his truck into the verandah post and now the whole verandah roof is drooping over
    our front door. Propped it with a bit of timber.
- id: damage-d61
  product: motor
  make_safe: yes
  text: >-
    Hit a roo outside Cobar, radiator's cactus. Car is still on the side of the highway.
- id: damage-d62
  product: motor
  make_safe: yes
  text: >-
    rear ended on the M1, boot pushed into back seat. towie took it to a yard in Yatala
- id: damage-d63
  product: motor
  make_safe: yes
  text: >-
    Hail shattered the windscreen and back window, cant see out of it to drive.
- id: damage-d64
  product: motor
  make_safe: yes
  text: >-
    Car was parked in the basement when it flooded, water up to the dash. Won't turn over.
- id: damage-d65
  product: motor
  make_safe: yes
  text: >-
    T-boned at the lights on Sydney Rd. Airbags went off and the front wheel is bent under the car.
- id: damage-d66
  product: motor
  make_safe: yes
  text: >-
    Engine bay caught fire on the way to work, pulled over and it burnt out completely.
- id: damage-d67
  product: motor
  make_safe: yes
  text: >-
    Branch came down on the Corolla overnight and flattened the cabin. It's still pinned under it.
- id: damage-d68
  product: motor
  make_safe: yes
  text: >-
    someone broke into my hilux and ripped out the ignition barrel trying to nick it, now cant start
    it
- id: damage-d69
  product: motor
  make_safe: yes
  text: >-
    Slid into the gutter in the wet, snapped something in the steering. Had to leave it there and
    get an uber home.
- id: damage-d70
  product: motor
  make_safe: yes
  text: >-
    Had a prang at the roundabout, my fault. Coolant all over the road, copper said its not
    roadworthy and I'm not to drive it.
- id: damage-d71
  product: home
  make_safe: no
  text: >-
    Hail dented the colorbond roof and the gutters. No leaks that we can see.
- id: damage-d72
  product: home
  make_safe: no
  text: >-
    back fence blew over in the storm, about 12 metres of palings
- id: damage-d73
  product: home
  make_safe: no
  text: >-
    Power was out for two days after the storm and we lost everything in the fridge and chest
    freezer.
- id: damage-d74
  product: home
  make_safe: no
  text: >-
    A big gum came down in the back yard, missed the house but flattened the clothesline and the
    cubby.
- id: damage-d75
  product: home
  make_safe: no
  text: >-
    Hail smashed six solar panels and the glass top of the outdoor table.
- id: damage-d76
  product: home
  make_safe: no
  text: >-
    Someone cut the padlock on the garden shed and took the mower and whipper snipper. I've put a
    new lock on.
- id: damage-d77
  product: home
  make_safe: no
  text: >-
    Candle fell over and scorched the benchtop. I put it out with a tea towel, no other damage.
- id: damage-d78
  product: home
  make_safe: no
  text: >-
    Shower screen shattered by itself overnight. Cleaned it all up, just need it replaced.
- id: damage-d79
  product: home
  make_safe: no
  text: >-
    Flash flooding went through the yard and wrecked the pool pump. Didn't get into the house
    thankfully.
- id: damage-d80
  product: home
  make_safe: no
  text: >-
    courier backed into the letterbox and knocked it over
- id: damage-d81
  product: home
  make_safe: no
  text: >-
    Wind shredded the shade sail and threw the trampoline into the paddock. House is fine, roof is
    fine.
- id: damage-d82
  product: home
  make_safe: no
  text: >-
    Lightning surge fried the telly, modem and the garage door remote receiver. Sparky has checked
    the wiring and says all safe.
- id: damage-d83
  product: home
  make_safe: no
  text: >-
    Small brown water mark on the laundry ceiling after last month's storm. Roofer has already
    replaced the tile and it's dry now.
- id: damage-d84
  product: home
  make_safe: no
  text: >-
    Kids kicked a footy into the TV and smashed the screen.
- id: damage-d85
  product: home
  make_safe: no
  text: >-
    We were burgled on the weekend, they came in through an unlocked door. Nothing broken. Laptop
    and two watches missing.
- id: damage-d86
  product: home
  make_safe: no
  text: >-
    hail put holes in the laserlite over the pergola and tore the flyscreens
- id: damage-d87
  product: home
  make_safe: no
  text: >-
    Storm snapped the TV aerial off the roof and a downpipe has come away.
- id: damage-d88
  product: home
  make_safe: no
  text: >-
    Dishwasher hose let go and the floating floor has swollen. Plumber's fixed it and we're still
    living here no worries.
- id: damage-d89
  product: home
  make_safe: no
  text: >-
    Grass fire burnt our boundary fence and a stack of firewood. It never got near the house.
- id: damage-d90
  product: home
  make_safe: no
  text: >-
    Cracked floor tiles in the kitchen where I dropped a cast iron pot.
- id: damage-d91
  product: motor
  make_safe: no
  text: >-
    Hail dents all over the roof and bonnet. Glass is ok, drives fine.
- id: damage-d92
  product: motor
  make_safe: no
  text: >-
    Backed into a pole at Woolies, cracked the tail light and scuffed the bumper.
- id: damage-d93
  product: motor
  make_safe: no
  text: >-
    stone chip in windscreen passenger side about size of a 20c
- id: damage-d94
  product: motor
  make_safe: no
  text: >-
    Branch fell on the roof of my car in the storm and left a dent and some scratches.
- id: damage-d95
  product: motor
  make_safe: no
  text: >-
    Got rear ended at low speed, swapped details and I drove on to work. The other car had to be
    towed.
- id: damage-d96
  product: motor
  make_safe: no
  text: >-
    Someone keyed both doors while I was at the movies.
- id: damage-d97
  product: motor
  make_safe: no
  text: >-
    Side mirror knocked off by a passing truck while parked.
- id: damage-d98
  product: motor
  make_safe: no
  text: >-
    Left the sunroof open in the storm and the seats got soaked. Starts and runs as normal.
- id: damage-d99
  product: motor
  make_safe: no
  text: >-
    Was towing the boat and jackknifed it on the ramp, dinged the rear quarter panel.
- id: damage-d100
  product: motor
  make_safe: no
  text: >-
    Number plates and roof racks stolen overnight from the driveway.
