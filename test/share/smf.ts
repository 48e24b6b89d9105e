// A model of what Simple Machines Forum 2.1 does to a post, written from reading its source: preparsecode(),
// utf8_sanitize_invisibles() and the smiley parser. It covers our tags, and text in Latin script or emoji.

const SMILEYS = String.raw`>:D :D ::) >:( :)) :) ;) ;D :( :o 8) :P ??? :-[ :-X :-* :'( :-\ ^-^ O0 C:-) O:-) O:) 0:)`;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#039;' };
const WORD = String.raw`[\p{L}\p{N}_]`;

const REFUSED = [
  String.raw`(?![\t\r\n])\p{Cc}`,
  String.raw`[\u00ad\u2061-\u2064\u206a-\u206f\ufeff\ufff9-\ufffc]`,
  String.raw`\u200b`,
  String.raw`(?<=${WORD})\u2060(?=${WORD})`,
];

const encoded = (text) => text.replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
const decoded = (html) =>
  Object.entries(ENTITIES).reduceRight((text, [sign, name]) => text.replaceAll(name, sign), html);

// A smiley counts after a space or one of these signs, and before anything but a letter or a digit. The post is HTML by
// then, so the semicolon of an entity is such a sign.
const codes = SMILEYS.split(' ').map((code) => encoded(code).replace(/[()[?*\\^]/g, '\\$&'));
const SMILEY = RegExp(String.raw`(?<=^|[\s>:?.;*\\()[\]])(${codes.join('|')})(?![\p{L}\d])`, 'gu');

/** What a post's readers see, without the marks that show as nothing. Each smiley is a ☺. */
export function shownBySmf(post) {
  const stored = encoded(post)
    // It reads these as characters in a forum that is not in UTF-8.
    .replace(/&amp;#(\d{3,5});/g, (_, number) => String.fromCodePoint(number))
    .replace(RegExp(REFUSED.join('|'), 'gu'), '\ufffd')
    .replace(/^\/me /gim, '* Poster ');
  return stored
    .split(/\[\/?(?:quote|b|i|url)(?:=[^\]]*)?\]/)
    .map((text) => decoded(text.replace(SMILEY, '☺')))
    .join('')
    .replaceAll('\u2060', '');
}

const asPosted = (text) =>
  text
    .replace(/[[\]<>]/g, (sign) => '()‹›'['[]<>'.indexOf(sign)])
    .replace(/\s+/g, ' ')
    .trim();

/** What they should see of a quote with its working. */
export const wholeQuote = ({ title, marks, text, working = [], credit, source }) =>
  [
    title,
    marks.join('; '),
    text,
    ...working.map((line, place) => `${place + 1}. ${line}`),
    [credit, source].filter(Boolean).join('. '),
  ]
    .filter(Boolean)
    .map(asPosted)
    .join('\n');
