version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: Watcher
    monster: Watcher
    unconfirmed: true
    survivors_at: [[7, 4], [16, 4], [7, 13], [16, 13]]
    basic_action:
      - {do: target, lines: furthest survivor}
      - flow
      - move
      - {do: attack, profile: 4/2+/5, steps: [knockback 10]}
    instinct_name: Absorb
    instinct: [move centre, {do: each, who: survivor, steps: [-1 strength token]}, heal 1]

ai_cards:
  - name: Biophoton Feast
    monster: Watcher
    effects:
      - &to_the_edge {do: turn, to: furthest_edge}
      - flow
      - do: each
        who: survivor, facing
        steps: [{do: intimidate, then: [3 damage to the brain, -1 accuracy token, knock down]}]
      - flow
      - move forward
  - name: Exhale
    monster: Watcher
    kind: mood
    effects: [{if: Inhale in play, then: [{do: put, card: Inhale, to: discard}]}, perform AI card]
    turn_end: [{do: each, who: survivor, steps: [knockback 5]}]
  - name: Inhale
    monster: Watcher
    kind: mood
    effects: [{if: Exhale in play, then: [{do: put, card: Exhale, to: discard}]}, perform AI card]
    turn_end:
      - {do: each, who: survivor, steps: [{do: knockback, direction: inwards}]}
      - {do: each, who: adjacent survivor, steps: [-1 survival]}
  - name: Harrow
    monster: Watcher
    effects:
      - {do: target, lines: closest threat}
      - flow
      - move
      - {do: attack, profile: 4/2+/5, steps: [{do: change, what: survival, by: -survival}]}
  - name: Liquefy
    monster: Watcher
    effects:
      - {do: target, lines: [threat last to wound, 'closest threat, in field of view']}
      - flow
      - move
      - {do: attack, profile: 3/2+/5, steps: [-1 movement token]}
      - flow
      - bash
      - knockback 10
      - {do: say, text: Anyone whom the target has struck is placed as near to them as can be.}
  - name: Petrify
    monster: Watcher
    effects:
      - {do: target, lines: 'closest threat, in field of view'}
      - flow
      - move
      - {do: attack, profile: 6/2+/3, steps: [perform Stolen Dreams]}
      - flow
      - {do: each, who: closest threat, steps: [move]}
  - name: Purify
    monster: Watcher
    effects:
      - {do: target, lines: closest survivor}
      - flow
      - move
      - do: attack
        profile: 4/2+/5
        steps: [{if: strength_tokens >= 1, then: [monster +1 damage]}, {do: lose_tokens, which: positive}]
  - name: Stupefy
    monster: Watcher
    effects:
      - {do: target, lines: [random survivor if understanding >= 9, random survivor if understanding >= 3]}
      - flow
      - turn
      - {do: intimidate, then: [understanding damage to the brain, knock down]}
  - name: Throttle
    monster: Watcher
    effects:
      - {do: target, lines: closest threat}
      - flow
      - doomed
      - move
      - {do: attack, profile: 4/2+/5, steps: [{do: each, who: other survivor, steps: [knockback 10]}]}
  - name: Voidwarp
    monster: Watcher
    effects:
      - {do: target, lines: [survivor if carries Hours Ring, survivor with least edge_distance]}
      - flow
      - move centre
      - place in_front
      - doomed
      - flow
      - do: attack
        profile: 2/2+/10
        modifiers: [{add: {roll: -7}, if: [rolling severe injury, carries Hours Ring]}]
        steps: [perform Stolen Dreams]
  - name: Vomit Lanterns
    monster: Watcher
    effects:
      - {do: target, lines: 'random survivor, in field of view'}
      - flow
      - move
      - {do: attack, profile: 3/2+/5, steps: [knockback 10]}
      - flow
      - move onto
  - name: Mortify
    monster: Watcher
    effects: [{do: remind, text: 'No source has this card, so play it from your own.'}]

  - {name: Unlimited movement, monster: Watcher, tier: special, kind: status, while_in_play: {movement: 99}}
  - name: Audience
    monster: Watcher
    tier: special
    kind: trait
    effects:
      - if: party < 4
        then:
          - do: remind
            text: >-
              A survivor from the settlement may depart, onto a free space at the edge. The app cannot add them to this
              fight, so keep them on paper.
  - name: Lantern Vortex
    monster: Watcher
    tier: special
    kind: trait
    turn_start: [{do: each, who: survivor in ring 2, steps: [bash]}, flow, perform basic action]
  - name: Vapor of Nothingness
    monster: Watcher
    tier: special
    kind: trait
    triggers:
      - when: collision
        if: from monster collision
        steps: [1 damage to the brain, {do: remind, text: 'The survivor takes 1 damage to the head, past any armor.'}]
  - name: Retinue  # no source says how one is summoned or marches
    monster: Watcher
    tier: special
    kind: status
    modifiers: [{add: {strength: 6 * retinue counters}}]
    actions:
      - {name: Next to a retinue, if: retinue counters < 4, steps: [+1 retinue counter]}
      - {name: Away from a retinue, if: retinue counters >= 1, steps: [-1 retinue counter]}
  - name: Stolen Dreams
    monster: Watcher
    tier: special
    kind: status
    effects: [{if: courage < 9 or understanding < 9, then: [+1 dream counter, knock down]}]
    triggers: [{when: survivors_turn, steps: [{do: each, who: survivor if dream counters >= 1, steps: [knock down]}]}]
    actions:
      - name: Wake, with 2 survivors or retinues adjacent
        if: dream counters >= 1
        steps: &wake [{do: counter, name: dream, by: -dream counters}, stand]

