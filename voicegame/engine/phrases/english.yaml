# The words around an answer, by what they say about it. An entry is a template, or several with
# commas between them. The longest entry that fits is used, and of two alike the earlier.
# A word that is not here is unknown, and counts against the answer.

# These may be added to any phrase, or left out of it.
filler: ["um, uh, er, hmm, oh, ooh, ah, please, really, just, even, quite"]
article: ["the, a, an"]

# These hold a word that would otherwise be taken for an answer.
idiom:
  - (want|need|have|got|which|no|another|other|last|wrong) one, one (day|time), long time
  - (i'm|he's|she's) (two|three|four|five|six), right (now|here|there), (anything|anywhere) but

# The next answer is denied, or the last if none follows.
negation:
  - not, never, nobody, nor, neither, except, without, instead of, rather than, (anything|anywhere) but
  - (is|are|was|have|has) no, (there|it|that) (is|was) no, no (more|one), (i|me) no
  - wrong, hate, nearly, almost, too (long|short)
alternative: ["or, either"]

# What came before is taken back.
retraction:
  - no, nope, nah, wait, oops, whoops, hang on, hold on, [i] (changed|change) my mind
  - not (that one|this one|there|right)
# What came before is taken back only if another answer follows.
correction: ["actually, sorry, [i] (mean|meant), make (it|that), second thoughts, change it to"]

# An answer after these is being asked about.
question:
  - what, where, why, who, whose, which, when, how, tell (me|us) about
  - (do|did|does|are|were|have|has) (you|we|they), (can|could|will) you (say|spell|tell)
# What follows these explains the answer, and may be anything.
reason: ["because, cause, so that"]

# These belong to talk about something else.
story:
  - yesterday, tomorrow, once, ago, holiday, school, nursery, dinner, tea, lunch, breakfast
  - after this, later, for (pudding|dessert|supper), my birthday
  - last (night|week|year|summer), at home, outside, upstairs, television, telly, tv, book, story
  - had, (i|we) (have|got|have got) (a|an), saw, ate, eat, fell, made, bought, lost, broke
  - took, gave, came, swam, ran, sat, told, (i|we|they|you) (went|were|live|was), used to, look at
  - (mummy|mommy|mum|mom|daddy|dad|granny|grandma|grandpa|nana) (is|was|said|says)
  - (he|she|they) (said|says), put (on|away|down), i need (the|a|an)

# "My hat" is not a guess.
possessive: ["my, our, your, his, their"]

# These leave it open whether the answer is meant, so it is asked about.
doubt:
  - if, (isn't|wasn't) (it|he|she), (didn't|aren't) you, (i|we) (like|love), likes, loves, need, get, find, see, there's a, has, have, got
  - my (brother|sister|friend)

# An answer is about to be given.
wishing: ["(can|could|may) (i|we) (have|get), (i|we) (want|need|would like) (a|an|some|my)"]  # not a guess
choosing:
  - (i|we|me) [will|would|all|both] (pick|choose|guess|say|want|think|vote|bet|reckon|try|take)
  - (i'm|we're) (saying|picking|choosing|guessing), [i] (bags|bagsy|call), go (with|for)
  - (i|we) (said|picked|chose), (i|we) would (like|love), (my|our) [final] (guess|answer|choice)
  - (what|how) about, let's (try|say|pick|choose), is it, i want to be, can i (be|have), try, touch
  - but (it is|now)
  - (did you|are you|is she|is he) (draw|drawing), (could|might|must) [it] be, (looks|feels|felt) like

# These may stand beside anything.
aside:
  - thanks, thank you, okay, well, so, now, then, and, but, yes, yeah, yep, yup, yay, hey, hi, hello
  - wow, aha, alright, all right, right now, maybe, only, again, too, today, first, this time
  - mummy, mommy, mum, mom, mama, daddy, dad, papa, granny, grandma, grandpa, nana, speaker, silly
  - exactly, absolutely, altogether, in total, including (me|us), for today, tonight
  - darling, sweetie, sweetheart, honey, poppet, love, buddy, lady
  - i know, of course, definitely, probably, perhaps, for (me|us), already, yet, anymore, any more

# These may stand beside a command, a number or an everyday word.
request:
  - (can|could|may|shall) (i|we) [have|get|do|go], (can|could|will|would) you [be|go], let's [have]
  - (i|we|me) (need|want|would like) [to], (i|we) (have|got|have got) to, give (me|us), time (to|for)
  - (i|we) (count|counted), i will
  - it's, that's, it was, we (have|have got), (i'm|we're), there (is|are), you, at, in, some, another, more, bit, little
  - number, place, card, corner, be, talk, speak, say it, make it, playing, (it|he|she) is (in|at|over|on)

# These say nothing either way. A phrase made of them alone is an everyday one.
grammar:
  - i, me, we, us, you, he, him, she, her, it, they, them, this, that, these, those, there, here
  - am, is, are, was, were, be, been, do, does, did, can, could, will, would, shall, should, may
  - might, must, let, to, at, in, on, of, for, from, by, with, into, onto, inside, near, over, up
  - down, under, behind, next, back, as, about, all, both, one, go, right, mine, sure, fine, very
  - same, out, off, good, great, cool

# These belong to giving an answer.
answering:
  - think, thinks, thinking, thought, guess, guessing, guessed, say, said, saying, pick, picks, picking
  - choose, chose, choosing, want, wants, wanted, know, knew, remember, bet, reckon, believe, hope
  - answer, final, trying, touching, check, look, looks, looked, feels, felt, feel, seems, sounds, like
  - kind, sort, type, shape, thing, picture, drawing, draw, draws, drew, drawed, drawn, done, doing
  - going, goes, goed, gone, went, fly, flies, flying, flew, flied, flyed, move, moves, moved, swap
  - swaps, swapped, switch, put, send, take, steal, stealing, live, lives, living, hide, hides, hiding
  - hid, hided, hidden, sit, sits, sitting, sleeping, asleep, stay, still, play, game, games, turn, time
  - firefly, fireflies, light, corner, spot, cards, player, players, fairy, name, called, color, way
  - red, blue, green, yellow, short, long, quick, easy, best, favorite, obviously, totally, instead
  - last time, before, start, starts, shouted, smile, smiles, youngest, nicest, biggest, win, come on
  - (my|our|his|her) (turn|go|favorite|name|animal|card|back), (has|have|got|has got|have got) to
  - (has|have|got|has got|have got) the (best|nicest|biggest|most), [have] got it, or something
  - (saw|seen) (it|him|her|red|blue|green|yellow), [i] (know|remember) (what|where|who|which), why not
  - (don't|not) know, not sure, (can't|don't) remember, [i] forgot, no idea, let me (see|think)
  - (two|three|four|five|six) (of us|players|people|kids|children), right (here|there), is where
  - (and|with) my (brother|sister|friend|mum|mom|mummy|mommy|dad|daddy), my (brother|sister) and
  - open, tap, press, point, visit, search, peek, peep, swim, swimming, splash, jump, hop, zoom, away
  - waiting, resting, dancing, glowing, landed, land, lands, stayed, lived, place, home, top, bottom
  - prettiest, cutest, loveliest, littlest, smallest, prefer, rather, fancy, show, tell, secret, gems
  - properly, exactly, certain, positive, sneaky, fair, no fair, found, spotted, (my|our) (drawing|picture)
  - being, make, making, fun, tired, hungry, bored, sleepy, question, word, much, lots, better
  - thinked, knowed, choosed, sayed, putted, taked, change, trade, flutter, call, bags, bagsy
  - picked, decide, decided, select, go for, going for, surely, possibly
  - fairies, animal, character, people, kids, younger, older, oldest, enchanting, quickest

# These may describe an answer that they stand before.
adjective:
  - big, small, tiny, huge, giant, tall, fat, round, pointy, spiky, wiggly, curly, fluffy, shiny, sparkly
  - pretty, lovely, nice, beautiful, cute, funny, happy, magic, baby, yummy, juicy, stripy, twinkly
  - pink, purple, orange, white, black, brown, gold, golden, silver, rainbow, full, super, bright
  - scary, fierce, friendly, glowing, glowy, old, new, cuddly, wobbly, bumpy, smiley, hot, cold, snowy

# The rest are not parts of a sentence.

everyday: ["not, more, tell, have, got, my"]  # besides the grammar words, asides and question words
# These are seldom said for another reason, so a phrase that holds one may stand in any sentence.
telling:
  - louder, quieter, slower, faster, loud, noisy, winning, undo, pause, repeat, clue, hint, practice
  - practise, peeked, peeking, peeped, cheated, cheating, overheard, heard, anywhere, wherever, and
  - everyone, everybody, toilet, already
# These are never learnt as a child's way to say an answer.
trouble:
  - hurt, hurts, hurting, ow, ouch, sore, pain, ache, blood, bleeding, cut, burn, burnt, hot, bump
  - sick, ill, poorly, dizzy, scared, afraid, frightened, fire, smoke, danger, stuck, choking, crying
  - threw, fell, help, mummy, mommy, mum, mom, mama, daddy, dad, papa, granny, grandma, grandpa, nana
denying: ["not, never"]  # a sentence is not like a phrase that differs by one of these
reply: ["yes, yeah, yep, yup, no, nope, nah"]  # these answer first, whatever follows
prepositions: ["to, with, in, into, at, on, over"]
unfinished: ["and, but, the, a, an, with, of, from, at, so, my, your"]  # a sentence does not end on these
inverting: ["is, was, does, did"]  # "is the pond blue?"
describing: ["that, which, where, with, like, who"]  # "an apple that you eat"
intensifiers: ["very, really, so, totally, super, actually, kinda, sorta, proper"]  # patterns pass over these
in a row: ["second, third, last, after, finally, lastly, afterwards"]  # "the castle, and second the pond"
concluding: ["so, therefore, must be, leaves, means, makes"]  # an answer follows
# A new clause begins with one of these.
clause openers:
  - and, but, so, if, because, cause, i, we, you, he, she, it, they, that, this, there, please, then
  - my, mummy, mommy, mum, mom, daddy, dad, darling, sweetie, sweetheart, honey, love, like, can, do, now
# A sentence with one of these is a remark, and no try at an answer.
clause words:
  - i, me, we, us, you, he, she, they, him, her, them, my, your, his, our, mine, this, these, those, here
  - am, are, was, were, do, does, did, can, will, would, have, has, got, not, no, yes, yeah, and, but
  - what, where, why, who, when, how, look, see, let, get, go, put, come, want, mummy, mommy, mum, mom
  - it, is, up, off, out, down, all, to, yep, nope, alright, right, uh, oh, huh, ooh, whoa, yay, please, sorry
  - daddy, dad, okay, hey, hi, hello, wow, because, that, there, too, for, with, of, some, more, another
leads: ["[um|uh] (is it|it's|i think it's), um, uh"]  # but a try may begin with these
# For counting heads.
head count: "{} of us"
people:
  me: me, i, myself
  mine: me, i, my
  others: he, she, his
  one: >-
    mummy, mommy, mum, mom, mama, daddy, dad, papa, granny, grandma, gran, grandpa, grandad, nana, nanny,
    brother, sister, baby, friend, cousin, auntie, aunty, aunt, uncle, twin, babysitter, him, her, boy, girl,
    mam, kid, child, adult, grown, grownup
  several: >-
    brothers, sisters, friends, cousins, twins, parents, grandparents, boys, girls, kids, children,
    others, adults, grownups, mums, moms, dads
  pairs: twins, parents, grandparents
  describing: baby, twin, her  # "baby brother" is one
  titles: brother, sister, baby, friend, cousin, auntie, aunty, aunt, uncle, granny, grandma, grandpa
  joins: and, plus, with
  ends: but, because, cause
  leaves out: not, watching, went, had, saw, or, said, says, pick, got, have
last: last
"no": "no"
counted: ["one, card, place"]  # "the second card" means two
past tense: ed

# What the recogniser is told to expect before an answer, after it, and against it.
openings:
  - um, uh, er, hmm, oh, okay, well, maybe, the, a, an, um the, try, touch, at, in, that's, i'm, i am
  - it is, is it [a|the], [i think] it's [a|an|the], (it's|he's|she's|is) (at|in) the, (i|we) think
  - i (say|said|want|pick|choose|guess) [the], i want to (be|go to|play) [the], i wanna [be|play]
  - can (i|we|you), can i (be|have) the, let's (try|do|play|go to) the, (what|how) about the
  - it (looks|feels) like a, you drew a, it's hiding in the, (put|send) it (in|to) the, there's, a big
  - no [wait], wait, actually, i mean, i meant, i know, i need, we're, from, me want, must be
rare openings:
  - (he|she|it) (lives|went|goes|flew|was) (in|at|to) the, (by|near|behind|inside|under|with) the
  - i'll (go with|be|take) the, it (should|has to|could|might) be, (guess|answer) is [a|the], because
  - (i'm|he's|she's) (going|gonna|hiding|drawing), (fly|swap|move) (to|with) the, i don't know maybe
endings: ["please, thanks, thank you, i think, one, now, this time, mummy, again"]
blockers: ["not [the|a], or [the|a], and, isn't, don't, it's not, i don't (think|want), where, my"]
# These are for the wide grammar alone.
after an answer: ["and, but, so, because, cause, i, please, is, with, one, that's, it's, then, darling"]
asking about a word: ["what's a {}, what is a {}"]
usual remarks:
  - "[but] why, are you (real|a robot|a person|alive), how old are you, what's your name"
  - (it's|that's) not fair, i (always|never) (lose|win), i lost, i'm (sad|cross|bored), i hate this game
  - tell me a (joke|story), can you sing [a song], i (like|love) your voice, i (like|love) (you|this game)
around a name: ["my name is {}, my name's {}, i'm {}, i'm called {}"]
