# Scenery, which stands on a floor at y = 0 and is walked past.
fulcrum: 1
name: Fir
space: 2d

entities:
  trunk: {kind: block, at: [0, 1], size: [0.35, 2], material: plain, color: "#6d4a36",
    ignores: [character, crate, mechanism]}
  skirt: {kind: block, at: [0, 2], shape: polygon, points: [[-1.4, 0], [1.4, 0], [0, 1.82]], material: plain,
    color: "#2f6f66", ignores: [character, crate, mechanism]}
  waist: {kind: block, at: [0, 3], shape: polygon, points: [[-1.05, 0], [1.05, 0], [0, 1.37]], material: plain,
    color: "#3d8577", ignores: [character, crate, mechanism]}
  tip: {kind: block, at: [0, 4], shape: polygon, points: [[-0.7, 0], [0.7, 0], [0, 0.91]], material: plain,
    color: "#eef6fb", ignores: [character, crate, mechanism]}
