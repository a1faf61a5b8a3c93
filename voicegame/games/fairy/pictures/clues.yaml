# Words that describe each built-in picture: what it looks like, does and sounds like, and where it
# is found. One form of a word is enough. Those under a key that ends in "?" fit many things, and
# count for less. The first is a whole sentence, as a lone child's switch is offered it as a clue.
# docs/understanding.md says more.
star: >-
  it twinkles,
  twinkle, sparkle, five points, five pointy, make a wish, wish, christmas tree, sheriff, shooting,
  how i wonder, diamond in the sky, sticker, top of a wand, end of a wand, on a wand, magic wand,
  fairy wand, constellation, galaxy, lots of them, five spikes, five corners, five legs, night sky,
  glitter, reward chart, good work, wise men, bethlehem, jesus, top of the tree
star?: >-
  night, sky, shine, point, spike, gold, yellow, space, dark, bright, light, five, little, tiny,
  wand, high, christmas, bedtime, glow, silver, dots, moon, nighttime
moon: >-
  rockets fly to it,
  banana, cow jumped, cow jumps, astronaut, rocket, crater, cheese, lunar, wolf, wolves, howl, owl,
  night sun, night time sun, opposite of the sun, sun goes, sun's gone, not the sun, man in,
  comes out at night, letter c, like a c, toenail, fingernail, croissant, spaceman, spacemen,
  spaceship, sometimes round, changes shape, night light, goodnight, diddle, follows the car, full
moon?: >-
  night, sky, shine, round, white, curve, space, dark, bedtime, glow, sleep, smile, silver, yellow,
  circle, big, light, half, bendy, bed, nighttime, sun, ball, stars
house: >-
  people live in it,
  live in, live inside, people live, we live, i live, you live, roof, chimney, windows, front door,
  bricks, bedroom, building, rooms, three little pigs, three pigs, kitchen, upstairs, stairs,
  doorbell, bungalow, hut, cabin, flat, sleep in, family, huff, walls, address, garage
house?: >-
  door, live, square, sleep, bed, garden, street, smoke, inside, build, big, triangle, sofa, four
fish: >-
  it swims,
  swim, fins, gills, scales, blub, glub, bloop, bubbles, nemo, dory, tank, bowl, aquarium,
  underwater, under the water, under the sea, chips, fishing, rod, hook, caught alive, tuna, salmon,
  lives in the sea, lives in the water, lives in water, lives in the ocean, sharks eat, bob bob,
  flippers, flounder, shark
fish?: >-
  water, sea, ocean, tail, pond, river, orange, pet, catch, splash, net, wet, slippery, gold, lake,
  wiggle, mouth, animal, fingers
flower: >-
  it has petals,
  petals, stem, stalk, smell, sniff, bees, vase, bunch, bouquet, blossom, bloom, rose, sunflower,
  daffodil, buttercup, dandelion, poppy, pollen, nectar, plant, seed, watering can, you water,
  give to mummy, give to mommy, mother's day, bluebell, grows in the garden, wedding
flower?: >-
  grow, garden, pretty, pick, leaf, leaves, pink, grass, ground, pot, soil, spring, water, middle,
  sun, yellow, honey
ladder: >-
  you climb up it,
  climb, rungs, steps, fireman, firemen, firefighter, fire engine, fire truck, bunk, top bunk,
  window cleaner, cleans the windows, loft, attic, reach, tree house, treehouse, snakes and,
  train track, railway, tracks, go up, get up high, lean, builder, stairs, painter, light bulb,
  get on the roof, monkey bars
ladder?: >-
  up, high, tall, long, lines, across, wood, metal, roof, paint, slide, wall, bars, stand on, down,
  wobbly, shed, fix, two
umbrella: >-
  it keeps you dry,
  keeps you dry, keep dry, stay dry, get wet, getting wet, keeps the rain, stops the rain, rain off,
  when it rains, when it's raining, in the rain, for the rain, rainy day, rain thing, mary poppins,
  parasol, inside out, put it up, put up, hold it, you hold, over your head, pops up, dry
umbrella?: >-
  rain, handle, wet, open, hook, hold, puddle, wellies, wind, head, under, stick, fold, spots, carry,
  cover, drip, close, shut, j
