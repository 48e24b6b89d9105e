title: OmniCards
summary: The Omniverse forum's draft card game in full, with its turn, cards, combat, scoring and Powers.
introduction: >-
  OmniCards is a card game for two, set in the Omniverse role-playing forum's linked worlds. Each player fields up to two
  Primes and a following of Secondaries, holds Venues, and races to fulfil Plots; the most story points after ten rounds
  wins. These pages hold all of the only rules that we know of, a designer's rough draft from February 2017. It leaves
  many gaps. Where we fill one so that a game can be played, it is marked as our reading.
aliases: [Omni Cards, Omniverse card game]
order: 4
colour: { light: '#14608f', dark: '#83c6f2' }
sources:
  omnicards:
    title: OmniCards draft
    credit: '"OmniCards" by Tearen Wover, Omniverse forum, 8 February 2017.'
    standing: Designer's draft
    url: https://omni.zulenka.com/printthread.php?tid=5673
    date: 2017-02-08
coverage:
  covers: The draft posted on the Omniverse forum on 8 February 2017, as edited two days later. We know of no later
    version, and of no place that answers rules questions today.
  lacks:
    - Any actual card, since the draft prints none
    - Rules for building a deck
    - The designer's own answers where the draft is silent
figure: OmniCardsTable
mostAsked:
  - { question: 'How do you win?', ruling: omni-objective }
  - { question: 'Who strikes first in a Prime fight?', ruling: omni-prime-initiative }
  - { question: 'How many Primes can I have?', ruling: omni-prime-limit }
  - { question: 'What does TEC do in a fight?', ruling: omni-tec }
  - { question: "Can I play a card on my opponent's turn?", ruling: omni-events }
chapters: [setup-and-turns, characters, setting-and-story-cards, combat, prime-powers, secondary-powers]
