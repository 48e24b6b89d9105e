// The choice of format, the preview and Copy, which the quote dialog and the reply's page share.
import { adoptStyles } from '../styles/adopt.ts';
import css from './dialogs.css?inline';
import { element } from './element.ts';
import { type FormatName, QUOTE_FORMATS, type WrittenQuote } from './quote-formats.ts';
import { savedFormat, saveFormat } from './saved-format.ts';

export const COPY_BY_HAND = 'This browser will not let the page copy for you. The text is selected: copy it from here.';
const MARKDOWN_NOTE = 'For Discourse and Reddit. On Reddit, switch to the Markdown editor before you paste.';
const FIT_NOTES: Record<WrittenQuote['fit'], string> = {
  whole: '',
  shortened: 'Shortened to fit one message. The link has the rest.',
  'too-long': 'The link alone is too long for one message.',
};

adoptStyles(css);

export function selectAll(box: HTMLTextAreaElement): void {
  box.focus();
  box.setSelectionRange(0, box.value.length);
}

function formatChoices(chosen: FormatName, onChoose: (format: FormatName) => void): HTMLElement {
  const choices = (Object.keys(QUOTE_FORMATS) as FormatName[]).map((format) => {
    const onchange = (): void => onChoose(format);
    const radio = element('input', { type: 'radio', name: 'quote-format', checked: format === chosen, onchange });
    return element('label', {}, radio, QUOTE_FORMATS[format].label);
  });
  return element('div', { className: 'formats', role: 'radiogroup', ariaLabel: 'Format' }, ...choices);
}

interface Copied {
  /** The label of the button that copies. */
  label: string;
  hasWorking: boolean;
  /** With `forSheet`, without the link, which a share sheet adds itself. */
  write: (format: FormatName, withWorking: boolean, forSheet?: boolean) => WrittenQuote;
  title: string;
  url?: string;
}

export interface CopyPanel {
  parts: HTMLElement[];
  message: HTMLElement;
  actions: HTMLElement;
}

/** It starts on the last format used, with Copy one tap away. */
export function copyPanel({ label, hasWorking, write, title, url }: Copied): CopyPanel {
  let format = savedFormat();
  const working = element('input', { type: 'checkbox', onchange: () => refresh() });
  const preview = element('textarea', { readOnly: true, rows: 8, ariaLabel: 'Preview' });
  const message = element('p', { className: 'note message', ariaLive: 'polite' });
  let note = '';

  function refresh(): void {
    const { text, fit } = write(format, working.checked);
    preview.value = text;
    message.textContent = note = FIT_NOTES[fit] || (format === 'markdown' ? MARKDOWN_NOTE : '');
  }

  function choose(name: FormatName): void {
    format = name;
    refresh();
    if (!saveFormat(name)) message.append(' Storage is blocked, so this choice lasts for this page only.');
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(preview.value);
      message.textContent = `Copied. ${note || 'Paste it into your post.'}`;
    } catch {
      message.textContent = COPY_BY_HAND;
      selectAll(preview);
    }
  }

  async function share(): Promise<void> {
    try {
      // The sheet leads to apps that know no forum's markup.
      await navigator.share({ title, text: write('plain', working.checked, true).text, url });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') message.textContent = 'Sharing did not work here. Copy it instead.';
    }
  }

  const actions = element(
    'div',
    { className: 'actions' },
    element('button', { className: 'primary', onclick: copy }, label),
  );
  if ('share' in navigator) actions.append(element('button', { onclick: share }, 'Share…'));
  const workingChoice = element('label', { hidden: !hasWorking }, working, 'Include the working');
  refresh();
  return { parts: [formatChoices(format, choose), workingChoice, preview, message, actions], message, actions };
}