hit_locations:
  - name: Blackened Lanterns
    monster: Watcher
    super_dense: true
    impervious: true
    effects: [3 damage to the brain]
    critical: [monster falls, perform Audience]
  - name: Hydrostatic Fluids
    monster: Watcher
    super_dense: true
    wound: &burst [turn, +1 bleeding, perform Audience]
    critical: &flight [+3 survival, *to_the_edge, move forward]
  - {name: Hydrostatic Skeleton, monster: Watcher, super_dense: true, wound: *burst, critical: *flight}
  - {name: Inner Robes, monster: Watcher, wound: [move onto, perform Audience]}
  - name: Outer Robes
    monster: Watcher
    reflex: [{if: courage < 9, then: [knock down]}, {if: courage < 3, then: [{do: suffer, location: brain}]}]
    critical: [{do: lose_tokens}, perform Audience]
  - name: Tentacle Chains
    monster: Watcher
    first_strike: true
    effects: &chains [{if: survival >= 2, then: [-2 survival], otherwise: [perform Stolen Dreams]}]
    wound: &recoil [turn, move 3 back]
  - {name: Tentacle Crown, monster: Watcher, first_strike: true, effects: *chains, wound: *recoil}
  - name: Void Corpus
    monster: Watcher
    wound: &pulse [{do: each, who: survivor in ring 2, steps: [3 damage to the brain]}]
    critical: &heartened [+1 survival, perform Audience]
  - {name: Void Nerve Ring, monster: Watcher, wound: *pulse, critical: *heartened}
  - {name: Void Shroud, monster: Watcher, wound: *pulse, critical: *heartened}
  - name: Void Epidermis
    monster: Watcher
    first_strike: true
    effects: &void [{if: survival >= 2, then: [-2 survival], otherwise: [die]}]
    reflex: *recoil
  - {name: Void Membrane, monster: Watcher, first_strike: true, effects: *void, reflex: *recoil}
  - name: Void Folds
    monster: Watcher
    first_strike: true
    failure: &slips [-1 strength token, *to_the_edge, move forward]
    critical: [+3 courage, +3 understanding, perform Audience]
  - name: Void Ganglia
    monster: Watcher
    failure:
      - {if: disorders >= 3, then: [knock down, +1 bleeding], otherwise: [a random disorder]}
      - perform basic action
  - name: Void Gastrodermis
    monster: Watcher
    reflex:
      - 3 damage to the brain
      - +1 bleeding
      - move centre
      - {if: courage >= 6, then: [{do: choose, optional: true, options: {Hold on: [+1 bleeding, place adjacent]}}]}
  - name: Void Hood
    monster: Watcher
    first_strike: true
    failure: *slips
    critical: [+2 strength tokens, perform Audience]
  - name: Void Light
    monster: Watcher
    reflex: [3 damage to the brain, +1 bleeding, move centre, {if: understanding >= 6, then: [+1d5+1 survival]}]
  - name: Void Nerve Mask
    monster: Watcher
    failure: [{do: each, who: survivor in ring 2, steps: [1 damage to every location]}]
    critical:
      - {if: settlement has Barbaric, then: [&maddened {do: each, who: survivor, steps: [+3 insanity]}]}
      - {if: settlement has Romantic, then: [{do: each, who: survivor, steps: [+2 survival]}]}
  - {name: Void Nerve Net, monster: Watcher, reflex: [move onto], critical: [*maddened, perform Audience]}
  - {name: Void Plexus, monster: Watcher, reflex: [perform basic action], critical: [+1d10 insanity, perform Audience]}
  - name: Void Polyps
    monster: Watcher
    failure: [-1 strength token, perform basic action]
    critical: [+1 evasion token, -1 movement token, perform Audience]
  - name: Void Tentacles
    monster: Watcher
    reflex: [bash, knockback 10]
    critical: [{do: each, who: survivor, steps: *wake}, perform Audience]
  - {name: Void Toxin, monster: Watcher, failure: [a random disorder, perform basic action]}
  - name: Black Out
    monster: Watcher
    trap:
      - &both_traps
        do: remind
        text: If this attack drew both traps, drop the rest. The attacker dies, and the monster is placed in the centre.
      - &doom_all {do: each, who: survivor, steps: [doomed]}
      - perform basic action
      - {do: each, who: 'survivor, facing', steps: [bash, knockback 10]}
  - name: White Out
    monster: Watcher
    trap:
      - *both_traps
      - *doom_all
      - move centre
      - turn
      - {do: intimidate, then: [3 damage to the brain, knock down, perform Stolen Dreams]}
