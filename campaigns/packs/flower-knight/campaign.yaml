version: 2
campaigns:
  - name: The Bloom People
    aliases: [Bloom People, People of the Bloom, PotBloom]
    unconfirmed: Its rules rest on one fan source, which gives the founders no bonus.
    plan:
      like: People of the Lantern
      sets: [Flower Knight]
      not_automated: As People of the Lantern, with its bonus for newborns and the Forest Run.
      starts_with: [Language, Lantern Hoard, White Lion, Sleeping Virus Flower]
      removes: [Flower Knight, A Crone's Tale, Flower Addiction]
    triggers:
      - {when: born, steps: [+1 luck, permanent green affinity, {do: affinity, colour: red, by: -2}]}
    endeavors:
      - name: Forest Run
        steps:
          - do: spend
            what: monster
            optional: true
            again: true
            then: [{do: remember, name: number traded, value: 1, add: true}]
          - {do: draw_resources, deck: Flower Knight, count: remembered number traded}
