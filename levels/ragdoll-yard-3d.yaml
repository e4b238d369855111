# Dodge the swinging weights, then weaken the hanging figure so that it drops on the plate.
fulcrum: 1
name: Ragdoll yard
space: 3d

entities:
  # The ground, along +x
  yard: {kind: block, at: [9, -1.5, 0], size: [54, 3, 14]}
  hero: {kind: player, at: [-12, 0, 2.5], ragdoll: true}

  # A weight knocks the lookout down the stairs.
  landing: {kind: block, at: [-10.5, 1, -3.5], size: [3, 2, 4], material: tiles}
  stair1: {kind: block, at: [-8.85, 0.9, -3.5], size: [0.3, 1.8, 4], material: tiles}
  stair2: {kind: block, at: [-8.55, 0.8, -3.5], size: [0.3, 1.6, 4], material: tiles}
  stair3: {kind: block, at: [-8.25, 0.7, -3.5], size: [0.3, 1.4, 4], material: tiles}
  stair4: {kind: block, at: [-7.95, 0.6, -3.5], size: [0.3, 1.2, 4], material: tiles}
  stair5: {kind: block, at: [-7.65, 0.5, -3.5], size: [0.3, 1, 4], material: tiles}
  stair6: {kind: block, at: [-7.35, 0.4, -3.5], size: [0.3, 0.8, 4], material: tiles}
  stair7: {kind: block, at: [-7.05, 0.3, -3.5], size: [0.3, 0.6, 4], material: tiles}
  stair8: {kind: block, at: [-6.75, 0.2, -3.5], size: [0.3, 0.4, 4], material: tiles}
  stair9: {kind: block, at: [-6.45, 0.1, -3.5], size: [0.3, 0.2, 4], material: tiles}
  lookout: {kind: ragdoll, at: [-9.2, 2, -3.5]}
  wrecker: {kind: crate, at: [-12.9, 4.65, -3.5], shape: ball, size: [0.9, 0.9, 0.9], mass: 200, material: metal, portable: false}
  wrecker_rope: {kind: rope, at: [-9.9, 7.3, -3.5], body: wrecker, end: [-3, -2.65, 0]}
  wrecker_beam: {kind: block, at: [-9.9, 7.5, -4.5], size: [0.6, 0.4, 4], material: planks}
  wrecker_post: {kind: block, at: [-9.9, 3.65, -6.3], size: [0.4, 7.3, 0.4], material: planks}

  # Weights that swing across the way
  near_weight: {kind: crate, at: [2, 3.09, 3.4], shape: ball, size: [0.9, 0.9, 0.9], mass: 300, material: metal, portable: false}
  near_weight_rope: {kind: rope, at: [2, 5.2, 0], body: near_weight, end: [0, -2.11, 3.4]}
  near_weight_beam: {kind: block, at: [2, 5.4, 0], size: [0.4, 0.4, 10.4], material: planks}
  near_weight_north: {kind: block, at: [2, 2.6, -5], size: [0.4, 5.2, 0.4], material: planks}
  near_weight_south: {kind: block, at: [2, 2.6, 5], size: [0.4, 5.2, 0.4], material: planks}
  far_weight: {kind: crate, at: [7, 3.09, -3.4], shape: ball, size: [0.9, 0.9, 0.9], mass: 300, material: metal, portable: false}
  far_weight_rope: {kind: rope, at: [7, 5.2, 0], body: far_weight, end: [0, -2.11, -3.4]}
  far_weight_beam: {kind: block, at: [7, 5.4, 0], size: [0.4, 0.4, 10.4], material: planks}
  far_weight_north: {kind: block, at: [7, 2.6, -5], size: [0.4, 5.2, 0.4], material: planks}
  far_weight_south: {kind: block, at: [7, 2.6, 5], size: [0.4, 5.2, 0.4], material: planks}

  # The lever sets the strength of both figures.
  lever: {kind: lever, at: [13, 0.25, -1.5], start: 45}
  runner: {kind: ragdoll, at: [16, 0, -3], clip: run, muscle: lever.travel, ghost: true, color: "#9159c9"}
  hanger: {kind: ragdoll, at: [21, 1, -3], clip: hang, muscle: lever.travel, color: "#4fd18b"}
  bar: {kind: block, at: [21.3, 3.1, -4.5], size: [0.1, 0.1, 4], material: metal, ignores: [crate]}
  bar_post: {kind: block, at: [21.3, 1.6, -6.3], size: [0.3, 3.2, 0.3], material: planks}
  plate: {kind: plate, at: [21, 0.05, -3], size: [4, 0.1, 4], min_mass: 40}

  north_wall: {kind: block, at: [27, 1.5, -4.25], size: [1, 3, 5.5], material: tiles}
  south_wall: {kind: block, at: [27, 1.5, 4.25], size: [1, 3, 5.5], material: tiles}
  arch: {kind: block, at: [27, 4.5, 0], size: [1.2, 3, 5], material: tiles}
  gate: {kind: gate, at: [27, 1.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: plate.pressed, speed: 4}
  exit: {kind: goal, at: [32, 1, 0], size: [1.5, 2, 1.5]}

  stairs_hint: {kind: sign, at: [-4.5, 3.4, -3.5], text: "A hard hit makes a figure limp.\nGrab a limb to drag it.", text_height: 0.3}
  weight_hint: {kind: sign, at: [-1, 2.6, 3.5], text: "You are a ragdoll too.\nMind the weights.", text_height: 0.3}
  lever_hint: {kind: sign, at: [13.5, 2.8, -2], text: "The lever sets their strength.", text_height: 0.3}
  plate_hint: {kind: sign, at: [22, 4, -3], text: "A limp figure holds the plate down.", text_height: 0.3}
