version: 2
campaigns:
  - name: People of the Lantern
    aliases: [Lantern, PotLantern]
    plan:
      default: true
      not_automated: >-
        The app plays its story events, hunts and milestones. You read most settlement events from your own cards.
      starts_with: [Language, Lantern Hoard, White Lion]
      founders: 4
      gear: [Cloth, Founding Stone]
      first_monster: White Lion
      first_level: Prologue
      instead_of_first: First Story
      milestones:
        - {key: first_child, text: First child is born, if: births > 0, event: 'Principle: New Life', principle: New Life}
        - {key: first_death, text: First death, if: deaths > 0, event: 'Principle: Death', principle: Death}
        - key: population_15
          text: Population reaches 15
          if: population >= 15
          event: 'Principle: Society'
          principle: Society
        - {key: innovations_5, text: Five innovations, if: innovations >= 5, event: Hooded Knight}
        - {key: population_0, text: Population reaches 0, if: [population = 0, roster > 0], event: Game Over}
      survivor_milestones:
        - {track: hunt_xp, at: 2, event: Age, rank: 1}
        - {track: hunt_xp, at: 6, event: Age, rank: 2}
        - {track: hunt_xp, at: 10, event: Age, rank: 3}
        - {track: hunt_xp, at: 15, event: Age, rank: 4}
        - {track: courage, at: 3, event: Bold}
        - {track: courage, at: 9, event: See the Truth}
        - {track: understanding, at: 3, event: Insight}
        - {track: understanding, at: 9, event: White Secret}

  - name: People of the Skull
    aliases: [Skull People, PotSkull]
    plan:
      like: People of the Lantern
      not_automated: >-
        As People of the Lantern, with its rules on bone gear and the Skull Ritual. You claim the bonus for a name on
        the survivor’s sheet, and overrule the app for gear that is made with a Black Skull.
    modifiers:
      - {forbid: wear, if: with weapon or with armor, unless: with bone}
      - {without_rules: Frail}
    actions:
      - name: A name with “bone” or “skull” in it
        during: settlement
        limit: life
        steps:
          - do: choose
            options:
              Accuracy: [+1 accuracy]
              Evasion: [+1 evasion]
              Strength: [+1 strength]
              Luck: [+1 luck]
              Speed: [+1 speed]
    endeavors:
      - name: Skull Ritual
        cost: {Skull: 1}
        steps:
          - {do: nominate, where: can consume, most: 4}
          - +1 movement
          - +1 accuracy
          - +1 strength
          - +1 evasion
          - +1 luck
          - +1 speed

  - name: Seven Swordsmen
    plan:
      variant: true
      founders: 7
      removes: [First Day, Intimacy]
      instead_of_first: ''
      not_automated: Seven Ageless sword masters, and no Intimacy. You strike out anyone whom an event adds.
    modifiers: [{forbid: intimacy}]
    triggers:
      - when: gained
        steps:
          - who: every living survivor
            steps: [gain Ageless, {do: train, weapon_type: Sword}, +8 weapon proficiency]
      - when: joined
        if: roster > 7
        steps: [{do: remind, text: The Seven Swordsmen gain no population. Strike this survivor from the roster.}]

  - name: Twilight Knight in Training
    plan:
      variant: true
      fields: [{name: Knight in training}]
      not_automated: >-
        One founder carries the Twilight Sword, and the campaign ends with them. You see to it that they gain no age
        tokens, and that they stay once they have mastered the sword.
    modifiers: [{forbid: skip_hunt, allow: depart_retired, if: marked Knight in training}]
    triggers:
      - when: gained
        steps:
          - {do: nominate, role: knight}
          - tick Knight in training
          - wear Twilight Sword
          - {do: train, weapon_type: Twilight Sword}
          - +3 weapon proficiency
      - when: phase
        steps: [{who: every living survivor, where: marked Knight in training, steps: [{do: mark, box: must_depart}]}]
      - {when: died, if: marked Knight in training, steps: [trigger Game Over]}
