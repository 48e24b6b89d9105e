// Values that last as long as the tab.

export function readSession<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`tablejudge:${name}`) ?? '');
  } catch {
    return undefined;
  }
}

export function writeSession(name: string, value: unknown): void {
  try {
    // If storage is full, an older copy must not be left to pass for the newest.
    sessionStorage.removeItem(`tablejudge:${name}`);
    sessionStorage.setItem(`tablejudge:${name}`, JSON.stringify(value));
  } catch {
    // Nothing depends on this alone.
  }
}
