# What players type for the words of these rulings. Other names for a glossary term go in the glossary.
words:
  ATK: [attack]
  Artefact: [gear, loot, stuff, treasure]
  conceal: [hidden, sneak, cloak]
  draft: [unfinished, final, beta, prototype, playtest, WIP]
  Native: [home turf]
  OM: [gold, energy, currency, income]
  Prime: [boss, champion]
  renewed: [refresh, refill, reset, recharge, replenish]
  Secondary: [mook, henchman, henchmen, sidekick, grunt, creature, soldier, little guy]
  SP: [VP]
  SPD: [faster, quicker, fast]
  Venue: [zone, area, land]
