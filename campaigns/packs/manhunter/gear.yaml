version: 2
gear:
  - name: Deathpact
    source: Manhunter Gear
    keywords: [item, metal, fragile]
    rules: [Unique]
    affinities: {top: blue, right: red}
    triggers: [{when: act_start, steps: [+1 survival]}]
    actions:
      - of: party
        limit: life
        steps:
          - {do: auto_hit, critical: true, ruling: Once in the whole campaign. The app knows only of this party's uses.}
  - name: Hunter's Heart
    source: Manhunter Gear
    keywords: [item, consumable, metal, heavy]
    rules: [Unique]
    triggers:
      - when: would_die
        steps:
          - {do: chance, needs: 7, then: [{do: prevent}]}
          - {do: remind, text: Hunter's Heart leaves your grid and returns to the settlement.}
    actions: [{during: settlement, unless: on hunt, cost: archive, steps: [{do: trigger, event: Bleeding Heart}]}]
  - name: Manhunter's Hat
    source: Manhunter Gear
    keywords: [item, rawhide, leather]
    rules: [Unique, Accessory]
    armor: {head: 2}
    affinities: {top: red, left: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
    triggers: [{when: severe_injury, if: [affinities, at head], limit: showdown, steps: [{do: prevent}]}]
  - name: Reverberating Lantern
    source: Manhunter Gear
    keywords: [item, tool, lantern]
    rules: [Unique]
    affinities: {top: green, right: blue}
    actions: [{during: settlement, if: on hunt, limit: year, steps: [{do: trigger, event: Sonorous Rest}]}]
  - name: Tool Belt
    source: Manhunter Gear
    keywords: [item, metal, fragile]
    rules: [Unique]
    affinities: {top: blue, right: green}
    modifiers:
      - {add: {evasion: 3}, unless: carries weapon}
      - {add: {speed: 1, accuracy: 3}, rules: Sharp, without_rules: Frail, if: with tool}
