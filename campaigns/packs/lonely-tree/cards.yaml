version: 2
resources:
  - {name: Blistering Plasma Fruit, deck: strange, keywords: [organ, consumable]}
  - {name: Drifting Dream Fruit, deck: strange, keywords: [consumable]}
  - {name: Jagged Marrow Fruit, deck: strange, keywords: [bone, scrap, consumable]}
  - {name: Lonely Fruit, deck: strange, keywords: [consumable]}
  - {name: Porous Flesh Fruit, deck: strange, keywords: [hide, consumable]}

events:
  - {name: The Lonely Lady, aliases: [lt_lonley_lady]}

monsters:
  - name: Lonely Tree
    size: 3
    levels:
      - name: Level 1
        level: 1
        basic: 6
        advanced: 3
        legendary: 1
        toughness: 10
        damage: -1
        traits: [Bear Fruit, Impenetrable Trunk]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 5
        legendary: 1
        toughness: 13
        traits: [Bear Fruit, Impenetrable Trunk, Moving Ground]
      - name: Level 3
        level: 3
        basic: 8
        advanced: 5
        legendary: 2
        life: 20
        toughness: 17
        speed: 1
        damage: 1
        traits: [Bear Fruit, Impenetrable Trunk, Moving Ground]
