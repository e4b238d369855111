# Run, jump, use a crate as a step and then as a weight, and pull a lever to open a gate. The twist is a lever that
# will not stay pulled.
fulcrum: 1
name: First steps in 3D
space: 3d

entities:
  # The ground, along +x
  meadow: {kind: block, at: [-10, -1.5, 0], size: [12, 3, 10]}
  ditch: {kind: block, at: [-3, -2, 0], size: [2, 2, 10]}
  yard: {kind: block, at: [1.5, -1.5, 0], size: [7, 3, 10]}
  terrace: {kind: block, at: [13.5, -0.5, 0], size: [17, 5, 10]}
  gateway: {kind: prefab, file: prefabs/gateway-3d.yaml, at: [13, 2, 0]}
  deep_water: {kind: hazard, at: [55, -4, 0], size: [200, 2, 80], look: none, editing: [locked]}

  hero: {kind: player, at: [-9, 0, 0]}
  jump_hint: {kind: sign, at: [-4, 1.6, -3], text: "{move} runs.\n{jump} jumps.", text_height: 0.32}
  coins_1: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [-3, -0.2, 0]}

  # The terrace is too high for a jump from the yard.
  box: {kind: crate, at: [1, 0.5, 0], size: [1, 1, 1], mass: 12, grip: palm}
  crate_hint: {kind: sign, at: [3, 1.6, 3], text: "Push the crate to the wall,\nand climb up on it.", text_height: 0.3}

  lever: {kind: lever, at: [10.5, 2.25, -2], rotation: [0, -90, 0], start: -45}
  gate: {kind: gate, at: [13, 3.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: lever.travel}
  lever_hint: {kind: sign, at: [10.5, 4, -2.8], text: "Hold {grab} on the lever,\nand drag it over.", text_height: 0.3}

  # Stepping stones, which wander from side to side.
  flag_1: {kind: checkpoint, at: [18, 3.25, 2.5], size: [2, 2.5, 15]}
  hop_hint: {kind: sign, at: [22, 3.8, -3], text: "Your shadow shows\nwhere you will land.", text_height: 0.3}
  stone_1: &stone {kind: block, at: [26.5, -0.5, 0], shape: cylinder, size: [6, 5, 6]}
  stone_2: {<<: *stone, at: [33.5, -0.25, 2.5], size: [5.5, 5.5, 5.5]}
  stone_3: {<<: *stone, at: [40, -0.5, -0.5], size: [5.5, 5, 5.5]}
  coins_2: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [22.8, 2, 0]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [30, 2.1, 1.25], rotation: [0, -20, 0]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [36.8, 2.3, 1], rotation: [0, 25, 0]}

  # The second crate lies below a step, so it has to be lifted. It cannot be lost: the water sends it back.
  green: {kind: block, at: [50.25, -0.5, 0], size: [11.5, 5, 10]}
  flag_2: {kind: checkpoint, at: [46.5, 3.25, 2.5], size: [2, 2.5, 15]}
  weight: {kind: crate, at: [51, 2.4, 0], grip: palm}
  carry_hint: {kind: sign, at: [52, 3.8, -3], text: "{carry} picks a crate up,\nand puts it down.", text_height: 0.3}
  court: {kind: block, at: [67.5, -0.125, 0], size: [23, 5.75, 10]}
  plate: {kind: plate, at: [62, 2.8, 0], size: [3, 0.1, 3]}
  plate_hint: {kind: sign, at: [63, 4.5, 3], text: "A weight here\nholds the gate open.", text_height: 0.3}
  # It also opens from behind, so that nobody is shut away from the crate.
  behind: {kind: trigger, at: [71.5, 4.25, 0], size: [4, 3, 4]}
  let_by: {kind: or, at: [66, 7, 0], a: plate.pressed, b: behind.inside}
  second_gateway: {kind: prefab, file: prefabs/gateway-3d.yaml, at: [69, 2.75, 0]}
  second_gate: {kind: gate, at: [69, 4.25, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], speed: 4, open: let_by.on}
  coins_5: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [74, 2.75, 0]}

  # Down the hill.
  slope: {kind: block, at: [79, 0, 0], shape: polygon, points: [[0, -3], [11, -3], [11, 0], [0, 2.75]], size: [1, 1, 6]}
  coins_6: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [84.5, 1.4, 0], rotation: [0, 0, -14]}

  # The twist: this lever creeps back, and its gate is two ditches away. A miss costs only time.
  paddock: {kind: block, at: [96, -1.5, 0], size: [12, 3, 10]}
  flag_3: {kind: checkpoint, at: [92, 1.25, 2.5], size: [2, 2.5, 15]}
  race_lever: {kind: lever, at: [98, 0.25, -2], rotation: [0, -90, 0], start: -45, rest: -45, self_closing: true,
    speed: 4, torque: 40}
  race_hint: {kind: sign, at: [98, 2.1, -3], text: "This lever creeps back.\nPull it right over, and run!", text_height: 0.3}
  second_ditch: {kind: block, at: [103.25, -2, 0], size: [2.5, 2, 10]}
  bank: {kind: block, at: [107, -1.5, 0], size: [5, 3, 10]}
  third_ditch: {kind: block, at: [110.75, -2, 0], size: [2.5, 2, 10]}
  coins_7: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [103.25, 0, 0]}
  coins_8: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [110.75, 0, 0]}
  garden: {kind: block, at: [123, -1.5, 0], size: [22, 3, 10]}
  last_gateway: {kind: prefab, file: prefabs/gateway-3d.yaml, at: [116, 0, 0]}
  last_gate: {kind: gate, at: [116, 1.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], speed: 4, open: race_lever.travel}
  coins_9: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [121, 0, 0]}
  exit: {kind: goal, at: [127, 1, 0], size: [1.5, 2, 1.5]}

  # Scenery
  lake_1: {kind: decor, look: lake, at: [58, -1.6, 0], spread: [118, 1, 56], editing: [locked]}
  hill_1: {kind: decor, look: hill, at: [58, -1.8, 0], count: 29, spread: [112, 0, 50], layout: ring, scale: 1.3,
    width: 1.15, editing: [locked], seed: 2}
  fir_1: {kind: decor, look: fir, at: [58, -1, 0], count: 40, spread: [106, 0, 44], layout: ring, scale: 1.5, seed: 3}
  grass_1: {kind: decor, look: grass, at: [-10, 0, 0], count: 12, spread: [5.5, 0, 4.6], seed: 4}
  flowers_1: {kind: decor, look: flowers, at: [-10, 0, -4.2], count: 6, spread: [5, 0, 0.3], seed: 5}
  flowers_2: {kind: decor, look: flowers, at: [-10, 0, 4.2], count: 6, spread: [5, 0, 0.3], color: "#ffd95e", seed: 6}
  grass_2: {kind: decor, look: grass, at: [1.5, 0, 0], count: 7, spread: [3, 0, 4.6], seed: 7}
  bush_1: {kind: decor, look: bush, at: [1.5, 0, -4.2], count: 2, spread: [2.5, 0, 0.3], seed: 8}
  flowers_3: {kind: decor, look: flowers, at: [1.5, 0, 4.2], count: 3, spread: [2.5, 0, 0.3], color: "#ffd95e", seed: 9}
  grass_3: {kind: decor, look: grass, at: [8.5, 2, 0], count: 7, spread: [3, 0, 4.6], seed: 10}
  flowers_4: {kind: decor, look: flowers, at: [8.5, 2, -4.2], count: 3, spread: [2.5, 0, 0.3], seed: 11}
  flowers_5: {kind: decor, look: flowers, at: [8.5, 2, 4.2], count: 3, spread: [2.5, 0, 0.3], color: "#ffd95e",
    seed: 12}
  grass_4: {kind: decor, look: grass, at: [18.25, 2, 0], count: 7, spread: [3.25, 0, 4.6], seed: 13}
  bush_2: {kind: decor, look: bush, at: [18.25, 2, -4.2], count: 2, spread: [2.75, 0, 0.3], seed: 14}
  flowers_6: {kind: decor, look: flowers, at: [18.25, 2, 4.2], count: 3, spread: [2.75, 0, 0.3], color: "#ffd95e",
    seed: 15}
  grass_5: {kind: decor, look: grass, at: [50.25, 2, 0], count: 11, spread: [5.25, 0, 4.6], seed: 16}
  flowers_7: {kind: decor, look: flowers, at: [50.25, 2, -4.2], count: 5, spread: [4.75, 0, 0.3], seed: 17}
  flowers_8: {kind: decor, look: flowers, at: [50.25, 2, 4.2], count: 5, spread: [4.75, 0, 0.3], color: "#ffd95e",
    seed: 18}
  grass_6: {kind: decor, look: grass, at: [62, 2.75, 0], count: 12, spread: [5.5, 0, 4.6], seed: 19}
  bush_3: {kind: decor, look: bush, at: [62, 2.75, -4.2], count: 3, spread: [5, 0, 0.3], seed: 20}
  flowers_9: {kind: decor, look: flowers, at: [62, 2.75, 4.2], count: 6, spread: [5, 0, 0.3], color: "#ffd95e",
    seed: 21}
  grass_7: {kind: decor, look: grass, at: [74.75, 2.75, 0], count: 8, spread: [3.75, 0, 4.6], seed: 22}
  flowers_10: {kind: decor, look: flowers, at: [74.75, 2.75, -4.2], count: 4, spread: [3.25, 0, 0.3], seed: 23}
  flowers_11: {kind: decor, look: flowers, at: [74.75, 2.75, 4.2], count: 4, spread: [3.25, 0, 0.3], color: "#ffd95e",
    seed: 24}
  grass_8: {kind: decor, look: grass, at: [96, 0, 0], count: 12, spread: [5.5, 0, 4.6], seed: 25}
  bush_4: {kind: decor, look: bush, at: [96, 0, -4.2], count: 3, spread: [5, 0, 0.3], seed: 26}
  flowers_12: {kind: decor, look: flowers, at: [96, 0, 4.2], count: 6, spread: [5, 0, 0.3], color: "#ffd95e", seed: 27}
  grass_9: {kind: decor, look: grass, at: [107, 0, 0], count: 5, spread: [2, 0, 4.6], seed: 28}
  flowers_13: {kind: decor, look: flowers, at: [107, 0, -4.2], count: 2, spread: [1.5, 0, 0.3], seed: 29}
  flowers_14: {kind: decor, look: flowers, at: [107, 0, 4.2], count: 2, spread: [1.5, 0, 0.3], color: "#ffd95e",
    seed: 30}
  grass_10: {kind: decor, look: grass, at: [125.75, 0, 0], count: 16, spread: [7.75, 0, 4.6], seed: 31}
  flowers_15: {kind: decor, look: flowers, at: [125.75, 0, -4.2], count: 8, spread: [7.25, 0, 0.3], seed: 32}
  flowers_16: {kind: decor, look: flowers, at: [125.75, 0, 4.2], count: 8, spread: [7.25, 0, 0.3], color: "#ffd95e",
    seed: 33}
  tree_a: {kind: prefab, file: prefabs/tree-3d.yaml, at: [-5.5, 0, 4.2]}
  tree_b: {kind: prefab, file: prefabs/tree-3d.yaml, at: [7, 2, 4.2]}
  tree_c: {kind: prefab, file: prefabs/tree-3d.yaml, at: [20.5, 2, 4.2]}
  tree_d: {kind: prefab, file: prefabs/tree-3d.yaml, at: [54.5, 2, 4.1]}
  tree_e: {kind: prefab, file: prefabs/tree-3d.yaml, at: [58.5, 2.75, -4.1]}
  tree_f: {kind: prefab, file: prefabs/tree-3d.yaml, at: [76, 2.75, 4.1]}
  tree_g: {kind: prefab, file: prefabs/tree-3d.yaml, at: [95, 0, 4.1]}
  tree_h: {kind: prefab, file: prefabs/tree-3d.yaml, at: [131, 0, -3.8]}
  tree_i: {kind: prefab, file: prefabs/tree-3d.yaml, at: [131.5, 0, 3.8]}
  hill_2: {kind: decor, look: hill, at: [2, -1.7, -15], scale: 0.32, width: 2.2, seed: 34}
  tree_1: {kind: decor, look: tree, at: [2, -0.7, -15], count: 2, spread: [1.6, 0, 1.2], seed: 35}
  hill_3: {kind: decor, look: hill, at: [6, -1.7, 16], scale: 0.32, width: 2.2, seed: 36}
  fir_2: {kind: decor, look: fir, at: [6, -0.7, 16], count: 2, spread: [1.6, 0, 1.2], seed: 37}
  hill_4: {kind: decor, look: hill, at: [30, -1.7, -13], scale: 0.32, width: 2.2, seed: 38}
  tree_2: {kind: decor, look: tree, at: [30, -0.7, -13], count: 2, spread: [1.6, 0, 1.2], seed: 39}
  hill_5: {kind: decor, look: hill, at: [38, -1.7, 15], scale: 0.32, width: 2.2, seed: 40}
  fir_3: {kind: decor, look: fir, at: [38, -0.7, 15], count: 2, spread: [1.6, 0, 1.2], seed: 41}
  hill_6: {kind: decor, look: hill, at: [56, -1.7, -17], scale: 0.32, width: 2.2, seed: 42}
  tree_3: {kind: decor, look: tree, at: [56, -0.7, -17], count: 2, spread: [1.6, 0, 1.2], seed: 43}
  hill_7: {kind: decor, look: hill, at: [84, -1.7, 13], scale: 0.32, width: 2.2, seed: 44}
  fir_4: {kind: decor, look: fir, at: [84, -0.7, 13], count: 2, spread: [1.6, 0, 1.2], seed: 45}
  hill_8: {kind: decor, look: hill, at: [88, -1.7, -13], scale: 0.32, width: 2.2, seed: 46}
  tree_4: {kind: decor, look: tree, at: [88, -0.7, -13], count: 2, spread: [1.6, 0, 1.2], seed: 47}
  hill_9: {kind: decor, look: hill, at: [106, -1.7, 16], scale: 0.32, width: 2.2, seed: 48}
  fir_5: {kind: decor, look: fir, at: [106, -0.7, 16], count: 2, spread: [1.6, 0, 1.2], seed: 49}
  flowers_17: {kind: decor, look: flowers, at: [26.5, 2, 0], count: 6, spread: [2.4, 0, 2.4], layout: ring, seed: 50}
  flowers_18: {kind: decor, look: flowers, at: [33.5, 2.5, 2.5], count: 6, spread: [2.2, 0, 2.2], layout: ring,
    seed: 51}
  flowers_19: {kind: decor, look: flowers, at: [40, 2, -0.5], count: 6, spread: [2.2, 0, 2.2], layout: ring, seed: 52}
  rock_1: {kind: decor, look: rock, at: [58, -1.7, 0], count: 26, spread: [70, 0, 10], layout: ring, scale: 2.2,
    seed: 53}
  fence_1: {kind: decor, look: fence, at: [-15.7, 0, 0], rotation: [0, 90, 0], spread: [4.8, 0, 0]}
  fence_2: {kind: decor, look: fence, at: [133.7, 0, 0], rotation: [0, 90, 0], spread: [4.8, 0, 0]}
  cloud_1: {kind: decor, look: cloud, at: [60, 22, 0], count: 9, spread: [110, 4, 60], layout: ring, scale: 2.2,
    editing: [locked], seed: 56}
