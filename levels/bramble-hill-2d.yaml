# Running, jumping and stomping. A stomp is first a way to be rid of a walker, then a way up, and last a key. The
# twist is the walker that must not be stomped.
fulcrum: 1
name: Bramble Hill
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: day}
  hero: {kind: player, at: [0, 0]}

  # The first walker is in a dip, so that the player comes at it from above. The first gap has a floor.
  foothills: {kind: tilemap, at: [-14, 6], rows: [
    '##########....................................................',
    '##########....................................................',
    '##########....................................................',
    '##########......................................rR####..####..',
    '##########....................................rR############..',
    '##########..................######.......###################..',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################']}
  tree_1: {kind: decor, look: tree, at: [-2, 0], seed: 2}
  tree_2: {kind: decor, look: tree, at: [10, 0], seed: 10}
  tree_3: {kind: decor, look: tree, at: [30, 1], seed: 30}
  hint_1: {kind: sign, at: [5, 3.2], text: "Hold {jump} to go higher."}
  coins_1: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [6, 0]}
  coins_2: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [13.5, 0.3]}
  hint_2: {kind: sign, at: [22, 4], text: "Land on a walker to flatten it."}
  walker_1: {kind: walker, at: [25, 0], speed: 1.2}
  coins_3: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [34, 2], rotation: 26}
  coins_4: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [41, 3]}
  coins_5: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [47, 3]}
  thorns_1: {kind: hazard, at: [47, 0.3], size: [2, 0.6]}

  # The planks are out of reach of a jump, but not of a bounce.
  orchard: {kind: tilemap, at: [48, 4], rows: [
    '........................====..====.................',
    '######Ff.......=======.............................',
    '########Ff................................######...',
    '##########################..######...###..######...',
    '##########################..######...###..######...',
    '##########################..######...###..######...',
    '###################################################',
    '###################################################',
    '###################################################',
    '###################################################',
    '###################################################']}
  flag_1: {kind: checkpoint, at: [50, 4.5], size: [1, 3], resets: [walker_2, walker_3, walker_4]}
  tree_4: {kind: decor, look: tree, at: [52.5, 3], seed: 52}
  hint_3: {kind: sign, at: [59.5, 5.2], text: "Hold {jump} as you stomp,\nto bounce higher."}
  walker_2: {kind: walker, at: [62, 1], range: 2.5, speed: 1.5}
  walker_3: {kind: walker, at: [69, 1], range: 3, speed: 1.5}
  coins_6: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [67, 3.5]}
  coins_7: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [74, 4]}
  coins_8: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [80, 4]}
  walker_4: {kind: walker, at: [79, 1], speed: 1.5, range: 1.5}
  thorns_2: {kind: hazard, at: [75, -1.7], size: [2, 0.6]}
  thorns_3: {kind: hazard, at: [83.5, -1.7], size: [3, 0.6]}
  thorns_4: {kind: hazard, at: [89, -1.7], size: [2, 0.6]}
  thorns_5: {kind: hazard, at: [97.5, -1.7], size: [3, 0.6]}
  coins_9: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [83.5, 1]}
  coins_10: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [97.5, 2]}
  tree_5: {kind: decor, look: tree, at: [93, 2], seed: 93}

  # The twist: one prickly walker alone, then a field of both sorts, with planks to wait on.
  thicket: {kind: tilemap, at: [99, 3], rows: [
    '...................===...===...===...................',
    '#######.......###....................####...######...',
    '#########################################...######...',
    '#########################################...######...',
    '#########################################...######...',
    '#####################################################',
    '#####################################################',
    '#####################################################',
    '#####################################################',
    '#####################################################']}
  flag_2: {kind: checkpoint, at: [101, 3.5], size: [1, 3], resets: [walker_5, walker_6]}
  hint_4: {kind: sign, at: [107, 5.2], text: "Not the prickly ones!\nJump over those."}
  prickle_1: {kind: walker, at: [111, 1], stompable: false, color: "#4a4f7a", speed: 1.2}
  coins_11: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [109.5, 1.3]}
  tree_6: {kind: decor, look: tree, at: [114.5, 2], seed: 114}
  prickle_2: {kind: walker, at: [119, 1], stompable: false, color: "#4a4f7a", range: 2.5}
  walker_5: {kind: walker, at: [126, 1], range: 2.5}
  prickle_3: {kind: walker, at: [133, 1], stompable: false, color: "#4a4f7a", range: 2.3, rotation: 180}
  coins_12: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [119.5, 1]}
  coins_13: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [131.5, 1]}
  coins_14: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [122.5, 3]}
  coins_15: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [128.5, 3]}
  thorns_6: {kind: hazard, at: [141.5, -1.7], size: [3, 0.6]}
  thorns_7: {kind: hazard, at: [150.5, -1.7], size: [3, 0.6]}
  walker_6: {kind: walker, at: [146.5, 2], range: 1.5, speed: 1.5}
  coins_16: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [141.5, 2]}
  coins_17: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [150.5, 2]}

  # Up the terraces, with all of it at once.
  terraces: {kind: tilemap, at: [152, 5], rows: [
    '....................######...###...',
    '...........#######..######...###...',
    '.....#############..######...###...',
    '##################..######...###...',
    '###################################',
    '###################################',
    '###################################',
    '###################################',
    '###################################',
    '###################################',
    '###################################']}
  flag_3: {kind: checkpoint, at: [154, 3.5], size: [1, 3], resets: [walker_7, walker_8]}
  walker_7: {kind: walker, at: [160.5, 3], range: 1.5}
  prickle_4: {kind: walker, at: [166.5, 4], stompable: false, color: "#4a4f7a", range: 1.5, speed: 1.5}
  walker_8: {kind: walker, at: [175.5, 5], range: 1.5}
  thorns_8: {kind: hazard, at: [171, 1.3], size: [2, 0.6]}
  thorns_9: {kind: hazard, at: [179.5, 1.3], size: [3, 0.6]}
  thorns_10: {kind: hazard, at: [185.5, 1.3], size: [3, 0.6]}
  coins_18: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [160.5, 5.8]}
  coins_19: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [179.5, 5]}
  coins_20: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [185.5, 5]}

  # The gate opens when its three guards are flat. They stay flat after a death.
  summit: {kind: tilemap, at: [187, 12], rows: [
    '...................................##########',
    '...................................##########',
    '...................................##########',
    '...................................##########',
    '...................................##########',
    '...................................##########',
    '...................................##########',
    '######..............#########################',
    '#############################################',
    '#############################################',
    '#############################################',
    '#############################################',
    '#############################################',
    '#############################################',
    '#############################################',
    '#############################################']}
  flag_4: {kind: checkpoint, at: [189, 6.5], size: [1, 3]}
  tree_7: {kind: decor, look: tree, at: [191.5, 5], seed: 191}
  hint_5: {kind: sign, at: [198, 8], text: "Flatten all three guards."}
  guard_1: {kind: walker, at: [196, 4], speed: 1.5, radius: 0.4, color: "#d9558f"}
  lamp_1: {kind: lamp, at: [207.9, 8], input: guard_1.stomped, radius: 0.2}
  guard_2: {kind: walker, at: [200, 4], speed: 1.7, radius: 0.4, color: "#d9558f"}
  lamp_2: {kind: lamp, at: [207.9, 8.6], input: guard_2.stomped, radius: 0.2}
  guard_3: {kind: walker, at: [204, 4], speed: 1.9, radius: 0.4, color: "#d9558f"}
  lamp_3: {kind: lamp, at: [207.9, 9.2], input: guard_3.stomped, radius: 0.2}
  all_flat: {kind: and, at: [205, 11], a: guard_1.stomped, b: guard_2.stomped, c: guard_3.stomped}
  arch: {kind: block, at: [209.5, 12], size: [2.4, 8], material: tiles}
  gate: {kind: gate, at: [209.5, 6.5], size: [0.5, 3], slide: [0, 2.8], speed: 3, open: all_flat.on}
  coins_21: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [213, 5]}
  exit: {kind: goal, at: [217, 6]}
  tree_8: {kind: decor, look: tree, at: [220, 5], seed: 220}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [5, 0], count: 9, spread: [8.6, 0], seed: 1}
  flowers_1: {kind: decor, look: flowers, at: [5, 0], count: 7, spread: [8, 0], seed: 2}
  grass_2: {kind: decor, look: grass, at: [17, 1], count: 3, spread: [2.6, 0], seed: 3}
  bush_1: {kind: decor, look: bush, at: [17, 1], count: 2, spread: [2, 0], seed: 4}
  grass_3: {kind: decor, look: grass, at: [23.5, 0], count: 3, spread: [3.1, 0], seed: 5}
  fence_1: {kind: decor, look: fence, at: [24.38, 0], spread: [1.75, 0]}
  tree_9: {kind: decor, look: tree, at: [23.5, 0], color: "#74bd58", scale: 0.8, seed: 7}
  grass_4: {kind: decor, look: grass, at: [29.5, 1], count: 2, spread: [2.1, 0], seed: 8}
  flowers_2: {kind: decor, look: flowers, at: [29.5, 1], count: 2, spread: [1.5, 0], color: "#ff9fb8", seed: 9}
  grass_5: {kind: decor, look: grass, at: [38, 3], count: 2, spread: [1.6, 0], seed: 10}
  rock_1: {kind: decor, look: rock, at: [38, 3], count: 2, spread: [1, 0], seed: 11}
  grass_6: {kind: decor, look: grass, at: [44, 3], count: 2, spread: [1.6, 0], seed: 12}
  bush_2: {kind: decor, look: bush, at: [44, 3], count: 2, spread: [1, 0], color: "#74bd58", seed: 13}
  grass_7: {kind: decor, look: grass, at: [51, 3], count: 3, spread: [2.6, 0], seed: 14}
  flowers_3: {kind: decor, look: flowers, at: [51, 3], count: 2, spread: [2, 0], seed: 15}
  grass_8: {kind: decor, look: grass, at: [79, 1], count: 3, spread: [2.6, 0], seed: 16}
  bush_3: {kind: decor, look: bush, at: [79, 1], count: 2, spread: [2, 0], seed: 17}
  grass_9: {kind: decor, look: grass, at: [86.5, 1], count: 2, spread: [1.1, 0], seed: 18}
  grass_10: {kind: decor, look: grass, at: [93, 2], count: 3, spread: [2.6, 0], seed: 19}
  fence_2: {kind: decor, look: fence, at: [93.75, 2], spread: [1.5, 0]}
  grass_11: {kind: decor, look: grass, at: [102.5, 2], count: 3, spread: [3.1, 0], seed: 21}
  flowers_4: {kind: decor, look: flowers, at: [102.5, 2], count: 2, spread: [2.5, 0], color: "#ff9fb8", seed: 22}
  fir_1: {kind: decor, look: fir, at: [102.5, 2], seed: 23}
  grass_12: {kind: decor, look: grass, at: [109.5, 1], count: 3, spread: [3.1, 0], seed: 24}
  rock_2: {kind: decor, look: rock, at: [109.5, 1], count: 2, spread: [2.5, 0], seed: 25}
  tree_10: {kind: decor, look: tree, at: [109.5, 1], color: "#74bd58", scale: 0.8, seed: 26}
  grass_13: {kind: decor, look: grass, at: [114.5, 2], count: 2, spread: [1.1, 0], seed: 27}
  grass_14: {kind: decor, look: grass, at: [138, 2], count: 2, spread: [1.6, 0], seed: 28}
  bush_4: {kind: decor, look: bush, at: [138, 2], count: 2, spread: [1, 0], color: "#74bd58", seed: 29}
  grass_15: {kind: decor, look: grass, at: [146, 2], count: 3, spread: [2.6, 0], seed: 30}
  flowers_5: {kind: decor, look: flowers, at: [146, 2], count: 2, spread: [2, 0], seed: 31}
  grass_16: {kind: decor, look: grass, at: [154.5, 2], count: 2, spread: [2.1, 0], seed: 32}
  bush_5: {kind: decor, look: bush, at: [154.5, 2], count: 2, spread: [1.5, 0], seed: 33}
  grass_17: {kind: decor, look: grass, at: [160, 3], count: 3, spread: [2.6, 0], seed: 34}
  fence_3: {kind: decor, look: fence, at: [160.75, 3], spread: [1.5, 0]}
  grass_18: {kind: decor, look: grass, at: [166.5, 4], count: 3, spread: [3.1, 0], seed: 36}
  flowers_6: {kind: decor, look: flowers, at: [166.5, 4], count: 2, spread: [2.5, 0], color: "#ff9fb8", seed: 37}
  fir_2: {kind: decor, look: fir, at: [166.5, 4], seed: 38}
  grass_19: {kind: decor, look: grass, at: [175, 5], count: 3, spread: [2.6, 0], seed: 39}
  rock_3: {kind: decor, look: rock, at: [175, 5], count: 2, spread: [2, 0], seed: 40}
  grass_20: {kind: decor, look: grass, at: [182.5, 5], count: 2, spread: [1.1, 0], seed: 41}
  grass_21: {kind: decor, look: grass, at: [190, 5], count: 3, spread: [2.6, 0], seed: 42}
  bush_6: {kind: decor, look: bush, at: [190, 5], count: 2, spread: [2, 0], color: "#74bd58", seed: 43}
  grass_22: {kind: decor, look: grass, at: [200, 4], count: 7, spread: [6.6, 0], seed: 44}
  flowers_7: {kind: decor, look: flowers, at: [200, 4], count: 5, spread: [6, 0], seed: 45}
  tree_11: {kind: decor, look: tree, at: [200, 4], count: 2, spread: [5, 0], color: "#74bd58", scale: 0.8, seed: 46}
  banner_1: {kind: decor, look: banner, at: [209.5, 8.6], in_front: true}
  vine_1: {kind: decor, look: vine, at: [-7, 5.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5, seed: 48}
  bush_7: {kind: decor, look: bush, at: [-7, 6], count: 3, spread: [2.2, 0], seed: 49}
  bunting_1: {kind: decor, look: bunting, at: [216.4, 9.6], spread: [5.6, 0]}
