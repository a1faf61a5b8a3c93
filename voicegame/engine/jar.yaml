# The fireflies with names, in the order that they move into the jar.
# Each has a tune under the same key in audio/playback/tunes.yaml.
every: 3 # finished games

fireflies:
  flicker: {name: Flicker, colour: "#ffe066", about: Flicker blinks twice when she is happy.}
  dozy: {name: Dozy, colour: "#b8a6ff", about: "Dozy falls asleep anywhere, even upside down."}
  hiccup: {name: Hiccup, colour: "#8ce99a", about: Hiccup lights up every time he hiccups.}
  twirl: {name: Twirl, colour: "#ffa8d2", about: "Twirl never flies straight, if she can go round."}
  rumble: {name: Rumble, colour: "#ffa94d", about: "Rumble is very small, with a very big voice."}
  whisper: {name: Whisper, colour: "#d0ebff", about: Whisper is shy. She glows when you are gentle.}
  pickle: {name: Pickle, colour: "#c0eb75", about: Pickle has six feet and only five socks.}
  echo: {name: Echo, colour: "#66d9e8", about: Echo says everything twice. Everything twice.}
  dash: {name: Dash, colour: "#ff8787", about: Dash is so quick that his light arrives late.}
  marigold: {name: Marigold, colour: "#ffd43b", about: Marigold tucks all the others in at night.}
  tumble: {name: Tumble, colour: "#74c0fc", about: Tumble is still learning to land.}
  grandpa glow: {name: Grandpa Glow, colour: "#fff3bf", about: Grandpa Glow knows every lullaby there is.}
