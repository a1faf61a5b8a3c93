# Words that describe each answer: what it looks like, does and sounds like, and where it is found.
# One form of a word is enough. Those under a key that ends in "?" fit many things, and count for
# less. docs/understanding.md says more.
puppy: >-
  woof, bark, wag, ruff, arf, bow wow, bone, fetch, lead, leash, walkies, walks, paw patrol, bluey,
  bingo, chase, kennel, collar, floppy ears, lick, dalmatian, labrador, poodle, snoopy, scooby, pant,
  sniff, paws, yap, chew, dig, duggee, clifford, skye, marshall
puppy?: pet, tail, ball, fluffy, cute, furry, stick, brown, baby, spot
tiger: >-
  stripe, roar, rawr, raar, rah, grr, growl, orange, big cat, claws, came to tea, tigger, fierce,
  sharp teeth, shere khan, pounce, prowl, like a lion, big kitty, whiskers, daniel, rajah
tiger?: jungle, cat, teeth, scary, black, zoo, hunt, lion, fast, bite, india
dolphin: >-
  jumps out, jump out, leap, flip, flipper, fin, blowhole, click, squeak, eee, hoop, splash, sea, ocean,
  like a shark, like a whale, like a fish, big fish, nice shark, friendly shark, tricks, porpoise,
  hole in its head, hole on its head, dive, mermaid, aquarium, waves
dolphin?: swim, water, jump, grey, blue, fish, clever, smile, nose, smooth, whale
turtle: >-
  shell, slow, ninja, house on its back, house on his back, on its back, on his back, hides,
  head in, head inside, hare, lettuce, crush, squirt, terrapin, eggs, wrinkly, snap, hard back, green
turtle?: swim, sea, old, beach, sand, crawl, hard, round, water
unicorn: >-
  horn, horse, pony, rainbow, magic, sparkle, glitter, mane, neigh, gallop, hooves, on its head,
  on her head, on his head, clip clop, pegasus, spike
unicorn?: pink, white, wings, fly, point, pretty, purple, tail
monkey: >-
  banana, swing, ooh ooh, oo oo, ooh ah, ah ah, aah aah, cheeky, climb, ape, chimp, chimpanzee,
  curious george, george, trees, long tail, curly tail, hang, jumping on the bed, scratch, vine,
  orangutan, baboon, like a gorilla, long arms, armpits
monkey?: jungle, tail, brown, zoo, funny, silly, hairy, jump, naughty

# Words that suggest a command, a yes or a no, wherever they stand in a sentence.
repeat: >-
  say again, say that again, say it again, missed that, missed it, missed what, didn't hear, couldn't hear,
  didn't catch, what did you say, what did she say, what did it say, what she said, what you said, pardon,
  wasn't listening, weren't listening, what were the, once more, one more time, talking over, tell me again,
  read it again, that bit again, what was that, ask again, what were they, hear it again, hear that again
help: >-
  allowed to say, meant to do, supposed to do, meant to say, supposed to say, what to do, what to say,
  what do i do, what do we do, confused, muddled, don't understand, don't get it, need help, some help, little help, bit of help, can we say,
  help us, help me, what do i say, what happens now, a hand, got to do
score: >-
  score, beating, winning, in the lead, in front, how many gems, how many cards, how many points, most gems, count up,
  most cards, how many have i, how many do i, how many i, how many has, how much gems, points, ahead,
  gems have, gems do, gems has, more than me
pause: >-
  pause, break, toilet, loo, potty, bathroom, wee, pee, poo, doorbell, answer the door, at the door,
  phone's ringing, the phone, back in a, be right back, get a drink, stop for a, hold the game, save our place, nappy, diaper,
  dinner's ready, tea's ready, freeze, time out, snack, stop a minute, stop a sec, come back
stop the game: >-
  stopping, stop playing, stop the game, had enough, that's enough, pack up, pack it away, put it away,
  turn it off, switch it off, turn off, switch off, don't want to play, finish now, no more game, quit,
  done playing, finished playing, call it a, end the game, all done with, not playing any more,
  not playing anymore, want to stop, have to go now, got to go now, time to go, time to stop, game over
