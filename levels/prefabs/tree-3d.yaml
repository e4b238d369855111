# It stands on a floor at y = 0. Only its trunk is solid.
fulcrum: 1
name: Tree
space: 3d

entities:
  trunk: {kind: block, at: [0, 1.3, 0], shape: cylinder, size: [0.55, 2.6, 0.55], material: plain, color: "#8a5a3a"}
  crown: {kind: block, at: [0, 3.5, 0], shape: ball, size: [2.4, 2.4, 2.4], material: plain, color: "#58b868",
    ignores: [character, crate, mechanism]}
  left: {kind: block, at: [-0.7, 2.8, 0.5], shape: ball, size: [1.6, 1.6, 1.6], material: plain, color: "#3f9a5c",
    ignores: [character, crate, mechanism]}
  right: {kind: block, at: [0.7, 2.9, -0.4], shape: ball, size: [1.7, 1.7, 1.7], material: plain, color: "#4aa860",
    ignores: [character, crate, mechanism]}
