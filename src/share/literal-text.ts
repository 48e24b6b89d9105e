// Makes text stay text in a forum: no tag, mention, smiley or link may come of it.

/** Invisible marks that break up what a forum would act on. Discord's is the first, but SMF shows that one as U+FFFD. */
const ZERO_WIDTH_SPACE = '\u200b';
const WORD_JOINER = '\u2060';

/** One line, with no controls that could reorder what follows, and none of the invisible marks that SMF refuses. */
function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?!\p{Join_Control}|\p{Emoji_Component})\p{Cf}/gu, '')
    .trim();
}

/** The start of a mention, a link or an emoji code: `@all`, `https://`, `example.org`, `:smile:`. */
const LINK_STARTS = /@|:(?=\S)|\/(?=\/)|\.(?=\p{L}{2})/gu;

/** One line that mentions nobody. */
export const plainLiteral = (text: string): string => oneLine(text).replaceAll('@', `@${WORD_JOINER}`);

const LOOK_ALIKES: Record<string, string> = { '[': '(', ']': ')', '<': '‹', '>': '›' };

/** The start of an entity, of SMF's `/me`, or of one of its smileys that has no colon: `8)`, `;)`, `;D`, `???`, `^-^`. */
const BBCODE_STARTS = /&(?=#?\w+;)|^\/(?=me)|8(?=\))|;(?=[)D])|\?(?=\?)|\^(?=-\^)/gi;

/** BBCode has no escape that every forum knows, and `<` can cut a BoardGameGeek post short, so brackets are swapped. */
export function bbcodeLiteral(text: string): string {
  return (
    oneLine(text)
      .replace(/[[\]<>]/g, (bracket) => LOOK_ALIKES[bracket] ?? bracket)
      .replace(LINK_STARTS, `$&${WORD_JOINER}`)
      .replace(BBCODE_STARTS, `$&${WORD_JOINER}`)
      // SMF refuses a joiner inside a word, so its smiley `O0` gets one in front.
      .replace(/(^|[^\p{L}\p{M}\p{N}_])(?=O0)/gu, `$1${WORD_JOINER}`)
  );
}

/** Escaped with backslashes, including the dot in an e-mail address and what would start a list. */
export function markdownLiteral(text: string): string {
  return oneLine(text)
    .replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*_[\]<>|~^#$]|&(?=\S)|\.(?=\u200b)|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

const DISCORD_LOOK_ALIKES: Record<string, string> = {
  ...LOOK_ALIKES,
  '\\': '∖',
  '`': "'",
  '*': '∗',
  _: 'ˍ',
  '|': '¦',
  '~': '∼',
};

/** The text of a link in Discord, which would show a backslash there. So its signs are swapped. */
export function discordLinkLiteral(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|~]/g, (sign) => DISCORD_LOOK_ALIKES[sign] ?? sign)
    .replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}