last round: >-
  time for bed, bedtime, bed time, last go, last turn, last round, one more go, one more turn, more go each,
  brush teeth, brush your teeth, pyjamas, pajamas, bath time, time for bath, off to bed, time to finish,
  getting late, finish up, wrap up, wrap it up
time limit: more minutes, minutes then, minutes and then, minutes left, minutes more, minutes until
new game: >-
  start again, start over, start all over, from the beginning, from the start, new game, different game,
  other game, another game, restart, begin again, fresh game, from scratch, back to the beginning, new one
don't know: >-
  can't remember, don't remember, forgot, forget, forgotten, forgetted, no idea, any idea, how should i know, no clue, a clue,
  don't know, not sure, can't think, hint, foggiest, too hard, too tricky, gone out of my, blank, can't rember
you choose: >-
  you pick, you choose, you decide, pick for me, choose for me, do it for me, don't mind, don't care,
  up to you, surprise, whichever, any one, lady pick, lady choose, computer pick, computer choose, you can pick,
  you can choose, for me
wait: >-
  wait, hang on, hold on, not ready, not yet, one minute, one sec, a sec, a minute, a moment, a tick, thinking,
  let me think, let me see, let her think, let him think, don't roll, hold your horses, not finished, nearly,
  two secs, more time, yet
louder: >-
  turn it up, turn up, turn yourself up, volume up, louder, can't hear, hardly hear, barely hear, too quiet,
  speak up, big voice, bigger voice, outside voice, too soft, so quiet, whispering, shout
quieter: >-
  turn it down, turn down, turn yourself down, volume down, quieter, too loud, so loud, too noisy, indoor voice,
  inside voice, quiet voice, little voice, hurts my ears, ears hurt, hurting my ears, shh, shush, hush,
  wake the baby, baby's asleep, baby's sleeping, keep it down, softer, quietly, shouty, less loud, not so loud
slower: slow down, slower, slowly, too fast, so fast, too quick, so quick, keep up, less fast, not so fast
faster: speed up, speed it up, faster, quicker, hurry, too slow, so slow, chop chop, get a move on, slowcoach
undo: >-
  undo that, undo it, take it back, take that back, heard you wrong, heard me wrong, heard wrong, misheard,
  didn't say, never said, didn't mean, not what i said, not what she said, not what he said, by accident,
  mistake, go back, changed my mind, change my mind, got it wrong, wrong one, rewind, do over, can i change
whose turn is it: >-
  whose turn, whose go, who's turn, who's go, is it me, is it my, who's next, who is next, who goes, who's going,
  meant to be going, my turn yet, my go yet, when is it my, am i next, who's it, me next, turn is it, go is it
what am i looking for: >-
  what colour, which colour, looking for, have to find, need to find, meant to find, supposed to find,
  trying to find, which firefly, who am i, the colour again, forgot the colour, am i finding
how do we play: >-
  rules, how to play, how you play, how this game, what do you do in, how do you play, how do we play, how does it work, how it works, how does this work,
  how do you win, how do we win, never played, instructions, explain, point of, how the game, teach us
"yes": that's right, correct, that's the one, that's it, you got it, spot on, bingo, okey dokey, sure thing, nodding, you bet, i said that, what i said, course
again yes: >-
  again, one more, another, last one, just one, once more, more, rematch, revenge, can we, go on then,
  best of, keep playing, not tired
again no: >-
  enough, bed, bedtime, bath, tomorrow, another day, another time, next time, later, tired, sleepy, finished,
  done, stop, not now, not today, not tonight, we can't, time for, got to go, have to go, bye, that's it, dinner
count 1: >-
  on my own, by my own, by myself, on his own, on her own, by himself, by herself, alone, only me, just me,
  just her, just him, only her, only him, nobody else, no one else, all by, against you, only one
count 2: us two, two of us, both, just us
"no": wrong, not that, didn't say, never said, didn't mean, different, not what
carry on: >-
  carry on, keep going, keep playing, can play, play now, play again, play more, start, continue, ready, back,
  finished, done, let's go, go on, unpause, resume, wake up, where were we, i'm here, we're here, go again,
  did my, did a, had my, had our, been to, wiped, flushed, my turn, my go, off we go, washed, better now, play, go
