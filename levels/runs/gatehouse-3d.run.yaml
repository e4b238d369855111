# Crosses the first plate alone, and the second with the crate.
fulcrum: 1
level: ../gatehouse-3d.yaml
duration: 9
inputs:
  - {time: 0, move: [0, -1]}
  - {time: 2.83, move: [0, 0]}
  - {time: 3.1, move: [0.5, 0]}
  - {time: 3.9, carry: true}
  - {time: 4, carry: false}
  - {time: 4.8, move: [0, 0]}
  - {time: 5.3, carry: true}
  - {time: 5.4, carry: false}
  - {time: 5.8, move: [0.5, 0], jump: true}
  - {time: 6.2, jump: false}
  - {time: 6.8, move: [1, 0]}
  - {time: 8, move: [0, 0]}
expect:
  - {signal: first/gate.travel, at: 1.4, is: [0.9, 1]}
  - {signal: second/gate.travel, at: 4.5, is: [0, 0.01]}
  - {signal: exit.reached, by: 9}
  - {signal: hero.deaths, always: 0}
