version: 2
fighting_arts:
  - name: Lure Epilepsy
    actions: [{cost: activation, limit: showdown, steps: [{do: suffer, location: brain}, {do: knock_down}]}]
  - {name: Mammoth Hunting, modifiers: [{add: {strength: 1}, if: flank}]}
  - name: Immovable Object
    secret: true
    modifiers: [{immune: knockdown}]
    triggers: [{when: knockback, optional: true, steps: [{do: prevent}]}]
    unconfirmed: It does not hold while something shares your space. Apply the fall by hand then.

disorders:
  - name: Absent Seizures
    triggers:
      - when: brain_trauma
        limit: showdown
        steps: [{do: prevent}, {do: knock_down}, {do: remind, text: Lose 1 fighting art.}]
  - {name: Megalophobia, modifiers: [{forbid: depart, if: monster_size > 2}]}

abilities:
  - name: Acid Palms
    aliases: [acid_palms_gorm]
    triggers:
      - {when: wound_roll, if: with Fist & Tooth, steps: [{do: boost, add: {strength: 1d10}, until: wound_roll}]}
