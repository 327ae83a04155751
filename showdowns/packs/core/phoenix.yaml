version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: Phoenix
    monster: Phoenix
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[10, 15], [11, 16], [12, 16], [13, 16]]
    terrain: [{name: Nightmare Tree, at: [11, 8]}]
    random_terrain: 2
    levels:
      Golden Eyed King of 1000 Years:
        opening: [{do: add_terrain, name: Ore Vein}, {do: add_terrain, name: Bug Patch}]
    basic_action:
      - {do: target, lines: 'closest threat, in range'}
      - flow
      - +1 age counter
      - move
      - attack 2/2+/2
      - flow
      - &wind {do: each, who: survivor in 3x22 ahead, steps: &blown [knockback 7, bash, +1 bleeding]}
    instinct_name: Disdain
    instinct:
      - {do: place_monster, at: terrain, terrain: Nightmare Tree}
      - {do: each, who: non-deaf survivor, steps: [★ damage to the brain]}
      - &everyone_ages {do: each, who: survivor if age counters >= 1, steps: [perform Spiral Age]}
      - end the turn

ai_cards:
  - name: Ancient Stare
    monster: Phoenix
    effects:
      - &last {do: target, lines: 'threat last to wound, in range'}
      - +1 age counter
      - flow
      - perform Materialize
      - {do: intimidate, all: die >= 2, then: [*everyone_ages, ★ damage to the brain, knock down]}
  - name: Bored
    monster: Phoenix
    kind: mood
    while_in_play: {toughness: -2}
    triggers:
      - when: ai_due
        steps:
          - prevent
          - do: each
            who: &eye
              - survivor in 1x1 ahead
              - survivor in 1x1 behind
              - survivor in 1x1 to its left
              - survivor in 1x1 to its right
            steps: [+1 insanity, +1 survival]
          - do: each
            who: &outside_the_eye
              survivor not in 1x1 ahead, not in 1x1 behind, not in 1x1 to its left, not in 1x1 to its right
            steps: [★ damage, knockback 7, bash]
          - discard this
          - perform instinct
  - name: Chatter
    monster: Phoenix
    kind: mood
    effects: [perform AI card]
    triggers:
      - {when: activation, if: in ring 1, steps: [2 damage to the brain, {do: counter, name: age, by: age counters}]}
    actions:
      - if: in ring 1
        limit: round
        steps: [{do: roll_if, all: die <= understanding, then: [+2 insanity], otherwise: [knock down]}]
  - name: Haze
    monster: Phoenix
    kind: mood
    modifiers: [{add: {movement: -age counters, speed: -age counters}, if: own act}]
  - name: Instant Wing Strike
    monster: Phoenix
    effects: [*last, +1 age counter, flow, perform Materialize, attack 2/2+/2, flow, *wind]
  - name: Left Wing Strike
    monster: Phoenix
    effects:
      - *last
      - +1 age counter
      - flow
      - move
      - attack 2/2+/2
      - flow
      - {do: each, who: survivor in 3x22 to its left, steps: *blown}
  - name: Right Wing Strike
    monster: Phoenix
    effects:
      - *last
      - +1 age counter
      - flow
      - move
      - attack 2/2+/2
      - flow
      - {do: each, who: survivor in 3x22 to its right, steps: *blown}
  - name: Peck
    monster: Phoenix
    copies: 2
    effects:
      - *last
      - +1 age counter
      - flow
      - move
      - {if: Cracked Beak in play, then: [attack 2/2+/2], otherwise: [{do: attack, profile: 2/2+/2, strips: true}]}
  - name: Pitying Sigh
    monster: Phoenix
    copies: 2
    effects:
      - flow
      - do: each
        who: survivor in field of view
        steps:
          - +1 age counter
          - do: intimidate
            then:
              - if: insane
                then: [{do: pay, survival: 3, optional: true, then: [+1 courage]}]
                otherwise: [2 damage to the brain, knock down]
        otherwise: [perform instinct]
  - name: Pustule Cannons
    monster: Phoenix
    effects:
      - flow
      - do: each
        who: [survivor in 3x8 to its left, survivor in 3x8 to its right, survivor in 1x1 behind]
        steps: [+1 age counter, {do: attack, profile: 5/4+/1, zone: true, before: [{do: lose_armor, points: 2}]}]
        otherwise: [perform instinct]
  - name: Wing Punch
    monster: Phoenix
    effects:
      - {do: target, lines: random survivor}
      - +1 age counter
      - flow
      - doomed
      - perform Materialize
      - {do: attack, profile: 1/2+/4, steps: [knockback 7, bash]}

  - name: Analtorium
    monster: Phoenix
    tier: advanced
    effects:
      - do: roll_if
        all: die >= 6
        then:
          - do: each
            who: random survivor in blind spot
            steps:
              - {do: status, status: off_board}
              - {do: put_in_play, card: Inside the Phoenix}
              - do: roll_rows
                dice: 0
                add: age counters
                rows:
                  0-1: [+1 understanding]
                  2: [event Insight]
                  3: [+16 hunt XP]
                  4: [{do: remind, text: 'The survivor goes home, and takes no more part in this showdown.'}]
                  5: [die, {do: remind, text: Gain 1 population.}]
                  6+: [{do: archive_gear}, die, {do: remind, text: Archive the resources that the survivor carried.}]
              - &young {do: counter, name: age, by: -age counters}
  - name: Inside the Phoenix
    monster: Phoenix
    tier: special
    kind: routine
    turn_start: [{do: each, who: survivor off the board, steps: [place adjacent]}, discard this]
  - name: Excrete
    monster: Phoenix
    tier: advanced
    effects:
      - flow
      - do: each
        who: survivor in blind spot
        steps:
          - do: roll_rows
            rows:
              1:
                - if: can dodge
                  then: [{do: pay, optional: true, otherwise: &head [{do: suffer, location: head}]}]
                  otherwise: *head
              2-8: [★ damage to the brain, +1 survival, loot Muculent Droppings]
              9+: [loot Rainbow Droppings]
  - name: Gouge & Feast
    monster: Phoenix
    tier: advanced
    effects:
      - &youngest {do: target, lines: survivor with least age counters}
      - +1 age counter
      - flow
      - perform Materialize
      - if: Cracked Beak in play
        then: [{do: attack, profile: 2/2+/2, steps: &feast [flow, {if: adjacent, then: [suffer Disemboweled]}]}]
        otherwise: [{do: attack, profile: 2/2+/2, strips: true, steps: *feast}]
  - name: Rancid Melon Stench
    monster: Phoenix
    tier: advanced
    kind: mood
    while_in_play: {speed: 1}
    effects: [flow, {do: each, who: survivor, steps: [+1 age counter]}]
    triggers:
      - {when: monster_turn, unless: anyone age counters >= 1, steps: [discard this]}
      - {when: ai_due, unless: anyone age counters >= 1, steps: [discard this]}
      - {when: survivors_turn, unless: anyone age counters >= 1, steps: [discard this]}
  - name: Ripple
    monster: Phoenix
    tier: advanced
    effects: [*everyone_ages, {do: each, who: survivor, steps: [★ damage to the brain]}]
  - name: The Difference Between Us
    monster: Phoenix
    tier: advanced
    effects:
      - *youngest
      - flow
      - perform Materialize
      - +1 age counter
      - flow
      - do: attack
        profile: 2/2+/10
        location: head
        modifiers: [{forbid: block}, {add: {roll: -2}, if: rolling severe injury}]
  - name: Unspoken
    monster: Phoenix
    tier: advanced
    effects:
      - do: each
        who: random survivor with most age counters
        steps:
          - do: roll_if
            all: die - age counters >= understanding
            then:
              - +2 understanding
              - *young
              - {do: change, what: survival, by: -survival}
              - {do: boost, modifiers: [{forbid: gain_survival}], until: showdown}
              - do: remind
                text: >-
                  The survivor loses their name, and gains no survival until they have a new one. If they are given the
                  same name, they cease to exist.

  - name: Déjà Vu
    monster: Phoenix
    tier: legendary
    effects:
      - flow
      - do: remind
        text: >-
          If the party has 25 age counters or more, drop the rest of this card and begin a new campaign at the prologue,
          with these survivors and what they carry.
      - do: each
        who: survivor if age counters = 0
        steps: [{do: roll_if, all: die >= 7, then: [&ceases {do: die, cause: ceased to exist}]}]
  - name: Life Pattern
    monster: Phoenix
    tier: legendary
    kind: duration
    while_in_play: {toughness: 4}
    drawn_again:
      - heal 99
      - {do: each, who: survivor if age counters >= 1, steps: [{do: lose_tokens}, +2 survival, +2 insanity]}
      - do: remind
        text: >-
          The monster loses its negative tokens, and its persistent injuries are shuffled back. Survivors with age
          counters restore their armor and injury boxes, and lose their permanent injuries, disorders and other tokens.
      - {do: put, to: archive}
      - perform instinct
  - name: Predator's Aura
    monster: Phoenix
    tier: legendary
    kind: mood
    effects: [perform AI card]
    triggers:
      - when: act_end
        if: [in ring 3, understanding < 6]
        steps: [{do: roll_if, all: die > courage, then: [knock down]}]
  - name: Top of the Food Chain
    monster: Phoenix
    tier: legendary
    kind: trait
    modifiers: [{add: {roll: -3}, if: [rolling severe injury, from attack]}]

  - name: Materialize
    monster: Phoenix
    tier: special
    kind: trait
    effects: [{if: Ruined Liver in play, then: [monster falls], otherwise: [{do: place_monster, at: crowding}]}]
  - name: Spiral Age
    monster: Phoenix
    tier: special
    kind: trait
    effects:
      - if: hunt_xp + 4 * age counters > 16
        then:
          - *ceases
          - if: settlement has Family
            then: [{do: remind, text: Survivors of that surname lose 2 weapon proficiency.}]
        otherwise: [+4 * age counters hunt XP, *young]
  - {name: Zeal, monster: Phoenix, tier: special, kind: trait, turn_end: [perform basic action]}
  - name: Dreaded Decade
    monster: Phoenix
    tier: special
    kind: status
    actions:
      - cost: activation
        if: age counters >= 1
        steps: [{do: roll_if, all: die <= insanity, then: [*young], otherwise: [perform Spiral Age]}]

  - name: Open Wound
    monster: Phoenix
    tier: special
    kind: injury
    triggers: [{when: ai_draw, steps: [{do: roll_if, all: die = 1, then: [wound]}]}]
  - {name: Glorious Primary Eyes, monster: Phoenix, tier: special, kind: injury, while_in_play: {accuracy: -2}}
  - name: Time Leak
    monster: Phoenix
    tier: special
    kind: injury
    actions: [{if: age counters >= 3, steps: [-3 age counters, +1 survival, 1 damage to the brain]}]

