version: 2
abilities:
  - name: Ageless
    modifiers: [{allow: depart_retired}]
    triggers:
      - when: gains_hunt_xp
        name: Decline the hunt XP
        optional: true
        steps:
          - {do: change, what: hunt_xp, by: -amount, ruling: 'If this hunt XP reached a milestone, skip that event.'}
  - {name: Analyze, triggers: [{when: survivors_turn, if: adjacent, steps: [{do: peek, deck: ai}]}]}
  - name: Bitter Frenzy
    modifiers: [{allow: [spend_survival, use_fighting_arts, use_proficiency], despite: Frenzy}]
    unconfirmed: >-
      One of three sources allows only survival while frenzied, and gives 1d10 survival at a showdown's first Frenzy.
  - name: Blue Life Exchange
    modifiers: [{is: savior}, {forbid: wear, if: with other}]
    triggers:
      - {when: aftermath, steps: [+3 hunt XP]}
      - {when: milestone, steps: [+1 luck]}
      - {when: retired, steps: [{do: leave, cause: ceased to exist}]}
  - {name: Burnt Nerves, modifiers: [{immune: bash}]}
  - name: Caratosis
    triggers:
      - when: attack
        steps:
          - do: how_many
            most: red
            prompt: How many automatic hits? Each costs 1 hunt XP.
            steps: [{do: auto_hit}, +1 hunt XP]
      - {when: milestone, if: amount = 2, steps: [gain Beast of Caratosis]}
  - name: Crystal Skin
    modifiers: [{forbid: wear, if: with armor}, {without_rules: Cursed}, {add: {roll: -2}, if: rolling severe injury}]
    triggers:
      - {when: depart, steps: [{do: armor, by: 3}]}
      - {when: born, of: other, steps: [{do: remind, text: 'If this is your child, it gains Crystal Skin.'}]}
    unconfirmed: >-
      An earlier printing gives 2 armor and −1 on severe injury rolls. One source lacks Cursed and the inheritance.
  - name: Dormenatus
    triggers:
      - when: damage
        unless: at brain
        steps:
          - do: how_many
            most: green
            prompt: How much armor at every location? Each point costs 1 hunt XP.
            steps: [{do: armor, by: 1}, +1 hunt XP]
      - {when: milestone, if: amount = 2, steps: [gain Grace of Dormenatus]}
  - {name: Dream of the Beast, modifiers: [{add: {red: 1}}], triggers: [{when: gained, steps: [+1 strength]}]}
  - {name: Dream of the Crown, modifiers: [{add: {green: 1}}], triggers: [{when: gained, steps: [+1 evasion]}]}
  - {name: Dream of the Lantern, modifiers: [{add: {blue: 1}}], triggers: [{when: gained, steps: [+1 luck]}]}
  - {name: Explore, modifiers: [{add: {roll: 2}, if: rolling investigate}]}
  - {name: Fated Battle, triggers: [{when: arrival, if: against noted, steps: [+1 speed token]}]}
  - name: Green Life Exchange
    modifiers: [{is: savior}, {forbid: wear, if: with other}]
    triggers:
      - {when: aftermath, steps: [+3 hunt XP]}
      - {when: milestone, steps: [+1 evasion]}
      - {when: retired, steps: [{do: leave, cause: ceased to exist}]}
  - {name: Homing Instinct, modifiers: [{add: {roll: 5}, if: rolling Run Away}]}
  - {name: Iron Will, modifiers: [{immune: knockdown}, {set: {knockback: 1}}]}
  - {name: Legendcaller}
  - {name: Leyline Walker, modifiers: [{add: {evasion: 3}, unless: carries armor or carries accessory}]}
  - name: Lucernae
    triggers:
      - when: wound_roll
        steps:
          - do: how_many
            most: blue
            prompt: How much luck on this wound roll? Each point costs 1 hunt XP.
            steps: [{do: boost, add: {luck: 1}, until: wound_roll}, +1 hunt XP]
      - {when: milestone, if: amount = 2, steps: [gain Lucernae's Lantern]}
  - name: Mad Oracle
    actions:
      - limit: showdown
        steps:
          - do: choose
            prompt: Name the next AI card before it is drawn. Were you right?
            options: {'Yes': [+1 evasion token], 'No': []}
  - name: Matchmaker
    actions:
      - {during: settlement, if: returning, cost: 1 endeavor, limit: year, steps: [{do: trigger, event: Intimacy}]}
  - {name: Metal Maw, modifiers: [{rules: Sharp, if: with Fist & Tooth}]}
  - name: Partner
    modifiers: [{forbid: intimacy, unless: noted in party}]
    triggers:
      - {when: arrival, if: noted in party, steps: [{do: change, what: survival, by: survival_limit}]}
      - {when: died, of: other, if: noted in party, steps: [{do: draw_card, kind: disorder}, lose Partner]}
  - name: Peerless
    triggers: [{when: gains_insanity, during: any time, steps: [{do: change, what: survival, by: amount}]}]
  - name: Possessed
    modifiers: [{forbid: [use_fighting_arts, use_proficiency]}]
    triggers: [{when: gained, steps: [+1 accuracy, +2 strength]}]
  - {name: Prepared, modifiers: [{add: {roll: hunt_xp}, if: rolling straggler}]}
  - name: Life Exchange
    modifiers: [{is: savior}, {forbid: wear, if: with other}]
    triggers:
      - {when: aftermath, steps: [+1 hunt XP]}
      - {when: retired, steps: [{do: leave, cause: ceased to exist}]}
      - {when: gains_understanding, if: understanding >= 9, steps: [{do: leave, cause: ceased to exist}]}
  - name: Red Life Exchange
    modifiers: [{is: savior}, {forbid: wear, if: with other}]
    triggers:
      - {when: aftermath, steps: [+3 hunt XP]}
      - {when: milestone, steps: [+1 strength]}
      - {when: retired, steps: [{do: leave, cause: ceased to exist}]}
  - name: Sour Death
    actions:
      - {if: can encourage, unless: standing, cost: 1 survival, limit: round, steps: [{do: stand}, +1 strength token]}
  - {name: Stalwart, modifiers: [{immune: knockdown, if: from brain trauma or from intimidate}]}
  - {name: Story of the Forsaker, modifiers: [{immune: knockdown, if: nemesis}]}
  - name: Story of the Goblin
    actions:
      - limit: showdown
        steps:
          - {do: chance, needs: 3, then: [{do: status, status: priority}, {do: monster_token, what: damage, by: 1}]}
  - {name: Story of the Young Hero, triggers: [{when: act_start, optional: true, steps: [+2 bleeding, +1 survival]}]}
  - name: Sweet Battle
    triggers: [{when: survival_action, if: for surge, steps: [{do: boost, modifiers: [{forbid: surge}], until: round}]}]
    actions:
      - name: Surge with Sweet Battle
        if: [standing, can surge]
        steps:
          - {do: extra, what: activation}
          - {do: boost, modifiers: [{forbid: activate, unless: with weapon}], until: attack}
          - {do: boost, modifiers: [{forbid: surge}], until: round}
  - {name: Thundercaller}
  - {name: Tinker, modifiers: [{add: {endeavors: 1}}]}
  - name: Astute
    edition: '1.6'
    triggers:
      - {when: arrival, steps: [{do: add_terrain, name: Acanthus Plant}, {do: add_terrain, name: Acanthus Plant}]}

impairments:
  - {name: Bone Witch - Scarred Eyes, triggers: [{when: gained, steps: [-4 accuracy, +4 strength]}]}
  - name: Bone Witch - Wounds
    triggers:
      - {when: gained, steps: [-1 accuracy, -1 strength]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - {name: Cancerous Illness, modifiers: [{forbid: [gain_survival]}]}
  - {name: Dead Inside, modifiers: [{forbid: [gain_survival]}]}
  - name: Endless Babble
    modifiers: [{forbid: encourage}]
    triggers: [{when: depart, steps: [{do: change, what: insanity, by: 1, who: every survivor}]}]
  - name: King's Curse
    triggers:
      - when: aftermath
        name: King's Curse
        limit: year
        steps: [{do: trigger, event: King's Curse, about_them: true}]
  - {name: Leprosy, modifiers: [{add: {damage: -1}}, {add: {roll: -2}, if: rolling severe injury}]}
  - {name: Lovelorn Rock, modifiers: [{forbid: depart, if: weapon gear + armor gear + item gear >= 9}]}
  - {name: Marrow Hunger}
  - {name: Twilight Sword, modifiers: [{allow: choose_weapon_type, despite: Twilight Sword}]}
