# What the engine says in every game. docs/adding-a-game.md explains the format.

numbers: [zero, one, two, three, four, five, six, seven, eight]
joints: {and: " and ", or: " or ", then: ", then "}

# Chosen so that the recogniser rarely mixes them up. It takes "bunny" for "puppy".
animals: [puppy, tiger, dolphin, turtle, unicorn, monkey]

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
  who joins: Who is joining? Say {names}.
  who sits out: Who is sitting out? {names}?
  who little one: Who shall I change? {names}?
  who blind: Who shall I change? {names}?
  newcomer: If you would like the lessons, say, teach us again.
  sits out: See you soon, {player}!
  little one: "{player} is a little one now, and gets extra help."
  not little one: "{player} plays like the big ones now."
  blind: "{player} plays by touch and sound now."
  not blind: "{player} plays by sight too now."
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

  did you say: Did you say {choice}?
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

pieces:
  animal for: "{animal} for {player}"
  joins: "{name} is joining"
  sits out: "{name} is sitting out"
  little one: "{name} is a little one"
  not little one: "{name} is not a little one"
  blind: "{name} is blind"
  not blind: "{name} is not blind"
