# A doorway whose gate is open while a weight lies on the plate before it, and for half a second more. It stands on a
# floor at y = 0, and is walked through towards -z.
fulcrum: 1
name: Weight gate
space: 3d

entities:
  left: {kind: block, at: [-2.5, 1.5, 0], size: [3, 3, 0.8], <<: &stone {material: tiles, color: "#9a93a8"}}
  right: {kind: block, at: [2.5, 1.5, 0], size: [3, 3, 0.8], <<: *stone}
  lintel: {kind: block, at: [0, 3.4, 0], size: [8, 0.8, 0.8], <<: *stone}
  plate: {kind: plate, at: [0, 0.05, 3], size: [2, 0.1, 3], min_mass: 20}
  linger: {kind: delay, at: [2, 0.5, 1], input: plate.pressed, time: 0.5}
  held: {kind: or, at: [3, 0.5, 1], a: plate.pressed, b: linger.value}
  gate: {kind: gate, at: [0, 1.5, 0], size: [2, 3, 0.3], slide: [2, 0, 0], speed: 4, open: held.on}
  lamp: {kind: lamp, at: [0, 3.4, 0.45], input: gate.travel}
  left_tower: {kind: prefab, file: tower-3d.yaml, at: [-5.2, -3, 0]}
  right_tower: {kind: prefab, file: tower-3d.yaml, at: [5.2, -3, 0]}
  banners: {kind: decor, look: banner, at: [0, 1, 0.4], count: 2, layout: row, spread: [2.2, 0, 0]}
