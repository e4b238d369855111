fulcrum: 1
level: ../gatehouse-3d.yaml
duration: 38
inputs:
  # Across the first plate alone, and the second with the crate
  - {time: 0, move: [0, -1]}
  - {time: 2.83, move: [0, 0]}
  - {time: 3.1, move: [0.5, 0]}
  - {time: 3.9, carry: true}
  - {time: 4, carry: false}
  - {time: 4.8, move: [0, 0]}
  - {time: 5.3, carry: true}
  - {time: 5.4, carry: false}
  - {time: 5.8, move: [0.5, 0], jump: true}
  - {time: 6.2, jump: false}
  - {time: 6.8, move: [1, 0]}
  # The race over the stones
  - {time: 10.28, jump: true}
  - {time: 10.73, jump: false}
  - {time: 11.3, jump: true}
  - {time: 11.75, jump: false}
  - {time: 12.32, jump: true}
  - {time: 12.77, jump: false}
  # Fetch the north crate
  - {time: 15.9, move: [-0.0, -1.0]}
  - {time: 17.98, move: [0, 0]}
  - {time: 18.28, carry: true}
  - {time: 18.38, carry: false}
  - {time: 18.78, move: [-0.04, 1.0]}
  - {time: 20.95, move: [0.6, -0.01]}
  - {time: 21.67, move: [0, 0]}
  - {time: 22.47, carry: true}
  - {time: 22.57, carry: false}
  - {time: 23.27, move: [-0.84, 0.54]}
  # Fetch the south crate
  - {time: 23.73, move: [0.01, 1.0]}
  - {time: 25.75, move: [0, 0]}
  - {time: 26.05, carry: true}
  - {time: 26.15, carry: false}
  - {time: 26.55, move: [0.01, -1.0]}
  - {time: 28.7, move: [0.6, 0.01]}
  - {time: 29.4, move: [0, 0]}
  - {time: 30.2, carry: true}
  - {time: 30.3, carry: false}
  - {time: 31, move: [-0.84, -0.55]}
  # Join them on the plate
  - {time: 31.45, move: [1.0, 0.0]}
  - {time: 32.38, move: [0, 0]}
  - {time: 34.18, move: [1, 0]}
  - {time: 36.25, move: [0, 0]}
expect:
  - {signal: first/gate.travel, at: 1.4, is: [0.9, 1]}
  - {signal: second/gate.travel, at: 4.5, is: [0, 0.01]}
  - {signal: third/gate.travel, at: 8.9, is: [0, 0.01]}
  - {signal: fourth/gate.travel, at: 31.45, is: [0, 0.01]}
  - {signal: exit.reached, by: 38}
  - {signal: hero.deaths, always: 0}
