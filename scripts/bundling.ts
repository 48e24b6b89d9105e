// How the browser's scripts are cut into files. Each setting here is for a budget in docs/speed.md.
import type { AstroUserConfig } from 'astro';

/** What the script of every page shares with the rest. */
const PAGE = /preload-helper|left-open[\\/]on-demand|search[\\/]start\.|reference[\\/]addresses/;
/** Preact and the parts of the frame that every calculator uses: one file compresses better than eight. */
const FRAME = /node_modules[\\/]preact[\\/]|calculators[\\/]frame[\\/]|share[\\/]address-bar|logic[\\/]require\./;
/** What every OverPower calculator that prices a card needs. */
const PRICES = /overpower[\\/](price-card|require-card|unsure-notes|typed-grid|set-of|picker[\\/]CardPicker)\./;
/**
 * What both deck checks need at once, less the card table, which other pages load by itself.
 * A module that they share and that is missing here would make one check load all of the other.
 */
const DECK =
  /overpower[\\/](deck[\\/](?!CardEditor|TeamFields|AddCard)|(clones|mend|require-choices|limits|doubt-about)\.)/;

/** Has Chromium compile a whole script as it downloads, off the main thread. That halves the work of waking a calculator. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export const bundling: AstroUserConfig['vite'] = {
  plugins: [
    {
      // Vite wraps each import() in a 1 kB helper that preloads CSS files, of which on-demand modules have none.
      name: 'plain-dynamic-imports',
      enforce: 'pre',
      apply: 'build',
      load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
    },
  ],
  environments: {
    client: {
      build: {
        modulePreload: false,
        rolldownOptions: {
          output: {
            postBanner: ({ name }) =>
              /^(frame|prices|team|battlesite|search-box|Island)/.test(name) ? COMPILE_HINT : '',
            chunkFileNames: ({ name }) => (name === 'left-open' ? '[name].js' : '_astro/[name].[hash].js'),
            codeSplitting: {
              // A group takes in what its modules import, unless an earlier group has.
              groups: [
                { name: 'page', test: PAGE },
                { name: 'frame', test: FRAME },
                { name: 'drawing', test: /styles[\\/]adopt|share[\\/](element|badge-row)|reference[\\/]badges/ },
                { name: 'prices', test: PRICES },
                { name: 'card-table', test: /overpower[\\/](card-table|resolve-character)\./ },
                { name: 'deck', test: DECK },
                { name: 'team', test: /overpower[\\/]team[\\/](?!Island)/ },
                { name: 'battlesite', test: /overpower[\\/]battlesite[\\/](?!Island|Folded|roster\.css)/ },
              ],
            },
          },
        },
      },
    },
  },
};
