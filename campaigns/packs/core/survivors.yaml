version: 2
fighting_arts:
  - {name: Ambidextrous, aliases: [ambidexterous]}
  - {name: Berserker}
  - {name: Clutch Fighter}
  - {name: Combo Master}
  - {name: Crazed}
  - {name: Crossarm Block, text: Change one hit location die to arms.}
  - {name: Double Dash}
  - {name: Extra Sense}
  - {name: Last Man Standing}
  - {name: Leader}
  - {name: Mighty Strike}
  - {name: Monster Claw Style}
  - {name: Orator of Death}
  - {name: Rhythm Chaser}
  - {name: Strategist}
  - {name: Thrill Seeker}
  - {name: Timeless Eye}
  - {name: Tough}
  - {name: Tumble, text: 'On a 6+, avoid a collision and stand in the nearest free space off its path.'}
  - {name: Unconscious Fighter}
  - {name: Beast of Caratosis, secret: true}
  - {name: Bone Whisperer, secret: true}
  - {name: Lucernae's Lantern, secret: true}
  - {name: Grace of Dormenatus, secret: true}
  - {name: King's Step, secret: true}
  - {name: King of a Thousand Battles, secret: true}
  - {name: Legendary Lungs, secret: true, text: 'Once in an attack, each hit earns another attack roll.'}
  - {name: Red Fist, secret: true}
  - {name: Scholar of Death, secret: true}
  - {name: Swordsman's Promise, secret: true}
  - {name: Synchronized Strike, secret: true}
  - name: Zero Presence
    secret: true
    text: You always count as in the blind spot, and have +1 strength there.

disorders:
  - {name: Aichmophobia}
  - {name: Anxiety}
  - {name: Apathetic}
  - {name: Binge Eating, aliases: [binge_eating_disorder]}
  - {name: Coprolalia}
  - {name: Fear of the Dark, triggers: [{when: gained, steps: [{do: mark, box: retired}]}]}
  - {name: Hemophobia}
  - {name: Hoarder}
  - {name: Honorable}
  - {name: Hyperactive, text: You must move in each round of a showdown.}
  - {name: Immortal}
  - {name: Indecision}
  - {name: Monster Panic}
  - name: Post-Traumatic Stress
    triggers: [{when: gained, steps: [{do: mark, box: skip_next_hunt}]}]
  - {name: Prey}
  - {name: Quixotic}
  - {name: Rageholic}
  - name: Secretive
    text: After returning, you skip the next hunt.
    triggers: [{when: return, steps: [{do: mark, box: skip_next_hunt}]}]
  - {name: Seizures}
  - {name: Squeamish}
  - {name: Traumatized}
  - {name: Vestiphobia}
  - {name: Weak Spot}

abilities:
  - {name: Ageless}
  - {name: Analyze}
  - {name: Bitter Frenzy}
  - {name: Blue Life Exchange}
  - {name: Burnt Nerves}
  - {name: Caratosis}
  - {name: Crystal Skin}
  - {name: Dormenatus}
  - name: Dream of the Beast
    triggers: [{when: gained, steps: [{do: change, what: strength, by: 1}]}]
  - name: Dream of the Crown
    triggers: [{when: gained, steps: [{do: change, what: evasion, by: 1}]}]
  - name: Dream of the Lantern
    triggers: [{when: gained, steps: [{do: change, what: luck, by: 1}]}]
  - {name: Explore}
  - {name: Fated Battle}
  - {name: Green Life Exchange}
  - {name: Homing Instinct}
  - {name: Iron Will}
  - {name: Legendcaller}
  - {name: Leyline Walker}
  - {name: Lucernae}
  - {name: Mad Oracle}
  - {name: Matchmaker}
  - {name: Metal Maw}
  - {name: Partner}
  - {name: Peerless}
  - name: Possessed
    triggers:
      - when: gained
        steps: [{do: change, what: accuracy, by: 1}, {do: change, what: strength, by: 2}]
    modifiers: [{forbid: [use_fighting_arts]}]
  - {name: Prepared}
  - {name: Life Exchange}
  - {name: Red Life Exchange}
  - {name: Sour Death}
  - {name: Stalwart}
  - {name: Story of the Forsaker}
  - {name: Story of the Goblin}
  - {name: Story of the Young Hero}
  - {name: Sweet Battle}
  - {name: Thundercaller}
  - {name: Tinker, modifiers: [{add: {endeavors: 1}}]}

impairments:
  - name: Bone Witch - Scarred Eyes
    triggers:
      - when: gained
        steps: [{do: change, what: accuracy, by: -4}, {do: change, what: strength, by: 4}]
  - name: Bone Witch - Wounds
    triggers:
      - when: gained
        steps: [{do: change, what: accuracy, by: -1}, {do: change, what: strength, by: -1}]
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - {name: Cancerous Illness, modifiers: [{forbid: [gain_survival]}]}
  - {name: Dead Inside, modifiers: [{forbid: [gain_survival]}]}
  - {name: Endless Babble, modifiers: [{forbid: [encourage]}]}
  - {name: King's Curse}
  - {name: Leprosy}
  - {name: Lovelorn Rock}
  - {name: Marrow Hunger}
  - {name: Twilight Sword}

severe_injuries:
  - name: Bleeding Kidneys
    category: waist
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 2}]}]
  - name: Blind
    category: head
    triggers:
      - {when: gained, steps: [{do: change, what: accuracy, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Broken Arm
    category: arms
    triggers:
      - when: gained
        steps: [{do: change, what: accuracy, by: -1}, {do: change, what: strength, by: -1}]
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Broken Hip
    category: waist
    triggers:
      - {when: gained, steps: [{do: change, what: movement, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
    modifiers: [{forbid: [dodge]}]
  - name: Broken Leg
    category: legs
    triggers:
      - {when: gained, steps: [{do: change, what: movement, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Broken Rib
    category: body
    triggers:
      - {when: gained, steps: [{do: change, what: speed, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Bruised Tailbone
    category: waist
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Collapsed Lung
    category: body
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Concussion
    category: head
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Contracture
    category: arms
    triggers:
      - {when: gained, steps: [{do: change, what: accuracy, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Deaf
    category: head
    triggers: [{when: gained, steps: [{do: change, what: evasion, by: -1}]}]
    modifiers: [{forbid: [be_encouraged]}]
  - name: Destroyed Back
    category: body
    triggers:
      - {when: gained, steps: [{do: change, what: movement, by: -2}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
    modifiers: [{forbid: [activate], if: [gear_strength >= 2]}]
  - name: Destroyed Genitals
    category: waist
    modifiers: [{forbid: [intimacy]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - {name: Destroyed Tooth, category: head}
  - name: Disemboweled
    category: body
    triggers:
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - name: Dislocated Shoulder
    category: arms
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Dismembered Arm
    category: arms
    modifiers: [{forbid: [activate], if: [with two-handed]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Dismembered Leg
    category: legs
    triggers:
      - {when: gained, steps: [{do: change, what: movement, by: -2}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
    modifiers: [{forbid: [dash]}]
  - name: Gaping Chest Wound
    category: body
    triggers:
      - {when: gained, steps: [{do: change, what: strength, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
  - name: Hamstrung
    category: legs
    modifiers: [{forbid: [use_fighting_arts]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Intestinal Prolapse
    category: waist
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Intracranial Hemorrhage
    category: head
    modifiers: [{forbid: [gain_survival]}, {forbid: [spend_survival]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Ruptured Muscle
    category: arms
    modifiers: [{forbid: [use_fighting_arts]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Ruptured Spleen
    category: body
    triggers:
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 2}]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - name: Shattered Jaw
    category: head
    modifiers: [{forbid: [consume]}, {forbid: [encourage]}]
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Slashed Back
    category: waist
    triggers: [{when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}]
  - name: Spiral Fracture
    category: arms
    triggers:
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - name: Torn Achilles Tendon
    category: legs
    triggers:
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - name: Torn Muscle
    category: legs
    triggers:
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
  - name: Warped Pelvis
    category: waist
    triggers:
      - {when: gained, steps: [{do: change, what: luck, by: -1}]}
      - {when: gained, during: showdown, steps: [{do: change, what: bleeding, by: 1}]}

weapon_types:
  - {name: Club}
  - {name: Katar}
  - {name: Bow}
  - {name: Twilight Sword}
  - {name: Axe}
  - {name: Spear}
  - {name: Fist & Tooth}
  - {name: Grand Weapon, aliases: [Grand]}
  - {name: Whip}
  - {name: Shield}
  - {name: Dagger}
  - {name: Sword}
