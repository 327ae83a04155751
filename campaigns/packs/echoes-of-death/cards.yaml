version: 2
resources:
  - name: Fiddler Crab Spider
    deck: vermin
    keywords: [hide, vermin, consumable]
    unconfirmed: Its number of copies is unknown.

fighting_arts:
  - {name: Backstabber, text: Unlocked by the strain milestone Opportunist Strain., incomplete: true}
  - {name: Ethereal Pact, text: Unlocked by the strain milestone Ethereal Culture Strain., incomplete: true}
  - {name: Giant's Blood, text: Unlocked by the strain milestone Giant's Strain., incomplete: true}
  - {name: Infinite Lives, text: Unlocked by the strain milestone Trepanning Strain., incomplete: true}
  - {name: Convalescer, text: Unlocked by the strain milestone Surgical Sight., incomplete: true}
  - {name: Infernal Rhythm, text: Unlocked by the strain milestone Memetic Symphony., incomplete: true}
  - {name: Rolling Gait, text: Unlocked by the strain milestone Marrow Transformation., incomplete: true}
  - {name: Shielderang, text: Unlocked by the strain milestone Hyper Cerebellum., incomplete: true}
  - {name: Armored Fist, text: Unlocked by the strain milestone Ashen Claw Strain., incomplete: true}
  - {name: Dark Manifestation, text: Unlocked by the strain milestone Carnage Worms., incomplete: true}
  - {name: Stockist, text: Unlocked by the strain milestone Material Feedback Strain., incomplete: true}
  - {name: Sword Oath, text: Unlocked by the strain milestone Sweat Stained Oath., incomplete: true}