rainbow: >-
  it has all the colours,
  all the colours, lots of colours, many colours, different colours, seven colours, every colour,
  colourful, pot of gold, gold at the end, treasure at the end, leprechaun, arch, indigo,
  red and yellow and, red orange yellow, red and orange, after the rain, after it rains,
  sun and rain, rain and sun, raining and sunny, sunny and raining, sunny and rainy, same time, noah,
  unicorn, colours in the sky, somewhere over, loads of colours
rainbow?: >-
  colours, sky, rain, sun, stripes, curve, bridge, pretty, bendy, purple, gold, seven, slide, end
mountain: >-
  it has snow on top,
  snow on top, snow on the top, snow at the top, snowy top, peak, everest, hike, ski, goats, rocky,
  volcano, summit, alps, cliff, big rock, giant rock, big hill, coming round, bear went over, yeti,
  steep, avalanche, cave, climbers, elsa, echo, top
mountain?: >-
  climb, high, tall, big, rock, point, snow, huge, giant, walk, up, massive, triangle, clouds, grey,
  stone, flag, enormous, cold, far
cloud: >-
  it is fluffy,
  fluffy, puffy, cotton wool, cotton candy, cotton ball, candy floss, candyfloss, rain comes,
  rain falls, rains on, makes rain, makes it rain, rain out, rain lives, thunder, lightning, sheep,
  floats in the sky, hides the sun, covers the sun, blocks the sun, marshmallow, care bears,
  planes fly, plane goes, aeroplane, airplane, fog, angels, pillow, poofy, in front of the sun
cloud?: >-
  sky, white, grey, rain, float, soft, bumpy, storm, weather, high, shapes, up, cotton, dark, air
snowman: >-
  it has a carrot nose,
  olaf, frosty, carrot, coal, snowballs, made of snow, out of snow, with snow, from snow,
  build in, stick arms, sticks for arms, twig, buttons, scarf, when it snows, in the snow,
  want to build, snow person, snow guy, snow boy, cold man, three balls, three circles,
  walking in the air, warm hugs, frozen
snowman?: >-
  snow, melt, cold, winter, white, build, nose, hat, man, balls, round, christmas, roll, fat, garden,
  arms, ice, circles
mushroom: >-
  fairies sit on it,
  fungus, fungi, spots, dots, poison, fairies sit, fairy sits, fairies live, fairy house, gnome,
  smurf, mario, pizza, toad, forest, woods, elves, elf, pixie, frogs sit, mustn't eat, can't eat,
  not allowed to eat, mustn't touch, red and white, little umbrella, gruffalo, omelette
mushroom?: >-
  grow, red, stalk, cap, ground, grass, brown, yucky, eat, soup, white, umbrella, hat, tree, fairy,
  vegetable, stem, sit, squishy, slimy, under, top
butterfly: >-
  it has wings,
  wings, caterpillar, cocoon, chrysalis, flutter, flutterby, flap, moth, antenna, antennae, insect,
  bug, lands on flowers, flies to flowers, both sides, symmetrical, face paint, turns into, monarch
butterfly?: >-
  fly, pretty, colourful, colours, flowers, pattern, beautiful, garden, feelers, spots, summer, net,
  nectar, land, catch, animal
sailboat: >-
  it floats on the sea,
  sail, pirate, captain, sailor, anchor, row row, rowing, yacht, mast, ahoy, oars, canoe, ferry,
  raft, harbour, moana, on the water, on the sea, on water, on the ocean, on the lake, on the river,
  on the waves, across the sea, top of the water, floats on, pussycat, sink, toot, deck, dinghy
sailboat?: >-
  water, sea, float, ocean, wind, flag, waves, lake, river, ride, bath, blow, triangle, wood, sit in,
  fishing, island
candle: >-
  you blow it out,
  birthday, blow out, blow it out, blow them out, you blow, flame, wax, wick, cake, burn, matches,
  power cut, power goes, lights go, light it, you light, fire on top, fire stick, flicker, pumpkin,
  jack be nimble, menorah, hanukkah, diwali, church, lantern, fire
candle?: >-
  hot, light, blow, wish, melt, stick, dark, party, smell, glow, drip, thin, smoke, stripy, bath
key: >-
  it opens a lock,
  lock, unlock, keyhole, padlock, open the door, opens doors, open doors, open a door, keyring,
  treasure chest, treasure box, starts the car, start the car, for the car, for the door,
  in the door, jingle, jangle, always loses, you turn, turn it, get in the house, get into the house,
  makes the car go, door thing, handbag, opens, opener
