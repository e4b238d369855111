scale: 16
roles:
  Barrel*: {as: crate, mass: 30}
