import { useState } from 'preact/hooks';
import { readSession, writeSession } from '../../../share/session.ts';

/** State that is no part of the deck, but outlasts its form and a reload. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readSession<Value>(name) ?? initial);
  return [value, (next) => (writeSession(name, next), setValue(next))];
}
