fulcrum: 1
level: ../first-steps-2d.yaml
duration: 32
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
  - {time: 5, aim: [10.57, 2.82], grab: true}
  - {time: 5.2, aim: [9.2, 2.7]}
  - {time: 6, grab: false}
  - {time: 7, move: [1, 0]}
  # Three gaps
  - {time: 9.1, jump: true}
  - {time: 9.55, jump: false}
  - {time: 10.57, jump: true}
  - {time: 11.02, jump: false}
  - {time: 11.92, jump: true}
  - {time: 12.37, jump: false}
  # Carry the crate up the step, to the plate
  - {time: 13.68, move: [0, 0]}
  - {time: 13.98, carry: true}
  - {time: 14.08, carry: false}
  - {time: 14.48, move: [1, 0]}
  - {time: 15.38, jump: true}
  - {time: 15.83, jump: false}
  - {time: 16.48, move: [0, 0]}
  - {time: 17.08, carry: true}
  - {time: 17.18, carry: false}
  - {time: 17.98, move: [1, 0], jump: true}
  - {time: 18.43, jump: false}
  - {time: 24.2, move: [0, 0]}
  # The lever that creeps back, and the race to its gate
  - {time: 24.5, aim: [98.57, 0.82], grab: true}
  - {time: 24.7, aim: [97.2, 0.7]}
  - {time: 25.7, grab: false, move: [1, 0]}
  - {time: 26.42, jump: true}
  - {time: 26.87, jump: false}
  - {time: 27.67, jump: true}
  - {time: 28.12, jump: false}
  - {time: 30.63, move: [0, 0]}
expect:
  - {signal: gate.travel, at: 5, is: [0, 0.01]}
  - {signal: second_gate.travel, at: 17.08, is: [0, 0.01]}
  - {signal: race_lever.travel, at: 28.83, is: [0.7, 0.9]}
  - {signal: exit.reached, by: 32}
  - {signal: hero.deaths, always: 0}
