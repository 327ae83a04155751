version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: King's Man
    monster: King's Man
    unconfirmed: true
    survivors_at: [[10, 16], [11, 16], [12, 16], [13, 16]]
    terrain:
      - {name: Stone Column, at: [10, 6]}
      - {name: Stone Column, at: [11, 4], turned: true}
      - {name: Stone Column, at: [13, 6]}
    random_terrain: 2
    survivors_first: true
    basic_action:
      - {do: target, lines: [survivor in blind spot, closest threat]}
      - flow
      - perform Out-Fighting
      - do: each
        who: survivor in 6x2 ahead
        steps: [{do: attack, profile: 3/3+/3, zone: true, steps: [bash, &swept {do: knockback, direction: left}]}]
      - {if: King's Walk in play, then: [move 3 back]}
    instinct_name: Guard
    instinct: [{do: monster_boost, what: toughness, by: 5, until: round}, end the turn]

ai_cards:
  - name: Axe
    monster: King's Man
    effects:
      - &seen {do: target, lines: 'closest threat, in field of view, in range'}
      - flow
      - perform Out-Fighting
      - do: each
        who: survivor in 6x2 ahead
        steps: [{do: attack, profile: 3/3+/3, zone: true, steps: [bash, +2 bleeding, *swept]}]
  - name: Clang
    monster: King's Man
    effects:
      - do: each
        who: non-deaf survivor
        steps:
          - do: intimidate
            then:
              - if: settlement has Song of the Brave
                then: [1 damage to the brain]
                otherwise: [3 damage to the brain]
      - move flee
      - {do: each, who: closest survivor, steps: [turn]}
      - flow
      - &pressure {do: put, card: Battle Pressure, to: top, discarded: true}
  - name: Cleave
    monster: King's Man
    copies: 2
    effects:
      - *seen
      - flow
      - perform Out-Fighting
      - {do: each, who: survivor in 6x2 ahead, steps: [{do: attack, profile: 3/3+/3, zone: true, location: head}]}
  - name: Coup de Grace
    monster: King's Man
    effects:
      - do: each
        who: random knocked down survivor, in range
        steps: [&doom_all {do: each, who: survivor, steps: [doomed]}, move, {do: suffer, location: head, add: -5}]
        otherwise: [perform basic action]
  - name: Force Thrust
    monster: King's Man
    effects:
      - *seen
      - flow
      - perform Out-Fighting
      - do: each
        who: survivor in 2x4 ahead
        steps: [{do: attack, profile: 3/3+/3, zone: true, steps: [bash, {do: knockback, direction: ahead}]}]
  - name: Hammer
    monster: King's Man
    effects:
      - {do: target, lines: ['closest knocked down survivor, in range', 'closest threat, in range']}
      - flow
      - perform Out-Fighting
      - {do: attack, profile: 3/3+/3, reach: 2, strips: true}
  - name: Hook & Pull
    monster: King's Man
    copies: 2
    effects:
      - {do: target, lines: 'furthest threat, in field of view, in range'}
      - flow
      - perform Out-Fighting
      - {do: attack, profile: 3/3+/3, reach: 2, steps: [move 2 back, grab]}
  - name: King's Grace
    monster: King's Man
    effects:
      - flow
      - do: each
        who: threat in ring 2, if not has King's Step
        steps: [{do: attack, profile: 3/3+/3, zone: true}]
        otherwise: [perform instinct]
  - name: Spear
    monster: King's Man
    copies: 2
    effects:
      - *seen
      - flow
      - perform Out-Fighting
      - do: each
        who: survivor in 2x4 ahead
        steps: [{do: attack, profile: 3/3+/3, zone: true, steps: [-1 movement token]}]
  - name: Trip
    monster: King's Man
    effects:
      - {do: target, lines: 'furthest threat, in range'}
      - flow
      - perform Out-Fighting
      - {do: each, who: survivor in 6x2 ahead, steps: [{do: attack, profile: 2/3+/3, zone: true, steps: [bash]}]}

  - name: King's Axe
    monster: King's Man
    tier: advanced
    effects:
      - *seen
      - flow
      - perform Out-Fighting
      - do: each
        who: ['survivor in ring 1, not in blind spot', 'survivor in ring 2, not in 4x2 behind']
        steps: [{do: attack, profile: 3/3+/3, zone: true, steps: [bash, knockback 5]}]
  - name: King's Walk
    monster: King's Man
    tier: advanced
    kind: mood
    effects: [{if: Broken Knee in play, then: [discard this, monster falls]}]
  - name: Kneel
    monster: King's Man
    tier: advanced
    effects:
      - if: Broken Knee in play
        then: [monster falls]
        otherwise:
          - flow
          - do: each
            who: threat
            steps: [{do: intimidate, all: die <= insanity, then: [knock down], otherwise: [+1 courage]}]
  - name: Lantern Mirage
    monster: King's Man
    tier: advanced
    kind: trait
    while_in_play: {evasion: 3}
    effects: [{do: each, who: survivor if carries other, steps: [knock down]}, perform AI card]
    triggers: [{when: perfect_hit, steps: [discard this]}]
  - name: Lash Out
    monster: King's Man
    tier: advanced
    kind: mood
    effects: [perform AI card]
    triggers: [{when: moved, if: in ring 1, unless: blind spot, steps: [{do: stop, ring: 1}, bash]}]
  - name: Perfect Thrust
    monster: King's Man
    tier: advanced
    effects:
      - if: Lost Sword in play
        then: [{do: each, who: survivor, steps: [+1 survival]}, {do: put, to: archive}]
        otherwise:
          - *doom_all
          - do: remind
            text: >-
              If a survivor is 1 space behind its right half, 2 to the left of its front half or 2 ahead of its left
              half, place it beside them. They suffer 3 severe injuries at one rolled location.
  - name: Spinning Halberd
    monster: King's Man
    tier: advanced
    kind: mood
    effects: [perform AI card]
    triggers: [{when: attack, if: with ranged, steps: [end the attack]}]

  - name: Familiar Face
    monster: King's Man
    tier: legendary
    effects: [*doom_all, {do: each, who: survivor, steps: [5 damage to the brain]}]

  - name: King's Aura
    monster: King's Man
    tier: special
    kind: trait
    turn_start: [&all_pressure {do: put, card: Battle Pressure, to: top}]
  - {name: King's Combat, monster: King's Man, tier: special, kind: trait, turn_start: [perform basic action]}
  - {name: Out-Fighting, monster: King's Man, tier: special, kind: trait, effects: [{do: move, gap: 1}]}
  - name: Silent Hymn
    monster: King's Man
    tier: special
    kind: trait
    triggers:
      - when: survivors_turn
        steps:
          - do: each
            who: survivor
            steps:
              - -1 movement token
              - +1 hymn counter
              - if: movement + movement_tokens <= 0
                then:
                  - &relief {do: token, what: movement, by: hymn counters}
                  - &quiet {do: counter, name: hymn, by: -hymn counters}
                  - {do: suffer, location: brain}
    actions: [{if: hymn counters >= 1, steps: [{do: pay, survival: survival, then: [*relief, *quiet]}]}]
  - name: Weak Spot
    monster: King's Man
    tier: special
    kind: trait
    modifiers: [{add: {monster_toughness: -4}, if: [from attack, blind spot]}]

hit_locations:
  - name: Axe Blade
    monster: King's Man
    first_strike: true
    effects: &buckle [{if: carries heavy, then: [knock down]}, *pressure]
    critical: [monster -1 speed]
  - {name: Halberd Spear, monster: King's Man, first_strike: true, effects: *buckle, critical: [monster -1 speed]}
  - name: Battle Pressure
    monster: King's Man
    copies: 3
    effects:
      - cancel the hit
      - {if: adjacent, then: [{do: choose, optional: true, options: {Try the King's Step: [event King's Step]}}]}
  - name: Halberd Handle
    monster: King's Man
    reflex:
      - do: pay
        survival: 2
        optional: true
        then: [+1 courage]
        otherwise: [{do: each, who: survivor within 2, steps: [knock down]}]
    critical: [monster -1 accuracy]
  - name: Regal Back
    monster: King's Man
    modifiers: &dagger [{add: {strength: 3}, if: with dagger}]
    wound:
      - {if: understanding >= 3 or has King's Step, then: [{do: pay, survival: 5, optional: true, then: [+1 evasion]}]}
  - name: Regal Breastplate
    monster: King's Man
    reflex: &backstep
      - turn
      - move 2 back
      - {if: has King's Step, then: [{do: choose, optional: true, options: {Follow it: [place in_front]}}]}
  - {name: Regal Greaves, monster: King's Man, reflex: *backstep}
  - {name: Regal Vambraces, monster: King's Man, reflex: *backstep}
  - name: Regal Collar
    monster: King's Man
    modifiers: *dagger
    killing: [loot Lantern Halberd, {do: pay, survival: 5, optional: true, then: [+1 accuracy]}]
  - name: Regal Faceplate
    monster: King's Man
    modifiers: *dagger
    wound: [{if: monster_distance <= 2, then: [-2 accuracy tokens]}]
    critical: [+1 insanity]
  - name: Regal Gauntlet
    monster: King's Man
    modifiers: *dagger
    wound: &stagger [+1 survival, {do: monster_boost, what: toughness, by: -2, until: round}]
  - {name: Regal Helm, monster: King's Man, modifiers: *dagger, wound: *stagger}
  - {name: Regal Sabatons, monster: King's Man, modifiers: *dagger, wound: *stagger}
  - {name: Regal Gutplate, monster: King's Man, reflex: *backstep, critical: [monster falls]}
  - {name: Regal Knees, monster: King's Man, first_strike: true, effects: *buckle, injury: Broken Knee}
  - {name: Regal Plume, monster: King's Man, impervious: true, critical: [monster +1 damage]}
  - {name: Regal Sheath, monster: King's Man, reflex: [*pressure, perform basic action], injury: Lost Sword}
  - name: Regal Skirt
    monster: King's Man
    reflex: [*pressure, perform basic action]
    critical: [{do: each, who: adjacent survivor, steps: [{do: pay, optional: true, then: [+1 courage]}]}]
  - name: Acid Blood Discharge
    monster: King's Man
    trap:
      - doomed
      - {do: each, who: 'survivor within 2, if not carries shield', steps: [wound_stack damage]}
      - *all_pressure
