version: 2
gear:
  - name: Grinning Visage
    source: Rare Gear
    keywords: [weapon, melee, shield]
    rules: [Unique, Block 1]
    speed: 2
    accuracy: 7
    strength: 4
    affinities: {top: green, bottom: red}
    triggers: [{when: wound, if: with this, cost: 1 survival, limit: attack, steps: [{do: armor, by: 1}]}]
  - name: Amber Edge
    source: Silk Mill
    keywords: [weapon, melee, scimitar, amber]
    rules: [Slow]
    speed: 1
    accuracy: 6
    strength: 4
    recipes: [{cost: {bone: 1, organ: 1, Chitin: 1}}]
    triggers:
      - when: attack_end
        if: [with this, amount >= 1]
        steps:
          - {do: extra, what: activation}
          - {do: boost, modifiers: [{forbid: attack, unless: with this}], until: attack}
  - name: Amber Poleaxe
    source: Silk Mill
    keywords: [weapon, melee, axe, spear, two-handed, amber]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {bottom: green}
    recipes: [{cost: {bone: 2, organ: 1, Venom Sac: 1}}]
    triggers: [{when: collision, if: from monster collision, steps: [{do: chance, needs: 6, then: [{do: wound}]}]}]
  - name: Blue Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {left: blue, right: blue, bottom: blue}
    bonus_needs: {puzzle: {blue: 3}}
    recipes: [{cost: {Eyeballs: 3, Stomach: 2}, needs: [Legless Ball]}]
    triggers:
      - when: monster_turn
        if: [affinities, controller]
        steps: [{do: remind, text: 'When the monster draws an AI card, draw 2. Play one and discard the other.'}]
    unconfirmed: Both sources show the deck only as an icon.
  - name: Green Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: green, right: green, bottom: green}
    bonus_needs: {puzzle: {green: 3}}
    recipes: [{cost: {Unlaid Eggs: 3, Spinnerets: 2}, needs: [Legless Ball]}]
    triggers: [{when: attacked, if: [affinities, controller], limit: round, steps: [{do: armor, by: 3}]}]
  - name: Hooded Scrap Katar
    source: Silk Mill
    keywords: [weapon, melee, katar, metal]
    rules: [Paired]
    speed: 2
    accuracy: 7
    strength: 4
    affinities: {left: blue}
    recipes: [{cost: {Small Appendages: 2, scrap: 1}}]
    triggers: [{when: hit, if: [with this, amount >= 4], steps: [{do: wound}]}]
  - name: Red Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: red, left: red, bottom: red}
    bonus_needs: {puzzle: {red: 3}}
    recipes: [{cost: {Venom Sac: 3, Arachnid Heart: 2}, needs: [Legless Ball]}]
    triggers:
      - when: gains_bleeding
        if: [affinities, controller]
        limit: round
        times: 2
        during: showdown
        steps: [{do: wound}]
  - name: Silk Body Suit
    source: Silk Mill
    keywords: [item, silk, flammable]
    rules: [Unique]
    recipes: [{cost: {silk: 5, hide: 2, Spinnerets: 1}}]
    modifiers: [{add: {damage: -2}, if: from attack}, {forbid: wear, if: [with armor, with heavy or with metal]}]
  - name: Silk Bomb
    source: Silk Mill
    keywords: [item, thrown, silk, amber, fragile]
    recipes: [{cost: {any: 2, silk: 2}}]
    actions:
      - cost: activation + archive
        steps: [{do: boost, modifiers: [{immune: [knockback, bash]}], until: round, who: every survivor}]
  - name: Silk Boots
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {legs: 3}
    affinities: {top: green, right: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes: [{cost: {Large Appendage: 1, silk: 1}}]
    modifiers: [{add: {movement: 1}, if: affinities}]
    actions: [{if: affinities, cost: 1 survival, limit: round, steps: [+2 insanity]}]
  - name: Silk Robes
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {body: 3}
    affinities: {top: red, right: blue, bottom: red}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
    recipes: [{cost: {silk: 2, hide: 1, Exoskeleton: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
    actions: [{if: affinities, cost: activation, limit: showdown, steps: [{do: armor, by: 1}]}]
  - name: Silk Sash
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {waist: 3}
    affinities: {left: green, bottom: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes: [{cost: {silk: 2, bone: 1, hide: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
    actions: [{if: affinities, cost: activation, limit: showdown, steps: [{do: armor, by: 1}]}]
  - name: Silk Turban
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {head: 3}
    affinities: {left: blue, right: green}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {Silken Nervous System: 1, silk: 3, hide: 1}}]
    actions:
      - if: [affinities, own act]
        cost: activation
        steps: [{do: remind, text: Turn the monster to face away from you.}]
  - name: Silk Whip
    source: Silk Mill
    keywords: [weapon, melee, whip, silk]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {right: blue, bottom: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Large Appendage: 1, bone: 1}}]
    triggers:
      - when: perfect_hit
        if: [affinities, with this]
        optional: true
        steps: [{do: forgo_hit}, {do: remind, text: Archive 1 mood that is in play.}]
  - name: Silk Wraps
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {arms: 3}
    affinities: {left: green, bottom: red}
    recipes: [{cost: {Thick Web Silk: 1, silk: 1}}]
  - name: Throwing Knife
    source: Silk Mill
    keywords: [weapon, ranged, thrown]
    rules: [Range 4]
    speed: 4
    accuracy: 9
    strength: 2
    affinities: {right: red}
    recipes: [{cost: {silk: 1, Serrated Fangs: 1}}]
    triggers:
      - {when: perfect_hit, if: with this, steps: [+1 accuracy token]}
      - {when: knocked_down, steps: [{do: lose_tokens, what: accuracy, which: positive}]}
  - name: The Weaver
    source: Rare Gear
    keywords: [weapon, melee, sword, amber]
    rules: [Unique]
    speed: 3
    accuracy: 6
    strength: 2
    affinities: {top: red, left: red}
    triggers:
      - when: wound
        if: with this
        steps:
          - do: choose
            prompt: Roll a hit location die. What does it show?
            options:
              Head: [{do: armor, by: 1, location: head}]
              Arms: [{do: armor, by: 1, location: arms}]
              Body: [{do: armor, by: 1, location: body}]
              Waist: [{do: armor, by: 1, location: waist}]
              Legs: [{do: armor, by: 1, location: legs}]

armor_sets:
  - name: Silk Armor
    pieces: [Silk Turban, Silk Wraps, Silk Robes, Silk Sash, Silk Boots]
    modifiers: [{add: {armor: 1}}]
    triggers: [{when: is_hit, steps: [{do: remind, text: You may set 1 rolled hit location die to any face.}]}]
