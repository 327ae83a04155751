version: 2
fighting_arts:
  - {name: Burning Ambition, modifiers: [{forbid: skip_hunt}]}
  - name: Defender
    triggers:
      - when: knocked_down
        of: adjacent
        unless: has Shattered Jaw
        cost: 1 survival
        steps: [{do: for_other, steps: [{do: stand}, +1 survival]}]
  - name: Purpose
    triggers:
      - when: would_die
        if: [from bleeding, another standing]
        steps: [{do: chance, needs: 6, then: [{do: prevent}, {do: knock_down}]}]
  - {name: Sneak Attack, modifiers: [{add: {strength: 4}, if: blind spot}]}
  - name: Trick Attack
    triggers:
      - when: wound
        if: blind spot
        optional: true
        limit: showdown
        steps: [{do: status, status: priority, who: an adjacent survivor}]
  - name: Hellfire
    secret: true
    modifiers: [{add: {strength: red}}, {forbid: intimacy}, {allow: wear, despite: The Sun}]
    triggers:
      - {when: act_start, steps: [-1 survival]}
      - {when: act_end, if: survival = 0 or strength_tokens >= 1, steps: [die]}
  - name: Sun Eater
    secret: true
    triggers:
      - {when: arrival, steps: [{do: change, what: survival, by: survival_limit}]}
      - {when: survival_action, if: for surge, steps: [{do: boost, modifiers: [{forbid: surge}], until: round}]}
    actions:
      - name: Surge with Sun Eater
        if: [strength_tokens >= 1, standing, can surge]
        steps:
          - {do: lose_tokens, what: strength, which: positive}
          - {do: extra, what: activation}
          - {do: boost, modifiers: [{forbid: surge}], until: round}
  - name: Suppressed Shadow
    secret: true
    modifiers: [{immune: first_strike}]
    triggers:
      - {when: perfect_hit, limit: attack, steps: [{do: auto_wound, critical: true}]}
      - {when: died, during: showdown, steps: [{do: remind, text: Put a Shade minion where you died.}]}

disorders:
  - {name: Emotionless, modifiers: [{forbid: gain_token, if: [for strength, amount > 0]}]}
  - {name: Overprotective, triggers: [{when: knocked_down, of: adjacent, steps: [{do: knock_down}]}]}
  - name: Sun-Drunk
    modifiers: [{forbid: [dash, dodge], if: strength_tokens >= 1}]
    triggers:
      - {when: event, if: [during Run Away, strength_tokens >= 1], steps: [{do: remind, text: You cannot run away.}]}

abilities:
  - name: Reflection
    modifiers: [{is: prismatic}, {set: {dodges: 99}}]
    triggers: [{when: wound_roll, if: blind spot, steps: [{do: boost, add: {strength: 1d10}, until: wound_roll}]}]
  - {name: Refraction, modifiers: [{is: prismatic}], triggers: [{when: survival_action, steps: [+1 survival]}]}

weapon_types:
  - name: Katana
    modifiers: [{forbid: [share_mastery, choose_weapon_type]}]
    triggers:
      - when: perfect_hit
        if: [with katana, blind, trains with Katana, weapon_proficiency >= 4]
        limit: attack
        steps: [{do: forgo_hit}, {do: wound}]
      - when: mastered
        if: master
        steps:
          - {do: leave, cause: left}
          - do: choose
            prompt: Does another survivor take up the katana?
            optional: true
            options:
              Take it up:
                - who: one living survivor
                  steps:
                    - {do: train, weapon_type: Katana}
                    - {do: change, what: weapon_proficiency, by: 1 - weapon_proficiency}
