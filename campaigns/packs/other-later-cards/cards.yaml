version: 2
resources:
  - {name: Broken Prism Lantern, deck: basic, keywords: [scrap], unconfirmed: Its number of copies is unknown.}
  - {name: Serpentine Tailbone, deck: indomitable, keywords: [indomitable, perfect, bone]}
  - {name: Breathtaking Blubber, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Impacted Gusk, deck: indomitable, keywords: [indomitable, perfect, bone, organ]}
  - {name: Fortune Feather, deck: indomitable, keywords: [indomitable, perfect, hide]}
  - {name: Gleaming Gizzard, deck: indomitable, keywords: [indomitable, perfect, organ, consumable]}
  - {name: Neutron Seed, deck: indomitable, keywords: [indomitable, perfect, organ, stone]}
  - {name: Denticulated Bladehip, deck: indomitable, keywords: [indomitable, bone]}
  - {name: Gnawed Gastrolith, deck: indomitable, keywords: [indomitable, perfect, stone]}
  - {name: Prime Beast Steak, deck: indomitable, keywords: [indomitable, perfect, organ, consumable]}
  - {name: Aggregate Silk Gland, deck: indomitable, keywords: [indomitable, perfect, organ]}
  - {name: Solenoglyphous Fang, deck: indomitable, keywords: [indomitable, perfect, bone, organ]}
  - {name: Bioluminescent Tonsils, deck: strange, keywords: [organ]}
  - {name: Black Resin, deck: strange, keywords: [elastomer]}
  - {name: Cold Living Flesh, deck: strange, keywords: [organ]}
  - {name: Denture Jabillo, deck: strange, keywords: [perfect, bone, fruit, virid]}
  - {name: Dreaming Baneberry, deck: strange, keywords: [fruit, consumable, virid]}
  - {name: Fissile Pancreas, deck: strange, keywords: [perfect, organ]}
  - {name: Gular Sac, deck: strange, keywords: [hide, organ]}
  - {name: Heart of the Sword Saint, deck: strange, keywords: [perfect, organ]}
  - {name: Lifting Milkweed, deck: strange, keywords: [herb, virid]}
  - {name: Lungs of the Sword Saint, deck: strange, keywords: [perfect, organ]}
  - {name: Prime Tusk, deck: strange, keywords: [bone]}
  - {name: Pyrolytic Light, deck: strange, keywords: [iron]}
  - {name: Red Thread, deck: strange, keywords: [hide]}
  - {name: Reticulated Grabber, deck: strange, keywords: [bone, hide, organ]}
  - {name: Stonenail Jericho, deck: strange, keywords: [herb, virid]}
  - {name: Vim Basil, deck: strange, keywords: [herb, consumable, virid]}
  - {name: Wailing Rattlegrass, deck: strange, keywords: [herb, virid]}
  - {name: Carmine Cochineal, deck: vermin, keywords: [organ, vermin], unconfirmed: Its number of copies is unknown.}
  - {name: Cat Tongue, deck: indomitable, keywords: [indomitable, perfect, organ, consumable]}
  - {name: Layered Maxilla, deck: indomitable, keywords: [indomitable, perfect, bone]}
  - {name: Overgrown Dewclaw, deck: indomitable, keywords: [indomitable, perfect, bone]}

innovations:
  - {name: Blood Weaving, incomplete: true}
  - {name: Bloomery, incomplete: true}
  - {name: Culling Cuisine, incomplete: true}
  - {name: Goth Concealer, incomplete: true}
  - {name: Goth's Grave, incomplete: true}
  - {name: Holy Hovel, incomplete: true}
  - {name: Holy Sacrifice, incomplete: true}
  - {name: Holy Scarification, incomplete: true}
  - {name: Holy Shrine, incomplete: true}
  - {name: Implanted Memories, incomplete: true}
  - {name: Lucid Dreams, incomplete: true}
  - {name: Precious Fragments, incomplete: true}
  - {name: Soda Fountain, incomplete: true}
  - {name: Trick Transport, incomplete: true}

locations:
  - {name: Dark Armory, incomplete: true}
  - {name: Sanguine Extrusion, incomplete: true}
  - {name: Wrought Ironworks, incomplete: true}

fighting_arts:
  - {name: Adrenaline, incomplete: true}
  - {name: Beginner's Luck, incomplete: true}
  - {name: Chin Dash, incomplete: true}
  - {name: Cross Counter, incomplete: true}
  - {name: Curse Conductor, incomplete: true}
  - {name: Dubious Fare, incomplete: true}
  - {name: Freeclimber, incomplete: true}
  - {name: Inversion, incomplete: true}
  - {name: Reframe, incomplete: true}
  - {name: Sieging Offense, incomplete: true}
  - {name: Soaring Advance, incomplete: true}
  - {name: Virtuous, incomplete: true}
  - {name: Dreamform, secret: true, incomplete: true}
  - {name: Hardheaded, secret: true, incomplete: true}
  - {name: Heart of Olthawartta, secret: true, incomplete: true}
  - {name: Moonwolf Style, secret: true, incomplete: true}
  - {name: Quadradept, secret: true, incomplete: true}
  - {name: Rousing Wail, secret: true, incomplete: true}
  - {name: Sacred Code, secret: true, incomplete: true}
  - {name: Story of the Forged, secret: true, incomplete: true}
  - {name: Story of the Library, secret: true, incomplete: true}
  - {name: Unshackled, secret: true, incomplete: true}
  - {name: Vault Key, secret: true, incomplete: true}

disorders:
  - {name: Anachronistic, incomplete: true}
  - {name: Anhedonia, incomplete: true}
  - {name: Battle Drunk, incomplete: true}
  - {name: Codependent, incomplete: true}
  - {name: Cowardice, incomplete: true}
  - {name: Durability Delusion, incomplete: true}
  - {name: Hyperalgesia, incomplete: true}
  - {name: Intrepid, incomplete: true}
  - {name: Martyr, incomplete: true}
  - {name: Serenity Delusion, incomplete: true}
  - {name: Struggler, incomplete: true}

impairments:
  - {name: Gender Swap, incomplete: true}

abilities:
  - {name: Dream of the Heart, text: A character., incomplete: true}
  - {name: Natural Healer, text: A character., incomplete: true}
  - {name: Sanctimonious, text: A character., incomplete: true}
  - {name: The Ardent, text: A character., incomplete: true}
  - {name: The Challenger, text: A character., incomplete: true}
  - {name: The Crabby, text: A character., incomplete: true}
  - {name: The Disinterested, text: A character., incomplete: true}
  - {name: The Glamorous, text: A character., incomplete: true}
  - {name: The Impetuous, text: A character., incomplete: true}
  - {name: The Lost Echo, text: A character., incomplete: true}
  - {name: The Red Survivor, text: A character., incomplete: true}
  - {name: The Savior, text: A character., incomplete: true}
  - {name: The Unfettered, text: A character., incomplete: true}
  - {name: The Versatile, text: A character., incomplete: true}
