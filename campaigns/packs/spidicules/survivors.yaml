version: 2
fighting_arts:
  - name: Harvestman
    modifiers: [{add: {movement: 3}, unless: has Tiny Arachnophobia}]
    triggers: [{when: knocked_down, unless: has Tiny Arachnophobia, steps: [-1 movement token]}]
  - {name: Vengeance, triggers: [{when: died, of: other, during: showdown, steps: [+4 survival, +1 strength token]}]}
  - name: Death Touch
    secret: true
    modifiers: [{add: {accuracy: 1}, if: [female, with Fist & Tooth]}]
    triggers: [{when: wound, if: female, steps: [{do: monster_boost, what: toughness, by: -1, until: attack}]}]
  - name: Silk Surgeon
    secret: true
    modifiers:
      - add: {evasion: 2}
        if:
          - noted >= 2
          - armor gear = Silk Turban gear + Silk Wraps gear + Silk Robes gear + Silk Sash gear + Silk Boots gear
          - jewelry gear = Blue Ring gear + Green Ring gear + Red Ring gear
    triggers:
      - {when: gained, steps: [{do: record, note: '1'}]}
      - when: aftermath
        if: noted >= 3
        steps: [{do: remind, text: Roll 1d10 for each other survivor who died in this showdown. On 7+ they live.}]
    actions:
      - who: an adjacent survivor
        cost: activation
        steps:
          - do: choose
            prompt: Where?
            options:
              Head: [{do: armor, by: 2, location: head}]
              Arms: [{do: armor, by: 2, location: arms}]
              Body: [{do: armor, by: 2, location: body}]
              Waist: [{do: armor, by: 2, location: waist}]
              Legs: [{do: armor, by: 2, location: legs}]

disorders:
  - {name: Controlophobia, modifiers: [{add: {damage: amount, brain_damage: amount}, if: controller}]}
  - {name: Revenge, triggers: [{when: died, of: other, during: showdown, steps: [gain Frenzy]}]}
  - name: Tiny Arachnophobia
    modifiers: [{forbid: wear, if: with amber}]
    triggers: [{when: aftermath, if: against Spidicules, steps: [{do: remind, text: You cannot gain silk resources.}]}]

abilities:
  - {name: Rival's Scar, triggers: [{when: gained, steps: [+1 strength, -1 evasion]}]}
