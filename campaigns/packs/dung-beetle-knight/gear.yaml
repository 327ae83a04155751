version: 2
gear:
  - name: Calcified Digging Claw
    source: Black Harvest
    keywords: [weapon, melee, katar, pickaxe]
    rules: [Paired, Sharp]
    speed: 1
    accuracy: 4
    strength: 5
    affinities: {left: green}
    triggers: [{when: rolled, if: rolling Mineral Gathering, limit: year, steps: [reroll]}]
  - name: Calcified Greaves
    aliases: [calcifiedCenturyGreaves]
    source: Black Harvest
    keywords: [item, bone, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1}}
    modifiers: [{add: {armor: 3, movement: -1}}, {add: {roll: 2}, if: [affinities, rolling Ripple Pattern]}]
  - name: Calcified Shoulder Pads
    source: Black Harvest
    keywords: [item, bone, heavy]
    affinities: {right: green}
    bonus_needs: {puzzle: {green: 1}, complete: {green: 1}}
    modifiers: [{add: {armor: 3}}]
    triggers:
      - when: is_hit
        name: Ripple Pattern
        if: affinities
        limit: attack
        steps: [{do: chance, needs: 10, then: [{do: prevent}], counts_as: Ripple Pattern}]
  - name: Calcified Zanbato
    source: Black Harvest
    keywords: [weapon, melee, grand weapon, two-handed, bone, heavy]
    rules: [Slow, Deadly]
    speed: 1
    accuracy: 5
    strength: 8
    affinities: {top: red, right: green}
    bonus_needs: {puzzle: {red: 1}, complete: {green: 1}}
    modifiers: [{rules: [Devastating 1], if: [affinities, with this]}]
  - name: Century Greaves
    source: Wet Resin Crafter
    keywords: [item, bone, mineral, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1}}
    calcifies_to: Calcified Greaves
    recipes: [{cost: {Scarab Shell: 1, Beetle Horn: 1, iron: 2}, needs: [Nightmare Corn]}]
    modifiers: [{add: {armor: 1, movement: -1}}, {add: {roll: 1}, if: [affinities, rolling Ripple Pattern]}]
  - name: Century Shoulder Pads
    source: Wet Resin Crafter
    keywords: [item, bone, mineral, heavy]
    affinities: {right: green}
    bonus_needs: {puzzle: {green: 1}, complete: {green: 1}}
    calcifies_to: Calcified Shoulder Pads
    recipes: [{cost: {Scarab Shell: 1, leather: 3, iron: 1}}]
    modifiers: [{add: {armor: 1}}]
    triggers:
      - when: is_hit
        name: Ripple Pattern
        if: affinities
        limit: attack
        steps: [{do: chance, needs: 10, then: [{do: prevent}], counts_as: Ripple Pattern}]
  - name: DBK Errant Badge
    source: Wet Resin Crafter
    keywords: [item, jewelry, knight]
    rules: [Unique]
    affinities: {right: red}
    recipes: [{cost: {organ: 1, bone: 1}}]
    triggers: [{when: arrival, steps: [{do: draw_tactic}]}]
    modifiers: [{add: {armor: 1}}]
  - name: Digging Claw
    aliases: [diggingClaws]
    source: Wet Resin Crafter
    keywords: [weapon, melee, katar, pickaxe, bone, mineral]
    rules: [Paired]
    speed: 1
    accuracy: 4
    strength: 5
    affinities: {right: green}
    calcifies_to: Calcified Digging Claw
    recipes: [{cost: {Century Fingernails: 1, scrap: 2, any: 2}}]
    triggers: [{when: rolled, if: rolling Mineral Gathering, limit: year, steps: [reroll]}]
  - name: Rainbow Wing Belt
    source: Wet Resin Crafter
    keywords: [item, flammable]
    affinities: {top: red, right: green, bottom: blue}
    bonus_needs: {complete: {red: 2, blue: 1, green: 1}}
    recipes: [{cost: {Scarab Wing: 1, organ: 1, hide: 1}}]
    triggers:
      - when: attack_roll
        if: affinities
        unless: all dice hit
        optional: true
        limit: attack
        steps: [{do: reroll, dice: ones}]
  - name: Rubber Bone Harness
    aliases: [elasticHarness]
    source: Wet Resin Crafter
    keywords: [item, bone, leather]
    affinities: {top: red, right: green, bottom: blue, left: green}
    recipes: [{cost: {Underplate Fungus: 1, Century Fingernails: 1, leather: 2}, needs: [Vampiric Artichoke]}]
    actions:
      - limit: showdown
        steps:
          - {if: movement_tokens < 0, then: [{do: token, what: movement, by: -2 * movement_tokens}]}
          - {if: accuracy_tokens < 0, then: [{do: token, what: accuracy, by: -2 * accuracy_tokens}]}
          - {if: strength_tokens < 0, then: [{do: token, what: strength, by: -2 * strength_tokens}]}
          - {if: evasion_tokens < 0, then: [{do: token, what: evasion, by: -2 * evasion_tokens}]}
          - {if: luck_tokens < 0, then: [{do: token, what: luck, by: -2 * luck_tokens}]}
          - {if: speed_tokens < 0, then: [{do: token, what: speed, by: -2 * speed_tokens}]}
  - name: Scarab Circlet
    source: Wet Resin Crafter
    keywords: [item, bone, jewelry, other]
    affinities: {top: blue, bottom: blue}
    recipes: [{cost: {Compound Eye: 1, hide: 1, bone: 1}, needs: [Nightmare Corn]}]
    modifiers: [{add: {armor: 1}}]
    triggers: [{when: survival_gone, steps: [+1 strength token]}]
  - name: Seasoned Monster Meat
    source: Wet Resin Crafter
    keywords: [item, consumable]
    affinities: {top: green, right: red}
    bonus_needs: {puzzle: {red: 1}}
    recipes: [{cost: {Underplate Fungus: 1, organ: 2}}]
    triggers: [{when: depart, steps: [+3 survival]}]
    actions: [{if: affinities, cost: activation + consume, limit: showdown, steps: [+3 survival, +1 strength token]}]
  - name: The Beetle Bomb
    source: Wet Resin Crafter
    keywords: [item, thrown, fragile]
    rules: [Unique]
    affinities: {top: blue, bottom: red}
    recipes: [{cost: {Scarab Shell: 2, Preserved Caustic Dung: 2, any: 5}, needs: [Vampiric Artichoke]}]
    actions:
      - if: adjacent
        cost: activation
        limit: showdown
        steps:
          - do: chance
            needs: 6
            then: [{do: monster_token, what: accuracy, by: -1}, {do: monster_token, what: evasion, by: -1}]
  - name: Calcified Juggernaut Blade
    source: Rare Gear
    keywords: [weapon, melee, grand weapon, bone, other]
    rules: [Slow, Block 1]
    speed: 1
    accuracy: 5
    strength: 9
    affinities: {right: red, left: red}
    modifiers: [{add: {strength: tokens}, if: with this}]
  - name: Hidden Crimson Jewel
    source: Rare Gear
    keywords: [item, jewelry, other]
    rules: [Unique, Irreplaceable]
    affinities: {top: red, right: red, bottom: red, left: red}
    triggers:
      - {when: rolled, name: Hidden Crimson Jewel on the hunt, if: on hunt, limit: year, steps: [reroll]}
      - {when: rolled, name: Hidden Crimson Jewel at home, unless: on hunt, limit: year, steps: [reroll]}
    actions: [{limit: showdown, steps: [{do: remind, text: Reroll 1 d10.}]}]
  - name: Regenerating Blade
    source: Rare Gear
    keywords: [item, mineral, other]
    affinities: {left: green, right: blue}
    calcifies_to: Calcified Juggernaut Blade
    actions:
      - during: settlement
        unless: on hunt
        cost: archive
        steps:
          - who: one living survivor
            where: has Dismembered Arm or has Dismembered Leg
            steps: [{do: lose_card, cards: [Dismembered Arm, Dismembered Leg]}]
  - name: Trash Crown
    source: Rare Gear
    keywords: [item, jewelry, fragile, other]
    armor: {head: 4}
    affinities: {left: blue, bottom: red}
    actions:
      - cost: activation
        steps:
          - {do: peek, deck: hit_locations, amount: 4}
          - {do: remind, text: Discard 3 of those cards that are no trap.}

armor_sets:
  - name: Rolling Armor
    pieces: [Century Shoulder Pads, Century Greaves, Rubber Bone Harness, Scarab Circlet, Rainbow Wing Belt]
    modifiers: [{add: {armor: 2}}]
    triggers: [{when: knockdown, optional: true, limit: round, steps: [{do: prevent}, {do: knockback, amount: 5}]}]
    unconfirmed: Its armor bonus rests on one source, from an earlier printing.
