# For script/check-arm. An answer over the narrator's echo is heard only if the canceller works.
version: 1
game: firefly
players: 2
seed: 1
echo: 30%
settings: {wordiness: brief, speed: 1.5}
steps:
  - expect: {type: ask, id: roll}
  - say: roll
  - expect: {type: rolled, wanted: [blue]}
  - say: the castle
  - expect: {type: gems, count: 1}
  - say: help
  - expect: {type: say, text: repeat}
  - say: pause
    interrupt: yes
  - expect: {type: ask, id: paused}
