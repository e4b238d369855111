# From the start to the goal.
fulcrum: 1
level: ../gym-3d.yaml
duration: 42
inputs:
  # Over to the south row
  - {time: 0, move: [0, 1]}
  # Along it: steps, the gentle slope, the hill, all the seams, ice and a conveyor
  - {time: 1.25, move: [1, 0]}
  # Back to the avenue
  - {time: 19.2, move: [0, -1]}
  - {time: 20.45, move: [1, 0]}
expect:
  - {signal: exit.reached, by: 42}
  - {signal: hero.deaths, always: 0}
