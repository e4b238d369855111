# Three coins, one over another.
fulcrum: 1
name: Coin column
space: 3d

entities:
  low: {kind: coin, at: [0, 0, 0]}
  middle: {kind: coin, at: [0, 1, 0]}
  high: {kind: coin, at: [0, 2, 0]}
