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
  - name: Armor Spikes
    source: Gormery
    keywords: [item, bone, heavy]
    affinities: {bottom: blue}
    recipes: [{cost: {scrap: 1, Stout Vertebrae: 1}}]
  - name: Black Sword
    source: Gormery
    keywords: [weapon, melee, sword, heavy]
    speed: 3
    accuracy: 5
    strength: 10
    recipes: [{cost: {Gormite: 1, Handed Skull: 1}}]
  - name: Gaxe
    source: Gormery
    keywords: [weapon, melee, axe, bone]
    speed: 1
    accuracy: 6
    strength: 4
    affinities: {top: red, left: red}
    bonus_needs: {complete: {red: 1}}
    recipes: [{cost: {Dense Bone: 1, Stout Hide: 1}}]
  - name: Gorment Boots
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {legs: 2}
    recipes: [{cost: {bone: 1, Stout Hide: 1}}]
  - name: Gorment Mask
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {head: 2}
    affinities: {top: blue, bottom: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Stout Hide: 1, Handed Skull: 1}}]
  - name: Gorment Sleeves
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {arms: 2}
    affinities: {right: green}
    bonus_needs: {complete: {green: 2}}
    recipes: [{cost: {bone: 1, Stout Hide: 1}}]
  - name: Gorment Suit
    source: Gormery
    keywords: [armor, set, gormskin, heavy]
    armor: {body: 2}
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1, red: 1}}
  - name: Gorn
    source: Gormery
    keywords: [item, instrument, gormskin]
    affinities: {bottom: blue}
    recipes: [{cost: {bone: 3, Stout Heart: 1}}]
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
  - name: Knuckle Shield
    source: Gormery
    keywords: [weapon, melee, shield, gormskin]
    rules: [Block 1]
    speed: 3
    accuracy: 7
    strength: 1
    affinities: {bottom: red}
    recipes: [{cost: {bone: 2, Mammoth Hand: 1}}]
  - name: Pulse Lantern
    source: Gormery
    keywords: [item, lantern, gormskin, fragile]
    affinities: {top: red}
    recipes: [{cost: {Milky Eye: 1, Active Thyroid: 1}}]
  - name: Regeneration Suit
    source: Gormery
    keywords: [item, gormskin]
    rules: [Accessory]
    armor: {body: 2}
    affinities: {top: green, left: green, bottom: green}
    bonus_needs: {complete: {green: 2}, puzzle: {green: 1}}
    recipes: [{cost: {Stomach Lining: 1, Jiggling Lard: 1}}]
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
  - name: Healing Potion
    source: Gormchymist
    keywords: [item, consumable, fragile]
    affinities: {bottom: red}
  - {name: Life Elixir, source: Gormchymist, keywords: [item, consumable, stinky]}
  - name: Power Potion
    source: Gormchymist
    keywords: [item, consumable]
    affinities: {top: green}
  - name: Steadfast Potion
    source: Gormchymist
    keywords: [item, consumable, heavy]
    affinities: {top: red}
  - name: Wisdom Potion
    source: Gormchymist
    keywords: [item, consumable, other]
    affinities: {right: blue}
    bonus_needs: {complete: {blue: 1}, puzzle: {blue: 1}}

resources:
  - {name: Acid Gland, deck: Gorm, keywords: [organ]}
  - {name: Dense Bone, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Gorm Brain, deck: Gorm, keywords: [organ]}
  - {name: Handed Skull, deck: Gorm, keywords: [bone]}
  - {name: Jiggling Lard, deck: Gorm, keywords: [organ, hide], copies: 2}
  - {name: Mammoth Hand, deck: Gorm, keywords: [bone, hide, organ], copies: 2}
  - {name: Meaty Rib, deck: Gorm, keywords: [bone, organ], copies: 2}
  - {name: Milky Eye, deck: Gorm, keywords: [organ]}
  - {name: Stout Heart, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Hide, deck: Gorm, keywords: [hide], copies: 4}
  - {name: Stout Kidney, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Vertebrae, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Active Thyroid, deck: strange, keywords: [organ, consumable]}
  - {name: Gormite, deck: strange, keywords: [scrap, iron]}
  - {name: Pure Bulb, deck: strange, keywords: [organ]}
  - {name: Stomach Lining, deck: strange, keywords: [organ]}

innovations:
  - name: Nigredo
    category: science
    consequences: [Albedo]
    endeavors: [{name: Nigredo}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Albedo, category: science, consequences: [Citrinitas], endeavors: [{name: Albedo}]}
  - name: Citrinitas
    category: science
    consequences: [Rubedo]
    endeavors: [{name: Citrinitas}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Rubedo, category: science, endeavors: [{name: Rubedo}]}

locations:
  - {name: Gormchymist}
  - {name: Gormery}

fighting_arts:
  - {name: Lure Epilepsy}
  - {name: Mammoth Hunting}
  - {name: Immovable Object, secret: true}

disorders:
  - {name: Absent Seizures}
  - {name: Megalophobia}

abilities:
  - {name: Acid Palms, aliases: [acid_palms_gorm]}

events:
  - {name: Gorm Climate, kind: settlement_event, in_deck: false}
  - {name: The Approaching Storm, aliases: [gorm_approaching_storm]}
  - {name: Fetid Grotto}
  - {name: Final March}
  - {name: Melting Horror}

monsters:
  - name: Gorm
    size: 3
    hunt_track: MMHHMOHHMMH
    levels:
      - {name: Level 1, level: 1, basic: 8, advanced: 2, movement: 6, toughness: 8, hunt_space: 4}
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        movement: 9
        toughness: 11
        speed: 1
        damage: 1
        traits: [Gorm's Den, Musth]
        hunt_space: 7
      - name: Level 3
        level: 3
        basic: 10
        advanced: 8
        legendary: 2
        movement: 8
        toughness: 15
        speed: 2
        damage: 2
        luck: 1
        traits: [Ancient Tusks, Gormyard]
        hunt_space: 11
