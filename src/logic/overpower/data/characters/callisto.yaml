name: Callisto

printings:
  - id: callisto-xm
    name: Callisto
    set: XM
    grid: [2, 6, 3, 5]
    playsSpecialsOf:
      - owner: Morlocks
    ability: Can play all of the Morlocks' Specials, and can play Caliban while in Reserve.
    playsFromReserve: true
