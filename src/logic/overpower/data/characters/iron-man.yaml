name: Iron Man

printings:
  - id: iron-man-op
    name: Iron Man
    set: OP
    grid: [7, 6, 6]
  - id: iron-man-iq
    name: Iron Man
    set: IQ
    grid: [5, 3, 7, 7]
  - id: iron-man-original-armor-cl
    name: 'Iron Man: Original Armor'
    set: CL
    grid: [4, 3, 5, 7]
    ability: Can keep duplicates of Radar Warning.
    keepsDuplicates: { of: iron-man-radar-warning }

specials:
  - id: iron-man-concealed-arsenal
    name: Concealed Arsenal
    set: OP
    code: AA
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: Iron Man may follow it with one more attack.
  - id: iron-man-heat-seeking-missile
    name: Heat Seeking Missile
    set: OP
    code: AQ
    icons: E8 F8 S8
    onePerDeck: true
    effect:
      attack: { level: 8, types: [Energy, Strength, Fighting] }
  - id: iron-man-in-the-line-of-fire
    name: In the Line of Fire
    set: OP
    code: AC
    effect:
      text: Shifts an attack from a teammate to Iron Man, who may defend it.
      role: shift
  - id: iron-man-industrial-waste
    name: Industrial Waste
    set: PS
    code: BW
    onePerDeck: true
    effect:
      text: The top 5 cards of your opponent's Draw Pile go to their Dead Pile.
      aim: opponent
  - id: iron-man-radar-warning
    name: Radar Warning
    set: OP
    code: AG
    effect:
      avoid: { by: self }
  - id: iron-man-stealth-armor
    name: Stealth Armor
    set: IQ
    code: AI
    effect:
      text: You pick one card that is Placed on an opposing target character, and it is discarded.
      aim: character
  - id: iron-man-tactical-computer
    name: Tactical Computer
    set: OP
    code: AT
    onePerDeck: true
    effect:
      text: Draw one card, and keep it even if it is a duplicate.
      aim: own-side
  - id: iron-man-weapons-inventor
    name: Weapons Inventor
    set: IQ
    code: AE
    icons: I4
    effect:
      attack: { level: 4, types: [Intellect] }
      text: One Energy Power card may be added to it, making a single attack.
