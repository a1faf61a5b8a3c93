# What Firefly Dance says. docs/adding-a-game.md explains the format.
lines:
  length: A short game has {short} gems, and a long game has {long}. Short, or long?
  length again:
    all: For a game where you say the colours, first say name the light.
    say: How long shall we play? Say short, or long.
  short: A short game.
  long: A long game.
  name the light: Name the light! I will say a place, and you will say its colour.

  robot: I will play too. Call me {robot}.
  started:
    all: Welcome to Firefly Dance!
    say: There are {gems} gems to win.
  placed:
    teach: Four fireflies are hiding in the dark. Each glows its own colour.
    say: Listen, and remember where they live.
  remind: Let's light all four fireflies again.
  lives: At the {corner}, the firefly is {colour}.
  practice: ["Who lives at the {corner}?", "What colour is at the {corner}?"]
  practice miss:
    - Good try. At the {corner}, the firefly is {colour}.
    - Nearly! At the {corner}, the firefly is {colour}.
  practised: That's all four. Well done!

  first roll:
    teach: To hear them once more, say show me again. Or say practise.
    say: "{player}, you go first. Say roll!"
  roll:
    say:
      - "{player}, it's your turn. Say roll!"
      - Your turn, {player}. Say roll!
    short:
      - "{player}, roll!"
      - Your roll, {player}!
      - "{player}, your turn!"
      - Now {player}!
      - Roll, {player}!
  roll again: ["{player}, say roll, and I will roll the die for you.", "The die is ready, {player}. Just say roll."]
  turn: ["It's {player}'s turn.", "Now it's {player}'s turn."]

  number, seeking:
    say:
      - "{face}! The magic student hops onto {wanted}."
      - "{face}! The magic student lands on {wanted}."
    short: ["{face}, onto {wanted}.", "{face}. It's {wanted}."]
    explain: Find the firefly of that colour, and you win a gem.
  number, naming:
    say: "{face}! The magic student points to {wanted}."
    short: "{face}, to {wanted}."
    explain: Name the colour of the firefly there, and you win a gem.
  card, seeking:
    say: A firefly card! Find {wanted}.
    short: A card! Find {wanted}.
    explain: Find them in that order, one at a time, to win two gems.
  card, naming:
    say: A firefly card! It shows {wanted}.
    short: A card! {wanted}.
    explain: Name their colours, one at a time, to win two gems.

  touch:
    teach: You can say {corners}.
    say: ["Where is the {colour} firefly?", "Where is {colour} hiding?"]
    short: ["Where's {colour}?", "Find {colour}!", "Where is {colour}?"]
  touch again: ["Which place has the {colour} firefly? It's fine to guess.", "Have a guess. Where does {colour} live?"]
  light:
    say: ["What colour is the firefly at the {corner}?", "Who lives at the {corner}?"]
    short: ["Who's at the {corner}?", "What colour is the {corner}?"]
  light again: Say the colour of the {corner} firefly. It's fine to guess.
  a colour: "{colour} is who we're looking for. Which place?"
  a colour, flying: Tell me a place for it to fly to.
  a place: That's a place. Which colour is the firefly?
  roll too soon: We have rolled already. Let's finish this turn first.
  hint: Here's a hint. {colour} is not at the {answer}.
  hint, naming: Here's a hint. It is not {answer}.
  already lit: You have tried that one already. Pick another.
  already there: It is sitting there now. Pick another place.

  right:
    - Yes! You found {colour}, at the {corner}!
    - Hooray! You found {colour}, at the {corner}!
    - Yes! The firefly at the {corner} is {colour}.
    - Got it! The firefly at the {corner} is {colour}.
    - Lovely! At the {corner}, the firefly is {colour}.
  miss:
    - Oh! The firefly at the {corner} is {colour}.
    - At the {corner}, the firefly is {colour}.
  robot right: ["{robot} finds {colour}, at the {corner}.", "{robot} tries the {corner}, and finds {colour}."]
  robot miss: ["{robot} misses. At the {corner}, the firefly is {colour}.", "Oops, {robot}! At the {corner}, the firefly is {colour}."]
  robot gem: A gem for {player}, who has {total}.
  no gem:
    say: [No gem this time. Try to remember that one!, Good try! No gem this time.]
    short: [Good try!, Next time!, No gem., Nearly!, Nice try!]
  second try: [Not that one. Have another try!, Not quite. You get one more try!]
  gem:
    say: You win a gem! {player} has {total}.
    short: ["A gem! {player} has {total}.", "{player} now has {total}."]
  two gems: Two gems! {player} has {total}.
  gems left: "{gems} left to win."

  several fly:
    teach: Every firefly that you found must fly. Say a colour to send that one first.
  swap:
    teach:
      - A firefly that is found always flies away, and swaps with another.
      - You can say {corners}.
    say: ["Where shall {colour} fly to?", "Where does {colour} fly now?"]
    short: ["Where does {colour} fly?", "Where to, for {colour}?"]
  swap again: Pick a new home for the {colour} firefly. Any other place will do.
  swapped:
    say: The fireflies swap, between the {one} and the {other}.
    short: ["The {one} and the {other} swap places.", "A swap between the {one} and the {other}."]
    explain: Remember where they went!
  swapped back: The {one} and the {other} swap back.
  all swapped back: The fireflies swap back to where they were before that answer.

  last gem: That was the last gem!
  winner: "{winners} wins! Well played, everyone."
  child wins: You win, {winners}! Well played.
  robot wins: "{winners} wins this time. You played so well!"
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
