fulcrum: 1
level: ../airlocks-2d.yaml
duration: 30
inputs:
  # Through the first airlock, push the crate onto the plate, and jump over it to the second
  - {time: 0, move: [1, 0]}
  - {time: 3.3, move: [0.4, 0]}
  - {time: 5.1, move: [0, 0]}
  - {time: 5.6, jump: true}
  - {time: 5.8, move: [1, 0]}
  - {time: 6.1, jump: false}
  # Over the crevasses, and up to the switch
  - {time: 9.97, jump: true}
  - {time: 10.37, jump: false}
  - {time: 11.25, jump: true}
  - {time: 11.65, jump: false}
  - {time: 12.4, jump: true}
  - {time: 12.8, jump: false}
  - {time: 12.93, jump: true}
  - {time: 13.33, jump: false}
  - {time: 13.43, jump: true}
  - {time: 13.83, jump: false}
  - {time: 14.12, move: [0, 0]}
  - {time: 14.52, aim: [55.87, 3.82], grab: true}
  - {time: 14.72, aim: [54.5, 3.7]}
  - {time: 15.52, grab: false, move: [1, 0]}
  - {time: 15.98, move: [0, 0]}
  # Take the spare crate through the third airlock, to the last plate
  - {time: 16.78, carry: true}
  - {time: 16.88, carry: false}
  - {time: 17.28, move: [1, 0]}
  - {time: 21.95, move: [0, 0]}
  - {time: 22.55, carry: true}
  - {time: 22.65, carry: false}
  - {time: 23.45, move: [1, 0], jump: true}
  - {time: 23.9, jump: false}
  - {time: 28.57, move: [0, 0]}
expect:
  - {signal: first/inner.travel, at: 1.4, is: 0}
  - {signal: first/outer.travel, at: 2.7, is: [0, 0.01]}
  - {signal: exit.reached, by: 30}
  - {signal: hero.deaths, always: 0}
