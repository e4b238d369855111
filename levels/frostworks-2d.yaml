# Ground that will not keep still: ice, then belts. The twist is that a belt lends its speed to a jump, and the last
# one works for you.
fulcrum: 1
name: Frostworks
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: snow}
  hero: {kind: player, at: [0, 0]}

  # A pond to slide about on, with a bank to stop at. Then two gaps.
  shore: {kind: tilemap, at: [-14, 7], color: "#8f9bb3", rows: [
    '##########............................................................',
    '##########............................................................',
    '##########............................................................',
    '##########............................................................',
    '##########............................................................',
    '##########............................................................',
    '##########............................####.....................#######',
    '######################................############..########...#######',
    '##################################################..########...#######',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################',
    '######################################################################']}
  ponds: {kind: tilemap, at: [8, 1], friction: 0.05, rows: [
    '....................########..########',
    '################......................']}
  fir_1: {kind: decor, look: fir, at: [-2, 0], snowy: true, seed: 2}
  fir_2: {kind: decor, look: fir, at: [3, 0], snowy: true, seed: 3}
  fir_3: {kind: decor, look: fir, at: [26, 1], snowy: true, seed: 26}
  hint_1: {kind: sign, at: [9, 3.3], text: "Ice is slow to start on,\nand slow to stop on."}
  coins_1: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [13, 0]}
  walker_1: {kind: walker, at: [20, 0], range: 2, speed: 1.2, color: "#4f8fe0"}
  coins_2: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [37, 1]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [47.5, 1]}
  thorns_1: {kind: hazard, at: [37, -1.7], size: [2, 0.6]}
  thorns_2: {kind: hazard, at: [47.5, -1.7], size: [3, 0.6]}

  # Columns of ice. Keeping a rhythm is easier than stopping.
  crevasse: {kind: tilemap, at: [56, 0], color: "#8f9bb3", rows: [
    '...................................#######',
    '...................................#######',
    '...................................#######',
    '##########################################',
    '##########################################',
    '##########################################',
    '##########################################',
    '##########################################']}
  columns: {kind: tilemap, at: [58, 2], friction: 0.05, rows: [
    '......####..####...###Ff......',
    '####..####..####...#####Ff....',
    '####..####..####...###########',
    '####..####..####...###########',
    '####..####..####...###########']}
  flag_1: {kind: checkpoint, at: [51, 2.5], size: [1, 3]}
  fir_4: {kind: decor, look: fir, at: [53.5, 1], snowy: true, seed: 53}
  hint_2: {kind: sign, at: [57, 4.2], text: "Keep moving."}
  thorns_3: {kind: hazard, at: [57, -2.7], size: [2, 0.6]}
  thorns_4: {kind: hazard, at: [63, -2.7], size: [2, 0.6]}
  thorns_5: {kind: hazard, at: [69, -2.7], size: [2, 0.6]}
  thorns_6: {kind: hazard, at: [75.5, -2.7], size: [3, 0.6]}
  thorns_7: {kind: hazard, at: [89.5, -2.7], size: [3, 0.6]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [63, 1.4]}
  coins_5: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [69, 2]}
  coins_6: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [75.5, 2]}
  coins_7: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [82, 1], rotation: -26}
  coins_8: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [89.5, 0]}

  # A belt with you, a belt against you, and the twist: a gap that only a belt can throw you over.
  yard: {kind: tilemap, at: [98, 0], color: "#8f9bb3", rows: [
    '..................................########',
    '############################......########',
    '############################......########',
    '##########################################',
    '##########################################',
    '##########################################',
    '##########################################',
    '##########################################']}
  flag_2: {kind: checkpoint, at: [93, 1.5], size: [1, 3]}
  fir_5: {kind: decor, look: fir, at: [95.5, 0], snowy: true, seed: 95}
  hint_3: {kind: sign, at: [101, 3.2], text: "Belts carry you along."}
  with: {kind: block, at: [102, -0.5], size: [8, 1], conveyor: 3}
  against: {kind: block, at: [111, -0.5], size: [10, 1], conveyor: -3}
  launcher: {kind: block, at: [121, -0.5], size: [10, 1], conveyor: 6}
  coins_9: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [102, 0]}
  hurdle: {kind: hazard, at: [111, 0.25], size: [0.8, 0.5]}
  coins_10: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [111, 0]}
  hint_4: {kind: sign, at: [122, 3.2], text: "Their speed stays with a jump."}
  thorns_8: {kind: hazard, at: [129, -2.7], size: [6, 0.6]}
  coin_1: {kind: coin, at: [126.5, 1.7]}
  coin_2: {kind: coin, at: [129, 2.2]}
  coin_3: {kind: coin, at: [131.5, 1.7]}

  # The press house. The belt drags whoever waits back toward the last press, so each gap has a fixed plate.
  press_floor: {kind: tilemap, at: [140, 0], color: "#8f9bb3", rows: [
    '........................#########',
    '#################################',
    '#################################',
    '#################################',
    '#################################',
    '#################################',
    '#################################',
    '#################################']}
  press_roof: {kind: block, at: [152, 8], size: [24, 6], material: metal}
  flag_3: {kind: checkpoint, at: [137, 1.5], size: [1, 3]}
  hint_5: {kind: sign, at: [139.5, 3.6], text: "Rest on the steel."}
  feed_1: {kind: block, at: [143, -0.5], size: [6, 1], conveyor: -2.5}
  rest_1: {kind: block, at: [147, -0.5], size: [2, 1], material: metal}
  press_1: {kind: platform, at: [143, 5.6], size: [2, 5], path: [[0, 0], [0, -3]], speed: 4, wait: 1.2, ease: true,
    material: stripes}
  coin_4: {kind: coin, at: [143, 0.9]}
  feed_2: {kind: block, at: [151.5, -0.5], size: [7, 1], conveyor: -2.5}
  rest_2: {kind: block, at: [156, -0.5], size: [2, 1], material: metal}
  press_2: {kind: platform, at: [152, 5.6], size: [2, 5], path: [[0, 0], [0, -3]], speed: 4, wait: 1, ease: true,
    material: stripes}
  coin_5: {kind: coin, at: [152, 0.9]}
  feed_3: {kind: block, at: [160.5, -0.5], size: [7, 1], conveyor: -2.5}
  press_3: {kind: platform, at: [161, 5.6], size: [2, 5], path: [[0, 0], [0, -3]], speed: 4, wait: 0.8, ease: true,
    material: stripes}
  coin_6: {kind: coin, at: [161, 0.9]}

  # The lever frees a crate, which the high belt takes to the plate that opens the gate. Follow it underneath.
  dock: {kind: tilemap, at: [173, 8], color: "#8f9bb3", rows: [
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '.........................................##########',
    '......................#############################',
    '......................#############################',
    '......................#############################',
    '###################################################',
    '###################################################',
    '###################################################',
    '###################################################',
    '###################################################']}
  floes: {kind: tilemap, at: [175, 0], friction: 0.05, rows: [
    '#####..####..#####',
    '#####..####..#####',
    '#####..####..#####']}
  flag_4: {kind: checkpoint, at: [166, 1.5], size: [1, 3]}
  lever: {kind: lever, at: [170, 0.25], start: -45}
  hint_6: {kind: sign, at: [168, 3.2], text: "Send the crate,\nand follow it."}
  high_belt: {kind: block, at: [183.5, 4.4], size: [25, 0.4], conveyor: 3}
  parcel: {kind: crate, at: [172.5, 5.02], grip: palm}
  stop: {kind: gate, at: [173.3, 5.25], size: [0.3, 1.2], slide: [0, 1.4], open: lever.travel}
  thorns_9: {kind: hazard, at: [174, -2.7], size: [2, 0.6]}
  thorns_10: {kind: hazard, at: [181, -2.7], size: [2, 0.6]}
  thorns_11: {kind: hazard, at: [187, -2.7], size: [2, 0.6]}
  thorns_12: {kind: hazard, at: [194, -2.7], size: [2, 0.6]}
  coins_11: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [181, 0]}
  coins_12: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [187, 0]}
  coins_13: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [190.5, 0]}
  plate: {kind: plate, at: [199.5, 0.05], size: [5, 0.1]}
  arch: {kind: block, at: [206, 7], size: [2, 8], material: metal}
  gate: {kind: gate, at: [206, 1.5], size: [0.5, 3], slide: [0, 2.8], speed: 8, force: 6000, open: plate.pressed}
  coins_14: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [208.5, 0]}
  exit: {kind: goal, at: [211, 1]}
  fir_6: {kind: decor, look: fir, at: [212.5, 0], snowy: true, seed: 212}

  # Scenery
  rock_1: {kind: decor, look: rock, at: [2, 0], count: 3, spread: [5, 0], snowy: true, seed: 1}
  bush_1: {kind: decor, look: bush, at: [26, 1], count: 2, spread: [1, 0], snowy: true, color: "#3c8f68", seed: 2}
  fence_1: {kind: decor, look: fence, at: [53.38, 1], spread: [1.75, 0], color: "#9a6238"}
  rock_2: {kind: decor, look: rock, at: [94.5, 0], count: 2, spread: [2.5, 0], snowy: true, seed: 4}
  bush_2: {kind: decor, look: bush, at: [136, 0], count: 2, spread: [3, 0], snowy: true, color: "#3c8f68", seed: 5}
  fir_7: {kind: decor, look: fir, at: [136, 0], snowy: true, seed: 6}
  fence_2: {kind: decor, look: fence, at: [167.12, 0], spread: [1.25, 0], color: "#9a6238"}
  rock_3: {kind: decor, look: rock, at: [203.75, 0], count: 2, spread: [0.75, 0], snowy: true, seed: 8}
  house_1: {kind: decor, look: house, at: [6, 0], snowy: true, scale: 0.8}
  wall_1: {kind: decor, look: wall, at: [152, 0], spread: [12, 2.5], color: "#56617e"}
  window_1: {kind: decor, look: window, at: [152, 2], count: 6, spread: [10, 0], layout: row, color: "#bfe5ee"}
  pillar_1: {kind: decor, look: pillar, at: [112, 0], count: 4, spread: [11, 0], layout: row, color: "#8f9bb3",
    scale: 1.2}
  bunting_1: {kind: decor, look: bunting, at: [112, 4.7], spread: [11, 0]}
  pillar_2: {kind: decor, look: pillar, at: [184, -3], count: 3, spread: [10, 0], layout: row, color: "#6f8fae",
    scale: 1.8, width: 0.5}
  barrel_1: {kind: decor, look: barrel, at: [134, 0], count: 2, spread: [0.45, 0], layout: row}
