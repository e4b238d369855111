# A level in pixel art, at 16 pixels to the metre. docs/sprites.md explains it, and scripts/draw-grove draws its
# pictures.
fulcrum: 1
name: Pixel Grove
space: 2d

entities:
  sky: {kind: sky, at: [0, 10], color: "#6fbde8"}
  # 180 pixels high: four to one at 720 lines, and six to one at 1080.
  view: {kind: camera, at: [35, 4], size: [80, 15], view_height: 11.25}
  horizon: {kind: sprite, at: [0, 2], image: art/grove/horizon.png, fit: natural, repeat_x: true,
    parallax: [0.08, 0.1], order: -30}
  far_woods: {kind: sprite, at: [0, -1.5], image: art/grove/far-woods.png, fit: natural, repeat_x: true,
    parallax: [0.25, 0.3], parallax_origin: [0, 3.5], order: -20}
  near_woods: {kind: sprite, at: [0, -2.5], image: art/grove/near-woods.png, fit: natural, repeat_x: true,
    parallax: [0.5, 0.6], parallax_origin: [0, 4.5], order: -10}

  trees:
    kind: tile_layer
    at: [-6, 8]
    order: -3
    tilesets:
      tree: {image: art/grove/tree.png, first: 101, single: true, offset_x: -32, offset_y: 1}
    rows: [
      '.',
      '.',
      '.*56 101',
      '.',
      '.*70 101h',
      '.',
      '.*18 101h .*14 101',
      '.*9 101 .*33 101h']
  undergrowth:
    kind: tile_layer
    at: [-6, 8]
    order: -1
    tilesets: &things
      things: {image: art/grove/things.png}
    rows: [
      '.',
      '.',
      '.*55 11 . 9 15',
      '.*53 8',
      '.*53 8 .*7 9 14 14 11 .*4 10 12 15',
      '.*22 9 . 15 10 .*22 10 23 . 13h . 8 .*5 22*10',
      '.*17 13 . 32 .*9 9 . . 11 . 12h . 10',
      '.*3 15 14*3 . 10 . 12 . 11 9 .*25 9 . 32 .*3 15']
  ground: {kind: tilemap, at: [-6, 8], tileset: art/grove/ground.png, rows: [
    '................................................................................##',
    '................................................................................##',
    '................................................................................##',
    '##....................................................#####..==.................##',
    '##....................................................#####......==.............##',
    '##....................................................#####..........#############',
    '##.................../####.....................###################################',
    '##............rR##########...########Ff........###################################',
    '##########################...#####################################################',
    '##########################...#####################################################',
    '##################################################################################',
    '##################################################################################',
    '##################################################################################']}
  foreground:
    kind: tile_layer
    at: [-6, 8]
    order: 1
    opacity: 0.85
    tilesets: *things
    animations:
      ripples: {tile: 17, frames: 17-20, rate: 5}
    rows: [
      '.',
      '.',
      '.*56 9h',
      '.',
      '.*73 9',
      '.*23 9 .*26 9h',
      '.*18 9h .*11 9h .*4 9',
      '.*7 9 .*3 9 .*14 17*3 .*11 9h .*3 9h',
      '.*26 21*3',
      '.*26 21*3']

  hero: {kind: player, at: [0, 0], height: 1.3, eye_height: 1.1, abilities: [climb]}
  fox:
    kind: sprite
    parent: hero
    replace_parent: true
    at: [0, 0.6875]
    image: art/grove/fox.png
    fit: natural
    frame_width: 24
    frame_height: 24
    animations:
      idle: {frames: 6 7, rate: 2}
      run: {frames: 0-5, rate: 14}
      jump: {frames: 8}
      fall: {frames: 9}
      climb: {frames: 10 11, rate: 6}

  pond: {kind: hazard, at: [21.5, -1.25], size: [3, 1.5], visible: false}
  slime: {kind: walker, at: [28, 1], range: 2, speed: 1}
  slime_look: {<<: &thing {kind: sprite, image: art/grove/things.png, fit: natural, frame_width: 16, frame_height: 16},
    parent: slime, replace_parent: true, at: [0, 0.4375],
    animations: {walk: {frames: 26 27 26 28, rate: 6}, stomped: {frames: 29 30, rate: 5}}}

  # The crate is a step up to the ledge.
  crate: {kind: crate, at: [37, 0.5], size: [1, 1]}
  crate_look: {<<: *thing, parent: crate, replace_parent: true, frame: 6}
  camp: {kind: checkpoint, at: [43.5, 3.5], size: [1, 3], visible: false}
  lantern: {<<: *thing, at: [43.5, 3.5], play: camp.active, rest_animation: dark,
    animations: {lit: {frames: 24 25, rate: 6}, dark: {frames: 23}}}
  ladder: {kind: ladder, at: [47.5, 3.5], size: [0.8, 3], visible: false}
  thorns: {kind: hazard, at: [58, 2.2], size: [10, 0.4], visible: false}

  exit: {kind: goal, at: [69, 4], size: [1, 2], visible: false}
  den: {kind: sprite, at: [69, 4.5], image: art/grove/den.png, fit: natural, order: -2}

  coin_1: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [5, 1]}
  coin_2: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [6, 1]}
  coin_3: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [12, 2.2]}
  coin_4: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [13, 2.2]}
  coin_5: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [20.5, 3.6]}
  coin_6: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [21.5, 3.9]}
  coin_7: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [22.5, 3.4]}
  coin_8: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [28, 3.6]}
  coin_9: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [40, 3]}
  coin_10: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [47.5, 5.8]}
  coin_11: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [56, 6]}
  coin_12: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [60, 5]}
  coin_13: {kind: prefab, file: prefabs/pixel-coin-2d.yaml, at: [62, 5.2]}
