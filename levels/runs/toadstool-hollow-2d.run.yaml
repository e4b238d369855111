fulcrum: 1
level: ../toadstool-hollow-2d.yaml
rate: 60
duration: 36.067
inputs:
  - {time: 0, move: [1, 0]}
  - {time: 9.4, jump: true}
  - {time: 10.1, jump: false}
  - {time: 10.55, move: [0, 0]}
  - {time: 11.117, move: [1, 0]}
  - {time: 15.617, jump: true}
  - {time: 15.767, move: [0, 0]}
  - {time: 16.217, move: [1, 0], jump: false}
  - {time: 18.083, jump: true}
  - {time: 18.233, move: [0, 0]}
  - {time: 18.683, move: [1, 0], jump: false}
  - {time: 23.15, jump: true}
  - {time: 23.833, jump: false}
  - {time: 23.967, jump: true}
  - {time: 24.65, jump: false}
  - {time: 24.783, jump: true}
  - {time: 25.467, jump: false}
  - {time: 25.6, move: [-1, 0]}
  - {time: 25.8, move: [1, 0], jump: true}
  - {time: 26.483, jump: false}
  - {time: 26.5, jump: true}
  - {time: 27.183, jump: false}
expect:
  - {signal: exit.reached, by: 36.067}
  - {signal: hero.deaths, always: 0}
