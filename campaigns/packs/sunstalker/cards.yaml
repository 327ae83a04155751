version: 2
gear:
  - name: Eye Patch
    source: Rare Gear
    keywords: [item, leather]
    affinities: {top: green, bottom: red}
  - {name: God's String, source: Rare Gear, keywords: [item, other], rules: [Unique]}
  - name: Apostle Crown
    source: Sacred Pool
    keywords: [item, jewelry, other]
    rules: [Unique, Accessory]
    armor: {head: 3}
    affinities: {bottom: blue, right: red}
    recipes: [{cost: {Legendary Horns: 1, Phoenix Crest: 1}}]
  - name: Prism Mace
    source: Sacred Pool
    rules: [Unique, Block 1]
    speed: 3
    accuracy: 10
    strength: 6
    affinities: {left: red, top: green, right: blue, bottom: green}
    recipes: [{cost: {Iron: 4, Shimmering Halo: 1, Elder Cat Teeth: 2}}]
    keywords: [weapon, melee, club]
  - name: Sun Vestments
    source: Sacred Pool
    keywords: [item, silk, flammable]
    affinities: {right: red}
    bonus_needs: {complete: {red: 2}}
    recipes: [{cost: {hide: 6, Golden Whiskers: 1, Pustules: 2}}]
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
  - name: Cycloid Scale Hood
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {head: 2}
    affinities: {bottom: blue}
    recipes: [{cost: {hide: 1, Cycloid Scales: 1, Prismatic Gills: 1}}]
  - name: Cycloid Scale Jacket
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {body: 2}
    affinities: {left: red, right: red, top: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 2}}
  - name: Cycloid Scale Shoes
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {legs: 2}
    affinities: {top: blue, left: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
  - name: Cycloid Scale Skirt
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {waist: 2}
    affinities: {top: blue, bottom: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 3}}
  - name: Cycloid Scale Sleeves
    source: Skyreef Sanctuary
    keywords: [armor, set, scale]
    armor: {arms: 2}
    affinities: {left: blue, right: blue}
  - name: Denticle Axe
    source: Skyreef Sanctuary
    keywords: [weapon, melee, axe, scale]
    speed: 2
    accuracy: 6
    strength: 5
    affinities: {right: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {blue: 1, red: 1}}
  - name: Ink Blood Bow
    source: Skyreef Sanctuary
    keywords: [weapon, ranged, bow, two-handed, other]
    rules: [Range 7, Deadly, Cumbersome]
    speed: 2
    accuracy: 7
    strength: 8
    affinities: {top: red, right: blue}
  - name: Ink Sword
    source: Skyreef Sanctuary
    keywords: [weapon, melee, sword, fragile]
    rules: [Reach 3, Deadly 3]
    speed: 4
    accuracy: 4
    strength: 4
    affinities: {bottom: blue}
  - name: Quiver and Sunstring
    source: Skyreef Sanctuary
    keywords: [item, leather, scale]
    affinities: {left: red, right: blue}
    bonus_needs: {complete: {blue: 2, red: 1}}
  - name: Shadow Saliva Shawl
    source: Skyreef Sanctuary
    keywords: [item, balm, stinky, other]
    affinities: {top: green, bottom: green}
    bonus_needs: {puzzle: {green: 2}, complete: {green: 2}}
    modifiers: [{add: {evasion: 2}}]
  - name: Skleaver
    source: Skyreef Sanctuary
    keywords: [weapon, melee, grand weapon, heavy, two-handed, bone]
    speed: 1
    accuracy: 5
    strength: 10
    affinities: {top: red, bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
  - name: Sky Harpoon
    source: Skyreef Sanctuary
    rules: [Reach 3, Savage]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {left: red}
    keywords: [weapon, melee, spear]
  - name: Sun Lure and Hook
    source: Skyreef Sanctuary
    keywords: [item, tool]
    affinities: {bottom: blue}
  - name: Sunshark Arrows
    source: Skyreef Sanctuary
    keywords: [item, ammunition, arrow, soluble]
    rules: [Sharp, Ammo - Bow]
    speed: 1
    accuracy: 4
    strength: 6
  - name: Sunshark Bow
    source: Skyreef Sanctuary
    keywords: [weapon, melee, ranged, bow, two-handed]
    rules: [Sharp, Range 1]
    speed: 3
    accuracy: 6
    strength: 0
    affinities: {bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
  - name: Sunspot Dart
    source: Skyreef Sanctuary
    keywords: [weapon, ranged, thrown]
    rules: [Range 5, Deadly, Activation Limit 3]
    speed: 4
    accuracy: 7
    strength: 3
    affinities: {right: red}
  - name: Sunspot Lantern
    source: Skyreef Sanctuary
    keywords: [item, lantern]
    affinities: {left: green, right: green}
    modifiers: [{add: {accuracy: 1}}]

armor_sets:
  - name: Cycloid Scale Armor
    pieces:
      - Cycloid Scale Hood
      - Cycloid Scale Sleeves
      - Cycloid Scale Jacket
      - Cycloid Scale Skirt
      - Cycloid Scale Shoes
    text: Prismatic.
    modifiers: [{add: {armor: 1}}]

resources:
  - {name: Black Lens, deck: Sunstalker, keywords: [organ]}
  - {name: Brain Root, deck: Sunstalker, keywords: [organ]}
  - {name: Cycloid Scales, deck: Sunstalker, keywords: [hide], copies: 5}
  - {name: Fertility Tentacle, deck: Sunstalker, keywords: [organ]}
  - {name: Huge Sunteeth, deck: Sunstalker, keywords: [bone], copies: 3}
  - {name: Inner Shadow Skin, deck: Sunstalker, keywords: [hide]}
  - {name: Prismatic Gills, deck: Sunstalker, keywords: [organ]}
  - {name: Shadow Ink Gland, deck: Sunstalker, keywords: [organ]}
  - {name: Shadow Tentacles, deck: Sunstalker, keywords: [organ, hide], copies: 2}
  - {name: Shark Tongue, deck: Sunstalker, keywords: [organ]}
  - {name: Small Sunteeth, deck: Sunstalker, keywords: [bone], copies: 3}
  - {name: Stink Lung, deck: Sunstalker, keywords: [organ]}
  - {name: Sunshark Blubber, deck: Sunstalker, keywords: [organ]}
  - {name: Sunshark Bone, deck: Sunstalker, keywords: [bone]}
  - {name: Sunshark Fin, deck: Sunstalker, keywords: [bone, hide]}
  - {name: '1,000 Year Sunspot', deck: strange, keywords: [bone, organ]}
  - {name: '3,000 Year Sunspot', deck: strange, keywords: [bone, organ, scrap]}
  - {name: Bugfish, deck: strange, keywords: [fish, organ]}
  - {name: Salt, deck: strange, copies: 2}
  - {name: Sunstones, deck: strange, keywords: [bone]}
  - {name: Hagfish, deck: strange, keywords: [bone, hide]}
  - {name: Jowls, deck: strange, keywords: [fish, iron]}
  - {name: Life String, deck: strange, keywords: [organ], edition: '1.6'}

innovations:
  - name: Sun Language
    category: starting innovation
    consequences: [Ammonia, Drums, Hovel, Paint, Symposium, Hands of the Sun]
    modifiers: [{add: {survival_limit: 1}}, {survival_action: embolden}]
  - name: Hands of the Sun
    category: faith
    consequences: [Aquarobics, Sauna Shrine]
    modifiers: [{survival_action: overcharge}]
  - name: Aquarobics
    category: faith
    endeavors: [{name: Underwater Train}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Sauna Shrine
    category: faith
    endeavors: [{name: Tribute}]
    triggers:
      - {when: depart, steps: [{do: change, what: survival, by: 10}], if: [nemesis]}
      - {when: depart, steps: [{do: change, what: survival, by: 10}], if: [special showdown]}
  - name: Umbilical Bank
    category: science
    consequences: [Pottery]
    endeavors: [{name: Umbilical Symbiosis}, {name: Special Innovate}]
  - {name: Filleting Table, category: science, endeavors: [{name: Advanced Cutting}]}
  - {name: Shadow Dancing, category: home, endeavors: [{name: Final Dance}]}
  - {name: Katana Mastery, category: weapon mastery, mastery_of: Katana}

locations:
  - {name: The Sun}
  - {name: Sacred Pool}
  - {name: Skyreef Sanctuary}

fighting_arts:
  - {name: Burning Ambition}
  - {name: Defender}
  - {name: Purpose}
  - {name: Sneak Attack}
  - {name: Trick Attack}
  - {name: Hellfire, secret: true}
  - {name: Sun Eater, secret: true}
  - {name: Suppressed Shadow, secret: true}

disorders:
  - {name: Emotionless}
  - {name: Overprotective}
  - {name: Sun-Drunk}

abilities:
  - {name: Reflection}
  - {name: Refraction}

weapon_types:
  - {name: Katana}

events:
  - {name: The Pool and the Sun, aliases: [ss_pool_and_sun]}
  - {name: Sun Dipping}
  - {name: The Great Sky Gift, aliases: [ss_great_sky_gift]}
  - {name: Promise Under the Sun}
  - {name: Birth of Color}
  - {name: Final Gift}
  - {name: The Great Devourer, aliases: [ss_great_devourer]}
  - {name: Edged Tonometry}

monsters:
  - name: Sunstalker
    size: 4
    hunt_track: HMMHHOMHHMH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 2
        legendary: 1
        movement: 16
        toughness: 10
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness]
        hunt_space: 4
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        legendary: 1
        movement: 16
        toughness: 12
        speed: 1
        damage: 1
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows]
        hunt_space: 8
      - name: Level 3
        level: 3
        basic: 12
        advanced: 6
        legendary: 2
        movement: 16
        toughness: 16
        speed: 2
        damage: 2
        accuracy: 1
        luck: 1
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows, Monochrome]
        hunt_space: 11
      - name: The Great Devourer
        level: 3
        basic: 12
        advanced: 6
        legendary: 2
        movement: 16
        toughness: 18
        speed: 2
        damage: 2
        accuracy: 1
        luck: 2
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows, Monochrome]
