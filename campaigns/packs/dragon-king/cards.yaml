version: 2
gear:
  - name: Blast Shield
    source: Dragon Armory
    keywords: [weapon, melee, shield, metal]
    rules: [Block 1]
    speed: 1
    accuracy: 7
    strength: 4
    modifiers: [{add: {armor: 1}}]
  - name: Blast Sword
    source: Dragon Armory
    keywords: [weapon, melee, sword, bone]
    rules: [Block 1]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {bottom: red, top: green}
  - {name: Blue Power Core, source: Dragon Armory, keywords: [item, jewelry]}
  - name: Celestial Spear
    source: Rare Gear
    keywords: [weapon, melee, spear, metal]
    rules: [Reach 2]
    speed: 2
    accuracy: 5
    strength: 4
    affinities: {top: blue}
  - name: Dragon Belt
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {waist: 4}
    affinities: {left: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1, red: 1}}
  - name: Dragon Bite Bolt
    source: Dragon Armory
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow, Devastating 1]
    speed: 1
    accuracy: 6
    strength: 6
  - name: Dragon Boots
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {legs: 4}
    affinities: {top: green, right: red}
  - name: Dragon Chakram
    source: Dragon Armory
    keywords: [weapon, ranged, thrown, bone]
    rules: [Range 3]
    speed: 2
    accuracy: 6
    strength: 3
  - name: Dragon Gloves
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {arms: 4}
    affinities: {top: blue, right: green}
  - name: Dragon Mantle
    source: Dragon Armory
    keywords: [armor, set, metal]
    armor: {body: 4}
    affinities: {top: red, right: blue, bottom: green, left: green}
    bonus_needs: {puzzle: {red: 1, blue: 1, green: 2}}
  - name: Dragon Vestments
    source: Rare Gear
    keywords: [item, silk, other]
    modifiers: [{add: {armor: 1}}]
  - name: Dragonskull Helm
    source: Dragon Armory
    keywords: [armor, set, bone, metal]
    armor: {head: 4}
    affinities: {right: red, left: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
  - name: Hazmat Shield
    source: Rare Gear
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Block 2]
    speed: 2
    accuracy: 4
    strength: 7
    modifiers: [{add: {armor: 2}}]
  - {name: Husk of Destiny, source: Rare Gear, keywords: [item, other], rules: [Cursed]}
  - name: Nuclear Knife
    source: Dragon Armory
    keywords: [weapon, melee, dagger, nuclear]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {top: blue, right: red, bottom: green, left: blue}
    bonus_needs: {puzzle: {green: 1, red: 1, blue: 1}}
  - name: Nuclear Scythe
    source: Dragon Armory
    keywords: [weapon, melee, scythe, two-handed, nuclear]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: red, left: blue, bottom: red}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
  - {name: Red Power Core, source: Dragon Armory, keywords: [item, jewelry]}
  - name: Regal Edge
    source: Rare Gear
    keywords: [weapon, melee, sword, metal]
    rules: [Sharp]
    speed: 1
    accuracy: 5
    strength: 2
    affinities: {top: green, left: red}
  - {name: Shielded Quiver, source: Dragon Armory, keywords: [item, leather]}
  - name: Talon Knife
    source: Dragon Armory
    keywords: [weapon, melee, katar, bone]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: blue, left: blue}

