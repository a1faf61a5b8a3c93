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
goblin: goblin card, arrow, $player
reward: gift, arrow, $player+start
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
: $drawer+start, $how, arrow, $guessing
others watch: family, eyes too
draw again: $player, draw it again
no drawing | no drawing, screen: slate+no
no wand: ready+no, you draw it
speaker draws | robot draws: speaker+start, slate
clue | another clue: $player, said, arrow, robot
no wand, clues: slate+no, said+yes
own name: said+no
puzzled: robot+puzzled
try | next try: robot+said, $guess+puzzled
not that | one more guess: robot+said, $guess, no

guess | group guess | race | race on | early guess: $drawer+start, $how, arrow, $guessing+puzzled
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
to fairy: $card, arrow, fairy circle
to goblin: $card, arrow, goblin circle
laid: $victim, $card, arrow, $owner+$spot
turned: $owner+$spot, $card, lock
removed: $card+card, arrow, bin
goblin leaves: goblin card, arrow, bin

steal player | steal only player: anybody+puzzled, card, arrow, $player+goblin
steal place | steal few places | steal only place: $victim, place+puzzled, arrow, $player+goblin
steal picture: $player+said, $victim+$spot, card+puzzled
no cards | empty place | seen: card+no

has: $who, card+$n
pile: card+$n
circle closed: place+8, last round
pile empty: card+0, last round
started: $team, heart, fairy
won | won alone | won early: crown, fairy, $team
tied early: fairy circle, equals, goblin circle, crown, fairy
lost | lost early: crown, goblin
winner | winners: crown, $winners
