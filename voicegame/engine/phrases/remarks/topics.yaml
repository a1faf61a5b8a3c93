# Remarks, by the key of their reply. The first that fits is taken. patterns.py gives the notation,
# and classes.yaml has more classes. One that is `overheard` may be for anyone, so when it is spoken
# it gets no reply.
classes:
  young: two, three, free, four, little, small, a baby, a toddler, tiny, young, a little one
  old: five, six, seven, eight, nine, ten
  who: i, he, she, my [big|little|baby] {child}, my {parent}, {parent}, @
  sad: sad, upset, unhappy, crying, going to cry, lonely, miserable, not happy, disappointed
  cross: cross, angry, mad, grumpy, annoyed, furious, fed up, frustrated
  useless: rubbish, bad, terrible, no good, not good, useless, stupid, dumb, the worst, not clever, a loser
  rude: stupid, dumb, poo, poop, poopy, smelly, stinky, idiot, bum, butt, fart, rubbish, mean, horrible, ugly, meanie, annoying, naughty
  kind: nice, funny, clever, kind, lovely, pretty, cool, the best, my friend, my best friend, good, smart, great, awesome
  you are: are you, you are, you're, is it, is she, is he, is that, is this, is there
  being: real, alive, a robot, a person, a lady, a man, a girl, a boy, a human, a computer, a machine, a real, magic, a grown up, alexa, siri, a ghost, a fairy
  can you: can you, will you, could you, would you, i want you to, do you want to

