# Words that describe each answer: what it looks like, does and sounds like, and where it is found.
# One form of a word is enough. Those under a key that ends in "?" fit many things, and count for
# less. A colour never describes a corner. docs/understanding.md says more.
firefly: >-
  glow, lights, light up, lightning bug, bugs, insect, beetle, dance, gems, jewels, diamonds, roll,
  dice, die, hide, flash, blink, twinkle, pond, waterfall, corners, memory, remember, bottoms, bums,
  butts, colours, flies, lantern, jar, swap, where they are, find, castle
firefly?: shine, sparkle, night, dark, little, wings, bright, red, blue, garden, buzz
short: >-
  quick, fast, little, small, tiny, teeny, mini, speedy, not long, not too long, not very long,
  not many, few, bit, less, fewer, shorty, five minutes, ten minutes, not much time, hurry, titchy,
  weeny, bitty, baby, finishes soon, over soon
short?: bath, bed, tired, easy, soon, late
long: >-
  loads, lots, big, huge, giant, massive, enormous, forever, for ever, ages, all day, all night,
  many, most, more gems, all the gems, hundred, million, whole, full, hours, ginormous, plenty, heaps,
  tons, never ends, proper, large, gigantic
long?: more, stay up, hard, grown up

pond: >-
  duck, quack, frog, ribbit, croak, tadpole, frogspawn, lily, lilypad, fish, goldfish, swan, toad,
  newt, reeds, puddle, pool, swim, paddle, duckling, geese, goose, bread, still water, flat water,
  round water, little water, small water, calm, dragonfly, plop, swamp, lagoon, boat, doesn't move,
  stays still, skim, wade
pond?: water, wet, round, splash, float, mud, feed, park, deep, circle
castle: >-
  king, queen, princess, prince, knight, dragon, tower, turret, drawbridge, moat, throne, crown, flag,
  fort, fortress, dungeon, royal, trumpet, fanfare, elsa, rapunzel, cinderella, sleeping beauty,
  belle, beast, big house, giant house, huge house, fancy house, posh house, stone house, guards,
  soldiers, armour, sword, cannon, bricks, building, disney, toot, horn, hogwarts, kingdom, bucket,
  rascal, walls, mansion, gate, battlements
castle?: stone, tall, point, big, house, door, windows, old, sand, horse, stairs, bridge, ghost
garden: >-
  flower, bird, tweet, cheep, chirp, grass, plant, bees, buzz, butterfly, rose, daisy, tulip,
  sunflower, daffodil, vegetable, veggies, carrot, tomato, potato, strawberry, seeds, grow, dig, soil,
  dirt, worm, snail, ladybird, ladybug, lawn, mow, lawnmower, shed, gnome, yard, backyard, hedge, bush, tree,
  watering can, wheelbarrow, swing, trampoline, slide, weeds, petals, park, meadow, field, fence,
  play outside, mary mary, peter rabbit, spade, hose, picnic, leaves, allotment, greenhouse
garden?: outside, smell, pretty, mud, bugs, pick, sing, back, sunny, rabbit
waterfall: >-
  water falls, falls, falling, falls down, comes down, coming down, goes down, going down, pour, gush, rush,
  whoosh, crash, roar, splash, splosh, shower, cliff, rocks, niagara, fountain, tumble, spray,
  rapids, cascade, river, stream, mountain, tall water, big water, noisy water, loud water,
  fast water, high water, water slide, over the edge, tap, stand under, go behind, swoosh, whooshy
waterfall?: water, wet, down, loud, noisy, high, fast, drop, tall, jungle, drip, cave, top, hill

roll: >-
  roll, cube, chuck, toss, throw, shake, spin, dice, die, rolly, roly, my go, my turn, here goes, here we go,
  give me a, come on, ready, lucky, move, have a go, have my go
