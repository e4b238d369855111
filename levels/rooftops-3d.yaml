# Climbing: ledges above a jump, ledges across a gap, and poles. The twist is a ledge that moves, and a lever puts out
# the last one.
fulcrum: 1
name: Rooftops
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: night}
  hero: {kind: player, at: [-2, 0, 0], abilities: [climb]}

  # Two walls that are too high for a jump, with no way to fall.
  yard: {kind: block, at: [0, -4, 0], size: [16, 8, 12], material: tiles, color: "#8f9fc9"}
  shed: {kind: block, at: [11.5, -2.8, 0], size: [7, 10.4, 10], material: tiles, color: "#d9b98a"}
  bakery: {kind: block, at: [19.5, -1.6, 0], size: [9, 12.8, 8], material: tiles, color: "#9fbfa8"}
  lantern_1: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [0, 0, -4]}
  lantern_2: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [6, 0, 4]}
  lantern_3: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [13, 2.4, -3.8]}
  lantern_4: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [21, 4.8, 3]}
  windows_1: {kind: prefab, file: prefabs/windows-3d.yaml, at: [8, 1.2, 0]}
  windows_2: {kind: prefab, file: prefabs/windows-3d.yaml, at: [15, 3.6, 0]}
  coins_1: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [3, 0, 0]}
  coins_2: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [11.5, 2.4, 0]}
  hint_1: {kind: sign, at: [5, 2, -3.2], text: "Jump at a wall, and keep\npushing to climb it.", text_height: 0.3}

  # Ledges across gaps.
  flag_1: {kind: checkpoint, at: [19, 6.05, 0], size: [4, 2.5, 10]}
  hint_2: {kind: sign, at: [23, 6.8, -2.8], text: "Your hands reach\nwhat your feet miss.", text_height: 0.3}
  coins_3: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [25, 4.8, 0]}
  inn: {kind: block, at: [30.25, -0.7, 1], size: [7.5, 14.6, 8], material: tiles, color: "#b995b8"}
  windows_3: {kind: prefab, file: prefabs/windows-3d.yaml, at: [26.5, 5.2, 1]}
  lantern_5: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [32.5, 6.6, -2]}
  walker_1: {kind: walker, at: [31, 6.6, 1], range: 2.5, speed: 1.4, rotation: [0, 90, 0]}
  mill: {kind: block, at: [31, 0.1, 11.5], size: [6, 16.2, 7], material: tiles, color: "#c98f7a"}
  coins_4: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [31, 6.6, 6.3], rotation: [0, 90, 0]}
  lantern_6: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [29, 8.2, 14]}
  windows_4: {kind: prefab, file: prefabs/windows-3d.yaml, at: [28, 6.6, 11.5]}
  hall: {kind: block, at: [43, 0.7, 11.5], size: [12, 17.4, 9], material: tiles, color: "#8f9fc9"}
  windows_5: {kind: prefab, file: prefabs/windows-3d.yaml, at: [37, 8, 11.5]}
  coins_5: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [35.4, 8.2, 11.5]}
  lantern_7: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [44, 9.4, 15]}

  # A pole up a wall, and then poles over the street.
  flag_2: {kind: checkpoint, at: [41, 10.65, 11.5], size: [4, 2.5, 10]}
  hint_3: {kind: sign, at: [47.5, 11.6, 8.9], text: "Push toward a pole to climb.\nJump to leap off it.",
    text_height: 0.3}
  pole_1: {kind: block, at: [48.3, 12, 11.5], shape: cylinder, size: [0.24, 5.2, 0.24], material: plain,
    color: "#ffcb47"}
  coins_6: {kind: prefab, file: prefabs/coin-column-3d.yaml, at: [47.7, 11.4, 11.5]}
  belfry: {kind: block, at: [53, 3.3, 11.5], size: [8, 22.6, 7], material: tiles, color: "#d9b98a"}
  windows_6: {kind: prefab, file: prefabs/windows-3d.yaml, at: [49, 12.6, 11.5]}
  lantern_8: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [55.5, 14.6, 9]}
  flag_3: {kind: checkpoint, at: [53, 15.85, 11.5], size: [4, 2.5, 10]}
  pole_2: {kind: block, at: [60, 10.75, 11.5], shape: cylinder, size: [0.24, 13.5, 0.24], material: plain,
    color: "#ffcb47"}
  glow_1: {kind: light, at: [60, 17.9, 11.5]}
  coin_1: {kind: coin, at: [58.8, 16.2, 11.5]}
  pole_3: {kind: block, at: [63, 10.75, 11.5], shape: cylinder, size: [0.24, 13.5, 0.24], material: plain,
    color: "#ffcb47"}
  glow_2: {kind: light, at: [63, 17.9, 11.5]}
  coin_2: {kind: coin, at: [61.8, 16.2, 11.5]}
  granary: {kind: block, at: [71, 3, 11.5], size: [10, 22, 9], material: tiles, color: "#9fbfa8"}
  windows_7: {kind: prefab, file: prefabs/windows-3d.yaml, at: [66, 12.6, 11.5]}
  lantern_9: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [74.5, 14, 15]}
  prickle_1: {kind: walker, at: [73, 14, 11.5], stompable: false, color: "#4a4f7a", range: 3, rotation: [0, 90, 0]}

  # The twist: the only ledges are on loads that swing from cranes.
  flag_4: {kind: checkpoint, at: [69, 15.25, 11.5], size: [4, 2.5, 10]}
  hint_4: {kind: sign, at: [75, 16, 8.2], text: "Catch the load\nas it comes in.", text_height: 0.3}
  first_load: {kind: platform, at: [79, 14.8, 11.5], size: [3, 2, 3], path: [[0, 0, 0], [7, 0, 0]], speed: 2.2,
    wait: 1, ease: true, material: planks}
  first_load_rope: {kind: block, at: [0, 9, 1.2], parent: first_load, size: [0.08, 16, 0.08], material: plain,
    color: "#e2c9a0", ignores: [character, crate, mechanism]}
  first_load_lamp: {kind: light, at: [0, 3, 1.2], parent: first_load}
  first_load_coin: {kind: coin, at: [0, 1.9, 0], parent: first_load}
  second_load: {kind: platform, at: [91, 16.6, 3.5], size: [3, 2, 3], path: [[0, 0, 0], [0, 0, 8]], speed: 2.51,
    wait: 1, ease: true, material: planks}
  second_load_rope: {kind: block, at: [0, 9, 1.2], parent: second_load, size: [0.08, 16, 0.08], material: plain,
    color: "#e2c9a0", ignores: [character, crate, mechanism]}
  second_load_lamp: {kind: light, at: [0, 3, 1.2], parent: second_load}
  second_load_coin: {kind: coin, at: [0, 1.9, 0], parent: second_load}
  warehouse: {kind: block, at: [100.25, 5.5, 3], size: [11.5, 27, 10], material: tiles, color: "#b995b8"}
  windows_8: {kind: prefab, file: prefabs/windows-3d.yaml, at: [94.5, 17.6, 3.5]}
  lantern_10: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [96, 19, -1]}

  # The clock tower is too high. The lever, two roofs away, slides a balcony out of it.
  flag_5: {kind: checkpoint, at: [98, 20.25, 3], size: [6, 2.5, 10]}
  hint_5: {kind: sign, at: [103, 21, 6], text: "The tower needs a balcony.\nLook for a lever.", text_height: 0.3}
  clock_tower: {kind: block, at: [110, 8, 3], size: [8, 32, 8], material: tiles, color: "#c98f7a"}
  lantern_11: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [104.5, 19, -1]}
  clock: {kind: block, at: [106, 22.9, 3], shape: cylinder, rotation: [0, 0, 90], size: [1.6, 0.1, 1.6],
    material: glow, color: "#fff2c8", ignores: [character, crate, mechanism]}
  clock_hand: {kind: block, at: [105.9, 23.15, 3], size: [0.06, 0.6, 0.09], material: plain, color: "#232338",
    ignores: [character, crate, mechanism]}
  dovecote: {kind: block, at: [100, 6.2, -8], size: [6, 28.4, 6], material: tiles, color: "#8f9fc9"}
  coins_7: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [100, 19, -3.5], rotation: [0, 90, 0]}
  coins_8: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [100, 20.4, -8], rotation: [0, 90, 0]}
  lookout: {kind: block, at: [100, 6.6, -16.75], size: [6, 29.2, 6.5], material: tiles, color: "#d9b98a"}
  lantern_12: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [102, 21.2, -19]}
  coins_9: {kind: prefab, file: prefabs/coin-arc-3d.yaml, at: [100, 20.4, -12.2], rotation: [0, 90, 0]}
  lever: {kind: lever, at: [100, 21.45, -17.5], start: -45}
  balcony: {kind: gate, at: [107.3, 21.1, 3], size: [2.4, 0.8, 4], slide: [-2.4, 0, 0], mass: 400, force: 20000,
    open: lever.travel, color: "#d99a4e"}
  coins_10: {kind: prefab, file: prefabs/coin-row-3d.yaml, at: [109, 24, 3]}
  exit: {kind: goal, at: [112, 25, 3], size: [1.5, 2, 1.5]}
  lantern_13: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [113, 24, 0]}
  lantern_14: {kind: prefab, file: prefabs/lantern-3d.yaml, at: [113, 24, 6]}

  # The canal is scenery. What ends a fall is hidden in it.
  canal: {kind: decor, look: lake, at: [55, -4, 0], spread: [200, 13, 150], color: "#27467f", editing: [locked]}
  depths: {kind: hazard, at: [55, -17, 0], size: [160, 24, 80], look: none, editing: [locked]}

  # Scenery
  house_1: {kind: decor, look: house, at: [10, -4, -17], rotation: [0, -90, 0], scale: 2, color: "#c9505a"}
  house_2: {kind: decor, look: house, at: [26, -4, -20], rotation: [0, -90, 0], scale: 2.6, color: "#4c8fe2"}
  house_3: {kind: decor, look: house, at: [46, -4, -12], rotation: [0, -90, 0], scale: 3, color: "#c9805a"}
  house_4: {kind: decor, look: house, at: [70, -4, -14], rotation: [0, -90, 0], scale: 3.6, color: "#c9505a"}
  house_5: {kind: decor, look: house, at: [128, -4, 8], rotation: [0, -90, 0], scale: 4, color: "#4c8fe2"}
  house_6: {kind: decor, look: house, at: [14, -4, 22], rotation: [0, -90, 0], scale: 2.2, color: "#c9805a"}
  house_7: {kind: decor, look: house, at: [58, -4, 32], rotation: [0, -90, 0], scale: 3.4, color: "#4c8fe2"}
  house_8: {kind: decor, look: house, at: [90, -4, 30], rotation: [0, -90, 0], scale: 4, color: "#c9505a"}
  tower_1: {kind: decor, look: tower, at: [38, -4, -24], scale: 2.4}
  tower_2: {kind: decor, look: tower, at: [84, -4, -22], scale: 3}
  tower_3: {kind: decor, look: tower, at: [44, -4, 34], scale: 2.6}
  tower_4: {kind: decor, look: tower, at: [116, -4, 26], scale: 3.6}
  window_1: {kind: decor, look: window, at: [28, 3.6, 11.5], rotation: [0, -90, 0], count: 3, spread: [2.1, 0, 0],
    layout: row}
  window_2: {kind: decor, look: window, at: [28, 0.2, 11.5], rotation: [0, -90, 0], count: 3, spread: [2.1, 0, 0],
    layout: row}
  window_3: {kind: decor, look: window, at: [37, 4.8, 11.5], rotation: [0, -90, 0], count: 3, spread: [3.1, 0, 0],
    layout: row}
  window_4: {kind: decor, look: window, at: [37, 1.4, 11.5], rotation: [0, -90, 0], count: 3, spread: [3.1, 0, 0],
    layout: row}
  window_5: {kind: decor, look: window, at: [49, 10, 11.5], rotation: [0, -90, 0], count: 3, spread: [2.1, 0, 0],
    layout: row}
  window_6: {kind: decor, look: window, at: [49, 6.6, 11.5], rotation: [0, -90, 0], count: 3, spread: [2.1, 0, 0],
    layout: row}
  window_7: {kind: decor, look: window, at: [66, 9.4, 11.5], rotation: [0, -90, 0], count: 3, spread: [3.1, 0, 0],
    layout: row}
  window_8: {kind: decor, look: window, at: [66, 6, 11.5], rotation: [0, -90, 0], count: 3, spread: [3.1, 0, 0],
    layout: row}
  window_9: {kind: decor, look: window, at: [94.5, 14.4, 3], rotation: [0, -90, 0], count: 3, spread: [3.6, 0, 0],
    layout: row}
  window_10: {kind: decor, look: window, at: [94.5, 11, 3], rotation: [0, -90, 0], count: 3, spread: [3.6, 0, 0],
    layout: row}
  window_11: {kind: decor, look: window, at: [106, 19.4, 3], rotation: [0, -90, 0], count: 3, spread: [2.6, 0, 0],
    layout: row}
  window_12: {kind: decor, look: window, at: [106, 16, 3], rotation: [0, -90, 0], count: 3, spread: [2.6, 0, 0],
    layout: row}
  window_13: {kind: decor, look: window, at: [97, 15.8, -8], rotation: [0, -90, 0], count: 3, spread: [1.6, 0, 0],
    layout: row}
  window_14: {kind: decor, look: window, at: [97, 12.4, -8], rotation: [0, -90, 0], count: 3, spread: [1.6, 0, 0],
    layout: row}
  window_15: {kind: decor, look: window, at: [97, 16.6, -16.75], rotation: [0, -90, 0], count: 3, spread: [1.85, 0, 0],
    layout: row}
  window_16: {kind: decor, look: window, at: [97, 13.2, -16.75], rotation: [0, -90, 0], count: 3, spread: [1.85, 0, 0],
    layout: row}
  barrel_1: {kind: decor, look: barrel, at: [7.4, 0, -4.2], count: 2, spread: [0, 0, 0.45], layout: row}
  fence_1: {kind: decor, look: fence, at: [0, 0, -5.85], spread: [7.8, 0, 0]}
  fence_2: {kind: decor, look: fence, at: [0, 0, 5.85], spread: [7.8, 0, 0]}
  barrel_2: {kind: decor, look: barrel, at: [14.4, 2.4, 3.3], count: 2, spread: [0, 0, 0.45], layout: row}
