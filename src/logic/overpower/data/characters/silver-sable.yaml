name: Silver Sable

printings:
  - id: silver-sable-ps
    name: Silver Sable
    set: PS
    grid: [2, 6, 5]
  - id: silver-sable-iq
    name: Silver Sable
    set: IQ
    grid: [4, 6, 2, 6]
    ability: Can play Fighting Teamworks while in Reserve.
    playsFromReserve: true

specials:
  - id: silver-sable-battle-plans
    name: Battle Plans
    set: IQ
    code: HV
    effect:
      text: Until KO'd, Silver Sable can hold any number of Placed Teamworks, so long as none are duplicates.
      lasts: until-ko
      aim: own-side
  - id: silver-sable-chia
    name: Chia
    set: PS
    code: AP
    icons: F6
    effect:
      attack: { level: 6, types: [Fighting] }
      notDefendedBy: a card that shows a Strength icon
  - id: silver-sable-hidden-weapon
    name: Hidden Weapon
    set: PS
    code: AT
    onePerDeck: true
    effect:
      text: Draw one card, and keep it even if it is a duplicate.
      aim: own-side
  - id: silver-sable-katana
    name: Katana
    set: PS
    code: AA
    icons: F4
    effect:
      attack: { level: 4, types: [Fighting] }
      text: Silver Sable may follow it with one more attack.
  - id: silver-sable-kevlar
    name: Kevlar
    set: PS
    code: AG
    effect:
      avoid: { by: self }
  - id: silver-sable-leadership
    name: Leadership
    set: PS
    code: CQ
    effect:
      text: In this battle, each of Silver Sable's Specials counts double toward the Venture Total.
      aim: own-side
  - id: silver-sable-one-with-the-sword
    name: One with the Sword
    set: PS
    code: AA
    icons: E5
    effect:
      attack: { level: 5, types: [Energy] }
      text: Silver Sable may follow it with one more attack.
  - id: silver-sable-sandman
    name: Sandman
    set: IQ
    code: EB
    effect:
      text: It is laid in front of Silver Sable, who cannot be attacked until this Special has been. Silver Sable cannot defend it.
      aim: own-side
