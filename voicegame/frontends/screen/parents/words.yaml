# What the parents' page says. "The game" is the program, "the voice" is the narrator, and
# "the speaker" is only ever the device. Nothing is called "the table", which to a parent is
# furniture. The page shows a time such as 19:30 as her own clock does.

# Each setting's control, in the page's order. `under` is a part of the page, or a heading under
# "More". A slider's range is its least value, its greatest, its step and its unit.
settings:
  top_volume:
    under: sound
    label: Loudest allowed
    help: For the voice, sounds and music together. Children cannot go above it.
    slider: [0, 100, 5, "%"]
  voice_volume:
    under: sound
    label: The voice, within that
    help: Children can change this by saying “louder” or “quieter”.
    slider: [0, 100, 5, "%"]
  play_minutes:
    under: bedtime
    label: Time for play
    help: In any game, a last round comes after this long, and then goodnight.
    options:
      "0": No limit
      "10": 10 minutes
      "15": 15 minutes
      "20": 20 minutes
      "30": Half an hour
      "45": 45 minutes
      "60": An hour
      "90": An hour and a half
      "120": Two hours
    other: "{value} minutes"
  quiet_hours:
    under: bedtime
    label: Quiet at night
    help: >-
      A game in play ends with a last round, and “let’s play” does not wake it. A game that you
      start by hand between these times goes on.
    control: hours

  speaker:
    under: devices
    label: Speaker
    control: device
    options: {"": The usual one}
  microphone:
    under: devices
    label: Microphone
    control: device
    options: {"": The usual one, "off": "None: we tap, or use a wand"}
  earpiece:
    under: devices
    label: Earpiece
    help: Headphones, so that only the child who draws hears the secret picture.
    control: device
    options: {"": None}

  voice:
    under: The voice
    label: Which voice
    options: {espeak: The plain one, piper: The warm one}
  speed:
    under: The voice
    label: How fast it talks
    slider: [0.5, 3, 0.05, "×"]
  wordiness:
    under: The voice
    label: How much it says
    options: {brief: As little as it can, normal: Less as you learn, full: "Everything, every time"}
  sound_volume:
    under: The voice
    label: Sound effects
    slider: [0, 100, 5, "%"]
  music_volume:
    under: The voice
    label: Music
    help: It is always softer than the voice.
    slider: [0, 100, 5, "%"]

  player_count:
    under: Playing
    label: How many play
    options: {"": Ask us, "1": One, "2": Two, "3": Three, "4": Four, "5": Five, "6": Six}
  patience:
    under: Playing
    label: Time to answer
    options:
      "0.5": Half as long as usual
      "1": The usual time
      "2": Twice as long
      "4": Four times as long
      "8": Eight times as long
      "0": As long as they like
    other: "{value} times as long"
  undo:
    under: Playing
    label: Taking an answer back
    options: {"yes": "Yes, but not to peek", always: As often as they like, "no": Never}
  interrupting:
    under: Playing
    label: Answer while it talks
    help: Turn this off if the game takes its own voice for an answer.

  narration_only:
    under: Without sight or speech
    label: Put everything into words
    help: Nothing needs sight, print or pointing.
  switches:
    under: Without sight or speech
    label: Play by pressing a switch
    options: {"0": "No", "1": One switch, "2": Two switches}
    help: With one, a press picks the choice being read out. With two, one steps and one picks.
  scan_seconds:
    under: Without sight or speech
    label: Time to press, with one switch
    slider: [0.5, 20, 0.5, " s"]

  auto_roll:
    under: Firefly Dance
    label: The game rolls for everyone
  name_the_light:
    under: Firefly Dance
    label: Name the colour, not the place
    help: The game tells a place, and the child says whose light it is.
  robot:
    under: Firefly Dance
    label: The robot’s memory
    help: A child who plays alone plays against the robot.
    options: {auto: Keeps up with the child, easy: Poor, medium: Fair, hard: Good}

  secret:
    under: Princess Magic Fairy
    label: How a child learns what to draw
    options:
      whisper: It is whispered
      book: From the printed spell book
      earpiece: Through the earpiece
      screen: On the tablet
  all_air_cards:
    under: Princess Magic Fairy
    label: Draw only in the air
    help: Nobody draws on another’s back.
  picture_pack:
    under: Princess Magic Fairy
    label: Your own pictures
    help: Where their file is, on the game’s computer. Leave it empty for the usual pictures.
    otherwise: The usual pictures

  screen:
    under: This computer
    label: Who can open this page and the game’s screen
    options: {network: Any device at home, "yes": Only this computer, "no": Nobody}
  screen_port:
    under: This computer
    label: The number after the colon in its address
    help: Leave it empty, unless another program needs the usual number.
    control: number
    otherwise: The usual number
    cure: Choose a whole number from 1024 to 65535.
  model:
    under: This computer
    label: How it understands speech
    options: {"": Whichever suits our pictures, starter: "Built in, and hears best", official: "Larger, with more words"}
    other: One of your own

