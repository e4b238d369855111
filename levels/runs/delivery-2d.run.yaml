fulcrum: 1
level: ../delivery-2d.yaml
rate: 60
duration: 32
inputs:
  # Take the stack, walk it aboard, and put it down
  - {time: 0, move: [1, 0]}
  - {time: 0.25, move: [0, 0]}
  - {time: 0.5, carry: true}
  - {time: 0.6, carry: false}
  - {time: 1.2, move: [1, 0]}
  - {time: 2.95, move: [0, 0]}
  - {time: 3.8, carry: true}
  - {time: 3.9, carry: false}
  # Push the lever right over. The buffer stops the truck.
  - {time: 5, aim: [-1.9, 2.5], grab: true}
  - {time: 5.1, aim: [0, 2.2]}
  - {time: 5.6, grab: false}
  # Jump onto the bonnet with the stack, and put it on the scales
  - {time: 22, carry: true}
  - {time: 22.1, carry: false}
  - {time: 22.7, move: [1, 0]}
  - {time: 23.8, jump: true}
  - {time: 24.3, jump: false}
  - {time: 25.1, move: [0, 0]}
  - {time: 26, carry: true}
  # Over the stack, and through the gate
  - {time: 27, carry: false, jump: true}
  - {time: 27.05, move: [1, 0]}
  - {time: 27.6, jump: false}
expect:
  - {signal: throttle.angle, at: 8, is: [-41, -39]}
  - {signal: gate.travel, at: 23, is: [0, 0.01]}
  - {signal: scales.load, at: 32, is: [26, 34]}
  - {signal: exit.reached, by: 32}
  - {signal: hero.deaths, always: 0}
