version: 2
terrain:
  - {name: Balcony, height: 2, text: Read its card.}
  - {name: Horn, text: Read its card.}
  - {name: Stage, width: 4, height: 4, text: Read its card.}
  - {name: Throne, text: Read its card.}

set_ups:
  - name: Lion Knight
    monster: Lion Knight
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[8, 12], [8, 5], [15, 5], [15, 12]]
    terrain:
      - {name: Balcony, at: [11, 1], turned: true}
      - {name: Horn, at: [18, 9]}
      - {name: Stage, at: [10, 7]}
      - {name: Throne, at: [5, 9]}
    levels:
      Level 1:
        terrain: []
    instinct_name: Catwalk
    instinct:
      - {do: remind, text: 'Full move towards the Villain.'}
      - end the turn
    ai_names: [
      Break a Leg, Comedic Relief, Encore, Hyperactive Strike, Left Swipe, Left Swipe, Retaliate, Right Swipe,
      Right Swipe, Soliloquy, Vain Strike, Wire-Fighting, Backside Kick, Crowd-Pleaser, Heroic Feat, Jealous Rage,
      Megalomania, Regicide, Spotlight, Upstage, Whirlwind
    ]
    special_names: [
      Drama Lessons, Last Act, Outburst, Zeal
    ]
    location_names: [
      Scene Change, Valiant Cape, Valiant Right Leg, Valiant Left Leg, Cavernous Heart, Bladed Parry, Dauntless Repel,
      Dauntless Repel, Stage Fight!, Stage Fight!, Stage Fight!, Stage Fight!, Valiant Buckle, Valiant Buckle,
      Valiant Pauldron, Valiant Pauldron, Biting Spleen, Lover's Heart, Noble Breastplate, Fiendish Brow
    ]
