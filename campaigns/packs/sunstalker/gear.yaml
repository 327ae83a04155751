version: 2
gear:
  - name: Eye Patch
    source: Rare Gear
    keywords: [item, leather]
    affinities: {top: green, bottom: red}
    modifiers: [{add: {accuracy: -1}, is: blind, unless: has Blind}, {add: {strength: 2}, if: has Blind}]
  - name: God's String
    source: Rare Gear
    keywords: [item, other]
    rules: [Unique]
    modifiers: [{add: {range: 1}, rules: Sharp, if: [with bow, with gear on its bottom]}]
  - name: Apostle Crown
    source: Sacred Pool
    keywords: [item, jewelry, other]
    rules: [Unique, Accessory]
    armor: {head: 3}
    affinities: {bottom: blue, right: red}
    recipes: [{cost: {Legendary Horns: 1, Phoenix Crest: 1}}]
    triggers: [{when: act_start, if: strength_tokens >= 1, steps: [{do: peek, deck: hit_locations, amount: 4}]}]
  - name: Prism Mace
    source: Sacred Pool
    rules: [Unique, Block 1]
    speed: 3
    accuracy: 10
    strength: 6
    affinities: {left: red, top: green, right: blue, bottom: green}
    recipes: [{cost: {Iron: 4, Shimmering Halo: 1, Elder Cat Teeth: 2}}]
    keywords: [weapon, melee, club]
    triggers:
      - when: wound
        if: with this
        optional: true
        steps: [{do: block}, {if: strength_tokens >= 1, then: [{do: discard_mood}]}]
    unconfirmed: The +1 strength token may be needed for the Block too.
  - name: Sun Vestments
    source: Sacred Pool
    keywords: [item, silk, flammable]
    affinities: {right: red}
    bonus_needs: {complete: {red: 2}}
    recipes: [{cost: {hide: 6, Golden Whiskers: 1, Pustules: 2}}]
    modifiers: [{without_rules: Cumbersome}, {add: {perfect_range: 1}, if: [affinities, strength_tokens >= 1]}]
  - name: Sunring Bow
    source: Sacred Pool
    keywords: [weapon, ranged, two-handed, bone]
    rules: [Range 5, Unique, Cumbersome]
    speed: 2
    accuracy: 4
    strength: 4
    affinities: {right: red, left: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {bone: 6, Bladder: 1, Phoenix Whisker: 1}}]
    triggers: [{when: perfect_hit, if: [affinities, with this], steps: [{do: forgo_hit}, {do: wound}]}]
  - name: Cycloid Scale Hood
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {head: 2}
    affinities: {bottom: blue}
    recipes: [{cost: {hide: 1, Cycloid Scales: 1, Prismatic Gills: 1}}]
    triggers: [{when: moved, limit: round, steps: [{do: boost, add: {evasion: 1}, until: next_act}]}]
  - name: Cycloid Scale Jacket
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {body: 2}
    affinities: {left: red, right: red, top: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 2}}
    recipes: [{cost: {Cycloid Scales: 1, scrap: 1, Huge Sunteeth: 1, Salt: 1}}]
    modifiers: [{allow: pass_survivors}, {add: {accuracy: 1}, if: affinities}]
  - name: Cycloid Scale Shoes
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {legs: 2}
    affinities: {top: blue, left: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Cycloid Scales: 1, bone: 1, Shadow Tentacles: 1}}]
    triggers:
      - when: moved
        if: affinities
        steps:
          - {do: status, status: hidden}
          - {if: priority target, then: [{do: status, status: priority, lose: true}, +2 survival]}
  - name: Cycloid Scale Skirt
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {waist: 2}
    affinities: {top: blue, bottom: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 3}}
    recipes: [{cost: {Cycloid Scales: 1, hide: 1, Huge Sunteeth: 1}}]
    triggers: [{when: depart, if: affinities, steps: [{do: change, what: survival, by: blue}]}]
  - name: Cycloid Scale Sleeves
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {arms: 2}
    affinities: {left: blue, right: blue}
    recipes: [{cost: {Cycloid Scales: 1, bone: 1, Small Sunteeth: 1, Salt: 1}}]
    triggers:
      - when: moved
        if: carries Cycloid Scale Jacket
        limit: round
        steps: [{do: boost, modifiers: [{add: {accuracy: 1}, rules: Sharp, if: blind spot}], until: attack}]
  - name: Denticle Axe
    source: Skyreef Sanctuary
    keywords: [weapon, melee, axe, scale]
    speed: 2
    accuracy: 6
    strength: 5
    affinities: {right: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {blue: 1, red: 1}}
    recipes: [{cost: {'1,000 Year Sunspot': 1, Salt: 1, Black Lens: 1, iron: 1, bone: 1}}]
    modifiers: [{add: {strength: 2}, if: [affinities, with this, blind spot]}]
    triggers: [{when: wound, if: [affinities, with this, blind spot], limit: attack, steps: [{do: wound}]}]
  - name: Ink Blood Bow
    source: Skyreef Sanctuary
    keywords: [weapon, ranged, bow, two-handed, other]
    rules: [Range 7, Deadly, Cumbersome]
    speed: 2
    accuracy: 7
    strength: 8
    affinities: {top: red, right: blue}
    recipes: [{cost: {'3,000 Year Sunspot': 1, organ: 5, Shadow Tentacles: 3, iron: 1}}]
    modifiers: [{add: {strength: bleeding}, if: with this}]
    actions:
      - name: Draw the Ink Blood Bow in darkness
        steps: [{do: boost, modifiers: [{without_rules: Cumbersome, if: with this}], until: attack}]
  - name: Ink Sword
    source: Skyreef Sanctuary
    keywords: [weapon, melee, sword, fragile]
    rules: [Reach 3, Deadly 3]
    speed: 4
    accuracy: 4
    strength: 4
    affinities: {bottom: blue}
    recipes: [{cost: {'3,000 Year Sunspot': 1, hide: 4, Shadow Ink Gland: 1, iron: 1}}]
    triggers: [{when: attack, if: with this, steps: [{do: remind, text: It attacks only from darkness.}]}]
  - name: Quiver and Sunstring
    source: Skyreef Sanctuary
    keywords: [item, leather, scale]
    affinities: {left: red, right: blue}
    bonus_needs: {complete: {blue: 2, red: 1}}
    recipes: [{cost: {Inner Shadow Skin: 1, hide: 4, Brain Root: 1, Salt: 1}}]
    modifiers: [{add: {range: 2}, if: [affinities, with bow]}]
    triggers: [{when: depart, steps: [{do: remind, text: You may carry up to 3 different arrows outside the grid.}]}]
  - name: Shadow Saliva Shawl
    source: Skyreef Sanctuary
    keywords: [item, balm, stinky, other]
    affinities: {top: green, bottom: green}
    bonus_needs: {puzzle: {green: 2}, complete: {green: 2}}
    recipes: [{cost: {Shadow Ink Gland: 1, Salt: 1, Stink Lung: 1, Shark Tongue: 1}}]
    modifiers:
      - {add: {evasion: 2}}
      - {forbid: wear, if: with heavy or with soluble or with shield or gear_armor >= 3}
      - {add: {evasion: 1}, if: affinities}
      - {rules: Slow, if: [affinities, with weapon]}
  - name: Skleaver
    source: Skyreef Sanctuary
    keywords: [weapon, melee, grand weapon, heavy, two-handed, bone]
    speed: 1
    accuracy: 5
    strength: 10
    affinities: {top: red, bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
    recipes: [{cost: {'1,000 Year Sunspot': 2, Salt: 1, Black Lens: 1, Sunshark Bone: 1}}]
    modifiers: [{without_keywords: heavy, if: [affinities, with this]}]
    triggers:
      - when: perfect_hit
        if: with this
        limit: attack
        steps: [{do: boost, modifiers: [{rules: Devastating 1}], until: attack}]
  - name: Sky Harpoon
    source: Skyreef Sanctuary
    rules: [Reach 3, Savage]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {left: red}
    keywords: [weapon, melee, spear]
    recipes: [{cost: {Sunshark Bone: 1, scrap: 1, Salt: 1}}]
    actions:
      - limit: showdown
        steps:
          - do: chance
            needs: 6
            then:
              - {do: wound}
              - {do: move, way: towards, amount: 3, ruling: The monster must be in reach. You may pull it fewer spaces.}
  - name: Sun Lure and Hook
    source: Skyreef Sanctuary
    keywords: [item, tool]
    affinities: {bottom: blue}
    recipes: [{cost: {Sunshark Blubber: 1, scrap: 1}}]
    triggers:
      - {when: depart, steps: [+1 survival]}
      - {when: hunt, of: party, steps: [{do: remind, text: Put Sky Fishing on any hunt space.}]}
  - name: Sunshark Arrows
    source: Skyreef Sanctuary
    keywords: [item, ammunition, arrow, soluble]
    rules: [Sharp, Ammo - Bow, Activation Limit 3]
    speed: 1
    accuracy: 4
    strength: 6
    recipes: [{cost: {Small Sunteeth: 3, bone: 1, Sunshark Fin: 1, Salt: 1}}]
  - name: Sunshark Bow
    source: Skyreef Sanctuary
    keywords: [weapon, melee, ranged, bow, two-handed]
    rules: [Sharp, Range 1]
    speed: 3
    accuracy: 6
    strength: 0
    affinities: {bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
    recipes: [{cost: {Huge Sunteeth: 2, organ: 1, Sunshark Bone: 1, Salt: 1}}]
    modifiers: [{add: {strength: 4}, rules: Slow, if: [affinities, with this]}]
  - name: Sunspot Dart
    source: Skyreef Sanctuary
    keywords: [weapon, ranged, thrown]
    rules: [Range 5, Deadly, Activation Limit 3]
    speed: 4
    accuracy: 7
    strength: 3
    affinities: {right: red}
    recipes: [{cost: {Sunstones: 1, bone: 3}}]
    triggers: [{when: hit, if: with this, steps: [{who: every survivor, steps: [{if: adjacent, then: [+1 survival]}]}]}]
  - name: Sunspot Lantern
    source: Skyreef Sanctuary
    keywords: [item, lantern]
    affinities: {left: green, right: green}
    recipes: [{cost: {Sunstones: 2, scrap: 1, Salt: 1}}]
    modifiers: [{add: {accuracy: 1}}]
    triggers:
      - when: arrival
        if: against Sunstalker or carries Ink Sword or carries Ink Blood Bow
        steps: [{do: remind, text: You cast a shadow on the 1 space directly away from the monster.}]

armor_sets:
  - name: Cycloid Scale Armor
    pieces: [Cycloid Scale Hood, Cycloid Scale Sleeves, Cycloid Scale Jacket, Cycloid Scale Skirt, Cycloid Scale Shoes]
    modifiers: [{add: {armor: 1}}, {is: prismatic}]
    unconfirmed: Its armor bonus rests on one source, from an earlier printing.
