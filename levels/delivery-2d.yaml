# Load two crates, drive them over a hump in a ford of lava, and weigh them in to open the gate.
fulcrum: 1
name: Delivery in 2D
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: dusk}
  hero: {kind: player, at: [-8, 1.3], run_speed: 4.5, jump_height: 1.6, carry_distance: 1.4}
  # Whatever goes wrong, a step into the lava puts everything back.
  depot: {kind: checkpoint, at: [-8.6, 2.3], size: [1, 2], resets: [truck, red_crate, blue_crate]}

  # The depot: a dock as high as the truck's deck
  west_cliff: {kind: block, at: [-16, 2], size: [12, 12], <<: &rock {color: "#c9805a"}}
  dock: {kind: block, at: [-6.35, 0.65], size: [7.3, 1.3], material: planks}
  red_crate: &cargo {kind: crate, at: [-5.5, 1.55], size: [1, 0.5], mass: 15, friction: 0.9, grip: palm, color: "#e2574c"}
  blue_crate: {<<: *cargo, at: [-5.5, 2.05], color: "#4c8fe2"}

  # The road. Its fords are too shallow to trouble the truck, and too wide to jump.
  road: {kind: block, at: [26, -2], size: [72, 4], friction: 1, <<: *rock}
  first_ford: &ford {kind: hazard, at: [9.5, 0.1], size: [9, 0.2], look: lava, takes_crates: false}
  hump: {kind: block, at: [20, 0], shape: polygon, points: [[-7, 0], [7, 0], [2, 0.7], [-2, 0.7]], friction: 1, <<: *rock}
  second_ford: {<<: *ford, at: [30.5, 0.1]}

  # The truck is one body, with the blocks on it as its parts.
  truck: {kind: crate, at: [0, 1.15], size: [5, 0.3], mass: 500, friction: 1, material: planks, <<: &vehicle {layer: vehicle, ignores: [vehicle], portable: false}}
  bonnet: {kind: block, parent: truck, at: [2.45, 0.3], shape: polygon, points: [[-0.55, -0.55], [0.55, -0.55], [0.55, 0.35], [0.35, 0.55], [-0.55, 0.55]], <<: &paint {material: plain, color: "#2f9e77", layer: vehicle, ignores: [vehicle]}}
  tailboard: {kind: block, parent: truck, at: [-2.47, 0.1], size: [0.16, 0.6], <<: *paint}
  headlamp: {kind: lamp, parent: truck, at: [2.8, 0.4], radius: 0.12, color: "#ffe9a0", input: true}
  # Its notches are reverse, stop, slow and fast.
  throttle: {kind: lever, parent: truck, at: [-1.9, 0.3], length: 1.2, limits: [-40, 20], notches: 4}
  # The axles are motors, which run as fast as the lever leans, and brake when it is upright.
  rear_tyre: &tyre {kind: crate, parent: truck, at: [-1.6, -0.65], shape: ball, size: [1, 1], mass: 40, friction: 1.5, material: metal, color: "#33384a", <<: *vehicle}
  front_tyre: {<<: *tyre, at: [1.6, -0.65]}
  rear_axle: &axle {kind: hinge, parent: truck, at: [-1.6, -0.65], body: rear_tyre, motor: throttle.angle, speed: 8, torque: 500}
  front_axle: {<<: *axle, at: [1.6, -0.65], body: front_tyre}

  # The quay, as high as the bonnet. It leaves a hole for the scales, so that they take the whole weight.
  buffer: {kind: block, at: [42.25, 1], size: [0.5, 2], friction: 0.1, material: stripes}
  west_quay: {kind: block, at: [43.75, 1], size: [2.5, 2], <<: &stone {material: tiles, color: "#9a93a8"}}
  scales_bed: {kind: block, at: [46.5, 0.85], size: [3, 1.7], <<: *stone}
  scales: {kind: plate, at: [46.5, 1.85], size: [3, 0.3], min_mass: 25}
  east_quay: {kind: block, at: [55, 1], size: [14, 2], <<: *stone}
  gate: {kind: gate, at: [54, 3.4], size: [0.4, 2.8], slide: [0, 2.6], speed: 5, open: scales.pressed}
  lintel: {kind: block, at: [54, 7.4], size: [1, 5.2], <<: *stone}
  lamp: {kind: lamp, at: [53.2, 5.1], input: scales.pressed}
  exit: {kind: goal, at: [58, 3], size: [1.5, 2]}
  east_cliff: {kind: block, at: [68, 2], size: [12, 12], <<: *rock}

  load_sign: {kind: sign, at: [-6.5, 4.6], text: "{carry} picks the stack up, and puts it down.\nLoad it onto the truck.", text_height: 0.3}
  drive_sign: {kind: sign, at: [0.8, 4.6], text: "Drag the lever right to drive,\nand upright to stop.", text_height: 0.3}
  stuck_sign: {kind: sign, at: [20, 5], text: "Lost a crate? Step into the lava, or press {restart}.", text_height: 0.3}
  scales_sign: {kind: sign, at: [46.5, 5.6], text: "Both crates on the scales\nhold the gate open.", text_height: 0.3}

  # Scenery
  vine_1: {kind: decor, look: vine, at: [-13, 7.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5,
    color: "#d8733a", seed: 1}
  bush_1: {kind: decor, look: bush, at: [-13, 8], count: 3, spread: [2.2, 0], color: "#d8733a", seed: 2}
  house_1: {kind: decor, look: house, at: [-7.2, 1.3], color: "#2f9e77"}
  barrel_1: {kind: decor, look: barrel, at: [-3.6, 1.3], scale: 0.9}
  fence_1: {kind: decor, look: fence, at: [1, 0], spread: [3, 0]}
  tree_1: {kind: decor, look: tree, at: [3.8, 0], color: "#f0a040", seed: 6}
  tree_2: {kind: decor, look: tree, at: [36.5, 0], color: "#f0a040", seed: 7}
  rock_1: {kind: decor, look: rock, at: [20, 0.7], count: 3, spread: [1.6, 0], seed: 8}
  tree_3: {kind: decor, look: tree, at: [20.5, 0.7], color: "#e2574c", scale: 0.8, seed: 9}
  rock_2: {kind: decor, look: rock, at: [9.5, 0], count: 3, spread: [4, 0], scale: 1.8, color: "#6b5a6e", seed: 10}
  rock_3: {kind: decor, look: rock, at: [30.5, 0], count: 3, spread: [4, 0], scale: 1.8, color: "#6b5a6e", seed: 11}
  grass_1: {kind: decor, look: grass, at: [38.5, 0], count: 5, spread: [3, 0], color: "#a8b050", seed: 12}
  bush_2: {kind: decor, look: bush, at: [39.5, 0], count: 2, spread: [1.5, 0], color: "#d8733a", seed: 13}
  house_2: {kind: decor, look: house, at: [50.8, 2], color: "#4c8fe2", scale: 0.9}
  barrel_2: {kind: decor, look: barrel, at: [43.6, 2], count: 2, spread: [0.45, 0], layout: row}
  bunting_1: {kind: decor, look: bunting, at: [58.2, 6.6], spread: [3.8, 0]}
