# One prefab, twice. The second is wired to a plate of the level's own.
fulcrum: 1
name: Airlocks
space: 2d

entities:
  hero: {kind: player, at: [-8, 0]}
  west_wall: {kind: block, at: [-13, 3], size: [4, 6], material: tiles}
  west_floor: {kind: block, at: [-2.5, -0.15], size: [25, 0.3], material: tiles}
  east_floor: {kind: block, at: [23, -0.15], size: [20, 0.3], material: tiles}
  foundation: {kind: block, at: [9, -3.15], size: [48, 5.7], material: tiles}
  east_wall: {kind: block, at: [31, 3], size: [4, 6], material: tiles}

  first: {kind: prefab, file: prefabs/airlock-2d.yaml}

  box: {kind: crate, at: [8, 0.4], mass: 20, grip: palm}
  plate: {kind: plate, at: [11.5, -0.15], size: [3, 0.3], min_mass: 10}
  plate_sign: {kind: sign, at: [11, 3], text: "The next airlock has power\nwhile a weight is here.", color: "#232338"}
  second:
    kind: prefab
    file: prefabs/airlock-2d.yaml
    at: [20, 0]
    overrides:
      outer_opens: {b: plate.pressed}
      roof: {color: "#c9804a"}

  exit: {kind: goal, at: [27, 1]}
  exit_lamp: {kind: lamp, at: [27, 3], input: second/inner.travel}
