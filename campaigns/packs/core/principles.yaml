version: 2
principles:
  - name: Graves
    category: Death
    triggers:
      - {when: joined, steps: [+1 understanding]}
      - when: died
        unless: [during Harvester]
        steps:
          - if: on hunt
            then: [{do: change_settlement, what: endeavors, by: 2}]
            otherwise: [{do: change_settlement, what: endeavors, by: 1}]
  - name: Cannibalize
    category: Death
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: died
        unless: [during Harvester, during Jagged Valley, during Statue]
        steps:
          - do: draw_resources
            deck: basic
            ruling: Skip this for the lost, the exiled and those who cease to exist.
  - {name: Protect the Young, category: New Life, modifiers: [{add: {keep_either: 1}, if: rolling Intimacy}]}
  - name: Survival of the Fittest
    category: New Life
    modifiers: [{add: {survival_limit: 1}}, {add: {keep_lower: 1}, if: rolling Intimacy}]
    triggers:
      - {when: born, steps: [+1 strength, +1 evasion]}
      - {when: gained, steps: [{who: every living survivor, steps: [+1 strength, +1 evasion]}]}
      - {when: rolled, unless: [marked Reroll, rolling Harvester], steps: [tick Reroll, reroll]}
  - {name: Collective Toil, category: Society, modifiers: [{add: {endeavors: population / 10}}]}
  - {name: Accept Darkness, aliases: [embraceDarkness], category: Society, modifiers: [{add: {roll: 2}, if: rolling brain trauma}]}
  - {name: Romantic, category: Conviction, modifiers: [{add: {survival_limit: 1}}, {add: {fighting_art_draws: 2}}]}
  - name: Barbaric
    category: Conviction
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - {when: born, steps: [+1 strength]}
      - {when: gained, steps: [{who: every living survivor, steps: [+1 strength]}]}
