version: 2
fighting_arts:
  - name: Abyssal Sadist
    modifiers: [{ignore: Prey}, {allow: depart_retired, if: [has Fear of the Dark, hunt_xp < 16]}]
    triggers: [{when: wound, limit: attack, steps: [+1 survival, +1 insanity]}]
  - name: Seasoned Hunter
    triggers:
      - when: hunt
        steps:
          - do: remind
            text: >-
              On a random hunt event of 11, 22 and so on to 99, or 100, the revealer gains 1 courage and 1
              understanding.
  - name: Trailblazer
    triggers:
      - {when: hunt, of: party, optional: true, steps: [party 1 forward]}
      - {when: arrival, steps: [{do: change, what: survival, by: 1, who: every survivor}]}
      - when: arrival
        optional: true
        steps:
          - who: every survivor
            steps: [{do: choose, prompt: 'Take 1 insanity?', optional: true, options: {Take it: [+1 insanity]}}]
  - name: Transcended Masochist
    modifiers: [{ignore: [Aichmophobia, Apathetic]}]
    triggers:
      - when: gains_bleeding
        during: any time
        steps: [{do: change, what: survival, by: amount}, {do: change, what: insanity, by: amount}]
  - name: Eternal Will
    secret: true
    modifiers: [{add: {accuracy: injuries, strength: injuries}}, {allow: depart_always}]
