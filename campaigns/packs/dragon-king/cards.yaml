version: 2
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
  - name: Arena
    category: education
    endeavors:
      - name: Spar
        cost: {iron: 1}
        steps:
          - spender
          - do: roll_rows
            rows:
              1-2: [die]
              3-4:
                - {if: marked Scar, then: [die], otherwise: [tick Scar, +1 strength, {do: mark, box: skip_next_hunt}]}
              5-9: [+1 accuracy]
              10+: [gain Frozen Star]
  - {name: Empire, category: home, triggers: [{when: born, steps: [+1 strength, gain Pristine]}]}
  - name: Bloodline
    category: home
    consequences: [Empire]
    triggers:
      - when: born
        steps:
          - do: remind
            text: >-
              From the parents, the newborn takes one of Oracle's Eye, Iridescent Hide and Pristine, a surname, and half
              of one's weapon proficiency, rounded up.
    unconfirmed: One source lacks the surname.
  - name: Radiating Orb
    category: science
    consequences: [Cooking, Scrap Smelting]
    provides: [Heat]
    triggers:
      - {when: depart, steps: [+1 survival]}
      - when: depart
        if: >-
          marked Constellation or has Presage or has Way of the Rust or has Heart of the Sword or has Psychovore or has
          Twelve Fingers or has Rooted to All or has Limb-maker
        steps: [+1 survival]
      - {when: born, steps: [+1 survival]}
  - {name: Scythe Mastery, category: weapon mastery, mastery_of: Scythe}

locations:
  - {name: Dragon Armory, source: a first victory over the Dragon King}
  - name: Throne
    source: Foundlings
    endeavors:
      - name: Innovate
        cost: {bone: 1, organ: 1, hide: 1}
        once_per_phase: true
        steps: [{do: draw_card, kind: innovation, count: 2}]
      - name: Fear and Trembling
        once_per_phase: true
        steps:
          - spender
          - do: roll_rows
            rows:
              1-2: [die]
              3-6: [suffer Blind, tick Scar]
              7-9:
                - do: lose_card
                  cards: [Intestinal Prolapse, Warped Pelvis, Destroyed Genitals, Broken Hip]
                  how_many: all
              10+: [die, {do: draw_card, kind: innovation, exactly: true}]
    provides: [Lantern Hoard]

events:
  - name: Glowing Crater
    steps: [gain Dragon King, nominate, gain Destined, {do: gain, card: Husk of Destiny, kind: gear}, gain Acid Palms]
  - {name: Meltdown}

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
        victory: [{do: rewards, decks: {basic: 4, Dragon King: 4}}, gain Dragon Armory]
        defeat:
          - {do: die, cause: Dragon King}
          - do: choose
            prompt: Choose what becomes of the Death principle’s benefit.
            options:
              Forgo the benefit: [{do: remind, text: Take back what the Death principle gave for these deaths.}]
              Keep the benefit: [{do: nominate, role: victim}, die]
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
        victory:
          - {do: rewards, decks: {basic: 4, Dragon King: 6}}
          - gain Pituitary Gland
          - {if: settlement has Sculpture, then: [gain Radiant Heart]}
          - gain Dragon Armory
        defeat:
          - {do: die, cause: Dragon King}
          - do: choose
            prompt: Choose what becomes of the Death principle’s benefit.
            options:
              Forgo the benefit: [{do: remind, text: Take back what the Death principle gave for these deaths.}]
              Keep the benefit: [{do: nominate, role: victim}, die]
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
        victory: [{do: rewards, decks: {basic: 4, Dragon King: 8}}, gain Shining Liver, gain Dragon Armory]
        defeat:
          - {do: die, cause: Dragon King}
          - do: choose
            prompt: Choose what becomes of the Death principle’s benefit.
            options:
              Forgo the benefit: [{do: remind, text: Take back what the Death principle gave for these deaths.}]
              Keep the benefit: [{do: nominate, role: victim}, die]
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
        victory:
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - do: choose
            optional: true
            options: {Iridescent Hide: [gain Iridescent Hide], Oracle's Eye: [gain Oracle's Eye]}
          - {do: by_hand, text: Give the rewards that your book lists for this level}
        defeat: [{do: die, cause: The Tyrant}, nominate, gain Destined]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 6
        movement: 7
        toughness: 10
        speed: 1
        damage: 1
        traits: [Crooked Step, Spectral Blast, Destiny's Marrow, Quickened]
        victory:
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - do: choose
            optional: true
            options: {Iridescent Hide: [gain Iridescent Hide], Oracle's Eye: [gain Oracle's Eye]}
          - {do: by_hand, text: Give the rewards that your book lists for this level}
        defeat: [{do: die, cause: The Tyrant}, nominate, gain Destined]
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
        victory:
          - {if: settlement has Nightmare Training, then: [gain Arena]}
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - do: choose
            optional: true
            options: {Iridescent Hide: [gain Iridescent Hide], Oracle's Eye: [gain Oracle's Eye]}
          - {do: by_hand, text: Give the rewards that your book lists for this level}
        defeat: [{do: die, cause: The Tyrant}, nominate, gain Destined]
