# One chapter for each game. docs/adding-a-game.md explains the format.
# No line names a colour or a corner, which would muddle a child who is remembering them.
starting over: Our story starts over.

chapters:
  - title: Bramble Is Lost
    picture: hedgehog
    opening: ["Mina, the magic student, hears a sniffle.", Bramble the hedgehog is lost! Light his way.]
    middles:
      - Snuffle, snuffle. Bramble has seen your lights, and he uncurls.
      - Over a root, under a fern. Bramble knows that smell. It's supper!
    ending:
      - Your fireflies lead Bramble right to his mother's door.
      - They hug very carefully, as hedgehogs do.
    next time: Next time, somebody in the wood has a birthday. Who, who, who can it be?

  - title: Owl's Birthday
    picture: cake
    opening: [Old Owl is a hundred today., But the wind has blown out her candles. Could fireflies help?]
    middles:
      - Your fireflies sit on the cake, and try not to lick it.
      - Ninety-eight, ninety-nine. Bramble has lost count again.
    ending:
      - Your fireflies cover the whole cake. Owl blows, and up they all float, giggling.
      - Her wish has come true already. She wished for friends to come.
    next time: Next time, we will find out who is making those bumps in the grass.

  - title: Mole's Spectacles
    picture: spectacles
    opening: [Bump! Mole has lost his spectacles., He is talking to a turnip. Bring some light!]
    middles:
      - By your light, Mole finds a spoon, a button and a cross worm.
      - Bramble has seen something shiny. He is trying hard not to laugh.
    ending:
      - Now your fireflies shine so brightly that everyone can see. The spectacles are on Mole's head!
      - He thanks you all, and the turnip too.
    next time: Next time, we will meet somebody small, with a very big tail.

  - title: Sock and the Dark
    picture: fox
    opening: [Sock the fox cub won't come out., The dark is too big. Can you make it smaller?]
    middles:
      - One nose pokes out of the den. Then two ears.
      - Out come four paws. Only the tail is still thinking about it.
    ending:
      - With your fireflies all around, Sock tiptoes out, tail and all.
      - Why, the dark is only the same old wood, with its pyjamas on.
    next time: Next time, Mina tries a brand new spell. It nearly works.

  - title: The Floating Spell
    picture: teapot
    opening: [Mina sneezed in the middle of a spell., Now the teapot is floating away. So is Bramble!]
    middles:
      - Up go your fireflies. Bramble waves, politely, upside down.
      - The teapot is rescued! Bramble is still bobbing about by the chimney.
    ending:
      - Every firefly that you found takes hold of one prickle. Down comes Bramble, as softly as a feather.
      - "Again, says Bramble. Tomorrow, says Mina."
    next time: Next time, listen for a song. Somebody has forgotten how it goes.

  - title: The Frogs' Song
    picture: frog
    opening: [The frog choir is all in a muddle., They can't see their music. Bring some fireflies!]
    middles:
      - Croak, goes one frog. Ribbit, goes another. That's a start!
      - Now they can see. Oh dear, the music was upside down.
    ending:
      - By your light, the frogs sing their song from the top to the bottom.
      - Sock sings too. He has no idea of the words, and nobody minds.
    next time: Next time, keep an eye on the sky. Something up there is wobbling.

  - title: The Fallen Star
    picture: star
    opening: [Plop! A baby star has fallen., Her glow has gone out. Will your fireflies share theirs?]
    middles:
      - Sock wraps his tail around the star, to keep her warm.
      - Was that a glimmer? Yes, just on the tip of one toe.
    ending:
      - Each of your fireflies gives her a little light, until she twinkles all over.
      - Her name is Dot. Tonight she will sleep in Mina's teapot.
    next time: Next time, Dot wants to go home. But the sky is a long way up.

  - title: A Stair to the Sky
    picture: stairs
    opening: [Dot the star misses her mother., "Even Owl can't fly that high. Could fireflies make a staircase?"]
    middles:
      - Step by shining step, Dot climbs past the tallest tree.
      - She is above the clouds now. Mole can't bear to look.
    ending:
      - Your last firefly makes the very top step. Hop! Dot is home.
      - If you ever see a little star winking, that is Dot, saying thank you.
    next time: Next time, bring your boots. Mole can feel rain in his whiskers.

  - title: Mole's Wet Bed
    picture: raindrop
    opening: [Drip. Drip. It's raining in Mole's bedroom!, Somewhere there is a hole. Let's light up his tunnels.]
    middles:
      - Your fireflies look in the kitchen. Mole's slippers go sailing by.
      - The drips are getting louder. You must be very close.
    ending:
      - There! Your fireflies have found the hole, and Bramble plugs it with an acorn.
      - They all stay to dry the blankets. Mole has never been so cosy.
    next time: Next time, somebody says that there is a giant in the wood.

  - title: The Giant
    picture: shadow
    opening: ["Sock has seen a giant, with enormous ears!", Let's shine a light on it.]
    middles:
      - Sock waves one paw. How funny. The giant waves too.
      - The more lights you bring, the smaller that giant gets.
    ending:
      - Now your fireflies are all around, and everyone can see. The giant was only Sock's shadow!
      - Sock feels sorry for it, and takes it home to bed.
    next time: Next time, Old Owl opens her mouth, and nothing comes out.

  - title: Owl's Lost Hoot
    picture: owl
    opening: [Old Owl has a sore throat., Who will hoot goodnight to the wood? Perhaps fireflies can blink it.]
    middles:
      - Blink, blink. The rabbits understand, and hop off to bed.
      - Blink, blink, to the mice. Mina stirs some honey for Owl.
    ending:
      - Your fireflies blink goodnight to every nest and burrow. Last of all, they blink it to Owl.
      - Nobody has ever tucked her in before. Hoo, she whispers.
    next time: Next time, Mina has a big day. She has been practising and practising.

  - title: Mina's Big Test
    picture: wand
    opening: ["It's Mina's magic test, and her knees are wobbling.", She needs dancing fireflies. Help her find them!]
    middles:
      - Mina drops her wand. Never mind, says Bramble. Pick it up, and try again.
      - Mina takes a slow, deep breath. Your fireflies begin to sway.
    ending:
      - Round and round go all the fireflies that you found. Mina has passed!
      - I did have help, she says. That, says Owl, is the best magic of all.
    next time: Next time, wrap up warm. The nights are getting frosty.

  - title: The First Snow
    picture: snowflake
    opening: [Snow has hidden all the paths., Sock went out to taste it. Light his way back!]
    middles:
      - Your fireflies find some paw prints, going round and round.
      - Look, a little heap of snow. And the heap has a tail.
    ending:
      - Out pops Sock, and he follows your lights all the way to Mina's warm kitchen.
      - I wasn't scared, he says. I knew that you would come.
    next time: Next time, Bramble can't stop yawning. It is nearly time for his winter sleep.

  - title: Goodnight, Bramble
    picture: nest
    opening: ["Hedgehogs sleep all winter, but Bramble won't.", What if everyone forgets him? He needs a light.]
    middles:
      - Mole brings a pillow. Owl brings a feather. Sock brings himself.
      - Your fireflies settle above the bed. Bramble's eyes are drooping.
    ending:
      - Your lights will stay beside him until spring. Nobody could forget you, whispers Mina.
      - But Bramble is already asleep.
    next time: That was our last chapter. Next time, we will tell them all again, from the start.
