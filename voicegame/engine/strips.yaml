# The pictures that go with the lines of words.yaml. docs/adding-a-game.md explains the format.
game: let's play+puzzled
game chosen: $game+yes
players: family+puzzled
wrong number: family+no
animal | animal alone | name | name alone: anybody+puzzled
welcome | joined: $player+plus
seated: $players
narration only: narration only+yes
eyes too: eyes too+yes
welcome back: $players, $game+puzzled
same: $players+puzzled
play again | again: repeat, this game+puzzled
resume: unfinished+carry on, $game+puzzled
sleep | goodnight | stopped for bed | played enough | too late for a game: asleep
goodbye | stopped | all gone: wave

new jar | jar | in the jar | jar names | empty jar | no names yet: jar
no jar: jar+no

who joins: anybody+plus
who sits out: anybody+wave
who little one | who is little one: someone little one, puzzled
who blind | who is blind: someone blind, puzzled
who deaf | who is deaf: someone deaf, puzzled
little one: $player, someone little one, yes
not little one: $player, someone little one, no
blind: $player, someone blind, yes
not blind: $player, someone blind, no
deaf: $player, someone deaf, yes
not deaf: $player, someone deaf, no
needs a screen: $players, tablet
lessons again: lessons again+yes
forget us: forget us, jar+no
forgotten: forget us

ask join | ask new animal: $player+plus, arrow, family, puzzled
joins next: $player+plus, hourglass
no seat | too late to join: someone joins+no
ask leave | go on without: $player+wave, arrow, door+puzzled
left | sits out | robot leaves: $player+wave, arrow, door
away: $players, door
ask skip turn: $player, skip turn+puzzled
skipped: $player, skip turn
not her turn: $player, skip turn+no
robot joins: robot+plus
ask make it easier: $player, make it easier+puzzled
far behind: $player, make it easier
easier already: $player, make it easier+yes
no easier way: make it easier+no

ask last round | ask bedtime: last round+puzzled
ask carry on: carry on+puzzled
ask stop now | stop: stop the game+puzzled
ask time limit: time limit+puzzled, arrow, last round
time limit | less time: time limit, arrow, last round
nearly bedtime: last round
too few: someone sits out, arrow, last round
last round: last round, $player
still last round: last round
rounds over: last round, crown
enough players: last round+no

did you say | do you mean | is it | offer: $choice+puzzled
is she ready: ready+puzzled
i choose: robot, arrow, $choice
wait | not now: hourglass
not started: this game+no
new game: new game, puzzled
nobody there | pause: pause
undone: undo+yes
nothing to undo | undone this turn | no undos left | undo is off | players changed: undo+no

no microphone | muted: listening+no
unplugged | no wand: ready+no
plugged: ready+yes
? cannot save | damaged save | unfit save | bad file | damaged family | newer family
  | newer save | cannot forget
: unfinished+no, grown-up

# Replies to remarks
hurt | afraid | wants a parent | trouble: grown-up
lost | unfair | too hard | sad | cross | upset | no touching | only pretend: hug
is your name | whose name: anybody, name tag+puzzled
new name: $name, name tag+yes
is she joining: anybody+plus, arrow, family, puzzled
offer little one: $player, someone little one, puzzled
offer blind: $player, someone blind, puzzled
offer deaf: $player, someone deaf, puzzled
