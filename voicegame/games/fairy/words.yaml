# What Princess Magic Fairy says. docs/adding-a-game.md explains the format.
# No line here may hold the name of a picture.
lines:
  which fairy: Which fairy shall we help? {fairies}?
  which fairy again: Any fairy will do. Say the name of the one you like best.
  fairy chosen: Fairy {fairy} is so pleased!
  smile: The most enchanting smile goes first. Whose is it?
  youngest: Let the youngest start. Is that {players}?
  starter: "{player} starts."

  secret whisper: I will whisper the secrets.
  secret book: The secrets will be in the spell book.
  secret earpiece: The secrets will go to the earpiece, if there is one.

  easier: From now on, {player}, I will tell you how to draw your picture, and remind you about clues.
  clue reminder: ["You can ask me for a clue.", "Remember, you can ask for a clue."]

  no chapter: The goblin is after the magic cards. Fairy {fairy} needs your help!
  started:
    say: Guess eight pictures, before the goblin gets eight cards!
    short: We need eight pictures!
    clipped: First to eight!
    long for: 1
  robot:
    say: And here is {robot} the robot, to play on your side. Beep boop!
    short: ["{robot} is playing too.", "Here comes {robot}!", "{robot} has been waiting for you."]
    long for: 1
  glad:
    - "{robot} claps for you. Clank, clank!"
    - Beep beep, hooray, says {robot}!
    - "{robot} is so glad that his ears light up."
    - "{robot} does a happy little spin."
  robot got it:
    - "{robot} beeps with joy."
    - You made that easy, says {robot}.
    - "{robot} says that you are a good team."
  contest started:
    say: Guess pictures to win cards. The first with eight wins!
    short: The first to eight wins!
    clipped: First to eight!
    long for: 1
  drew: ["{player}, you drew {picture} so well!", "Lovely drawing of {picture}, {player}!"]
  guessed: ["{player}, you spotted {picture}!", "{player}, you knew {picture}!"]
  tried: ["{player}, you had a good go!", "Good thinking, {player}!"]

  drawn:
    say: A secret picture for {player}!
    short: ["It's {player}'s card.", "Here's one for {player}.", "{player} takes a card."]
    clipped: ["{player}'s card.", "One for {player}."]
    long for: 1
  goblin:
    say: "{player} takes a card. It's the goblin!"
    short: ["{player} finds the goblin!", "Goblin for {player}!"]
    long for: 1
  replaced: That picture is no secret now, so we take a new one.
  replaced already: We have had a new card already this turn, so we keep this one.
  no other card: There is no other picture left, so we keep this one.
  peeked late: The drawing is done, so we keep this card. Next time, tell me straight away!

  ready, whisper:
    say: "{player}, come close, and put your ear right by me. Then say ready."
    short:
      - Come close. Are you ready?
      - Lean in, and say ready.
      - Are you ready for a secret?
      - Tiptoe over, and say ready.
      - Bring your ear, and say ready.
      - Say ready, and I'll whisper.
    clipped: [Come close. Ready?, Lean in. Ready?, Ready for a secret?, Tiptoe over. Ready?]
    long for: 1
  ready, book:
    say: "{player}, take the spell book, and hide it from the others. Then say ready."
    short: ["Take the spell book, {player}, and say ready.", "Got the book? Say ready."]
  ready, earpiece:
    say: "{player}, put the earpiece to your ear. Then say ready."
    short: ["Take the earpiece, {player}, and say ready.", "Got the earpiece? Say ready."]
  ready, screen:
    say: "{player}, take the screen, and hide it from the others. Then say ready."
    short: ["Take the screen, {player}, and say ready.", "Got the screen? Say ready."]
  offer screen:
    teach: I can show your secret on the screen. Just say, use the screen.
  hold the card: Hold your finger on the card to see your picture.
  look again: "{player} wants another look at the card."
  ready, alone, screen: Your turn to draw, {player}! Say ready.
  start, screen: Tap the pencil to start drawing.
  start, screen again: When you want to draw, tap the pencil.
  tracing, screen: Draw with your finger, then tap the tick.
  tracing, screen again: When your drawing is finished, tap the tick, or say done.
  no drawing, screen: I didn't see a drawing. Let's try that again.
  ready, alone: ["Hold your wand, {player}, and say ready.", "Your turn to draw! Say ready."]
  ready, clues:
    teach: You learn a secret picture, and give clues about it.
    say: ["It's your turn to give clues, {player}. Say ready.", "Here comes your secret, {player}. Are you ready?"]
    short: [Are you ready for your secret?, "Say ready, and I'll tell you.", "Here comes your secret. Say ready."]
  no screen for secret:
    say: "{player} needs the screen to see a secret. Or a helper can listen, and show {player}."
    short: A helper can listen, and show {player}.
  secret, clues: Your picture is {picture}. {picture}.
  clue:
    teach: "{robot} doesn't know your secret, and he has three guesses. Don't say its name!"
    say: Tell {robot} about it. What is it like, or what does it do?
    short: ["What can you tell {robot} about it?", "Give {robot} a clue!", "What is it like?"]
  another clue: ["What else can you tell {robot}?", "Can you give him another clue?"]
  clue again:
    all: "{robot} needs a clue that he knows. If you forgot the picture, say, tell me again."
    say: What does it look like, or where would you find it?
  own name: Oops, that's its name! Luckily, {robot} was humming. Try a clue instead.
  puzzled: ["{robot} scratches his tin head.", "Whirr, click. {robot} can't think what that could be."]
  not that: ["No, it isn't. Oh, bolts, says {robot}.", "No, it's not that. {robot} thinks again."]
  one more guess: No, not that either. {robot} has one more guess.
  you are next: Yes, it's your turn next! First, let's guess this one.
  no wand, clues: I can't see a drawing just now, so you can give clues in words.
  ready again:
    all: If you would like me to draw this one, say, you draw it.
    say: "{player}, I have a secret for you. Say ready to hear it."
  cover ears:
    say:
      - Everyone else, cover your ears and hum! Three, two, one.
      - Cover your ears and hum! Three, two, one.
    short: [Cover your ears and hum!, Cover your ears and hum a tune!, Cover your ears and hum like bees!]
  cover ears, one:
    say: "{player}, cover your ears and hum! Three, two, one."
    short: [Cover your ears and hum!, Cover your ears and hum a tune!, Cover your ears and hum like a bee!]
  uncover ears, one: [Ears open!, "Ears open, {player}!", Ears open again!]
  secret: Draw {picture}. {picture}.
  uncover ears: [Ears open!, "Ears open, everyone!", Ears open again!]
  spell:
    say: Find the {page} page. Look beside the {symbol}.
    explain: That is your picture. Don't say it out loud!

  draw in air:
    say: "{player}, draw it in the air, nice and big."
    short: [Draw it in the air., This one goes in the air.]
    clipped: In the air.
    long for: 1
  draw on back:
    say: "{player}, draw it on {next}'s back."
    short: ["Draw it on {next}'s back.", "This one goes on {next}'s back."]
    clipped: On {next}'s back.
    long for: 1
  draw on hand: "{player}, draw it on {guessers}'s hand, with your finger."
  draw on hands: "{player}, draw it on the hands of {guessers}, one after the other."
  others watch: Everyone else can watch.
  done:
    say: Say done when you have finished.
    short: [Say done after that., Say done at the end., Tell me when you're done.]
    clipped: [Say done., Then say done.]
    long for: 1
  done again:
    all: If you forgot the picture, say, tell me again. Or ask, how do I draw it?
    say: "{player}, when your drawing is finished, say done."
  start:
    teach: I will guess from the way your wand moves. I won't peek at the card!
    say: Press the button to start drawing.
  start again: Point the wand at me, and press its button once.
  tracing: Draw, then press again.
  tracing again: When your drawing is finished, press the button, or say done.
  no drawing: I didn't feel the wand move. Let's try that again.
  no wand: I can't feel the wand, so I will draw this time.
  try: ["Hmm, says {robot}. Is it {picture}?", "{robot} wonders. Is it {picture}?", "Whirr, click. Is it {picture}?"]
  next try: No? Is it {picture}?

  speaker draws:
    teach: I draw with words and sounds, one line at a time.
    say: [I will draw this one. Listen!, Here comes my drawing!]
  robot draws:
    teach: "{robot} draws with words and sounds, one line at a time."
    say:
      - "{robot} is drawing. Listen!"
      - Here comes {robot}'s drawing!
      - "{robot} forgot his pencil. Oh, there it is!"
      - Squeak, squeak, goes {robot}'s pencil.
  also told: I will tell it too, for {players}.
  draw again: "{player}, please draw it once more."
  other thing:
    - Good idea, but that's not on the magic board. For a clue, ask, what could it be?
    - That's not one of our pictures. You can ask, what could it be?
  no more: That's the whole picture. Here it is again.
  early guess:
    teach: You get one guess. If you are not sure yet, say more.
    say: Guess, or say more.
    short: [What is it?, "Can you guess, or do you want more?", Do you know it yet?]
    clipped: [Any idea?, "Guess, or more?", What is it?]
  guess:
    teach: You can ask for a clue.
    say: "{player}, what is the picture?"
    short: ["What's your guess, {player}?", "What is it, {player}?", "What do you think, {player}?"]
    long for: 1
  group guess:
    teach: Talk it over, and agree on one guess.
    say: Start your guess with, we say. What is it?
    short: [What do we say?, What is it?]
  guess again:
    all: For a clue, ask, what could it be? Or you can say, {we} give up.
    say: Which picture do you think it is?
  board: It could be {pictures}.

  right: ["Yes, {picture}!", "It is {picture}!", "Hooray, {picture}!"]
  wrong:
    - Not {said}. Good try! It was {picture}.
    - Not {said}, but {picture}!
  it was: ["Never mind. The picture was {picture}.", "That was a tricky one. The picture was {picture}."]
  to fairy:
    say: The fairy now has {cards}.
    short: The fairy has {cards}.
    long for: 1
  to goblin:
    say: The goblin now has {cards}.
    short: The goblin has {cards}.
    long for: 1
  won: The fairy's circle is full. You all win!
  won alone: The fairy's circle is full. You and {robot} did it!
  won early: The fairy has the most cards. You all win!
  tied early: It's a tie, and a tie goes to the fairy. You all win!
  lost early: The goblin has the most cards. He wins this time, the rascal!
  lost: The goblin's circle is full. He wins this time, the rascal!

  race:
    teach: It's a race! You each get one guess.
    say: Call it out!
    long for: 1
    short: [Call it out!, What is it?, Who knows it?]
  race on: [Who else has a guess?, Is there another guess?]
  buzzers:
    teach: If you have a wand, press it first, and then guess.
  buzzed: "{player} was first! What is the picture?"
  who: Who said {picture}?
  who gave up: Who gives up?
  who again: Was it {players}?
  nickname: For {player}, say {animal}.
  got it: ["Yes, {player}!", "{player} has it!"]
  missed: ["Good try, but not {said}.", "Not {said}, {player}."]
  gave up: "{player} gives up."
  laid:
    say: In place {place}, {owner} gets {picture}.
    short: "{owner} gets {picture}, in place {place}."
    clipped: "{owner}, place {place}, {picture}."
    explain: Remember where each card goes!
  reward:
    say: For that fine drawing, {player} gets the next card too.
    short: ["{player} gets a reward!", "Here is a reward!"]
    clipped: A reward!
    long for: 1
  removed:
    say: The picture was {picture}. That card leaves the game.
    short: It was {picture}. Away it goes.
    long for: 1

  steal player:
    teach: The goblin lets you take a card, if you remember its picture.
    say: "{player}, whose card do you want? {players}?"
  steal only player:
    teach: The goblin lets you take a card, if you remember its picture.
    say: "{player}, only {players} has a card for you. Say {players}."
  steal player again: Pick a player who has cards. Say {players}.
  steal place: "{victim} has {last} cards. Which number do you want?"
  steal few places: Which of {victim}'s cards? Number {places}?
  steal only place: "{victim} has a card in place one. Say one."
  steal place again: Pick one of {victim}'s cards by its number. The last is {last}.
  steal picture: What is on {victim}'s card in place {place}?
  steal picture again:
    all: It may be a picture, or the goblin.
    say: What did {victim} put in place {place}?
  no cards: You can't take a card from there. Pick another player.
  seen: We have all just seen that card, so you can't take it. Say undo to pick another.
  empty place: That place is empty. Pick another.
  turned: In place {place}, {owner} has {picture}. It stays there.
  goblin leaves: [The goblin leaves with nothing., "Off goes the goblin, with empty hands!"]
  circle closed: The circle is full!
  pile empty: That was the last card!
  winner: "{winners} wins! Well played, everyone."
  winners: It's a tie! {winners} win together.

  has: "{owner} has {cards}."
  pile: The pile has {cards}.
  turn: It's {player}'s turn.
  guessers: This picture is for {players} to guess.
  rules:
    all:
      - One player learns a secret picture, and draws it.
      - You get one guess. If it is right, the fairy gets the card.
      - If not, the goblin gets it. He gets the goblin cards too.
    say: If the fairy is first to have eight cards, you all win.
  rules alone:
    all:
      - The robot tells you a picture, one line at a time, and you get one guess.
      - On your turn, you draw or give clues, and he gets three guesses.
      - If it is right, the fairy gets the card. If not, the goblin gets it.
    say: If the fairy is first to have eight cards, we win.
  contest rules:
    all:
      - One player learns a secret picture, and draws it.
      - The first to guess it wins the card, and the drawer wins one too.
      - A goblin lets you take someone's card, if you remember its picture.
    say: The first with eight cards wins.

pieces:
  seen it: hide the card
  goblin: the goblin
  fairy circle: the fairy
  goblin circle: the goblin
  place: place {number}

counted:
  cards: [no cards, 1 card, "{count} cards"]

labels:
  fairy: Magic Fairy
  fairy-contest: the Fairy Contest
  how do i draw it: how do I draw it
  give up: I give up
  peeked: someone peeked
  goblin: the goblin

sounds:
  card: a card
  goblin: the goblin
  hush: a secret coming
  chime: the end of a secret
  right: a right guess
  miss: a miss
  win: a winner
