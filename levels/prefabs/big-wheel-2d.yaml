# Four cars that go round clockwise in 12 s, 4 m from the hub. Each follows a path of its own, so that it stays level.
# The spokes only turn beside them.
fulcrum: 1
name: Big wheel
space: 2d

entities:
  spokes: {kind: platform, at: [0, 0], size: [8, 0.14], spin: -30, material: plain, color: "#f4d9a8",
    ignores: [character, crate, mechanism]}
  cross: {kind: block, at: [0, 0], parent: spokes, size: [0.14, 8], material: plain, color: "#f4d9a8",
    ignores: [character, crate, mechanism]}
  hub: {kind: block, at: [0, 0], shape: ball, size: [0.9, 0.9], material: plain, color: "#d9604f",
    ignores: [character, crate, mechanism]}
  west: {kind: platform, at: [-4, 0], size: [2.6, 0.3], one_way: true, material: planks, loop: true, speed: 2.07,
    path: [[0, 0], [0.54, 2], [2, 3.46], [4, 4], [6, 3.46], [7.46, 2], [8, 0], [7.46, -2], [6, -3.46], [4, -4], [2, -3.46], [0.54, -2]]}
  north: {kind: platform, at: [0, 4], size: [2.6, 0.3], one_way: true, material: planks, loop: true, speed: 2.07,
    path: [[0, 0], [2, -0.54], [3.46, -2], [4, -4], [3.46, -6], [2, -7.46], [0, -8], [-2, -7.46], [-3.46, -6], [-4, -4], [-3.46, -2], [-2, -0.54]]}
  east: {kind: platform, at: [4, 0], size: [2.6, 0.3], one_way: true, material: planks, loop: true, speed: 2.07,
    path: [[0, 0], [-0.54, -2], [-2, -3.46], [-4, -4], [-6, -3.46], [-7.46, -2], [-8, 0], [-7.46, 2], [-6, 3.46], [-4, 4], [-2, 3.46], [-0.54, 2]]}
  south: {kind: platform, at: [0, -4], size: [2.6, 0.3], one_way: true, material: planks, loop: true, speed: 2.07,
    path: [[0, 0], [-2, 0.54], [-3.46, 2], [-4, 4], [-3.46, 6], [-2, 7.46], [0, 8], [2, 7.46], [3.46, 6], [4, 4], [3.46, 2], [2, 0.54]]}
