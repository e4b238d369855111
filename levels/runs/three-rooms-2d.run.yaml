fulcrum: 1
level: ../three-rooms-2d.yaml
rate: 60
duration: 26
inputs:
  # Lift the crate, walk it over the plate, and set it down
  - {time: 0.5, aim: [4, 0.5], grab: true}
  - {time: 0.7, aim: [4.4, 1]}
  - {time: 1.2, aim: [8, 1], move: [0.5, 0]}
  - {time: 2.8, move: [0, 0]}
  - {time: 3.4, aim: [8, 0.5]}
  - {time: 4, grab: false}
  # Jump over it, and run to the second gate, which stops the hero
  - {time: 4.5, move: [1, 0]}
  - {time: 4.6, jump: true}
  - {time: 5.1, jump: false}
  - {time: 8.6, move: [-1, 0]}
  - {time: 9, move: [0, 0]}
  # Wind the wheel, a quarter of a turn at a time
  - {time: 9.5, aim: [20.7, 1.6], grab: true}
  - {time: 9.9, aim: [20, 0.9]}
  - {time: 10.3, aim: [19.3, 1.6]}
  - {time: 10.7, aim: [20, 2.3]}
  - {time: 11.1, aim: [20.7, 1.6]}
  - {time: 11.5, aim: [20, 0.9]}
  - {time: 11.9, aim: [19.3, 1.6]}
  - {time: 12.3, aim: [20, 2.3]}
  - {time: 12.7, aim: [20.7, 1.6]}
  - {time: 13.1, aim: [20, 0.9]}
  - {time: 14, grab: false, move: [1, 0]}
  - {time: 15.3, move: [0, 0]}
  # Pull the lever over, and wait for the door
  - {time: 16, aim: [29.3, 1.1], grab: true}
  - {time: 16.2, aim: [27.5, 1.1]}
  - {time: 17.2, grab: false}
  - {time: 21, move: [1, 0]}
expect:
  - {signal: gate_1.travel, at: 0.5, is: [0, 0.01]}
  - {signal: plate.load, at: 9, is: [24, 26]}
  - {signal: gate_2.travel, at: 9.5, is: [0, 0.01]}
  - {signal: door.travel, at: 16, is: [0, 0.01]}
  - {signal: exit.reached, by: 26}
  - {signal: hero.deaths, always: [0, 0]}
