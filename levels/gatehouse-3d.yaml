# One prefab, twice. The second is turned, and wants more weight than a player has.
fulcrum: 1
name: Gatehouse
space: 3d

entities:
  hero: {kind: player, at: [0, 0, 8]}
  path: {kind: block, at: [0, -0.5, 0], size: [6, 1, 24]}
  side_path: {kind: block, at: [11, -0.5, -9], size: [16, 1, 6]}

  first: {kind: prefab, file: prefabs/weight-gate-3d.yaml}

  box: {kind: crate, at: [4, 0.4, -9], mass: 25, grip: palm}
  second:
    kind: prefab
    file: prefabs/weight-gate-3d.yaml
    at: [10, 0, -9]
    rotation: [0, -90, 0]
    overrides:
      plate: {min_mass: 80}
      linger: {time: 1}

  exit: {kind: goal, at: [15, 1, -9], size: [2, 2, 2]}
