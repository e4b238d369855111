#fulcrum-recovery-1 42 "/games/my \"cave\".yaml"
fulcrum: 1
name: Unsaved
entities:
  box: {kind: crate}
