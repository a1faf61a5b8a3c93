# How a description is put. remarks/patterns.py gives the notation.
classes:
  thing: thing, things, thingy, thingie, one, ones, place, bit, game, animal, stuff, shape, guy, fairy
  lead: >-
    it's, is it, i think, maybe, i know, you know, i want, i pick, i choose, to be, can i be, can we, i mean,
    in, at, to, by, with, he's, she's, like, okay, yes, no, well, and, so, do, play, let's, try, we say,
    i say, put it, put him, send it, send him, go, fly, it, be, that's, i'll, have, i, we, swap, hiding
  leads: "[{lead}] [{lead}] [{lead}] [{lead}]"

# The first that fits is taken. Each needs weightier clues than the one before, but `elsewhere`,
# which is talk about something else, needs the most.
frames:
  pointed:
    - ^ {leads} (the|that|those|a) [@] [@] [@] {thing} $
    - ^ {leads} (the|that|those|a|something) [@] [@] {thing} (that|what|you|we|with|where|which|who|in|on|at|for|from|like|when)
    - (the other|but the) [@] [@] {thing}
    - ^ {leads} (where|what) (the|you|all|people|a)
    - (what's it called|what it's called|the word|its name|forgot the name|whatsit|thingamajig|whatchamacallit)
  elsewhere:
    - (yesterday|tomorrow|tonight|last week|last night|after this|for tea|for dinner|for lunch|for pudding)
    - ^ [and|but|no|yeah|well] (i|we) (saw|went|had|have|got|made|did|was|were|need|like|love|don't|can't|can|am|used|found|ate)
    - ^ [and|but|no|yeah|well] (my|look|mummy|mommy|mum|mom|daddy|dad|let me|give|get|put|don't|do you|did you|can you|can i have|where's|why|how|who|there's|here's|here|this|you're)
  framed:
    - (the|that|those) [@] [@] [@] {thing}
    - ^ {leads} (it|he|she|they|you|people) (is|are|has|have|goes|go|says|lives|live|looks|comes|grows|makes|can|use|get|put|do|see|find|make|need)
    - ^ {leads} (where|what|when|something|somewhere|like|with)
    - you @ (it|them|on it|in it|up it)
    - ^ {leads} (it|they) @
    - ^ {leads} (the|a|an)

# What the recogniser is told to expect around a clue.
carriers:
  - the {} (one|thing|place)
  - (the one|the thing|the place) (with the|with|that|that goes|where the|you|that you|in the|for the|on the) {}
  - (it's|it is|it's got|it has|it's got a|it has a|it goes|it's like a|it's a|is it the|where the|you|what you|it) {}
  - "{} and {}"
  - (in the|on the|with a|and it|and you|and it's|when it's|like a|on a) {}
