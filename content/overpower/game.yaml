title: OverPower
summary: The official rulings and errata, and the New England format for building teams.
introduction: >-
  OverPower is the superhero card game of 1995 to 1999. Each player leads four characters through a series of battles,
  attacking to knock out the other team and venturing Mission cards on the result. Two sets of rules are here. The
  official rulings settle Battlesites, knockouts, defending, passing and tournament conduct. New England is a fan format
  of 2000 that changes how a team is built and priced, and applies only where the players have agreed to it. Neither
  replaces the rulebook; the few base-game rules that they lean on are marked as such.
aliases: [Over Power, Marvel OverPower, DC OverPower]
order: 1
colour: { light: '#9a4309', dark: '#f3ad7c' }
sources:
  overpower-official-rulings:
    title: Official OverPower rulings
    credit: Rulings from the official OverPower website, undated, as kept by a fan site.
    standing: Official
    url: http://members.tripod.com/op_legacy/resources/errata.htm
  overpower-new-england:
    title: New England rules
    credit: '"Rules Focus", 26 March to 2 April 2000, on the New England alternative rules.'
    standing: Fan format
    url: https://geocities.datacellar.net/TimesSquare/Arena/4404/ruleweek.html
  background:
    title: OverPower base game
    credit: Rules that the two texts assume, taken from fan references and the card list. Each ruling names its own pages.
    standing: Base game
data:
  - title: OverPower characters and locations
    url: https://github.com/KyleGowen/excelsior
    credit: >-
      The card numbers are a fan's transcription, and nothing was checked against printed cards, so check yours. The
      flags for inherent abilities are model-labelled: an AI model read them from that transcription. The lists are from
      the GitHub repository KyleGowen/excelsior (src/resources/legacy, commit 9db9c9f; its package.json declares the MIT
      licence), which credits the wiki at cardguide.fandom.com; its OP and CL indexes name no source. No card text is
      reproduced.
chapters:
  - team-building
  - character-cost
  - cost-caps
  - clones-and-variants
  - new-england-qa
  - battlesites-and-home-bases
  - defending-and-negating
  - passing
  - knockouts
  - card-rulings-and-errata
  - reneges
  - stalling
