name: Shadowcat
nicknames: [Kitty Pryde, Kitty]

printings:
  - id: shadowcat-iq
    name: Shadowcat
    set: IQ
    grid: [6, 3, 3, 6]
    ability: Can keep duplicates of Ghostly Phase.
    keepsDuplicates: { of: shadowcat-ghostly-phase }
  - id: shadowcat-age-of-apocalypse-cl
    name: 'Shadowcat: Age of Apocalypse'
    set: CL
    grid: [6, 6, 3, 3]
    ability: Can attack the opposing Reserve with Intellect or Strength Power cards.

specials:
  - id: shadowcat-cat-claws
    name: Cat Claws
    set: CL
    code: HO
    icons: F5
    effect:
      attack: { level: 5, types: [Fighting] }
      text: If your opponent's Mission is The Age of Apocalypse, it also takes 3 off their Venture Total in this battle.
  - id: shadowcat-computer-genius
    name: Computer Genius
    set: IQ
    code: HQ
    effect:
      text: Draw 3 cards, and discard any duplicates.
      aim: own-side
  - id: shadowcat-doug-ramsey
    name: Doug Ramsey
    set: MN
    code: BZ
    onePerDeck: true
    effect:
      text: Your opponent shows their hand, and keeps it face up for the rest of the battle.
      lasts: battle
      aim: opponent
  - id: shadowcat-electronic-scramble
    name: Electronic Scramble
    set: IQ
    code: AD
    effect:
      avoid: { by: teammate, only: Intellect attack }
      fromReserve: true
  - id: shadowcat-ghostly-phase
    name: Ghostly Phase
    set: IQ
    code: AG
    effect:
      avoid: { by: self }
  - id: shadowcat-ninja-adept
    name: Ninja Adept
    set: PROMO
    code: CC
    icons: Any6
    effect:
      text: Attacks or defends as a level 6 Any-Power card. No Universe card can be added to it.
      aim: character
      role: power-card
  - id: shadowcat-pryde-and-wisdom
    name: Pryde and Wisdom
    set: IQ
    code: AE
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: One Intellect Power card may be added to it, making a single attack.
  - id: shadowcat-soulsword
    name: Soulsword
    set: IQ
    code: EJ
    icons: E2 / Any10
    effect:
      attack: { level: 2, types: [Energy] }
      onHit: it counts as a level 10 Any-Power card.
