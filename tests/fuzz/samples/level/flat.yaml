fulcrum: 1
name: "Flat"
space: 2d
gravity: 9.81
entities:
  ground: {kind: tilemap, at: [-4, 1], rows: ['#../=.', '######']}
  hill: &hill {kind: block, at: [4, 0], shape: polygon, points: [[0, 0], [3, 0], [2, 1], [1, 0.4]]}
  twin: {<<: *hill, at: [8, 0], rotation: 10}
  hero: {kind: player, at: [-2, 0.5], abilities: [dash, climb]}  # A comment.
  lift: {kind: platform, at: [0, 3], path: [[0, 0], [2, 1]], speed: 2}
  lever: {kind: lever, parent: lift, at: [0, 0.5], limits: [-30, 30]}
  gate: {kind: gate, at: [12, 1], slide: [0, 2], open: lever.travel}
  look: {kind: sprite, image: tiles.png, frame_width: 16, frame_height: 16, animations: {idle: {frames: 0-3, rate: 4}}}
  leaves:
    kind: tile_layer
    tilesets:
      tiles: {image: tiles.png}
    rows: ['1 2h .*2 3']
