fulcrum: 1
level: ../first-steps-3d.yaml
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
  - {time: 5, aim: [10.5, 2.82, -1.43], grab: true}
  - {time: 5.2, aim: [10.5, 2.7, -2.8]}
  - {time: 6, grab: false}
  - {time: 7, move: [1, 0]}
  # Three gaps
  - {time: 9.07, jump: true}
  - {time: 9.52, jump: false}
  - {time: 9.93, move: [0.94, 0.34]}
  - {time: 10.32, jump: true}
  - {time: 10.77, jump: false}
  - {time: 10.93, move: [0.94, 0.34]}
  - {time: 11.18, move: [0.9, -0.44]}
  - {time: 11.55, jump: true}
  - {time: 12, jump: false}
  - {time: 12.27, move: [0.88, -0.47]}
  - {time: 12.38, move: [1.0, 0.1]}
  - {time: 12.77, jump: true}
  - {time: 13.22, jump: false}
  - {time: 13.43, move: [1.0, -0.04]}
  - {time: 13.57, move: [1, 0]}
  # Carry the crate up the step, to the plate
  - {time: 13.9, move: [0, 0]}
  - {time: 14.2, carry: true}
  - {time: 14.3, carry: false}
  - {time: 14.7, move: [1, 0]}
  - {time: 15.58, jump: true}
  - {time: 16.03, jump: false}
  - {time: 16.6, move: [0, 0]}
  - {time: 17.2, carry: true}
  - {time: 17.3, carry: false}
  - {time: 18.1, move: [1, 0], jump: true}
  - {time: 18.55, jump: false}
  - {time: 24.4, move: [0, 0]}
  # The lever that creeps back, and the race to its gate
  - {time: 24.7, aim: [98, 0.82, -1.43], grab: true}
  - {time: 24.9, aim: [98, 0.7, -2.8]}
  - {time: 25.9, grab: false, move: [1, 0]}
  - {time: 26.62, jump: true}
  - {time: 27.07, jump: false}
  - {time: 27.87, jump: true}
  - {time: 28.32, jump: false}
  - {time: 30.8, move: [0, 0]}
expect:
  - {signal: gate.travel, at: 5, is: [0, 0.01]}
  - {signal: second_gate.travel, at: 17.2, is: [0, 0.01]}
  - {signal: race_lever.travel, at: 29.03, is: [0.7, 0.9]}
  - {signal: exit.reached, by: 32}
  - {signal: hero.deaths, always: 0}
