# Walks through the first airlock, pushes the crate onto the plate, and jumps over it to the second.
fulcrum: 1
level: ../airlocks-2d.yaml
duration: 11
inputs:
  - {time: 0, move: [1, 0]}
  - {time: 3.3, move: [0.4, 0]}
  - {time: 5.1, move: [0, 0]}
  - {time: 5.6, jump: true}
  - {time: 5.8, move: [1, 0]}
  - {time: 6.1, jump: false}
expect:
  - {signal: first/inner.travel, at: 1.4, is: 0}
  - {signal: first/outer.travel, at: 2.7, is: [0, 0.01]}
  - {signal: exit.reached, by: 11}
  - {signal: hero.deaths, always: 0}
