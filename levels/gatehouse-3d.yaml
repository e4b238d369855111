# One prefab, four times. The second is turned, and wants more weight than a player has. The third stays open just
# long enough to be run for. The twist is that the last wants a crate from each side of the moat, and the player too.
fulcrum: 1
name: Gatehouse
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: dusk, sun_turn: 42}
  hero: {kind: player, at: [0, 0, 8], rotation: [0, 90, 0]}
  path: {kind: block, at: [0, -1.5, 2], size: [6, 3, 28]}
  side_path: {kind: block, at: [16, -1.5, -9], size: [26, 3, 6]}
  moat: {kind: hazard, at: [40, -4, -5], size: [140, 2, 80], look: none, editing: [locked]}

  first_sign: {kind: sign, at: [-2.2, 1.5, 4], text: "Your weight\nopens the gate.", text_height: 0.3}
  first: {kind: prefab, file: prefabs/weight-gate-3d.yaml}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [0, 0, -4.5], rotation: [0, 90, 0]}

  flag_1: {kind: checkpoint, at: [-2, 1.25, -8], size: [10, 2.5, 2]}
  box: {kind: crate, at: [4, 0.4, -9], mass: 25, grip: palm}
  second_sign: {kind: sign, at: [4.5, 1.9, -11.4], text: "This one wants you and a crate.\n{carry} picks it up.", text_height: 0.3}
  second:
    kind: prefab
    file: prefabs/weight-gate-3d.yaml
    at: [10, 0, -9]
    rotation: [0, -90, 0]
    overrides:
      plate: {min_mass: 80}
      linger: {time: 1}

  # The button opens the third gate for seven seconds. Its plate is behind it, for the way back.
  flag_2: {kind: checkpoint, at: [17, 1.25, -7], size: [2, 2.5, 10]}
  third_sign: {kind: sign, at: [25, 1.9, -11.4], text: "Step on the button,\nand race to the gate.", text_height: 0.3}
  stone_1: &stone {kind: block, at: [33, -1.5, -9], shape: cylinder, size: [4.5, 3, 4.5]}
  stone_2: {<<: *stone, at: [39, -1.5, -9]}
  coins_2: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [29.9, 0, -9]}
  coins_3: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [36, 0, -9]}
  coins_4: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [42.1, 0, -9]}
  causeway: {kind: block, at: [49.5, -1.5, -9], size: [13, 3, 6]}
  starter: {kind: button, at: [24, 0.06, -9], size: [2.4, 0.12, 2.4], mode: timed, time: 7}
  third:
    kind: prefab
    file: prefabs/weight-gate-3d.yaml
    at: [48, 0, -9]
    rotation: [0, -90, 0]
    overrides:
      plate: {at: [0, 0.05, -3]}
      held: {c: starter.pressed}

  # The bailey, with an islet to either side.
  bailey: {kind: block, at: [62, -1.5, -9], size: [12, 3, 12]}
  flag_3: {kind: checkpoint, at: [54, 1.25, -7], size: [2, 2.5, 10]}
  fourth_sign: {kind: sign, at: [65, 1.9, -12.2], text: "You and two crates,\nthis time.", text_height: 0.32}
  north_bridge: &bridge {kind: block, at: [62, -0.08, -17.5], size: [2, 0.2, 5.4], material: planks}
  south_bridge: {<<: *bridge, at: [62, -0.08, -0.5]}
  north_islet: {<<: *stone, at: [62, -1.5, -23], size: [6, 3, 6]}
  south_islet: {<<: *stone, at: [62, -1.5, 5], size: [6, 3, 6]}
  north_box: {kind: crate, at: [62, 0.4, -23], mass: 25, grip: palm}
  south_box: {kind: crate, at: [62, 0.4, 5], mass: 25, grip: palm}
  coins_5: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [62, 0, -17.5], rotation: [0, 90, 0]}
  coins_6: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [62, 0, -0.5], rotation: [0, 90, 0]}
  keep_path: {kind: block, at: [77, -1.5, -9], size: [18, 3, 6]}
  fourth:
    kind: prefab
    file: prefabs/weight-gate-3d.yaml
    at: [70, 0, -9]
    rotation: [0, -90, 0]
    overrides:
      plate: {at: [0, 0.05, 3.5], size: [5, 0.1, 4], min_mass: 110}
      linger: {time: 1}

  exit: {kind: goal, at: [80, 1, -9], size: [2, 2, 2]}

  # Scenery
  lake_1: {kind: decor, look: lake, at: [40, -1.6, -7], spread: [84, 1, 60], color: "#5a86c0", editing: [locked]}
  hill_1: {kind: decor, look: hill, at: [40, -1.8, -7], count: 21, spread: [78, 0, 54], layout: ring, scale: 1.3,
    width: 1.15, editing: [locked], seed: 2}
  fir_1: {kind: decor, look: fir, at: [40, -1, -7], count: 30, spread: [72, 0, 48], layout: ring, scale: 1.5, seed: 3}
  grass_1: {kind: decor, look: grass, at: [0, 0, 9], count: 10, spread: [2.6, 0, 6], seed: 4}
  grass_2: {kind: decor, look: grass, at: [19, 0, -9], count: 18, spread: [9, 0, 2.6], seed: 5}
  grass_3: {kind: decor, look: grass, at: [62, 0, -9], count: 14, spread: [5.5, 0, 5.5], seed: 6}
  fence_1: {kind: decor, look: fence, at: [-2.85, 0, 9.5], rotation: [0, 90, 0], spread: [6, 0, 0]}
  flowers_1: {kind: decor, look: flowers, at: [19, 0, -11.5], count: 6, spread: [6, 0, 0.2], color: "#ffd95e", seed: 8}
  bush_1: {kind: decor, look: bush, at: [58, 0, -14], count: 2, spread: [1.2, 0, 0.2], seed: 9}
  flowers_2: {kind: decor, look: flowers, at: [79, 0, -11.4], count: 6, spread: [6, 0, 0.2], seed: 10}
  fence_2: {kind: decor, look: fence, at: [2.85, 0, 9.5], rotation: [0, 90, 0], spread: [6, 0, 0]}
  flowers_3: {kind: decor, look: flowers, at: [19, 0, -6.5], count: 6, spread: [6, 0, 0.2], color: "#ffd95e", seed: 12}
  bush_2: {kind: decor, look: bush, at: [58, 0, -4], count: 2, spread: [1.2, 0, 0.2], seed: 13}
  flowers_4: {kind: decor, look: flowers, at: [79, 0, -6.6], count: 6, spread: [6, 0, 0.2], seed: 14}
  fence_3: {kind: decor, look: fence, at: [-2.85, 0, -7], rotation: [0, 90, 0], spread: [4.8, 0, 0]}
  fence_4: {kind: decor, look: fence, at: [0, 0, -11.85], spread: [2.8, 0, 0]}
  tree_1: {kind: decor, look: tree, at: [62, 0, -25], color: "#f0a040", scale: 0.9, seed: 17}
  tree_2: {kind: decor, look: tree, at: [63.6, 0, 6.4], color: "#f0a040", scale: 0.9, seed: 18}
  hill_2: {kind: decor, look: hill, at: [-12, -1.7, -8], scale: 0.32, width: 2.2, seed: 19}
  tree_3: {kind: decor, look: tree, at: [-12, -0.7, -8], count: 2, spread: [1.6, 0, 1.2], color: "#f0a040", seed: 20}
  hill_3: {kind: decor, look: hill, at: [-4, -1.7, -22], scale: 0.32, width: 2.2, seed: 21}
  tree_4: {kind: decor, look: tree, at: [-4, -0.7, -22], count: 2, spread: [1.6, 0, 1.2], color: "#f0a040", seed: 22}
  hill_4: {kind: decor, look: hill, at: [16, -1.7, 8], scale: 0.32, width: 2.2, seed: 23}
  tree_5: {kind: decor, look: tree, at: [16, -0.7, 8], count: 2, spread: [1.6, 0, 1.2], color: "#e2574c", seed: 24}
  hill_5: {kind: decor, look: hill, at: [28, -1.7, -22], scale: 0.32, width: 2.2, seed: 25}
  tree_6: {kind: decor, look: tree, at: [28, -0.7, -22], count: 2, spread: [1.6, 0, 1.2], color: "#f0a040", seed: 26}
  hill_6: {kind: decor, look: hill, at: [38, -1.7, 4], scale: 0.32, width: 2.2, seed: 27}
  tree_7: {kind: decor, look: tree, at: [38, -0.7, 4], count: 2, spread: [1.6, 0, 1.2], color: "#e2574c", seed: 28}
  hill_7: {kind: decor, look: hill, at: [78, -1.7, 6], scale: 0.32, width: 2.2, seed: 29}
  tree_8: {kind: decor, look: tree, at: [78, -0.7, 6], count: 2, spread: [1.6, 0, 1.2], color: "#e2574c", seed: 30}
  hill_8: {kind: decor, look: hill, at: [80, -1.7, -24], scale: 0.32, width: 2.2, seed: 31}
  tree_9: {kind: decor, look: tree, at: [80, -0.7, -24], count: 2, spread: [1.6, 0, 1.2], color: "#f0a040", seed: 32}
  tower_1: {kind: decor, look: tower, at: [92, -2, -9], scale: 2}
  tower_2: {kind: decor, look: tower, at: [89, -2, -9], count: 2, spread: [0, 0, 6], layout: row, scale: 1.4}
  rock_1: {kind: decor, look: rock, at: [40, -1.7, -8], count: 16, spread: [50, 0, 18], layout: ring, scale: 2.2,
    seed: 35}
  lantern_1: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [2.6, 0, 2]}
  lantern_2: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [21, 0, -6.4]}
  lantern_3: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [52, 0, -11.6]}
  lantern_4: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [67, 0, -3.6]}
