# What players can say for each answer. The first phrase is the plainest.
# (a|b) is one or the other, and [a] may be left out. docs/understanding.md says more.
firefly: [firefly dance, firefly, fireflies, firefly game, fire (fly|flies), (dance|dancing|bug|lights) (one|game)]
short:
  - short
  - short (game|one)
  - (quick|little|small|fast|shorter|easy) (game|one)
  - (quick|shorter|shortest|twelve|twelve gems)
long:
  - long
  - long (game|one)
  - (big|longer|full|whole) (game|one)
  - (longer|longest|thirty|thirty gems|lots of gems)
  - for a long time
name the light: [name the light, name the lights]
roll:
  - roll
  - roll the (die|dice)
  - (roll it|let's roll)
  - (throw|shake|spin) (the dice|the die|it)
  - (dice|throw|spin|rolling|ready|go|okay|yes|yeah|yep|let's go|go on|do it|my turn|my go|me next|i'm next|start)
  - (roll my dice|here i go|i'll go|go first|i want a go)
  - (me|it's me|i'm first|do the dice)
roll too soon: [roll, roll the (die|dice), roll (it|again), throw the dice, dice]
show me again:
  - show me again
  - (hear|light|show|see|say) them [again]
  - (tell me|tell us|show us|show it|hear it|see it|see) again
  - show (me|us)
  - "[i] (forgot|forget|can't remember|don't remember)"
  - where (are|were) (they|the fireflies|the colours)
  - (say|tell me|tell us|show me) the colours [again]
  - i (wasn't looking|didn't see|missed it)
practise: [practice, practise, let's (practice|practise), (test|quiz) me]

pond:
  - pond
  - top left
  - one
  - number one
  - (lake|duck pond)
castle:
  - castle
  - top right
  - two
  - number two
  - (palace|tower|sand castle)
garden:
  - garden
  - bottom left
  - three
  - number three
waterfall:
  - waterfall
  - bottom right
  - four
  - number four
  - water fall
colour: ["{colour}", "{colour} one", "{colour} firefly"]
colour at corner: ["{colour} is at the {corner}", "{colour} is in the {corner}"]
colour to corner: ["{colour} to the {corner}", "fly to the {corner}", "to the {corner}"]
colour first: ["{colour} first", "{colour}", "{colour} (goes|flies) first"]

# Answers of the wrong kind.
a colour: ["(red|blue|green|yellow) [one]", (pink|purple|orange)]
stay dark:
  - show (me|us) again
  - (show|light|see|hear) them [all] [up] again
  - "[i] (forgot|forget|can't remember) where they [all] are"
  - (where are they all|show me the colours|light them up)
a place: [pond, castle, garden, waterfall]

# Between games.
robot easy: [easy robot, "[make|set] [the] robot [to] (easy|easier)"]
robot medium: [medium robot, "[make|set] [the] robot [to] medium"]
robot hard: [hard robot, "[make|set] [the] robot [to] (hard|harder|difficult)"]
robot auto: [let the robot learn, automatic robot, "[make|set] [the] robot [to] automatic"]
