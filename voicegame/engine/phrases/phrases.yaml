# What players can say for each answer. The first phrase is the plainest.
# (a|b) is one or the other, and [a] may be left out. docs/understanding.md says more.
count:
  - "{count}"
  - "{count} (players|of us|people|kids|children|girls|boys|friends)"
  - "{count} (playing|are playing|player)"
  - "(we have|we've got) {count}"
just me: [one, just me, only me, one (player|person|kid|child|of us)]
count 1: [me, "(on my own|by myself|myself|alone|nobody else|no one else|me and you|you and me)"]
count 2:
  - "me and [my] [big|little|baby] (brother|sister|friend|cousin|twin)"
  - "me and [my] (mummy|mum|mommy|mom|daddy|dad|granny|grandma|grandpa|nana|him|her)"
  - "[my] (brother|sister|friend|mummy|mum|mommy|mom|daddy|dad) and (me|i)"
  - (both of us|us two|we two|a pair|a couple|me and|and me)
count 3:
  - "me [and] [my] (mummy|mum|mommy|mom) and [my] (daddy|dad|brother|sister)"
  - "me [and] [my] (daddy|dad) and [my] (mummy|mum|mommy|mom|brother|sister)"
  - "me [and] my (brother|sister) and [my] (brother|sister|mummy|mum|mommy|mom|daddy|dad)"
  - me and [my] two (brothers|sisters|friends)
  - (us three|one two three)
count 4: [us four, one two three four, "me and [my] three (brothers|sisters|friends)"]
count 5: [us five]
count 6: [us six]

puppy: [puppy, dog, doggy, doggie, pup, puppy dog]
tiger: [tiger]
dolphin: [dolphin]
turtle: [turtle, tortoise]
unicorn: [unicorn]
monkey: [monkey]
other animal:
  - (cat|kitten|kitty|dinosaur|lion|elephant|horse|pony|rabbit|bunny|bear|dragon|shark|fish|whale)
  - (giraffe|zebra|panda|penguin|frog|snake|mouse|pig|cow|sheep|duck|chicken|bird|owl|fox|wolf)
  - (crocodile|cheetah|leopard|hamster|butterfly|spider|octopus|koala|kangaroo|gorilla|mermaid)

