name: Strong Guy

printings:
  - id: strong-guy-ps
    name: Strong Guy
    set: PS
    grid: [4, 4, 6]
  - id: strong-guy-iq
    name: Strong Guy
    set: IQ
    grid: [3, 4, 7, 3]
    ability: Can play Pile It On while in Reserve.
    playsFromReserve: true

specials:
  - id: strong-guy-bodyguard
    name: Bodyguard
    set: IQ
    code: AD
    effect:
      avoid: { by: teammate, only: Strength attack }
      fromReserve: true
  - id: strong-guy-fit-of-laughter
    name: Fit of Laughter
    set: PS
    code: AV
    onePerDeck: true
    effect:
      text: An opposing target character cannot attack for the rest of the battle.
      lasts: battle
      aim: character
      role: changes-attacks
  - id: strong-guy-kinetic-absorption
    name: Kinetic Absorption
    set: PS
    code: CN
    effect:
      text: For the rest of the battle, Strength cards cannot be played against Strong Guy.
      lasts: battle
      aim: own-side
      role: shield
  - id: strong-guy-knuckle-sandwich
    name: Knuckle Sandwich
    set: PS
    code: AA
    icons: F4
    effect:
      attack: { level: 4, types: [Fighting] }
      text: Strong Guy may follow it with one more attack.
  - id: strong-guy-mighty-mutant
    name: Mighty Mutant
    set: PS
    code: DM
    effect:
      text: For the rest of the battle, each Energy Power card that Strong Guy plays is at +2.
      lasts: battle
      aim: own-side
      role: bonus
  - id: strong-guy-pile-it-on
    name: Pile It On
    set: PS
    code: CG
    onePerDeck: true
    effect:
      text: For the rest of the game, Strong Guy cannot suffer a Spectrum KO.
      lasts: game
      aim: own-side
      role: changes-ko
  - id: strong-guy-rock-and-roll
    name: Rock & Roll
    set: PS
    code: BS
    onePerDeck: true
    effect:
      text: For the rest of the battle, whenever Strong Guy blocks a Power card attack with a Power card of the same value, the blocking card hits the attacker.
      lasts: battle
      aim: own-side
      role: bonus
  - id: strong-guy-simple-strategy
    name: Simple Strategy
    set: IQ
    code: AE
    icons: S4
    effect:
      attack: { level: 4, types: [Strength] }
      text: One Intellect Power card may be added to it, making a single attack.
