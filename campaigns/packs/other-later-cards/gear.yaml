version: 2
gear:
  - {name: Bitter Beastcloak, source: Beta, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Furnace Lantern, source: Beta, incomplete: true}
  - {name: Gilded Greatcleaver, source: Beta, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Hysteria Powder, source: Beta, incomplete: true}
  - {name: Lagabond Hoppers, source: Beta, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Lagabond Nails, source: Beta, keywords: [weapon, katar], incomplete: true}
  - {name: Obligate Gallant Blade, source: Beta, keywords: [weapon, sword], incomplete: true}
  - {name: Obligate Gallant Shield, source: Beta, keywords: [weapon, shield], incomplete: true}
  - {name: Osseous Scrap Blade, source: Beta, keywords: [weapon, sword], incomplete: true}
  - {name: Pain Eater, source: Beta, keywords: [weapon, shield], incomplete: true}
  - {name: Serrated Greatcleaver, source: Beta, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Speaker Cult Pipe, source: Beta, incomplete: true}
  - {name: Thermal Wrappings, source: Beta, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Woe Hachigane, source: Beta, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Woe Kusarigama, source: Beta, keywords: [weapon, scythe], incomplete: true}
  - {name: Wrought Greatshield, source: Blacksmith, keywords: [weapon, shield], incomplete: true}
  - {name: Wrought Lantern Mantle, source: Blacksmith, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Wrought Longbow, source: Blacksmith, keywords: [weapon, bow], incomplete: true}
  - {name: Wrought Sledge, source: Blacksmith, keywords: [weapon, club], incomplete: true}
  - {name: Wrought Tachi, source: Blacksmith, keywords: [weapon, katana], incomplete: true}
  - {name: Wrought Twinspear, source: Blacksmith, keywords: [weapon, spear], incomplete: true}
  - {name: Fetid Frog Tea, source: Meal, incomplete: true}
  - {name: Binding Chain, source: Pattern, incomplete: true}
  - {name: Bow Scab, source: Pattern, keywords: [weapon, bow], incomplete: true}
  - {name: Bully Hammer, source: Pattern, keywords: [weapon, club], incomplete: true}
  - {name: Count Sandals, source: Pattern, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Count Tabard, source: Pattern, keywords: [armor], text: Worn on the waist., incomplete: true}
  - {name: Count Treukh, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Count Vest, source: Pattern, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Count Wrappings, source: Pattern, keywords: [armor], text: Worn on the arms., incomplete: true}
  - {name: Dashing Reaper, source: Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Dissecting Celurit, source: Pattern, keywords: [weapon, scythe], incomplete: true}
  - {name: Earl Boots, source: Pattern, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Earl Jaw Guard, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Earl Raiment, source: Pattern, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Earl Sleeves, source: Pattern, keywords: [armor], text: Worn on the arms., incomplete: true}
  - {name: Earl Tassets, source: Pattern, keywords: [armor], text: Worn on the waist., incomplete: true}
  - {name: Fated Dagger, source: Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: First Tree Cudgel, source: Pattern, keywords: [weapon, club], incomplete: true}
  - {name: Greatest Gaxe, source: Pattern, keywords: [weapon, axe], incomplete: true}
  - {name: Grimacing Guillotine, source: Pattern, incomplete: true}
  - {name: Halberd Scab, source: Pattern, keywords: [weapon, spear], incomplete: true}
  - {name: Heartleech Baselard, source: Pattern, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Holy Sword Whip, source: Pattern, keywords: [weapon, sword], incomplete: true}
  - {name: Horokubiya Dagger, source: Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Inquisitorial Saw, source: Pattern, keywords: [weapon, scythe], incomplete: true}
  - {name: Jaw Saw, source: Pattern, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Knife Scab, source: Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Lordsruin, source: Pattern, keywords: [weapon, scythe], incomplete: true}
  - {name: Mage's Hood, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Marchioness Blouse, source: Pattern, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Marchioness Gloves, source: Pattern, keywords: [armor], text: Worn on the arms., incomplete: true}
  - {name: Marchioness Gorget, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Marchioness Sollerets, source: Pattern, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Marchioness Trousers, source: Pattern, keywords: [armor], text: Worn on the waist., incomplete: true}
  - {name: Maul Scab, source: Pattern, keywords: [weapon, club], incomplete: true}
  - {name: Oblouk Shield, source: Pattern, keywords: [weapon, shield], incomplete: true}
  - {name: Poison Partisan, source: Pattern, keywords: [weapon, spear], incomplete: true}
  - {name: Roaring Harmonica, source: Pattern, keywords: [weapon, instrument], incomplete: true}
  - {name: Screaming Sun Mask, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Screaming Tanto, source: Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Shield of Courage, source: Pattern, keywords: [weapon, shield], incomplete: true}
  - {name: Spiral Mask, source: Pattern, incomplete: true}
  - {name: Stampede Glaive, source: Pattern, keywords: [weapon, axe], incomplete: true}
  - {name: Sunlantern Mask, source: Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Sword Scab, source: Pattern, keywords: [weapon, sword], incomplete: true}
  - {name: Syncretic Vestments, source: Pattern, incomplete: true}
  - {name: Tachyon Nodachi, source: Pattern, keywords: [weapon, katana], incomplete: true}
  - {name: Thumping Timpani, source: Pattern, keywords: [weapon, instrument], incomplete: true}
  - {name: Tyrant Slayer, source: Pattern, keywords: [weapon, bow], incomplete: true}
  - {name: Veteran Lantern Cuirass, source: Pattern, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Voluptuous Bodysuit, source: Pattern, incomplete: true}
  - {name: Amethyst Splash, source: Rare Gear, incomplete: true}
  - {name: Black Gauntlet, source: Rare Gear, keywords: [armor], text: Worn on the arms., incomplete: true}
  - {name: Black Knight Badge, source: Rare Gear, incomplete: true}
  - {name: Brave's Light, source: Rare Gear, incomplete: true}
  - {name: Camping Bag, source: Rare Gear, incomplete: true}
  - {name: Citrine Brew, source: Rare Gear, incomplete: true}
  - {name: Common Katana, source: Rare Gear, keywords: [weapon, katana], incomplete: true}
  - {name: Death Drifter Cloak, source: Rare Gear, incomplete: true}
  - {name: Deathmas Lantern Dagger, source: Rare Gear, keywords: [weapon, dagger], incomplete: true}
  - {name: Deathmas Shearling Boots, source: Rare Gear, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: Deprivation Skinsuit, source: Rare Gear, incomplete: true}
  - {name: Emerald Dewdrop, source: Rare Gear, incomplete: true}
  - {name: Everburn, source: Rare Gear, incomplete: true}
  - {name: Fellbrandt, source: Rare Gear, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Forgot's Light, source: Rare Gear, incomplete: true}
  - {name: Gladiator Garb, source: Rare Gear, incomplete: true}
  - {name: Great Game Crossbow, source: Rare Gear, keywords: [weapon, crossbow], incomplete: true}
  - {name: Hammer of Judgement, source: Rare Gear, keywords: [weapon, club], incomplete: true}
  - {name: Hand, source: Rare Gear, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Hollow's Light, source: Rare Gear, incomplete: true}
  - {name: Holy Lantern, source: Rare Gear, incomplete: true}
  - {name: Illuminated Bow, source: Rare Gear, keywords: [weapon, bow], incomplete: true}
  - {name: Killennium Cleaver, source: Rare Gear, keywords: [weapon, cleaver], incomplete: true}
  - {name: Magnum Knives, source: Rare Gear, keywords: [weapon, sword], incomplete: true}
  - {name: Monstrous Fizz, source: Rare Gear, incomplete: true}
  - {name: Moonwolf Charm, source: Rare Gear, incomplete: true}
  - {name: Obsession, source: Rare Gear, keywords: [weapon, dagger], incomplete: true}
  - {name: Portable Waterphone, source: Rare Gear, incomplete: true}
  - {name: Preserved Dogpole, source: Rare Gear, incomplete: true}
  - {name: Rapture Bracelet, source: Rare Gear, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Red's Light, source: Rare Gear, incomplete: true}
  - {name: Ring of Adoration, source: Rare Gear, incomplete: true}
  - {name: Ring of Devotion, source: Rare Gear, incomplete: true}
  - {name: Ruby Cola, source: Rare Gear, incomplete: true}
  - {name: Sanctified Rosary, source: Rare Gear, incomplete: true}
  - {name: Sanctuary Longsword, source: Rare Gear, keywords: [weapon, sword], incomplete: true}
  - {name: Sapphire Syrup, source: Rare Gear, incomplete: true}
  - {name: Severing Twilight, source: Rare Gear, incomplete: true}
  - {name: Sharpened Heel, source: Rare Gear, keywords: [weapon, dagger], incomplete: true}
  - {name: Shrieking Bow, source: Rare Gear, keywords: [weapon, bow], incomplete: true}
  - {name: Staff of Honed Ideals, source: Rare Gear, incomplete: true}
  - {name: Staff of Nascent Hope, source: Rare Gear, incomplete: true}
  - {name: Staff of Resolute Vision, source: Rare Gear, incomplete: true}
  - {name: Staff of Sage Reverie, source: Rare Gear, incomplete: true}
  - {name: Teary Tonic, source: Rare Gear, incomplete: true}
  - {name: Twilight Knives, source: Rare Gear, keywords: [weapon, dagger], incomplete: true}
  - {name: Violet Drifter Cloak, source: Rare Gear, incomplete: true}
  - {name: Worn Brawling Bow, source: Rare Gear, keywords: [weapon, bow], incomplete: true}
  - {name: Worn Seeking Bow, source: Rare Gear, keywords: [weapon, bow], incomplete: true}
  - {name: Worn Strafing Bow, source: Rare Gear, keywords: [weapon, bow], incomplete: true}
  - {name: Wrath, source: Rare Gear, keywords: [weapon, sword], incomplete: true}
  - {name: Black & Red Armet, source: Sanguine Extrusion, keywords: [armor], text: Worn on the head., incomplete: true}
  - name: Black & Red Cuirass
    source: Sanguine Extrusion
    keywords: [armor]
    text: Worn on the body.
    incomplete: true
  - name: Black & Red Gauntlets
    source: Sanguine Extrusion
    keywords: [armor]
    text: Worn on the arms.
    incomplete: true
  - name: Black & Red Greaves
    source: Sanguine Extrusion
    keywords: [armor]
    text: Worn on the legs.
    incomplete: true
  - name: Black & Red Tonlet
    source: Sanguine Extrusion
    keywords: [armor]
    text: Worn on the waist.
    incomplete: true
  - {name: Hyperelastic Bow, source: Sanguine Extrusion, keywords: [weapon, bow], incomplete: true}
  - {name: Hyperelastic Shield, source: Sanguine Extrusion, keywords: [weapon, shield], incomplete: true}
  - {name: Hyperelastic Sword, source: Sanguine Extrusion, keywords: [weapon, sword], incomplete: true}
  - {name: Red Cloak, source: Sanguine Extrusion, keywords: [armor], text: Worn on the body., incomplete: true}
  - {name: Bloomlink Pumpkin, source: Seed Pattern, incomplete: true}
  - {name: Bravelink Pumpkin, source: Seed Pattern, incomplete: true}
  - {name: Clasping Shield, source: Seed Pattern, keywords: [weapon, shield], incomplete: true}
  - {name: Dextral Crabaxe, source: Seed Pattern, keywords: [weapon, axe], incomplete: true}
  - {name: Feral Zanbato, source: Seed Pattern, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Guidon Lance of Doom, source: Seed Pattern, keywords: [weapon, spear], incomplete: true}
  - {name: Hollowlink Pumpkin, source: Seed Pattern, incomplete: true}
  - {name: Piercing Claws, source: Seed Pattern, keywords: [weapon, katar], incomplete: true}
  - {name: Sinistral Crabaxe, source: Seed Pattern, keywords: [weapon, axe], incomplete: true}
  - {name: Spinal Sickle, source: Seed Pattern, keywords: [weapon, whip], incomplete: true}
  - {name: Spite Balm, source: Seed Pattern, incomplete: true}
  - {name: Stone Macuahuitl, source: Seed Pattern, keywords: [weapon, club], incomplete: true}
  - {name: Sundering Crossbow, source: Seed Pattern, keywords: [weapon, crossbow], incomplete: true}
  - {name: Sword of Doom, source: Seed Pattern, keywords: [weapon, sword], incomplete: true}
  - {name: Beating Heartstave, source: Starting Gear, incomplete: true}
  - {name: East Star Athame, keywords: [weapon, dagger], incomplete: true}
  - {name: East Star Charnel Tag, armor: {head: 2}, incomplete: true}
  - {name: Forge Priest Hammer, keywords: [weapon, club], incomplete: true}
  - {name: Imitation Butcher Helm, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Thespian Scimitar, keywords: [weapon, scimitar], incomplete: true}
