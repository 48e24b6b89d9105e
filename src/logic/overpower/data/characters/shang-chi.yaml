name: Shang Chi

printings:
  - id: shang-chi-master-of-kung-fu-cl
    name: 'Shang Chi: Master of Kung Fu'
    set: CL
    grid: [2, 7, 5, 5]
    ability: Can play The Elixir Vitae while in Reserve.
    playsFromReserve: true

specials:
  - id: shang-chi-fu-manchu
    name: Fu Manchu
    set: CL
    code: HE
    onePerDeck: true
    effect:
      text: You name a Power Type. For the rest of the battle, opposing characters rated 7 or 8 in it cannot attack with Power cards of that type.
      lasts: battle
      aim: opponent
      role: changes-attacks
  - id: shang-chi-kung-fu-secrets
    name: Kung Fu Secrets
    set: CL
    code: DG
    icons: I2
    effect:
      attack: { level: 2, types: [Intellect] }
      text: Shang Chi may follow it with 2 more attacks.
  - id: shang-chi-meditative-focus
    name: Meditative Focus
    set: CL
    code: BY
    onePerDeck: true
    effect:
      text: You discard every card in your hand that shows a Fighting icon. Your opponent discards every such card, both from their hand and from their Placed cards.
      aim: opponent
  - id: shang-chi-mi-6
    name: MI-6
    set: CL
    code: LT
    icons: E3
    effect:
      attack: { level: 3, types: [Energy] }
      text: It gains +1 for each Mission card in your opponent's Completed pile.
  - id: shang-chi-sudden-strike
    name: Sudden Strike
    set: CL
    code: AR
    icons: S6
    effect:
      attack: { level: 6, types: [Strength] }
  - id: shang-chi-the-elixir-vitae
    name: The Elixir Vitae
    set: CL
    code: KJ
    onePerDeck: true
    effect:
      text: Played during a battle. Once KO'd, Shang Chi comes back at the start of the next battle, fights through it, and is discarded when it ends.
      aim: own-side
      role: changes-ko
