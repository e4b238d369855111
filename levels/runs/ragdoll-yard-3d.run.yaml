fulcrum: 1
level: ../ragdoll-yard-3d.yaml
duration: 31
inputs:
  # Into the middle of the way, and between the weights while both are at the top of their swing
  - {time: 0, move: [0, -1]}
  - {time: 0.42, move: [0, 0]}
  - {time: 1.5, move: [1, 0]}
  - {time: 5.45, move: [0, 0]}
  # Pull the lever over, so that the hanging figure drops on the plate
  - {time: 6, aim: [12.45, 0.8, -1.5], grab: true}
  - {time: 6.2, aim: [13.8, 0.9, -1.5]}
  - {time: 7.2, grab: false}
  - {time: 8.5, move: [1, 0]}
  # Past each weight as it swings away
  - {time: 12.98, move: [0, 0]}
  - {time: 14.53, move: [1, 0]}
  - {time: 15.37, move: [0, 0]}
  - {time: 16.67, move: [1, 0]}
  - {time: 17.52, move: [0, 0]}
  - {time: 18.82, move: [1, 0]}
  - {time: 21.28, move: [0, 0]}
  # Drag the sleeper to the plate
  - {time: 21.78, aim: [61.23, 0.16, -1.28], grab: true}
  - {time: 21.98, aim: [70, 0.6, -1], move: [0.4, 0]}
  - {time: 25.33, move: [0, 0]}
  - {time: 26.33, grab: false}
  - {time: 27.33, move: [1, 0]}
  - {time: 29.3, move: [0, 0]}
expect:
  - {signal: lookout.limp, by: 2}
  - {signal: runner.pose_error, at: 5, is: [0, 2]}
  - {signal: gate.travel, at: 6, is: [0, 0.01]}
  - {signal: hanger.limp, by: 7.5}
  - {signal: last_gate.travel, at: 21.78, is: [0, 0.01]}
  - {signal: exit.reached, by: 31}
  - {signal: hero.deaths, always: 0}
