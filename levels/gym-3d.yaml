# A station for each thing that a character can do, in bays on both sides of an avenue that runs east, along +x.
fulcrum: 1
name: Movement gym in 3D
space: 3d

entities:
  # The plaza, the avenue and the goal
  plaza: {kind: block, at: [104, -1.5, 0], size: [228, 3, 28]}
  avenue: {kind: block, at: [104, 0, 0], size: [228, 0.04, 4], material: tiles}
  north_parapet: {kind: block, at: [104, -1, -14.25], size: [228, 4, 0.5], material: tiles}
  south_parapet: {kind: block, at: [104, -1, 14.25], size: [228, 4, 0.5], material: tiles}
  west_parapet: {kind: block, at: [-10.25, -1, 0], size: [0.5, 4, 29], material: tiles}
  pier_end: {kind: block, at: [228.25, -1, 0], size: [0.5, 4, 6], material: tiles}
  pier: {kind: block, at: [223, -1.5, 0], size: [10, 3, 6], material: tiles}
  exit: {kind: goal, at: [225, 1, 0], size: [1.5, 2, 4]}
  first_checkpoint: {kind: checkpoint, at: [58, 1.02, 0], size: [1, 2, 4]}
  second_checkpoint: {kind: checkpoint, at: [114, 1.02, 0], size: [1, 2, 4]}
  third_checkpoint: {kind: checkpoint, at: [170, 1.02, 0], size: [1, 2, 4]}

  # The start, and recovery from overlap
  plinth: {kind: block, at: [0, 0.25, 0], size: [1.5, 0.5, 1.5], material: plain}
  hero: {kind: player, at: [0, 0.25, 0], abilities: [wall_jump, double_jump, dash, climb]}
  overlap_sign: {kind: sign, at: [0, 4.3, 0], text: "OVERLAP\nYou began inside this plinth.", text_height: 0.2}

  # South side, from west to east. Steps
  steps_sign: {kind: sign, at: [7, 1.3, 3], text: "STEPS\nWalk up 0.3 m.\n0.4 m takes a jump.", text_height: 0.3}
  step_10cm: {kind: block, at: [7.5, 0.05, 8], size: [1, 0.1, 4], material: tiles}
  step_20cm: {kind: block, at: [8.5, 0.15, 8], size: [1, 0.3, 4], material: tiles}
  step_28cm: {kind: block, at: [10, 0.29, 8], size: [2, 0.58, 4], material: tiles}
  step_down: {kind: block, at: [11.5, 0.15, 8], size: [1, 0.3, 4], material: tiles}
  step_40cm: {kind: block, at: [9.5, 0.2, 12], size: [3, 0.4, 2], material: tiles}

  # Slopes on either side of the 45° limit
  slopes_sign: {kind: sign, at: [21, 1.3, 3], text: "SLOPES\nWalk up 40°.\nSlide off 50°.", text_height: 0.3}
  slope_40: {kind: block, at: [21, 0, 7.5], shape: polygon, size: [1, 1, 3], points: [[0, 0], [6.768, 0], [4.384, 2], [2.384, 2]], material: tiles}
  slope_50: {kind: block, at: [21.706, 0, 10.5], shape: polygon, size: [1, 1, 3], points: [[0, 0], [5.356, 0], [3.678, 2], [1.678, 2]], material: stripes}

  # Ground snap
  snap_sign: {kind: sign, at: [35, 1.3, 3], text: "GROUND SNAP\nYour feet stay\non the hill.", text_height: 0.3}
  hill: {kind: block, at: [35, 0, 8], shape: polygon, size: [1, 1, 4], points: [[0, 0], [9, 0], [7.5, 0.4], [6, 1.3], [5, 1.6], [4, 1.6], [3, 1.3], [1.5, 0.4]], material: tiles}

  # Seams of boxes
  box_seams_sign: {kind: sign, at: [49, 1.3, 3], text: "SEAMS\nBetween boxes,\nfloor and wall", text_height: 0.3}
  seam_floor_1: {kind: block, at: [50, 0.1, 8], size: [2, 0.2, 4], material: tiles}
  seam_wall_1: {kind: block, at: [50, 1, 10.25], size: [2, 2, 0.5], material: tiles}
  seam_floor_2: {kind: block, at: [52, 0.1, 8], size: [2, 0.2, 4], material: plain}
  seam_wall_2: {kind: block, at: [52, 1, 10.25], size: [2, 2, 0.5], material: plain}
  seam_floor_3: {kind: block, at: [54, 0.1, 8], size: [2, 0.2, 4], material: tiles}
  seam_wall_3: {kind: block, at: [54, 1, 10.25], size: [2, 2, 0.5], material: tiles}
  seam_floor_4: {kind: block, at: [56, 0.1, 8], size: [2, 0.2, 4], material: plain}
  seam_wall_4: {kind: block, at: [56, 1, 10.25], size: [2, 2, 0.5], material: plain}

  # Seams of polygons
  polygon_seams_sign: {kind: sign, at: [63, 1.3, 3], text: "SEAMS\nBetween polygons,\nand in a concave one", text_height: 0.3}
  seam_polygon_1: {kind: block, at: [63, 0, 8], shape: polygon, size: [1, 1, 4], points: [[0, 0], [2, 0], [2, 0.8]], material: tiles}
  concave_bowl: {kind: block, at: [65, 0, 8], shape: polygon, size: [1, 1, 4], points: [[0, 0], [6, 0], [6, 0.8], [5, 0.35], [3.8, 0.1], [2.2, 0.1], [1, 0.35], [0, 0.8]], material: plain}
  seam_polygon_2: {kind: block, at: [71, 0, 8], shape: polygon, size: [1, 1, 4], points: [[0, 0], [2, 0], [0, 0.8]], material: tiles}

  # Seams of a mesh
  mesh_sign: {kind: sign, at: [77, 1.3, 3], text: "SEAMS\nIn a mesh", text_height: 0.3}
  seam_mesh: {kind: block, at: [77, 0, 8], shape: mesh, points: [[0, 0, -3], [9, 0, -3], [9, 0, 3], [0, 0, 3], [3, 1, -1], [6, 0.6, -1], [6, 1, 1], [3, 0.6, 1]], triangles: [[0, 4, 1], [1, 4, 5], [1, 5, 2], [2, 5, 6], [2, 6, 3], [3, 6, 7], [3, 7, 0], [0, 7, 4], [4, 7, 5], [5, 7, 6]], material: tiles}

  # Ice
  ice_sign: {kind: sign, at: [91, 1.3, 3], text: "ICE\nTry to stop.", text_height: 0.3}
  ice: {kind: block, at: [96, 0.05, 8], size: [10, 0.1, 6], friction: 0.03}

  # Conveyors
  conveyor_sign: {kind: sign, at: [105, 1.3, 3], text: "CONVEYORS\n3 m/s, each way", text_height: 0.3}
  belt_east: {kind: block, at: [109.5, 0.075, 7.75], size: [9, 0.15, 2.5], conveyor: 3}
  belt_west: {kind: block, at: [109.5, 0.075, 10.75], size: [9, 0.15, 2.5], conveyor: -3}

  # Creases and corners
  crease_sign: {kind: sign, at: [119, 1.3, 3], text: "CREASE, CORNER\nPush in, and\nrest there.", text_height: 0.3}
  crease: {kind: block, at: [121, 0, 6.5], rotation: [0, 90, 0], shape: polygon, size: [1, 1, 4], points: [[-1.5, 0], [1.5, 0], [0.8, 1.1], [0, 0.05], [-0.8, 1.1]], material: tiles}
  corner_north: {kind: block, at: [126, 1, 9.15], rotation: [0, -20, 0], size: [5, 2, 0.3], material: tiles}
  corner_south: {kind: block, at: [126, 1, 10.85], rotation: [0, 20, 0], size: [5, 2, 0.3], material: tiles}

  # Crawl space
  crawl_sign: {kind: sign, at: [133, 1.3, 3], text: "CRAWL SPACE\nCrouch. You stand\nwhen there is room.", text_height: 0.3}
  crawl_roof: {kind: block, at: [136.5, 1.5, 8], size: [5, 0.4, 4], material: tiles}
  crawl_north: {kind: block, at: [136.5, 0.65, 6.2], size: [5, 1.3, 0.4], material: tiles}
  crawl_south: {kind: block, at: [136.5, 0.65, 9.8], size: [5, 1.3, 0.4], material: tiles}

  # Light and heavy crates
  crate_sign: {kind: sign, at: [147, 1.3, 3], text: "CRATES\n5 and 120 kg move.\n500 kg does not.", text_height: 0.3}
  light_crate: {kind: crate, at: [149, 0.4, 6], mass: 5}
  heavy_crate: {kind: crate, at: [149, 0.5, 8.5], size: [1, 1, 1], mass: 120}
  immovable_crate: {kind: crate, at: [149, 0.6, 11], size: [1.2, 1.2, 1.2], mass: 500, material: metal}

  # A heavy ball, which the lava sends back to the top
  ball_sign: {kind: sign, at: [161, 1.3, 3], text: "HEAVY BODY\nAn 800 kg ball\nknocks you back.", text_height: 0.3}
  ball_ramp: {kind: block, at: [169.5, 0.75, 8], shape: wedge, size: [5, 1.5, 3], material: tiles}
  heavy_ball: {kind: crate, at: [171.2, 1.9, 8], shape: ball, size: [1.2, 1.2, 1.2], mass: 800, material: metal}
  ball_lava: {kind: hazard, at: [160.75, 0.15, 8], size: [1.5, 0.3, 3], look: lava}
  ball_north_kerb: {kind: block, at: [166, 0.3, 6.3], size: [12, 0.6, 0.4], material: tiles}
  ball_south_kerb: {kind: block, at: [166, 0.3, 9.7], size: [12, 0.6, 0.4], material: tiles}

  # Another character, and a deadly one
  walker_sign: {kind: sign, at: [175, 1.3, 3], text: "WALKERS\nGreen is harmless.\nPurple kills.", text_height: 0.3}
  friend: {kind: walker, at: [179, 0, 6], height: 1.4, range: 3, deadly: false, stompable: false, color: "#4fd18b"}
  foe: {kind: walker, at: [179, 0, 10], range: 3}

  # Hazards
  hazard_sign: {kind: sign, at: [189, 1.3, 3], text: "HAZARDS\nSpikes and lava", text_height: 0.3}
  spikes: {kind: hazard, at: [191, 0.2, 8], size: [2, 0.4, 4]}
  lava: {kind: hazard, at: [196, 0.1, 8], size: [2, 0.2, 4], look: lava}

  # A checkpoint that resets a crate
  reset_sign: {kind: sign, at: [203, 1.3, 3], text: "CHECKPOINT\nMove the crate, then\ndie: it goes back too.", text_height: 0.3}
  reset_checkpoint: {kind: checkpoint, at: [204, 1, 7], resets: [reset_crate]}
  reset_crate: {kind: crate, at: [206.5, 0.4, 7]}
  reset_spikes: {kind: hazard, at: [210, 0.2, 8], size: [2, 0.4, 4], takes_crates: false}

  # North side, from west to east. Jump gauge
  gauge_sign: {kind: sign, at: [7, 1.3, -3], text: "JUMP GAUGE\nTap, hold, and\njump twice.", text_height: 0.3}
  tap_mark: {kind: block, at: [10.05, 0.28, -8], size: [0.1, 0.06, 1.6], material: stripes, ignores: [character]}
  tap_label: {kind: sign, at: [10, 0.61, -8], text: tap, text_height: 0.3}
  full_mark: {kind: block, at: [10.05, 1.22, -10], size: [0.1, 0.06, 1.6], material: stripes, ignores: [character]}
  full_label: {kind: sign, at: [10, 1.55, -10], text: hold, text_height: 0.3}
  double_mark: {kind: block, at: [10.05, 2.47, -12], size: [0.1, 0.06, 1.6], material: stripes, ignores: [character]}
  double_label: {kind: sign, at: [10, 2.8, -12], text: twice, text_height: 0.3}

  # Corner correction
  correction_sign: {kind: sign, at: [21, 1.3, -3], text: "CORNER CORRECTION\nClip a corner,\nand slip past it.", text_height: 0.3}
  south_lintel: {kind: block, at: [24.5, 2.65, -6.6], size: [3, 0.5, 2], material: tiles}
  north_lintel: {kind: block, at: [24.5, 2.65, -9.4], size: [3, 0.5, 2], material: tiles}
  south_post: {kind: block, at: [24.5, 1.2, -5.8], size: [3, 2.4, 0.4], material: tiles}
  north_post: {kind: block, at: [24.5, 1.2, -10.2], size: [3, 2.4, 0.4], material: tiles}

  # Coyote time
  coyote_sign: {kind: sign, at: [35, 1.3, -3], text: "COYOTE TIME\nJump just after\nthe edge.", text_height: 0.3}
  coyote_takeoff: {kind: block, at: [36.7, 0.5, -8], size: [3.4, 1, 4], material: tiles}
  coyote_landing: {kind: block, at: [43.9, 0.5, -8], size: [2.2, 1, 4], material: tiles}

  # The jump buffer
  buffer_sign: {kind: sign, at: [49, 1.3, -3], text: "JUMP BUFFER\nPress just before\nyou land.", text_height: 0.3}
  buffer_takeoff: {kind: block, at: [49, 0.5, -8], size: [2, 1, 4], material: tiles}
  stepping_stone: {kind: block, at: [53.8, 0.5, -8], size: [1.2, 1, 4], material: tiles}
  buffer_landing: {kind: block, at: [58.6, 0.5, -8], size: [2, 1, 4], material: tiles}

  # Double jump and dash
  dash_sign: {kind: sign, at: [63, 1.3, -3], text: "DOUBLE JUMP, DASH\nJump twice to get up.\nJump and dash across.", text_height: 0.3}
  double_jump_wall: {kind: block, at: [64.5, 1, -8], size: [3, 2, 4], material: tiles}
  dash_landing: {kind: block, at: [73, 1, -8], size: [2, 2, 4], material: tiles}

  # Wall slide and wall jump
  wall_jump_sign: {kind: sign, at: [77, 1.3, -3], text: "WALL SLIDE, JUMP\nPush on a wall,\nthen jump.", text_height: 0.3}
  chimney_south: {kind: block, at: [81, 3, -7.4], size: [4, 6, 0.8], material: tiles}
  chimney_north: {kind: block, at: [81, 3, -10.6], size: [4, 6, 0.8], material: tiles}

  # A ladder
  ladder_sign: {kind: sign, at: [91, 1.3, -3], text: "LADDER\nWalk into it.", text_height: 0.3}
  tower: {kind: block, at: [95.5, 2, -8], size: [3, 4, 3], material: tiles}
  ladder: {kind: ladder, at: [93.85, 2, -8], rotation: [0, -90, 0], size: [0.7, 4, 0.3]}

  # One-way floors
  one_way_sign: {kind: sign, at: [105, 1.3, -3], text: "ONE-WAY FLOORS\nLevel, sloped, moving.\nCrouch and jump to drop.", text_height: 0.3}
  low_shelf: {kind: block, at: [106.25, 1, -8], size: [2.5, 0.2, 4], one_way: true}
  high_shelf: {kind: block, at: [106.25, 2.1, -8], size: [2.5, 0.2, 4], one_way: true}
  sloped_shelf: {kind: block, at: [110, 1.6, -8], rotation: [0, 0, 20], size: [3.5, 0.2, 4], one_way: true}
  moving_shelf: {kind: platform, at: [114, 1, -8], size: [2.5, 0.2, 4], path: [[0, 0, 0], [0, 1.5, 0]], speed: 1, one_way: true}

  # Bounce pads
  bounce_sign: {kind: sign, at: [119, 1.3, -3], text: "BOUNCE PADS\nA tilted pad's speed\nstays with you.", text_height: 0.3}
  level_pad: {kind: bounce_pad, at: [120, 0.125, -6], height: 3.5}
  tilted_pad: {kind: bounce_pad, at: [119, -0.25, -10], rotation: [0, 0, -35], size: [1.4, 0.25, 1.4], height: 5}

  # Platforms on paths
  path_sign: {kind: sign, at: [133, 1.3, -3], text: "PLATFORMS\nOne reverses at once.\nOne waits and eases.", text_height: 0.3}
  shuttle: {kind: platform, at: [134.5, 0.3, -6], path: [[0, 0, 0], [6, 0, 0]]}
  eased_lift: {kind: platform, at: [134.5, 0.3, -10.5], path: [[0, 0, 0], [6, 0, 0], [6, 3, 0]], wait: 1, ease: true}

  # Platforms that turn
  turn_sign: {kind: sign, at: [147, 1.3, -3], text: "PLATFORMS\nOne spins.\nOne tilts.", text_height: 0.3}
  spinner: {kind: platform, at: [149, 0.125, -8], size: [4, 0.25, 4], spin: 60}
  rocker: {kind: platform, at: [155, 1, -8], size: [4, 0.4, 4], rock: 20}

  # Momentum from a platform
  momentum_sign: {kind: sign, at: [161, 1.3, -3], text: "MOMENTUM\nJump off, and\nkeep its speed.", text_height: 0.3}
  catapult: {kind: platform, at: [161.5, 0.125, -8], size: [3, 0.25, 3], path: [[0, 0, 0], [9, 0, 0]], speed: 6, wait: 1.5, ease: true}

  # Seesaw
  seesaw_sign: {kind: sign, at: [175, 1.3, -3], text: "SEESAW\nIt tips under\nyour weight.", text_height: 0.3}
  seesaw: {kind: seesaw, at: [179, 0.6, -8], size: [4.8, 0.2, 2], limits: [-12, 12], start: 12}

  # A moving wall
  moving_wall_sign: {kind: sign, at: [189, 1.3, -3], text: "MOVING WALL\nIt pushes you along.", text_height: 0.3}
  moving_wall: {kind: platform, at: [190, 1.1, -8], size: [0.6, 2.2, 4], path: [[0, 0, 0], [6, 0, 0]], speed: 1.5}

  # A crusher
  crusher_sign: {kind: sign, at: [203, 1.3, -3], text: "CRUSHER\nDo not stand\nunder it.", text_height: 0.3}
  crusher: {kind: platform, at: [207, 3.5, -8], size: [3, 1, 3], path: [[0, 0, 0], [0, -3, 0]], speed: 3, wait: 1, material: stripes}
  anvil: {kind: block, at: [207, 0.01, -8], size: [3, 0.02, 3], color: "#d9404f", material: plain}

  # The pit, where the plaza ends, and the fall limit
  pit_checkpoint: {kind: checkpoint, at: [213, 1.02, 0], size: [1, 2, 4]}
  lost_crate: {kind: crate, at: [216, 0.4, 6]}
  pit_sign: {kind: sign, at: [217, 1.8, 3.8], text: "PIT, FALL LIMIT\nPush the crate off,\nand it comes back.", text_height: 0.3}

  # Scenery
  hill_1: {kind: decor, look: hill, at: [108, -3, -27], count: 15, spread: [128, 0, 2], scale: 1.3, editing: [locked],
    seed: 1}
  tree_1: {kind: decor, look: tree, at: [108, -1, -19], count: 26, spread: [120, 0, 2], scale: 1.3, seed: 2}
  hill_2: {kind: decor, look: hill, at: [108, -3, 27], count: 15, spread: [128, 0, 2], scale: 1.3, editing: [locked],
    seed: 3}
  fir_1: {kind: decor, look: fir, at: [108, -1, 19], count: 26, spread: [120, 0, 2], scale: 1.3, seed: 4}
  cloud_1: {kind: decor, look: cloud, at: [108, 24, 0], count: 10, spread: [150, 4, 60], layout: ring, scale: 2.2,
    editing: [locked], seed: 5}