key?: >-
  door, metal, turn, car, gold, silver, pocket, teeth, hole, twist, click, shiny, lose, bag, chest,
  small, treasure, bumpy
snail: >-
  it has a shell,
  shell, slime, slow, slug, trail, house on its back, house on his back, home on its back,
  carries its house, carries his house, carry their house, on its back, on his back, gary, turbo,
  eyes on sticks, eyes on stalks, lettuce, and the whale, escargot, eats the plants, eats leaves
snail?: >-
  swirl, spiral, curl, garden, sticky, crawl, rain, leaves, feelers, antenna, crunch, animal, bug,
  silver, slither, back, round and round, gooey, wet
envelope: >-
  it has a stamp,
  postman, mailman, mail, post, postie, stamp, letterbox, postbox, mailbox, letter box, address,
  birthday card, card in, card goes, cards come, card comes, invitation, send, santa, father christmas,
  lick it shut, lick it closed, lick and stick, postcard, parcel, through the door, note, message,
  deliver, seal, flap, email, bills
envelope?: >-
  paper, write, card, open, lick, rectangle, white, square, stick, name, inside, fold, read, rip, shut
zigzag: >-
  it goes up and down,
  up and down, up down, lightning, side to side, back and forth, jagged, letter z, like a z, zed,
  letter w, like a w, like an m, shark teeth, crocodile teeth, monster teeth, dinosaur's back,
  harry potter, charlie brown, spiky line, pointy line, wiggly line, bumpy line, wavy line, saw,
  zig, zag, ziggy, zigga, this way and that, this way that way, left and right, left right, squiggle
zigzag?: line, spike, point, teeth, wiggle, pattern, sharp, wavy, scribble, corners, crooked, zip
triangle: >-
  it has three sides,
  three sides, three corners, three points, three lines, three pointy, three edges, pyramid,
  pizza slice, slice of pizza, piece of pizza, dorito, nacho, tortilla chip, ting, ding, instrument,
  sandwich, piece of cheese, not a square, toblerone, tent, roof shape, pizza shape, like a roof,
  half a square, shape, three straight
triangle?: three, point, sides, corners, pizza, roof, music, slice, straight, cheese, edges, band
tornado: >-
  it spins,
  spin, whirl, twirl, twist, hurricane, cyclone, wizard of oz, dorothy, kansas, sucks, funnel, storm,
  blows houses, blows everything, picks up, blows things, round and round, around and around, whoosh,
  wind, destroy, wreck, taz, basement, tasmanian, plughole, typhoon
tornado?: >-
  blow, swirl, fast, scary, grey, weather, spiral, dust, cows, danger, away, houses, air, curly,
  strong, break, smash, dizzy
hat: >-
  it goes on your head,
  on your head, on my head, on his head, on her head, on their head, on the head, for your head,
  head warm, ears warm, wear, cap, beanie, bonnet, helmet, brim, cowboy, magician, cat in the,
  rabbit out, rabbit comes, bunny comes, witch, wizard, bobble, pom pom, sombrero, sun off, crown,
  head thing, out of your eyes, chef
hat?: head, woolly, warm, sun, party, pirate, winter, black, tall, hair, clothes, feather, cold, magic
apple: >-
  it is a fruit,
  fruit, snow white, core, pips, crunch, cider, crumble, pie, orchard, grows on trees,
  grows on a tree, off a tree, off the tree, from a tree, from the tree, teacher, doctor away,
  granny smith, pink lady, red or green, red and green, green or red, worm, maggot, a is for,
  starts with a, toffee, juice, peel, lunchbox, lunch box, horses eat, caramel, sauce
apple?: >-
  red, green, round, eat, tree, bite, snack, stalk, leaf, healthy, seeds, poison, stem, shiny, sweet,
  food, slices, yummy, munch, pick
ice cream: >-
  you lick it,
  lick, scoop, vanilla, sprinkles, flake, ninety nine, whippy, van, truck, sundae, gelato, lolly,
  popsicle, wafer, cornet, freezer, i scream, hot day, brain freeze, flavour, chocolate, dessert,
  cherry on top, pudding, mint, cold and yummy, when it's hot
ice cream?: >-
  cold, melt, eat, yummy, strawberry, beach, seaside, summer, sweet, drip, treat, pink, park, spoon,
  sauce, creamy, food, frozen, freezing, sticky, tongue, milk
