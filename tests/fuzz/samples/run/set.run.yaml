fulcrum: 1
level: level.yaml
duration: 4
inputs:
  - {time: 2.5, move: [1, 0]}
set:
  - {time: 0, hero.at: [9.5, 0], hero.run_speed: 1}
  - {time: 0.5, gate.open: 0.5}
  - {time: 3.5, hero.run_speed: null}
expect:
  - {signal: gate.travel, at: 3, is: [0.49, 0.51]}
  - {signal: exit.reached, at: 3.5, is: false}
  - {signal: exit.reached, by: 4}
