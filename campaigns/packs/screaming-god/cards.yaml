version: 2
resources:
  - name: Duplicitous Manus
    deck: Parasite Queen
    keywords: [parasite, hide]
    unconfirmed: Its number of copies is unknown.
  - name: Enraptured Crus
    deck: Parasite Queen
    keywords: [parasite, hide]
    unconfirmed: Its number of copies is unknown.
  - name: Enteric Gigas
    deck: Parasite Queen
    keywords: [parasite, organ]
    unconfirmed: Its number of copies is unknown.
  - name: Excruciator Braincap
    deck: Parasite Queen
    keywords: [parasite, organ]
    unconfirmed: Its number of copies is unknown.
  - name: Fidgeting Oculus
    deck: Parasite Queen
    keywords: [parasite, organ]
    unconfirmed: Its number of copies is unknown.
  - name: Guilt Whipworm
    deck: Parasite Queen
    keywords: [parasite, organ]
    unconfirmed: Its number of copies is unknown.
  - name: Lingua Louse
    deck: Parasite Queen
    keywords: [parasite, hide]
    unconfirmed: Its number of copies is unknown.
  - name: Seizing Calcaneal
    deck: Parasite Queen
    keywords: [parasite, organ]
    unconfirmed: Its number of copies is unknown.
  - name: Squirming Barnacle
    deck: Parasite Queen
    keywords: [parasite, hide]
    unconfirmed: Its number of copies is unknown.
  - name: Sympathetic Sternum
    deck: Parasite Queen
    keywords: [parasite, bone]
    unconfirmed: Its number of copies is unknown.
  - {name: Ancient Beacon, deck: Screaming God, keywords: [iron], unconfirmed: Its number of copies is unknown.}
  - name: Calcified Cataract
    deck: Screaming God
    keywords: [bone, organ]
    unconfirmed: Its number of copies is unknown.
  - {name: Eroded Hide, deck: Screaming God, keywords: [hide], unconfirmed: Its number of copies is unknown.}
  - name: Glycol Coolant
    deck: Screaming God
    keywords: [organ, consumable]
    unconfirmed: Its number of copies is unknown.
  - name: Grandsire Antler
    deck: Screaming God
    keywords: [bone, perfect]
    unconfirmed: Its number of copies is unknown.
  - name: Lantern Imago
    deck: Screaming God
    keywords: [parasite, consumable]
    unconfirmed: Its number of copies is unknown.
  - {name: Patchy Hide, deck: Screaming God, keywords: [hide], unconfirmed: Its number of copies is unknown.}
  - name: Pyritized Splinters
    deck: Screaming God
    keywords: [bone, iron]
    unconfirmed: Its number of copies is unknown.
  - {name: Sculpted Slab, deck: Screaming God, keywords: [stone], unconfirmed: Its number of copies is unknown.}
  - name: Smoldering Molars
    deck: Screaming God
    keywords: [bone, iron]
    unconfirmed: Its number of copies is unknown.
  - {name: Spiral Ribteeth, deck: indomitable, keywords: [indomitable, perfect, bone]}
  - {name: Tempered Hooves, deck: Screaming God, keywords: [iron], unconfirmed: Its number of copies is unknown.}
  - {name: Ungulate Digits, deck: Screaming God, keywords: [bone, scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Winding Stomach, deck: Screaming God, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Wayward Whiskers, deck: strange, keywords: [hide, consumable]}

innovations:
  - {name: Manus Infestation, incomplete: true}
  - {name: Taxidermy, incomplete: true}

locations:
  - {name: Great Hall, source: the Screaming God, incomplete: true}

fighting_arts:
  - {name: Drifting Turn, incomplete: true}
  - {name: Parkour, incomplete: true}
  - {name: Thermoregulator, incomplete: true}
  - {name: Terminal Velocity, secret: true, incomplete: true}

disorders:
  - {name: Dystychiphobia, incomplete: true}
  - {name: Gerascophobia, incomplete: true}
  - {name: Runner's Dystonia, incomplete: true}
  - {name: Xenomelia, incomplete: true}

knowledges:
  - {name: Packleader I, incomplete: true}
  - {name: Packleader II, incomplete: true}
  - {name: Packleader III, incomplete: true}

events:
  - {name: Creeping Longing}
  - {name: The Beckoning}
  - {name: The Outcast}

monsters:
  - name: Parasite Queen
    nemesis: true
    levels:
      - name: Level 1
        level: 1
        basic: 6
        advanced: 6
        legendary: 12
        movement: 10
        toughness: 25
        traits: [Omnipresence, Renegade Flesh, Manifold Horrors, Melody of Heroes]
    text: Its size is unknown.
  - name: Screaming God
    hunt_track: MHMHMOMMHHH
    levels:
      - name: Level 1
        level: 1
        basic: 12
        advanced: 5
        hunt_space: 9
        traits: [Endless Horizon, Withering Blast, Stampede, Grasping Undermaw]
      - name: Level 2
        level: 2
        basic: 13
        advanced: 7
        legendary: 2
        damage: 1
        luck: 1
        hunt_space: 10
        traits: [Endless Horizon, Withering Blast, Stampede, Grasping Undermaw, Pressure Burst]
      - name: Level 3
        level: 3
        basic: 14
        advanced: 10
        legendary: 4
        speed: 1
        damage: 2
        luck: 2
        hunt_space: 11
        traits: [Endless Horizon, Withering Blast, Stampede, Grasping Undermaw, Pressure Burst, Fatal Blaze, Indomitable]
    text: 'Its size is unknown. So are some of its numbers, which stand at 0.'
