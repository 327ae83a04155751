version: 2
gear:
  - name: Plated Shield
    source: Seed Pattern
    keywords: [weapon, melee, shield, finesse, metal]
    rules: [Frail, Deflect 1]
    speed: 1
    accuracy: 8
    strength: 3
    recipes: [{cost: {scrap: 3, Monster Grease: 1, Round Leather Shield: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Teleric Eye Tac
    source: Seed Pattern
    keywords: [item, jewelry, other]
    affinities: {right: blue}
    recipes: [{cost: {Golden Whiskers: 1, Sinew: 1, Cat Eye Circlet: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Tempered Axe
    source: Seed Pattern
    keywords: [weapon, melee, axe, finesse, metal]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 6
    affinities: {bottom: red}
    recipes: [{cost: {bone: 1, scrap: 1, Leather: 1, Bone Axe: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Tempered Dagger
    source: Seed Pattern
    keywords: [weapon, melee, dagger, finesse, metal]
    rules: [Paired]
    speed: 3
    accuracy: 7
    strength: 4
    affinities: {bottom: blue}
    recipes: [{cost: {bone: 1, scrap: 1, Leather: 1, Scrap Dagger: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Tempered Spear
    source: Seed Pattern
    keywords: [weapon, melee, spear, finesse, metal]
    rules: [Reach 2]
    speed: 2
    accuracy: 5
    strength: 5
    affinities: {top: red, right: blue, bottom: red, left: blue}
    bonus_needs: {puzzle: {red: 2, blue: 2}}
    recipes: [{cost: {bone: 2, Cloth: 1, Leather: 1, Scrap Sword: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Vault Key Earrings
    source: Seed Pattern
    keywords: [item, jewelry, fragile]
    affinities: {right: green}
    recipes: [{cost: {bone: 1, Broken Lantern: 1, Cyclops Fly: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Blue Lantern
    source: Rare Gear
    keywords: [item, lantern, order, other]
    rules: [Sentient, Cursed]
    incomplete: true
  - name: Dormant Twilight Cloak
    source: Rare Gear
    keywords: [item, heavy, order, other]
    rules: [Unique, Irreplaceable, Accessory]
    armor: {head: 3}
    affinities: {top: blue}
    incomplete: true
  - name: Refined Lantern Axe
    source: Seed Pattern
    keywords: [weapon, axe]
    rules: [Sharp, Refined]
    incomplete: true
  - {name: Soldier Lantern Cuirass, source: Seed Pattern, keywords: [armor], text: Worn on the body., incomplete: true}
  - name: Toxicimitar
    source: Beta
    keywords: [weapon, melee, scimitar, other]
    rules: [Sharp, Cleave]
    speed: 2
    accuracy: 6
    strength: 2
    affinities: {top: blue}
    recipes: [{cost: {iron: 1, bone: 1}}, {cost: {iron: 1, bone: 1, Perfect Organ: 1}}]
    text: A beta card.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: White Dragon Gauntlets
    source: Ivory Carver
    keywords: [armor, set, ivory, metal, heavy]
    armor: {arms: 12}
    affinities: {left: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
    incomplete: true
  - name: Tabard
    keywords: [item, cloth]
    rules: [Accessory]
    armor: {body: 1}
    affinities: {left: blue}
    recipes: [{cost: {organ: 1, Cloth: 1}, needs: [Paint]}]
    incomplete: true
  - {name: Cola Bottle Lantern, source: Rare Gear, keywords: [item, fragile, other], incomplete: true}
  - {name: Fairy Bottle, source: Rare Gear, keywords: [item, fragile, other], incomplete: true}
  - name: Giant Stone Face
    source: Rare Gear
    keywords: [weapon, melee, grand weapon, heavy, two-handed, stone]
    rules: [Devastating 1]
    speed: 1
    accuracy: 6
    strength: 5
    incomplete: true
  - {name: Petal Lantern, source: Rare Gear, keywords: [item, lantern, other], incomplete: true}
  - name: Piranha Helm
    source: Rare Gear
    keywords: [armor, set, rawhide]
    armor: {head: 2}
    affinities: {right: red, bottom: blue}
    incomplete: true
  - name: Scout's Tunic
    source: Rare Gear
    keywords: [armor, set, leather]
    armor: {head: 2, body: 2}
    incomplete: true
  - {name: Stone Arm, source: Rare Gear, keywords: [item, stone, heavy], rules: [Block 1], incomplete: true}
  - name: Cloth Leggings
    source: Beta
    keywords: [item, cloth]
    rules: [Accessory]
    armor: {legs: 1}
    affinities: {bottom: green}
    recipes: [{cost: {hide: 1, Cloth: 1}, needs: [Ammonia]}]
    incomplete: true
  - name: Hard Breastplate
    source: Beta
    keywords: [armor, leather, heavy]
    rules: [Outfit]
    armor: {body: 3}
    affinities: {top: red, bottom: blue}
    bonus_needs: {complete: {blue: 1, green: 1}}
    recipes: [{cost: {bone: 2, Leather: 1}, needs: [Heat]}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - {name: Black Friday Lantern, source: Promo, keywords: [item, lantern, other], rules: [+1 Evasion], incomplete: true}
  - name: Cenobite Leotard
    source: Beta
    keywords: [armor, leather, metal]
    armor: {body: 2}
    affinities: {top: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
    recipes: [{cost: {scrap: 1, Leather: 2}}]
    text: A beta card.
    incomplete: true
  - name: Heartbow
    source: Pattern
    keywords: [weapon, ranged, bow, two-handed, other]
    rules: [Cumbersome, Range 4]
    speed: 2
    accuracy: 7
    strength: 7
    affinities: {top: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {Perfect Bone: 2, Undying Heart: 1, Phoenix Whisker: 1}}]
    incomplete: true
  - name: Heartstop Arrows
    source: Pattern
    keywords: [item, ammunition, arrow, fragile, other]
    rules: [Ammo - Heartbow, Campaign Limit 5]
    speed: 1
    accuracy: 4
    strength: 9
    recipes: [{cost: {Leather: 2, Undying Heart: 1, Phoenix Eye: 1}}]
    incomplete: true
  - name: Detective Cap
    source: Promo
    keywords: [armor, accessory, other]
    armor: {head: 2}
    affinities: {left: red, top: blue, right: red, bottom: blue}
    incomplete: true
  - name: Twilight Revolver
    source: Promo
    keywords: [weapon, ranged, metal, finesse, other]
    rules: [Cursed, Sentient, Range 8]
    speed: 1
    accuracy: 6
    strength: 10
    affinities: {left: red, right: blue}
    incomplete: true
  - name: Mechanical Heart
    source: Beta
    keywords: [item, metal, heavy]
    rules: [Cursed, Center]
    affinities: {top: green, right: green, bottom: green, left: green}
    text: It adds 9 armor at every location. A beta card.
    incomplete: true
  - name: Needle Sword
    source: Beta
    keywords: [weapon, melee, sword]
    rules: [Cursed, Frail]
    speed: 3
    accuracy: 2
    strength: 1
    bonus_needs: {complete: {green: 3}}
    text: A beta card.
    incomplete: true
  - name: Ancient Root
    source: Rare Gear
    keywords: [item, vegetable, heavy, consumable, other]
    affinities: {left: blue}
    incomplete: true
  - name: Ghostlink Pumpkin
    source: Seed Pattern
    keywords: [item, consumable]
    affinities: {right: green, left: green}
    recipes: [{cost: {Black Lichen: 1, Muculent Droppings: 1}, needs: [Graves]}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Robes of Dedheim
    source: Seed Pattern
    keywords: [armor, rawhide, other]
    rules: [Outfit]
    armor: {body: 2}
    affinities: {top: red, right: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {cloth: 1, hide: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Scythe of Doom
    source: Seed Pattern
    keywords: [weapon, melee, scythe, grand weapon, two-handed, other]
    rules: [Doombound, Devastating 2, Deadly, Sharp]
    speed: 2
    accuracy: 5
    strength: 13
    affinities: {left: blue}
    recipes: [{cost: {bone: 1, Iron: 3, Leather: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - {name: Newborn, source: Rare Gear, keywords: [item, heavy, fragile], rules: [Irreplaceable], incomplete: true}
  - name: Sword of Silence
    source: Rare Gear
    keywords: [weapon, melee, sword, other]
    rules: [Sentient, Irreplaceable, Unique]
    speed: 2
    accuracy: 5
    strength: 6
    affinities: {left: blue, top: red, right: green}
    incomplete: true
  - name: Stonesmasher
    source: Beta
    keywords: [weapon, melee, club, heavy, bone]
    rules: [Savage, Demolish, Irreplaceable]
    speed: 1
    accuracy: 6
    strength: 8
    affinities: {top: green, bottom: green}
    recipes: [{cost: {bone: 2, Large Flat Tooth: 2, Legendary Horns: 1}}]
    text: A beta card.
    incomplete: true
  - name: Gusk Knife (Blindside)
    source: Beta
    keywords: [weapon, melee, dagger, shield, bone]
    rules: [Paired, Block 1]
    speed: 3
    accuracy: 6
    strength: 5
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, scrap: 1}}, {cost: {organ: 1, scrap: 1, Perfect Bone: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Gusk Knife (Grimstep)
    source: Beta
    keywords: [weapon, melee, dagger, shield, bone]
    rules: [Paired, Block 1]
    speed: 3
    accuracy: 6
    strength: 5
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, scrap: 1}}, {cost: {organ: 1, scrap: 1, Perfect Bone: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - {name: Goblinsnarfer, incomplete: true}
  - name: Jack O' Lantern
    source: Seed Pattern
    keywords: [item, consumable, lantern, other]
    rules: [Irreplaceable]
    recipes: [{cost: {scrap: 1, organ: 1, Skull: 1}, needs: [Memento Mori]}]
    incomplete: true
  - name: Brazen Bat
    source: Seed Pattern
    keywords: [weapon, melee, club]
    speed: 2
    accuracy: 5
    strength: 6
    affinities: {right: red}
    recipes: [{cost: {scrap: 1, bone: 2, Dried Acanthus: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Vixen Tail
    source: Seed Pattern
    keywords: [item, fur, flammable, other]
    affinities: {bottom: green}
    recipes: [{cost: {scrap: 1, Crab Spider: 1, Leather: 1, Monster Grease: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Flower Costume
    source: Seed Pattern
    keywords: [item]
    affinities: {left: green, right: green}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {Lantern Bloom: 1, Leather: 1, Sighing Bloom: 1}}]
    text: It adds 1 armor at every location.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Big Bite Costume
    source: Pattern
    keywords: [item]
    affinities: {top: green, bottom: red}
    bonus_needs: {puzzle: {red: 1, green: 1}}
    recipes: [{cost: {Leather: 1, organ: 2, Skull: 1}}]
    text: It adds 1 armor at every location.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Gold Cat Costume
    source: Pattern
    keywords: [item]
    affinities: {left: red, bottom: blue}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    text: It adds 1 armor at every location.
    incomplete: true
  - name: Retching Costume
    source: Pattern
    keywords: [item]
    affinities: {right: red, bottom: blue}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    text: It adds 1 armor at every location.
    incomplete: true
  - name: Screaming Costume
    source: Pattern
    keywords: [item]
    affinities: {left: green, right: blue}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    text: It adds 1 armor at every location.
    incomplete: true
  - name: Black Ghost Dagger
    source: Seed Pattern
    keywords: [weapon, melee, dagger, metal, other]
    speed: 3
    accuracy: 7
    strength: 2
    affinities: {top: blue, bottom: red}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    recipes: [{cost: {Dark Water: 3, Iron: 2}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Cold Face Dagger
    source: Beta
    keywords: [weapon, melee, dagger, ice, stone]
    rules: [Melting 4]
    speed: 2
    accuracy: 7
    strength: 0
    recipes: [{cost: {Founding Stone: 1}, endeavors: 1}]
    text: A beta card.
    incomplete: true
  - {name: Undying Lantern, source: Beta, keywords: [item, lantern, other], text: A beta card., incomplete: true}
  - name: Longclaw
    source: Pattern
    keywords: [weapon, melee, bone, katar]
    rules: [Reach 2, Deadly, Sharp]
    speed: 3
    accuracy: 6
    strength: 3
    affinities: {right: red, bottom: blue}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {bone: 2, hide: 2, Overgrown Dewclaw: 1, Iron: 2}, needs: [Nightmare Training]}]
    incomplete: true
  - name: Lagomorph Kanabo
    source: Seed Pattern
    keywords: [weapon, melee, club, heavy, bone, metal]
    rules: [Surpass 5]
    speed: 3
    accuracy: 5
    strength: 3
    affinities: {top: red, left: red}
    bonus_needs: {puzzle: {red: 1}, complete: {red: 2}}
    recipes: [{cost: {bone: 1, Broken Lantern: 2}, needs: [Scrap Smelting]}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - {name: Fish of Abundance, source: Rare Gear, keywords: [item, consumable], incomplete: true}
  - name: Petrichor Sleeves
    source: Beta
    keywords: [armor, set, fur, metal]
    armor: {arms: 5}
    affinities: {left: green}
    bonus_needs: {complete: {red: 1, blue: 2}}
    recipes: [{cost: {Iron: 1, Perfect Hide: 2}}]
    text: A beta card.
    incomplete: true
  - name: Petrichor Stechhelm
    source: Beta
    keywords: [armor, set, metal]
    armor: {head: 5}
    affinities: {left: blue, bottom: green}
    bonus_needs: {puzzle: {blue: 1}}
    recipes: [{cost: {Iron: 2}}]
    text: A beta card.
    incomplete: true
  - name: Novice Dagger
    source: Beta
    keywords: [weapon, melee, dagger, bone]
    speed: 3
    accuracy: 7
    strength: 1
    affinities: {left: blue, right: red}
    recipes: [{cost: {Perfect Bone: 1}, endeavors: 1}]
    text: A beta card.
    incomplete: true
  - name: Afterdeath Brew
    source: Pattern
    keywords: [item, consumable, soluble, other]
    affinities: {right: green}
    recipes: [{cost: {Blistering Plasma Fruit: 1, Love Juice: 1, scrap: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Brave Dirndl
    source: Pattern
    keywords: [armor, cloth]
    armor: {body: 1, waist: 1}
    affinities: {right: red}
    recipes: [{cost: {Leather: 1, Cloth: 2, Skullcap Hammer: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Durendal
    source: Pattern
    keywords: [weapon, melee, sword, metal, other]
    rules: [Ethereal]
    speed: 2
    accuracy: 6
    strength: 9
    affinities: {bottom: red}
    recipes: [{cost: {Iron: 2, Leather: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Ashen Shears
    source: Beta
    keywords: [weapon, melee, scissors, two-handed, bone]
    rules: [Slow, Frail, Block 1]
    speed: 1
    accuracy: 6
    strength: 6
    affinities: {top: red, right: green}
    bonus_needs: {puzzle: {red: 1, green: 1}}
    recipes: [{cost: {organ: 1, scrap: 3, Perfect Hide: 1}}]
    text: A beta card.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Refined Lantern Sword
    source: Beta
    keywords: [weapon, melee, sword, finesse, metal]
    rules: [Sharp, Refined]
    speed: 3
    accuracy: 5
    strength: 5
    affinities: {left: red, right: blue}
    recipes: [{cost: {Perfect Bone: 1, Lantern Sword: 1}, needs: [Scrap Smelting]}]
    text: A beta card.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Hope Stealer
    source: Rare Gear
    keywords: [weapon, melee, spear, two-handed, other]
    rules: [Unique, Sentient, Reach 2]
    speed: 2
    accuracy: 6
    strength: 0
    incomplete: true
  - name: Twilight Thong
    source: Promo
    keywords: [armor, set, rawhide, other]
    rules: [Outfit]
    armor: {waist: 0}
    incomplete: true
  - {name: Dying Lantern, source: Promo, keywords: [item, lantern, other], rules: [+1 Evasion], incomplete: true}
  - {name: Vibrant Lantern, source: Promo, keywords: [item, lantern, other], rules: [+1 Accuracy], incomplete: true}
  - name: Prismatic Lantern
    source: Promo
    keywords: [item, lantern, other]
    rules: [+1 Movement, Unique, Irreplaceable]
    incomplete: true
  - name: Nightmare Breast Pump
    source: Promo
    keywords: [item, noisy, fragile, other]
    rules: [Sentient, Irreplaceable, Female Only]
    affinities: {top: blue}
    incomplete: true
  - name: Belt of Gender Swap
    source: Promo
    keywords: [item, jewelry, other]
    rules: [Cursed]
    affinities: {right: green, bottom: green}
    incomplete: true
  - name: Lantern Brassiere
    source: Rare Gear
    keywords: [armor, set, metal, heavy]
    rules: [Outfit, -2 movement]
    armor: {body: 0}
    affinities: {top: blue, right: green, bottom: blue, left: green}
    bonus_needs: {puzzle: {blue: 2, green: 2}}
    incomplete: true
  - name: Leather Bodysuit
    source: Rare Gear
    keywords: [armor, set, leather]
    rules: [Outfit]
    armor: {body: 0}
    affinities: {top: red, bottom: blue}
    incomplete: true
  - name: Rawhide Corset
    source: Rare Gear
    keywords: [armor, set, rawhide]
    rules: [Outfit]
    armor: {body: 0}
    affinities: {top: blue, right: red}
    bonus_needs: {puzzle: {blue: 1, red: 1}}
    incomplete: true
  - name: Teeth Bikini
    source: Rare Gear
    keywords: [armor, set, scale]
    rules: [Outfit]
    armor: {body: 0}
    affinities: {left: red, top: blue, right: red}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 2}}
    incomplete: true
  - name: Gloom Cowl
    source: Beta
    keywords: [armor, gloomy, leather]
    armor: {head: 3}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    recipes: [{cost: {scrap: 1, Dark Water: 1, Leather: 1}}, {cost: {scrap: 1, Perfect Organ: 1, Leather: 1}}]
    text: A beta card.
    incomplete: true
  - name: Blood Plasma Gun
    source: Promo
    keywords: [weapon, ranged, gun, other]
    rules: [Range X^3, Unique]
    text: Its numbers are X / 4 / Z.
    incomplete: true
  - name: Blood Plasma Katana
    source: Promo
    keywords: [weapon, melee, katana, other]
    rules: [Unique, Sharp, Devastating X]
    speed: 9
    accuracy: 6
    strength: 9
    incomplete: true
  - name: Screaming Oni Mask
    source: Beta
    keywords: [armor, bone, mask]
    armor: {head: 2}
    affinities: {left: blue}
    recipes: [{cost: {Spiral Horn: 1, Skull: 1, Perfect Bone: 1}}]
    text: A beta card.
    incomplete: true
  - name: Survival Spear
    source: Beta
    keywords: [weapon, melee, spear, two-handed]
    rules: [Reach 2, Unique]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {top: red, right: red, left: green}
    bonus_needs: {puzzle: {red: 2, green: 1}}
    text: A beta card.
    incomplete: true
  - name: Acanthus Underwear
    source: Beta
    keywords: [underwear, herb, flammable]
    rules: [Accessory]
    armor: {body: 1, waist: 1}
    affinities: {right: green, left: blue}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {Fresh Acanthus: 1}, endeavors: 1}]
    text: A beta card.
    incomplete: true
  - name: Sighing Acanthus Hat
    source: Beta
    keywords: [herb, flammable]
    rules: [Accessory]
    armor: {head: 1}
    affinities: {right: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {red: 1}}
    recipes: [{cost: {Fresh Acanthus: 2, Black Lichen: 1}}]
    text: A beta card.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Sighing Sarong
    source: Beta
    keywords: [overwear, cloth]
    rules: [Accessory]
    armor: {waist: 2, legs: 2}
    affinities: {left: green}
    recipes: [{cost: {Fresh Acanthus: 1}, endeavors: 1}]
    text: A beta card.
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Blackstar Bikini
    source: Seed Pattern
    keywords: [armor, seed, void fabric, other]
    rules: [+1 Evasion]
    armor: {body: 2, waist: 2}
    affinities: {right: green, left: green}
    recipes: [{cost: {Leather: 1, Perfect Hide: 1, Cocoon Membrane: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Ghost Garters - Arms
    source: Seed Pattern
    keywords: [seed, void fabric, other]
    rules: [Accessory]
    armor: {arms: 1}
    affinities: {top: red, bottom: blue}
    recipes: [{cost: {Lantern Tube: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Ghost Garters - Legs
    source: Seed Pattern
    keywords: [seed, void fabric, other]
    rules: [Accessory]
    armor: {legs: 1}
    affinities: {top: blue, bottom: red}
    recipes: [{cost: {Perfect Hide: 1, Black Lichen: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: White Sunlion Mask
    source: Beta
    keywords: [armor, set, fragile, mask]
    rules: [Accessory]
    armor: {head: 1}
    affinities: {left: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {organ: 1, White Lion Helm: 1}, needs: [Paint]}]
    text: A beta card.
    incomplete: true
  - name: Corsair Coat
    source: Rare Gear
    keywords: [item, leather, metal, other]
    rules: [Ethereal, Unique, Accessory, Unwieldy, Range 5]
    armor: {body: 2}
    affinities: {left: red, bottom: blue, right: red}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
    incomplete: true
  - name: Excalibur
    source: Rare Gear
    keywords: [weapon, melee, sword, heavy, metal, other]
    rules: [Savage, Unique]
    speed: 2
    accuracy: 4
    strength: 4
    affinities: {left: blue}
    incomplete: true
  - name: Scoopy Club
    source: Rare Gear
    keywords: [weapon, melee, club, tool, metal]
    speed: 1
    accuracy: 4
    strength: 5
    affinities: {left: red, right: green}
    incomplete: true
  - name: Banshee Bedlah
    source: Beta
    keywords: [armor, set, cloth, jewelry]
    rules: [Banshee Dura 5]
    armor: {body: 1}
    affinities: {top: red, right: green, left: red}
    recipes: [{cost: {cloth: 2, scrap: 2}, needs: [Forbidden Dance]}]
    text: A beta card.
    incomplete: true
  - name: Banshee Loincloth
    source: Beta
    keywords: [armor, set, cloth, jewelry]
    armor: {waist: 1}
    affinities: {top: red, right: red, bottom: green}
    bonus_needs: {complete: {green: 1}}
    recipes: [{cost: {cloth: 2, Perfect Organ: 1, Leather: 1}, needs: [Forbidden Dance]}]
    text: A beta card.
    incomplete: true
  - name: Bloodskin
    source: Rare Gear
    keywords: [item, consumable, other]
    affinities: {top: green, bottom: green}
    incomplete: true
  - name: Speaker Cult Knife
    source: Rare Gear
    keywords: [weapon, melee, steel, dagger, fist & tooth]
    rules: [Deadly, Sharp]
    speed: 3
    accuracy: 6
    strength: 4
    affinities: {top: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    incomplete: true
  - name: Beast Kunai
    source: Seed Pattern
    keywords: [melee, dagger, tool, bone]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {bottom: red}
    recipes: [{cost: {Bleeding Corpse Lily: 1, Lion Claw: 1, Perfect Bone: 1}}]
    incomplete: true
  - name: Grim Muffler
    source: Seed Pattern
    keywords: [item, cloth, fur, heavy]
    rules: [Accessory]
    armor: {body: 1}
    affinities: {right: blue}
    bonus_needs: {complete: {blue: 1}}
    recipes: [{cost: {hide: 1, organ: 1, Cloth: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Xmaxe
    keywords: [weapon, melee, axe, other]
    rules: [Irreplaceable]
    speed: 2
    accuracy: 5
    strength: 0
    affinities: {top: red, left: red, right: green, bottom: green}
    recipes: [{cost: {bone: 2, Fresh Acanthus: 1, Leather: 2}, needs: [Sculpture, Storytelling]}]
    incomplete: true
