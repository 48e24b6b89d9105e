name: Velocity

printings:
  - id: velocity-im
    name: Velocity
    set: IM
    grid: [6, 5, 2, 3]
    ability: Can make Power card attacks from Reserve.
    playsFromReserve: true

specials:
  - id: velocity-cyberforce
    name: Cyberforce
    set: IM
    code: MW
    effect:
      text: For the rest of the game, a target character defends at +1.
      lasts: game
      aim: any-character
      role: bonus
  - id: velocity-high-speed-reflexes
    name: High-Speed Reflexes
    set: IM
    code: AA
    icons: F4
    effect:
      attack: { level: 4, types: [Fighting] }
      text: Velocity may follow it with one more attack.
  - id: velocity-internal-hardware
    name: Internal Hardware
    set: IM
    code: NA
    effect:
      text: Played during a battle. In the next one's Discard Phase, you may remove from Velocity's Permanent Record every hit whose value is 4.
      lasts: next-battle
      aim: own-side
  - id: velocity-protective-skin
    name: Protective Skin
    set: IM
    code: MX
    effect:
      text: For the rest of the game, Velocity defends at +3 against a Power card attack whose Power Type matches that of any Power card on Velocity's Permanent Record.
      lasts: game
      aim: own-side
      role: bonus
  - id: velocity-quick-thinking
    name: Quick Thinking
    set: IM
    code: EG
    icons: I5
    onePerDeck: true
    effect:
      attack: { level: 5, types: [Intellect] }
      onHit: your opponent discards every Special in their hand.
  - id: velocity-speedthrough
    name: Speedthrough
    set: IM
    code: MZ
    effect:
      text: You pick one of your opponent's Placed cards, and it is discarded.
      fromReserve: true
      aim: opponent
