version: 2
gear:
  - name: Almanac
    source: Barber Surgeon
    keywords: [item, soluble, flammable]
    affinities: {right: blue}
    recipes: [{cost: {Leather: 2}, needs: [Pictograph]}]
  - name: Brain Mint
    source: Barber Surgeon
    keywords: [item, consumable]
    affinities: {left: blue, top: green}
    recipes: [{cost: {Screaming Brain: 1}}]
  - name: Bug Trap
    source: Barber Surgeon
    keywords: [item, soluble]
    recipes: [{cost: {bone: 2, Muscly Gums: 1}}]
  - name: Elder Earrings
    source: Barber Surgeon
    keywords: [item, jewelry]
    affinities: {left: red, right: green, bottom: blue}
    recipes: [{cost: {scrap: 1, Shank Bone: 1}}]
  - name: First Aid Kit
    source: Barber Surgeon
    keywords: [item, heavy]
    affinities: {top: green, left: green, right: green, bottom: green}
    recipes: [{cost: {Leather: 1, bone: 2}}]
  - name: Musk Bomb
    source: Barber Surgeon
    keywords: [item, stinky, thrown, fragile]
    recipes: [{cost: {}, needs: [Pottery]}]
  - name: Scavenger Kit
    source: Barber Surgeon
    keywords: [item, heavy]
    rules: [Unique]
    affinities: {bottom: green}
    recipes: [{cost: {scrap: 1, Pelt: 1}}]
  - name: Speed Powder
    source: Barber Surgeon
    keywords: [item, soluble]
    affinities: {right: blue}
    recipes: [{cost: {organ: 2, Second Heart: 1}}]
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
    recipes: [{cost: {organ: 3, Iron: 5}, needs: [Paint]}]
  - name: Lantern Cuirass
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {body: 5}
    affinities: {top: blue, left: green, right: green, bottom: blue}
    bonus_needs: {puzzle: {green: 2, blue: 2}}
    recipes: [{cost: {Iron: 2, Leather: 5}}]
  - name: Lantern Dagger
    source: Blacksmith
    keywords: [weapon, melee, dagger, finesse, metal]
    rules: [Paired, Sharp, Early Iron]
    speed: 2
    accuracy: 7
    strength: 1
    affinities: {right: red}
    recipes: [{cost: {bone: 2, Iron: 1, Leather: 4}}]
  - name: Lantern Gauntlets
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}}
    recipes: [{cost: {Iron: 2, Leather: 6}}]
    armor: {arms: 5}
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
  - name: Lantern Helm
    source: Blacksmith
    keywords: [armor, set, metal, heavy]
    armor: {head: 5}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}
    recipes: [{cost: {bone: 7, Iron: 1}}]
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
    recipes: [{cost: {bone: 5, hide: 3, Iron: 1}}]
  - name: Perfect Slayer
    source: Blacksmith
    keywords: [weapon, melee, grand weapon, two-handed, sword, heavy, finesse, metal]
    rules: [Slow, Sharp, Devastating 2, Irreplaceable]
    speed: 3
    accuracy: 6
    strength: 14
    affinities: {bottom: red}
    recipes: [{cost: {organ: 3, Iron: 9}}]
  - name: Ring Whip
    source: Blacksmith
    keywords: [weapon, melee, whip, finesse, metal]
    rules: [Sharp, Reach 2]
    speed: 2
    accuracy: 5
    strength: 0
    affinities: {left: blue}
    recipes: [{cost: {bone: 3, organ: 3, Iron: 1}}]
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
  - name: Bone Sickle
    source: Bone Smith
    keywords: [item, tool, sickle, bone]
    speed: 2
    accuracy: 8
    strength: 1
    affinities: {top: green}
    recipes: [{cost: {bone: 1, Leather: 1}, needs: [Ammonia]}]
  - name: Skull Helm
    source: Bone Smith
    keywords: [armor, bone, fragile]
    armor: {head: 3}
    affinities: {bottom: red}
    recipes: [{cost: {bone: 2}}, {cost: {Skull: 1}}]
  - name: Cat Eye Circlet
    source: Catarium
    keywords: [item, jewelry, other]
    affinities: {left: blue}
  - name: Cat Fang Knife
    source: Catarium
    keywords: [weapon, melee, dagger, bone]
    speed: 3
    accuracy: 6
    strength: 2
    affinities: {top: red, left: red, right: red, bottom: red}
    bonus_needs: {complete: {red: 3}}
  - name: Cat Gut Bow
    source: Catarium
    keywords: [weapon, ranged, bow, two-handed]
    rules: [Cumbersome, Range 6]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {top: blue}
  - name: Claw Head Arrow
    source: Catarium
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow]
    speed: 1
    accuracy: 6
    strength: 6
    affinities: {right: blue}
  - {name: Frenzy Drink, source: Catarium, keywords: [item, consumable, fragile]}
  - name: King Spear
    source: Catarium
    keywords: [weapon, melee, spear, heavy, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {right: red}
  - name: Lion Beast Katar
    source: Catarium
    keywords: [weapon, melee, katar]
    rules: [Deadly, Paired]
    speed: 2
    accuracy: 7
    strength: 3
  - name: Lion Headdress
    source: Catarium
    keywords: [item, flammable]
    rules: [Accessory]
    armor: {head: 1}
  - name: Lion Skin Cloak
    source: Catarium
    keywords: [armor, fur, bone, heavy, flammable]
    armor: {body: 0}
    affinities: {right: green}
  - name: Whisker Harp
    source: Catarium
    keywords: [item, instrument, noisy]
    affinities: {left: blue}
  - name: White Lion Boots
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {legs: 2}
    affinities: {right: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
  - name: White Lion Coat
    source: Catarium
    armor: {body: 2}
    affinities: {top: blue}
    keywords: [armor, set, fur, heavy]
  - name: White Lion Gauntlet
    aliases: [white_lion_gauntlets]
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {arms: 2}
  - name: White Lion Helm
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {head: 2}
    affinities: {bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
  - name: White Lion Skirt
    source: Catarium
    keywords: [armor, set, fur, heavy]
    armor: {waist: 2}
    affinities: {right: red, left: red}
  - name: Final Lantern
    source: Exhausted Lantern Hoard
    keywords: [item, other]
    rules: [Vital]
    affinities: {left: blue, top: green}
  - name: Oxidized Beacon Shield
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Deflect 2]
    speed: 1
    accuracy: 6
    strength: 6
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
  - name: Oxidized Lantern Glaive
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, spear, axe, two-handed, finesse, metal]
    rules: [Sharp, Reach 2]
    speed: 2
    accuracy: 5
    strength: 6
    affinities: {bottom: green}
    bonus_needs: {puzzle: {green: 1}, complete: {red: 1}}
  - name: Oxidized Lantern Helm
    source: Exhausted Lantern Hoard
    keywords: [armor, set, metal]
    rules: [Outfit]
    armor: {head: 6}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
  - name: Oxidized Lantern Sword
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, sword, finesse, metal]
    rules: [Sharp, Deflect 1]
    speed: 3
    accuracy: 5
    strength: 5
    affinities: {right: red}
  - name: Oxidized Ring Whip
    source: Exhausted Lantern Hoard
    keywords: [weapon, melee, whip, finesse, metal]
    rules: [Sharp, Reach 2]
    speed: 2
    accuracy: 5
    strength: 3
    affinities: {left: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 3}}
  - name: Survivor's Lantern
    source: Exhausted Lantern Hoard
    keywords: [item, lantern]
    affinities: {left: red, bottom: blue, right: green}
  - name: Hunter Whip
    source: Leather Worker
    keywords: [weapon, melee, whip, leather]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {top: blue, right: blue}
    bonus_needs: {puzzle: {blue: 2}}
    recipes: [{cost: {Leather: 2, bone: 1}}]
  - name: Leather Boots
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {legs: 3}
    affinities: {left: green, right: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes: [{cost: {Leather: 1, hide: 1}}]
  - name: Leather Bracers
    source: Leather Worker
    keywords: [armor, set, leather]
    armor: {arms: 3}
    affinities: {right: green}
    recipes: [{cost: {Leather: 1, hide: 1}}]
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
    recipes: [{cost: {bone: 6, organ: 4, Pelt: 1}}]
  - name: Death Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    recipes: [{cost: {bone: 6, organ: 4}}]
  - name: God Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    recipes: [{cost: {bone: 6, organ: 4, Founding Stone: 1}}]
  - name: Man Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    recipes: [{cost: {bone: 6, organ: 4, Skull: 1}}]
  - name: Phoenix Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    recipes: [{cost: {bone: 6, organ: 4, Small Feathers: 1}}]
  - name: White Lion Mask
    source: Mask Maker
    keywords: [item, mask, bone, other]
    rules: [Unique, Irreplaceable, Accessory]
    recipes: [{cost: {bone: 6, organ: 4, Shimmering Mane: 1}}]
  - name: Dried Acanthus
    source: Organ Grinder
    keywords: [item, herb, consumable]
    recipes: [{cost: {Fresh Acanthus: 1}}]
  - name: Fecal Salve
    source: Organ Grinder
    keywords: [item, balm, stinky]
    affinities: {left: blue}
    recipes: [{cost: {organ: 1}}]
  - name: Lucky Charm
    source: Organ Grinder
    keywords: [item, jewelry]
    affinities: {left: blue, right: blue}
    bonus_needs: {complete: {blue: 2}}
    recipes: [{cost: {organ: 1}}]
  - name: Monster Grease
    source: Organ Grinder
    keywords: [item, consumable, soluble, stinky]
    affinities: {left: green}
    bonus_needs: {complete: {green: 3}}
    recipes: [{cost: {organ: 1}}]
  - name: Monster Tooth Necklace
    source: Organ Grinder
    keywords: [item, jewelry, bone]
    affinities: {right: red}
    bonus_needs: {complete: {red: 2}}
    recipes: [{cost: {scrap: 1, bone: 1}, needs: [Heat]}]
  - {name: Stone Noses, source: Organ Grinder, keywords: [item, jewelry]}
  - name: Arc Bow
    source: Plumery
    keywords: [weapon, ranged, bow, two-handed]
    rules: [Slow, Range 6]
    speed: 1
    accuracy: 6
    strength: 9
    affinities: {left: red, right: green}
    bonus_needs: {puzzle: {red: 1, green: 1}, complete: {blue: 1}}
    recipes: [{cost: {scrap: 1, Phoenix Whisker: 1, Wishbone: 1}}]
  - name: Bird Bread
    source: Plumery
    keywords: [item, consumable, soluble]
    affinities: {right: green}
    recipes: [{cost: {hide: 3, Pustules: 1}}]
  - name: Bloom Sphere
    source: Plumery
    keywords: [item, stinky, other]
    affinities: {left: green, right: blue}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {bone: 3, Small Hand Parasites: 1}}]
  - name: Crest Crown
    source: Plumery
    keywords: [item, other]
    affinities: {top: blue, left: red, right: green, bottom: blue}
    bonus_needs: {puzzle: {red: 1, blue: 2}}
    recipes: [{cost: {organ: 6, Phoenix Crest: 1}}]
  - name: Feather Mantle
    source: Plumery
    keywords: [item, flammable]
    affinities: {left: blue, right: green, bottom: red}
    recipes: [{cost: {scrap: 1, Tail Feathers: 2}}]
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
  - name: Hollow Sword
    source: Plumery
    keywords: [weapon, melee, sword, bone]
    rules: [Frail, Paired]
    speed: 3
    accuracy: 5
    strength: 3
    recipes: [{cost: {bone: 2, hide: 2, Hollow Wing Bones: 1}}]
  - name: Hollowpoint Arrow
    source: Plumery
    keywords: [item, ammunition, arrow]
    rules: [Slow, Ammo - Bow]
    speed: 1
    accuracy: 6
    strength: 11
    recipes: [{cost: {scrap: 1, Hollow Wing Bones: 1}}]
  - name: Hours Ring
    source: Plumery
    keywords: [item, other]
    rules: [Unique, Selfish]
    recipes: [{cost: {organ: 5, Shimmering Halo: 1}}]
  - name: Phoenix Faulds
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {waist: 4}
    recipes: [{cost: {organ: 1, Iron: 1, Leather: 1, Tail Feathers: 1}}]
  - name: Phoenix Gauntlet
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {arms: 4}
    recipes: [{cost: {bone: 1, Iron: 1, Leather: 1, Small Feathers: 1}}]
  - name: Phoenix Greaves
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {legs: 4}
    affinities: {right: red}
    recipes: [{cost: {organ: 1, Iron: 1, Leather: 1, Small Feathers: 1}}]
  - name: Phoenix Helm
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {head: 4}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {green: 1, red: 1}}
    recipes: [{cost: {bone: 1, Small Feathers: 1, Hollow Wing Bones: 1}}]
  - name: Phoenix Plackart
    source: Plumery
    keywords: [armor, set, feather, metal, flammable]
    armor: {body: 4}
    affinities: {top: blue, left: green, right: red}
    bonus_needs: {puzzle: {red: 1, blue: 1, green: 1}}
    recipes: [{cost: {hide: 1, Iron: 1, Leather: 1, Tail Feathers: 1}}]
  - name: Sonic Tomahawk
    source: Plumery
    keywords: [weapon, melee, axe, metal]
    speed: 3
    accuracy: 5
    strength: 2
    affinities: {left: red}
    bonus_needs: {puzzle: {red: 1}, complete: {green: 2, blue: 1}}
    recipes: [{cost: {Hollow Wing Bones: 1, Small Feathers: 1, Iron: 1}}]
  - name: Bandages
    source: Skinnery
    keywords: [item]
    affinities: {right: blue, bottom: green}
  - name: Rawhide Boots
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {legs: 1}
    recipes: [{cost: {hide: 1}}]
  - name: Rawhide Drum
    source: Skinnery
    keywords: [item, rawhide, instrument, noisy]
    affinities: {left: green}
  - name: Rawhide Gloves
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {arms: 1}
    affinities: {left: red}
    recipes: [{cost: {hide: 1}}]
  - name: Rawhide Headband
    source: Skinnery
    keywords: [armor, set, rawhide]
    armor: {head: 1}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}
    recipes: [{cost: {hide: 1}}]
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
  - name: Rawhide Whip
    source: Skinnery
    keywords: [weapon, melee, whip, rawhide]
    speed: 3
    accuracy: 7
    strength: 1
  - name: Beast Knuckle
    source: Stone Circle
    keywords: [weapon, melee, katar, bone]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 4
    recipes: [{cost: {Pelt: 1, Large Flat Tooth: 1}}]
  - name: Blood Paint
    source: Stone Circle
    keywords: [item, soluble]
    recipes: [{cost: {organ: 1, Bladder: 1}, needs: [Paint]}]
  - name: Blue Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {blue: 5}}
    recipes: [{cost: {organ: 3}}]
  - name: Bone Earrings
    source: Stone Circle
    keywords: [item, jewelry, bone]
    recipes: [{cost: {bone: 1, Shank Bone: 1}}]
  - name: Boss Mehndi
    source: Stone Circle
    keywords: [item, soluble]
    recipes: [{cost: {bone: 1, Golden Whiskers: 1}}]
  - name: Green Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {green: 5}}
    recipes: [{cost: {organ: 3}}]
  - name: Lance of Longinus
    source: Stone Circle
    keywords: [melee, weapon, spear, two-handed, bone]
    rules: [Irreplaceable, Reach 2]
    speed: 2
    accuracy: 6
    strength: 9
    recipes: [{cost: {organ: 6, Legendary Horns: 1}}]
  - name: Red Charm
    source: Stone Circle
    keywords: [item, jewelry, fragile]
    bonus_needs: {complete: {red: 5}}
    recipes: [{cost: {organ: 3}}]
  - name: Screaming Bracers
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {arms: 2}
    affinities: {left: red, top: green}
    recipes: [{cost: {hide: 1, Pelt: 1}}]
  - name: Screaming Coat
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {body: 2}
    affinities: {top: blue, left: green, right: blue, bottom: green}
    recipes: [{cost: {bone: 1, Pelt: 1}}]
  - name: Screaming Horns
    source: Stone Circle
    keywords: [armor, set, bone]
    armor: {head: 3}
    affinities: {bottom: blue}
    recipes: [{cost: {scrap: 1, Spiral Horn: 1}}]
  - name: Screaming Leg Warmers
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {legs: 2}
    affinities: {top: blue, right: red}
    recipes: [{cost: {hide: 1, Pelt: 1}}]
  - name: Screaming Skirt
    source: Stone Circle
    keywords: [armor, set, fur]
    armor: {waist: 3}
    affinities: {right: green, bottom: blue}
    recipes: [{cost: {Pelt: 1}}]
  - name: Adventure Sword
    source: Rare Gear
    keywords: [weapon, melee, sword, finesse, other]
    rules: [Unique, Irreplaceable]
    speed: 3
    accuracy: 6
    strength: 0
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
  - name: Lantern Halberd
    source: Rare Gear
    keywords: [weapon, melee, two-handed, spear, other]
    rules: [Reach 2, Irreplaceable, Unique]
    speed: 2
    accuracy: 4
    strength: 7
  - name: Muramasa
    source: Rare Gear
    keywords: [weapon, melee, katana, two-handed, other]
    rules: [Frail, Sharp, Sentient, Deadly 2, Unique]
    speed: 6
    accuracy: 6
    strength: 6
  - name: Regal Faulds
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {waist: 4}
  - name: Regal Gauntlet
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {arms: 4}
  - name: Regal Greaves
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {legs: 4}
  - name: Regal Helm
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {head: 4}
  - name: Regal Plackart
    source: Rare Gear
    keywords: [armor, bone, metal]
    rules: [Cursed]
    armor: {body: 4}
  - name: Steel Shield
    source: Rare Gear
    keywords: [weapon, melee, shield, metal, heavy]
    rules: [Irreplaceable]
    speed: 1
    accuracy: 6
    strength: 6
  - name: Steel Sword
    source: Rare Gear
    keywords: [weapon, melee, sword, finesse, metal]
    rules: [Irreplaceable, Slow, Sharp]
    speed: 1
    accuracy: 4
    strength: 5
  - name: Thunder Maul
    source: Rare Gear
    keywords: [weapon, melee, club, two-handed, other]
    rules: [Irreplaceable, Unique, Cursed]
    speed: 2
    accuracy: 6
    strength: 10
  - name: Twilight Sword
    source: Rare Gear
    keywords: [weapon, melee, two-handed, finesse, other]
    rules: [Slow, Cursed, Cumbersome, Sentient, Irreplaceable]
    speed: 1
    accuracy: 9
    strength: 9
    text: Its accuracy varies. Read it from the card.
  - name: Blood Sheath
    source: Weapon Crafter
    keywords: [item, bone, other]
    rules: [Block 1]
    recipes: [{cost: {organ: 5, Hollow Wing Bones: 1, Muculent Droppings: 1}}]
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
  - name: Finger of God
    source: Weapon Crafter
    keywords: [weapon, melee, spear, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {top: red}
    bonus_needs: {complete: {red: 1, blue: 1, green: 1}}
    recipes: [{cost: {bone: 4, Phoenix Finger: 1}}]
  - name: Rainbow Katana
    source: Weapon Crafter
    keywords: [weapon, melee, katana, finesse, two-handed]
    rules: [Frail]
    speed: 4
    accuracy: 4
    strength: 4
    affinities: {left: red}
    bonus_needs: {complete: {green: 1, blue: 1}, puzzle: {red: 1}}
    recipes: [{cost: {iron: 1, bone: 6, Bird Beak: 1, Rainbow Droppings: 1}, needs: [Heat]}]
  - name: Scrap Dagger
    source: Weapon Crafter
    keywords: [weapon, melee, dagger, metal]
    speed: 3
    accuracy: 7
    strength: 2
    affinities: {top: red, right: red}
    recipes: [{cost: {scrap: 1, bone: 1}, needs: [Heat]}]
  - name: Scrap Sword
    source: Weapon Crafter
    keywords: [weapon, melee, sword, metal]
    speed: 2
    accuracy: 5
    strength: 3
    affinities: {top: blue}
    bonus_needs: {complete: {red: 2, blue: 1}}
    recipes: [{cost: {scrap: 1, bone: 2}, needs: [Heat]}]
  - name: Skullcap Hammer
    source: Weapon Crafter
    keywords: [weapon, melee, club, bone]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {bottom: green}
    recipes: [{cost: {scrap: 1, bone: 2}}]
  - name: Whistling Mace
    source: Weapon Crafter
    keywords: [weapon, melee, club, bone]
    rules: [Unwieldy]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, bone: 2}}]
  - name: Zanbato
    source: Weapon Crafter
    keywords: [weapon, melee, grand weapon, two-handed, bone, mineral]
    rules: [Slow, Frail, Deadly]
    speed: 1
    accuracy: 6
    strength: 6
    affinities: {top: red, right: green}
    bonus_needs: {complete: {green: 1}, puzzle: {red: 1}}
    recipes: [{cost: {hide: 2, Great Cat Bones: 1}}]
    calcifies_to: Calcified Zanbato
    modifiers: [{rules: [Devastating 1], if: [affinities, with this]}]
  - {name: Portcullis Key, source: Other}
  - {name: Cloth, source: Starting Gear, keywords: [armor], armor: {waist: 1}}
  - name: Founding Stone
    source: Starting Gear
    keywords: [weapon, melee, stone]
    speed: 2
    accuracy: 7
    strength: 1
