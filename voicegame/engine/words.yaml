# What the engine says in every game. docs/adding-a-game.md explains the format.

numbers: [zero, one, two, three, four, five, six, seven, eight]
joints: {and: " and ", or: " or ", then: ", then "}

# Chosen so that the recogniser rarely mixes them up. It takes "bunny" for "puppy".
animals: [puppy, tiger, dolphin, turtle, unicorn, monkey]

# What a time limit can be, and the words that make "last round" a call to stop.
minutes: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          fifteen: 15, twenty: 20, thirty: 30}
bedtime words: [bed, bedtime, sleep, bath, dinner, tea]

lines:
  hello:
    say: [Hello! Let's play., Let's get ready!]
    short: Let's play!
    explain: If you ever get stuck, just say help.
  offer narration only:
    teach: If someone can't see, say, narration only.
  narration only: Narration only. I will put everything into words.
  eyes too: All right. We will use our eyes too.
  game: Which game? {games}?
  game again: Tell me the name of the game you would like.
  game chosen: "{game}!"
  players: Who is playing? How many of you are there?
  players again: Count the players, and tell me the number.
  count: "{count} players."
  alone: Just you and me, then!
  wrong number: Sorry, that game needs {fewest} to {most} players.
  animal: Player {seat}, pick an animal. {names}?
  animal alone: Pick an animal for your name. {names}?
  name: Who is player {seat}? Say {names}.
  name alone: Who are you? Say {names}.
  animal again: Who would you like to be? Pick one of the animals.
  welcome: ["Hello, {player}!", "Welcome, {player}!", "Hi there, {player}!"]
  seated: Playing today, we have {players}.
  not started: No game is going on just now.

  welcome back: ["Hello, {players}! {game} again?", "Welcome back, {players}! Shall we play {game}?"]
  welcome back again:
    all: You can say, someone is joining, or, someone is sitting out.
    say: Say yes for {game}, or name another game.
  same: Is it {players} playing, like last time?
  play again:
    say: Shall we play again? Or you can name another game.
    short: [Again?, Shall we play again?]
  new jar: Here is a firefly, to keep in your jar. Every game that you finish brings one more.
  jar: ["A firefly for your jar! That makes {count}.", "Your jar glows with {count} fireflies now!"]
  moves in:
    - This one has a name. {name} is moving in!
    - Tap, tap, on the lid. It's {name}, come to stay!
    - Make room, everyone. Here comes {name}!
  its tune: ["Here is {name}'s tune.", "This is what {name} sings."]
  in the jar: Your jar has {fireflies}.
  jar names: Say hello to {names}.
  empty jar: Each game that you finish brings one.
  no names yet: Every few games, one with a name and a tune moves in.
  no jar: There is no jar in this game. I keep it for evenings when I ask who is playing.
  who joins: Who is joining? Say {names}.
  who sits out: Who is sitting out? {names}?
  who little one: Who shall I change? {names}?
  who blind: Who shall I change? {names}?
  who deaf: Who shall I change? {names}?
  who is little one: Which player is the little one? {names}?
  who is blind: Which player can't see? {names}?
  who is deaf: Which player can't hear? {names}?
  newcomer: If you would like the lessons, say, teach us again.
  sits out: See you soon, {player}!
  little one: "{player} is a little one now, and gets extra help."
  not little one: "{player} plays like the big ones now."
  blind: "{player} plays by touch and sound now."
  not blind: "{player} plays by sight too now."
  deaf: "{player} follows the game on the screen now, with no hurry."
  not deaf: "{player} plays by listening now."
  lessons again: All right. I will teach everything as we play.
  forget us: Shall I forget your names, your lessons and your jar of fireflies?
  forgotten: It's done. We are meeting for the first time.
  cannot forget: Sorry, I couldn't forget you. Please ask a grown-up to check my disk.

  sleep:
    say: I'm having a little rest. To wake me, say, let's play.
    short: To wake me, say, let's play.
  awake: I'm awake!
  resume: We didn't finish {game}. Shall we carry on with it?
  again: Shall we play another game?
  goodbye: Thank you for playing. Bye for now!

  ask join: Is {player} joining the game?
  ask new animal: Is someone joining, to play as {player}?
  joins next: "{player} will play next, when this turn is over."
  goes by: For {player}, say {animal}.
  joined: ["{player} is in the game. Hello, {player}!", "Here comes {player}!"]
  no seat: Sorry, this game has no room for another player. You can join the next one.
  too late to join: It's too near bedtime to join. You can help the others!
  ask leave: Is {player} leaving the game?
  go on without: I can't hear {player}. Shall we go on without {player}?
  left:
    say: See you soon, {player}! What you won is safe.
    explain: To play again, say, {player} is back.
  away: We are playing without {players} for now.
  all gone: Everyone has gone, so I will keep the game for later. Bye for now!
  ask skip turn: Shall we skip {player}'s turn?
  skipped: We skip {player}'s turn.
  not her turn: It isn't {player}'s turn just now.
  players changed: We can't go back past a new player, a goodbye or a skipped turn.
  robot joins: "{robot} the robot rolls up, to keep you company."
  robot leaves: "{player} the robot sits back to watch, and to cheer."
  ask make it easier: Shall I give {player} extra help in this game?
  easier already: "{player} has all my extra help already. You can also ask me for a hint."
  no easier way: This game has no easier way. It's always fine to guess!
  far behind: "{player}, this is a tricky game. If you like, you can say, make it easier."
  needs a screen:
    all: To follow the game, {players} will need my screen. Please ask a grown-up to open it.
    say: Until then, someone must show {players} what I say. There is no hurry.

  ask last round: Shall we make this the last round?
  ask bedtime: Time to finish! You can say stop, to stop now. Or shall we play one last round?
  ask carry on: Are you back? Shall we carry on?
  ask stop now: Shall we stop now, and finish the game another time?
  ask time limit: Shall we play for {minutes}, and then have the last round?
  time limit: We have {minutes}. I will tell you when it's the last round.
  less time: We have less time than that. I will tell you when it's the last round.
  nearly bedtime: It's nearly time to stop.
  too few: This game needs more players, so we will finish soon.
  last round: This is the last round, and {player} has the last turn.
  still last round: This is the last round.
  enough players: Now we have enough players to finish the whole game!
  rounds over: That was the last round.
  story waits: Our story will wait for us, until next time.
  too late for a game: It's too late to start a new game.
  stopped for bed: I will keep your game safe for next time. Goodnight.
  goodnight:
    - That's all for now. Thank you for playing with me. Goodnight.
    - The fireflies are yawning, and turning their lights down low. Goodnight.
    - Everything is tucked up, safe and still. Goodnight, everyone.
  played enough: We have played enough for now. I will be here another time.

  did you say: Did you say {choice}?
  do you mean: Do you mean {choice}?
  either: That could be {first}, or {second}.
  is she ready: Is everyone ready for the secret?
  is it: ["Is your guess {choice}?", "{choice}. Is that your guess?"]
  yes or no: Was that a yes, or a no?
  all right: [All right., Okay.]
  choices: You can say {choices}.
  asides: "You can also say: {choices}."
  offer:
    teach: Let's try it another way. Just say yes or no.
    say: "{choice}? Yes or no?"
  what games: In Firefly Dance, you find hidden fireflies. In the fairy games, you draw and guess pictures.
  other animal: ["That's a good one, but I only know these.", "I don't have that one."]
  taken: We have that one already.
  me: ["Which of you? I can't tell voices apart.", Which of you?]
  pointing: ["I can't see where you point, so tell me its name.", Tell me its name.]
  don't know: ["That's all right!", "Never mind!", "It's a tricky one!"]
  or you choose:
    say: Or I can pick for you. Just say, you choose.
    short: Or say, you choose.
  i choose: ["I choose {choice}.", "I pick {choice}."]
  only you can: That one is up to you.
  wait: [Take your time., I'll wait.]
  muted: I can't hear anything at all. Is my microphone muted?
  new game: Do you want to leave this game, and start a new one?
  nobody there: I'll pause here. When you want me, say, carry on.
  pause: Paused. When you are ready, say, carry on.
  carry on: [Here we go again!, Let's carry on!]
  stop: Do you want to stop the game?
  play on: Good, let's keep playing!
  stopped: We can finish this game another time. Bye for now!
  undone: All right, let's take that back.
  nothing to undo: There is nothing to take back.
  undone this turn: You have had your take-back for this turn, so that one counts.
  no undos left: You have used both your take-backs, so that one counts.
  undo is off: We can't take answers back in this game.

  help:
    all: You can always say repeat, score, undo, pause, or stop the game.
    say: You can also ask, how do we play? Or, what can I say?
  game commands:
    all: You can say, someone is joining, someone is leaving, skip this turn, or make it easier.
    say: To finish, say last round, or five more minutes. And you can ask, what's in my jar?
  commands:
    all:
      - At any time, say repeat, help, score, skip, undo, pause, or stop the game.
      - Ask, whose turn is it? Where am I? What am I looking for? How do we play?
      - To change my voice, say louder, quieter, slower, faster, talk more, or talk less.
      - Say sounds louder, sounds quieter, or teach me the sounds.
      - You can also say wait, I don't know, you choose, or new game.
    say: To change how long I wait, say wait longer, wait less, or no hurry.
  sound: That sound means {meaning}.

  louder: A little louder.
  quieter: A little quieter.
  sounds louder: The sounds are louder.
  sounds quieter: The sounds are quieter.
  faster: A little faster.
  slower: A little slower.
  talk more: I will tell you more.
  talk less: I will keep it shorter.
  wait longer: I will wait longer.
  wait less: I won't wait so long.
  no hurry: No hurry. I will wait as long as you like.
  limit: That's as far as it goes.

  no address: My screen is not on the network. A grown-up can turn that on in my settings.
  address: Here is my address, for the browser on a tablet.
  then dot: "{part}, dot."
  spelt: "{part}."
  port: Then a colon, and {part}.
  code: The code is {part}.

  scanning:
    teach: Press when you hear the one that you want.
  no microphone: I have no microphone, so we will play by pressing a button or a key.
  unplugged: The wand is unplugged. You can use your voice.
  no wand: The wand is unplugged. Please plug it in again.
  plugged: The wand is back!
  cannot save: I can't save the game, so ask a grown-up to check my disk. We can still play.
  damaged save: A saved game was damaged, so I have put it aside.
  unfit save: The saved game needs something that has changed, so I have put it aside.
  bad file: Sorry, {game} needs a file that I can't read. Please tell a grown-up.
  damaged family: My notes about you were damaged, so I have put them aside.
  newer family: My notes about you are from a newer version of me. I will leave them alone.
  newer save: There is a saved game from a newer version of me. I will leave it alone.

counted:
  fireflies: [no fireflies yet, one firefly, "{count} fireflies"]
  minutes: [no more minutes, one more minute, "{count} more minutes"]

pieces:
  robot: Bobbin
  animal for: "{animal} for {player}"
  joins: "{name} is joining"
  sits out: "{name} is sitting out"
  little one: "{name} is a little one"
  not little one: "{name} is not a little one"
  blind: "{name} is blind"
  not blind: "{name} is not blind"
  deaf: "{name} is deaf"
  not deaf: "{name} is not deaf"
