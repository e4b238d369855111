# A bounce pad on a stalk, with its own glow. The top of its cap is at y = 0.
fulcrum: 1
name: Toadstool
space: 2d

entities:
  cap: {kind: bounce_pad, at: [0, -0.25], size: [2.4, 0.5], height: 3.5, color: "#ff6fae"}
  stalk: {kind: block, at: [0, -3], size: [0.6, 5], material: plain, color: "#f3e6d0"}
  glow: {kind: light, at: [0, 0.8], radius: 0, range: 6, color: "#ff9fd0"}
