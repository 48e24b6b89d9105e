// The quote dialog, and the one that stands in for a refused clipboard.
import { href, permalink } from '../reference/addresses.ts';
import { COPY_BY_HAND, copyPanel, selectAll } from './copy-panel.ts';
import { element } from './element.ts';
import type { Quotable } from './quotable.ts';
import { writeQuote } from './quote-formats.ts';
import { addToReply, REPLY_PATH, savedReply } from './reply-store.ts';

function openDialog(title: string, ...content: Node[]): void {
  document.querySelector('dialog.share')?.remove();
  const close = element('button', { className: 'quiet', onclick: () => dialog.close() }, 'Close');
  const dialog = element(
    'dialog',
    { className: 'share', ariaLabel: title, onclose: () => dialog.remove() },
    element('div', {}, element('div', { className: 'title' }, element('h2', {}, title), close), ...content),
  );
  let onBackdrop = false;
  // The inner box fills the dialog, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener('pointerdown', ({ target }) => (onBackdrop = target === dialog));
  // Closing any sooner would let the tap through to what lies beneath.
  dialog.addEventListener('click', ({ target }) => onBackdrop && target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  // Focusing Copy scrolls to it, which with large text would hide the formats.
  dialog.scrollTop = 0;
}

/** Shows text selected, where the clipboard is refused: on plain http, for instance. */
export function showToCopy(text: string): void {
  const box = element('textarea', { value: text, readOnly: true, rows: 4, ariaLabel: 'Text to copy' });
  openDialog('Copy', element('p', { className: 'note' }, COPY_BY_HAND), box);
  selectAll(box);
}

/** `toast` tells the reader something once the dialog has closed. */
export function showQuote(quote: Quotable, toast: (message: string) => void): void {
  const url = permalink(quote.path);
  const { parts, message, actions } = copyPanel({
    label: 'Copy quote',
    hasWorking: Boolean(quote.working?.length),
    write: (format, withWorking, forSheet) => writeQuote(format, quote, forSheet ? '' : url, withWorking),
    title: quote.title,
    url,
  });

  function add(): void {
    const refusal = addToReply([quote.path]);
    if (refusal) return message.replaceChildren(refusal);
    actions.closest('dialog')?.close();
    toast(`Added. Your reply has ${savedReply().length}: open it from the top of any page.`);
  }

  (actions.firstElementChild as HTMLElement).autofocus = true;
  actions.append(
    savedReply().includes(quote.path)
      ? element('a', { className: 'button', href: href(REPLY_PATH) }, 'See it in your reply')
      : element('button', { onclick: add }, 'Add to reply'),
  );
  openDialog('Quote', ...parts);
}
