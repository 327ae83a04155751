version: 2
resources:
  - {name: Beetle Horn, deck: Dung Beetle Knight, keywords: [bone]}
  - {name: Century Fingernails, deck: Dung Beetle Knight, keywords: [bone], copies: 2}
  - name: Century Shell
    deck: Dung Beetle Knight
    keywords: [hide, iron]
    stands_in_for: [Scarab Shell]
  - {name: Compound Eye, deck: Dung Beetle Knight, keywords: [organ, consumable]}
  - {name: Elytra, deck: Dung Beetle Knight, keywords: [bone, hide, organ]}
  - {name: Scarab Shell, deck: Dung Beetle Knight, keywords: [hide], copies: 3}
  - {name: Scarab Wing, deck: Dung Beetle Knight, keywords: [organ]}
  - {name: Underplate Fungus, deck: Dung Beetle Knight, keywords: [herb, hide, consumable]}
  - name: Preserved Caustic Dung
    deck: strange
    keywords: [organ, consumable, dung]
    copies: 4
    aliases: [Caustic Preserved Dung]
  - {name: Scell, deck: strange, keywords: [organ, consumable]}

innovations:
  - name: Subterranean Agriculture
    category: science
    endeavors:
      - name: Underground Sow
        requires: [not coming Black Harvest]
        keeps_spender_free: true
        steps: [{do: play, event: Underground Sow}]
      - name: Tend the Black Harvest
        cost: {Preserved Caustic Dung: 1}
        once_per_phase: true
        requires: [coming Black Harvest, coming Black Harvest below rank 3]
        steps: [{do: raise_rank, event: Black Harvest}]
      - name: Build the Wet Resin Crafter
        cost: {organ: 2, bone: 2}
        requires: [not settlement has Wet Resin Crafter]
        steps: [{do: gain, card: Wet Resin Crafter}]
  - name: Round Stone Training
    category: education
    endeavors: [{name: Train, cost: {any: 1}, steps: [{do: play, event: Round Stone Training}]}]

locations:
  - {name: Wet Resin Crafter}
