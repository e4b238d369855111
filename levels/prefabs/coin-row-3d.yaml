# Three coins to run through, over a floor at y = 0.
fulcrum: 1
name: Coin row
space: 3d

entities:
  first: {kind: coin, at: [-1.2, 0.9, 0]}
  second: {kind: coin, at: [0, 0.9, 0]}
  third: {kind: coin, at: [1.2, 0.9, 0]}
