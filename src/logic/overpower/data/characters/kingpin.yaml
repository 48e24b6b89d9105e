name: Kingpin

printings:
  - id: kingpin-iq
    name: Kingpin
    set: IQ
    grid: [2, 4, 5, 6]
    ability: Can play Teamworks while in Reserve.
    playsFromReserve: true

specials:
  - id: kingpin-asian-connections
    name: Asian Connections
    set: CL
    code: HE
    onePerDeck: true
    effect:
      text: You name a Power Type. For the rest of the battle, opposing characters rated 7 or 8 in it cannot attack with Power cards of that type.
      lasts: battle
      aim: opponent
      role: changes-attacks
  - id: kingpin-business-savvy
    name: Business Savvy
    set: IQ
    code: HQ
    effect:
      text: Draw 3 cards, and discard any duplicates.
      aim: own-side
  - id: kingpin-crime-magnate
    name: Crime Magnate
    set: IQ
    code: HX
    onePerDeck: true
    effect:
      text: For the rest of the battle, your team's numeric Specials are at +1. The bonus counts toward neither damage nor Venture Total.
      fromReserve: true
      lasts: battle
      aim: own-side
      role: bonus
  - id: kingpin-sumo-knowledge
    name: Sumo Knowledge
    set: IQ
    code: AS
    icons: S9 I9
    onePerDeck: true
    effect:
      attack: { level: 9, types: [Strength, Intellect] }
  - id: kingpin-the-rose
    name: The Rose
    set: MN
    code: JC
    icons: F5
    effect:
      attack: { level: 5, types: [Fighting] }
      text: Kingpin may follow it with one more Special.
  - id: kingpin-underworld-henchmen
    name: Underworld Henchmen
    set: IQ
    code: HL
    effect:
      text: For the rest of the battle, the opposing team cannot attack with Fighting Power cards of levels 6 to 8.
      lasts: battle
      aim: opponent
      role: changes-attacks
  - id: kingpin-walking-stick
    name: Walking Stick
    set: IQ
    code: HF
    icons: E4 S4
    effect:
      attack: { level: 4, types: [Energy, Strength] }
