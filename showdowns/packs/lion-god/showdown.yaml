version: 2
terrain:
  - {name: Lion Statue, width: 2, height: 2, copies: 1, text: Read its card.}
  - {name: Sinkhole, width: 3, height: 3, copies: 1, text: Read its card.}

set_ups:
  - name: Lion God
    monster: Lion God
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[10, 11], [10, 7], [14, 7], [14, 11]]
    terrain:
      - {name: Stone Column, at: [2, 6]}
      - {name: Stone Column, at: [2, 12]}
      - {name: Stone Column, at: [21, 6]}
      - {name: Stone Column, at: [21, 11]}
      - {name: Toppled Pillar, at: [5, 9], turned: true}
      - {name: Toppled Pillar, at: [16, 9], turned: true}
      - {name: Giant Stone Face, at: [11, 4], turned: true}
      - {name: Giant Stone Face, at: [11, 13], turned: true}
      - {name: Lion Statue, at: [8, 5]}
      - {name: Lion Statue, at: [15, 5]}
      - {name: Lion Statue, at: [8, 12]}
      - {name: Lion Statue, at: [15, 12]}
    instinct_name: Mourn
    instinct:
      - do: remind
        text: >-
          Move it to the closest impassable tile. If it is then adjacent, archive the tile, and all who can hear take
          ★+1 brain damage. With no such tile, it gains +1 damage.
    ai_names: [
      Constrict, Earthquake, Engorge, God Tantrum, God Tantrum, Golden Claw, Golden Claw, Grind to Dust,
      Holy Utterance, Holy Utterance, Sharp Bite, Trumpeting Wail, Wailing Claw, Wailing Claw, Challenge, Crush,
      Crush, Cudgel, Embrace the Eons, God Parasites, Meteor Shower, Rag Doll, Rag Doll, Feral Tyrant, Woeful Majesty
    ]
    special_names: [
      Divine Prowess, Heft, Hollow Earth, Immaculate Intuition, Impaled, Whiplash
    ]
    location_names: [
      Divine Crown, Divine Flank, Divine Hood, Divine Jaws, Divine Mane, Divine Tail, Expressionless Face,
      Petrified Ankle, Petrified Chin, Petrified Forearms, Petrified Hands, Petrified Nose, Petrified Pectorals,
      Petrified Ribs, Petrified Shoulder Blade, Petrified Thigh, Petrified Toenails, Petrified Underbelly, Vengeance,
      Vestigial Arms
    ]
