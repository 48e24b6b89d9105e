import { expect, test } from 'vitest';
import { codesIn } from '../../src/games/overpower/builders/codes-in.ts';

test.each(['AG AO', 'ag, ao', 'AG;AO;ag', 'AG and AO', 'ＡＧ\u00a0A\u200bO', '[AG] + (AO) a'])(
  '"%s" asks for AG and AO',
  (typed) => expect(codesIn(typed)).toEqual(['AG', 'AO']),
);
