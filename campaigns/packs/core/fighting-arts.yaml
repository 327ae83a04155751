version: 2
fighting_arts:
  - name: Ambidextrous
    aliases: [ambidexterous]
    modifiers: [{rules: Paired, if: with melee, unless: carries shield or carries two-handed or carries heavy}]
  - name: Berserker
    actions: [{cost: activation, limit: showdown, steps: [{do: knock_down, cause: bash}, gain Frenzy]}]
  - {name: Clutch Fighter, modifiers: [{add: {strength: 1, accuracy: 1}, if: bleeding >= 3}]}
  - {name: Combo Master, triggers: [{when: perfect_hit, steps: [{do: extra_dice}]}]}
  - {name: Crazed, triggers: [{when: perfect_hit, steps: [+1 insanity]}]}
  - name: Crossarm Block
    triggers:
      - when: is_hit
        unless: at arms
        steps: [{do: remind, text: 'After the hit location dice are rolled, one of them may be set to arms.'}]
  - {name: Double Dash, actions: [{if: own act, cost: activation, limit: round, steps: [{do: extra, what: movement}]}]}
  - {name: Extra Sense, modifiers: [{add: {dodges: 1}}]}
  - {name: Last Man Standing, modifiers: [{immune: [bleeding, knockdown], if: alone}]}
  - name: Leader
    triggers:
      - when: survival_action
        if: for encourage
        steps: [{do: for_other, steps: [{do: boost, add: {speed: 1}, until: round}]}]
      - when: hunt
        steps:
          - do: remind
            text: Once on this hunt, another survivor may use your courage and understanding in a hunt or story event.
  - {name: Mighty Strike, triggers: [{when: perfect_hit, steps: [{do: boost, add: {strength: 2}, until: attack}]}]}
  - {name: Monster Claw Style, modifiers: [{add: {accuracy: 1, strength: 1}, rules: Savage, if: with Fist & Tooth}]}
  - name: Orator of Death
    triggers: [{when: died, during: showdown, steps: [{do: encourage, who: every fallen survivor}]}]
    actions:
      - {cost: activation, limit: showdown, steps: [{do: change, what: insanity, by: 2, who: every non-deaf survivor}]}
  - name: Rhythm Chaser
    triggers:
      - {when: arrival, unless: carries heavy, steps: [+1 evasion token]}
      - when: knocked_down
        unless: carries heavy or carries instrument
        steps: [{do: lose_tokens, what: evasion, which: positive}]
  - name: Strategist
    triggers:
      - when: set_up
        optional: true
        steps:
          - do: choose
            options:
              Giant Stone Face: [{do: add_terrain, name: Giant Stone Face}]
              Toppled Pillar: [{do: add_terrain, name: Toppled Pillar}]
  - {name: Thrill Seeker, triggers: [{when: gains_survival, during: showdown, steps: [+1 survival]}]}
  - {name: Timeless Eye, modifiers: [{add: {perfect_range: 1}, unless: blind}]}
  - {name: Tough, modifiers: [{add: {roll: 1}, if: [rolling severe injury, die > 1]}]}
  - {name: Tumble, triggers: [{when: collision, steps: [{do: chance, needs: 6, then: [{do: prevent}]}]}]}
  - {name: Unconscious Fighter, aliases: [unconciousFighter], modifiers: [{add: {bleeding_limit: 2}}]}
  - name: Beast of Caratosis
    secret: true
    actions:
      - {name: Concentrate, cost: movement + activation, unless: has Concentrated, steps: [gain Concentrated]}
      - if: [has Concentrated, own act]
        steps:
          - lose Concentrated
          - do: remind
            text: >-
              Place yourself adjacent to the monster and attack, with a speed equal to your red affinities. Every die
              hits.
          - {do: boost, add: {strength: 2 * red}, until: attack}
          - +6 hunt XP
  - name: Bone Whisperer
    secret: true
    triggers: [{when: died, of: other, during: showdown, steps: [{do: remind, text: Put a marker where they died.}]}]
    actions:
      - steps:
          - {do: remind, text: 'Remove the marker that you passed over, and heal yourself.'}
          - do: roll_rows
            add: hunt_xp
            rows:
              1-3: [+1 movement, +1 speed, +1 evasion]
              4-8: [+1 strength]
              9-18: [{do: remind, text: Gain a fighting art.}, +5 survival]
              19+: [{do: remind, text: You are exiled when the showdown ends.}]
  - name: Lucernae's Lantern
    secret: true
    actions:
      - {name: Concentrate, cost: movement + activation, unless: has Concentrated, steps: [gain Concentrated]}
      - if: [has Concentrated, own act]
        steps:
          - lose Concentrated
          - do: remind
            text: >-
              Reveal hit locations one by one, as many as half your blue affinities, rounded down. Each that has a
              critical effect is critically wounded. Ignore the trap, and then reshuffle the deck.
          - +6 hunt XP
  - name: Grace of Dormenatus
    secret: true
    actions:
      - {name: Concentrate, cost: movement + activation, unless: has Concentrated, steps: [gain Concentrated]}
      - if: [has Concentrated, own act]
        steps:
          - lose Concentrated
          - {do: repeat, times: green, steps: [{do: armor, by: 1, who: every survivor}]}
          - {do: remind, text: Each survivor may remove as many tokens as you have green affinities.}
          - +6 hunt XP
          - {do: status, status: priority}
  - name: King's Step
    secret: true
    triggers:
      - when: locations_drawn
        steps:
          - do: remind
            text: >-
              You may swap any Battle Pressure cards for new draws, and 1 hit location for a new draw before rolling to
              wound.
  - name: King of a Thousand Battles
    secret: true
    modifiers: [{add: {accuracy: 2, strength: 2, evasion: 2}}, {set: {dodges: 99}}]
  - name: Legendary Lungs
    secret: true
    triggers: [{when: attack_roll, if: amount >= 1, limit: attack, steps: [{do: extra_dice, amount: amount}]}]
  - name: Red Fist
    secret: true
    triggers:
      - when: arrival
        steps:
          - {do: token, what: strength, who: every survivor}
          - {do: remind, text: Anyone may spend a +1 strength token in place of 1 survival.}
  - name: Scholar of Death
    secret: true
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: >-
              Take 1 reroll token for each volume recorded about this monster. One rerolls a roll of yours, or the
              monster's while you control it.
  - name: Swordsman's Promise
    secret: true
    triggers: [{when: arrival, if: carries sword, steps: [{do: change, what: survival, by: survival_limit}]}]
  - name: Synchronized Strike
    secret: true
    triggers:
      - when: attack
        name: Synchronized Strike (another holder stands directly opposite)
        if: [with melee, adjacent]
        optional: true
        limit: round
        steps: [{do: boost, add: {accuracy: 1, strength: 1}, until: attack}]
  - {name: Zero Presence, secret: true, modifiers: [{allow: attack_unseen}, {add: {strength: 1}, if: blind spot}]}
