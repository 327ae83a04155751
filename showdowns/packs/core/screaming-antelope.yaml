version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: Screaming Antelope
    monster: Screaming Antelope
    unconfirmed: true
    facing: east
    survivors_at: [[22, 7], [22, 8], [22, 9], [22, 10]]
    terrain:
      - {name: Acanthus Plant, at: [14, 6]}
      - {name: Acanthus Plant, at: [14, 11]}
      - {name: Acanthus Plant, at: [15, 7]}
      - {name: Acanthus Plant, at: [15, 10]}
      - {name: Acanthus Plant, at: [16, 8]}
      - {name: Acanthus Plant, at: [16, 9]}
      - {name: Bug Patch, at: [12, 14]}
    random_terrain: 2
    levels: {Mad Steed: {random_terrain: 4}}
    basic_action: [{do: target, lines: 'closest knocked down survivor, in range'}, flow, move, attack 2/2+/1]
    instinct_name: Graze
    instinct:
      - if: In Heat in play
        then: [{do: each, who: non-deaf survivor, steps: [★ damage to the brain, {if: insane, then: [knock down]}]}]
      - if: Acanthus Plant on the board
        then:
          - &to_a_plant {do: move, way: to_terrain, terrain: Acanthus Plant}
          - {do: consume, terrain: Acanthus Plant, steps: [heal 1, perform Hypermetabolism]}
          - end the turn
        otherwise: [move forward]

