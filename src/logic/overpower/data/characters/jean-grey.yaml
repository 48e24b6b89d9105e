name: Jean Grey
nicknames: [Marvel Girl]

printings:
  - id: jean-grey-op
    name: Jean Grey
    set: OP
    grid: [7, 4, 3]
  - id: jean-grey-iq
    name: Jean Grey
    set: IQ
    grid: [7, 3, 2, 4]
    ability: Can play Telepathic Unity while in Reserve.
    playsFromReserve: true
  - id: jean-grey-dark-phoenix-xm
    name: 'Jean Grey: Dark Phoenix'
    set: XM
    grid: [8, 4, 6, 3]

specials:
  - id: jean-grey-mental-deflection
    name: Mental Deflection
    set: OP
    code: AG
    effect:
      avoid: { by: self }
  - id: jean-grey-mind-over-matter
    name: Mind Over Matter
    set: OP
    code: AX
    effect:
      text: Neither Jean Grey nor an opposing target character can attack for the rest of the battle.
      lasts: battle
      aim: character
      role: changes-attacks
  - id: jean-grey-mind-scan
    name: Mind Scan
    set: OP
    code: AJ
    effect:
      text: Your opponent shows you 2 cards, picked at random from their hand.
      aim: opponent
  - id: jean-grey-mutant-motivation
    name: Mutant Motivation
    set: PS
    code: CF
    effect:
      text: Adds 1 to the Mission cards being ventured, either your team's or your opponent's.
      aim: opponent
  - id: jean-grey-phoenix-effect
    name: Phoenix Effect
    set: IQ
    code: AE
    icons: Any4
    effect:
      attack: { level: 4, types: [Any-Power] }
      text: One Energy, Fighting, Strength or Intellect Power card may be added to it, making a single attack.
  - id: jean-grey-psychic-soothing
    name: Psychic Soothing
    set: IQ
    code: ET
    effect:
      text: Removes from one teammate's Permanent Record up to 2 hits that show an Energy icon.
      aim: own-side
  - id: jean-grey-telekinesis
    name: Telekinesis
    set: OP
    code: AS
    icons: S9
    onePerDeck: true
    effect:
      attack: { level: 9, types: [Strength] }
  - id: jean-grey-telepathic-unity
    name: Telepathic Unity
    set: OP
    code: BH
    onePerDeck: true
    effect:
      text: Your team defends at +2 for the rest of the battle.
      lasts: battle
      aim: own-side
      role: bonus
