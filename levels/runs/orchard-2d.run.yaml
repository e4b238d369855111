fulcrum: 1
level: ../orchard-2d.yaml
rate: 60
duration: 16.7
inputs:
  # Pull the board off the gateway, and drop it behind
  - {time: 0, move: [1, 0]}
  - {time: 0.5, move: [0, 0]}
  - {time: 0.8, aim: [-5.5, 2.5], grab: true}
  - {time: 1, aim: [-6.1, 2.7]}
  - {time: 1.3, aim: [-8.5, 3]}
  - {time: 2, grab: false}
  # Build a ramp of three boards, from the ground to the trunk
  - {time: 2.2, move: [0.88, 0]}
  - {time: 3.5, move: [0, 0]}
  - {time: 4.1, aim: [-1.7, 0.33], grab: true}
  - {time: 4.3, aim: [-0.3, 1.8], turn: 60}
  - {time: 4.7, turn: 0}
  - {time: 5, move: [0.5, 0], aim: [2.41, 1.49]}
  - {time: 5.2, move: [0, 0]}
  - {time: 5.5, aim: [2.61, 1.19]}
  - {time: 6.3, fix: true}
  - {time: 6.4, fix: false, grab: false}
  - {time: 6.5, move: [-0.54, 0]}
  - {time: 6.7, move: [0, 0]}
  - {time: 7.3, aim: [-1.9, 0.21], grab: true}
  - {time: 7.5, aim: [-0.3, 2.3], turn: 60}
  - {time: 7.9, turn: 0}
  - {time: 8.2, move: [0.93, 0], aim: [4.74, 2.56]}
  - {time: 8.8, move: [0, 0]}
  - {time: 9.1, aim: [4.94, 2.26]}
  - {time: 9.9, fix: true}
  - {time: 10, fix: false, grab: false}
  - {time: 10.1, move: [-0.89, 0]}
  - {time: 10.7, move: [0, 0]}
  - {time: 11.3, aim: [-2.1, 0.09], grab: true}
  - {time: 11.5, aim: [-0.3, 2.8], turn: 60}
  - {time: 11.9, turn: 0}
  - {time: 12.2, move: [0.9, 0], aim: [7.22, 3.62]}
  - {time: 13.4, move: [0, 0]}
  - {time: 13.7, aim: [7.42, 3.32]}
  - {time: 14.5, fix: true}
  - {time: 14.6, fix: false, grab: false}
  # Up the ramp, and onto the bough
  - {time: 14.7, move: [0.86, 0]}
  - {time: 15.2, move: [0, 0]}
  - {time: 15.5, jump: true}
  - {time: 16.1, jump: false, move: [-0.5, 0]}
expect:
  - {signal: bar.fixed, at: 0.5, is: [1, 1]}
  - {signal: bar.fixed, at: 2, is: [0, 0]}
  - {signal: board_1.fixed, at: 16.7, is: [1, 1]}
  - {signal: board_3.strain, always: [0, 0.8]}
  - {signal: exit.reached, by: 16.7}
  - {signal: hero.deaths, always: [0, 0]}
