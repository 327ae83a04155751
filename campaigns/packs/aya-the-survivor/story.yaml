version: 2
events:
  - name: Aya's Visit
    kind: settlement_event
    in_deck: false
    steps:
      - {do: say, text: "Aya tells how she won her necklace back, and leaves her weapons with the settlement."}
      - {do: gain, card: Aya's Sword}
      - {do: gain, card: Aya's Spear}
