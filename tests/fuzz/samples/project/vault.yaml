fulcrum: 1
title: The vault

levels:
  - levels/key.yaml    # flat
  # The key opens this one.
  - levels/vault.yaml

defaults:
  player: {run_speed: 4, jump_height: 2}
  crate:
    size: [0.5, 0.6, 0.7]  # small
    mass: 3

variables:
  keys: 0   # none yet
  seen: false
