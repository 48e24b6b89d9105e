import type { UnusedLine } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OnAnswer } from './Alternatives.tsx';
import { LineEditor, type PastedLines } from './LineEditor.tsx';

/** A list with more unread lines than this is hardly a deck list, and drawing them all would stall a phone. */
const MAX_SHOWN = 50;

/** The lines that may be cards and could not be read, each with the ways to settle it. */
export function UnreadLines({
  lines,
  pasted,
  onAnswer,
}: {
  lines: UnusedLine[];
  pasted: PastedLines;
  onAnswer: OnAnswer;
}): JSX.Element {
  const [editing, setEditing] = useState<UnusedLine>();
  const more = lines.slice(MAX_SHOWN);
  return (
    <ul class="plain unread" aria-label="Lines not understood">
      {lines.slice(0, MAX_SHOWN).map((unread) => {
        const { line, text, reason, nearest, key = '' } = unread;
        return (
          <li key={`${line} ${key}`}>
            <span class="note">Line {line}</span> <bdi>{text.length > 80 ? `${text.slice(0, 80)}…` : text}</bdi>
            <p class="note">
              {reason} {nearest.length > 0 && 'Did you mean:'}
            </p>
            {editing === unread ? (
              <LineEditor line={line} pasted={pasted} onDone={() => setEditing(undefined)} />
            ) : (
              <div class="chips">
                {nearest.map(({ id, label }) => (
                  <button type="button" onClick={() => onAnswer(key, id)}>
                    {label}
                  </button>
                ))}
                <button type="button" class="quiet" onClick={() => setEditing(unread)}>
                  Fix the line
                </button>
                <button type="button" class="quiet" onClick={() => onAnswer(key, 'skip')}>
                  Ignore this line
                </button>
              </div>
            )}
          </li>
        );
      })}
      {more.length > 0 && (
        <li>
          And {more.length} more, from line {more[0]?.line} on.
        </li>
      )}
    </ul>
  );
}
