name: Captain Marvel

printings:
  - id: captain-marvel-jla
    name: Captain Marvel
    set: JLA
    grid: [5, 4, 7, 2]
    ability: Can play Speed of Mercury while in Reserve.
    playsFromReserve: true

specials:
  - id: captain-marvel-power-of-zeus
    name: Power of Zeus
    set: JLA
    code: DO
    effect:
      text: Negates any one Special that your opponent plays against Captain Marvel, and no other.
      role: negate
  - id: captain-marvel-speed-of-mercury
    name: Speed of Mercury
    set: JLA
    code: AY
    onePerDeck: true
    effect:
      text: Raises Captain Marvel's Fighting rating to 7 for the rest of the game.
      lasts: game
      aim: own-side
      role: bonus
  - id: captain-marvel-stamina-of-atlas
    name: Stamina of Atlas
    set: JLA
    code: JE
    onePerDeck: true
    effect:
      text: For the rest of the game, each card on Captain Marvel's Permanent Record that shows more than one icon counts as Any-Power.
      lasts: game
      aim: own-side
      role: changes-ko
  - id: captain-marvel-strength-of-hercules
    name: Strength of Hercules
    set: JLA
    code: AP
    icons: S6
    effect:
      attack: { level: 6, types: [Strength] }
      notDefendedBy: a card that shows an Energy icon
  - id: captain-marvel-the-marvel-family
    name: The Marvel Family
    set: JLA
    code: JC
    icons: E3 F3 S3 I3
    effect:
      attack: { level: 3, types: [Energy, Fighting, Strength, Intellect] }
      text: Captain Marvel may follow it with one more Special.
