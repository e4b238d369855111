fulcrum: 1
level: ../marble-maze.yaml
rate: 60
duration: 44
inputs:
  # Tip away, so that the marble hugs the far side of the first lane
  - {time: 0.5, aim: [2.4, 1.4, -0.15], grab: true}
  - {time: 0.7, aim: [2.8, 1, -0.15]}
  - {time: 1.7, grab: false}
  # Right, past two holes, and up into the second lane
  - {time: 3, aim: [-2.4, 1.4, -0.15], grab: true}
  - {time: 3.2, aim: [-2, 1, -0.15]}
  # Left, into the first pocket
  - {time: 11, aim: [-2.4, 1.4, -0.15]}
  - {time: 11.3, aim: [-2.8, 1, -0.15]}
  - {time: 12.5, grab: false}
  # Back, round the stop and on to the end of the lane
  - {time: 14.5, aim: [2.8, 1, -0.15], grab: true}
  - {time: 14.7, aim: [2.4, 1.4, -0.15]}
  - {time: 15, aim: [2, 1, -0.15]}
  # Away, into the far corner
  - {time: 22, aim: [2.4, 1.4, -0.15]}
  - {time: 22.3, aim: [2.8, 1, -0.15]}
  - {time: 23.5, grab: false}
  # Right, into the second pocket
  - {time: 25.5, aim: [-2.8, 1, -0.15], grab: true}
  - {time: 25.7, aim: [-2.4, 1.4, -0.15]}
  - {time: 26, aim: [-2, 1, -0.15]}
  - {time: 27, grab: false}
  # Back, into the third pocket
  - {time: 29, aim: [2.8, 1, -0.15], grab: true}
  - {time: 29.2, aim: [2.4, 1.4, -0.15]}
  - {time: 29.5, aim: [2, 1, -0.15]}
  # Away, and home
  - {time: 35, aim: [2.4, 1.4, -0.15]}
  - {time: 35.3, aim: [2.8, 1, -0.15]}
  # Round the pit, and through the gate
  - {time: 36.5, grab: false, move: [0.9, 0.3]}
  - {time: 37.9, move: [0, -1]}
  - {time: 40.2, move: [-1, 0]}
  - {time: 41.45, move: [0, -1]}
  - {time: 42.5, move: [0, 0]}
expect:
  - {signal: gate.travel, at: 35, is: [0, 0.01]}
  - {signal: home.inside, at: 44, is: true}
  - {signal: exit.reached, by: 44}
  - {signal: hero.deaths, always: 0}
