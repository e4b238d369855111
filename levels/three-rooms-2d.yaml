# Three rooms, each with its own way of opening the next, and a bright one that starts it all again.
fulcrum: 1
name: Three rooms in 2D
space: 2d

entities:
  hero: {kind: player, at: [2, 0], run_speed: 5, can_skip: true}

  # The hall. Its floor leaves a hole for the plate, so that the crate can slide onto it.
  west_wall: {kind: block, at: [-5, 3], size: [10, 6], <<: &stone {material: tiles, color: "#cdb8a0"}}
  roof: {kind: block, at: [14, 8], size: [48, 4], <<: *stone}
  west_floor: {kind: block, at: [-1.5, -0.15], size: [17, 0.3], <<: &paving {material: tiles, color: "#b8a58c"}}
  east_floor: {kind: block, at: [23.5, -0.15], size: [29, 0.3], <<: *paving}
  foundation: {kind: block, at: [14, -3.15], size: [48, 5.7], <<: *stone}

  # Room 1: a weight on the plate holds the gate open
  room_1: {kind: checkpoint, at: [1.5, 1], size: [1, 2]}
  box: {kind: crate, at: [4, 0.4], mass: 25, grip: palm}
  plate: {kind: plate, at: [8, -0.15], size: [2, 0.3], min_mass: 10}
  # The gate also stays open if the crate gets past it, or there would be no way to fetch it back.
  box_beyond: {kind: trigger, at: [30, 3], size: [35, 6], only: box}
  let_through: {kind: or, at: [10.5, 1], a: plate.pressed, b: box_beyond.inside}
  gate_1: {kind: gate, at: [12.5, 1.4], size: [0.4, 2.8], slide: [0, 2.5], open: let_through.on}
  lamp_1: {kind: lamp, at: [11.75, 3.1], input: let_through.on}
  lintel_1: {kind: block, at: [12.5, 4.4], size: [1, 3.2], <<: *stone}
  crate_sign: {kind: sign, at: [4, 2.9], text: "Hold {grab}\nto drag the crate."}
  plate_sign: {kind: sign, at: [8.4, 3.1], text: "A weight here\nholds the gate open.\n{jump} jumps over it."}
  skip_sign: {kind: sign, at: [6, 5.2], text: "{skip} skips a room."}

  # Room 2: two turns of the wheel, clockwise, wind the gate up
  room_2: {kind: checkpoint, at: [14.5, 1], size: [1, 2]}
  wheel: {kind: wheel, at: [20, 1.6], radius: 0.8, limits: [-720, 0]}
  wound: {kind: remap, at: [22, 1.6], input: wheel.angle, from_high: -720}
  gate_2: {kind: gate, at: [23.5, 1.4], size: [0.4, 2.8], slide: [0, 2.5], open: wound.value}
  lamp_2: {kind: lamp, at: [22.75, 3.1], input: gate_2.travel}
  lintel_2: {kind: block, at: [23.5, 4.4], size: [1, 3.2], <<: *stone}
  wheel_sign: {kind: sign, at: [19.5, 3.4], text: "Take the rim, and\nwind it clockwise."}

  # Room 3: the lever lets water down into the basin, and a full basin opens the door
  room_3: {kind: checkpoint, at: [25.2, 1], size: [1, 2]}
  lever: {kind: lever, at: [28.5, 0.3], length: 1.3, thickness: 0.12, start: -45}
  shelf: {kind: block, at: [30.5, 3.4], size: [3, 0.3], material: metal}
  cistern: {kind: tank, at: [30.5, 4.5], size: [2.4, 1.74], fill: 0.95}
  valve: {kind: valve, at: [32.6, 3], from: cistern, to: basin, flow: 0.8, open: lever.travel}
  basin: {kind: tank, at: [34, 0.88], size: [2.4, 1.6]}
  # On a layer of its own, so that the basin holds it and the player passes in front of it
  buoy: {kind: crate, at: [34.5, 0.4], shape: ball, size: [0.6, 0.6], mass: 100, material: stripes, layer: buoy, ignores: [character, crate]}
  basin_full: {kind: threshold, at: [36, 2], input: basin.level, at_least: 0.85}
  door:
    kind: door
    at: [37.8, 2.7]
    rotation: -90
    size: [2.66, 0.2]
    limits: [0, 90]
    servo: basin_full.on
    speed: 60
    torque: 5000  # More than a player can push with
    by_hand: false
    ignores: [world]
  lamp_3: {kind: lamp, at: [36.75, 3.1], input: basin.level}
  lintel_3: {kind: block, at: [37.5, 4.4], size: [1, 3.2], <<: *stone}
  lever_sign: {kind: sign, at: [27.6, 2.7], text: "Pull the lever over\nto fill the basin."}
  door_sign: {kind: sign, at: [34.8, 4.6], text: "A full basin\nopens the door."}

  # The bright room, open to the sky
  room_4: {kind: checkpoint, at: [41, 1], size: [1, 2]}
  bright_floor: {kind: block, at: [49, -3], size: [22, 6], material: glow, color: "#ffe9b8"}
  bright_wall: {kind: block, at: [53.5, 5], size: [13, 10], material: glow}
  sun: {kind: lamp, at: [44.5, 5.4], radius: 1, color: "#fff3b0", input: true}
  exit: {kind: goal, at: [44.5, 1.25], size: [2, 2.5], restart: true}
  exit_sign: {kind: sign, at: [44.2, 3.1], text: "Step into the light\nto begin again."}

  # Scenery
  wall_1: {kind: decor, look: wall, at: [6, 0], spread: [6.5, 3], color: "#6f6880"}
  wall_2: {kind: decor, look: wall, at: [18, 0], spread: [5.5, 3], color: "#7d6a72"}
  wall_3: {kind: decor, look: wall, at: [30.75, 0], spread: [7.25, 3], color: "#5f7080"}
  window_1: {kind: decor, look: window, at: [6, 3.9], count: 2, spread: [3.8, 0], layout: row, color: "#bfe5ee"}
  window_2: {kind: decor, look: window, at: [18, 3.9], count: 2, spread: [3.2, 0], layout: row, color: "#bfe5ee"}
  window_3: {kind: decor, look: window, at: [26, 3.9], color: "#bfe5ee"}
  banner_1: {kind: decor, look: banner, at: [18, 3.9]}
  banner_2: {kind: decor, look: banner, at: [28, 3.9], color: "#22a6b8"}
  barrel_1: {kind: decor, look: barrel, at: [16.4, 0], count: 2, spread: [0.42, 0], layout: row}
  barrel_2: {kind: decor, look: barrel, at: [30.8, 0], count: 2, spread: [0.42, 0], layout: row}
  vine_1: {kind: decor, look: vine, at: [6, 6], count: 2, spread: [5.5, 0], layout: row, seed: 11}
  vine_2: {kind: decor, look: vine, at: [30, 6], count: 3, spread: [5, 0], scale: 0.7, seed: 12}
  flowers_1: {kind: decor, look: flowers, at: [42, 0], count: 5, spread: [3.5, 0], seed: 13}
  bunting_1: {kind: decor, look: bunting, at: [42.5, 6.6], spread: [4.5, 0]}