resources:
  - {name: Cabled Vein, deck: Dragon King, keywords: [organ], copies: 2}
  - {name: Dragon Iron, deck: Dragon King, keywords: [iron]}
  - {name: Hardened Ribs, deck: Dragon King, keywords: [bone]}
  - {name: Horn Fragment, deck: Dragon King, keywords: [bone], copies: 4}
  - {name: Husk, deck: Dragon King, keywords: [hide], copies: 3}
  - {name: King's Claws, deck: Dragon King, keywords: [bone], copies: 4}
  - {name: King's Tongue, deck: Dragon King, keywords: [hide]}
  - {name: Radioactive Dung, deck: Dragon King, keywords: [organ, scrap], copies: 2}
  - {name: Veined Wing, deck: Dragon King, keywords: [hide], copies: 3}
  - {name: Pituitary Gland, deck: strange, keywords: [organ, consumable]}
  - {name: Radiant Heart, deck: strange, keywords: [organ]}
  - {name: Shining Liver, deck: strange, keywords: [organ]}

innovations:
  - name: Dragon Speech
    category: starting innovation
    consequences: [Hovel, Inner Lantern, Drums, Paint, Symposium, Ammonia]
    modifiers: [{add: {survival_limit: 1}}, {survival_action: encourage}]
  - {name: Arena, category: education, endeavors: [{name: Spar}]}
  - name: Empire
    category: home
    text: Newborns also gain Pristine.
    triggers: [{when: born, steps: [{do: change, what: strength, by: 1}]}]
  - {name: Bloodline, category: home, consequences: [Empire]}
  - name: Radiating Orb
    category: science
    consequences: [Cooking, Scrap Smelting]
    provides: [Heat]
    triggers:
      - {when: depart, steps: [{do: change, what: survival, by: 1}]}
      - {when: born, steps: [{do: change, what: survival, by: 1}]}
  - {name: Scythe Mastery, category: weapon mastery, mastery_of: Scythe}

locations:
  - {name: Dragon Armory}
  - {name: Throne}

fighting_arts:
  - {name: Acrobatics}
  - {name: Champion's Rite}
  - {name: Fated Blow}
  - {name: Unbreakable}
  - {name: Altered Destiny, secret: true}
  - {name: Frozen Star, secret: true}

disorders:
  - {name: Arithmophilia}
  - {name: Destined}
  - {name: Performance Anxiety}
  - {name: Superstitious}

abilities:
  - {name: Acid Palms, handle: ability.dragon-king.acid-palms, aliases: [acid_palms_dk]}
  - {name: Heart of the Sword}
  - {name: Iridescent Hide}
  - {name: Limb-maker}
  - {name: Oracle's Eye}
  - {name: Presage}
  - {name: Pristine}
  - {name: Psychovore}
  - {name: Rooted to All}
  - {name: Twelve Fingers, modifiers: [{forbid: [activate], if: [with two-handed]}]}
  - {name: Way of the Rust}

weapon_types:
  - {name: Scythe}

events:
  - {name: Glowing Crater}
  - {name: Meltdown}
  - {name: Foundlings}
  - {name: Intimacy (People of the Stars), aliases: [dk_intimacy]}
  - {name: Midnight's Children}
  - {name: Awake}
  - {name: Unveil the Sky}
  - {name: Faces in the Sky}
  - {name: The Tomb, aliases: [dk_tomb]}
  - {name: Death of the Dragon King}

monsters:
  - name: Dragon King
    size: 4
    hunt_track: MHMMHOMHHMH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 4
        movement: 10
        toughness: 13
        traits: [Irradiate, Unseen Agony]
        hunt_space: 5
      - name: Level 2
        level: 2
        basic: 8
        advanced: 7
        legendary: 1
        movement: 10
        toughness: 15
        speed: 1
        damage: 1
        traits: [Irradiate, Unseen Agony]
        hunt_space: 8
      - name: Level 3
        level: 3
        basic: 9
        advanced: 8
        legendary: 2
        movement: 10
        toughness: 17
        speed: 2
        damage: 2
        luck: 1
        traits: [Irradiate, Unseen Agony, Smolder]
        hunt_space: 11
      - name: Death of the Dragon King
        level: 3
        life: 20
        movement: 10
        toughness: 17
        speed: 2
        damage: 3
        named_ai_cards:
          - Gnash
          - One-Two Punch
          - Overheat
          - Rough Smack
          - Ashen Return
          - Countdown
          - Crisis Crater
          - Glowing Fist
          - Heated Strike
          - Mournful Swipe
          - Death Descending
        traits: [Irradiate, Unseen Agony, Smolder, Trample]
  - name: The Tyrant
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 6
        advanced: 5
        movement: 6
        toughness: 8
        traits: [Crooked Step, Spectral Blast, Destiny's Marrow]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 6
        movement: 7
        toughness: 10
        speed: 1
        damage: 1
        traits: [Crooked Step, Spectral Blast, Destiny's Marrow, Quickened]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 8
        legendary: 2
        movement: 7
        toughness: 14
        speed: 2
        damage: 2
        traits: [Crooked Step, Spectral Blast, Destiny's Marrow, Quickened]
