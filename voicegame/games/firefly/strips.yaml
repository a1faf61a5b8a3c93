# The pictures that go with the lines of words.yaml. docs/adding-a-game.md explains the format.
length: $way+yes, short+puzzled, long+puzzled
name the light: name the light+yes
robot easy: robot easy+yes
robot medium: robot medium+yes
robot hard: robot hard+yes
robot auto: robot auto+yes
robot: robot+plus
easier: $player, make it easier+yes

robot's turn: robot, roll
turn: $player
first roll | roll: $player, roll+tap
placed | placed again | remind: eyes too, firefly
lives: $colour, arrow, $corner
practice | light: $player, $corner, name the light

number, seeking | number, naming | number, robot: $player, $pips, arrow, $sought+puzzled
card, seeking | card, naming: $player, card, $sought+puzzled
seeking | naming: $player, look for, $sought+puzzled
touch: $player, look for, $colour+puzzled
hint: hint, $colour, $answer+no
hint, naming: hint, $answer+no
already lit | already there: firefly+no
stay dark: show me again+no

right | robot right: $player, $hoped+$by, yes, $corner, $colour
miss | practice miss | robot miss: $player, $hoped+$by, no, $corner, $colour
second try: $hoped+no, repeat, look for
gem | robot gem: gem, arrow, $player
two gems: gem, gem, arrow, $player
gems left: long+$n

swap | swap, by colour | flying: $player, $colour, swap+puzzled
swapped: $one+dark, swap, $other+dark
swapped back: undo, $one+dark, swap, $other+dark
all swapped back: undo, swap

last gem: gem, last round
has | praise, run | praise, card | praise, finds | praise, trying: $player, gem+$n
winner | winners | child wins | robot wins: crown, $winners
space: student, $colour
space alone: student
