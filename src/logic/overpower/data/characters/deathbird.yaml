name: Deathbird

printings:
  - id: deathbird-xm
    name: Deathbird
    set: XM
    grid: [3, 7, 3, 3]
    playsSpecialsOf:
      - owner: Shi'ar
    ability: Can play all of the Shi'ar's Specials. While in Reserve, can defend the Front Line with Power cards.
    playsFromReserve: true
