# Two gates, of which the inner opens only while the outer is shut. It stands on a floor at y = 0, and is walked
# through from left to right. To ask for more than walking up to it, wire `outer_opens.b` in an instance.
fulcrum: 1
name: Airlock
space: 2d

entities:
  roof: {kind: block, at: [0, 4.5], size: [6, 3], material: metal}
  porch: {kind: trigger, at: [-3, 1.5], size: [3, 3]}
  chamber: {kind: trigger, at: [2, 1.5], size: [4, 3]}
  outer_opens: {kind: and, at: [-4, 4], a: porch.inside, b: true}
  outer: {kind: gate, at: [-2.5, 1.5], size: [0.4, 3], slide: [0, 2.8], speed: 4, open: outer_opens.on}
  outer_ajar: {kind: threshold, at: [-1, 2.3], input: outer.travel, at_least: 0.05}
  sealed: {kind: not, at: [0, 2.3], input: outer_ajar.on}
  inner_opens: {kind: and, at: [1, 2.3], a: chamber.inside, b: sealed.on}
  inner: {kind: gate, at: [2.5, 1.5], size: [0.4, 3], slide: [0, 2.8], speed: 4, open: inner_opens.on}
  lamp: {kind: lamp, at: [0, 2.8], input: inner_opens.on}
  back_wall: {kind: decor, look: wall, spread: [2.7, 1.5], color: "#56617e"}
  porthole: {kind: decor, look: window, at: [0, 1], scale: 0.8, count: 2, layout: row, spread: [1.2, 0], color: "#bfe5ee"}
  windows: {kind: decor, look: window, at: [0, 3.8], count: 3, layout: row, spread: [1.8, 0], in_front: true}
  eaves: {kind: block, at: [0, 6.1], shape: polygon, points: [[-3.5, -0.1], [3.5, -0.1], [2.2, 1], [-2.2, 1]],
    color: "#56617e"}
