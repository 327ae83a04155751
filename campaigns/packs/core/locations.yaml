version: 2
locations:
  - name: Lantern Hoard
    source: Returning Survivors
    endeavors:
      - name: Innovate
        cost: {bone: 1, organ: 1, hide: 1}
        once_per_phase: true
        steps: [{do: draw_card, kind: innovation, count: 2}]
      - name: Shared Experience
        requires: [settlement has Language]
        steps:
          - spender
          - {do: remember, name: spender’s hunt XP, value: hunt_xp}
          - {do: nominate, where: hunt_xp >= remembered spender’s hunt XP + 2, role: teacher, or_end: true}
          - if: has Shattered Jaw
            then: [{who: the spender, steps: [+1 insanity]}]
            otherwise: [{who: the spender, steps: [{if: not deaf, then: [+1 hunt XP]}]}]
  - name: Exhausted Lantern Hoard
    source: Blackout
    modifiers:
      - {forbid: depart, unless: [carries lantern, carries Final Lantern]}
      - {forbid: depart, if: ★ < 3, unless: nemesis}
    unconfirmed: The rows of Investigate rest on one abridged source.
    endeavors:
      - name: Lantern Research
        endeavors: 2
        requires: [owns Final Lantern, tally research level < 5]
        cost: {bone: 2, hide: 2, organ: 2}
        once_per_phase: true
        steps: [{do: remember, name: payment, value: 1, add: true}, play Lantern Research]
      - name: Oxidation
        requires: [population >= 4, owns Black Lichen, owns Cocoon Membrane]
        steps: [play Oxidation]
      - {name: Survivor's Lantern, requires: [owns Final Lantern], steps: [gain Survivor's Lantern]}
      - name: Investigate
        steps:
          - spender
          - do: roll_rows
            rows:
              1-2: [{if: not has Legendary Lungs, then: [die]}]
              3: [random disorder]
              4-6: [{do: gain, card: Broken Lantern, count: result}]
              7-8: [gain 2 Cocoon Membrane]
              9+: [gain Lantern Tube]
  - {name: Bone Smith, recipes: [{is_free: true, needs: [Lantern Hoard]}]}
  - name: Weapon Crafter
    recipes: [{cost: {bone: 3, hide: 1}, needs: [Bone Smith]}]
    unconfirmed: The rows of Scrap Scavenge rest on one abridged source, which may have dropped a resource on 10+.
    endeavors:
      - name: Scrap Scavenge
        steps:
          - spender
          - {do: roll_rows, rows: {1-5: [{do: pay, otherwise: [die]}], 6-9: [gain Broken Lantern], 10+: [+1 courage]}}
      - name: Scrap Smelting
        cost: {scrap: 2, bone: 5, organ: 5}
        requires: [not settlement has Scrap Smelting]
        steps: [gain Scrap Smelting]
  - {name: Skinnery, recipes: [{is_free: true, needs: [Lantern Hoard]}]}
  - name: Leather Worker
    recipes: [{cost: {hide: 3, organ: 1}, needs: [Skinnery]}]
    endeavors:
      - name: Leather-Making
        requires: [settlement has Ammonia]
        steps:
          - do: spend
            what: hide
            optional: true
            again: true
            then: [{do: remember, name: number of hides, value: 1, add: true}]
          - {do: gain, card: Leather, count: remembered number of hides}
  - name: Organ Grinder
    recipes: [{is_free: true, needs: [Lantern Hoard]}]
    endeavors:
      - name: Augury
        steps:
          - spender
          - do: roll_rows
            plus: {understanding >= 3: 1}
            rows:
              1-3: [{do: pay_resources, cost: {any: 1}, partly: true}, +1 understanding]
              4-7: [+1 survival]
              8+: [trigger Intimacy]
      - {name: Stone Noses, steps: [gain Stone Noses]}
  - name: Stone Circle
    source: a first victory over the Screaming Antelope
    recipes: [{cost: {organ: 3, hide: 1}, needs: [Organ Grinder], editions: ['1.3', '1.5']}]
    unconfirmed: One source gives its cost as 3 organ and 3 hide.
    endeavors:
      - name: Harvest Ritual
        requires: [settlement has Forbidden Dance]
        steps:
          - do: spend
            what: monster
            optional: true
            again: true
            then: [{do: remember, name: number of offerings, value: 1, add: true}]
          - {do: draw_resources, deck: basic, count: remembered number of offerings}
  - {name: Plumery, source: a first victory over the Phoenix}
  - {name: Catarium, source: a first victory over the White Lion}
  - {name: Blacksmith, recipes: [{cost: {bone: 6, scrap: 3}, needs: [Scrap Smelting]}]}
  - name: Barber Surgeon
    source: a victory over the Screaming Antelope at level 2 or more, with Pottery
    recipes:
      - {cost: {organ: 3, scrap: 1}, needs: [Pottery], editions: ['1.3']}
      - {cost: {organ: 3, hide: 1}, needs: [Organ Grinder], editions: ['1.6']}
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Trepanning
        steps:
          - spender
          - do: roll_rows
            rows:
              1-2: [suffer Intracranial Hemorrhage]
              3-6: [remove one disorder]
              7-9: [lose Intracranial Hemorrhage]
              10+: [random disorder, random fighting art]
  - name: Mask Maker
    recipes: [{cost: {Forsaker Mask: 1}, endeavors: 0}]
    endeavors:
      - name: Hunt the Great Golden Cat
        requires: [owns White Lion Mask]
        steps:
          - do: say
            text: At the departure choose White Lion, Great Golden Cat. One of the party must carry the White Lion Mask.
      - name: Hunt the Mad Steed
        requires: [owns Antelope Mask]
        steps:
          - do: say
            text: At the departure choose Screaming Antelope, Mad Steed. One of the party must carry the Antelope Mask.
      - name: Hunt the Golden Eyed King of 1000 Years
        requires: [owns Phoenix Mask]
        steps:
          - do: say
            text: >-
              At the departure choose Phoenix, Golden Eyed King of 1000 Years. One of the party must carry the Phoenix
              Mask.
