fulcrum: 1
level: ../delivery-3d.yaml
rate: 60
duration: 39
inputs:
  # Take the red crate, and put it down at the back of the truck
  - {time: 0, move: [1, 0]}
  - {time: 0.6, move: [0, 0], look: [0, 0, -1]}
  - {time: 1, carry: true}
  - {time: 1.1, carry: false, look: [0, 0, 1]}
  - {time: 1.5, move: [0, 1]}
  - {time: 1.95, move: [0, 0]}
  - {time: 2.7, carry: true}
  # And the blue one in front of it
  - {time: 2.8, carry: false, move: [0.7, -0.7], look: [0, 0, -1]}
  - {time: 3.4, move: [0, 0]}
  - {time: 3.7, carry: true}
  - {time: 3.8, carry: false, look: [0, 0, 1]}
  - {time: 4.2, move: [0, 1]}
  - {time: 4.65, move: [0, 0]}
  - {time: 5.4, carry: true}
  # Step aboard, push the lever right forward, and take the top of the wheel
  - {time: 5.5, carry: false, move: [1, 0], look: [0, 0, 0]}
  - {time: 5.7, move: [0, 1]}
  - {time: 6, move: [0, 0]}
  - {time: 7, aim: [1.2, 2.35, 0.9], grab: true}
  - {time: 7.1, pushing: true, push: [5, -2, 0]}
  - {time: 7.5, grab: false, pushing: false, push: [0, 0, 0]}
  - {time: 7.6, aim: [1.9, 2.7, -0.75], grab: true}
  - {time: 7.65, pushing: true}
  # Bear right, bear left, and let the wheel centre itself. The buffer stops the truck.
  - {time: 10, push: [0, -1, 2]}
  - {time: 13.3, push: [0, 3, 0]}
  - {time: 13.5, push: [0, 0, -3]}
  - {time: 13.7, push: [0, -1, -2]}
  - {time: 15.7, grab: false, pushing: false, push: [0, 0, 0]}
  # Take the blue crate, step off the side, and carry it to the cliff behind the bay
  - {time: 26, look: [-1, 0, 0]}
  - {time: 26.2, carry: true}
  - {time: 26.3, carry: false, look: [1, 0, 0]}
  - {time: 27, move: [0, 1]}
  - {time: 29.5, carry: true}
  # Back to the side of the truck for the red one
  - {time: 29.6, carry: false, move: [-1, 0]}
  - {time: 30.1, move: [0, -1], look: [0, 0, -1]}
  - {time: 32, carry: true}
  - {time: 32.1, carry: false, move: [0, 1], look: [-1, 0, 0]}
  - {time: 34.3, carry: true}
  # Round the blue crate, and through the gate
  - {time: 34.4, carry: false, move: [0, -1]}
  - {time: 34.75, move: [1, 0]}
  - {time: 38.2, move: [0, 0]}
expect:
  - {signal: throttle.angle, at: 9, is: [-61, -59]}
  - {signal: steering.angle, at: 12, is: [-91, -89]}
  - {signal: steering.angle, at: 20, is: [-2, 2]}
  - {signal: gate.travel, at: 32, is: [0, 0.01]}
  - {signal: delivered.on, at: 39, is: true}
  - {signal: exit.reached, by: 39}
  - {signal: hero.deaths, always: 0}
