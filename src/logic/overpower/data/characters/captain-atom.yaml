name: Captain Atom

printings:
  - id: captain-atom-jla
    name: Captain Atom
    set: JLA
    grid: [7, 6, 4, 3]
    ability: Can play Fighting Teamworks while in Reserve.
    playsFromReserve: true

specials:
  - id: captain-atom-anti-gravity-field
    name: Anti-Gravity Field
    set: JLA
    code: JD
    onePerDeck: true
    effect:
      text: For the rest of the game, Captain Atom can neither attack with Basic Universe cards nor be attacked with them.
      lasts: game
      aim: own-side
      role: shield
  - id: captain-atom-atomic-bolt
    name: Atomic Bolt
    set: JLA
    code: HR
    icons: E9 F9
    onePerDeck: true
    effect:
      attack: { level: 9, types: [Energy, Fighting] }
  - id: captain-atom-atomic-punch
    name: Atomic Punch
    set: JLA
    code: AA
    icons: S4
    effect:
      attack: { level: 4, types: [Strength] }
      text: Captain Atom may follow it with one more attack.
  - id: captain-atom-quantum-jump
    name: Quantum Jump
    set: JLA
    code: JB
    onePerDeck: true
    effect:
      text: Clears every hit from Captain Atom, both the Permanent Record and the Hits from Current Battle. Captain Atom then changes places with your Reserve.
      aim: own-side
  - id: captain-atom-skin-alloy
    name: Skin Alloy
    set: JLA
    code: AM
    effect:
      text: Captain Atom defends at +2 for the rest of the battle.
      lasts: battle
      aim: own-side
      role: bonus
