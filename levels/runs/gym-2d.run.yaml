# From the start to the goal.
fulcrum: 1
level: ../gym-2d.yaml
duration: 79
inputs:
  # Each obstacle is run into, and waited at, so that small differences do not add up.
  - {time: 0, move: [1, 0]}
  # The high step
  - {time: 2.4, jump: true}
  - {time: 2.8, jump: false}
  # Out of the crease
  - {time: 11.6, jump: true}
  - {time: 12, jump: false}
  # The crawl space
  - {time: 18.7, crouch: true}
  - {time: 19.9, crouch: false}
  # Out of the coyote ditch
  - {time: 24.7, jump: true}
  - {time: 25.1, jump: false}
  # Onto the stepping stone
  - {time: 26.7, jump: true}
  - {time: 27.1, jump: false}
  # Out of the buffer ditch
  - {time: 28.1, jump: true}
  - {time: 28.5, jump: false}
  # A double jump, from a standstill so that it is no wall jump
  - {time: 29.4, move: [-1, 0]}
  - {time: 29.5, move: [0, 0]}
  - {time: 29.7, jump: true}
  - {time: 30, jump: false}
  - {time: 30.1, jump: true}
  - {time: 30.5, jump: false}
  - {time: 30.2, move: [1, 0]}
  # Out of the dash ditch
  - {time: 33.1, jump: true}
  - {time: 33.5, jump: false}
  # Up the ladder
  - {time: 36.7, move: [0, 1]}
  - {time: 38.4, move: [1, 0]}
  # Onto the brink, over the crate and over the pit
  - {time: 73.3, jump: true}
  - {time: 73.7, jump: false}
  - {time: 73.8, jump: true}
  - {time: 74.2, jump: false}
  - {time: 74.75, jump: true}
  - {time: 75.15, jump: false}
expect:
  - {signal: exit.reached, by: 79}
  - {signal: hero.deaths, always: 0}
