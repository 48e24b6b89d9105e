name: Polaris

printings:
  - id: polaris-xm
    name: Polaris
    set: XM
    grid: [7, 3, 3, 4]
    ability: Can make Energy Power card attacks from Reserve.
    playsFromReserve: true

specials:
  - id: polaris-energy-warp
    name: Energy Warp
    set: XM
    code: GF
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      onHit: move all of Polaris's Hits from Current Battle to the Permanent Record, which changes the Venture Total.
  - id: polaris-ensnare
    name: Ensnare
    set: XM
    code: FN
    onePerDeck: true
    effect:
      text: For the rest of the battle, an opposing target character can neither attack nor play Specials.
      lasts: battle
      aim: character
      role: changes-attacks
  - id: polaris-magnetic-field
    name: Magnetic Field
    set: XM
    code: JW
    worksLike: JZ
    icons: F5
    effect:
      attack: { level: 5, types: [Fighting] }
      notDefendedBy: a Special
      says: no-specials
  - id: polaris-manipulate-magnetism
    name: Manipulate Magnetism
    set: XM
    code: DB
    effect:
      text: Either avoids all the attacks of one Teamwork card, or makes an opposing target character discard one Placed Teamwork.
      aim: character
      role: avoid
  - id: polaris-reverse-polarity
    name: Reverse Polarity
    set: XM
    code: KB
    icons: E2 / F8
    effect:
      attack: { level: 2, types: [Energy] }
      onHit: it counts as a level 8 Fighting hit, goes straight to the target's Permanent Record, and adds nothing to the Venture Total.
