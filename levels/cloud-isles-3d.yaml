# Judging a jump in 3D, first onto ground that keeps still and then onto ground that turns. The twist is ground that
# keeps still while the danger turns.
fulcrum: 1
name: Cloud Isles
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: day}
  hero: {kind: player, at: [-2, 0, 0]}

  # Stepping stones, which begin wide and close.
  home: {kind: block, at: [0, -0.9, 0], shape: cylinder, size: [13, 1.8, 13], material: terrain}
  home_root: {kind: block, at: [0, -1.7, 0], parent: home, shape: cylinder, size: [8.06, 1.8, 8.06], material: terrain,
    color: "#96704f"}
  tree_1: {kind: prefab, file: prefabs/tree-3d.yaml, at: [2, 0, -4.5]}
  tree_2: {kind: prefab, file: prefabs/tree-3d.yaml, at: [-3, 0, 4.5]}
  tree_3: {kind: prefab, file: prefabs/tree-3d.yaml, at: [3.5, 0, 4]}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [3, 0, 0]}
  hint_1: {kind: sign, at: [6, 2, -2.8], text: "Your shadow shows\nwhere you will land.", text_height: 0.3}
  stone_1: {kind: block, at: [10.5, -0.9, 0], shape: cylinder, size: [5.5, 1.8, 5.5], material: terrain}
  stone_2: {kind: block, at: [17, -0.4, 2], shape: cylinder, size: [4.5, 1.8, 4.5], material: terrain}
  stone_3: {kind: block, at: [23, 0.1, -0.5], shape: cylinder, size: [4, 1.8, 4], material: terrain}
  stone_4: {kind: block, at: [28.5, 0.6, -3], shape: cylinder, size: [4, 1.8, 4], material: terrain}
  coins_2: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [14, 0.2, 1.1], rotation: [0, -17, 0]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [20.1, 0.7, 0.7], rotation: [0, 23, 0]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [25.8, 1.2, -1.8], rotation: [0, 24, 0]}
  pasture: {kind: block, at: [38, 0.6, -2], shape: cylinder, size: [12, 1.8, 12], material: terrain}
  pasture_root: {kind: block, at: [0, -1.7, 0], parent: pasture, shape: cylinder, size: [7.44, 1.8, 7.44],
    material: terrain, color: "#96704f"}
  flag_1: {kind: checkpoint, at: [34, 2.75, -2.5], size: [2, 2.5, 10]}
  tree_4: {kind: prefab, file: prefabs/tree-3d.yaml, at: [39, 1.5, -6.5]}
  tree_5: {kind: prefab, file: prefabs/tree-3d.yaml, at: [36, 1.5, 2.3]}
  walker_1: {kind: walker, at: [38.5, 1.5, -2], range: 3, speed: 1.5, rotation: [0, 90, 0]}
  walker_2: {kind: walker, at: [41, 1.5, -2], range: 2.5, speed: 1.5, rotation: [0, -90, 0]}
  coins_5: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [39.5, 1.5, -2]}

  # Bridges that turn: one alone, and then two in a row.
  hint_2: {kind: sign, at: [44, 3.6, -5], text: "Step on as it swings by.", text_height: 0.3}
  bridge_1: {kind: platform, at: [50, 1.25, -2], size: [11, 0.5, 2.4], spin: 30, material: planks, rotation: [0, 40, 0]}
  coin_1: {kind: coin, at: [-3, 1.15, 0], parent: bridge_1}
  coin_2: {kind: coin, at: [3, 1.15, 0], parent: bridge_1}
  landing: {kind: block, at: [59.5, 0.6, -2], shape: cylinder, size: [7, 1.8, 7], material: terrain}
  landing_root: {kind: block, at: [0, -1.7, 0], parent: landing, shape: cylinder, size: [4.34, 1.8, 4.34],
    material: terrain, color: "#96704f"}
  flag_2: {kind: checkpoint, at: [59.5, 2.75, -2], size: [4, 2.5, 7]}
  tree_6: {kind: prefab, file: prefabs/tree-3d.yaml, at: [60, 1.5, -4.8]}
  bridge_2: {kind: platform, at: [69, 1.25, -2], size: [11, 0.5, 2.4], spin: -30, material: planks,
    rotation: [0, 20, 0]}
  coin_3: {kind: coin, at: [-3, 1.15, 0], parent: bridge_2}
  coin_4: {kind: coin, at: [3, 1.15, 0], parent: bridge_2}
  bridge_3: {kind: platform, at: [80.8, 1.25, -2], size: [11, 0.5, 2.4], spin: 30, material: planks,
    rotation: [0, -20, 0]}
  coin_5: {kind: coin, at: [-3, 1.15, 0], parent: bridge_3}
  coin_6: {kind: coin, at: [3, 1.15, 0], parent: bridge_3}

  # A roundabout, which carries the player toward thorns that stand still.
  crossroads: {kind: block, at: [91.5, 0.6, -2], shape: cylinder, size: [9, 1.8, 9], material: terrain}
  crossroads_root: {kind: block, at: [0, -1.7, 0], parent: crossroads, shape: cylinder, size: [5.58, 1.8, 5.58],
    material: terrain, color: "#96704f"}
  flag_3: {kind: checkpoint, at: [90.5, 2.75, -2], size: [4, 2.5, 10]}
  tree_7: {kind: prefab, file: prefabs/tree-3d.yaml, at: [91, 1.5, -5.5]}
  tree_8: {kind: prefab, file: prefabs/tree-3d.yaml, at: [92, 1.5, 1.5]}
  hint_3: {kind: sign, at: [96, 3.6, -5], text: "Jump the thorns.", text_height: 0.3}
  roundabout: {kind: platform, at: [102.5, 1.2, -2], shape: cylinder, size: [11, 0.6, 11], spin: 35, material: tiles,
    color: "#f2b8c6"}
  thorns: {kind: hazard, at: [102.5, 1.75, -2], size: [0.5, 0.45, 10.6]}
  coins_6: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [102.5, 1.5, -2]}
  stone_5: {kind: block, at: [112, 0.6, -2], shape: cylinder, size: [6, 1.8, 6], material: terrain}
  stone_5_root: {kind: block, at: [0, -1.7, 0], parent: stone_5, shape: cylinder, size: [3.72, 1.8, 3.72],
    material: terrain, color: "#96704f"}
  flag_4: {kind: checkpoint, at: [112, 2.75, -2], size: [4, 2.5, 6]}

  # The twist: the ground is still, and the thorns sweep round. The red coin is for the daring.
  lawn: {kind: block, at: [122.5, 0.6, -2], shape: cylinder, size: [12, 1.8, 12], material: terrain}
  lawn_root: {kind: block, at: [0, -1.7, 0], parent: lawn, shape: cylinder, size: [7.44, 1.8, 7.44], material: terrain,
    color: "#96704f"}
  sweeper: {kind: platform, at: [122.5, 2, -2], shape: cylinder, size: [1, 1, 1], spin: -55, material: metal}
  sweeper_thorns: {kind: hazard, at: [0, -0.25, 0], parent: sweeper, size: [11.6, 0.45, 0.5]}
  red_coin: {kind: coin, at: [122.5, 3.8, -2], size: [1.3, 1.3, 1.3], color: "#ff5a6a"}
  coins_7: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [122.5, 1.5, 1.5]}

  # A guarded isle, and the lift to the summit.
  stone_6: {kind: block, at: [132, 1.1, -2], shape: cylinder, size: [4.5, 1.8, 4.5], material: terrain}
  flag_5: {kind: checkpoint, at: [132, 3.25, -2], size: [4, 2.5, 5]}
  guardhouse: {kind: block, at: [141, 1.6, -2], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  guardhouse_root: {kind: block, at: [0, -1.7, 0], parent: guardhouse, shape: cylinder, size: [6.2, 1.8, 6.2],
    material: terrain, color: "#96704f"}
  coins_8: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [135.2, 2.2, -2]}
  coins_9: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [142, 2.5, -2]}
  prickle_1: {kind: walker, at: [139.5, 2.5, -2], stompable: false, color: "#4a4f7a", range: 3, rotation: [0, 90, 0]}
  walker_3: {kind: walker, at: [142, 2.5, -4.3], range: 2, speed: 1.5}
  walker_4: {kind: walker, at: [142, 2.5, 0.3], range: 2, speed: 1.5, rotation: [0, 180, 0]}
  lift: {kind: platform, at: [148, 2.3, -2], size: [3.6, 0.4, 3.6], path: [[0, 0, 0], [0, 5, 0]], speed: 2.5, wait: 1,
    ease: true, one_way: true, material: planks}
  summit: {kind: block, at: [155.5, 6.6, -2], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  summit_root: {kind: block, at: [0, -1.7, 0], parent: summit, shape: cylinder, size: [6.2, 1.8, 6.2],
    material: terrain, color: "#96704f"}
  coins_10: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [153, 7.5, -2]}
  exit: {kind: goal, at: [157, 8.5, -2], size: [1.5, 2, 1.5]}
  tree_9: {kind: prefab, file: prefabs/tree-3d.yaml, at: [157.5, 7.5, -5.3]}
  tree_10: {kind: prefab, file: prefabs/tree-3d.yaml, at: [158, 7.5, 1]}

  # Far isles, for the view.
  far_isle_1: {kind: block, at: [24, -3.9, -22], shape: cylinder, size: [9, 1.8, 9], material: terrain}
  far_isle_1_root: {kind: block, at: [0, -1.7, 0], parent: far_isle_1, shape: cylinder, size: [5.58, 1.8, 5.58],
    material: terrain, color: "#96704f"}
  tree_11: {kind: prefab, file: prefabs/tree-3d.yaml, at: [25, -3, -22]}
  far_isle_2: {kind: block, at: [48, 3.1, 20], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  far_isle_2_root: {kind: block, at: [0, -1.7, 0], parent: far_isle_2, shape: cylinder, size: [6.2, 1.8, 6.2],
    material: terrain, color: "#96704f"}
  tree_12: {kind: prefab, file: prefabs/tree-3d.yaml, at: [49, 4, 20]}
  far_isle_3: {kind: block, at: [66, 5.1, -26], shape: cylinder, size: [8, 1.8, 8], material: terrain}
  far_isle_3_root: {kind: block, at: [0, -1.7, 0], parent: far_isle_3, shape: cylinder, size: [4.96, 1.8, 4.96],
    material: terrain, color: "#96704f"}
  tree_13: {kind: prefab, file: prefabs/tree-3d.yaml, at: [67, 6, -26]}
  far_isle_4: {kind: block, at: [126, -2.9, 20], shape: cylinder, size: [9, 1.8, 9], material: terrain}
  far_isle_4_root: {kind: block, at: [0, -1.7, 0], parent: far_isle_4, shape: cylinder, size: [5.58, 1.8, 5.58],
    material: terrain, color: "#96704f"}
  tree_14: {kind: prefab, file: prefabs/tree-3d.yaml, at: [127, -2, 20]}
