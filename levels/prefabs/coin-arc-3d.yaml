# Three coins along a full jump. Put it at the middle of a gap, level with the floor.
fulcrum: 1
name: Coin arc
space: 3d

entities:
  rise: {kind: coin, at: [-1.3, 1.7, 0]}
  top: {kind: coin, at: [0, 2.2, 0]}
  fall: {kind: coin, at: [1.3, 1.7, 0]}
