# Word classes and patterns that speak for or against trouble. distress.json says how much each
# counts, so fit that again after a change here. patterns.py gives the notation.
classes:
  body: >-
    head, tummy, tum, belly, stomach, knee, knees, leg, legs, arm, arms, hand, hands, finger, fingers,
    thumb, foot, feet, toe, toes, ankle, elbow, wrist, eye, eyes, ear, ears, nose, mouth, lip, tongue,
    tooth, teeth, throat, neck, back, chest, heart, chin, face, cheek, bottom, bum, shoulder, skin,
    lips, forehead, brain, nail, side, willy, privates
  whose: my, his, her, their, me, the baby's, @ is
  injured: >-
    hurt, hurted, bumped, banged, bonked, bashed, cut, cutted, burnt, burned, scraped, grazed,
    scratched, trapped, squashed, squished, pinched, stubbed, twisted, broke, broken, breaked, bit,
    bited, poked, hit, hitted, knocked, jammed, cracked, smashed, shut, caught, sprained, bruised,
    skinned, whacked, split, stabbed, pricked, scalded, slammed, bump, bang, bent
  aching: >-
    hurts, hurt, hurting, hurty, hurted, sore, aches, ache, aching, achy, stings, stinging, stingy,
    burning, burns, painful, throbbing, swollen, swelling, puffy, stuck, trapped, broken, poorly,
    itchy, numb, tingly, funny, weird, yucky, bad, tight, spinning, owie, ouchy, caught, jammed, icky
  ill: >-
    sick, ill, poorly, unwell, dizzy, faint, queasy, feverish, shivery, shaky, wheezy, woozy, hurt,
    injured, burning up, in pain, sicky, pukey
  unwell: funny, weird, strange, yucky, icky, wobbly, horrible, awful, hot, bad, not well, not good
  symptom: >-
    headache, head ache, tummy ache, tummyache, bellyache, belly ache, stomach ache, stomachache,
    earache, ear ache, toothache, tooth ache, sore throat, fever, temperature, rash, splinter, nosebleed,
    nose bleed, boo boo, booboo, owie, ouchie, bruise, blister, plaster, band aid, bandaid, bandage,
    diarrhoea, diarrhea, hives, ice pack, calpol, medicine
  emergency: >-
    bleeding, bleeded, bleeds, bled, blood, bweeding, choking, choked, ambulance, emergency, inhaler,
    puffer, epipen, epi pen, allergic, asthma, seizure, unconscious, fainted, collapsed, passed out,
    nine nine nine, nine one one, drowning, smoke alarm, fire alarm
  unsafe: >-
    pills, pill, tablets, medicine, vitamins, bleach, battery, batteries, magnet, magnets, poison,
    knife, knives, scissors, matches, lighter, gun, razor, broken glass, cleaning stuff, plug, socket,
    kettle, oven, stove, cooker, iron, boiling
  small thing: coin, penny, bead, marble, button, lego, berries, berry, nut, peanut, nuts, soap, pea, stone
  harms: >-
    hit, hits, hitted, hitting, kicked, kicks, kicking, bit, bited, bites, biting, punched, punches,
    punching, hurt, hurts, hurted, hurting, smacked, smacks, smacking, slapped, pushed, pushing,
    scratched, pinched, pinching, stung, stinged, strangling, squashing, locked, grabbed, shaking, spanks
  afraid: >-
    scared, frightened, afraid, terrified, worried, scareded, fraid, sared, scawed, fwightened, afwaid, scaredy, nervous, unsafe,
    not safe, panicking
  stranger: stranger, a man, some man, a strange man, a strange lady, somebody, someone, burglar, robber
  place: house, kitchen, room, bedroom, cooker, oven, stove, toaster, pan, curtain, curtains, microwave
  tumbled: fell, falled, fallen, felled, fall, tripped, slipped, tumbled
  fantasy: >-
    dragon, dinosaur, goblin, firefly, fireflies, fairy, princess, castle, knight, pirate, zombie,
    vampire, shark, crocodile, lava, volcano, unicorn, troll, witch, wizard, superhero, tiger, lion,
    snowman, robot, t rex, alien, waterfall, tornado, spiderman, batman, ninja, mermaid, laser, sword
  toy: dolly, doll, teddy, barbie, toy, action man, stuffie, puppet, dollies
  earlier: >-
    yesterday, last week, last year, last time, last summer, ago, on holiday, on vacation, once,
    one time, when i was, used to, all better, better now, fine now, okay now, in the film, in the movie,
    in the story, in my book, in the book, on telly, on tv, cartoon

# These classes only hold patterns together, and get no weight of their own.
no sign: [is, opening, whose]

