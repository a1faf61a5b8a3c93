version: 1
game: firefly
players: 2
seed: 1
steps:
  - expect: {type: ask, id: roll, player: puppy}
  - say: roll
  - expect: {type: rolled, wanted: [blue]}
  - say: shall we have some toast after this
  - noise: 1.5
  - expect_no: touched
  - say: um, the castle please
  - expect: {type: gems, player: puppy, count: 1}
  - wand: touch pond
  - expect: {type: swapped, corners: [castle, pond]}
  - silence: 25
  - expect: {type: say, text: say roll}
