// What OverPower's kinds of card say alike.
export const KIND = {
  game: 'overpower',
  credit: "Card facts by Tablejudge, from a fan's lists and scans; not checked against printed cards",
};

export const dataFile = (name: string): string => `src/logic/overpower/data/${name}.yaml`;

export const PAGE = {
  standing: "Fan's card list",
  sourceNote:
    "Card facts come from [a fan's lists and scans](/sources/), read and restated by an AI model, and not checked against printed cards. The lists may lack cards. Where a word matters, read your card.",
};

/** Marks in search. A gist is no ruling, and must not pass for one. */
export const MARKS = {
  restated: 'In our words',
  summary: 'Our summary, not a ruling',
  doubt: 'Has a caveat',
  erratum: 'Has an erratum',
};

/** What a Special's entry or its code's page tells, whatever the card. */
export const ON_A_CODE =
  'effect errata erratum duration long last offense offensive offensively defense defensive defensively';

export const present = (...all: (string | false | undefined)[]): string[] => all.flatMap((text) => text || []);
