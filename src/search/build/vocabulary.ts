// What else each word may stand for, from the glossaries, the search.yaml files and the names of things.
import type { Reference } from '../../reference/model.ts';
import type { Vocabulary as Words } from '../../reference/schema.ts';
import type { SearchEntry } from '../entry.ts';
import type { Synonym } from '../files.ts';
import { keyOf, LONGEST_NAME, termsOf } from '../text/stem.ts';
import { isStopWord, wordsOf } from '../text/words.ts';

export interface Vocabulary {
  /** The words of every phrase and name, by its key. */
  phrases: Map<string, string[]>;
  /** The same, for the glossaries' terms of several words alone. */
  compounds: Map<string, string[]>;
  synonyms: Map<string, Synonym[]>;
  /** The games that have each key as a term or a name. */
  claims: Map<string, Set<string>>;
}

const LIKENESS = { spelling: 1, playersWord: 0.8, loose: 0.4 };

/** A name with one word that says anything, such as "Don't Mind Me". It is whole only with its small words. */
export const isMostlySmall = (words: string[]): boolean =>
  words.length > 1 && words.length <= LONGEST_NAME && words[0] !== 'the' && termsOf(words).length === 1;

export function vocabularyOf(reference: Reference, entries: SearchEntry[]): Vocabulary {
  const made: Vocabulary = { phrases: new Map(), compounds: new Map(), synonyms: new Map(), claims: new Map() };

  function learn(phrase: string): string {
    const words = wordsOf(phrase);
    const key = keyOf(words);
    if (words.length <= LONGEST_NAME && words.length > (made.phrases.get(key)?.length ?? 0))
      made.phrases.set(key, words);
    return key;
  }

  function claim(phrase: string, game: string): void {
    const key = learn(phrase);
    made.claims.set(key, (made.claims.get(key) ?? new Set<string>()).add(game));
  }

  function link(from: string[], to: string[], likeness: number, game?: string): void {
    for (const key of new Set(from.map(learn))) {
      const others = new Map(to.map(wordsOf).map((words) => [keyOf(words), words.join(' ')]));
      others.delete(key);
      const links = [...others.values()].map((words): Synonym => (game ? [words, likeness, game] : [words, likeness]));
      if (links.length > 0) made.synonyms.set(key, [...(made.synonyms.get(key) ?? []), ...links]);
    }
  }

  function relate(forms: string[], others: string[], game?: string): void {
    link(forms, forms, LIKENESS.spelling, game);
    link(others, forms, LIKENESS.playersWord, game);
    link([...forms, ...others], others, LIKENESS.loose, game);
  }

  function relateAll(words: Words, game?: string): void {
    for (const [word, others] of Object.entries(words)) relate([word], others, game);
  }

  relateAll(reference.vocabulary);
  for (const { id, title, aliases, terms, vocabulary } of reference.games) {
    for (const name of [title, ...aliases]) learn(name);
    relateAll(vocabulary, id);
    for (const { term, spellings, slang } of terms) {
      relate([term, ...spellings], slang, id);
      for (const form of [term, ...spellings]) {
        claim(form, id);
        if (wordsOf(form).length > 1) made.compounds.set(learn(form), wordsOf(form));
      }
    }
  }
  for (const { name, aliases = [], game, role, kind, settlesGame } of entries) {
    // "The Hand" is found by its one word, and says nothing of a question that has "the hand" in it.
    if (/^the \S+$/i.test(name)) continue;
    const words = wordsOf(name);
    // Thumbs leave out the marks in "Web-Headed" and "Ra's".
    for (const marked of role === 'card' ? (name.match(/\S+[-'’]\S+/g) ?? []) : []) {
      link([marked.replace(/[-'’]/g, '')], [marked], LIKENESS.spelling, game);
      learn(marked);
    }
    if (settlesGame) {
      for (const each of [name, ...aliases]) claim(each, game);
      // A question may name a character where a ruling says "a character".
      link([name], [kind], LIKENESS.loose, game);
      // Without its small word, "She-Hulk" would be "Hulk".
      if (words.length === 2 && words.some(isStopWord)) made.compounds.set(learn(name), words);
    } else if (role !== 'card' || words.every(isStopWord) || isMostlySmall(words)) learn(name);
  }
  return made;
}
