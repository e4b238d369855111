settings: 1
coins@one.yaml: 2
coins_of@one.yaml: 3
continue: two.yaml
time@one.yaml: 12.35
variable.keys@two.yaml: 4
