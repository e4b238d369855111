# Three coins along a full jump. Put it at the middle of a gap, level with the floor.
fulcrum: 1
name: Coin arc
space: 2d

entities:
  rise: {kind: coin, at: [-1.3, 1.7]}
  top: {kind: coin, at: [0, 2.2]}
  fall: {kind: coin, at: [1.3, 1.7]}
