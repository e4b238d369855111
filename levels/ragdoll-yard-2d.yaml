# Dodge the swinging weights, then weaken the hanging figure so that it drops on the plate. The twist is a figure that
# will not fall by itself where it is wanted, and has to be dragged there.
fulcrum: 1
name: Ragdoll yard in 2D
space: 2d

entities:
  # The ground, along +x
  yard: {kind: block, at: [35, -3], size: [106, 6]}
  west_bank: {kind: block, at: [-24, 0], size: [12, 12]}
  east_bank: {kind: block, at: [94, 0], size: [12, 12]}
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

  arch: {kind: block, at: [27, 7.5], size: [1.2, 9], material: tiles}
  gate: {kind: gate, at: [27, 1.5], size: [0.4, 3], slide: [0, 2.8], open: plate.pressed, speed: 4}

  # Two more weights, out of step, with room to wait between them
  flag: {kind: checkpoint, at: [31, 1.5], size: [1, 3], resets: [sleeper]}
  second_weight: &ball {kind: crate, at: [43.4, 3.09], shape: ball, size: [0.9, 0.9], mass: 300, material: metal, portable: false}
  second_rope: {kind: rope, at: [40, 5.2], body: second_weight, end: [3.4, -2.11]}
  second_beam: {kind: block, at: [40, 5.4], size: [0.6, 0.4], material: planks}
  third_weight: {<<: *ball, at: [48.6, 3.09]}
  third_rope: {kind: rope, at: [52, 5.2], body: third_weight, end: [-3.4, -2.11]}
  third_beam: {kind: block, at: [52, 5.4], size: [0.6, 0.4], material: planks}
  coins_1: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [5.5, 0]}
  coins_2: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [40, 0]}
  coins_3: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [52, 0]}

  # The twist: this one has no strength at all.
  sleeper: {kind: ragdoll, at: [62, 0], muscle: 0, mass: 40, color: "#ffcb47", ignores: [character]}
  last_plate: {kind: plate, at: [70, 0.02], size: [5, 0.04], min_mass: 20}
  last_arch: {kind: block, at: [77, 7.5], size: [1.2, 9], material: tiles}
  last_gate: {kind: gate, at: [77, 1.5], size: [0.4, 3], slide: [0, 2.8], open: last_plate.pressed, speed: 4}
  exit: {kind: goal, at: [83, 1], size: [1.5, 2]}

  stairs_hint: {kind: sign, at: [-4.5, 3.4], text: "A hard hit makes a figure limp.\nGrab a limb to drag it.", text_height: 0.3}
  weight_hint: {kind: sign, at: [0, 4.6], text: "You are a ragdoll too.\nMind the weight.", text_height: 0.3}
  lever_hint: {kind: sign, at: [13.5, 2.8], text: "The lever sets their strength.", text_height: 0.3}
  drag_hint: {kind: sign, at: [64, 3], text: "Fast asleep. Hold {grab} on a limb,\nand drag the figure to the plate.", text_height: 0.3}
  plate_hint: {kind: sign, at: [22, 5], text: "A limp figure holds the plate down.", text_height: 0.3}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [-15, 0], count: 3, spread: [2.6, 0], seed: 1}
  flowers_1: {kind: decor, look: flowers, at: [-15, 0], count: 2, spread: [2, 0], seed: 2}
  grass_2: {kind: decor, look: grass, at: [2.5, 0], count: 9, spread: [8.6, 0], seed: 3}
  bush_1: {kind: decor, look: bush, at: [2.5, 0], count: 4, spread: [8, 0], seed: 4}
  grass_3: {kind: decor, look: grass, at: [16.5, 0], count: 2, spread: [2.1, 0], seed: 5}
  fence_1: {kind: decor, look: fence, at: [17.12, 0], spread: [1.25, 0]}
  grass_4: {kind: decor, look: grass, at: [32, 0], count: 9, spread: [8.6, 0], seed: 7}
  flowers_2: {kind: decor, look: flowers, at: [32, 0], count: 7, spread: [8, 0], color: "#ff9fb8", seed: 8}
  grass_5: {kind: decor, look: grass, at: [50, 0], count: 9, spread: [8.6, 0], seed: 9}
  rock_1: {kind: decor, look: rock, at: [50, 0], count: 4, spread: [8, 0], seed: 10}
  grass_6: {kind: decor, look: grass, at: [63.25, 0], count: 4, spread: [3.85, 0], seed: 11}
  bush_2: {kind: decor, look: bush, at: [63.25, 0], count: 2, spread: [3.25, 0], color: "#74bd58", seed: 12}
  grass_7: {kind: decor, look: grass, at: [77.25, 0], count: 5, spread: [4.35, 0], seed: 13}
  flowers_3: {kind: decor, look: flowers, at: [77.25, 0], count: 3, spread: [3.75, 0], seed: 14}
  grass_8: {kind: decor, look: grass, at: [86, 0], count: 2, spread: [1.6, 0], seed: 15}
  bush_3: {kind: decor, look: bush, at: [86, 0], count: 2, spread: [1, 0], seed: 16}
  tree_1: {kind: decor, look: tree, at: [-15, 0], color: "#74bd58", seed: 17}
  tree_2: {kind: decor, look: tree, at: [10.5, 0], color: "#74bd58", seed: 18}
  tree_3: {kind: decor, look: tree, at: [34, 0], seed: 19}
  tree_4: {kind: decor, look: tree, at: [46, 0], seed: 20}
  tree_5: {kind: decor, look: tree, at: [57.5, 0], color: "#74bd58", seed: 21}
  tree_6: {kind: decor, look: tree, at: [86, 0], seed: 22}
  pillar_1: {kind: decor, look: pillar, at: [-9.9, 0], scale: 1.82, width: 0.4, color: "#9a6238"}
  pillar_2: {kind: decor, look: pillar, at: [5.5, 0], scale: 1.3, width: 0.4, color: "#9a6238"}
  pillar_3: {kind: decor, look: pillar, at: [40, 0], scale: 1.3, width: 0.4, color: "#9a6238"}
  pillar_4: {kind: decor, look: pillar, at: [52, 0], scale: 1.3, width: 0.4, color: "#9a6238"}
  pillar_5: {kind: decor, look: pillar, at: [21.3, 0], scale: 1, width: 0.4, color: "#9a6238"}
  banner_1: {kind: decor, look: banner, at: [27, 3.6], in_front: true}
  banner_2: {kind: decor, look: banner, at: [77, 3.6], in_front: true}
  bunting_1: {kind: decor, look: bunting, at: [46, 5.3], spread: [6, 0]}
