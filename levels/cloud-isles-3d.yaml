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
  tree_1: {kind: prefab, file: prefabs/tree-3d.yaml, at: [2, 0, -4.5]}
  tree_2: {kind: prefab, file: prefabs/tree-3d.yaml, at: [-3, 0, 4.5]}
  tree_3: {kind: prefab, file: prefabs/tree-3d.yaml, at: [3.5, 0, 4]}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [3, 0, 0]}
  hint_1: {kind: sign, at: [6, 1.4, -2.2], text: "Your shadow shows\nwhere you will land.", text_height: 0.3}
  stone_1: {kind: block, at: [10.5, -0.9, 0], shape: cylinder, size: [5.5, 1.8, 5.5], material: terrain}
  stone_2: {kind: block, at: [17, -0.4, 2], shape: cylinder, size: [4.5, 1.8, 4.5], material: terrain}
  stone_3: {kind: block, at: [23, 0.1, -0.5], shape: cylinder, size: [4, 1.8, 4], material: terrain}
  stone_4: {kind: block, at: [28.5, 0.6, -3], shape: cylinder, size: [4, 1.8, 4], material: terrain}
  coins_2: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [14, 0.2, 1.1], rotation: [0, -17, 0]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [20.1, 0.7, 0.7], rotation: [0, 23, 0]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [25.8, 1.2, -1.8], rotation: [0, 24, 0]}
  pasture: {kind: block, at: [38, 0.6, -2], shape: cylinder, size: [12, 1.8, 12], material: terrain}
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
  flag_3: {kind: checkpoint, at: [90.5, 2.75, -2], size: [4, 2.5, 10]}
  tree_7: {kind: prefab, file: prefabs/tree-3d.yaml, at: [91, 1.5, -5.5]}
  tree_8: {kind: prefab, file: prefabs/tree-3d.yaml, at: [92, 1.5, 1.5]}
  hint_3: {kind: sign, at: [96, 3.6, -5], text: "Jump the thorns.", text_height: 0.3}
  roundabout: {kind: platform, at: [102.5, 1.2, -2], shape: cylinder, size: [11, 0.6, 11], spin: 35, material: tiles,
    color: "#f2b8c6"}
  thorns: {kind: hazard, at: [102.5, 1.75, -2], size: [0.5, 0.45, 10.6]}
  coins_6: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [102.5, 1.5, -2]}
  stone_5: {kind: block, at: [112, 0.6, -2], shape: cylinder, size: [6, 1.8, 6], material: terrain}
  flag_4: {kind: checkpoint, at: [112, 2.75, -2], size: [4, 2.5, 6]}

  # The twist: the ground is still, and the thorns sweep round. The red coin is for the daring.
  lawn: {kind: block, at: [122.5, 0.6, -2], shape: cylinder, size: [12, 1.8, 12], material: terrain}
  sweeper: {kind: platform, at: [122.5, 2, -2], shape: cylinder, size: [1, 1, 1], spin: -55, material: metal}
  sweeper_thorns: {kind: hazard, at: [0, -0.25, 0], parent: sweeper, size: [11.6, 0.45, 0.5]}
  red_coin: {kind: coin, at: [122.5, 3.8, -2], size: [1.3, 1.3, 1.3], color: "#ff5a6a"}
  coins_7: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [122.5, 1.5, 1.5]}

  # A guarded isle, and the lift to the summit.
  stone_6: {kind: block, at: [132, 1.1, -2], shape: cylinder, size: [4.5, 1.8, 4.5], material: terrain}
  flag_5: {kind: checkpoint, at: [132, 3.25, -2], size: [4, 2.5, 5]}
  guardhouse: {kind: block, at: [141, 1.6, -2], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  coins_8: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [135.2, 2.2, -2]}
  coins_9: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [142, 2.5, -2]}
  prickle_1: {kind: walker, at: [139.5, 2.5, -2], stompable: false, color: "#4a4f7a", range: 3, rotation: [0, 90, 0]}
  walker_3: {kind: walker, at: [142, 2.5, -4.3], range: 2, speed: 1.5}
  walker_4: {kind: walker, at: [142, 2.5, 0.3], range: 2, speed: 1.5, rotation: [0, 180, 0]}
  lift: {kind: platform, at: [148, 2.3, -2], size: [3.6, 0.4, 3.6], path: [[0, 0, 0], [0, 5, 0]], speed: 2.5, wait: 1,
    ease: true, one_way: true, material: planks}
  summit: {kind: block, at: [155.5, 6.6, -2], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  coins_10: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [153, 7.5, -2]}
  exit: {kind: goal, at: [157, 8.5, -2], size: [1.5, 2, 1.5]}
  tree_9: {kind: prefab, file: prefabs/tree-3d.yaml, at: [157.5, 7.5, -5.3]}
  tree_10: {kind: prefab, file: prefabs/tree-3d.yaml, at: [158, 7.5, 1]}

  # Far isles, for the view.
  far_isle_1: {kind: block, at: [24, -3.9, -22], shape: cylinder, size: [9, 1.8, 9], material: terrain}
  tree_11: {kind: prefab, file: prefabs/tree-3d.yaml, at: [25, -3, -22]}
  far_isle_2: {kind: block, at: [48, 3.1, 20], shape: cylinder, size: [10, 1.8, 10], material: terrain}
  tree_12: {kind: prefab, file: prefabs/tree-3d.yaml, at: [49, 4, 20]}
  far_isle_3: {kind: block, at: [66, 5.1, -26], shape: cylinder, size: [8, 1.8, 8], material: terrain}
  tree_13: {kind: prefab, file: prefabs/tree-3d.yaml, at: [67, 6, -26]}
  far_isle_4: {kind: block, at: [126, -2.9, 20], shape: cylinder, size: [9, 1.8, 9], material: terrain}
  tree_14: {kind: prefab, file: prefabs/tree-3d.yaml, at: [127, -2, 20]}

  # Scenery
  crag_1: {kind: decor, look: crag, at: [0, -1.75, 0], scale: 2.3, width: 1.4, seed: 1}
  grass_1: {kind: decor, look: grass, at: [0, 0, 0], count: 15, spread: [6, 0, 6], layout: patch, seed: 2}
  flowers_1: {kind: decor, look: flowers, at: [0, 0, 0], count: 10, spread: [6, 0, 6], layout: ring, color: "#ff9fb8",
    seed: 3}
  crag_2: {kind: decor, look: crag, at: [10.5, -1.75, 0], scale: 1, width: 1.4, seed: 4}
  flowers_2: {kind: decor, look: flowers, at: [10.5, 0, 0], count: 6, spread: [2.25, 0, 2.25], layout: ring, seed: 5}
  crag_3: {kind: decor, look: crag, at: [17, -1.25, 2], scale: 0.8, width: 1.4, seed: 6}
  flowers_3: {kind: decor, look: flowers, at: [17, 0.5, 2], count: 5, spread: [1.75, 0, 1.75], layout: ring, seed: 7}
  crag_4: {kind: decor, look: crag, at: [23, -0.75, -0.5], scale: 0.7, width: 1.4, seed: 8}
  flowers_4: {kind: decor, look: flowers, at: [23, 1, -0.5], count: 4, spread: [1.5, 0, 1.5], layout: ring, seed: 9}
  crag_5: {kind: decor, look: crag, at: [28.5, -0.25, -3], scale: 0.7, width: 1.4, seed: 10}
  flowers_5: {kind: decor, look: flowers, at: [28.5, 1.5, -3], count: 4, spread: [1.5, 0, 1.5], layout: ring, seed: 11}
  crag_6: {kind: decor, look: crag, at: [38, -0.25, -2], scale: 2.2, width: 1.4, seed: 12}
  grass_2: {kind: decor, look: grass, at: [38, 1.5, -2], count: 14, spread: [5.5, 0, 5.5], layout: patch, seed: 13}
  flowers_6: {kind: decor, look: flowers, at: [38, 1.5, -2], count: 9, spread: [5.5, 0, 5.5], layout: ring,
    color: "#ff9fb8", seed: 14}
  crag_7: {kind: decor, look: crag, at: [59.5, -0.25, -2], scale: 1.3, width: 1.4, seed: 15}
  flowers_7: {kind: decor, look: flowers, at: [59.5, 1.5, -2], count: 8, spread: [3, 0, 3], layout: ring, seed: 16}
  crag_8: {kind: decor, look: crag, at: [91.5, -0.25, -2], scale: 1.6, width: 1.4, seed: 17}
  grass_3: {kind: decor, look: grass, at: [91.5, 1.5, -2], count: 10, spread: [4, 0, 4], layout: patch, seed: 18}
  flowers_8: {kind: decor, look: flowers, at: [91.5, 1.5, -2], count: 7, spread: [4, 0, 4], layout: ring,
    color: "#ff9fb8", seed: 19}
  crag_9: {kind: decor, look: crag, at: [112, -0.25, -2], scale: 1.1, width: 1.4, seed: 20}
  flowers_9: {kind: decor, look: flowers, at: [112, 1.5, -2], count: 7, spread: [2.5, 0, 2.5], layout: ring, seed: 21}
  crag_10: {kind: decor, look: crag, at: [122.5, -0.25, -2], scale: 2.2, width: 1.4, seed: 22}
  grass_4: {kind: decor, look: grass, at: [122.5, 1.5, -2], count: 14, spread: [5.5, 0, 5.5], layout: patch, seed: 23}
  flowers_10: {kind: decor, look: flowers, at: [122.5, 1.5, -2], count: 9, spread: [5.5, 0, 5.5], layout: ring,
    color: "#ff9fb8", seed: 24}
  crag_11: {kind: decor, look: crag, at: [132, 0.25, -2], scale: 0.8, width: 1.4, seed: 25}
  flowers_11: {kind: decor, look: flowers, at: [132, 2, -2], count: 5, spread: [1.75, 0, 1.75], layout: ring, seed: 26}
  crag_12: {kind: decor, look: crag, at: [141, 0.75, -2], scale: 1.8, width: 1.4, seed: 27}
  grass_5: {kind: decor, look: grass, at: [141, 2.5, -2], count: 12, spread: [4.5, 0, 4.5], layout: patch, seed: 28}
  flowers_12: {kind: decor, look: flowers, at: [141, 2.5, -2], count: 8, spread: [4.5, 0, 4.5], layout: ring,
    color: "#ff9fb8", seed: 29}
  crag_13: {kind: decor, look: crag, at: [155.5, 5.75, -2], scale: 1.8, width: 1.4, seed: 30}
  grass_6: {kind: decor, look: grass, at: [155.5, 7.5, -2], count: 12, spread: [4.5, 0, 4.5], layout: patch, seed: 31}
  flowers_13: {kind: decor, look: flowers, at: [155.5, 7.5, -2], count: 8, spread: [4.5, 0, 4.5], layout: ring,
    color: "#ff9fb8", seed: 32}
  crag_14: {kind: decor, look: crag, at: [24, -4.75, -22], scale: 1.6, width: 1.4, seed: 33}
  crag_15: {kind: decor, look: crag, at: [48, 2.25, 20], scale: 1.8, width: 1.4, seed: 34}
  crag_16: {kind: decor, look: crag, at: [66, 4.25, -26], scale: 1.4, width: 1.4, seed: 35}
  crag_17: {kind: decor, look: crag, at: [126, -3.75, 20], scale: 1.6, width: 1.4, seed: 36}
  cloud_1: {kind: decor, look: cloud, at: [80, -13, 0], count: 26, spread: [100, 3, 32], scale: 2.6, editing: [locked],
    seed: 37}
  cloud_2: {kind: decor, look: cloud, at: [80, 6, 0], count: 16, spread: [125, 7, 50], layout: ring, scale: 2.4,
    editing: [locked], seed: 38}
