version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: White Lion
    monster: White Lion
    unconfirmed: true
    survivors_at: [[10, 14], [11, 15], [12, 15], [13, 14]]
    terrain: [{name: Tall Grass, at: [9, 6]}, {name: Tall Grass, at: [13, 10]}]
    random_terrain: 2
    levels:
      Prologue:
        terrain: []
        random_terrain: 0
        opening: [{do: put, card: Claw, to: top}, {do: put, card: Strange Hand, to: top}]
    basic_action: [{do: target, lines: 'closest survivor, in field of view'}, flow, move, attack 2/2+/1]
    instinct_name: Sniff
    instinct:
      - {do: each, who: survivor, steps: [{do: boost, modifiers: [{is: threat}], until: next_round}]}
      - {if: level >= 3, then: [monster +1 accuracy]}
      - end the turn

ai_cards:
  - name: Bat Around
    monster: White Lion
    effects:
      - &front {do: target, lines: ['closest threat, facing, in range', 'closest threat, in field of view']}
      - flow
      - move
      - {do: attack, profile: 2/5+/1, steps: [★ damage to the brain]}
  - name: Chomp
    monster: White Lion
    effects:
      - if: No Jaw in play
        then: [{do: each, who: adjacent survivor, steps: [+1 insanity]}]
        otherwise: [*front, flow, move, {do: attack, profile: 1/2+/1, location: head}]
  - {name: Claw, monster: White Lion, copies: 2, effects: [*front, flow, move, attack 2/2+/1]}
  - name: Combo Claw
    monster: White Lion
    effects:
      - if: Lost Hand in play
        then: &lost_hand
          - do: each
            who: adjacent survivor
            steps: [{do: once, name: Lost Hand, limit: life, steps: [+1 understanding]}]
        otherwise:
          - *front
          - flow
          - move
          - {do: attack, profile: 2/4+/1, steps: [{if: amount >= 2, then: [flow, perform AI card]}]}
  - name: Grasp
    monster: White Lion
    copies: 2
    effects:
      - {do: target, lines: ['closest knocked down survivor, in range', 'closest survivor, in range']}
      - flow
      - move
      - {do: attack, profile: 1/2+/1, steps: &drag [{do: move, way: flee, fleeing: threat}, grab]}
  - name: Power Swat
    monster: White Lion
    effects: [*front, flow, move, {do: attack, profile: 1/2+/2, steps: [knockback 6]}]
  - name: Revenge
    monster: White Lion
    effects:
      - {do: target, lines: ['last to wound, in range', 'closest threat, in field of view']}
      - flow
      - move
      - {do: attack, profile: 2/2+/2, steps: *drag}
  - name: Size Up
    monster: White Lion
    copies: 2
    effects:
      - {do: target, lines: 'random threat, in field of view'}
      - flow
      - turn
      - {do: intimidate, all: die >= 4, then: [★ damage to the brain, knock down]}
  - name: Vicious Claw
    monster: White Lion
    effects:
      - if: Lost Hand in play
        then: *lost_hand
        otherwise:
          - {do: target, lines: 'random survivor, in range'}
          - flow
          - move
          - {do: attack, profile: 2/2+/1, steps: [+1 bleeding]}

  - name: Alert
    monster: White Lion
    tier: advanced
    kind: mood
    triggers:
      - when: moved
        if: in ring 4
        steps: [{do: stop, ring: 4}, priority target, discard this, perform basic action]
      - {when: monster_falls, steps: [discard this]}
  - name: Bloodthirsty
    monster: White Lion
    tier: advanced
    kind: mood
    effects: [perform AI card]
    triggers: [{when: damage, steps: [monster +1 blood counter]}]
    turn_start:
      - if: blood counters >= 3
        then: [{do: monster_counter, name: blood, by: -blood counters}, perform basic action]
  - name: Bloody Claw
    monster: White Lion
    tier: advanced
    effects:
      - if: Lost Hand in play
        then: *lost_hand
        otherwise:
          - {do: target, lines: closest survivor with most bleeding}
          - flow
          - move
          - {do: attack, profile: 2/2+/2, steps: [-1 survival, +2 bleeding]}
  - name: Enraged
    monster: White Lion
    tier: advanced
    kind: mood
    effects: [perform AI card]
    modifiers: [{add: {monster_damage: ★}}]
    triggers:
      - {when: died, during: showdown, steps: [discard this]}
      - {when: injured, if: with injury Dismembered Arm or with injury Dismembered Leg, steps: [discard this]}
  - name: Ground Fighting
    monster: White Lion
    tier: advanced
    kind: mood
    triggers:
      - {when: ai_due, steps: [prevent]}
      - when: activation
        if: in ring 1
        steps: [{do: perform, what: basic_action, modifiers: [{add: {monster_speed: 2, monster_damage: 1}}]}]
      - {when: monster_wounded, steps: [discard this]}
  - name: Lick Wounds
    monster: White Lion
    tier: advanced
    effects:
      - if: wound_stack = 0
        then: [perform AI card]
        otherwise:
          - flow
          - move flee
          - {do: each, who: closest survivor, steps: [turn]}
          - heal 1
          - flow
          - {do: put, to: top}
  - name: Maul
    monster: White Lion
    tier: advanced
    effects:
      - {do: target, lines: [survivor grabbed last round, 'closest knocked down survivor, in range']}
      - flow
      - move
      - {do: attack, profile: 2/2+/3, steps: [+1 bleeding, bash]}
  - name: Smart Cat
    monster: White Lion
    tier: advanced
    effects: [{do: reveal_moods, amount: 2, among: 10, otherwise: [flow, perform AI card]}, {do: put, to: archive}]
  - name: Terrifying Roar
    monster: White Lion
    tier: advanced
    effects:
      - flow
      - do: each
        who: non-deaf survivor
        steps: [{do: intimidate, all: [die >= 2, die > courage], then: [★ damage to the brain, knockback 6]}]
      - flow
      - {do: each, who: 'furthest survivor, in range', steps: [perform basic action]}

  - name: Golden Eyes
    monster: White Lion
    tier: legendary
    kind: trait
    while_in_play: {speed: 1, accuracy: 2}
    triggers:
      - when: attack
        unless: blind spot
        steps:
          - if: understanding >= 6
            then:
              - do: choose
                options: {Look away: [{do: boost, add: {accuracy: -4}}], Meet its eyes: [3 damage to the brain]}
            otherwise: [3 damage to the brain]
      - when: showdown_end
        if: victory
        steps:
          - do: repeat
            times: 2
            steps:
              - {do: each, who: one survivor if can consume if eye counters = 0, steps: [+1 eye counter, +1 accuracy]}
  - name: Vanish
    monster: White Lion
    tier: legendary
    kind: duration
    effects:
      - {do: place_monster, at: off_board}
      - {do: each, who: survivor, steps: [{do: status, status: priority, lose: true}]}
    actions:
      - name: Search the Tall Grass that you stand in
        cost: activation
        if: Tall Grass on the board
        steps: [{do: chance, needs: 9, then: [{do: place_monster, at: adjacent}, discard this]}]
    drawn_again:
      - do: each
        who: random survivor
        steps:
          - doomed
          - {do: place_monster, at: adjacent}
          - {do: attack, profile: 4/2+/2, steps: [event Zero Presence]}
        otherwise: [{do: place_monster, at: centre}]

  - name: Cunning
    monster: White Lion
    tier: special
    kind: trait
    turn_end: [flow, {do: each, who: random adjacent survivor, steps: *drag}]
  - name: Merciless
    monster: White Lion
    tier: special
    kind: trait
    modifiers: [{is: threat}, {add: {damage: ★}, if: from grab}]
    triggers:
      - when: set_up
        steps:
          - {do: put, card: Beast's Paw, to: archive}
          - {do: put, card: Strange Hand, to: archive}
          - {do: put, card: Straining Neck, to: archive}

  - name: Ruptured Tendon
    monster: White Lion
    tier: special
    kind: injury
    triggers: [{when: monster_moves, steps: [{do: roll_if, all: die = 1, then: [prevent, monster falls]}]}]
  - {name: Broken Foot, monster: White Lion, tier: special, kind: injury, modifiers: [{immune: grab}]}
  - name: Beast's Temple
    monster: White Lion
    tier: special
    kind: injury
    triggers: [{when: ai_draw, steps: [{do: roll_if, all: die <= 2, then: [prevent, end the turn]}]}]
  - name: Lost Ding Dong
    monster: White Lion
    tier: special
    kind: injury
    while_in_play: {damage: 1}
    triggers: [{when: targeted, if: grudge counters >= 1, steps: [priority target]}]
  - name: Organ Trail
    monster: White Lion
    tier: special
    kind: injury
    turn_start: [{do: roll_if, all: die = 1, then: [wound]}]
  - {name: Straining Neck, monster: White Lion, tier: special, kind: injury, turn_end: [victory]}

hit_locations:
  - name: Beast's Back
    monster: White Lion
    failure: &rush [{do: move, way: forward, steps: [grab]}]
    critical: [monster -1 accuracy]
  - name: Beast's Brow
    monster: White Lion
    wound: [1 damage to the brain, perform basic action]
    critical: [monster -1 accuracy]
  - name: Beast's Chest
    monster: White Lion
    failure: *rush
    critical: [loot, {do: chance, needs: 10, then: [victory]}]
  - name: Beast's Ear
    monster: White Lion
    failure: [{do: move, way: away, amount: 1, turning: false}]
    critical: [monster -1 accuracy]
  - name: Beast's Elbow
    monster: White Lion
    failure: *rush
    critical: [{do: each, who: non-deaf survivor, steps: [+3 insanity, stand]}]
  - {name: Beast's Femur, monster: White Lion, critical: [monster -1 movement, loot]}
  - {name: Beast's Flank, monster: White Lion, wound: [priority target], critical: [monster falls]}
  - {name: Beast's Heel, monster: White Lion, critical: [monster falls], injury: Ruptured Tendon}
  - {name: Beast's Knee, monster: White Lion, critical: [monster -1 movement]}
  - name: Beast's Maw
    monster: White Lion
    failure: [{do: roll_if, all: die >= 4, then: [★ damage to the brain, knock down]}]
    critical: [{do: chance, needs: 5, then: [+1 courage, +1 survival]}]
    injury: No Jaw
  - name: Beast's Paw
    monster: White Lion
    failure: [{do: perform, what: basic_action, modifiers: [{add: {monster_damage: 2}}]}]
    critical: [monster -1 movement, loot Lion Claw]
    injury: Broken Foot
  - name: Beast's Ribs
    monster: White Lion
    wound: [{if: understanding >= 3, then: [+1 survival]}]
    critical: [monster -1 toughness]
  - {name: Beast's Scapular Deltoid, monster: White Lion, failure: *rush, critical: [monster -1 movement]}
  - {name: Beast's Tail, monster: White Lion, reflex: *rush, critical: [monster -1 accuracy, loot Lion Tail]}
  - {name: Beast's Temple, monster: White Lion, failure: [perform basic action], injury: Beast's Temple}
  - name: Beast's Tricep
    monster: White Lion
    failure: [perform basic action]
    critical: [{do: discard_mood}, monster falls]
  - name: Fleshy Gut
    monster: White Lion
    failure: [perform basic action]
    critical: [{do: loot, deck: basic}, +3 insanity]
  - name: Fuzzy Groin
    monster: White Lion
    critical: [loot Lion Testes, +1 grudge counter, priority target]
    injury: Lost Ding Dong
  - name: Glorious Mane
    monster: White Lion
    impervious: true
    critical: [loot Shimmering Mane, {if: insane, then: [+1 strength token]}]
  - {name: Soft Belly, monster: White Lion, critical: [loot], injury: Organ Trail}
  - name: Straining Neck
    monster: White Lion
    critical: [{do: chance, needs: 10, then: [{do: put_in_play, card: Straining Neck}], otherwise: [monster falls]}]
  - name: Strange Hand
    monster: White Lion
    aliases: [Beast's Hand]
    failure: [perform basic action]
    critical: [{do: pay, optional: true, then: [+1 strength]}]
    injury: Lost Hand
  - {name: Clever Ploy, monster: White Lion, trap: [doomed, perform basic action]}
