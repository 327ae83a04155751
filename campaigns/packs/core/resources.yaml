version: 2
resources:
  - name: ???
    aliases: [_question_marks]
    deck: basic
    keywords: [organ, hide, bone, consumable]
    copies: 2
  - {name: Broken Lantern, deck: basic, keywords: [scrap], copies: 2}
  - name: Love Juice
    deck: basic
    keywords: [organ, consumable]
    copies: 2
    unconfirmed: Its use is recalled, and is in none of our sources.
    endeavors:
      - name: Intimacy
        endeavors: 0
        cost: {Love Juice: 1}
        steps:
          - {do: nominate, role: parent, couple: true, where: can consume, or_end: true}
          - {do: trigger, event: Intimacy, about_them: true}
  - {name: Monster Bone, deck: basic, keywords: [bone], copies: 4}
  - {name: Monster Hide, deck: basic, keywords: [hide], copies: 7}
  - {name: Monster Organ, deck: basic, keywords: [organ], copies: 3}
  - {name: Perfect Bone, deck: basic, keywords: [perfect, bone], edition: '1.6', copies: 2}
  - {name: Perfect Hide, deck: basic, keywords: [perfect, hide], edition: '1.6', copies: 2}
  - name: Perfect Organ
    deck: basic
    keywords: [perfect, organ, consumable]
    edition: '1.6'
    copies: 2
  - {name: Skull, deck: basic, keywords: [bone]}
  - {name: Black Lichen, deck: strange, keywords: [bone, organ, hide, consumable, other]}
  - {name: Cocoon Membrane, deck: strange, keywords: [organ, other]}
  - {name: Elder Cat Teeth, deck: strange, keywords: [bone]}
  - {name: Fresh Acanthus, deck: strange, keywords: [herb], copies: 4}
  - {name: Iron, deck: strange, keywords: [iron, scrap], copies: 8}
  - {name: Lantern Tube, deck: strange, keywords: [organ, scrap]}
  - {name: Leather, deck: strange, keywords: [leather, hide], copies: 4}
  - {name: Legendary Horns, deck: strange, keywords: [bone, scrap]}
  - {name: Perfect Crucible, deck: strange, keywords: [iron]}
  - {name: Phoenix Crest, deck: strange, keywords: [organ]}
  - {name: Second Heart, deck: strange, keywords: [organ, bone]}
  - {name: Beast Steak, deck: Screaming Antelope, keywords: [organ, consumable], copies: 2}
  - {name: Bladder, deck: Screaming Antelope, keywords: [organ, consumable]}
  - {name: Large Flat Tooth, deck: Screaming Antelope, keywords: [bone], copies: 2}
  - {name: Muscly Gums, deck: Screaming Antelope, keywords: [organ, consumable], copies: 2}
  - {name: Pelt, deck: Screaming Antelope, keywords: [hide], copies: 3}
  - {name: Screaming Brain, deck: Screaming Antelope, keywords: [organ, consumable]}
  - {name: Shank Bone, deck: Screaming Antelope, keywords: [bone], copies: 4}
  - {name: Spiral Horn, deck: Screaming Antelope, keywords: [bone]}
  - {name: Bird Beak, deck: Phoenix, keywords: [bone]}
  - {name: Black Skull, deck: Phoenix, keywords: [iron, skull, bone]}
  - {name: Hollow Wing Bones, deck: Phoenix, keywords: [bone], copies: 3}
  - {name: Muculent Droppings, deck: Phoenix, keywords: [organ], copies: 3}
  - {name: Phoenix Eye, deck: Phoenix, keywords: [organ, scrap]}
  - {name: Phoenix Finger, deck: Phoenix, keywords: [bone], copies: 2}
  - {name: Phoenix Whisker, deck: Phoenix, keywords: [hide]}
  - {name: Pustules, deck: Phoenix, keywords: [organ, consumable], copies: 2}
  - {name: Rainbow Droppings, deck: Phoenix, keywords: [organ, consumable]}
  - {name: Shimmering Halo, deck: Phoenix, keywords: [organ]}
  - {name: Small Feathers, deck: Phoenix, keywords: [hide], copies: 3}
  - {name: Small Hand Parasites, deck: Phoenix, keywords: [organ]}
  - {name: Tail Feathers, deck: Phoenix, keywords: [hide], copies: 3}
  - {name: Wishbone, deck: Phoenix, keywords: [bone]}
  - {name: Curious Hand, deck: White Lion, keywords: [hide]}
  - {name: Eye of Cat, deck: White Lion, keywords: [organ, consumable]}
  - {name: Golden Whiskers, deck: White Lion, keywords: [organ]}
  - name: Great Cat Bones
    deck: White Lion
    keywords: [bone]
    copies: 4
    aliases: [Great Cat Bone]
  - {name: Lion Claw, deck: White Lion, keywords: [bone], copies: 3}
  - {name: Lion Tail, deck: White Lion, keywords: [hide]}
  - {name: Lion Testes, deck: White Lion, keywords: [organ, consumable]}
  - {name: Shimmering Mane, deck: White Lion, keywords: [hide]}
  - {name: Sinew, deck: White Lion, keywords: [organ], copies: 2}
  - {name: White Fur, deck: White Lion, keywords: [hide], copies: 4}
  - {name: Crab Spider, deck: vermin, keywords: [hide, vermin, consumable], copies: 3}
  - {name: Cyclops Fly, deck: vermin, keywords: [vermin, consumable]}
  - {name: Hissing Cockroach, deck: vermin, keywords: [vermin, consumable]}
  - {name: Lonely Ant, deck: vermin, keywords: [vermin, consumable]}
  - {name: Nightmare Tick, deck: vermin, keywords: [vermin, consumable]}
  - {name: Sword Beetle, deck: vermin, keywords: [vermin, consumable]}
