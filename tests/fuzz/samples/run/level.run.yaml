fulcrum: 1
level: level.yaml
rate: 60
duration: 3.5
inputs:
  - {time: 0, move: [1, 0]}
  - {time: 0.5, jump: true}
  - {time: 0.8, player: hero, jump: false, crouch: false, dash: false, aim: [0, 1], grab: false}
expect:
  - {signal: exit.reached, by: 3.5}
  - {signal: hero.grounded, at: 0.7, is: false}
  - {signal: gate.travel, at: 3, is: [0.9, 1]}
  - {signal: hero.deaths, always: [0, 0]}
  - {signal: hero.deaths, never: 1}