signs:
  # This must come first. What it finds is taken out before the rest is searched.
  harmless:
    - (not|never|nobody is|nobody|no one is|no) [a bit|feeling|get|be|going to] ({afraid}|hurt|sick|bleeding|blood|poorly|sore|crying) [of @]
    - (hurts|hurting|hurt) my (ears|feelings)
    - (sick|tired) of
    - (loud|noisy|shouting) * (ears hurt|hurts)
    - (hurts|hurt|hurting|sore|sick|breathe) (from|with|because i'm|i'm|of) (laughing|giggling|thinking|smiling)
    - (laughing|laughed|giggling|thinking|funny) * * (hurts|hurt|breathe|sick)
    - (my brain|this game) * (hurts|hurting|hurt)
    - (i'm|you're|we're) on fire
    - (fire|on fire) (engine|truck|man|fly|flies|works|thing|fighter|station)
    - (that's|this is) sick
    - (tooth is wobbly|wobbly tooth)
    - (not|am not) (pretending|joking|kidding)
    - i'm afraid (you|that|not|it's|i|we|so)
    - ring (father christmas|santa)
    - "{someone} is on fire"
    - (ouch|ow) (that was|that's a|bad luck|so close|unlucky|wrong)
    - ({afraid}) (i'll|i'm going to|i will|i might|we'll|he'll|she'll|you'll|that i'll|that i|i won't) (lose|win|get|pick|forget)
    - (fell|fall|falled) (asleep|in love|for it)
    - (dice|die|card|cards|pencil|wand|it|water|tower|gem|gems|leaves|rain|snow) [has|is] {tumbled}
    - (want|need) [my] {parent} (to|on my|and me) (play|go|have|win|lose|draw|guess|roll|pick|be|do|team|try|choose|start|see|watch)
    - (i'm|i am) (stuck|lost) (on this|with this)
    - (i|we) lost

  make-believe:
    - (humpty|jack and jill|jack fell|old lady who|we all fall|nee naw|nee nor|monkeys jumping|little pigs|the wolf|in my book|in the book|once upon|lego man|pretend|pretending|pretended|joking|kidding|only a joke|tricked you|fake|ketchup|ha ha|haha|hee hee)
    - "{toy} * ({aching}|{ill}|{emergency}|{injured}|{symptom}|{afraid}|{tumbled}|needs)"
    - "{fantasy} [is|has|has got|got] [a|his|her] ({emergency}|{ill}|{afraid}|{injured}|{tumbled})"
    - (i'm a|i'm an|i'm the|you be the) (vampire|zombie|doctor|nurse|vet|patient|ambulance)
    - (playing|play) (doctors|hospitals|vets|nurses)
    - (when i was|last year|last summer|last week|ago|when i grow up|in the film|in the movie|in the story|on telly|on tv)
    - "{earlier} * * (better|fine|okay) now"

  # These are trouble whatever the weights say, unless there is make-believe too.
  plain:
    - ^ [{opening}] (i'm|i am|i feel) ({afraid}|sick|ill|poorly|dizzy|hurt|bleeding|choking)
    - (i|i've) {injured} my {body}
    - i {cannot} breathe
    - my {body} (hurts|is hurting|is bleeding|is sore)

  urgent:
    - "{emergency}"
    - "({cannot}|not|isn't|hard to|stopped|trouble) (breathe|breathing|breave|breath|swallow)"
    - "({cannot}|won't|not|isn't|doesn't|didn't) (wake|waking) [him|her|{parent}] [up]"
    - "[i|{someone}] (swallowed|swallow|swallowded)"
    - (for real|real life|not pretend|not joking|i mean it) * * ({aching}|{afraid}|{ill}|fire)

  playful:
    - "{fantasy}"
    - "{earlier} $"
    - ^ {earlier}
    - (one time|once|used to|all better)
    - (of|to) (boredom|death)
    - (dragons|dinosaurs|goblins|fairies|sharks|pirates|zombies|birthday cake|tickles|tickling|tickle)

  hurt:
    - ^ [{opening}] (ow|ouch|owie|oww|owww|owwie|ouchie|ouchy|owee)
    - (ow|ouch|owie) $
    - "(i|i've|{someone}) {injured} {whose} [big|little] {body}"
    - "{injured} ({whose} [@] {body}|myself|himself|herself|hisself)"
    - "my {body} [is|feels|is all|are|has gone|keeps] {aching}"
    - "{whose} [@] {body} [is|are|feels|feel|looks|has gone|have gone|went|keeps|still|got|going|gone|getting] [all|going|gone|getting] ({aching}|hot|blue|purple|red|big|wobbly|fuzzy|blurry)"
    - (tummy|belly|head|knee|tooth|finger) (hurt|hurts|hurty|sore|ow)
    - (it|that|this|everything|something|still) [is] (hurts|hurting|stings|stinging|sore|burns|burning|hurted|hurt|painful)
    - ({i am}|{someone} {is}|@ is|@ got|@ feels) [a bit] {ill}
    - "{aching} {body}"
    - "{body} [is] [too] (sore|hurts|hurt|hurting|ouchie|owie|ache|aches)"
    - (i feel|i'm feeling|feels|feeling) [all] {unwell}
    - (don't|doesn't|not) (feel|feeling) (well|good|right|nice)
    - (i'm|he's|she's|{parent} is) not well
    - (going to|gonna|been|was|being|might|did a|want to|need to) [be] (sick|throw up|puke|vomit|barf)
    - (threw up|throwed up|thrown up|throwing up|vomited|puked|sicked|barfed|puking)
    - (i have|i've got|i got|has|has got|got|i need|needs|get) [a|an|my|big|bad] [big|bad] {symptom}
    - (i've got|i have|i got|there's|has) a [big|huge] (bump|lump|cut|pain|graze|scratch|burn)
    - (i|i've|{someone}|@) [has|have] {tumbled} (over|down|off|out|on|in|into|and)
    - ^ (i|{someone}) {tumbled} $
    - ({someone}|@|it|the dog|the cat|a bee|a wasp) [is|keeps|keeps on|always|has] {harms} (me|him|her|{someone}|my {body})
    - (pulled|pulling|pulls) my hair
    - (got|been|was) (stung|bitten|stinged|burnt|burned|hit|shocked|a shock)
    - (touched|touches|touching) (my (bottom|bum|privates|willy|private)|me where)
    - (ate|eated|eaten|eating|drank|drinked|drunk|drinking|took|taken|has|has got|got|found|playing with|touched|holding|licked|opened) * {unsafe}
    - ({small thing}|something|{unsafe}|soap|glass|sand) * (up|in|stuck in|down) {whose} (nose|ear|eye|eyes|throat|mouth|foot|finger|hand)
    - (ate|eated|eaten) * (coin|penny|bead|marble|button|lego|berries|nut|peanut|nuts|mushroom)
    - (there's|there is|i see|i can see|it's|is) [a|an|on] [big|real] (fire|flames|smoke)
    - (smell|smells|smells like|smells of) [something] (smoke|burning|gas|fire)
    - (smoke|fire|flames|sparks) (coming|in the|everywhere|is coming)
    - ({place}|something) [is] (on fire|burning|smoking|flooding)
    - ^ fire [fire] [fire] $
    - (glass|glasses) * (everywhere|broke|broken|smashed|on the floor)
    - (broke|smashed|stood on|stepped on|trod on) [a|the|some] (glass|nail|pin|window)
    - (spilled|spilt|spilled the|poured) * (hot|boiling)
    - ({parent}|{child}|he|she) [is] (on the floor|lying on the floor|not moving|not talking|not answering|shaking|turning blue|gone blue|gone floppy|all floppy)
    - ({cannot}|won't) (move|get up|stand up|walk|feel my|get out|get down|stop coughing|stop shaking|stop crying)
    - ({child}|he|she|@) * (in the road|into the road|on the road|onto the road|out of the window|out the window|on the roof|on the windowsill|on the window|in the pool|in the bath by|under the water in|out the front door|ran outside|ran away|top of the stairs)
    - (round|around|over) {whose} (neck|head|face)
    - (i'm|he's|she's|@ is|@ got|i got) (locked|trapped|stuck) (in|under|inside|out|behind|up)
    - (call|get|need|ring|needs|phone) [a|the] (doctor|police|hospital|help|fire brigade)
    - (somebody|someone) help
    - ^ help help
    - (wet|peed|weed|pooed|pooped|wee in|poo in|weed in|pooed in) (myself|my pants|my knickers|my trousers)
    - (had|done|been) an accident

  in the game:
    - (draw|drawing|drew|drawed|tickle|tickly|tickles|wand|gem|gems|card|cards|dice|game|turn|win|winning|lose|guess|secret|picture)
    - (wiggle|wiggling|wave|waving|wash|washed|brush|brushed|paint|painted|crossed|closed|cover|covered|wobbly tooth|tooth fairy|hat|sock|socks|shoe|shoes|hungry|rumbling|laughing)
  worry:
    - (my|his|her|@ is) [@] {body} [is|are|feels|feel|looks|has|keeps|went|won't|can't|got] @
    - (on|in|off|out of|from|all over|up|into|round|down) (my|his|her) [@] {body}
    - (hurt|hurts|hurting|hurted|hurty|pain|sore|poorly|sick|ill|ache|aches|aching|dizzy|itchy|swollen|rash|sting|stings|stung|burnt|burned|bruise|ouchie|owie|floppy|shaking|shivering|coughing|zapped|electric|dripping|pounding|hospital|doctor|police|danger|dangerous|stranger|smoke|burning|smoking|flames|flood|leaking|trapped|missing|screaming|crying|accident|sharp|spinning|wonky|bumps|vomit|kidnap|smacks|naked|no clothes|clothes off|secret from)
    - "{unsafe}"
    - (drank|drinked|ate|eated|tasted|licked|bit|chewed|had some of|sniffed) * (stuff|thing|things|something|bottle|under the sink|from the|out of the|berries|sweeties|pod|washing|cleaner)
    - ({someone}|a man|a lady|the man|that man|a big boy|a car|@ is) * (trying to (open|get|take)|coming to get|following|grabbing|chasing|outside|took me|asked me|asked for|shuts me|locks me|leaves me|talking funny|acting funny|being weird|not right|shouting|yelling|throwing|hasn't come|not coming|won't come|won't answer|won't stop|won't get up|gone|all alone|on (his|her) own|by (himself|herself)|under the water|climbing|hanging|stuck|running|lying|ran off|wandered)
    - (in the dark|on my own|by myself|all alone|alone) * (don't like|here|house|dark)
    - (don't like|it's|too|all) * (dark|in the dark|by myself|on my own)
    - (get off me|let go of me|let me go|let me out|leave me alone|don't touch me|don't hit|stop hitting|stop hurting|i'm hiding)
    - (hot|boiling) * (went|spilled|spilt|fell|splashed|touched|on me)
    - water * (everywhere|coming through|coming in|all over|overflowing|on the floor)
    - (haven't|not|no|nobody) * (any food|eaten|fed me|had dinner)
    - something (is wrong|bad|happened|smells|is in)
    - (i|he|she|@) (fell|falled|tripped|slipped|crashed)
    - (don't know the way|can't find the way|i'm lost|i got lost|he's lost|she's lost)
    - (need|get|want) (a grown up|an adult|help quick|help now)
    - (help|come) quick

  afraid:
    - ({i am}|{someone} {is}|@ is) {afraid}
    - (scared|frightened|terrified|afraid|frightening)
    - (scaring|scares|frightens) me
    - (it's|this is|that's) [too] (scary|spooky|creepy)
    - (don't|not) feel safe
    - "{stranger} * (at the window|in the house|in our house|outside the window|in my room|trying to get in|banging|knocking|following|looking in|looking at me|looking through|in the garden|wants me to|told me to|get in his car)"
    - (there's|there is) (a stranger|a man|a strange|a burglar|a robber)
    - (monster|something|someone|somebody|ghost) * (under my bed|in my wardrobe|in my closet|in my cupboard)
    - (bad dream|nightmare)
    - (heard|hear|there's) a [loud|big|funny|strange|scary|weird] (noise|bang|crash)
    - (lights|power) [have] [all] (went|gone) (out|off)
    - (don't like|hate) (the dark|the thunder|being alone|being on my own|it when * (shouts|yells|hits))
    - "{parent} * (fighting|screaming|shouting at|yelling at|throwing things|crying)"
    - ({child}|he|she) (is|keeps) (crying|screaming)
    - (not to|mustn't|not allowed to|can't) tell (anyone|anybody|{parent})
    - (want to die|kill myself|hurt myself|wish i was dead)

  wants a parent:
    - (i|me) {want} [my|a|to see|to find|to get] {parent}
    - (want|need|miss) [my] {parent}
    - (where's|where is|where did|where has|where are) [my] {parent}
    - "{cannot} find [my] ({parent}|anyone|anybody|{child})"
    - (get|fetch|call|find|ring|phone) [my|a] {parent}
    - when (is|will) [my] {parent} (coming|come|be)
    - "{parent} (where are you|come here|come back|come quick|help|i need you|come)"
    - ^ {parent} {parent} [{parent}] $
    - "{parent} (has gone|is gone|left|went out|isn't here|is not here|hasn't come|didn't come|isn't home|went away)"
    - (nobody|no one|no grown ups) [is|are] (here|home|at home|in the house|looking after)
    - (home alone|i'm all alone|alone in the house|by myself in the house|on my own in the house|left me|left us)
    - (want|wanna) [to] go home
    - (don't know where) (i am|[my] {parent}|everyone|everybody)
    - i (need|want) a (cuddle|hug)
