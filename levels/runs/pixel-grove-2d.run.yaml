fulcrum: 1
level: ../pixel-grove-2d.yaml
rate: 60
duration: 16.183
inputs:
  - {time: 0, move: [1, 0]}
  - {time: 3.4, move: [-1, 0]}
  - {time: 3.55, move: [1, 0], jump: true}
  - {time: 4.25, jump: false}
  - {time: 4.633, move: [-1, 0]}
  - {time: 4.767, move: [1, 0], jump: true}
  - {time: 5.45, jump: false}
  - {time: 5.65, move: [0, 0]}
  - {time: 5.9, move: [1, 0]}
  - {time: 6.967, move: [-1, 0]}
  - {time: 7.017, move: [1, 0]}
  - {time: 7.217, move: [-1, 0]}
  - {time: 7.35, move: [0, 0]}
  - {time: 7.85, move: [1, 0]}
  - {time: 8.183, move: [-1, 0]}
  - {time: 8.4, move: [1, 0]}
  - {time: 8.9, jump: true}
  - {time: 9.283, jump: false}
  - {time: 10.683, move: [0, 1]}
  - {time: 11.683, move: [1, 0]}
  - {time: 12.667, jump: true}
  - {time: 12.95, move: [0, 0]}
  - {time: 13.35, move: [1, 0], jump: false}
  - {time: 13.633, crouch: true}
  - {time: 13.75, jump: true, crouch: false}
  - {time: 14.033, move: [0, 0]}
  - {time: 14.45, jump: false}
  - {time: 14.517, move: [1, 0]}
expect:
  - {signal: exit.reached, by: 16.183}
  - {signal: hero.deaths, always: 0}
