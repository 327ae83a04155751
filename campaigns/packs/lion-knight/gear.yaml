version: 2
gear:
  - name: Hideous Disguise
    source: Rare Gear
    rules: [Accessory, Cursed]
    modifiers: [{add: {strength: 1}}]
    triggers: [{when: arrival, if: against Lion Knight, steps: [{do: remind, text: Pick your own role card.}]}]
  - name: Lion Knight's Left Claw
    source: Rare Gear
    rules: [Paired]
    pairs_with: Lion Knight's Right Claw
    triggers:
      - when: arrival
        steps: [{do: remind, text: 'Its affinity bonuses are Deadly, and +1 speed with it.', about: [luck, speed]}]
    unconfirmed: No source gives its numbers, or the affinities that its two bonuses need.
  - name: Lion Knight's Right Claw
    source: Rare Gear
    rules: [Paired]
    pairs_with: Lion Knight's Left Claw
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: Its affinity bonuses are 1 survival on each perfect hit, and +1 speed with it.
            about: speed
    unconfirmed: No source gives its numbers, or the affinities that its two bonuses need.
  - name: Lion Knight Badge
    source: Rare Gear
    rules: [Unique]
    modifiers: [{add: {accuracy: 1}}]
    triggers: [{when: arrival, steps: [{do: draw_tactic}]}]

armor_sets:
  - name: Dancer Armor
    pieces: [Phoenix Helm, Screaming Bracers, Rawhide Vest, Leather Skirt, Leather Boots]
    modifiers: [{set: {armor: 3}}]
    triggers:
      - when: collision
        name: Tumble
        unless: has Tumble
        steps: [{do: chance, needs: 6, then: [{do: prevent}], counts_as: Tumble}]
      - {when: attack_end, if: own act, limit: round, steps: [{do: extra, what: movement}]}
    unconfirmed: It needs Strange Caravan to have unlocked it. Its armor rests on one source, from an earlier printing.
  - name: Brawler Armor
    pieces: [Skull Helm, White Lion Gauntlet, Lion Skin Cloak, Phoenix Faulds, Phoenix Greaves]
    modifiers: [{set: {armor: 4}}, {ignore: Skull Helm}, {add: {accuracy: 2}, if: with Fist & Tooth}]
    triggers: [{when: knocked_down, steps: [+1 strength token]}]
    unconfirmed: It needs Strange Caravan to have unlocked it. Its armor rests on one source, from an earlier printing.
  - name: Warlord Armor
    pieces: [Screaming Horns, Leather Bracers, Phoenix Plackart, Lantern Mail, Lantern Greaves]
    modifiers: [{set: {armor: 5}}, {add: {speed: 1, luck: 1}, if: with axe}]
    triggers:
      - when: critical
        steps:
          - {who: every other non-deaf survivor, steps: [+1 survival, {do: boost, add: {strength: 2}, until: round}]}
    unconfirmed: It needs Strange Caravan to have unlocked it. Its armor rests on one source, from an earlier printing.
