version: 2
resources:
  - {name: Lantern Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 3}
  - {name: Lantern Bud, deck: Flower Knight, keywords: [flower, scrap]}
  - {name: Osseous Bloom, deck: Flower Knight, keywords: [flower, bone], copies: 5}
  - {name: Sighing Bloom, deck: Flower Knight, keywords: [flower, organ], copies: 3}
  - {name: Warbling Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 2}

innovations:
  - {name: Petal Spiral, category: music, endeavors: [{name: Trace Petals, steps: [spender, play Trace Petals]}]}

events:
  - name: A Crone's Tale
    aliases: [fk_crones_tale]
    steps: [gain Flower Knight, nominate, {do: gain, card: Sleeping Virus Flower, kind: gear}, gain Flower Addiction]
  - {name: The Forest Wants What It Wants, aliases: [fk_forest_wants_what_it_wants]}
  - {name: Breakthrough}
  - name: Sense Memory
    steps:
      - {do: bonus, gives: ingredient, name: Sense Memory}
      - {do: by_hand, text: 'Read the rest in your book, and apply it'}
  - {name: A Warm Virus, aliases: [fk_warm_virus]}
  - {name: Necrotoxic Mistletoe}
  - name: Trace Petals
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    steps: [{do: nominate, unless_named: true}, roll on Trace Petals]
    tables:
      Trace Petals:
        1-3: [{do: pay_resources, cost: {flower: 1}, then: [gain Flower Addiction, roll on Trace Petals]}]
        4-5: [+2 survival, +1 understanding]
        6+: [{if: trains with Sword, then: [+1 weapon proficiency]}]

monsters:
  - name: Flower Knight
    size: 2
    hunt_track: HHHHHFMMMMM
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 4
        movement: 7
        toughness: 6
        traits: [Bloom, Set Roots]
        hunt_space: 8
        victory:
          - {do: rewards, decks: {basic: 4, Flower Knight: 4}, ruling: These rewards rest on one source.}
          - {if: not settlement has Petal Spiral, then: [{do: into_deck, card: Petal Spiral}]}
        defeat:
          - {do: die, cause: Flower Knight}
          - {do: remind, text: Take back what the Death principle gave for these deaths.}
      - name: Level 2
        level: 2
        basic: 8
        advanced: 4
        legendary: 1
        movement: 8
        toughness: 8
        damage: 1
        traits: [Bloom, Set Roots, Razor Bulbs]
        hunt_space: 9
        victory:
          - {do: rewards, decks: {basic: 4, Flower Knight: 6}, ruling: These rewards rest on one source.}
          - {if: not settlement has Petal Spiral, then: [{do: into_deck, card: Petal Spiral}]}
        defeat:
          - {do: die, cause: Flower Knight}
          - {do: remind, text: Take back what the Death principle gave for these deaths.}
      - name: Level 3
        level: 3
        basic: 9
        advanced: 5
        legendary: 2
        movement: 9
        toughness: 11
        speed: 1
        damage: 2
        traits: [Bloom, Set Roots, Razor Bulbs, Perfect Aim, Heart of the Woods]
        hunt_space: 10
        victory:
          - {do: rewards, decks: {basic: 4, Flower Knight: 8}, ruling: These rewards rest on one source.}
          - {do: gain, card: Sleeping Virus Flower, kind: gear}
          - {if: settlement has Petal Spiral, then: [gain Ghostly Beauty, gain Narcissistic]}
          - {if: not settlement has Petal Spiral, then: [{do: into_deck, card: Petal Spiral}]}
        defeat:
          - {do: die, cause: Flower Knight}
          - {do: remind, text: Take back what the Death principle gave for these deaths.}
