version: 2
events:
  - {name: Hunt Event, kind: hunt_event, steps: [{do: hunt_event}]}
  - {name: Monster Hunt Event, kind: hunt_event, steps: [{do: monster_hunt_event}]}

  - name: Starvation
    steps:
      - {do: remember, name: loss, value: 1d5}
      - {do: pay_resources, cost: {any: remembered loss}, partly: true}
