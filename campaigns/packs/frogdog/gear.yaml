version: 2
gear:
  - name: Acid Bombs
    source: Froskrafter
    keywords: [weapon, thrown]
    recipes: [{cost: {Oily Sphincter: 1, bone: 1, organ: 1}}]
    incomplete: true
  - name: Crest Axe
    source: Froskrafter
    keywords: [weapon, axe]
    recipes: [{cost: {Wiry Crest: 1, bone: 1}}]
    incomplete: true
  - name: Frogdog Boots
    source: Froskrafter
    keywords: [armor]
    rules: [Outfit]
    recipes: [{cost: {Tatty Hide: 1, Mammary Gland: 1}}]
    text: Worn on the legs.
    incomplete: true
  - name: Frogdog Mask
    source: Froskrafter
    keywords: [armor]
    rules: [Outfit]
    recipes: [{cost: {Waxy Dermis: 1, organ: 1}}]
    text: Worn on the head.
    incomplete: true
  - name: Frogdog Sleeves
    source: Froskrafter
    keywords: [armor]
    recipes: [{cost: {Tatty Hide: 1}}]
    text: Worn on the arms.
    incomplete: true
  - name: Frogdog Suit
    source: Froskrafter
    keywords: [armor]
    recipes: [{cost: {Waxy Dermis: 1, hide: 1}}]
    text: Worn on the waist.
    incomplete: true
  - name: Frogdog Vest
    source: Froskrafter
    keywords: [armor]
    recipes: [{cost: {Gaseous Bladder: 1, hide: 1}}]
    text: Worn on the body.
    incomplete: true
  - {name: Frogdoggles, source: Froskrafter, recipes: [{cost: {Aqueous Eye: 1, scrap: 1}}], incomplete: true}
  - name: Frogwhistle
    source: Froskrafter
    recipes: [{cost: {Spindly Paw: 1, Mammary Gland: 1, Skull: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Grappleclaw
    source: Froskrafter
    keywords: [weapon, whip]
    rules: [Deadly 1]
    recipes: [{cost: {Mossy Molar: 1, Spindly Paw: 1, scrap: 1}}]
    incomplete: true
  - name: Long Club
    source: Froskrafter
    keywords: [weapon, club]
    recipes: [{cost: {Spindly Paw: 1, organ: 1}}]
    incomplete: true
  - name: Lure Lantern
    source: Froskrafter
    recipes: [{cost: {Bioluminescent Tonsils: 1, scrap: 1}}]
    incomplete: true
  - name: Spiked Buckler
    source: Froskrafter
    keywords: [weapon, shield]
    rules: [Block 1, Barbed 2]
    recipes: [{cost: {Ironclad Spine: 1, organ: 1}}]
    incomplete: true
  - {name: Turbo Tonic, source: Froskrafter, recipes: [{cost: {Gaseous Bladder: 1, Mossy Molar: 1}}], incomplete: true}
  - name: Vertebrayonet
    source: Froskrafter
    keywords: [weapon, dagger]
    recipes: [{cost: {Mossy Molar: 1, bone: 1}}]
    incomplete: true
  - {name: Vigor Capsule, source: Froskrafter, recipes: [{cost: {Elastic Tongue: 1, organ: 1}}], incomplete: true}
  - {name: Frogdog Tablet, source: Outskirts, incomplete: true}
  - {name: Dark Water Pearl, source: Rare Gear, rules: [Cursed], incomplete: true}
  - name: Bullcharge Shield
    source: Tuskworks
    keywords: [weapon, shield]
    recipes: [{cost: {copper: 1, Prime Tusk: 1, Supple Nose: 1, Leather: 1}}]
    incomplete: true
  - name: Bullfrog Bauble
    source: Tuskworks
    recipes: [{cost: {Stone Noses: 1, Aqueous Eye: 1, Mossy Molar: 1, hide: 1}}]
    incomplete: true
  - name: Bullfrog Boots
    source: Tuskworks
    keywords: [armor]
    recipes: [{cost: {Tatty Hide: 1, Waxy Dermis: 1, Leather: 1, scrap: 1}}]
    text: Worn on the legs.
    incomplete: true
  - name: Bullfrog Bracers
    source: Tuskworks
    keywords: [armor]
    recipes: [{cost: {copper: 2, Leather: 1, scrap: 1}}]
    text: Worn on the arms.
    incomplete: true
  - name: Bullfrog Cuirass
    source: Tuskworks
    keywords: [armor]
    recipes: [{cost: {copper: 2, Gular Sac: 1, Mossy Molar: 1}}]
    text: Worn on the body.
    incomplete: true
  - name: Bullfrog Dress
    source: Tuskworks
    keywords: [armor]
    recipes: [{cost: {copper: 1, Gular Sac: 1, Gaseous Bladder: 1, Leather: 1}}]
    text: Worn on the waist.
    incomplete: true
  - name: Bullfrog Halberd
    source: Tuskworks
    keywords: [weapon, spear]
    recipes: [{cost: {copper: 1, Prime Tusk: 1, Spindly Paw: 1, scrap: 1}}]
    incomplete: true
  - name: Bullfrog Helm
    source: Tuskworks
    keywords: [armor]
    recipes: [{cost: {copper: 1, Waxy Dermis: 1, bone: 1, Leather: 1}}]
    text: Worn on the head.
    incomplete: true
  - name: Bullfrog Mace
    source: Tuskworks
    keywords: [weapon, club]
    recipes: [{cost: {copper: 1, Prime Tusk: 1, Ironclad Spine: 1, organ: 1}}]
    incomplete: true
  - name: Bullfrog Scimitar
    source: Tuskworks
    keywords: [weapon, scimitar]
    recipes: [{cost: {copper: 2, Prime Tusk: 1, Oily Sphincter: 1}}]
    incomplete: true
  - name: Heavyfrog Lantern
    source: Tuskworks
    recipes: [{cost: {copper: 1, Wiry Crest: 1, Broken Lantern: 1}}]
    incomplete: true
