# The game that ships with Fulcrum.
fulcrum: 1
title: Fulcrum

defaults:
  soundtrack: {tune: sky, music_volume: 0.6}

levels:
  # Running and jumping take turns with puzzles.
  - first-steps-2d.yaml
  - bramble-hill-2d.yaml
  - three-rooms-2d.yaml
  - toadstool-hollow-2d.yaml
  - pixel-grove-2d.yaml
  - airlocks-2d.yaml
  - sunset-ferries-2d.yaml
  - orchard-2d.yaml
  - frostworks-2d.yaml
  - delivery-2d.yaml
  - chimneys-2d.yaml
  - ragdoll-yard-2d.yaml
  - first-steps-3d.yaml
  - cloud-isles-3d.yaml
  - three-rooms-3d.yaml
  - gatehouse-3d.yaml
  - rooftops-3d.yaml
  - orchard-3d.yaml
  - marble-maze.yaml
  - delivery-3d.yaml
  - foundry-3d.yaml
  - ragdoll-yard-3d.yaml
  # The gyms are for practice, and come last.
  - gym-2d.yaml
  - gym-3d.yaml
