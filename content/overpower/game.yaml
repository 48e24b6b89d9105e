title: OverPower
summary: Base rules, official rulings, Meta Rules and cards, and the New England format for building teams.
introduction: >-
  OverPower is the superhero card game of 1995 to 1999. Each player leads four characters through a series of battles,
  attacking to knock out the other team and venturing Mission cards on the result.
aliases: [Over Power, Marvel OverPower, DC OverPower]
order: 1
edition: 1995-1999 edition
colour: { light: '#9a4309', dark: '#f3ad7c' }
rulingFields: [codes]
sources:
  overpower-official-rulings:
    title: Official OverPower rulings
    credit: Rulings from the official OverPower website, undated, as kept by a fan site.
    standing: Official
    url: http://members.tripod.com/op_legacy/resources/errata.htm
  overpower-new-england:
    title: New England rules
    credit: '"Rules Focus", 26 March to 2 April 2000, on the New England alternative rules.'
    standing: Fan format
    url: https://geocities.datacellar.net/TimesSquare/Arena/4404/ruleweek.html
    date: 2000
  background:
    title: OverPower base game
    credit: >-
      Rules that the official rulings and the New England rules assume, taken from fan references and the card list.
      Each ruling names its own pages.
    standing: Base game
  rulebook:
    title: OverPower rulebook
    credit: The publisher's rulebook, read in fans' partial copies. Each ruling names its own pages.
    standing: Base game
  official-errata:
    title: Official OverPower errata
    credit: The publisher's rule changes and errata, read in fans' partial copies. Each ruling names its own pages.
    standing: Official
    errata: true
  official-answers:
    title: Official OverPower answers
    credit: Answers from the publisher's staff, newsletter and guides, read in fans' partial copies. Each ruling names its own pages.
    standing: Official
  meta-rules:
    title: OverPower Meta Rules
    credit: The numbered rules of the Specials Guide, as updated on 21 January 1999. We read a fan wiki's partial copy.
    standing: Official
    date: 1999-01-21
  specials-guide:
    title: OverPower Specials Guide
    credit: The publisher's notes on each Special code, undated. We read a fan's partial copy.
    standing: Official
  fan-summaries:
    title: Fans' guides and answers
    credit: Players' guides, wiki prose, and answer columns that do not say who answered. Each ruling names its own pages.
    standing: Fan summary
  overpower-online:
    title: OverPower Online, a fan program
    credit: >-
      How a fan-made program for the old game plays it, as a model inferred from its source code, whose address we lack.
      It is no rules text. Each ruling names any pages that bear on it.
    standing: Fan summary
data:
  - title: OverPower characters and locations
    url: https://github.com/KyleGowen/excelsior
    credit: >-
      The card numbers are a fan's transcription, and nothing was checked against printed cards, so check yours. The
      flags for inherent abilities are model-labelled: an AI model read them from that transcription. The lists are from
      the GitHub repository KyleGowen/excelsior (src/resources/legacy, commit 9db9c9f; its package.json declares the MIT
      licence), which credits the wiki at cardguide.fandom.com; its OP and CL indexes name no source.
  - title: What each OverPower card does
    url: https://github.com/KyleGowen/excelsior
    credit: >-
      Every effect and inherent ability is an AI model's restatement, in our own words, of the fans' transcription in that
      repository (commit 0b0cd75), which credits cardguide.fandom.com. It is not the card's text, and nobody checked it
      against printed cards. Where the transcription is garbled or does not fit the card's icons, the card says so. A
      Special's five answers are worked out by program from model-labelled facts and the rulings that each one cites.
  - title: OverPower Specials, codes, Missions and other cards
    url: https://github.com/KyleGowen/excelsior
    credit: >-
      From the lists and scans in the same repository (commit 0b0cd75). An AI model read each code, icon and One Per Deck
      mark from the scans, which win where the lists differ; nobody checked them against printed cards. Cards that the
      lists lack are missing here too. The summary of each code is model-made, and is no ruling. The codes that the
      Specials Guide gives instead come from fans' partial copies, at oocities.org and overpower.ca.
