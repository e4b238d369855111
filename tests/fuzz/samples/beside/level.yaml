fulcrum: 1
name: Format 1
space: 2d
gravity: 9.81

entities:
  floor: {kind: block, at: [0, -0.5], size: [40, 1], friction: 0.5}
  hero:  {kind: player, at: [-4, 0], run_speed: 6}
  box: &box
    kind: crate
    at: [-12, 0.4]
    size: [0.8, 0.8]
    mass: 12
  spare: {<<: *box, at: [-14, 0.4]}
  lever: {kind: lever, at: [-8, 0.5], limits: [-45, 45], start: 45}
  gate:  {kind: gate, at: [8, 1.5], size: [0.4, 3], slide: [0, 3], open: lever.travel}
  exit:  {kind: goal, at: [12, 1], size: [1, 2]}
