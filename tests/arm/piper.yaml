# For script/check-arm. It has one line, as an emulator takes many seconds over each word of Piper's.
version: 1
settings: {voice: piper, wordiness: brief}
steps:
  - expect: {type: say, text: "let's play"}
