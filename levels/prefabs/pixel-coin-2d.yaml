# A coin that wears a sprite.
fulcrum: 1
name: Pixel coin
space: 2d

entities:
  coin: {kind: coin}
  look: {kind: sprite, parent: coin, replace_parent: true, image: ../art/grove/things.png, fit: natural,
    frame_width: 16, frame_height: 16,
    animations: {spin: {frames: 0 0 1 2 1, rate: 8}, taken: {frames: 3-5, rate: 12}}}
