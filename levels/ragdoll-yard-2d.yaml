# Dodge the swinging weights, then weaken the hanging figure so that it drops on the plate.
fulcrum: 1
name: Ragdoll yard in 2D
space: 2d

entities:
  # The ground, along +x
  yard: {kind: block, at: [9, -1.5], size: [54, 3]}
  hero: {kind: player, at: [-1, 0], ragdoll: true}

  # A weight knocks the lookout down the stairs.
  landing: {kind: block, at: [-10.5, 1], size: [3, 2], material: tiles}
  stair1: {kind: block, at: [-8.85, 0.9], size: [0.3, 1.8], material: tiles}
  stair2: {kind: block, at: [-8.55, 0.8], size: [0.3, 1.6], material: tiles}
  stair3: {kind: block, at: [-8.25, 0.7], size: [0.3, 1.4], material: tiles}
  stair4: {kind: block, at: [-7.95, 0.6], size: [0.3, 1.2], material: tiles}
  stair5: {kind: block, at: [-7.65, 0.5], size: [0.3, 1], material: tiles}
  stair6: {kind: block, at: [-7.35, 0.4], size: [0.3, 0.8], material: tiles}
  stair7: {kind: block, at: [-7.05, 0.3], size: [0.3, 0.6], material: tiles}
  stair8: {kind: block, at: [-6.75, 0.2], size: [0.3, 0.4], material: tiles}
  stair9: {kind: block, at: [-6.45, 0.1], size: [0.3, 0.2], material: tiles}
  lookout: {kind: ragdoll, at: [-9.2, 2], ignores: [character]}
  wrecker: {kind: crate, at: [-12.9, 4.65], shape: ball, size: [0.9, 0.9], mass: 200, material: metal, portable: false}
  wrecker_rope: {kind: rope, at: [-9.9, 7.3], body: wrecker, end: [-3, -2.65]}
  wrecker_beam: {kind: block, at: [-9.9, 7.5], size: [0.6, 0.4], material: planks}

  # Weights that swing along the way
  weight: {kind: crate, at: [8.9, 3.09], shape: ball, size: [0.9, 0.9], mass: 300, material: metal, portable: false}
  weight_rope: {kind: rope, at: [5.5, 5.2], body: weight, end: [3.4, -2.11]}
  weight_beam: {kind: block, at: [5.5, 5.4], size: [0.6, 0.4], material: planks}

  # The lever sets the strength of both figures.
  lever: {kind: lever, at: [13, 0.25], start: 45}
  runner: {kind: ragdoll, at: [16, 0], clip: run, muscle: lever.travel, ghost: true, color: "#9159c9", ignores: [character]}
  hanger: {kind: ragdoll, at: [21, 1.9], clip: hang, muscle: lever.travel, color: "#4fd18b", ignores: [character]}
  bar: {kind: block, at: [21.3, 4], size: [0.1, 0.1], material: metal, ignores: [crate]}
  plate: {kind: plate, at: [21, 0.05], size: [4, 0.1], min_mass: 40}

  arch: {kind: block, at: [27, 4.5], size: [1.2, 3], material: tiles}
  gate: {kind: gate, at: [27, 1.5], size: [0.4, 3], slide: [0, 2.8], open: plate.pressed, speed: 4}
  exit: {kind: goal, at: [32, 1], size: [1.5, 2]}

  stairs_hint: {kind: sign, at: [-4.5, 3.4], text: "A hard hit makes a figure limp.\nGrab a limb to drag it.", text_height: 0.3}
  weight_hint: {kind: sign, at: [0, 4.6], text: "You are a ragdoll too.\nMind the weight.", text_height: 0.3}
  lever_hint: {kind: sign, at: [13.5, 2.8], text: "The lever sets their strength.", text_height: 0.3}
  plate_hint: {kind: sign, at: [22, 5], text: "A limp figure holds the plate down.", text_height: 0.3}