coverage:
  covers: >-
    The original Marvel, DC and Image game of 1995 to 1999: its base rules, the publisher's rulings and errata, the Meta
    Rules as of January 1999, its cards, and the New England format of 2000. We read fans' copies, most of them only in
    part, and checked nothing against a printed rulebook or card.
  lacks:
    - About a third of the Meta Rules. The index by number shows which.
    - The rulebook's own passages on attacking, defending, conceding, knockouts, the piles, DoubleShots and Activators.
      Our rulings on these rest on other sources, and name them.
    - A minimum size for a constructed deck.
    - The rulebook's word on who leads each battle, a tied Venture, a Universe card's bonus, and losing a stake from the
      Completed pile. We give how a fan program plays them.
    - What makes a duplicate for each type of card, how a Battlesite is knocked out, and how MultiPower cards fuse.
    - The errata on codes HQ, FA and GD and on Web-Headed Wizard, and the terms of the restriction on New Universe and The
      Fortress of Solitude.
    - The Specials Guide's notes on most codes, and on all Aspects.
    - The exact wording and the art of the cards. We restate what each does, so read your own card where a word matters.
  caution: >-
    The OverPower that Lazarus Rising Games relaunched in 2024 is a different game, with its own rulebook. Nothing here
    is a ruling for it.
  ask:
    - { title: "Palatinus' OverPower Forum", url: 'http://www.beenhereandthere.com/SMF/index.php' }
    - { title: The OverPower wiki, url: 'https://overpower.ca/wiki/' }
    - { title: The rulebook at overpowercards.com, url: 'https://overpowercards.com/rules' }
    - {
        title: 'The Meta Rules at overpowercards.com, without their numbers',
        url: 'http://www.overpowercards.com/meta-rules',
      }
figure: BattlePhases
mostAsked:
  - { question: 'How much damage knocks a character out?', ruling: op-knockout-thresholds }
  - { question: 'What can block an attack?', ruling: op-blocking }
  - { question: 'When may I pass?', ruling: op-pass-required }
  - { question: 'What can my reserve do?', ruling: op-reserve-limits }
  - { question: "Can I negate my opponent's avoid?", ruling: op-negate-reaction }
  - { question: 'Which cards are duplicates?', ruling: op-duplicates }
  - { question: 'What does conceding cost me?', ruling: op-conceding }
parts:
  - id: base-rules
    title: Base rules
    summary: The game from the start, in the order that a newcomer needs it, with the publisher's errata.
    chapters:
      - starting-a-game
      - battle-sequence
      - characters-and-power-cards
      - events
      - discarding
      - placing
      - venture
      - attacking-and-blocking
      - shifting
      - universe-and-tactic-cards
      - specials-and-locations
      - hits-and-the-reserve
      - ending-a-battle
      - errata-and-card-answers
  - id: official-rulings
    title: Official rulings
    summary: The publisher's answers on the points that players dispute most.
    chapters:
      - battlesites-and-home-bases
      - defending-and-negating
      - passing
      - knockouts
      - card-rulings-and-errata
      - reneges
      - stalling
  - id: meta-rules
    title: Meta Rules
    summary: The Specials Guide's numbered rules, by subject.
    chapters:
      - meta-wording
      - meta-targets
      - meta-follow-ups
      - meta-defending
      - meta-negates-and-duration
      - meta-bonuses
      - meta-hits-and-knockouts
      - meta-hand-and-piles
      - meta-conceding-and-venture
  - id: new-england
    title: New England format
    summary: A fan format of 2000 that changes how a team is built and priced. It applies only where both players agree.
    chapters: [team-building, character-cost, cost-caps, clones-and-variants, new-england-qa]
