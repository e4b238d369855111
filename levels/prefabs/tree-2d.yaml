# Scenery, which stands on a floor at y = 0 and is walked past.
fulcrum: 1
name: Tree
space: 2d

entities:
  trunk: {kind: block, at: [0, 1.5], size: [0.4, 3], material: plain, color: "#8a5a3a",
    ignores: [character, crate, mechanism]}
  left: {kind: block, at: [-0.9, 3.2], shape: ball, size: [1.8, 1.8], material: plain, color: "#3f9a5c",
    ignores: [character, crate, mechanism]}
  right: {kind: block, at: [0.9, 3.3], shape: ball, size: [1.9, 1.9], material: plain, color: "#3f9a5c",
    ignores: [character, crate, mechanism]}
  crown: {kind: block, at: [0, 4], shape: ball, size: [2.4, 2.4], material: plain, color: "#58b868",
    ignores: [character, crate, mechanism]}
