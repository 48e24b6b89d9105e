name: Hawkeye

printings:
  - id: hawkeye-mc
    name: Hawkeye
    set: MC
    grid: [1, 7, 4]
  - id: hawkeye-iq
    name: Hawkeye
    set: IQ
    grid: [4, 7, 4, 2]
    ability: Can play Dynamite Delivery while in Reserve.
    playsFromReserve: true

specials:
  - id: hawkeye-arrow-assault
    name: Arrow Assault
    set: MC
    code: AA
    guideCode: GJ
    icons: E4 F4 S4
    doubt:
      text: The card list has level 2. We follow the scan.
      affects: [icons]
    effect:
      attack: { level: 4, types: [Energy, Strength, Fighting] }
      text: Hawkeye may follow it with one more attack.
  - id: hawkeye-avenging-archer
    name: Avenging Archer
    set: MC
    code: BP
    icons: E6
    onePerDeck: true
    doubt:
      text: The card list leaves out One Per Deck. We follow the scan.
      affects: [onePerDeck]
    effect:
      attack: { level: 6, types: [Energy] }
      fromReserve: true
  - id: hawkeye-combat-ready
    name: Combat Ready
    set: MC
    code: EF
    onePerDeck: true
    effect:
      text: Discard from your hand every card that Hawkeye cannot use. Draw as many from your Draw Pile, and keep any duplicates.
      aim: own-side
  - id: hawkeye-dynamite-delivery
    name: Dynamite Delivery
    set: MC
    code: EJ
    icons: F2 / S8
    effect:
      attack: { level: 2, types: [Fighting] }
      onHit: it counts as a level 8 Strength Power card.
  - id: hawkeye-field-dressing
    name: Field Dressing
    set: IQ
    code: AL
    effect:
      text: Removes one of Hawkeye's Hits from Current Battle, which changes the Venture Total.
      aim: own-side
  - id: hawkeye-pinpoint-accuracy
    name: Pinpoint Accuracy
    set: MC
    code: AD
    effect:
      avoid: { by: self, only: attack that shows a Fighting icon }
  - id: hawkeye-quiver-of-arrows
    name: Quiver of Arrows
    set: IQ
    code: HH
    effect:
      text: Until KO'd, Hawkeye can hold any number of Placed Specials, so long as none are duplicates.
      lasts: until-ko
      aim: own-side
  - id: hawkeye-triple-shot
    name: Triple Shot
    set: MC
    code: DH
    icons: F2
    effect:
      attack: { level: 2, types: [Fighting] }
      text: Hawkeye may follow it with up to 2 more Fighting attacks.
