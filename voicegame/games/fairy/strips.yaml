# The pictures that go with the lines of words.yaml. docs/adding-a-game.md explains the format.
which fairy: fairy+puzzled
smile: no smile, anybody+puzzled
youngest: someone little one+puzzled
starter | turn: $player
secret whisper: secret whisper+yes
secret book: secret book+yes
secret earpiece: secret earpiece+yes
easier: $player, make it easier+yes
robot: robot+plus

drawn: card, arrow, $player
goblin: $player, card, arrow, goblin
reward: $player+start, card+plus
replaced: card+peeked, arrow, card+plus
replaced already | no other card | peeked late: new game+no

? ready, whisper | ready, book | ready, earpiece | ready, screen | ready, alone
  | ready, alone, screen | ready, clues
: $player, card+puzzled
hold the card: $player, hold
look again: $player, card+peeked
cover ears | cover ears, one: $others, cover ears
uncover ears | uncover ears, one: $others, listening+yes
spell: secret book, $page, $symbol

? draw in air | draw on back | draw on hand | draw on hands | done | tracing
  | tracing, screen | start | start, screen
: $drawer+start, $how, $guessing
others watch: family, eyes too
draw again: $player, draw it again
no drawing | no drawing, screen: slate+no
no wand: ready+no, you draw it
speaker draws | robot draws: speaker+start, slate
clue | another clue: $player, said, arrow, robot
no wand, clues: slate+no, said+yes
own name: said+no
puzzled: robot+puzzled
try | next try: robot, $guess+puzzled
not that | one more guess: robot, $guess+no

guess | group guess | race | race on | early guess: $drawer+start, $how, $guessing+puzzled
buzzed: $player+puzzled
guessers: $players+puzzled
board: what could it be, $cards
other thing: said+no
who: anybody+said, $guess, puzzled
who gave up: anybody+give up, puzzled

right | got it: $player+said, $guess, yes
wrong: $player+said, $guess+no, $card+card
missed: $player+said, $guess, no
it was: give up, $card+card
gave up: $player, give up
to fairy: $card, arrow, fairy
to goblin: $card, arrow, goblin
laid: $victim+grab, $card, arrow, $owner+$n
turned: $owner+$n, $card+peeked
removed: $card, arrow, bin
goblin leaves: goblin, arrow, bin

steal player | steal only player: $player+goblin, grab, anybody+card, puzzled
steal place | steal few places | steal only place: $player+goblin, grab, $victim, place+puzzled
steal picture: $player+goblin, grab, $victim+$n, card+puzzled
no cards | empty place | seen: grab+no

has: $who, card+$n
pile: card+$n
circle closed: place+8, last round
pile empty: card+0, last round
won | won alone | won early | tied early: crown, fairy
lost | lost early: crown, goblin
winner | winners: crown, $winners
