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

  # One version after another, from game to game.
  story:
    - The goblin is after Fairy {fairy}'s magic cards. She needs your help!
    - Fairy {fairy} is off to the ball. But the goblin has muddled her cards!
    - A storm has scattered Fairy {fairy}'s cards. The goblin is out hunting!
    - Fairy {fairy} is fast asleep. Here comes the goblin, on tiptoe!
  started:
    say: Guess eight pictures, before the goblin gets eight cards!
    short: First to eight!
    long for: 1
  robot:
    say: I will play too. Call me {robot}.
    short: You and me!
    long for: 1
  contest story:
    - The fairy queen is holding a contest. Beware of the goblin!
    - It's exam day at fairy school. The goblin is hiding in the class!
    - The fairies have come from far away. Who has the strongest magic?
  contest started:
    say: Guess pictures to win cards. The first with eight wins!
    short: First to eight!
    long for: 1
  drew: ["{player}, you drew {picture} so well!", "Lovely drawing of {picture}, {player}!"]
  guessed: ["{player}, you spotted {picture}!", "{player}, you knew {picture}!"]
  tried: ["{player}, you never gave up!", "Good thinking, {player}!"]

  drawn:
    say: A secret picture for {player}!
    short: "{player}'s card."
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
    short: Come close. Ready?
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
  ready, alone, screen: Your turn to draw, {player}! Say ready.
  start, screen: Tap the pencil to start drawing.
  start, screen again: When you want to draw, tap the pencil.
  tracing, screen: Draw with your finger, then tap the tick.
  tracing, screen again: When your drawing is finished, tap the tick, or say done.
  no drawing, screen: I didn't see a drawing. Let's try that again.
  ready, alone: ["Hold your wand, {player}, and say ready.", "Your turn to draw! Say ready."]
  ready again:
    all: If you would like me to draw this one, say, you draw it.
    say: "{player}, I have a secret for you. Say ready to hear it."
  cover ears:
    say:
      - Everyone else, cover your ears and hum! Three, two, one.
      - Cover your ears and hum! Three, two, one.
    short: Cover your ears and hum!
  cover ears, one:
    say: "{player}, cover your ears and hum! Three, two, one."
    short: Cover your ears and hum!
  uncover ears, one: Ears open!
  secret: Draw {picture}. {picture}.
  uncover ears: Ears open!
  spell:
    say: Find the {page} page. Look beside the {symbol}.
    explain: That is your picture. Don't say it out loud!

  draw in air:
    say: "{player}, draw it in the air, nice and big."
    short: In the air.
    long for: 1
  draw on back:
    say: "{player}, draw it on {next}'s back."
    short: On {next}'s back.
    long for: 1
  draw on hand: "{player}, draw it on {guessers}'s hand, with your finger."
  draw on hands: "{player}, draw it on the hands of {guessers}, one after the other."
  others watch: Everyone else can watch.
  done:
    say: Say done when you have finished.
    short: [Say done., Then say done.]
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
  try: ["Hmm. Is it {picture}?", "Let me think. Is it {picture}?"]
  next try: No? Is it {picture}?

  speaker draws:
    teach: I draw with words and sounds, one line at a time.
    say: [I will draw this one. Listen!, Here comes my drawing!]
  also told: I will tell it too, for {players}.
  draw again: "{player}, please draw it once more."
  other thing:
    - Good idea, but that's not on the magic board. For a clue, ask, what could it be?
    - That's not one of our pictures. You can ask, what could it be?
  no more: That's the whole picture. Here it is again.
  early guess:
    teach: You get one guess. If you are not sure yet, say more.
    say: Guess, or say more.
    short: [Any idea?, "Guess, or more?", What is it?]
  guess:
    teach: You can ask for a clue.
    say: "{player}, what is the picture?"
    short: ["{player}, guess!", "What is it, {player}?"]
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
    short: Fairy has {cards}.
    long for: 1
  to goblin:
    say: The goblin now has {cards}.
    short: Goblin has {cards}.
    long for: 1
  won: The fairy's circle is full. You all win!
  won alone: The fairy's circle is full. We did it, you and me!
  lost: The goblin's circle is full. He wins this time, the rascal!

  race:
    teach: It's a race! You each get one guess.
    say: Call it out!
    long for: 1
    short: [Call it out!, What is it?, Who knows it?]
  race on: [Who else?, Any other guess?]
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
    short: "{owner}, place {place}, {picture}."
    explain: Remember where each card goes!
  reward:
    say: For that fine drawing, {player} gets the next card too.
    short: A reward!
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
      - I tell you a secret picture, one line at a time, and you get one guess.
      - If it is right, the fairy gets the card. If not, the goblin gets it.
    say: If the fairy is first to have eight cards, we win.
  contest rules:
    all:
      - One player learns a secret picture, and draws it.
      - The first to guess it wins the card, and the drawer wins one too.
      - A goblin lets you take someone's card, if you remember its picture.
    say: The first with eight cards wins.

pieces:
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
