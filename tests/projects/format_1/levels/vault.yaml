fulcrum: 1
space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [40, 1, 10]}
  hero: {kind: player}
  box: {kind: crate, at: [-3, 0.3, 0]}
  purse: {kind: variable, name: keys}
  gate: {kind: gate, at: [4, 1.5, 0], size: [0.4, 3, 10], slide: [0, 3, 0], speed: 6, open: purse.on}
  exit: {kind: goal, at: [7, 1, 0]}
  seen: {kind: variable, set: exit.reached}
