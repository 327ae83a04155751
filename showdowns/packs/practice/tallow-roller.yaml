# The Tallow Roller is this project's own invention, for learning the board. It is in no box.
version: 2
name: Practice
handle: practice
retired: true  # so that it is not offered as a box; any settlement can practise against it

monsters:
  - name: Tallow Roller
    text: A practice monster of our own invention, which hoards a ball of candle wax. It is no part of the printed game.
    levels:
      - {name: Level 1, level: 1, basic: 6, advanced: 2, movement: 6, toughness: 7, traits: [Wax Hoarder]}
      - name: Level 2
        level: 2
        basic: 8
        advanced: 4
        legendary: 1
        movement: 7
        toughness: 9
        speed: 1
        traits: [Wax Hoarder, Dripping]

terrain:
  - {name: Wax Ball, width: 2, height: 2, obstacle: true, impassable: true, rolls: true}

set_ups:
  - name: Tallow Roller
    monster: Tallow Roller
    practice: true
    keeps_ball: true
    survivors_at: [[9, 14], [11, 14], [13, 14], [15, 14]]
    terrain:
      - {name: Wax Ball, at: [11, 6]}
      - {name: Stone Column, at: [6, 5]}
      - {name: Stone Column, at: [17, 10]}
      - {name: Giant Stone Face, at: [18, 3]}
      - {name: Toppled Pillar, at: [3, 9]}
      - {name: Tall Grass, at: [6, 12]}
    basic_action:
      - {do: target, lines: ['closest threat, in field of view', closest survivor]}
      - {do: move}
      - {do: attack, speed: 2, accuracy: 4, damage: 1}
    instinct_name: Back to the Hoard
    instinct:
      - {do: restore_location, name: Wax Crust}
      - {do: return_to_ball}

ai_cards:
  - name: Wax Hoarder
    monster: Tallow Roller
    tier: special
    kind: trait
    turn_end:
      - do: if_ball
        apart: [{do: roll_ball, way: home, amount: 1d5, steps: [{do: damage, location: legs}]}]
  - name: Dripping
    monster: Tallow Roller
    tier: special
    kind: trait
    turn_start:
      - {do: each, who: survivor in blind spot, steps: [{do: damage, location: arms}]}

  - name: Wick Lash
    monster: Tallow Roller
    copies: 2
    effects:
      - {do: target, lines: ['closest threat, facing, in range', 'closest threat, in field of view']}
      - {do: flow}
      - {do: move}
      - {do: attack, speed: 2, accuracy: 3, damage: 1}
  - name: Bowl
    monster: Tallow Roller
    copies: 2
    effects:
      - {do: target, lines: ['furthest threat, in field of view', random survivor]}
      - {do: flow}
      - {do: roll_ball, way: through, amount: 2d10, steps: [{do: damage, amount: ★+1}]}
  - name: Shoulder Barge
    monster: Tallow Roller
    effects:
      - {do: target, lines: ['closest threat, in field of view']}
      - {do: move}
      - {do: attack, speed: 1, accuracy: 2, damage: 2, steps: [{do: knockback, amount: 5}]}
  - name: Follow the Reek
    monster: Tallow Roller
    effects:
      - {do: target, lines: [closest stinky threat, 'closest bleeding survivor, in range', 'random threat, in range']}
      - {do: flow}
      - {do: move}
      - {do: attack, speed: 2, accuracy: 4, damage: 1, steps: [{do: change, what: bleeding}]}
  - name: Hind Kick
    monster: Tallow Roller
    effects:
      - {do: target, lines: [survivor in blind spot, closest threat]}
      - {do: move}
      - {do: attack, speed: 2, accuracy: 3, damage: 1, steps: [{do: knock_down}]}
  - name: Guttering Wail
    monster: Tallow Roller
    effects:
      - {do: each, who: 'survivors in range, in field of view', steps: [{do: damage, amount: ★, location: brain}]}
      - {do: perform, what: basic_action}

  - name: Headlong
    monster: Tallow Roller
    tier: advanced
    copies: 2
    effects:
      - {do: target, lines: ['furthest threat, in range', 'closest threat, in field of view']}
      - {do: flow}
      - {do: move, way: through}
      - {do: attack, speed: 2, accuracy: 3, damage: 2, reach: 3}
  - name: Melt Through the Floor
    monster: Tallow Roller
    tier: advanced
    effects:
      - {do: target, lines: [last to wound, random threat]}
      - {do: flow}
      - {do: burrow, steps: [{do: damage, amount: ★+1}]}
  - name: Running Hot
    monster: Tallow Roller
    tier: advanced
    kind: mood
    while_in_play: {accuracy: 1, movement: 1}
    effects: [{do: perform, what: basic_action}]
  - name: Recast
    monster: Tallow Roller
    tier: advanced
    effects:
      - {do: heal}
      - {do: perform, what: instinct}

  - name: The Whole Candle
    monster: Tallow Roller
    tier: legendary
    effects:
      - {do: target, lines: [last to wound, closest threat]}
      - {do: status, status: doomed}
      - {do: roll_ball, way: towards, amount: 1d10}
      - {do: move}
      - {do: attack, speed: 3, accuracy: 2, damage: ★}

hit_locations:
  - {name: Soft Flank, monster: Tallow Roller, copies: 3, critical: [{do: change, what: survival}]}
  - name: Dangling Wick
    monster: Tallow Roller
    copies: 2
    failure: [{do: turn}]
    critical: [{do: monster_token, what: accuracy, by: -1}]
  - name: Pushing Leg
    monster: Tallow Roller
    persistent: true
    wound: [{do: move, way: away, amount: 2}]
    critical: [{do: monster_token, what: movement, by: -2}, {do: monster_knock_down}]
  - name: Round Belly
    monster: Tallow Roller
    copies: 2
    critical: [{do: monster_knockback, amount: 4}]
  - {name: Wax Crust, monster: Tallow Roller, copies: 2, breaks: true, super_dense: true}
  - name: Snuffer Claw
    monster: Tallow Roller
    parry: true
    failure: [{do: damage, location: arms}]
    critical: [{do: monster_token, what: speed, by: -1}]
  - name: Brass Collar
    monster: Tallow Roller
    impervious: true
    critical: [{do: monster_knock_down}]
  - name: Spitting Flame
    monster: Tallow Roller
    first_strike: true
    reflex: [{do: damage}]
    critical: [{do: wound}]
  - name: Twitching Feeler
    monster: Tallow Roller
    failure: [{do: attack, speed: 1, accuracy: 4, damage: 1}]
    critical: [{do: token, what: luck, by: 1}]
  - name: Scalding Spill
    monster: Tallow Roller
    trap:
      - {do: status, status: doomed}
      - {do: each, who: adjacent survivors, steps: [{do: damage}, {do: knockback, amount: 3}]}
