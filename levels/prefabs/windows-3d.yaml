# Two lit windows, for a wall at x = 0 that faces -x.
fulcrum: 1
name: Windows
space: 3d

entities:
  pair: {kind: decor, look: window, at: [0, -0.7, 0], rotation: [0, -90, 0], count: 2, layout: row, spread: [1.4, 0, 0]}
