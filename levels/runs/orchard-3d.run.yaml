fulcrum: 1
level: ../orchard-3d.yaml
rate: 60
duration: 22.6
inputs:
  # Pull both boards off the gateway, and drop them aside
  - {time: 0, move: [1, 0]}
  - {time: 0.6, move: [0, 0]}
  - {time: 0.9, aim: [-5.4, 1.8, 0], grab: true}
  - {time: 1.1, aim: [-6.1, 1.8, 0]}
  - {time: 1.4, aim: [-7, 0.7, 2.6]}
  - {time: 2.2, grab: false}
  - {time: 2.4, aim: [-5.4, 0.9, 0], grab: true}
  - {time: 2.6, aim: [-6.1, 0.9, 0]}
  - {time: 2.9, aim: [-7, 0.7, -2.6]}
  - {time: 3.7, grab: false}
  - {time: 3.9, move: [0.9, 0]}
  - {time: 4.8, move: [0, 0]}
  # Nail three boards to the trunk, each higher and further round
  - {time: 5.1, move: [0.62, 0.63]}
  - {time: 6.2, move: [0, 0]}
  - {time: 6.5, aim: [1.43, 0.1, 2.96], grab: true}
  - {time: 6.7, move: [0.87, -0.15], aim: [4.95, 1.1, 2.05]}
  - {time: 7.6, move: [0, 0]}
  - {time: 7.9, aim: [5.16, 1.1, 1.84]}
  - {time: 8.5, fix: true}
  - {time: 8.6, fix: false, grab: false}
  - {time: 8.7, move: [-0.78, -0.51]}
  - {time: 9.8, move: [0, 0]}
  - {time: 10.1, aim: [0.95, 0.1, 0], grab: true}
  - {time: 10.3, move: [0.93, 0], aim: [4.1, 2.2, 0]}
  - {time: 11, move: [0, 0]}
  - {time: 11.3, aim: [4.4, 2.2, 0]}
  - {time: 11.9, fix: true}
  - {time: 12, fix: false, grab: false}
  - {time: 12.1, move: [-0.51, -0.69]}
  - {time: 13.1, move: [0, 0]}
  - {time: 13.4, aim: [1.43, 0.1, -2.96], grab: true}
  - {time: 13.6, move: [0.85, 0.15], aim: [4.95, 3.3, -2.05]}
  - {time: 14.5, move: [0, 0]}
  - {time: 14.8, aim: [5.16, 3.3, -1.84]}
  - {time: 15.4, fix: true}
  - {time: 15.5, fix: false, grab: false}
  # Jump up them to the bough
  - {time: 15.6, move: [-0.46, 0.79]}
  - {time: 16.3, move: [0, 0]}
  - {time: 16.6, move: [0.37, 0.81]}
  - {time: 17.5, move: [0, 0]}
  - {time: 17.8, move: [0.43, -0.57]}
  - {time: 18, move: [0, 0]}
  - {time: 18.3, jump: true}
  - {time: 18.4, move: [0.45, -0.73]}
  - {time: 18.85, move: [0, 0], jump: false}
  - {time: 19.25, jump: true}
  - {time: 19.35, move: [-0.15, -0.7]}
  - {time: 19.8, move: [0, 0], jump: false}
  - {time: 20.2, jump: true}
  - {time: 20.3, move: [0.21, -0.64]}
  - {time: 20.75, move: [0, 0], jump: false}
  - {time: 21.15, jump: true}
  - {time: 21.25, move: [0.63, -0.32]}
  - {time: 21.7, move: [0, 0], jump: false}
  - {time: 22.1, move: [0.03, -1]}
  - {time: 22.3, move: [0, 0]}
expect:
  - {signal: bar_1.fixed, at: 0.5, is: [1, 1]}
  - {signal: bar_1.fixed, at: 3, is: [0, 0]}
  - {signal: board_3.fixed, at: 22.6, is: [1, 1]}
  - {signal: exit.reached, by: 22.6}
  - {signal: hero.deaths, always: [0, 0]}