ai_cards:
  - name: Back Kick
    monster: Screaming Antelope
    copies: 2
    effects:
      - if: Destroyed Hoof in play
        then: [monster falls]
        otherwise:
          - {do: target, lines: [survivor in blind spot, 'closest threat, in range']}
          - flow
          - move
          - turn away
          - {do: attack, profile: 1/3+/3, turning: false}
  - name: Bite
    monster: Screaming Antelope
    copies: 2
    effects:
      - {do: target, lines: 'closest survivor, in field of view'}
      - flow
      - move
      - {do: attack, profile: 1/2+/2, steps: [+1 bleeding]}
  - name: Bolt
    monster: Screaming Antelope
    effects:
      - {do: target, lines: [closest knocked down survivor, 'furthest threat, in range']}
      - flow
      - move
      - attack 1/2+/1
      - flow
      - move flee
  - name: Chow Down
    monster: Screaming Antelope
    copies: 2
    effects:
      - if: Acanthus Plant on the board
        then:
          - flow
          - *to_a_plant
          - {do: consume, terrain: Acanthus Plant, steps: [heal 1d5, perform Hypermetabolism]}
          - flow
          - {do: put, to: top}
        otherwise: [perform basic action]
  - name: Gore
    monster: Screaming Antelope
    effects:
      - if: Crushed Crown in play
        then: [{do: each, who: random survivor, steps: [+1 survival]}]
        otherwise:
          - move forward
          - &face_the_closest {do: each, who: closest survivor, steps: [turn]}
          - flow
          - {do: target, lines: 'random survivor, in range'}
          - flow
          - move
          - {do: attack, profile: 1/2+/1, steps: [bash]}
  - name: Run Down
    monster: Screaming Antelope
    effects:
      - if: Crushed Spine in play
        then: [monster falls]
        otherwise:
          - move forward
          - *face_the_closest
          - flow
          - {do: target, lines: [knocked down survivor within 12, closest survivor within 12]}
          - flow
          - {do: move, amount: 2 * monster_movement}
          - {do: attack, profile: 1/2+/1, modifiers: [{add: {monster_speed: 3}, unless: standing}]}
  - name: Slam
    monster: Screaming Antelope
    effects:
      - &prone {do: target, lines: [closest knocked down survivor, 'furthest threat, in field of view, in range']}
      - flow
      - move
      - attack 1/2+/1
  - name: Stomp & Snort
    monster: Screaming Antelope
    copies: 2
    effects:
      - {do: target, lines: 'random survivor, in range'}
      - flow
      - turn
      - {if: insane, then: [knockback 5]}
      - {do: intimidate, all: die >= 4, then: [★ damage to the brain, knock down]}

  - name: Buck
    monster: Screaming Antelope
    tier: advanced
    kind: mood
    turn_start: [{do: each, who: survivor in blind spot, steps: [flow, {do: attack, profile: 1/3+/1, turning: false}]}]
  - name: Crush and Devour
    monster: Screaming Antelope
    tier: advanced
    effects:
      - {do: target, lines: ['closest threat, in field of view, in range', 'closest survivor, in range']}
      - flow
      - move
      - do: attack
        profile: 2/2+/-
        location: body
        before: [{do: status, status: off_board}, {do: put_in_play, card: Gobbled Up}]
  - name: Great Kick
    monster: Screaming Antelope
    tier: advanced
    effects:
      - if: Destroyed Hoof in play
        then: [monster falls]
        otherwise:
          - {do: target, lines: [random survivor in blind spot, 'furthest threat, in field of view, in range']}
          - flow
          - move
          - turn away
          - {do: attack, profile: 4/2+/2, turning: false}
  - name: Infested
    monster: Screaming Antelope
    tier: advanced
    kind: trait
    while_in_play: {toughness: 1}
    effects:
      - {do: each, who: survivor, steps: [{do: roll_if, all: die >= 6, then: [★ damage to the brain]}]}
      - flow
      - perform AI card
    triggers: [{when: act_end, if: adjacent, steps: [{do: roll_if, all: die <= 2, then: [-1 strength token]}]}]
  - name: Lone Rampage
    monster: Screaming Antelope
    tier: advanced
    effects:
      - {do: each, who: non-deaf survivor, steps: [1 damage to the brain]}
      - flow
      - do: each
        who: survivor in ring 4
        steps: [{if: standing, then: [★ damage, bash, knockback 7], otherwise: [★ damage to every location]}]
  - name: Ram
    monster: Screaming Antelope
    tier: advanced
    effects:
      - {do: target, lines: ['furthest threat, in range', furthest survivor]}
      - flow
      - move
      - attack 1/2+/1 + spaces_moved
  - name: Ravenous
    monster: Screaming Antelope
    tier: advanced
    effects:
      - do: target
        lines: ['closest survivor, in range, if carries consumable', 'closest survivor, in field of view']
      - flow
      - move
      - do: attack
        profile: 1/2+/2
        steps:
          - {do: remind, text: 'The target archives 1 gear of their choice, which the monster consumes.'}
          - perform Hypermetabolism
  - name: Stomp
    monster: Screaming Antelope
    tier: advanced
    effects:
      - if: Destroyed Hoof in play
        then: [monster falls]
        otherwise: [*prone, flow, move, {do: attack, profile: 1/2+/2, location: body, steps: [flow, perform AI card]}]

  - name: In Heat
    monster: Screaming Antelope
    tier: legendary
    kind: trait
    effects: [monster +1 damage, perform AI card]
  - name: Legendary Horns
    monster: Screaming Antelope
    tier: legendary
    kind: trait
    while_in_play: {toughness: 4, speed: 1}
    triggers:
      - {when: act_end, if: [adjacent, courage < 5], steps: [★ damage to the brain]}
      - {when: showdown_end, if: victory, steps: [loot Legendary Horns]}
  - name: Skewer
    monster: Screaming Antelope
    tier: legendary
    effects: [*prone, flow, move, {do: attack, profile: 1/2+/3, steps: [suffer Disemboweled]}]

  - name: Trample
    monster: Screaming Antelope
    tier: special
    kind: trait
    triggers: [{when: collision, if: from monster collision, steps: [★ damage]}]
  - name: Diabolical
    monster: Screaming Antelope
    tier: special
    kind: trait
    turn_end: [{do: each, who: random survivor in line, steps: [flow, move through], otherwise: [move forward]}]
  - name: Hypermetabolism
    monster: Screaming Antelope
    tier: special
    kind: trait
    effects: [{if: Hypermetabolism in play, then: [monster +1 speed]}]
  - name: Gobbled Up
    monster: Screaming Antelope
    tier: special
    kind: routine
    turn_start:
      - {do: monster_counter, name: wound, by: -wound counters}
      - {if: everyone on the board, then: [discard this]}
    triggers:
      - {when: survivors_turn, steps: [{do: each, who: survivor off the board, steps: [event Crush and Devour]}]}
      - when: monster_wounded
        steps:
          - {do: monster_counter, name: wound, by: amount}
          - if: wound counters >= 2
            then:
              - do: each
                who: random survivor off the board
                steps: [{do: call_event, name: Crush and Devour, rank: 2}]

  - name: Crushed Knee
    monster: Screaming Antelope
    tier: special
    kind: injury
    triggers: [{when: monster_moves, steps: [{do: roll_if, all: die = 1, then: [prevent, monster falls]}]}]
  - name: Vomit Blood
    monster: Screaming Antelope
    tier: special
    kind: injury
    triggers: [{when: collision, if: from monster collision, steps: [+1d10 insanity]}]
  - name: Dazed
    monster: Screaming Antelope
    tier: special
    kind: injury
    triggers: [{when: ai_draw, steps: [{do: roll_if, all: die >= 8, then: [prevent, move forward]}]}]
  - name: Degenerating Wound
    monster: Screaming Antelope
    tier: special
    kind: injury
    turn_start: [monster +1 turn counter, {if: turn counters >= 2, then: [monster -2 turn counters, discard this]}]
    triggers: [{when: monster_moves, steps: [wound]}]

