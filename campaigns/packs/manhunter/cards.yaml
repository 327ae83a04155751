version: 2
gear:
  - name: Deathpact
    source: Manhunter Gear
    keywords: [item, metal, fragile]
    rules: [Unique]
    affinities: {top: blue, right: red}
  - name: Hunter's Heart
    source: Manhunter Gear
    keywords: [item, consumable, metal, heavy]
    rules: [Unique]
  - name: Manhunter's Hat
    source: Manhunter Gear
    keywords: [item, rawhide, leather]
    rules: [Unique, Accessory]
    armor: {head: 2}
    affinities: {top: red, left: red, bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
  - name: Reverberating Lantern
    source: Manhunter Gear
    keywords: [item, tool, lantern]
    rules: [Unique]
    affinities: {top: green, right: blue}
  - name: Tool Belt
    source: Manhunter Gear
    keywords: [item, metal, fragile]
    rules: [Unique]
    affinities: {top: blue, right: green}

resources:
  - {name: Crimson Vial, deck: strange, keywords: [iron, consumable]}
  - {name: Red Vial, deck: strange, keywords: [consumable], copies: 4}

innovations:
  - name: Settlement Watch
    category: home
    endeavors: [{name: New Recruits}]
    triggers:
      - {when: depart, steps: [{do: change, what: survival, by: 2}], if: [nemesis]}
      - {when: depart, steps: [{do: change, what: survival, by: 2}], if: [special showdown]}
  - name: War Room
    category: education
    endeavors: [{name: Make a plan}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Crimson Candy, category: science, endeavors: [{name: Crimson Cannibalism}]}

fighting_arts:
  - {name: Abyssal Sadist}
  - {name: Seasoned Hunter}
  - {name: Trailblazer}
  - {name: Transcended Masochist}
  - {name: Eternal Will, secret: true}

events:
  - {name: The Hanged Man, aliases: [mh_hanged_man]}
  - {name: Lottery}
  - {name: Death Pit}
  - {name: Sonorous Rest}
  - {name: Bleeding Heart}
  - {name: Tools of War}

monsters:
  - name: Manhunter
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 6
        toughness: 8
        traits: [Short Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 2
        level: 2
        basic: 7
        advanced: 6
        movement: 7
        toughness: 11
        speed: 1
        damage: 1
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 3
        level: 3
        basic: 8
        advanced: 7
        legendary: 1
        movement: 8
        toughness: 11
        speed: 1
        damage: 1
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 4
        level: 4
        basic: 8
        advanced: 8
        legendary: 2
        movement: 9
        toughness: 13
        speed: 2
        damage: 2
        accuracy: 2
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]
