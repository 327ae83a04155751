version: 2
fighting_arts:
  - name: Acrobatics
    actions:
      - if: adjacent
        cost: movement
        steps: [{do: remind, text: Place yourself on any other space adjacent to the monster.}]
  - name: Champion's Rite
    triggers:
      - when: attack
        optional: true
        limit: showdown
        steps: [{do: boost, add: {accuracy: understanding}, until: attack}]
  - name: Fated Blow
    actions:
      - limit: showdown
        steps: [{do: boost, add: {strength: 2}, modifiers: [{rules: Devastating 1}], until: wound_roll}]
  - name: Unbreakable
    triggers:
      - when: severe_injury
        optional: true
        limit: year
        steps: [{do: remind, text: 'Ignore the result of this severe injury roll, and gain a random disorder.'}]
  - {name: Altered Destiny, secret: true, modifiers: [{allow: reverse_tokens}]}
  - name: Frozen Star
    secret: true
    actions:
      - name: 'Frozen Star: the monster'
        cost: 1 survival
        limit: round
        steps: [{do: monster_boost, what: accuracy, by: -2, until: round}]
      - {name: 'Frozen Star: a survivor', who: one survivor, cost: 1 survival, limit: round, steps: [die]}

disorders:
  - name: Arithmophilia
    aliases: [arithmopihilia]
    modifiers: [{set: {movement: noted}}]
    triggers:
      - when: gained
        steps:
          - do: roll_rows
            rows:
              1-2: [{do: record, note: '1'}]
              3-4: [{do: record, note: '2'}]
              5-6: [{do: record, note: '3'}]
              7-8: [{do: record, note: '4'}]
              9-10: [{do: record, note: '5'}]
  - name: Destined
    triggers:
      - when: stay_home
        steps: [{do: change, what: survival, by: -survival}, {do: change, what: insanity, by: -insanity}]
  - name: Performance Anxiety
    modifiers: [{forbid: intimacy}]
    triggers:
      - {when: gains_courage, if: courage >= 8, steps: [lose Performance Anxiety]}
      - {when: gained, if: courage >= 8, steps: [lose Performance Anxiety]}
  - {name: Superstitious, modifiers: [{forbid: depart, if: carries other}, {forbid: activate, if: with other}]}

abilities:
  - name: Acid Palms
    handle: ability.dragon-king.acid-palms
    aliases: [acid_palms_dk]
    triggers:
      - {when: wound_roll, if: with Fist & Tooth, steps: [{do: boost, add: {strength: 1d10}, until: wound_roll}]}
  - name: Heart of the Sword
    triggers:
      - when: aftermath
        steps:
          - do: choose
            prompt: Did this showdown give weapon proficiency?
            options: {'Yes': [+3 weapon proficiency, gain Iron], 'No': []}
  - name: Iridescent Hide
    modifiers: [{add: {armor: 1}, if: red >= 1}, {add: {armor: 1}, if: green >= 1}, {add: {armor: 1}, if: blue >= 1}]
  - name: Limb-maker
    actions:
      - during: settlement
        cost: 2 endeavors
        limit: year
        steps:
          - who: one living survivor
            where: has Dismembered Arm or has Dismembered Leg
            steps: [{do: lose_card, cards: [Dismembered Arm, Dismembered Leg]}]
          - gain Monster Bone
  - name: Oracle's Eye
    triggers: [{when: arrival, steps: [{do: remind, text: Look through the AI deck.}, {do: reshuffle, deck: ai}]}]
  - name: Presage
    triggers:
      - {when: attack, steps: [{do: remind, text: Name a hit location aloud before any is drawn.}]}
      - when: wound_roll
        name: Presage (you named this hit location)
        optional: true
        limit: attack
        steps: [+3 insanity, {do: boost, add: {strength: 10}, until: wound_roll}]
  - name: Pristine
    triggers:
      - when: severe_injury
        if: at arms or at legs
        steps: [{do: remind, text: 'If the result is a dismemberment, gain 1 bleeding token instead.'}]
  - name: Psychovore
    triggers: [{when: showdown_end, name: Psychovore's meal, limit: showdown, steps: [die]}]
    actions:
      - name: Psychovore's meal
        limit: showdown
        steps:
          - {who: an adjacent survivor, steps: [+1 bleeding]}
          - {do: remind, text: That survivor loses 1 disorder.}
          - +1 strength
  - {name: Rooted to All, triggers: [{when: act_start, steps: [{do: peek, deck: ai, amount: 2}]}]}
  - name: Twelve Fingers
    modifiers: [{forbid: [wear, activate], if: with two-handed}]
    triggers:
      - {when: perfect_hit, steps: [+5 insanity, {do: boost, add: {luck: 1}, until: attack}]}
      - when: attack_roll
        unless: all dice hit
        steps:
          - do: remind
            text: For each attack die of 1, suffer 5 brain damage and have −1 luck in this attack.
            about: luck
  - {name: Way of the Rust, modifiers: [{add: {evasion: bleeding}}]}

weapon_types:
  - name: Scythe
    triggers:
      - when: critical
        if: [specialist, with scythe]
        limit: round
        steps: [{do: chance, needs: 6, then: [{do: reshuffle}]}]
      - when: act_start
        if: [master, insane, carries scythe]
        steps: [{do: extra, what: activation}, {do: remind, text: The extra activation is for a scythe only.}]
    unconfirmed: One of two sources repeats the specialization as the mastery.
