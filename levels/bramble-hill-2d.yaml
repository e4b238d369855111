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
  tree_1: {kind: prefab, file: prefabs/tree-2d.yaml, at: [-2, 0]}
  tree_2: {kind: prefab, file: prefabs/tree-2d.yaml, at: [10, 0]}
  tree_3: {kind: prefab, file: prefabs/tree-2d.yaml, at: [30, 1]}
  hint_1: {kind: sign, at: [5, 3.2], text: "Hold jump to go higher."}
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
  tree_4: {kind: prefab, file: prefabs/tree-2d.yaml, at: [52.5, 3]}
  hint_3: {kind: sign, at: [59.5, 5.2], text: "Hold jump as you stomp,\nto bounce higher."}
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
  tree_5: {kind: prefab, file: prefabs/tree-2d.yaml, at: [93, 2]}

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
  tree_6: {kind: prefab, file: prefabs/tree-2d.yaml, at: [114.5, 2]}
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
  tree_7: {kind: prefab, file: prefabs/tree-2d.yaml, at: [191.5, 5]}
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
  tree_8: {kind: prefab, file: prefabs/tree-2d.yaml, at: [220, 5]}
