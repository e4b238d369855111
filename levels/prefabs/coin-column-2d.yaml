# Three coins, one over another.
fulcrum: 1
name: Coin column
space: 2d

entities:
  low: {kind: coin, at: [0, 0]}
  middle: {kind: coin, at: [0, 1]}
  high: {kind: coin, at: [0, 2]}
