# The small words around an answer.

# These may stand anywhere, even beside a number or a command.
fillers: [um, uh, er, hmm, oh, please]
courtesies: [thanks, thank you]

# These may be added to a phrase or left out of it, unless it is a number.
articles: [the, a, an]

# These may come before an answer, but not before a number or a command.
leads:
  - it's
  - it is
  - is it
  - that's
  - at
  - in
  - i think
  - we think
  - i say
  - i said
  - i want
  - i pick
  - i choose
  - i'm
  - i am
  - i want to be
  - try
  - touch
  - maybe
  - okay
  - well

# And these after it.
tails: [i think]

# This may come before a number.
number leads: [number]

# The recogniser is told to expect an answer after these.
openings: [the, a, um, um the, it's, it's a, it's the, it's at the, is it a, i think it's a]

# A sentence that holds one of these is not an answer, so the recogniser must be able to hear them.
blockers: [not, not the, not a, or, or the, or a, and, isn't, don't]

numbers:
  [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
   fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]

spellings:
  colour: color
  colours: colors
  favourite: favorite
  grey: gray
  ok: okay
  umm: um
  ummm: um
  uhh: uh
  hm: hmm
