name: The Flash

printings:
  - id: the-flash-jla
    name: The Flash
    set: JLA
    grid: [6, 6, 4, 3]
    ability: Can play Reap the Whirlwind while in Reserve.
    playsFromReserve: true

specials:
  - id: the-flash-1-2-thousand-punch
    name: 1-2 (Thousand) Punch
    set: JLA
    code: DG
    icons: S2
    effect:
      attack: { level: 2, types: [Strength] }
      text: The Flash may follow it with 2 more attacks.
  - id: the-flash-reap-the-whirlwind
    name: Reap the Whirlwind
    set: JLA
    code: AI
    effect:
      text: You pick one of your opponent's Placed cards, and it is discarded.
      aim: opponent
  - id: the-flash-speed-lending
    name: Speed-Lending
    set: JLA
    code: AR
    icons: S7
    effect:
      attack: { level: 7, types: [Strength] }
  - id: the-flash-tapping-the-speed-force
    name: Tapping the Speed Force
    set: JLA
    code: JA
    onePerDeck: true
    effect:
      text: Discard one Energy Power card that The Flash can use. Then draw 4 cards off the top of your Draw Pile, and keep any duplicates.
      aim: own-side
  - id: the-flash-the-fastest-man-alive
    name: The Fastest Man Alive
    set: JLA
    code: AG
    effect:
      avoid: { by: self }
