version: 2
gear:
  - name: Blast Shield
    source: Dragon Armory
    keywords: [weapon, melee, shield, metal]
    rules: [Block 1]
    speed: 1
    accuracy: 7
    strength: 4
    recipes: [{cost: {King's Tongue: 1, iron: 1}}]
    modifiers: [{add: {armor: 1}}]
    triggers: [{when: blocked, if: with this, limit: showdown, steps: [{do: status, status: priority}]}]
  - name: Blast Sword
    source: Dragon Armory
    keywords: [weapon, melee, sword, bone]
    rules: [Block 1]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {bottom: red, top: green}
    recipes: [{cost: {Horn Fragment: 1, organ: 3}}]
    triggers: [{when: blocks, if: with this, steps: [+1 survival]}]
  - name: Blue Power Core
    aliases: [blueCore]
    source: Dragon Armory
    keywords: [item, jewelry]
    recipes: [{cost: {Shining Liver: 1, iron: 1}}]
    modifiers: [{rules: Deadly 2, if: with nuclear}]
  - name: Celestial Spear
    source: Rare Gear
    keywords: [weapon, melee, spear, metal]
    rules: [Reach 2]
    speed: 2
    accuracy: 5
    strength: 4
    affinities: {top: blue}
    modifiers:
      - add: {strength: 5}
        if:
          - with this
          - has Presage or has Way of the Rust or has Heart of the Sword or has Psychovore or has Twelve Fingers or has Rooted to All or has Limb-maker
    unconfirmed: The app knows a constellation by its ability, and no source gives the Goblin's.
  - name: Dragon Belt
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {waist: 4}
    affinities: {left: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1, red: 1}}
    recipes: [{cost: {Veined Wing: 2, organ: 1, iron: 1}}]
    modifiers: [{immune: knockdown, if: [affinities, from heavy injury]}]
  - name: Dragon Bite Bolt
    source: Dragon Armory
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow, Devastating 1]
    speed: 1
    accuracy: 6
    strength: 6
    recipes: [{cost: {Radioactive Dung: 2}}]
    modifiers: [{rules: Activation Limit 1, if: with this}]
    triggers: [{when: wound, if: with this, steps: [{do: monster_knockback, amount: 5}]}]
  - name: Dragon Boots
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {legs: 4}
    affinities: {top: green, right: red}
    recipes: [{cost: {King's Claws: 1, Husk: 1, organ: 1, iron: 1}}]
    modifiers: [{add: {movement: 2}, if: own act}]
  - name: Dragon Chakram
    source: Dragon Armory
    keywords: [weapon, ranged, thrown, bone]
    rules: [Range 3]
    speed: 2
    accuracy: 6
    strength: 3
    recipes: [{cost: {Horn Fragment: 1, organ: 2, leather: 1}}]
    triggers:
      - {when: hit, if: with this, limit: attack, steps: [{do: monster_boost, what: evasion, by: -1, until: round}]}
  - name: Dragon Gloves
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {arms: 4}
    affinities: {top: blue, right: green}
    recipes: [{cost: {Cabled Vein: 1, Husk: 1, leather: 1, iron: 1}}]
  - name: Dragon Mantle
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {body: 4}
    affinities: {top: red, right: blue, bottom: green, left: green}
    bonus_needs: {puzzle: {red: 1, blue: 1, green: 2}}
    recipes: [{cost: {Horn Fragment: 1, iron: 1, Hardened Ribs: 1, leather: 1}}]
    triggers: [{when: arrival, if: affinities, steps: [{do: change, what: survival, by: survival_limit}]}]
  - name: Dragon Vestments
    source: Rare Gear
    keywords: [item, silk, other]
    modifiers: [{add: {armor: 1}}]
    actions:
      - during: settlement
        steps: [{do: remind, text: 'In place of a random fighting art, you may pick one that is a dragon trait.'}]
  - name: Dragonskull Helm
    source: Dragon Armory
    keywords: [armor, set, bone, metal]
    armor: {head: 4}
    affinities: {right: red, left: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {Horn Fragment: 1, bone: 2, Husk: 1}}]
    modifiers:
      - {add: {roll: 1}, if: [affinities, rolling severe injury, at head]}
      - {ignore: Shattered Jaw, if: affinities}
  - name: Hazmat Shield
    source: Rare Gear
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Block 2]
    speed: 2
    accuracy: 4
    strength: 7
    modifiers: [{add: {armor: 2}}]
    triggers:
      - when: arrival
        if: against Dragon King
        steps: [{do: remind, text: 'When Unseen Agony or Meltdown would damage you, a roll of 2+ prevents it.'}]
  - {name: Husk of Destiny, source: Rare Gear, keywords: [item, other], rules: [Cursed], modifiers: [{is: insane}]}
  - name: Nuclear Knife
    source: Dragon Armory
    keywords: [weapon, melee, dagger, nuclear]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {top: blue, right: red, bottom: green, left: blue}
    bonus_needs: {puzzle: {green: 1, red: 1, blue: 1}}
    recipes: [{cost: {Radiant Heart: 1, Horn Fragment: 2, scrap: 2}}]
    actions:
      - if: affinities
        cost: activation
        limit: round
        steps:
          - {do: damage, location: brain, amount: 3}
          - {do: boost, modifiers: [{rules: Devastating 1, if: with this}], until: next_attack}
  - name: Nuclear Scythe
    source: Dragon Armory
    keywords: [weapon, melee, scythe, two-handed, nuclear]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: red, left: blue, bottom: red}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
    recipes: [{cost: {Radiant Heart: 1, King's Claws: 2, scrap: 2}}]
    actions:
      - if: affinities
        cost: activation
        limit: round
        steps:
          - {do: damage, location: brain, amount: 3}
          - {do: boost, modifiers: [{rules: Devastating 1, if: with this}], until: next_attack}
  - name: Red Power Core
    aliases: [redCore]
    source: Dragon Armory
    keywords: [item, jewelry]
    recipes: [{cost: {Pituitary Gland: 1, iron: 1}}]
    modifiers: [{rules: Sharp, if: with nuclear}]
  - name: Regal Edge
    source: Rare Gear
    keywords: [weapon, melee, sword, metal]
    rules: [Sharp]
    speed: 1
    accuracy: 5
    strength: 2
    affinities: {top: green, left: red}
    modifiers:
      - add: {speed: 1, strength: 4}
        if:
          - with this
          - has Presage or has Way of the Rust or has Heart of the Sword or has Psychovore or has Twelve Fingers or has Rooted to All or has Limb-maker
    unconfirmed: The app knows a constellation by its ability, and no source gives the Goblin's.
  - name: Shielded Quiver
    source: Dragon Armory
    keywords: [item, leather]
    recipes: [{cost: {Cabled Vein: 1, Veined Wing: 2, leather: 2}}]
    modifiers: [{rules: Activation Limit 1, if: with arrow}]
  - name: Talon Knife
    source: Dragon Armory
    keywords: [weapon, melee, katar, bone]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: blue, left: blue}
    recipes: [{cost: {King's Claws: 2, organ: 2}}]
    triggers:
      - when: attack_roll
        if: [with this, all dice hit]
        steps: [{do: boost, modifiers: [{rules: [Savage, Deadly]}], until: attack}]

armor_sets:
  - name: Dragon Armor
    pieces: [Dragonskull Helm, Dragon Gloves, Dragon Mantle, Dragon Belt, Dragon Boots]
    modifiers: [{add: {armor: 1}}]
    actions:
      - name: Leap
        cost: movement + activation
        steps:
          - {do: remind, text: 'Jump in a straight line to a free space exactly 5 away, and attack.'}
          - {do: extra, what: activation}
          - do: boost
            add: {accuracy: 2, strength: 5}
            modifiers: [{without_rules: Cumbersome}, {forbid: attack, unless: with melee}]
            until: attack
