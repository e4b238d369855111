# Every kind and field of format 1. Every later version must read it, so it is never edited.
fulcrum: 1
name: Every field
space: 3d
gravity: 9.81

entities:
  a_block: {kind: block, size: [2, 1, 2], shape: box,
    points: [[-1, -0.5], [1, -0.5], [1, 0], [0, 0.5], [-1, 0]], triangles: [[0, 1, 2], [0, 2, 4], [2, 3, 4]],
    file: null, scale: 1, friction: 0.5, one_way: false, conveyor: 0, material: auto, color: null,
    visible: true, layer: world, ignores: []}
  a_tilemap: {kind: tilemap, tile_size: 1, depth: 4, rows: ['../#', '####'], friction: 0.5, material: auto,
    color: null, tileset: null, pixel_art: true, order: 0, visible: true, layer: world, ignores: []}
  a_platform: {kind: platform, size: [3, 0.4, 3], shape: box,
    points: [[-1, -0.5], [1, -0.5], [1, 0], [0, 0.5], [-1, 0]], triangles: [[0, 1, 2], [0, 2, 4], [2, 3, 4]],
    file: null, scale: 1, path: [], speed: 2, wait: 0, ease: false, loop: false, spin: 0, rock: 0,
    rock_time: 4, run: true, friction: 0.5, one_way: false, conveyor: 0, material: auto, color: null,
    visible: true, layer: world, ignores: []}
  a_ladder: {kind: ladder, size: [0.7, 4, 0.3], color: null, visible: true}
  a_bounce_pad: {kind: bounce_pad, size: [1.2, 0.25, 1.2], height: 4, color: null, visible: true,
    layer: world, ignores: []}
  a_player: {kind: player, preset: balanced, abilities: [], integrator: semi_implicit, run_speed: 6,
    speed_up_time: 0.08, brake_time: 0.06, turn_time: 0.04, facing_time: 0.06, crouch_pace: 0.5,
    max_slope: 45, step_height: 0.3, jump_height: 1.25, jump_time: 0.35, tap_height: 0.25, apex_gravity: 0.6,
    fall_gravity: 1.4, max_fall_speed: 25, coyote_time: 0.1, jump_buffer: 0.1, corner_correction: 0.15,
    air_speed_up_time: 0.14, air_brake_time: 0.2, air_turn_time: 0.1, wall_slide_speed: 2.5,
    wall_jump_speed: 6, dash_distance: 3, dash_time: 0.15, climb_speed: 3, radius: 0.3, height: 1.8,
    crouch_height: 1.1, mass: 70, strength: 800, eye_height: 1.6, velocity: [0, 0, 0], reach: 3, kp: 10,
    ki: 0, kd: 0, carry_distance: 2, throw_speed: 12, burden: 0.5, can_skip: false, camera: third_person,
    color: null, model: null, model_turn: 0, clips: null, visible: true, ragdoll: false, muscle: 1,
    head_muscle: 1, left_arm_muscle: 1, right_arm_muscle: 1, left_leg_muscle: 1, right_leg_muscle: 1,
    linear_stiffness: 6, linear_damping: 1, angular_stiffness: 8, angular_damping: 1, knockout: 2.5,
    recovery: 0.8, down_time: 1.5, physics_weight: 1, ghost: false, bones: null, layer: character,
    ignores: []}
  a_walker: {kind: walker, speed: 2, range: 0, deadly: true, stompable: true, bounce: 0.8, held_bounce: 2.2,
    radius: 0.35, height: 0.8, mass: 30, color: null, visible: true, layer: character, ignores: []}
  a_crate: {kind: crate, preset: plain, size: [0.8, 0.8, 0.8], shape: box,
    points: [[-1, -0.5], [1, -0.5], [1, 0], [0, 0.5], [-1, 0]], triangles: [[0, 1, 2], [0, 2, 4], [2, 3, 4]],
    file: null, scale: 1, mass: 10, grip: pinch, grip_range: 0.25, velocity: [0, 0, 0], break_speed: 0,
    respawn: true, portable: true, carry_spring: frequency, carry_frequency: 3, carry_damping_ratio: 1,
    carry_stiffness: 800, carry_damping: 50, carry_match: 1, far_distance: 3, far_pull: 3, pull: linear,
    pull_base: 3, pull_from: 1, carried_drag: 0, drag: 0, carry_ignores: [character, vehicle], friction: 0.5,
    material: auto, color: null, visible: true, layer: crate, ignores: []}
  a_board: {kind: board, size: [2, 0.1, 0.6], mass: 5, grip_range: 0.4, friction: 0.6, fixed: false,
    removable: true, break_force: 6000, break_torque: 4500, portable: true, carry_spring: frequency,
    carry_frequency: 3, carry_damping_ratio: 1, carry_stiffness: 800, carry_damping: 50, carry_match: 1,
    far_distance: 3, far_pull: 3, pull: linear, pull_base: 3, pull_from: 1, carried_drag: 0, drag: 0,
    carry_ignores: [character, vehicle], color: null, visible: true, layer: crate, ignores: []}
  a_lever: {kind: lever, length: 1, thickness: 0.1, mass: 4, weightless: true, by_hand: true,
    limits: [-45, 45], start: 0, rest: 0, servo: null, motor: null, self_closing: false, speed: 90,
    torque: 100, kp: 10, ki: 0, kd: 0, friction: 15, spring: 0, damping: 1, notches: 0, notch_hold: 30,
    ratchet: none, release: false, latch: false, lock: false, color: null, visible: true, layer: mechanism,
    ignores: []}
  a_wheel: {kind: wheel, radius: 0.5, thickness: 0.1, mass: 8, weightless: true, by_hand: true, limits: null,
    start: 0, rest: 0, servo: null, motor: null, self_closing: false, speed: 90, torque: 100, kp: 10, ki: 0,
    kd: 0, friction: 15, spring: 0, damping: 1, notches: 0, notch_hold: 30, ratchet: none, release: false,
    latch: false, lock: false, color: null, visible: true, layer: mechanism, ignores: []}
  a_door: {kind: door, size: [1, 2, 0.08], mass: 15, weightless: true, by_hand: true, limits: [0, 110],
    start: 0, rest: 0, servo: null, motor: null, self_closing: false, speed: 90, torque: 100, kp: 10, ki: 0,
    kd: 0, friction: 15, spring: 0, damping: 1, notches: 0, notch_hold: 30, ratchet: none, release: false,
    latch: false, lock: false, color: null, visible: true, layer: mechanism, ignores: []}
  a_seesaw: {kind: seesaw, size: [6, 0.2, 2], mass: 40, weightless: false, by_hand: true, limits: [-20, 20],
    start: 0, rest: 0, servo: null, motor: null, self_closing: false, speed: 90, torque: 5000, kp: 10, ki: 0,
    kd: 0, friction: 5, spring: 0, damping: 1, notches: 0, notch_hold: 30, ratchet: none, release: false,
    latch: false, lock: false, color: null, visible: true, layer: mechanism, ignores: []}
  a_gate: {kind: gate, size: [0.4, 3, 3], mass: 60, weightless: true, by_hand: false, slide: [0, 3, 0],
    start: 0, rest: 0, open: 0, motor: null, self_closing: false, speed: 2, force: 2000, kp: 10, ki: 0,
    kd: 0, friction: 0, spring: 0, damping: 1, notches: 0, notch_hold: 30, ratchet: none, release: false,
    latch: false, lock: false, color: null, visible: true, layer: mechanism, ignores: [world]}
  a_goal: {kind: goal, size: [1, 2, 1], look: star, visible: true, next: null, restart: false,
    restart_delay: 2}
  a_checkpoint: {kind: checkpoint, size: [1, 2, 2], resets: [], visible: true}
  a_coin: {kind: coin, size: [0.6, 0.6, 0.6], color: null, visible: true}
  a_hazard: {kind: hazard, size: [2, 0.4, 2], run: true, takes_crates: true, look: spikes, visible: true}
  a_sign: {kind: sign, text: Sign, text_height: 0.35, color: null, visible: true}
  a_model: {kind: model, model: null, model_turn: 0, scale: 1, color: null, visible: true, clip: "",
    play: true, speed: 1, loop: true}
  a_group: {kind: group}
  a_slider: {kind: slider, size: [0.6, 0.3, 0.3], mass: 5, weightless: true, by_hand: true, slide: [1, 0, 0],
    start: 0, rest: 0, servo: null, motor: null, self_closing: false, speed: 1, force: 300, kp: 10, ki: 0,
    kd: 0, friction: 40, spring: 0, damping: 1, notches: 0, notch_hold: 30, ratchet: none, release: false,
    latch: false, lock: false, color: null, layer: mechanism, ignores: []}
  a_hinge: {kind: hinge, body: null, to: null, limits: null, start: 0, rest: 0, servo: null, motor: null,
    self_closing: false, speed: 360, torque: 1000, kp: 10, ki: 0, kd: 0, friction: 0, spring: 0, damping: 1,
    notches: 0, notch_hold: 30, ratchet: none, release: false, latch: false, lock: false, pin: 0.4,
    color: null}
  a_spring: {kind: spring, body: null, to: null, end: [0, -2, 0], length: 0, stiffness: 500, damping: 20,
    color: null}
  a_rope: {kind: rope, body: null, to: null, end: [0, -2, 0], length: 0, color: null}
  a_weld: {kind: weld, body: null, to: null, size: [0.3, 0.3, 0.84], color: null}
  a_plate: {kind: plate, size: [1.5, 0.1, 1.5], min_mass: 5, color: null, layer: world, ignores: []}
  a_button: {kind: button, size: [0.4, 0.16, 0.4], mode: momentary, time: 3, color: null, layer: mechanism,
    ignores: [world]}
  a_trigger: {kind: trigger, size: [2, 2, 2], notices: players, only: null}
  a_lamp: {kind: lamp, input: 0, radius: 0.15, color: null}
  a_spawner: {kind: spawner, copies: null, spawn: false, limit: 3, when_full: replace, color: null}
  a_tank: {kind: tank, size: [2, 1.5, 1], fill: 0, color: null, layer: world, ignores: []}
  a_valve: {kind: valve, from: null, to: null, open: 0, flow: 0.5, layer: world, ignores: []}
  a_and: {kind: and, a: true, b: true, c: true, d: true}
  a_or: {kind: or, a: false, b: false, c: false, d: false}
  a_not: {kind: not, input: false}
  a_toggle: {kind: toggle, input: false, set: false, clear: false, start: false}
  a_delay: {kind: delay, input: 0, time: 1}
  a_counter: {kind: counter, input: false, down: false, clear: false, target: 3}
  a_threshold: {kind: threshold, input: 0, at_least: 0.5, at_most: 1000000000, margin: 0}
  a_remap: {kind: remap, input: 0, from_low: 0, from_high: 1, to_low: 0, to_high: 1, clamp: true}
  a_variable: {kind: variable, name: null, add: false, amount: 1, set: false, to: 1}
  a_ragdoll: {kind: ragdoll, model: null, model_turn: 0, clip: "", clip_speed: 1, turned: false, color: null,
    height: 1.8, mass: 70, muscle: 1, head_muscle: 1, left_arm_muscle: 1, right_arm_muscle: 1,
    left_leg_muscle: 1, right_leg_muscle: 1, linear_stiffness: 6, linear_damping: 1, angular_stiffness: 8,
    angular_damping: 1, knockout: 2.5, recovery: 0.8, down_time: 1.5, physics_weight: 1, ghost: false,
    bones: null, gets_up: true, layer: crate, ignores: []}
  a_decor: {kind: decor, look: tree, scale: 1, width: 1, color: null, snowy: false, in_front: false,
    count: 1, spread: [0, 0, 0], layout: scatter, seed: 0}
  a_sky: {kind: sky, mood: day, fog: 1, sun_turn: 0, color: null}
  a_light: {kind: light, input: 1, range: 7, brightness: 1, radius: 0.14, color: null}
  a_sprite: {kind: sprite, image: null, left: 0, top: 0, width: 0, height: 0, key_color: null, fit: contain,
    size: [1, 1, 0.1], pixels_per_metre: 16, flip_x: false, flip_y: false, repeat_x: false, repeat_y: false,
    face_viewer: false, tint: null, opacity: 1, pixel_art: true, order: 0, parallax: [1, 1, 1],
    parallax_origin: [0, 0, 0], replace_parent: false, visible: true, frame_width: 0, frame_height: 0,
    margin: 0, spacing: 0, frame: 0, animations: null, animation: "", play: true, rest_animation: "",
    speed: 1}
  a_tile_layer: {kind: tile_layer, tilesets: null, tile_size: 1, cell_width: 16, cell_height: 16, tint: null,
    opacity: 1, pixel_art: true, order: 0, parallax: [1, 1, 1], parallax_origin: [0, 0, 0], visible: true,
    animations: null, rows: []}
  a_sound: {kind: sound, file: null, play: 1, loop: false, volume: 1, pitch: 1, range: 15}
  a_soundtrack: {kind: soundtrack, music: null, tune: silence, tune_seed: 1, music_volume: 1, jumped: null,
    landed: null, dashed: null, bounced: null, died: null, stomped: null, coin: null, checkpoint: null,
    goal: null, grabbed: null, released: null, thrown: null, slammed: null, clicked: null, broke: null,
    nailed: null, pried: null, creaked: null, step: null, impact: null, splash: null, creak: null,
    rumble: null, water: null}
  a_prefab: {kind: prefab, file: null, overrides: null}
  a_camera: {kind: camera, size: [30, 16, 30], bounded: true, view_height: 11, look_ahead: 0.55,
    dead_zone: [0.6, 1, 0], distance: 7}
