name: Cyclops
nicknames: [Cyke, Cyc]

printings:
  - id: cyclops-op
    name: Cyclops
    set: OP
    grid: [7, 4, 3]
  - id: cyclops-iq
    name: Cyclops
    set: IQ
    grid: [7, 4, 4, 5]
    ability: Can play Fearless Leader while in Reserve.
    playsFromReserve: true

specials:
  - id: cyclops-battle-savvy
    name: Battle Savvy
    set: IQ
    code: AG
    effect:
      avoid: { by: self }
  - id: cyclops-fearless-leader
    name: Fearless Leader
    set: OP
    code: AF
    effect:
      text: Adds 3 to your Venture Total in this battle.
      aim: own-side
  - id: cyclops-ground-blast
    name: Ground Blast
    set: OP
    code: AU
    onePerDeck: true
    effect:
      text: Your opponent at once discards every Universe card that they have Placed.
      aim: opponent
  - id: cyclops-optic-obliteration
    name: Optic Obliteration
    set: OP
    code: AD
    effect:
      avoid: { by: self, only: attack made with a Universe card }
  - id: cyclops-remove-visor
    name: Remove Visor
    set: PS
    code: BO
    icons: E6
    onePerDeck: true
    effect:
      attack: { level: 6, types: [Energy] }
      text: One Energy Power card may be added to it, making a single attack.
  - id: cyclops-visual-sweep
    name: Visual Sweep
    set: OP
    code: AA
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: Cyclops may follow it with one more attack, at a different character.
  - id: cyclops-wide-beam
    name: Wide Beam
    set: OP
    code: AR
    icons: F7
    effect:
      attack: { level: 7, types: [Fighting] }
  - id: cyclops-x-men-strategy
    name: X-Men Strategy
    set: IQ
    code: EN
    icons: I4 / I+2
    gist:
      text: An attack that does extra damage.
      kind: attack
      caution: Two unrelated effects share the code EN.
    effect:
      attack: { level: 4, types: [Intellect] }
      onHit: it does 2 extra damage.
