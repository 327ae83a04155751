version: 2
events:
  - {name: First Day, kind: settlement_event, in_deck: false}
  - {name: Age}
  - {name: Armored Strangers, page: 103}
  - {name: Birth of a Savior}
  - {name: Bold}
  - {name: Bone Witch}
  - {name: Cooking}
  - {name: Endless Screams, page: 115}
  - {name: Game Over}
  - {name: Hands of Heat, page: 117}
  - {name: Herb Gathering}
  - {name: Hooded Knight}
  - {name: Insight}
  - {name: Intimacy}
  - {name: King's Curse}
  - {name: Lantern Research}
  - {name: Legendary Lungs}
  - {name: Legendary Monsters}
  - {name: Mineral Gathering}
  - {name: Overwhelming Darkness}
  - {name: Oxidation}
  - {name: Phoenix Feather, page: 139}
  - name: 'Principle: Conviction'
    aliases: [core_conviction]
    page: 141
    steps: [{do: pick_card, kind: principle, category: Conviction}, {do: by_hand}]
  - name: 'Principle: Death'
    aliases: [core_death]
    steps: [{do: pick_card, kind: principle, category: Death}, {do: by_hand}]
  - name: 'Principle: New Life'
    aliases: [core_new_life]
    steps: [{do: pick_card, kind: principle, category: New Life}, {do: by_hand}]
  - name: 'Principle: Society'
    aliases: [core_society]
    steps: [{do: pick_card, kind: principle, category: Society}, {do: by_hand}]
  - {name: Regal Visit, page: 149}
  - {name: Returning Survivors, page: 151}
  - {name: Run Away}
  - {name: See the Truth}
  - {name: White Secret}
  - {name: White Speaker}
  - {name: Zero Presence}
  - {name: Watched, page: 175}
  - {name: Blackout}
