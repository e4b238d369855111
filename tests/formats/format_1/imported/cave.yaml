fulcrum: 1
name: cave
space: 2d

entities:
  camera: {kind: camera, at: [4, -2], size: [8, 4], view_height: 5.94}
  Barrel_3: {kind: crate, at: [4.5, -2.5], size: [1, 1], mass: 31}
  hero: {kind: player, at: [1, -3], height: 0.95, radius: 0.24, eye_height: 0.85, crouch_height: 0.58, jump_height: 3.3, jump_time: 0.45, max_slope: 50}
  Shelf_2: {kind: block, at: [4, -3.5], size: [8, 1]}
