name: She-Hulk
nicknames: [Shulkie]

printings:
  - id: she-hulk-ps
    name: She Hulk
    set: PS
    grid: [2, 5, 7]
  - id: she-hulk-iq
    name: She Hulk
    set: IQ
    grid: [1, 4, 7, 5]
    ability: Can keep duplicates of Public Defender.
    keepsDuplicates: { of: she-hulk-public-defender }

specials:
  - id: she-hulk-brains-and-brawn
    name: Brains & Brawn
    set: IQ
    code: CC
    icons: I5
    effect:
      text: Attacks or defends as a level 5 Intellect Power card. No Universe card can be added to it.
      aim: character
      role: power-card
  - id: she-hulk-elbow-grease
    name: Elbow Grease
    set: PS
    code: CD
    effect:
      text: For the rest of the battle, She-Hulk can be attacked only with attacks that use a Universe card.
      lasts: battle
      aim: own-side
      role: shield
  - id: she-hulk-emerald-allure
    name: Emerald Allure
    set: PS
    code: AC
    effect:
      text: Shifts an attack from a teammate to She-Hulk, who may defend it.
      role: shift
  - id: she-hulk-gamma-girl
    name: Gamma Girl
    set: PS
    code: AQ
    icons: E8 F8 S8
    onePerDeck: true
    effect:
      attack: { level: 8, types: [Energy, Strength, Fighting] }
  - id: she-hulk-power-proxy
    name: Power Proxy
    set: PS
    code: AI
    effect:
      text: You pick one Power card that is Placed on an opposing target character, and it is discarded.
      aim: character
  - id: she-hulk-public-defender
    name: Public Defender
    set: IQ
    code: AD
    effect:
      avoid: { by: teammate, only: Intellect attack }
      fromReserve: true
  - id: she-hulk-she-hulk-smash
    name: She-Hulk Smash
    set: PS
    code: BX
    icons: S4
    effect:
      attack: { level: 4, types: [Strength] }
      text: A Universe card may be added to it, and that bonus counts toward this battle's Venture Total.
  - id: she-hulk-vitamin-g
    name: Vitamin "G"
    set: PS
    code: AL
    effect:
      text: Removes one hit from She-Hulk's Permanent Record.
      aim: own-side
