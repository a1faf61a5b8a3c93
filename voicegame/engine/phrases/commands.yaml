# The phrases that mean each any-time command. A command's name is also its first phrase.
# (a|b) is one or the other, and [a] may be left out. List the heart of a request: the matcher
# allows for "can you", "please" and the like. docs/understanding.md says more.
commands:
  repeat:
    - say (that|it) again
    - repeat (that|it|the question)
    - (say|tell me|tell us|ask me|ask) [it|that] again
    - (say it|say that|tell me) one more time
    - one more time
    - again
    - what
    - what (did you say|was that|you said|you say|was the question|did it say)
    - say what
    - (huh|eh|what's that|pardon|pardon me|sorry|excuse me|come again)
    - "[i] didn't (hear|catch) [you|that|it]"
    - i (missed|wasn't listening to) (that|it)
    - i wasn't listening
    - say the question again
    - i can't remember what you said
  help:
    - help (me|us)
    - i need help
    - "[i'm] (stuck|confused)"
    - i'm lost
    - "[i] don't (understand|get it)"
    - "[i] don't know what to (do|say)"
    - what (do|should|shall|must) (i|we) (do|say)
    - what (do|am) i (have|need|meant|supposed) to (do|say)
    - what (now|next|happens now|do you mean|does that mean)
    - now what
    - what do we (have|need) to do
    - how do (i|we) do (it|this)
    - (explain|i can't do this)
  score:
    - (what's|what is) (the|my|our) score
    - (who is|who's|am i|are we) (winning|losing|ahead|in the lead)
    - who (has|has got|got) (the most|more) [gems|cards|points]
    - how many [gems|cards|points] (have i got|do i have|have we got|do we have|i got|are left)
    - how many (gems|cards|points) [has|have|does|do]
    - (tell me|tell us) the score
    - (scores|points|my score|did i win|have i won)
    - how (am i|are we) doing
    - (winning|how many have|how many does)
    - (who's|am i) the winner
    - who's got (more|the most)
    - how many more (goes|turns|gems|cards)
    - count (my|the|our) (gems|cards|points)
  pause:
    - pause (the game|it)
    - hold on
    - "[i] (need|want) (the|a) (toilet|loo|potty|bathroom|wee|wee wee|pee|poo|drink|snack|break|rest)"
    - (go|going) (to the|for a) (toilet|loo|potty|bathroom|wee)
    - (need|have|got) to (pee|wee|poo|go potty)
    - (take|have) a (break|rest)
    - (toilet|break|freeze|break time|time out)
    - (be right back|back in a minute|back soon)
    - stop for a (bit|minute|moment|while|second)
    - going to get a (drink|snack)
    - do a (wee|poo|pee)
    - (i'm|i am) (thirsty|bursting)
    - (someone's|somebody's) at the door
  stop the game:
    - stop [playing|it|now]
    - (end|quit|finish) the game
    - (quit|exit|no more|goodnight|goodbye|bye|bye bye|good night|night night)
    - i want to (stop|finish)
    - "[i] don't (want to|wanna) play [any more|anymore]"
    - "[i've] had enough"
    - that's enough
    - (done|finished) playing
    - no more (playing|game|games)
    - (turn|switch) [it] off
    - game over
    - i don't like this game
    - (have|got) to (stop|go now)
    - (i'm|i am) bored
    - (i'm|we're) (going|off) to bed
  new game:
    - (start|begin) (again|over|all over|from the beginning)
    - (restart|reset)
    - restart the game
    - "[play|start] (a different|another|a new|the other) game"
    - play (something else|something different|a different one|the other one)
    - (change|switch) (the game|games)
  don't know:
    - (i|we) (don't|do not) know
    - (not know|no know|dunno)
    - "[i have|i've got] no (idea|clue)"
    - "[i'm] not sure"
    - "[i] (forgot|forget|forgotted)"
    - "[i've] forgotten"
    - "[i] (can't|don't) remember"
    - i can't (think|guess|find it|do it|tell|decide|choose)
    - "[give me a|i need a] (clue|hint)"
    - "[it's] (too|so) (hard|tricky|difficult)"
    - (it's|that's|this is) (hard|tricky|difficult)
    - "[i|we] give up"
    - (pass|who knows)
    - tell me [the answer|where]
    - (where|which one) is (it|he|she)
    - can't find (it|him|her)
    - (haven't|have not) [got] a clue
    - (hard|tricky) one
    - help me remember
    - (i'm|i am) not certain
  you choose:
    - you (pick|decide|can choose|can pick|can decide)
    - you (pick|choose) one
    - (choose|pick|decide) [one] for (me|us)
    - "[i] don't (care|mind)"
    - (surprise me|up to you|whatever|whichever|your choice)
    - (it doesn't|doesn't) matter
    - you (have a go|guess)
    - "[can|could|will] you do it for me"
    - (whatever|whichever) you (like|want)
  wait:
    - wait (a minute|a moment|a second|a sec|a bit|for me|up)
    - hang on [a minute|a second|a sec]
    - (just a|one|give me a) (minute|moment|second|sec)
    - not yet
    - "[i'm] not (ready|done|finished) [yet]"
    - (haven't|have not) finished
    - (nearly|almost) (ready|done|finished)
    - (i'm|we're|still) thinking
    - still (drawing|going)
    - let (me|us) think
    - (need|have) to think
    - (need|give me) more time
    - i'm coming
  louder:
    - (speak|talk) (louder|up)
    - turn [it|the volume|the sound] up
    - (volume up|more loud|more louder)
    - "[i] can't hear [you|it]"
    - "[you're] (too|so|very) (quiet|soft)"
    - not loud enough
  quieter:
    - (speak|talk) (quieter|quietly|softer|softly)
    - turn [it|the volume|the sound] down
    - (volume down|softer|more quiet|be quiet|shush|shh)
    - "[you're|it's] (too|so|very) (loud|noisy)"
    - not so loud
    - (stop shouting|don't shout|you're shouting|my ears hurt|hurts my ears|hurting my ears)
    - (loud|noisy)
    - (quiet|don't be so loud|don't talk so loud)
  slower:
    - slow down
    - (speak|talk|go) (slower|slowly|slow)
    - "[more] slowly"
    - "[you're|talking] (too|so) (fast|quick|quickly)"
    - not so fast
    - don't (talk|go|speak) so fast
  faster:
    - speed up
    - (speak|talk|go) (faster|quicker)
    - (quicker|hurry|hurry up)
    - "[you're|talking] (too|so) (slow|slowly)"
  skip:
    - skip (it|that|this|this bit|that bit)
    - (i|we) know (that|this|the rules|how to play) already
    - (i|we) already know
    - get on with it
  undo:
    - (that's|that is) not what i (said|meant|wanted)
    - undo (that|it)
    - "[i] (changed|change) my mind"
    - i (didn't|never) (say|said|mean|want|pick) (that|it|that one)
    - i didn't mean to
    - you (heard|heard me|got it|got me) wrong
    - (take it|take that|go) back
    - (made|was) a mistake
    - (wrong one|you misheard|oops|that's wrong|not that one)
    - not the one i (wanted|meant|said)
    - change my answer
    - i meant (something else|the other one|a different one)
    - (can i|let me) (try|pick|choose) again
    - i (said|picked|meant) the (wrong|other) one
  whose turn is it:
    - (whose|who's) (turn|go) [is it]
    - (who's|who is|who goes) (next|now)
    - is it (my|your|his|her) (turn|go)
    - when is [it] my (turn|go)
    - am i next
    - who's (playing|first)
    - is (it|that) (her|him) [next]
    - who is it now
  where am i:
    - where are we
    - (what|which) (space|square) (am i|are we) on
    - what's (happening|going on)
    - where (is|was) (my|the) (piece|student)
  what am i looking for:
    - what are we looking for
    - (what|which) (colour|firefly) [is it|was it|do i need]
    - (what|who) (do|must|should) (i|we) [have to|need to] (find|look for)
    - who (am i|are we) looking for
    - what (am i|are we) finding
    - (forgot|forgotten|can't remember) the colour
    - (what|which) [colour|one|firefly] (am i|are we) (looking for|finding|after)
    - (what|which) (colour|firefly) do (i|we) (want|have to find|need to find)
  what can i say:
    - what can (we say|i do|i pick|i choose)
    - (what are|tell me) (the|my) (choices|options|places)
    - what else can i say
  how do we play:
    - how (do you|do i|to) play
    - (what are|tell me|tell us|explain) the (rules|game)
    - "[i] don't know (how to play|the rules)"
    - how does (it|this|the game|this game) work
    - how do (i|you|we) win
    - (rules|instructions)
    - (teach|tell|show) (me|us) how to play
  teach me the sounds:
    - teach us the sounds
    - what (are|do) the (sounds|noises) [mean]
    - what (was|is|does) that (sound|noise) [mean]
  sounds louder: [louder sounds, turn the sounds up]
  sounds quieter: [quieter sounds, turn the sounds down, "the sounds are too loud"]
  talk more: [say more, explain more]
  talk less: [say less, (talk|talking) too much, too much talking, (stop|less) talking]
  wait longer: [wait for longer, don't rush me, stop rushing me]
  wait less: [don't wait so long]
  no hurry: [no rush]

# What it costs to obey a command that nobody gave. The rest are normal.
stakes:
  low:
    [repeat, help, score, don't know, wait, whose turn is it, where am i, what am i looking for,
     what can i say]
  high: [you choose, undo]

yes or no:
  "yes":
    - (yeah|yep|yup|okay)
    - that's (right|it|correct|the one|what i said)
    - yes (i did|it is)
    - (correct|right|sure|alright|all right|of course|definitely|totally|absolutely|course|exactly|uh huh|mm hmm|mhm|aye|yea|ya|yay|true)
    - (i|we) (do|did|did say that|said that|are sure|am sure|think so|agree)
    - (it is|that one|why not|go on|go ahead|do it|you got it|final answer)
  "no":
    - (nope|no way|nah)
    - that's (wrong|not right|not it|not correct)
    - no (i didn't|it isn't)
    - not (that|that one|this one|it|right|there)
    - (wrong|wrong one|not really|not exactly|of course not|never|nuh uh|no thanks|no thank you|different one)
    - (i|we) (don't|didn't|don't think so|don't want to|didn't say that)
    - it isn't
    - (you got it wrong|that's not what i meant|i didn't mean it)
