# Dodge the swinging weights, then weaken the hanging figure so that it drops on the plate. The twist is a figure that
# will not fall by itself where it is wanted, and has to be dragged there.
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

  gateway: {kind: prefab, file: prefabs/gateway-3d.yaml, at: [27, 0, 0]}
  gate: {kind: gate, at: [27, 1.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: plate.pressed, speed: 4}

  # A bridge, where there is no walking round the weights
  flag: {kind: checkpoint, at: [32, 1.25, 2.5], size: [2, 2.5, 19]}
  deep_water: {kind: hazard, at: [35, -4, 0], size: [160, 2, 70], look: none, editing: [locked]}
  bridge: {kind: block, at: [46, -0.15, 0], size: [20, 0.3, 3], material: planks}
  first_swing: {kind: prefab, file: prefabs/swing-3d.yaml, at: [41, 0, 0]}
  second_swing: {kind: prefab, file: prefabs/swing-3d.yaml, at: [46, 0, 0], rotation: [0, 180, 0]}
  third_swing: {kind: prefab, file: prefabs/swing-3d.yaml, at: [51, 0, 0]}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [4.5, 0, 0]}
  coins_2: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [43.5, 0, 0]}
  coins_3: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [48.5, 0, 0]}

  # The twist: this one has no strength at all. If it is lost in the water, so can the player be, to bring it back.
  far_yard: {kind: block, at: [72, -1.5, 0], size: [32, 3, 12]}
  last_flag: {kind: checkpoint, at: [58, 1.25, 2.5], size: [2, 2.5, 17], resets: [sleeper]}
  sleeper: {kind: ragdoll, at: [62, 0, -1.2], muscle: 0, mass: 40, color: "#ffcb47", ignores: [character]}
  last_plate: {kind: plate, at: [70, 0.02, -1], size: [5, 0.04, 5], min_mass: 20}
  last_gateway: {kind: prefab, file: prefabs/gateway-3d.yaml, at: [77, 0, 0]}
  last_gate: {kind: gate, at: [77, 1.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: last_plate.pressed, speed: 4}
  exit: {kind: goal, at: [83, 1, 0], size: [1.5, 2, 1.5]}

  stairs_hint: {kind: sign, at: [-4.5, 3.4, -3.5], text: "A hard hit makes a figure limp.\nGrab a limb to drag it.", text_height: 0.3}
  weight_hint: {kind: sign, at: [-1, 2.6, 3.5], text: "You are a ragdoll too.\nMind the weights.", text_height: 0.3}
  lever_hint: {kind: sign, at: [13, 1.9, -3], text: "The lever sets their strength.", text_height: 0.3}
  drag_hint: {kind: sign, at: [64, 2, -3.4], text: "Fast asleep. Hold {grab} on a limb,\nand drag the figure to the plate.", text_height: 0.3}
  plate_hint: {kind: sign, at: [23, 2, 3], text: "A limp figure\nholds the plate down.", text_height: 0.3}

  # Scenery
  lake_1: {kind: decor, look: lake, at: [35, -1.6, 0], spread: [96, 1, 56], editing: [locked]}
  hill_1: {kind: decor, look: hill, at: [35, -1.8, 0], count: 23, spread: [90, 0, 50], layout: ring, scale: 1.3,
    width: 1.15, editing: [locked], seed: 2}
  fir_1: {kind: decor, look: fir, at: [35, -1, 0], count: 33, spread: [84, 0, 44], layout: ring, scale: 1.5, seed: 3}
  grass_1: {kind: decor, look: grass, at: [4, 0, 0], count: 44, spread: [21.5, 0, 6.6], seed: 4}
  bush_1: {kind: decor, look: bush, at: [4, 0, -6.2], count: 11, spread: [21, 0, 0.3], seed: 5}
  flowers_1: {kind: decor, look: flowers, at: [4, 0, 6.2], count: 22, spread: [21, 0, 0.3], color: "#ffd95e", seed: 6}
  grass_2: {kind: decor, look: grass, at: [32.25, 0, 0], count: 7, spread: [3.25, 0, 6.6], seed: 7}
  flowers_2: {kind: decor, look: flowers, at: [32.25, 0, -6.2], count: 3, spread: [2.75, 0, 0.3], seed: 8}
  flowers_3: {kind: decor, look: flowers, at: [32.25, 0, 6.2], count: 3, spread: [2.75, 0, 0.3], color: "#ffd95e",
    seed: 9}
  grass_3: {kind: decor, look: grass, at: [66, 0, 0], count: 20, spread: [9.5, 0, 5.6], seed: 10}
  bush_2: {kind: decor, look: bush, at: [66, 0, -5.2], count: 5, spread: [9, 0, 0.3], seed: 11}
  flowers_4: {kind: decor, look: flowers, at: [66, 0, 5.2], count: 10, spread: [9, 0, 0.3], color: "#ffd95e", seed: 12}
  grass_4: {kind: decor, look: grass, at: [83.25, 0, 0], count: 9, spread: [4.25, 0, 5.6], seed: 13}
  flowers_5: {kind: decor, look: flowers, at: [83.25, 0, -5.2], count: 4, spread: [3.75, 0, 0.3], seed: 14}
  flowers_6: {kind: decor, look: flowers, at: [83.25, 0, 5.2], count: 4, spread: [3.75, 0, 0.3], color: "#ffd95e",
    seed: 15}
  fence_1: {kind: decor, look: fence, at: [3, 0, -6.85], spread: [20.5, 0, 0]}
  fence_2: {kind: decor, look: fence, at: [3, 0, 6.85], spread: [20.5, 0, 0]}
  bunting_1: {kind: decor, look: bunting, at: [46, 5.2, -5], spread: [5, 0, 0]}
  bunting_2: {kind: decor, look: bunting, at: [46, 5.2, 5], spread: [5, 0, 0]}
  hill_2: {kind: decor, look: hill, at: [-4, -1.7, -17], scale: 0.32, width: 2.2, seed: 20}
  tree_1: {kind: decor, look: tree, at: [-4, -0.7, -17], count: 2, spread: [1.6, 0, 1.2], seed: 21}
  hill_3: {kind: decor, look: hill, at: [4, -1.7, 17], scale: 0.32, width: 2.2, seed: 22}
  fir_2: {kind: decor, look: fir, at: [4, -0.7, 17], count: 2, spread: [1.6, 0, 1.2], seed: 23}
  hill_4: {kind: decor, look: hill, at: [18, -1.7, -16], scale: 0.32, width: 2.2, seed: 24}
  tree_2: {kind: decor, look: tree, at: [18, -0.7, -16], count: 2, spread: [1.6, 0, 1.2], seed: 25}
  hill_5: {kind: decor, look: hill, at: [42, -1.7, 15], scale: 0.32, width: 2.2, seed: 26}
  fir_3: {kind: decor, look: fir, at: [42, -0.7, 15], count: 2, spread: [1.6, 0, 1.2], seed: 27}
  hill_6: {kind: decor, look: hill, at: [52, -1.7, -15], scale: 0.32, width: 2.2, seed: 28}
  tree_3: {kind: decor, look: tree, at: [52, -0.7, -15], count: 2, spread: [1.6, 0, 1.2], seed: 29}
  hill_7: {kind: decor, look: hill, at: [66, -1.7, 16], scale: 0.32, width: 2.2, seed: 30}
  fir_4: {kind: decor, look: fir, at: [66, -0.7, 16], count: 2, spread: [1.6, 0, 1.2], seed: 31}
  hill_8: {kind: decor, look: hill, at: [94, -1.7, -6], scale: 0.32, width: 2.2, seed: 32}
  tree_4: {kind: decor, look: tree, at: [94, -0.7, -6], count: 2, spread: [1.6, 0, 1.2], seed: 33}
  cloud_1: {kind: decor, look: cloud, at: [35, 22, 0], count: 8, spread: [90, 4, 55], layout: ring, scale: 2.2,
    editing: [locked], seed: 34}
