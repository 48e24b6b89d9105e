# What players type for the words of these rulings. Other names for a glossary term go in the glossary.
words:
  armed: [weapon, knife, sword, axe, club]
  Armor: [DR]
  conditional: [situational, sometimes]
  defect: [flaw, drawback, limitation, disadvantage, only works, restriction]
  gun: [pistol, rifle, firearm, revolver]
  gunfighter: [cowboy]
  katana: [sword, blade]
  round: [fraction, decimal]
  strength: [muscle, strong]
  teeth: [bite, fangs]
  unarmed: [punch, kick, fist, bare hands, barehanded]

# Whole subjects that we have no rulings on, and some ways to ask about each.
unanswered:
  JAGS's core rules:
    - how do skill rolls work
    - rolling 4d6 to hit
    - initiative and rea
    - grappling
    - dodging a bullet
    - wounds, first aid and healing
    - being dazed or stunned
    - falling damage
    - range penalty
    - car chases and vehicles
    - casting spells
    - earning experience or xp
  the Wonderland setting:
    - wonderland
    - unsanity
