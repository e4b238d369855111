# Run, jump, use a crate as a step and then as a weight, and pull a lever to open a gate. The twist is a lever that
# will not stay pulled.
fulcrum: 1
name: First steps
space: 2d

entities:
  # The ground, from left to right
  west_wall: {kind: block, at: [-17, 0], size: [10, 12]}
  meadow: {kind: block, at: [-8, -3], size: [8, 6]}
  ditch: {kind: block, at: [-3, -3.5], size: [2, 5]}
  yard: {kind: block, at: [1.5, -3], size: [7, 6]}
  terrace: {kind: block, at: [13.5, -2], size: [17, 8]}
  arch: {kind: block, at: [13, 9.5], size: [2, 9], material: tiles}

  hero: {kind: player, at: [-9, 0]}
  jump_hint: {kind: sign, at: [-5, 3.2], text: "{move} runs. {jump} jumps."}
  coins_1: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [-3, -0.2]}

  # The terrace is too high for a jump from the yard.
  box: {kind: crate, at: [1, 0.5], size: [1, 1], mass: 12, grip: palm}
  crate_hint: {kind: sign, at: [2, 3.8], text: "Push the crate to the wall,\nand climb up on it."}

  lever: {kind: lever, at: [10, 2.25], start: -45}
  gate: {kind: gate, at: [13, 3.5], size: [0.5, 3], slide: [0, 2.8], open: lever.travel}
  lever_hint: {kind: sign, at: [9, 5.2], text: "Hold {grab} on the lever,\nand drag it over."}

  # Three gaps. The first has a floor, and the others have thorns.
  flag_1: {kind: checkpoint, at: [17, 3.5], size: [1, 3]}
  hop_hint: {kind: sign, at: [22, 5.4], text: "Hold {jump} to jump further."}
  hollow: {kind: block, at: [23.25, -2.5], size: [2.5, 7]}
  first_knoll: {kind: block, at: [27.75, -2], size: [6.5, 8]}
  first_pit: {kind: block, at: [32, -3], size: [2, 6]}
  thorns_1: {kind: hazard, at: [32, 0.3], size: [2, 0.6]}
  second_knoll: {kind: block, at: [36, -1.75], size: [6, 8.5]}
  second_pit: {kind: block, at: [40.25, -3], size: [2.5, 6]}
  thorns_2: {kind: hazard, at: [40.25, 0.3], size: [2.5, 0.6]}
  coins_2: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [23.25, 2]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [32, 2.1]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [40.25, 2.3]}

  # The second crate lies below a step, so it has to be lifted. It cannot be lost: thorns send it back.
  green: {kind: block, at: [48.75, -2], size: [14.5, 8]}
  flag_2: {kind: checkpoint, at: [44.5, 3.5], size: [1, 3]}
  weight: {kind: crate, at: [51, 2.4], grip: palm}
  carry_hint: {kind: sign, at: [51, 5.4], text: "{carry} picks a crate up,\nand puts it down."}
  court: {kind: block, at: [67.5, -1.625], size: [23, 8.75]}
  plate: {kind: plate, at: [62.5, 2.8], size: [3, 0.1]}
  plate_hint: {kind: sign, at: [62.5, 5.9], text: "A weight here\nholds the gate open."}
  # It also opens from behind, so that nobody is shut away from the crate.
  behind: {kind: trigger, at: [71.5, 4.25], size: [4, 3]}
  let_by: {kind: or, at: [66, 7], a: plate.pressed, b: behind.inside}
  second_arch: {kind: block, at: [69, 10.25], size: [2, 9], material: tiles}
  second_gate: {kind: gate, at: [69, 4.25], size: [0.5, 3], slide: [0, 2.8], speed: 4, open: let_by.on}
  coins_5: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [73, 2.75]}

  # Down the hill.
  slope: {kind: block, at: [79, 0], shape: polygon, points: [[0, -6], [11, -6], [11, 0], [0, 2.75]]}
  coins_6: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [84.5, 1.4], rotation: -14}

  # The twist: this lever creeps back, and its gate is two gaps away. Both have floors, so a miss costs only time.
  race_view: {kind: camera, at: [111, 5], size: [34, 20], view_height: 15, bounded: false}
  paddock: {kind: block, at: [96, -3], size: [12, 6]}
  flag_3: {kind: checkpoint, at: [92, 1.5], size: [1, 3]}
  race_lever: {kind: lever, at: [98, 0.25], start: -45, rest: -45, self_closing: true, speed: 4, torque: 40}
  race_hint: {kind: sign, at: [98, 3.6], text: "This lever creeps back.\nPull it right over, and run!", text_height: 0.45}
  third_pit: {kind: block, at: [103.25, -3.5], size: [2.5, 5]}
  third_knoll: {kind: block, at: [107, -3], size: [5, 6]}
  fourth_pit: {kind: block, at: [110.75, -3.5], size: [2.5, 5]}
  coins_7: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [103.25, 0]}
  coins_8: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [110.75, 0]}
  garden: {kind: block, at: [122, -3], size: [20, 6]}
  last_arch: {kind: block, at: [116, 9], size: [2, 12], material: tiles}
  last_gate: {kind: gate, at: [116, 1.5], size: [0.5, 3], slide: [0, 2.8], speed: 4, open: race_lever.travel}
  coins_9: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [121, 0]}
  exit: {kind: goal, at: [127, 1], size: [1, 2]}
  east_wall: {kind: block, at: [138, 0], size: [12, 12]}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [-8, 0], count: 4, spread: [3.6, 0], seed: 1}
  flowers_1: {kind: decor, look: flowers, at: [-8, 0], count: 3, spread: [3, 0], seed: 2}
  tree_1: {kind: decor, look: tree, at: [-8, 0], seed: 3}
  grass_2: {kind: decor, look: grass, at: [1.5, 0], count: 3, spread: [3.1, 0], seed: 4}
  bush_1: {kind: decor, look: bush, at: [1.5, 0], count: 2, spread: [2.5, 0], seed: 5}
  tree_2: {kind: decor, look: tree, at: [1.5, 0], scale: 0.85, color: "#74bd58", seed: 6}
  grass_3: {kind: decor, look: grass, at: [7, 2], count: 2, spread: [1.6, 0], seed: 7}
  fence_1: {kind: decor, look: fence, at: [7.5, 2], spread: [1, 0]}
  grass_4: {kind: decor, look: grass, at: [17.75, 2], count: 4, spread: [3.85, 0], seed: 9}
  flowers_2: {kind: decor, look: flowers, at: [17.75, 2], count: 3, spread: [3.25, 0], color: "#ff9fb8", seed: 10}
  grass_5: {kind: decor, look: grass, at: [27.75, 2], count: 3, spread: [2.85, 0], seed: 11}
  rock_1: {kind: decor, look: rock, at: [27.75, 2], count: 2, spread: [2.25, 0], seed: 12}
  grass_6: {kind: decor, look: grass, at: [36, 2.5], count: 3, spread: [2.6, 0], seed: 13}
  bush_2: {kind: decor, look: bush, at: [36, 2.5], count: 2, spread: [2, 0], color: "#74bd58", seed: 14}
  grass_7: {kind: decor, look: grass, at: [48.75, 2], count: 7, spread: [6.85, 0], seed: 15}
  flowers_3: {kind: decor, look: flowers, at: [48.75, 2], count: 5, spread: [6.25, 0], seed: 16}
  tree_3: {kind: decor, look: tree, at: [48.75, 2], count: 2, spread: [5.25, 0], seed: 17}
  grass_8: {kind: decor, look: grass, at: [58.5, 2.75], count: 2, spread: [2.1, 0], seed: 18}
  bush_3: {kind: decor, look: bush, at: [58.5, 2.75], count: 2, spread: [1.5, 0], seed: 19}
  grass_9: {kind: decor, look: grass, at: [66.25, 2.75], count: 2, spread: [1.85, 0], seed: 20}
  fence_2: {kind: decor, look: fence, at: [66.81, 2.75], spread: [1.12, 0]}
  grass_10: {kind: decor, look: grass, at: [74.25, 2.75], count: 5, spread: [4.35, 0], seed: 22}
  flowers_4: {kind: decor, look: flowers, at: [74.25, 2.75], count: 3, spread: [3.75, 0], color: "#ff9fb8", seed: 23}
  grass_11: {kind: decor, look: grass, at: [93.5, 0], count: 3, spread: [3.1, 0], seed: 24}
  rock_2: {kind: decor, look: rock, at: [93.5, 0], count: 2, spread: [2.5, 0], seed: 25}
  tree_4: {kind: decor, look: tree, at: [93.5, 0], scale: 0.85, color: "#74bd58", seed: 26}
  grass_12: {kind: decor, look: grass, at: [100.5, 0], count: 2, spread: [1.1, 0], seed: 27}
  grass_13: {kind: decor, look: grass, at: [107, 0], count: 2, spread: [2.1, 0], seed: 28}
  bush_4: {kind: decor, look: bush, at: [107, 0], count: 2, spread: [1.5, 0], color: "#74bd58", seed: 29}
  grass_14: {kind: decor, look: grass, at: [113.75, 0], count: 2, spread: [1.35, 0], seed: 30}
  grass_15: {kind: decor, look: grass, at: [121.5, 0], count: 5, spread: [4.6, 0], seed: 31}
  flowers_5: {kind: decor, look: flowers, at: [121.5, 0], count: 4, spread: [4, 0], seed: 32}
  grass_16: {kind: decor, look: grass, at: [129.75, 0], count: 2, spread: [1.85, 0], seed: 33}
  bush_5: {kind: decor, look: bush, at: [129.75, 0], count: 2, spread: [1.25, 0], seed: 34}
  house_1: {kind: decor, look: house, at: [-9.6, 0], scale: 0.9}
  vine_1: {kind: decor, look: vine, at: [-15, 5.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5, seed: 36}
  bush_6: {kind: decor, look: bush, at: [-15, 6], count: 3, spread: [2.2, 0], seed: 37}
  vine_2: {kind: decor, look: vine, at: [135, 5.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5, seed: 38}
  bush_7: {kind: decor, look: bush, at: [135, 6], count: 3, spread: [2.2, 0], seed: 39}
  banner_1: {kind: decor, look: banner, at: [13, 5.6], in_front: true}
  banner_2: {kind: decor, look: banner, at: [69, 6.35], in_front: true}
  banner_3: {kind: decor, look: banner, at: [116, 3.6], in_front: true}
  bunting_1: {kind: decor, look: bunting, at: [124.5, 4.9], spread: [7.5, 0]}
