# A lamp on a post, which stands on a floor at y = 0.
fulcrum: 1
name: Lantern
space: 3d

entities:
  post: {kind: block, at: [0, 1, 0], size: [0.14, 2, 0.14], material: plain, color: "#3d4a63",
    ignores: [character, crate, mechanism]}
  flame: {kind: light, at: [0, 2.15, 0], radius: 0.2, range: 10}
