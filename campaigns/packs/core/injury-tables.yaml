version: 2
# A row that names a card only gives it: what the injury does is on the card, in injuries.yaml.
events:
  - name: Severe Injury
    aliases: [Brain Trauma]
    steps:
      - {do: nominate, unless_named: true}
      - do: choose
        prompt: Where?
        options:
          A rolled location: [{do: suffer}]
          Head: [{do: suffer, location: head}]
          Arms: [{do: suffer, location: arms}]
          Body: [{do: suffer, location: body}]
          Waist: [{do: suffer, location: waist}]
          Legs: [{do: suffer, location: legs}]
          Brain: [{do: suffer, location: brain}]
    tables:
      head:
        - {low: 1, high: 2, steps: [{who: every other survivor, steps: [-1 survival]}, die]}
        - {low: 3, high: 4, steps: [die]}
        - {low: 5, high: 5, steps: [{do: injury, name: Intracranial Hemorrhage, most: 1, bleeding: 1}]}
        - {low: 6, high: 6, steps: [{do: injury, name: Deaf, most: 1, bleeding: 1}]}
        - {low: 7, high: 7, steps: [{do: injury, name: Blind, most: 2, bleeding: 1}]}
        - {low: 8, high: 8, steps: [{do: injury, name: Concussion, bleeding: 1}]}
        - {low: 9, high: 9, steps: [{do: injury, name: Shattered Jaw, most: 1, bleeding: 1}]}
        - low: 10
          steps: [{if: courage >= 3, then: [+2 insanity], otherwise: [&falls {do: in_showdown, steps: [knock down]}]}]
      arms:
        - {low: 1, high: 2, steps: [die]}
        - {low: 3, high: 3, steps: [+2 bleeding]}
        - {low: 4, high: 4, steps: [{do: injury, name: Dismembered Arm, most: 2, bleeding: 1}]}
        - {low: 5, high: 5, steps: [{do: injury, name: Ruptured Muscle, most: 1, bleeding: 1}]}
        - {low: 6, high: 6, steps: [{do: injury, name: Contracture, bleeding: 1}]}
        - {low: 7, high: 7, steps: [{do: injury, name: Broken Arm, most: 2, bleeding: 1}]}
        - {low: 8, high: 8, steps: [{do: injury, name: Spiral Fracture, bleeding: 1}]}
        - {low: 9, high: 9, steps: [{do: injury, name: Dislocated Shoulder, bleeding: 1}]}
        - {low: 10, steps: [*falls]}
      body:
        - {low: 1, high: 2, steps: [die]}
        - {low: 3, high: 3, steps: [+2 bleeding]}
        - {low: 4, high: 4, steps: [{do: injury, name: Gaping Chest Wound, bleeding: 1}]}
        - {low: 5, high: 5, steps: [{do: injury, name: Destroyed Back, most: 1, bleeding: 1}]}
        - {low: 6, high: 6, steps: [{do: injury, name: Disemboweled, bleeding: 1}]}
        - {low: 7, high: 7, steps: [{do: injury, name: Ruptured Spleen, bleeding: 2}]}
        - {low: 8, high: 8, steps: [{do: injury, name: Broken Rib, bleeding: 1}]}
        - {low: 9, high: 9, steps: [{do: injury, name: Collapsed Lung, bleeding: 1}]}
        - {low: 10, steps: [*falls]}
      waist:
        - {low: 1, high: 2, steps: [{who: every adjacent survivor, steps: [+1 survival]}, die]}
        - {low: 3, high: 3, steps: [+2 bleeding]}
        - {low: 4, high: 4, steps: [{do: injury, name: Intestinal Prolapse, most: 1, bleeding: 1}]}
        - {low: 5, high: 5, steps: [{do: injury, name: Warped Pelvis, bleeding: 1}]}
        - {low: 6, high: 6, steps: [{do: injury, name: Destroyed Genitals, most: 1, bleeding: 1}]}
        - {low: 7, high: 7, steps: [{do: injury, name: Broken Hip, most: 1, bleeding: 1}]}
        - {low: 8, high: 8, steps: [{do: injury, name: Slashed Back, bleeding: 1}]}
        - {low: 9, high: 9, steps: [{do: injury, name: Bruised Tailbone, bleeding: 1}]}
        - {low: 10, steps: [*falls]}
      legs:
        - {low: 1, high: 2, steps: [die]}
        - {low: 3, high: 3, steps: [+2 bleeding]}
        - {low: 4, high: 4, steps: [{do: injury, name: Dismembered Leg, most: 2, bleeding: 1}]}
        - {low: 5, high: 5, steps: [{do: injury, name: Hamstrung, most: 1, bleeding: 1}]}
        - {low: 6, high: 6, steps: [{do: injury, name: Torn Achilles Tendon, bleeding: 1}]}
        - {low: 7, high: 7, steps: [{do: injury, name: Torn Muscle, bleeding: 1}]}
        - {low: 8, high: 8, steps: [{do: injury, name: Broken Leg, most: 2, bleeding: 1}]}
        - {low: 9, high: 9, steps: [+2 bleeding]}
        - {low: 10, steps: [*falls]}
      brain:
        - {low: 1, high: 2, steps: [die]}
        - {low: 3, high: 3, steps: [-2 weapon proficiency]}
        - low: 4
          high: 4
          steps:
            - {do: in_showdown, steps: [knock down, {do: knockback, amount: movement, direction: to_edge}]}
            - +1d5 insanity
        - low: 5
          high: 6
          steps:
            - {do: in_showdown, steps: [{who: every self or adjacent survivor, steps: [1 damage]}]}
            - a random disorder
            - +1d5 insanity
        - {low: 7, high: 8, steps: [{do: injury, name: Lunacy, steps: [a random disorder, +1d5 insanity]}]}
        - {low: 9, high: 9, steps: [*falls, +1d10 insanity]}
        - {low: 10, high: 10, steps: [{do: injury, name: Frenzy}]}
        - low: 11
          high: 11
          steps: [{do: in_showdown, steps: [knock down, priority target]}, -1 speed token, +1d5 insanity]
        - low: 12
          high: 12
          steps:
            - *falls
            - {do: change, what: insanity, by: survival}
            - {do: change, what: survival, by: -survival}
            - {if: disorders >= 3, then: [die], otherwise: [a random disorder]}
        - {low: 13, steps: [+1d10 survival, +1d10 insanity, +2 luck tokens]}
