name: Gambit

printings:
  - id: gambit-op
    name: Gambit
    set: OP
    grid: [6, 5, 4]
  - id: gambit-iq
    name: Gambit
    set: IQ
    grid: [6, 6, 4, 4]
    ability: Can keep duplicates of Charge Object.
    keepsDuplicates: { of: gambit-charge-object }

specials:
  - id: gambit-52-card-pickup
    name: 52 Card Pickup
    set: OP
    code: AA
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: Gambit may follow it with one more attack, at a different character.
  - id: gambit-ace-in-the-hole
    name: Ace in the Hole
    set: PS
    code: AT
    onePerDeck: true
    effect:
      text: Draw one card, and keep it even if it is a duplicate.
      aim: own-side
  - id: gambit-charge-object
    name: Charge Object
    set: OP
    code: AK
    effect:
      text: Goes with one action that uses a Universe card, and doubles that card's bonus.
      aim: own-attack
      role: bonus
  - id: gambit-charm
    name: Charm
    set: OP
    code: BJ
    onePerDeck: true
    doubt:
      text: The card list leaves out One Per Deck. We follow the scan.
      affects: [onePerDeck]
    effect:
      text: Gambit cannot be attacked for the rest of the battle.
      lasts: battle
      aim: own-side
      role: shield
  - id: gambit-full-house
    name: Full House
    set: PROMO
    code: HN
    icons: Any8
    effect:
      attack: { level: 8, types: [Any-Power] }
      text: It does not count toward a Spectrum KO.
  - id: gambit-intercept-object
    name: Intercept Object
    set: OP
    code: AD
    effect:
      avoid: { by: self, only: attack made with a Universe card }
  - id: gambit-kinetic-detonation
    name: Kinetic Detonation
    set: IQ
    code: EJ
    icons: E2 / F8
    effect:
      attack: { level: 2, types: [Energy] }
      onHit: it counts as a level 8 Fighting Power card.
  - id: gambit-sinister-connection
    name: Sinister Connection
    set: IQ
    code: CF
    effect:
      text: Adds 1 to the Mission cards being ventured, either your team's or your opponent's.
      aim: opponent
  - id: gambit-staff-attack
    name: Staff Attack
    set: OP
    code: AE
    icons: F4
    effect:
      attack: { level: 4, types: [Fighting] }
      text: One Strength Power card may be added to it, making a single attack.
