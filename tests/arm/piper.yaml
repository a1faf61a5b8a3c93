# For script/check-arm. It is short, because an emulator takes seconds over each of Piper's words.
version: 1
settings: {voice: piper, wordiness: brief}
steps:
  - expect: {type: ask, id: game}
  - expect_no: {type: say, text: warm voice}
