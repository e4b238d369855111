# A weight that swings across a way, which runs along x at y = 0. Its posts are long enough to stand in water.
fulcrum: 1
name: Swing
space: 3d

entities:
  weight: {kind: crate, at: [0, 3.09, 3.4], shape: ball, size: [0.9, 0.9, 0.9], mass: 300, material: metal, portable: false}
  rope: {kind: rope, at: [0, 5.2, 0], body: weight, end: [0, -2.11, 3.4]}
  beam: {kind: block, at: [0, 5.4, 0], size: [0.4, 0.4, 10.4], material: planks}
  north_post: {kind: block, at: [0, 1.1, -5], size: [0.4, 8.2, 0.4], material: planks}
  south_post: {kind: block, at: [0, 1.1, 5], size: [0.4, 8.2, 0.4], material: planks}