# `pages` is a slice of those that the game prints.
sheets:
  board:
    game: fairy
    pages: [0, 1]
    label: The magic board
    help: One page, and the one to print first. It shows every picture in Magic Fairy.
  mats:
    game: firefly
    pages: [0, 99]
    label: Corner mats
    help: Four pages, if you like. They mark the four places in Firefly Dance.
  book:
    game: fairy
    pages: [1, 99]
    label: The spell book
    help: Eight pages. You need it only if you choose it in place of whispered secrets.

# Phrases of messages that were written for a terminal, and what stands in their place.
plainer:
  "this is not YAML \\(.*\\)\\. Write": the game cannot read this line. Write
  "the warm voice's settings": the warm voice
  "the table has": the game has
  "Cannot read (?:.*/)?(.+): (?:No such file or directory|Not a directory). Check the path": The game’s computer has nothing called “\1” in that place. Check the spelling, and the folder
  "Cannot read (?:.*/)?(.+): Is a directory. Check the path": “\1” is a folder. Add the name of the file in it
  "Cannot read (?:.*/)?(.+): Permission denied. Check the path": The game is not allowed to open “\1”. Move it to a folder of your own
  ", with no clipping": ""
  "is clipping": is overloaded
  ", at -?\\d+ decibels": ""
  ", and check that you are in the \\S+ group": ""
  "No sound card was found": No speaker was found
  "The echo test did not pass, so we take turns": I hear too much of my own voice, so players must wait until I finish talking

