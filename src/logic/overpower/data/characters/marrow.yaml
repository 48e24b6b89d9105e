name: Marrow

printings:
  - id: marrow-cl
    name: Marrow
    set: CL
    grid: [2, 6, 4, 4]
    ability: Can keep one duplicate of Bone Snap.
    keepsDuplicates: { of: marrow-bone-snap, most: 1 }

specials:
  - id: marrow-battlebones
    name: Battlebones
    set: XM
    code: NK
    icons: S3
    effect:
      attack: { level: 3, types: [Strength] }
      text: If it is defended, you may draw one card off the top of your Draw Pile, discarding it if it is a duplicate.
  - id: marrow-bone-snap
    name: Bone Snap
    set: CL
    code: CC
    icons: E5
    effect:
      text: Attacks or defends as a level 5 Energy Power card. No Universe card can be added to it.
      aim: character
      role: power-card
  - id: marrow-doubleheart
    name: Doubleheart
    set: CL
    code: CG
    onePerDeck: true
    effect:
      text: For the rest of the game, Marrow cannot suffer a Spectrum KO.
      lasts: game
      aim: own-side
      role: changes-ko
  - id: marrow-morlock-history
    name: Morlock History
    set: CL
    code: KD
    onePerDeck: true
    effect:
      text: For the rest of the game, Intellect Power card hits on an opposing target character count double toward a Cumulative KO, but not toward the Venture Total.
      lasts: game
      aim: character
      role: changes-ko
  - id: marrow-skeletal-plates
    name: Skeletal Plates
    set: PROMO
    code: LO
    effect:
      avoid: { by: either, only: attack of 4 or less }
      text: You may then draw one card off the top of your Draw Pile, discarding it if it is a duplicate.
