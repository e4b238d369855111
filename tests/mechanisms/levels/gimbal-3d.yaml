fulcrum: 1
name: Gimbal
space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [20, 1, 20]}
  roll: {kind: wheel, at: [-0.7, 1.2, 3], radius: 0.35, limits: [-180, 180]}
  pitch: {kind: wheel, at: [0.7, 1.2, 3], radius: 0.35, limits: [-180, 180]}
  frame: &tilting {kind: seesaw, at: [0, 0.8, 0], size: [4.4, 0.1, 0.3], limits: [-8, 8], servo: roll.travel, speed: 30, friction: 0, by_hand: false, mass: 60}
  board: {<<: *tilting, parent: frame, at: [0, 0.1, 0], rotation: [0, 90, 0], size: [4, 0.1, 4], servo: pitch.travel, mass: 20}
  north: &rim {kind: block, parent: board, at: [0, 0.2, -1.95], size: [4, 0.3, 0.1], material: planks}
  south: {<<: *rim, at: [0, 0.2, 1.95]}
  east: {<<: *rim, at: [1.95, 0.2, 0], size: [0.1, 0.3, 4]}
  west: {<<: *rim, at: [-1.95, 0.2, 0], size: [0.1, 0.3, 4]}
  marble: {kind: crate, at: [1, 1.1, 1], shape: ball, size: [0.3, 0.3, 0.3], mass: 1}
  hero: {kind: player, at: [0, 0, 4.5]}
