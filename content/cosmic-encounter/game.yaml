title: Cosmic Encounter
summary: Fantasy Flight's rulebook, its FAQ and every alien, and a magazine's extra card, Overkill.
introduction: >-
  In Cosmic Encounter, aliens fight for colonies on each other's planets, and each encounter turns on two face-down cards.
  We teach Fantasy Flight's edition. Overkill is a further kind of card, from a magazine article for Mayfair's edition.
  Every ruling names its edition.
aliases: [Cosmic, CE]
order: 2
colour:
  light: '#5b3fa8'
  dark: '#bfaaff'
sources:
  cosmic-encounter-overkill:
    title: Overkill Cards
    credit:
      '"Overkill Cards" by Nick Sauer and Mike Arms, Encounter magazine, volume 2, number 2, for Mayfair''s edition
      of the game. Read from a damaged scan.'
    standing: Magazine expansion
    edition: Mayfair edition
    url: https://daveola.com/CosmicEncounter/Magazine/
  background:
    title: Cosmic Encounter base rules
    credit: The rulebooks of Mayfair's and Fantasy Flight's editions and their expansions. We read parts of them, in the
      fans' copies and quotations named on each ruling.
    standing: Base game
  cosmic-encounter-rulebook:
    title: Fantasy Flight's rulebook
    credit: The rulebooks of 2018 and 2008, read whole, as text taken from their PDFs.
    standing: Base game
    edition: Fantasy Flight edition
    url: https://github.com/Lehi-Innovation/boardgame-rules/blob/32b571ff8616861df72e7b32095159e77d99a63a/extracted/cosmic-encounter-rules.txt
  cosmic-encounter-faq:
    title: Fantasy Flight's FAQ
    credit: The FAQ of 2018, read whole, as text taken from its PDF.
    standing: Official
    edition: Fantasy Flight edition
    date: 2018
    url: https://github.com/Lehi-Innovation/boardgame-rules/blob/016bf87740a4ad35bf2163c829e0bc31214dbfee/extracted/cosmic-encounter-faq.txt
  cosmic-encounter-designers:
    title: The designers' answers
    credit: Answers by the game's designers, as reported by The Praw, a fan's site. Each ruling names its own pages.
    standing: Designer's draft
  cosmic-encounter-fans:
    title: Fans' references
    credit: The Cosmic Encounter wiki, the Cosmodex, players' summaries and forum answers, named on each ruling. We have
      not checked them against a printed rulebook or card.
    standing: Fan summary
data:
  - title: Cosmic Encounter's aliens, techs and hazards
    url: https://github.com/jumbocarrot0/The-Praw
    credit: >-
      An AI model restated each card from a fan's transcription, and nothing was checked against printed cards, so check
      yours. The transcription, the timing bars and the answers about each alien are from The Praw (the GitHub repository
      jumbocarrot0/The-Praw, commit 7d502d2, which has no licence file). The fan's revisions are the Cosmodex's, as given
      there.
coverage:
  covers: The Overkill article for Mayfair's edition of 1991, in full. For Fantasy Flight's edition (2008 onwards), the
    rulebook and the FAQ of 2018, and the aliens, techs and hazards up to Cosmic Odyssey. There are notes on Mayfair's
    edition and on Eon's of 1977.
  lacks:
    - Mayfair's own wording for challenges, deals, Edicts, Reinforcements, Additive Kickers and the reverse cone
    - Most of Mayfair's and Eon's aliens and Flares
    - The expansions' own rulesheets, which we have only in fans' accounts
    - Moons, Lucre, and Cosmic Odyssey's campaign
    - The West End, Games Workshop and Avalon Hill editions
  caution:
    The Overkill in Fantasy Flight's Cosmic Odyssey is a different card. The Overkill chapters and calculator here
    are for the magazine's card, and do not apply to it.
  ask:
    - title: The Cosmic Encounter rules forum at BoardGameGeek (a thread in it)
      url: https://boardgamegeek.com/thread/1742456/deals-general
    - title: Board & Card Games Stack Exchange
      url: https://boardgames.stackexchange.com/
figure: EncounterPhases
mostAsked:
  - { question: 'What if I have no encounter cards?', ruling: ce-no-challenge-cards }
  - { question: 'What can I trade in a deal?', ruling: ce-deal-terms }
  - { question: 'How do alliances work?', ruling: ce-alliances }
  - { question: 'Who can play a Reinforcement?', ruling: ce-reinforcements }
  - { question: "Do I use a Flare's Wild or Super side?", ruling: ce-flare-wild-or-super }
  - { question: 'When do I get a second encounter?', ruling: ce-second-challenge }
  - { question: 'What if both sides play an Overkill?', ruling: ce-vs-overkill }
parts:
  - id: base-game
    title: The base game
    summary: How the game is played, with its deals, consolation and cards.
    chapters:
      - setting-up
      - playing-the-game
      - the-encounter
      - deals-and-consolation
      - powers-and-flares
      - other-cards
  - id: aliens
    title: Aliens
    summary: The powers and Flares that change who wins, which cards count, and who collects.
    chapters: [aliens-who-wins, aliens-and-cards, aliens-and-consolation, aliens-a-to-l, aliens-m-to-z]
  - id: variants
    title: Variants and expansions
    summary: The options in the base box, and what each expansion adds.
    chapters: [variants, technology, reward-deck, hazards, expansion-variants]
  - id: overkill
    title: Overkill cards
    summary: A magazine's extra cards for the Mayfair edition, which win a challenge at a price.
    chapters: [overkill-basics, kickers-and-consolation, powers-and-edicts]
