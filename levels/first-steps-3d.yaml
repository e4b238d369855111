# Run, jump, use the crate as a step, and pull the lever to open the gate.
fulcrum: 1
name: First steps in 3D
space: 3d

entities:
  # The ground, along +x
  meadow: {kind: block, at: [-8, -1.5, 0], size: [8, 3, 10]}
  ditch: {kind: block, at: [-3, -2, 0], size: [2, 2, 10]}
  yard: {kind: block, at: [1.5, -1.5, 0], size: [7, 3, 10]}
  terrace: {kind: block, at: [12.5, -0.5, 0], size: [15, 5, 10]}
  north_wall: {kind: block, at: [13, 3.5, -4.75], size: [1, 3, 6.5], material: tiles}
  south_wall: {kind: block, at: [13, 3.5, 4.75], size: [1, 3, 6.5], material: tiles}
  arch: {kind: block, at: [13, 6.5, 0], size: [1.2, 3, 5], material: tiles}

  hero: {kind: player, at: [-9, 0, 0]}

  # The terrace is too high for a jump from the yard.
  box: {kind: crate, at: [1, 0.5, 0], size: [1, 1, 1], mass: 12, grip: palm}

  lever: {kind: lever, at: [10.5, 2.25, -2], rotation: [0, -90, 0], start: -45}
  gate: {kind: gate, at: [13, 3.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: lever.travel}
  exit: {kind: goal, at: [17, 3, 0], size: [1.5, 2, 1.5]}

  jump_hint: {kind: sign, at: [-4, 1.2, -3], text: "WASD runs.\nSpace jumps.", text_height: 0.3}
  crate_hint: {kind: sign, at: [3, 1.6, 3], text: "Push the crate,\nor drag it.", text_height: 0.3}
  lever_hint: {kind: sign, at: [10.5, 4, -2.5], text: "Drag the lever over.", text_height: 0.3}
