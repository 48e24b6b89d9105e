name: Puppet Master

printings:
  - id: puppet-master-cl
    name: Puppet Master
    set: CL
    grid: [6, 3, 1, 6]
    ability: Can play Alicia Masters while in Reserve.
    playsFromReserve: true

specials:
  - id: puppet-master-alicia-masters
    name: Alicia Masters
    set: CL
    code: JQ
    effect:
      text: Adds 3 to your Venture Total in this battle, or 6 if your opponent's Mission is The Coming of Galactus.
      aim: own-side
  - id: puppet-master-automatons
    name: Automatons
    set: CL
    code: AR
    icons: S7
    effect:
      attack: { level: 7, types: [Strength] }
  - id: puppet-master-criminal-mastermind
    name: Criminal Mastermind
    set: CL
    code: HB
    effect:
      text: Search your opponent's Power Pack, and send any 3 cards from it to their Dead Pile. Then shuffle the pack.
      aim: opponent
  - id: puppet-master-liddleville
    name: Liddleville
    set: CL
    code: LS
    onePerDeck: true
    effect:
      text: Played during a battle. In the next one, your opponent cannot play Activators.
      lasts: next-battle
      aim: opponent
  - id: puppet-master-mental-domination
    name: Mental Domination
    set: CL
    code: BQ
    onePerDeck: true
    effect:
      text: Played during a battle. Swap it for any one Special in your Dead Pile that Puppet Master could not normally play, which Puppet Master plays at once.
      aim: own-side
  - id: puppet-master-mystic-clay
    name: Mystic Clay
    set: CL
    code: KL
    effect:
      text: Your opponent at once discards each of their Specials in play that lasts for the rest of the battle or of the game.
      aim: opponent
