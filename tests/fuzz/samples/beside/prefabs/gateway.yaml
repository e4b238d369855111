fulcrum: 1
space: 2d

entities:
  lever: {kind: lever, at: [-2, 5], start: 45}
  gate: {kind: gate, at: [0, 1.5], size: [0.4, 3], slide: [0, 3], open: lever.travel}
