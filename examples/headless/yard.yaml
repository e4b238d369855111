# The gate is open while something heavy lies on the plate, which is behind the hero.
fulcrum: 1
name: Yard
space: 2d

entities:
  floor: {kind: block, at: [0, -0.5], size: [40, 1]}
  plate: {kind: plate, at: [-6, 0.05], size: [1.5, 0.1], min_mass: 10}
  hero: {kind: player, at: [-3, 0]}
  gate: {kind: gate, at: [4, 1.5], size: [0.4, 3], slide: [0, 3], open: plate.pressed}
  exit: {kind: goal, at: [10, 1], size: [1, 2]}
