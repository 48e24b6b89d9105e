name: Serpent Society

printings:
  - id: the-serpent-society-mn
    name: The Serpent Society
    set: MN
    grid: [3, 6, 6, 3]
    ability: Can play Tactics while in Reserve.
    playsFromReserve: true

specials:
  - id: serpent-society-anaconda
    name: Anaconda
    set: MN
    code: JF
    onePerDeck: true
    effect:
      text: For the rest of the game, every Any-Power card on an opposing target character's Permanent Record counts as Strength.
      lasts: game
      aim: character
      role: changes-ko
  - id: serpent-society-asp
    name: Asp
    set: MN
    code: BM
    icons: S7
    onePerDeck: true
    effect:
      attack: { level: 7, types: [Strength] }
      onHit: the target cannot attack for the rest of the battle.
      lasts: battle
  - id: serpent-society-cobra
    name: Cobra
    set: MN
    code: AO
    effect:
      text: Negates any one Special that your opponent plays.
      role: negate
  - id: serpent-society-death-adder
    name: Death Adder
    set: MN
    code: EJ
    icons: S2 / E8
    effect:
      attack: { level: 2, types: [Strength] }
      onHit: it counts as a level 8 Energy Power card.
  - id: serpent-society-diamond-back
    name: Diamond Back
    set: MN
    code: AA
    icons: Any5
    effect:
      attack: { level: 5, types: [Any-Power] }
      text: Serpent Society may follow it with one more attack.
  - id: serpent-society-fer-de-lance
    name: Fer-de-Lance
    set: CL
    code: EI
    icons: E2
    effect:
      attack: { level: 2, types: [Energy] }
      text: It can be played even after your opponent concedes the battle, and they may still defend.
  - id: serpent-society-sidewinder
    name: Sidewinder
    set: MN
    code: AG
    effect:
      avoid: { by: teammate }
