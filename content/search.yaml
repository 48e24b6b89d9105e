# Everyday words, for every game: a word that the rulings use, then what a player might type for it.
words:
  ability: [skill, perk, talent]
  accident: [accidental, oops, unintentional]
  add: [plus, sum, stack, tally]
  affect: [impact, influence, apply, work on, mess with, screw over, screws]
  after: [afterwards, later, already, afterward, post]
  against: [vs, versus, v, facing]
  allowed: [legal, permitted, valid, legit]
  announce: [declare, tell, say, warn]
  attack: [atk, hit, swing, strike, swung]
  before: [prior, earlier, previous, beforehand, in advance, ahead of time, up front]
  best: [strongest, greatest]
  block: [defend, stop, parry]
  bonus: [boost, buff, pump, modifier, stronger, tougher]
  both: [each other, everyone, mutual, two players, neither]
  broke: [broken, break, violate]
  buy: [bought, purchase]
  calculate: [work out, figure out, compute, math, formula, calc]
  change: [alter, modify]
  character: [hero, guy, dude, char, toon, person, people]
  cheaper: [discount, cheap, reduce, bargain, less, sale]
  choose: [pick, select, decide, chose, chosen]
  combine: [merge, together, team up]
  copy: [duplicate, identical]
  cost: [price, pay, paid, expensive]
  damage: [dmg, hurt, harm, injure, injury, wound]
  deck: [library]
  defend: [defensively, protect]
  defense: [def]
  deliberate: [on purpose, intentional, intentionally]
  die: [dead, death, dying, killed, perish]
  different: [differ, distinct, unlike, diff]
  discard: [throw away, throw out, toss, dump, ditch, pitch, get rid, trash]
  draw: [drew, drawn, pull, grab]
  empty: [run out, ran out, exhausted]
  end: [finish, ending, game over]
  example: [sample, eg, walkthrough]
  exceed: [go over, above, beyond, too many]
  exception: [exempt, excluded]
  expensive: [dearer, pricey, pricier, priciest, costly, costlier]
  extra: [additional, bonus, spare]
  extra time: [overtime]
  fight: [combat, fought, brawl, battle]
  find: [found, caught, notice, discover, realize]
  first: [1st, opening]
  forgot: [forget, forgotten]
  free: [no cost, nothing, zero]
  give: [gave, given, grant]
  hand: [holding]
  heal: [recover, restore, cure]
  help: [aid, support, assist]
  highest: [biggest, largest, top, best, bigger, higher, larger]
  hold: [held, keep, kept]
  ignore: [bypass, immune, disregard]
  illegal: [banned, forbidden, prohibited, disallowed]
  in a row: [consecutive, back to back, successive]
  keep: [kept, retain, save, hang on]
  kill: [destroy, defeat, slay, eliminate, take out, take down, finish off, squash, crush, smash, wipe out]
  last: [duration, how long, expire, stick around, remain, only one left, remaining, sole]
  limit: [max, maximum, cap, how many, most]
  list: [named, roster]
  look: [peek, see, view, spy]
  lose: [lost, loss, beaten, forfeit]
  lowest: [smallest, minimum, min, cheapest, smaller, lower]
  minimum: [min, at least, fewest, least]
  mistake: [error, mess up, screw up, goof, blunder, slip up]
  move: [travel, walk, relocate, go]
  multiply: [times, multiplier, doubled, tripled]
  must: [have to, has to, forced, mandatory, required, compulsory]
  negative: [minus, below zero]
  nobody: [no one, neither]
  nothing: [zero, none]
  old: [older, original, vintage, early]
  opponent: [enemy, foe, opp, rival, other player, other guy, other side]
  optional: [voluntary, skip, decline, refuse, opt out]
  order: [sequence, phase, step, priority, which first]
  pay: [afford]
  player: [ppl]
  penalty: [punishment, punish, consequence]
  play: [use, run, bring, field]
  point: [pts, pt]
  promise: [swear, swore]
  protect: [guard, safe, immune]
  raise: [increase, go up, improve]
  random: [blind, face down]
  reduce: [decrease, lower, drop, go down, reduction]
  remove: [delete, erase, get rid]
  return: [come back, bring back, get back, go back, revive, resurrect, respawn]
  reveal: [show, shown, flip]
  sacrifice: [sac, sack]
  same: [identical, equal, matching]
  second: [2nd, another]
  set up: [setup, starting]
  several: [multiple, more than one, many]
  shuffle: [reshuffle]
  simultaneously: [same time, at once, same moment, together]
  split: [divide, share]
  start: [begin, beginning]
  stat: [score, rating, number]
  steal: [stole, stolen, take, grab, nick, snatch]
  stop: [prevent, cancel]
  surcharge: [tax]
  swap: [switch, exchange, trade]
  take: [took, taken, receive]
  team: [squad, lineup, party, crew, roster]
  third: [3rd, 1/3]
  tie: [tied, draw, equal, same total, stalemate]
  total: [sum, altogether, overall]
  tournament: [tourney, competitive]
  turn: [my go]
  twice: [double, 2x, x2, two times]
  unusable: [useless, unplayable, cant use, cant play]
  usable: [playable]
  weakest: [smallest, lowest]
  why: [reason, rationale, purpose]
  win: [won, victory, beat, wincon, win condition]
  without: ['no', wo, lack, missing]
  work out: [figure, calculate, compute]

# Whole subjects that we have no rulings on, and some ways to ask about each.
unanswered:
  buying, selling and collecting:
    - what is my collection worth
    - where can i buy cards
    - sell cards on ebay
    - price of a sealed booster box
    - what comes in a booster pack or starter deck
    - how to tell the rarity of a card
    - how rare is a foil or hologram
    - is this card fake or a reprint
    - which expansion should i buy
    - is it worth buying, and is it in print
    - what sleeves, binder or storage fit
    - replacement for missing pieces
  advice on what to play:
    - best deck or team for a beginner
    - tier list
    - who is the strongest or weakest
    - strategy tips
    - which is the best one to pick
    - is it overpowered or broken
    - is it any good
    - advice on how to beat it
    - what do you recommend
    - most fun or favourite
  playing online, and finding players:
    - where can i play online
    - is there an app
    - tabletop simulator mod
    - discord server or facebook group
    - find players near me
    - does anyone still play
  how a tournament is organised:
    - swiss rounds and byes
    - tournament prizes
    - is there a sideboard
    - hand in a decklist
    - are proxies allowed at a tournament
    - when is the next tournament or nationals
    - banned list for tournaments today
  other games:
    - magic the gathering or mtg
    - pokemon
    - yugioh
    - hearthstone
    - warhammer
    - gurps
    - catan
