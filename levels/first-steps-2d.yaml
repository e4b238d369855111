# Run, jump, use the crate as a step, and pull the lever to open the gate.
fulcrum: 1
name: First steps
space: 2d

entities:
  # The ground, from left to right
  west_wall: {kind: block, at: [-14, 0], size: [4, 12]}
  meadow: {kind: block, at: [-8, -3], size: [8, 6]}
  ditch: {kind: block, at: [-3, -3.5], size: [2, 5]}
  yard: {kind: block, at: [1.5, -3], size: [7, 6]}
  terrace: {kind: block, at: [12.5, -2], size: [15, 8]}
  arch: {kind: block, at: [13, 9.5], size: [2, 9], material: tiles}
  east_wall: {kind: block, at: [22, 1], size: [4, 14]}

  hero: {kind: player, at: [-9, 0]}

  # The terrace is too high for a jump from the yard.
  box: {kind: crate, at: [1, 0.5], size: [1, 1], mass: 12, grip: palm}

  lever: {kind: lever, at: [10, 2.25], start: -45}
  gate: {kind: gate, at: [13, 3.5], size: [0.5, 3], slide: [0, 2.8], open: lever.travel}
  exit: {kind: goal, at: [17, 3], size: [1, 2]}

  jump_hint: {kind: sign, at: [-6, 3], text: "A and D run. Space jumps."}
  crate_hint: {kind: sign, at: [1.5, 3.6], text: "Push the crate, or drag it with the mouse."}
  lever_hint: {kind: sign, at: [9.3, 5.2], text: "Drag the lever over."}
