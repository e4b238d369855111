# A station for each thing that a character can do, from west to east.
fulcrum: 1
name: Movement gym
space: 2d

entities:
  # The start, and recovery from overlap
  west_wall: {kind: block, at: [-8, 0.5], size: [8, 17]}
  west_lawn: {kind: block, at: [17, -4], size: [42, 8]}
  plinth: {kind: block, at: [0, 0.25], size: [1.5, 0.5], material: tiles}
  hero: {kind: player, at: [0, 0.25], abilities: [wall_jump, double_jump, dash, climb]}
  overlap_sign: {kind: sign, at: [0, 3.4], text: "OVERLAP\nYou began inside this plinth."}

  # Steps
  step_10cm: {kind: block, at: [4.5, 0.05], size: [1, 0.1], material: tiles}
  step_20cm: {kind: block, at: [5.5, 0.15], size: [1, 0.3], material: tiles}
  step_28cm: {kind: block, at: [6.75, 0.29], size: [1.5, 0.58], material: tiles}
  step_down: {kind: block, at: [8, 0.15], size: [1, 0.3], material: tiles}
  step_40cm: {kind: block, at: [13, 0.2], size: [2, 0.4], material: tiles}
  steps_sign: {kind: sign, at: [6.5, 3.4], text: "STEPS\nUp to 0.3 m, just walk."}
  high_step_sign: {kind: sign, at: [13, 3.4], text: "HIGH STEP\n0.4 m takes a jump."}

  # Slopes on either side of the 45° limit, and ground snap
  slopes: {kind: block, at: [17, 0], shape: polygon, points: [[0, 0], [7.062, 0], [5.384, 2], [2.384, 2]], material: tiles}
  gentle_sign: {kind: sign, at: [18, 4.6], text: "40° SLOPE\nWalk up, and stand still."}
  steep_sign: {kind: sign, at: [23.6, 4.6], text: "50° SLOPE\nToo steep: you slide."}
  hill: {kind: block, at: [27, 0], shape: polygon, points: [[0, 0], [9, 0], [7.5, 0.4], [6, 1.3], [5, 1.6], [4, 1.6], [3, 1.3], [1.5, 0.4]]}
  snap_sign: {kind: sign, at: [31.5, 4.6], text: "GROUND SNAP\nYour feet stay on the hill."}

  # Seams
  seam_box_1: {kind: block, at: [38.5, -0.5], size: [1, 1], material: tiles}
  seam_box_2: {kind: block, at: [39.5, -0.5], size: [1, 1], material: tiles}
  seam_box_3: {kind: block, at: [40.5, -0.5], size: [1, 1], material: tiles}
  seam_box_4: {kind: block, at: [41.5, -0.5], size: [1, 1], material: tiles}
  seam_box_5: {kind: block, at: [42.5, -0.5], size: [1, 1], material: tiles}
  seam_box_6: {kind: block, at: [43.5, -0.5], size: [1, 1], material: tiles}
  seam_polygon_1: {kind: block, at: [44, 0], shape: polygon, points: [[0, 0], [0, -1], [2, 0]], material: tiles}
  seam_polygon_2: {kind: block, at: [44, 0], shape: polygon, points: [[0, -1], [4, -1], [2, 0]], material: tiles}
  seam_polygon_3: {kind: block, at: [44, 0], shape: polygon, points: [[2, 0], [4, -1], [4, 0]], material: tiles}
  concave_bowl: {kind: block, at: [48, 0], shape: polygon, points: [[0, 0], [0, -1], [6, -1], [6, 0], [5, -0.45], [3.8, -0.7], [2.2, -0.7], [1, -0.45]], material: tiles}
  seam_mesh: {kind: block, at: [54, 0], shape: mesh, points: [[0, 0], [0, -1], [2, 0.3], [3, -1], [4, 0.3], [6, -1], [6, 0]], triangles: [[0, 1, 2], [1, 3, 2], [2, 3, 4], [3, 5, 4], [4, 5, 6]], material: tiles}
  seam_bed: {kind: block, at: [51.5, -4.5], size: [27, 7]}
  box_seams_sign: {kind: sign, at: [40.5, 3.4], text: "SEAMS\nBetween boxes"}
  polygon_seams_sign: {kind: sign, at: [46, 3.4], text: "SEAMS\nBetween polygons"}
  concave_sign: {kind: sign, at: [51, 3.4], text: "SEAMS\nIn a concave polygon"}
  mesh_sign: {kind: sign, at: [57, 3.4], text: "SEAMS\nIn a mesh"}

  # Creases and corners
  crease: {kind: block, at: [60, 0], shape: polygon, points: [[0, 0], [0, -1], [5, -1], [5, 0], [3.7, 0], [3, -0.95], [2.3, 0]], material: tiles}
  crease_sign: {kind: sign, at: [63, 3.4], text: "CREASE\nRest in it, and jump out."}
  corner_lawn: {kind: block, at: [71.5, -4], size: [13, 8]}
  overhang: {kind: block, at: [67, 0], shape: polygon, points: [[0, 0], [3.5, 0], [6, 2.1], [4, 2.1]], material: tiles}
  corner_sign: {kind: sign, at: [73, 4.8], text: "CORNER\nPush in under the overhang."}

  # Ice and conveyors
  surface_bed: {kind: block, at: [87, -4.2], size: [18, 7.6]}
  ice: {kind: block, at: [82, -0.2], size: [8, 0.4], friction: 0.03}
  belt_east: {kind: block, at: [88.5, -0.2], size: [5, 0.4], conveyor: 3}
  belt_west: {kind: block, at: [93.5, -0.2], size: [5, 0.4], conveyor: -3}
  ice_sign: {kind: sign, at: [82, 3.4], text: "ICE\nTry to stop."}
  conveyor_sign: {kind: sign, at: [91, 3.4], text: "CONVEYORS\n3 m/s, with you and against you"}

  # Crawl space
  jump_lawn: {kind: block, at: [110, -4], size: [28, 8]}
  crawl_checkpoint: {kind: checkpoint, at: [97.5, 1]}
  crawl_roof: {kind: block, at: [102, 1.7], size: [4, 0.8], material: tiles}
  crawl_sign: {kind: sign, at: [102, 4.6], text: "CRAWL SPACE\nCrouch. You stand up when there is room."}

  # Jump gauge
  tap_mark: {kind: block, at: [109.75, 0.28], size: [1.5, 0.06], material: stripes, ignores: [character]}
  tap_label: {kind: sign, at: [111.2, 0.31], text: tap, text_height: 0.3}
  full_mark: {kind: block, at: [109.75, 1.22], size: [1.5, 0.06], material: stripes, ignores: [character]}
  full_label: {kind: sign, at: [111.2, 1.25], text: hold, text_height: 0.3}
  double_mark: {kind: block, at: [109.75, 2.47], size: [1.5, 0.06], material: stripes, ignores: [character]}
  double_label: {kind: sign, at: [111.2, 2.5], text: twice, text_height: 0.3}
  gauge_sign: {kind: sign, at: [110, 4.6], text: "JUMP GAUGE\nWatch your feet."}

  # Corner correction
  west_lintel: {kind: block, at: [116.05, 2.7], size: [2.1, 0.6], material: tiles}
  east_lintel: {kind: block, at: [118.95, 2.7], size: [2.1, 0.6], material: tiles}
  correction_sign: {kind: sign, at: [117.5, 5.4], text: "CORNER CORRECTION\nClip a corner, and slip past it."}

  # Coyote time and the jump buffer. A miss lands in a shallow ditch.
  coyote_ditch: {kind: block, at: [126.2, -4.5], size: [4.4, 7]}
  coyote_landing: {kind: block, at: [130.7, -4], size: [4.6, 8]}
  coyote_sign: {kind: sign, at: [126.3, 3.4], text: "COYOTE TIME\nJump just after the edge."}
  buffer_ditch: {kind: block, at: [137, -4.5], size: [8, 7]}
  stepping_stone: {kind: block, at: [137, -0.5], size: [1.2, 1], material: tiles}
  buffer_sign: {kind: sign, at: [137, 3.4], text: "JUMP BUFFER\nPress just before you land."}

  # Double jump and dash
  ability_lawn: {kind: block, at: [147, -4], size: [12, 8]}
  double_jump_wall: {kind: block, at: [146.5, 1], size: [3, 2], material: tiles}
  double_jump_sign: {kind: sign, at: [146.5, 4.8], text: "DOUBLE JUMP\nJump again in the air."}
  dash_ditch: {kind: block, at: [156, -4.5], size: [6, 7]}
  dash_sign: {kind: sign, at: [156, 3.4], text: "DASH\nJump, then dash."}

  # Wall slide and wall jump
  climbing_lawn: {kind: block, at: [192, -4], size: [66, 8]}
  chimney_west: {kind: block, at: [164.5, 4.6], size: [1, 4.8], material: tiles}
  chimney_east: {kind: block, at: [167.9, 4.6], size: [1, 4.8], material: tiles}
  wall_jump_sign: {kind: sign, at: [161, 3.4], text: "WALL SLIDE AND JUMP\nPush on a wall, then jump."}

  # Ladders
  tower: {kind: block, at: [178, 2], size: [2, 4], material: tiles}
  west_ladder: {kind: ladder, at: [176.6, 2], size: [0.7, 4]}
  east_ladder: {kind: ladder, at: [179.4, 2], size: [0.7, 4]}
  ladder_sign: {kind: sign, at: [174.4, 4.8], text: "LADDERS\nHold up or down."}

  # One-way floors
  low_shelf: {kind: block, at: [184.5, 1], size: [3, 0.2], one_way: true}
  high_shelf: {kind: block, at: [184.5, 2.1], size: [3, 0.2], one_way: true}
  sloped_shelf: {kind: block, at: [190, 1.7], rotation: 20, size: [4, 0.2], one_way: true}
  moving_shelf: {kind: platform, at: [196, 1], size: [3, 0.2], path: [[0, 0], [0, 1.5]], speed: 1, one_way: true}
  one_way_sign: {kind: sign, at: [184.5, 5], text: "ONE-WAY FLOORS\nCrouch and jump to drop."}
  sloped_shelf_sign: {kind: sign, at: [190, 5], text: "ONE-WAY\nSloped"}
  moving_shelf_sign: {kind: sign, at: [196, 5], text: "ONE-WAY\nMoving"}

  # Bounce pads
  level_pad: {kind: bounce_pad, at: [202, 0.1], size: [1.2, 0.25], height: 3.5}
  bounce_sign: {kind: sign, at: [202, 4.8], text: "BOUNCE PAD\nIt throws you 3.5 m up."}
  tilted_pad: {kind: bounce_pad, at: [212, -0.25], rotation: -35, size: [1.4, 0.25], height: 5}
  launch_sign: {kind: sign, at: [213, 4.8], text: "MOMENTUM\nA tilted pad's speed stays with you."}

  # Platforms, over a hollow that can be walked through
  platform_checkpoint: {kind: checkpoint, at: [223, 1]}
  hollow: {kind: block, at: [225, 0], shape: polygon, points: [[0, 0], [0, -8], [51, -8], [51, 0], [46.5, -3.6], [4.5, -3.6]]}
  shuttle: {kind: platform, at: [230, -0.2], size: [3, 0.4], path: [[0, 0], [4, 0]]}
  shuttle_sign: {kind: sign, at: [232, 2.9], text: "PLATFORM\nIt reverses at once."}
  eased_lift: {kind: platform, at: [239, -0.2], size: [3, 0.4], path: [[0, 0], [3, 0], [3, 2]], wait: 1, ease: true}
  eased_sign: {kind: sign, at: [238.4, 2.9], text: "PLATFORM\nWith waits and easing"}
  spinner: {kind: platform, at: [247, 0], size: [3, 0.4], spin: -30}
  spin_sign: {kind: sign, at: [247, 2.9], text: "PLATFORM\nIt spins."}
  rocker: {kind: platform, at: [252.5, -0.2], size: [4, 0.4], rock: 25}
  rock_sign: {kind: sign, at: [252.5, 2.9], text: "PLATFORM\nIt tilts."}
  catapult: {kind: platform, at: [258, -0.2], size: [3, 0.4], path: [[0, 0], [12, 0]], speed: 7, wait: 1.5, ease: true}
  momentum_sign: {kind: sign, at: [264, 2.9], text: "MOMENTUM\nJump off, and keep its speed."}

  # Seesaw
  seesaw_lawn: {kind: block, at: [283.5, -4], size: [15, 8]}
  seesaw: {kind: seesaw, at: [283, 0.6], size: [4.8, 0.2], limits: [-12, 12], start: 12}
  seesaw_sign: {kind: sign, at: [283, 4], text: "SEESAW\nIt tips under your weight."}

  # From here, whatever shoves or kills is in a cellar under a one-way bridge. Each cellar has a ladder.
  cellar_checkpoint: {kind: checkpoint, at: [289.5, 1]}
  cellar_sign: {kind: sign, at: [289.5, 3.4], text: "CELLARS\nCrouch and jump to drop in."}
  cellar_floor: {kind: block, at: [335, -5.3], size: [88, 5.4]}

  # Light and heavy crates
  crate_bridge: {kind: block, at: [297.5, -0.1], size: [13, 0.2], one_way: true}
  crate_ladder: {kind: ladder, at: [291.6, -1.3], size: [0.7, 2.6]}
  crate_pier: {kind: block, at: [304.5, -1.3], size: [1, 2.6], material: tiles}
  light_crate: {kind: crate, at: [294, -2.2], mass: 5}
  heavy_crate: {kind: crate, at: [297.5, -2.1], size: [1, 1], mass: 120}
  immovable_crate: {kind: crate, at: [301.5, -2], size: [1.2, 1.2], mass: 500, material: metal}
  crate_sign: {kind: sign, at: [297.5, 2.9], text: "CRATES\n5 kg, 120 kg, and 500 kg: too heavy to push"}

  # A moving wall
  wall_bridge: {kind: block, at: [310, -0.1], size: [10, 0.2], one_way: true}
  wall_ladder: {kind: ladder, at: [305.6, -1.3], size: [0.7, 2.6]}
  wall_pier: {kind: block, at: [315.5, -1.3], size: [1, 2.6], material: tiles}
  moving_wall: {kind: platform, at: [308, -1.5], size: [0.6, 2.2], path: [[0, 0], [5, 0]], speed: 1.5}
  wall_sign: {kind: sign, at: [310, 2.9], text: "MOVING WALL\nIt pushes you along."}

  # A crusher
  crusher_bridge: {kind: block, at: [320, -0.1], size: [8, 0.2], one_way: true}
  crusher_ladder: {kind: ladder, at: [316.6, -1.3], size: [0.7, 2.6]}
  crusher_pier: {kind: block, at: [324.5, -1.3], size: [1, 2.6], material: tiles}
  crusher_checkpoint: {kind: checkpoint, at: [315.5, 1]}
  crusher: {kind: platform, at: [319, -1.5], size: [1, 2.2], path: [[0, 0], [4.5, 0]], wait: 1, material: stripes}
  crusher_sign: {kind: sign, at: [320, 2.9], text: "CRUSHER\nDo not be caught against the pier."}

  # A heavy ball, which the lava sends back to the top
  ball_bridge: {kind: block, at: [332, -0.1], size: [14, 0.2], one_way: true}
  ball_ladder: {kind: ladder, at: [332, -1.3], size: [0.7, 2.6]}
  ball_pier: {kind: block, at: [339.5, -1.3], size: [1, 2.6], material: tiles}
  ball_checkpoint: {kind: checkpoint, at: [324.5, 1]}
  ball_ramp: {kind: block, at: [325, -2.6], shape: polygon, points: [[0, 0], [6, 0], [0, 1.2]], material: tiles}
  heavy_ball: {kind: crate, at: [325.8, -1], shape: ball, size: [1, 1], mass: 800, material: metal}
  ball_lava: {kind: hazard, at: [338.25, -2.45], size: [1.5, 0.3], look: lava}
  ball_sign: {kind: sign, at: [332, 2.9], text: "HEAVY BODY\nAn 800 kg ball knocks you back."}

  # Another character
  friend_bridge: {kind: block, at: [344, -0.1], size: [8, 0.2], one_way: true}
  friend_ladder: {kind: ladder, at: [340.6, -1.3], size: [0.7, 2.6]}
  friend_pier: {kind: block, at: [348.5, -1.3], size: [1, 2.6], material: tiles}
  friend: {kind: walker, at: [344, -2.6], height: 1.4, deadly: false, stompable: false, color: "#4fd18b"}
  friend_sign: {kind: sign, at: [344, 2.9], text: "ANOTHER CHARACTER\nBlock it, or stand on it."}

  # A deadly one
  foe_bridge: {kind: block, at: [353, -0.1], size: [8, 0.2], one_way: true}
  foe_ladder: {kind: ladder, at: [349.6, -1.3], size: [0.7, 2.6]}
  foe_pier: {kind: block, at: [357.5, -1.3], size: [1, 2.6], material: tiles}
  foe_checkpoint: {kind: checkpoint, at: [348.5, 1]}
  foe: {kind: walker, at: [354, -2.6], range: 2.5}
  foe_sign: {kind: sign, at: [353, 2.9], text: "DEADLY WALKER\nStomp it, or keep clear."}

  # Hazards
  hazard_bridge: {kind: block, at: [363, -0.1], size: [10, 0.2], one_way: true}
  hazard_ladder: {kind: ladder, at: [358.6, -1.3], size: [0.7, 2.6]}
  hazard_pier: {kind: block, at: [368.5, -1.3], size: [1, 2.6], material: tiles}
  hazard_checkpoint: {kind: checkpoint, at: [357.5, 1]}
  spikes: {kind: hazard, at: [362, -2.4], size: [2, 0.4]}
  lava: {kind: hazard, at: [366, -2.45], size: [2, 0.3], look: lava}
  hazard_sign: {kind: sign, at: [363, 2.9], text: "HAZARDS\nSpikes and lava"}

  # A checkpoint that resets a crate
  reset_bridge: {kind: block, at: [374, -0.1], size: [10, 0.2], one_way: true}
  reset_ladder: {kind: ladder, at: [369.6, -1.3], size: [0.7, 2.6]}
  reset_checkpoint: {kind: checkpoint, at: [371.2, -1.6], resets: [reset_crate]}
  reset_crate: {kind: crate, at: [373.5, -2.2]}
  reset_spikes: {kind: hazard, at: [378.2, -2.4], size: [1.6, 0.4], takes_crates: false}
  reset_sign: {kind: sign, at: [374, 2.9], text: "CHECKPOINT\nMove the crate, then die: it goes back too."}

  # The pit, the fall limit and the goal
  pit_lawn: {kind: block, at: [381, -4], size: [4, 8]}
  pit_checkpoint: {kind: checkpoint, at: [381, 1]}
  pit_brink: {kind: block, at: [387.5, -3.75], size: [9, 8.5]}
  lost_crate: {kind: crate, at: [386.4, 0.9]}
  pit_sign: {kind: sign, at: [392, 4.4], text: "PIT AND FALL LIMIT\nPush the crate in, and it comes back. So do you."}
  east_lawn: {kind: block, at: [399.5, -3.75], size: [11, 8.5]}
  exit: {kind: goal, at: [402, 1.5], size: [1, 2]}
  east_wall: {kind: block, at: [409, 0.5], size: [8, 17]}

  # Scenery
  grass_1: {kind: decor, look: grass, at: [-2.5, 0], count: 2, spread: [1.1, 0], seed: 1}
  grass_2: {kind: decor, look: grass, at: [2.5, 0], count: 2, spread: [1.1, 0], seed: 2}
  grass_3: {kind: decor, look: grass, at: [10.25, 0], count: 2, spread: [1.35, 0], seed: 3}
  grass_4: {kind: decor, look: grass, at: [15.5, 0], count: 2, spread: [1.1, 0], seed: 4}
  grass_5: {kind: decor, look: grass, at: [25.5, 0], count: 2, spread: [1.1, 0], seed: 5}
  grass_6: {kind: decor, look: grass, at: [75.5, 0], count: 2, spread: [2.1, 0], seed: 6}
  flowers_1: {kind: decor, look: flowers, at: [75.5, 0], count: 2, spread: [1.5, 0], seed: 7}
  grass_7: {kind: decor, look: grass, at: [119, 0], count: 5, spread: [4.6, 0], seed: 8}
  bush_1: {kind: decor, look: bush, at: [119, 0], count: 2, spread: [4, 0], seed: 9}
  grass_8: {kind: decor, look: grass, at: [126.25, -1], count: 2, spread: [1.85, 0], seed: 10}
  fence_1: {kind: decor, look: fence, at: [126.81, -1], spread: [1.12, 0]}
  grass_9: {kind: decor, look: grass, at: [130.75, 0], count: 2, spread: [1.85, 0], seed: 12}
  flowers_2: {kind: decor, look: flowers, at: [130.75, 0], count: 2, spread: [1.25, 0], color: "#ff9fb8", seed: 13}
  grass_10: {kind: decor, look: grass, at: [134.75, -1], count: 2, spread: [1.35, 0], seed: 14}
  grass_11: {kind: decor, look: grass, at: [139.25, -1], count: 2, spread: [1.35, 0], seed: 15}
  grass_12: {kind: decor, look: grass, at: [143, 0], count: 2, spread: [1.6, 0], seed: 16}
  rock_1: {kind: decor, look: rock, at: [143, 0], count: 2, spread: [1, 0], seed: 17}
  grass_13: {kind: decor, look: grass, at: [150.5, 0], count: 2, spread: [2.1, 0], seed: 18}
  bush_2: {kind: decor, look: bush, at: [150.5, 0], count: 2, spread: [1.5, 0], color: "#74bd58", seed: 19}
  grass_14: {kind: decor, look: grass, at: [156, -1], count: 3, spread: [2.6, 0], seed: 20}
  flowers_3: {kind: decor, look: flowers, at: [156, -1], count: 2, spread: [2, 0], seed: 21}
  grass_15: {kind: decor, look: grass, at: [167.5, 0], count: 9, spread: [8.1, 0], seed: 22}
  bush_3: {kind: decor, look: bush, at: [167.5, 0], count: 4, spread: [7.5, 0], seed: 23}
  grass_16: {kind: decor, look: grass, at: [199.75, 0], count: 2, spread: [1.35, 0], seed: 24}
  grass_17: {kind: decor, look: grass, at: [211.5, 0], count: 9, spread: [8.6, 0], seed: 25}
  fence_2: {kind: decor, look: fence, at: [213.75, 0], spread: [3, 0]}
  grass_18: {kind: decor, look: grass, at: [222.75, 0], count: 2, spread: [1.85, 0], seed: 27}
  flowers_4: {kind: decor, look: flowers, at: [222.75, 0], count: 2, spread: [1.25, 0], color: "#ff9fb8", seed: 28}
  grass_19: {kind: decor, look: grass, at: [298, -2.6], count: 6, spread: [5.6, 0], seed: 29}
  rock_2: {kind: decor, look: rock, at: [298, -2.6], count: 3, spread: [5, 0], seed: 30}
  grass_20: {kind: decor, look: grass, at: [311.75, -2.6], count: 3, spread: [2.85, 0], seed: 31}
  bush_4: {kind: decor, look: bush, at: [311.75, -2.6], count: 2, spread: [2.25, 0], color: "#74bd58", seed: 32}
  grass_21: {kind: decor, look: grass, at: [321.75, -2.6], count: 2, spread: [1.85, 0], seed: 33}
  flowers_5: {kind: decor, look: flowers, at: [321.75, -2.6], count: 2, spread: [1.25, 0], seed: 34}
  grass_22: {kind: decor, look: grass, at: [335, -2.6], count: 2, spread: [2.1, 0], seed: 35}
  bush_5: {kind: decor, look: bush, at: [335, -2.6], count: 2, spread: [1.5, 0], seed: 36}
  grass_23: {kind: decor, look: grass, at: [344.5, -2.6], count: 3, spread: [3.1, 0], seed: 37}
  fence_3: {kind: decor, look: fence, at: [345.38, -2.6], spread: [1.75, 0]}
  grass_24: {kind: decor, look: grass, at: [353.5, -2.6], count: 3, spread: [3.1, 0], seed: 39}
  flowers_6: {kind: decor, look: flowers, at: [353.5, -2.6], count: 2, spread: [2.5, 0], color: "#ff9fb8", seed: 40}
  grass_25: {kind: decor, look: grass, at: [373.75, -2.6], count: 4, spread: [3.35, 0], seed: 41}
  rock_3: {kind: decor, look: rock, at: [373.75, -2.6], count: 2, spread: [2.75, 0], seed: 42}
  grass_26: {kind: decor, look: grass, at: [381, 0], count: 2, spread: [1.6, 0], seed: 43}
  bush_6: {kind: decor, look: bush, at: [381, 0], count: 2, spread: [1, 0], color: "#74bd58", seed: 44}
  vine_1: {kind: decor, look: vine, at: [-7, 8.8], count: 4, spread: [2.5, 0], in_front: true, scale: 3, seed: 45}
