fulcrum: 1
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [40, 1]}
  hero: {kind: player}
  box: {kind: crate, at: [-3, 0.3]}
  exit: {kind: goal, at: [6, 1], next: vault.yaml}
  keys: {kind: variable, add: exit.reached, amount: 2}
