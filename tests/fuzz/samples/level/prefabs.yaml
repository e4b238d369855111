fulcrum: 1
space: 2d

entities:
  floor: {kind: block, at: [0, -0.5], size: [40, 1]}
  hero: {kind: player, at: [-8, 0]}
  half: {kind: lever, at: [-12, 1], start: 0}
  plain: {kind: prefab, file: prefabs/pair.yaml}
  wired:
    kind: prefab
    file: prefabs/pair.yaml
    at: [0, 20]
    rotation: 90
    overrides:
      near/gate: {open: half.travel}
      far/gate: {open: plain/near/gate.travel}
