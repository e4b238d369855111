fulcrum: 1
name: Gimbal
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [20, 1]}
  roll: {kind: wheel, at: [-5.5, 1.2], radius: 0.35, limits: [-180, 180]}
  pitch: {kind: wheel, at: [-3.5, 1.2], radius: 0.35, limits: [-180, 180]}
  frame: &tilting {kind: seesaw, at: [0, 0.8], size: [2, 0.1], limits: [-8, 8], servo: roll.travel, speed: 30, friction: 0, by_hand: false, mass: 60}
  board: {<<: *tilting, parent: frame, at: [0, 0.1], size: [4, 0.1], servo: pitch.travel, mass: 20}
  east: &rim {kind: block, parent: board, at: [1.95, 0.2], size: [0.1, 0.3], material: planks}
  west: {<<: *rim, at: [-1.95, 0.2]}
  marble: {kind: crate, at: [1, 1.1], shape: ball, size: [0.3, 0.3], mass: 1}
  hero: {kind: player, at: [-4.5, 0]}
