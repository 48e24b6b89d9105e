name: Absorbing Man
nicknames: [Creel]

printings:
  - id: absorbing-man-cl
    name: Absorbing Man
    set: CL
    grid: [5, 5, 7, 1]
    ability: Can play Molecular Mimic while in Reserve.
    playsFromReserve: true

specials:
  - id: absorbing-man-absorb-properties
    name: Absorb Properties
    set: CL
    code: DY
    onePerDeck: true
    effect:
      text: Copies any one hit that Absorbing Man has taken, whether in this battle or on the Permanent Record.
      aim: copy
  - id: absorbing-man-crusher-creel
    name: Crusher Creel
    set: CL
    code: JH
    icons: F5
    effect:
      attack: { level: 5, types: [Fighting] }
      onHit: the target defends at -2 for the rest of the battle.
      lasts: battle
  - id: absorbing-man-molecular-mimic
    name: Molecular Mimic
    set: CL
    code: KN
    effect:
      text: Goes with any Basic Universe card. For the rest of the game, its bonus is added to Absorbing Man's rating in its Power Type.
      lasts: game
      aim: own-side
      role: bonus
  - id: absorbing-man-rebuild-form
    name: Rebuild Form
    set: CL
    code: JJ
    onePerDeck: true
    doubt:
      text: The card list leaves out One Per Deck. We follow the scan.
      affects: [onePerDeck]
    effect:
      text: Discard one Power card that Absorbing Man can use, other than a MultiPower. Every hit on Absorbing Man's Permanent Record that shows the same icon is removed.
      aim: own-side
  - id: absorbing-man-titania
    name: Titania
    set: CL
    code: KH
    effect:
      text: Takes 3 off your opponent's Venture Total in this battle, or 6 if their Mission is The Secret Wars.
      aim: opponent
  - id: absorbing-man-wrecking-ball
    name: Wrecking Ball
    set: CL
    code: JZ
    icons: S5
    doubt:
      text: The card list gives the code EN. We follow the scan.
      affects: [code]
    effect:
      attack: { level: 5, types: [Strength] }
      notDefendedBy: a Special
      says: no-specials
