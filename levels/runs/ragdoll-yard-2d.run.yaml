fulcrum: 1
level: ../ragdoll-yard-2d.yaml
rate: 60
duration: 11
inputs:
  # Under the weight while it is at the top of its swing, and away ahead of it
  - {time: 1.55, move: [1, 0]}
  - {time: 3.7, move: [0, 0]}
  # Pull the lever over, so that the hanging figure drops on the plate
  - {time: 4, aim: [12.45, 0.8], grab: true}
  - {time: 4.2, aim: [13.8, 0.9]}
  - {time: 5.2, grab: false}
  - {time: 6.5, move: [1, 0]}
  - {time: 9.9, move: [0, 0]}
expect:
  - {signal: lookout.limp, by: 2}
  - {signal: runner.pose_error, at: 3, is: [0, 2]}
  - {signal: gate.travel, at: 4, is: [0, 0.01]}
  - {signal: hanger.limp, by: 5.5}
  - {signal: exit.reached, by: 11}
  - {signal: hero.deaths, always: [0, 0]}
