# Locations, set by set in order of release. An Any-Team location lists no characters.

# Those whom a location lists, and who have no file in characters/.
namesWithoutCards:
  [
    Abomination,
    Ballistic,
    Blink,
    Cy-Gor,
    Expediter,
    Klaw,
    Lizard,
    Mephisto,
    Sauron,
    Shatterstar,
    Silver Samurai,
    Spartan,
    Viper,
  ]

locations:
  - id: asteroid-m
    name: Asteroid M
    set: MN
    characters: [Magneto, Quicksilver, Scarlet Witch, Mystique, Blob, Rogue]
    ability: A Power Type in which one of your characters is rated 2 or less cannot give that character a Spectrum KO.
    protection: { against: [spectrum], ratedAtMost: 2 }
  - id: avalon
    name: Avalon
    set: MN
    characters: [Magneto, Bishop, Colossus, Professor X, Cable, Acolytes]
    ability: In the Discard Phase, your opponent may remove one hit from any character.
  - id: avengers-mansion
    name: Avengers Mansion
    set: MN
    characters: [Captain America, Henry Pym, Hulk, Black Widow, Thor, Vision]
    ability: Your team can avoid any attack with a Double Shot, given the usual card from a teammate.
  - id: blue-area-of-the-moon
    name: Blue Area of the Moon
    set: MN
    characters: [Inhumans, Kree, Shi'ar, Jean Grey, Quicksilver, Crystal]
    nicknames: [Blue Area]
    ability: Each of your Energy Power cards that hits takes 2 off your own Venture Total.
  - id: department-h
    name: Department H
    set: MN
    characters: [Wolverine, Sabretooth, Deadpool, Alpha Flight, Omega Red, Maverick]
    nicknames: [Dept H]
    ability: Your team's Teamworks give a further +1.
  - id: falls-edge-compound
    name: Fall's Edge Compound
    set: MN
    characters: [Forge, Mystique, Sabretooth, Strong Guy, Havok, Polaris]
    ability: Every attack of an opposing Teamwork is at -1.
  - id: four-freedoms-plaza
    name: Four Freedoms Plaza
    set: MN
    characters: [Human Torch, Invisible Woman, Mr. Fantastic, Namor, She-Hulk, Thing]
    nicknames: [4 Freedoms Plaza, 4 Freedoms, Four Freedoms, FFP, 4FP]
    ability: Each of your characters defends at +1 with Power cards of any type in which it is rated 4 or less. Any attack on one of your characters can be shifted to any other.
  - id: hells-kitchen
    name: Hell's Kitchen
    set: MN
    characters: [Daredevil, Enforcers, Kingpin, The Hand, Elektra, Ghost Rider]
    ability: Before each Discard Phase, you may have your Reserve change places with any Front Line character.
  - id: latveria
    name: Latveria
    set: MN
    characters: [Doctor Doom, Silver Surfer, Mr. Fantastic, Invisible Woman, Human Torch, Thing]
    ability: When a Front Line character is KO'd, your Reserve may join the battle at once.
  - id: madripoor
    name: Madripoor
    set: MN
    characters: [Wolverine, Psylocke, Elektra, Omega Red, Mandarin, The Hand]
    ability: Every bonus of an opposing Teamwork is +0.
  - id: marvel-manhattan
    name: Marvel Manhattan
    set: MN
    characters: []
    ability: In the Discard Phase, you may discard one Placed card.
  - id: marvel-universe
    name: Marvel Universe
    set: MN
    characters: []
    nicknames: [Marvel U, MU]
    ability: Takes 1 off your opponent's Venture Total in every battle.
  - id: mojoworld
    name: Mojoworld
    set: MN
    characters: [Longshot, Mojo, Psylocke, X-Babies, Dazzler, Shatterstar]
    ability: In the Discard Phase, you may remove one Special hit from any character.
  - id: morlock-tunnels
    name: Morlock Tunnels
    set: MN
    characters: [Mr. Sinister, Storm, Sabretooth, Marauders, Morlocks, Dark Beast]
    forbids: Training cards
    ability: Your team cannot use Training cards.
  - id: muir-island
    name: Muir Island
    set: MN
    characters: [Colossus, Nightcrawler, Shadowcat, Professor X, Banshee, Captain Britain]
    ability: In the Discard Phase, you may remove one Power card hit of level 1 or 2 from any character.
  - id: onslaughts-citadel
    name: Onslaught's Citadel
    set: MN
    characters: [Sentinels, Post, Holocaust, Onslaught, Dark Beast, X-Man]
    nicknames: [Onslaught Citadel]
    ability: You draw only 7 cards in the Draw Phase.
    draws: 7
  - id: outer-space
    name: Outer Space
    set: MN
    characters: [Brood, Silver Surfer, Super Skrull, Adam Warlock, Shi'ar, Starjammers]
    ability: Your team cannot Place Universe cards.
  - id: ravencroft
    name: Ravencroft
    set: MN
    characters: [Rhino, Doctor Octopus, Hobgoblin, Carnage, Mysterio, Green Goblin]
    ability: Opposing MultiPower Power cards do not count toward a Spectrum KO of your characters.
    protection: { against: [spectrum], ignores: { card: power, type: MultiPower } }
  - id: sanctum-sanctorum
    name: Sanctum Sanctorum
    set: MN
    characters: [Doctor Strange, Adam Warlock, Silver Surfer, Ghost Rider, Baron Mordo, Mephisto]
    forbids: Battlesite
    ability: Your team cannot have a Battlesite.
  - id: ship
    name: Ship
    set: MN
    characters: [Apocalypse, Cyclops, Jean Grey, Angel, Beast, Iceman]
    ability: Your characters' Hits to KO are 25 points, unless something else changes them.
    protection: { pointsNeeded: 25 }
  - id: stark-enterprises
    name: Stark Enterprises
    set: MN
    characters: [Hawkeye, Iron Man, Scarlet Witch, Spider-Woman, War Machine, Captain America]
    ability: A Power Type in which one of your characters is rated 3 or less cannot give that character a Cumulative KO.
    protection: { against: [cumulative], ratedAtMost: 3 }
  - id: the-concrete-jungle
    name: The Concrete Jungle
    set: MN
    characters: [Daredevil, New Warriors, Punisher, Kingpin, Serpent Society, Silver Sable]
    ability: Your team's Training cards give a further +1 in attack, and a further +2 in defense.
  - id: the-daily-bugle
    name: The Daily Bugle
    set: MN
    characters: [Black Cat, Scarlet Spider, Spider-Man, Venom, Green Goblin, Scorpion]
    forbids: MultiPower Power cards
    ability: Your team cannot play MultiPower Power cards.
  - id: the-danger-room
    name: The Danger Room
    set: MN
    characters: [Bishop, Gambit, Rogue, Beast, Iceman, Angel]
    doubt:
      text: The card list has "Angle" here, which is read as Angel.
      affects: [list]
      names: [Angel]
    ability: In the Discard Phase, draw one card from your Draw Pile in place of each unusable Power card. Duplicates and unusable cards are discarded.
  - id: the-helicarrier
    name: The Helicarrier
    set: MN
    characters: [Black Widow, Doc Samson, Nick Fury, Red Skull, Captain America, Hydra]
    ability: Your team defends at +1 with Energy Power cards, or at +3 against an attack that comes from a Battlesite.
  - id: the-outback
    name: The Outback
    set: MN
    characters: [Reavers, Wolverine, Jubilee, Sentinels, Longshot, Dazzler]
    ability: Each of your Intellect Power cards that hits adds a further 2 to your Venture Total.
  - id: the-savage-land
    name: The Savage Land
    set: MN
    characters: [Nick Fury, Magneto, Rogue, Wolverine, Ka-Zar, Sauron]
    ability: After you concede a battle, your opponent may make one attack, which you may defend.
  - id: the-vault
    name: The Vault
    set: MN
    characters: [Juggernaut, Serpent Society, Rhino, Venom, Marauders, Hobgoblin]
    ability: You can keep duplicate level 2 Power cards, so long as their Power Types differ.
    keepsDuplicates: { level: 2 }
  - id: wundagore-mountain
    name: Wundagore Mountain
    set: MN
    characters: [Doctor Doom, Omega Red, Quicksilver, Scarlet Witch, Nightcrawler, Colossus]
    ability: You can venture at most 2 Mission cards in a battle.
  - id: x-mansion
    name: X-Mansion
    set: MN
    characters: [White Queen, Cyclops, Professor X, Jean Grey, Cable, Domino]
    nicknames: [Xavier's Mansion]
    ability: Your team can add a Strength Power card of level 1 to 4 to any Double Shot. Power Grids do not change.
  - id: age-of-apocalypse
    name: Age of Apocalypse
    set: CL
    characters: [Morph, Shadowcat, Holocaust, Dark Beast, X-Man, Blink]
    doubt:
      text: The card list has "X-Men" here, which is read as X-Man.
      affects: [list]
      names: [X-Man, X-Men]
    ability: Adds 2 to your Venture Total in every battle, if your Mission is Age of Apocalypse and you have at least one Event with it.
  - id: gamma-base
    name: Gamma Base
    set: CL
    characters: [Hulk, She-Hulk, Doc Samson, Leader, Thunderbolts, Abomination]
    ability: Takes 2 off your own Venture Total in every battle, if your opponent's Mission is Annihilation Affair.
  - id: the-big-apple
    name: The Big Apple
    set: CL
    characters: [Heroes for Hire, Falcon, Thunderbolts, Daredevil, Spider-Man, Morbius]
    ability: You start the game with 6 Mission cards in your Reserve pile, and one in your Defeated pile.
  - id: the-sewer
    name: The Sewer
    set: CL
    characters: [Morlocks, Venom, Mole Man, Angel, Abomination, Lizard]
    ability: Your team defends at +2 with Intellect Power cards.
  - id: wakanda
    name: Wakanda
    set: CL
    characters: [Black Panther, Doctor Doom, Vision, Hawkeye, Storm, Klaw]
    ability: Your team attacks at -1 with MultiPower Power cards.
  - id: coda-island
    name: Coda Island
    set: IM
    characters: [Zealot, Grifter, Fairchild, Grunge, Voodoo, Spartan]
    doubt:
      text: In New England, Daemonite Voodoo is a variant and cannot stand in for Voodoo.
      affects: [list]
      names: [Daemonite Voodoo, Voodoo]
    ability: Your team attacks at +1 with Intellect Power cards.
  - id: new-york-city
    name: New York City
    set: IM
    characters: [The Darkness, Witchblade, Stryker, Ripclaw, Velocity, Ballistic]
    ability: Adds 3 to your Venture Total in every battle.
  - id: omniverse
    name: Omniverse
    set: IM
    characters: []
    ability: Takes 1 off your opponent's Venture Total in every battle.
  - id: spawns-alley
    name: Spawn's Alley
    set: IM
    characters: [Spawn, Violator, Tiffany, Overtkill, Curse, Cy-Gor]
    ability: Each of your characters can hold at most 3 Placed cards.
  - id: cape-citadel
    name: Cape Citadel
    set: XM
    characters: [Crux, Grey King, Landslide, Mercury, Rapture, Xaos]
    ability: In the Discard Phase, once you have discarded one or more duplicates or unusable cards, search your Power Pack and take any one card that is no duplicate.
  - id: krakoa
    name: Krakoa
    set: XM
    characters: [Sunfire, Thunderbird, Angel, Polaris, Colossus, Wolverine]
    ability: Your team attacks at +1 with Energy Power cards.
  - id: landau-luckman-lake
    name: Landau, Luckman & Lake
    set: XM
    characters: [Wolverine, Deadpool, Venom, Psylocke, Captain America, Expediter]
    nicknames: [LLL, LL&L]
    ability: Your team attacks at +1 with MultiPower Power cards.
  - id: princess-bar
    name: Princess Bar
    set: XM
    characters: [Wolverine, Shadowcat, Sabretooth, The Hand, Silver Samurai, Viper]
    ability: Your team defends at +2 with Energy Power cards.
  - id: x-world
    name: X-World
    set: XM
    characters: [Havok, Goblyn Queen, Iceman, Beast, Angel, Storm]
    ability: Specials that are already in play do not affect your team's Power card attacks.
