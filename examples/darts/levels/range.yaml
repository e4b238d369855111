# A dart in the target opens the gate. The long way is up the shelves and over the wall.
fulcrum: 1
name: The range
space: 2d

entities:
  ground: {kind: block, at: [4, -3], size: [40, 6]}
  hero: {kind: player, at: [-6, 0]}
  quiver: {kind: darts:quiver, at: [-6, 2.4], owner: hero}
  hint: {kind: sign, at: [-4, 3.6], text: "{darts:throw} throws a dart."}

  target: {kind: darts:target, at: [0, 2.5]}
  wall: {kind: block, at: [8, 3.5], size: [2, 2], material: tiles}
  gate: {kind: gate, at: [8, 1.25], size: [0.5, 2.5], slide: [0, 2.1], open: target.hit}
  low_shelf: {kind: block, at: [3, 1], size: [1.5, 0.2], one_way: true}
  middle_shelf: {kind: block, at: [4.5, 2.1], size: [1.5, 0.2], one_way: true}
  high_shelf: {kind: block, at: [6, 3.2], size: [1.5, 0.2], one_way: true}
  top_shelf: {kind: block, at: [4.5, 4.3], size: [1.5, 0.2], one_way: true}
  exit: {kind: goal, at: [13, 1], size: [1, 2]}
