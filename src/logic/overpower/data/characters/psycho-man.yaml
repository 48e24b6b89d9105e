name: Psycho-Man

printings:
  - id: psycho-man-cl
    name: Psycho-Man
    set: CL
    grid: [5, 2, 5, 6]
    ability: Can play Emotion Box while in Reserve.
    playsFromReserve: true

specials:
  - id: psycho-man-doubt
    name: Doubt
    set: CL
    code: BD
    onePerDeck: true
    effect:
      text: You name one Power Type, and an opposing target character cannot use it for the rest of the battle.
      lasts: battle
      aim: character
  - id: psycho-man-emotion-box
    name: Emotion Box
    set: CL
    code: HH
    effect:
      text: Until KO'd, Psycho-Man can hold any number of Placed Specials, so long as none are duplicates.
      lasts: until-ko
      aim: own-side
  - id: psycho-man-fear
    name: Fear
    set: CL
    code: CM
    effect:
      text: For the rest of the battle, the opposing team's attacks on Psycho-Man are at -2.
      lasts: battle
      aim: opponent
      role: changes-attacks
  - id: psycho-man-hate
    name: Hate
    set: CL
    code: KI
    effect:
      text: For the rest of the battle, the opposing team cannot play cards that bear the word "teammate". Those cards need not be discarded.
      lasts: battle
      aim: opponent
  - id: psycho-man-malice
    name: Malice
    set: CL
    code: HI
    effect:
      text: For the rest of the game, Psycho-Man can Place and play all of Invisible Woman's Specials.
      lasts: game
      aim: own-side
      role: bonus
  - id: psycho-man-microverse-menace
    name: Microverse Menace
    set: CL
    code: JS
    effect:
      text: For the rest of the game, Psycho-Man can avoid any attack by playing a MultiPower or Intellect Power card together with an Intellect Basic Universe card that Psycho-Man can use.
      lasts: game
      aim: own-side
      role: bonus
