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
