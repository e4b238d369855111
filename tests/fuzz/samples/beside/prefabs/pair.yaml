fulcrum: 1
space: 2d

entities:
  near: {kind: prefab, file: gateway.yaml}
  far: {kind: prefab, file: gateway.yaml, at: [6, 0], overrides: {lever: {start: -45}}}
