fulcrum: 1
name: Truck
space: 2d
entities:
  road: {kind: block, at: [0, -0.5], size: [400, 1], friction: 1}
  truck: {kind: crate, at: [0, 0.9], size: [5, 0.3], mass: 400, friction: 1, material: metal, layer: vehicle}
  cab: {kind: block, parent: truck, at: [2.2, 0.55], size: [0.6, 0.8], material: metal}
  tail: {kind: block, parent: truck, at: [-2.4, 0.35], size: [0.2, 0.4], material: metal}
  throttle: {kind: lever, parent: truck, at: [1.2, 0.25], length: 0.9, limits: [-40, 40], notches: 5}
  rear: &tyre {kind: crate, parent: truck, at: [-1.7, -0.4], shape: ball, size: [1, 1], mass: 40, friction: 1.5, color: "#3d4a63", layer: vehicle}
  front: {<<: *tyre, at: [1.7, -0.4]}
  rear_axle: &axle {kind: hinge, parent: truck, at: [-1.7, -0.4], body: rear, motor: throttle.angle, speed: 10, torque: 400}
  front_axle: {<<: *axle, at: [1.7, -0.4], body: front}
  cargo1: {kind: crate, at: [-1.8, 1.36], size: [0.6, 0.6]}
  cargo2: {kind: crate, at: [-1.0, 1.36], size: [0.6, 0.6]}
  hero: {kind: player, at: [0, 1.06]}
