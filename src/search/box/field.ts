/** The attributes of the search field, in the dialog and on the /search/ page. */
export const FIELD = {
  name: 'q',
  type: 'search',
  'aria-label': 'Search the rulings',
  placeholder: 'When may I pass?',
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: 'false',
  enterkeyhint: 'search',
} as const;
