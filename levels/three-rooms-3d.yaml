# Three rooms along +x, each with its own way of opening the next, and a bright one that starts it all again.
fulcrum: 1
name: Three rooms
space: 3d

entities:
  hero: {kind: player, at: [1.5, 0, 0], camera: first_person, run_speed: 4.5, can_skip: true}

  # The hall. The slits in its roof let in the sun, but are too narrow to lose the crate through.
  west_wall: {kind: block, at: [-0.5, 2.5, 0], size: [1, 5, 10], <<: &stone {material: tiles, color: "#f0dcc4"}}
  north_wall: {kind: block, at: [16, 2.5, -5.5], size: [34, 5, 1], <<: *stone}
  south_wall: {kind: block, at: [16, 2.5, 5.5], size: [34, 5, 1], <<: *stone}
  north_roof: {kind: block, at: [16, 5.1, -3.9], size: [34, 0.2, 4.2], <<: &timber {material: planks, color: "#c08850"}}
  middle_roof: {kind: block, at: [16, 5.1, 0.6], size: [34, 0.2, 3.6], <<: *timber}
  south_roof: {kind: block, at: [16, 5.1, 4.5], size: [34, 0.2, 3], <<: *timber}
  # The floor leaves a hole for the plate, so that the crate can slide onto it.
  west_floor: {kind: block, at: [2.75, -0.5, 0], size: [7.5, 1, 12], <<: &paving {material: tiles, color: "#e8c49c"}}
  north_floor: {kind: block, at: [7.5, -0.5, -4.75], size: [2, 1, 2.5], <<: *paving}
  south_floor: {kind: block, at: [7.5, -0.5, 2.25], size: [2, 1, 7.5], <<: *paving}
  east_floor: {kind: block, at: [20.75, -0.5, 0], size: [24.5, 1, 12], <<: *paving}

  # Room 1: a weight on the plate holds the gate open
  room_1: {kind: checkpoint, at: [0.8, 1, 0], size: [1, 2, 2]}
  box: {kind: crate, at: [5, 0.4, 1.6], mass: 25, grip: palm}
  plate: {kind: plate, at: [7.5, -0.15, -2.5], size: [2, 0.3, 2], min_mass: 10}
  # The gate also stays open if the crate gets past it, or there would be no way to fetch it back.
  box_beyond: {kind: trigger, at: [25, 2.5, 0], size: [29, 5, 10], only: box}
  let_through: {kind: or, at: [9, 1, -2.5], a: plate.pressed, b: box_beyond.inside}
  gate_1: {kind: gate, at: [10.5, 1.3, 0], size: [0.4, 2.6, 2.4], slide: [0, 2.3, 0], open: let_through.on}
  lamp_1: {kind: lamp, at: [9.85, 3.1, 0], rotation: [0, -90, 0], input: let_through.on}
  wall_1_north: {kind: block, at: [10.5, 2.5, -3.1], size: [1, 5, 3.8], <<: *stone}
  wall_1_south: {kind: block, at: [10.5, 2.5, 3.1], size: [1, 5, 3.8], <<: *stone}
  lintel_1: {kind: block, at: [10.5, 3.8, 0], size: [1, 2.4, 2.4], <<: *stone}
  crate_sign: {kind: sign, at: [5.5, 1.7, 1.8], text: "Hold {grab}\nto drag the crate.", text_height: 0.22}
  plate_sign: {kind: sign, at: [8.2, 1.7, -2.8], text: "A weight here\nholds the gate open.", text_height: 0.26}
  skip_sign: {kind: sign, at: [9, 4, 0], text: "{skip} skips a room.", text_height: 0.24}

  # Room 2: two turns of the wheel, clockwise, wind the gate up
  room_2: {kind: checkpoint, at: [12.5, 1, 2], size: [1, 2, 14]}
  wheel: {kind: wheel, at: [20.8, 1.5, -2.4], rotation: [0, -90, 0], radius: 0.6, limits: [-720, 0]}
  wheel_mount: {kind: block, at: [20.95, 2.5, -2.4], size: [0.1, 5, 0.5], material: metal}
  wound: {kind: remap, at: [20, 3, -2.4], input: wheel.angle, from_high: -720}
  gate_2: {kind: gate, at: [21.5, 1.3, 0], size: [0.4, 2.6, 2.4], slide: [0, 2.3, 0], open: wound.value}
  lamp_2: {kind: lamp, at: [20.85, 3.1, 0], rotation: [0, -90, 0], input: gate_2.travel}
  wall_2_north: {kind: block, at: [21.5, 2.5, -3.1], size: [1, 5, 3.8], <<: *stone}
  wall_2_south: {kind: block, at: [21.5, 2.5, 3.1], size: [1, 5, 3.8], <<: *stone}
  lintel_2: {kind: block, at: [21.5, 3.8, 0], size: [1, 2.4, 2.4], <<: *stone}
  wheel_sign: {kind: sign, at: [20, 2.6, -2.4], text: "Take the rim, and\nwind it clockwise.", text_height: 0.24}

  # Room 3: the lever lets water down into the basin, and a full basin opens the door
  room_3: {kind: checkpoint, at: [23.5, 1, 2], size: [1, 2, 14]}
  pedestal: {kind: block, at: [28, 0.35, 2.2], size: [0.7, 0.7, 0.9], material: metal}
  lever: {kind: lever, at: [28, 0.95, 2.2], rotation: [0, -90, 0], length: 0.9, start: -45}
  tank_stand: {kind: block, at: [31, 1.2, -4], size: [1.6, 2.4, 1.6], material: metal}
  cistern: {kind: tank, at: [31, 3.08, -4], size: [1.6, 1.2, 1.6], fill: 0.9}
  valve: {kind: valve, at: [30.4, 2.1, -2.7], rotation: [0, -90, 0], from: cistern, to: basin, flow: 0.6, open: lever.travel}
  # Low enough to jump out of
  basin: {kind: tank, at: [30.6, 0.58, -2.2], size: [2.2, 1, 1.2]}
  buoy: {kind: crate, at: [31, 0.33, -2], shape: ball, size: [0.5, 0.5, 0.5], mass: 15, material: stripes}
  basin_full: {kind: threshold, at: [31, 2, -1], input: basin.level, at_least: 0.85}
  door:
    kind: door
    at: [32.9, 1.3, -1.15]
    rotation: [0, -90, 0]
    size: [2.33, 2.56, 0.12]
    limits: [0, 110]
    servo: basin_full.on
    speed: 60
    torque: 5000  # More than a player can push with
    by_hand: false
    ignores: [world]
  lamp_3: {kind: lamp, at: [31.85, 3.1, 0], rotation: [0, -90, 0], input: basin.level}
  wall_3_north: {kind: block, at: [32.5, 2.5, -3.1], size: [1, 5, 3.8], <<: *stone}
  wall_3_south: {kind: block, at: [32.5, 2.5, 3.1], size: [1, 5, 3.8], <<: *stone}
  lintel_3: {kind: block, at: [32.5, 3.8, 0], size: [1, 2.4, 2.4], <<: *stone}
  lever_sign: {kind: sign, at: [30.2, 2.3, 2.4], text: "Pull the lever over\nto fill the basin.", text_height: 0.2}
  door_sign: {kind: sign, at: [31, 3.9, 0], text: "A full basin opens the door.", text_height: 0.26}

  # The bright room, open to the sky
  room_4: {kind: checkpoint, at: [35, 1, 2.5], size: [1, 2, 13]}
  bright_floor: {kind: block, at: [37.5, -0.5, 0], size: [9, 1, 10], material: glow, color: "#ffe9b8"}
  bright_north: {kind: block, at: [37.5, 2.5, -4.5], size: [9, 5, 1], material: glow}
  bright_south: {kind: block, at: [37.5, 2.5, 4.5], size: [9, 5, 1], material: glow}
  bright_east: {kind: block, at: [41.5, 2.5, 0], size: [1, 5, 8], material: glow, color: "#ffffff"}
  sun: {kind: lamp, at: [41.05, 3.7, 0], rotation: [0, -90, 0], radius: 0.7, color: "#ffd95e", input: true}
  exit: {kind: goal, at: [38.5, 1.25, 0], rotation: [0, -90, 0], size: [2, 2.5, 2], restart: true}
  exit_sign: {kind: sign, at: [38.5, 2.8, 0], text: "Step into the light to begin again.", text_height: 0.26, color: "#232338"}

  # Scenery
  window_1: {kind: decor, look: window, at: [5, 2.2, -5], count: 2, spread: [2.4, 0, 0], layout: row, color: "#d8f0f8",
    scale: 1.2}
  banner_1: {kind: decor, look: banner, at: [5, 2.2, -5], color: "#c9505a"}
  window_2: {kind: decor, look: window, at: [5, 2.2, 5], rotation: [0, 180, 0], count: 2, spread: [2.4, 0, 0],
    layout: row, color: "#d8f0f8", scale: 1.2}
  banner_2: {kind: decor, look: banner, at: [5, 2.2, 5], rotation: [0, 180, 0], color: "#c9505a"}
  banner_3: {kind: decor, look: banner, at: [10, 2.7, 0], rotation: [0, -90, 0], count: 2, spread: [2.2, 0, 0],
    layout: row, color: "#c9505a"}
  window_3: {kind: decor, look: window, at: [16, 2.2, -5], count: 2, spread: [2.4, 0, 0], layout: row, color: "#d8f0f8",
    scale: 1.2}
  banner_4: {kind: decor, look: banner, at: [16, 2.2, -5], color: "#22a6b8"}
  window_4: {kind: decor, look: window, at: [16, 2.2, 5], rotation: [0, 180, 0], count: 2, spread: [2.4, 0, 0],
    layout: row, color: "#d8f0f8", scale: 1.2}
  banner_5: {kind: decor, look: banner, at: [16, 2.2, 5], rotation: [0, 180, 0], color: "#22a6b8"}
  banner_6: {kind: decor, look: banner, at: [21, 2.7, 0], rotation: [0, -90, 0], count: 2, spread: [3.9, 0, 0],
    layout: row, color: "#22a6b8"}
  window_5: {kind: decor, look: window, at: [27, 2.2, -5], count: 2, spread: [2.4, 0, 0], layout: row, color: "#d8f0f8",
    scale: 1.2}
  banner_7: {kind: decor, look: banner, at: [27, 2.2, -5], color: "#4fa352"}
  window_6: {kind: decor, look: window, at: [27, 2.2, 5], rotation: [0, 180, 0], count: 2, spread: [2.4, 0, 0],
    layout: row, color: "#d8f0f8", scale: 1.2}
  banner_8: {kind: decor, look: banner, at: [27, 2.2, 5], rotation: [0, 180, 0], color: "#4fa352"}
  banner_9: {kind: decor, look: banner, at: [32, 2.7, 0], rotation: [0, -90, 0], count: 2, spread: [3.9, 0, 0],
    layout: row, color: "#4fa352"}
  vine_1: {kind: decor, look: vine, at: [16, 5, -1.5], count: 9, spread: [15, 0, 0.2], scale: 0.6, seed: 16}
  barrel_1: {kind: decor, look: barrel, at: [9.5, 0, 4], count: 2, spread: [0, 0, 0.45], layout: row}
  barrel_2: {kind: decor, look: barrel, at: [20.5, 0, 4], count: 2, spread: [0, 0, 0.45], layout: row}
  flowers_1: {kind: decor, look: flowers, at: [37.5, 0, 0], count: 12, spread: [3, 0, 3.5], layout: ring,
    color: "#ff9fb8", seed: 19}
