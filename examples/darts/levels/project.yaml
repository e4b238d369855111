fulcrum: 1
title: Darts
executable: darts

levels:
  - range.yaml
