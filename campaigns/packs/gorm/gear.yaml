version: 2
gear:
  - name: Acid-Tooth Dagger
    source: Gormery
    keywords: [weapon, melee, dagger, bone]
    rules: [Paired]
    speed: 2
    accuracy: 7
    strength: 2
    affinities: {top: red, bottom: red}
    recipes: [{cost: {bone: 2, Acid Gland: 1}}]
    triggers: [{when: perfect_hit, if: with this, steps: [{do: auto_wound}]}]
  - name: Armor Spikes
    source: Gormery
    keywords: [item, bone, heavy]
    affinities: {bottom: blue}
    recipes: [{cost: {scrap: 1, Stout Vertebrae: 1}}]
    triggers: [{when: severe_injury, if: [at body, adjacent], limit: round, steps: [{do: wound}]}]
  - name: Black Sword
    source: Gormery
    keywords: [weapon, melee, sword, heavy]
    speed: 3
    accuracy: 5
    strength: 10
    recipes: [{cost: {Gormite: 1, Handed Skull: 1}}]
    modifiers: [{add: {strength: 20}, if: [with this, master of Sword]}]
    triggers: [{when: perfect_hit, if: with this, steps: [+1 survival]}]
  - name: Gaxe
    source: Gormery
    keywords: [weapon, melee, axe, bone]
    speed: 1
    accuracy: 6
    strength: 4
    affinities: {top: red, left: red}
    bonus_needs: {complete: {red: 1}}
    recipes: [{cost: {Dense Bone: 1, Stout Hide: 1}}]
    modifiers: [{add: {speed: 1}, rules: Savage, if: [affinities, with this]}]
    triggers: [{when: critical, if: with this, limit: showdown, steps: [{do: monster_token, what: evasion, by: -1}]}]
  - name: Gorment Boots
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {legs: 2}
    recipes: [{cost: {bone: 1, Stout Hide: 1}}]
    triggers: [{when: arrival, steps: [{do: remind, text: Other survivors may move through your space.}]}]
  - name: Gorment Mask
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {head: 2}
    affinities: {top: blue, bottom: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Stout Hide: 1, Handed Skull: 1}}]
    modifiers: [{immune: knockdown, if: [affinities, from intimidate, courage > level]}]
    triggers: [{when: damage, if: [affinities, from intimidate, courage > level], steps: [{do: prevent}]}]
  - name: Gorment Sleeves
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {arms: 2}
    affinities: {right: green}
    bonus_needs: {complete: {green: 2}}
    recipes: [{cost: {bone: 1, Stout Hide: 1}}]
    triggers:
      - when: attack_end
        name: Guard
        if: [affinities, carries Gorment Suit, standing, carries shield]
        optional: true
        limit: attack
        steps: [{do: remind, text: Move 3 spaces straight away from the monster.}, {do: block}]
    unconfirmed: It makes Guard free, and so needs the Gorment Suit's affinities too. The app does not check those.
  - name: Gorment Suit
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {body: 2, waist: 2}
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1, red: 1}}
    recipes: [{cost: {Stout Hide: 3, Stout Kidney: 1}}]
    triggers:
      - when: attack_end
        name: Guard
        if: [affinities, standing, carries shield]
        cost: 1 survival
        limit: attack
        steps: [{do: remind, text: Move 3 spaces straight away from the monster.}, {do: block}]
    unconfirmed: One source has it cover only the body.
  - name: Gorn
    source: Gormery
    keywords: [item, instrument, gormskin]
    affinities: {bottom: blue}
    recipes: [{cost: {bone: 3, Stout Heart: 1}}]
    actions:
      - cost: activation
        limit: showdown
        steps: [{who: every fallen non-deaf survivor, steps: [{do: stand}, {do: armor, by: 1}]}]
  - name: Greater Gaxe
    source: Gormery
    keywords: [weapon, melee, axe, two-handed, heavy]
    rules: [Deadly, Reach 2]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {left: red}
    bonus_needs: {complete: {green: 1, red: 1}}
    recipes: [{cost: {Dense Bone: 1, Jiggling Lard: 1}}]
    triggers:
      - {when: perfect_hit, if: [affinities, with this], steps: [{do: boost, add: {strength: 4}, until: attack}]}
  - name: Knuckle Shield
    source: Gormery
    keywords: [weapon, melee, shield, gormskin]
    rules: [Block 1]
    speed: 3
    accuracy: 7
    strength: 1
    affinities: {bottom: red}
    recipes: [{cost: {bone: 2, Mammoth Hand: 1}}]
    triggers: [{when: wound, if: with this, limit: round, steps: [{do: block}]}]
  - name: Pulse Lantern
    source: Gormery
    keywords: [item, lantern, gormskin, fragile]
    affinities: {top: red}
    recipes: [{cost: {Milky Eye: 1, Active Thyroid: 1}}]
    actions:
      - cost: activation
        limit: showdown
        steps:
          - do: chance
            needs: 4
            then: [{do: monster_knock_down}, {do: token, what: accuracy, by: -1, who: every survivor}]
  - name: Regeneration Suit
    source: Gormery
    keywords: [item, gormskin]
    rules: [Accessory]
    armor: {body: 2}
    affinities: {top: green, left: green, bottom: green}
    bonus_needs: {complete: {green: 2}, puzzle: {green: 1}}
    recipes: [{cost: {Stomach Lining: 1, Jiggling Lard: 1}}]
    triggers:
      - when: showdown_end
        if: [affinities, injuries >= 1]
        steps: [{do: remind, text: Lose the permanent injuries that you suffered in this showdown.}]
  - name: Rib Blade
    source: Gormery
    keywords: [weapon, melee, grand weapon, bone]
    rules: [Slow, Deadly]
    speed: 1
    accuracy: 6
    strength: 5
    affinities: {right: blue}
    recipes: [{cost: {hide: 1, Meaty Rib: 1}}]
  - name: Riot Mace
    source: Gormery
    keywords: [weapon, melee, club]
    rules: [Deadly]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {left: blue}
    recipes: [{cost: {Pure Bulb: 1, Stout Kidney: 1, Dense Bone: 1, Jiggling Lard: 1}}]
    triggers:
      - when: critical
        if: with this
        steps: [{do: remind, text: 'In place of its next AI card, the monster performs its basic action.'}]
  - name: Healing Potion
    source: Gormchymist
    keywords: [item, consumable, fragile]
    affinities: {bottom: red}
    recipes: [{cost: {organ: 2}, source: Transmute}]
    triggers:
      - when: showdown_end
        if: injuries >= 1
        cost: archive
        steps: [{do: remind, text: Lose 1 permanent injury that you suffered in this showdown.}]
  - name: Life Elixir
    aliases: [lifeElixer]
    source: Gormchymist
    keywords: [item, consumable, stinky]
    recipes: [{cost: {organ: 2}, source: Transmute}]
    triggers: [{when: would_die, if: from severe injury, limit: showdown, steps: [{do: prevent}]}]
  - name: Power Potion
    source: Gormchymist
    keywords: [item, consumable]
    affinities: {top: green}
    recipes: [{cost: {organ: 2}, source: Transmute}]
    actions: [{cost: activation + consume, limit: showdown, steps: [{do: token, what: strength, by: green}]}]
  - name: Steadfast Potion
    source: Gormchymist
    keywords: [item, consumable, heavy]
    affinities: {top: red}
    recipes: [{cost: {organ: 2}, source: Transmute}]
    triggers:
      - {when: blocked, steps: [+1 strength token]}
      - {when: knocked_down, steps: [{do: lose_tokens, what: strength, which: positive}]}
  - name: Wisdom Potion
    source: Gormchymist
    keywords: [item, consumable, other]
    affinities: {right: blue}
    bonus_needs: {complete: {blue: 1}, puzzle: {blue: 1}}
    recipes: [{cost: {organ: 2}, source: Transmute}]
    actions: [{if: affinities, steps: [{do: peek, deck: hit_locations}]}]

armor_sets:
  - name: Gorment Armor
    pieces: [Gorment Mask, Gorment Sleeves, Gorment Suit, Gorment Boots]
    modifiers: [{add: {armor: 1}}]
    triggers: [{when: severe_injury, steps: [{do: remind, text: Ignore the second severe injury of an attack.}]}]
    unconfirmed: Its armor bonus rests on one source, from an earlier printing.
  - name: Gorment Armor with Regeneration Suit
    pieces: [Gorment Mask, Gorment Sleeves, Gorment Suit, Gorment Boots, Regeneration Suit]
    modifiers: [{add: {armor: 1}}]
    triggers:
      - {when: severe_injury, steps: [{do: remind, text: Ignore every severe injury of an attack after the first.}]}
    unconfirmed: Its armor bonus rests on one source, from an earlier printing.
