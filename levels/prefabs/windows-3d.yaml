# Two lit windows, for a wall at x = 0 that faces -x. They are only scenery.
fulcrum: 1
name: Windows
space: 3d

entities:
  left: {kind: block, at: [0, 0, -1.4], size: [0.06, 1, 0.7], material: glow, color: "#ffd98a",
    ignores: [character, crate, mechanism]}
  right: {kind: block, at: [0, 0, 1.4], size: [0.06, 1, 0.7], material: glow, color: "#ffd98a",
    ignores: [character, crate, mechanism]}
