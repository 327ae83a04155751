version: 2
resources:
  - {name: Blind Rocker, deck: vermin, keywords: [vermin, consumable], unconfirmed: Its number of copies is unknown.}
  - {name: Undying Heart, deck: strange, keywords: [perfect, organ]}
  - name: Gibbering Haremite
    deck: vermin
    keywords: [vermin, consumable]
    unconfirmed: Its number of copies is unknown.
  - {name: Lump of Atnas, deck: basic, keywords: [hide, bone, organ], unconfirmed: Its number of copies is unknown.}
  - {name: Fresh Kill, deck: strange, keywords: [bone, hide, organ, consumable]}
  - {name: Bleeding Corpse Lily, deck: strange, keywords: [perfect, flower, organ]}

innovations:
  - name: Fig Sapling
    category: science
    consequences: [Fig Tree]
    endeavors: [{name: Deep Root Massage}]
    incomplete: true
  - name: Fig Tree
    category: science
    modifiers: [{add: {survival_limit: 1}}]
    triggers: [{when: depart, steps: [+1 survival]}]
    incomplete: true

fighting_arts:
  - {name: Story of Blood 1, text: Unlocked by the strain milestone Plot Twist., incomplete: true}
  - {name: Story of Blood 2, text: Unlocked by the strain milestone Plot Twist., incomplete: true}
  - {name: Story of Blood 3, text: Unlocked by the strain milestone Plot Twist., incomplete: true}
  - {name: Story of Blood 4, text: Unlocked by the strain milestone Plot Twist., incomplete: true}
  - {name: Agility Fighter, incomplete: true}
  - {name: Crescent Step, aliases: [crescent_step_beta], secret: true, incomplete: true}
  - {name: Joyous, secret: true, incomplete: true}
  - {name: Black Guard Style, secret: true, incomplete: true}

disorders:
  - {name: Sworn Enemy, incomplete: true}

abilities:
  - {name: Blue Glow, incomplete: true}
  - {name: Green Glow, incomplete: true}
  - {name: Red Glow, incomplete: true}
  - {name: Solid, incomplete: true}
  - {name: Twilight Succession, incomplete: true}
  - {name: Myopic Fighter, incomplete: true}
  - {name: Bald, incomplete: true}
  - {name: The Hasty, aliases: [hasty], text: A character., incomplete: true}
  - {name: The Gaiety, aliases: [gaiety], text: A character., incomplete: true}

events:
  - {name: Story in the Snow, aliases: [promo_story_in_the_snow], kind: settlement_event}
  - {name: A Strange Spot, aliases: [promo_strange_spot], kind: settlement_event}
  - {name: Dark Seamstress, kind: settlement_event}
  - {name: The Plant and the Stone, kind: settlement_event}
  - {name: Sword hunter, aliases: [sword_hunter_sword_hunter], kind: settlement_event}
