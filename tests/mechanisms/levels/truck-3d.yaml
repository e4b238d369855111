fulcrum: 1
name: Truck
space: 3d
entities:
  road: {kind: block, at: [0, -0.5, 0], size: [400, 1, 400], friction: 1}
  truck: {kind: crate, at: [0, 0.9, 0], size: [5, 0.3, 2.4], mass: 400, friction: 1, material: metal, layer: vehicle, ignores: [vehicle]}
  cab: {kind: block, parent: truck, at: [2.2, 0.55, 0], size: [0.6, 0.8, 2.4], material: metal}
  tail: {kind: block, parent: truck, at: [-2.4, 0.35, 0], size: [0.2, 0.4, 2.4], material: metal}
  left_side: &side {kind: block, parent: truck, at: [-1.3, 0.35, -1.15], size: [2, 0.4, 0.1], material: metal}
  right_side: {<<: *side, at: [-1.3, 0.35, 1.15]}
  throttle: {kind: lever, parent: truck, at: [1.1, 0.25, 0.7], length: 0.9, limits: [-40, 40], notches: 5}
  helm: {kind: wheel, parent: truck, at: [1.7, 1.2, 0], rotation: [0, -90, 0], radius: 0.35, limits: [-120, 120]}
  rear_left: &tyre {kind: crate, parent: truck, at: [-1.7, -0.4, -1.4], rotation: [90, 0, 0], shape: cylinder, size: [1, 0.3, 1], mass: 40, friction: 1.5, color: "#3d4a63", layer: vehicle, ignores: [vehicle]}
  rear_right: {<<: *tyre, at: [-1.7, -0.4, 1.4]}
  front_left: {<<: *tyre, at: [1.7, -0.4, -1.4]}
  front_right: {<<: *tyre, at: [1.7, -0.4, 1.4]}
  left_hub: &hub {kind: crate, parent: truck, at: [1.7, -0.4, -1.05], size: [0.5, 0.5, 0.3], mass: 40, material: metal, layer: vehicle, ignores: [vehicle]}
  right_hub: {<<: *hub, at: [1.7, -0.4, 1.05]}
  rear_left_axle: &axle {kind: hinge, parent: truck, at: [-1.7, -0.4, -1.4], body: rear_left, motor: throttle.angle, speed: 10, torque: 400}
  rear_right_axle: {<<: *axle, at: [-1.7, -0.4, 1.4], body: rear_right}
  left_kingpin: &kingpin {kind: hinge, parent: truck, at: [1.7, -0.4, -1.4], rotation: [-90, 0, 0], body: left_hub, limits: [-30, 30], servo: helm.travel, speed: 120, torque: 3000}
  right_kingpin: {<<: *kingpin, at: [1.7, -0.4, 1.4], body: right_hub}
  front_left_axle: {kind: hinge, parent: left_hub, at: [0, 0, -0.35], body: front_left}
  front_right_axle: {kind: hinge, parent: right_hub, at: [0, 0, 0.35], body: front_right}
  cargo1: {kind: crate, at: [-1.8, 1.36, 0.4], size: [0.6, 0.6, 0.6]}
  cargo2: {kind: crate, at: [-1.0, 1.36, -0.4], size: [0.6, 0.6, 0.6]}
  hero: {kind: player, at: [0, 1.06, 0]}
