# A lamp on a post, which stands on a floor at y = 0 and is walked past.
fulcrum: 1
name: Lantern
space: 2d

entities:
  post: {kind: block, at: [0, 1.2], size: [0.12, 2.4], material: plain, color: "#3d4a63",
    ignores: [character, crate, mechanism]}
  flame: {kind: light, at: [0, 2.55], radius: 0.2, range: 8}
