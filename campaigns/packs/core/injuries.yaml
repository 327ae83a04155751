version: 2
severe_injuries:
  - name: Bleeding Kidneys
    category: waist
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+2 bleeding]}]
  - name: Blind
    category: head
    keywords: [permanent]
    modifiers: [{is: blind}]
    triggers:
      - {when: gained, steps: [-1 accuracy]}
      - {when: gained, if: copies = 2, steps: [-2 accuracy, {do: mark, box: retired}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
    unconfirmed: No source says whether a second Blind's −4 accuracy is the total. The app takes it to be.
  - name: Broken Arm
    category: arms
    keywords: [permanent]
    triggers:
      - {when: gained, steps: [-1 accuracy, -1 strength]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Broken Hip
    category: waist
    keywords: [permanent]
    modifiers: [{forbid: dodge}]
    triggers:
      - {when: gained, steps: [-1 movement]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Broken Leg
    category: legs
    keywords: [permanent]
    triggers:
      - {when: gained, steps: [-1 movement]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - when: gained
        during: showdown
        steps: [{do: damage, location: brain, amount: 1, who: every adjacent survivor}]
  - name: Broken Rib
    category: body
    keywords: [permanent]
    triggers: [{when: gained, steps: [-1 speed]}, {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Bruised Tailbone
    category: waist
    triggers:
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - when: gained
        during: showdown
        steps: [{do: boost, modifiers: [{forbid: dash}], until: showdown}, {do: knock_down, cause: severe injury}]
  - name: Collapsed Lung
    category: body
    triggers:
      - {when: gained, steps: [-1 movement token]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Concussion
    category: head
    triggers:
      - {when: gained, during: any time, steps: [a random disorder]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Contracture
    category: arms
    keywords: [permanent]
    triggers:
      - {when: gained, steps: [-1 accuracy]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Deaf
    category: head
    keywords: [permanent]
    modifiers: [{is: deaf}, {forbid: be_encouraged}]
    triggers: [{when: gained, steps: [-1 evasion]}, {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Destroyed Back
    category: body
    keywords: [permanent]
    modifiers: [{forbid: activate, if: gear_strength >= 2}]
    triggers:
      - {when: gained, steps: [-2 movement]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Destroyed Genitals
    category: waist
    keywords: [permanent]
    modifiers: [{forbid: intimacy}]
    triggers:
      - {when: gained, steps: [+3 insanity]}
      - {when: gained, during: any time, steps: [a random disorder]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - {when: gained, during: showdown, steps: [{do: knock_down, cause: severe injury}]}
  - name: Destroyed Tooth
    category: head
    triggers:
      - when: gained
        during: showdown
        steps: [{if: courage >= 3, then: [+2 insanity], otherwise: [{do: knock_down, cause: severe injury}]}]
  - name: Disemboweled
    category: body
    triggers:
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - when: gained
        during: showdown
        steps:
          - {do: boost, modifiers: [{set: {movement: 1}}], until: showdown}
          - {do: remind, text: 'You die when this showdown ends, unless another survivor lives.'}
  - name: Dislocated Shoulder
    category: arms
    triggers:
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - when: gained
        during: showdown
        steps:
          - {do: boost, modifiers: [{forbid: [block, pair]}, {forbid: activate, if: with two-handed}], until: showdown}
  - name: Dismembered Arm
    category: arms
    keywords: [permanent]
    modifiers: [{forbid: activate, if: with two-handed}, {forbid: activate, if: [with weapon, copies >= 2]}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Dismembered Leg
    category: legs
    keywords: [permanent]
    modifiers: [{forbid: dash}]
    triggers:
      - {when: gained, steps: [-2 movement]}
      - {when: gained, if: copies = 2, steps: [{do: mark, box: retired}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Gaping Chest Wound
    category: body
    keywords: [permanent]
    triggers:
      - {when: gained, steps: [-1 strength]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Hamstrung
    category: legs
    keywords: [permanent]
    modifiers: [{forbid: [use_fighting_arts, use_abilities]}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Intestinal Prolapse
    category: waist
    keywords: [permanent]
    modifiers: [{forbid: wear, if: with waist armor}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Intracranial Hemorrhage
    category: head
    keywords: [permanent]
    modifiers: [{forbid: [gain_survival, spend_survival]}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Ruptured Muscle
    category: arms
    keywords: [permanent]
    modifiers: [{forbid: use_fighting_arts}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Ruptured Spleen
    category: body
    triggers:
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
      - {when: gained, during: any time, if: on hunt, steps: [+2 bleeding]}
  - name: Shattered Jaw
    category: head
    keywords: [permanent]
    modifiers: [{forbid: [consume, encourage]}]
    triggers: [{when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
  - name: Slashed Back
    category: waist
    triggers:
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - {when: gained, during: showdown, steps: [{do: boost, modifiers: [{forbid: surge}], until: showdown}]}
  - name: Spiral Fracture
    category: arms
    triggers:
      - {when: gained, steps: [-2 strength tokens, {do: mark, box: skip_next_hunt}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
  - name: Torn Achilles Tendon
    category: legs
    triggers:
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - when: gained
        during: showdown
        steps: [{do: remind, text: 'Until this showdown ends, any light, heavy or severe injury also knocks you down.'}]
  - name: Torn Muscle
    category: legs
    triggers:
      - {when: gained, steps: [{do: mark, box: skip_next_hunt}]}
      - {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}
      - {when: gained, during: showdown, steps: [{do: boost, modifiers: [{forbid: dash}], until: showdown}]}
  - name: Warped Pelvis
    category: waist
    keywords: [permanent]
    triggers: [{when: gained, steps: [-1 luck]}, {when: gained, during: any time, if: on hunt, steps: [+1 bleeding]}]
