version: 2
innovations:
  - name: Stoic Statue
    category: other
    consequences: [Black Mask, White Mask]
    endeavors: [{name: Worship the monster}]
  - name: Black Mask
    category: other
    consequences: [White Mask]
    endeavors: [{name: Face the Monster}, {name: Visit the retinue}]
    triggers:
      - when: arrival
        of: party
        if: [against Lion Knight, level >= 2]
        steps: [{do: monster_token, what: speed, by: 1}]
  - name: White Mask
    category: other
    consequences: [Black Mask]
    endeavors: [{name: Visit the retinue}, {name: Leave the monster an offering}]
    triggers:
      - when: arrival
        of: party
        if: [against Lion Knight, level >= 2]
        steps: [{do: monster_token, what: damage, by: 1}]

events:
  - {name: An Uninvited Guest, aliases: [lk_uninvited_guest]}
  - {name: 'Places, Everyone!'}
  - {name: Intermission}
  - {name: Strange Caravan}
  - {name: Finale}

monsters:
  - name: Lion Knight
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 10
        advanced: 2
        movement: 7
        toughness: 10
        traits: [Zeal, Outburst]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 8
        toughness: 12
        traits: [Zeal, Outburst, Drama Lessons]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 9
        movement: 9
        toughness: 15
        speed: 1
        damage: 1
        traits: [Zeal, Outburst, Drama Lessons, Last Act]
