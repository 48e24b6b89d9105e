export { editDistance, type EditCosts } from './edit-distance.ts';
export { capitalised, counted, listed, percent } from './phrases.ts';