# A player who answers "who?" with no name.
me:
  - me
  - (mine|myself|i do|i did|i am|i have|i was|it's me|it was me|that was me|me first|my turn|my smile)
  - i (said it|said it first|was first|got it|go first|want to start|want to go first)
  - (both of us|we both did|we both said it|we did|us|at the same time|said it together)
  - (him|her|he did|she did|he does|she does|my brother|my sister)
  - (mummy|mum|mommy|mom|daddy|dad|granny|grandma|grandpa)
  - (i'm|i am) [the] youngest
  - (i have|i've got) the (best|nicest|biggest) smile
# A player who points.
pointing: [that one, "(this one|there|here|over there|over here|right there|right here|that|this)", the other one]

what games:
  - what games [are there|can we play|do you have|have you got]
  - what (is|are they|is that|are the games|can we play|is there)
  - (which games|tell me the games|tell me about)
  - what (do you have|have you got|else is there)
  - (which|what) are (there|the choices)
# More ways to leave the choice to the speaker, where any answer will do.
any:
  - (any|anywhere|anything|anyone|anybody|any one|any of them|any place|any game|wherever|somewhere)
  - (all of them|either one|either of them|i like them all)
  - "[the] same (as yesterday|as last time|as before|again|one|game)"
  - (you do it|random|both of them)
again yes:
  - (again|play again|rematch|more|one more|one more time|once more|another one|another go)
  - (another|one more|new|same) (game|round)
  - (do it|go|start) again
  - (let's play|keep playing|play more|play some more)
  - (play|start) (another|a new|a different) game
  - (another turn|start over|do another)
  - "[i] don't [want to|wanna] stop"
again no:
  - (bye|bye bye|goodbye|good night|goodnight|bedtime|stop|enough|no more|not now|not today|not again|later)
  - (all done|done|finished|tired|had enough|time for bed|that's enough|maybe tomorrow|that's all)
  - "[i] don't want to play [again|any more|anymore]"
  - (i've had enough|i want to stop|stop now|have to go|not any more|that's it for today)

# More ways to say no to "do you want to stop?"
keep playing:
  - "[i] don't [want to|wanna] stop"
  - (keep|still) (playing|going)
  - (carry on|play on|continue|i want to play)

# In mid-game. The phrases "by name" say who is meant.
join:
  - someone is joining
  - (someone|somebody) [else] (is joining|wants to join|is back|has come back)
  - (wants to play|wants to join|wants a go|is joining|is playing too|wants to play too)
  - (add a player|new player|one more player|another player|join the game|join in)
  - (can|may) (i|he|she) (join|play too)
  - can (my friend|my brother|my sister|grandma|grandpa|mummy|mommy|daddy) (join|play)
  - (i want to join|i want to play too|i'm playing too|let me join|he's back|she's back)
join, by name: ["{name} (is joining|wants to play|is back|is here|came back|can play)", "(add|can) {name} [play]"]
leave:
  - someone is leaving
  - (someone|somebody) (is leaving|has left|left|has gone|is sitting out|isn't playing)
  - (i'm|he's|she's) (leaving|not playing|sitting out|not playing any more)
  - (he's|she's) (gone|wandered off|gone off|run off)
  - i (have|need) to (go|leave)
  - (he|she) (left|went away|has to go|doesn't want to play)
  - (go on|play|carry on) without (me|him|her)
  - (leave the game|count me out|remove a player)
leave, by name:
  - "{name} (is leaving|has gone|is gone|left|has left|went away|wandered off|has to go|is sitting out)"
  - "{name} (isn't playing|is not playing|doesn't want to play|isn't here|has gone to bed)"
  - "{name}'s (gone|wandered off|leaving|not playing|not here)"
  - "[go on|play] without {name}"
skip turn:
  - skip this turn
  - (skip|miss|pass) (my|his|her|their|a|the) (turn|go)
  - skip (turn|me|him|her)
  - (next player|next person)
skip turn, by name: ["skip {name}", "(skip|miss) {name}'s (turn|go)"]
last round:
  - last round
  - (last|final) (turn|turns|go|round)
  - one (more|last) round
  - one (more|last) (turn|go) each
  - (time to finish|finish up|finish soon|stop soon)
bedtime:
  - "[it's] [nearly] (bedtime|bed time|time for bed|time to go to bed|time to sleep)"
  - "[it's] (bath time|dinner time|tea time|time for dinner|time for tea|time for a bath)"
time limit:
  - five more minutes
  - (two|three|four|five|six|seven|eight|nine|ten|fifteen|twenty|thirty) more minutes
  - (two|five|ten) more minutes (then bed|and then bed|until bedtime)
  - (two|five|ten|fifteen) minutes (more|left|then bed|until bedtime|to go)
  - (one more minute|a few more minutes|time limit)
  - (bed|bedtime|stop|finish) in (two|five|ten) minutes
make it easier:
  - make it easier
  - make (it|this|the game) (easy|easier) [for me]
  - (easier|easy mode|this game is too hard)

# At any time. Neither name is a phrase, since "jar" is a likely guess at a picture.
jar:
  - what's in my jar
  - (what's|what is|who's|who is|who lives) in (my|the|our) jar
  - (show me|show us|tell me about|look in|see) (my|the|our) jar
  - (my|our) (jar|fireflies)
  - how many fireflies (have i got|do i have|do we have|are in the jar)
address:
  - what's your address
  - (what's|what is|tell me) (your|the) (address|code)
  - (where is|how do i open) the screen

narration only: [narration only, ears only, i can't see, i'm blind]
eyes too: [eyes too]
let's play: [let's play]
carry on:
  - carry on
  - let's (play|carry on|go)
  - (continue|keep going|keep playing|resume|unpause|go on|play)
  - (i'm|we're) (back|ready|finished|done|here)
  - (okay|ready|finished|all done|start|let's start|back now)
# These three are only stepped through.
back: [go back]
others: [something else]
commands: [other things to do]

# Between games, for a family that the speaker knows.
someone joins:
  - someone is joining
  - (someone|somebody) [else] (is joining|wants to play|wants to join|is playing too)
  - (add a player|new player|one more player|another player|we have a visitor)
  - (wants to play|wants to join|is joining|is playing too)
  - (can|may) (i|my friend|grandma|grandpa|mummy|daddy) (join|join in|play too)
someone sits out:
  - someone is sitting out
  - (someone|somebody) (is sitting out|isn't playing|is not playing|is leaving|has gone)
  - (remove a player|one less player|i'm not playing|i'm sitting out|sit out)
someone little one: [we have a little one, little one, "(change|set) [a|the] little one"]
someone blind: [we have a blind player, blind player, (someone|somebody) (is blind|can't see)]
someone deaf: [we have a deaf player, deaf player, (someone|somebody) is deaf]
joins: ["{name} is joining", "{name} (joins|is joining in|wants to play|is playing too|is back)", "add {name}"]
sits out:
  - "{name} is sitting out"
  - "{name} (sits out|isn't playing|is not playing|is leaving|has gone|isn't here|is not here)"
  - "{name} (is away|is out|is asleep|is in bed|can't play|doesn't want to play)"
  - "{name}('s| is) (not playing|not here|away|out|asleep|in bed|gone)"
little one: ["{name} is a little one", "{name} (is little|needs help|needs extra help)", "make {name} a little one"]
not little one: ["{name} is not a little one", "{name} (isn't a little one|is a big one|is big now)"]
blind: ["{name} is blind", "{name} (can't|cannot) see"]
not blind: ["{name} is not blind", "{name} (isn't blind|can see)"]
deaf: ["{name} is deaf"]
not deaf: ["{name} is not deaf", "{name} isn't deaf"]
nobody: [nobody, no one, never mind]
lessons again:
  - teach us again
  - (teach me again|teach us|teach the rules|the lessons|lessons again|explain the rules again)
  - (he's|she's|they're|i'm) new
forget us: [forget us, forget (about us|everyone|everything|our names|the family)]
