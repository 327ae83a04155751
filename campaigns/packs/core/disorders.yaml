version: 2
disorders:
  - name: Aichmophobia
    modifiers:
      - forbid: depart
        if: carries axe or carries sword or carries spear or carries dagger or carries scythe or carries katar
      - {forbid: activate, if: with axe or with sword or with spear or with dagger or with scythe or with katar}
  - {name: Anxiety, triggers: [{when: arrival, unless: carries stinky, steps: [{do: status, status: priority}]}]}
  - name: Apathetic
    modifiers: [{forbid: [spend_survival, gain_survival, gain_courage]}]
    triggers:
      - {when: gains_understanding, if: understanding >= 8, steps: [lose Apathetic]}
      - {when: gained, if: understanding >= 8, steps: [lose Apathetic]}
  - name: Binge Eating
    aliases: [binge_eating_disorder]
    modifiers: [{forbid: depart, unless: carries consumable}]
    triggers: [{when: hunt, steps: [{do: remind, text: 'Whenever you may choose to consume something, you must.'}]}]
  - {name: Coprolalia, aliases: [Corprolalia], modifiers: [{keywords: noisy}, {is: threat, if: standing}]}
  - {name: Fear of the Dark, triggers: [{when: gained, steps: [{do: mark, box: retired}]}]}
  - {name: Hemophobia, triggers: [{when: gains_bleeding, of: anyone, during: showdown, steps: [{do: knock_down}]}]}
  - name: Hoarder
    triggers:
      - when: return
        steps:
          - do: pay_resources
            cost: {any: 1}
            partly: true
            ruling: Pick a resource that was gained in the last showdown.
          - +1 courage
  - {name: Honorable, modifiers: [{forbid: attack, if: blind spot or monster knocked down}]}
  - name: Hyperactive
    triggers:
      - {when: survivors_turn, if: standing, steps: [{do: remind, text: You must move at least 1 space this round.}]}
  - name: Immortal
    modifiers: [{forbid: spend_survival, if: insane}]
    triggers:
      - when: damage
        if: insane
        unless: at brain
        steps: [{do: prevent}, {do: damage, location: brain, amount: amount}]
  - {name: Indecision, modifiers: [{add: {keep_lower: 1}, if: rolling hunt event}]}
  - {name: Monster Panic, modifiers: [{add: {brain_damage: 1}, if: from intimidate}]}
  - name: Post-Traumatic Stress
    modifiers: [{forbid: [endeavor, bring_endeavor], if: noted recovering}]
    triggers:
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}, {do: record, note: recovering}]}
      - {when: stay_home, if: noted recovering, steps: [{do: record, note: recovered}]}
  - {name: Prey, modifiers: [{forbid: spend_survival, unless: insane}]}
  - {name: Quixotic, triggers: [{when: depart, if: insane, steps: [+1 survival, +1 strength token]}]}
  - {name: Rageholic, triggers: [{when: severe_injury, steps: [gain Frenzy]}]}
  - {name: Secretive, triggers: [{when: return, steps: [{do: mark, box: skip_next_hunt}]}]}
  - {name: Seizures, triggers: [{when: damage, if: at head, steps: [{do: knock_down}]}]}
  - name: Squeamish
    modifiers: [{forbid: depart, if: carries stinky}]
    triggers:
      - {when: survivors_turn, if: stinky, limit: showdown, steps: [{do: change, what: survival, by: -survival}]}
  - {name: Traumatized, triggers: [{when: act_end, if: [adjacent, standing], steps: [{do: knock_down}]}]}
  - name: Vestiphobia
    modifiers: [{forbid: wear, if: with body armor}]
    triggers: [{when: gained, steps: [archive body armor]}]
  - name: Weak Spot
    modifiers:
      - {forbid: depart, if: noted head, unless: carries head armor}
      - {forbid: depart, if: noted arms, unless: carries arms armor}
      - {forbid: depart, if: noted body, unless: carries body armor}
      - {forbid: depart, if: noted waist, unless: carries waist armor}
      - {forbid: depart, if: noted legs, unless: carries legs armor}
    triggers:
      - when: gained
        steps:
          - do: hit_location
            rows:
              head: [{do: record, note: head}]
              arms: [{do: record, note: arms}]
              body: [{do: record, note: body}]
              waist: [{do: record, note: waist}]
              legs: [{do: record, note: legs}]