hit_locations:
  - name: Delicate Inverted Knee
    monster: Screaming Antelope
    modifiers: &blunt [{add: {luck: 2}, if: with club or with shield}]
    injury: Crushed Knee
  - name: Ferocious Spasm
    monster: Screaming Antelope
    reflex: [{do: each, who: adjacent survivor, steps: [perform basic action]}]
  - {name: Furry Tail, monster: Screaming Antelope, critical: [loot, monster -1 accuracy]}
  - name: Furry Throat
    monster: Screaming Antelope
    modifiers: *blunt
    critical: [loot, {do: chance, needs: 10, then: [victory]}]
  - name: Giant Mouth
    monster: Screaming Antelope
    reflex:
      - if: [with melee, die <= 2]
        then:
          - if: with Fist & Tooth
            then: [end the attack, suffer Dismembered Arm]
            otherwise: [{do: disarm, for_good: true}, perform Hypermetabolism]
    critical: [loot]
    injury: Vomit Blood
  - {name: Giant Teeth, monster: Screaming Antelope, super_dense: true, critical: [loot]}
  - name: Giant Tongue
    monster: Screaming Antelope
    modifiers: [{add: {monster_toughness: -2}}]
    wound:
      - if: die = 2 or die = 4 or die = 6 or die = 8 or die = 10
        then: [1 damage to the brain]
        otherwise: [+1 insanity]
    critical: [loot]
  - name: Gnarled Horns
    monster: Screaming Antelope
    failure: [{if: adjacent, then: [knockback 5]}]
    critical: [loot]
    injury: Crushed Crown
  - name: Palate
    monster: Screaming Antelope
    failure: [{do: pay, optional: true, otherwise: [3 damage to the arms]}]
    critical: [monster -1 speed, {do: put, to: archive}]
  - {name: Restless Back, monster: Screaming Antelope, modifiers: *blunt, injury: Crushed Spine}
  - name: Restless Chest
    monster: Screaming Antelope
    wound: [turn, move forward]
    critical: [loot, monster -1 damage]
  - {name: Restless Ear, monster: Screaming Antelope, modifiers: *blunt, injury: Dazed}
  - name: Restless Eye
    monster: Screaming Antelope
    first_strike: true
    effects: [{if: insane, then: [end the attack], otherwise: [1 damage to the brain]}]
    critical: [monster -1 evasion, {do: put, to: archive}]
  - {name: Restless Flank, monster: Screaming Antelope, reflex: [turn], critical: [loot, monster -1 toughness]}
  - name: Restless Hoof
    monster: Screaming Antelope
    failure:
      - {if: with Fist & Tooth, then: [suffer Dislocated Shoulder], otherwise: [{if: with melee, then: [disarm]}]}
    critical: [loot]
    injury: Destroyed Hoof
  - {name: Restless Inner Thigh, monster: Screaming Antelope, wound: [monster -1 movement], injury: Degenerating Wound}
  - {name: Restless Muzzle, monster: Screaming Antelope, modifiers: *blunt, critical: [monster falls]}
  - {name: Restless Rump, monster: Screaming Antelope, reflex: [turn away, move forward], critical: [loot]}
  - name: Restless Shank
    monster: Screaming Antelope
    wound:
      - {do: each, who: survivor in blind spot, steps: [{do: roll_if, all: die >= 3, then: [3 damage, knockback 5]}]}
    critical: [loot, {if: insane, then: [{do: pay, survival: 5, optional: true, then: [+1 movement]}]}]
  - {name: Restless Shoulder, monster: Screaming Antelope, wound: [turn, move 1 back], critical: [loot]}
  - name: Restless Tiny Hands
    monster: Screaming Antelope
    failure: [disarm]
    critical: [loot, {do: each, who: adjacent survivor, steps: [+1 insanity]}]
  - name: Wailing Slide
    monster: Screaming Antelope
    trap:
      - doomed
      - {do: each, who: adjacent survivor, steps: [2 * ★ damage to the brain, knockback 5, knock down]}
      - turn away
      - {do: move, way: forward, steps: [{if: not deaf, then: [a random disorder]}]}
