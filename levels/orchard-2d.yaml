# Pull the board off the gateway, and nail boards end to end as a ramp to the golden apple.
fulcrum: 1
name: Orchard in 2D
space: 2d

entities:
  hero: {kind: player, at: [-9, 0], run_speed: 5}
  grass: {kind: block, at: [2, -3], size: [50, 6]}
  west_bank: {kind: block, at: [-28, -1], size: [10, 10]}
  east_bank: {kind: block, at: [32, -1], size: [10, 10]}

  # The gateway is boarded up
  wall: {kind: block, at: [-5, 3.1], size: [0.8, 1.6], <<: &stone {material: tiles, color: "#d8b99a"}}
  post: {kind: block, at: [-5, 1.15], shape: cylinder, size: [0.2, 2.3], layer: foliage, ignores: [character, crate], <<: &bark {material: plain, color: "#8a5a3b"}}
  coping: {kind: block, at: [-5, 4], size: [1.2, 0.2], <<: *bark}
  bar: {kind: board, at: [-5.47, 1.3], rotation: 90, size: [2.6, 0.12], fixed: true}
  pull_sign: {kind: sign, at: [-8.2, 3.1], text: "Take the board by an end,\nand drag it off."}

  # Timber
  board_1: {kind: board, at: [-3.3, 0.07], size: [2.6, 0.12]}
  board_2: {kind: board, at: [-3.1, 0.21], size: [2.6, 0.12]}
  board_3: {kind: board, at: [-2.9, 0.34], size: [2.6, 0.12]}
  turn_sign: {kind: sign, at: [-0.9, 2.9], text: "Turn a board with {turn_left} and {turn_right}.\nWhen it shows green, {fix} nails it."}
  strain_sign: {kind: sign, at: [2.4, 4.7], text: "A long reach snaps.\nNail both ends of a ramp."}

  # The old tree
  trunk: {kind: block, at: [8, 0], shape: polygon, points: [[-1.1, 0], [1.1, 0], [0.7, 0.8], [0.6, 7], [-0.6, 7], [-0.7, 0.8]], <<: *bark}
  bough: {kind: block, at: [6.2, 4.15], size: [2.6, 0.3], one_way: true, <<: *bark}
  old_crown_1: {kind: block, at: [8, 8.8], shape: ball, size: [4.6, 4.6], <<: &leaf {material: plain, color: "#4fa352", layer: foliage, ignores: [character, crate]}}
  old_crown_2: {kind: block, at: [5.5, 8], shape: ball, size: [3.2, 3.2], <<: &light_leaf {material: plain, color: "#74bd58", layer: foliage, ignores: [character, crate]}}
  old_crown_3: {kind: block, at: [10.5, 7.7], shape: ball, size: [3.4, 3.4], <<: *light_leaf}
  old_crown_4: {kind: block, at: [3.7, 7.6], shape: ball, size: [2, 2], <<: &dark_leaf {material: plain, color: "#3a8a4e", layer: foliage, ignores: [character, crate]}}
  old_crown_5: {kind: block, at: [12.3, 7.2], shape: ball, size: [2, 2], <<: *dark_leaf}
  old_apple_1: {kind: block, at: [3.07, 6.7], size: [0.36, 0.36], <<: &apple {shape: ball, material: plain, color: "#e2403c", layer: foliage, ignores: [character, crate]}}
  old_apple_2: {kind: block, at: [3.98, 6.54], size: [0.36, 0.36], <<: *apple}
  old_apple_3: {kind: block, at: [6.48, 6.61], size: [0.36, 0.36], <<: *apple}
  old_apple_4: {kind: block, at: [9.23, 6.43], size: [0.36, 0.36], <<: *apple}
  old_apple_5: {kind: block, at: [10.5, 5.9], size: [0.36, 0.36], <<: *apple}
  old_apple_6: {kind: block, at: [12.49, 6.12], size: [0.36, 0.36], <<: *apple}
  old_apple_7: {kind: block, at: [13.25, 6.65], size: [0.36, 0.36], <<: *apple}
  stalk: {kind: block, at: [5.5, 6.2], size: [0.05, 0.6], <<: *dark_leaf}
  golden_apple: {kind: block, at: [5.5, 5.7], size: [0.55, 0.55], material: glow, color: "#ffcb47", <<: *apple}
  exit: {kind: goal, at: [5.5, 5.2], size: [1, 1.8], look: glitter}

  # The young trees
  tree_1: {kind: block, at: [-12.5, 1.3], shape: cylinder, size: [0.45, 2.6], <<: *bark}
  tree_1_crown_1: {kind: block, at: [-12.5, 3.6], shape: ball, size: [2.6, 2.6], <<: *leaf}
  tree_1_crown_2: {kind: block, at: [-13.6, 3.1], shape: ball, size: [1.7, 1.7], <<: *light_leaf}
  tree_1_crown_3: {kind: block, at: [-11.3, 3.2], shape: ball, size: [1.6, 1.6], <<: *dark_leaf}
  tree_1_apple_1: {kind: block, at: [-14.27, 2.43], size: [0.36, 0.36], <<: *apple}
  tree_1_apple_2: {kind: block, at: [-13.44, 2.16], size: [0.36, 0.36], <<: *apple}
  tree_1_apple_3: {kind: block, at: [-10.92, 2.38], size: [0.36, 0.36], <<: *apple}
  tree_2: {kind: block, at: [-17.5, 1.5], shape: cylinder, size: [0.45, 3], <<: *bark}
  tree_2_crown_1: {kind: block, at: [-17.5, 4], shape: ball, size: [2.6, 2.6], <<: *leaf}
  tree_2_crown_2: {kind: block, at: [-18.6, 3.5], shape: ball, size: [1.7, 1.7], <<: *light_leaf}
  tree_2_crown_3: {kind: block, at: [-16.3, 3.6], shape: ball, size: [1.6, 1.6], <<: *dark_leaf}
  tree_2_apple_1: {kind: block, at: [-19.27, 2.83], size: [0.36, 0.36], <<: *apple}
  tree_2_apple_2: {kind: block, at: [-18.44, 2.56], size: [0.36, 0.36], <<: *apple}
  tree_2_apple_3: {kind: block, at: [-15.92, 2.78], size: [0.36, 0.36], <<: *apple}
  tree_3: {kind: block, at: [15.5, 1.3], shape: cylinder, size: [0.45, 2.6], <<: *bark}
  tree_3_crown_1: {kind: block, at: [15.5, 3.6], shape: ball, size: [2.6, 2.6], <<: *leaf}
  tree_3_crown_2: {kind: block, at: [14.4, 3.1], shape: ball, size: [1.7, 1.7], <<: *light_leaf}
  tree_3_crown_3: {kind: block, at: [16.7, 3.2], shape: ball, size: [1.6, 1.6], <<: *dark_leaf}
  tree_3_apple_1: {kind: block, at: [13.73, 2.43], size: [0.36, 0.36], <<: *apple}
  tree_3_apple_2: {kind: block, at: [14.56, 2.16], size: [0.36, 0.36], <<: *apple}
  tree_3_apple_3: {kind: block, at: [17.08, 2.38], size: [0.36, 0.36], <<: *apple}

  # Scenery
  fence_1: {kind: decor, look: fence, at: [-14, 0], spread: [7, 0]}
  fence_2: {kind: decor, look: fence, at: [18, 0], spread: [7, 0]}
  grass_1: {kind: decor, look: grass, at: [2, 0], count: 30, spread: [24, 0], seed: 3}
  flowers_1: {kind: decor, look: flowers, at: [2, 0], count: 12, spread: [22, 0], seed: 4}
  bush_1: {kind: decor, look: bush, at: [11, 0], count: 2, spread: [1.5, 0], seed: 5}
  bush_2: {kind: decor, look: bush, at: [2, 0], count: 2, spread: [3, 0], color: "#74bd58", seed: 6}
  house_1: {kind: decor, look: house, at: [21, 0]}
  barrel_1: {kind: decor, look: barrel, at: [-7, 0], scale: 0.9}
