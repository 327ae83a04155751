version: 2
# The mechanics of a printing from before 1.5.
set_ups:
  - name: The Hand
    monster: The Hand
    unconfirmed: true
    survivors_at: [[10, 16], [11, 16], [12, 16], [13, 16]]
    terrain: [{name: Giant Stone Face, at: [11, 8]}]
    random_terrain: 1
    opening:
      - {do: repeat, times: 3, steps: [{do: add_terrain, name: Stone Column}]}
      - {do: put, card: Applause, to: bottom}
    basic_action:
      - {do: target, lines: random survivor}
      - flow
      - perform Ghost Step
      - {do: attack, profile: 2/2+/5, steps: [bash, knockback 10]}
      - flow
      - &centre {do: place_monster, at: centre}
    instinct_name: The Penalty
    instinct:
      - do: each
        who: random survivor
        steps:
          - do: roll_if
            all: die = 1 or survival = 0
            then: [die]
            otherwise: [&drained {do: change, what: survival, by: -survival}, suffer Broken Rib]

ai_cards:
  - name: Bullet Jabs
    monster: The Hand
    copies: 2
    effects:
      - {do: target, lines: ['survivor with most blue, if blue >= 1', closest threat]}
      - flow
      - perform Ghost Step
      - do: attack
        profile: 5/2+/2
        modifiers:
          - {add: {monster_accuracy: 4, monster_damage: 1}, if: Open Blue Lens in play}
          - &unstoppable {forbid: [block, dodge], if: Open Green Lens in play}
        steps: &cuts [{if: Open Red Lens in play, then: [+2 bleeding]}]
  - name: Liver Blow
    monster: The Hand
    copies: 2
    effects:
      - {do: target, lines: ['survivor with most green, if green >= 1', closest threat]}
      - flow
      - perform Ghost Step
      - do: attack
        profile: 2/2+/5
        modifiers: [{add: {monster_speed: 3, monster_damage: 3}, if: Open Red Lens in play}]
        steps: [{if: Open Blue Lens in play, then: [+5 insanity]}, {if: Open Green Lens in play, then: [*drained]}]
  - name: Thunderbolt Right
    monster: The Hand
    copies: 2
    effects:
      - {do: target, lines: ['survivor with most red, if red >= 1', closest threat]}
      - flow
      - perform Ghost Step
      - if: Open Blue Lens in play
        then:
          - do: attack
            profile: 3/4+/7
            location: head
            modifiers: &crushing [{add: {roll: -3}, if: [rolling severe injury, Open Green Lens in play]}]
            steps: &thrown [{if: Open Red Lens in play, then: [knockback 12, bash]}]
        otherwise: [{do: attack, profile: 2/4+/7, modifiers: *crushing, steps: *thrown}]
  - name: Full-Powered Flick
    monster: The Hand
    kind: duration
    drawn_again:
      - {do: target, lines: survivor with most armor_points}
      - flow
      - doomed
      - perform Ghost Step
      - do: attack
        profile: 2/2+/4
        steps:
          - if: Open Red Lens in play
            then: [bash, knockback 19, {do: remind, text: 'If the knockback would pass the edge, the survivor dies.'}]
  - name: Line Up
    monster: The Hand
    kind: duration
    drawn_again:
      - {do: each, who: survivor not in 6x1 ahead, steps: [monster +1 absent counter]}
      - do: each
        who: survivor in 6x1 ahead
        steps:
          - &line_up
            do: attack
            profile: 2/2+/6
            zone: true
            modifiers: [{add: {monster_speed: 1, monster_damage: 1}, if: Open Blue Lens in play}, *unstoppable]
            steps: *cuts
      - {if: absent counters >= 1, then: [{do: monster_counter, name: absent, by: -absent counters}, perform instinct]}
  - name: Rude Slap
    monster: The Hand
    kind: duration
    drawn_again: [{do: each, who: survivor in 1x1 ahead, steps: [*line_up], otherwise: [perform instinct]}]
  - name: Soft Chuckle
    monster: The Hand
    effects:
      - do: each
        who: non-deaf survivor
        steps:
          - -1 survival
          - do: roll_if
            all: die + courage >= 15
            then: [knock down]
            otherwise: [5 damage to the brain, -1 accuracy token, knockback movement]
      - flow
      - perform Shut the Lenses
  - name: Take Your Best Shot
    monster: The Hand
    kind: duration
    while_in_play: {evasion: -10}
    effects: [{do: each, who: closest survivor, steps: [turn away]}, move 1 forward]
    triggers:
      - when: trap
        steps:
          - {do: place_monster, at: adjacent}
          - {if: Open Red Lens in play, then: [{do: repeat, times: 2, steps: [{do: suffer, location: head}]}]}
          - {if: Open Blue Lens in play, then: [{do: repeat, times: 2, steps: [{do: suffer, location: brain}]}]}
          - {if: Open Green Lens in play, then: [{do: repeat, times: 2, steps: [{do: suffer, location: body}]}]}
    drawn_again: [perform AI card]

  - name: King's Palm
    monster: The Hand
    tier: advanced
    effects:
      - {do: target, lines: random survivor}
      - flow
      - {do: each, who: adjacent non-deaf survivor, steps: [5 damage to the head]}
      - perform Ghost Step
      - doomed
      - do: attack
        profile: 1/2+/9
        modifiers: [&brutal {add: {roll: -4}, if: rolling severe injury}]
        steps: [+4 bleeding]
      - {if: nominees = 0, then: [flow, perform AI card]}
  - name: Small Uppercut
    monster: The Hand
    tier: advanced
    effects:
      - {do: target, lines: [random survivor if red = green if red = blue, closest threat]}
      - flow
      - perform Ghost Step
      - doomed
      - do: attack
        profile: 1/2+/9
        modifiers: [{add: {monster_speed: 1}, if: Open Red Lens in play}]
        steps: [{if: Open Blue Lens in play, then: [knock down]}, {if: Open Green Lens in play, then: [*drained]}]
      - flow
      - perform AI card

  - name: Applause
    monster: The Hand
    tier: special
    effects:
      - do: each
        who: survivor
        steps:
          - perform Mend Broken Bones
          - do: roll_rows
            rows:
              1: [die]
              2-3: [{do: pay, otherwise: [die]}]
              4-6: [+1 strength]
              7+: [+1 strength, +1 accuracy, +1 evasion, {do: gain_random, kind: fighting_art}]
      - {if: party >= 1, then: [victory]}
  - name: Mend Broken Bones
    monster: The Hand
    tier: special
    kind: routine
    effects: [lose 2 Broken Arm, lose 2 Broken Leg, lose Broken Hip, lose 9 Broken Rib]
  - name: Red Lens
    monster: The Hand
    tier: special
    kind: trait
    triggers:
      - when: monster_wounded
        if: &red_aura [red >= green, red >= blue, red > green or red > blue]
        steps: [&open_red {do: put_in_play, card: Open Red Lens}]
  - name: Open Red Lens
    monster: The Hand
    tier: special
    kind: routine
    modifiers: [{add: {accuracy: -20}, if: *red_aura}]
  - name: Blue Lens
    monster: The Hand
    tier: special
    kind: trait
    triggers:
      - when: monster_wounded
        if: &blue_aura [blue >= red, blue >= green, blue > red or blue > green]
        steps: [&open_blue {do: put_in_play, card: Open Blue Lens}]
  - name: Open Blue Lens
    monster: The Hand
    tier: special
    kind: routine
    modifiers: [{add: {accuracy: -20}, if: *blue_aura}]
  - name: Green Lens
    monster: The Hand
    tier: special
    kind: trait
    triggers:
      - when: monster_wounded
        if: &green_aura [green >= red, green >= blue, green > red or green > blue]
        steps: [&open_green {do: put_in_play, card: Open Green Lens}]
  - name: Open Green Lens
    monster: The Hand
    tier: special
    kind: routine
    modifiers: [{add: {accuracy: -20}, if: *green_aura}]
  - name: Polarized Aura
    monster: The Hand
    tier: special
    kind: status
    triggers:
      - when: monster_wounded
        if: [nominees = 1, red = green, red = blue]
        steps:
          - do: choose
            prompt: Which lens opens?
            options: {Red: [*open_red], Blue: [*open_blue], Green: [*open_green]}
  - name: Shut the Lenses
    monster: The Hand
    tier: special
    kind: routine
    effects:
      - {do: put, card: Open Red Lens, to: discard}
      - {do: put, card: Open Blue Lens, to: discard}
      - {do: put, card: Open Green Lens, to: discard}
  - name: Ghost Step
    monster: The Hand
    tier: special
    kind: trait
    effects:
      - do: move
        way: past
        amount: 99
        colliding: false
        steps: [{if: not Broken Lantern in play, then: [★ damage to the brain]}]
      - {do: place_monster, at: adjacent}
  - name: Impossible Eyes
    monster: The Hand
    tier: special
    kind: trait
    # 12, 17 or 20 wounds earn its Respect, and the next one ends the showdown.
    triggers:
      - {when: set_up, if: level = 1, steps: [{do: set_life, amount: 13}]}
      - {when: set_up, if: level = 2, steps: [{do: set_life, amount: 18}]}
      - {when: set_up, if: level >= 3, steps: [{do: set_life, amount: 21}]}
      - {when: monster_wounded, if: wounds_left = 0, steps: [perform Respect]}
  - name: Respect
    monster: The Hand
    tier: special
    kind: routine
    effects:
      - {do: each, who: survivor, steps: [doomed]}
      - {do: each, who: survivor within 2, steps: [2 damage, archive flammable]}
      - do: roll_if
        all: die >= 2
        then:
          - {do: boost, modifiers: [*brutal], until: showdown}
          - 10 damage
          - {do: gain, card: Swordsman's Promise, kind: fighting_art}
  - name: Reeling
    monster: The Hand
    tier: special
    kind: routine
    triggers: [{when: reaction, steps: [prevent]}, {when: monster_turn, steps: [discard this]}]

hit_locations:
  - name: Exotic Bone Bracer
    monster: The Hand
    modifiers: &hard [{add: {monster_toughness: 4}, if: Open Green Lens in play}]
    effects: &dense [{if: [Open Green Lens in play, with frail], then: [{do: remind, text: It is Super-dense.}]}]
    failure: [perform Ghost Step, 3 damage to the brain, knockback 7]
    critical: &chip
      - loot Broken Lantern
      - {do: remind, text: 'Open or close 1 lens of your choice, in place of the one that this wound has opened.'}
  - name: Exotic Fur Collar
    monster: The Hand
    first_strike_if: &quick [Open Red Lens in play]
    modifiers: [{add: {monster_toughness: -4}}]
    effects: [turn away, {do: pay, optional: true, otherwise: [end the attack]}]
    wound: [{do: no_reactions}, perform Shut the Lenses]
  - name: Exotic Fur Girdle
    monster: The Hand
    effects: &dazzle
      - if: [Open Red Lens in play, Open Blue Lens in play, Open Green Lens in play]
        then: [perform Shut the Lenses]
        otherwise: [cancel the hit, perform basic action]
    wound: &reel [&reeling {do: monster_boost, what: toughness, by: -4, until: round}, {do: put_in_play, card: Reeling}]
    critical: [{do: each, who: survivor, steps: [+1 survival]}, monster -1 damage]
  - name: Exotic Poet's Blouse
    monster: The Hand
    effects: &foreseen [{if: Open Blue Lens in play, then: [cancel the hit]}]
    critical:
      - +1 survival
      - wound
      - perform Shut the Lenses
      - {do: chance, needs: 15, add: understanding, then: [+1 evasion token, +1 accuracy token]}
  - name: Exotic Rib Plate
    monster: The Hand
    modifiers: *hard
    effects: *dense
    failure: [{do: each, who: survivor, steps: [-1 movement, knock down]}, *centre, perform Shut the Lenses]
    critical: [loot Iron]
  - name: Exotic Silk Cape
    monster: The Hand
    effects: *dazzle
    wound: *reel
    critical: [*reeling, {do: put_in_play, card: Reeling}, monster -1 speed]
  - name: Exotic Silk Pantaloons
    monster: The Hand
    first_strike_if: *quick
    reflex: [perform Ghost Step, {if: carries heavy, then: [knock down]}]
    critical: *chip
  - name: Gilded Codpiece
    monster: The Hand
    effects: *foreseen
    critical:
      - monster falls
      - monster +1 damage
      - {do: chance, needs: 15, add: understanding, then: [monster -1 damage]}
      - {do: remind, text: 'If it is wounded before it stands, it has 1 wound left.'}
  - name: Gilded Crown
    monster: The Hand
    first_strike_if: *quick
    reflex: [perform Ghost Step, {do: pay, survival: 3, optional: true, otherwise: [5 damage, bash, -1 speed token]}]
    critical: [{do: pay, survival: 3, optional: true, then: [knock down, perform Mend Broken Bones, +1 speed]}]
  - name: Gilded Cuirass
    monster: The Hand
    first_strike_if: *quick
    reflex:
      - perform Ghost Step
      - {if: with grand weapon, then: [{do: pay, survival: 3, optional: true, otherwise: [suffer Broken Arm]}]}
  - name: Gilded Face Visor
    monster: The Hand
    effects: *dazzle
    wound: *reel
    critical: [*reeling, {do: put_in_play, card: Reeling}, monster -1 accuracy]
  - name: Gilded Sabaton
    monster: The Hand
    modifiers: *hard
    effects: *dense
    wound: [+1 evasion token, +1 accuracy token]
  - name: Gilded Spaulder
    monster: The Hand
    effects: *foreseen
    wound: [3 damage to the brain, +1 survival]
    critical: [+1 survival, wound, perform Shut the Lenses]
  - name: Handed Lantern
    monster: The Hand
    effects: *foreseen
    critical: [+1 survival, perform Shut the Lenses]
    injury: Broken Lantern
  - name: Shadow-Fabric Gloves
    monster: The Hand
    modifiers: *hard
    effects: *dense
    failure: [{do: each, who: one survivor within 2, steps: [5 damage, knockback 7, bash]}]
    critical: *chip
  - {name: Spine Saber Sheath, monster: The Hand, impervious: true, reflex: [priority target, +1 courage]}
  - name: Full Speed
    monster: The Hand
    trap:
      - do: each
        who: survivor if has King's Step
        steps: [{do: pay, optional: true, then: [{do: boost, add: {evasion: 6}, until: card}]}]
      - &full_speed
        do: perform
        what: basic_action
        modifiers:
          - {add: {monster_damage: 1}, if: Open Red Lens in play}
          - {add: {monster_speed: 1}, if: Open Blue Lens in play}
          - {add: {roll: -1}, if: [rolling severe injury, Open Green Lens in play]}
      - {do: each, who: other survivor, steps: [*full_speed]}
