name: Jubilee

printings:
  - id: jubilee-op
    name: Jubilee
    set: OP
    grid: [6, 3, 1]
  - id: jubilee-iq
    name: Jubilee
    set: IQ
    grid: [6, 4, 2, 4]
    ability: Can keep duplicates of Blinding Flare.
    keepsDuplicates: { of: jubilee-blinding-flare }

specials:
  - id: jubilee-blinding-flare
    name: Blinding Flare
    set: OP
    code: AG
    effect:
      avoid: { by: self }
  - id: jubilee-distracting-burst
    name: Distracting Burst
    set: OP
    code: AG
    effect:
      avoid: { by: teammate }
  - id: jubilee-fireworks
    name: Fireworks
    set: OP
    code: AB
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: Jubilee may follow it with one more Energy attack.
  - id: jubilee-plasmoid-flash
    name: Plasmoid Flash
    set: OP
    code: AV
    onePerDeck: true
    effect:
      text: An opposing target character cannot attack for the rest of the battle.
      lasts: battle
      aim: character
      role: changes-attacks
  - id: jubilee-prismatic-flare
    name: Prismatic Flare
    set: PS
    code: AQ
    icons: E7 F7 S7
    onePerDeck: true
    effect:
      attack: { level: 7, types: [Energy, Strength, Fighting] }
  - id: jubilee-spectrum-tease
    name: Spectrum Tease
    set: OP
    code: AC
    effect:
      text: Shifts an attack from a teammate to Jubilee, who may defend it.
      role: shift
  - id: jubilee-troublemaker
    name: Troublemaker
    set: IQ
    code: DB
    effect:
      text: Either avoids all the attacks of one Teamwork card, or makes an opposing target character discard one Placed Teamwork.
      aim: character
      role: avoid
  - id: jubilee-wisecrack
    name: Wisecrack
    set: IQ
    code: HK
    effect:
      text: An opposing target character has to make every attack that it can. Your team may defend.
      aim: character
