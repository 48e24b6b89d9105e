name: Vision

printings:
  - id: vision-mc
    name: Vision
    set: MC
    grid: [5, 5, 6]
  - id: vision-iq
    name: Vision
    set: IQ
    grid: [5, 4, 6, 6]
    doubt:
      text: This grid saves 5 points, yet the New England list of such cards leaves it out. Check the grid on your card.
      affects: [grid]
      ruling: ne-biggest-discounts
    ability: Can play Android Endurance while in Reserve.
    playsFromReserve: true

specials:
  - id: vision-analytical-expert
    name: Analytical Expert
    set: MC
    code: AK
    effect:
      text: Goes with one action that uses a Universe card, and doubles that card's bonus.
      aim: own-attack
      role: bonus
  - id: vision-android-avenger
    name: Android Avenger
    set: IQ
    code: AE
    icons: Any4
    effect:
      attack: { level: 4, types: [Any-Power] }
      text: One Energy, Fighting, Strength or Intellect Power card may be added to it, making a single attack.
  - id: vision-android-endurance
    name: Android Endurance
    set: MC
    code: EK
    onePerDeck: true
    effect:
      text: For the rest of the game, Vision cannot suffer a Cumulative KO.
      lasts: game
      aim: own-side
      role: changes-ko
  - id: vision-calculated-attack
    name: Calculated Attack
    set: IQ
    code: AA
    icons: I4
    effect:
      attack: { level: 4, types: [Intellect] }
      text: Vision may follow it with one more attack.
  - id: vision-double-density
    name: Double Density
    set: MC
    code: AH
    effect:
      avoid: { by: self, only: attack that shows a Strength icon }
      text: Strength Power cards then cannot be played against Vision for the rest of the battle.
      lasts: battle
  - id: vision-intangible-strike
    name: Intangible Strike
    set: MC
    code: BM
    icons: F7
    onePerDeck: true
    effect:
      attack: { level: 7, types: [Fighting] }
      onHit: the target cannot attack for the rest of the battle.
      lasts: battle
  - id: vision-optic-energy
    name: Optic Energy
    set: MC
    code: CN
    effect:
      text: For the rest of the battle, Universe cards cannot be played against Vision.
      lasts: battle
      aim: own-side
      role: shield
  - id: vision-phase-form
    name: Phase Form
    set: MC
    code: AG
    effect:
      avoid: { by: self }
