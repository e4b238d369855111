fulcrum: 1
level: ../three-rooms-3d.yaml
rate: 60
duration: 28
inputs:
  # Lift the crate, walk it over the plate, and set it down
  - {time: 0, move: [1, 0]}
  - {time: 0.5, move: [0, 0]}
  - {time: 1, aim: [5, 0.6, 1.6], grab: true}
  - {time: 1.2, aim: [5.4, 1, 1]}
  - {time: 1.6, aim: [7.5, 1, -2.5], move: [0.5, 0]}
  - {time: 3, move: [0, 0]}
  - {time: 3.4, aim: [7.5, 0.6, -2.2]}
  - {time: 4, grab: false}
  # Through the first gate to the second, which stops the hero, and back to the wheel
  - {time: 4.5, move: [1, 0]}
  - {time: 8.3, move: [-0.6, -0.8]}
  - {time: 8.9, move: [0, 0]}
  # Wind the wheel, a quarter of a turn at a time
  - {time: 9.5, aim: [20.75, 1.5, -1.9], grab: true}
  - {time: 9.9, aim: [20.75, 1, -2.4]}
  - {time: 10.3, aim: [20.75, 1.5, -2.9]}
  - {time: 10.7, aim: [20.75, 2, -2.4]}
  - {time: 11.1, aim: [20.75, 1.5, -1.9]}
  - {time: 11.5, aim: [20.75, 1, -2.4]}
  - {time: 11.9, aim: [20.75, 1.5, -2.9]}
  - {time: 12.3, aim: [20.75, 2, -2.4]}
  - {time: 12.7, aim: [20.75, 1.5, -1.9]}
  - {time: 13.1, aim: [20.75, 1, -2.4]}
  - {time: 14, grab: false, move: [0.6, 0.8]}
  - {time: 14.6, move: [1, 0]}
  - {time: 16.1, move: [0, 0]}
  # Pull the lever over, and wait for the door
  - {time: 16.5, aim: [28, 1.48, 2.73], grab: true}
  - {time: 16.7, aim: [28, 1.45, 1.6]}
  - {time: 17.7, grab: false}
  - {time: 23, move: [1, 0]}
  - {time: 25.7, move: [0, 0]}
expect:
  - {signal: gate_1.travel, at: 0.5, is: [0, 0.01]}
  - {signal: plate.load, at: 9, is: [24, 26]}
  - {signal: gate_2.travel, at: 9.5, is: [0, 0.01]}
  - {signal: door.travel, at: 16.5, is: [0, 0.01]}
  - {signal: exit.reached, by: 28}
  - {signal: hero.deaths, always: [0, 0]}
