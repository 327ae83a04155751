version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: Butcher
    monster: Butcher
    unconfirmed: true
    survivors_at: [[10, 16], [11, 16], [12, 16], [13, 16]]
    terrain: [{name: Stone Column, at: [3, 3]}, {name: Stone Column, at: [20, 3]}, {name: Stone Column, at: [3, 11]}]
    random_terrain: 1
    survivors_first: true
    basic_action:
      - {do: target, lines: 'closest survivor, in field of view'}
      - flow
      - move
      - &hack {do: attack, profile: 2/4+/1, steps: [+1 bleeding]}
    instinct_name: Menace
    instinct: [{do: each, who: closest survivor, steps: [turn, ★ damage to the brain]}]

ai_cards:
  - name: Backhand
    monster: Butcher
    effects:
      - flow
      - do: each
        who: survivor in ring 1, not in blind spot
        steps: [{do: attack, profile: 1/4+/2, zone: true, steps: [knockback 5, bash]}]
        otherwise: [perform instinct]
  - name: Butcher's Roar
    monster: Butcher
    effects:
      - flow
      - do: each
        who: non-deaf survivor
        steps: [{do: intimidate, all: die >= 4, then: [★ damage to the brain, knock down]}]
        otherwise: [perform instinct]
  - name: Hack
    monster: Butcher
    copies: 2
    effects: [&near {do: target, lines: ['closest threat, facing', closest threat]}, flow, move, *hack]
  - name: Hew
    monster: Butcher
    copies: 2
    effects: [*near, flow, move, {do: attack, profile: 1/3+/3, steps: [+1 bleeding, bash]}]
  - name: Kick
    monster: Butcher
    copies: 2
    effects:
      - *near
      - flow
      - move
      - {do: attack, profile: 2/4+/1, steps: [knockback 5, priority target]}
      - flow
      - perform AI card
  - name: Screaming
    monster: Butcher
    kind: mood
    effects: &scream [{do: each, who: non-deaf survivor, steps: [★ damage to the brain]}]
    turn_start: *scream
    triggers: [{when: died, during: showdown, steps: [discard this]}]
  - name: Wild Carve
    monster: Butcher
    copies: 2
    effects: [*near, flow, move, *hack, flow, {do: each, who: adjacent survivor, steps: [1 damage, +1 bleeding]}]

  - name: Bite
    monster: Butcher
    tier: advanced
    copies: 2
    effects: [*near, flow, move, {do: attack, profile: 2/4+/-, location: head, before: [{do: suffer, location: head}]}]
  - name: Devour Lantern
    monster: Butcher
    tier: advanced
    effects:
      - *near
      - doomed
      - flow
      - move
      - do: attack
        profile: 2/4+/1
        steps: [-3 accuracy tokens, {do: change, what: survival, by: -survival}, {if: alone, then: [die]}]
  - name: Double Hack
    monster: Butcher
    tier: advanced
    effects: [*near, flow, move, {do: attack, profile: 4/4+/1, steps: [+2 bleeding]}]
  - name: Embrace the Pain
    monster: Butcher
    tier: advanced
    kind: mood
    effects: [perform AI card]
    triggers: [{when: monster_wounded, steps: [monster +1 pain counter]}]
    turn_start:
      - {if: pain counters >= 2, then: [{do: monster_counter, name: pain, by: -pain counters}, perform basic action]}
  - name: Forbidden Light
    monster: Butcher
    tier: advanced
    kind: mood
    effects: [perform AI card]
    triggers: [{when: act_end, if: in ring 1, steps: [-1 strength token, +1 weakness counter]}]
    turn_end:
      - monster +1 light counter
      - if: light counters >= 5
        then:
          - {do: monster_counter, name: light, by: -light counters}
          - do: each
            who: survivor
            steps:
              - {do: token, what: strength, by: weakness counters}
              - {do: counter, name: weakness, by: -weakness counters}
          - discard this
  - name: Gaze of Truth
    monster: Butcher
    tier: advanced
    effects:
      - *near
      - flow
      - move
      - if: adjacent
        then:
          - do: intimidate
            all: die >= 3
            then: [★ damage to the brain, knock down, +2 understanding, a random disorder]
  - name: Hack City
    monster: Butcher
    tier: advanced
    effects:
      - *near
      - flow
      - move
      - {do: attack, profile: 4/4+/1, relentless: true}
      - {if: adjacent, then: [flow, event Legendary Lungs]}
  - name: Lantern Frenzy
    monster: Butcher
    tier: advanced
    kind: mood
    while_in_play: {movement: 2, speed: 1}
    effects: [{do: each, who: random survivor, steps: [+1 prey counter, priority target]}, perform AI card]
    triggers:
      - {when: targeted, if: prey counters >= 1, steps: [priority target]}
      - {when: died, during: showdown, if: prey counters >= 1, steps: [discard this]}
    actions:
      - name: Give yourself to the Butcher
        if: prey counters >= 1
        steps: [{do: archive_gear}, die, {do: remind, text: 'Call the showdown off, since it has no aftermath.'}]
  - name: Lantern Hunger
    monster: Butcher
    tier: advanced
    effects:
      - do: each
        who: furthest survivor
        steps:
          - doomed
          - {do: place_monster, at: adjacent}
          - flow
          - {do: attack, profile: 4/4+/1, steps: [priority target]}

  - {name: Berserker, monster: Butcher, tier: special, kind: trait, modifiers: [{add: {ai_draws: 1}}]}
  - {name: Frenzied Berserker, monster: Butcher, tier: special, kind: trait, modifiers: [{add: {ai_draws: 2}}]}
  - name: Dreaded Trophies
    monster: Butcher
    tier: special
    kind: trait
    modifiers:
      - {add: {monster_movement: 1, monster_speed: 1}, if: trophy counters >= 2}
      - {add: {monster_damage: 2}, if: trophy counters >= 3}
    triggers:
      - {when: died, during: showdown, steps: [monster +1 trophy counter]}
      - {when: attack_damage, if: trophy counters >= 1, steps: [+1 bleeding]}
  - {name: Fast Target, monster: Butcher, tier: special, kind: trait, turn_start: [{do: reshuffle}]}
  - name: Invincible
    monster: Butcher
    tier: special
    kind: trait
    triggers: [{when: wounding, steps: [{do: roll_if, all: die >= 6, then: [prevent]}]}]
  - name: Infectious Lunacy
    monster: Butcher
    tier: special
    kind: status
    triggers:
      - when: damage
        if: at brain
        steps:
          - {do: counter, name: lunacy, by: amount}
          - {if: lunacy counters >= 3, then: [{do: counter, name: lunacy, by: -lunacy counters}, suffer Frenzy]}

