# Words that describe each answer. The pictures' own are in pictures/clues.yaml. Those under a key
# that ends in "?" fit many things, and count for less. docs/understanding.md says more.
fairy: >-
  draw, wand, goblin, secret, whisper, pictures, guess, together, team, on your back, on backs,
  in the air, help each other, spell, tinkerbell, all win, same side, crown, baddie, tickle
fairy?: wings, magic, pink, dress, sparkle, cards, girl, lady
fairy-contest: >-
  race, against, steal, compete, versus, battle, winner, beat, shout, fastest, quickest, each other,
  pinch, nick, own cards, not together, someone wins, somebody wins, one person wins, challenge,
  match, tournament, buzz, take cards, first to, fight, champion, own circle
fairy-contest?: win, first, cards, goblin, three
goblin: >-
  baddie, bad guy, naughty, monster, troll, gremlin, ugly, steals, pointy ears, grumpy, mean, thief,
  ogre, green man, green guy, sneaky
rose: rosie, red, thorns, prickles, valentine, roses are, first
lily: white, lilypad, pond, frog, lilly
violet: purple, lilac, mauve, lavender, violin
poppy: pop, soldiers, remembrance, trolls, seeds, orange, popcorn
