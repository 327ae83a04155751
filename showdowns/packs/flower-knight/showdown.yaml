version: 2
terrain:
  - {name: Flower Patch, text: Read its card.}

set_ups:
  - name: Flower Knight
    monster: Flower Knight
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[10, 14], [11, 14], [12, 14], [13, 14]]
    random_terrain: 1
    opening:
      - {do: repeat, times: ★, steps: [{do: add_terrain, name: Flower Patch}]}
      - {do: remind, text: 'Put the Fairy Ring at the centre of the board.'}
    instinct_name: Germinate
    instinct:
      - {do: place_monster, at: centre}
      - {do: each, who: survivor if luck_tokens >= 1, steps: [-1 luck token]}
    ai_names: [
      Appel, Bladed Kick, Disarm, Glissade, Glissade, Pollen Strike, Pommel Punch, Salute, Stinging Breeze,
      Stinging Breeze, Venomous Sting, Cocoon, Continuation, Entrancing Gaze, Exterminate, Hypervigilance, Invitation,
      Majestic Onslaught, Noxious, One Thousand Cuts, Vain Flourish, Wrathful Vine Strike, Attenuating Weeds,
      Nature Reflection
    ]
    special_names: [
      Bloom, Heart of the Woods, Perfect Aim, Razor Bulbs, Set Roots
    ]
    location_names: [
      Armored Back, Delicate Knee Joint, Delicate Shoulder Joint, Fey Breastplate, Fey Breeches, Fey Helm Wings,
      Fey Hilt, Fey Sabatons, Flowering Bustle, Furious Riposte, Furious Riposte, Glowing Eyes, Hypnotic Deflection,
      Hypnotic Deflection, Restless Roots, Retreating Feint, Retreating Feint, Writhing Flora
    ]
