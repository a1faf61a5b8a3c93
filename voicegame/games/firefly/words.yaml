# What Firefly Dance says. docs/adding-a-game.md explains the format.
lines:
  length: A short game has {short} gems, and a long game has {long}. Short, or long?
  length again:
    all: For a game where you say the colours, first say name the light.
    say: How long shall we play? Say short, or long.
  short: A short game.
  long: A long game.
  name the light: Name the light! I will say a place, and you will say its colour.

  robot easy: The robot will be easy to beat.
  robot medium: The robot will play quite well.
  robot hard: The robot will be hard to beat.
  robot auto: The robot will learn to match you.

  robot:
    say: And here is {robot} the robot, to play with you. Beep boop!
    short: ["{robot} is playing too.", "Here comes {robot}!", "{robot} has been waiting for you."]
    long for: 1
  robot's turn: ["It's {robot}'s turn.", "{robot} rolls.", "Now {robot} has a go."]
  wonders:
    - Hmm, says {robot}. Where did I see that one?
    - "{robot} scratches his tin head."
    - Whirr, click. {robot} is thinking.
    - "{robot} wonders if fireflies tickle."
    - "{robot} shuts his eyes, to remember better."
  glad:
    - "{robot} claps for you. Clank, clank!"
    - Beep beep, hooray, says {robot}!
    - "{robot} is so glad that his ears light up."
    - How did you know? {robot} is amazed.
    - "{robot} does a happy little spin."
  easier: From your next turn, {player}, you get a second try whenever you miss.

  no chapter: Help the magic student make her fireflies dance!
  started:
    say: There are {gems} gems to win.
    short: There are {gems} gems.
    clipped: "{gems} gems."
    long for: 1
  placed:
    teach: Four fireflies are hiding in the dark.
    say: Listen, and remember where they live.
    short: Listen!
    long for: 1
  placed again: Let's light the fireflies again, so that everyone knows where they are.
  remind: Let's light all four fireflies again.
  lives:
    say: The {corner} firefly is {colour}.
    clipped: "{colour} at the {corner}."
  practice: ["Who lives at the {corner}?", "What colour is at the {corner}?"]
  practice miss:
    - Good try. At the {corner}, the firefly is {colour}.
    - Nearly! At the {corner}, the firefly is {colour}.
  practised: That's all four. Well done!

  first roll:
    teach: You can say, show me again, or, practise.
    say: "{player}, you go first. Say roll!"
    short: "{player} starts. Say roll!"
    clipped: "{player} first. Roll!"
    long for: 1
  roll:
    long for: 1
    say: ["Your turn, {player}. Say roll!", "{player}, it's your turn. Say roll!"]
    short: ["{player} can roll!", "{player}'s roll!", "{player}'s go!"]
    clipped: ["{player}?", "Roll, {player}!", "Now {player}!", "Your go, {player}!"]
  roll again: ["{player}, say roll, and I will roll the die for you.", "The die is ready, {player}. Just say roll."]
  turn: ["It's {player}'s turn.", "Now it's {player}'s turn."]

  number, seeking:
    long for: 1
    say:
      - "{face}! The magic student hops onto {wanted}."
      - "{face}! The magic student lands on {wanted}."
    short: "{face}!"
    explain: Find the firefly of that colour, and you win a gem.
  number, robot: "{face}, for {wanted}."
  number, naming:
    long for: 1
    say: "{face}! The magic student points to {wanted}."
    short: "{face}!"
    explain: Name the colour of the firefly there, and you win a gem.
  card, seeking:
    long for: 1
    say: A firefly card! Find {wanted}.
    short: A card for {wanted}.
    explain: Find them in order, to win two gems.
  card, naming:
    long for: 1
    say: A firefly card! It shows {wanted}.
    short: A card! {wanted}.
    explain: Name their colours, one at a time, to win two gems.

  touch:
    long for: 1
    teach: You can say {corners}.
    say: ["Where is the {colour} firefly?", "Where is {colour} hiding?"]
    short: ["Where's {colour}?", "Find {colour}!"]
  touch again: ["Which place has the {colour} firefly? It's fine to guess.", "Have a guess. Where does {colour} live?"]
  light:
    say: ["What colour is the firefly at the {corner}?", "Who lives at the {corner}?"]
    short: ["Who's at the {corner}?", "What colour is the {corner}?"]
  light again: Say the colour of the {corner} firefly. It's fine to guess.
  a colour: "{colour} is who we're looking for. Which place?"
  stay dark:
    - The fireflies stay dark now, because remembering is the game. A guess is fine!
    - I can't light them again, as that would spoil the game. It's fine to guess!
  a colour, flying: Tell me a place for it to fly to.
  a place: That's a place. Which colour is the firefly?
  roll too soon: We have rolled already. Let's finish this turn first.
  hint: Here's a hint. {colour} is not at the {answer}.
  hint, naming: Here's a hint. It is not {answer}.
  already lit: You have tried that one already. Pick another.
  already there: It is sitting there now. Pick another place.

  right:
    long for: 1
    say: ["Yes! You found {colour}, at the {corner}!", "Hooray! You found {colour}, at the {corner}!"]
    short: "The {corner} is {colour}!"
    clipped: "{corner}'s {colour}!"
  miss:
    long for: 1
    say: ["Oh! The firefly at the {corner} is {colour}.", "At the {corner}, the firefly is {colour}."]
    short: ["But the {corner} is {colour}.", "Oh, the {corner} is {colour}."]
    clipped: ["Oh! {corner} is {colour}.", "Nearly! {corner} is {colour}.", "Oops! {corner} is {colour}."]
  robot right: ["{robot} finds {colour}, at the {corner}.", "{robot} tries the {corner}, and finds {colour}."]
  robot miss:
    - "{robot} forgot! At the {corner}, the firefly is {colour}."
    - Oops, {robot}! At the {corner}, the firefly is {colour}.
    - At the {corner}, the firefly is {colour}. Oh, bolts, says {robot}.
  robot gem: A gem for {player}, who has {total}.
  no gem:
    teach: Good try! No gem this time.
  second try: [Not that one. Have another try!, Not quite. You get one more try!]
  gem:
    long for: 1
    say: You win a gem! {player} has {total}.
    short: "{total}!"
  two gems:
    say: Two gems! {player} has {total}.
    short: Two more make {total}!
    long for: 1
  gems left:
    long for: 1
    say: "{gems} left to win."
    short: "{gems} left."

  several fly:
    teach: They all fly. Any colour can go first.
  swap:
    long for: 1
    teach: [Now it swaps with another firefly., "You can say {corners}."]
    say: Where shall {colour} fly?
    short: ["Where will it go?", "Where can it go?"]
    clipped: [Fly where?, Where to?]
  swap, by colour:
    say: "Where will {colour} fly?"
    clipped: Fly {colour} where?
  swap again: Pick a new home for the {colour} firefly. Any other place will do.
  swapped:
    long for: 1
    say: The fireflies swap, between the {one} and the {other}.
    short: The {one} swaps with the {other}.
    clipped: "{one} and {other} swap."
    explain: Remember where they went!
  swapped back: The {one} and the {other} swap back.
  all swapped back: The fireflies swap back to where they were before that answer.

  last gem: That was the last gem! {player} found {colour}.
  praise, run: "{player} has {gems} and found {run} in a row!"
  praise, card: "{player} has {gems}, and found a whole card!"
  praise, finds: "{player} has {gems}, and listened well!"
  praise, trying: "{player} has {gems}, and had a good go!"
  winner: "{winners} wins! Well played, everyone."
  child wins: You win, {winners}! {robot} is so proud of you that he beeps.
  robot wins: "{winners} wins this time. He says that you played so well, and thank you!"
  winners: It's a tie! {winners} win together.

  has: "{player} has {gems}."
  space: We all share the magic student. She is on space {space}, which is {colour}.
  space alone: We all share the magic student. She is on space {space}.
  seeking: "{player} is looking for {wanted}."
  naming: "{player} is naming the colour at {wanted}."
  flying: "{player} is picking a new place for {colour}."
  nothing wanted: Nothing yet. The die will tell us.
  rules:
    all:
      - Four fireflies hide in four places.
      - Roll the die, and I tell you a colour.
      - Say where that firefly is, and you win a gem.
      - A card shows more colours. Find them in order to win two gems.
      - Every firefly that wins you gems then swaps with another.
    say: When the gems are gone, whoever has the most wins.
  naming rules:
    all:
      - Four fireflies hide in four places.
      - Roll the die, and I tell you a place.
      - Say the colour of the firefly there, and you win a gem.
      - A card shows more places. Name them all to win two gems.
      - Every firefly that wins you gems then swaps with another.
    say: When the gems are gone, whoever has the most wins.

pieces:
  corner: the {corner}

counted:
  gems: [no gems, 1 gem, "{count} gems"]

labels:
  firefly: Firefly Dance
  practise: practise

sounds:
  pond: the pond
  castle: the castle
  garden: the garden
  waterfall: the waterfall
  red: a red light
  blue: a blue light
  yellow: a yellow light
  green: a green light
  die: the die
  card: a card
  gem: a gem
  miss: a miss
  swap: fireflies flying
  win: a winner