hit_locations:
  - name: Feathered Back
    monster: Phoenix
    wound: &displace
      - if: Ruined Liver in play
        then: [+1 insanity]
        otherwise:
          - {do: place_monster, at: far_edge}
          - if: age counters >= 1
            then:
              - do: choose
                optional: true
                options: {Try to follow: [{do: roll_if, all: die <= hunt_xp, then: [place adjacent]}]}
    critical: [wound, move 1 forward]
  - name: Feathered Body
    monster: Phoenix
    modifiers: [{add: {monster_toughness: 2}}]
    critical: [loot, {do: no_reactions}]
  - name: Feathered Breast
    monster: Phoenix
    wound: &rewind
      - if: age counters >= 1
        then:
          - heal amount
          - {do: place, spaces: 5}
          - {do: say, text: Any persistent injury of this attack is undone too. Discard it by hand.}
    critical: [monster falls]
  - {name: Feathered Buttocks, monster: Phoenix, wound: *rewind, critical: [loot Small Feathers, loot Small Feathers]}
  - {name: Feathered Neck, monster: Phoenix, critical: [loot, monster -1 toughness]}
  - name: Feathered Wing
    monster: Phoenix
    wound: &gust
      - {do: each, who: *eye, steps: [+1 insanity]}
      - {do: each, who: *outside_the_eye, steps: [knockback 7, bash]}
    critical: [monster -1 movement]
  - {name: Glorious Arm Pit, monster: Phoenix, failure: [perform basic action], injury: Ruined Liver}
  - {name: Glorious Crest, monster: Phoenix, effects: [turn], wound: *displace, critical: [loot]}
  - name: Glorious Eye
    monster: Phoenix
    wound: *rewind
    critical:
      - do: each
        who: one adjacent survivor
        steps:
          - +1 insanity
          - +1 survival
          - {if: insane, then: [{do: pay, survival: 3, optional: true, then: [{do: gain_random, kind: fighting_art}]}]}
  - name: Glorious Handed Feet
    monster: Phoenix
    reflex: [turn, {do: roll_if, all: die > hunt_xp, then: [age counters damage to the brain]}]
    critical: [loot, {do: pay, optional: true, then: [{do: each, who: survivor, steps: [{do: encourage}]}]}]
  - name: Glorious Hands
    monster: Phoenix
    critical:
      - loot Phoenix Finger
      - {do: pay, survival: 2, optional: true, then: [{do: each, who: non-deaf survivor, steps: [+1 courage]}]}
  - name: Glorious Head
    monster: Phoenix
    wound: *rewind
    critical: [{do: monster_boost, what: toughness, by: -2}, {do: no_reactions}]
  - name: Glorious Primary Eyes
    monster: Phoenix
    first_strike: true
    effects: [{do: choose, optional: true, options: {Cancel the attack: [end the attack]}}]
    reflex: [suffer Destroyed Genitals]
    injury: Glorious Primary Eyes
  - {name: Glorious Soft Belly, monster: Phoenix, wound: *rewind, injury: Open Wound}
  - {name: Glorious Wing Claws, monster: Phoenix, wound: *gust, critical: [monster -1 damage]}
  - name: Glorious Wing Sphincter
    monster: Phoenix
    wound: *gust
    critical: [+1 insanity, {if: insane, then: [+3 survival]}]
  - name: Hard Beak
    monster: Phoenix
    super_dense: true
    reflex: [turn, {do: roll_if, all: die < hunt_xp, then: [age counters damage to the brain]}]
    injury: Cracked Beak
  - name: Inner Face
    monster: Phoenix
    modifiers: &soft [{add: {monster_toughness: -2}}]
    killing: [{do: each, who: survivor, steps: [+1 understanding, +1 courage, +1 hunt XP, +1 weapon proficiency]}]
  - name: Soft Lower Gut
    monster: Phoenix
    modifiers: *soft
    critical: [{do: each, who: adjacent survivor, steps: [knock down]}]
    injury: Time Leak
  - {name: Tail Feathers, monster: Phoenix, impervious: true, critical: [loot Tail Feathers, loot Small Feathers]}
  - {name: Tiny Wing Hands, monster: Phoenix, impervious: true, critical: [loot Small Hand Parasites]}
  - name: Time Stop
    monster: Phoenix
    trap:
      - do: each
        who: survivor
        steps: [doomed, {do: boost, modifiers: [{forbid: [block, use_fighting_arts]}], until: card}]
      - {do: perform, what: basic_action, modifiers: [{add: {monster_accuracy: 99}}]}
