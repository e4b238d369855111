# Throws from the top of a jump, and walks through the gate.
fulcrum: 1
level: ../range.yaml
duration: 6
inputs:
  - {time: 0, jump: true}
  - {time: 0.15, darts:throw: true}
  - {time: 1, jump: false, darts:throw: false, move: [1, 0]}
  - {time: 4.3, move: [0, 0]}
expect:
  - {signal: target.hit, by: 1}
  - {signal: exit.reached, by: 5}
