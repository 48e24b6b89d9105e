name: Iceman

printings:
  - id: iceman-ps
    name: Iceman
    set: PS
    grid: [7, 3, 4]
  - id: iceman-iq
    name: Iceman
    set: IQ
    grid: [7, 4, 4, 3]
    ability: Can keep duplicates of Snow Blind.
    keepsDuplicates: { of: iceman-snow-blind }
  - id: iceman-the-ice-man-xm
    name: 'Iceman: The Ice-Man'
    set: XM
    grid: [7, 5, 3, 3]
    doubt:
      text: Its venture bonus varies with the hits taken, so it is not counted as continuous.
      affects: [cost]
      ruling: ne-cap-venture-ability
    ability: Adds 1 to your Venture Total for each of this character's Hits from Current Battle.

specials:
  - id: iceman-blood-chill
    name: Blood Chill
    set: PS
    code: AS
    icons: E10
    onePerDeck: true
    effect:
      attack: { level: 10, types: [Energy] }
  - id: iceman-frostbite
    name: Frostbite
    set: PS
    code: AE
    icons: E4
    effect:
      attack: { level: 4, types: [Energy] }
      text: One Fighting Power card may be added to it, making a single attack.
  - id: iceman-hail-storm
    name: Hail Storm
    set: PS
    code: AD
    effect:
      avoid: { by: teammate, only: 'numerical attack, of any value' }
  - id: iceman-ice-armor
    name: Ice Armor
    set: PS
    code: AG
    doubt:
      text: The card list gives the code AA. We follow the scan.
      affects: [code]
    effect:
      avoid: { by: self }
  - id: iceman-ice-tactics
    name: Ice Tactics
    set: IQ
    code: AI
    effect:
      text: You pick one card that is Placed on an opposing target character, and it is discarded.
      aim: character
  - id: iceman-opal-tanaka
    name: Opal Tanaka
    set: MN
    code: AF
    effect:
      text: Adds 3 to your Venture Total in this battle.
      aim: own-side
  - id: iceman-snow-blind
    name: Snow Blind
    set: PS
    code: CM
    effect:
      text: For the rest of the battle, every action by an opposing character is at -1.
      lasts: battle
      aim: opponent
  - id: iceman-sub-zero
    name: Sub-Zero
    set: PS
    code: AR
    icons: S6
    effect:
      attack: { level: 6, types: [Strength] }
