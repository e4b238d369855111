# Pull the boards off the gateway, and nail them up the old tree as steps to the golden apple.
fulcrum: 1
name: Orchard in 3D
space: 3d

entities:
  hero: {kind: player, at: [-10, 0, 0], run_speed: 5}
  grass: {kind: block, at: [3, -1, 0], size: [36, 2, 28]}

  deep_water: {kind: hazard, at: [3, -4, 0], size: [80, 2, 70], look: none, editing: [locked]}

  # The orchard wall, with its gateway boarded up
  north_wall: {kind: block, at: [-5, 1.3, -7.5], size: [0.6, 2.6, 13], <<: &stone {material: tiles, color: "#d8b99a"}}
  south_wall: {kind: block, at: [-5, 1.3, 7.5], size: [0.6, 2.6, 13], <<: *stone}
  lintel: {kind: block, at: [-5, 2.75, 0], size: [0.9, 0.3, 3.4], <<: &bark {material: plain, color: "#8a5a3b"}}
  bar_1: {kind: board, at: [-5.36, 0.75, 0], rotation: [6, 0, 0], size: [0.1, 0.5, 2.6], fixed: true}
  bar_2: {kind: board, at: [-5.36, 1.65, 0], rotation: [-5, 0, 0], size: [0.1, 0.5, 2.6], fixed: true}
  pull_sign: {kind: sign, at: [-5.7, 1.9, -3], text: "Take a board by an edge,\nand drag it off.", text_height: 0.26}

  # Timber
  board_1: {kind: board, at: [1.8, 0.05, 0], size: [1.8, 0.1, 0.7]}
  board_2: {kind: board, at: [2.2, 0.05, 2.6], rotation: [0, 25, 0], size: [1.8, 0.1, 0.7]}
  board_3: {kind: board, at: [2.2, 0.05, -2.6], rotation: [0, -25, 0], size: [1.8, 0.1, 0.7]}
  board_4: {kind: board, at: [0.4, 0.05, -5], rotation: [0, -35, 0], size: [1.8, 0.1, 0.7]}
  take_sign: {kind: sign, at: [4.5, 1.9, -4.2], text: "Hold a board against the trunk.\nThe mouse wheel pushes it away.", text_height: 0.24}
  fix_sign: {kind: sign, at: [4.5, 1.9, 4.2], text: "When it shows green, {fix} nails it.\nBuild steps round the tree.", text_height: 0.24}

  # The old tree
  trunk: {kind: block, at: [7, 3.75, 0], shape: cylinder, size: [1.7, 7.5, 1.7], <<: *bark}
  bough: {kind: block, at: [7, 4.05, -2.1], rotation: [90, 0, 0], shape: capsule, size: [0.7, 3.8, 0.7], <<: *bark}
  perch: {kind: block, at: [7, 4.35, -2.3], size: [1.4, 0.12, 2.9], material: planks, color: "#b07a48"}
  limb_1: {kind: block, at: [6, 7.2, 1], rotation: [0, 45, 50], shape: capsule, size: [0.55, 3.6, 0.55], <<: *bark}
  limb_2: {kind: block, at: [7, 6.9, -1.7], rotation: [-58, 0, 0], shape: capsule, size: [0.55, 3.8, 0.55], <<: *bark}
  old_crown_1: {kind: block, at: [7, 9.6, 0], shape: ball, size: [5.4, 5.4, 5.4], <<: &leaf {material: plain, color: "#4fa352", layer: foliage, ignores: [character, crate]}}
  old_crown_2: {kind: block, at: [5, 8.6, 2], shape: ball, size: [3.8, 3.8, 3.8], <<: &light_leaf {material: plain, color: "#74bd58", layer: foliage, ignores: [character, crate]}}
  old_crown_3: {kind: block, at: [7, 8.4, -3], shape: ball, size: [3.8, 3.8, 3.8], <<: *light_leaf}
  old_crown_4: {kind: block, at: [9.2, 8.7, 1.4], shape: ball, size: [4, 4, 4], <<: &dark_leaf {material: plain, color: "#3a8a4e", layer: foliage, ignores: [character, crate]}}
  old_crown_5: {kind: block, at: [4.8, 9, -1.5], shape: ball, size: [3.2, 3.2, 3.2], <<: *dark_leaf}
  old_apple_1: {kind: block, at: [3.52, 8.55, 3.19], size: [0.4, 0.4, 0.4], <<: &apple {shape: ball, material: plain, color: "#e2403c", layer: foliage, ignores: [character, crate]}}
  old_apple_2: {kind: block, at: [8.75, 7.12, 2.54], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_3: {kind: block, at: [5.96, 8.62, -4.58], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_4: {kind: block, at: [6.31, 7.12, -4.23], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_5: {kind: block, at: [7.75, 7.32, 1.36], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_6: {kind: block, at: [7.81, 9.24, 2.73], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_7: {kind: block, at: [4.48, 7.66, -2.32], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_8: {kind: block, at: [5.2, 8.76, -3.48], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_9: {kind: block, at: [4.09, 8.34, -0.23], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_10: {kind: block, at: [5.69, 7.06, -2.69], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_11: {kind: block, at: [6.79, 6.89, -1.86], size: [0.4, 0.4, 0.4], <<: *apple}
  old_apple_12: {kind: block, at: [4.53, 9.09, 3.78], size: [0.4, 0.4, 0.4], <<: *apple}
  stalk: {kind: block, at: [7, 6.3, -3.2], shape: cylinder, size: [0.05, 0.7, 0.05], <<: *dark_leaf}
  golden_apple: {kind: block, at: [7, 5.75, -3.2], shape: ball, size: [0.55, 0.55, 0.55], material: glow, color: "#ffcb47", <<: *apple}
  exit: {kind: goal, at: [7, 5.3, -3.2], size: [1, 1.8, 1], look: glitter}

  # The young trees
  tree_1: {kind: block, at: [1, 1.25, -9], shape: cylinder, size: [0.5, 2.5, 0.5], <<: *bark}
  tree_1_crown_1: {kind: block, at: [1, 3.6, -9], shape: ball, size: [3, 3, 3], <<: *dark_leaf}
  tree_1_crown_2: {kind: block, at: [0.4, 3.1, -9.9], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_1_apple_1: {kind: block, at: [1.03, 3.52, -7.5], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_1_apple_2: {kind: block, at: [-0.25, 3.4, -10.61], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_1_apple_3: {kind: block, at: [-0.04, 2.8, -8.27], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_1_apple_4: {kind: block, at: [-0.19, 2.49, -9.38], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_2: {kind: block, at: [1, 1.36, 9], shape: cylinder, size: [0.5, 2.72, 0.5], <<: *bark}
  tree_2_crown_1: {kind: block, at: [1, 3.82, 9], shape: ball, size: [3, 3, 3], <<: *leaf}
  tree_2_crown_2: {kind: block, at: [0.4, 3.32, 9.9], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_2_apple_1: {kind: block, at: [-0.3, 3.09, 9.2], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_2_apple_2: {kind: block, at: [-0.35, 4.28, 8.52], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_2_apple_3: {kind: block, at: [-0.23, 3.52, 10.65], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_2_apple_4: {kind: block, at: [1.21, 3.16, 7.67], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_3: {kind: block, at: [9, 1.47, -10], shape: cylinder, size: [0.5, 2.93, 0.5], <<: *bark}
  tree_3_crown_1: {kind: block, at: [9, 4.03, -10], shape: ball, size: [3, 3, 3], <<: *dark_leaf}
  tree_3_crown_2: {kind: block, at: [8.4, 3.53, -10.9], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_3_apple_1: {kind: block, at: [8.04, 2.88, -9.99], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_3_apple_2: {kind: block, at: [7.74, 3.86, -9.2], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_3_apple_3: {kind: block, at: [7.97, 3.25, -11.76], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_3_apple_4: {kind: block, at: [9.02, 4.35, -8.53], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_4: {kind: block, at: [10, 1.19, 8.5], shape: cylinder, size: [0.5, 2.39, 0.5], <<: *bark}
  tree_4_crown_1: {kind: block, at: [10, 3.49, 8.5], shape: ball, size: [3, 3, 3], <<: *leaf}
  tree_4_crown_2: {kind: block, at: [9.4, 2.99, 9.4], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_4_apple_1: {kind: block, at: [8.9, 2.19, 9.06], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_4_apple_2: {kind: block, at: [8.9, 2.94, 7.64], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_4_apple_3: {kind: block, at: [10.18, 3.76, 9.96], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_4_apple_4: {kind: block, at: [8.6, 3.55, 9.02], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_5: {kind: block, at: [16, 1.28, -3.5], shape: cylinder, size: [0.5, 2.57, 0.5], <<: *bark}
  tree_5_crown_1: {kind: block, at: [16, 3.67, -3.5], shape: ball, size: [3, 3, 3], <<: *dark_leaf}
  tree_5_crown_2: {kind: block, at: [15.4, 3.17, -4.4], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_5_apple_1: {kind: block, at: [14.55, 3.94, -3.77], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_5_apple_2: {kind: block, at: [15.43, 3.4, -2.14], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_5_apple_3: {kind: block, at: [15.3, 2.77, -5.31], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_5_apple_4: {kind: block, at: [14.63, 2.56, -4.57], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_6: {kind: block, at: [17, 1.42, 4], shape: cylinder, size: [0.5, 2.84, 0.5], <<: *bark}
  tree_6_crown_1: {kind: block, at: [17, 3.94, 4], shape: ball, size: [3, 3, 3], <<: *leaf}
  tree_6_crown_2: {kind: block, at: [16.4, 3.44, 4.9], shape: ball, size: [2, 2, 2], <<: *light_leaf}
  tree_6_apple_1: {kind: block, at: [15.91, 3.75, 5.71], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_6_apple_2: {kind: block, at: [16.29, 2.69, 5.55], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_6_apple_3: {kind: block, at: [15.49, 3.04, 4.85], size: [0.32, 0.32, 0.32], <<: *apple}
  tree_6_apple_4: {kind: block, at: [15.72, 4.32, 3.32], size: [0.32, 0.32, 0.32], <<: *apple}

  # Windfalls
  windfall_1: {kind: crate, at: [-1.5, 0.15, 4.5], shape: ball, size: [0.3, 0.3, 0.3], mass: 0.5, material: plain, color: "#e2403c"}
  windfall_2: {kind: crate, at: [-0.9, 0.15, 5.1], shape: ball, size: [0.3, 0.3, 0.3], mass: 0.5, material: plain, color: "#e2403c"}
  windfall_3: {kind: crate, at: [9.5, 0.15, 4], shape: ball, size: [0.3, 0.3, 0.3], mass: 0.5, material: plain, color: "#e2403c"}

  # Scenery
  lake_1: {kind: decor, look: lake, at: [3, -1.6, 0], spread: [58, 1, 54], editing: [locked]}
  hill_1: {kind: decor, look: hill, at: [3, -1.8, 0], count: 14, spread: [52, 0, 48], layout: ring, scale: 1.3,
    width: 1.15, editing: [locked], seed: 2}
  fir_1: {kind: decor, look: fir, at: [3, -1, 0], count: 20, spread: [46, 0, 42], layout: ring, scale: 1.5, seed: 3}
  grass_1: {kind: decor, look: grass, at: [3, 0, 0], count: 60, spread: [17, 0, 13], seed: 4}
  flowers_1: {kind: decor, look: flowers, at: [8, 0, 0], count: 22, spread: [12, 0, 13], layout: ring, seed: 5}
  flowers_2: {kind: decor, look: flowers, at: [-6, 0, -7], count: 6, spread: [0.3, 0, 5], color: "#ff9fb8", seed: 6}
  flowers_3: {kind: decor, look: flowers, at: [-6, 0, 7], count: 6, spread: [0.3, 0, 5], color: "#ffd95e", seed: 7}
  fence_1: {kind: decor, look: fence, at: [8, 0, -13.8], spread: [12.6, 0, 0]}
  bush_1: {kind: decor, look: bush, at: [8, 0, -12.6], count: 4, spread: [11, 0, 0.3], seed: 9}
  vine_1: {kind: decor, look: vine, at: [-5.35, 2.6, -7], rotation: [0, 90, 0], count: 4, spread: [4.5, 0, 0],
    scale: 0.8, seed: 10}
  fence_2: {kind: decor, look: fence, at: [8, 0, 13.8], spread: [12.6, 0, 0]}
  bush_2: {kind: decor, look: bush, at: [8, 0, 12.6], count: 4, spread: [11, 0, 0.3], seed: 12}
  vine_2: {kind: decor, look: vine, at: [-5.35, 2.6, 7], rotation: [0, 90, 0], count: 4, spread: [4.5, 0, 0],
    scale: 0.8, seed: 13}
  fence_3: {kind: decor, look: fence, at: [20.8, 0, 0], rotation: [0, 90, 0], spread: [13.6, 0, 0]}
  cloud_1: {kind: decor, look: cloud, at: [3, 22, 0], count: 6, spread: [60, 4, 55], layout: ring, scale: 2.2,
    editing: [locked], seed: 15}
