fulcrum: 1
level: ../ragdoll-yard-2d.yaml
duration: 26
inputs:
  # Under the weight while it is at the top of its swing, and away ahead of it
  - {time: 1.55, move: [1, 0]}
  - {time: 3.7, move: [0, 0]}
  # Pull the lever over, so that the hanging figure drops on the plate
  - {time: 4, aim: [12.45, 0.8], grab: true}
  - {time: 4.2, aim: [13.8, 0.9]}
  - {time: 5.2, grab: false}
  - {time: 6.5, move: [1, 0]}
  # Past each weight as it swings away
  - {time: 10.32, move: [0, 0]}
  - {time: 11.32, move: [1, 0]}
  - {time: 13.2, move: [0, 0]}
  - {time: 13.3, move: [1, 0]}
  - {time: 16.2, move: [0, 0]}
  # Drag the sleeper to the plate
  - {time: 16.7, aim: [60.88, 0.2], grab: true}
  - {time: 16.9, aim: [70, 0.6], move: [0.4, 0]}
  - {time: 20.3, move: [0, 0]}
  - {time: 21.3, grab: false}
  - {time: 22.3, move: [1, 0]}
  - {time: 24.27, move: [0, 0]}
expect:
  - {signal: lookout.limp, by: 2}
  - {signal: runner.pose_error, at: 3, is: [0, 2]}
  - {signal: gate.travel, at: 4, is: [0, 0.01]}
  - {signal: hanger.limp, by: 5.5}
  - {signal: last_gate.travel, at: 16.7, is: [0, 0.01]}
  - {signal: exit.reached, by: 26}
  - {signal: hero.deaths, always: 0}
