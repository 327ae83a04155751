version: 2
resources:
  - {name: Aqueous Eye, deck: Frogdog, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Coated Femur, deck: indomitable, keywords: [indomitable, perfect, copper, scrap, bone]}
  - {name: Elastic Tongue, deck: Frogdog, keywords: [hide, organ], unconfirmed: Its number of copies is unknown.}
  - {name: Gaseous Bladder, deck: Frogdog, keywords: [hide, organ], unconfirmed: Its number of copies is unknown.}
  - {name: Gilled Fungus, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Ironclad Spine, deck: Frogdog, keywords: [bone, iron], unconfirmed: Its number of copies is unknown.}
  - {name: Mammary Gland, deck: Frogdog, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Mossy Molar, deck: Frogdog, keywords: [bone], unconfirmed: Its number of copies is unknown.}
  - {name: Oily Sphincter, deck: Frogdog, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Spindly Paw, deck: Frogdog, keywords: [bone], unconfirmed: Its number of copies is unknown.}
  - {name: Supple Nose, deck: Frogdog, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Tatty Hide, deck: Frogdog, keywords: [hide], unconfirmed: Its number of copies is unknown.}
  - {name: Waxy Dermis, deck: Frogdog, keywords: [hide], unconfirmed: Its number of copies is unknown.}
  - {name: Wiry Crest, deck: Frogdog, keywords: [hide], unconfirmed: Its number of copies is unknown.}
  - {name: Burnished Encephalomatter, deck: strange, keywords: [copper, scrap, organ]}
  - {name: Golden Frog, deck: vermin, keywords: [vermin, consumable], unconfirmed: Its number of copies is unknown.}
  - {name: Steel Carbuncle}

innovations:
  - {name: Mere Omens, incomplete: true}

locations:
  - {name: Froskrafter, source: the Frogdog, incomplete: true}
  - {name: Tuskworks, incomplete: true}

fighting_arts:
  - {name: Feral Shout, incomplete: true}
  - {name: Soft Landing, incomplete: true}
  - {name: Unfroggable, incomplete: true}
  - {name: Buccal Blood Breathing, secret: true, incomplete: true}
  - {name: Sad Frogdog Song, secret: true, incomplete: true}

disorders:
  - {name: Chimeric Delusion, incomplete: true}
  - {name: Delirium, incomplete: true}
  - {name: Eproctophilia, incomplete: true}

events:
  - {name: Noodling of Death}

monsters:
  - name: Bullfrogdog
    hunt_track: HMHHMOMHMHH
    levels:
      - name: Level 3
        level: 3
        basic: 9
        advanced: 7
        legendary: 2
        movement: 10
        toughness: 17
        speed: 2
        damage: 2
        accuracy: 2
        luck: 1
        hunt_space: 10
        traits: [Bullish Charge, Double Sphincter, Foul Stench, Gaseous Bloat, Mature, Indomitable, Indigestion]
    text: 'Its size is unknown. Its AI deck also takes overtone cards: 5 at level 3.'
  - name: Frogdog
    hunt_track: HMHHMOMHMHH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 2
        movement: 7
        toughness: 8
        hunt_space: 4
        traits: [Double Sphincter, Foul Stench, Gaseous Bloat, Leap]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 6
        movement: 9
        toughness: 11
        speed: 1
        damage: 1
        hunt_space: 8
        traits: [Double Sphincter, Foul Stench, Gaseous Bloat, Leap, Mature]
      - name: Level 3
        level: 3
        basic: 9
        advanced: 8
        legendary: 2
        movement: 10
        toughness: 17
        speed: 2
        damage: 2
        accuracy: 2
        hunt_space: 10
        traits: [Double Sphincter, Foul Stench, Gaseous Bloat, Leap, Mature, Indomitable, Indigestion]
    text: Its size is unknown.
