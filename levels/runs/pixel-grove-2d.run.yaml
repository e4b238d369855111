fulcrum: 1
level: ../pixel-grove-2d.yaml
rate: 60
duration: 13.567
inputs:
  - {time: 0, move: [1, 0]}
  - {time: 3.4, jump: true}
  - {time: 4.1, jump: false}
  - {time: 4.433, jump: true}
  - {time: 5.117, jump: false}
  - {time: 6.083, jump: true}
  - {time: 6.617, jump: false}
  - {time: 8.583, move: [0, 1]}
  - {time: 8.733, move: [1, 0], jump: true}
  - {time: 9.117, jump: false}
  - {time: 10.55, jump: true}
  - {time: 10.833, move: [0, 0]}
  - {time: 11.233, move: [1, 0], jump: false}
  - {time: 11.667, jump: true}
  - {time: 12.367, jump: false}
expect:
  - {signal: exit.reached, by: 13.567}
  - {signal: hero.deaths, always: 0}
