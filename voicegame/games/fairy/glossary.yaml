# The reply to "what's a ...?", by the words that may be asked about.
goblin: A goblin is a cheeky little creature from stories. He is only pretend, and he can't hurt you.
fairy: A fairy is a tiny magic person with wings, from stories.
princess: A princess is the daughter of a king or a queen.
wand: A wand is a magic stick. You can draw in the air with it, or with your finger.
secret: A secret is something that only you know. Here, it is the picture to draw.
whisper: A whisper is a very, very quiet voice.
contest, competition: In a contest, each of you tries to win for yourself.
circle: A circle is a round ring. Here, it is where the cards that are won go.
steal: To steal a card is to take it from another player. It's only allowed in the game!
guess: A guess is what you think it might be. It's fine if it's wrong.
clue: A clue is a little hint that helps someone guess.
spell: A spell is some words that make magic, in stories.
star: A star is a faraway sun, which twinkles at night.
moon: The moon is the big ball of rock that shines in the night sky.
ladder: A ladder is a set of steps for climbing up high.
umbrella: An umbrella is what you hold over your head to keep off the rain.
rainbow: A rainbow is an arch of colours, made by sun and rain.
mountain: A mountain is a very, very high hill.
cloud: A cloud is lots of tiny drops of water, floating in the sky.
snowman: A snowman is a person that you build out of snow.
mushroom, toadstool: A mushroom grows in the woods, with a stalk and a cap. Never eat one that you find.
butterfly: A butterfly is an insect with big, bright wings.
sailboat: A sailboat is a boat that the wind blows along.
candle: A candle is a stick of wax with a little flame on top.
snail: A snail is a slow little animal with a shell on its back.
envelope: An envelope is the paper pocket that a letter goes in.
zigzag: A zigzag is a line that goes up and down, with sharp points.
triangle: A triangle is a shape with three sides.
tornado: A tornado is a wind that spins round and round.
