# It stands on a floor at y = 0. Decor is not solid, so there is a block inside its trunk.
fulcrum: 1
name: Tree
space: 3d

entities:
  tree: {kind: decor, look: tree}
  trunk: {kind: block, at: [0, 1.1, 0], shape: cylinder, size: [0.3, 2.2, 0.3], material: plain, color: "#8a5a3a"}