messages:
  saved: Saved. It counts {counts}.
  saved empty: Saved as “{shown}”. It counts {counts}.
  "on": "On"
  "off": "Off"
  out of range: Choose from {least}{unit} to {most}{unit}.
  not an option: That is not one of the choices. Pick one from the list.
  bad hours: Choose a time for the quiet to begin, and another for it to end.
  long hours: >-
    From {start:%H:%M} until {end:%H:%M} would leave almost no time to play, so it was not saved.
    Begin in the evening, and end in the morning.
  no such setting: There is no such setting. Load this page again.
  unreadable request: That could not be read. Load this page again.
  mend first: The settings file has a mistake. Mend it first, at the top of this page.
  port in use: Another program is using {port}, so the game cannot have it. Choose another number.
  port blocked: Browsers will not open {port}. Choose another number.
  no device: No {role} called “{name}” is plugged in. Plug it in, or pick another.
  same output: The earpiece must be another device than the speaker. Pick another.
  no model: That is not on this computer. Keep the one that is built in, which hears best.
  no voice: The warm voice is not on this computer yet. Press “Fetch the warm voice” first.
  voice missing: The warm voice is not on this computer, so the plain one is standing in.
  no earpiece: No earpiece is chosen, so secrets will be whispered. Pick one under “Check that it can hear”.
  silent: At this level nobody will hear the game.
  screen closes: After a restart this page will be gone, unless the game is started with its screen on.
  screen leaves: After a restart this page will open only on the game’s own computer.
  screen by flag: The game was started with its screen on, so it is open on this computer for now.
  in the file: "In the settings file, line {line}: {doubt}"
  in a file: "In {name}, line {line}: {cause}"

  no name: Type a name first.
  long name: A name can have up to three words and 40 letters. Shorten it.
  odd name: That has a character that cannot be shown. Type it again.
  bad spoken: Spell the name as it sounds, in up to 40 letters.
  name taken: There is already a player called {name}. Choose another name.
  table full: There are seats for six. Remove someone first.
  animal taken: The {animal} is {name}’s. Pick another.
  player gone: "{name} was renamed or removed somewhere else, so nothing was changed."
  last player: Somebody has to play. Tick another player first.
  added: "{name} is added, from the next game."
  in place of: Named players take the place of {animals}.
  removed: "{name} is removed, with their help, games and learnt words."
  word removed: Forgotten.
  forgotten: Forgotten. The game will meet you as a new family.

  bad value: “{label}” cannot be used as it is written. {cure} Correct the line here, or set it further down this page.
  type a number: Type a number from {least}{unit} to {most}{unit}.
  unknown key: The game has no setting of that name. Leave the line out, and look for the setting further down this page.
  plain slip: One line is not quite right. If this is what you meant, save it.
  bad file: The file cannot be read at all. {cause}
  file changed: The file has changed since this page showed it. Look again.
  mended: Mended. The settings are in force again.
  more to mend: That line is saved, but there is still a mistake.
  afresh: Start afresh from what can still be read? Your players, limits and the way to this page stay, and a copy of the file is kept.
  corrected: "Corrected to:\n{lines}"
  left out: "Left out:\n{lines}"
  afresh from nothing: >-
    Start afresh? Your players, the loudest allowed, bedtime and the way to this page stay. All
    else goes back to its usual setting. A copy of the file is kept.
  set aside: The settings below are in force. Your old file is kept as {name}.

  chimed: Did it chime? If not, pick another, or turn its own volume up.
  pick earpiece: Pick an earpiece first.
  microphone off: No microphone is chosen. Pick one to test it.
  sound is off: No speaker is plugged in. Plug one in, or open the game’s screen on its own computer and tap “sound on”.
  no page microphone: The game’s screen is standing in for the speaker, but has no microphone. Allow it to use one.
  said: Listen to the speaker.
  busy: The last test is still going. Try again in a moment.
  failed: That did not work. Try again.
  still fetching: The warm voice is still being fetched. Restart when it is here.

  step sound: Playing a sound…
  step quiet: Listening to the room. Keep quiet for a moment…
  step colour: Ask your child to say red, blue, yellow or green.
  say hello: Hello! Let's see if I can hear you. First, some beeps.
  say a colour: Red, blue, yellow or green. Which colour do you like best?
  say it again: Once more, nice and loud. Red, blue, yellow or green. Which one?
  say never mind: Thank you! My ears need a little help from your grown-up.
  say more: Now I am listening to my own voice, so that I can tell it from yours. Nearly done. Thank you for helping me!
  speaker works: The speaker works.
  speaker unheard: >-
    Did you hear the beeps? Then the speaker works, and the microphone is just too far from it to
    tell. If you did not, turn the speaker up, or pick another below.
  no listening: There is no microphone, so I cannot listen. You can play by tapping, or with a wand.
  heard colour: I heard {colour}!
  heard other: >-
    I heard a voice, but no colour. It sounded like “{words}”. Turn off any television, sit
    nearer to the microphone, and try again.
  heard nobody: I heard nobody. Sit nearer to the microphone, or pick another below, and try again.
  heard zeros: The microphone gives only silence. Look for a mute button on it, or pick another below.
  step download: Fetching the voice…
  step install: Setting it up. This takes a minute or two…
