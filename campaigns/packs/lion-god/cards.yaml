version: 2
gear:
  - name: Ancient Lion Claws
    source: Rare Gear
    keywords: [item, fur, heavy]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: red, right: red}
    modifiers: [{add: {evasion: -1}}]
  - name: Bone Witch Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {left: green, top: blue, right: red}
    bonus_needs: {puzzle: {green: 1, blue: 1, red: 1}}
  - name: Butcher's Blood
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {left: red, top: red}
    bonus_needs: {complete: {blue: 2}, puzzle: {red: 1}}
  - name: Death Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    rules: [Cursed]
  - name: Glyph of Solitude
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {right: green, bottom: green}
    bonus_needs: {complete: {red: 2}, puzzle: {green: 1}}
  - name: Golden Plate
    source: Rare Gear
    keywords: [item, metal, heavy]
    rules: [Unique]
    affinities: {left: red, top: red, right: red, bottom: red}
    bonus_needs: {complete: {red: 4}}
    modifiers: [{add: {evasion: -1}}]
  - name: Lantern Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {bottom: blue}
    bonus_needs: {complete: {red: 2}, puzzle: {blue: 1}}
  - name: Lion God Statue
    source: Rare Gear
    keywords: [item, stone, heavy]
    rules: [Unique]
    affinities: {left: red, top: blue}
    bonus_needs: {puzzle: {red: 1}}
    modifiers: [{add: {evasion: -1}}]
  - name: Necromancer's Eye
    source: Rare Gear
    keywords: [item, set, jewelry, other]
    rules: [Unique, Accessory]
    armor: {head: 2}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}

resources:
  - {name: Canopic Jar, deck: strange, keywords: [organ, scrap]}
  - {name: Old Blue Box, deck: strange, keywords: [scrap]}
  - {name: Sarcophagus, deck: strange, keywords: [iron]}
  - {name: Silver Urn, deck: strange, keywords: [bone, scrap]}
  - {name: Triptych, deck: strange, keywords: [hide, scrap]}

innovations:
  - name: The Knowledge Worm
    category: other
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 3}]}]

fighting_arts:
  - {name: Burning Focus}
  - {name: Heroic}
  - {name: Ruthless}
  - {name: Unrelenting}
  - {name: Necromancer, secret: true}

disorders:
  - {name: Delicious}
  - {name: Enfeebled}
  - {name: Stark Raving}
  - {name: Tunnel Vision}

impairments:
  - {name: Death Mehndi}

events:
  - {name: The Silver City, aliases: [lgod_silver_city]}
  - {name: Necropolis}
  - {name: The Knowledge Worm, aliases: [lgod_knowledge_worm]}
  - {name: A Gracious Host, aliases: [lgod_gracious_host]}
  - {name: Death Reading}

monsters:
  - name: Lion God
    size: 3
    hunt_track: HMHMHOHMHMH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 7
        legendary: 1
        movement: 8
        toughness: 14
        traits: [Whiplash, Hollow Earth, Heft]
        hunt_space: 7
      - name: Level 2
        level: 2
        basic: 11
        advanced: 8
        legendary: 1
        movement: 9
        toughness: 16
        speed: 1
        damage: 1
        luck: 1
        traits: [Whiplash, Hollow Earth, Heft, Divine Prowess]
        hunt_space: 9
      - name: Level 3
        level: 3
        basic: 14
        advanced: 9
        legendary: 2
        movement: 10
        toughness: 21
        speed: 2
        damage: 3
        evasion: 1
        luck: 2
        traits: [Whiplash, Hollow Earth, Heft, Divine Prowess, Immaculate Intuition]
        hunt_space: 11
