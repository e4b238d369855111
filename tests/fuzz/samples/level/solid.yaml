fulcrum: 1
space: 3d
entities:
  floor: {kind: block, shape: mesh, points: [[-5, 0, -5], [-5, 0, 5], [5, 0, 0]], triangles: [[0, 1, 2]]}
  hero: {kind: player, at: [0, 0.1, 0]}
  box: {kind: crate, at: [1, 0.5, 0], shape: cylinder, size: [1, 1, 1], mass: 5, rotation: [0, 20, 0]}
  door: {kind: door, at: [3, 1, 0]}
  pool: {kind: tank, at: [-3, 1, 0], size: [2, 1.5, 1]}
  statue: {kind: model, model: figure.glb, at: [0, 0, -2]}
