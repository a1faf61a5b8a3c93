# Different ways to write the same words.

numbers:
  [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
   fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
ordinals:
  {one: first, two: second, three: third, four: fourth, five: fifth, six: sixth, seven: seventh,
   eight: eighth}

# The spelling on the right is the speech model's.
spellings:
  {colour: color, colours: colors, favourite: favorite, grey: gray, ok: okay, umm: um, ummm: um,
   uhh: uh, hm: hmm, hmmm: hmm, erm: um, ohh: oh, oooh: ooh, yess: "yes", yesss: "yes", noo: "no",
   nooo: "no", pls: please}

# These are looked up without their apostrophes, which typists leave out.
contractions:
  {aint: is not, arent: are not, cannot: can not, cant: can not, cos: because, coz: because,
   cuz: because, didnt: did not, doesnt: does not, dont: do not, dunno: do not know,
   gimme: give me, gonna: going to, gotta: got to, havent: have not, hes: he is, im: i am,
   isnt: is not, its: it is, ive: i have, lemme: let me, lets: let us, shes: she is,
   thats: that is, theres: there is, wanna: want to, wasnt: was not, whats: what is,
   dat: that, dats: that is, dis: this, dere: there, dey: they, dem: them, de: the, dose: those,
   dese: these, hafta: have to, hasta: has to, wiv: with, fink: think, fing: thing, nuffing: nothing,
   wheres: where is, whos: who is, wont: will not, youre: you are}
endings: {"n't": not, "'s": is, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}

# What makes a word into its stem: each regular expression in turn, and what takes its place.
stems:
  - ['^(\w\w)ie[sd]$', '\1y']
  - ['(?<=\w\w[^s])s$', '']
  - ['^(\w[aeiou][^aeiouwxy])(ing|ed|y)$', '\1e']
  - ['(?<=\w{3})(ing|ied|ed)$', '']
  - ['(?<=\w{4})(?<!fort|bell)(ie|ey|y|e)$', '']
  - ['(?<=\w\w)([bdgmnprt])\1$', '\1']
