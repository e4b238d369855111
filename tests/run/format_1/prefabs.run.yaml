# A run in format 1. Every later version must read it, so it is never edited.
fulcrum: 1
level: prefabs.yaml
duration: 3
expect:
  - {signal: plain/near/gate.travel, at: 3, is: [0.95, 1]}
  - {signal: plain/far/gate.travel, always: [0, 0.05]}
  - {signal: wired/near/gate.travel, at: 3, is: [0.45, 0.55]}
  - {signal: wired/far/gate.travel, at: 3, is: [0.95, 1]}
