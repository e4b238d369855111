# A wall between two towers, across a way that runs along x at y = 0. It has room for a gate 3 m square, which lifts.
fulcrum: 1
name: Gateway
space: 3d

entities:
  north_wall: {kind: block, at: [0, 1.5, -3.5], size: [1, 3, 4], material: tiles}
  south_wall: {kind: block, at: [0, 1.5, 3.5], size: [1, 3, 4], material: tiles}
  arch: {kind: block, at: [0, 4.5, 0], size: [1.2, 3, 5], material: tiles}
  coping: {kind: block, at: [0, 6.1, 0], size: [1.6, 0.2, 5.4], material: plain, color: "#c9505a"}
  banners: {kind: decor, look: banner, at: [-0.6, 3.5, 0], rotation: [0, -90, 0], count: 2, layout: row, spread: [1.4, 0, 0]}
  north_tower: {kind: prefab, file: tower-3d.yaml, at: [0, -4.5, -6.5]}
  south_tower: {kind: prefab, file: tower-3d.yaml, at: [0, -4.5, 6.5]}
