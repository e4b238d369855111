fulcrum: 1
level: ../ragdoll-yard-3d.yaml
rate: 60
duration: 13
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
  - {time: 11.9, move: [0, 0]}
expect:
  - {signal: lookout.limp, by: 2}
  - {signal: runner.pose_error, at: 5, is: [0, 2]}
  - {signal: gate.travel, at: 6, is: [0, 0.01]}
  - {signal: hanger.limp, by: 7.5}
  - {signal: exit.reached, by: 13}
  - {signal: hero.deaths, always: [0, 0]}
