# A prefab of prefabs in format 1. Every later version must read it, so it is never edited.
fulcrum: 1
space: 2d

entities:
  near: {kind: prefab, file: gateway.yaml}
  far: {kind: prefab, file: gateway.yaml, at: [6, 0], overrides: {lever: {start: -45}}}