remarks:
  name:
    topic: chat
    says:
      - (my name is|my name ith|my name's|i'm called|i am called|call me|my real name is|me name) [not @ it's] @
      - ^ @ is my name
  first name:
    topic: chat
    among: first names
    says: ["^ [{opening}] [i'm not * ] (i'm|i am) @ $"]
  other name:
    topic: chat
    among: first names
    says:
      - (his name is|her name is|he's called|she's called|this is|my [big|little|baby] {child} is [called]) @ $
      - my [big|little|baby] {child} is (called|name is) @
  joining:
    topic: chat
    among: first names
    says: ["can @ (play|join) [in] [too|now|with us] $"]
  blind:
    topic: chat
    says:
      - "{who} (is blind|am blind|is partially sighted|is visually impaired|has bad eyes|has poorly eyes|reads braille|has a guide dog|uses a cane)"
      - "{who} ({cannot}|doesn't|does not) see [at all|anything|well|properly|things|much|good] $"
      - (my|his|her|@ is) eyes (don't|do not) work
  deaf:
    topic: chat
    says:
      - "{who} (is|am) (deaf|hard of hearing)"
      - "{who} (has|wears|has got|have|wear|uses|does) [a] (hearing aid|hearing aids|cochlear|sign language)"
      - "(he|she|my [big|little|baby] {child}) ({cannot}|doesn't|does not) hear [at all|anything|well|properly|things|much|good] $"
      - "{who} ({cannot}|doesn't|does not) hear (at all|well|properly|good) $"
      - (my|his|her|@ is) ears (don't|do not) work
  little one:
    topic: chat
    says:
      - "{who} (is|am) (only|still) {young}"
      - "{who} (is|am) (two|three|free|four) (years old|and a half|year old)"
      - ^ [{opening}] {who} (is|am) (three|two|a toddler|little) $
  age:
    topic: chat
    says:
      - (i'm|i am) [only|nearly|almost] (four|{old}) [years old|and a half|and three quarters|now] $

  no touching:
    topic: comfort
    says:
      - (don't want|don't like) * (touched|touching me|touch me|on my back|on his back|on her back)
      - (not|don't draw) on my back
      - (pressing|press) too hard
  only pretend:
    topic: comfort
    says: ["goblin * (scary|spooky|scares me|get me)", "(scary|spooky) goblin"]
  lost:
    topic: comfort
    says:
      - ^ [{opening}] (i|we) (lost|losed|didn't win)
      - (i|we) (never|don't ever|can't|won't|never ever|am never going to|will never) (win|get)
      - (i'm|i am|we're|i keep|i always|i'm going to|don't like|hate|don't want to) [always] (losing|lose|last)
      - always (wins|win|beats me)
      - (i|we) (wanted|want) to (win|be the winner|be first)
      - (came|come|coming) last
      - never (catch up|get one|get any)
      - tried * (hardest|best|hard)
      - (i've|i have|i) [only] [got] (no|zero|not got any|only one|only got one) (gem|gems|card|cards)
      - (haven't|don't) (got|have) any (gems|cards)
      - (has|got) [loads|lots|way] (more|all the) (gems|cards|than me)
  unfair:
    topic: comfort
    says: ["(not|isn't|no|never) fair", unfair, "(took|stole|nicked|taked|pinched) my", "(said|got) it (first|before me)", "i wanted (to be|that|to go)", "(you're|you) (cheating|cheated|a cheat)"]
  too hard:
    topic: comfort
    says:
      - (i'm|i am) {useless}
      - (keep|always) (getting|get) (it|them) wrong
      - (wrong again|always wrong|messed up|hates me)
      - (nobody|no one) [ever] (guesses|gets)
      - (can't|never) (do anything|get it right|remember anything|get any)
  sad:
    topic: comfort
    says:
      - ({i am}|makes me|made me|making me|i feel like) {sad}
      - (nobody|no one) (likes|loves|wants to play with|lets|listens to) me
      - (laughing at|laughed at|being mean to|teasing|won't let|hurt|left) (me|my)
  cross:
    topic: comfort
    says:
      - ({i am}|makes me|making me|in a) ({cross}|grump|mood|huff)
      - (hate|don't like) (this|it|the goblin|goblins)
      - (stupid|dumb|rubbish|silly|worst|horrible|boring) game
      - (game|this) is (stupid|dumb|rubbish|horrible)
      - (no|not) fun
  bored:
    topic: comfort
    says: ["(it's|this is|game is) boring", "^ boring", "taking (ages|forever|too long)", "{i am} (tired|sleepy)"]

  joke:
    topic: question
    says: ["(tell|know|say|do|want|another|got) * (joke|jokes|something funny)", make me laugh, knock knock]
  real:
    topic: question
    says:
      - "{you are} {being}"
      - (who|what) are you $
      - (someone|somebody|lady|man|person|people) (in|inside) (there|it|you|the box|the speaker)
      - (how|why) (do|can) you (talk|speak|know|hear|work)
      - who (is talking|made you|said that)
  speaker name:
    topic: question
    says: ["what (is your name|are you called)", do you have a name, have you got a name]
  cannot see:
    topic: question
    says:
      - (can|do|did) you see
      - ^ [{opening}] (look at (me|my|this)|watch (me|this))
      - what (colour is my|am i wearing|am i holding)
  about speaker:
    topic: question
    says:
      - how old are you
      - where (do you live|are you)
      - (do you have|have you got|have you) (a|any|eyes|legs|arms|hands|hair|ears|friends|teeth)
      - do you (eat|sleep|drink|poo|go to|get|dream|ever|cry|wear)
      - are you (hungry|tired|happy|sad|cold|married|bored|lonely|okay)
      - ^ [{opening}] how are you
  favourite:
    topic: question
    says: ["what is your (favourite|best)", "do you (like|love)", "(are you|will you be) my [best] friend"]
  cannot tell:
    topic: question
    says:
      - (can|could) (i|we) (peek|look|cheat|see the answer)
      - (give|can i have|can i get) [me] * (gem|gems|extra|points)
      - (let me|make me|can i) win
  cannot do:
    topic: question
    says:
      - "{can you} [me] (sing|dance|read|play (a song|some music|music|a video|baby shark)|put on|put the|turn on|turn the (light|lights|telly|tv)|get me|give me|make me|bring|buy|come|open|tie|call|phone|order|cuddle|hug|speak (french|spanish))"
      - ^ [{opening}] (sing|play (me|a song|some music|music|baby shark|let it go|frozen))
      - (tell|read) (me|us) a [bedtime] story
      - what (time|day) is it
      - what is the (time|weather)
      - can (i|we) (have|get|watch) (a|an|some|the) (biscuit|cookie|snack|sweet|sweets|candy|drink|juice|milk|telly|tv|ipad|chocolate|cartoon)
  meaning:
    topic: question
    says:
      - what (is|are) [a|an] @ [for|anyway|again|then|mean] $
      - what (does|do) [a|an|the] @ (mean|do|eat|look like)
      - what is a @
      - (don't know|dunno) what [a|an] @ (is|are|means)
      - ^ [{opening}] who is [the] @ $
  why:
    topic: question
    says: ["^ [{opening}] [{opening}] (why|how come) [why|not|though|is that] $", "^ [{opening}] why (do|can't|does|is|are|did|don't) (i|we|you|they|the)"]

  compliment:
    topic: chat
    says:
      - i (like|love) (you|your)
      - (you're|you are|you sound) [a] {kind}
      - (you've got|you have) a {kind} voice
  enjoying:
    topic: chat
    says:
      - (like|love) this game
      - (this|this game) is [the] (fun|great|brilliant|cool|awesome|best|my favourite|good|easy)
      - ^ (i did it|i got it|i won|i got one|yay|hooray|woohoo|yippee) $
      - (i'm|i am) (good|the best|clever|having fun)
  rude:
    topic: chat
    says: ["(you're|you are|you) [a] [big] {rude}", shut up, i hate you]
  greeting:
    topic: chat
    says: ["^ (hello|hi|hiya|good morning|good evening) [there|lady|speaker|robot] $"]
  thanks:
    topic: chat
    says: ["^ (thank you|thanks) [lady|speaker|robot] $"]

  other question:
    topic: question
    overheard: yes
    says:
      - ^ [{opening}|{parent}] [{opening}] (what|where|why|who|whose|which|when|how)
      - ^ [{opening}|{parent}] (can|could|do|does|did|is|are|will|would|have|has|shall|should|may|am) (i|you|we|they|he|she|it|there|that|this|the|a|my|fireflies|fairies|goblins)
