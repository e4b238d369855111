# The dash, over lava. The twist is that the far side tips under you, and the way out has to be propped open.
fulcrum: 1
name: The Foundry
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: cave}
  hero: {kind: player, at: [-2, 0, 0], abilities: [dash]}
  lava: {kind: hazard, at: [75, -3, 0], size: [230, 1, 110], look: lava}

  # The first gap has a floor, and steps back up.
  dock: {kind: block, at: [0, -2, 0], size: [16, 4, 10], material: tiles, color: "#c4b0ac"}
  trench: {kind: block, at: [10.75, -2.9, 0], size: [5.5, 2.2, 10], material: tiles, color: "#c4b0ac"}
  trench_step: {kind: block, at: [8.6, -2.45, -3.5], size: [1.2, 3.1, 3], material: tiles, color: "#c4b0ac"}
  first_pier: {kind: block, at: [17.75, -2, 0], size: [8.5, 4, 8], material: tiles, color: "#c4b0ac"}
  lantern_1: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [0, 0, -4]}
  lantern_2: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [6.5, 0, 4]}
  lantern_3: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [16, 0, -3.2]}
  hint_1: {kind: sign, at: [5.5, 2, -3], text: "Jump, then dash in the air\nwith {dash}.", text_height: 0.3}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [10.7, 1, 0]}

  # Now over lava, round a corner and up.
  flag_1: {kind: checkpoint, at: [18, 1.25, 0], size: [4, 2.5, 10]}
  coins_2: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [24.7, 1, 0]}
  pier_1: {kind: block, at: [30.5, -2, 0], size: [6, 4, 6], material: tiles, color: "#c4b0ac"}
  lantern_4: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [32.8, 0, -2.3]}
  coins_3: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [30.5, 1, 5.7], rotation: [0, 90, 0]}
  pier_2: {kind: block, at: [30.5, -2, 11.5], size: [6, 4, 6], material: tiles, color: "#c4b0ac"}
  lantern_5: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [28.2, 0, 13.8]}
  coins_4: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [36, 1.2, 11.5]}
  casting_floor: {kind: block, at: [46.25, -1.6, 11.5], size: [15.5, 4.8, 10], material: tiles, color: "#c4b0ac"}
  flag_2: {kind: checkpoint, at: [41.5, 2.05, 11.5], size: [6, 2.5, 10]}
  lantern_6: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [45, 0.8, 15.7]}
  lantern_7: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [52.5, 0.8, 7.3]}
  prickle_1: {kind: walker, at: [47, 0.8, 11.5], stompable: false, color: "#4a4f7a", range: 4, speed: 3,
    rotation: [0, 90, 0]}
  walker_1: {kind: walker, at: [49.5, 0.8, 11.5], range: 4, rotation: [0, -90, 0]}
  coins_5: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [49, 0.8, 11.5]}

  # The twist: planks that tip. The first can be reached with a plain jump.
  hint_2: {kind: sign, at: [53, 2.8, 14.6], text: "These tip. Keep moving.", text_height: 0.3}
  plank_1: {kind: seesaw, at: [59.5, 0.5, 11.5], size: [7, 0.3, 3], mass: 300, limits: [-14, 14], spring: 90,
    by_hand: false}
  trestle_1: {kind: block, at: [59.5, -2.15, 11.5], size: [0.6, 3.7, 2], material: metal, color: "#6f8fae"}
  coin_1: {kind: coin, at: [59.5, 1.6, 11.5]}
  glow_1: {kind: light, at: [59.5, 4, 8.5], range: 10}
  plank_2: {kind: seesaw, at: [71.5, 0.5, 11.5], size: [7, 0.3, 3], mass: 300, limits: [-14, 14], spring: 90,
    by_hand: false}
  trestle_2: {kind: block, at: [71.5, -2.15, 11.5], size: [0.6, 3.7, 2], material: metal, color: "#6f8fae"}
  coin_2: {kind: coin, at: [71.5, 1.6, 11.5]}
  glow_2: {kind: light, at: [71.5, 4, 8.5], range: 10}
  plank_3: {kind: seesaw, at: [83.5, 0.5, 11.5], size: [7, 0.3, 3], mass: 300, limits: [-14, 14], spring: 90,
    by_hand: false}
  trestle_3: {kind: block, at: [83.5, -2.15, 11.5], size: [0.6, 3.7, 2], material: metal, color: "#6f8fae"}
  coin_3: {kind: coin, at: [83.5, 1.6, 11.5]}
  glow_3: {kind: light, at: [83.5, 4, 8.5], range: 10}
  coins_6: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [65.5, 1.8, 11.5]}
  coins_7: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [77.5, 1.8, 11.5]}

  # Curtains of lava that take turns, 1.5 s each.
  gallery: {kind: block, at: [101, -1.75, 11.5], size: [22, 4.5, 5], material: tiles, color: "#c4b0ac"}
  flag_3: {kind: checkpoint, at: [93, 1.75, 11.5], size: [4, 2.5, 10]}
  lantern_8: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [91, 0.5, 9.5]}
  hint_3: {kind: sign, at: [95, 2.6, 8.3], text: "Go when the spout runs dry.", text_height: 0.3}
  tick: {kind: not, at: [100, 8, 11.5], input: tock.value}
  tock: {kind: delay, at: [102, 8, 11.5], input: tick.on, time: 1.5}
  curtain_1: {kind: hazard, at: [98, 2, 11.5], size: [0.5, 8, 5.4], look: lava, run: tick.on}
  spout_1: {kind: block, at: [98, 6.3, 11.5], size: [1.2, 0.8, 6], material: metal}
  scorch_1: {kind: block, at: [98, 0.5, 11.5], size: [0.9, 0.04, 5], material: stripes}
  coin_4: {kind: coin, at: [98, 1.4, 11.5]}
  curtain_2: {kind: hazard, at: [103, 2, 11.5], size: [0.5, 8, 5.4], look: lava, run: tock.value}
  spout_2: {kind: block, at: [103, 6.3, 11.5], size: [1.2, 0.8, 6], material: metal}
  scorch_2: {kind: block, at: [103, 0.5, 11.5], size: [0.9, 0.04, 5], material: stripes}
  coin_5: {kind: coin, at: [103, 1.4, 11.5]}
  curtain_3: {kind: hazard, at: [108, 2, 11.5], size: [0.5, 8, 5.4], look: lava, run: tick.on}
  spout_3: {kind: block, at: [108, 6.3, 11.5], size: [1.2, 0.8, 6], material: metal}
  scorch_3: {kind: block, at: [108, 0.5, 11.5], size: [0.9, 0.04, 5], material: stripes}
  coin_6: {kind: coin, at: [108, 1.4, 11.5]}
  coins_8: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [114.7, 1.5, 11.5]}

  # The plate holds the gate open, and the ingot that is heavy enough for it is at the end of a belt.
  forge: {kind: block, at: [125.75, -1.75, 11.5], size: [16.5, 4.5, 15], material: tiles, color: "#c4b0ac"}
  flag_4: {kind: checkpoint, at: [121, 1.75, 11.5], size: [4, 2.5, 15]}
  lantern_9: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [119, 0.5, 5]}
  lantern_10: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [131, 0.5, 18]}
  lantern_11: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [131, 0.5, 5]}
  hint_4: {kind: sign, at: [126, 2.6, 7.5], text: "Fetch the ingot for the plate.\n{carry} picks it up.", text_height: 0.3}
  belt: {kind: block, at: [125, 0.2, -2], rotation: [0, 90, 0], size: [12, 0.6, 3], conveyor: -2.5}
  coins_9: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [125, 0.5, -2], rotation: [0, 90, 0]}
  store: {kind: block, at: [125, -1.75, -11], size: [7, 4.5, 6], material: tiles, color: "#c4b0ac"}
  lantern_12: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [122.3, 0.5, -13.2]}
  ingot: {kind: crate, at: [125, 0.9, -11], material: metal, color: "#ffcb47", grip: palm}
  plate: {kind: plate, at: [129, 0.55, 15], size: [2, 0.1, 2]}
  north_wall: {kind: block, at: [134.5, 1.5, 3], size: [1, 11, 14], material: metal}
  south_wall: {kind: block, at: [134.5, 1.5, 20], size: [1, 11, 14], material: metal}
  lintel: {kind: block, at: [134.5, 5.25, 11.5], size: [1.2, 3.5, 3], material: metal}
  gate: {kind: gate, at: [134.5, 2, 11.5], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: plate.pressed}
  threshold: {kind: block, at: [137, -1.75, 11.5], size: [6, 4.5, 4], material: tiles, color: "#c4b0ac"}
  coins_10: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [142.7, 1.5, 11.5]}
  way_out: {kind: block, at: [149.25, -1.75, 11.5], size: [7.5, 4.5, 8], material: tiles, color: "#c4b0ac"}
  exit: {kind: goal, at: [150, 1.5, 11.5], size: [1.5, 2, 1.5]}
  lantern_13: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [152, 0.5, 8.5]}
  lantern_14: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [152, 0.5, 14.5]}

  # Scenery
  crag_1: {kind: decor, look: crag, at: [78, 26, -20], count: 9, spread: [95, 0, 5], scale: 9, width: 0.45,
    color: "#8a7490", seed: 1}
  rock_1: {kind: decor, look: rock, at: [78, -2.6, -12], count: 12, spread: [90, 0, 4], scale: 6, color: "#7a6680",
    seed: 2}
  crystal_1: {kind: decor, look: crystal, at: [78, -2.6, -9.9], count: 10, spread: [85, 0, 3], scale: 4, seed: 3}
  crag_2: {kind: decor, look: crag, at: [78, 26, 34], count: 9, spread: [95, 0, 5], scale: 9, width: 0.45,
    color: "#8a7490", seed: 4}
  rock_2: {kind: decor, look: rock, at: [78, -2.6, 25.8], count: 12, spread: [90, 0, 4], scale: 6, color: "#7a6680",
    seed: 5}
  crystal_2: {kind: decor, look: crystal, at: [78, -2.6, 23.58], count: 10, spread: [85, 0, 3], scale: 4, seed: 6}
  crystal_3: {kind: decor, look: crystal, at: [-6.5, 0, -4], seed: 7}
  crystal_4: {kind: decor, look: crystal, at: [20.5, 0, 3.2], seed: 8}
  crystal_5: {kind: decor, look: crystal, at: [52.5, 0.8, 15.5], seed: 9}
  crystal_6: {kind: decor, look: crystal, at: [132.5, 0.5, 7], seed: 10}
  barrel_1: {kind: decor, look: barrel, at: [3, 0, -4.4], count: 3, spread: [0.9, 0, 0], layout: row}
  barrel_2: {kind: decor, look: barrel, at: [132.8, 0.5, 18.2], count: 2, spread: [0.45, 0, 0], layout: row}
  banner_1: {kind: decor, look: banner, at: [134, 3.6, 11.5], rotation: [0, -90, 0], count: 2, spread: [3.2, 0, 0],
    layout: row, scale: 1.4}
