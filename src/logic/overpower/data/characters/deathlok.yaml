name: Deathlok

printings:
  - id: deathlok-cl
    name: Deathlok
    set: CL
    grid: [4, 5, 5, 6]
    ability: Can play Luther Manning while in Reserve.
    playsFromReserve: true

specials:
  - id: deathlok-cybercorpse
    name: Cybercorpse
    set: CL
    code: JW
    icons: S3
    effect:
      attack: { level: 3, types: [Strength] }
      notDefendedBy: a Special
      text: Deathlok may follow it with one Power card attack, which a Special cannot defend either.
      says: no-specials
  - id: deathlok-internal-puter
    name: Internal 'Puter
    set: CL
    code: KH
    effect:
      text: Takes 3 off your opponent's Venture Total in this battle, or 6 if their Mission is Maximum Carnage.
      aim: opponent
  - id: deathlok-john-siege-kelly
    name: John "Siege" Kelly
    set: CL
    code: AY
    onePerDeck: true
    effect:
      text: Raises Deathlok's Strength rating to 7 for the rest of the game.
      lasts: game
      aim: own-side
      role: bonus
  - id: deathlok-luther-manning
    name: Luther Manning
    set: CL
    code: AY
    onePerDeck: true
    effect:
      text: Raises Deathlok's Fighting rating to 7 for the rest of the game.
      lasts: game
      aim: own-side
      role: bonus
  - id: deathlok-michael-collins
    name: Michael Collins
    set: CL
    code: AY
    onePerDeck: true
    effect:
      text: Raises Deathlok's Intellect rating to 7 for the rest of the game.
      lasts: game
      aim: own-side
      role: bonus
  - id: deathlok-really-strong-laser
    name: Really Strong Laser
    set: CL
    code: KB
    icons: E7 / S3
    effect:
      attack: { level: 7, types: [Energy] }
      onHit: it counts as a level 3 Strength hit, goes straight to the target's Permanent Record, and adds nothing to the Venture Total.
