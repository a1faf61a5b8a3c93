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

ready: >-
  ready, ear, listening, close, near, tell me, whisper, secret, covered, here now, all set, gone away,
  next to you, here i am, in position, my picture, nobody can hear, not listening, can't hear, humming, fingers in
done: >-
  done, finish, dunned, that's it, that's all, whole thing, whole picture, masterpiece, through drawing, the end, guess, did it, drawed it, drew it, stopped,
  ta da, voila, there you go, there we go, complete, all of it, last bit, what is it, no more, your turn
tell me again: >-
  secret again, need the secret, what did you whisper, my picture again, meant to be drawing, supposed to draw, supposed to be drawing, meant to draw,
  what was it, what was my, what was i, whisper again, whisper it again, forgot, forgetted, forgotten, didn't hear,
  couldn't hear, can't remember, too quiet i, say it again, tell me again, gone out of my, what is my
how do i draw it: >-
  what shape, what lines, how do i, how do you, how to draw, how to do, can't draw, don't know how, look like,
  help me, too hard, tricky, where do i start, show me, teach me, never drawn, talk me through
peeked: >-
  listened, was listening, peeked, peeped, cheat, overheard, heard, he knows, she knows, spying, didn't cover,
  ears weren't, said it out loud, told him, told her, gave it away, blurted, earwigging, wasn't humming
draw it again: >-
  draw it again, draw it over, redo, do it again, one more time, once more, again, didn't feel, couldn't feel, didn't see,
  wasn't looking, wasn't watching, missed it, too fast, too tickly, bigger, press harder, another go
what could it be: >-
  choose from, pick from, could it be, can it be, might it be, choices, options, clue, hint, list, what pictures, some pictures, might be,
  which pictures, some ideas, magic board, what sort of things, what kind of things
give up: give up, giving up, gave up, give in, tell us, tell me, the answer, surrender, never get it, pass