hit_locations:
  - {name: Armored Pig Shoulder, monster: Butcher, super_dense: true}
  - name: Butcher's Mask
    monster: Butcher
    wound: [{do: monster_boost, what: toughness, by: -2, until: round}]
    failure: [move, {if: adjacent, then: [knockback 5]}]
  - {name: Cleaver, monster: Butcher, copies: 2, impervious: true, effects: [+1 insanity]}
  - name: Furious Bellow
    monster: Butcher
    reflex: [{if: [not deaf, courage < 3], then: [★ damage to the brain, knock down]}]
  - name: Furious Breast Plate
    monster: Butcher
    modifiers: [{add: {monster_toughness: 2}}]
    reflex: [{if: die = 10, then: [knock down, suffer Blind, monster -1 trophy counter]}]
  - name: Furious Crown
    monster: Butcher
    reflex: [{do: each, who: adjacent survivor, steps: [bash]}, {do: each, who: furthest survivor, steps: [move]}]
  - name: Furious Gauntlet
    monster: Butcher
    failure: [turn, {do: intimidate, all: die >= 5, then: [★ damage to the brain]}]
  - {name: Furious Greaves, monster: Butcher, reflex: [{if: not adjacent, then: [move]}]}
  - name: Furious Gut
    monster: Butcher
    wound: [monster falls, {do: each, who: survivor, steps: [+1 courage]}]
    failure: [perform basic action]
  - name: Furious Scrag
    monster: Butcher
    killing:
      - do: each
        who: survivor
        steps: [{do: choose, optional: true, options: {+1 evasion: [+1 evasion], +1 accuracy: [+1 accuracy]}}]
      - {do: remind, text: Add 2 to the roll for the rewards.}
  - name: Furious Shoulder
    monster: Butcher
    reflex: [{do: each, who: survivor in ring 1, steps: [bash, knockback 5]}]
  - {name: Furious Vambraces, monster: Butcher, failure: [{do: perform, what: basic_action, location: head}]}
  - {name: Thick Cape, monster: Butcher, reflex: [{do: roll_if, all: die > courage, then: [★ damage to the brain]}]}
  - name: Overpower
    monster: Butcher
    trap: [doomed, {do: each, who: survivor in ring 1, steps: [+1 bleeding, knockback 5]}, perform basic action]
