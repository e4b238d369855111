# Load two crates, drive them along a canyon through a ford of lava, and unload them to open the gate.
fulcrum: 1
name: Delivery
space: 3d

entities:
  sky: {kind: sky, at: [0, 8, 0], mood: day, sun_turn: -15}
  hero: {kind: player, at: [-4.5, 1.3, -3], run_speed: 4.5, jump_height: 1.6, carry_distance: 1.4}
  # Whatever goes wrong, a step into the lava puts everything back.
  depot: {kind: checkpoint, at: [-4.5, 2.3, -5], size: [1, 2, 5], resets: [truck, red_crate, blue_crate]}

  # The canyon runs along +x, with a bend to the right and then one to the left.
  # Its cliffs are outlines laid flat, and are slippery so that a truck glances off them.
  road: {kind: block, at: [26, -0.5, 4], size: [80, 1, 28], friction: 1, material: tiles, color: "#b8a58c"}
  north_cliff:
    <<: &cliff {kind: block, at: [0, 1.75, 0], rotation: [90, 0, 0], shape: polygon, size: [1, 1, 3.5], friction: 0.02, material: terrain, color: "#b9835a"}
    points: [[-14, -10], [66, -10], [66, 3], [31, 3], [27, 1.5], [27, -3], [22, -6], [-12, -6], [-12, 5], [-14, 5]]
  south_cliff:
    <<: *cliff
    points: [[-14, 5], [7, 5], [18, 14], [62, 14], [62, 3], [66, 3], [66, 18], [-14, 18]]
  # Too shallow to trouble the truck, and too wide to jump
  ford: {kind: hazard, at: [20, 0.04, 4], size: [26, 0.08, 20], look: lava, takes_crates: false}

  # The depot: a dock as high as the truck's deck, with a ramp up to it
  dock: {kind: block, at: [-2, 0.65, -3.8], size: [8, 1.3, 4.4], material: planks}
  dock_ramp: {kind: block, at: [-7.5, 0.65, -3.8], size: [3, 1.3, 4.4], shape: wedge, material: planks}
  red_crate: &cargo {kind: crate, at: [-1.8, 1.65, -4.6], size: [0.7, 0.7, 0.7], mass: 15, friction: 0.9, grip: palm, color: "#e2574c"}
  blue_crate: {<<: *cargo, at: [0.4, 1.65, -4.6], color: "#4c8fe2"}

  # The truck is one body, with the blocks on it as its parts. Its sides are low enough to step over.
  truck: {kind: crate, at: [0, 1.15, 0], size: [5, 0.3, 2.8], mass: 500, friction: 1, material: planks, <<: &vehicle {layer: vehicle, ignores: [vehicle], portable: false}}
  bonnet: {kind: block, parent: truck, at: [2.45, 0.2, 0], size: [1.1, 1, 2.84], <<: &paint {material: plain, color: "#2f9e77", layer: vehicle, ignores: [vehicle]}}
  tailboard: {kind: block, parent: truck, at: [-2.47, 0.12, 0], size: [0.1, 0.56, 2.84], <<: *paint}
  left_side: &side {kind: block, parent: truck, at: [-0.26, 0.12, -1.37], size: [4.32, 0.56, 0.1], <<: *paint}
  right_side: {<<: *side, at: [-0.26, 0.12, 1.37]}
  exhaust: {kind: block, parent: truck, at: [2.8, 1, -1.25], shape: cylinder, size: [0.16, 0.8, 0.16], material: metal, layer: vehicle}
  left_headlamp: &headlamp {kind: lamp, parent: truck, at: [3, 0.3, -1], rotation: [0, 90, 0], color: "#ffe9a0", input: true}
  right_headlamp: {<<: *headlamp, at: [3, 0.3, 1]}

  # The controls stand either side of the driver, so that both show from behind.
  # The wheel centres itself, and the lever has notches for reverse, stop, slow and fast.
  # Only a hand moves them: a passing crate or shoulder would otherwise send the truck off by itself.
  steering: {kind: wheel, parent: truck, at: [1.8, 1.2, -0.75], rotation: [0, -90, 0], radius: 0.45, limits: [-90, 90], friction: 0.2, spring: 0.3, ignores: [character, crate]}
  steering_column: {kind: block, parent: truck, at: [2, 0.95, -0.75], size: [0.16, 0.6, 0.16], material: metal, layer: vehicle}
  throttle: {kind: lever, parent: truck, at: [1.2, 0.3, 0.9], length: 1, limits: [-60, 30], notches: 4, ignores: [character, crate]}

  # One rear axle is a motor, which runs as fast as the lever leans, and brakes when it is upright.
  # The other rolls freely: two at one speed would fight the steering.
  rear_left_tyre: &tyre {kind: crate, parent: truck, at: [-1.6, -0.65, -1.2], rotation: [90, 0, 0], shape: cylinder, size: [1, 0.4, 1], mass: 40, friction: 1.5, material: metal, color: "#33384a", <<: *vehicle}
  rear_right_tyre: {<<: *tyre, at: [-1.6, -0.65, 1.2]}
  rear_left_axle: {kind: hinge, parent: truck, at: [-1.6, -0.65, -1.2], body: rear_left_tyre, motor: throttle.angle, speed: 5.33, torque: 800, pin: 0.5}
  rear_right_axle: {kind: hinge, parent: truck, at: [-1.6, -0.65, 1.2], body: rear_right_tyre, pin: 0.5}

  # Each front tyre rolls on a hub, which a servo turns about its kingpin to follow the steering wheel.
  left_hub: &hub {kind: crate, parent: truck, at: [1.6, -0.65, -0.85], size: [0.5, 0.5, 0.3], mass: 40, material: metal, <<: *vehicle}
  right_hub: {<<: *hub, at: [1.6, -0.65, 0.85]}
  left_kingpin: &kingpin {kind: hinge, parent: truck, at: [1.6, -0.65, -1.2], rotation: [-90, 0, 0], body: left_hub, limits: [-20, 20], servo: steering.travel, speed: 120, torque: 3000}
  right_kingpin: {<<: *kingpin, at: [1.6, -0.65, 1.2], body: right_hub}
  front_left_tyre: {<<: *tyre, at: [1.6, -0.65, -1.2]}
  front_right_tyre: {<<: *tyre, at: [1.6, -0.65, 1.2]}
  front_left_axle: {kind: hinge, parent: left_hub, at: [0, 0, -0.35], body: front_left_tyre, pin: 0.5}
  front_right_axle: {kind: hinge, parent: right_hub, at: [0, 0, 0.35], body: front_right_tyre, pin: 0.5}

  # The yard: a buffer that leaves a gap too narrow for the truck, and a bay that counts each crate
  buffer: {kind: block, at: [46.5, 0.7, 7.2], size: [1, 1.4, 8.4], friction: 0.1, material: stripes}
  bay_floor: {kind: block, at: [42, 0.01, 12.25], size: [8, 0.02, 3.5], material: glow, color: "#4fd67a"}
  red_in_bay: &bay {kind: trigger, at: [42, 0.75, 12.25], size: [8, 1.5, 3.5], only: red_crate}
  blue_in_bay: {<<: *bay, only: blue_crate}
  delivered: {kind: and, at: [48, 1, 12], a: red_in_bay.inside, b: blue_in_bay.inside}
  yard_wall: {kind: block, at: [52, 1.75, 7], size: [1, 3.5, 8], <<: &stone {material: tiles, color: "#9a93a8"}}
  lintel: {kind: block, at: [52, 3.05, 12.5], size: [1, 0.9, 3], <<: *stone}
  gate: {kind: gate, at: [52, 1.3, 12.5], size: [0.4, 2.6, 3], slide: [0, -2.7, 0], open: delivered.on}
  red_lamp: &lamp {kind: lamp, at: [51.4, 3.05, 12], rotation: [0, -90, 0], radius: 0.25, color: "#e2574c", input: red_in_bay.inside}
  blue_lamp: {<<: *lamp, at: [51.4, 3.05, 13], color: "#4c8fe2", input: blue_in_bay.inside}
  exit: {kind: goal, at: [56, 1, 12.5], size: [2, 2, 3]}

  load_sign: {kind: sign, at: [-0.5, 3.3, -4.6], text: "{carry} picks a crate up, and puts it down.\nLoad both onto the truck.", text_height: 0.24}
  drive_sign: {kind: sign, at: [3, 3.6, 2.4], text: "Push the lever to drive. Upright, it stops.\nDrag the wheel round to steer.", text_height: 0.24}
  stuck_sign: {kind: sign, at: [14, 4.2, -1.5], text: "Stuck? Step into the lava,\nor press {restart}.", text_height: 0.35}
  bend_sign: {kind: sign, at: [26, 3, -0.5], text: "Keep right", text_height: 0.55}
  bay_sign: {kind: sign, at: [48, 2.8, 8.5], text: "Stop at the buffer, and put\nboth crates on the green.", text_height: 0.4}

  # Scenery
  fir_1: {kind: decor, look: fir, at: [4, 3.5, -8.4], count: 9, spread: [17, 0, 1], seed: 1}
  tree_1: {kind: decor, look: tree, at: [46, 3.5, -3], count: 9, spread: [17, 0, 4], seed: 2}
  tree_2: {kind: decor, look: tree, at: [-3, 3.5, 11], count: 6, spread: [9, 0, 4], seed: 3}
  fir_2: {kind: decor, look: fir, at: [40, 3.5, 16.4], count: 10, spread: [24, 0, 1], seed: 4}
  bush_1: {kind: decor, look: bush, at: [42, 3.5, 2], count: 6, spread: [10, 0, 0.3], seed: 5}
  bush_2: {kind: decor, look: bush, at: [-2, 3.5, 6], count: 5, spread: [8, 0, 0.3], seed: 6}
  house_1: {kind: decor, look: house, at: [8, 3.5, -6.4], color: "#2f9e77", scale: 0.8}
  house_2: {kind: decor, look: house, at: [63, 3.5, 10], rotation: [0, -90, 0], color: "#4c8fe2"}
  barrel_1: {kind: decor, look: barrel, at: [-11.3, 0, 1], count: 3, spread: [0, 0, 1], layout: row}
  barrel_2: {kind: decor, look: barrel, at: [51, 0, 4.6], count: 3, spread: [0, 0, 0.9], layout: row}
  banner_1: {kind: decor, look: banner, at: [51.5, 1.2, 8], rotation: [0, -90, 0], count: 2, spread: [1.8, 0, 0],
    layout: row}
  hill_1: {kind: decor, look: hill, at: [26, -1, 4], count: 22, spread: [74, 0, 48], layout: ring, scale: 1.9,
    editing: [locked], seed: 12}
  cloud_1: {kind: decor, look: cloud, at: [26, 24, 0], count: 7, spread: [80, 4, 55], layout: ring, scale: 2.2,
    editing: [locked], seed: 13}
