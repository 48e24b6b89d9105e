name: Sunfire

printings:
  - id: sunfire-xm
    name: Sunfire
    set: XM
    grid: [7, 5, 4, 4]
    ability: Can play Solar Flare while in Reserve.
    playsFromReserve: true

specials:
  - id: sunfire-atomic-flame
    name: Atomic Flame
    set: XM
    code: FJ
    icons: E9 F9 S9 I9
    onePerDeck: true
    effect:
      attack: { level: 9, types: [Energy, Fighting, Strength, Intellect] }
      text: Sunfire then cannot attack for the rest of the battle.
      lasts: battle
  - id: sunfire-ionize-matter
    name: Ionize Matter
    set: XM
    code: NJ
    icons: E4 F4
    effect:
      attack: { level: 4, types: [Energy, Fighting] }
      text: Specials that are already in play do not affect it.
    doubt:
      text: Our source's text leaves out one type, so we take Energy from its icons.
      affects: [effect]
  - id: sunfire-nationalist-zeal
    name: Nationalist Zeal
    set: XM
    code: AM
    effect:
      text: Sunfire defends at +2 for the rest of the battle.
      lasts: battle
      aim: own-side
      role: bonus
  - id: sunfire-radiate-heat
    name: Radiate Heat
    set: XM
    code: FO
    onePerDeck: true
    effect:
      text: An opposing target character discards one Placed card. If that succeeds, your opponent also discards one card from their hand for each hit on Sunfire's Permanent Record.
      aim: character
  - id: sunfire-solar-flare
    name: Solar Flare
    set: XM
    code: FG
    icons: F3
    effect:
      attack: { level: 3, types: [Fighting] }
      text: If it does not hit, your opponent loses 1 from their Venture Total.
