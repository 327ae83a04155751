version: 2
weapon_types:
  - name: Club
    triggers:
      - when: perfect_hit
        if: [specialist, with club]
        limit: attack
        steps: [{do: boost, modifiers: [{allow: double_wound_roll, if: first location}], until: attack}]
      - {when: wound, if: [master, with club, result >= 2 * toughness], steps: [{do: wound}]}
  - name: Katar
    triggers:
      - {when: reaction, if: [specialist, with katar, first location], steps: [{do: prevent}]}
      - {when: perfect_hit, if: [master, with katar], steps: [+1 evasion token]}
      - {when: knocked_down, if: master, steps: [{do: lose_tokens, what: evasion, which: positive}]}
  - name: Bow
    modifiers: [{rules: Deadly 2, without_rules: Cumbersome, if: [master, with bow]}]
    triggers:
      - when: attack_roll
        if: [specialist, with bow]
        unless: all dice hit
        optional: true
        limit: attack
        steps: [{do: reroll, dice: misses}]
  - name: Twilight Sword
    modifiers:
      - {forbid: share_mastery}
      - {forbid: choose_weapon_type, unless: carries Twilight Sword}
      - {without_rules: Cumbersome, if: [with Twilight Sword, weapon_proficiency >= 2]}
      - {add: {speed: 2}, without_rules: Slow, if: [with Twilight Sword, weapon_proficiency >= 4]}
      - {rules: Deadly, if: [with Twilight Sword, weapon_proficiency >= 6]}
    triggers:
      - when: mastered
        if: master
        steps:
          - {do: leave, cause: left}
          - do: choose
            prompt: Does the Twilight Sword go to another survivor?
            optional: true
            options: {Pass it on: [{who: one living survivor, steps: [wear Twilight Sword]}]}
  - name: Axe
    triggers:
      - when: failed_wound
        if: [specialist, with axe]
        optional: true
        limit: attack
        steps: [{do: reroll, dice: wound}]
      - when: wound
        if: [master, with axe, persistent injury]
        steps: [{do: remind, text: This wound is a critical wound.}]
  - name: Spear
    triggers:
      - {when: trap, if: [specialist, with spear], limit: round, steps: [{do: chance, needs: 7, then: [{do: prevent}]}]}
      - when: hit
        name: Spear mastery
        if: [master, with spear]
        cost: 1 survival
        steps:
          - do: status
            status: priority
            who: self or adjacent
            ruling: Pick yourself, or the survivor directly between you and the monster.
  - name: Fist & Tooth
    aliases: [fist_tooth]
    triggers:
      - {when: monster_turn, if: specialist, unless: standing, optional: true, limit: round, steps: [{do: stand}]}
      - {when: survivors_turn, if: specialist, unless: standing, optional: true, limit: round, steps: [{do: stand}]}
      - {when: mastered, if: master, steps: [+2 accuracy, +2 strength]}
  - name: Grand Weapon
    aliases: [Grand]
    modifiers: [{add: {accuracy: 1}, if: [specialist, with grand weapon]}]
    triggers:
      - {when: critical, if: [specialist, with grand weapon, own act], steps: [{do: monster_knock_down}]}
      - {when: perfect_hit, if: [master, with grand weapon], limit: attack, steps: [{do: no_reactions}]}
  - name: Whip
    modifiers: [{add: {strength: 5}, if: [master, with whip]}]
    triggers:
      - when: wound
        if: [specialist, with whip]
        optional: true
        limit: attack
        steps: [{do: remind, text: 'Take this wound from the top of the AI discards, in place of the AI deck.'}]
  - name: Shield
    modifiers:
      - {add: {armor: 1}, if: [specialist, carries shield]}
      - {immune: knockdown, if: [specialist, carries shield, from monster collision]}
    triggers:
      - when: targeted
        of: adjacent
        if: [master, carries shield]
        steps: [{do: remind, text: 'You may swap spaces with the target, and become the target.'}]
  - name: Dagger
    triggers:
      - when: failed_wound
        if: [specialist, with dagger]
        optional: true
        limit: attack
        steps:
          - {do: remind, text: 'After the reactions, discard another drawn hit location to roll again on this one.'}
      - when: wound
        name: Dagger mastery
        of: adjacent
        if: [master, carries dagger, adjacent]
        cost: 1 survival
        steps: [{do: remind, text: Roll to wound that hit location with a dagger. Its reactions apply.}]
  - name: Sword
    modifiers: [{add: {accuracy: 1, strength: 1, speed: 1}, if: [master, with sword]}]
    triggers:
      - when: locations_drawn
        if: [specialist, with sword, amount >= 2]
        limit: attack
        steps: [{do: remind, text: 'You may roll to wound first, and then pick that roll''s hit location.'}]
