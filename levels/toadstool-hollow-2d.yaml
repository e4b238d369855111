# Bounce pads: as lifts, as stepping stones and as cannons. The twist is a tunnel where a bounce is the last thing
# that you want.
fulcrum: 1
name: Toadstool Hollow
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: night}
  view: {kind: camera, at: [105, 12], size: [240, 50], view_height: 16, bounded: false}
  hero: {kind: player, at: [0, 0]}

  # Two pads to walk onto, then three toadstools over a floor that forgives a miss.
  glade: {kind: tilemap, at: [-14, 7], color: "#7d6a9c", rows: [
    '##########............................................................',
    '##########..............................######................########',
    '##########..............................######................########',
    '##########..............................######................########',
    '##########....................########################################',
    '##########....................########################################',
    '##########....................########################################',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################']}
  lantern_1: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [2, 0]}
  tree_1: {kind: decor, look: tree, at: [-2, 0], seed: 2}
  coins_1: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [7, 0]}
  hint_1: {kind: sign, at: [9, 3.4], text: "Pink things bounce.\nSteer while you fly.", text_height: 0.46}
  pad_1: {kind: bounce_pad, at: [14, 0.12], size: [2, 0.25], height: 4.2, color: "#ff6fae"}
  coins_2: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [14, 2.6]}
  pad_2: {kind: bounce_pad, at: [24, 3.12], size: [2, 0.25], height: 4.2, color: "#ff6fae"}
  coins_3: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [24, 5.6]}
  lantern_2: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [11.5, 0]}
  lantern_3: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [20, 3]}
  lantern_4: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [29, 6]}
  toadstool_1: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [35, 4]}
  coin_1: {kind: coin, at: [37.3, 8]}
  toadstool_2: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [40, 4]}
  coin_2: {kind: coin, at: [42.3, 8]}
  toadstool_3: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [45, 4]}
  coin_3: {kind: coin, at: [47.3, 8]}

  # The same, over thorns.
  bog: {kind: tilemap, at: [56, 8], color: "#7d6a9c", rows: [
    '............................########',
    '............................########',
    '............................########',
    '............................########',
    '............................########',
    '####################################',
    '####################################',
    '####################################',
    '####################################',
    '####################################',
    '####################################',
    '####################################',
    '####################################']}
  flag_1: {kind: checkpoint, at: [52, 7.5], size: [1, 3]}
  lantern_5: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [54, 6]}
  thorns_1: {kind: hazard, at: [63, 3.3], size: [14, 0.6]}
  thorns_2: {kind: hazard, at: [77, 3.3], size: [14, 0.6]}
  toadstool_4: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [59.5, 5]}
  coin_4: {kind: coin, at: [61.9, 9.2]}
  toadstool_5: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [64.5, 5]}
  coin_5: {kind: coin, at: [66.9, 9.2]}
  toadstool_6: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [69.5, 6]}
  coin_6: {kind: coin, at: [71.9, 10.2]}
  toadstool_7: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [74.5, 5]}
  coin_7: {kind: coin, at: [76.9, 9.2]}
  toadstool_8: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [79.5, 6]}
  coin_8: {kind: coin, at: [81.9, 10.2]}
  coins_4: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [69.5, 9]}

  # A tilted pad always throws along the same arc, which the coins trace.
  gorge: {kind: tilemap, at: [92, 8], color: "#7d6a9c", rows: [
    '......#########..............#########',
    '......#########..............#########',
    '......#########..............#########',
    '......#########..............#########',
    '......#########..............#########',
    '######################################',
    '######################################',
    '######################################',
    '######################################',
    '######################################',
    '######################################']}
  flag_2: {kind: checkpoint, at: [86, 9.5], size: [1, 3]}
  lantern_6: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [88, 8]}
  hint_2: {kind: sign, at: [90, 11.6], text: "Blue ones throw you forward.", text_height: 0.46}
  cannon_1: {kind: bounce_pad, at: [91, 8.25], rotation: -30, size: [1.6, 0.3], height: 6, color: "#5fd0ff"}
  glow_1: {kind: light, at: [91, 9], radius: 0, range: 5, color: "#9fe8ff"}
  coin_9: {kind: coin, at: [93.5, 12.2]}
  coin_10: {kind: coin, at: [96.2, 13.5]}
  coin_11: {kind: coin, at: [98.8, 12.2]}
  cannon_2: {kind: bounce_pad, at: [106, 8.25], rotation: -30, size: [1.6, 0.3], height: 6, color: "#5fd0ff"}
  glow_2: {kind: light, at: [106, 9], radius: 0, range: 5, color: "#9fe8ff"}
  coin_12: {kind: coin, at: [108.5, 12.2]}
  coin_13: {kind: coin, at: [111.2, 13.5]}
  coin_14: {kind: coin, at: [113.8, 12.2]}
  thorns_3: {kind: hazard, at: [95, 3.3], size: [6, 0.6]}
  thorns_4: {kind: hazard, at: [114, 3.3], size: [14, 0.6]}
  lantern_7: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [102, 8]}
  toadstool_9: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [116, 7.5], overrides: {cap: {size: [5, 0.5]}}}
  coin_15: {kind: coin, at: [120, 11.5]}

  # The twist: the roof is thorny, so these pads are hurdles.
  tunnel: {kind: tilemap, at: [130, 22], color: "#7d6a9c", rows: [
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '...#########################......',
    '..................................',
    '..................................',
    '..................................',
    '..................................',
    '..................................',
    '##################################',
    '##################################',
    '##################################',
    '##################################',
    '##################################',
    '##################################',
    '##################################',
    '##################################']}
  flag_3: {kind: checkpoint, at: [127, 9.5], size: [1, 3]}
  lantern_8: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [129, 8]}
  hint_3: {kind: sign, at: [130, 12], text: "Mind the roof:\nhop over these.", text_height: 0.46}
  roof_thorns: {kind: hazard, at: [145.5, 12.7], rotation: 180, size: [24, 0.6]}
  pad_3: {kind: bounce_pad, at: [137, 8.12], size: [1, 0.25], color: "#ff6fae"}
  coin_16: {kind: coin, at: [137, 10.2]}
  pad_4: {kind: bounce_pad, at: [142, 8.12], size: [1.4, 0.25], color: "#ff6fae"}
  coin_17: {kind: coin, at: [142, 10.2]}
  pad_5: {kind: bounce_pad, at: [147, 8.12], size: [1.4, 0.25], color: "#ff6fae"}
  coin_18: {kind: coin, at: [147, 10.2]}
  pad_6: {kind: bounce_pad, at: [154.5, 8.12], size: [2, 0.25], color: "#ff6fae"}
  coin_19: {kind: coin, at: [154.5, 10.2]}
  coins_5: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [150.6, 8]}
  glow_3: {kind: light, at: [137, 8.8], radius: 0, range: 6, color: "#ff9fd0"}
  glow_4: {kind: light, at: [142, 8.8], radius: 0, range: 6, color: "#ff9fd0"}
  glow_5: {kind: light, at: [147, 8.8], radius: 0, range: 6, color: "#ff9fd0"}
  glow_6: {kind: light, at: [154.5, 8.8], radius: 0, range: 6, color: "#ff9fd0"}

  # Toadstools that wander. Bounce on the spot until the next one comes.
  marsh: {kind: tilemap, at: [164, 24], color: "#7d6a9c", rows: [
    '....................................................##########',
    '....................................................##########',
    '....................................................##########',
    '....................................................##########',
    '....................................................##########',
    '....................................................##########',
    '....................................................##########',
    '........................................######################',
    '........................................######################',
    '........................................######################',
    '........................................######################',
    '........................................######################',
    '........................................######################',
    '............................##################################',
    '............................##################################',
    '............................##################################',
    '............................##################################',
    '............................##################################',
    '............................##################################',
    '............................##################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################',
    '##############################################################']}
  flag_4: {kind: checkpoint, at: [160, 9.5], size: [1, 3]}
  lantern_9: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [162, 8]}
  hint_4: {kind: sign, at: [166, 12.8], text: "Bounce on the spot to wait.", text_height: 0.46}
  thorns_5: {kind: hazard, at: [171, 4.3], size: [14, 0.6]}
  thorns_6: {kind: hazard, at: [185, 4.3], size: [14, 0.6]}
  toadstool_10: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [167, 7]}
  toadstool_11: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [178, 8]}
  toadstool_12: {kind: prefab, file: prefabs/toadstool-2d.yaml, at: [188.5, 9]}
  drifter: {kind: platform, at: [171, 6.8], size: [2.6, 0.3], path: [[0, 0], [3, 0]], speed: 1.4, ease: true,
    material: planks}
  drifter_cap: {kind: bounce_pad, at: [0, 0.35], parent: drifter, size: [2.4, 0.4], height: 3.5, color: "#ff6fae"}
  drifter_glow: {kind: light, at: [0, 1], parent: drifter, radius: 0, color: "#ff9fd0"}
  drifter_coin: {kind: coin, at: [0, 4], parent: drifter}
  riser: {kind: platform, at: [183.2, 6.5], size: [2.6, 0.3], path: [[0, 0], [0, 2.5]], speed: 1.4, ease: true,
    material: planks}
  riser_cap: {kind: bounce_pad, at: [0, 0.35], parent: riser, size: [2.4, 0.4], height: 3.5, color: "#ff6fae"}
  riser_glow: {kind: light, at: [0, 1], parent: riser, radius: 0, color: "#ff9fd0"}
  riser_coin: {kind: coin, at: [0, 4], parent: riser}
  coins_6: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [178, 11]}

  # One great bounce to finish.
  flag_5: {kind: checkpoint, at: [194, 12.5], size: [1, 3]}
  lantern_10: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [197, 11]}
  great_pad: {kind: bounce_pad, at: [202, 11.12], size: [3, 0.25], height: 8, color: "#ff6fae"}
  coins_7: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [202, 14]}
  coins_8: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [202, 17]}
  lantern_11: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [207, 17]}
  exit: {kind: goal, at: [211, 18]}
  tree_2: {kind: decor, look: tree, at: [214, 17], seed: 214}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [4.5, 0], count: 9, spread: [8.1, 0], color: "#68b072", seed: 1}
  mushroom_1: {kind: decor, look: mushroom, at: [4.5, 0], count: 6, spread: [7.5, 0], seed: 2}
  grass_2: {kind: decor, look: grass, at: [19.5, 3], count: 3, spread: [3.1, 0], color: "#68b072", seed: 3}
  bush_1: {kind: decor, look: bush, at: [19.5, 3], count: 2, spread: [2.5, 0], seed: 4}
  fir_1: {kind: decor, look: fir, at: [19.5, 3], scale: 1.3, seed: 5}
  grass_3: {kind: decor, look: grass, at: [29, 6], count: 3, spread: [2.6, 0], color: "#68b072", seed: 6}
  mushroom_2: {kind: decor, look: mushroom, at: [29, 6], count: 2, spread: [2, 0], color: "#b9a0ff", seed: 7}
  grass_4: {kind: decor, look: grass, at: [40, 3], count: 8, spread: [7.6, 0], color: "#68b072", seed: 8}
  rock_1: {kind: decor, look: rock, at: [40, 3], count: 4, spread: [7, 0], seed: 9}
  tree_3: {kind: decor, look: tree, at: [40, 3], count: 2, spread: [6, 0], scale: 1.2, color: "#5a9a8a", seed: 10}
  grass_5: {kind: decor, look: grass, at: [52, 6], count: 4, spread: [3.6, 0], color: "#68b072", seed: 11}
  mushroom_3: {kind: decor, look: mushroom, at: [52, 6], count: 3, spread: [3, 0], seed: 12}
  fir_2: {kind: decor, look: fir, at: [52, 6], scale: 1.3, seed: 13}
  grass_6: {kind: decor, look: grass, at: [128.75, 8], count: 8, spread: [7.35, 0], color: "#68b072", seed: 14}
  bush_2: {kind: decor, look: bush, at: [128.75, 8], count: 3, spread: [6.75, 0], seed: 15}
  grass_7: {kind: decor, look: grass, at: [139.5, 8], count: 2, spread: [1.6, 0], color: "#68b072", seed: 16}
  mushroom_4: {kind: decor, look: mushroom, at: [139.5, 8], count: 2, spread: [1, 0], color: "#b9a0ff", seed: 17}
  grass_8: {kind: decor, look: grass, at: [144.5, 8], count: 2, spread: [1.6, 0], color: "#68b072", seed: 18}
  rock_2: {kind: decor, look: rock, at: [144.5, 8], count: 2, spread: [1, 0], seed: 19}
  grass_9: {kind: decor, look: grass, at: [150.5, 8], count: 3, spread: [2.6, 0], color: "#68b072", seed: 20}
  mushroom_5: {kind: decor, look: mushroom, at: [150.5, 8], count: 2, spread: [2, 0], seed: 21}
  grass_10: {kind: decor, look: grass, at: [159.75, 8], count: 4, spread: [3.85, 0], color: "#68b072", seed: 22}
  bush_3: {kind: decor, look: bush, at: [159.75, 8], count: 2, spread: [3.25, 0], seed: 23}
  grass_11: {kind: decor, look: grass, at: [196.25, 11], count: 4, spread: [3.85, 0], color: "#68b072", seed: 24}
  mushroom_6: {kind: decor, look: mushroom, at: [196.25, 11], count: 3, spread: [3.25, 0], color: "#b9a0ff", seed: 25}
  tree_4: {kind: decor, look: tree, at: [196.25, 11], scale: 1.2, color: "#5a9a8a", seed: 26}
  vine_1: {kind: decor, look: vine, at: [-7, 6.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5, seed: 27}
  bush_4: {kind: decor, look: bush, at: [-7, 7], count: 3, spread: [2.2, 0], seed: 28}
