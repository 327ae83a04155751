version: 2
terrain:
  - {name: Salt Sculpture, height: 2, copies: 1, tiles: 2, text: Read its card.}

set_ups:
  - name: Sunstalker
    monster: Sunstalker
    unconfirmed: true
    monster_at: [[10, 7]]
    facing: west
    survivors_at: [[1, 7], [1, 8], [1, 9], [1, 10]]
    terrain:
      - {name: Stone Column, at: [3, 3]}
      - {name: Stone Column, at: [10, 3], turned: true}
      - {name: Stone Column, at: [3, 13]}
      - {name: Stone Column, at: [10, 14], turned: true}
      - {name: Salt Sculpture, at: [18, 5]}
      - {name: Salt Sculpture, at: [18, 11]}
    opening:
      - {do: remind, text: 'Put the Sun Dial between columns 20 and 21, and rows 8 and 9.'}
    levels:
      The Great Devourer:
        terrain:
          - {name: Stone Column, at: [4, 5]}
          - {name: Stone Column, at: [11, 3], turned: true}
          - {name: Stone Column, at: [18, 5]}
          - {name: Stone Column, at: [4, 11]}
          - {name: Stone Column, at: [11, 14], turned: true}
          - {name: Stone Column, at: [18, 11]}
    instinct_name: Shadow Vibrations
    instinct:
      - {do: remind, text: 'Place a Shade in each survivor’s shadow that is not occupied.'}
    ai_names: [
      Shadow Tentacles, Dazzling Beam, Tentacle Whip, Tentacle Whip, Cosmic Roar, Prism Dehydrate, Sunstare,
      Boiling Darkness, Boiling Darkness, Verdigris Bubble, Verdant Bubble, Vermillion Bubble, Presence of the Sun,
      Vicious UV Beam, Sunshark Bite, 'Red Light, Green Light', Shimmering Atmosphere, Cosmic Heat, Violet Bubble,
      Reflective Atmosphere, Shadow Dance, Oversaturation
    ]
    special_names: [
      Black Blood, Shade, Solar Energy, Monochrome, Living Shadows, Light & Shadow, Sun Dial, Shadows of Darkness
    ]
    location_names: [
      Boiling Mirage Tentacle, Brilliant Mouth, Brilliant Sunshark Belly, Brilliant Sunshark Crest,
      Brilliant Tentacle, Cosmic Spiracle, Cosmic Stalk Nipple, Cosmic Tentacle, Engulf in Light, Engulf in Light,
      Fertility Clasper, Ink Heart, Light Bending, Light Bending, Light Bending, Light Bending, Prismatic Gills,
      Prismatic Handed Fin, Sunshark Molar, Sunshark Snout, Vomit Kaleidoscope
    ]
