version: 2
terrain:
  - {name: Egg Sac, text: Read its card.}
  - {name: Silk Nest, width: 2, height: 2, text: Read its card.}

set_ups:
  - name: Spidicules
    monster: Spidicules
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[10, 1], [11, 1], [12, 1], [13, 1]]
    terrain:
      - {name: Silk Nest, at: [11, 8]}
      - {name: Egg Sac, at: [11, 4]}
      - {name: Egg Sac, at: [12, 4]}
    random_terrain: 2
    levels:
      Level 2:
        terrain:
          - {name: Silk Nest, at: [11, 8]}
          - {name: Egg Sac, at: [10, 5]}
          - {name: Egg Sac, at: [11, 4]}
          - {name: Egg Sac, at: [12, 4]}
          - {name: Egg Sac, at: [13, 5]}
      Level 3:
        terrain:
          - {name: Silk Nest, at: [11, 8]}
          - {name: Egg Sac, at: [9, 6]}
          - {name: Egg Sac, at: [10, 5]}
          - {name: Egg Sac, at: [11, 4]}
          - {name: Egg Sac, at: [12, 4]}
          - {name: Egg Sac, at: [13, 5]}
          - {name: Egg Sac, at: [14, 6]}
    instinct_name: Spin
    instinct:
      - {do: place_monster, at: centre}
      - {do: monster_boost, what: evasion, by: 2, until: round}
      - {do: each, who: survivor, steps: [★ damage to the brain]}
    ai_names: [
      Arachnophobia, Descend, Devour Offspring, Disable, Echoing Screech, Feed, Fling, Hydraulic Leap, Hypergenesis,
      Pulverize, Puncture, The Birthing Hour, Broodmother, Caustic Pheromones, Eight Angry Legs, Feeding Time,
      Frantic Spinning, Hallucinogenic Fangs, Jumping Spiders, Necrotoxins, Animate, Autothysis, Meat Mist
    ]
    special_names: [
      '10,000 Teeth', Hivemind, Spawn, Spiderling Action, Stalk Puppet, Twitching Leg Pile
    ]
    location_names: [
      Auxiliary Eyes, Cunning Forelegs, Cunning Forelegs, Cunning Forelegs, Cunning Forelegs, Forehead Stalk,
      Pheromone Feeding Frenzy, Segmented Abdomen, Segmented Arms, Segmented Ears, Segmented Jaw,
      Segmented Knee Joint, Segmented Sternum, Segmented Tarsus, Segmented Trochanter, Segmented Trochanter,
      Tricky Forelegs, Tricky Forelegs, Tricky Forelegs, Tricky Forelegs
    ]
