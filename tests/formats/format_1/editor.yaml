settings: 1
recent: ["/games/cave.yaml"]
snap.angle: 15
snap.enabled: false
snap.local_axes: false
snap.step: 0.25
