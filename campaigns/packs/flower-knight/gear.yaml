version: 2
gear:
  - name: Flower Knight Helm
    source: Rare Gear
    keywords: [armor, heavy]
    armor: {head: 3}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {green: 3}}
    modifiers: [{add: {accuracy: 1}}]
    triggers: [{when: attacked, if: affinities, steps: [{do: monster_boost, what: speed, by: -1, until: attack}]}]
  - name: Replica Flower Sword
    source: Rare Gear
    keywords: [weapon, melee, grand weapon, sword]
    rules: [Devastating 1]
    speed: 2
    accuracy: 6
    strength: 6
    affinities: {left: green, top: red, right: red}
    bonus_needs: {puzzle: {green: 1}, complete: {red: 1, green: 2}}
    modifiers: [{forbid: dodge}, {add: {evasion: 1}, if: affinities}, {rules: Sharp, if: [affinities, with this]}]
  - name: Flower Knight Badge
    source: Sense Memory
    keywords: [item, jewelry, badge]
    rules: [Unique]
    affinities: {top: blue}
    triggers: [{when: arrival, steps: [{do: draw_tactic}, +1 evasion token]}]
  - name: Satchel
    source: Sense Memory
    keywords: [item, heavy, stinky]
    affinities: {top: green, left: green, bottom: green}
    recipes: [{cost: {Lantern Bloom: 1, leather: 1}}]
    triggers: [{when: depart, steps: [{do: remind, text: 'You may carry 1 resource, which does not perish.'}]}]
  - name: Sleeping Virus Flower
    source: Rare Gear
    keywords: [item, flammable]
    rules: [Cursed]
    affinities: {left: blue, right: blue, top: blue, bottom: blue}
    modifiers: [{add: {luck: 1}}]
    triggers: [{when: died, steps: [{do: schedule, event: A Warm Virus, years: 1}]}]
  - name: Vespertine Arrow
    source: Sense Memory
    keywords: [item, ammunition, arrow]
    rules: [Ammo - Bow, Deadly 4]
    speed: 2
    accuracy: 6
    strength: 0
    recipes: [{cost: {flower: 1}}]
    triggers:
      - when: attack_roll
        if: [with this, amount = 0]
        steps: [{do: add_terrain, name: Flower Patch}, {do: remind, text: Move the Flower Patch next to the monster.}]
      - {when: attack_end, if: with this, steps: [archive this]}
  - name: Vespertine Bow
    source: Sense Memory
    keywords: [weapon, ranged, bow, two-handed, other]
    rules: [Range 5, Deadly]
    speed: 3
    accuracy: 6
    strength: 6
    affinities: {left: blue, right: green}
    recipes:
      - {cost: {Osseous Bloom: 1, Sighing Bloom: 1, organ: 1, hide: 1}, steps: [schedule Necrotoxic Mistletoe in 4]}
    actions:
      - name: Aim the Vespertine Bow
        limit: round
        steps: [{do: boost, modifiers: [{add: {accuracy: 4, range: 4}, rules: Slow, if: with this}], until: attack}]
  - name: Vespertine Cello
    source: Sense Memory
    keywords: [item, instrument, noisy, other]
    rules: [Unique]
    affinities: {bottom: blue}
    recipes: [{cost: {Lantern Bud: 1, flower: 2}}]
    triggers: [{when: arrival, steps: [{who: every other survivor, where: carries instrument, steps: [+1 luck token]}]}]
  - name: Vespertine Foil
    source: Sense Memory
    keywords: [weapon, melee, sword, fragile]
    speed: 4
    accuracy: 5
    strength: 1
    affinities: {left: red, right: blue}
    bonus_needs: {puzzle: {blue: 1, red: 1}}
    recipes: [{cost: {Osseous Bloom: 1, bone: 1, scrap: 1}}]
    modifiers: [{rules: Deadly 2, if: [affinities, with this]}]
    triggers: [{when: phase, steps: [{do: spend, what: flower, optional: true, otherwise: [archive this]}]}]
