name: Maggot

printings:
  - id: maggot-cl
    name: Maggot
    set: CL
    grid: [4, 6, 4, 4]
    ability: Can play Slugfest while in Reserve.
    playsFromReserve: true

specials:
  - id: maggot-awesome-aussie
    name: Awesome Aussie
    set: CL
    code: DO
    effect:
      text: Negates any one Special that your opponent plays against Maggot, and no other.
      role: negate
  - id: maggot-intestinal-fortitude
    name: Intestinal Fortitude
    set: XM
    code: OA
    icons: S7
    onePerDeck: true
    effect:
      attack: { level: 7, types: [Strength] }
      onHit: your opponent goes through their Draw Pile, sends the first 3 Specials to their Dead Pile, and shuffles the rest.
  - id: maggot-slugfest
    name: Slugfest
    set: CL
    code: AY
    onePerDeck: true
    effect:
      text: Raises Maggot's Strength rating to 7 for the rest of the game.
      lasts: game
      aim: own-side
      role: bonus
  - id: maggot-tunnel-worms
    name: Tunnel Worms
    set: CL
    code: HY
    icons: E6
    effect:
      attack: { level: 6, types: [Energy] }
      onHit: the target discards 2 cards, which your opponent picks from its Placed cards or their hand.
