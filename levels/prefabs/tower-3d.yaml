# A round tower, whose foot is at y = 0. Decor is not solid, so there is a block inside it.
fulcrum: 1
name: Tower
space: 3d

entities:
  shell: {kind: decor, look: tower, scale: 1.2}
  core: {kind: block, at: [0, 4.5, 0], shape: cylinder, size: [2.9, 9, 2.9], material: plain}
