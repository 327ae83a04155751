version: 2
monsters:
  - name: Butcher
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 5
        movement: 5
        toughness: 9
        traits: [Berserker, Fast Target, Dreaded Trophies]
        victory: [play Butcher Victory]
        defeat: [{do: die, cause: Butcher}, {do: pay_resources, cost: {any: resources}, partly: true}]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 5
        toughness: 12
        speed: 1
        damage: 1
        traits: [Frenzied Berserker, Fast Target, Dreaded Trophies]
        victory: [play Butcher Victory]
        defeat: [{do: die, cause: Butcher}, {do: pay_resources, cost: {any: resources}, partly: true}]
      - name: Level 3
        level: 3
        basic: 11
        advanced: 10
        movement: 5
        toughness: 15
        speed: 2
        damage: 2
        accuracy: 2
        traits: [Frenzied Berserker, Fast Target, Dreaded Trophies, Invincible, Indomitable]
        victory: [play Butcher Victory]
        defeat: [{do: die, cause: Butcher}, {do: pay_resources, cost: {any: resources}, partly: true}]
  - name: Gold Smoke Knight
    nemesis: true
    size: 2
    levels:
      - name: Level 4
        level: 4
        basic: 9
        advanced: 7
        legendary: 2
        movement: 8
        toughness: 27
        traits: [Blacken, Frustration, Mauler, Secondary Forge, Indomitable]
        victory: [{who: every living survivor, steps: [{do: die, cause: Gold Smoke Knight}]}]
        defeat: [{who: every living survivor, steps: [{do: die, cause: Gold Smoke Knight}]}]
  - name: King's Man
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 10
        advanced: 2
        movement: 5
        toughness: 12
        traits: [Weak Spot, King's Combat, King's Aura, Out-Fighting]
        victory: [play King's Man Victory]
        defeat: [{do: die, cause: King's Man}, {if: settlement has Pottery, then: [{do: into_deck, card: Pottery}]}]
      - name: Level 2
        level: 2
        basic: 11
        advanced: 4
        legendary: 1
        movement: 6
        toughness: 15
        speed: 1
        damage: 1
        traits: [Weak Spot, King's Combat, King's Aura, Out-Fighting, Silent Hymn]
        victory: [play King's Man Victory]
        defeat: [{do: die, cause: King's Man}, {if: settlement has Pottery, then: [{do: into_deck, card: Pottery}]}]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 6
        legendary: 1
        movement: 6
        toughness: 18
        speed: 2
        damage: 2
        accuracy: 2
        traits: [Weak Spot, King's Combat, King's Aura, Out-Fighting, Silent Hymn, Indomitable]
        victory: [play King's Man Victory]
        defeat: [{do: die, cause: King's Man}, {if: settlement has Pottery, then: [{do: into_deck, card: Pottery}]}]
  - name: Phoenix
    size: 3
    hunt_track: HMHMHOMHMHH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 3
        legendary: 1
        movement: 8
        toughness: 10
        traits: [Materialize, Spiral Age, Zeal]
        hunt_space: 5
        victory:
          - if: edition 1.3
            then: [{do: rewards, decks: {basic: 4, Phoenix: 4}}]
            otherwise: [{do: rewards, decks: {basic: 4, Phoenix: 6}}]
          - play Phoenix Victory
        defeat: [play Phoenix Defeat]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 6
        legendary: 1
        movement: 8
        toughness: 12
        speed: 1
        damage: 1
        traits: [Top of the Food Chain, Materialize, Spiral Age, Zeal]
        hunt_space: 8
        victory:
          - if: edition 1.3
            then: [{do: rewards, decks: {basic: 4, Phoenix: 6}}]
            otherwise: [{do: rewards, decks: {basic: 5, Phoenix: 7}}]
          - play Phoenix Victory
        defeat: [play Phoenix Defeat]
      - name: Level 3
        level: 3
        basic: 13
        advanced: 7
        legendary: 2
        movement: 8
        toughness: 17
        speed: 2
        damage: 3
        luck: 2
        traits: [Top of the Food Chain, Materialize, Spiral Age, Zeal, Indomitable]
        hunt_space: 11
        proficiency: 2
        victory:
          - if: edition 1.3
            then: [{do: rewards, decks: {basic: 4, Phoenix: 8}}]
            otherwise: [{do: rewards, decks: {basic: 6, Phoenix: 9}}]
          - gain Phoenix Crest
          - gain Black Lichen
          - play Phoenix Victory
        defeat: [play Phoenix Defeat]
      - name: Golden Eyed King of 1000 Years
        level: 5
        life: 25
        movement: 10
        toughness: 25
        speed: 2
        damage: 3
        evasion: 2
        luck: 1000
        named_ai_cards:
          - Bored
          - Instant Wing Strike
          - Peck
          - Peck
          - Pustule Cannons
          - The Difference Between Us
          - Gouge & Feast
          - Ripple
          - Wing Punch
        traits:
          - Top of the Food Chain
          - Materialize
          - Spiral Age
          - Zeal
          - Indomitable
          - Berserker
          - Weak Spot
          - Golden Eyes
        hunt_space: 11
        victory:
          - if: edition 1.3
            then: [{do: rewards, decks: {basic: 4, Phoenix: 8}}]
            otherwise: [{do: rewards, decks: {basic: 6, Phoenix: 9}}]
          - gain Phoenix Crest
          - gain Black Lichen
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - +999 insanity
          - gain King of a Thousand Battles
        defeat: [play Phoenix Defeat]
  - name: Screaming Antelope
    size: 2
    hunt_track: MHMHHOMHMHH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 6
        toughness: 8
        traits: [Trample]
        hunt_space: 4
        victory: [{do: rewards, decks: {basic: 4, Screaming Antelope: 4}}, play Screaming Antelope Victory]
        defeat: [{do: die, cause: Screaming Antelope}, {do: nominate, where: not deaf}, suffer Deaf]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 8
        toughness: 10
        speed: 1
        damage: 1
        traits: [Trample, Diabolical]
        hunt_space: 8
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - if: edition 1.6
            then: [{do: rewards, decks: {basic: 4, Screaming Antelope: 6}}]
            otherwise:
              - if: edition 1.3
                then: [{do: rewards, decks: {basic: 4, Screaming Antelope: 6}}]
                otherwise: [{do: rewards, decks: {basic: 6, Screaming Antelope: 7}}]
          - play Screaming Antelope Victory
        defeat: [{do: die, cause: Screaming Antelope}, {do: nominate, where: not deaf}, suffer Deaf]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 8
        legendary: 2
        movement: 8
        toughness: 12
        speed: 2
        damage: 2
        accuracy: 2
        evasion: 1
        traits: [Legendary Horns, Trample, Diabolical, Hypermetabolism, Indomitable]
        hunt_space: 10
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - if: edition 1.6
            then: [{do: rewards, decks: {basic: 5, Screaming Antelope: 7, vermin: 2}}]
            otherwise:
              - if: edition 1.3
                then: [{do: rewards, decks: {basic: 4, Screaming Antelope: 8}}]
                otherwise: [{do: rewards, decks: {basic: 6, Screaming Antelope: 8, vermin: 2}}]
          - gain Black Lichen
          - play Screaming Antelope Victory
        defeat: [{do: die, cause: Screaming Antelope}, {do: nominate, where: not deaf}, suffer Deaf]
      - name: Mad Steed
        level: 4
        life: 20
        movement: 9
        toughness: 18
        speed: 2
        damage: 5
        accuracy: 1
        luck: 1
        named_ai_cards: [Bite, Bite, Stomp & Snort, Crush and Devour, Great Kick, Ravenous]
        traits: [Legendary Horns, Trample, Diabolical, Hypermetabolism, Indomitable, Berserker, King's Aura]
        hunt_space: 10
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - if: edition 1.6
            then: [{do: rewards, decks: {basic: 5, Screaming Antelope: 7, vermin: 2}}]
            otherwise:
              - if: edition 1.3
                then: [{do: rewards, decks: {basic: 4, Screaming Antelope: 8}}]
                otherwise: [{do: rewards, decks: {basic: 6, Screaming Antelope: 8, vermin: 2}}]
          - gain Black Lichen
          - play Screaming Antelope Victory
          - {do: pick_card, kind: resource, category: Screaming Antelope}
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - suffer Dismembered Arm
          - gain Red Fist
          - +9 courage
          - gain Adventure Sword
        defeat:
          - {do: die, cause: Mad Steed}
          - {do: nominate, role: victim, least: 3, most: 3}
          - {do: die, cause: Mad Steed}
  - name: The Hand
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 10
        movement: 5
        toughness: 14
        traits: [Red Lens, Green Lens, Blue Lens, Ghost Step, Impossible Eyes]
        victory: [play The Hand Victory]
        defeat: [play The Hand Defeat]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 1
        movement: 6
        toughness: 15
        speed: 1
        damage: 1
        traits: [Red Lens, Green Lens, Blue Lens, Ghost Step, Impossible Eyes]
        victory: [play The Hand Victory]
        defeat: [play The Hand Defeat]
      - name: Level 3
        level: 3
        basic: 10
        advanced: 2
        movement: 6
        toughness: 30
        speed: 3
        damage: 6
        traits: [Red Lens, Green Lens, Blue Lens, Ghost Step, Impossible Eyes, Indomitable]
        victory: [play The Hand Victory]
        defeat: [play The Hand Defeat]
  - name: Watcher
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 12
        life: 15
        movement: 0
        toughness: 20
        traits: [Audience, Lantern Vortex, Vapor of Nothingness, Horripilation, Indomitable]
        victory: [{who: every living survivor, steps: [+1 strength]}, trigger Blackout]
        defeat: [{do: die, cause: Watcher}, trigger Game Over]
  - name: White Lion
    size: 2
    hunt_track: MMHHMOHMMHH
    levels:
      - name: Prologue
        level: 1
        movement: 6
        toughness: 6
        named_ai_cards: [Claw, Chomp, Size Up, Power Swat, Grasp, Maul, Terrifying Roar, Enraged]
        victory: [{do: rewards, decks: {basic: 4, White Lion: 4}}]
        defeat:
          - {do: die, cause: White Lion}
          - {do: say, text: The First Story is played again after a defeat. Undo this result to do so.}
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 6
        toughness: 8
        hunt_space: 4
        victory: [{do: rewards, decks: {basic: 4, White Lion: 4}}, play White Lion Victory]
        defeat: [play White Lion Defeat]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 7
        toughness: 10
        speed: 1
        damage: 1
        traits: [Cunning]
        hunt_space: 7
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - {do: rewards, decks: {basic: 4, White Lion: 6}}
          - play White Lion Victory
        defeat: [play White Lion Defeat]
      - name: Level 3
        level: 3
        basic: 10
        advanced: 9
        legendary: 2
        movement: 8
        toughness: 14
        speed: 2
        damage: 2
        accuracy: 2
        luck: 1
        traits: [Cunning, Merciless, Indomitable]
        hunt_space: 11
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - {do: rewards, decks: {basic: 4, White Lion: 8}}
          - gain Elder Cat Teeth
          - play White Lion Victory
        defeat: [play White Lion Defeat]
      - name: Beast of Sorrow
        level: 4
        basic: 10
        advanced: 5
        legendary: 1
        movement: 7
        toughness: 13
        speed: 1
        damage: 1
        traits: [Cunning, Trample, Weak Spot, Indomitable]
        hunt_space: 11
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - {do: rewards, decks: {basic: 4, White Lion: 8}}
          - gain Elder Cat Teeth
          - play White Lion Victory
          - gain Iron
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - {do: pick_card, kind: fighting_art}
        defeat: [{do: die, cause: Beast of Sorrow}, {do: lasting, modifiers: [{forbid: endeavor}]}]
      - name: Great Golden Cat
        level: 4
        life: 15
        movement: 9
        toughness: 17
        speed: 2
        damage: 5
        accuracy: 1
        luck: 1
        named_ai_cards: [Combo Claw, Vicious Claw, Power Swat, Terrifying Roar, Bloody Claw, Vanish]
        traits: [Cunning, Merciless, Indomitable, Golden Eyes, Trample, Top of the Food Chain]
        hunt_space: 11
        victory:
          - {if: not edition 1.3, then: [+1 hunt XP]}
          - {do: rewards, decks: {basic: 4, White Lion: 8}}
          - gain Elder Cat Teeth
          - play White Lion Victory
          - {do: pick_card, kind: resource, category: White Lion}
          - {do: nominate, role: killer, among: victors, unless_named: true}
          - +2 strength
          - gain Timeless Eye
          - gain Combo Master
        defeat: [play White Lion Defeat]
