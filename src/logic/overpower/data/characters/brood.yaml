name: Brood

printings:
  - id: brood-mc
    name: Brood
    set: MC
    grid: [4, 7, 5]
  - id: brood-iq
    name: Brood
    set: IQ
    grid: [3, 6, 6, 4]
    ability: Can keep duplicates of Brood Spawn.
    keepsDuplicates: { of: brood-brood-spawn }

specials:
  - id: brood-alien-hunger
    name: Alien Hunger
    set: MC
    code: BW
    onePerDeck: true
    effect:
      text: The top 5 cards of your opponent's Power Pack go to their Dead Pile.
      aim: opponent
  - id: brood-bony-exoskeleton
    name: Bony Exoskeleton
    set: MC
    code: AD
    effect:
      avoid: { by: self, only: Strength or Fighting attack }
  - id: brood-brood-spawn
    name: Brood Spawn
    set: MC
    code: EB
    effect:
      text: It is laid in front of Brood, who cannot be attacked until this Special has been. Brood cannot defend it.
      aim: own-side
  - id: brood-insectoid-incursion
    name: Insectoid Incursion
    set: MC
    code: CN
    effect:
      text: For the rest of the battle, Fighting Power cards cannot be played against Brood.
      lasts: battle
      aim: own-side
      role: shield
  - id: brood-overwhelm
    name: Overwhelm
    set: MC
    code: AR
    icons: E6
    effect:
      attack: { level: 6, types: [Energy] }
      onHit: Brood takes on the target's ratings for the rest of the battle.
      lasts: battle
  - id: brood-pestilent-horde
    name: Pestilent Horde
    set: MC
    code: BF
    onePerDeck: true
    effect:
      text: Raises Brood's Hits to KO to 30.
      aim: own-side
      role: changes-ko
  - id: brood-plan-of-conquest
    name: Plan of Conquest
    set: IQ
    code: AA
    icons: I4
    effect:
      attack: { level: 4, types: [Intellect] }
      text: Brood may follow it with one more attack.
  - id: brood-power-hungry-monsters
    name: Power Hungry Monsters
    set: IQ
    code: BY
    onePerDeck: true
    effect:
      text: Your opponent at once discards every card in their hand that shows an Energy icon.
      aim: opponent
