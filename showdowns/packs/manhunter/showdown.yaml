version: 2
set_ups:
  - name: Manhunter
    monster: Manhunter
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[12, 13], [7, 8], [11, 4], [16, 9]]
    terrain:
      - {name: Stone Column, at: [8, 7], turned: true}
      - {name: Stone Column, at: [8, 10], turned: true}
      - {name: Stone Column, at: [11, 12]}
      - {name: Stone Column, at: [14, 7], turned: true}
      - {name: Stone Column, at: [14, 10], turned: true}
      - {name: Stone Column, at: [12, 4]}
    random_terrain: 1
    instinct_name: Impatience
    instinct:
      - {do: each, who: non-deaf survivor, steps: [★ damage to the brain]}
      - end the turn
    ai_names: [
      Crack Shot, Crack Shot, Listen Up, Murderous Gaze, Pistol Whip, Precise Cut, Run and Gun, Running Charge,
      You've Already Lost, Clothesline, Dirty Fighting, Disappointment, Endless Barrage, Piercing Blow, Point Blank,
      Take 'em All Down, Wean Cowards, Never Take Me Alive, You're Already Dead
    ]
    special_names: [
      Full Stride, Gritty Armament, Gun Action, Short Stride, Tombstone
    ]
    location_names: [
      Achilles Tendon, Battle-Scarred Arms, Callused Elbow, Callused Thigh, Corded Neck, Exposed Forearm,
      Grimacing Jaw, Gritty Belt, Gritty Boot, Gritty Groin, Gritty Visage, Gun Arm, Hardened Torso, Hunter's Hat,
      Knotted Back, Man Trap, Man Trap, Man Trap, Mangled Groin, Off Hand, Ossified Knee Guards, Rippling Abs,
      Solid Shoulder, Stake, Stake, Stake, Stake, This Town Ain't Big Enough
    ]
