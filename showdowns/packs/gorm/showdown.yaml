version: 2
set_ups:
  - name: Gorm
    monster: Gorm
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[11, 16], [12, 16], [13, 16], [14, 15]]
    terrain:
      - {name: Tall Grass, at: [9, 6]}
      - {name: Tall Grass, at: [14, 11]}
    random_terrain: 2
    instinct_name: Illuminate
    instinct:
      - {do: each, who: survivor, steps: [{do: boost, modifiers: [{is: threat}], until: next_round}]}
      - {do: each, who: insane survivor, steps: [knock down]}
    ai_names: [
      Aggravated Bite, Backslap, Body Check, Hiccup, Maw-Arm Toss, Posturing Piss, Scratch, Strobe, Thunder Foot,
      Wallop, Charge, Eat and Run, Flatten, Head Thrash, Headbutt, Infrasonic Roar, Rampaging, Rear Up, Ancient Bite,
      Ancient Indigestion, Ancient Light
    ]
    special_names: [
      Ancient Tusks, Gorm's Den, Gormyard, Musth
    ]
    location_names: [
      Lure Paroxysm, Mammoth Mandible, Mammoth Goiter, Mammoth Ridged Spine, Mammoth Hand, Mammoth Distended Gut,
      Mammoth Bloated Face, Fluorescent Lure, Mammoth Rump, Spongy Leg Bone, Mammoth Wrinkled Elbow, Mammoth Maw,
      Mammoth Bulging Eye, Mammoth Rear Clubfoot, Mammoth Hind Gut, Mammoth Tail, Mammoth Crowded Fangs,
      Mammoth Testes, Mammoth Skull, Mammoth Backstrap
    ]
