version: 2
terrain:
  - {name: Resin Dung Ball, width: 2, height: 2, obstacle: true, impassable: true, rolls: true, copies: 1}

tactics:
  - {name: Attack Pattern}
  - {name: Block Formation}
  - {name: Quad Strike}

set_ups:
  - name: Dung Beetle Knight
    monster: Dung Beetle Knight
    unconfirmed: true
    keeps_ball: true
    survivors_at: [[10, 15], [11, 14], [12, 14], [13, 15]]
    terrain:
      - {name: Resin Dung Ball, at: [11, 6]}
      - {name: Stone Column, at: [3, 3]}
      - {name: Stone Column, at: [3, 13]}
      - {name: Stone Column, at: [5, 8]}
      - {name: Stone Column, at: [18, 8]}
      - {name: Stone Column, at: [20, 3]}
      - {name: Stone Column, at: [20, 13]}
      - {name: Bug Patch, at: [11, 4]}
    instinct_name: Defensive Spit Salve
    instinct:
      - {do: restore_location, name: Century Carapace}
      - {do: return_to_ball}
    ai_names: [
      Backspin Shot, Feculent Drumming, Invisible Layup, Resin Ball Shot, Resin Ball Shot, Resin Plated Right,
      Ricochet Shot, Shoulder Bash, Smash Shot, Ball Top Spin, Beetle Fight, Boiling Resin Spit, Genius Architect,
      Genius Architect, Grab & Pummel, Over the Shoulder, Resin Sword Slash, Rhinoceros Charge, Vicious Bite,
      Rainbow Beetle, Scarab of Life, Sword Master
    ]
    special_names: [
      Baller, Burrow, Dung Milk, Prepared Tunnels, Heavy Load, Momentum, Power Forward, Separation Anxiety,
      Smell World, Steadfast
    ]
    location_names: [
      Century Carapace, Century Carapace, Century Carapace, Century Carapace, Century Carapace, Century Carapace,
      Filthy Claws, Filthy Face, Filthy Gut, Filthy Resin Sword, Filthy Wings, Hidden Mandibles, Iridescent Abdomen,
      Iridescent Arm, Iridescent Back, Iridescent Breastplate, Iridescent Helm, Iridescent Leg, Side of Resin Ball,
      Side of Resin Ball, Slam Dunk, Swarm of Botflies, Swarm of Botflies, Untrained Parry
    ]
  - name: Old Master
    monster: Old Master
    same_type_as: Dung Beetle Knight
    beetle_strength_wounds: 4
