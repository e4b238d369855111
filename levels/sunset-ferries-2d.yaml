# Moving platforms: a ferry, a lift, a change in midstream and a big wheel. The twist is a barge that goes where its
# rider cannot, and the last lifts need a crate to work them.
fulcrum: 1
name: Sunset Ferries
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: dusk}
  hero: {kind: player, at: [0, 0]}

  # A ferry over a dry ditch, with a step back out of it, and then a lift.
  quay: {kind: tilemap, at: [-14, 7], color: "#c9805a", rows: [
    '##########..............................................',
    '##########..............................................',
    '##########.....................................#########',
    '##########.....................................#########',
    '##########.....................................#########',
    '##########.....................................#########',
    '##########.....................................#########',
    '########################............########...#########',
    '#########################...........####################',
    '########################################################',
    '########################################################',
    '########################################################',
    '########################################################',
    '########################################################',
    '########################################################',
    '########################################################']}
  tree_1: {kind: decor, look: tree, at: [-2, 0], color: "#f0a040", seed: 2}
  hint_1: {kind: sign, at: [6, 3.2], text: "Wait for the ferry, and ride it."}
  ferry: {kind: platform, at: [20.5, -0.2], size: [3, 0.4], path: [[0, 0], [-9, 0]], speed: 3, wait: 0.8, ease: true,
    one_way: true, material: planks}
  coins_1: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [16, 0]}
  tree_2: {kind: decor, look: tree, at: [25, 0], color: "#f0a040", seed: 25}
  lift: {kind: platform, at: [31.5, -0.2], size: [3, 0.4], path: [[0, 0], [0, 5]], speed: 2.5, wait: 0.8, ease: true,
    one_way: true, material: planks}
  coins_2: {kind: prefab, file: prefabs/coin-column-2d.yaml, at: [31.5, 2.5]}

  # Two ferries that meet over the lava.
  flag_1: {kind: checkpoint, at: [36, 6.5], size: [1, 3]}
  lantern_1: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [40, 5]}
  hint_2: {kind: sign, at: [45, 8.4], text: "Change in midstream."}
  lava_1: {kind: hazard, at: [55, -2.8], size: [26, 12], look: lava}
  outward: {kind: platform, at: [43.8, 4.8], size: [3, 0.4], path: [[0, 0], [9, 0]], speed: 3, wait: 0.8, ease: true,
    one_way: true, material: planks}
  onward: {kind: platform, at: [66.2, 4.8], size: [3, 0.4], path: [[0, 0], [-9, 0]], speed: 3, wait: 0.8, ease: true,
    one_way: true, material: planks}
  coins_3: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [48.5, 5]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [55, 5]}
  coins_5: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [61.5, 5]}

  # The big wheel. Its best coins are for those who ride it right over the top.
  fairground: {kind: tilemap, at: [68, 8], color: "#c9805a", rows: [
    '....................########',
    '....................########',
    '....................########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########',
    '########............########']}
  wheel_view: {kind: camera, at: [82, 8], size: [18, 20], view_height: 17, bounded: false}
  flag_2: {kind: checkpoint, at: [70, 6.5], size: [1, 3]}
  tree_3: {kind: decor, look: tree, at: [73, 5], color: "#f0a040", seed: 73}
  lava_2: {kind: hazard, at: [82, -4], size: [12, 8], look: lava}
  wheel: {kind: prefab, file: prefabs/big-wheel-2d.yaml, at: [82, 6]}
  coins_6: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [82, 10]}
  coin_1: {kind: coin, at: [78.5, 9.2]}
  coin_2: {kind: coin, at: [82, 3.2]}

  # The twist: the barge sets off when it is boarded, and slides under everything. Hop, duck, then go over the rock
  # and meet it on the far side.
  flag_3: {kind: checkpoint, at: [90, 9.5], size: [1, 3], resets: [barge, cast_off]}
  lantern_2: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [94, 8]}
  hint_3: {kind: sign, at: [97, 11.6], text: "The barge waits for you once.\nThen keep up with it."}
  lava_3: {kind: hazard, at: [118.5, -0.8], size: [45, 14], look: lava}
  barge: {kind: platform, at: [98.7, 7.8], size: [5, 0.4], path: [[0, 0], [39.6, 0]], speed: 2.6, wait: 2, ease: false,
    one_way: true, material: planks, run: cast_off.on, color: "#d9604f"}
  aboard: {kind: trigger, at: [1, 1.2], parent: barge, size: [3, 2]}
  cast_off: {kind: toggle, at: [98, 13], set: aboard.inside}
  hurdle: {kind: block, at: [106.5, 8.45], size: [1, 0.8], material: stripes}
  coins_7: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [106.5, 8.2]}
  boom: {kind: block, at: [114, 12.4], size: [1.2, 6], material: stripes}
  hint_4: {kind: sign, at: [111.6, 11], text: "Crouch! {crouch}"}
  coin_3: {kind: coin, at: [114, 8.6]}
  rock_step: {kind: block, at: [121, 8.5], size: [2, 0.9], material: terrain, color: "#c9805a"}
  rock: {kind: block, at: [125, 9], size: [6, 1.9], material: terrain, color: "#c9805a"}
  walker_1: {kind: walker, at: [125.5, 9.95], range: 1.5, speed: 1.2}
  coins_8: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [125, 11]}
  thorny_hurdle: {kind: hazard, at: [134, 8.35], size: [1, 0.5]}
  coins_9: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [134, 8]}

  # The three lifts run only while something holds the plate down.
  winch_yard: {kind: tilemap, at: [141, 22], color: "#c9805a", rows: [
    '...............................................##########',
    '...............................................##########',
    '...............................................##########',
    '...............................................##########',
    '...............................................##########',
    '...............................................##########',
    '...............................................##########',
    '....................................#####################',
    '....................................#####################',
    '....................................#####################',
    '....................................#####################',
    '....................................#####################',
    '....................................#####################',
    '....................................#####################',
    '####........########................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################',
    '####################................#####################']}
  lifts_view: {kind: camera, at: [169, 13], size: [20, 20], view_height: 15, bounded: false}
  flag_4: {kind: checkpoint, at: [143, 9.5], size: [1, 3]}
  weight: {kind: crate, at: [148, 7.4], grip: palm}
  hint_5: {kind: sign, at: [151, 11.2], text: "The lifts need a weight on the plate.\n{carry} picks the crate up."}
  plate: {kind: plate, at: [156.5, 8.05], size: [2, 0.1]}
  power: {kind: lamp, at: [156.5, 10.6], input: plate.pressed, radius: 0.2}
  lantern_3: {kind: prefab, file: prefabs/lantern-2d.yaml, at: [159.5, 8]}
  lava_4: {kind: hazard, at: [169, 0.2], size: [16, 12], look: lava}
  lift_1: {kind: platform, at: [163.5, 7.8], size: [3, 0.4], path: [[0, 0], [0, 3]], speed: 2, wait: 0.8, ease: true,
    one_way: true, material: planks, run: plate.pressed}
  coin_4: {kind: coin, at: [163.5, 12.6]}
  lift_2: {kind: platform, at: [168.5, 12.8], size: [3, 0.4], path: [[0, 0], [0, -3]], speed: 2, wait: 0.8, ease: true,
    one_way: true, material: planks, run: plate.pressed}
  coin_5: {kind: coin, at: [168.5, 14.6]}
  lift_3: {kind: platform, at: [173.5, 11.8], size: [3, 0.4], path: [[0, 0], [0, 3]], speed: 2, wait: 0.8, ease: true,
    one_way: true, material: planks, run: plate.pressed}
  coin_6: {kind: coin, at: [173.5, 16.6]}
  coins_10: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [180, 15]}
  exit: {kind: goal, at: [184, 16]}
  tree_4: {kind: decor, look: tree, at: [186, 15], color: "#f0a040", seed: 186}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [3, 0], count: 7, spread: [6.6, 0], color: "#a8b050", seed: 1}
  bush_1: {kind: decor, look: bush, at: [3, 0], count: 3, spread: [6, 0], color: "#d8733a", seed: 2}
  grass_2: {kind: decor, look: grass, at: [16.5, -2], count: 6, spread: [5.1, 0], color: "#a8b050", seed: 3}
  fence_1: {kind: decor, look: fence, at: [17.88, -2], spread: [2.75, 0]}
  grass_3: {kind: decor, look: grass, at: [26, 0], count: 4, spread: [3.6, 0], color: "#a8b050", seed: 5}
  flowers_1: {kind: decor, look: flowers, at: [26, 0], count: 3, spread: [3, 0], color: "#ffd95e", seed: 6}
  grass_4: {kind: decor, look: grass, at: [37.5, 5], count: 4, spread: [4.1, 0], color: "#a8b050", seed: 7}
  rock_1: {kind: decor, look: rock, at: [37.5, 5], count: 2, spread: [3.5, 0], seed: 8}
  house_1: {kind: decor, look: house, at: [37.5, 5], scale: 0.85}
  grass_5: {kind: decor, look: grass, at: [72, 5], count: 4, spread: [3.6, 0], color: "#a8b050", seed: 10}
  bush_2: {kind: decor, look: bush, at: [72, 5], count: 2, spread: [3, 0], color: "#d8733a", seed: 11}
  grass_6: {kind: decor, look: grass, at: [92, 8], count: 4, spread: [3.6, 0], color: "#a8b050", seed: 12}
  fence_2: {kind: decor, look: fence, at: [93, 8], spread: [2, 0]}
  tree_5: {kind: decor, look: tree, at: [92, 8], color: "#e2574c", seed: 14}
  grass_7: {kind: decor, look: grass, at: [125, 9.95], count: 3, spread: [2.6, 0], color: "#a8b050", seed: 15}
  flowers_2: {kind: decor, look: flowers, at: [125, 9.95], count: 2, spread: [2, 0], color: "#ffd95e", seed: 16}
  grass_8: {kind: decor, look: grass, at: [143, 8], count: 2, spread: [1.6, 0], color: "#a8b050", seed: 17}
  rock_2: {kind: decor, look: rock, at: [143, 8], count: 2, spread: [1, 0], seed: 18}
  grass_9: {kind: decor, look: grass, at: [149, 7], count: 4, spread: [3.6, 0], color: "#a8b050", seed: 19}
  bush_3: {kind: decor, look: bush, at: [149, 7], count: 2, spread: [3, 0], color: "#d8733a", seed: 20}
  house_2: {kind: decor, look: house, at: [149, 7], scale: 0.85}
  grass_10: {kind: decor, look: grass, at: [159.25, 8], count: 2, spread: [1.35, 0], color: "#a8b050", seed: 22}
  vine_1: {kind: decor, look: vine, at: [-7, 6.8], count: 4, spread: [2.5, 0], in_front: true, scale: 1.5,
    color: "#d8733a", seed: 23}
  bush_4: {kind: decor, look: bush, at: [-7, 7], count: 3, spread: [2.2, 0], color: "#d8733a", seed: 24}
