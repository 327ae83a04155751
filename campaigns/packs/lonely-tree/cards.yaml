version: 2
resources:
  - {name: Blistering Plasma Fruit, deck: strange, keywords: [organ, consumable]}
  - {name: Drifting Dream Fruit, deck: strange, keywords: [consumable]}
  - {name: Jagged Marrow Fruit, deck: strange, keywords: [bone, scrap, consumable]}
  - name: Lonely Fruit
    deck: strange
    keywords: [consumable]
    endeavors: [{name: Consume the Lonely Fruit, endeavors: 0, cost: {Lonely Fruit: 1}, steps: [play The Lonely Lady]}]
  - {name: Porous Flesh Fruit, deck: strange, keywords: [hide, consumable]}

events:
  - name: The Lonely Lady
    aliases: [lt_lonley_lady]
    steps:
      - {do: nominate, where: can consume, or_end: true}
      - die
      - do: special_showdown
        monster: Lonely Tree
        ruling: No source gives its level. Change that on the timeline, if your book does.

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
        victory:
          - do: how_many
            most: 9
            prompt: How many Nightmare Fruit are on the board?
            steps: [{do: remember, name: fruit, value: 1, add: true}]
          - {do: draw_resources, deck: basic, count: remembered fruit}
          - {if: settlement has Cooking, then: [gain Super Hair]}
          - gain Jagged Marrow Fruit
        defeat: [{do: die, cause: Lonely Tree}, gain Lonely Fruit]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 5
        legendary: 1
        toughness: 13
        traits: [Bear Fruit, Impenetrable Trunk, Moving Ground]
        victory:
          - do: how_many
            most: 9
            prompt: How many Nightmare Fruit are on the board?
            steps: [{do: remember, name: fruit, value: 1, add: true}]
          - {do: draw_resources, deck: basic, count: remembered fruit}
          - {if: settlement has Cooking, then: [gain Super Hair]}
          - {do: by_hand, text: Gain the fruit that your book gives for this level}
        defeat: [{do: die, cause: Lonely Tree}, gain Lonely Fruit]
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
        victory:
          - do: how_many
            most: 9
            prompt: How many Nightmare Fruit are on the board?
            steps: [{do: remember, name: fruit, value: 1, add: true}]
          - {do: draw_resources, deck: basic, count: remembered fruit}
          - {if: settlement has Cooking, then: [gain Super Hair]}
          - gain Porous Flesh Fruit
        defeat: [{do: die, cause: Lonely Tree}, gain Lonely Fruit]
