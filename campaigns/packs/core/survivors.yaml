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
  - {name: Fear of the Dark, retires: true}
  - {name: Hemophobia}
  - {name: Hoarder}
  - {name: Honorable}
  - {name: Hyperactive, text: You must move in each round of a showdown.}
  - {name: Immortal}
  - {name: Indecision}
  - {name: Monster Panic}
  - {name: Post-Traumatic Stress, skip_next_hunt: true}
  - {name: Prey}
  - {name: Quixotic}
  - {name: Rageholic}
  - {name: Secretive, skip_hunt_on_return: true, text: 'After returning, you skip the next hunt.'}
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
  - {name: Dream of the Beast, attributes: {strength: 1}}
  - {name: Dream of the Crown, attributes: {evasion: 1}}
  - {name: Dream of the Lantern, attributes: {luck: 1}}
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
  - {name: Possessed, attributes: {accuracy: 1, strength: 2}, forbids: [use_fighting_arts]}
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
  - {name: Tinker, extra_endeavors: 1}

impairments:
  - {name: Bone Witch - Scarred Eyes, attributes: {accuracy: -4, strength: 4}}
  - {name: Bone Witch - Wounds, attributes: {accuracy: -1, strength: -1}, skip_next_hunt: true}
  - {name: Cancerous Illness, forbids: [gain_survival]}
  - {name: Dead Inside, forbids: [gain_survival]}
  - {name: Endless Babble, forbids: [encourage]}
  - {name: King's Curse}
  - {name: Leprosy}
  - {name: Lovelorn Rock}
  - {name: Marrow Hunger}
  - {name: Twilight Sword}

severe_injuries:
  - {name: Bleeding Kidneys, category: waist, bleeding: 2}
  - {name: Blind, category: head, attributes: {accuracy: -1}, bleeding: 1}
  - {name: Broken Arm, category: arms, attributes: {accuracy: -1, strength: -1}, bleeding: 1}
  - {name: Broken Hip, category: waist, attributes: {movement: -1}, bleeding: 1, forbids: [dodge]}
  - {name: Broken Leg, category: legs, attributes: {movement: -1}, bleeding: 1}
  - {name: Broken Rib, category: body, attributes: {speed: -1}, bleeding: 1}
  - {name: Bruised Tailbone, category: waist, bleeding: 1}
  - {name: Collapsed Lung, category: body, bleeding: 1}
  - {name: Concussion, category: head, bleeding: 1}
  - {name: Contracture, category: arms, attributes: {accuracy: -1}, bleeding: 1}
  - {name: Deaf, category: head, attributes: {evasion: -1}, forbids: [be_encouraged]}
  - name: Destroyed Back
    category: body
    attributes: {movement: -2}
    bleeding: 1
    forbids: [activate_two_plus_str_gear]
  - {name: Destroyed Genitals, category: waist, bleeding: 1, forbids: [be_nominated_for_intimacy]}
  - {name: Destroyed Tooth, category: head}
  - {name: Disemboweled, category: body, bleeding: 1, skip_next_hunt: true}
  - {name: Dislocated Shoulder, category: arms, bleeding: 1}
  - {name: Dismembered Arm, category: arms, bleeding: 1, forbids: [activate_two_handed_weapons]}
  - {name: Dismembered Leg, category: legs, attributes: {movement: -2}, bleeding: 1, forbids: [dash]}
  - {name: Gaping Chest Wound, category: body, attributes: {strength: -1}, bleeding: 1}
  - {name: Hamstrung, category: legs, bleeding: 1, forbids: [use_fighting_arts]}
  - {name: Intestinal Prolapse, category: waist, bleeding: 1}
  - {name: Intracranial Hemorrhage, category: head, bleeding: 1, forbids: [gain_survival, spend_survival]}
  - {name: Ruptured Muscle, category: arms, bleeding: 1, forbids: [use_fighting_arts]}
  - {name: Ruptured Spleen, category: body, bleeding: 2, skip_next_hunt: true}
  - {name: Shattered Jaw, category: head, bleeding: 1, forbids: [consume, encourage]}
  - {name: Slashed Back, category: waist, bleeding: 1}
  - {name: Spiral Fracture, category: arms, bleeding: 1, skip_next_hunt: true}
  - {name: Torn Achilles Tendon, category: legs, bleeding: 1, skip_next_hunt: true}
  - {name: Torn Muscle, category: legs, bleeding: 1, skip_next_hunt: true}
  - {name: Warped Pelvis, category: waist, attributes: {luck: -1}, bleeding: 1}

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
