# What players can say for each answer. The first phrase is the plainest.
# (a|b) is one or the other, and [a] may be left out. docs/understanding.md says more.
# The phrases of a key that ends in "?" only suggest that answer, so they are asked about.
fairy:
  - magic fairy
  - fairy
  - princess
  - princess [magic] fairy
  - (fairy|princess|drawing|magic|goblin|wand) (game|one)
  - fairies
  - where you draw
fairy-contest:
  - fairy contest
  - contest
  - competition
  - "[princess] magic fairy contest"
  - (fairy competition|race game|racing one|racing game)
fairy name: ["{name}", "fairy {name}"]
no smile:
  - we can't agree
  - we (don't know|can't decide|all do|both do|all have|both have)
  - (all of us|both of us|everyone|everybody|youngest|nobody|no one|both)
ready:
  - ready
  - (i'm|i am) ready
  - (i'm|i am) (close|here|listening|near|next to you)
  - (ready steady go|all set|tell me the secret|whisper it)
  - (ears are|eyes are) (covered|closed|shut)
  - (covered|closed|blocked) (his|her|their) ears
  - (i'm|i am) right here
  - (my ear is|i've got my ear) (here|close|ready)
  - (nobody's|no one's) listening
ready?: ["yes", (yeah|yep|yup|okay|yay|hooray|alright|sure|go|go on|let's go|tell me|you can tell me)]
start: [start, go, (begin|ready|let's go)]
done:
  - done
  - finished
  - (i'm|i am|all|we're|she's|he's) done
  - (i've|i have|i'm|all) finished
  - i (did|drew|drawed|have drawn|have done) it
  - that's (it|all|my drawing)
  - (finish|all drawn|did it|there you go|ta da|tada|the end|you can guess|guess now|time to guess)
  - i'm ready
  - i (did|finished) (my|the) (drawing|picture)
  - (i've stopped|that's the end|guess it)
tell me again:
  - tell me again
  - "[i] (forgot|forget)"
  - (whisper|whisper it|tell me the secret) again
  - "[i] (didn't|couldn't) hear [it|you|that]"
  - what (was|is) (it|my picture|the picture|the secret|my card)
  - what (do i draw|am i drawing|do i have to draw|should i draw)
  - "[i] (can't|don't) remember"
  - say the (secret|word|picture) again
how do i draw it:
  - how do i draw it
  - "[i] don't know how [to draw|to draw it]"
  - "[i] can't (draw|do) (it|that|this)"
  - (can't draw|help me draw|show me how|tell me how|teach me)
  - how (do you|do i|to) (draw|do it|make)
  - "[it's] (too|so) (hard|tricky|difficult)"
  - what does it look like
  - (help drawing|not good at drawing|how does it go)
  - (how|i can't)
  - (it's|that's) (hard|tricky)
  - don't know what (it|that) looks like
i want to draw:
  - i want to draw
  - (can i|let me|my turn to|when can i) draw
  - i want (a turn|a go|to give clues)
use the screen:
  - use the screen
  - (use|on) the (screen|tablet|phone)
you draw it:
  - you draw it
  - you (draw|do it|can draw|do it for me)
  - i can't draw
  - "[i] don't (want to|wanna) draw"
  - draw [it] for me
  - you [to] (draw it|do the drawing)
  - (can you do it|your turn to draw|i'm no good at drawing)
peeked:
  - (he|she|they|somebody|someone) (listened|looked|saw|knows) [it]
  - (peeked|peeking|peeped|cheated|cheating|cheater|overheard|heard)
  - (he was|she was|they were|he's|she's|they're|was) listening
  - didn't (cover|close|shut|block) (his|her|their) (ears|eyes)
  - (another|a different|a new) (one|card|picture|secret)
  - i said it out loud
  - (he|she|they) can hear
draw it again:
  - draw it again
  - (do it|do that|draw|draw that|show me|show us|show it) again
  - "[draw it|do it] (one more time|once more)"
  - (draw it|do it) (slower|bigger)
  - again
  - "[i] (didn't|couldn't) (feel|see) [it|that]"
  - i (wasn't looking|wasn't watching|missed it)
  - (feel it|see it|do the drawing) again
more: [more, tell me more, keep going, next, (next|another) (line|bit|part), go on, then what]
what could it be:
  - what could it be
  - magic board
  - "[give me a|i need a] (clue|hint)"
  - (what are|tell me|tell us) the (choices|options|pictures)
  - what (can|might) it be
  - what (pictures are there|can i choose|can i pick)
  - what it could be
  - what are my (choices|options)
give up:
  - i give up
  - "[we] give up"
  - (i|we) (surrender|give in)
  - giving up
  - tell (me|us) (the answer|what it is)
  - (i|we) quit guessing
all give up: [we all give up, we give up, (everyone|everybody) gives up, nobody knows]
final:
  - "we say {picture}"
  - "i say {picture}"
goblin: [goblin]
place: ["{number}", "place {number}", "number {number}", "card {number}"]

# Things that a child might guess. One that is a picture in the pack in use counts as that picture.
other thing:
  - (ball|circle|square|heart|sun|line|rectangle|diamond|oval|cross|spiral|arrow|wave|squiggle|dot)
  - (cat|dog|bird|horse|pig|cow|duck|rabbit|bunny|bear|lion|frog|spider|bee|worm|dinosaur|dragon)
  - (whale|shark|octopus|elephant|giraffe|caterpillar|slug|starfish|jellyfish|monster|ghost|robot)
  - (face|smiley face|person|man|lady|girl|boy|eye|hand|foot|crown|wand|sword|ring|shoe|sock|glasses)
  - (tree|leaf|grass|rain|lightning|fire|volcano|planet|river|sea|bridge|castle|tent|door|window|roof)
  - (car|bus|train|plane|rocket|bike|wheel|balloon|kite|flag|box|present|table|chair|bed|cup|spoon)
  - (sausage|banana|pizza|cake|egg|carrot|pear|orange|cherry|strawberry|lollipop|cookie|pencil|clock)
  # These sound like a built-in picture.
  - (snake|mouse|dish|clown|nail|tail|stair|stairs|jar|bat|mat|rat|goat|coat|tower|shower|fountain)
  - (handle|sandal|camel|tea|knee|sheep|chip|bell|bone|phone|comb|lettuce|tomato|potato|snow|bow)

# Between games.
secret whisper: [whisper the secrets, whisper secrets, "(use|secrets by) [the] whisper"]
secret book: [use the spell book, "(use|secrets in|secrets from|secrets with|secrets by) [the] [spell] book"]
secret earpiece: [use the earpiece, "(use|secrets in|secrets with|secrets by) [the] (earpiece|headphones)"]
