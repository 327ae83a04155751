version: 2
resources:
  - {name: Blood Stool, deck: Crimson Crocodile, keywords: [organ, consumable]}
  - {name: Crimson Bone, deck: Crimson Crocodile, keywords: [bone], copies: 3}
  - {name: Crimson Fin, deck: Crimson Crocodile, keywords: [hide, organ]}
  - {name: Crimson Gland, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Diamond Scabs, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Diffuser Heart, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Eye of Immortal, deck: Crimson Crocodile, keywords: [organ, consumable, other]}
  - {name: Flat Vein, deck: Crimson Crocodile, keywords: [organ], copies: 3}
  - {name: Groomed Nails, deck: Crimson Crocodile, keywords: [bone]}
  - {name: Immortal Tongue, deck: Crimson Crocodile, keywords: [bone, organ]}
  - {name: Pale Fingers, deck: Crimson Crocodile, keywords: [bone, hide], copies: 2}
  - {name: Pale Flesh, deck: Crimson Crocodile, keywords: [hide], copies: 3}
  - {name: Pseudopenis, aliases: [psuedopenis], deck: Crimson Crocodile, keywords: [organ, consumable]}
  - {name: Secret Stone, deck: indomitable, keywords: [indomitable, perfect, stone]}
  - {name: Tiny Ear, deck: Crimson Crocodile, keywords: [bone, hide]}
  - {name: Vampire Fang, deck: indomitable, keywords: [indomitable, perfect, bone]}
  - {name: Veined Glass, deck: Crimson Crocodile, keywords: [bone, glass], copies: 3}
  - {name: Ancient Blade, deck: King, keywords: [iron, scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Antique Bangle, deck: King, keywords: [bone, scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Heavy Chain, deck: King, keywords: [scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Hollow Crown, deck: King, keywords: [hide, iron, deathmetal], unconfirmed: Its number of copies is unknown.}
  - {name: Huge Deathmetal Ingot, deck: indomitable, keywords: [indomitable, perfect, iron, scrap, deathmetal]}
  - {name: Infinite Aperture, deck: indomitable, keywords: [indomitable, perfect, iron, scrap, deathmetal]}
  - {name: King's Cloth, deck: King, keywords: [hide, cloth], unconfirmed: Its number of copies is unknown.}
  - {name: King's Coin, deck: King, keywords: [scrap, deathmetal], unconfirmed: Its number of copies is unknown.}
  - {name: King's Collar, deck: King, keywords: [bone, iron, scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Majestic Arm, deck: King, keywords: [bone], unconfirmed: Its number of copies is unknown.}
  - {name: Miracle Liver, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Origin Branch, deck: indomitable, keywords: [indomitable, perfect, iron, scrap, deathmetal]}
  - {name: Pallium, deck: King, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Pylorix, deck: King, keywords: [organ], unconfirmed: Its number of copies is unknown.}
  - {name: Spiral Pauldron, deck: King, keywords: [iron, scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Stone Infant, deck: King, keywords: [bone, hide, stone], unconfirmed: Its number of copies is unknown.}
  - {name: Void Fabric, deck: King, keywords: [hide, cloth], unconfirmed: Its number of copies is unknown.}
  - {name: Violet Droppings, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Violet Plume, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Violet Small Feathers, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Belly Steel, deck: indomitable, keywords: [indomitable, perfect, iron, organ]}
  - {name: Crystallized Song, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Delicate Hand, deck: Smog Singers, keywords: [hide], copies: 2}
  - {name: Fluted Bone, deck: Smog Singers, keywords: [bone], copies: 3}
  - {name: Fluted Severed Head, deck: Smog Singers, keywords: [bone, skull]}
  - {name: Foreskin Hood, deck: indomitable, keywords: [indomitable, perfect, organ, hide]}
  - {name: Fused Feet, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Gaseous Belly, deck: Smog Singers, keywords: [organ], copies: 2}
  - {name: Milky Milk Tooth, deck: indomitable, keywords: [indomitable, perfect, bone]}
  - {name: Pink Flesh, deck: Smog Singers, keywords: [hide], copies: 4}
  - {name: Pompous Face, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Singing Tongue, deck: Smog Singers, keywords: [organ], copies: 2}
  - {name: Tail Fat, deck: Smog Singers, keywords: [organ]}
  - {name: Vocal Chords, deck: Smog Singers, keywords: [organ]}
  - {name: Whistle Tooth, deck: Smog Singers, keywords: [bone, scrap], copies: 3}
  - {name: Blood Diamond Tear, deck: strange, keywords: [organ, diamond]}
  - {name: Crystal Ember, deck: strange, keywords: [bone]}
  - {name: Dark Tower's Ledger, deck: strange, keywords: [perfect, iron, organ, scrap]}
  - {name: Deathmetal, deck: strange, keywords: [iron, scrap, deathmetal]}
  - {name: Ghost Pepper, deck: strange, keywords: [vegetable, consumable]}
  - {name: Hollow Stone, deck: strange, keywords: [stone]}
  - {name: Irregular Optic Nerve, deck: strange, keywords: [organ]}
  - {name: Joy of Gaming, deck: strange, keywords: [emotion]}
  - {name: Lucky Dice, deck: strange, keywords: [bone, hide, organ, other]}
  - {name: Lustrous Tooth, deck: strange, keywords: [perfect, bone]}
  - {name: Master Key, deck: strange, keywords: [perfect, bone, iron, scrap]}
  - {name: Rage Pawn, deck: strange, keywords: [stone]}
  - {name: Unclean Endroot, deck: strange, keywords: [perfect, organ]}
  - {name: White Charcoal, deck: strange, keywords: [perfect, organ]}

innovations:
  - {name: Butchery, incomplete: true}
  - {name: Character, modifiers: [{add: {survival_limit: 1}}], incomplete: true}
  - {name: Death Pact, incomplete: true}
  - {name: Drafting Table, incomplete: true}
  - {name: Dream Schematics, incomplete: true}
  - {name: Dreamless Language, modifiers: [{add: {survival_limit: 1}}], incomplete: true}
  - {name: Morgue, incomplete: true}
  - {name: Nutrition, incomplete: true}
  - {name: Shattered Blade, incomplete: true}
  - {name: Silent Dialect, incomplete: true}
  - {name: Song of Concord, incomplete: true}
  - {name: Stone Plate, incomplete: true}
  - {name: Stone Stairs, incomplete: true}
  - {name: Supreme Cuisine, modifiers: [{add: {survival_limit: 3}}], incomplete: true}
  - {name: Water of Life, modifiers: [{add: {survival_limit: 1}}], incomplete: true}

locations:
  - {name: Chorusseum, source: the Smog Singers, incomplete: true}
  - {name: Crimson Crockery, source: the Crimson Crocodile, incomplete: true}
  - {name: Forum, incomplete: true}
  - {name: Gaming Gazebo, incomplete: true}
  - {name: Keeper of Dreams, incomplete: true}
  - {name: Kingsmith, source: the King, incomplete: true}
  - {name: Outskirts, incomplete: true}

fighting_arts:
  - {name: Bloodzerker, incomplete: true}
  - {name: First Step, incomplete: true}
  - {name: Glass Mask, incomplete: true}
  - {name: Invigorator, incomplete: true}
  - {name: Monster Empathy, incomplete: true}
  - {name: Regicide, incomplete: true}
  - {name: Relentless, incomplete: true}
  - {name: Virtuoso, incomplete: true}
  - {name: Actualize, secret: true, incomplete: true}
  - {name: Aerial Transfusion, secret: true, incomplete: true}
  - {name: Devil's Melody, secret: true, incomplete: true}
  - {name: God of Cheaters, secret: true, incomplete: true}
  - {name: Mind Palace, secret: true, incomplete: true}

disorders:
  - {name: Atelophobia, incomplete: true}
  - {name: Bloodlust, incomplete: true}
  - {name: Brain Smog, incomplete: true}
  - {name: Directional Dyslexia, incomplete: true}
  - {name: Ergophobia, incomplete: true}
  - {name: Pacifist, incomplete: true}
  - {name: Phobophobia, incomplete: true}
  - {name: Photophilia, incomplete: true}
  - {name: Schadenfreude, incomplete: true}
  - {name: Somniphobia, incomplete: true}
  - {name: Subjugated, incomplete: true}
  - {name: Weltschmerz, incomplete: true}

abilities:
  - {name: Hemostasis, incomplete: true}
  - {name: Disorderly, text: A character., incomplete: true}
  - {name: Out of Sync, text: A character., incomplete: true}
  - {name: The Adventurer, text: A character., incomplete: true}
  - {name: The Axe, text: A character., incomplete: true}
  - {name: The Berzerker, aliases: [theBerserker], text: A character., incomplete: true}
  - {name: The Bow, text: A character., incomplete: true}
  - {name: The Bright Knives, text: A character., incomplete: true}
  - {name: The Bright Side, text: A character., incomplete: true}
  - {name: The Clever, text: A character., incomplete: true}
  - {name: The Clumsy, text: A character., incomplete: true}
  - {name: The Dark, text: A character., incomplete: true}
  - {name: The Dying, text: A character., incomplete: true}
  - {name: The Fang, text: A character., incomplete: true}
  - {name: The Gatherer, text: A character., incomplete: true}
  - {name: The Hoarder, text: A character., incomplete: true}
  - {name: The Hunger, text: A character., incomplete: true}
  - {name: The Last Stand, text: A character., incomplete: true}
  - {name: The Lithe, text: A character., incomplete: true}
  - {name: The Lonely, text: A character., incomplete: true}
  - {name: The Mad, text: A character., incomplete: true}
  - {name: The Magma, text: A character., incomplete: true}
  - {name: The Mighty, text: A character., incomplete: true}
  - {name: The Parent, text: A character., incomplete: true}
  - {name: The Queen, text: A character., incomplete: true}
  - {name: The Shadow, text: A character., incomplete: true}
  - {name: The Spear, text: A character., incomplete: true}
  - {name: The Sword, text: A character., incomplete: true}
  - {name: The Tough, text: A character., incomplete: true}
  - {name: The Unlucky, text: A character., incomplete: true}
  - {name: The Watched, text: A character., incomplete: true}
  - {name: Weapon Master, text: A character., incomplete: true}
  - {name: Afflicted, text: A neurosis., incomplete: true}
  - {name: Arrogance, text: A neurosis., incomplete: true}
  - {name: Compelled, text: A neurosis., incomplete: true}
  - {name: Compound Grief, text: A neurosis., incomplete: true}
  - {name: Cravings, text: A neurosis., incomplete: true}
  - {name: Dilettante, text: A neurosis., incomplete: true}
  - {name: Disembodied, text: A neurosis., incomplete: true}
  - {name: Fixated, text: A neurosis., incomplete: true}
  - {name: Frailty, text: A neurosis., incomplete: true}
  - {name: Important, text: A neurosis., incomplete: true}
  - {name: Inferiority Complex, text: A neurosis., incomplete: true}
  - {name: Inquisitive, text: A neurosis., incomplete: true}
  - {name: Murderer, text: A neurosis., incomplete: true}
  - {name: Phototaxis, text: A neurosis., incomplete: true}
  - {name: Ravenous, text: A neurosis., incomplete: true}
  - {name: Revered, text: A neurosis., incomplete: true}
  - {name: Rotter, text: A neurosis., incomplete: true}
  - {name: Selfish, text: A neurosis., incomplete: true}
  - {name: Selfless, text: A neurosis., incomplete: true}
  - {name: Sleepless, text: A neurosis., incomplete: true}
  - {name: Spoiled, text: A neurosis., incomplete: true}
  - {name: Unrestrained, text: A neurosis., incomplete: true}
  - {name: Woebegone, text: A neurosis., incomplete: true}

impairments:
  - {name: Anemic, incomplete: true}

events:
  - {name: Birth, kind: settlement_event}
  - {name: Death, kind: settlement_event}
  - {name: First Crimson Day, kind: settlement_event, in_deck: false}
  - {name: Mysterious Eggs, kind: settlement_event}
  - {name: Shapes in the Darkness, kind: settlement_event}
  - {name: Velvet Fog, kind: settlement_event}
  - {name: A Song for the Darkness, aliases: [gc_a_song_for_the_darkness]}
  - {name: Beating Backwards, aliases: [gc_beating_backwards]}
  - {name: Death of Song, aliases: [gc_death_of_song]}
  - {name: Devour the White Lion, aliases: [gc_devour_the_white_lion]}
  - {name: Dreamless Respite}
  - {name: Emotional Breakdown, aliases: [gc_emotional_breakdown]}
  - {name: Extinguished Guidepost}
  - {name: First Meal}
  - {name: Lantern Festival}
  - {name: Logistics of Death}
  - {name: Missing Statue}
  - {name: Perfect Punt}
  - {name: Prologue - Recurrent Story, aliases: [gc_recurrent_story]}
  - {name: Stained}
  - {name: The Awaited}
  - {name: The Game}
  - {name: Unwanted Gifts}
  - {name: Vaultless}
  - {name: Wondrous Design}

monsters:
  - name: Atnas the Child Eater
    nemesis: true
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 3
        legendary: 1
        movement: 6
        toughness: 11
        traits: [Old Battle Scars, Master's Presence, Mad Master, Spark of Joy]
      - name: Level 2
        level: 2
        basic: 10
        advanced: 4
        legendary: 2
        movement: 7
        toughness: 14
        speed: 1
        damage: 1
        traits: [Curb Stomp, Mad Master, Master's Presence, Old Battle Scars, Spark of Joy]
      - name: Level 3
        level: 3
        basic: 13
        advanced: 5
        legendary: 3
        movement: 7
        toughness: 19
        speed: 2
        damage: 2
        luck: 1
        traits: [Curb Stomp, Keen Eyes, Mad Master, Master's Presence, Old Battle Scars, Spark of Joy, Indomitable]
    text: Its size is unknown.
  - name: Bone Eaters
    levels: [{name: Level 1, level: 1}, {name: Level 2, level: 2}, {name: Level 3, level: 3}, {name: Level 4, level: 4}]
    text: 'Its size is unknown. So are some of its numbers, which stand at 0.'
  - name: Crimson Crocodile
    hunt_track: HMHHMOMHHMH
    levels:
      - {name: Prologue, level: 1}
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 6
        toughness: 7
        hunt_space: 4
        traits: [Adrenal Adept, Enchanted Flesh, Immortal Presence]
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        legendary: 1
        movement: 7
        toughness: 9
        speed: 1
        damage: 1
        hunt_space: 8
        traits: [Adrenal Adept, Blood Soaked, Enchanted Flesh, Immortal Presence]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 6
        legendary: 2
        movement: 8
        toughness: 15
        speed: 2
        damage: 2
        hunt_space: 11
        traits: [Adrenal Adept, Blood Secret, Blood Soaked, Enchanted Flesh, Immortal Presence, Indomitable]
    text: Its size is unknown. So are the numbers of its prologue.
  - name: Gambler
    nemesis: true
    levels:
      - name: Level 4
        level: 4
        basic: 9
        advanced: 9
        legendary: 3
        movement: 8
        toughness: 20
        luck: 999
        traits: [Critical Failure, Dice Bag, Double or Death, Gambler's Dice, Magister Ludi]
    text: Its size is unknown.
  - name: Godhand
    nemesis: true
    levels:
      - name: Level 4
        level: 4
        basic: 6
        advanced: 5
        legendary: 1
        life: 30
        toughness: 30
        accuracy: 2
        traits: [Old Blood, Reinforcements, True Ghost Step, Indomitable]
    text: 'Its size is unknown. So are some of its numbers, which stand at 0.'
  - name: King
    hunt_track: MHMHMOHMHMH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 8
        legendary: 3
        movement: 7
        toughness: 19
        hunt_space: 7
        traits: [Audio Synthesis, Current, Ghost Geometry, King's New Clothes]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 8
        legendary: 6
        movement: 8
        toughness: 22
        speed: 1
        damage: 1
        accuracy: 1
        hunt_space: 9
        traits: [Audio Synthesis, Current, Ghost Geometry, Half Power, King's New Clothes]
      - name: Level 3
        level: 3
        basic: 8
        advanced: 12
        legendary: 7
        movement: 9
        toughness: 25
        speed: 2
        damage: 2
        accuracy: 2
        hunt_space: 11
        traits: [Audio Synthesis, Current, Full Power, Ghost Geometry, King's New Clothes, King's Presence, Indomitable]
    text: Its size is unknown.
  - name: Smog Singers
    hunt_track: HMMHMOHHMHH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 4
        movement: 6
        toughness: 7
        hunt_space: 4
        traits: [Performing Artists, Song Cards, Vibration Damage]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 4
        legendary: 1
        movement: 7
        toughness: 9
        speed: 1
        damage: 1
        hunt_space: 8
        traits: [Overtone Singing, Performing Artists, Song Cards, Vibration Damage]
      - name: Level 3
        level: 3
        basic: 9
        advanced: 6
        legendary: 2
        movement: 8
        toughness: 12
        speed: 2
        damage: 2
        hunt_space: 10
        traits: [Overtone Singing, Performing Artists, Singing Whale, Song Cards, Vibration Damage, Indomitable]
    text: 'Its size is unknown. Its AI deck also takes overtone cards: 4 at level 2, 8 at level 3.'
