# What players type for the words of these rulings. Other names for a glossary term go in the glossary.
words:
  Cavalry: [cav]
  Compromise: [C, N, nego, peace, surrender, neg]
  consolation: [payout]
  deal: [agreement, bargain, trade]
  Emotion Control: [EC]
  explodes: [blow up, destroyed]
  invite: [ask, invitation]
  Overkill: [O, always wins, automatic win]
  own colour: [my colour, myself]
  promise: [binding, renege, back out, go back on, lie]
  Reinforcement: [reinf]
  reverse: [backwards, flipped, inverted]
  zap: [cancel]

# Whole subjects that we have no rulings on, and some ways to ask about each.
unanswered:
  Lucre, or Cosmic Odyssey's campaign:
    - how does lucre work
    - buying things with lucre
    - odyssey campaign mode
    - campaign ages and prizes
  Cosmic Encounter Duel:
    - duel rules
    - the two player duel game
