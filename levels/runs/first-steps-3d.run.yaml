fulcrum: 1
level: ../first-steps-3d.yaml
rate: 60
duration: 10
inputs:
  # Over the ditch, and push the crate to the foot of the terrace
  - {time: 0, move: [1, 0]}
  - {time: 0.8, jump: true}
  - {time: 1.3, jump: false}
  # Up by way of the crate
  - {time: 3, jump: true}
  - {time: 3.5, jump: false}
  - {time: 3.8, jump: true}
  - {time: 4.3, jump: false}
  - {time: 4.7, move: [0, 0]}
  # Pull the lever over, and wait for the gate
  - {time: 5, aim: [10.5, 2.82, -1.43], grab: true}
  - {time: 5.2, aim: [10.5, 2.7, -2.8]}
  - {time: 6, grab: false}
  - {time: 7, move: [1, 0]}
  - {time: 8.6, move: [0, 0]}
expect:
  - {signal: gate.travel, at: 5, is: [0, 0.01]}
  - {signal: exit.reached, by: 10}
  - {signal: hero.deaths, always: [0, 0]}
