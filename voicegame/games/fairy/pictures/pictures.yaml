# The built-in pictures, which are this project's own drawings. A family's pack has this format.
# Printed spell books depend on each `name`, so none may change.
version: 1
pictures:
  - name: star
    also: shooting star
    telling:
      - A sharp point at the top.
      - Another point, sticking out to the right.
      - Two more points at the bottom, like legs.
      - One more makes five points. It twinkles in the sky.
    retellings:
      - - One point goes straight up.
        - A second point, on the right.
        - Two points poke down below.
        - Five points! It goes on top of a Christmas tree.
      - - A pointy top, like a little head.
        - A pointy arm sticks out.
        - Two pointy feet to stand on.
        - The last point. It sparkles at night. Make a wish!
    strokes:
      - 38,37 50,7 62,37
      - 62,37 95,39 69,60
      - 69,60 78,92 50,74 22,92 31,60
      - 31,60 5,39 38,37

  - name: moon
    also: half moon, crescent
    spoken: the moon
    telling:
      - A big curve, like a round back.
      - A smaller curve joins its two pointy tips.
      - One sleepy eye, because it is bedtime.
      - A smile. It shines at night, and rockets fly to it.
    retellings:
      - - A long curve, like a banana.
        - A curve inside makes two sharp tips.
        - A little eye, shut tight.
        - A smile. It glows at night, and astronauts walk on it.
      - - A big bend, high in the dark.
        - Another bend, like a bite taken out.
        - One eye, fast asleep.
        - A mouth. Hey diddle diddle, the cow jumped over it!
    strokes:
      - 56,7 via 12,50 88,78
      - 88,78 via 47,55 56,7
      - 22,44 via 28,48 34,44
      - 28,66 via 36,71 45,69

  - name: house
    also: home, cottage
    telling:
      - A big square box.
      - A pointy roof on top.
      - A little chimney on the roof.
      - A window on one side.
      - A front door. Knock, knock! A family lives inside.
    retellings:
      - - Two walls, and a floor.
        - A sloping lid on top.
        - A chimney, for the smoke.
        - A square of glass.
        - A door. Your bed and your kitchen are inside.
      - - A big box, made of bricks.
        - A pointy red top.
        - A little pipe puffs out smoke.
        - One glass window.
        - A doorbell rings. Ding dong! People live here.
    strokes:
      - 18,46 18,92 82,92 82,46
      - 7,46 50,9 93,46 7,46
      - 68,24 68,11 79,11 79,34
      - 55,66 73,66 73,57 64,57 64,75 73,75 73,57 55,57 55,75 64,75
      - 27,92 27,68 via 36,59 45,68 45,92

  - name: fish
    also: fishy, goldfish
    telling:
      - A long, smooth body, lying on its side.
      - A tail at the back that goes swish, swish.
      - One round eye at the front.
      - A fin on top. It swims in the water. Blub, blub!
    retellings:
      - - A slippery body, with no legs.
        - A flappy tail at one end.
        - An eye that never blinks.
        - A little fin. It has scales, and lives in the sea.
      - - A shiny body, shaped like a leaf.
        - A tail that wiggles behind.
        - A round eye looks at you.
        - One fin. This pet swims round a bowl, blowing bubbles.
    strokes:
      - 74,54 via 40,31 5,54 via 40,77 74,54
      - 74,54 95,34 via 90,54 95,74 74,54
      - 22,49 via 28,49 22,49
      - 31,32 via 43,20 60,17 via 57,26 58,36

  - name: flower
    also: daisy, tulip
    telling:
      - A small circle, up high.
      - A long, thin stem goes down to the ground.
      - A leaf on each side of the stem.
      - Soft petals all around. It grows outside and smells lovely.
    retellings:
      - - A little round middle.
        - A green stalk holds it up.
        - Two leaves stick out.
        - Pretty petals. Bees love it, and it grows in the garden.
      - - A small yellow circle.
        - A thin line, down to the soil.
        - One leaf, and another leaf.
        - A ring of petals. Pick it, and pop it in a vase.
    strokes:
      - 41,33 via 59,33 41,33
      - 50,52 50,96
      - 50,88 via 33,84 24,69 via 41,73 50,88 via 59,73 76,69 via 67,84 50,88
      - 39,18 via 50,4 61,18 via 78,24 68,39 via 67,56 50,52 via 33,56 32,39 via 22,24 39,18

  - name: ladder
    also: step ladder
    telling:
      - One long pole, standing up tall.
      - Another long pole, right beside it.
      - A short bar across, for your foot.
      - Another bar, a little higher.
      - More and more bars. You climb it to reach high things.
    retellings:
      - - A tall line, from top to bottom.
        - A second one, just the same.
        - A step joins them, low down.
        - One more step above it.
        - Step, step, step. A firefighter climbs up it.
      - - A long stick leans on a wall.
        - Its twin leans next to it.
        - A rung goes across.
        - Up to the next rung.
        - More rungs. Hold tight, and climb up to the roof!
    strokes:
      - 33,5 27,95
      - 67,5 73,95
      - 28,80 72,80
      - 29,65 71,65
      - 30,50 70,50 69,35 31,35 32,20 68,20

  - name: umbrella
    also: brolly
    telling:
      - A big curve, like a bowl turned upside down.
      - Little bumps along the bottom edge.
      - A tiny spike on top.
      - A hooked handle. Hold it up to stay dry. Pitter, patter!
    retellings:
      - - A round roof, made of cloth.
        - A wavy edge underneath.
        - A little tip pokes up.
        - A curly handle. You open it when it rains.
      - - Half a circle, over your head.
        - Bump, bump, bump along the bottom.
        - A small point on top.
        - A stick to hold. Drip, drop! It keeps your hair dry.
    strokes:
      - 6,52 via 50,13 94,52
      - 94,52 via 83,46 72,52 via 61,46 50,52 via 39,46 28,52 via 17,46 6,52
      - 50,13 50,5
      - 50,52 50,85 via 41,94 32,85

  - name: rainbow
    telling:
      - A great big arch, up and over.
      - A smaller arch, just under it.
      - Another arch. Each stripe is a different colour.
      - One more. It comes when the sun shines through the rain.
    retellings:
      - - A huge curve, like a bridge.
        - An orange curve under the red one.
        - A yellow curve under that.
        - Green, and more! All the colours, up in the sky.
      - - A stripe bends across the sky.
        - Another stripe bends below it.
        - A third stripe, in a new colour.
        - One more. Is there a pot of gold at its end?
    strokes:
      - 4,74 via 50,26 96,74
      - 14,74 via 50,36 86,74
      - 24,74 via 50,46 76,74
      - 34,74 via 50,56 66,74

  - name: mountain
    also: mountains, hill
    telling:
      - A steep slope goes up, up, up.
      - Over the pointy top, and all the way down.
      - A smaller rocky peak stands beside it.
      - Cold snow on top. It takes all day to climb it.
    retellings:
      - - A long line climbs very high.
        - A sharp top, then down again.
        - A little one stands next to it.
        - A snowy top. It is huge and rocky. People ski down.
      - - Up a steep, stony path.
        - Down the other side.
        - Another pointy rock, not so tall.
        - An icy peak. It is the highest place you can climb.
    strokes:
      - 3,86 40,14
      - 40,14 76,86 3,86
      - 62,58 74,40 97,86 76,86
      - 27,39 34,46 40,37 46,46 52,38

  - name: cloud
    also: rain cloud
    telling:
      - A long, flat line, high up in the air.
      - A soft, round bump on the left.
      - Big fluffy bumps over the top.
      - One last bump. It floats in the sky and brings rain.
    retellings:
      - - A flat bottom, far above your head.
        - A puff at one end.
        - More puffs on top, like a sheep.
        - One last puff. Raindrops fall out of it.
      - - A straight line, floating along.
        - One bump, as soft as a pillow.
        - Two big, woolly bumps.
        - Another bump. It is white or grey, and hides the sun.
    strokes:
      - 80,74 20,74
      - 20,74 via 4,58 21,43
      - 21,43 via 37,23 60,33 via 74,32 80,44
      - 80,44 via 96,59 80,74

  - name: snowman
    also: snow man
    telling:
      - A big, cold ball at the bottom.
      - A smaller ball on top, for a head.
      - A stick for one arm.
      - A stick for the other arm.
      - An eye, made of coal.
      - A carrot nose. You build him in winter, and he melts.
    retellings:
      - - A big, round, white tummy.
        - A round head sits on it.
        - One twig sticks out.
        - Another twig sticks out.
        - A little black eye.
        - A carrot nose. Brrr! Give him a scarf.
      - - Roll a big, icy ball.
        - Lift a small ball on top.
        - Poke in one thin arm.
        - Poke in another.
        - A stone for an eye.
        - A long nose. This frosty friend melts in the sun.
    strokes:
      - 40,41 via 50,96 60,41
      - 50,43 via 50,5 50,43
      - 25,57 12,45 4,46 12,45 11,36
      - 75,57 88,45 96,46 88,45 89,36
      - 48,18 via 51,18 48,18
      - 59,22 via 57,26 59,30 86,27 59,22

  - name: mushroom
    also: toadstool
    telling:
      - A round top, like a bowl turned upside down.
      - A short, fat stalk underneath.
      - A spot on the top.
      - Another spot.
      - More spots. It grows in the woods. Some go on pizza.
    retellings:
      - - A smooth, round cap.
        - One chubby leg holds it up.
        - A white dot on the cap.
        - One more dot.
        - Three dots. It grows in the forest, and fairies sit on it.
      - - A little round roof, near the ground.
        - A thick stem below.
        - Here is a spot.
        - There is a spot.
        - Another! It pops up under trees. Some are cooked in soup.
    strokes:
      - 6,52 via 50,10 94,52 via 50,58 6,52
      - 39,58 via 37,72 34,86 via 50,93 66,86 via 63,72 61,58
      - 21,39 via 35,39 21,39
      - 43,26 via 58,26 43,26
      - 64,41 via 77,41 64,41

  - name: butterfly
    telling:
      - A long, thin body in the middle.
      - Two curly feelers on its head.
      - Big, soft wings on one side.
      - Wings on the other side. It used to be a caterpillar.
    retellings:
      - - A skinny little body.
        - Two feelers wiggle on top.
        - Pretty wings open on the left.
        - And on the right. This insect flutters around the garden.
      - - A thin shape, like your finger.
        - Two curls come out of the top.
        - Two colourful wings.
        - Two more. A caterpillar goes to sleep, and wakes as this.
    strokes:
      - 50,30 via 55,55 50,82 via 45,55 50,30
      - 34,12 via 44,17 50,30 via 56,17 66,12
      - 46,43 via 31,27 13,23 via 7,45 27,57 via 17,81 46,69
      - 54,43 via 69,27 87,23 via 93,45 73,57 via 83,81 54,69

  - name: sailboat
    also: boat, sailing boat, sail boat, ship
    telling:
      - A long, low bowl that you can sit in.
      - A tall pole stands up in the middle.
      - A big, pointy sheet catches the wind.
      - A smaller sheet on the other side.
      - Waves underneath. It carries you across the sea.
    retellings:
      - - A wooden tub, with a flat top.
        - A mast goes straight up.
        - A big cloth puffs out.
        - A little cloth behind it.
        - Splashy waves. It floats, and pirates ride in it.
      - - A long dish that floats.
        - A tall stick in the middle.
        - The wind fills one white sheet.
        - Then it fills another.
        - Water below. All aboard! The captain steers it.
    strokes:
      - 10,67 90,67 76,83 24,83 10,67
      - 48,67 48,5
      - 48,5 via 70,28 82,59 48,59
      - 48,16 17,59 48,59
      - 6,89 via 17,94 28,89 via 39,94 50,89 via 61,94 72,89 via 83,94 94,89

  - name: candle
    also: birthday candle
    telling:
      - A tall, smooth stick, standing up.
      - A little dish underneath.
      - A tiny string pokes out of the top.
      - A warm flame. Make a wish and blow it out!
    retellings:
      - - A tall tube, made of wax.
        - It stands on a saucer.
        - A short string on top.
        - A little fire. It goes on your birthday cake.
      - - A stick that slowly gets shorter.
        - A plate catches the drips.
        - A tiny wick at the top.
        - A flickering flame. Light it with a match.
    strokes:
      - 39,86 39,42 61,42 61,86
      - 20,86 80,86 via 50,96 20,86
      - 50,42 50,29
      - 50,3 via 56,13 59,24 via 50,35 41,24 via 44,13 50,3

  - name: key
    also: door key
    telling:
      - A round end, to hold in your fingers.
      - A little hole in the round end.
      - A long, thin, metal stick.
      - Two teeth at the tip. Turn it to open a lock.
    retellings:
      - - A circle at one end.
        - A hole, to hang it on a ring.
        - A straight, shiny bar.
        - Bumpy teeth. It jingles, and it unlocks the door.
      - - A small, round, metal head.
        - A hole goes through it.
        - A long, thin neck.
        - Little teeth. Click! It opens a treasure chest.
    strokes:
      - 40,48 via 4,48 40,48
      - 13,48 via 25,48 13,48
      - 40,44 96,44 96,52
      - 96,52 96,67 87,67 87,52 80,52 80,64 71,64 71,52 40,52

  - name: snail
    telling:
      - A curly shell that winds round and round.
      - A long, soft body underneath, with no legs.
      - One feeler on its head.
      - Another feeler. It creeps very slowly and leaves a slimy trail.
    retellings:
      - - A swirl goes round and round.
        - A squishy body slides below.
        - A little stalk pokes up.
        - Another stalk. It is slow, with a shell on its back.
      - - A hard, round, twirly shell.
        - One long, sticky foot.
        - An eye on a stalk.
        - Another eye. It slides slowly round the garden, munching leaves.
    strokes:
      - 41,51 via 47,57 41,63 via 30,52 41,39 via 58,56 41,74 via 17,49 41,25 via 66,40 65,67
      - 41,74 via 20,76 3,85 72,85 via 87,77 91,60 91,50 via 82,41 73,50 via 71,61 65,67 via 54,73 41,74
      - 78,42 73,26 via 71,20 73,26
      - 86,42 91,26 via 93,20 91,26

  - name: envelope
    also: letter
    telling:
      - A flat paper rectangle.
      - A pointy flap folds down from the top.
      - A fold in one bottom corner.
      - One more fold. Add a stamp, and pop it in the post.
    retellings:
      - - A flat shape with four corners.
        - A flap, to lick and stick.
        - A crease on the left.
        - A crease on the right. A birthday card comes inside it.
      - - A thin pocket, made of paper.
        - A pointy lid shuts it.
        - One little slanting line.
        - Another. Write an address on it, and send it away.
    strokes:
      - 6,22 94,22 94,78 6,78 6,22
      - 6,22 50,57 94,22
      - 6,78 38,48
      - 94,78 62,48

  - name: zigzag
    also: zig zag
    telling:
      - A line goes up, then sharply down.
      - Up and down again, like crocodile teeth.
      - Up and down again. Just one line, with sharp turns.
      - Up once more. Its name begins with a buzz, like zebra.
    retellings:
      - - Up a slope, and down a slope.
        - Another sharp point, just the same.
        - And another, like the edge of a saw.
        - Up again. This pointy line goes one way, then the other.
      - - A line makes a spike.
        - Then a second spike.
        - Three spikes, like a dinosaur's back.
        - One more bit. A jagged line that rhymes with big bag.
    strokes:
      - 4,68 17,32 30,68
      - 30,68 43,32 57,68
      - 57,68 70,32 83,68
      - 83,68 96,32

  - name: triangle
    telling:
      - A straight line slopes down to the left.
      - A flat line goes along the bottom.
      - Back to the top. A shape with three sides and three corners.
    retellings:
      - - One side slides down.
        - A second side lies flat.
        - A third goes up. This shape is like a pizza slice.
      - - From the top, down to a corner.
        - Straight across to another corner.
        - Up again. Three corners! In a band, this shape goes ting.
    strokes:
      - 50,12 6,86
      - 6,86 94,86
      - 94,86 50,12

  - name: tornado
    also: twister, whirlwind
    telling:
      - A wide loop, high up in the sky.
      - A smaller loop whirls underneath.
      - Round again, smaller still.
      - Round and round, faster and faster.
      - Its tip touches the ground. A stormy, spinning wind. Whoosh!
    retellings:
      - - A big ring spins up high.
        - Another ring spins below.
        - A smaller ring, twirling.
        - Smaller again, and very dizzy.
        - A thin tail. This whirling storm blows roofs away!
      - - A wide swirl of dark air.
        - It swirls again, lower down.
        - Round it goes, roaring.
        - Tighter and tighter it twists.
        - Down to the ground. A wild wind that sucks things up!
    strokes:
      - 86,22 via 50,28 14,22 via 10,17 14,12 via 50,6 86,12 via 90,17 86,22
      - 19,24 via 16,29 20,34 via 51,41 80,34 via 84,29 81,24
      - 27,37 via 26,43 30,47 via 54,53 74,47 via 78,42 76,36
      - 37,50 via 36,56 41,61 via 57,65 70,60 via 73,55 70,49
      - 44,62 via 44,69 48,73 via 57,76 65,72 via 68,67 66,62 via 68,67 65,72 via 56,86 40,96 via 48,85 48,73

  - name: hat
    also: top hat
    telling:
      - A wide, flat brim at the bottom.
      - A tall box stands in the middle.
      - A ribbon goes around it. You wear it on your head.
    retellings:
      - - A flat ring, like a plate.
        - A tall tube on top.
        - A band around it. A magician pulls a rabbit from it.
      - - A wide edge that gives you shade.
        - A high part, hollow inside.
        - A stripe. Put it on, and it covers your hair.
    strokes:
      - 28,66 via 18,67 8,71 via 5,75 8,79 via 50,87 92,79 via 95,75 92,71 via 82,67 72,66
      - 28,72 24,18 via 50,13 76,18 72,72 via 50,76 28,72
      - 27,58 via 50,62 73,58

  - name: apple
    telling:
      - A round shape, with a dip at the top.
      - A short stalk sticks out of the dip.
      - One leaf. A crunchy red fruit that grows on a tree.
    retellings:
      - - A shiny ball that fits your hand.
        - A little stem on top.
        - A leaf. This fruit has a core, and goes in pies.
      - - Something round, and red or green.
        - A tiny twig pokes up.
        - A leaf. Crunch! Snow White took a bite of this fruit.
    strokes:
      - 50,31 via 26,27 12,47 via 15,72 29,90 via 40,94 50,91 via 60,94 71,90 via 85,72 88,47 via 74,27 50,31
      - 50,33 via 49,20 43,9
      - 50,22 via 59,9 75,6 via 66,19 50,22

  - name: ice cream
    also: ice cream cone, cone
    telling:
      - A crunchy holder, pointy at the bottom.
      - A bumpy, drippy line across the top.
      - A big, cold, round scoop.
      - A cherry on top. Lick it quickly, before it melts!
    retellings:
      - - A wafer, with its point down.
        - A wobbly edge, dripping.
        - A frozen ball on top.
        - A cherry. A cold treat for a hot day!
      - - A pointy cup that you can eat.
        - Sticky drips run along it.
        - A round, chilly blob.
        - A berry. Chocolate or vanilla? Lick, lick!
    strokes:
      - 30,52 50,97 70,52
      - 26,43 via 27,52 38,48 via 44,54 50,48 via 56,54 62,48 via 73,52 74,43
      - 74,43 via 50,15 26,43
      - 50,15 via 50,3 50,15
