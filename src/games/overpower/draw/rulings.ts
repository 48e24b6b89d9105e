/** What the odds and a hand may cite. */
export const DRAW_RULINGS = [
  'op-activator-duplicates',
  'op-deck-size',
  'op-duplicate-of-placed-card',
  'op-duplicate-power-cards',
  'op-duplicates',
  'op-duplicates-by-card-type',
  'op-event-when-drawn',
  'op-hand-size',
  'op-inherent-ability',
  'op-two-events-in-hand',
  'op-unusable-cards',
];
