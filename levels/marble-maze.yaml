# Two wheels tilt a board over a pit of lava. The marble, once home, opens the gate beyond the pit.
fulcrum: 1
name: Marble maze
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: day, sun_turn: 25}
  hero: {kind: player, at: [0, 0, 0], rotation: [0, 90, 0], reach: 3.3}

  # The courtyard, round the pit
  south_walk: {kind: block, at: [0, -2, 3.7], size: [18, 4, 8.6], <<: &paving {material: tiles, color: "#b8a58c"}}
  west_walk: {kind: block, at: [-7.5, -2, -5.3], size: [3, 4, 9.4], <<: *paving}
  east_walk: {kind: block, at: [7.5, -2, -5.3], size: [3, 4, 9.4], <<: *paving}
  north_walk: {kind: block, at: [0, -2, -14], size: [18, 4, 8], <<: *paving}
  pit_floor: {kind: block, at: [0, -3.25, -5.3], size: [12, 1.5, 9.4], <<: *paving}
  # It sends a marble that falls through a hole back to its start.
  lava: {kind: hazard, at: [0, -2.3, -5.3], size: [12, 0.4, 9.4], look: lava}

  deep_water: {kind: hazard, at: [0, -5.5, -5], size: [60, 2, 60], look: none, editing: [locked]}

  # The wheels stay where they are left, so one hand is enough. A quarter of a turn tilts the board by 6°.
  roll_wheel: &wheel {kind: wheel, at: [-2.4, 1, -0.2], radius: 0.45, limits: [-90, 90], color: "#e2574c"}
  pitch_wheel: {<<: *wheel, at: [2.4, 1, -0.2], color: "#4c8fe2"}
  roll_post: &post {kind: block, at: [-2.4, 0.5, -0.4], size: [0.2, 1, 0.2], material: metal}
  pitch_post: {<<: *post, at: [2.4, 0.5, -0.4]}

  # The gimbal: a yoke that tips away and back, and on it a board that tips left and right
  pillar: {kind: block, at: [0, -2.15, -5.6], shape: cylinder, size: [0.6, 0.7, 0.6], material: metal}
  yoke:
    <<: &tilting {kind: seesaw, limits: [-6, 6], speed: 15, friction: 0, by_hand: false, mass: 60}
    at: [0, -1.5, -5.6]
    rotation: [0, 90, 0]
    size: [0.8, 0.2, 0.8]
    servo: pitch_wheel.travel
  board: {<<: *tilting, parent: yoke, at: [0, 0.2, 0], rotation: [0, -90, 0], size: [0.7, 0.1, 0.7], servo: roll_wheel.travel}

  # The maze, as seen from the wheels. A player falls through it, and so cannot fetch the marble.
  #
  #   +-----------------------+
  #   |       |O         home |
  #   |              |O       |
  #   +    -------------------+
  #   |      O     O|         |
  #   |                       |
  #   +-------------------    +
  #   |                       |
  #   | start   O     O       |
  #   +-----------------------+
  #
  # Its floor is six strips, from far to near, and the holes are the gaps in them.
  strip_1_west: &floor {kind: block, parent: board, at: [-2.35, 0.1, -2], size: [2.3, 0.06, 0.8], material: plain, color: "#f3e6c4", ignores: [character]}
  strip_1_east: {<<: *floor, at: [1.15, 0.1, -2], size: [2.7, 0.06, 0.8]}
  home_pad: {<<: *floor, at: [3, 0.1, -2], size: [1, 0.06, 0.8], material: glow, color: "#4fd67a"}
  strip_2_west: {<<: *floor, at: [-1.2, 0.1, -1.2], size: [4.6, 0.06, 0.8]}
  strip_2_east: {<<: *floor, at: [2.8, 0.1, -1.2], size: [1.4, 0.06, 0.8]}
  strip_3_west: {<<: *floor, at: [-2.75, 0.1, -0.4], size: [1.5, 0.06, 0.8]}
  strip_3_middle: {<<: *floor, at: [-0.3, 0.1, -0.4], size: [1.4, 0.06, 0.8]}
  strip_3_east: {<<: *floor, at: [2.45, 0.1, -0.4], size: [2.1, 0.06, 0.8]}
  strips_4_and_5: {<<: *floor, at: [0, 0.1, 0.8], size: [7, 0.06, 1.6]}
  strip_6_west: {<<: *floor, at: [-2.5, 0.1, 2], size: [2, 0.06, 0.8]}
  strip_6_middle: {<<: *floor, at: [0.1, 0.1, 2], size: [1.2, 0.06, 0.8]}
  strip_6_east: {<<: *floor, at: [2.6, 0.1, 2], size: [1.8, 0.06, 0.8]}
  far_rim: &wall {<<: *floor, at: [0, 0.24, -2.45], size: [7.2, 0.34, 0.1], color: "#7a4f34", friction: 0.05}
  near_rim: {<<: *wall, at: [0, 0.24, 2.45]}
  west_rim: {<<: *wall, at: [-3.55, 0.24, 0], size: [0.1, 0.34, 4.8]}
  east_rim: {<<: *wall, at: [3.55, 0.24, 0], size: [0.1, 0.34, 4.8]}
  far_divider: {<<: *wall, at: [0.55, 0.26, -0.8], size: [5.9, 0.26, 0.1]}
  near_divider: {<<: *wall, at: [-0.55, 0.26, 0.8], size: [5.9, 0.26, 0.1]}
  # Each of these makes a pocket, where the marble waits while the hand goes to the other wheel.
  first_stop: &stop {<<: *wall, at: [1.45, 0.26, -0.4], size: [0.1, 0.26, 0.8]}
  second_stop: {<<: *stop, at: [-1.25, 0.26, -2]}
  third_stop: {<<: *stop, at: [1.05, 0.26, -1.2]}

  # It starts high enough to clear the board at any tilt.
  marble: {kind: crate, at: [-3, -0.3, -3.6], shape: ball, size: [0.46, 0.46, 0.46], mass: 2, drag: 0.2, portable: false, material: plain, color: "#2a3fd4"}
  home: {kind: trigger, parent: board, at: [3, 0.4, -2], size: [1, 0.6, 0.8], only: marble}
  solved: {kind: toggle, at: [3, 1, -11], set: home.inside}

  # The way out
  west_wall: {kind: block, at: [-5.25, 1.75, -13], size: [7.5, 3.5, 1], <<: &stone {material: tiles, color: "#9a93a8"}}
  east_wall: {kind: block, at: [5.25, 1.75, -13], size: [7.5, 3.5, 1], <<: *stone}
  lintel: {kind: block, at: [0, 3.05, -13], size: [3, 0.9, 1], <<: *stone}
  west_wing: {kind: block, at: [-8.5, 1.75, -15.75], size: [1, 3.5, 4.5], <<: *stone}
  east_wing: {kind: block, at: [8.5, 1.75, -15.75], size: [1, 3.5, 4.5], <<: *stone}
  back_wall: {kind: block, at: [0, 1.75, -17.5], size: [16, 3.5, 1], <<: *stone}
  gate: {kind: gate, at: [0, 1.3, -13], size: [3, 2.6, 0.4], slide: [0, -2.7, 0], open: solved.on}
  lamp: {kind: lamp, at: [0, 3.05, -12.4], radius: 0.25, color: "#4fd67a", input: solved.on}
  exit: {kind: goal, at: [0, 1, -15.5], size: [2, 2, 2]}

  roll_sign: {kind: sign, at: [-3.7, 1.9, -0.4], text: "Drag the rim round\nto tip left or right.", text_height: 0.22}
  pitch_sign: {kind: sign, at: [3.7, 1.9, -0.4], text: "Clockwise tips away.\nStart with this one.", text_height: 0.22}
  aim_sign: {kind: sign, at: [0, 1.1, -9.5], text: "Roll the marble to the green corner.\nLook down with {orbit}.", text_height: 0.4}

  # Scenery
  lake_1: {kind: decor, look: lake, at: [0, -2.8, -6], spread: [52, 1, 54], editing: [locked]}
  hill_1: {kind: decor, look: hill, at: [0, -3, -6], count: 12, spread: [46, 0, 48], layout: ring, scale: 1.3,
    width: 1.15, editing: [locked], seed: 2}
  fir_1: {kind: decor, look: fir, at: [0, -2.2, -6], count: 18, spread: [40, 0, 42], layout: ring, scale: 1.5, seed: 3}
  tower_1: {kind: prefab, file: prefabs/tower-3d.yaml, at: [-10.2, -3, -13]}
  fence_1: {kind: decor, look: fence, at: [-8.85, 0, -2], rotation: [0, 90, 0], spread: [9.6, 0, 0]}
  bush_1: {kind: decor, look: bush, at: [-5.5, 0, -12], count: 3, spread: [2, 0, 0], seed: 5}
  flowers_1: {kind: decor, look: flowers, at: [-5.5, 0, -11.2], count: 5, spread: [2.4, 0, 0.1], color: "#ff9fb8",
    seed: 6}
  barrel_1: {kind: decor, look: barrel, at: [-8, 0, 1.5], count: 2, spread: [0, 0, 0.45], layout: row}
  hill_2: {kind: decor, look: hill, at: [-17, -2.9, -10], scale: 0.32, width: 2.2, seed: 8}
  tree_1: {kind: decor, look: tree, at: [-17, -1.9, -10], count: 2, spread: [1.6, 0, 1.2], seed: 9}
  tower_2: {kind: prefab, file: prefabs/tower-3d.yaml, at: [10.2, -3, -13]}
  fence_2: {kind: decor, look: fence, at: [8.85, 0, -2], rotation: [0, 90, 0], spread: [9.6, 0, 0]}
  bush_2: {kind: decor, look: bush, at: [5.5, 0, -12], count: 3, spread: [2, 0, 0], seed: 11}
  flowers_2: {kind: decor, look: flowers, at: [5.5, 0, -11.2], count: 5, spread: [2.4, 0, 0.1], color: "#ff9fb8",
    seed: 12}
  barrel_2: {kind: decor, look: barrel, at: [8, 0, 1.5], count: 2, spread: [0, 0, 0.45], layout: row}
  hill_3: {kind: decor, look: hill, at: [17, -2.9, -10], scale: 0.32, width: 2.2, seed: 14}
  tree_2: {kind: decor, look: tree, at: [17, -1.9, -10], count: 2, spread: [1.6, 0, 1.2], seed: 15}
  banner_1: {kind: decor, look: banner, at: [0, 1.2, -12.5], count: 2, spread: [2.6, 0, 0], layout: row}
  banner_2: {kind: decor, look: banner, at: [0, 1.2, -12.5], count: 2, spread: [6.4, 0, 0], layout: row,
    color: "#4c8fe2"}
  bunting_1: {kind: decor, look: bunting, at: [0, 6, -12.6], spread: [8.8, 0, 0], scale: 1.3}
  fence_3: {kind: decor, look: fence, at: [0, 0, 7.85], spread: [8.8, 0, 0]}
