# One prefab, four times. Each after the first is wired to something of the level's own. The twist is that the crate
# for the last lies on the wrong side of the third.
fulcrum: 1
name: Airlocks
space: 2d

entities:
  sky: {kind: sky, at: [0, 8], mood: snow}
  hero: {kind: player, at: [-8, 0]}
  west_wall: {kind: block, at: [-16, 1], size: [10, 14], <<: &rock {color: "#8f9bb3"}}
  # The ground leaves a hole for the first plate, so that the crate can slide onto it.
  west_floor: {kind: block, at: [-0.5, -3], size: [21, 6], <<: *rock}
  plate_bed: {kind: block, at: [11.5, -3.15], size: [3, 5.7], material: metal}
  east_floor: {kind: block, at: [21.5, -3], size: [17, 6], <<: *rock}

  first_sign: {kind: sign, at: [-7, 3.2], text: "One gate opens only\nwhen the other is shut."}
  first: {kind: prefab, file: prefabs/airlock-2d.yaml}

  box: {kind: crate, at: [8, 0.4], mass: 20, grip: palm}
  plate: {kind: plate, at: [11.5, -0.15], size: [3, 0.3], min_mass: 10}
  plate_sign: {kind: sign, at: [11, 3], text: "The next airlock has power\nwhile a weight is here."}
  second:
    kind: prefab
    file: prefabs/airlock-2d.yaml
    at: [20, 0]
    overrides:
      outer_opens: {b: plate.pressed}
      roof: {color: "#c9804a"}

  # Over two crevasses, and up the scaffold to the switch.
  flag_1: {kind: checkpoint, at: [26.5, 1.5], size: [1, 3]}
  first_crevasse: {kind: block, at: [31.25, -4], size: [2.5, 4], <<: *rock}
  thorns_1: {kind: hazard, at: [31.25, -1.7], size: [2.5, 0.6]}
  floe: {kind: block, at: [35, -3], size: [5, 6], <<: *rock}
  second_crevasse: {kind: block, at: [39, -4], size: [3, 4], <<: *rock}
  thorns_2: {kind: hazard, at: [39, -1.7], size: [3, 0.6]}
  coins_1: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [31.25, 0]}
  coins_2: {kind: prefab, file: prefabs/coin-arc-2d.yaml, at: [39, 0]}
  station_floor: {kind: block, at: [74.25, -3], size: [67.5, 6], <<: *rock}
  flag_2: {kind: checkpoint, at: [43, 1.5], size: [1, 3]}
  low_stage: &stage {kind: block, at: [47, 0.9], size: [2.5, 0.2], one_way: true}
  middle_stage: {<<: *stage, at: [50, 1.9]}
  high_stage: {<<: *stage, at: [54, 2.9], size: [4.5, 0.2]}
  coins_3: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [49.5, 2], rotation: 18}
  switch: {kind: lever, at: [55.3, 3.25], start: -45}
  switch_sign: {kind: sign, at: [54, 6], text: "The switch for\nthe third airlock."}
  spare: {kind: crate, at: [60, 0.4], mass: 20, grip: palm, color: "#e2574c"}
  third:
    kind: prefab
    file: prefabs/airlock-2d.yaml
    at: [68, 0]
    overrides:
      outer_opens: {b: switch.travel}
      roof: {color: "#5fa88a"}

  # The twist: a plate, and nothing to put on it.
  last_plate: {kind: plate, at: [80, 0.05], size: [3, 0.1], min_mass: 10, color: "#e2574c"}
  last_sign: {kind: sign, at: [80, 3.2], text: "No crate? Airlocks work both ways.\n{carry} picks one up."}
  fourth:
    kind: prefab
    file: prefabs/airlock-2d.yaml
    at: [92, 0]
    overrides:
      outer_opens: {b: last_plate.pressed}
      roof: {color: "#c9505a"}

  coins_4: {kind: prefab, file: prefabs/coin-row-2d.yaml, at: [98.5, 0]}
  exit: {kind: goal, at: [103, 1]}
  east_wall: {kind: block, at: [114, 1], size: [12, 14], <<: *rock}

  # Scenery
  rock_1: {kind: decor, look: rock, at: [-7, 0], count: 2, spread: [3, 0], snowy: true, seed: 1}
  bush_1: {kind: decor, look: bush, at: [6.5, 0], count: 2, spread: [2.5, 0], snowy: true, color: "#3c8f68", seed: 2}
  fence_1: {kind: decor, look: fence, at: [15.5, 0], spread: [1, 0], color: "#9a6238"}
  rock_2: {kind: decor, look: rock, at: [26.5, 0], count: 2, spread: [2.5, 0], snowy: true, seed: 4}
  bush_2: {kind: decor, look: bush, at: [35, 0], count: 2, spread: [1.5, 0], snowy: true, color: "#3c8f68", seed: 5}
  fence_2: {kind: decor, look: fence, at: [62.56, 0], spread: [1.62, 0], color: "#9a6238"}
  rock_3: {kind: decor, look: rock, at: [74.75, 0], count: 2, spread: [2.75, 0], snowy: true, seed: 7}
  bush_3: {kind: decor, look: bush, at: [85.25, 0], count: 2, spread: [2.75, 0], snowy: true, color: "#3c8f68", seed: 8}
  fir_1: {kind: decor, look: fir, at: [-10, 0], count: 2, spread: [0.5, 0], snowy: true, seed: 9}
  fir_2: {kind: decor, look: fir, at: [8, 0], count: 2, spread: [3, 0], snowy: true, seed: 10}
  fir_3: {kind: decor, look: fir, at: [27, 0], count: 2, spread: [1.5, 0], snowy: true, seed: 11}
  fir_4: {kind: decor, look: fir, at: [35, 0], count: 2, spread: [1, 0], snowy: true, seed: 12}
  fir_5: {kind: decor, look: fir, at: [43, 0], count: 2, spread: [1.5, 0], snowy: true, seed: 13}
  fir_6: {kind: decor, look: fir, at: [60, 0], count: 2, spread: [2.5, 0], snowy: true, seed: 14}
  fir_7: {kind: decor, look: fir, at: [75, 0], count: 2, spread: [2, 0], snowy: true, seed: 15}
  fir_8: {kind: decor, look: fir, at: [85.5, 0], count: 2, spread: [2, 0], snowy: true, seed: 16}
  fir_9: {kind: decor, look: fir, at: [106, 0], count: 2, spread: [1, 0], snowy: true, seed: 17}
  pillar_1: {kind: decor, look: pillar, at: [47, 0], count: 2, spread: [1, 0], layout: row, scale: 0.2, width: 2.5,
    color: "#9a6238"}
  pillar_2: {kind: decor, look: pillar, at: [50, 0], count: 2, spread: [1, 0], layout: row, scale: 0.45, width: 1.11,
    color: "#9a6238"}
  pillar_3: {kind: decor, look: pillar, at: [54, 0], count: 2, spread: [1.9, 0], layout: row, scale: 0.7, width: 0.71,
    color: "#9a6238"}
  house_1: {kind: decor, look: house, at: [99, 0], snowy: true, scale: 0.85}
