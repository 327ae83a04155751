version: 2
set_ups:
  - name: Slenderman
    monster: Slenderman
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[1, 16], [1, 1], [22, 1], [22, 16]]
    terrain:
      - {name: Stone Column, at: [3, 3]}
      - {name: Stone Column, at: [20, 3]}
      - {name: Stone Column, at: [3, 11]}
      - {name: Bug Patch, at: [20, 11]}
    random_terrain: 1
    instinct_name: Amnesia
    instinct:
      - {do: place_monster, at: off_board}
      - {do: each, who: survivor, steps: [+1 insanity]}
    ai_names: [
      Claw Extend, 'Do You Believe?', Gaze of the Eyeless, Long Arm Grasp, Mindscream, Pod Abduction, Slender Palm,
      Tendril Probe, Tentacle Snare, Tentacle Spasm, Creeping Madness, Dark Hour, Deep Paralysis, Hairworm Emergence,
      Little Ones, Lost in Memory, Mind Control Spores, Slender Sickness, Scent of the Wise, Tendril Clones
    ]
    special_names: [
      Darkness Awareness, Ensnare, Gloom, Hounds, Madness Invasion, Path of Gloom/Gloom Man, Pod Imprisonment
    ]
    location_names: [
      Bad Water, Cartwheel Ruff, Emaciated Abdomen, Faceless Visage, Filigreed Carapace, Freezing Hands,
      Freezing Palm, Fully Extended Spine, Gaunt Fingers, Greater Tentacles, Memory Lapse, Memory Lapse,
      Pale Forearms, Parts Unknown, Silent Boots, Slender Breeches, Solar Plexus, Spindly Torso
    ]
