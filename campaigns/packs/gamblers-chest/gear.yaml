version: 2
gear:
  - name: Energy Drum
    source: Chorusseum
    keywords: [item, instrument, noisy]
    affinities: {left: blue}
    recipes: [{cost: {Gaseous Belly: 1, Vocal Chords: 1}}]
    incomplete: true
  - name: Hamflutter
    aliases: [hamfluter]
    source: Chorusseum
    keywords: [weapon, melee, club, instrument, noisy]
    speed: 1
    accuracy: 6
    strength: 3
    affinities: {top: red}
    bonus_needs: {complete: {red: 1, blue: 1}}
    recipes: [{cost: {bone: 1, Whistle Tooth: 1}}]
    incomplete: true
  - name: Harpy Harp
    source: Chorusseum
    keywords: [item, instrument, noisy]
    affinities: {bottom: red, left: green}
    bonus_needs: {puzzle: {red: 1, green: 1}}
    recipes: [{cost: {scrap: 1, Singing Tongue: 1, Whistle Tooth: 1}}]
    incomplete: true
  - name: Peace Dagger
    source: Chorusseum
    keywords: [weapon, melee, dagger, instrument, noisy]
    speed: 3
    accuracy: 6
    strength: 2
    affinities: {top: blue, right: red, left: green}
    recipes: [{cost: {hide: 1, Fluted Bone: 1, Tail Fat: 1}}]
    incomplete: true
  - name: Pipa
    source: Chorusseum
    keywords: [weapon, melee, club, instrument, noisy]
    speed: 2
    accuracy: 6
    strength: 0
    affinities: {top: red, right: red, bottom: red, left: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {organ: 1, Fluted Severed Head: 1, Pink Flesh: 1}}]
    incomplete: true
  - name: Razor Cymbals
    source: Chorusseum
    keywords: [weapon, melee, katar, instrument, noisy]
    rules: [Paired]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {top: red, bottom: blue}
    recipes: [{cost: {scrap: 1, Delicate Hand: 1}}]
    incomplete: true
  - name: Singing Boots
    source: Chorusseum
    keywords: [armor, set, flesh]
    armor: {legs: 3}
    affinities: {top: green, left: blue}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1}}
    recipes: [{cost: {hide: 1, Pink Flesh: 1}}]
    incomplete: true
  - name: Singing Breastplate
    source: Chorusseum
    keywords: [armor, set, flesh]
    armor: {body: 3}
    affinities: {top: blue, right: red}
    recipes: [{cost: {bone: 1, Pink Flesh: 1}}]
    incomplete: true
  - name: Singing Cap
    source: Chorusseum
    keywords: [armor, set, flesh]
    armor: {head: 3}
    affinities: {top: green, bottom: blue}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {organ: 1, Gaseous Belly: 1}}]
    incomplete: true
  - name: Singing Gloves
    source: Chorusseum
    keywords: [armor, set, flesh]
    armor: {arms: 3}
    affinities: {left: green, right: blue}
    recipes: [{cost: {organ: 1, Delicate Hand: 1}}]
    incomplete: true
  - name: Singing Heart
    source: Chorusseum
    keywords: [item, lantern, instrument, noisy]
    bonus_needs: {complete: {red: 1, blue: 1, green: 1}}
    recipes: [{cost: {bone: 1, scrap: 1, Singing Tongue: 1}}]
    incomplete: true
  - name: Singing Pantaloons
    source: Chorusseum
    keywords: [armor, set, flesh]
    armor: {waist: 3}
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, Pink Flesh: 1}}]
    incomplete: true
  - name: Spear of Life
    source: Chorusseum
    keywords: [weapon, melee, spear, two-handed]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 4
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}}
    recipes: [{cost: {hide: 1, Fluted Bone: 1, Whistle Tooth: 1}}]
    incomplete: true
  - name: Spinning Sword
    source: Chorusseum
    keywords: [weapon, melee, sword]
    rules: [Paired]
    speed: 2
    accuracy: 7
    strength: 3
    affinities: {right: green, left: green}
    recipes: [{cost: {bone: 1, Fluted Bone: 1}}]
    incomplete: true
  - name: Blood Compass Lantern
    source: Crimson Crockery
    keywords: [item, lantern, other]
    affinities: {right: blue, bottom: blue}
    recipes: [{cost: {scrap: 1, Groomed Nails: 1, Skull: 1}}]
    incomplete: true
  - name: Bloodglass Cleaver
    source: Crimson Crockery
    keywords: [weapon, melee, axe, bone]
    rules: [Honed 5]
    speed: 3
    accuracy: 6
    strength: 0
    affinities: {right: red, bottom: red}
    recipes: [{cost: {organ: 1, Flat Vein: 1, Veined Glass: 1}}]
    incomplete: true
  - name: Bloodglass Dagger
    source: Crimson Crockery
    keywords: [weapon, melee, dagger, bone]
    rules: [Honed 3]
    speed: 3
    accuracy: 6
    strength: 0
    affinities: {right: red}
    recipes: [{cost: {Veined Glass: 1}}]
    incomplete: true
  - name: Bloodglass Katar
    source: Crimson Crockery
    keywords: [weapon, melee, katar, bone]
    rules: [Honed 4, Paired]
    speed: 2
    accuracy: 6
    strength: 0
    affinities: {bottom: green}
    recipes: [{cost: {Pale Fingers: 1, Veined Glass: 1}}]
    incomplete: true
  - name: Bloodglass Longsword
    source: Crimson Crockery
    keywords: [weapon, melee, sword, two-handed, heavy, bone]
    rules: [Honed 3, Reach 2]
    speed: 2
    accuracy: 6
    strength: 0
    affinities: {right: blue, left: red}
    bonus_needs: {puzzle: {red: 1, blue: 1}}
    recipes: [{cost: {bone: 1, Immortal Tongue: 1, Veined Glass: 1}}]
    incomplete: true
  - name: Bloodglass Saw
    source: Crimson Crockery
    keywords: [weapon, melee, saw, two-handed, bone]
    rules: [Honed 4, Savage]
    speed: 2
    accuracy: 7
    strength: 0
    affinities: {top: blue}
    recipes: [{cost: {Crimson Bone: 1, Veined Glass: 2}}]
    incomplete: true
  - name: Crimson Bow
    source: Crimson Crockery
    keywords: [weapon, ranged, bow, two-handed]
    rules: [Cumbersome, Range 5]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {right: red, top: blue}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {Blood Diamond Tear: 1, Crimson Bone: 1}}]
    incomplete: true
  - name: Crimson Dress
    source: Crimson Crockery
    keywords: [armor, set, flesh]
    armor: {body: 2}
    affinities: {right: red, left: blue}
    recipes: [{cost: {hide: 1, Crimson Fin: 1}}]
    incomplete: true
  - name: Crimson Faulds
    source: Crimson Crockery
    keywords: [armor, set, flesh]
    armor: {waist: 2}
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, Pale Flesh: 1}}]
    incomplete: true
  - name: Crimson Guard
    source: Crimson Crockery
    keywords: [armor, set, flesh]
    armor: {arms: 2}
    affinities: {top: green, left: red}
    recipes: [{cost: {organ: 1, Pale Flesh: 1}}]
    incomplete: true
  - name: Crimson Helm
    source: Crimson Crockery
    keywords: [armor, set, bone]
    armor: {head: 2}
    affinities: {right: red}
    recipes: [{cost: {hide: 1, Crimson Bone: 1}}]
    incomplete: true
  - name: Crimson Pearls
    source: Crimson Crockery
    keywords: [item, jewelry, other]
    affinities: {top: red, bottom: red}
    recipes: [{cost: {Blood Stool: 1, Crimson Bone: 1}}]
    incomplete: true
  - name: Crimson Slippers
    source: Crimson Crockery
    keywords: [armor, set, flesh]
    armor: {legs: 2}
    affinities: {left: red}
    recipes: [{cost: {bone: 1, Pale Flesh: 1}}]
    incomplete: true
  - name: Crocbone Hammer
    source: Crimson Crockery
    keywords: [weapon, melee, club, bone]
    speed: 2
    accuracy: 7
    strength: 2
    affinities: {right: red, bottom: green}
    recipes: [{cost: {bone: 1, Crimson Bone: 1}}]
    incomplete: true
  - name: Crocodileyes
    source: Crimson Crockery
    keywords: [item, soluble]
    armor: {legs: 2}
    affinities: {left: red}
    recipes: [{cost: {organ: 1, Eye of Immortal: 1}}]
    incomplete: true
  - name: Finger Darts
    source: Crimson Crockery
    keywords: [weapon, ranged, thrown, consumable]
    rules: [Range 4]
    speed: 2
    accuracy: 7
    strength: 2
    affinities: {right: green, left: blue}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
    recipes: [{cost: {scrap: 1, Pale Fingers: 1}}]
    incomplete: true
  - name: Giggling Scythe
    source: Crimson Crockery
    keywords: [weapon, melee, grand weapon, scythe, two-handed, bone]
    rules: [Sharp, Reach 2, Unique]
    speed: 3
    accuracy: 5
    strength: 8
    affinities: {top: blue}
    recipes: [{cost: {Perfect Bone: 2, Perfect Hide: 2, Veined Glass: 13}}]
    incomplete: true
  - name: Fortune Lantern Cuirass
    source: Gaming Gazebo
    keywords: [armor]
    rules: [Outfit]
    text: Worn on the body.
    incomplete: true
  - name: Fortune Lantern Dagger
    source: Gaming Gazebo
    keywords: [weapon, dagger]
    rules: [Sharp, Paired]
    incomplete: true
  - name: Fortune Lantern Helm
    source: Gaming Gazebo
    keywords: [armor]
    rules: [Outfit]
    text: Worn on the head.
    incomplete: true
  - {name: Fortune Lantern Sword, source: Gaming Gazebo, keywords: [weapon, sword], rules: [Sharp], incomplete: true}
  - {name: Gambler's Lantern, source: Gaming Gazebo, incomplete: true}
  - name: Adjudicator
    source: Kingsmith
    keywords: [weapon, grand weapon]
    rules: [Reach 2]
    recipes: [{cost: {Deathmetal: 1, King's Collar: 1, Perfect Bone: 1}}]
    incomplete: true
  - name: Assassinator
    source: Kingsmith
    keywords: [weapon, grand weapon]
    rules: [Paired, Barbed 4]
    recipes: [{cost: {Deathmetal: 1, Leather: 1, bone: 2}}]
    incomplete: true
  - name: Deathking Boots
    source: Kingsmith
    keywords: [armor]
    recipes: [{cost: {Perfect Hide: 1, Deathmetal: 1}}]
    text: Worn on the legs.
    incomplete: true
  - name: Deathking Gauntlets
    source: Kingsmith
    keywords: [armor]
    rules: [Deflect 1]
    recipes: [{cost: {Majestic Arm: 1, Deathmetal: 1}}]
    text: Worn on the arms.
    incomplete: true
  - name: Deathking Greaves
    source: Kingsmith
    keywords: [armor]
    recipes: [{cost: {King's Coin: 1, Deathmetal: 1}}]
    text: Worn on the waist.
    incomplete: true
  - name: Deathking Helm
    source: Kingsmith
    keywords: [armor]
    recipes: [{cost: {Pallium: 1, Deathmetal: 1}}]
    text: Worn on the head.
    incomplete: true
  - name: Deathking Platemail
    source: Kingsmith
    keywords: [armor]
    recipes: [{cost: {King's Cloth: 1, Deathmetal: 1}}]
    text: Worn on the body.
    incomplete: true
  - name: Grand Kingslayer
    source: Kingsmith
    keywords: [weapon, grand weapon]
    rules: [Slow, Sharp, Devastating 1]
    recipes: [{cost: {Deathmetal: 1, Pylorix: 1, Iron: 1, Ancient Blade: 1}}]
    incomplete: true
  - name: Kingslayer
    source: Kingsmith
    keywords: [weapon, grand weapon]
    rules: [Sharp, Refined]
    recipes: [{cost: {Deathmetal: 1, Ancient Blade: 1, Leather: 1}}]
    incomplete: true
  - {name: Royal Lantern, source: Kingsmith, recipes: [{cost: {Antique Bangle: 1, Pylorix: 1}}], incomplete: true}
  - name: Royal Medallion
    source: Kingsmith
    recipes: [{cost: {King's Coin: 1, King's Cloth: 1, Heavy Chain: 1}}]
    incomplete: true
  - name: Royal Shield
    source: Kingsmith
    keywords: [weapon, shield]
    recipes: [{cost: {Deathmetal: 1, Stone Infant: 1, Void Fabric: 1}}]
    incomplete: true
  - name: Usurper
    source: Kingsmith
    keywords: [weapon, grand weapon]
    recipes: [{cost: {Deathmetal: 1, Iron: 1, Spiral Pauldron: 1}}]
    incomplete: true
  - {name: Fatty Crimson Goulash, source: Meal, incomplete: true}
  - {name: King Lantern Sausage, source: Meal, incomplete: true}
  - {name: Seared Beast Skewer, source: Meal, incomplete: true}
  - {name: Smog Soup, source: Meal, incomplete: true}
  - {name: Supreme Stew, source: Meal, incomplete: true}
  - {name: Time Milk, source: Meal, incomplete: true}
  - {name: White Lion Bread Box, source: Meal, incomplete: true}
  - {name: Blood Pack, source: Outskirts, incomplete: true}
  - {name: Crimson Crocodile Tablet, source: Outskirts, incomplete: true}
  - {name: Disguise Kit, source: Outskirts, incomplete: true}
  - {name: Grimjaw, source: Outskirts, keywords: [weapon, dagger], incomplete: true}
  - {name: Hunting Salve, source: Outskirts, incomplete: true}
  - {name: King Tablet, source: Outskirts, incomplete: true}
  - {name: Phoenix Tablet, source: Outskirts, incomplete: true}
  - {name: Scout Whistle, source: Outskirts, incomplete: true}
  - {name: Scout's Lantern, source: Outskirts, incomplete: true}
  - {name: Screaming Antelope Tablet, source: Outskirts, incomplete: true}
  - {name: Smog Singers Tablet, source: Outskirts, incomplete: true}
  - {name: Stone Face Cloak, source: Outskirts, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Vermin Bellyboots, source: Outskirts, keywords: [armor], text: Worn on the legs., incomplete: true}
  - {name: White Lion Tablet, source: Outskirts, incomplete: true}
  - name: Blood Drinker
    source: Pattern
    keywords: [weapon, melee, bone, axe, other]
    speed: 2
    accuracy: 6
    strength: 6
    affinities: {right: blue, bottom: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {organ: 1, bone: 1, Vampire Fang: 1}}]
    incomplete: true
  - {name: Bone Chibouk, source: Pattern, incomplete: true}
  - name: Colossal Chef's Carver
    source: Pattern
    keywords: [weapon, grand weapon]
    rules: [Slow, Sharp]
    incomplete: true
  - {name: Cruel Cleaver, source: Pattern, keywords: [weapon, cleaver], rules: [Sentient], incomplete: true}
  - name: Curse Hammer
    source: Pattern
    keywords: [weapon, melee, grand weapon, club, instrument, heavy, noisy]
    speed: 2
    accuracy: 7
    strength: 12
    affinities: {top: blue}
    bonus_needs: {complete: {blue: 1}, puzzle: {blue: 1}}
    recipes: [{cost: {organ: 2, bone: 1, Fused Feet: 1}}]
    incomplete: true
  - name: Diamond Scab Katar
    source: Pattern
    keywords: [weapon, melee, bone, katar]
    rules: [Paired, Sharp, Clobber 4]
    speed: 3
    accuracy: 6
    strength: 4
    affinities: {right: red, bottom: green}
    bonus_needs: {puzzle: {red: 1}, complete: {green: 1}}
    recipes: [{cost: {organ: 2, perfect: 1, Diamond Scabs: 1}}]
    incomplete: true
  - name: Discordian
    source: Pattern
    keywords: [weapon, melee, sword, metal, instrument, noisy]
    rules: [Unwieldy, Sharp]
    speed: 1
    accuracy: 6
    strength: 9
    affinities: {right: red, left: green}
    recipes: [{cost: {hide: 1, bone: 2, Foreskin Hood: 1}}]
    incomplete: true
  - name: Dome Buster
    source: Pattern
    keywords: [weapon, melee, grand weapon, club, heavy]
    speed: 1
    accuracy: 5
    strength: 12
    affinities: {bottom: blue}
    recipes: [{cost: {bone: 4, Secret Stone: 1}}]
    incomplete: true
  - name: Drum of Hope
    source: Pattern
    keywords: [weapon, melee, club, axe, bone, instrument, noisy]
    rules: [Slow]
    speed: 1
    accuracy: 6
    strength: 9
    affinities: {top: red, right: red, bottom: red}
    recipes: [{cost: {perfect: 1, bone: 1, Belly Steel: 1}}]
    incomplete: true
  - name: Fear Spear
    source: Pattern
    keywords: [weapon, melee, bone, spear]
    rules: [Reach 2, Sharp]
    speed: 2
    accuracy: 6
    strength: 5
    affinities: {left: green, right: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {bone: 2, hide: 1, Crimson Gland: 1}}]
    incomplete: true
  - name: Fingernail Whip
    source: Pattern
    keywords: [seed, weapon, melee, whip, bone, other]
    rules: [Heroic]
    speed: 2
    accuracy: 5
    strength: 4
    affinities: {right: blue, left: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {hide: 1, Groomed Nails: 1, Veined Glass: 1}, needs: [Paint]}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Hushing Harmonium
    source: Pattern
    keywords: [seed, weapon, melee, instrument, metal, other]
    speed: 1
    accuracy: 7
    strength: 0
    affinities: {right: green, bottom: green}
    recipes: [{cost: {Singing Tongue: 1, Broken Lantern: 1, Vocal Chords: 1}, needs: [Drums]}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Immortal Arm
    source: Pattern
    keywords: [weapon, melee, bone, shield]
    speed: 2
    accuracy: 7
    strength: 7
    affinities: {top: red, left: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {organ: 1, bone: 2, Diffuser Heart: 1}}]
    incomplete: true
  - {name: Regal Plume, source: Pattern, keywords: [armor], rules: [Outfit], text: Worn on the head., incomplete: true}
  - name: Regicider
    source: Pattern
    keywords: [weapon, grand weapon]
    rules: [Slow, Savage, Surpass 5]
    incomplete: true
  - name: Saxe
    source: Pattern
    keywords: [weapon, melee, axe, bone, metal, instrument, noisy]
    speed: 2
    accuracy: 7
    strength: 8
    affinities: {left: red}
    recipes: [{cost: {bone: 2, organ: 1, Crystallized Song: 1}}]
    incomplete: true
  - {name: Seditioner, source: Pattern, keywords: [weapon, grand weapon], rules: [Slow], incomplete: true}
  - name: Unbreakable Zanbato
    source: Pattern
    keywords: [weapon, grand weapon]
    rules: [Slow, Frail, Devastating 1, Unique]
    incomplete: true
  - {name: Violet Armor Charm, source: Pattern, incomplete: true}
  - name: Violet Phoenix Faulds
    source: Pattern
    keywords: [armor]
    rules: [Outfit]
    text: Worn on the waist.
    incomplete: true
  - name: Violet Phoenix Gauntlets
    aliases: [violetPhoenixGuantlets]
    source: Pattern
    keywords: [armor]
    rules: [Outfit]
    text: Worn on the arms.
    incomplete: true
  - {name: Weighted Anklet, source: Pattern, incomplete: true}
  - name: Belching Bagpipe
    aliases: [belchingBagpipes]
    source: Rare Gear
    keywords: [weapon, instrument]
    rules: [Range 5]
    incomplete: true
  - {name: Bone Charm, source: Rare Gear, rules: [Unique], incomplete: true}
  - {name: Chaos Elf Hat, source: Rare Gear, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Child of Lightning, source: Rare Gear, rules: [Irreplaceable], incomplete: true}
  - {name: Death Crown, source: Rare Gear, rules: [Cursed, Selfish], incomplete: true}
  - name: Hostox the Gloaming
    aliases: [hostroxTheGloaming]
    source: Rare Gear
    keywords: [weapon, axe]
    rules: [Deadly, Savage, Sentient, Sharp, Deflect 2]
    incomplete: true
  - {name: Lantern Festival Horn, source: Rare Gear, incomplete: true}
  - name: Lantern Festival Mask
    source: Rare Gear
    keywords: [armor]
    rules: [Accessory]
    text: Worn on the head.
    incomplete: true
  - name: Lantern Festival Midi
    source: Rare Gear
    keywords: [armor]
    rules: [Accessory]
    text: Worn on the waist.
    incomplete: true
  - name: Lantern Festival Top
    source: Rare Gear
    keywords: [armor]
    rules: [Accessory]
    text: Worn on the body.
    incomplete: true
  - {name: Luck's Cloak, source: Rare Gear, keywords: [armor], text: Worn on the body., incomplete: true}
  - name: Natural Cardinal Staff
    source: Rare Gear
    keywords: [weapon, club]
    rules: [Reach 2, Surpass 5]
    incomplete: true
  - {name: Ornate Bone Blade, source: Rare Gear, keywords: [weapon, sword], rules: [Sentient], incomplete: true}
  - {name: Regal Signet Ring, source: Rare Gear, incomplete: true}
  - {name: Royal Decorations, source: Rare Gear, incomplete: true}
  - name: Royal Scalpel
    source: Rare Gear
    keywords: [weapon, dagger]
    rules: [Sharp, Frail, Unwieldy]
    incomplete: true
  - {name: Shawl of Determination, source: Rare Gear, incomplete: true}
  - name: Smog Lantern
    source: Rare Gear
    keywords: [item, lantern]
    rules: [Vital]
    affinities: {top: green, right: green, bottom: green, left: green}
    incomplete: true
  - {name: Stone Column, source: Rare Gear, keywords: [weapon, club], rules: [Frail, Reach 2], incomplete: true}
  - {name: Visionary's Circlet, source: Rare Gear, rules: [Cursed, Selfish], incomplete: true}
  - {name: Visionary's Shield, source: Rare Gear, keywords: [weapon, shield], incomplete: true}
  - {name: Visionary's Sword, source: Rare Gear, keywords: [weapon, sword], incomplete: true}
  - {name: Armorsmith's Tongs, source: Seed Pattern, incomplete: true}
  - {name: Backstabbing Stone, source: Seed Pattern, incomplete: true}
  - {name: Beast Hunter Helm, source: Seed Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Cyclops Ledger, source: Seed Pattern, incomplete: true}
  - {name: Death Defier, source: Seed Pattern, incomplete: true}
  - name: Dream Keeper Cowl
    source: Seed Pattern
    keywords: [armor]
    rules: [Accessory]
    text: Worn on the head.
    incomplete: true
  - {name: Dream Keeper Knife, source: Seed Pattern, keywords: [weapon, dagger], rules: [Savage], incomplete: true}
  - {name: Elder's Aegis, source: Seed Pattern, keywords: [weapon, shield], rules: [Deflect 1], incomplete: true}
  - {name: Heartseeker, source: Seed Pattern, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Hypersight Visor, source: Seed Pattern, incomplete: true}
  - {name: Imitation Butcher Mask, source: Seed Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Itemsmith's Lens, source: Seed Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Jarngreipr, source: Seed Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Lucky Cat Fang Knife, source: Seed Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Masamune, source: Seed Pattern, keywords: [weapon, katana], rules: [Deadly 2, Deflect 2], incomplete: true}
  - {name: Master Bone Dagger, source: Seed Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Mighty Bone Axe, source: Seed Pattern, keywords: [weapon, axe], rules: [Savage], incomplete: true}
  - {name: Monster Trophy, source: Seed Pattern, incomplete: true}
  - {name: Neko Twilight Armor, source: Seed Pattern, incomplete: true}
  - {name: Ornate Rapier, source: Seed Pattern, keywords: [weapon, sword], incomplete: true}
  - {name: Plasma Cutter, source: Seed Pattern, keywords: [weapon, sword], incomplete: true}
  - name: Rawhide Bandana
    source: Seed Pattern
    keywords: [armor]
    rules: [Outfit]
    text: Worn on the head.
    incomplete: true
  - {name: Reaperjaw, source: Seed Pattern, keywords: [weapon, dagger], incomplete: true}
  - {name: Shadow Skleaver, source: Seed Pattern, keywords: [weapon, grand weapon], incomplete: true}
  - {name: Sprinter Helm, source: Seed Pattern, keywords: [armor], text: Worn on the head., incomplete: true}
  - {name: Tithe Box, source: Seed Pattern, incomplete: true}
  - {name: True Lantern Halberd, source: Seed Pattern, keywords: [weapon, spear], incomplete: true}
  - {name: Weaponsmith's Hammer, source: Seed Pattern, keywords: [weapon, club], incomplete: true}
  - name: Bloody Cloth
    source: Starting Gear
    keywords: [armor, cloth]
    text: It gives 1 armor at any one location.
    incomplete: true
