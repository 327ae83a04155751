version: 2
gear:
  - name: Almanac
    source: Barber Surgeon
    keywords: [item, soluble, flammable]
    affinities: {right: blue}
    recipes: [{cost: {Leather: 2}, needs: [Pictograph]}]
    modifiers: [{forbid: gain_disorder}, {add: {keep_either: 1}, if: rolling With a sickle}]
    triggers: [{when: depart, steps: [+2 insanity]}]
  - name: Brain Mint
    source: Barber Surgeon
    keywords: [item, consumable]
    affinities: {left: blue, top: green}
    recipes:
      - {cost: {Screaming Brain: 1}, editions: ['1.3', '1.5']}
      - {cost: {Screaming Brain: 1}, editions: ['1.6'], source: Stone Circle}
    triggers:
      - when: survivors_turn
        unless: standing
        cost: consume
        limit: showdown
        steps: [{do: lose_tokens}, {do: change, what: bleeding, by: -bleeding}, {do: stand}]
    actions:
      - cost: activation + consume
        limit: showdown
        steps: [{do: lose_tokens}, {do: change, what: bleeding, by: -bleeding}, {do: stand}]
  - name: Bug Trap
    source: Barber Surgeon
    keywords: [item, soluble]
    recipes:
      - {cost: {bone: 2, Muscly Gums: 1}, editions: ['1.3', '1.5']}
      - {cost: {bone: 2, Perfect Organ: 1}, editions: ['1.6']}
    triggers: [{when: arrival, steps: [{do: chance, needs: 3, then: [{do: add_terrain, name: Bug Patch}]}]}]
  - name: Elder Earrings
    source: Barber Surgeon
    keywords: [item, jewelry]
    affinities: {left: red, right: green, bottom: blue}
    recipes:
      - {cost: {scrap: 1, Shank Bone: 1}, editions: ['1.3', '1.5']}
      - {cost: {scrap: 1, Shank Bone: 1}, editions: ['1.6'], source: Stone Circle}
    triggers: [{when: arrival, steps: [+2 survival]}, {when: aftermath, steps: [+1 hunt XP]}]
  - name: First Aid Kit
    source: Barber Surgeon
    keywords: [item, heavy]
    affinities: {top: green, left: green, right: green, bottom: green}
    recipes:
      - {cost: {Leather: 1, bone: 2}, editions: ['1.3', '1.5']}
      - {cost: {leather: 1, Perfect Bone: 1}, editions: ['1.6']}
    triggers: [{when: arrival, steps: [{do: change, what: survival, by: 3, who: every survivor}]}]
    actions:
      - who: self or adjacent
        cost: activation
        steps:
          - do: choose
            prompt: Which bleeding or negative token goes?
            options:
              Bleeding: [-1 bleeding]
              Movement: [{if: movement_tokens < 0, then: [+1 movement token]}]
              Accuracy: [{if: accuracy_tokens < 0, then: [+1 accuracy token]}]
              Strength: [{if: strength_tokens < 0, then: [+1 strength token]}]
              Evasion: [{if: evasion_tokens < 0, then: [+1 evasion token]}]
              Luck: [{if: luck_tokens < 0, then: [+1 luck token]}]
              Speed: [{if: speed_tokens < 0, then: [+1 speed token]}]
  - name: Musk Bomb
    source: Barber Surgeon
    keywords: [item, stinky, thrown, fragile]
    recipes: [{cost: {any: 7}, needs: [Pottery]}]
    triggers:
      - when: ai_draw
        if: adjacent
        cost: 2 survival + archive
        steps: [{do: chance, needs: 3, then: [{do: prevent}]}]
  - name: Scavenger Kit
    source: Barber Surgeon
    keywords: [item, heavy]
    rules: [Unique]
    affinities: {bottom: green}
    recipes:
      - {cost: {scrap: 1, Pelt: 1}, editions: ['1.3', '1.5']}
      - {cost: {scrap: 1, Perfect Hide: 1}, editions: ['1.6']}
    triggers:
      - when: aftermath
        steps:
          - do: choose
            prompt: Draw from which resource deck?
            options:
              Basic: [{do: draw_resources, deck: basic}]
              The monster's:
                - {do: pick_card, kind: resource, hint: the one that you drew at random from this monster's deck}
  - name: Speed Powder
    source: Barber Surgeon
    keywords: [item, soluble]
    affinities: {right: blue}
    recipes:
      - {cost: {organ: 2, Second Heart: 1}, editions: ['1.3', '1.5']}
      - {cost: {organ: 2, Second Heart: 1}, editions: ['1.6'], source: Stone Circle}
    actions: [{cost: activation, limit: showdown, steps: [{do: damage, location: brain, amount: 2}, +1 speed token]}]
  - name: Beacon Shield
    source: Blacksmith
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Block 2]
    speed: 1
    accuracy: 6
    strength: 5
    recipes: [{cost: {bone: 4, Iron: 2, Leather: 3}}]
    modifiers: [{add: {armor: 2}}]
  - name: Dragon Slayer
    source: Blacksmith
    keywords: [weapon, melee, grand weapon, two-handed, heavy, metal]
    rules: [Frail, Slow, Sharp, Devastating 1, Early Iron]
    speed: 1
    accuracy: 6
    strength: 9
    affinities: {top: blue, right: red}
    recipes:
      - {cost: {organ: 3, Iron: 5}, needs: [Paint], editions: ['1.3', '1.5']}
      - {cost: {organ: 3, Iron: 5}, editions: ['1.6']}
  - name: Lantern Cuirass
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {body: 5}
    affinities: {top: blue, left: green, right: green, bottom: blue}
    bonus_needs: {puzzle: {green: 2, blue: 2}}
    recipes: [{cost: {Iron: 2, Leather: 5}}]
    modifiers: [{add: {movement: -2}}]
    triggers: [{when: depart, if: affinities, steps: [{do: armor, by: 3, wearing: metal}]}]
  - name: Lantern Dagger
    source: Blacksmith
    keywords: [weapon, melee, dagger, finesse, metal]
    rules: [Paired, Sharp, Early Iron]
    speed: 2
    accuracy: 7
    strength: 1
    affinities: {right: red}
    recipes:
      - {cost: {bone: 2, Iron: 1, Leather: 4}, editions: ['1.3', '1.5']}
      - {cost: {bone: 2, Iron: 1, Leather: 3}, editions: ['1.6']}
  - name: Lantern Gauntlets
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}}
    recipes: [{cost: {Iron: 2, Leather: 6}}]
    armor: {arms: 5}
    modifiers: [{add: {accuracy: 2}, if: [affinities, with club]}]
  - name: Lantern Glaive
    source: Blacksmith
    keywords: [weapon, melee, spear, axe, two-handed, finesse, metal]
    rules: [Reach 2, Sharp, Early Iron]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {bottom: green}
    recipes: [{cost: {bone: 4, Iron: 2, Leather: 2}}]
  - name: Lantern Greaves
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {legs: 5}
    affinities: {left: red, right: red, top: blue}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
    recipes: [{cost: {Iron: 1, Leather: 5}}]
    modifiers: [{add: {movement: 2}, if: affinities}]
  - name: Lantern Helm
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {head: 5}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}
    recipes: [{cost: {bone: 7, Iron: 1}}]
    modifiers: [{add: {accuracy: -1}, is: deaf, if: affinities}]
  - name: Lantern Mail
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {waist: 5}
    affinities: {right: green}
    recipes: [{cost: {organ: 5, Iron: 1}}]
  - name: Lantern Sword
    source: Blacksmith
    keywords: [weapon, melee, sword, finesse, metal]
    speed: 3
    accuracy: 5
    strength: 3
    affinities: {left: red}
    rules: [Sharp, Early Iron]
    recipes:
      - {cost: {bone: 5, hide: 3, Iron: 1}, editions: ['1.3', '1.5']}
      - {cost: {bone: 4, hide: 3, Iron: 1}, editions: ['1.6']}
  - name: Perfect Slayer
    source: Blacksmith
    keywords: [weapon, melee, grand weapon, two-handed, sword, heavy, finesse, metal]
    rules: [Slow, Sharp, Devastating 2, Irreplaceable]
    speed: 3
    accuracy: 6
    strength: 14
    affinities: {bottom: red}
    recipes: [{cost: {organ: 3, Iron: 9}}]
    modifiers: [{add: {movement: -2}}]
  - name: Ring Whip
    source: Blacksmith
    keywords: [weapon, melee, whip, finesse, metal]
    rules: [Sharp, Reach 2, Early Iron]
    speed: 2
    accuracy: 5
    strength: 0
    affinities: {left: blue}
    recipes:
      - {cost: {bone: 3, organ: 3, Iron: 1}, editions: ['1.3', '1.5']}
      - {cost: {bone: 3, organ: 2, Iron: 1}, editions: ['1.6']}
  - name: Scrap Shield
    source: Blacksmith
    keywords: [weapon, melee, shield, bone, metal]
    rules: [Block 1]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {right: red}
    recipes: [{cost: {bone: 3, scrap: 2, Leather: 3}}]
    modifiers: [{add: {armor: 1}}]
  - name: Bone Axe
    source: Bone Smith
    keywords: [weapon, melee, axe, bone]
    rules: [Frail, Savage]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {left: red}
    recipes: [{cost: {bone: 1, organ: 1}}]
  - name: Bone Blade
    source: Bone Smith
    keywords: [weapon, melee, sword, bone]
    rules: [Frail]
    speed: 2
    accuracy: 6
    strength: 2
    affinities: {left: red}
    recipes: [{cost: {bone: 1}}]
  - name: Bone Club
    source: Bone Smith
    keywords: [weapon, melee, two-handed, heavy, club, bone]
    rules: [Cumbersome]
    speed: 2
    accuracy: 6
    strength: 5
    affinities: {left: red, right: red}
    recipes: [{cost: {bone: 3}}]
  - name: Bone Dagger
    source: Bone Smith
    keywords: [weapon, melee, dagger, bone]
    speed: 3
    accuracy: 7
    strength: 1
    affinities: {top: red}
    recipes: [{cost: {bone: 1}}]
    triggers: [{when: perfect_hit, if: with this, steps: [+1 survival]}]
  - name: Bone Darts
    source: Bone Smith
    keywords: [weapon, ranged, thrown, bone]
    rules: [Range 6, Frail]
    speed: 1
    accuracy: 7
    strength: 3
    affinities: {left: red}
    recipes: [{cost: {bone: 1}}]
  - name: Bone Pickaxe
    source: Bone Smith
    keywords: [item, tool, pickaxe, bone]
    speed: 1
    accuracy: 8
    strength: 2
    affinities: {top: green}
    recipes: [{cost: {bone: 1, Leather: 1}, needs: [Ammonia]}]
    triggers: [{when: hunt, of: party, steps: [{do: lay, event: Mineral Gathering, replaces: true}]}]
  - name: Bone Sickle
    source: Bone Smith
    keywords: [item, tool, sickle, bone]
    speed: 2
    accuracy: 8
    strength: 1
    affinities: {top: green}
    recipes: [{cost: {bone: 1, Leather: 1}, needs: [Ammonia]}]
    triggers: [{when: hunt, of: party, steps: [{do: lay, event: Herb Gathering, replaces: true}]}]
  - name: Skull Helm
    source: Bone Smith
    keywords: [armor, bone, fragile]
    armor: {head: 3}
    affinities: {bottom: red}
    recipes: [{cost: {bone: 2}}, {cost: {Skull: 1}}]
    triggers: [{when: severe_injury, if: at head, steps: [archive this]}]
  - name: Cat Eye Circlet
    source: Catarium
    keywords: [item, jewelry, other]
    affinities: {left: blue}
    recipes: [{cost: {Eye of Cat: 1}}]
    actions: [{cost: activation, steps: [{do: peek, deck: hit_locations, amount: 3}]}]
  - name: Cat Fang Knife
    source: Catarium
    keywords: [weapon, melee, dagger, bone]
    speed: 3
    accuracy: 6
    strength: 2
    affinities: {top: red, left: red, right: red, bottom: red}
    bonus_needs: {complete: {red: 3}}
    recipes: [{cost: {Elder Cat Teeth: 1, organ: 4}}]
    triggers:
      - {when: perfect_hit, if: [affinities, with this], steps: [+1 strength token]}
      - {when: knocked_down, if: affinities, steps: [{do: lose_tokens, what: strength, which: positive}]}
  - name: Cat Gut Bow
    source: Catarium
    keywords: [weapon, ranged, bow, two-handed]
    rules: [Cumbersome, Range 6]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {top: blue}
    recipes: [{cost: {Sinew: 1, bone: 1}}]
    triggers:
      - when: attack
        name: Aim
        if: with this
        optional: true
        steps: [{do: boost, add: {speed: -1, accuracy: 2}, until: attack}]
  - name: Claw Head Arrow
    source: Catarium
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow]
    speed: 1
    accuracy: 6
    strength: 6
    affinities: {right: blue}
    recipes: [{cost: {Lion Claw: 1}}]
    modifiers: [{rules: Activation Limit 1, if: with this}]
    triggers: [{when: hit, if: with this, steps: [{do: monster_token, what: evasion, by: -1}]}]
  - name: Frenzy Drink
    source: Catarium
    keywords: [item, consumable, fragile]
    recipes: [{cost: {Lion Testes: 1}}]
    actions: [{cost: activation + consume, limit: showdown, steps: [gain Frenzy]}]
  - name: King Spear
    source: Catarium
    keywords: [weapon, melee, spear, heavy, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {right: red}
    recipes: [{cost: {Lion Claw: 1, Great Cat Bones: 1}}]
  - name: Lion Beast Katar
    source: Catarium
    keywords: [weapon, melee, katar]
    rules: [Deadly, Paired]
    speed: 2
    accuracy: 7
    strength: 3
    recipes: [{cost: {Lion Claw: 1, hide: 1}}]
  - name: Lion Headdress
    source: Catarium
    keywords: [item, flammable]
    rules: [Accessory]
    armor: {head: 1}
    recipes: [{cost: {Shimmering Mane: 1}}]
  - name: Lion Skin Cloak
    source: Catarium
    keywords: [armor, fur, bone, heavy, flammable]
    armor: {body: 0}
    affinities: {right: green}
    recipes: [{cost: {White Fur: 2}}]
    modifiers: [{add: {damage: -1}, if: from attack}]
  - name: Whisker Harp
    source: Catarium
    keywords: [item, instrument, noisy]
    affinities: {left: blue}
    recipes: [{cost: {Golden Whiskers: 1, bone: 1}}]
    triggers: [{when: arrival, steps: [{do: change, what: survival, by: 1, who: every survivor}]}]
    actions: [{cost: activation, steps: [{do: chance, needs: 6, then: [{do: discard_mood}]}]}]
  - name: White Lion Boots
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {legs: 2}
    affinities: {right: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {White Fur: 1, hide: 1}}]
    modifiers: [{add: {movement: 1}, if: affinities}]
  - name: White Lion Coat
    source: Catarium
    armor: {body: 2}
    affinities: {top: blue}
    keywords: [armor, set, fur, heavy]
    recipes: [{cost: {White Fur: 1, hide: 1}}]
    actions:
      - name: Pounce
        cost: movement + activation
        steps:
          - {do: remind, text: 'Move exactly 3 spaces in a straight line, and attack.'}
          - {do: extra, what: activation}
          - do: boost
            add: {strength: 1}
            modifiers: [{without_rules: Cumbersome}, {forbid: attack, unless: with melee}]
            until: attack
  - name: White Lion Gauntlet
    aliases: [white_lion_gauntlets]
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {arms: 2}
    recipes: [{cost: {White Fur: 1, bone: 1}}]
    triggers: [{when: moved, if: using White Lion Coat, steps: [{do: boost, add: {accuracy: 1}, until: attack}]}]
  - name: White Lion Helm
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {head: 2}
    affinities: {bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {White Fur: 1, Great Cat Bones: 1}}]
    actions:
      - if: affinities
        cost: activation + 1 survival
        steps:
          - {do: boost, add: {strength: 2}, until: round, who: every non-deaf insane survivor}
          - {who: every survivor, where: deaf or not insane, steps: [+1 insanity]}
  - name: White Lion Skirt
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {waist: 2}
    affinities: {right: red, left: red}
    recipes: [{cost: {White Fur: 1, hide: 1}}]
  - name: Final Lantern
    source: Exhausted Lantern Hoard
    keywords: [item, other]
    rules: [Vital]
    affinities: {left: blue, top: green}
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: Everyone takes the Horripilation status card. Flip the Final Lantern whenever you are not insane.
    unconfirmed: No source gives Horripilation or the back of this card.
  - name: Oxidized Beacon Shield
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Deflect 2]
    speed: 1
    accuracy: 6
    strength: 6
    recipes:
      - cost: {Beacon Shield: 1, iron: 2, hide: 1, leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
    modifiers: [{add: {armor: 2}}]
  - name: Oxidized Lantern Dagger
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, dagger, finesse, metal]
    rules: [Sharp, Paired]
    speed: 3
    accuracy: 6
    strength: 4
    affinities: {left: red, right: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 1}}
    recipes:
      - cost: {Lantern Dagger: 1, iron: 1, hide: 4, leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
    triggers: [{when: perfect_hit, if: [affinities, with this], steps: [+1 survival]}]
  - name: Oxidized Lantern Glaive
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, spear, axe, two-handed, finesse, metal]
    rules: [Sharp, Reach 2]
    speed: 2
    accuracy: 5
    strength: 6
    affinities: {bottom: green}
    bonus_needs: {puzzle: {green: 1}, complete: {red: 1}}
    recipes:
      - cost: {Lantern Glaive: 1, iron: 1, leather: 3, bone: 7, organ: 3, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
    triggers:
      - {when: perfect_hit, if: [affinities, with this], steps: [{do: boost, add: {strength: 4}, until: attack}]}
  - name: Oxidized Lantern Helm
    source: Exhausted Lantern Hoard
    keywords: [armor, set, metal]
    rules: [Outfit]
    armor: {head: 6}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
    recipes:
      - cost: {Lantern Helm: 1, iron: 1, leather: 3, bone: 7, organ: 3, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
    triggers:
      - when: arrival
        if: affinities
        unless: deaf
        steps: [{do: remind, text: You may ignore effects on survivors who are not deaf.}]
  - name: Oxidized Lantern Sword
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, sword, finesse, metal]
    rules: [Sharp, Deflect 1]
    speed: 3
    accuracy: 5
    strength: 5
    affinities: {right: red}
    recipes:
      - cost: {Lantern Sword: 1, Lantern Tube: 1, leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
  - name: Oxidized Ring Whip
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, whip, finesse, metal]
    rules: [Sharp, Reach 2]
    speed: 2
    accuracy: 5
    strength: 3
    affinities: {left: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 3}}
    recipes:
      - cost: {Ring Whip: 1, iron: 1, leather: 3, bone: 3, organ: 7, Black Lichen: 1, Cocoon Membrane: 1}
        endeavors: 1
        source: Oxidation
    triggers: [{when: wound, name: Provoke, if: [affinities, with this], steps: [{do: status, status: priority}]}]
  - name: Survivor's Lantern
    source: Exhausted Lantern Hoard
    keywords: [item, lantern]
    affinities: {left: red, bottom: blue, right: green}
    recipes: [{needs: [Final Lantern], is_free: true, endeavors: 1}]
  - name: Hunter Whip
    source: Leather Worker
    keywords: [weapon, melee, whip, leather]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {top: blue, right: blue}
    bonus_needs: {puzzle: {blue: 2}}
    recipes: [{cost: {Leather: 2, bone: 1}}]
    triggers: [{when: perfect_hit, if: [affinities, with this], steps: [{do: discard_mood}]}]
  - name: Leather Boots
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {legs: 3}
    affinities: {left: green, right: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes: [{cost: {Leather: 1, hide: 1}}]
    triggers: [{when: act_end, if: [affinities, standing], steps: [{do: remind, text: You may move 1 space.}]}]
  - name: Leather Bracers
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {arms: 3}
    affinities: {right: green}
    recipes: [{cost: {Leather: 1, hide: 1}}]
    triggers: [{when: depart, steps: [+2 survival]}]
  - name: Leather Cuirass
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {body: 3}
    affinities: {top: red, bottom: blue}
    recipes: [{cost: {Leather: 1, bone: 1}}]
  - name: Leather Mask
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {head: 3}
    affinities: {top: blue, bottom: red}
    recipes: [{cost: {Leather: 1, scrap: 1}}]
    triggers: [{when: depart, steps: [+2 insanity]}]
  - name: Leather Skirt
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {waist: 3}
    affinities: {bottom: green}
    recipes: [{cost: {Leather: 1}}]
  - name: Round Leather Shield
    source: Leather Worker
    keywords: [weapon, melee, shield, leather]
    rules: [Block 1]
    speed: 1
    accuracy: 8
    strength: 1
    affinities: {top: green}
    recipes: [{cost: {Leather: 1, bone: 1, hide: 1}}]
    modifiers: [{add: {armor: 1}}]
  - name: Antelope Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    bonus_needs: {complete: {red: 2, blue: 2}}
    recipes: [{cost: {bone: 6, organ: 4, Pelt: 1}, endeavors: 1}]
    triggers: [{when: act_start, if: [affinities, insane], steps: [{do: extra, what: movement}]}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: Death Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    recipes: [{cost: {bone: 6, organ: 4}, endeavors: 1, steps: [{do: nominate, role: victim}, die]}]
    modifiers: [{add: {luck: 4}, if: affinities = 0}, {add: {roll: -4}, if: [affinities = 0, rolling severe injury]}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: God Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    bonus_needs: {complete: {red: 2, green: 2, blue: 2}}
    recipes: [{cost: {bone: 6, organ: 4, Founding Stone: 1}, endeavors: 1}]
    triggers: [{when: act_start, if: [affinities, insane], steps: [+1 survival]}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: Man Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    bonus_needs: {complete: {red: 1, green: 1}}
    recipes: [{cost: {bone: 6, organ: 4, Skull: 1}, endeavors: 1}]
    triggers:
      - when: arrival
        if: affinities
        steps: [{do: remind, text: 'While insane, you may spend negative attribute tokens in place of survival.'}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: Phoenix Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    bonus_needs: {complete: {red: 4}}
    recipes: [{cost: {bone: 6, organ: 4, Small Feathers: 1}, endeavors: 1}]
    modifiers: [{add: {dodges: 1}, if: [affinities, insane]}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: White Lion Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    bonus_needs: {complete: {green: 2}}
    recipes: [{cost: {bone: 6, organ: 4, Shimmering Mane: 1}, endeavors: 1}]
    actions:
      - if: [affinities, insane]
        cost: activation
        steps: [{do: token, what: strength, by: survival}, {do: change, what: survival, by: -survival}]
    unconfirmed: Its armor and its rule are from an earlier printing.
  - name: Dried Acanthus
    source: Organ Grinder
    keywords: [item, herb, consumable]
    recipes: [{cost: {Fresh Acanthus: 1}}]
    triggers: [{when: depart, steps: [+2 survival]}, {when: severe_injury, steps: [{do: prevent}, archive this]}]
  - name: Fecal Salve
    source: Organ Grinder
    keywords: [item, balm, stinky]
    affinities: {left: blue}
    recipes: [{cost: {organ: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
    actions:
      - cost: activation
        steps: [{do: status, status: hidden}, {if: priority target, then: [{do: status, status: priority, lose: true}]}]
  - name: Lucky Charm
    source: Organ Grinder
    keywords: [item, jewelry]
    affinities: {left: blue, right: blue}
    bonus_needs: {complete: {blue: 2}}
    recipes: [{cost: {organ: 1}}]
    modifiers: [{add: {luck: 1}, if: affinities}]
  - name: Monster Grease
    source: Organ Grinder
    keywords: [item, consumable, soluble, stinky]
    affinities: {left: green}
    bonus_needs: {complete: {green: 3}}
    recipes: [{cost: {organ: 1}, editions: ['1.3', '1.5']}, {cost: {organ: 2}, editions: ['1.6']}]
    modifiers: [{add: {evasion: 1}}, {add: {evasion: 1}, if: affinities}]
  - name: Monster Tooth Necklace
    source: Organ Grinder
    keywords: [item, jewelry, bone]
    affinities: {right: red}
    bonus_needs: {complete: {red: 2}}
    recipes: [{cost: {scrap: 1, bone: 1}, needs: [Heat]}]
    modifiers: [{add: {strength: 1}}, {add: {strength: 1}, if: affinities}]
  - name: Stone Noses
    source: Organ Grinder
    keywords: [item, jewelry]
    recipes: [{is_free: true, endeavors: 1}]
    triggers: [{when: arrival, steps: [+1 survival, +1 insanity]}]
  - name: Arc Bow
    source: Plumery
    keywords: [weapon, ranged, bow, two-handed]
    rules: [Slow, Range 6, Cumbersome]
    speed: 1
    accuracy: 6
    strength: 9
    affinities: {left: red, right: green}
    bonus_needs: {puzzle: {red: 1, green: 1}, complete: {blue: 1}}
    recipes: [{cost: {scrap: 1, Phoenix Whisker: 1, Wishbone: 1}}]
    modifiers: [{add: {range: 2}, if: [affinities, with this]}]
  - name: Bird Bread
    source: Plumery
    keywords: [item, consumable, soluble]
    affinities: {right: green}
    recipes: [{cost: {hide: 3, Pustules: 1}}]
    actions:
      - cost: activation + consume
        limit: showdown
        steps:
          - {do: armor, by: 1}
          - {do: status, status: priority}
          - {do: chance, needs: 2, otherwise: [{do: change, what: survival, by: -survival}]}
  - name: Bloom Sphere
    source: Plumery
    keywords: [item, stinky, other]
    affinities: {left: green, right: blue}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {bone: 3, Small Hand Parasites: 1}}]
    triggers:
      - when: targeted
        if: affinities
        steps: [{do: chance, needs: 6, then: [{do: remind, text: 'The monster picks another target, if it can.'}]}]
  - name: Crest Crown
    source: Plumery
    keywords: [item, other]
    affinities: {top: blue, left: red, right: green, bottom: blue}
    bonus_needs: {puzzle: {red: 1, blue: 2}}
    recipes: [{cost: {organ: 6, Phoenix Crest: 1}}]
    triggers:
      - when: depart
        if: affinities
        steps: [{do: change, what: insanity, by: blue}, {do: change, what: survival, by: blue}]
    actions: [{if: insane, cost: activation, steps: [{do: reshuffle}]}]
  - name: Feather Mantle
    source: Plumery
    keywords: [item, flammable]
    affinities: {left: blue, right: green, bottom: red}
    recipes: [{cost: {scrap: 1, Tail Feathers: 2}}]
    triggers:
      - when: knockback
        steps:
          - do: remind
            text: You may shorten the knockback by up to 3 spaces, and you collide with no survivor.
            about: knockback
  - name: Feather Shield
    source: Plumery
    keywords: [weapon, melee, shield, flammable]
    rules: [Block 1]
    speed: 3
    accuracy: 7
    strength: 0
    affinities: {top: blue}
    bonus_needs: {complete: {red: 1, blue: 1, green: 1}}
    recipes: [{cost: {Small Feathers: 2, Muculent Droppings: 1}}]
    modifiers: [{add: {brain_damage: -1}, if: affinities}]
  - name: Hollow Sword
    source: Plumery
    keywords: [weapon, melee, sword, bone]
    rules: [Frail, Paired]
    speed: 3
    accuracy: 5
    strength: 3
    recipes: [{cost: {bone: 2, hide: 2, Hollow Wing Bones: 1}}]
    triggers: [{when: perfect_hit, if: with this, steps: [{do: extra_dice}]}]
  - name: Hollowpoint Arrow
    source: Plumery
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow]
    speed: 1
    accuracy: 6
    strength: 11
    recipes: [{cost: {scrap: 1, Hollow Wing Bones: 1}}]
    modifiers: [{rules: Activation Limit 1, if: with this}]
    triggers: [{when: hit, if: with this, steps: [{do: monster_token, what: movement, by: -1}]}]
  - name: Hours Ring
    source: Plumery
    keywords: [item, other]
    rules: [Unique, Selfish]
    recipes: [{cost: {organ: 5, Shimmering Halo: 1}}]
    modifiers:
      - {forbid: [gain_token, gain_hunt_xp, gain_weapon_proficiency]}
      - {immune: bleeding}
      - {allow: depart_retired}
  - name: Phoenix Faulds
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {waist: 4}
    recipes: [{cost: {organ: 1, Iron: 1, Leather: 1, Tail Feathers: 1}}]
    triggers: [{when: depart, steps: [+1 insanity]}]
  - name: Phoenix Gauntlet
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {arms: 4}
    recipes: [{cost: {bone: 1, Iron: 1, Leather: 1, Small Feathers: 1}}]
    triggers: [{when: depart, steps: [+1 insanity]}]
  - name: Phoenix Greaves
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {legs: 4}
    affinities: {right: red}
    recipes: [{cost: {organ: 1, Iron: 1, Leather: 1, Small Feathers: 1}}]
    modifiers: [{add: {movement: 2}, if: insane}]
  - name: Phoenix Helm
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {head: 4}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {green: 1, red: 1}}
    recipes: [{cost: {bone: 1, Small Feathers: 1, Hollow Wing Bones: 1}}]
    triggers: [{when: arrival, if: [affinities, insane], steps: [+1 evasion token]}]
  - name: Phoenix Plackart
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {body: 4}
    affinities: {top: blue, left: green, right: red}
    bonus_needs: {puzzle: {red: 1, blue: 1, green: 1}}
    recipes: [{cost: {hide: 1, Iron: 1, Leather: 1, Tail Feathers: 1}}]
    triggers:
      - when: is_hit
        if: [affinities, insane]
        limit: round
        steps: [{do: prevent}, {do: damage, location: brain, amount: 1}]
  - name: Sonic Tomahawk
    source: Plumery
    keywords: [weapon, melee, axe, metal]
    speed: 3
    accuracy: 5
    strength: 2
    affinities: {left: red}
    bonus_needs: {puzzle: {red: 1}, complete: {green: 2, blue: 1}}
    recipes: [{cost: {Hollow Wing Bones: 1, Small Feathers: 1, Iron: 1}}]
    modifiers: [{rules: [Savage, Paired], if: [affinities, with this]}]
    triggers: [{when: perfect_hit, if: with this, steps: [{do: extra_dice}]}]
  - name: Bandages
    source: Skinnery
    keywords: [item]
    affinities: {right: blue, bottom: green}
    recipes: [{cost: {hide: 1}}]
    actions: [{who: self or adjacent, cost: activation, steps: [-2 bleeding]}]
  - name: Rawhide Boots
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {legs: 1}
    recipes: [{cost: {hide: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
  - name: Rawhide Drum
    source: Skinnery
    keywords: [item, rawhide, instrument, noisy]
    affinities: {left: green}
    recipes: [{cost: {bone: 1, hide: 1}, needs: [Drums]}]
    triggers:
      - {when: arrival, steps: [{do: change, what: insanity, by: 1, who: every survivor}]}
      - {when: survival_action, if: for encourage, steps: [{do: encourage, who: every fallen non-deaf survivor}]}
  - name: Rawhide Gloves
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {arms: 1}
    affinities: {left: red}
    recipes: [{cost: {hide: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
  - name: Rawhide Headband
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {head: 1}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}
    recipes: [{cost: {hide: 1}}]
    actions: [{if: affinities, cost: activation, steps: [{do: peek, deck: ai, amount: 2}]}]
  - name: Rawhide Pants
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {waist: 1}
    recipes: [{cost: {hide: 1}}]
  - name: Rawhide Vest
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {body: 1}
    affinities: {top: blue, right: red}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    recipes: [{cost: {hide: 1}}]
    modifiers: [{add: {evasion: 1}, if: affinities}]
  - name: Rawhide Whip
    source: Skinnery
    keywords: [weapon, melee, whip, rawhide]
    speed: 3
    accuracy: 7
    strength: 1
    recipes: [{cost: {bone: 1, hide: 1}, needs: [Ammonia]}]
    triggers: [{when: wound, name: Provoke, if: with this, steps: [{do: status, status: priority}]}]
  - name: Beast Knuckle
    source: Stone Circle
    keywords: [weapon, melee, katar, bone]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 4
    recipes: [{cost: {Pelt: 1, Large Flat Tooth: 1}}]
    triggers: [{when: wound, if: with this, steps: [{do: monster_boost, what: toughness, by: -1, until: attack}]}]
  - name: Blood Paint
    source: Stone Circle
    keywords: [item, soluble]
    recipes: [{cost: {organ: 1, Bladder: 1}, needs: [Paint]}]
    actions:
      - if: weapon on its left or weapon on its right
        cost: activation
        steps:
          - {do: extra, what: activation}
          - {do: extra, what: activation}
          - do: boost
            modifiers:
              - {forbid: attack, unless: with gear on its left or with gear on its right}
              - {forbid: attack, if: with two-handed}
            until: act
  - name: Blue Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {blue: 5}}
    recipes:
      - {cost: {organ: 3}, editions: ['1.3', '1.5']}
      - {cost: {organ: 3}, editions: ['1.6'], source: Barber Surgeon}
    triggers: [{when: trap, if: affinities, steps: [{do: chance, needs: 6, then: [{do: prevent}]}]}]
    unconfirmed: The app draws another hit location in the trap's place, which no source confirms.
  - name: Bone Earrings
    source: Stone Circle
    keywords: [item, jewelry, bone]
    recipes: [{cost: {bone: 1, Shank Bone: 1}}]
    triggers: [{when: arrival, if: [insane, carries only bone], steps: [+2 speed tokens, +2 strength tokens]}]
  - name: Boss Mehndi
    source: Stone Circle
    keywords: [item, soluble]
    recipes:
      - {cost: {bone: 1, Golden Whiskers: 1}, editions: ['1.3', '1.5']}
      - {cost: {bone: 1, Beast Steak: 1}, editions: ['1.6']}
    modifiers: [{add: {speed: 1}, to: every adjacent insane survivor}]
  - name: Green Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {green: 5}}
    recipes:
      - {cost: {organ: 3}, editions: ['1.3', '1.5']}
      - {cost: {organ: 3}, editions: ['1.6'], source: Barber Surgeon}
    triggers: [{when: would_die, if: affinities, steps: [{do: chance, needs: 6, then: [{do: prevent}]}]}]
  - name: Lance of Longinus
    source: Stone Circle
    keywords: [melee, weapon, spear, two-handed, bone]
    rules: [Irreplaceable, Reach 2]
    speed: 2
    accuracy: 6
    strength: 9
    recipes: [{cost: {organ: 6, Legendary Horns: 1}}]
    triggers: [{when: wound, if: with this, limit: showdown, steps: [{do: monster_token, what: toughness, by: -1}]}]
  - name: Red Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {red: 5}}
    recipes:
      - {cost: {organ: 3}, editions: ['1.3', '1.5']}
      - {cost: {organ: 3}, editions: ['1.6'], source: Barber Surgeon}
    modifiers: [{allow: plain_wound_roll, if: affinities}]
    unconfirmed: No source says whether that die can be a critical wound. Here it cannot.
  - name: Screaming Bracers
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {arms: 2}
    affinities: {left: red, top: green}
    recipes: [{cost: {hide: 1, Pelt: 1}}]
    triggers:
      - when: arrival
        of: party
        steps:
          - {do: add_terrain, name: Acanthus Plant}
          - {do: add_terrain, name: Acanthus Plant}
          - {do: remind, text: You may add 2 to your rolls for terrain.}
    unconfirmed: Edition 1.6 adds no Acanthus Plants.
  - name: Screaming Coat
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {body: 2}
    affinities: {top: blue, left: green, right: blue, bottom: green}
    recipes: [{cost: {bone: 1, Pelt: 1}}]
    actions:
      - name: Slam
        cost: movement
        steps:
          - do: remind
            text: Make a full move in a straight line, of 4 spaces or more, that ends adjacent to the monster.
          - {do: monster_knockback, amount: 1}
          - {do: monster_boost, what: toughness, by: -1, until: round}
  - name: Screaming Horns
    source: Stone Circle
    keywords: [armor, set, bone]
    armor: {head: 3}
    affinities: {bottom: blue}
    recipes: [{cost: {scrap: 1, Spiral Horn: 1}}]
    actions:
      - cost: activation
        steps:
          - {do: boost, add: {movement: 1}, until: round, who: every non-deaf insane survivor}
          - {who: every survivor, where: deaf or not insane, steps: [+1 insanity]}
  - name: Screaming Leg Warmers
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {legs: 2}
    affinities: {top: blue, right: red}
    recipes: [{cost: {hide: 1, Pelt: 1}}]
    triggers: [{when: arrival, steps: [+3 insanity]}]
  - name: Screaming Skirt
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {waist: 3}
    affinities: {right: green, bottom: blue}
    recipes: [{cost: {Pelt: 1}, editions: ['1.3', '1.5']}, {cost: {hide: 1, Pelt: 1}, editions: ['1.6']}]
    modifiers: [{add: {roll: 1}, if: [rolling severe injury, at waist]}]
  - name: Adventure Sword
    source: Rare Gear
    keywords: [weapon, melee, sword, finesse, other]
    rules: [Unique, Irreplaceable]
    speed: 3
    accuracy: 6
    strength: 0
    modifiers: [{add: {strength: courage}, if: with this}]
  - name: Butcher Cleaver
    source: Rare Gear
    keywords: [weapon, melee, axe, other]
    rules: [Paired, Sentient, Irreplaceable]
    speed: 2
    accuracy: 5
    strength: 5
  - name: Forsaker Mask
    source: Rare Gear
    keywords: [item, mask, metal, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 2}
    triggers: [{when: aftermath, steps: [lost]}]
    actions:
      - {name: Build the Mask Maker, during: settlement, unless: on hunt, cost: archive, steps: [gain Mask Maker]}
    unconfirmed: An earlier printing keeps its wearer, who gains 1 activation as each act begins while insane.
  - name: Lantern Halberd
    source: Rare Gear
    keywords: [weapon, melee, two-handed, spear, other]
    rules: [Reach 2, Irreplaceable, Unique]
    speed: 2
    accuracy: 4
    strength: 7
    triggers:
      - when: attack_end
        if: [with this, standing]
        steps: [{do: remind, text: You may move up to 2 spaces straight away from the monster.}]
  - name: Muramasa
    source: Rare Gear
    keywords: [weapon, melee, katana, two-handed, other]
    rules: [Frail, Sharp, Sentient, Deadly 2, Unique]
    speed: 6
    accuracy: 6
    strength: 6
    triggers: [{when: critical, if: with this, steps: [+2 bleeding]}]
  - name: Regal Faulds
    aliases: [regalFauldsGC]
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {waist: 4}
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - name: Regal Gauntlet
    aliases: [regalGauntletGC]
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {arms: 4}
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - name: Regal Greaves
    aliases: [regalGreavesGC]
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {legs: 4}
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - name: Regal Helm
    aliases: [regalHelmGC]
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {head: 4}
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - name: Regal Plackart
    aliases: [regalPlackartGC]
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {body: 4}
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - name: Steel Shield
    source: Rare Gear
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Irreplaceable]
    speed: 1
    accuracy: 6
    strength: 6
    modifiers: [{add: {movement: -3}}]
    triggers:
      - {when: is_hit, cost: 1 survival, steps: [{do: prevent}]}
      - {when: is_hit, cost: activation, steps: [{do: prevent}]}
  - name: Steel Sword
    source: Rare Gear
    keywords: [weapon, melee, sword, finesse, metal]
    rules: [Irreplaceable, Slow, Sharp]
    speed: 1
    accuracy: 4
    strength: 5
    triggers: [{when: perfect_hit, if: with this, steps: [{do: boost, add: {strength: 1d10}, until: attack}]}]
  - name: Thunder Maul
    source: Rare Gear
    keywords: [weapon, melee, club, two-handed, other]
    rules: [Irreplaceable, Unique, Cursed]
    speed: 2
    accuracy: 6
    strength: 10
    triggers:
      - when: perfect_hit
        if: with this
        steps:
          - {do: monster_knock_down}
          - {do: suffer, location: arms}
          - {do: damage, location: brain, amount: 1, who: every non-deaf survivor}
  - name: Twilight Sword
    source: Rare Gear
    keywords: [weapon, melee, two-handed, finesse, other]
    rules: [Slow, Cursed, Cumbersome, Sentient, Irreplaceable]
    speed: 1
    accuracy: 9
    strength: 9
    modifiers:
      - {add: {accuracy: weapon_proficiency}, if: [with this, trains with Twilight Sword]}
      - {rules: Devastating 2, if: [with this, against Watcher]}
  - name: Blood Sheath
    source: Weapon Crafter
    keywords: [item, bone, other]
    rules: [Block 1]
    recipes:
      - {cost: {organ: 5, Hollow Wing Bones: 1, Muculent Droppings: 1}, editions: ['1.3', '1.5']}
      - {cost: {organ: 5, Hollow Wing Bones: 1, Muculent Droppings: 1}, editions: ['1.6'], source: Plumery}
    modifiers: [{rules: Sharp, without_rules: Frail, if: [with Rainbow Katana, with gear on its left]}]
  - name: Counterweighted Axe
    source: Weapon Crafter
    keywords: [weapon, melee, axe, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: red, right: green}
    bonus_needs: {complete: {green: 1}, puzzle: {red: 1}}
    recipes: [{cost: {bone: 2, hide: 1, organ: 1}}]
    triggers: [{when: perfect_hit, if: [affinities, with this], steps: [{do: forgo_hit}, {do: wound}]}]
    unconfirmed: The sources differ on its bonus. Edition 1.6 gives it once in an attack.
  - name: Finger of God
    source: Weapon Crafter
    keywords: [weapon, melee, spear, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {top: red}
    bonus_needs: {complete: {red: 1, blue: 1, green: 1}}
    recipes:
      - {cost: {bone: 4, Phoenix Finger: 1}, editions: ['1.3', '1.5']}
      - {cost: {bone: 4, Phoenix Finger: 1}, editions: ['1.6'], source: Plumery}
    modifiers: [{add: {accuracy: 1, strength: 1}, if: [affinities, survival >= 5]}]
  - name: Rainbow Katana
    source: Weapon Crafter
    keywords: [weapon, melee, katana, finesse, two-handed]
    rules: [Frail]
    speed: 4
    accuracy: 4
    strength: 4
    affinities: {left: red}
    bonus_needs: {complete: {green: 1, blue: 1}, puzzle: {red: 1}}
    recipes:
      - {cost: {iron: 1, bone: 6, Bird Beak: 1, Rainbow Droppings: 1}, needs: [Heat], editions: ['1.3', '1.5']}
      - cost: {iron: 1, bone: 6, Bird Beak: 1, Rainbow Droppings: 1}
        needs: [Heat]
        editions: ['1.6']
        source: Plumery
    modifiers: [{rules: Deadly, if: [affinities, with this]}]
  - name: Scrap Dagger
    source: Weapon Crafter
    keywords: [weapon, melee, dagger, metal]
    speed: 3
    accuracy: 7
    strength: 2
    affinities: {top: red, right: red}
    recipes: [{cost: {scrap: 1, bone: 1}, needs: [Heat]}]
    triggers: [{when: perfect_hit, if: with this, steps: [{do: boost, add: {strength: 2}, until: attack}]}]
  - name: Scrap Sword
    source: Weapon Crafter
    keywords: [weapon, melee, sword, metal]
    speed: 2
    accuracy: 5
    strength: 3
    affinities: {top: blue}
    bonus_needs: {complete: {red: 2, blue: 1}}
    recipes: [{cost: {scrap: 1, bone: 2}, needs: [Heat]}]
    modifiers: [{rules: Deadly, if: [affinities, with this]}]
    triggers: [{when: perfect_hit, if: with this, steps: [{do: boost, add: {strength: 4}, until: attack}]}]
  - name: Skullcap Hammer
    source: Weapon Crafter
    keywords: [weapon, melee, club, bone]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {bottom: green}
    recipes: [{cost: {scrap: 1, bone: 2}, editions: ['1.3', '1.5']}, {cost: {hide: 1, Skull: 1}, editions: ['1.6']}]
    triggers:
      - when: perfect_hit
        if: with this
        limit: round
        steps: [{do: monster_boost, what: speed, by: -1, until: monster_turn}]
  - name: Whistling Mace
    source: Weapon Crafter
    keywords: [weapon, melee, club, bone]
    rules: [Unwieldy]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, bone: 2}}]
    triggers:
      - when: perfect_hit
        if: with this
        steps: [{do: peek, deck: ai}, {do: remind, text: You may put the top AI card at the bottom of the deck.}]
  - name: Zanbato
    source: Weapon Crafter
    keywords: [weapon, melee, grand weapon, two-handed, bone, mineral]
    rules: [Slow, Frail, Deadly]
    speed: 1
    accuracy: 6
    strength: 6
    affinities: {top: red, right: green}
    bonus_needs: {complete: {green: 1}, puzzle: {red: 1}}
    calcifies_to: Calcified Zanbato
    recipes:
      - {cost: {hide: 2, Great Cat Bones: 1}, editions: ['1.3', '1.5']}
      - {cost: {scrap: 3, hide: 1, Perfect Bone: 1}, editions: ['1.6']}
    modifiers: [{rules: [Devastating 1], if: [affinities, with this]}]
  - name: Portcullis Key
    source: Other
    unconfirmed: No source gives a rule of its own. One hunt event gives it, and another spends it.
  - {name: Cloth, source: Starting Gear, keywords: [armor], armor: {waist: 1}}
  - name: Founding Stone
    source: Starting Gear
    keywords: [weapon, melee, stone]
    speed: 2
    accuracy: 7
    strength: 1
    actions: [{name: Sling the Founding Stone, cost: activation + archive, steps: [{do: auto_hit, critical: true}]}]
