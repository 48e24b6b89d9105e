title: JAGS
summary: What a character pays for several attacks (A-Cost), with the Levels, prices and defenses behind it.
introduction: >-
  JAGS is a role-playing game in which a character's unusual abilities are bought with Archetype Points (AP). The A-Cost
  rules make a second or third attack cheaper than the first, and these pages hold them in full. Further chapters cover
  Levels, prices, kinds of attack and defenses. All of it comes from the designer's blog, written while JAGS Revised
  Archetypes was a draft, so a finished rulebook may differ.
aliases: [JAGS Revised Archetypes, JAGS RPG]
order: 3
colour:
  light: '#17694a'
  dark: '#74d3a8'
sources:
  jags-a-cost:
    title: A-Cost Rules
    credit: '"A-Cost Rules", the JAGS design blog, 6 July 2011, for JAGS Revised Archetypes.'
    standing: Designer's draft
    url: http://jags-rpg.blogspot.com/2011/07/cost-rules.html
    date: 2011-07-06
  jags-blog:
    title: The JAGS design blog
    credit:
      The designer's posts of 2010 to 2013, named on each ruling. They hold draft text and test figures, and we read
      only the opening of most.
    standing: Designer's draft
edition: Revised Archetypes
coverage:
  covers: Drafts of JAGS Revised Archetypes, from the designer's blog, 2010 to 2013. We know of no place that answers
    rules questions today.
  lacks:
    - The finished book, its lists of powers and its tables
    - The core rules, such as skills, combat rolls and wounds
    - The third category of attack, and a settled rule on how the discount treats Periodic attacks
    - How defects, negative prices and Armor meet A-Cost
    - The Level of a discounted attack
mostAsked:
  - { question: 'How much does a second attack cost?', ruling: jags-one-third }
  - { question: 'What does A-Cost mean?', ruling: jags-a-cost }
  - { question: 'Do I round a third up or down?', ruling: jags-rounding }
  - { question: 'Do two weapons add together?', ruling: jags-weapons-separate }
  - { question: 'How does Armor work?', ruling: jags-armor }
parts:
  - id: building-a-character
    title: Building a character
    summary: The points, Levels, attacks and defenses that the A-Cost rules take as known.
    chapters: [points-and-levels, kinds-of-attack, defenses-and-gear]
  - id: a-cost
    title: A-Cost rules
    summary: What a second or third attack costs, with additives, weapons and mixed abilities.
    chapters: [a-cost-basics, additives-and-weapons, mixed-abilities]
