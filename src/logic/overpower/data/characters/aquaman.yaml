name: Aquaman

printings:
  - id: aquaman-jla
    name: Aquaman
    set: JLA
    grid: [2, 5, 6, 6]
    ability: Can keep duplicates of Allies From the Deep.
    keepsDuplicates: { of: aquaman-allies-from-the-deep }

specials:
  - id: aquaman-allies-from-the-deep
    name: Allies from the Deep
    set: JLA
    code: EB
    doubt:
      text: The card list gives the code ER. We follow the scan.
      affects: [code]
    effect:
      text: It is laid in front of Aquaman, who cannot be attacked until this Special has been. Aquaman cannot defend it.
      aim: own-side
  - id: aquaman-dolphin
    name: Dolphin
    set: JLA
    code: JC
    icons: E5
    effect:
      attack: { level: 5, types: [Energy] }
      text: Aquaman may follow it with one more Special.
  - id: aquaman-hook
    name: Hook
    set: JLA
    code: AR
    icons: F7
    effect:
      attack: { level: 7, types: [Fighting] }
  - id: aquaman-king-of-the-seas
    name: King of the Seas
    set: JLA
    code: AG
    effect:
      avoid: { by: self }
  - id: aquaman-line
    name: Line
    set: JLA
    code: CH
    onePerDeck: true
    effect:
      text: An opposing target character discards every card Placed on it, and cannot attack for the rest of the battle.
      lasts: battle
      aim: character
      role: changes-attacks
