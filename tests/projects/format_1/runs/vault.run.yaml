fulcrum: 1
level: ../levels/vault.yaml
duration: 3
variables: {keys: 2}
inputs:
  - {time: 0, move: [1, 0]}
expect:
  - {signal: purse.value, always: 2}
  - {signal: seen.on, by: 3}
