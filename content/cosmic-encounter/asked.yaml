# More ways to ask for each ruling or card, in a player's loose words. They are model-written, and only search reads them.
asked:
  ce-additive-kickers:
    - where are the rules for mayfair's adding kickers
    - my kicker has a plus sign instead of a times
    - does a plus kicker matter against overkill
    - which set had additive kickers
    - is there an official ruling on non multiplying kickers
    - were addition kickers announced for the mayfair expansion
  ce-after-the-encounter:
    - where do used encounter cards go
    - are reinforcements spent after the fight
    - do i draw a new card after the battle
    - can i reuse a card that won
    - cleanup steps at the end of an encounter
    - are both cards tossed or only the loser's
    - does my attack card go back to my hand
    - when exactly are the played cards discarded
    - does the winner keep his card
    - is a negotiate discarded after it is used
    - do i get my plus cards back after the battle
    - are encounter cards discarded before or after compensation
    - who goes next once the encounter is finished
    - are attack cards single use
  ce-alert-levels:
    - what is the colored light on the alien sheet
    - is the alien color a power ranking or difficulty
    - easiest aliens to teach with
    - are green aliens weaker than the rest
    - how many games before trying the harder aliens
    - should we add flares or yellow aliens first
    - what do green yellow and red mean on aliens
    - are red aliens stronger
    - which aliens should beginners use
    - what does red alert mean
    - what is a yellow alert alien
    - should new players avoid red aliens
    - which aliens are for experts
    - how can i tell how complex an alien is
    - is it unfair to play green against red aliens
    - what are the alert levels
    - when should we move on to yellow aliens
    - what order should we introduce the aliens in
    - what does the traffic light on my alien mean
    - are red powers better or just more complicated
    - best alien color for a first game
    - when are we ready for the advanced aliens
  ce-alien-power:
    - does alien get the trauma back if the abducted ship is zapped
    - which pile does a shipless trauma card go to
    - does a trauma stay in play without its ship
    - can ship zap get rid of a trauma
    - does a removed trauma go to the essence discards
    - captured ship taken off alien's trauma what now
  ce-alien-sheet:
    - what is the strip along the bottom of my alien
    - can i skip a mandatory power when it hurts me
    - how do i know when my ability can be used
    - difference between optional and mandatory powers
    - what do the highlighted phases mean
    - do flares and artifacts use the same timing strip
    - do i have to use my alien power
    - what does mandatory mean on my alien
    - what does optional mean on my alien
    - what are the orange boxes on the alien card
    - how do i read an alien sheet
    - can i use my power in a phase that is not lit
    - my sheet says main player only can i use it as ally
    - where does it say if my power works as an ally
    - can i use an optional power one encounter and not the next
    - can i choose not to use my ability
    - how do i tell which phase an artifact is played in
    - what are the little labels at the bottom of a flare
    - do techs have phase and role restrictions
    - can we force him to apply his mandatory ability
    - what does the role box on my power mean
    - how can i tell if my power is compulsory
  ce-alliances:
    - can attacker and defender both ask the same player
    - do i answer before the defender has invited anyone
    - can i help both sides in one fight
    - must i invite everyone or can i pick
    - who declares first among the invited players
    - can i turn down a request for help
    - max ships i can lend as a helper
    - do i commit ships before the next player decides
    - where do defending helpers put their ships
    - can i jump into a fight nobody asked me to
    - how do alliances work
    - who invites allies first
    - can i ally without being invited
    - what order do allies join in
    - both sides invited me what do i do
    - how many ships can an ally send
    - can i ally with zero ships
    - do i have to accept an invitation
    - how many allies can one side have
    - can i invite the whole table
    - can i attack without inviting anyone
    - can the defender ask for allies too
    - can i invite the player i am attacking
    - can invitations be secret
    - can i wait to see who others join before answering
    - do allies answer clockwise from the attacker or defender
    - do allies decide at the same time
    - where do offensive allies put their ships
    - do defensive ally ships go on the planet
    - are defensive allies considered in the gate
    - can ally ships come from foreign colonies
    - can i take ally ships from several planets
    - do allies get a colony when the offense wins
    - what happens to ally ships if their side loses
    - what do allies get if the main players make a deal
    - only the attacker invited me can i join the defender
    - can i split my ships between offense and defense
    - can i stay neutral when both ask me
    - does the defender hear the attacker's invites before inviting
    - is the four ship limit per ally or per side
    - must i say how many ships when i join
    - what do i risk by joining a fight
    - what do i gain by helping the attacker
    - can i leave the leader out of my invitations
    - do helpers die along with the loser
    - when do i accept or decline an alliance
    - what happens in the alliance phase
    - can i force my way in to stop the leader
    - does an ally have to match the main player's ships
    - can everyone gang up on one player
  ce-allies-normal-cone:
    - i joined the attack and both flipped overkill do i land
    - helped the defender in a double overkill what is my payout
    - do supporters lose tokens when overkills tie in a regular cone
    - where do defending allies go after two overkills normal cone
    - does every attacking ally get a base when overkills clash
    - are both sets of allies paid when overkills tie
  ce-allies-reverse-cone:
    - flipped cone and two overkills what do helpers get
    - i backed the defender in a reversed double overkill do i land
    - do attacking allies go home when overkills tie in reverse cone
    - does the defender stay put after two overkills with cone reversed
    - are ally prizes swapped in a backwards cone overkill tie
    - do offensive allies miss the base in reverse cone double overkill
  ce-amoeba:
    - can amoeba add ships after cards are down
    - is there a cap on how many ships amoeba piles in
    - can amoeba run away before the flip
    - does amoeba need a ship in the fight to ooze
    - does amoeba lose its power midway through emptying its planets
    - can amoeba ooze as an ally without its flare
    - how does amoeba's power work
    - can amoeba have more than four ships attacking
    - can amoeba bring in all twenty ships
    - can amoeba pull every ship out of the encounter
    - can amoeba move ships after the cards are revealed
    - can amoeba bring extra ships when defending
    - when does amoeba change its ship count
    - amoeba has no ships on the attacked planet can it add some
  ce-amoeba-flare:
    - is amoeba still an ally after withdrawing everything with the super
    - can wild amoeba add defenders to my empty planet
    - does super amoeba pulling out count as refusing grudge
    - does oozed out amoeba count as allied for wild mutant
    - do i need a ship there to use wild amoeba on defense
    - does leaving with super amoeba undo the alliance
  ce-anti-matter:
    - do i want a low card against antimatter
    - does antimatter subtract his own ships
    - do my helpers lower my total when fighting antimatter
    - how to count a battle with anti-matter
    - does low score win when antimatter is only an ally
    - does an allied fungus stack count as minus one against antimatter
    - how does anti-matter's power work
    - does the lower total win against anti-matter
    - do my own ships add or subtract against anti-matter
    - do anti-matter's allies subtract their ships
    - alien where the smallest number wins
    - does sending more ships hurt me against antimatter
    - i had the higher attack why did antimatter win
    - how much does an allied fungus stack subtract with anti-matter
  ce-anti-matter-flare:
    - is my flare discarded when antimatter's flare blocks it
    - can i play a different flare after wild antimatter stops one
    - does super antimatter block wilds and supers
    - do i need to be in the fight to use wild antimatter
    - can i retry a flare blocked by antimatter this encounter
    - what could the eon super antimatter stop
  ce-arcade:
    - can arcade take a horde token
    - can arcade grab merchant's hired ships
    - does arcade have to win to pwn against a negotiate
    - does pwning count as a capture for other effects
    - arcade attacked a negotiate but lost to loser's upset still pwn
    - can arcade steal things that only act as ships
  ce-architect:
    - architect lost his power do towers still double
    - what does permanent mean for architect's towers
    - do architect's stacks fall apart when his sheet flips
    - does a cosmic zap turn off the tower bonus
    - what is a tower worth with architect powerless
    - do i unstack towers after losing my ability
  ce-bandit:
    - is there a separate encounter deck for bandit
    - what is the errata for bandit
    - which pile does bandit flip cards from
    - does bandit use the main draw deck
    - is encounter deck on bandit a typo
    - cannot find the deck that bandit mentions
  ce-barbarian-consolation:
    - negotiated against barbarian do i lose the cards i collect
    - how many cards does barbarian keep from my hand
    - can barbarian choose not to pillage
    - does barbarian loot when he wins on defense
    - what happens to the cards barbarian does not take
    - could my compensation include cards barbarian just looted
    - does barbarian loot before or after compensation
    - do i lose my entire hand when barbarian beats me
    - does barbarian still pay compensation after looting
    - can barbarian steal back the compensation i took
    - is barbarian's looting mandatory
    - do i get back the cards barbarian does not want
    - barbarian attacked with four ships how many cards does he steal
    - does barbarian get to pick which of my cards he keeps
  ce-barbarian-flare:
    - can i look at my rewards before ditching them with wild barbarian
    - does wild barbarian replace the cards i toss
    - can wild barbarian discard cards i already had
    - flare to get rid of junk i just drew as rewards
    - can i dump only some new cards with wild barbarian
    - does wild barbarian work on both rewards and compensation
  ce-basic-edicts:
    - are artifacts one time use
    - can i play an artifact on someone else's turn
    - how do i know when an artifact is playable
    - can an artifact be my face down battle card
    - list of base set artifacts and copies
    - how many zaps are in the deck
    - what are artifact cards for
    - do i discard an artifact after playing it
    - does an artifact go back to my hand
    - can i reuse an artifact next encounter
    - do artifacts stay in play
    - do artifacts count as encounter cards
    - can i play an artifact instead of an attack
    - who is allowed to play an artifact
    - can i use artifacts whenever i want
    - do i have to be a main player to use artifacts
    - can a bystander play artifacts
    - how many artifacts come in the base game
    - how many different kinds of artifact are there
    - which artifact can only the offense play
    - which artifacts can be played in any phase
    - which artifacts are played during resolution
    - what phase is quash played in
    - what phase is ionic gas played in
    - how many cosmic zaps are there
    - how many copies of mobius tubes are there
    - is there only one plague in the base deck
    - are edicts the same as artifacts
    - what does mayfair call artifacts
    - are there extra artifacts in the reward deck
    - does an artifact's effect happen only once
    - must i follow the timing printed on an artifact
  ce-bleeding-heart:
    - which attacks turn into negotiates under bleeding heart
    - when does bleeding heart declare peace
    - does an 11 stay an attack against bleeding heart
    - how many cards do i steal when peace is called
    - can bleeding heart meddle in other people's fights
    - we both played low attacks under bleeding heart do we deal
  ce-bulwark:
    - when does bulwark's protection not work
    - does bulwark save ships that are forced to leave
    - bulwark against an effect with no fixed number of losses
    - can bulwark ever lose all his ships to the warp
    - exceptions to bulwark reducing losses
    - where do bulwark's ships go if they cannot remain in place
  ce-butler-flare:
    - he won the encounter i gave via wild butler do i continue
    - does my turn end if the wild butler stand in loses
    - do i restart at regroup after wild butler
    - does his deal count as my success with wild butler
    - wild butler errata for the last line
    - does wild butler use up one of my encounters
  ce-bystanders:
    - do third party ships help defend the planet
    - does a winning attacker wipe out everyone on the planet
    - do my ships already on the planet add to my attack
    - can i ally using ships from the planet under attack
    - my ally side lost does my colony on that planet die
    - are neutral colonies safe during a battle
    - what happens to other players' ships on the attacked planet
    - i have a colony on the target planet am i involved
    - do i lose my ships if the planet's owner loses
    - do all ships on the planet count for the defense
    - whose ships go to the warp on a shared planet
    - does the attacker fight everyone on the planet
    - am i automatically an ally if i have ships there
    - do my ships on the planet count if i ally with defense
    - does my colony there add to the offense when i ally
    - what is a bystander
    - can the defender count my guys on his planet
    - does the winner kick out other foreign colonies
    - attacking a planet with several colors who defends
    - do i have to help defend a planet i share
    - is my foreign colony at risk when the owner is attacked
    - do uninvolved ships add to either total
    - does my existing colony die if my attack there fails
    - can i commit ships from my colony on the target planet
    - do ships i commit from the attacked planet count
    - do bystander ships go to the warp
    - do i keep my point when someone invades that planet
    - three players on one planet which ships count in battle
    - can i stay out of a fight on a planet i occupy
    - do i count only the defender's color on the planet
    - does the attacker land next to the other colonies
    - are my uncommitted ships there safe when i ally and lose
  ce-calculator:
    - does equalize subtract the low card from the high one
    - 20 versus 6 equalized what are the values
    - can calculator equalize after seeing the cards
    - does the smaller attack change when calculator equalizes
    - does equalizing do anything against a negotiate
    - is the kicker applied before or after equalizing
    - how does calculator's power work
    - what does equalize mean for calculator
    - when must calculator declare equalize
    - what if both attacks are the same when calculator equalizes
    - is calculator's own card reduced if it is higher
    - can calculator equalize as an ally
    - alien that reduces the bigger attack to the difference
    - does equalizing make both attack cards equal
  ce-captured-ships:
    - is the ship bride married considered a prisoner
    - do effects on captured ships apply to patriot's
    - what is the status of my ship on bride's sheet
    - does handing patriot a ship count as capture
    - do captured ship effects reach bride's engagement ship
    - are ships given to patriot or bride treated as captives
  ce-card-types:
    - list of all the card categories
    - are attack and negotiate separate types
    - is morph its own kind of card
    - which new sorts of card do expansions add
    - difference between flares artifacts and reinforcements
    - how many different card kinds in the base set
    - is encounter card a card type
    - what counts as a card type for plague
    - what card types can hate affect
    - are kickers and rifts their own types
    - do flares count as a type of card
    - are retreat and intimidate separate card types
    - what kinds of cards are there
    - are artifacts and reinforcements the same type
  ce-card-value-and-identity:
    - does a modified attack use its original number for triggers
    - can two powers alter the same card one after another
    - does compensation go by what my card became
    - when does the face value of a card matter
    - is a negotiate warhawk made 00 affected by joker's wild
    - does a transformed card keep its type outside the fight result
  ce-card-zap:
    - can card zap counter a cosmic zap
    - how do i cancel someone's artifact
    - does a countered flare go to the discard pile
    - can i play another flare after mine got card zapped
    - when exactly do i throw down card zap
    - can card zap stop plague or mobius tubes
    - what does card zap do
    - can i card zap a flare
    - can you zap a zap
    - can a card zap cancel another card zap
    - how do i stop a flare someone just played
    - which cards can card zap negate
    - does card zap work on super flares
    - does card zap work on wild flares
    - can i card zap on another player's turn
    - can i card zap when i am not in the encounter
    - is card zap limited to a certain phase
    - do i lose my flare for good if it is zapped
    - does a zapped flare return to my hand
    - does a cancelled artifact get discarded
    - do i get my artifact back after a card zap
    - does a card zapped card still have any effect
    - does a negated flare use up my one flare
    - he zapped my power can i cancel his zap
    - how do i protect my power from a cosmic zap
    - is card zap an artifact
    - can i card zap a flare still in his hand
    - do i have to wait until he plays it to zap
    - can i card zap an artifact long after it resolved
    - is there a counterspell for artifacts
    - what card blocks a flare
    - can card zap block emotion control
    - can i card zap a force field
    - can i card zap quash to save our deal
    - can card zap cancel ionic gas
    - does card zap work against both flares and artifacts
    - my cosmic zap got card zapped does his power work
    - can he counter my card zap with his own
    - how do i get rid of a flare he keeps using
    - where does a card go after being card zapped
    - flare was zapped may i try a second this encounter
    - can i respond to an artifact with card zap
    - can an ally play card zap
    - can card zap be played at any time
    - does zapping a flare destroy it or just stop it
    - can i nullify an artifact aimed at me
  ce-cards-before-consolation:
    - can i burn a reinforcement so he cannot steal it
    - is it too late to play cards once he starts drawing
    - can i wait to see if hacker targets me before dumping
    - may i throw away unplayable cards to dodge compensation
    - last moment to use my artifacts before paying a negotiate
    - can i still zap once my hand is being targeted
    - can i play cards before he takes compensation
    - can i empty my hand to avoid paying compensation
    - can i play reinforcements against a negotiate just to dump them
    - can i use a flare in response to compensation
    - he picked my artifact can i play it before handing it over
    - does compensation happen before i can use my other cards
    - can i respond with cards when an effect is stealing my hand
    - can i dump reinforcements after an overkill is played
  ce-cavalry-both-sides:
    - cavalry and the enemy main player both flip overkill who wins
    - does cavalry plus my overkill outnumber their single overkill
    - is consolation paid when cavalry matches the opposing overkill
    - three overkills in one challenge what is the result
    - i attacked and cavalry overkilled into their overkill do i collect
    - do both sides win if cavalry answers overkill with overkill
  ce-cavalry-card-effects:
    - must cavalry play face up against oracle
    - is cavalry's extra card immune to encounter card effects
    - which card does sorcerer take when cavalry is helping
    - does mayfair cavalry share effects on the main player's card
    - do powers aimed at my card also hit my cavalry ally's
    - is cavalry's card treated differently in mayfair and ffg
  ce-cavalry-friendly-overkill:
    - cavalry dropped an overkill for me do we win
    - whose hand does the loser raid after cavalry's overkill
    - i attacked and cavalry overkilled do i owe consolation
    - lost to overkills from both cavalry and his main player who pays
    - does my compromise cancel my cavalry ally's overkill
    - compromised against cavalry's overkill is my consolation double
  ce-cavalry-opposing-overkill:
    - enemy overkilled me and my cavalry ally who collects
    - can cavalry's attack save us from an overkill
    - i overkilled a side with cavalry who do i owe
    - does cavalry need a compromise to collect from an overkill
    - do both cavalry and his main player draw from the overkiller
    - what does nc mean in the cavalry table
  ce-cavalry-power:
    - does cavalry add his own attack card to our total
    - can cavalry use a kicker while allied
    - can cavalry help out at a moon
    - when does cavalry put his card down
    - cavalry negotiated and our side lost does he steal cards
    - does cavalry keep his card after the fight
  ce-challenge-steps:
    - sequence of play cheat sheet
    - do we invite allies before or after picking cards
    - does regroup come before flipping destiny
    - walk me through one full encounter
    - what comes after the launch phase
    - do i send ships before asking for help
    - why do the two rulebooks list different phase counts
    - list the phases in order
    - what is the first thing i do in an encounter
    - where does planning fall in the round
    - what are the phases of an encounter
    - how does a turn work
    - are there seven or eight phases
    - what order do things happen in a fight
    - do i flip destiny before launching ships
    - when do we choose our encounter cards
    - when in the sequence are allies invited
    - which phase are reinforcements played in
    - what comes after the destiny phase
    - what comes right before the reveal
    - what happens in the planning phase
    - what happens in the reveal phase
    - what is the resolution phase
    - what is the last step of an encounter
    - do i aim the gate before or after alliances
    - do i see who joined before picking my card
    - is start turn a separate phase
    - what do the phase names on the cards mean
    - turn summary for new players
    - do i commit ships before choosing a card
    - what are the steps of an attack
    - when do we turn our cards face up
    - is alliance before planning
    - what do i do on my go
    - does launch come before or after alliance
    - step by step flow of a battle
  ce-changeling:
    - is changeling's power swap permanent
    - does my opponent become changeling after the trade
    - does changeling copy my alien or take it
    - can changeling draw a card instead of swapping
    - what does changeling get from pentaform
    - can changeling both draw and switch aliens
    - how does changeling's power work
    - do i get my alien back from changeling after the encounter
    - changeling stole my power what do i play as now
    - does changeling take all of pentaform's life stages
    - does changeling have to swap aliens every fight
    - do we physically trade sheets with changeling
    - does changeling's drawn card go into his hand
    - does changeling's sheet mean warrior's points or tokens
  ce-choosing-lost-ships:
    - card says lose ships which ones do i remove
    - do i decide which planets my casualties come from
    - who selects the extra ships lost to gambler or skeptic
    - can i give up a ship that is researching tech
    - grudge penalty but all my ships are in the fight
    - can i pay for wild void with a ship in the encounter
    - who chooses which ships go to the warp for an effect
    - can my opponent pick which ships his power kills
    - can i sacrifice a ship that is already in the warp
    - can i pay a cost with captured ships i do not control
    - where do i take penalty ships from
    - no ships outside the encounter do i still pay the penalty
    - can i use an effect without a spare ship to sacrifice
    - do i select the ship i have to hand over
  ce-chosen:
    - how many cards does chosen draw after the flip
    - can chosen replace his negotiate with a drawn attack
    - can chosen use more than one of the three cards
    - what happens to the cards chosen does not use
    - can i wait until chosen picks before zapping
    - does the old chosen draw only one card
    - can chosen add the drawn attack to his own
    - does chosen keep the extra cards in his hand
    - chosen drew a flare or artifact can he keep it
    - can chosen add an attack on top of a negotiate
    - is it too late to zap chosen after he draws
    - can chosen use his power as an ally
    - does chosen see my card before asking for divine intervention
    - can mayfair chosen add the card or only replace
  ce-chronos:
    - can i replay the same attack after chronos rewinds
    - do spent tokens come back on a chronos do over
    - can chosen or sorcerer act again after the rewind
    - chronos set aside my only encounter card what now
    - does deuce get his second card back from chronos
    - do cards played before planning return when chronos rewinds
    - do i get my card back when chronos time travels
    - can i use the same flare again in chronos's replay
    - does my kicker return to hand when chronos redoes the fight
    - do artifacts played after the reveal come back with chronos
    - does a flare's effect carry over into chronos's replay
    - can i use a power i skipped before chronos rewound
    - do once per encounter powers reset when chronos replays
    - does chronos take back his own encounter card for the redo
  ce-chrysalis:
    - do chrysalis's nine other flares get discarded or boxed
    - where do wild chrysalis's extra flares end up
    - can chrysalis turn into an alien with game setup text
    - does chrysalis keep the flare of the alien it becomes
    - when does chrysalis hatch into a new alien
    - how many aliens does chrysalis get to choose from
  ce-citadel:
    - do built citadels vanish when the sheet is flipped
    - citadel's sheet got discarded what about the fortresses
    - down to two home colonies do i remove my citadels
    - when are citadel cards cleared off the planets
    - face down versus discarded sheet for citadel
    - do i have to rebuild citadels after regaining my power
  ce-clone:
    - can clone keep his 40 forever
    - does clone have to take his card back
    - can clone recycle a negotiate
    - does clone keep the card even after losing
    - does clone pick his card up before or after compensation
    - which alien never discards its attack card
    - how does clone's power work
    - can clone play the same attack every fight
    - can clone discard his card to get a new hand sooner
    - is clone's power optional or mandatory
    - when does clone's card return to his hand
    - can clone reuse his card in the second encounter
    - does clone get his card back on defense too
    - can clone keep his negotiate after making a deal
    - can clone take back a morph
    - is there a limit on how often clone reuses a card
    - does clone need to win to retrieve his attack
    - can clone keep the opponent's card instead of his own
    - can clone take back artifacts he plays
    - does clone's ability do anything as an ally
    - can clone let a weak card go to the discard pile
    - clone keeps replaying his best card is that allowed
  ce-clone-consolation:
    - does clone pick up his attack before paying me
    - is clone's winning card safe from my negotiate
    - which comes first cloning or compensation
    - does clone risk losing his reused card to a negotiator
    - clone has an empty hand can i grab the card he played
    - is clone's attack in his hand when i draw from it
    - can i steal clone's played card as compensation
    - i negotiated against clone can i take his 40
    - does clone shuffle his attack into his hand before i draw
    - does compensation happen before clone retrieves his card
    - can negotiating get rid of the card clone just used
    - which of clone's cards can i take for compensation
    - does clone's attack stay on the table while i collect
    - clone owes more cards than he holds is his attack included
    - can clone wait until after compensation to take his card
    - is the cloned card part of the random compensation draw
    - can i make clone take his card back before i collect
    - clone beat my negotiate does he keep his attack for sure
    - clone attacked with his last card what compensation do i get
    - is clone's encounter card protected when he pays for my ships
    - order of clone's power and taking cards for lost ships
    - can clone lose the card he just played to compensation
  ce-clone-filch-fido:
    - clone versus filch who has priority
    - does fido or filch get first dibs on a card
    - can fido fetch the card clone is keeping
    - does clone get his kicker back too
    - after a sorcerer switch does clone keep his original card
    - can filch grab an attack with a reward back
    - can filch steal clone's card
    - clone and filch both want the same attack who gets it
    - can clone keep his 40 when fighting filch
    - does clone beat fido to the encounter card
    - filch and fido both claim the discard who wins
    - can filch steal my kicker
    - which card does filch take after sorcerer swaps
    - which card does clone keep against sorcerer
    - can fido retrieve an encounter card from the reward deck
    - does timing order matter between clone and filch
    - filch is the attacker does he get clone's card first
    - can clone reuse a multiplier every fight
    - does filch get the x2 along with my attack
    - sorcerer switched cards can clone keep sorcerer's card
    - can filch take back his own card after sorcerer's switch
    - what order do clone filch and fido act in
    - does filch get anything when clone takes his card back
    - can fido snatch the card before filch does
    - does filch's power override clone's
    - can clone stop fido from fetching his attack
    - are reward deck attacks off limits to filch and fido
    - does a kicker count as an encounter card for clone or filch
    - sorcerer took clone's big attack does clone get it back
    - how do we break a tie between fido and filch
    - three aliens want the same played card who takes it
    - does clone keep the card he chose or the one swapped in
  ce-clone-flare:
    - how many cards can super clone steal
    - can super clone pick an amount between normal and double
    - super clone but the opponent is short on cards
    - can super clone take less than normal compensation
    - lost three ships with super clone can i take six
    - how does super clone change a losing negotiate
  ce-colony:
    - is one ship enough to hold a colony
    - difference between home and foreign colonies
    - do four ships on one planet score more than one
    - can rival ships coexist on a single planet
    - which colonies count as points
    - what are home colonies good for
    - can i have two colonies on the same planet
    - is a ship in someone else's system a foreign colony
    - how many players can have colonies on one world
    - what does having a base on a planet mean
    - what is a colony
    - what is a foreign colony
    - what is a home colony
    - how many ships make a colony
    - can two players share a planet
    - does a single guy on a planet count
    - is a colony the same as a planet
    - do more ships make extra colonies
    - landed again on a planet i already occupy second colony
    - is my colony still home if an opponent is there too
    - is his colony on my planet foreign for him
    - do ships on my own planets count as foreign colonies
    - which kind of colony keeps my power working
    - do foreign colonies help me keep my power
    - is there a limit of colors on one planet
    - do i need four ships for it to be a colony
    - how do i count my colonies
    - does a shared planet count as a colony for both
    - down to one ship there is it still a colony
    - is each ship a separate colony
    - can i have a colony where someone else already has one
    - do i need the most ships on a planet to count
    - what makes a colony foreign
    - does a planet belong to just one player
    - do two stacks on one world count twice
    - home base versus outside base
  ce-common-rewards:
    - variant without a separate reward deck
    - can anyone draw kickers and rifts in common rewards
    - does the ultra limit apply when the decks are combined
    - are reward cards treated as normal once mixed in
    - what is the common rewards variant
    - is putting rewards in the regular draw pile official
  ce-compensation-or-rewards:
    - which payout comes from his hand and which from the deck
    - do allies get compensation or rewards
    - can i take warp ships instead of compensation cards
    - do rewards come out of the loser's hand
    - why would i play a negotiate and lose on purpose
    - does my ally's dead fleet add to my compensation
    - how does compensation work
    - what is the difference between compensation and rewards
    - how many cards do i get for compensation
    - i negotiated and he attacked what do i get
    - is compensation random or do i choose
    - can i look at his hand when taking compensation
    - does the winner choose which cards to give as compensation
    - do i draw compensation from the deck
    - who do i take compensation from
    - can i take compensation from his allies
    - what if he has fewer cards than i am owed
    - opponent has an empty hand do i get compensation
    - do i draw the shortfall from the deck if he runs out
    - can compensation take his entire hand
    - do i get compensation if i lose with an attack card
    - does the loser always get to steal cards
    - can the attacker collect compensation
    - can the defender collect compensation
    - is there compensation when both players negotiate
    - do i get compensation for ships lost in a failed deal
    - do i get compensation if my ships never went to the warp
    - defended with zero ships and negotiated do i get cards
    - lost four ships with a negotiate how many cards
    - is compensation one card total or one per ship
    - is compensation based on my ships or his ships
    - i was an ally and my side negotiated do i get anything
    - do i share compensation with my helpers
    - who gets rewards after an encounter
    - do offensive allies get rewards
    - does the main defender get rewards or only his allies
    - what can i take as a defender reward
    - does the attacker pay the defending allies
    - can compensation steal flares and artifacts
    - can i protect my best card from being drawn as compensation
    - i won the fight why is he taking my cards
    - do i still lose my ships when collecting compensation
    - is compensation the same thing as defender rewards
    - do losing defensive allies get any payout
    - when do i get to pull cards from my opponent's hand
    - does the winner owe anything for attacking a negotiator
  ce-components:
    - contents checklist for the core set
    - should i have 50 or 51 aliens
    - how many planets and ufos should be in the box
    - how many tech cards are included
    - how many player colors does the core game have
    - piece count to check a used copy
  ce-consolation-card-backs:
    - can i deliberately grab the different backed card
    - must i close my eyes when stealing random cards
    - can i avoid reward cards in case one is a rift
    - can he hold his hand under the table for compensation
    - do mutant and magician get to see card backs
    - is it cheating to target reward backs in a blind draw
    - can i see card backs when taking compensation
    - can i pick reward cards on purpose for compensation
    - does random mean i cannot look at the backs
    - can he hide which cards are from the reward deck
    - do we need to roll a die for a random steal
    - are reward cards meant to have a different back
    - he keeps stealing my reward cards by their backs is that legal
    - can i choose only regular backed cards from his hand
    - is compensation truly random with two kinds of backs
    - can i look at backs with enigma device
    - are card backs visible for mite's random cards
    - can wild trader pick by card back
    - do wild hate and wild oracle let me see backs
    - does wild mutant get to aim for reward cards
    - i drew a rift as compensation does it go off
    - can i cover my cards while he draws from my hand
  ce-consolation-war-comet:
    - is compensation twice as big under consolation war
    - consolation war was the second comet does it apply
    - how long does the consolation war comet last
    - compromised with three tokens during consolation war how many cards
    - mayfair destiny card that gives double cards for compromising
    - does consolation war affect only this challenge
  ce-converter:
    - does converter get a free card with an empty warp
    - does converter need a dead ship to draw at regroup
    - which phases count for converter's saved ships
    - do ships converter saved at regroup count for that encounter
    - why can converter not draw when nothing is in the warp
    - does converter count only ships saved from the battle
  ce-cosmic-zap:
    - does a zap shut off an alien for the whole turn
    - can i zap someone when i am not in the fight
    - why is the word use in bold on alien sheets
    - can i preemptively turn off his ability
    - can a zapped alien try again in the same encounter
    - can i zap warrior gaining tokens
    - can i hear seeker's question and then zap
    - which card cancels an alien ability
    - can i cancel my own mandatory power with a zap
    - in which phases is cosmic zap playable
    - what does cosmic zap do
    - how long does a cosmic zap last
    - when does my power come back after being zapped
    - does a zap carry into the second encounter
    - is cosmic zap permanent
    - can any power be zapped
    - which parts of a power can be zapped
    - can i zap an ability without the word use
    - can i zap myself
    - can i zap an ally's power
    - can i play cosmic zap on another player's turn
    - do i have to wait until he uses his power to zap
    - can i zap after he announces his power
    - when is it too late to zap
    - can i zap a power used in an earlier phase
    - can i see what a power does before zapping it
    - can i look at philanthropist's gift and then zap
    - can i zap chosen after seeing the cards drawn
    - can i zap chosen after reinforcements are played
    - can i zap warrior's bonus
    - can i zap zombie so his ships go to the warp
    - can i zap zombie freeing ships in a deal
    - does cosmic zap stop a super flare
    - is my super flare discarded if my power is zapped
    - can i play my wild flare while zapped
    - am i forced to use the wild side after a zap
    - can i zap a super flare use outside the usual phase
    - does a start turn zap last through the encounter
    - does a zap end when the phase ends
    - does cosmic zap stop one use or all uses this encounter
    - are mandatory powers immune to cosmic zap
    - can i zap an alien who has not done anything yet
    - how do i stop someone from using his alien
    - i got zapped can i use my power later this fight
    - who is allowed to play cosmic zap
    - what is the timing window for zapping
    - can i zap at the start to block his power in advance
    - does the zapped use still take effect
    - he moved on to the next phase can i still zap
    - does a zap interrupt an ability as it happens
  ce-crooked-deal:
    - how much compensation with a crooked deal
    - do i lose fewer ships when my crooked deal fails
    - do two crooked deals cancel out
    - crooked deal with x2 add first or multiply first
    - how is crooked deal better than a plain negotiate
    - which deck does crooked deal come from
    - what does crooked deal do
    - is crooked deal a negotiate card
    - does crooked deal count as negotiate for powers
    - can i make a normal deal with crooked deal
    - crooked deal against a regular negotiate and no agreement
    - does my opponent lose four ships against crooked deal
    - do i only lose two ships with crooked deal
    - we both played crooked deal and failed how many ships
    - do i steal an extra card with crooked deal
    - what happens with crooked deal against an attack
    - how does a kicker work with crooked deal
    - is the crooked deal bonus card doubled by a kicker
    - crooked deal and kicker on a failed deal ship losses
    - three ships lost with crooked deal and x2 seven or eight
    - is crooked deal a reward card
    - he played crooked deal what does refusing cost me
  ce-cryo-flare:
    - does super cryo make me choose one effect
    - what order do super cryo's two abilities go in
    - can super cryo thaw the hand first and swap after
    - can i do both halves of cryo's super flare
    - can super cryo trade a frozen card before taking the new hand
    - is super cryo limited to one option per encounter
  ce-deal-colony:
    - do we share the planet after a colony swap
    - can i let him onto one of my foreign colonies
    - is there a four ship cap on a negotiated colony
    - can gate ships land on the base i traded for
    - does the traded colony have to be the attacked planet
    - do my ships leave when i give someone a base
    - where do the ships come from for a deal colony
    - how many ships can i put on a colony from a deal
    - which planet do i get in a colony trade
    - do i lose my colony when i trade it
    - can i use warp ships to settle a negotiated colony
    - who picks the planet in a colony swap
    - who decides how many ships land after a deal
    - does a deal colony have to be in his home system
    - can i give a base in a third player's system
    - how does the defender move ships onto his traded colony
    - can i bring ships from my other colonies after a deal
    - can i settle a traded base with only one ship
    - can i move ten ships onto the planet i bargained for
    - does giving away a foreign colony cost me a point
    - do we swap ships or coexist when trading bases
    - does granting a home colony mean giving up that planet
    - can i get back onto my own home planet through a deal
    - must the giver already have ships on the offered planet
    - can i offer a different planet than the one he aimed at
    - must i settle my deal colony with the gate ships
    - can we agree to limit how many ships he lands
    - how do we physically carry out a colony exchange
    - can dead ships start the base i was given
    - can the defense get a colony on any planet the offense occupies
    - does he replace me on the planet i offer
    - do the 2008 and 2018 rules differ on deal colony ships
  ce-deal-promises:
    - can i backstab after agreeing not to attack him
    - offered my best attack can i hand over junk
    - can i back out once we shook on the trade
    - does an iou count as a valid deal
    - can i be vague about the cards i offer
    - are future favors enforceable
    - are the terms of a deal binding
    - can i lie during a negotiation about what i am giving
    - he gave me a different card than we agreed
    - can i take his colony and refuse to give mine
    - do i have to honor a promise to ally later
    - is a truce alone enough to make a deal
    - can we make a deal for a colony next turn only
    - what if i promised a card i do not have
    - does the deal fail if he cannot deliver the cards
    - can i say it is a 40 and give a 4
    - must i name the exact card i am trading
    - is there a penalty for breaking my word on a later turn
    - can i cheat someone in a trade
    - said i would give my highest attack must i
    - which parts of an agreement must be kept
    - he promised to invite me next time and did not
  ce-deal-terms:
    - is colony for colony a legal trade
    - can i give a colony and get nothing back
    - is there a limit on cards swapped in a negotiation
    - can we just both walk away and call it a deal
    - can a deal include draws from the deck
    - what happens to helpers when both sides negotiate
    - is there a timer on bargaining
    - can i get two bases out of one negotiation
    - can we trade only cards with no colony
    - can i offer a planet where i have no ships
    - what can you trade in a deal
    - how does negotiating work when both play negotiate
    - how long do we have to make a deal
    - does a deal have to be fair
    - do both players have to give something
    - can we agree to exchange nothing
    - what is the minimum for a valid deal
    - is giving one card enough to avoid losing ships
    - can i trade cards for a colony
    - can i get a colony plus cards in one deal
    - how many colonies can change hands in a deal
    - can we each gain a colony from negotiating
    - can i give away my whole hand in a deal
    - can we swap entire hands when negotiating
    - can i ask for a specific card in a deal
    - can we trade random cards
    - can i ask for any attack card without naming the number
    - can i tell him what i hold while bargaining
    - can we trade flares and artifacts in a deal
    - can allies be included in a deal
    - do allies get a colony when the main players make a deal
    - do defensive allies get rewards after a deal
    - do allies lose ships if both sides negotiate
    - where do ally ships return after double negotiate
    - can our deal give cards to one of the allies
    - can a deal free ships from the warp
    - can we trade ships in a negotiation
    - can we swap alien powers in a deal
    - can i trade a tech card in a deal
    - can zombie offer to release ships as a deal term
    - where do my gate ships go after a cards only deal
    - do i get a second encounter after a deal
    - can i offer my ally's colony in a deal
    - must a deal include a colony
    - can i demand a base for free when we both negotiate
    - is a peace agreement with no exchange a deal
    - is the sixty second limit an official rule
    - do card trades have to be one for one
    - what is off limits when haggling
    - can i grant two planets in return for a great card
  ce-deck-makeup:
    - how big is the main draw deck
    - how many negotiates come in the base set
    - is there more than one morph
    - how many attack cards are there altogether
    - deck size once flares are shuffled in
    - full card list with number of copies
    - what is the highest attack card in the base deck
    - how many cosmic zaps are in the deck
    - how many attack 40s are there
    - what is the card distribution
    - how many artifacts come in the base game
    - how many reinforcement cards are there
    - which attack values are most common
    - am i missing cards from my cosmic deck
  ce-deck-ratio:
    - recommended number of overkills per deck
    - is one overkill per twenty cards a hard rule
    - how many overkills for a 142 card deck
    - overkill count for mayfair base set without flares
    - are we allowed to run fewer overkills than suggested
    - what proportion of the draw pile should be overkills
  ce-deck-runs-out:
    - draw pile is empty do we shuffle the discards
    - no cards left in deck or discard pile
    - do we flip the very last destiny card
    - does everyone lose their hand in a quake
    - deck ended halfway through drawing my new hand
    - how many cards does each player get after a quake
    - what happens when the cosmic deck runs out
    - what happens when the destiny deck runs out
    - what is a cosmic quake
    - when do we reshuffle destiny
    - only one destiny card left what now
    - is the final destiny card shuffled in with the discards
    - everyone knows the last color card do we still use it
    - do we go through the whole destiny pile before shuffling
    - what triggers a cosmic quake
    - does a quake happen every time the draw pile empties
    - is there a quake if the discard pile still has cards
    - does the game end when the deck is gone
    - all the cards are in players' hands and i must draw
    - not enough cards to deal me eight
    - owed rewards but the main deck and discards are gone
    - can i keep my flares in a cosmic quake
    - do players with big hands drop to eight after a quake
    - does only the drawing player get a new hand in a quake
    - how do we resolve a cosmic quake step by step
    - what is a cosmic aftershock
    - not enough cards for everyone after the quake
    - does miser lose his hoard in an aftershock
    - are cryo's stored cards shuffled in during an aftershock
    - does cyborg get new starting cards after an aftershock
    - does the claw set up again after an aftershock
    - do reward cards get discarded in an aftershock
    - does an empty reward deck cause a quake
    - is there a quake if both piles are empty but nobody draws
    - is cosmic quake in the base game
    - which expansion added the cosmic quake
    - do i need cosmic incursion to use the quake rule
    - my rulebook says nothing about reshuffling the main deck
    - do i finish drawing after the reshuffle
    - do we recycle used cards into a new draw pile
    - someone is hoarding so many cards that nobody can draw
    - ran out of cards that pick who to attack
    - do we keep our hands during an ordinary reshuffle
    - does emptying the destiny pile set off a quake
    - when does everybody discard and get redealt
    - how do we rebuild the color deck
  ce-defender-rewards:
    - why would i ever ally with the defense
    - is it one card per ship i lent the defender
    - can i revive ships instead of drawing after a successful defense
    - does the main defender draw cards for holding his planet
    - sent four ships to defend can i split the payout
    - must i declare all my rewards up front
    - where do ships freed as rewards go
    - can i refuse the cards for a winning defense
    - is the defensive ally bonus per ship or per player
    - can my defense payout come from the reward deck
    - what do defensive allies get for winning
    - what are defender rewards
    - what does a reward mean
    - how many cards do i draw for helping defend
    - can i mix cards and ships as rewards
    - can i draw a card and then decide my next reward
    - does the defender get rewards too
    - do defensive allies get rewards if the defense loses
    - can a reward free a ship from the warp
    - is a reward a card and a ship or just one
    - lent three ships and we held what do i get
    - do i get more for sending more ships to defend
    - can reward ships go to a foreign colony
    - are defender rewards mandatory
    - can i take fewer rewards than ships i sent
    - can i split rewards between the cosmic and reward decks
    - do i announce which deck before drawing rewards
    - can i look at reward cards before choosing the rest
    - who collects rewards after a successful defense
    - does each defensive ally get his own rewards
    - can i take all my rewards as cards
    - no ships in the warp can i still take rewards
    - what is in it for me if i help the defender
    - how do i get paid for defending someone
    - do the defender's own ships earn any rewards
    - can i get my dead guys back by helping a defense
  ce-defending-empty-planet:
    - my home world is deserted do i still play a card
    - is an unoccupied planet a free colony for the attacker
    - who defends my planet when only other players are on it
    - negotiating with zero defenders do i get compensation
    - what is my ship count on a home planet i lost
    - can friends help defend a planet i was kicked off
    - can you attack an empty planet
    - how do i defend with no ships
    - does the attacker win automatically if i have no ships there
    - can i win a defense with zero ships
    - can i invite allies with no ships on the planet
    - am i still the defender on a home planet i lost
    - is there still an encounter if nobody is on the planet
    - does my attack card count without any ships
    - do the invaders on my planet defend it instead of me
    - do other players' ships die if i lose my empty planet
    - can i count other people's ships on my lost home planet
    - what is my total defending with only a card
    - do i have to defend a planet where i have no colony
    - can i just land on a vacant enemy planet
    - can i negotiate when defending an empty planet
    - do i steal cards if no defenders of mine died
    - he is attacking a world i was already wiped off
    - can i target a home planet its owner has abandoned
    - does the owner play a card for an undefended planet
    - zero guys on the planet what happens when attacked
    - do ally ships count when the defender has none
    - do i need a colony there to be the defense
    - is an undefended planet an auto win
    - who plays the defense card on a conquered home planet
    - can i skip the fight if my planet is empty
    - do i have to beat the owner on his empty world
  ce-defense-wins:
    - i held off an attack do i get anything
    - do the failed attacker's helpers lose their ships
    - can defending allies stay on the planet they saved
    - does my turn end when my invasion is beaten
    - do losing attackers go home or to the warp
    - where do ally ships go after a successful defense
    - does the defender score a point for winning
    - attacker negotiated and lost does he take cards
    - do my ships stay put after defending successfully
    - what does backing the winning defender earn me
    - what happens when the defender wins
    - does the main defender get rewards
    - do i draw cards for defending my own planet
    - what happens to my ships if my attack fails
    - do defensive allies get a colony
    - how many rewards does a defensive ally get
    - is it one reward per ship i sent to defend
    - can a defending helper take ships from the warp instead of cards
    - can i mix cards and ships as defender rewards
    - do i get a second encounter after losing the first
    - can i try another attack after being repelled
    - do all ships on the gate die when the offense loses
    - i joined the attack and we lost do my ships die
    - must defensive allies return ships to the planets they came from
    - can i spread my returning defenders among my colonies
    - why do my allies get paid when i defended and get nothing
    - does the winning defender get a colony in the attacker's system
    - can the defender free his own warp ships for winning
    - do other colonies on the planet survive a failed invasion
    - does the defense lose any ships when it wins
    - sent four ships to help defend and won what do i collect
    - do i take rewards before bringing my ships home
    - can the attacker retreat after losing
    - is keeping my planet the only benefit of a successful defense
    - does the offense get compensation for a losing negotiate
    - how do we resolve a failed invasion
  ce-delegator:
    - do the original defender's ships still count after delegator swaps him
    - who loses a colony when a delegated defense fails
    - do the replacement defender's ships on the planet fight
    - do my ally ships stay in when delegator makes me defender
    - can two players get kicked off a planet through delegator
    - is the old defender safe once delegator replaces him
  ce-destiny-deck:
    - total number of destiny cards
    - how many wilds are in the destiny pile
    - do absent players' colors stay in destiny
    - how many times can my color come up per shuffle
    - destiny deck breakdown of specials and colors
    - how to build the destiny pile for three players
  ce-destiny-phase:
    - do i have to attack the color i flipped
    - can i go after the leader instead of the destiny color
    - drew blue can i hit his colony in red's system
    - do i redraw destiny if i am on all his planets
    - whose system does the fight happen in
    - how is the defender chosen
    - destiny player has had every planet destroyed
    - can i target someone's foreign colony when i draw their color
    - what does flipping an opponent's color do
    - where may i aim after drawing another player's destiny
    - can i choose who to attack
    - how does the destiny deck work
    - who do i attack on my turn
    - can i redraw destiny if i dislike the opponent
    - i already have colonies on all five of his planets
    - can i attack outside the defender's home system
    - drew his color can i attack his colony on my planet
    - can i attack a colony in a third player's system
    - who flips the destiny card
    - what is the destiny phase
    - does destiny pick the player or the planet
    - when does the faq make me redraw destiny
    - the color i drew has no planets left
    - is my target random
    - must i attack my friend if his color comes up
    - can a wild let me hit a colony in another system
  ce-deuce:
    - deuce flips an attack and an overkill which one applies
    - does a compromise spoil deuce's overkill
    - can deuce reuse his overkill every fight
    - overkill as deuce's extra card does it still win
    - what goes back to deuce's hand when he uses overkill
    - must deuce throw away the overkill
  ce-deuce-power:
    - does deuce add both attack numbers together
    - does deuce discard the higher or the lower attack
    - deuce played attack plus negotiate what is the result
    - does oracle get to see deuce's extra card
    - can deuce use two kickers
    - can deuce sneak in a negotiate as second card during an upset
    - which card does deuce get to keep after the fight
    - does sorcerer swap one or both of deuce's cards
    - does deuce play the extra card before or after the flip
    - deuce played two morphs does he automatically lose
    - which of deuce's cards does the kicker multiply
    - deuce has only two encounter cards against magician what happens
    - does deuce keep the attack when paired with a negotiate
    - does deuce play two cards as an ally
  ce-diplomat:
    - can diplomat butt into someone else's fight
    - does diplomat need to spend a negotiate
    - can two players cut diplomat out of the deal
    - who is penalized when a three player negotiation fails
    - can diplomat use his power as attacker or defender
    - can diplomat get two colonies from one deal
    - how does diplomat's three way deal work
    - how long do we get to negotiate with diplomat
    - does diplomat lose ships too if the deal falls through
    - we both played attacks can diplomat force us to negotiate
    - does everyone have to agree in diplomat's deal
    - can i get a colony from each player in diplomat's deal
    - did eon diplomat have to play a card
    - can diplomat step in after the attack cards are flipped
  ce-discard-pile:
    - is the discard pile open information
    - can i check whether the 40 has been played
    - do discards go face up or face down
    - can i hide cards when dumping several at once
    - is attacker's or defender's card discarded last
    - may i rearrange the discards while searching them
    - can i look through the discard pile
    - can i only see the top discard
    - which card ends up on top after an encounter
    - what order do played cards get discarded in
    - do reinforcements go under or over the attack cards
    - can i dig through used destiny cards
    - are reward deck discards public
    - do i have to memorize what has been played
    - can i discard secretly
    - does everyone get to see what i threw away
    - may i count the zaps already discarded
    - can i choose the order my battle cards hit the pile
    - where does cavalry's card go in the discard order
    - is a plus two discarded before a plus three
    - can i sort the used cards or move one to the top
    - is browsing the graveyard cheating
  ce-do-not-use:
    - we picked incompatible aliens which one stays
    - my alien is banned with his do i get a new one
    - can i take my other alien after a conflict
    - how to replace an alien that clashes at setup
    - who repicks when two powers cannot be in one game
    - replacement alien also conflicts do i draw again
  ce-drawing-cards:
    - is there a draw phase
    - do i replace the card i just played
    - my hand is empty do i draw right away
    - when do we get to replenish our hands
    - ways to gain cards without a new hand
    - do we top up after every fight
    - stuck with one bad attack card can i redraw
    - do i pick up at the end of my turn
    - ran out of cards on someone else's turn do i wait
    - are we supposed to never draw cards
    - when do you draw new cards
    - how do i get more cards
    - do i draw a card at the start of every turn
    - do we refill to eight each round
    - when am i allowed a fresh hand
    - down to two cards can i draw back up
    - do i have to use every encounter card before redrawing
    - only negotiates left can i get a new hand
    - can i dump my terrible hand for eight new ones
    - played my last card do i refill immediately
    - he stole my whole hand do i get another straight away
    - does everyone draw once an encounter is over
    - my hand keeps shrinking is that normal
    - can i mulligan a hand of low attacks
    - do i stay at zero cards until my turn or defense
    - does an ally with an empty hand get to redraw
    - do i get a card per turn automatically
    - do we deal new hands after each trip round the table
    - one encounter card left at turn start do i refill
    - what triggers drawing a new hand
    - can i cycle junk cards whenever i like
    - how to restock when low on cards
    - defender used his final card does he draw after the battle
    - are rewards and compensation how you build your hand back
    - do i redraw cards that were taken as compensation
    - must i play out my weak attacks before getting replacements
  ce-edition-terms:
    - old version vocabulary versus new version
    - is a base the same thing as a colony
    - what did artifacts used to be called
    - translate mayfair words to ffg words
    - what is an external base
    - are tokens just ships in the older game
  ce-emotion-control:
    - can i counter an overkill with emotion control
    - is overkill immune to being turned into a compromise
    - does emotion control only hit attacks or overkills too
    - emotion control on two overkills do we negotiate
    - does anyone collect consolation once the overkill is emotion controlled
    - which edict forces an overkill player to bargain
  ce-emotion-control-artifact:
    - can i play emotion control after seeing i lost
    - can a bystander use emotion control
    - does emotion control change both attack cards
    - do we have to bargain once emotion control hits
    - which phase is emotion control played in
    - can the defender make an attacking warhawk negotiate with the artifact
    - what does emotion control do
    - can i force a deal after attacks are revealed
    - card that turns attacks into negotiates
    - who can play emotion control
    - can an ally use emotion control
    - do i play emotion control before or after the flip
    - does emotion control affect my own attack too
    - can i turn only his attack into a negotiate
    - emotion control when one played attack and one negotiate
    - i negotiated and he attacked can emotion control save me
    - does anybody win the battle after emotion control
    - who makes the deal after emotion control
    - can a third player make us negotiate
    - can emotion control cancel his attack 40
    - do attack numbers still matter after emotion control
    - can i play emotion control during planning
    - must i be a main player for emotion control
    - can the attacker play emotion control
    - can the defender use emotion control to stop an invasion
    - emotion control versus warhawk which goes first
    - does warhawk override the emotion control artifact
    - does emotion control work on overkill
    - artifact that makes both sides talk instead of fight
    - is emotion control a reveal phase card
    - we both attacked and someone played emotion control what now
    - can i stop someone's winning attack by forcing negotiation
  ce-empath:
    - empath negotiated and i attacked do we have to deal
    - can empath use his power if both attacked
    - does empath have to be the one who negotiated
    - does crooked deal trigger empath
    - does empath's converted card copy a special negotiate
    - how was the eon empath different
  ce-essence-cards:
    - how many essence cards do i hold at a time
    - can compensation take cards from my essence cache
    - what happens when my essence pile runs out
    - can i look at an essence card played face down on me
    - what happens to essence cards when the alien is turned face down
    - do i draw a new essence card after playing one
    - how do essence cards work
    - how do i set up an alien with essence cards
    - do essence cards count as part of my hand
    - where do used essence cards go
    - can other players see my essence cache
    - which aliens use essence cards
    - can i check an essence card i placed on someone
    - do effects on decks apply to the essence set
    - what is the unavailable pile
    - do i discard my essence cache when drawing a new hand
    - does swapping hands take my essence cards too
    - do i reshuffle spent essence cards
    - do essence cards on other players stay if i lose my power
    - do i choose my three essence cards or draw randomly
    - is a lost essence card replaced
    - are used essence cards face up or face down
  ce-ethic:
    - does ethic steal cards without playing a negotiate
    - can ethic mix deck draws and my hand
    - does ionic gas shut down ethic
    - i beat ethic's attack with mine do i owe cards
    - does ethic collect as an ally
    - can super ethic choose how many cards to take
  ce-example-negative-kicker:
    - three tokens compromise x-2 against overkill what happens
    - sample math for a minus multiplier against overkill
    - why does the overkill winner draw three in the example
    - how does three ships with x-2 come to minus three
    - do i hand over six or three cards with x-2 versus overkill
    - who wins in the minus two kicker overkill example
  ce-example-positive-kicker:
    - three tokens compromise x3 against overkill what do i draw
    - why not eighteen cards with a x3 versus overkill
    - sample math for a positive multiplier against overkill
    - overkill winner has fewer than the twelve cards owed
    - where does the 12 come from in the overkill example
    - is a triple kicker compromise four cards per ship against overkill
  ce-explorer:
    - how many planets go on explorer's sheet
    - does explorer's setup change in the four planet variant
    - do i reduce explorer's extra worlds for a shorter game
    - is it always four spare planets for explorer
    - explorer starting planets when everyone has only four
    - does explorer scale with the number of home planets
  ce-extortionist:
    - how many of my new cards does extortionist get
    - does extortionist round up or down
    - who picks the ship i pay to extortionist
    - does extortionist tax the opening hand
    - do tech or destiny draws trigger extortionist
    - can extortionist turn down my ship with his super
  ce-extractor:
    - does extractor get paid for relocating someone's foreign colony
    - must the colony count go up for extractor to collect
    - is a moved colony a newly gained one for extractor
    - what did jack reda say about extractor's rewards
    - extractor shifted my colony between foreign planets does he profit
    - why is the extractor colony move ruling disputed
  ce-failed-deal-ships:
    - we both negotiated but could not agree
    - do both players lose ships when talks break down
    - how many ships die in a failed negotiation
    - can i take the deal penalty from different planets
    - does the attacker go again after no agreement
    - he refuses every offer what does it cost us
    - does the defender have to lose ships from the attacked planet
    - can my attacking ships pay the no deal penalty
    - does my opponent pick my three lost ships
    - is only the player who said no punished
    - what happens if a deal fails
    - what is the penalty for not making a deal
    - time ran out before we agreed on a trade
    - where do the three ships come from after a failed deal
    - is it three ships each or three in total
    - do i lose all my gate ships when negotiation fails
    - only one ship in the gate do i still lose three
    - can i pay for a failed deal with ships from foreign colonies
    - can i use home planet ships for the failed deal loss
    - can tech research ships pay for a failed deal
    - does a failed deal end my turn
    - can i split the loss between the gate and my colonies
    - must the offense lose the ships he launched when talks fail
    - do ships lost for no deal go to the warp
    - does the defender also suffer if there is no deal
    - can i keep my attacking ships and lose others after no deal
    - who chooses the casualties when bargaining collapses
    - can i refuse a deal just to make him lose ships
    - i made a fair offer and he declined do i still pay
    - do the three ships have to be ones in the encounter
    - can i take one ship each from three colonies for no deal
    - is there a second encounter after a failed negotiation
    - double negotiate ended in deadlock what now
    - what do i risk by rejecting his terms
    - does the no deal loss depend on how many ships i sent
    - can the defender pay with ships from elsewhere after failing to deal
  ce-fido:
    - can fido grab deuce's extra card
    - can fido pick up cards fodder discarded
    - does fido get attacks reserve used as reinforcements
    - can fido fetch any discarded attack card
    - does a card have to be played in the fight for fido
    - what is off limits for fido's retrieving
  ce-filch:
    - does filch get my 40 after the fight
    - when does filch pick up the opponent's card
    - can filch steal as an ally
    - does filch still take my card if he lost
    - where does gambler's hidden card go against filch
    - is filch forced to take a bad card
    - how does filch steal cards
    - can filch take my negotiate after the encounter
    - can filch keep his own encounter card
    - can filch grab my attack before the battle is resolved
    - does filch need to win to get the card
    - can filch take gambler's face down card after an uncalled bluff
    - does filch work on defense as well as offense
    - can filch take cards from fights he is not in
    - does my card hit the discard pile before filch takes it
    - can filch steal an artifact i played against him
    - is filch's stealing optional
    - does filch take from my hand or just the played card
    - which alien keeps the card its opponent played
    - i beat filch with a big attack can he pocket it
    - does gambler's unrevealed reward card go to filch or its deck
    - can filch pick any card from the discard pile
  ce-filch-flare-versions:
    - is the duplicate filch flare a misprint
    - can both filch flares be shuffled in together
    - what happens when caught cheating with classic filch
    - can the cheating flare swipe from the reward deck
    - when can classic filch be zapped
    - do i reveal the filch flare before sneaking cards
    - why are there two filch flares
    - which filch flare should we use
    - what is the classic filch flare
    - is there really a card that lets you cheat
    - do i have to play classic filch to steal
    - can classic filch take from the reward discard pile
    - do we take one filch flare out before playing
    - can we leave out the cheating flare
  ce-filth:
    - do i keep my colony with filth once the zap wears off
    - won with filth as my ally who gets the target planet
    - where do filth's allies put their ships after winning
    - already on every other planet when filth pushes me off
    - can anyone coexist with filth
    - when do i get fumigated after landing with zapped filth
    - what happens when filth gets zapped
    - how long does a cosmic zap on filth last
    - i allied with filth and won do i still get a colony
    - can i land on the same planet as filth
    - does the attacker have to land elsewhere when filth helps
    - do i lose the shared colony with filth next encounter
    - can zapping filth get me a permanent colony beside him
    - filth's ally has no new planet to land on what now
  ce-fire-dancer:
    - does cavalry's attack feed the fire
    - does every attack played in the fight become fuel
    - do attacks used as reinforcements burn for fire dancer
    - what can fire dancer put under a fire
    - must a card be revealed as an encounter card to be fuel
    - does fire dancer get reserve's extra attacks
  ce-first-player:
    - how to decide who takes the opening turn
    - does the youngest player start
    - do we flip destiny to see who begins
    - reshuffle destiny after finding the start player
    - flipped a wild while choosing who starts
    - who attacks first at the beginning of the game
    - who gets to go first
    - how is the starting player picked
    - does the card that picked the first player go back
    - do we roll or draw for who starts
    - who begins in our very first game
    - my color came up first do i start
    - how do we randomize the start player
    - which player is the first offense
  ce-flagships:
    - does the flagship bonus work when i am an ally
    - is the flagship +3 added before or after reveal
    - can my flagship be a fifth ship in the gate
    - can i jump my flagship into a fight at the last moment
    - can my flagship move onto a tech
    - do i get the flagship bonus if it stays home
  ce-flare-reuse:
    - are flares single use like artifacts
    - can i play two different flares in one fight
    - can the same flare go off twice in an encounter
    - stole a flare he just used can i play it now
    - does a flare go back to my hand
    - is the flare limit per turn or per encounter
    - my flare got cancelled can i try a different one
    - is a whenever flare always on while i hold it
    - when would i have to give up a flare after using it
    - can i spam one flare all game
    - do i discard a flare after playing it
    - are flare cards reusable
    - do i keep my flare after i use it
    - how many flares can i play per encounter
    - how often can i use the same flare
    - can i use my flare again next encounter
    - can i play my flare again in my second encounter
    - can i play a wild and a super in one encounter
    - is it one flare per player or for the whole table
    - can two players each play a different flare in one encounter
    - i hold three flares can i use them all at once
    - can i chain flares in a single battle
    - took a used flare as compensation can i play it immediately
    - got a flare in a deal that was already played this encounter
    - can two people use the same flare in one encounter
    - when exactly does a played flare return to hand
    - does a flare stay on the table until the encounter ends
    - is wild oracle shuffled in with the mixed hands
    - can wild oracle be dealt to my opponent when i play it
    - does a zapped flare count toward my limit
    - are flares passive abilities
    - do i have to play the flare each time it triggers
    - flare says each time can it trigger repeatedly in one encounter
    - does super machine use up my flare for the encounter
    - is super masochist automatic
    - must i replay wild symbiote every time
    - does super cudgel count as my one flare
    - how long does wild mind last
    - does wild reserve last the whole encounter
    - flare says discard after use do i still keep it
    - flare says give it away does it return to me
    - are mayfair flares discarded after one use
    - did you keep flares in the eon edition
    - he keeps playing the same flare every fight is that legal
    - we have been throwing flares away after use is that wrong
    - are super flares one shot
    - do wild flares get used up
    - where does a flare go once it resolves
    - is there a limit on playing flares
    - already played a flare can i play a second
  ce-flare-wild-or-super:
    - which half of the flare do i read
    - i drew my own alien's flare what do i get
    - is a flare useless if that alien is not mine
    - lost my power can i still use the super
    - can i choose between the two flare effects
    - who is allowed to use the super text
    - does my flare drop to wild while i am zapped
    - stole his power and have his flare which side applies
    - why does a flare have two abilities
    - am i forced to use super on my matching flare
    - what is the difference between wild and super
    - when do i use the super part of a flare
    - when do i use the wild part of a flare
    - can i use the wild on my own flare
    - can i play another alien's flare
    - can anyone use a wild flare
    - do i get both effects with my own flare
    - can i use super if i am not that alien
    - does the flare have to match my alien
    - can i play a flare for an alien nobody is playing
    - i hold my opponent's flare which effect do i get
    - can i use a flare while its alien is in the game
    - is the super only for the named alien
    - i prefer the wild effect can i skip my super
    - do i read the top or bottom of a flare
    - what does super mean on a flare
    - what does wild mean on a flare
    - cosmic zapped can i still play my super flare
    - does zapping his power shut off his super
    - can i use my own wild after losing my power
    - my alien sheet is face down which flare effect applies
    - down to two home colonies is my flare wild now
    - does a super flare need an active power
    - can i still play wild flares without my power
    - got my power back is my flare super again
    - does a stolen alien power unlock its super flare
    - i took someone's alien can i use his super
    - zapped and my wild says give it to my alien
    - do i keep my own flare after playing it wild while zapped
    - who gets a give away flare when i am that alien
    - can the matching alien ever use the wild
    - how can i get to use my own flare's wild side
    - he has my flare can he use the super
    - someone stole my flare what can he do with it
    - picked up a flare with my alien's name on it
    - flare shows a different alien how do i use it
    - is super mandatory for the flare's owner alien
    - is my own flare dead while i have no power
    - are wild and super both available to the same player
    - which flare text applies to everyone else
  ce-flares-against-consolation:
    - any flare to avoid paying cards after beating a negotiate
    - which flare limits compensation to a single card
    - can i hide two cards from compensation with a flare
    - flare that redirects compensation to another player
    - can an ally play wild brute to cap the payout
    - can bulwark choose what he pays with his super
  ce-fodder-flare:
    - do i need an invite to use wild fodder
    - can i jump in late uninvited with fodder's flare
    - do super fodder's discards have to beat his own card
    - can super fodder throw in really low attacks
    - can super fodder discard an attack higher than the opponent's
    - which side can i join with wild fodder
  ce-force-field:
    - where do force fielded ships go
    - can someone outside the fight play force field
    - when do i play force field
    - can force field remove helpers from both sides
    - does force field work on sloth
    - does force field clear ships off leviathan's worldship
    - what does force field do
    - how do i get rid of his allies
    - can i force field just one ally
    - does force field have to cancel every alliance
    - can i choose which allies force field removes
    - can i remove his allies and keep mine
    - how many players can force field kick out
    - do force fielded allies go to the warp
    - do allies lose their ships to force field
    - must blocked allies return to the colonies they came from
    - can i play force field after cards are revealed
    - can force field be played during planning
    - do i wait for allies to commit before force field
    - can the defender play force field
    - can the attacker use force field on defensive allies
    - can an ally play force field on another ally
    - can i force field my own ally
    - can force field send all the allies home
    - which phase is force field for
    - card that kicks helpers out of a fight
    - artifact that cancels alliances
    - is sloth immune to force field
    - does super leviathan count as an alliance for force field
    - do i have to be a main player for force field
    - can i undo an alliance after ships are sent
    - got bounced by force field can i pick any colony
  ce-foreign-aid:
    - can i offer foreign aid without being invited
    - what do i get for giving a card as aid
    - do i get my card back if aid is refused
    - can i also join as an ally after giving aid
    - who looks at aid offers first offense or defense
    - can i slip a main player a card instead of ships
  ce-four-planets:
    - how many ships each with only four planets
    - how many colonies to win the short game
    - how many home planets keep my power in the 4 planet variant
    - which techs come out for a four planet game
    - faster setup for a small group
    - can we play to four colonies instead of five
    - how do we set up the four planet game
    - how do we make the game shorter
    - do we use 16 or 20 ships with four planets
    - how many guys start on each planet in the short variant
    - when do i lose my power with four planets
    - is two home colonies enough in a four planet game
    - do we still need five colonies with four planets
    - can we use technology in the four planets variant
    - do we remove expensive techs for the short game
    - what changes in the 4 planet variant
    - is the four planet game recommended for fewer players
    - down to one home planet in the short game power lost
    - what is the victory condition with 4 planets each
    - are techs costing 8 or more allowed with four planets
    - is there an official quick game variant
    - how many planets does each player get in the shorter game
  ce-freewheeling-flares:
    - variant for playing several flares in one encounter
    - can i repeat the same flare with freewheeling flares
    - which edition has the unlimited flares option
    - is freewheeling flares good for beginners
    - how many flares can i play in the freewheeling variant
    - optional rule to drop one flare per encounter
  ce-fungus:
    - do fungus stacks break when he loses his power
    - is a fungus pile one ship for rewards and compensation
    - can fungus leave me with under five ships
    - can healer heal ships released from fungus
    - does fungus absorb the ships cudgel smashes
    - can a fungus stack keep growing with more wins
    - what happens to a fungus stack when it goes to the warp
    - how do i get my ships back from fungus
    - does zapping fungus free the captured ships
    - how many rewards does fungus get for a stack
    - does fungus capture spiff's crash landing ship
    - does fungus take ships lost to grudge or gambler's penalty
    - where do zombie's ships go when freed from a fungus stack
    - does fungus capture the ships that bully picks
  ce-fungus-flare:
    - are wild fungus prisoners released when the flare is stolen
    - does discarding the fungus flare free the captured ships
    - do captives move to the new owner of wild fungus
    - can the next holder of wild fungus take ships too
    - wild fungus captured a whole stack is it one ship
    - how do i free ships held by the fungus flare
  ce-gambler:
    - reason for the gambler and sorcerer ban
    - can we ignore gambler's do not use warning
    - does sorcerer ruin gambler's bluff
    - does anything break if gambler faces sorcerer
    - what is the conflict between sorcerer and gambler
    - is it ok to house rule gambler with sorcerer
    - can gambler and sorcerer be in the same game
    - why does gambler say do not use with sorcerer
    - we dealt gambler and sorcerer must someone repick
    - is gambler with sorcerer actually broken
    - how can gambler bluff if sorcerer already knows the card
    - can we allow sorcerer alongside gambler if everyone agrees
    - why are gambler and sorcerer incompatible
    - is the sorcerer restriction on gambler's sheet a strict rule
  ce-ghoul:
    - does ghoul get paid for plague deaths
    - can ghoul take his cards from the reward deck
    - do voided ships feed ghoul
    - does ghoul count ships that got captured instead
    - do wild cudgel kills earn ghoul anything
    - which dead ships give ghoul rewards
  ce-give-away-flares:
    - does sneak have to hand over its super after using it
    - can sneak pass the super flare to itself
    - who gets the sycophant super after it is played
    - can sycophant reuse its super by naming itself
    - must the sneak super go to an opponent
    - does give to a player include yourself on sneak's super
  ce-glutton:
    - can glutton take just one bonus ship
    - does glutton get extra cards from finder
    - does glutton pick the two bonus finder cards
    - is up to two really optional for glutton
    - only one extra ship in the warp for glutton
    - is glutton forced to retrieve both additional ships
  ce-gorgon:
    - can stoned ships still go to the warp
    - are ships frozen by gorgon immune to dying
    - can a petrified ship be captured
    - does gorgon's freeze stop ships being removed from the game
    - can i exploit gorgon to avoid losing ships
    - picked stuck ships for a penalty do they stay by gorgon
    - can i lose petrified ships for a failed deal
    - do ships on gorgon's planet die if i choose them
    - does gorgon stop my ships leaving for the warp
    - can i pay a ship loss with guys stuck by gorgon
    - are petrified ships invulnerable
    - my ships cannot move because of gorgon can they be killed
    - does gorgon protect frozen ships from capture
    - failed negotiation and chose petrified ships do they really go
  ce-graviton:
    - does graviton remove the minus sign
    - does a compressed card keep a leading zero
    - wild graviton against a mirrored 08 what is it worth
    - graviton versus mirror how do the digits work
    - what happens to attack -07 under graviton
    - can a single digit left by graviton be reversed
    - does a negative attack stay negative against graviton
    - can graviton turn my minus card positive
    - can mirror reverse a card graviton has compressed
    - does graviton keep the sign when dropping a digit
    - is graviton's one digit treated as having a zero in front
    - why is my 08 zero with mirror and wild graviton
    - how does graviton handle attacks below zero
    - does cutting to one digit stop mirror swapping the number
  ce-grudge:
    - does grudge punish me if my ships got sent home
    - amoeba oozed out after joining grudge does he get a token
    - is sending one ship enough to avoid a grudge
    - kicked out of grudge's alliance does it count as refusing
    - must my ships stay to the end to avoid a grudge
    - can someone force field me into getting a grudge
  ce-guerrilla:
    - beat guerrilla with four ships how many survive
    - do allies also lose ships after beating guerrilla
    - are defender rewards cut by guerrilla's power
    - super guerrilla killed everything on the worldship does leviathan still win
    - does wild guerrilla blow up my own planet
    - do other colonies die on the planet wild guerrilla destroys
  ce-hacker:
    - can hacker handpick his compensation cards
    - can hacker raid a player who was not in the fight
    - can hacker pay me with his worst cards
    - is compensation still random against hacker
    - can hacker split his take among several hands
    - does hacker collect before allies draw their rewards
    - does hacker get to look through my hand
    - can hacker take compensation from any player he likes
    - who chooses the cards when hacker owes compensation
    - i negotiated against hacker do i draw blind from him
    - can hacker steal the reward cards an ally just drew
    - hacker lost with a negotiate can he take my best cards
    - can hacker collect from an ally instead of his opponent
    - can hacker hide his 40 when paying compensation
  ce-hacker-flare:
    - can i refuse to pay a negotiate with wild hacker
    - can an ally play wild hacker
    - who does super hacker dump cards on
    - can super hacker give more cards than he stole
    - does super hacker pick which cards he gives back
    - which flare makes my opponent's compensation zero
  ce-hand-limit:
    - is there a cap on cards held
    - can i hoard as many cards as i want
    - compensation put me over eight must i discard
    - is eight the max or just the starting hand
    - any penalty for a huge hand
    - how many cards is too many to keep
    - what is the maximum hand size
    - is there a hand limit
    - do i discard down at the end of my turn
    - can i have more than eight cards
    - can i take rewards when already holding eight
    - is it legal to hold twenty cards
    - he has half the deck in his hand is that allowed
    - do i have to throw away extra cards
    - can a deal take me above eight cards
    - must i stop drawing when my hand is full
    - do we trim hands back to eight between encounters
    - is there a seven card limit
    - can i keep everything i stole on top of my hand
    - are hand sizes unlimited
    - do i need to make room before gaining cards
    - how big can my hand get
  ce-hate:
    - hate discarded a 20 and i only have a 4
    - is an equal attack enough to satisfy hate
    - does a plain negotiate match hate's crooked deal
    - hate threw away a morph what do i need
    - does hate keep his card if zapped
    - how many ships do i lose if i cannot match hate
    - what do i have to discard when hate discards
    - can i discard a lower attack against hate
    - do i lose both my card and ships to hate
    - does my attack have to be higher than hate's
    - can i zap hate after seeing which card he picked
    - does hate draw a new hand before using his power
    - can i answer hate's negotiate with a crooked deal
    - i have no card of hate's type what is the penalty
  ce-hazard-black-hole:
    - zombie vs black hole which wins
    - does zombie lose ships for good during black hole
    - does zombie's power still work under the black hole hazard
    - does black hole catch ships that never reach the warp
    - zombie lost a fight with black hole out what happens
    - can the black hole suck up zombie
  ce-hazard-cosmic-guardian:
    - does a mirrored attack turn into a negotiate under cosmic guardian
    - does cosmic guardian look at printed or modified value
    - is cosmic guardian over 20 or 20 and up
    - mirror flips my 04 to 40 with the guardian out
    - can i sneak past cosmic guardian by boosting a low card's value
    - card and faq disagree on exactly 20 for the guardian
  ce-hazard-cosmic-nebula:
    - is cosmic nebula an artifact
    - does wild anti-matter stop cosmic nebula
    - can i counter the nebula like a cosmic zap
    - does card zap work on the nebula hazard
    - can i save my power from the nebula with card zap
    - can the anti-matter flare negate the power killing hazard
    - can i cancel cosmic nebula
    - can card zap stop cosmic nebula
    - is cosmic nebula treated as a cosmic zap card
    - do artifact cancelling effects work on cosmic nebula
    - why can't cosmic nebula be zapped
    - nebula came up can i play a zap to block it
    - is the nebula hazard immune to flares that negate artifacts
    - someone card zapped cosmic nebula is that legal
  ce-hazard-energy-fields:
    - are the energy fields draws face up
    - do i have to show everyone my energy fields cards
    - do allies get to see the energy fields cards
    - can i keep my two hazard cards secret in energy fields
    - is energy fields shown to the table or just the opponent
    - do players outside the encounter see energy fields draws
  ce-hazard-entropy-beast:
    - entropy beast appears when someone already has two planets
    - does omega missile count toward the entropy beast loss
    - how few planets before entropy beast ends the game
    - must the beast itself eat the planet for us to lose
    - does only one player lose to entropy beast or all
    - locust shrinks a system below three with entropy beast out
  ce-hazard-meteor-storm:
    - do allies and power bonuses count toward meteor storm
    - is meteor storm 25 per side or combined
    - is exactly 25 safe in meteor storm
    - does meteor storm apply if someone negotiates
    - who loses when the meteor storm total goes over
    - can reinforcements push us over the meteor storm limit
  ce-hazard-psychic-switcheroo:
    - is psychic switcheroo permanent
    - how long does the alien swapping hazard last
    - faq contradicts the psychic switcheroo card
    - am i stuck with my opponent's power after switcheroo
    - does switcheroo end when the encounter ends
    - is there errata for psychic switcheroo
  ce-hazard-temporal-anomaly:
    - does temporal anomaly wear off after one encounter
    - is timing order counterclockwise under temporal anomaly
    - do turns keep going backwards for the rest of the game
    - which way do invitations go when play is reversed
    - what ends temporal anomaly
    - does the reverse hazard flip everything or only turns
  ce-hazard-types:
    - what does the red bar on a hazard mean
    - when does a yellow bar hazard go away
    - does a new permanent hazard replace a semi-permanent one
    - variant with a hazard in every encounter
    - can the attacker take an alt-hazard instead of fighting
    - how does procedural change decide when hazards come
    - do permanent hazards ever get discarded
    - what is a semi-permanent hazard
    - difference between red and yellow hazards
    - can two yellow bar hazards be in play together
    - does an ordinary hazard remove a semi-permanent one
    - what does an alt-hazard do
    - how does the extremely hazardous variant work
    - does a red hazard stay when another one is drawn
  ce-hazard-warning:
    - why does one destiny card of my color look different
    - what does the halo on a destiny card mean
    - do hazard warnings matter without expansions
    - can we ignore the shiny circle on destiny cards
    - does the destiny glow trigger anything in the base set
    - which destiny marking is for hazards
    - what is the glowing ring on the destiny card
    - what is a hazard warning
    - drew a hazard warning but we have no hazard deck
    - is the destiny card with a ring special
    - strange symbol on some destiny cards
    - does anything happen when i flip a glowing destiny
    - why do some destiny cards have a bright outline
    - are the ringed destiny cards only for an expansion
  ce-hazards:
    - do we still draw a hazard if destiny is redrawn
    - what is the warning symbol on the destiny card
    - how long does a normal hazard last
    - what do we do when the hazard deck runs out
    - can i take a hazard out of the discard pile
    - is the hazard flipped immediately or at the end of destiny
    - when do we draw a hazard card
    - how do hazards work
    - two hazard warnings in one encounter do we draw two
    - do we flip a hazard every encounter
    - does a hazard carry over to the second encounter
    - where do used hazard cards go
    - drew my own color with a warning and redrew hazard anyway
    - can there be more than one hazard drawn per fight
    - do hazards go in the normal discard pile
    - do we reshuffle the hazard discards
    - is my hazard deck missing a card with only 28
    - how many hazard cards come in cosmic conflict
    - how many hazards does cosmic odyssey add
    - is the hazard drawn before or after destiny is resolved
    - does a hazard last the whole turn or one encounter
    - what triggers the hazard deck
  ce-healer:
    - does remora trigger when healer saves ships
    - do ships rescued by healer count as leaving the warp
    - does healer stop ships dying or bring them back afterwards
    - can healer also rescue the ships vacuum drags down
    - can healer save its own ships sucked in by vacuum
    - who goes first on lost ships zombie or healer
  ce-healer-consolation:
    - healer brought my ships back do i still steal cards
    - can healer deny my negotiate payout
    - do healed ships touch the warp first
    - why does healing allow compensation when zombie does not
    - do i still pay him if his ships got healed
    - is compensation reduced for each healed ship
    - do i get compensation if healer heals my ships
    - does healing cancel compensation
    - can i be healed and collect cards at the same time
    - healer beat my negotiate then healed me does he still pay
    - do healed ships count as lost for compensation
    - must i choose between healing and taking cards
    - his guys came straight back from healer why does he draw
    - does healer have to wait so i keep my compensation
  ce-hidden-alliances:
    - how do i dial ships for attacker versus defender
    - how do i stay neutral on the dial
    - do we reveal alliance dials at the same time
    - do i set my dial before or after invitations
    - must i set the wheel even if i am not joining
    - variant where allies commit in secret
  ce-hidden-powers:
    - can i use my alien while it is still face down
    - can i flip my alien back over after revealing
    - can i reveal my secret alien in the middle of a fight
    - how do we set up flares with secret aliens
    - do mandatory powers work while hidden
    - variant where nobody knows your race
    - how does the hidden powers variant work
    - when can i reveal my hidden alien
    - do i have to show my alien to use its power
    - does my alien stay face up once revealed
    - can we play with aliens kept secret at the start
    - do we show the flares when playing hidden powers
    - can i keep my alien face down the whole game
    - can i surprise the attacker by flipping my power
  ce-horde:
    - does horde get a token for taking reward deck cards
    - do tech draws make more horde tokens
    - does horde grow from every card it picks up
    - is horde only triggered by the main deck
    - horde sheet says draw a card but from which pile
    - horde flipped a destiny card does it get a guy
  ce-how-to-win:
    - what is the goal of the game
    - do my home planets count toward victory
    - ally and i hit five at once who wins
    - can all my colonies be in one opponent's system
    - does my score drop when i lose a foreign colony
    - is there a tiebreaker or a shared victory
    - how many points to win
    - can we both reach five through a deal
    - what is the number track around the warp for
    - is a joint win with several players allowed
    - how do you win
    - how many colonies do i need to win
    - how many bases does it take to win
    - can two people win together
    - can everyone win at the same time
    - do i need a colony in every player's system
    - do my five colonies have to be in different systems
    - do my starting five planets count as points
    - does the attacker win alone if his ally also reaches five
    - can i win as an ally
    - can i win on someone else's turn
    - can i get my fifth colony by negotiating
    - both on four can we swap colonies and win
    - can i lose points
    - got kicked off a planet does my marker go back
    - do i need to hold all five at once
    - do colonies i lost earlier still count toward five
    - does a shared planet count toward my five
    - do i have to be alone on a planet to score
    - do extra ships on a planet get me closer to winning
    - what is the victory condition
    - how do i score points
    - how do we keep score
    - three players got their fifth colony together
    - does there have to be a single winner
    - is it five foreign colonies or five in total
    - do i have to eliminate other players to win
    - can i take all five planets from one guy and win
    - what am i trying to do in this game
    - is the win target the same in mayfair's edition
    - how many enemy planets must i land on
    - what happens when i get five foreign colonies
    - are ties for the win possible
    - can we team up and both win
    - when does my disc move up or down the track
    - is one ship on each of five foreign planets a win
    - who wins if several players get there simultaneously
    - does the player with more ships win a tie at five
    - is victory about planets or battles won
    - how many external bases end the game
  ce-human:
    - why does zapping the human make him win
    - does human get plus four on defense too
    - do i get compensation if zapped human beats my negotiate
    - can human take the +8 and then self zap
    - does our side auto win if our human ally is zapped
    - can loser's upset turn a zapped human's win around
    - how does human's power work
    - what happens if you cosmic zap the human
    - does human add 4 as an ally
    - when does human add his bonus
    - can human zap himself to win
    - what does the super human flare do
    - does zapped human win even with a lower total
    - does a zapped human win if he negotiated
    - we both negotiated and human got zapped deal or win
    - do i collect cards if zapped human also played a negotiate
    - can human discard his flare without adding 8
    - is super human plus 8 or plus 12
    - alien that wins the fight when zapped
    - can i zap human just to cancel the +4
    - does human lose his flare when he zaps himself with it
    - does human give my side +4 when helping me
  ce-human-vs-pacifist:
    - human versus pacifist whose auto win takes priority
    - does zapping human beat pacifist's negotiate
    - two instant win powers in the same fight
    - does attacker priority decide zapped human against pacifist
    - can pacifist still win after human gets zapped
    - can both human and pacifist win the same encounter
    - who wins between a zapped human and pacifist
    - pacifist negotiated and human was zapped what happens
    - does timing order settle human against pacifist
    - human zapped after pacifist used his power who wins
    - human zapped before pacifist's power triggers who wins
    - does the first or last automatic win count
    - can super human's self zap override pacifist
    - both sides claim an automatic victory human and pacifist
  ce-industrialist:
    - industrialist vs loser who has to actually win
    - does industrialist stack its card if the upset makes it lose
    - industrialist has the higher total in an upset does it stack
    - is industrialist's win judged before or after the upset
    - can i use an upset to trick industrialist out of stacking
    - loser reversed the result does industrialist's pile still grow
  ce-interrupting:
    - do effects resolve last in first out
    - can i react before his card takes effect
    - which cards can be played as interrupts
    - can i squeeze in a card halfway through his power
    - are zaps the only instant speed responses
    - does one ability fully finish before the next starts
  ce-intimidate:
    - what does intimidate become against a negotiate
    - does intimidate count as an encounter card in my hand
    - does intimidate get around oracle or magician
    - do i have to announce an intimidate when i lay it down
    - can i use intimidate with no encounter cards left
    - what numbers do the intimidate cards have
    - how do intimidate cards work
    - when do i have to play an intimidate
    - can an ally play an intimidate
    - can i look at my ally's intimidate before using it
    - do i get my intimidate back if it is not used
    - what happens to my encounter card when an intimidate replaces it
    - is intimidate an attack or a negotiate
    - what is intimidate 39 worth against an attack
    - can i refuse the intimidate my ally offers
    - two allies offered intimidates can i use both
    - what does intimidate do against a morph
    - both sides played intimidate what happens
    - can i play intimidate after encounter cards are chosen
    - does intimidate dodge loser's upset or visionary's demand
    - do i draw a new hand if i already laid an intimidate
    - when does the main player swap in an ally's intimidate
  ce-invader:
    - does invader get a ship back before its invasion
    - invasion card flipped but invader lost its home planets
    - do i flip destiny again after invader interrupts me
    - do i regroup again once the invasion is over
    - can i still attack twice after invader butts in
    - used my last encounter card in the invasion is my second gone
  ce-ionic-gas:
    - when is the right time to play ionic gas
    - can someone outside the fight use ionic gas
    - artifact that denies defending allies their cards
    - does ionic gas hit everyone or just one player
    - can i gas the encounter so he cannot steal my cards
    - does ghoul still feast after ionic gas
    - what does ionic gas do
    - does ionic gas stop compensation
    - does ionic gas stop defender rewards
    - does ionic gas cancel both rewards and compensation
    - can i play ionic gas after the cards are revealed
    - do i have to play ionic gas before knowing who won
    - which phase is ionic gas for
    - can the losing attacker gas the defending allies
    - can the winner play ionic gas against a negotiate
    - does ionic gas block getting ships back as rewards
    - does ionic gas last one encounter or the whole turn
    - does ionic gas work against ethic
    - does mercenary get rewards under ionic gas
    - which alien powers does ionic gas shut down
    - can i still take my own rewards if i play ionic gas
    - can i gas just one ally's rewards
    - is there a card that prevents compensation
    - how can i stop defensive allies from getting paid
    - can an ally play ionic gas
    - can i use ionic gas on somebody else's turn
    - i negotiated and got gassed do i get any cards
    - we defended successfully but he played ionic gas
    - does ionic gas carry over to the second encounter
    - what does the stellar gas edict do
    - is there an older edict that stops consolation
    - who is affected by the gas artifact
  ce-kamikaze:
    - does kamikaze have to say how many ships before drawing
    - can kamikaze keep killing ships until it finds a good card
    - kamikaze suicide ships together or one by one
    - can kamikaze see the first cards then blow up more
    - does kamikaze pay all the ships up front
    - can kamikaze use its power in several batches
  ce-kicker-attack:
    - attack with x2 lost to overkill do i draw double
    - does kicking my attack do anything versus overkill
    - how much consolation for a kicked attack beaten by overkill
    - attack 40 times four against overkill who wins
    - minus multiplier on my attack against overkill do i pay him
    - is it still one card per token after attack kicker versus overkill
  ce-kicker-before-powers:
    - mirror with a x2 flip first or double first
    - does tripler change my card before the multiplier
    - is kicker order different in mayfair and ffg
    - does calculator equalize the kicked value or the printed one
    - attack 12 mirrored with a double kicker what is it worth
    - do flares modify the card before the kicker multiplies
    - does a kicker multiply before or after alien powers
    - kicker or power which changes my attack first
    - does my x2 double the printed or modified number
    - how does tripler work with a kicker
    - do i triple or divide first and then kick
    - how does mirror interact with a kicker
    - are the digits reversed after the multiplier
    - is a doubled mirrored 12 worth 42
    - calculator against a kicker which goes first
    - does graviton shrink the card before the kicker
    - wild gambler with a kicker what order
    - does wild calculator apply ahead of my multiplier
    - does the kicker multiply first in mayfair
    - mayfair virus with a kicker which comes first
    - can i double my card before his power changes it
    - is the multiplier applied once powers have altered the card
  ce-kicker-compromise:
    - compromise with x2 against overkill how much consolation
    - does my kicker stack with the overkill doubling
    - is a x2 negotiate against overkill triple or quadruple cards
    - can a kicked compromise beat an overkill
    - does a x1 kicker change my compromise payout from overkill
    - how to calculate cards for multiplied negotiate versus overkill
  ce-kicker-duplicity:
    - do my allies die when i play duplicity
    - does duplicity hurt defensive allies too
    - what is the multiplier on duplicity
    - what is the catch with the duplicity kicker
    - do allies go to the warp even if duplicity wins
    - which x2 kicker kills the ships helping me
  ce-kicker-failed-deal:
    - does he lose six ships if my x2 deal falls through
    - is my kicker wasted if we reach an agreement
    - does my own multiplier raise my no deal penalty
    - negative kicker and failed negotiation does he get ships back
    - does a x2 double the colonies in a deal
    - crooked deal and kicker order when talks fail
    - what does a kicker do when we both negotiate
    - does a kicker multiply ships lost in a failed deal
    - who loses extra ships when a kicked deal fails
    - i played x2 and no deal how many die
    - he had a kicker and talks failed what's my penalty
    - do i still lose only three with my own kicker
    - does a kicker affect a successful deal
    - can i threaten him with my multiplier during a deal
    - minus kicker with no deal frees whose ships
    - does reverse polarity change a failed deal
    - is the crooked deal ship added before multiplying
    - double negotiate with a x2 what happens
    - does the kicker hit me or my opponent without a deal
    - does a failed deal with a negative multiplier release warp ships
    - we made a trade does my multiplier do anything
    - is the three ship penalty doubled by a kicker
  ce-kickers:
    - do i have to announce that i am using a kicker
    - is a kicker laid face down before the encounter card
    - attack 10 with a x3 kicker what is my total
    - are ships added before or after the x2 card
    - negative kicker times a negative attack is it positive
    - what does a times zero kicker do to my attack
    - who takes cards if i negotiate with a minus multiplier
    - how many multiplier cards can i use per fight
    - can helpers throw in a x2 for our side
    - do i steal twice as many cards with a x2 negotiate
    - when do i play a kicker
    - what does a kicker card do
    - can i play a kicker after cards are revealed
    - can allies play kickers
    - does a kicker multiply my ships too
    - can i stack two kickers
    - does a kicker multiply compensation
    - does my opponent's kicker increase my compensation
    - can both main players use a kicker in one encounter
    - who has to declare a kicker first
    - can i take back my kicker
    - he played a kicker can i answer with mine
    - when is the kicker flipped face up
    - do i have to say which multiplier i played
    - can i play a kicker before allies have joined
    - is a kicker discarded after use
    - does a kicker affect a failed deal
    - can i use a kicker with a negotiate
    - can i put my x0 on my opponent's attack
    - does his multiplier change my card
    - can the defender play a kicker then draw a new hand
    - can greenhorn play a kicker after the reveal
    - do i need the reward deck to use kickers
    - what multipliers come in cosmic incursion
    - negative attack with a x2 what is it worth
    - lost three ships with a x3 compromise how many cards
    - what does negative consolation mean
    - do my ships still count with a x0 kicker
    - does x2 double the whole total or only the card
    - neither of us will commit to a kicker
    - can the defense use a multiplier
    - already put my encounter card down can i add a kicker
    - can i sneak a kicker in without telling anyone
    - which phase are kickers played in
    - does a kicker replace my encounter card
    - how does a x-2 kicker work
    - x0 kicker with a negotiate do i get any cards
    - can i change my mind after passing on a kicker
    - is ally strength doubled by my kicker
    - how do i work out my score with a multiplier
  ce-large-games:
    - what do i need to buy for seven players
    - when do we add the large group cards
    - can we use the large group cards with five people
    - how many expansions for an eight player game
    - which boxes come with an extra player color
    - do we need extra deck cards for a six player game
    - how can we play with six players
    - what is the maximum number of players
    - which expansion adds a sixth player
    - how do we set up for seven or eight people
    - what are the 24 extra cards in cosmic alliance for
    - how many players does each expansion add
    - should i leave the large group cards out with four players
    - can eight people play with only two expansions
  ce-laser:
    - can laser blind miser's second hand
    - can compensation take the cards laser put aside
    - do lasered cards count toward my hand size
    - is miser's stash safe from laser
    - do i technically hold the cards laser knocked out
    - laser vs miser which pile loses cards
  ce-launch:
    - can i pull attackers from several different planets
    - can ships from foreign colonies join my attack
    - max ships in the hyperspace gate for the attacker
    - can the defender bring in ships from his other planets
    - can the defender evacuate before the battle
    - do i get a colony winning with zero ships in the gate
    - minimum ships i must send to attack
    - does the attacker choose which world to hit
    - is the fight cancelled if my gate ships are removed
    - where do i point the cone
    - how many ships can i attack with
    - can i attack with zero ships on purpose
    - can i send more than four ships as offense
    - can i attack with just one ship
    - who picks the planet that gets attacked
    - can the defender choose which planet is attacked
    - can i attack two planets at once
    - do attacking ships have to come from home planets
    - must all my launched ships come from one colony
    - can the defender add ships to the targeted planet
    - can the defense choose how many ships to defend with
    - do all my ships on the attacked planet have to defend
    - what if i have no ships to launch
    - all my ships are in the warp can i still attack
    - my last ship in the gate was removed what now
    - won the encounter but have nothing left to land
    - what happens in the launch phase
    - how does the hyperspace gate work
    - how many guys go in the cone
    - can i aim at any planet in the destiny system
    - can i move my ships away once the gate points at them
    - where do i take my attacking ships from
    - can i target his weakest planet
    - does the defender get to launch ships too
    - does the encounter continue with an empty gate
    - can i reinforce my planet with ships when attacked
  ce-legal-encounter:
    - definition of legal encounter
    - what makes an encounter legal or illegal
    - is an encounter legal if i cannot gain a foreign colony
    - is attacking in my own system a legal encounter
    - does a colony only possible by deal make it legal
    - how to tell if a target counts as a legal encounter
  ce-leviathan:
    - can leviathan load extra ships onto the planet it attacks with
    - who gets the 20 if leviathan is stolen mid attack
    - where does the worldship go back to after plant borrows it
    - do other players' ships on the worldship add to the total
    - does leviathan have to unload ships after winning
    - are planets traded by wild leviathan home planets now
  ce-lightning:
    - lightning is out of encounter cards can it still go
    - can lightning redraw to use its extra attack
    - does lightning need an attack or negotiate for the bonus go
    - lightning only holds flares and artifacts is the extra encounter lost
    - does lightning draw eight before an additional encounter
    - lightning with an empty hand extra turn
  ce-lloyd:
    - is it too late for lloyd once cards are being taken
    - can lloyd sell insurance early in the encounter
    - can i insure a card i don't have as a bluff
    - can i see what gets stolen before buying insurance
    - what is the deadline for lloyd's offer
    - can lloyd protect a card after reveal but before compensation
  ce-loser:
    - does the lower total win when loser declares
    - can i negotiate in an upset while holding an attack
    - does loser declare before or after cards are chosen
    - does an upset flip a zapped human's auto win
    - is loser forced to call an upset every time
    - does loser himself have to attack in an upset
    - how does loser's power work
    - what does declaring an upset do
    - who wins in an upset
    - does the winner lose when loser calls it
    - do i have to play an attack when upset is called
    - what if i have no attack cards in an upset
    - can i play a morph in an upset while holding attacks
    - can loser call an upset after the reveal
    - when does loser have to announce the upset
    - can loser use his power as an ally
    - can loser declare an upset on defense
    - can loser call an upset when attacking
    - should i play my lowest attack against an upset
    - i had the higher total in an upset did i lose
    - does a negotiate beat an attack in an upset
    - can loser call upset then negotiate with attacks in hand
    - can loser declare an upset with only negotiates
    - must i play my only attack a 40 in an upset
    - is the upset optional for loser
    - does the upset reverse automatic wins
    - told seeker i would negotiate can i still call upset
    - can eon's loser upset without being a main player
    - does mayfair's loser have to be a main player
    - alien that wins by losing the fight
    - cards are already face down can loser still upset
    - does the whole losing side win in an upset
  ce-loser-consolation:
    - my attack lost to a negotiate in an upset do i collect
    - does the winning negotiator steal cards in an upset
    - do i owe loser cards after my negotiate wins the upset
    - why does nobody draw when an upset flips negotiate versus attack
    - does the negotiator lose ships in an upset
    - is compensation reversed along with the result by loser
    - is there compensation during loser's upset
    - negotiate beat my attack in an upset who takes cards
    - loser won with a negotiate does he get compensation
    - lost ships attacking in an upset do i get cards
    - i negotiated against loser's upset can i raid his hand
    - does anyone get consolation when the upset makes negotiate win
    - can i collect compensation without losing ships in an upset
    - who pays compensation when loser reverses attack against negotiate
  ce-loser-flare:
    - does wild loser kill everyone's ships in the fight
    - do i get my kicker back after wild loser
    - when must wild loser be played
    - can super loser declare the upset with cards already down
    - do allies go to the warp with wild loser
    - is the eon wild loser the same card
    - what does the loser flare do
    - flare that makes both sides lose
    - can an ally play wild loser
    - can i play wild loser after cards are picked
    - he laid a kicker is it too late for wild loser
    - do my own ships die when i play wild loser
    - must we play attacks against super loser
    - what does super loser change about the upset
  ce-loser-vs-pacifist:
    - does pacifist's negotiate lose when loser declares
    - pacifist versus loser which power takes priority
    - does loser pay cards after upsetting pacifist
    - must pacifist attack during an upset if able
    - pacifist has only negotiates and loser calls upset
    - is pacifist's auto win immune to loser
    - who wins when loser fights pacifist
    - does an upset reverse pacifist's win
    - pacifist negotiated and loser attacked in an upset what happens
    - does pacifist get compensation in an upset
    - can pacifist choose negotiate in an upset while holding attacks
    - does loser beat pacifist's peace card
    - do pacifist's ships die when his win is upset
    - does pacifist's power backfire against loser
    - can pacifist take cards from loser after the reversal
    - does loser need to reveal an attack for pacifist to collect
    - is pacifist exempt from the upset's forced attack
    - do pacifist and loser cancel each other out
    - pacifist with no attack cards in an upset wins or loses
    - does pacifist's negotiate still beat an attack during an upset
    - how do loser and pacifist interact
    - pacifist lost to an upset does he get consolation
  ce-losing-your-power:
    - lost three home planets is my ability gone
    - does my ability come back if i retake a home planet
    - when do i flip my alien sheet over
    - do foreign colonies help me keep my power
    - can i use my power one last time as it goes
    - can i use my super flare with my alien face down
    - minimum home bases for my alien to work
    - do passive abilities still work when i am down to two planets
    - home colonies needed for powers in the short variant
    - do i lose my ability right away or after the encounter
    - when do you lose your alien power
    - how do i get my power back
    - is losing my power permanent
    - do i still have my power with exactly three home colonies
    - lost two home planets do i keep my ability
    - only two home colonies left can i use my alien
    - one home planet left does my power work
    - how many planets can i lose before my alien shuts off
    - four planet game when is my power lost
    - playing with four planets are two home colonies enough
    - does my power return immediately or next turn
    - recolonized my third home planet is my alien active again
    - do i need all five home planets to regain my power
    - do mandatory powers stop when i lose my home colonies
    - does any part of my sheet work while face down
    - do i still count as my alien after losing the power
    - can i play the wild side of my own flare when powerless
    - wild or super when my power is lost
    - does masochist lose its power with few home colonies
    - which alien keeps its ability without three home bases
    - is it colonies lost or colonies remaining that matters for powers
    - i have extra home planets and lost three am i powerless
    - pulled my last ship off my third home colony power gone
    - can launching ships from home cost me my ability
    - does my power switch off in the middle of an encounter
    - can my power trigger on the loss that removes it
    - what is the penalty for losing most of my home system
    - why is his alien card turned face down
    - when do i turn my alien back face up
    - can i disable his alien by conquering his home worlds
    - i have four colonies but only two at home power active
    - do empty home planets count toward keeping my power
    - does one ship on each of three home planets keep my power
    - can i lose and regain my power more than once
    - got a home colony back in a deal is my power restored
    - do effects naming my alien apply when i am powerless
    - do drawbacks of my alien apply after losing the power
    - my guy stopped working after invasions how do i fix it
    - power threshold for five planets versus four
    - can i keep collecting tokens for my power while it is lost
  ce-lost-losing-sent:
    - do ships killed by a power count as lost
    - what are losing ships exactly
    - are zombie's saved ships considered lost
    - is sent to the warp the same as lost
    - can an ally's ships be losing ships
    - can ships be lost outside the battle result
    - what is the difference between lost and losing ships
    - can healer heal zombie's ships
    - does fungus capture ships lost to grudge
    - does fungus get ships when allied with void
    - does ghoul get anything for captured ships
    - does observer protect ships sent to the warp by effects
    - are ships remote sends to the warp losing ships
    - is a ship lost if it never reaches the warp
  ce-lost-sheet-errata:
    - do crushed ships recover when crusher loses his power
    - are fires removed when fire dancer's sheet is flipped
    - how do i uncrush my ships
    - crusher and fire dancer errata
    - are crushed ships in the warp freed when crusher flips too
    - does taking away fire dancer's sheet put out every fire
  ce-love:
    - do allies and bystanders get to ditch a card for love
    - what order do we discard in for love
    - is throwing away a card for love optional
    - how many cards can i dump when love goes off
    - do i pick which card to toss for love
    - love's sheet has a confusing comma what does it mean
  ce-lunatic:
    - does the lunatic flare give a ship and a card per reward
    - can i take full cards from both decks with wild lunatic
    - can i split wild lunatic draws between the two decks
    - what is the errata on the wild lunatic flare
    - three rewards with wild lunatic how much do i get
    - must i choose between ships and cards with wild lunatic
  ce-machine-flare:
    - do i lose the machine flare when i redraw
    - can wild machine give a second encounter without encounter cards
    - does wild machine get dumped with the rest of my cards
    - how do i refill my hand using the machine flare
    - does wild machine come back after drawing eight
    - where does wild machine sit while i swap hands
  ce-macron:
    - can macron attack with more than one ship
    - what are three macron ships worth when defending
    - does a dead macron ship get two cards or four
    - how strong is macron's single ship as an ally
    - zapped macron at launch can he send four
    - are macron ships worth one if zapped after the flip
    - how does macron's power work
    - how much is each macron ship worth
    - how many ships can macron put in the gate
    - can macron send four ships as an ally
    - is macron limited to one ship on defense
    - do all macron's ships on a planet count as four
    - does macron defend a full planet with 16
    - how many rewards does macron get as a defensive ally
    - does macron get four rewards for one ship
    - how much compensation does macron collect
    - macron negotiated and lost three ships how many cards
    - when can i zap macron
    - what happens when macron gets cosmic zapped
    - can macron add more ships if zapped after the reveal
    - does a macron ship count as four for wild virus
    - how does super virus count an allied macron
    - is macron one ship or four for effects that count ships
    - does a fungus stack count as one ship for wild virus
    - did macron get double rewards in older editions
    - does macron get one consolation card per ship in earlier editions
    - alien whose ships are worth four each
    - can macron launch four ships for 16
    - does macron's power apply when he is helping someone
    - do macron's ships count double for compensation and rewards
    - giant alien can only send one guy
    - what does macron's lone attacking ship add to the total
  ce-macron-flare:
    - how much does wild macron add per ship
    - does super macron lift the one ship cap
    - do i need an attack card showing for wild macron
    - can macron help a defender with four ships using his super
    - how can an ally trigger wild macron without playing a card
    - does wild macron work with a negotiate
  ce-main-players:
    - does the defender count as a main player
    - who is the offense and who is the defense
    - can i use a main player power while helping someone
    - is main player just whoever's turn it is
    - what is the attacker trying to achieve
    - how many main players are in a fight
    - what does main player mean
    - is an ally a main player
    - what does as a main player mean on my alien
    - are offense and defense both main players
    - do main player only cards work for allies
    - am i a main player when being attacked
    - what do the terms offense and defense mean
    - does sending ships to help make me a main player
  ce-masochist:
    - do captured ships count toward masochist's victory
    - does masochist win the instant his last ship dies
    - does masochist have to wait for his own turn to win
    - do ships voided out of the game count for masochist
    - can masochist and healer be played together
    - can masochist still win the normal way
    - how does masochist win
    - all masochist's ships are in the warp is the game over
    - when do we check for masochist's win
    - does masochist lose his power with no home planets
    - masochist down to two home colonies does his ability still work
    - can masochist win with five foreign colonies
    - what counts as a lost ship for masochist
    - masochist has one guy left on a planet does he win
    - does masochist need every single ship dead
    - masochist wiped out on my turn does he win next regroup
    - do prisoners held by another alien stop masochist winning
    - must all masochist's ships be in the warp specifically
    - which alien wins by losing all its ships
    - should we redraw if healer and masochist both come up
    - masochist got a ship back before regroup does he still win
    - is masochist's suicide victory checked in everyone's regroup phase
  ce-merchant:
    - does merchant pick its cards back up before or after compensation
    - what happens to merchant's mercenaries that go to the warp
    - are merchant's hired cards discarded if captured
    - merchant's hired ship lands on a saboteur trap
    - do merchant's face down cards count as ships or hand cards
    - does merchant get surviving mercenaries back at the end
  ce-mesmer:
    - can mesmer copy an artifact from a set we aren't using
    - is mesmer limited to the artifacts in our deck
    - can mesmer make an omni-zap in a base game
    - does mesmer need the exact text of an expansion artifact
    - which artifacts is mesmer allowed to pretend to play
    - can mesmer use an expansion artifact we only half remember
  ce-mimic-flare:
    - does wild mimic ignore the copied card's restrictions
    - can i copy a main player only card from the sidelines
    - can wild mimic duplicate an offense only flare as defense
    - do prerequisites still apply when mimicking an artifact
    - can the mimic flare copy something i couldn't legally play
    - do i need the right role to use wild mimic
  ce-mind:
    - whose cards can mind peek at
    - can mind look at both the attacker's and defender's hands
    - does mind peek before or after alliances
    - is mind allowed to share what he saw
    - can mind check miser's secret stash
    - could the eon mind blab about my hand
  ce-mind-flare:
    - how long does the wild mind peeking last
    - can i tell others what i saw with the mind flare
    - do i have to replay wild mind every encounter
    - when do i play the mind flare to see someone's draws
    - is there errata for wild mind
    - does wild mind show me every card he draws this encounter
  ce-mirror:
    - does mirror swap digits before or after the flip
    - does a 6 turn into 60 with mirror
    - can mirror flip only his own number
    - is mirror forced to reverse every fight
    - do single digit cards have a leading zero for mirror
    - is the mayfair mirror different from the ffg one
    - how does mirror's power work
    - when does mirror have to call the reversal
    - can mirror wait to see the cards before reversing
    - does mirror reverse both attack cards
    - does my card get reversed when mirror swaps digits
    - what does a 40 become against mirror
    - what is a 09 worth when mirrored
    - does a mirrored 12 become 21
    - can mirror reverse only the opponent's attack
    - can mirror use its power as an ally
    - can mirror reverse on defense
    - alien that switches the numbers around
    - why do low attack cards have a zero in front
    - is reversing the digits optional for mirror
    - which edition did mirror first appear in
    - does a 10 turn into 1 when mirror reverses
  ce-mirror-flare:
    - can wild mirror match his attack after i see it
    - does super mirror pick which card before the flip
    - can super mirror flip mine and leave his alone
    - how is mayfair's super mirror different
    - can an ally play wild mirror
    - when do i play wild mirror
  ce-mirror-zap:
    - mirror's flip made me lose can i zap now
    - what is the window for zapping mirror
    - must i zap mirror while cards are still face down
    - can i zap a planning power during the reveal
    - is mirror's power used when declared or when cards flip
    - can a cosmic zap go back to an earlier phase
    - can i cosmic zap mirror after the reveal
    - is it too late to zap once mirror's cards are shown
    - when do i have to zap mirror
    - can i see the numbers before deciding to zap mirror
    - can i cancel the digit swap after cards are face up
    - he zapped my mirror after the flip is that legal
    - can i zap a power after its phase has ended
    - do i zap mirror as soon as he calls the reversal
  ce-miser:
    - can miser discard from its stash for hate
    - miser's only attack card is in the hoard can it go again
    - where does a flare played from miser's second hand return
    - can miser move a flare from hoard to hand by playing it
    - can i shield just one card with the miser flare
    - must miser's forced discards come from its normal hand
    - can miser take a second encounter using only the hoard
    - can miser pay a discard penalty out of the hoard
    - does miser's hoard count for continuing his turn
    - does a hoard flare go back to the hoard after use
    - can miser match hate with a hoarded card
    - does wild miser have to protect exactly two cards
    - miser has no encounter cards in hand is a second attack allowed
    - where do returning cards go when played from miser's hoard
  ce-mobius-tubes:
    - can i play mobius tubes on another player's turn
    - do my opponents get their dead ships back from tubes
    - where do ships go when the warp is emptied
    - is there a limit on ships freed by mobius
    - can the defender use tubes
    - can tubes put ships in the gate if i have no colonies
    - what does mobius tubes do
    - when can i play mobius tubes
    - who can play mobius tubes
    - does mobius tubes free everyone or only me
    - can i free just my own ships with tubes
    - do i have to be the offense for mobius
    - can an ally play mobius tubes
    - which phase is mobius tubes played in
    - can i play tubes after destiny is drawn
    - can i use mobius right after losing a battle
    - does mobius tubes bring back all my ships
    - how many ships come back with mobius tubes
    - card that gets everybody out of the warp
    - can i leave one player's ships in the warp with tubes
    - do ships freed by mobius return to colonies
    - can tubes put my ships on planets without my colony
    - what if i have no colonies when mobius is played
    - do ships with nowhere to go stay dead after tubes
    - attacker without colonies plays mobius how many go in the gate
    - someone else played tubes do i get my guys back
    - is mobius tubes only for the regroup phase
    - can i play tubes at the start of my encounter
    - does mobius clear out the whole warp
    - can i hold tubes and play it any time
    - artifact that revives all dead ships
    - must it be my turn to empty the warp
  ce-moon:
    - is there an official answer for double overkill on moons
    - both flipped overkill fighting over a moon who gets it
    - house rule options for tied overkills at a moon
    - can both sides win when the target is a moon
    - is the moon destroyed when two overkills collide
    - does the attacker capture the moon if overkills tie
  ce-morph:
    - does the copy card also copy his ships
    - two morphs flipped does everybody die
    - morph versus attack 20 what is my number
    - do we make a deal if my morph meets a negotiate
    - he added a +3 does my morph go up too
    - is a morph still a morph for the claw
    - what does the morph card do
    - how does morph work against an attack card
    - what happens when both players reveal a morph
    - i played morph and he negotiated what now
    - what number is a morph worth
    - morph against morph who wins
    - does morph duplicate whatever my opponent played
    - is a morph in my hand an attack card
    - does an unrevealed morph count as a negotiate
    - how many morphs are in the base deck
    - how can there be two morph cards
    - which expansion has the second morph
    - do allies go to the warp on a double morph
    - does morph stay an attack after the encounter ends
    - does morph copy reinforcements
    - he flipped a 40 is my morph also 40
    - does morph match his total or only his card
    - what happens when morph meets overkill
    - can morph turn into a negotiate
    - can i choose what my morph becomes
    - we both morphed do we try to deal
    - is double morph a tie for the defender
    - do both sides lose if each plays the copycat card
    - morph versus attack do ships decide the winner
    - how do we resolve an encounter with a morph
    - when does a morph take on the other card's value
    - does a played morph change back afterwards
    - is a revealed morph treated as an attack for totals
    - does the claw see the morph or the copied card
    - what is morph for effects checking the printed card
    - attack 12 plus reinforcement is the morph still 12
    - can i morph to match his big attack
    - card that mimics the other guy's encounter card
    - attacker and defender both morph where do the ships go
    - does the rulebook cover two morphs at once
    - is there a morph in the reward deck
    - opponent morphed my negotiate are we negotiating
    - he morphed my attack does he get the same number
    - does a face down morph have a type yet
    - nothing to copy because we both played morph
  ce-morph-before-powers:
    - does morph copy the printed number or the modified one
    - tripler's 12 drops to 4 does my morph drop too
    - tripler plays a morph against a 12 what is it worth
    - does my morph follow later changes to his card
    - can mirror flip a morph after it copies
    - which happens first morph or calculator's equalize
    - how does morph work against tripler
    - does my morph copy his tripled value
    - is tripler's own morph tripled or divided
    - morph against mirror which number gets copied
    - does morph copy before the digits are reversed
    - does calculator lower my morph when his card is lowered
    - can an alien power change a morph's value
    - morph or alien power which applies first
    - his power changed his attack does my morph match it
    - tripler revealed 12 is my morph 12 or 4
    - does a morph keep tracking the opposing card
    - is the morph locked to the original revealed value
    - can morph and the copied card end up different
    - mirror plays a morph does it still get reversed
    - does morph duplicate the boosted attack or the base one
    - can calculator change a morph after the copy
  ce-mouth:
    - does mouth have to show what it swallows
    - are cards gobbled by mouth face up or face down
    - can mouth hide which cards it takes out of play
    - is it public what mouth has devoured
    - am i allowed to know what mouth got rid of
    - does mouth reveal cards before boxing them
  ce-moved-planets:
    - does a planet the claw grabbed join his home system
    - is my colony foreign after my planet gets dragged away
    - does a relocated world still belong to its original owner
    - ship cap on a planet added to pygmy's system
    - what is a pygmy planet worth once the claw takes it
    - is a planet moved to pygmy worth half a colony
    - does a stolen planet count as a home planet
    - whose home world is a captured planet
    - is a moved planet home or foreign for its new owner
    - which system does a planet belong to after being moved
    - can a system gain extra home planets by capturing them
    - can i stack five ships on a planet moved to pygmy
    - does the claw score half or full for a pygmy planet
    - my world got pulled into his system is it still home
  ce-moving-ships:
    - can i spread returning ships over several planets
    - can surviving ally ships go to a different colony
    - may ships coming back land on my foreign colonies
    - can a revived ship recolonize my lost home world
    - must ships sent home go to my home system
    - can i return ships to a planet i emptied
    - where do my ships go when they come back
    - do ships have to return to the planet they came from
    - can i put warp ships on an empty home planet
    - can i rearrange ships when they return from an encounter
    - do returning ships all have to go to one colony
    - where do ships go when leaving the warp
    - where do my ships go after helping the defense
    - where do gate ships return after a deal
    - do i need a ship on a planet to return there
    - can returning ships start a new colony
    - can i send survivors to any planet i like
    - do i need to remember where my ships came from
    - can i use returning ships to strengthen a weak colony
    - what does return to your colonies mean
    - why can't i put ships back on my own planet
    - does an empty home planet count as a place to return
    - can ships launched from home come back to a foreign colony
    - can ships from a foreign colony return to a home one
    - who decides where my returning ships land
    - can i divide rescued ships between bases
    - which planets are legal for ships coming home
    - can freed ships land on a home planet the enemy took
    - can i redistribute my guys after allying
    - must i already have a colony where ships return
    - can returning ships join my colony on a shared planet
    - can i refill a wiped out home world with returning ships
  ce-negative-attacks:
    - does attack -07 subtract from my total
    - is a below zero attack a real encounter card
    - which minus attacks are in the incursion reward deck
    - do my ships still add to a negative attack
    - does a negative attack count as zero
    - does a minus attack still beat a negotiate
    - how do negative attack cards work
    - what does attack -04 do
    - can my total go below zero with a negative attack
    - is the minus sign on my attack card a misprint
    - does a negative attack lower my total or my opponent's
    - i played -07 with four ships what is my total
    - can i win a fight with a minus card
    - is -01 higher than -07
    - does attack 00 beat a negative attack with equal ships
    - my only encounter card is negative must i play it
    - do i pay compensation after winning with a negative attack
    - what is the lowest attack in cosmic incursion's reward deck
    - are there special rules for attacks below zero
    - which expansion has the minus attack cards
    - can i play a negative attack on defense
    - does a minus card count as an attack for alien powers
  ce-negative-kicker:
    - compromised with a minus kicker against overkill do i pay him
    - does the overkill player steal my cards if consolation goes below zero
    - x-1 negotiate versus overkill does anybody draw
    - can a negative multiplier make the overkill lose
    - which way do cards go with minus consolation against overkill
    - how many cards per token does x-2 cost me against overkill
  ce-no-challenge-cards:
    - being attacked with nothing to play what now
    - only flares and reinforcements left do i get a fresh hand
    - attacker lost his last attack card mid turn does he redraw
    - do i have to toss my good cards to get eight new
    - can the defender use artifacts before dumping his hand
    - where do gate ships go when the attacker has no card
    - out of attacks and negotiates at the start of my turn
    - redrew eight and still nothing playable
    - does my turn end if my last encounter card is stolen
    - must i reveal the hand i am throwing away
    - what happens when i have no encounter cards
    - offense has no encounter card during planning
    - defense has no encounter card during planning
    - can i keep my flares when drawing a new hand
    - do artifacts get discarded when i redraw
    - do i lose my reinforcements when taking a fresh hand
    - can i take a second encounter with no encounter cards
    - won with my last attack card can i redraw and go again
    - does the defender automatically lose without a card
    - when exactly does the defender draw his new hand
    - how many cards do i draw when out of encounter cards
    - do i draw up to eight or discard everything first
    - new hand has no attacks negotiates or morphs do i draw again
    - how many times can i redraw without finding an encounter card
    - is my turn skipped if i start it with no cards
    - empty hand at the beginning of my turn
    - must the defender play his artifacts before redrawing
    - is the defense forced to use up flares before discarding
    - can i just discard leftovers without playing them as defense
    - do allies go home if the attacker runs out of cards
    - do my ships die if i cannot play a card attacking
    - can the offense draw a new hand mid encounter
    - why can the defender redraw but not the attacker
    - does the attacker's turn stop immediately when his encounter cards are gone
    - lost my only encounter card after launching ships
    - is the attack called off if i have nothing to lay
    - do i have to prove i have no encounter cards
    - can i refuse a new hand to save my good flare
    - defending with only artifacts in hand
    - can i hold back one card when replacing my hand
    - does the defender redraw as soon as he is targeted
    - used my only negotiate making a deal can i keep going
    - my turn begins and i hold no fight card
    - ran out of battle cards on my own turn
    - someone invades me and my hand is empty
    - did running out as offense change between 2008 and 2018
    - can the defender squeeze in a flare before the redraw
    - do others see my old cards when i take new ones
    - offense's hand was emptied before cards were chosen
    - do helpers lose ships when the offense has no card
  ce-no-colonies:
    - wiped off every planet do i keep playing
    - is there player elimination
    - can i still attack with no bases left
    - does my regrouped ship go straight into the gate when homeless
    - ships must go home but i have no planets
    - how do i come back after being totally wiped out
    - what happens if i lose all my colonies
    - can you be knocked out of the game
    - all my ships are in the warp am i dead
    - where does my retrieved ship go with no colonies
    - how do i regroup without a colony
    - can i regroup onto an empty home planet when wiped out
    - do i skip my turn if i have no planets
    - no ships on the board at the start of my turn
    - do i lose the game when my last base falls
    - can we eliminate someone by taking all his planets
    - how do i launch when every ship is dead
    - gate or home planet for a player with no colonies
    - faq and rulebook disagree about regrouping with no colonies
    - do returning ships go to the warp if i have no colony
    - my surviving ships have nowhere to land
    - do i keep my alien power with zero colonies
    - does masochist keep its power with no colonies at all
    - could players be eliminated in older editions
    - did ships removed from the game knock you out in old versions
    - lost my entire home system and have no foreign bases
    - is it game over with all twenty ships in the warp
    - do i get a free home colony after losing everything
    - which planet can i restart on with nothing left
    - do i still get an encounter with zero colonies
    - my last colony was destroyed do i leave the table
    - can i revive a ship with no planet to put it on
  ce-no-kicker:
    - is overkill plus a x2 a legal play
    - can i pair a multiplier with my own overkill
    - reason you cannot combine overkill and kicker
    - does my overkill block the other guy from kicking
    - can i burn a kicker alongside overkill to dodge consolation
    - may the side facing an overkill still use a kicker
  ce-no-reinforcements:
    - can i throw in a +5 after he flips overkill
    - are reinforcements locked out once overkill shows up
    - i played the overkill can i still burn my reinforcements
    - can boost cards save me from an overkill
    - is it legal for anyone to reinforce in an overkill fight
    - can an ally waste a +3 during an overkill challenge
  ce-normal-consolation:
    - lost three ships negotiating how many cards do i steal
    - is compensation a blind draw from the winner
    - he owes six cards but only has four
    - do helpers grab cards when our negotiate loses
    - negotiated on an empty planet do i take any cards
    - my attack card lost do i still steal cards
    - does a failed deal pay any consolation
    - is consolation one card per dead token
    - do consolation cards come from the deck or his hand
    - does the winner pay the rest of the compensation later
    - how does compensation work
    - what do i get for losing with a negotiate
    - do my allies' dead ships count toward my compensation
    - can i choose which cards i take as compensation
    - does the winner pick which cards to hand over
    - can i look at his hand when taking consolation
    - opponent does not have enough cards to pay compensation
    - can compensation take someone's entire hand
    - i attacked and he negotiated do i owe him cards
    - who do i take cards from after my compromise loses
    - is compensation the same thing as consolation
    - do allies get anything for ships lost to a negotiate
    - does zombie collect compensation
    - do i get compensation when void beats me
    - no ships went to the warp do i still get compensation
    - can the offense collect compensation too
    - does the defender get cards when his negotiate is beaten
    - can i take compensation from the winner's allies
    - winner has an empty hand what about my compensation
    - do i draw the missing compensation from the deck
    - both played attacks does the loser get compensation
    - we could not agree a deal do i steal cards
    - why would anyone lose on purpose with a negotiate
    - how many cards for four ships lost with a compromise
    - i lost two ships and my ally three how many cards
    - who is entitled to compensation
    - when do i get to steal from my opponent's hand
    - are the stolen cards random after a losing negotiate
    - do saved ships count for consolation
    - does every loser get consolation cards
    - my partner negotiated and my guys died do i get paid
    - do i share my compensation with my allies
    - can i keep my best cards safe from compensation
    - is compensation based on my ships or the winner's
    - defended with zero tokens is there any consolation
    - do i get paid back for ships killed while negotiating
    - why is he taking my cards when i won
    - can compensation be more than the winner is holding
    - played a negotiate and got attacked what do i collect
    - how to calculate consolation for a beaten compromise
  ce-observer:
    - does void eradicate observer's ships
    - are observer's ships on other planets protected when it allies
    - does observer's protection work outside the resolution phase
    - does observer shield its allies' ships that aren't in the fight
    - does observer pay a ship for the wild void flare
    - can observer relocate ships owed to grudge instead of losing them
    - does observer lose ships to grudge as an ally
    - is observer immune to void
    - which ships does observer's power cover
    - in which phase does observer save ships from the warp
    - does observer only protect ships in the encounter
    - i allied with observer are my ships elsewhere safe in resolution
    - is wild void free for observer to use
    - does observer as an ally save ships killed before the reveal
  ce-odyssey-overkill:
    - what beats the odyssey overkill
    - is the ffg overkill the same as the old magazine card
    - does my opponent get compensation from the odyssey overkill
    - do both sides lose when morph copies the odyssey overkill
    - does the overkill calculator work for the odyssey card
    - is the ultra reward overkill an attack card
  ce-odyssey-stations:
    - can i use a sky city on someone else's planet
    - how many home colonies does a deep space station need
    - how many stations do we keep at setup in odyssey
    - do opponents benefit from my deep space station
    - does my deep space station stop at three home planets
    - difference between a sky city and a deep space station
  ce-offense-wins:
    - i won my invasion where do my ships go
    - do attacking helpers land on the planet too
    - what happens to the defender's ships when he loses
    - do the losing defender's allies die as well
    - do all gate ships have to land after a win
    - won where i already have a colony do i score again
    - does each attacking ally get a point
    - are other colonies kicked off when the attacker wins
    - do i move my marker after conquering a planet
    - what is the prize for joining a winning attack
    - what happens when the attacker wins
    - how do i get a foreign colony by attacking
    - do offensive allies get a colony
    - can several players land on one planet after winning
    - can i land just one ship and send the rest home
    - can an ally decline to land after the attack succeeds
    - does the beaten defender retreat or go to the warp
    - does the defender keep any ships on a conquered planet
    - do third party ships die when the planet is taken
    - i was not involved but my colony is on the invaded planet
    - do uninvolved players lose their point when the defense loses
    - do new ships merge with my existing colony there
    - can i have two colonies on the same planet
    - do i score per ship or per colony after winning
    - does my score drop when i am driven off a foreign colony
    - can i attack again after winning my first encounter
    - defender negotiated and lost does he get compensation
    - do attacking allies get cards or a base
    - i helped defend and we lost where do my ships go
    - who gets the planet the attacker or his allies
    - do winning attackers stay on the planet or return home
    - i lost as defense do i lose that colony
    - how do we resolve a successful invasion
    - do the defender's ships on other planets die too
    - do i get a point for winning as the offense
    - does the winner have to share the planet with earlier colonists
  ce-oracle:
    - does oracle pick after seeing my card
    - do i play face up when fighting oracle
    - does gambler have to bluff before oracle picks
    - does oracle get to peek when attacking and defending
    - why is magician banned with oracle
    - which alien sees the opponent's battle card in advance
    - how does oracle's foresight work
    - who plays their encounter card first against oracle
    - does oracle see my whole hand or one card
    - does oracle's power work as an ally
    - can i keep my card hidden against oracle
    - can i change my card after oracle has seen it
    - does everyone see the card i play against oracle
    - does oracle have to commit a card before i reveal
    - i am attacking oracle must i show my attack first
    - oracle saw my negotiate can he then choose an attack
    - how does gambler's bluff work against oracle
    - can gambler wait for oracle's card before announcing his
    - can oracle and magician be in the same game
    - does oracle see cards in fights between other players
    - do we still flip at the same time against oracle
    - does oracle look at my card before or after choosing
  ce-oracle-vs-sorcerer:
    - who goes first sorcerer or oracle
    - can sorcerer still swap after showing his card to oracle
    - does oracle play face down against sorcerer
    - does it matter who attacks in oracle versus sorcerer
    - is sorcerer's switch blind when facing oracle
    - does oracle pick a card before the sorcerer swap
    - how do oracle and sorcerer interact
    - does oracle see sorcerer's card before choosing
    - does sorcerer have to play face up against oracle
    - does sorcerer see oracle's card before swapping
    - when does sorcerer decide to switch against oracle
    - does oracle cancel sorcerer's power
    - can sorcerer swap before oracle looks
    - do oracle and sorcerer both get to use their powers
    - is timing priority needed for oracle and sorcerer
    - sorcerer is offense does he act before oracle
    - can oracle play a bad card expecting sorcerer to switch
    - must oracle reveal before sorcerer trades cards
    - step by step planning for sorcerer fighting oracle
    - can sorcerer keep his own face up card against oracle
    - does oracle know about the swap when picking a card
    - rulebook example of oracle and sorcerer order
  ce-order-of-arithmetic:
    - order of operations for attack modifiers
    - are reinforcements added before or after multiplying
    - does the kicker apply before ships are added
    - is loser's upset applied after everything else
    - morph kicker and mirror in one fight what goes first
    - does wild tripler divide ahead of other modifiers
    - how do i calculate my total with several modifiers
    - what order do attack effects resolve in
    - do i multiply first or add first
    - does a kicker double my ships too
    - does my x2 multiply reinforcements
    - is my +5 doubled by the kicker
    - are allied ships multiplied by a kicker
    - does a multiplier apply to the card or the whole total
    - do power bonuses get added after the kicker
    - does mirror reverse the total or just the card
    - do ships get added before mirror swaps digits
    - does tripler triple reinforcements
    - does calculator equalize before ships are counted
    - are reinforcements added before mirror flips the number
    - does morph copy before the kicker multiplies
    - do reinforcements count before the upset reverses the result
    - what is the first step in working out a total
    - what is the last step when totalling a battle
    - where does graviton come in the sequence of modifiers
    - wild tripler or kicker which applies first
    - wild tripler against mirror what goes first
    - is there an official sequence for combat math
    - card kicker ships and reinforcement how do i add it up
    - do ships come before bonuses in the total
    - lots of powers changing numbers how do we score the fight
    - attack 10 with x2 and four ships is it 24 or 28
  ce-ordinary-challenge:
    - how is a regular challenge decided without overkill
    - equal totals in a challenge does the defender hold
    - do ally tokens add to my challenge total
    - does a tiny attack still beat a compromise
    - what happens to allies when both sides compromise
    - do i add my tokens to the number on my card
    - attacker and defender tied who takes the challenge
    - how long to strike a deal after double compromise
    - can a compromise win if i have more tokens
    - how to score a normal challenge with two attacks
    - who wins a tie in an encounter
    - we both played attack cards who wins
    - what happens if we both negotiate
    - i negotiated and he attacked who wins
    - what is the penalty for not reaching a deal
    - where do the losing side's ships go
    - how does combat work
    - same number on both sides after counting ships
    - does the attacker have to beat the total or just match
    - does attack zero win against a negotiate
    - how many guys die if we cannot agree
    - is there a time limit on making a deal
    - what do i get for winning as the attacker
    - what happens to my ships when i lose a battle
    - do the attacker's allies land on the planet too
    - his card is higher but i have more ships
    - how much is each ship worth in a fight
    - do my defenders stay on the planet if i win
    - do both players lose ships when talks break down
    - do numbers matter when only one side negotiates
    - how do we add up battle strength
    - does a draw go to offense or defense
    - timer ran out before we agreed on anything
    - do all the loser's ships die or only some
    - what happens when the attack on my planet fails
    - how to resolve the cards after we flip them
  ce-ordinary-encounter:
    - same total on both sides does the attacker lose
    - is each ship worth one point in a fight
    - do helper ships add to my attack number
    - does attack 00 beat a negotiate
    - which ships does the defender count
    - is it just the highest card or card plus ships
    - can a negotiate win with more ships
    - how to resolve a fight after flipping cards
    - can we add plus cards after seeing the totals
    - nobody attacked and both negotiated what next
    - who wins a tie
    - how does combat work
    - how do i calculate my total
    - what happens with attack versus negotiate
    - does a draw go to the defender
    - does the attacker need to beat or just match the defense
    - do both sides lose ships on a tie
    - we both played attack cards who wins
    - i negotiated and he attacked do i lose automatically
    - do numbers matter when one side negotiates
    - does the defender win if the attacker negotiates against an attack
    - do ships on my other planets help me defend
    - do defending allies count toward the total
    - do all ships on the gate count for the offense
    - do bystander ships on the planet add to the defense
    - are ships added to the card or multiplied
    - can a lower card win with more ships
    - does the winner lose any ships in battle
    - does the loser lose all ships or only the difference
    - where do the losing side's ships go
    - do allies die with the losing side
    - can allies play reinforcements
    - can i reinforce the opposing side
    - can i answer his reinforcement with another one
    - when do we stop adding reinforcements
    - can reinforcements save my negotiate against an attack
    - how does a morph resolve in an encounter
    - morph against an attack who wins
    - what happens with morph against negotiate
    - what are the possible outcomes after the reveal
    - scores are level after reinforcements who takes it
    - fifteen against fifteen does the invasion succeed
    - do my allies lose if i negotiate against an attack
    - is there a tiebreaker by ship count or higher card
    - what decides whether an invasion works
    - does a tie mean we have to make a deal
    - how much strength does each ally contribute
    - does a peace card ever beat an attack
    - what do i add up when defending my planet
    - does playing negotiate stop his attack
  ce-overkill-and-aliens:
    - is there an official ruling for magazine overkill versus ffg aliens
    - overkill against antimatter who wins
    - can mirror or calculator change an overkill
    - how does the magazine overkill interact with void
    - what consolation does macron get from an overkill
    - mixing the old overkill card into the ffg game
  ce-overkill-card:
    - what kind of card is the magazine overkill
    - can i drop an overkill after the reveal
    - is overkill played instead of my attack card
    - which step does overkill get laid down in
    - does overkill go on top of an attack or replace it
    - is the magazine overkill the same as the ffg one
  ce-own-color-destiny:
    - destiny says to attack myself
    - how to evict an invader from my home planet
    - can i recolonize my vacant planet without a fight
    - flipped my color twice in a row can i keep drawing
    - two enemies on my planet do i fight both
    - how many ships can resettle my deserted home world
    - am i forced to fight at home when my color comes up
    - is reclaiming an empty home planet a successful encounter
    - can i resettle for free if someone else's ships are there
    - can i skip my own destiny card and flip another
    - what happens if i draw my own color
    - what are my options when i flip myself
    - can i redraw destiny on my own color
    - how do i get my home planet back
    - how do i kick someone out of my system
    - drew my own color with no enemies in my system
    - who is the defender when i draw my own color
    - can i choose which invader to attack on my planet
    - do i play an encounter card to resettle an empty planet
    - can allies join when i resettle my empty planet
    - can anyone stop me with a fight when resettling
    - does resettling count as a win
    - does resettling use up one of my encounters
    - which phases happen when i resettle a home planet
    - where do the ships come from to resettle
    - does the planet have to be totally empty to resettle
    - can i invite allies when attacking in my own system
    - am i offense or defense attacking my own planet
    - do other players on my planet help the one i attack
    - does winning at home remove every foreign colony there
    - is there a limit to redrawing my own color
    - do i discard my own destiny card when redrawing
    - can i attack anyone anywhere when my color comes up
    - does flipping my own color cost my turn
    - can i retake a home planet an opponent is sitting on
    - how do i reestablish a lost home colony
    - can i resettle two empty planets with one destiny card
    - do i have to redraw when i get myself
    - can i knock out an opponent's foreign colony in my system
    - must i resettle if i have an empty home planet
    - where do i aim the gate on my own color
    - is driving out a foreign colony a normal encounter
    - can i put four guys back on my empty world
    - got my own destiny card now what
    - can i have an encounter in my home system
    - do i get a second encounter after recolonizing at home
    - when can i attack squatters on my planets
    - does the invader play a card when i attack him at home
    - own color and an empty home planet what can i do
    - can i liberate my planet when destiny shows me
  ce-pacifist:
    - does pacifist win by playing a negotiate
    - does pacifist steal cards after his negotiate wins
    - how do i counter pacifist's negotiate
    - does pacifist's power work as an ally
    - do ship numbers matter when pacifist negotiates against an attack
    - does pacifist auto win a double negotiate
    - how does pacifist's power work
    - my attack 40 against pacifist's negotiate who wins
    - alien whose negotiate beats an attack
    - does pacifist get compensation
    - does pacifist lose ships when he negotiates against an attack
    - what happens if i negotiate against pacifist's negotiate
    - does pacifist have to deal when both negotiate
    - can pacifist win with a negotiate on defense
    - does attacking pacifist take the planet with a negotiate
    - can reinforcements beat pacifist's negotiate
    - pacifist is my ally does my negotiate win
    - do i owe pacifist cards after losing to his negotiate
    - must pacifist be a main player to win by negotiating
    - can pacifist both win and collect compensation
    - can anything overturn pacifist's win
    - i attacked and pacifist played peace did i lose
  ce-pacifist-flare:
    - can wild pacifist rescue my negotiate against an attack
    - what is my negotiate worth with the pacifist flare
    - can an ally use wild pacifist
    - failed deal with super pacifist who loses what
    - does wild pacifist work if he negotiated too
    - can pacifist push his deal penalty onto me
    - what does the pacifist flare do
    - flare that turns my negotiate into an attack 15
    - can i play wild pacifist after seeing his attack
    - is wild pacifist an automatic win
    - do i lose five ships to super pacifist
    - does super pacifist lose only one ship without a deal
    - must i be a main player for wild pacifist
    - how many ships does super pacifist shift to the opponent
  ce-pack-rat:
    - does a citadel stop pack rat taking a planet
    - can pack rat grab a planet with a saboteur token
    - does pack rat get the station along with the planet
    - what does empty planet mean for pack rat
    - what happens to citadels on a planet pack rat steals
    - is a shipless planet with stuff on it still empty
  ce-parasite:
    - can i refuse to let parasite join my side
    - does force field kick out parasite
    - can parasite butt in on the defense too
    - when does parasite decide to tag along
    - does energy cloak keep parasite out
    - can parasite bring more than four ships
    - how does parasite's power work
    - can parasite ally without being invited
    - alien that joins fights uninvited
    - i invited nobody can parasite still come
    - can parasite join the attacker without permission
    - can parasite choose which side to join
    - only the defense invited parasite can he join the offense
    - can parasite join both sides at once
    - how many ships can parasite send
    - can parasite come along with just one ship
    - does parasite have to wait his turn to ally
    - can parasite wait until everyone else has allied
    - can parasite join after cards are revealed
    - is parasite forced to join every encounter
    - how do i stop parasite from allying with me
    - is parasite immune to force field
    - does parasite count as invited
    - defender has energy cloak can parasite still help him
    - what does super parasite do
    - does the parasite flare remove the ship limit
    - is an uninvited parasite a normal ally
    - can parasite leech onto my attack for the win
    - does the main player have to agree to parasite joining
    - nobody asked parasite and he put ships in the gate
    - can parasite force his way into an alliance
    - does parasite need an invite to help the defender
  ce-particle:
    - do particle's ships die when the linked planet is destroyed
    - omega missile hits an entangled planet what happens
    - what happens to particle's tokens when a planet is blown up
    - does the twin planet survive if its partner explodes
    - is entanglement over once one of the planets is gone
    - does destroying one paired planet warp particle's other colony
  ce-philanthropist:
    - who can philanthropist hand a card to
    - can philanthropist dump junk on his opponent
    - when does philanthropist pass his card
    - how many cards can philanthropist donate per encounter
    - does philanthropist redraw after gifting his only attack
    - can an allied philanthropist gift the enemy main player
    - must i play the card philanthropist gave me
    - does philanthropist have to give a card every time
    - can philanthropist give a card without being in the encounter
    - can philanthropist as main player pass a card to his ally
    - does philanthropist's gift come before or after alliances
    - philanthropist gave away his last encounter card what happens
    - can philanthropist as an ally slip his side a big attack
    - can philanthropist force me to use his gift without the super
  ce-philanthropist-flare:
    - can the defender dodge super philanthropist by playing first
    - does miser's hoard go along when the power is loaned
    - do fury's tokens transfer with wild philanthropist
    - can i ignore the encounter card super philanthropist handed me
    - does timing order beat the philanthropist super
    - what comes with an alien borrowed through the philanthropist flare
  ce-plague:
    - does plague take both an attack and a negotiate
    - can i plague someone who is not the attacker
    - can plague be played after destiny is flipped
    - do i lose a flare to plague
    - does the attacker redraw before or after getting plagued
    - does plague take all my attacks or just one
    - what does plague do
    - what do i discard when plagued
    - how many ships do i lose to plague
    - how many cards does plague cost me
    - what counts as a card type for plague
    - when can plague be played
    - can i play plague on someone else's turn
    - do i have to be the offense to play plague
    - who can be targeted by plague
    - do i discard a reinforcement to plague
    - does plague make me discard an artifact
    - is morph a separate type for plague
    - do kickers and rifts get discarded to plague
    - is encounter card a single type for plague
    - is a variable attack its own type for plague
    - can i play my cards quickly before plague takes them
    - can i use a flare in response to being plagued
    - can i zap a plague before discarding
    - do plagued ships go to the warp
    - what if i lack one of the types when plagued
    - can i plague the offense before he draws a new hand
    - can i play plague in the middle of a fight
    - do i lose an intimidate card to plague
    - is plague only played during regroup
    - does plague kill ships as well as take cards
    - artifact that makes you discard one of everything
  ce-planning:
    - do we pick our battle cards at the same time
    - does the attacker show his card first
    - which cards can i put face down in a fight
    - can i lay a reinforcement as my main card
    - how many cards do i play per battle
    - do helpers put down an attack card too
    - can a flare be my face down card
    - when do we flip our cards
    - what counts as an encounter card
    - are the fight cards chosen secretly
    - who plays their encounter card first
    - are encounter cards played face up or face down
    - can i wait to see his card before choosing mine
    - can i play two attack cards together
    - can i use an artifact as my encounter card
    - is a morph an encounter card
    - does a negotiate count as an encounter card
    - are reinforcements encounter cards
    - what happens in the planning phase
    - who lays cards in an encounter
    - does the defender have to play a card too
    - do we reveal simultaneously or one after another
    - does my battle card come from my hand or the deck
    - can an ally play the encounter card for me
    - can i bluff by putting down a non encounter card
    - can i skip playing a card when i hold one
  ce-plant:
    - does plant get warrior's tokens when it grafts
    - does plant take miser's hoard along with the power
    - do i get my alien back if plant loses its power
    - plant grafts reincarnator which alien does it get
    - do fungus stacks still count for plant after giving the power back
    - is my own flare wild or super while plant borrows me
  ce-power-uses:
    - are alien abilities once per encounter
    - can my power trigger multiple times in a turn
    - does vulch get every artifact discarded in one encounter
    - can porcupine discard more after seeing reinforcements
    - is there a limit on activating my alien
    - must reserve commit all its cards at once
  ce-powers-that-benefit:
    - best aliens to play with overkills in the deck
    - can clone take back an overkill and replay it
    - can filch grab my used overkill
    - do trader and miser get a buff from overkills
    - do we need to change any powers when adding overkills
    - why are mutant and philanthropist better in overkill games
  ce-pretender:
    - can pretender swap seats twice in one turn
    - can pretender trade places with pygmy or symbiote
    - which aliens is pretender not allowed to switch with
    - does pretender switch chairs before or after destiny
    - can pretender change seats when it is defending
    - is pretender once per turn or once per encounter
  ce-prophet:
    - is prophet penalized when there is no winner
    - does a successful deal count as a win for prophet's guess
    - both players lost does prophet's prediction count as wrong
    - does prophet get a colony if nobody won
    - double morph what happens to prophet's bet
    - is prophet's call void when neither side wins
    - what happens to prophet's prediction if nobody wins
    - does prophet lose ships when both sides lose
    - prophet predicted and the deal failed what happens
    - they made a deal was prophet right
    - does prophet's guess do anything in a fight with no winner
    - is a deal a win or no result for prophet
    - encounter ended without a victor does prophet gain or pay
    - does negotiating a deal cancel prophet's prediction
  ce-quash:
    - which artifact wrecks a negotiation
    - do i play quash before or after they agree
    - can a bystander veto two players' trade
    - does a quashed deal count as failed
    - how many ships does getting quashed cost
    - how to stop a colony swap that was just agreed
    - what does quash do
    - how does the quash artifact work
    - when can i play quash
    - which phase is quash played in
    - who is allowed to use quash
    - do i need to be a main player to quash
    - can an ally quash the deal
    - can i quash my own deal
    - can the defender agree to a trade and then quash it
    - do both players lose ships after quash
    - do we still pay the penalty if someone else cancels our deal
    - do we still get our colonies if the deal is quashed
    - do traded cards change hands after a quash
    - can i hear the terms before deciding to quash
    - can i quash while they are still bargaining
    - can i quash a deal from an earlier encounter
    - can quash stop a game winning deal
    - is there a card that cancels a deal
    - does a bystander who plays quash lose ships
    - who takes the losses when a deal is quashed
    - is quash just a cancel or does it kill ships too
    - can i play quash on another player's turn
    - they are about to win together by trading can i block it
    - can quash be used if no deal was reached
    - our agreement got killed by an artifact what now
    - is a quashed negotiation still successful
  ce-reactor:
    - do flares shuffled in mid game go to reactor
    - reactor discards a newly added flare does it go on its sheet
    - someone else discarded a new alien's flare does reactor get it
    - how does reactor collect flares that weren't there at setup
    - can reactor bank a late flare by discarding it itself
    - a new alien joins mid game what about reactor's flares
  ce-regroup:
    - how many ships do i revive on my turn
    - is taking a ship from the warp mandatory
    - do i rescue another ship before my second attack
    - can my regrouped ship go to a foreign colony
    - does everyone retrieve a ship or only the attacker
    - how do dead ships come back
    - can i skip my free ship
    - is it one warp ship per turn or per encounter
    - where do i put the ship i get at regroup
    - do i recover all my ships when my turn starts
    - what happens in the regroup phase
    - when do i get a ship back from the warp
    - does the defender get a ship back at regroup
    - do allies regroup too
    - can i leave my ship in the warp on purpose
    - is the regroup step optional
    - do i regroup again for my second encounter
    - must the regrouped ship go to a home planet
    - how do i get my guys out of the warp
    - are ships in the warp gone forever
    - can i take two ships back at regroup
    - do i get two ships back with two encounters
    - who gets to regroup
    - do i get a ship back on other people's turns
    - does retrieving my ship at regroup cost anything
    - can i decline to retrieve a ship
    - is regroup one ship or all of them
    - does the offense free a ship every encounter
    - do i pick which colony gets the revived ship
    - can i reinforce an outside base with my regroup ship
    - how fast do ships leave the warp
    - do i bring a guy back to life before attacking
    - am i forced to regroup if i want ships in the warp
    - do i respawn a ship each time i attack
    - is it only the active player who revives a ship
    - what does regroup mean
  ce-reincarnator-flare:
    - can i play wild reincarnator on myself after losing
    - can i force someone to change alien after a failed deal
    - does the reincarnator flare victim lose his power right away
    - wild reincarnator drew an alien with game setup text
    - can i use wild reincarnator against the reincarnator player
    - does reincarnator get supers for its current form
  ce-reinforcements:
    - can allies throw in a +3
    - are reinforcements played before or after the flip
    - can we keep going back and forth with plus cards
    - can i boost the enemy to make my own side lose
    - can a spectator add a +5 to a fight
    - is there a limit on reinforcements per battle
    - do i keep a reinforcement after using it
    - can plus cards make my negotiate beat an attack
    - can i answer his reinforcement with mine after the reveal
    - do i need to be the attacker or defender to reinforce
    - how do reinforcement cards work
    - when can i play a reinforcement
    - who is allowed to play reinforcements
    - can i add a +2 after seeing i am losing
    - can i play several reinforcements in one encounter
    - can i reinforce if i have not joined either side
    - can an ally reinforce the opposing side
    - can i betray my side with a plus card
    - can the defender play reinforcements
    - can the attacker boost his total after cards are revealed
    - can a defensive ally play a reinforcement
    - can an offensive ally add a plus card
    - when does the reinforcement bidding stop
    - who gets the last word on reinforcements
    - can i reinforce again after he tops my total
    - can you reinforce a negotiate
    - can reinforcements be played when both players negotiate
    - does the faq contradict itself on reinforcing negotiates
    - what values do the basic reinforcements have
    - what is the biggest reinforcement in the base deck
    - when are played reinforcements discarded
    - do plus cards go back to my hand
    - do i put my reinforcement face down with my attack
    - can i play a reinforcement during planning
    - what are the cards with +2 +3 +5 for
    - does a reinforcement add to the side's total
    - can i stack two plus cards on one fight
    - can both sides reinforce in the same battle
    - can more than one player reinforce the same side
    - i was not invited can i still reinforce
    - must i reinforce the side i allied with
    - can i give my +5 to my opponent's total
    - lost by one can i play a +2 now
    - does everyone have to pass before reinforcements end
    - my negotiate plus reinforcements totals higher do i still lose
    - can i reinforce against overkill
    - which edition introduced reinforcements
    - can i dump a reinforcement on the other team
    - do i pick which side gets the bonus card
    - can i wait for the reveal before adding bonus cards
  ce-relic:
    - does cryo swapping in its frozen cards trigger relic
    - does relic go off when miser draws another stash
    - does wild cavalry set off relic
    - on which card drawn does relic trigger with the cavalry flare
    - is a replacement hoard a fresh hand for relic
    - does relic earn a free base from cryo's cold storage
  ce-remora:
    - which deck does remora take its card from
    - ally took reward cards can remora take one too
    - does remora copy the pile the other player drew from
    - is remora stuck with the main deck
    - can remora leech off the rewards pile
    - does remora take a normal card when someone draws rewards
  ce-reserve:
    - does reserve take its card back after a cosmic zap
    - is reserve's reinforcement wasted when it gets zapped
    - what happens to the card when i zap reserve
    - zapping reserve does the attack go to discard or hand
    - does a zap make reserve burn its card
    - does reserve's card count as played if the power is cancelled
  ce-retreat:
    - does a retreat count as losing the fight
    - do my defenders stay on the planet if i retreat
    - where do ships go after running away from an attack
    - when does retreat turn into a negotiate
    - is retreat its own card type for plague
    - which expansion adds the retreat card
    - what does the retreat card do
    - retreat against attack who wins
    - do i lose ships when i retreat
    - are my allies saved too if i retreat
    - retreat versus negotiate do we make a deal
    - both players revealed retreat what happens
    - do retreating ships go to the warp
    - attacker retreated does he take his ships home
    - is retreat an encounter card
    - can i play retreat face down instead of an attack
    - does retreat change before other effects apply
    - which deck do retreats come from
    - defender fled do his guys have to leave the planet
    - card that lets me lose without my ships dying
    - i retreated but he did not attack what now
    - do helpers return to their colonies after a retreat
  ce-reverse-cone:
    - what is the other side of the cone for
    - official mayfair rule for the backwards cone
    - do defending allies get bases with the cone flipped
    - can beginners skip the reversed cone
    - do attacking allies get rewards instead in a reverse cone
    - where can i find the reverse cone rules
  ce-reverse-polarity-self-destruct:
    - does reverse polarity make both attacks negative
    - does reverse polarity flip who pays compensation
    - do allies die too with self destruct
    - is self destruct a tie that the defender wins
    - does reverse polarity change the failed deal penalty
    - which kicker blows up both sides
  ce-reward-artifacts:
    - can i card zap a finder
    - when can hand zap be played
    - can i hand zap myself for new cards
    - can space junk give the top discard to someone else
    - which expansion has omni-zap and ship zap
    - can anyone play artifacts from the reward deck
    - what does omni-zap do
    - what is the cost of playing omni-zap
    - can omni-zap cancel an encounter card as it is revealed
    - can i use omni-zap as a cosmic zap
    - what does hand zap do to a player's cards
    - how does the finder artifact work
    - can i play the named card before finder takes it
    - what does space junk do
    - can ship zap kill a ship anywhere
    - can ship zap bring back a ship removed from the game
    - how many home colonies does rebirth give back
    - when can i play rebirth
    - what does solar wind do to ally rewards
    - when do i play solar wind
    - does victory boon give the defender rewards
    - which artifacts are in the incursion and dominion reward decks
  ce-reward-deck:
    - can i split my rewards between the two decks
    - do used reward cards go in the normal discard
    - does an empty reward deck trigger a quake
    - card says draw from the deck can i pick the reward deck
    - do we reshuffle the reward discards
    - how do i get the cards with the different backs
    - how does the reward deck work
    - who gets to draw from the reward deck
    - can defensive allies choose the reward deck or the normal deck
    - must defender rewards come from the reward deck
    - can i look at one reward before choosing the next
    - do i have to announce all my rewards first
    - does the reward deck have its own discard pile
    - where do i discard a kicker or rift
    - what happens when the reward deck runs out
    - reward deck and its discards are both empty what now
    - can i hide reward card backs in my hand
    - can opponents see that i am playing a reward card
    - he changed his card after seeing my reward back
    - who commits first when we keep swapping face down cards
    - can i take a card from the reward discard pile
    - which pile does the discard pile mean with rewards in play
    - does super mite work on discarded reward cards
    - can i combine the incursion and dominion reward decks
    - how many cards are in the reward deck
    - are there flares in the incursion or dominion reward deck
    - what is the highest plain attack in incursion's reward deck
    - which expansions come with a reward deck
    - which reward deck has kickers and rifts
    - how many ultra rewards does odyssey have
    - do i draw a new hand from the reward deck
    - can i cover my cards so nobody sees the backs
  ce-rifts:
    - i drew a rift as compensation do i lose ships
    - can i play a rift to get ships out of the warp
    - can a rift free other people's ships
    - is a stolen rift discarded after it blows up
    - who picks the ships lost to a rift
    - what do the 1 and 2 rifts cost the thief
    - how do rift cards work
    - what happens when someone steals my rift
    - when can i play a rift
    - does a rift explode if i give it in a deal
    - who loses ships when a rift detonates owner or thief
    - trader took my hand with a rift does it go off
    - trader gave me a hand containing a rift do i suffer
    - does philanthropist's gifted rift blow up
    - does barbarian trigger a rift he discards
    - does mind looking at my hand set off a rift
    - can i play a rift on someone else's turn
    - how many ships does a rift 5 bring back
    - what does the number on a rift mean
    - does a rift hurt me when i play it myself
    - can i keep and use a rift i stole
    - who places the ships my rift frees for another player
    - does wild oracle mixing hands detonate a rift
    - does a rift only trigger on compensation or any steal
    - can i split a rift between my ships and a friend's
    - does drawing a rift as a reward cost me ships
    - is it safe to accept a rift in a trade
    - grabbed a rift 4 from his hand how many guys die
    - which rift gives a colony or cards
    - which expansion has the rift 9
    - can i free fewer ships than the rift's number
    - barbarian looted my rift and kept it does he lose ships
  ce-rotating-powers:
    - variant where you get a new alien every turn
    - can i keep my old alien with rotating powers
    - when do i draw the new sheet in rotating powers
    - can rotating and hidden powers be played together
    - why isn't rotating powers in my 2018 rulebook
    - does my replacement alien come in face down with hidden powers
  ce-rulebook-editions:
    - differences between the 2008 and 2018 rules
    - what is the latest official faq
    - which expansions does the faq cover
    - why are flares optional in my manual
    - where did rotating powers and freewheeling flares go
    - did ffg rewrite the manual
  ce-saboteur:
    - do i commit all my ships before flipping saboteur's token
    - can i land ships one at a time against saboteur
    - can i check for a mine with a single ship
    - do mobius tubes ships all land together on a trapped planet
    - can i add more ships after seeing it's a decoy
    - does saboteur's bomb hit everything i was landing
    - can i send one scout to trigger saboteur's trap
    - when is saboteur's token revealed before or after everyone lands
    - do ships land simultaneously on a saboteur planet
    - can i hold ships back once the trap is revealed
    - can i sacrifice one guy to clear saboteur's trap first
    - can i probe saboteur's tokens when returning ships from the warp
    - must i declare how many ships land before checking the token
    - can i redirect my other ships after saboteur's trap goes off
  ce-sadist-flare:
    - does plague let me draw with the sadist flare
    - is wild sadist one card per ship or per player
    - do i draw with wild sadist for winning as main player
    - does vacuum's power trigger wild sadist
    - what is the errata for the wild sadist flare
    - i beat a defender and two allies how many sadist cards
  ce-salvage-vessels:
    - how many rewards does a salvage vessel earn
    - do i get salvage rewards as well as the colony
    - can my salvage ship get me a tech instead
    - can the salvage vessel grab a card from the discards
    - does salvaging work as a winning ally
    - must the salvage ship be in the fight to pay out
  ce-schizoid:
    - can schizoid keep quiet after meeting its secret goal
    - can schizoid reveal its win condition as part of a deal
    - can the schizoid flare hijack someone's victory
    - do techs move when wild schizoid swaps systems
    - who owns the space stations after a schizoid system swap
    - faq says both yes and no on wild schizoid winning
  ce-second-challenge:
    - can i attack again after losing my first fight
    - do i get another go after making a deal
    - can i stop after one win
    - won twice can i keep attacking
    - won with my last encounter card can i continue
    - does a failed negotiation end my turn
    - does the extra encounter start over from regroup
    - do i go again after resettling my empty planet
    - what is the limit on encounters in one turn
    - what earns the attacker a bonus encounter
    - when do i get a second encounter
    - do i go again if i win
    - is the second encounter optional
    - does a deal count as a success for another encounter
    - can i have a third encounter
    - do i need an encounter card to take a second encounter
    - can i draw a new hand for my second encounter
    - out of attack and negotiate cards after winning what now
    - only flares left after my first win can i go again
    - can i start a second encounter hoping to draw a card
    - does my turn end if i lose
    - we both negotiated and agreed do i attack again
    - no deal was reached can i still have another encounter
    - do i get a warp ship before my second encounter
    - do i flip a new destiny for the second encounter
    - am i forced to attack again after winning
    - can i pass on my second attack
    - do i get two encounters every turn
    - does winning the second fight give me another
    - does the defender get an extra encounter for winning
    - do allies get a second encounter when we win
    - negotiated and lost but got compensation do i go again
    - does recolonizing my home planet let me keep my turn
    - what counts as a successful encounter for going again
    - what are the requirements for a second challenge
    - can i retry after a failed attack
    - first attack worked is my turn over
    - can i chain wins into more attacks
    - swapped colonies in a deal is it still my turn
    - my hand is empty after my first encounter do i continue
    - is one negotiate in hand enough to go again
    - do i repeat all the phases for encounter two
    - can i end my turn early to save cards
    - does a deal in my second encounter earn a third
    - who plays after the offense loses the first encounter
    - how many times can i attack in a row
    - do i have to win to take another encounter
    - is there a second challenge in mayfair's edition
    - took a planet can i invade another this turn
    - why can't i go again after winning
  ce-seeker:
    - can i tell seeker i don't know
    - am i bound by my answer to seeker if things change
    - does oracle have to commit to a card for super seeker
    - can seeker ask mind what another player is holding
    - seeker vs visionary which card must i play
    - do i have to be honest with seeker's question
  ce-setup-fantasy-flight:
    - do we get two aliens and keep one
    - what happens to the flare of the alien i rejected
    - do i start with my own flare in hand
    - are aliens revealed at the same time
    - extra flares to add with three or four players
    - standard setup steps with flares
    - how many ships per home planet to begin
    - are hands dealt before or after shuffling in flares
    - opening hand size in the full game
    - can others see my two alien choices
    - how do we choose aliens
    - how many flares go in the deck
    - how many cards do we start with
    - how do i set up a normal game
    - do we shuffle all the flares in the box into the deck
    - how many aliens is each player dealt
    - do unchosen flares go in the deck too
    - do i keep the flare i was dealt
    - what do i do with the alien sheet i did not pick
    - how many flares for six players
    - how many flares with five players
    - is my alien's flare always in the game
    - can i read both aliens before deciding
    - when do we show our aliens
    - do we pick aliens before seeing our hands
    - what is the advanced setup
    - how are powers assigned in the full game
    - why are we dealt two flares at the start
    - do the two flares count toward my eight cards
    - are the added flares random
    - do we need ten flares with only three people
    - how do we build the deck with flares
    - is alien selection secret
    - can i wait to see their aliens before picking mine
    - what does each player start the regular game with
    - which flares get used each game
  ce-setup-first-game:
    - beginner setup for our very first play
    - how many ships go on each planet at the start
    - how are aliens handed out in the intro game
    - should newbies leave the flares in the box
    - starting hand size for a learning game
    - where does my score marker begin
    - just opened the box how do we lay it out
    - how to pick aliens using a combo card
    - how many planets does everyone begin with
    - quick start setup for teaching new people
    - how do i set up for new players
    - how many ships does each player get in total
    - do we remove unused colors from the destiny deck
    - what goes in the deck for a first game
    - what are the cosmic combo cards for
    - my box has no combo cards how do we choose aliens
    - can we use flares with a combo card
    - which flares go in with combo card aliens
    - are aliens face up in the first game
    - do we keep our starting cards secret
    - what goes in the middle of the table
    - can we play without flares while learning
    - how many cards to deal when playing the first time
    - nobody is playing yellow do its destiny cards stay in
    - do beginners choose their alien or get a random one
    - are artifacts and reinforcements shuffled in for the first game
  ce-setup-mayfair:
    - how to lay out the hex boards in the old edition
    - how many tokens does each color start with in mayfair
    - do we choose powers or get random ones in mayfair
    - starting position for the 1991 version
    - mayfair destiny pile with fewer than four players
    - where does the warp go in the mayfair layout
  ce-shadow:
    - does shadow kill a ship for every destiny flip
    - offense drew own color and redrew does shadow strike twice
    - does shadow only count the final destiny card
    - three destiny cards flipped how many executions
    - do discarded destiny draws trigger shadow
    - can shadow assassinate more than one ship per encounter
  ce-showing-your-hand:
    - can i flash my 40 to prove i have it
    - is hand size public information
    - may i tell allies which card i will play
    - can i keep my cards hidden under the table
    - is it cheating to fib about what i hold
    - does miser's hoard count as part of his hand
    - can i show my cards to another player
    - do i have to say how many cards i have
    - can i lie about my hand
    - is table talk about cards allowed
    - can i let my ally peek at my hand
    - can i say i will negotiate and then attack
    - can i bluff having a big attack to attract allies
    - he refuses to give his card count
    - can i lie about the number of cards i hold
    - may i ask how big someone's hand is before attacking
    - can i voluntarily reveal a card
    - can i play with my hand face up
    - can i show a negotiate to convince my opponent
    - are we allowed to name exact card values out loud
    - can i cover up my reward card backs
    - am i entitled to see the backs of his cards
    - does my face down encounter card count toward hand size
    - is the card i already laid still in my hand
    - do set aside cards count as cards in hand
    - can i pretend to have a zap
    - must i answer truthfully when asked if i have a card
    - are hands supposed to stay secret
    - can i stack my cards so nobody can count them
    - when am i required to show my hand
    - can i threaten with a card i do not have
    - telling versus showing what is in my hand
  ce-single-encounter-turns:
    - do i go again after winning in the single encounter variant
    - how to give everyone the same number of encounters
    - official option to ban the second attack
    - which rulebook has single encounter turns
    - does a deal earn another go with one encounter turns
    - can the 2018 variants be played together
  ce-siren:
    - can siren lure when its own color is drawn
    - where does siren put its bonus colony
    - siren won on defense without luring does it get a base
    - do i draw a replacement for the card given to wild siren
    - is the timing bar on siren's sheet wrong
    - does siren choose which of the attacker's planets to land on
  ce-skeptic:
    - is compensation doubled after skeptic is doubted back
    - does void eradicate the extra ships from a double doubt
    - both sides lose after a double doubt who pays
    - how many ships can super skeptic bet
    - can the skeptic super wager more ships than i have
    - super skeptic as an ally does the main player pay too
  ce-sloth:
    - does force field kick sloth out of an encounter
    - can sloth dodge force field by showing up late
    - can an artifact cancel sloth's alliance
    - sloth vs force field which wins
    - does sloth's power protect it from force field
    - can i block sloth's last minute ships with force field
  ce-sneak-attack:
    - what number is sneak attack worth
    - how much must i win by for sneak attack's extra planet
    - does sneak attack's bonus work on defense
    - can sneak attack land in a different system
    - can i split my ships over two planets with sneak attack
    - which ships go to the second planet with sneak attack
  ce-sniveler:
    - can sniveler complain when tied for most ships in the warp
    - can sniveler whine about not having a flare or artifact
    - can sniveler moan about an attack value that doesn't exist
    - can sniveler's whine cost locust its eaten planets
    - can sniveler play another flare in its super's extra encounter
    - must sniveler be alone in last place to cry about colonies
    - what can sniveler whine about
    - can sniveler whine when tied for fewest colonies
    - which cards can sniveler complain about missing
    - can sniveler whine about lacking an attack higher than someone's best
    - can sniveler whine about an attack from the reward deck
    - do locust's devoured planets count as colonies for sniveler's whine
    - do allies share the win in super sniveler's encounter
    - can sniveler use his super flare again in the new encounter
  ce-sorcerer:
    - do i get stuck with sorcerer's card after the switch
    - is sorcerer's swap done before the flip
    - does sorcerer have to switch every time
    - do i keep my multiplier when sorcerer trades our cards
    - can sorcerer switch cards while defending
    - which alien swaps the face down battle cards
    - how does sorcerer's card switch work
    - can sorcerer swap after seeing the revealed cards
    - can sorcerer look at my card before deciding to trade
    - sorcerer took my 40 does he fight with it
    - does the kicker move with the card when sorcerer swaps
    - who gets the kicker after a sorcerer switch
    - can sorcerer swap as an ally without the super
    - sorcerer slipped me a negotiate must i play it
    - can i choose a different card after sorcerer switches
    - is sorcerer's power optional
    - can i refuse to exchange encounter cards with sorcerer
    - can sorcerer switch cards in a fight he is not in
    - does sorcerer work on both offense and defense
    - whose attack number counts for me once sorcerer swaps
    - can sorcerer steal my x2 along with my attack
    - sorcerer played a low card and switched is that legal
  ce-space-station-cards:
    - can i draw a tech instead of the temporal matrix encounter
    - does a failed deal cost cosmic energy generator a token
    - does the generator lose a token before the winner takes it
    - does observation platform work if nobody allies
    - can colony cloak target a foreign colony in another system
    - does making a deal charge the energy generator
  ce-space-station-conquest:
    - how many stations do i need to win
    - do i capture the station when i win on its planet
    - where do i put a station i conquered
    - can stations be traded in the conquest variant
    - station victory count in a four planet game
    - when does a captured station move to my system
    - how does space station conquest work
    - can i win the game by collecting space stations
    - which variant lets you steal stations
    - do allies get the station or only the attacker
    - do i take a station by winning in my own system
    - does the defender lose his station when beaten in conquest
    - can a captured station go on a planet that has one
    - is holding five stations a victory
  ce-space-stations:
    - do i need ships on the planet to use my station
    - does cosmic zap shut off a space station
    - does my station turn back on when i recolonize the planet
    - can we start with two stations each
    - what happens to a station when its planet is blown up
    - where do i put my station marker at setup
    - how do space stations work
    - can i trade my space station in a deal
    - do i lose my station when i am kicked off its planet
    - does my station's planet have to be the one attacked
    - can i use my station when attacking somewhere else
    - do i keep my station ability after losing my alien power
    - does a space station count as an alien power
    - how many stations does each player get
    - can i put two stations on the same planet
    - can a station go on a planet with a moon
    - can a sky city and a station share a planet
    - can i trade a face down station
    - where does a station go after i receive it in a deal
    - what happens to my station when the claw steals the planet
    - can leviathan use a planet with a station as his worldship
    - does my station work while its planet is in the gate
    - does a station work if its planet is in the warp
    - who owns a station after its planet is moved
    - is one guy enough to keep my station running
    - when do i flip my station card face down
    - can i swap a station plus cards for a colony
    - does my station still work if an opponent shares the planet
    - leviathan's worldship lost does he lose the station ability
    - can six players take two stations each
    - how do i get my disabled station working again
    - how many station cards come in cosmic storm
  ce-special-destiny-and-comets:
    - flipped a comet who do i attack
    - do multiple comets stack on one challenge
    - mayfair special destiny describes me what now
    - who breaks ties on a mayfair special destiny
    - do we swap out comets when reshuffling destiny
    - which expansion has the comet cards
  ce-special-ships:
    - does my special ship work while it is in the warp
    - when does my ship marker flip back face up
    - can each player pick a different type of special ship
    - my flagship got eradicated can i get a new one
    - how do i mark my special ship at setup
    - does skipping a second encounter refresh my special ship
  ce-spiff:
    - how much does spiff have to lose by to land
    - can spiff crash after playing a negotiate
    - does spiff crash land on a loss by exactly 10
    - does spiff's power work when the lower total wins
    - can spiff crash land as the defender or an ally
    - how many ships does spiff get on the planet after losing
    - how does spiff's crash landing work
    - does spiff get a colony even though he lost
    - spiff lost by 9 can he still land
    - can spiff crash land if the defender played negotiate
    - do both cards have to be attacks for spiff
    - can spiff throw the fight with a low attack to land
    - what is the errata for spiff
    - does spiff have to be the attacker to crash
    - can spiff land all his ships after a big loss
    - is spiff's margin ten or more or over ten
    - does spiff have to crash land if he qualifies
    - spiff's total was ten higher and he lost can he land
    - which alien gets a colony by losing badly
    - i crushed spiff's attack does he still get on my planet
    - what is the corrected wording on spiff's sheet
    - spiff negotiated and lost does one guy survive on the planet
  ce-start-turn:
    - my turn begins and i hold no attacks or negotiates
    - can someone plague me before i redraw on my turn
    - do start of turn effects go before regroup effects
    - is the attacker's hand check only once per turn
    - can i get a fresh hand between my two encounters
    - do i redraw at turn start until i hit an encounter card
    - no encounter cards at the start of my turn
    - what happens in the start turn phase
    - only flares and artifacts left when my turn comes
    - do i show my hand before redrawing on my turn
    - can i keep my flares when redrawing at turn start
    - how many cards do i draw starting my turn empty handed
    - my new eight cards have no encounter card either
    - do i draw cards at the start of every turn
    - starting my turn with only a negotiate can i redraw
    - does holding a morph stop my start of turn redraw
    - is there a start turn phase before the second encounter
    - when does the offense get a new hand
    - do i refill to eight when my turn begins
    - can i dump a bad hand at the beginning of my turn
    - is start turn part of regroup
    - does the attacker redraw before retrieving a warp ship
  ce-sting:
    - who picks the cards after sting makes me lose ships
    - can sting decide which cards to hand over
    - how many cards do i get for dying in sting's place
    - do i draw blind from sting
    - can i look through sting's hand before taking cards
    - can sting just pay me with its junk
  ce-stray-kicker:
    - kicker already down and my card became an overkill
    - is the multiplier discarded if i end up with overkill
    - does my overkill still win with a kicker next to it
    - sorcerer switch left my x2 beside an overkill
    - chosen drew into overkill does the earlier kicker apply
    - does a stuck kicker change what my overkill pays out
  ce-stripping-a-colony:
    - launched everything from a planet can i go back there
    - do i lose a point if i empty a foreign colony
    - is my colony still mine while its ships are in the gate
    - can warp ships refill a planet i vacated
    - am i allowed to leave a planet completely bare
    - do i still defend a home world i stripped
    - what happens if i take my last ship off a planet
    - do i have to leave one ship behind
    - can i launch all four ships from one planet
    - when exactly do i lose a colony i emptied
    - can i abandon a colony
    - accidentally emptied my planet can the ships return
    - sent my only ship there as an ally is the colony gone
    - do i keep a foreign colony with no ships on it
    - does my marker move down when i pull out
    - does an emptied home planet still count as my colony
    - used my last guy on a base to attack
    - can surviving ships return to the colony they abandoned
    - do i lose the colony right away or after the encounter
    - is there a penalty for vacating a planet
    - can i borrow my lone ship and put it back later
    - does moving everyone off give up the planet
    - emptied one foreign colony to win another what is my score
    - we won the defense can my ally ship reclaim its planet
    - can i regroup onto a colony i just abandoned
    - must i keep a garrison to hold a colony
    - does launching my final ship cost me the base
    - can i voluntarily give up a foreign colony
    - what does stripping a planet mean
    - is my spot saved while my ships are away fighting
    - pulled all my ships off a home planet is it lost
    - does my score drop as soon as the last ship leaves
  ce-surgeon:
    - can surgeon operate twice in the same encounter
    - does surgeon go before or after destiny redraws
    - does surgeon wait until the defender is settled
    - how often can surgeon use its power
    - what is the timing errata on surgeon
    - two destiny flips does surgeon trigger twice
  ce-symbiote-flare:
    - can anything stop the super symbiote flare
    - does super symbiote let it live alongside filth
    - how many ships does super symbiote regain after losing a planet
    - does the symbiote super kick other players off its planets
    - symbiote has four planets left how many ships come back
    - can super symbiote ships share a planet with other colonies
  ce-table-talk:
    - are secret side conversations allowed
    - can i text my ally during the game
    - must negotiations be heard by everyone
    - can allies plot where the enemy cannot hear
    - does all scheming have to be out loud
    - can two players step away to discuss a deal
  ce-team-cosmic:
    - rules for 2v2v2 partners mode
    - do both teammates need enough colonies to win
    - can partners discuss which aliens to pick
    - how many players for the team variant
    - do teammates sit next to each other or across
    - can i pass a colony i won to my partner
    - how does team cosmic work
    - can i attack my teammate
    - destiny shows my partner's color what do i do
    - can my partner ally against me
    - does a colony in my teammate's system count as foreign
    - can partners show each other their hands
    - how do teams work with an odd number of players
    - do i have to invite my partner as an ally
  ce-tech-coldsleep-ship:
    - can coldsleep land in a system where i already have a base
    - can coldsleep ship put a colony on my own home planet
    - coldsleep ship with no other colonies where do the ships go
    - can coldsleep target a planet i am already on
    - which planets are legal for the coldsleep tech
    - does coldsleep ship work on any foreign planet
  ce-tech-collapsium-hulls:
    - can i keep my colony after a close loss with collapsium
    - does collapsium hulls work when i lose by exactly 5
    - do attackers still land if collapsium hulls saves my ship
    - is collapsium hulls one use or permanent
    - how many ships to research collapsium hulls
    - does collapsium hulls help when i lose on offense
  ce-tech-delta-scanners:
    - do others see what i grab with delta scanners
    - can i hide the discard i fish out with delta scanners
    - do i have to announce my delta scanners pick
    - is the delta scanners draw face up
    - can opponents demand to see what delta scanners took
    - taking from the discard pile with tech public or private
  ce-tech-enigma-device:
    - does enigma device make everyone go to eight cards
    - do i choose what to lose to enigma device
    - can i dump my junk before drawing with enigma device
    - can i fire enigma device on another player's turn
    - what is the research cost of enigma device
    - who draws first for enigma device
  ce-tech-genesis-bomb:
    - does the genesis planet count as a home planet
    - how many home colonies can i lose with six planets
    - someone else completes genesis bomb who gets the planet
    - do ships stay on the genesis planet when it moves
    - is the extra planet one of my three for keeping my alien
    - does the second genesis bomb user get a colony on it
    - does the genesis planet help me keep my power
    - is the genesis planet a home or foreign colony for me
    - two original home colonies plus genesis do i have my power
    - do i need four home colonies after genesis bomb
    - what happens when genesis bomb is used twice
    - can another player steal the genesis planet with a second bomb
    - is there a second planet if genesis bomb goes off again
    - do my guys die when the genesis planet changes systems
    - can genesis bomb give me my alien power back
    - lost three of my six planets is my ability still on
    - does the genesis planet move to the new user's system
    - can researching ships land on the relocated genesis planet
    - do i keep my colony when someone takes the genesis planet
    - does the planet i created count toward my home colonies
    - genesis planet is already in play can i still use the bomb
    - does a sixth home planet make my power harder to lose
  ce-tech-gluon-mines:
    - does attacker or defender choose gluon mines casualties
    - can gluon mines kill only the ally's ships
    - am i still an ally if gluon mines took all my ships
    - must gluon mines losses be spread evenly
    - can i aim gluon mines at one player's ships
    - does the offense get to pick who hits the mines
  ce-tech-lunar-cannon-prometheus:
    - can there be two lunar cannons in play
    - does the prometheus token stay after its card is discarded
    - can another player build the prometheus later
    - is the cannon removed when its tech gets scrambled
    - who places the token when lunar cannon is researched again
    - can i rebuild lunar cannon after it was discarded
  ce-tech-omega-missile:
    - does the power threshold drop after omega missile
    - i have four planets left after the missile how many needed
    - can omega missile cost me my alien power
    - omega missile in a four planet game home colonies needed
    - planet nuked and two home colonies left is my power gone
    - does a destroyed planet still count as one of my home colonies
    - how many home colonies do i need after omega missile
    - my planet was blown up do i still need three
    - do i lose my power at two colonies after omega missile
    - does omega missile put me under the four planet rules
    - is it three lost or three remaining after a planet is destroyed
    - does a missiled planet count as a lost home colony
    - omega missile hit me and three colonies remain power still on
    - does omega missile change when i lose my alien ability
    - can i only lose one more planet after omega missile
    - is two home colonies enough with a destroyed planet
    - missile destroyed my third home colony do i flip my alien
    - does a smaller system after omega missile need fewer colonies
    - short game and my planet got missiled do i need two
    - do i keep my power when omega missile destroys a planet
    - minimum home bases for my power after the planet killer tech
    - does omega missile make it easier to lose my power
  ce-tech-precursor-seed:
    - can i choose not to use a mandatory precursor seed alien
    - do i lose both aliens when down to two home colonies
    - does the precursor seed power need extra home colonies
    - is the bonus alien from precursor seed always optional
    - precursor seed with four planets how many home colonies
    - do three home bases keep both of my powers
  ce-tech-qax:
    - can i use the qax straight after receiving it
    - does the qax arrive already completed
    - does the qax force macron to send four ships
    - can amoeba escape a qax alliance with its super
    - how soon can the new owner play the qax
    - do i put ships on the qax after being passed it
  ce-tech-scrambler:
    - can i scramble a tech that was finished turns ago
    - does tech scrambler only work as a reaction
    - can tech scrambler hit a face down tech
    - how many ships do i need on tech scrambler
    - is the scrambler discarded along with its target
    - how to destroy an opponent's active technology
  ce-tech-warpspace-key:
    - can i use warpspace key on someone else's turn
    - does warpspace key free everybody's ships or only mine
    - where do ships go after warpspace key
    - is warpspace key single use
    - how much research does warpspace key take
    - which phase do i play warpspace key in
  ce-technology:
    - how many ships can i put on my tech each regroup
    - do i get my ships back when the tech is finished
    - how many tech cards does each player start with
    - can i pull ships off a tech before it is done
    - do i research before or after the attacker takes a warp ship
    - can i peek at my face down technology
    - is research mandatory every encounter
    - does my tech count as a card in my hand
    - when can i flip my tech over
    - where do the ships for research come from
    - how do tech cards work
    - how do i research a technology
    - can i research on other players' turns
    - can i add the last ship and reveal my tech immediately
    - can i research and complete in the same regroup
    - what happens if i flip a tech with too few ships
    - how do i abandon a tech
    - do i lose my ships if i give up on a tech
    - can i have more than one tech at a time
    - can i put a ship on each of my two techs
    - what does the number on a tech card mean
    - how many ships does it take to finish a tech
    - can i put more ships on a tech than it needs
    - can i research with a ship from the warp
    - how do we deal technology cards at setup
    - is the tech i do not keep discarded face up
    - do i keep my tech secret while researching
    - can my tech be stolen as compensation
    - who gets my techs if we swap systems or colors
    - can gluon mines be researched and revealed in one encounter
    - does a completed tech stay in play or work once
    - in which phase do i put guys on my tech
    - does everyone research each encounter or only the offense
    - can i complete a tech in the middle of a battle
    - do i have to reveal my tech once it has enough ships
    - can i take researching ships off to launch an attack
  ce-technology-deals:
    - can i swap my tech for a colony when negotiating
    - does a half researched tech keep its progress when traded
    - what happens to my ships on a tech i trade away
    - faq and odyssey disagree about trading technology
    - does a finished tech stay finished for its new owner
    - can i sell my technology to the other main player
  ce-technology-new-cards:
    - can i skip my second attack to draw a tech
    - how many techs do i look at when getting a new one
    - can i take a tech after losing my first encounter
    - do i need an encounter card left to take a new tech
    - what happens when the tech pile runs out
    - does taking a technology end machine's turn
    - how do i get another tech card
    - do i draw a new tech automatically after completing one
    - can i take a tech and still have a second encounter
    - do foreign colonies let me draw more techs
    - how many of the drawn techs can i keep
    - how many techs do i draw with no foreign colonies
    - can machine give up a third encounter for a tech
    - won my first fight can i take a technology instead
  ce-technology-odyssey:
    - when do i flip a haz-tech
    - why does my tech have no research number
    - which attack cards do i discard for a mili-tech
    - can a military tech be finished in one go
    - what happens to ships on a tech that gets reset
    - can i research a tech again after resetting it
  ce-technology-ships:
    - can i point the gate at someone's tech
    - can shadow kill a ship that is researching
    - can i pay a failed deal with ships from my tech
    - do research ships help defend my planets
    - can bully pick ships off my technology
    - are ships on a tech considered in my home system
    - are ships on a tech card safe
    - can i attack ships that are researching
    - can i take ship losses from my tech card
    - do researching ships add to my total in a fight
    - can alien powers kill guys sitting on a technology
    - where do ships on a tech count as being
    - can i send researching ships into an encounter as an ally
    - must lose ships of my choice can i pick researchers
  ce-the-claw:
    - can i set a negotiate as my claw
    - when can the claw switch his hidden card
    - does a matching reinforcement or artifact trigger the claw
    - can the claw steal twice in one encounter
    - does the claw go off on his own card
    - does cavalry's or deuce's extra card trigger the claw
  ce-tick-tock:
    - we traded fifth colonies and tick-tock hit zero who wins
    - does tick-tock beat a joint win by negotiation
    - can tick-tock be part of a three way win
    - do we win before tick-tock's last token comes off
    - game ending deal and tick-tock's countdown at the same time
    - does a shared deal victory shut tick-tock out
    - does tick-tock share the win when a deal ends the game
    - our winning deal removes tick-tock's final token do we still win
    - does tick-tock win alone if the last deal wins for us
    - tick-tock has one token left can we deal for the win
    - who wins first tick-tock or the players making the deal
    - is tick-tock's token still removed by a game winning deal
    - two negotiators reach five colonies as tick-tock's clock runs out
    - simultaneous victory between tick-tock and two dealing players
  ce-timing-bar-errata:
    - which phase does will really act in
    - is industrialist reveal or resolution
    - is siren not offense or not defense
    - when is super graviton actually played
    - what should poison's bottom strip say
    - errata list for wrong phases on alien sheets
  ce-timing-conflicts:
    - attacker and defender both want to use powers who is first
    - is it whoever shouts first when abilities clash
    - what order do non main players resolve effects
    - my alien breaks a basic rule which one is right
    - does a hazard resolve before or after player effects
    - can i change my mind after someone claims priority
    - tiebreak for simultaneous abilities
    - does the defender act before the allies do
    - trader and visionary at the same time
    - how to settle who has priority in the same phase
    - which power goes first
    - two players play cards at the same time who wins
    - does offense or defense have priority
    - does the alien sheet override the rulebook
    - two flares played at once which resolves first
    - two allies want to act together who starts
    - is priority clockwise from the attacker or the defender
    - he slapped his artifact down faster does he go first
    - can i take back my power if the offense jumps ahead
    - must trader still swap after visionary cuts in
    - does black hole happen before our powers
    - when do effects owned by nobody resolve
    - do we need timing order for powers in different phases
    - can the attacker insist on acting before me
    - power text contradicts the rules what do we follow
    - what is the order of resolution for conflicting abilities
  ce-tokens:
    - what do i do with the 42 round chits
    - are cosmic tokens money or points
    - we never used the small tokens did we miss a rule
    - which aliens need the cosmic counters
    - what does warrior track experience with
    - does token mean ship in the old versions
  ce-tortoise:
    - can a zapped tortoise play mobius tubes
    - can tortoise play regroup cards while it has its power
    - can tortoise use wild butler in its endgame turn
    - do nanny's timeouts affect tortoise's last turn
    - can tortoise take rewards from the discards in its final turn
    - does tortoise's extra encounter win override an alternate victory
  ce-tourist-flare:
    - does the tourist flare work on an essence cache
    - can wild tourist see nanny's secret cards
    - are essence cards hidden from wild tourist
    - can i spy on a face down essence set with tourist
    - does wild tourist reach an alien's own special cards
    - wild tourist on the cache or only the essence pile
  ce-trader:
    - is trader's hand swap permanent
    - can trader switch hands after cards are down
    - can trader give me nothing and take my whole hand
    - does a defending trader redraw before swapping
    - can trader swap as an ally
    - is trader forced to exchange hands
    - when exactly does trader swap hands
    - do i get my cards back from trader after the fight
    - can trader trade with zero cards in hand
    - can trader swap one card for my eight
    - can trader take the hand of someone not in the fight
    - can i refuse to give trader my hand
    - can trader swap with only flares and artifacts left
    - does trader exchange the whole hand or just some cards
  ce-tripler:
    - is a 10 tripled or divided for tripler
    - why are big attack cards bad for tripler
    - what is the cutoff for tripling
    - is tripler forced to divide high cards
    - how to handle fractions when tripler divides
    - does tripler multiply his ships or only the card
    - how does tripler's power work
    - what is a 40 worth for tripler
    - does tripler round up or down
    - can tripler choose not to use his power
    - does tripler triple cards as an ally
    - does tripler change the opponent's attack card
    - what happens when tripler plays an 11 or higher
    - alien that triples low attacks and cuts high ones
  ce-turn-order:
    - does play pass left or right
    - how many attacks do i get per turn
    - won both my fights do i keep going
    - is the active player always the attacker
    - do turns go clockwise
    - when is my turn over
    - does the defender take the next turn
    - can i attack again after a successful deal
    - max encounters before passing the turn
    - who plays after i finish my second fight
    - whose turn is it next
    - which direction does play go
    - how does turn order work
    - can i take a third encounter
    - does the winner of the battle go next
    - does destiny change whose turn is next
    - when do i get to be the offense
    - is a turn the same as an encounter
    - how many fights are in one turn
    - does my turn end after the second encounter even winning
    - does play move counterclockwise
    - who is next after my attack fails
    - do we take turns attacking around the table
    - does the player on my left go after me
    - can i keep my turn as long as i win
    - how long does one player stay the attacker
  ce-two-players:
    - does it work 1v1
    - minimum and maximum player count for the base set
    - house rules for a head to head game
    - can each of us control two colors
    - typical play time in hours
    - did mayfair have rules for just two people
    - can you play with two players
    - is there an official two player variant
    - how many people do you need to play
    - do we need at least three players
    - how long does a game take
    - can just my wife and i play
    - how do you win the unofficial two player variant
    - can my two colors share cards in the two player variant
  ce-ultra-rewards:
    - how many ultra rewards can i take at once
    - the next reward card is another ultra what now
    - how do i add the ultra cards at setup
    - can an ultra start on top of the reward deck
    - what do i do with leftover rewards after an ultra
    - how many ultra rewards come in odyssey
  ce-unused-flare-deck:
    - are unused flares the ones left in the box
    - is the unused flare deck the same as the discard pile
    - my card mentions unused flares which are those
    - do flares of aliens not in the game form a deck
    - how do we make the unused flare pile
    - what are the leftover flares from setup called
  ce-vacuum:
    - how many ships does vacuum drag to the warp
    - can vacuum hit someone who was not in the fight
    - do i choose which planets lose ships to vacuum
    - can vacuum take fewer ships than it lost
    - does vacuum trigger on losses outside battles
    - can zombie move ships to colonies super vacuum is emptying
    - who decides which ships vacuum sucks in
    - can vacuum split the losses between several players
    - can vacuum make one player lose them all
    - vacuum lost four ships do we each lose four
    - can vacuum point at my last ship on a colony
    - i beat vacuum do i lose guys too
    - can vacuum target its own ships
    - does vacuum's power work when it dies as an ally
    - does vacuum take ships after a failed deal
    - does vacuum pick the victim or the planet
    - can vacuum kill more ships than it lost
    - can super vacuum wipe out zombie's single ship colonies
    - where do i remove ships from when vacuum names me
    - can vacuum punish its own allies when it loses ships
    - which alien pulls other people's ships down when it dies
    - are super vacuum's losses simultaneous or one at a time
  ce-variable-attacks:
    - which number do i use on attack 02/20
    - when does the small number on an attack count
    - is 03/30 a 3 or a 30 in my hand
    - what does a hazard warning do to split value attacks
    - how many dual number attacks are in dominion
    - is 21/12 worth 21 without a hazard symbol
    - how do attack cards with two numbers work
    - can i choose which number to use on a variable attack
    - what does attack 12/21 mean
    - when is 02/20 worth 20
    - is 03/30 a 30 when destiny shows a hazard warning
    - do i add both numbers on a variable attack
    - does 21/12 drop to 12 with a hazard warning
    - what is a variable attack worth before it is revealed
    - do variable attacks in my hand change during a hazard
    - which value counts if no hazard warning was drawn
    - what is the little number on my attack card for
    - what triggers the second value on a variable attack
    - does the defender's variable attack change with the hazard warning too
    - which variable attack cards come in cosmic dominion
    - does last encounter's hazard warning affect my variable attack
    - big or small number when i flip a two value attack
  ce-virus:
    - is virus card times ships or card plus ships
    - attack 10 with four virus ships and three allies total
    - are helper ships added after virus multiplies
    - does super virus include allied ships in the multiplication
    - is wild virus worth zero when i fight alone
    - did the eon virus multiply by allies too
    - how does virus calculate its total
    - how does the virus power work
    - alien that multiplies attack by ships
    - does virus multiply allied ships
    - does virus add its ships as well as multiplying
    - does virus multiply when it is an ally
    - virus is helping me does my card get multiplied
    - does virus multiply on defense
    - does virus multiply when attacking
    - what is virus's total with only one ship
    - virus defending with no ships is the attack zero
    - do my allies count for anything when i am virus
    - does virus multiply by the opponent's ships
    - which ships count for virus's multiplier
    - is the virus total 43 or 70 with allies
    - what does the super virus flare do
    - what does wild virus do
    - does wild virus multiply my ships by my allies' ships
    - wild virus with four ships and three allies is how much
    - can wild virus help me without any allies
    - how is eon's virus different from the ffg one
    - virus plays a 20 with four ships is that 80
    - must virus be a main player to multiply
    - do friends' ships get timesed for virus
    - does mayfair's virus apply a kicker first
    - how do i get allies' ships into virus's multiplication
  ce-visionary:
    - visionary named negotiate and i only have a crooked deal
    - visionary called crooked deal must i play my normal negotiate
    - can visionary name a special negotiate
    - can i dodge visionary because my negotiate is crooked
    - is crooked deal a legal call for visionary
    - does a regular n satisfy visionary asking for crooked deal
  ce-void:
    - do ships go to the warp after failing to deal with void
    - does void remove ships from the game when negotiations fail
    - does void eradicate as an ally without its super
    - when exactly does void permanently kill ships
    - can void threaten to erase my three ships in a negotiation
    - does super void wipe out ships as a winning ally
    - failed deal with void are my ships gone for good
    - does void's power trigger on a failed deal
    - does void have to win to eradicate ships
    - does void need to be a main player to eradicate
    - void was only an ally are my dead ships removed forever
    - we both negotiated and void refused where do my ships go
    - does void erase ships when it loses the encounter
    - is it safe to walk away from a deal with void
  ce-void-consolation:
    - void erased my ships do i still steal cards
    - does void have to pay after beating a negotiate
    - how many ships must void leave me
    - do ships void cannot remove go to the warp
    - is negotiating against void pointless for compensation
    - can void leave me too few ships to win
    - do i get compensation for eradicated ships
    - i negotiated and void attacked do i draw from his hand
    - do ships removed from the game count for compensation
    - can void eradicate me below five ships
    - can void wipe a player out completely
    - what happens to my last few ships when void beats me
    - is there a minimum ship count that void cannot erase
    - why no cards for guys that void destroys
  ce-vs-attack:
    - can a huge total outscore an overkill
    - my attack got overkilled how many cards do i take
    - do we even count ships when overkill meets an attack
    - does the overkill winner pay consolation to a beaten attack
    - do lots of allies help my attack against overkill
    - where do my tokens go after attacking into an overkill
  ce-vs-compromise:
    - i compromised and got overkilled what do i collect
    - two cards per token when overkill beats a compromise
    - three ships negotiating into an overkill how many cards
    - does a negotiate stop an overkill from winning
    - what does overkilling a compromise cost the winner
    - do my tokens still die if i compromise against overkill
  ce-vs-overkill:
    - do two overkills cancel each other out
    - does the defender win ties when both flip overkill
    - do we share the planet after matching overkills
    - is consolation paid when each side has an overkill
    - can attacker and defender both win with overkills
    - overkill mirror match does the defense get kicked off
  ce-vulch:
    - can vulch scavenge reward deck artifacts
    - does vulch get to keep the zap that stopped it
    - does super vulch grab one flare or all of them
    - when do i play super vulch and how long does it last
    - does vulch collect artifacts discarded by someone using wild vulch
    - can the vulch super pick itself back up
    - does vulch pick up the cosmic zap played on him
    - i zapped vulch does he get my zap
    - where does the cosmic zap go after zapping vulch
    - can vulch collect artifacts while he is zapped
    - can vulch take the zap back once his power returns
    - does vulch get artifacts with a reward back
    - do reward artifacts go to vulch or the reward discard
    - is vulch limited to artifacts from the cosmic deck
    - which flares does super vulch collect
    - does super vulch take flares discarded later in the encounter
    - must i replay super vulch for each discarded flare
    - how does wild vulch work against the real vulch
    - wild vulch player discards an artifact does vulch take it
    - does zapping vulch just hand him a free zap
    - can super vulch salvage itself from the discard
    - does super vulch's effect carry into the next encounter
  ce-warhawk:
    - does my negotiate count as zero against warhawk
    - both negotiated and one is warhawk do we fight
    - does warhawk's negotiate copy my attack
    - warhawk versus bleeding heart infinite loop
    - is there any way to bargain with warhawk
    - does warhawk change cards when only an ally
  ce-warhawk-flare:
    - can super warhawk steal cards after losing with a negotiate
    - does super warhawk pay out when talks break down
    - does warhawk need his flare to get compensation
    - how does super warhawk work
    - why does warhawk's negotiate normally earn no cards
    - does warhawk's morphed negotiate still collect with the super
  ce-warpish:
    - how big is warpish's bonus
    - does warpish add all dead ships or only his own
    - does warpish get the bonus with a negotiate
    - ships died after warpish counted do they add
    - does warpish get the warp bonus when defending
    - do my own warp ships help warpish against me
    - how does warpish's power work
    - alien that gets stronger from ships in the warp
    - do opponents' ships in the warp count for warpish
    - does warpish add the warp as an ally
    - does warpish need an attack card for his bonus
    - when does warpish count the ships in the warp
    - do ships sent to the warp during reveal count for warpish
    - does warpish recount if more ships die later
    - ten ships in the warp does warpish get plus ten
    - does warpish add the warp when attacking
    - is warpish's bonus one per ship or per player
    - ships died just before warpish used his power do they count
    - what does warpish get if the warp is empty
    - does every color in the warp boost warpish
    - how do i work out warpish's total
    - unclear whether ships hit the warp before warpish's power
  ce-warrior:
    - does warrior get more tokens for losing
    - does warrior use up his tokens when he adds them
    - how many tokens does warrior get for a failed deal
    - does warrior level faster in the four planet variant
    - what does zapping warrior actually stop
    - does warrior gain experience from helping others
    - how does warrior gain experience
    - how much does each warrior token add to an attack
    - does warrior get a point for making a deal
    - how many points does warrior get for winning
    - does warrior still earn experience when zapped
    - does warrior get a token for retaking an empty home planet
    - does warrior's experience reset after each fight
    - can warrior add his experience with a negotiate
  ce-when-the-game-ends:
    - do we finish the encounter after someone reaches five
    - last chance to block a winning colony
    - is victory checked right away or after resolution
    - can an instant win effect be zapped
    - faq and rulebook disagree on when you win
    - does an immediate win at regroup end things right there
    - does the game end immediately at five colonies
    - can i stop someone after they land their fifth colony
    - when exactly is the game over
    - he hit five can i still play a card
    - lost my fifth colony before resolution ended did i win
    - do i have to hold five until the encounter ends
    - is it too late to respond to a win
    - can i interrupt an immediate win
    - does wild glutton end the game on the spot
    - does masochist have to wait until the end of resolution
    - can the game end in the middle of an encounter
    - in which phase do we check for a winner
    - do we finish the phase after an instant win
    - is there a window to react to the winning landing
    - can end of resolution effects deny a victory
    - how long do we have to prevent the fifth point
  ce-whirligig-flare:
    - wild whirligig left me with no attack cards on defense
    - does the whirligig flare return before or after the new hand
    - is wild whirligig thrown out with my old hand
    - can i hold whirligig's flare aside while drawing eight
    - defender shuffled away his last encounter card with wild whirligig
    - can my own whirligig flare end up discarding itself
  ce-wild-and-special-destiny:
    - can i pick any opponent when destiny is wild
    - destiny says most foreign colonies and that is me
    - two players tied for most cards in hand who defends
    - where does the fight happen on a special destiny
    - fewest ships in the warp destiny who gets attacked
    - what color is a special destiny for shadow
    - what does a wild destiny card do
    - how do special destiny cards work
    - who chooses the defender on a wild
    - can i pick myself with a wild destiny
    - can a wild be used to attack in my own system
    - can i use a wild to resettle my empty home planet
    - does a wild let me attack someone's foreign colony
    - how are ties broken on a special destiny card
    - does the offense count for a special destiny condition
    - i have the most cards and drew that destiny
    - everyone is tied at zero foreign colonies who defends
    - nobody has ships in the warp who does destiny pick
    - does the attacker choose among tied players on a special
    - does a special destiny tie go left or right
    - can a special destiny make me attack myself
    - flipped the most cards in hand destiny who do i attack
    - what does the most foreign colonies destiny card mean
    - what conditions are on the special destiny cards
    - does a special destiny count as a player's color
    - does shadow trigger on a special destiny card
    - can i go after the leader with a wild
    - whose system do i attack in after a wild
    - destiny card has text instead of a color
    - difference between wild and special destiny
    - do i get to choose my target on a special
    - i am in the lead and flipped attack the leader
    - two opponents share the lead which one does destiny pick
    - is the special destiny defender attacked in his home system
    - does a wild destiny mean free choice of opponent
    - destiny card says any player what now
    - do i skip myself when counting for a special destiny
    - opening turn and destiny asks for most colonies
    - biggest hand destiny with equal hands all round
    - does the tied player nearest my left defend
    - can i evict an invader using a special destiny
    - are special destiny ties the same in mayfair's edition
    - who defends against the fewest ships in warp card
    - must the wild encounter be at the chosen player's planets
    - can i attack whoever i want after flipping a wild
    - which color does a special destiny count as for powers
  ce-will:
    - can will target a player's empty home planet
    - can will go after my foreign colony
    - can will name a defender with no ships on a foreign planet
    - does will choose its target in destiny or launch
    - is the phase on will's sheet misprinted
    - which planets is will allowed to pick a fight on
    - can will attack any planet he wants
    - can will attack me in another player's system
    - does the defender need ships on the planet will picks
    - when does will use his power
    - can will choose an absent player as defender for a free colony
    - will attacks my home planet with nobody on it is that legal
    - what is the errata for will's timing bar
    - is one ship enough for will to encounter me abroad
  ce-win-or-success:
    - does negotiating successfully count as winning the encounter
    - difference between successful and won
    - do when you win effects fire after an agreement
    - does barbarian loot after making a deal
    - does cudgel smash ships when we strike a deal
    - card says successful encounter is a deal enough
    - is a deal a win
    - is a deal a successful encounter
    - does anyone win when both players negotiate and agree
    - does my power that needs a victory trigger on a deal
    - does guerrilla's power work after a deal
    - got a colony by trading did i win the encounter
    - does success mean only winning or deals too
    - do both dealmakers count as winners for card effects
  ce-winner-flare:
    - how many colonies does super winner give for winning by 20
    - do i get winner's normal colony plus the super's
    - does the winner super round up or down
    - is super winner instead of or on top of the power
    - won by 30 with the winner super how many bases
    - how do i count the margin for winner's super flare
  ce-zombie:
    - do zombie ships ever die
    - does zombie stay on the planet after losing a defense
    - can zombie revive a third player's ships in a negotiation
    - can zombie pay a ship cost for free
    - can zombie offer to empty my warp ships as a trade
    - does zombie choose where his beaten ships end up
    - how does zombie's power work
    - where do zombie's ships go when he loses
    - can zombie lose a home colony
    - can you kick zombie off a planet
    - i beat zombie do his guys go to the warp
    - does zombie lose ships for a failed deal
    - does zombie lose ships as a losing ally
    - can zombie put his dead ships on any of his colonies
    - can zombie spread saved ships across several colonies
    - can zombie move saved ships to a planet without his colony
    - how many ships can zombie free in a deal
    - whose ships can zombie release from the warp
    - can zombie bring my ships back without making a deal
    - can zombie use wild kamikaze without losing ships
    - can zombie free masochist's ships in a deal with void
    - zombie's sheet says any player can he free anyone's ships
    - can zombie play a flare that sacrifices ships
    - do zombie's sacrificed ships go to the warp or back home
    - can zombie trade freeing my dead guys for a colony
    - is zombie's colony gone when i win the attack on it
    - which alien never goes to the warp
    - can zombie raise all my ships from the warp at once
    - does zombie have to leave the planet he failed to defend
    - can zombie resurrect my ally's ships as part of our deal
    - are zombie's ships safe from the warp outside of battles
    - do zombie's attacking ships just return to colonies after a defeat
  ce-zombie-consolation:
    - can zombie steal cards after losing with a negotiate
    - do i owe zombie cards when his ships just go home
    - did eon let zombie collect consolation
    - zombie got zapped and lost negotiating does he draw
    - does zombie's compensation differ between editions
    - why does ffg zombie get nothing for negotiating
    - does zombie get compensation
    - zombie played negotiate against my attack does he take my cards
    - do ships have to reach the warp to earn zombie compensation
    - does mayfair zombie get consolation
    - can zombie save his ships and still collect cards
    - does cosmic zapping zombie give him compensation
    - how many cards does zombie draw from me after negotiating
    - do zombie's saved ships count as lost for compensation
    - what does the faq say about zombie and compensation
    - i attacked and zombie negotiated do i pay anything
    - when can zombie ever collect compensation in fantasy flight
    - did the old zombie take cards for tokens he lost
    - what was mayfair's final answer on zombie consolation
    - if i zap zombie must i pay for his dead ships
    - nothing went to the warp does zombie still raid my hand
    - what did encounter magazine rule on zombie's consolation
  ce-zombie-flare:
    - can wild zombie rescue my whole fleet
    - where does the ship saved by wild zombie go
    - what do my allies get from super zombie
    - does super zombie break the four ship ally cap
    - does zombie have to be a main player for his super
    - which flare keeps one dying ship out of the warp
  ce-zombie-vs-void:
    - is zombie immune to void
    - does zombie's save work when void wins the fight
    - was zombie protected from void in the eon edition
    - can observer dodge void
    - why does void beat zombie's power
    - lost to void as zombie do my ships go home
    - can void eradicate zombie's ships
    - zombie versus void which power wins
    - does void permanently kill zombie's guys
    - are zombie's ships removed from the game against void
    - can zombie move his ships to colonies before void erases them
    - does timing order let zombie escape void
    - does void override zombie's immortality
    - zombie allied against void and lost are his ships gone
    - zombie never goes to the warp so can void touch him
    - do void's victims pass through the warp so zombie can react
    - does zombie against void differ between old and new editions
    - what did the eon designers say about void fighting zombie
    - are observer and zombie both vulnerable to void
    - zombie lost defending against void do the ships leave the game
    - which applies first zombie's rescue or void's eradication
    - what does the cosmodex say about zombie facing void
  ace:
    - only need one base to win
    - instant victory with a single outside base
    - survive a round on someone's world and win
    - win without getting five points
    - everyone can gang up on my lone outpost
    - start my go with one point, game over
  ace-super:
    - beaten defenders escape and settle somewhere else
    - get a base abroad instead of dying
  ace-wild:
    - auto win when everybody gangs up on me
    - whole table against me so i beat them
  ai:
    - peek at secret stuff before a fight
    - spy on more things as the game drags
    - look at the other guy's hand using counters
    - snoop on what's coming up in the pile
    - find out somebody's secret identity
    - gets smarter every turn and learns secrets
  ai-super:
    - double up on my counters
    - earn an extra marker every time
  ai-wild:
    - peek at attacker's pick then both redo
    - spy on invader's play and start selection over
  alchemist:
    - kill a guy to dig through the trash
    - swap a card for a similar discarded one
    - sacrifice a dude to recycle something
    - transmute a card into the same kind
    - upgrade my number by four from the discards
    - pay a ship to fish out used artifacts
  alchemist-super:
    - transmute into whatever number i want
    - no size limit on the swapped attack
  alchemist-wild:
    - swap an artifact for one in the trash
    - toss a card, fish out the same sort
  alien:
    - abduct people's guys
    - kidnap a ship and return it messed up
    - beam someone up and probe them
    - hold hostages then drop them into battle
    - abductees come home with a nasty surprise
    - snatch one prisoner from each player
  alien-super:
    - abduct from the same victim again
    - kidnap a second guy from somebody
  alien-wild:
    - demand ransom or borrow five of his guys
    - shake somebody down by threatening to kidnap ships
  amoeba:
    - add more guys after cards are down
    - pull out right before the flip
    - ooze in or out of a fight
    - pile in way more than four dudes
    - last second retreat or reinforce
    - change my fleet size mid battle
  amoeba-super:
    - ooze in or out while helping someone
    - change my fleet size as a supporter
  amoeba-wild:
    - add or pull guys before picking cards
    - last minute resize of my fleet
  anarchist:
    - break the rules every time i lose
    - win by losing a bunch of fights
    - legal cheats that spread around the table
    - share rule breaking to unlock more
    - flip all eight chaos cards for victory
    - getting beaten earns me a new cheat
  anarchist-super:
    - break another rule when the team i joined fails
    - flip a disruption as a beaten helper
  anarchist-wild:
    - 'break one rule: reroll target or dodge death'
    - cheat by killing my own helpers after victory
  angler:
    - play go fish with the enemy
    - guess a card and steal it
    - got any twelves, give it here
    - wrong guess means i draw instead
    - demand an exact card from the other team
    - fish for the card i want
  angler-super:
    - go fishing while helping someone else
    - hook a card as a supporter
  angler-wild:
    - go fish for an exact card
    - ask for a card, steal blind if refused
  animal:
    - throw a party after winning
    - punish people who don't ask me along
    - snub me and a guy dies
    - whole team gets a card for a victory
    - leaving me out costs you a dude
    - winners celebrate with a free draw
  animal-super:
    - snubbing me costs double
    - kill two guys for leaving me out
  animal-wild:
    - everybody dumps their hand and redraws
    - trigger a table wide hand reset
  anti-matter:
    - lowest number wins
    - small cards beat big cards
    - my guys count as minus
    - fights are scored like golf
    - helpers make the score go down
    - want to go low instead of high
  anti-matter-super:
    - counterspell any flare once a fight
    - shut down somebody's super or wild
  anti-matter-wild:
    - counter somebody's wild while i'm in the fight
    - block a wild from going off
  arcade:
    - collect trophies for blowout wins
    - crush them by ten and grab a guy
    - capture five enemy dudes for victory
    - take a prisoner when they try making peace
    - three captives from one player ends the game
    - rack up a high score by stomping people
  arcade-super:
    - capture an enemy helper's guy instead
    - grab a supporter's ship as my trophy
  arcade-wild:
    - blowout victory kills an extra guy each
    - crush them by ten for bonus casualties
  architect:
    - stack planets on top of each other
    - build skyscrapers out of enemy worlds
    - tall buildings give me twice the score
    - squash two worlds into one after winning
    - win when there's not enough worlds left
    - pile up floors for a times two bonus
  architect-super:
    - build floors on my own turf
    - stack my skyscraper at home
  architect-wild:
    - bonus for how tall the trash stack is
    - toss an attack, boost by discard count
  aristocrat:
    - grab flares that aren't in the game
    - free flare every time i fight
    - pull from the leftover flare pile
    - too many off flares, trash one forever
    - keep cycling through spare flares
    - fish for a better flare before battle
  aristocrat-super:
    - hunt through leftover flares for my favorite
    - pull three spare flares instead of one
  aristocrat-wild:
    - sixty seconds to dig for any card
    - tutor whatever i want from the draw pile
  assessor:
    - tax people for sending several guys
    - charge a card as a launch toll
    - hand out tax refunds instead of draws
    - bring two or more dudes, pay up
    - stash eight stolen cards and keep the best
    - slip my junk into their new hand
  assessor-super:
    - tax them double
    - get two cards swapped on a rebate
  assessor-wild:
    - tax everybody living on my planets
    - steal from each tenant when i'm attacked
  assistant:
    - give teammates favors and get paid
    - hand out coupons to my buddies
    - friends cash in an iou for a boost
    - earn goodies by being helpful
    - pass a perk to someone on my team
    - play sidekick and profit twice
  assistant-super:
    - returned favor goes right back in my stash
    - reuse a help card straight away
  assistant-wild:
    - resettle a lost homeworld with dead guys
    - revive ships straight onto my own world
  aura:
    - make everyone show their attacks
    - flash one card, others expose that kind
    - peek at what my visitors are holding
    - squatters on my worlds must show cards
    - find out who has negotiates before launching
    - lock up everybody's artifacts until planning
  aura-super:
    - expose two kinds of cards at once
    - make them show twice as many categories
  aura-wild:
    - whole table sees the next four draws
    - public preview of upcoming cards
  bandit:
    - pull a slot machine every turn
    - flip three and hope they match
    - jackpot makes everybody dump that kind
    - get a pair, keep a card
    - no match and i toss one
    - gamble on the top of the pile
  bandit-super:
    - respin one slot machine reel
    - reroll a single card of my spin
  bandit-wild:
    - flip a negotiate and hit the jackpot
    - gamble on top card for four goodies
  barbarian:
    - loot the loser's hand
    - beat them and trash all their cards
    - pillage after a successful invasion
    - steal the good stuff, dump what's left
    - wipe out the defender's whole hand
    - plunder one card for each guy sent
  barbarian-super:
    - pillage while helping the attacker
    - loot hands as a supporter of an invasion
  barbarian-wild:
    - throw away junk from my loot
    - screen my winnings and dump the bad ones
  bleeding-heart:
    - small attacks become negotiates
    - declare peace before the fight
    - losers steal twice as many cards
    - low numbers turn into deal cards
    - hippie makes weak fighters talk it out
    - ten and under can't fight
  bleeding-heart-super:
    - broken talks hurt the other guy double
    - he pays extra casualties for no agreement
  bleeding-heart-wild:
    - big attacks become peace offers
    - double digit cards all have to talk instead
  boomerang:
    - send up to three bonus guys from reserve
    - empty my stockpile of dudes to win
    - win by getting back home
    - spare fleet tags along when i launch
    - deploy everything and hold three home worlds
    - wilds let me fight on my own turf
  boomerang-super:
    - bring a stored guy back home
    - unload one parked ship onto my planet
  boomerang-wild:
    - my guys bounce home instead of dying
    - no casualties for me this fight
  booster:
    - small launches cost me cards
    - send three guys to cycle a card
    - dump junk by sending only a couple dudes
    - burn cards as rocket fuel
    - big fleet lets me draw and toss
    - filter my hand whenever i take off
  booster-super:
    - cycle my hand for helping with three plus
    - send lots of support, filter my cards
  booster-wild:
    - make a helper dump cards for each guy
    - punish a supporter's hand for committing big
  bride:
    - get hitched to another player
    - break up and steal half their cards
    - swap cards with my husband
    - wed someone and always join their fights
    - my partner and i peek at each other's hands
    - dump my ex and take their stuff
  bride-super:
    - get back together with my ex
    - wed the same guy again after splitting up
  bride-wild:
    - run away and the attacker's turn is over
    - jilt the invader so he lands elsewhere
  brute:
    - give me a card or get out
    - shake down someone on the other team
    - scare enemies into leaving the fight
    - mug a guy unless he retreats
    - intimidate them to peek and steal
    - run away or let me rob you
  brute-alt:
    - as a helper, shake down an enemy
    - back off or i peek at some cards
    - more guys they brought, more cards i check
    - scare one foe out while i'm assisting
    - steal the best of a random few
    - supporter says retreat or get robbed
  brute-alt-super:
    - threaten people while leading the fight
    - ability works as attacker or defender
  brute-alt-wild:
    - shrink everybody's loot to a single item
    - losers and helpers only collect one thing
  brute-super:
    - kill one guy from each defending player
    - thin out the enemy team when invading
  brute-wild:
    - nobody gets more than one goodie
    - limit all payouts to a single card
  bubble:
    - make a popping noise before the fight
    - use a plus card as my main card
    - attacks and reinforcements switch jobs
    - whole team throws in attacks as boosts
    - lead with a +2 then pile on
    - yell pop so big numbers become add ons
  bubble-super:
    - all helpers can chip in a card
    - supporters on both teams pile on boosts
  bubble-wild:
    - add a matching number as a boost
    - throw in a duplicate attack for backup
  bully:
    - i choose which of their guys die
    - kill dudes from anywhere after winning
    - spare the defenders and hit other bases
    - winner decides where the casualties come from
    - beat them then snipe their outposts
    - move in beside the loser, kill elsewhere
  bully-super:
    - push around the enemy's helpers too
    - intimidate his supporters as well
  bully-wild:
    - peace offer costs him a base or two guys
    - strong arm someone who wanted to talk
  bulwark:
    - only one guy ever dies at a time
    - cap my casualties at one
    - lose a fight and most dudes survive
    - big penalties only kill a single ship
    - hard to knock off my own planet
    - tough armor shrugs off mass kills
  bulwark-super:
    - i decide what gets stolen from me
    - give up junk instead of blind picks
  bulwark-wild:
    - only one of my guys dies
    - cap my casualties at a single ship
  butler:
    - do the chores and get tipped
    - pay me or i pick your target
    - play servant for whoever is attacking
    - no tip, i choose where your guys leave from
    - move the cone and flip cards for people
    - wait on everybody for a card
  butler-super:
    - demand a bigger gratuity
    - get paid double for my service
  butler-wild:
    - let someone else attack, with me tagging along
    - hand off my fight but get invited
  calculator:
    - take the small number off the big one
    - shrink the bigger attack before the flip
    - do math to cut down their high card
    - high card becomes just the difference
    - my low card weakens their big one
    - even out the two numbers
  calculator-super:
    - equalize while just helping out
    - do the subtraction trick as a supporter
  calculator-wild:
    - bet on parity of the sum
    - guess odds or evens to shrink his number
  cavalry:
    - play my own card as a helper
    - ride in with an extra attack for friends
    - supporter adds a secret second number
    - get compensation even though i'm only helping
    - back up my buddy with a hidden card
    - chip in a bonus card when joining
  cavalry-super:
    - force a helper to chip in a card
    - my supporter has to add his own attack
  cavalry-wild:
    - enemy only gets a partial refill
    - he quits redrawing at the first playable card
  changeling:
    - swap powers with the guy i'm fighting
    - trade aliens or grab a card
    - steal your ability and give you mine
    - switch identities every battle
    - take over their race with all its stuff
    - hot potato character sheets
  changeling-super:
    - trade aliens with anybody at the table
    - take whoever's ability i like, not just enemy's
  changeling-wild:
    - blind swap with the guy on my left
    - steal from next player, he gets this instead
  chosen:
    - pray for a better card after the flip
    - topdeck three to rescue a fight
    - ask the gods for help
    - add a lucky draw onto my attack
    - miracle swaps out what i played
    - pull three and boost my number
  chosen-super:
    - pocket artifacts i find while praying
    - hang on to goodies from my miracle draw
  chosen-wild:
    - free extra card before my fight
    - top up by one ahead of picking
  chronos:
    - rewind the fight
    - get a do over after seeing cards
    - redo the battle without their card
    - undo the flip and try again
    - turn back the clock when losing
    - force a rematch and keep my card
  chronos-super:
    - he's stuck with his card in the do-over
    - rewind time and lock in the enemy's play
  chronos-wild:
    - dig anything out of the trash, then reshuffle
    - recover a used card of my choice
  chrysalis:
    - turn into another alien later
    - hatch after a countdown
    - pick a new power out of ten
    - sit in a cocoon then transform
    - does nothing early then evolves
    - caterpillar waits to become something better
  chrysalis-super:
    - hatch twice as fast
    - speed up my cocoon countdown
  chrysalis-wild:
    - turn into a random species for one fight
    - try out a mystery power temporarily
  citadel:
    - build forts next to planets
    - park attack cards as defenses
    - fortify anybody's world
    - switch on the walls to help the defender
    - castles stay until the planet falls
    - leave numbers on the board guarding a base
  citadel-super:
    - my forts hurt the defender instead
    - fortresses count as a minus
  citadel-wild:
    - plus five for the defender
    - boost whoever's being attacked after the flip
  cloak:
    - everyone closes their eyes while i cheat
    - secretly move something when nobody's looking
    - play spot the difference
    - sneak a guy or card somewhere else
    - catch what i changed in fifteen seconds
    - sleight of hand after a big fight
  cloak-super:
    - ability triggers when we both want peace
    - still do my trick on a double negotiate
  cloak-wild:
    - whole table hands a card clockwise
    - everybody slides one to their neighbor
  clone:
    - keep the card i just played
    - reuse my best attack forever
    - play the 40 over and over
    - never use up my fight card
    - pick my card back up after battle
    - same negotiate again and again
  clone-super:
    - steal double after my peace offer loses
    - grab extra consolation cards from the winner
  clone-wild:
    - reuse my zaps over and over
    - artifacts come back after i use them
  converter:
    - toss cards so my guys don't die
    - pay with junk to dodge death
    - draw instead of reviving dudes
    - trade cards for lives and back
    - leave them dead and get cards
    - dump my hand to rescue a fleet
  converter-super:
    - trade junk for revives or fresh draws
    - cash in my hand to heal guys anytime
  converter-wild:
    - victors dump a card when my helpers die
    - revenge discard for backing the wrong team
  coordinator:
    - pick who i attack out of three
    - peek at upcoming destiny
    - stack the deck that decides targets
    - scry three and choose my victim
    - rig who the next guy fights
    - bury colors i don't want to face
  coordinator-super:
    - turn the tables and attack my attacker
    - swap roles when i get targeted
  coordinator-wild:
    - reroll who i have to attack
    - mulligan my target flip
  cosmos:
    - make up new laws for everybody
    - get paid when people use my rules
    - add a house rule after someone invades
    - repeal a law when an attacker wins
    - collect royalties on table wide perks
    - change how the game works for all
  cosmos-super:
    - get a goodie for invoking my law
    - free card or ship when my rule fires
  cosmos-wild:
    - pay me or your ability shuts off
    - blackmail the active player with a zap
  coward:
    - run away and get paid
    - chicken out before the flip
    - bail on a fight with nobody dying
    - retreating counts as a good result
    - bigger enemy fleet, more goodies for escaping
    - let them win and take my team home
  coward-super:
    - pocket the played cards when running away
    - peek at and grab both picks after bailing
  coward-wild:
    - chicken out before the flip, still counts
    - call off my attack and run home safe
  crusher:
    - squash their fleet into one ship
    - flatten enemy guys into a pile
    - four dudes only count as one
    - charge ransom to unsquish them
    - compact somebody's dead guys when mine die
    - trash compactor for the other team
  crusher-super:
    - flatten others' dead guys when mine die
    - each casualty lets me squash someone's warp pile
  crusher-wild:
    - his whole fleet only counts as one
    - squash enemy's guys down to a single point
  cryo:
    - freeze cards for later
    - save up a second hand
    - bank one and draw a replacement
    - thaw eight stashed cards all at once
    - tuck good stuff away where nobody steals it
    - build my dream hand on ice
  cryo-super:
    - thaw my frozen stash early
    - swap a card with one in the freezer
  cryo-wild:
    - save my artifacts through a redraw
    - hang on to goodies when refilling
  crystal:
    - matching numbers get multiplied
    - square my attack with a duplicate
    - toss the same card for a huge score
    - pair of eights makes sixty four
    - teammate pitches a twin to multiply
    - got doubles, times them together
  crystal-super:
    - pocket what they toss for my ability
    - pick up the card somebody dumped for me
  crystal-wild:
    - rearrange all my guys between bases
    - freely shuffle my fleet around my planets
  cudgel:
    - winning kills extra enemy guys
    - beat them and they lose even more
    - smash as many dudes as i brought
    - club the loser for bonus casualties
    - my victories hurt a lot worse
    - send four, kill four more
  cudgel-super:
    - smash his helpers too
    - extra casualties for the whole enemy team
  cudgel-wild:
    - wipe out bystanders on the world i conquer
    - kill everyone already living where i land
  cyborg:
    - extra cards sitting out in the open
    - swap my fight card for a spare
    - visible side hand that refills itself
    - use bionic parts after the flip
    - play artifacts off my board and restock
    - replace my teammate's card with one on display
  cyborg-super:
    - get one more bionic slot
    - four cards laid out instead of three
  cyborg-wild:
    - use whatever was last thrown away
    - cast straight off the top of the trash
  daredevil:
    - get paid for winning by four or less
    - toss a small attack to cut it close
    - squeaker wins give the team goodies
    - shave up to eight off my own score
    - barely win on purpose
    - narrow victory bonus for everybody with me
  daredevil-alt:
    - bonus for winning within five
    - dump any attack to shrink our lead
    - close calls pay the whole team
    - sandbag my own number after the flip
    - win by a hair for extra loot
    - make the fight tighter on purpose
  daredevil-alt-super:
    - near miss prize stretches to seven
    - more leeway on the tight victory payout
  daredevil-alt-wild:
    - gamble three guys on a close finish
    - extra base for barely beating him
  daredevil-super:
    - wider window for my close call bonus
    - payout even when we're six ahead
  daredevil-wild:
    - bet on a narrow victory for a base
    - squeak by or three guys die
  decoy:
    - show a backup card before the fight
    - bait and switch after the flip
    - swap to my visible spare
    - bluff with a second card in plain view
    - enemy decides who gets the leftover card
    - two options, one open and one hidden
  decoy-super:
    - offer my leader a card switch
    - pull my bait trick while helping
  decoy-wild:
    - switch a flipped attack to peace if he agrees
    - ask permission to sub in a negotiate
  delegator:
    - make a helper do the fighting
    - put someone else in charge of the battle
    - promote an ally to lead
    - pass the buck and become a sidekick
    - change who the main players are
    - take over the fight i joined
  delegator-super:
    - drag a bystander in to lead the fight
    - put an uninvolved guy in charge
  delegator-wild:
    - make another resident defend for me
    - pass the buck when i'm attacked
  demon:
    - borrow a bystander's whole hand
    - fight using someone else's cards
    - spend a third guy's best stuff
    - take over their hand for one battle
    - burn their good cards and return the leftovers
    - hijack cards from someone i'm not facing
  demon-alt:
    - bet a card from the sidelines
    - possess the helpers and take their place
    - outbid a fighter to hijack his allies
    - swap my guys in and steal their landing
    - guess too low and my dudes die
    - prisoners pay off when i redraw
  demon-alt-super:
    - take over while just helping out
    - dominate as a supporter, usual fleet cap
  demon-alt-wild:
    - be the middleman for consolation cards
    - he takes from me, i take from them
  demon-super:
    - play from six fresh cards instead of his
    - take over the draw pile for a fight
  demon-wild:
    - force somebody to join my team
    - draft a helper who must match my fleet
  dervish:
    - everybody passes their cards left or right
    - rotate hands around the fight
    - whirl all the hands one seat over
    - give away my junk and get my neighbor's
    - musical chairs with cards
    - everyone in the battle swaps hands
  dervish-super:
    - free base when this gets whirled to me
    - land on the guy who handed it over
  dervish-wild:
    - trade all my cards with anyone when invaded
    - grab somebody's whole hand as i'm attacked
  deuce:
    - play two cards at once
    - add a pair of attacks together
    - double up in every fight
    - keep the smaller of my two numbers
    - dual wield battle cards
    - need a redraw when down to one
  deuce-super:
    - dump both cards instead of keeping one
    - get rid of my whole played pair
  deuce-wild:
    - toss a duplicate to double or cancel a number
    - matching attack gives plus or minus
  dictator:
    - i decide who everybody attacks
    - rig the destiny pile
    - choose other people's targets
    - make two guys fight each other
    - boss around where the attacker goes
    - hand pick the color they flip
  dictator-super:
    - choose my own target on my turn
    - rig destiny when i'm the attacker
  dictator-wild:
    - make the attacker reroll his target
    - veto somebody's destiny flip
  diplomat:
    - butt in and force peace talks
    - turn their fight into a three person bargain
    - bystander stops a battle with a negotiate
    - get in on other people's trades
    - all three agree or everybody loses guys
    - broker a truce from the sidelines
  diplomat-super:
    - hold an election to settle the fight
    - bribe the table to pick who wins
  diplomat-wild:
    - butt into someone else's negotiation
    - hijack the bargaining and take a guy's seat
  disease:
    - spread to their other planets
    - infect more worlds without fighting
    - three guys on a base start an outbreak
    - free colonies when their color flips
    - creep through someone's system like a plague
    - split a big outpost into two
  disease-super:
    - slide a guy to another base
    - relocate a single ship before each fight
  disease-wild:
    - everybody dumps a card, duplicates kill three guys
    - same kind as someone else means casualties
  doppelganger:
    - borrow someone's best attack
    - fight with a bystander's cards
    - third guy must lend me two cards
    - never keep my own battle cards
    - mooch their biggest number and return the spare
    - running out of attacks doesn't matter
  doppelganger-super:
    - also mooch two artifacts or flares off someone
    - bystander must give me a couple of goodies
  doppelganger-wild:
    - borrow a tenant's cards for one fight
    - temporarily use somebody else's whole hand
  dragon:
    - burn a planet off the map
    - hoard destiny cards
    - three of a color torches their world
    - spend a saved color to pick my target
    - breathe fire and kill everyone there
    - collect a set to blow up a homeworld
  dragon-super:
    - ability fires on just a pair
    - only need two matching destiny colors
  dragon-wild:
    - burn one defender before the battle
    - snipe a guy off the world i'm attacking
  empath:
    - force the other guy to make a deal
    - my negotiate turns theirs into one too
    - change a fight into peace talks
    - can't get beaten up for offering peace
    - switch my attack when they want to talk
    - one peace card makes us both bargain
  empath-super:
    - turn his peace offer into my chosen number
    - slip the enemy a lousy attack instead
  empath-wild:
    - we each get three goodies for agreeing
    - bonus loot for a successful negotiation
  emperor:
    - charge a toll for entering my space
    - visitors must bring me gifts
    - punish the guy with the lousy present
    - invaders pay a card and a hostage
    - keep good offerings, reject the junk
    - insulting gift kills three of their dudes
  emperor-super:
    - dictate what gift they owe me
    - demand an exact kind of offering
  emperor-wild:
    - bribe my way into an alliance
    - flash a card after getting snubbed
  engineer:
    - get a tech when i lose
    - dead guys count as research
    - invent gadgets after getting beaten
    - technology even when we aren't playing with it
    - failed talks give me a science project
    - pick between two inventions as consolation
  engineer-super:
    - pick whichever tech i want
    - tutor an invention instead of drawing blind
  engineer-wild:
    - mill until an artifact turns up
    - dig through the draw pile for a gadget
  ethic:
    - steal cards even when i lose attacking
    - consolation without playing a negotiate
    - guilt trip whoever beats me
    - get paid for my dead guys
    - take my payout off the draw pile
    - outgunned but still collect damages
  ethic-super:
    - choose how much consolation i steal
    - grab up to eight for getting beaten
  ethic-wild:
    - gift my fresh draws to others
    - share up to three just picked up cards
  evil-twin:
    - someone else takes my punishment
    - pin the blame on a bystander
    - their guys die instead of mine
    - pick a scapegoat before the fight
    - make a fall guy pay my cards
    - redirect all the bad stuff to another player
  evil-twin-super:
    - two scapegoats instead of one
    - a pair of people take my punishment
  evil-twin-wild:
    - next player takes my losses for me
    - shove my casualties onto the guy beside me
  explorer:
    - discover new planets
    - add an empty world and invade it
    - bonus for every world i found
    - plop a fresh planet into their system
    - settling my discoveries alone gives plus four
    - bring extra worlds onto the map
  explorer-super:
    - plus four on worlds i found
    - extra strength fighting at my discovery
  explorer-wild:
    - attack the genesis world for bonus loot
    - drop a new world there and invade it
  extortionist:
    - take half of whatever people draw
    - run a protection racket
    - give me my cut or a guy dies
    - skim off everyone's new cards
    - steal four from a fresh hand
    - blackmail anybody picking up cards
  extortionist-super:
    - no buying me off with a dead guy
    - take my cut even if he'd rather sacrifice
  extortionist-wild:
    - talks collapse, i'm safe, they pay double
    - threaten extra casualties if we don't agree
  extractor:
    - airlift the losers to another world
    - evacuate someone's guys before we land
    - get paid for giving away a base
    - relocate defenders instead of killing them
    - resettle him at home and steal two cards
    - rescue dudes off the planet we conquered
  extractor-super:
    - kick two people's guys to another world
    - evict a second color too
  extractor-wild:
    - skim from somebody else's consolation haul
    - snatch two of the cards he just stole
  fido:
    - fetch a used card for somebody
    - dog brings back what was just played
    - offer a discard and get a treat
    - if they say no it's mine
    - gift a spent attack to revive a guy
    - retrieve a battle card from the trash
  fido-super:
    - retrieve both used cards after a fight
    - bring back multiple played cards to hand out
  fido-wild:
    - enemy picks up the trash, i get fresh
    - stick him with the last thrown away card
  filch:
    - steal the card they just played
    - pocket the enemy's used attack
    - swipe their 40 after the fight
    - pick their card out of the trash
    - whatever you use on me becomes mine
    - thief keeps the other guy's battle card
  filch-super:
    - swipe spent cards from other people's fights
    - steal anyone's played attack as a bystander
  filch-wild:
    - pay a negotiate to snatch his zap
    - intercept an artifact mid cast and pocket it
  filth:
    - nobody can share a planet with me
    - stink everyone off my worlds
    - too smelly for invaders to land
    - my helpers have to settle somewhere else
    - kick roommates off the base
    - beat me and you still can't move in
  filth-super:
    - defenders flee as soon as i point there
    - clear out the world i'm invading
  filth-wild:
    - stink up a world so everybody leaves
    - evacuate all the guys from one spot
  fire-dancer:
    - light fires that help the defender
    - used attacks become firewood
    - sell a wall of flames for protection
    - leave a bonfire burning in a system
    - stoke the blaze for a bribe
    - old battle cards boost the next defense
  fire-dancer-super:
    - tuck an attack beneath my flame
    - add fuel to a blaze each turn
  fire-dancer-wild:
    - make the attacker pick a different world
    - redirect the cone within that system
  fodder:
    - throw in extra cards to catch up
    - dump in between numbers for a boost
    - pile on middling attacks after the flip
    - come from behind by burning cards
    - add anything bigger than mine, smaller than theirs
    - play low then overwhelm with leftovers
  fodder-super:
    - pile on small attacks too
    - throw in low numbers as extra boosts
  fodder-wild:
    - change my mind and jump in late
    - sneak one guy in after saying no
  force:
    - secretly swap a fighter's card from the sidelines
    - peek at what somebody played
    - meddle in battles i'm not in
    - slip him my card and bet he wins
    - if my help fails two guys die
    - bystander gets paid for fixing the fight
  force-super:
    - ability still works after i join a team
    - don't have to stay out to meddle
  force-wild:
    - gift a card, both profit if he uses it
    - bet a guy that he'll play my present
  fungus:
    - absorb the guys i beat
    - losers stick under my ships
    - piles grow stronger with every win
    - eat enemy dudes to get bigger
    - prisoners fight for me until the stack dies
    - mold swallows the defeated fleet
  fungus-super:
    - my piles stay together when they die
    - hang on to absorbed guys through the warp
  fungus-wild:
    - beaten invaders become my permanent guards
    - keep attackers as prisoners that boost home defense
  fury:
    - get angrier as my guys die
    - spend rage for plus three each
    - casualties turn into a combat bonus
    - save up revenge counters
    - avenge dead dudes in a later fight
    - cash in deaths to swing the score
  fury-super:
    - use my rage without paying
    - free plus or minus three per counter
  fury-wild:
    - permanently kill a guy from each enemy
    - revenge exile on everyone who beat me
  gambler:
    - bluff about what card i played
    - call my bluff and somebody loses guys
    - lie about my number
    - play liar's poker in a fight
    - never flip unless they doubt me
    - claim it's a 40 and dare them
  gambler-super:
    - raise the stakes on my bluff
    - wager up to twenty guys on a lie
  gambler-wild:
    - bet on the gap between our cards
    - guess the difference and get it as bonus
  geek:
    - name that alien trivia quiz
    - guess right to get a second power
    - identify a race from its blurb
    - knowing the game earns an extra ability
    - flunk the quiz and they decide
    - nerd out to win a sidekick
  geek-super:
    - keep five pals at a time
    - raise my friend limit
  geek-wild:
    - half a minute to hunt down a game saver
    - call out something that stops his victory
  general:
    - draw a card per helper
    - everyone who joins me gets a card
    - more friends means more draws
    - bribe people to ally with free cards
    - pay my troops for signing up
    - recruiting a big team fills my hand
  general-super:
    - helpers' guys are worth two
    - my supporters hit harder
  general-wild:
    - dig for boosts when i'm behind
    - flip cards per helper guy hoping for pluses
  genius:
    - win by holding twenty cards
    - draw instead of taking a base
    - hoard a giant hand for victory
    - skip landing and pick up cards
    - give up the point to get smarter
    - huge pile of cards ends the game
  genius-super:
    - predict his number to get four cards
    - come close on enemy's attack and yell eureka
  genius-wild:
    - hand out a free draw to whoever
    - choose who picks up one extra
  ghoul:
    - get paid for every guy i kill
    - feast on the dead after winning
    - kills turn into draws or revives
    - loot the corpses
    - earn rewards as the lead fighter
    - eat the losers to heal my own
  ghoul-super:
    - feast while helping the attacker
    - feed on dead defenders as a supporter
  ghoul-wild:
    - one goodie for each enemy i beat
    - loot scales with how many fought me
  glutton:
    - always take two extra
    - draw more than i'm supposed to
    - revive three guys instead of one
    - start with ten cards
    - greedy second helpings of everything
    - steal a couple more whenever i steal
  glutton-super:
    - instant victory when the deck runs dry
    - everyone's hands reset and i take the game
  glutton-wild:
    - twice the loot for helping defend
    - two times my payout
  gorgon:
    - turn their guys to stone
    - nobody can leave my planets
    - ships next to mine are stuck
    - move away and you die
    - freeze visitors in place like medusa
    - trap anyone sharing a world with me
  gorgon-super:
    - my ability shrugs off zaps
    - flash this to stay unzapped
  gorgon-wild:
    - freeze all guys on one world
    - turn a planet's fleet to stone
  graviton:
    - only one digit counts
    - turn their 40 into a zero
    - pick first or last digit before the flip
    - chop both numbers down to one figure
    - make a nine beat a thirty
    - squash big attacks to tiny values
  graviton-super:
    - compress just one side's number
    - shrink his attack and leave mine alone
  graviton-wild:
    - only the last number counts
    - chop the tens off both attacks
  greenhorn:
    - act like a clueless newbie
    - show a card and ask what it does
    - get away with beginner mistakes
    - redraw when i'm out of attacks
    - play stuff at the wrong time legally
    - shuffle my guys around and retake empty homeworlds
  greenhorn-super:
    - attack anybody living in that system
    - go after a guest instead of the owner
  greenhorn-wild:
    - mulligan when missing a card type
    - out of attacks so get all new cards
  gremlin:
    - stockpile hazards and spring them
    - cause disasters when i feel like it
    - trigger a bad event without the warning
    - hazards even when we aren't using them
    - save up secret mishaps every turn
    - throw a wrench into a quiet encounter
  gremlin-super:
    - stash a hazard and still do my thing
    - warning symbol doesn't stop me on my turn
  gremlin-wild:
    - whoever targets me has to dump everything
    - my attacker must mulligan
  grudge:
    - punish people who won't help me
    - turn down my invite and guys die
    - lose four dudes if i lose without you
    - get revenge on no shows
    - join me or else
    - payback for refusing to team up
  grudge-super:
    - snubbers lose four guys no matter what
    - full revenge even after i get beaten
  grudge-wild:
    - enemy helpers get nothing for beating me
    - no base or loot for his supporters
  grumpus:
    - when i'm evicted the neighbors lose a guy
    - kick me out and everyone there pays
    - parting shot after losing a base
    - take one of theirs down with me
    - spiteful kill on whoever shares that world
    - cranky about getting thrown off a planet
  grumpus-alt:
    - when i lose, all my squatters suffer
    - get off my lawn
    - sore loser kills a guy from each visitor
    - knock out their base and get one back
    - failed talks hurt everyone living in my space
    - grouchy revenge earns me a free outpost
  grumpus-alt-super:
    - my tantrum kills double
    - grumbling costs everybody a second guy
  grumpus-alt-wild:
    - snipe a guy where the cone points
    - pick off one piece in the attacked area
  grumpus-super:
    - my eviction tantrum hits every world there
    - kill neighbors across the system when kicked out
  grumpus-wild:
    - make someone kill a guy where the cone points
    - chosen player sacrifices one in the attacked system
  guardian:
    - my helpers multiply by the leader's fleet
    - four guys helping four count as sixteen
    - stronger when my buddy brings more
    - super ally with multiplied ships
    - each dude matches my friend's headcount
    - bodyguards scale with who they protect
  guardian-super:
    - my guys get stronger with more friends
    - fleet multiplied by triple my helper count
  guardian-wild:
    - plus four when helping someone
    - bump my leader's card a bit
  guerrilla:
    - winners lose all but one guy
    - beat me and your fleet dies too
    - make their victory costly
    - ambush the whole team that beat me
    - only a lone survivor each after defeating me
    - go down swinging and thin them out
  guerrilla-super:
    - small enemy fleets get totally wiped out
    - leave no survivor if he sent three max
  guerrilla-wild:
    - self destruct my world and take invaders along
    - scorched earth wipes attackers out for good
  hacker:
    - cherry pick my compensation
    - rob anybody after my negotiate loses
    - browse a hand and steal the best
    - hand over junk when i owe cards
    - make a bystander pay my damages
    - consolation cards aren't random for me
  hacker-super:
    - dump my junk on the guy i rob
    - give back trash after stealing cards
  hacker-wild:
    - he gets no consolation cards off me
    - protect my hand after beating a negotiate
  hate:
    - match my discard or three guys die
    - force everyone to dump the same kind
    - toss an artifact and make the table follow
    - beat my number or lose dudes
    - burn everybody's cards when my go begins
    - follow suit or get punished
  hate-super:
    - flash the card instead of throwing it away
    - everyone else dumps but i keep mine
  hate-wild:
    - knock out his last playable card to win
    - enemy tosses one blind before the fight
  hazard-alliance:
    - pick a buddy for the whole game
    - two players always have to ask each other along
    - forever pact with one partner
  hazard-black-hole:
    - dead guys are gone for good
    - permadeath for this one fight
    - casualties go back in the box
  hazard-confined-launches:
    - troops must all leave from one world
    - can't gather guys from several bases
    - attacker with nobody at home auto fails
  hazard-cosmic-nebula:
    - nobody's ability works this fight
    - all specials get shut off
    - table wide power blackout for a battle
  hazard-cosmic-upheaval:
    - pool all cards and redeal
    - everybody's hand gets scrambled
    - same count but random new cards all round
  hazard-danger-zone:
    - switch on the extra dangerous rules
    - temporarily crank up the hazards
    - extreme hazard mode for a while
  hazard-domestic-difficulties:
    - helpers can't launch from home
    - need an away base to join in
    - backup only comes from outposts abroad
  hazard-easy-does-it:
    - switch on the altered procedure rules
    - temporary tweak to how hazards work
    - use the procedural option for a while
  hazard-economic-aid:
    - attacker pays rent to his hosts
    - donate a card wherever you've settled
    - can't pay landlords so guys abroad die
  hazard-energy-fields:
    - both fighters get two public cards
    - attacker and defender pick up a pair openly
    - free face up draws before teams form
  hazard-enforceable-cease-fire:
    - lone aggressor automatically gets beaten
    - peace card trumps an attack
    - shooting at a negotiator backfires
  hazard-galactic-council:
    - whole table must agree on a bargain
    - unanimous vote or three guys die each
    - timed group negotiation replaces the fight
  hazard-ill-gotten-gains:
    - brings the bonus loot deck into play
    - upgrade to even better reward cards
    - free goodie each if ultra is already on
  hazard-incentives:
    - six card prize pot for the victor
    - defender peeks at the loot at stake
    - fight over a hidden jackpot
  hazard-its-full-of-stars:
    - helpers can send dead guys
    - revive troops by joining a fight
    - backup launches straight from the graveyard
  hazard-learn-from-the-past:
    - refill by digging through the trash
    - attacker cherry picks used cards instead of fighting
    - everybody short handed salvages old discards
  hazard-meteor-storm:
    - everyone's beaten if the numbers get too big
    - combined strength over twenty five busts
    - overkill wrecks attacker and defender alike
  hazard-mirror-universe:
    - draw pile and trash swap places
    - start drawing from the used cards
    - flip discards into the fresh stack
  hazard-new-recruits:
    - attacker revives everybody instead of fighting
    - full heal for me, one guy for others
    - skip the battle and bring the dead back
  hazard-no-quarter:
    - must fight if you can
    - no consolation cards for surrendering
    - peace is banned while holding an attack
  hazard-obligatory-solidarity:
    - loser's neighbor suffers the same casualties
    - next guy over dies in sympathy
    - defeat also hurts the adjacent seat
  hazard-odd-way-to-win-a-war:
    - uneven number beats an even one
    - a 7 trumps a 40
    - parity decides the fight, not size
  hazard-peace-dividend:
    - payout for living together
    - cohabiting worlds earn goodies instead of a fight
    - attacker and his roommates get bonuses
  hazard-psionic-resonator:
    - victor keeps a reusable fifteen
    - burn the prize to hit for thirty
    - trophy that upgrades my weak attacks
  hazard-psychic-switcheroo:
    - attacker and defender trade abilities
    - fight using the other guy's alien
    - body swap between the two fighters
  hazard-re-armament:
    - mulligan your hand instead of fighting
    - attacker dumps junk and refills
    - skip the battle to reload cards
  hazard-re-reinforcement:
    - boost cards count twice
    - a plus five becomes plus ten
    - 2x on all backup bonuses
  hazard-real-estate-swindle:
    - renege on a promised base
    - pitch a peace card to cheat the bargain
    - backstab after agreeing to swap planets
  hazard-reverse-rewards:
    - helpers' prizes get swapped
    - backing the defender earns a base
    - attacker's friends get cards rather than landing
  hazard-sargasso-web:
    - used cards are gone forever
    - whatever you play gets exiled
    - spent stuff goes in the box this fight
  hazard-shameful-war:
    - fighting costs cards, peace pays
    - bystanders get a double bonus
    - aggressors are fined after the battle
  hazard-strip-mining:
    - cards for each guy living abroad
    - harvest my outposts instead of fighting
    - attacker cashes in away troops, roommates draw too
  hazard-subspace-interference:
    - only one helper per side
    - can ask just a single friend
    - no big team ups for a while
  hazard-supply-mix-up:
    - attacker dumps everything and gets donations
    - everybody passes the invader their junk
    - rebuild a hand from the table's castoffs
  hazard-tech-advantage:
    - victor gets a free research card
    - earn a gadget by taking the fight
    - strike a bargain and both get inventions
  hazard-temporal-anomaly:
    - turn order flips around
    - like an uno reverse
    - go backwards round the table
  hazard-the-cosmic-guardian:
    - big attacks turn into peace cards
    - my 40 is now a compromise
    - anything over twenty can't fight
  hazard-the-entropy-beast:
    - monster eats the most crowded world
    - planets get devoured until we all lose
    - wild destiny blows up the biggest stack
  hazard-the-witness:
    - keep your ability even with home overrun
    - lost powers switch back on
    - no three base minimum for your special
  hazard-universe-merge:
    - attacker gets a second ability
    - bonus random alien instead of a fight
    - i double up powers, others get flares
  hazard-unstable:
    - world blows up if numbers get huge
    - combined forty two kills everybody fighting
    - too much firepower destroys the target
  hazard-warp-research:
    - victorious attacker revives all his dead
    - repel the invader and everyone else heals
    - mass resurrection rides on this fight
  hazard-win-lose-or-draw:
    - attacker bets a card per guy sent
    - bigger fleet buys more bargaining time
    - failed invasion pays the defender in cards
  healer:
    - save other people's guys for a card
    - bring their dead right back
    - play medic for the table
    - get paid to revive enemies
    - undo someone's casualties
    - doctor everyone except myself
  healer-super:
    - draw per guy i save
    - bigger payment for rescuing people
  healer-wild:
    - ignore a zap aimed at me
    - my ability can't be shut off by zaps
  horde:
    - spawn extra guys whenever i draw
    - swarm keeps growing
    - breed more dudes with each revive
    - counters that act like bonus ships
    - endless army of disposable minions
    - multiply all over my bases
  horde-super:
    - spawn twice as many critters
    - my swarm grows faster
  horde-wild:
    - recruit a guy from a spare color
    - add a leftover piece instead of reviving
  host:
    - three spare flares on the side
    - use wilds from outside the game
    - refill my flare stash every turn
    - play several flares in one fight
    - one shot tricks from the leftover pile
    - private supply of random wild effects
  host-super:
    - see a couple extra flares when restocking
    - better selection for my channeled three
  host-wild:
    - grab three flares from the box
    - draw a trio of out of game flares
  human:
    - flat plus four in fights
    - zap me and i win
    - cancelling my power backfires
    - always get a small combat bonus
    - zap myself for an instant victory
    - my team gets four extra points
  human-super:
    - plus eight instead of plus four
    - zap myself on purpose
  human-wild:
    - my card becomes forty two
    - switch to a huge number after the flip
  hunger:
    - steal a card every turn
    - nibble at everyone's hand
    - swipe one from each guy on my go
    - whoever is up feeds me a card
    - constantly eat other people's cards blind
    - pickpocket the whole table
  hunger-super:
    - eat two cards from the active guy
    - steal a pair and pass them around
  hunger-wild:
    - flip the top card, grab it or trash it
    - snack off the reward pile before a fight
  hurtz:
    - rent out my ships
    - loan guys to people in a fight
    - mercenaries for hire double their fleet
    - repo the dudes i lent
    - rental business earns me counters
    - cash a chip for twice the defender goodies
  hurtz-super:
    - earn three counters per rental
    - leasing pays me more
  hurtz-wild:
    - rent out my ability for cards
    - loan my alien and get paid from his hand
  hypochondriac:
    - complain until someone bribes me
    - hand out worry counters
    - most stressed player can't take the winning base
    - whine that somebody makes me nervous
    - calm me down or get a marker
    - winner dumps stress on the loser
  hypochondriac-super:
    - worry about two people in one fight
    - get a second panic attack
  hypochondriac-wild:
    - nobody can attack my planets for a round
    - pretend i'm out so invaders go elsewhere
  industrialist:
    - losing attacks pile up as a permanent bonus
    - let me win or i get stronger
    - bank my failed cards for later fights
    - every defeat builds my factory
    - snowball from getting beaten
    - old numbers add to or cut my score
  industrialist-super:
    - put the enemy's attack on my pile
    - bank whichever flipped number i like
  industrialist-wild:
    - pull a blind card and add its number
    - use his own attack against him
  inferno:
    - steal flares after people use them
    - keep my flares through a redraw
    - play a flare and it's mine
    - hoard everyone's flares
    - snatch it before they pick it back up
    - others only get one use per flare
  inferno-super:
    - collect five flares for instant victory
    - alternate win by hoarding flares
  inferno-wild:
    - burn flares for plus twenty
    - my team torches flares for a huge boost
  insect:
    - grow a second power when flares get played
    - molt into a new extra alien
    - toss a flare to become that race too
    - keep swapping my bonus ability
    - shed my old skin for another
    - random side power off the leftover flares
  insect-super:
    - burn a spare flare from the box
    - pay with a leftover flare instead of mine
  insect-wild:
    - mulligan after getting beaten
    - defeat lets me swap all my cards
  invader:
    - fresh hand before my bonus attack
    - mulligan when my color comes up
    - dump everything and pull eight
    - reload for an invasion
    - extra fights come with a redraw
    - ditch bad cards when destiny flips me
  invader-super:
    - dead guys join my surprise attack
    - revive ships by launching them in an invasion
  invader-wild:
    - mulligan whenever i want
    - throw everything away for a fresh eight
  joker:
    - eights are wild
    - pick a number that turns into something else
    - change played cards using my chips
    - i decide what the wild becomes
    - transform their attack if it's my named number
    - swap the wildcard each time i'm up
  joker-super:
    - choose which card counts as wild
    - wildcards don't have to be eights anymore
  joker-wild:
    - change a peace card into an eight
    - flipped negotiate becomes a small attack
  judge:
    - set extra stakes on the fight
    - decree a prize for winner or loser
    - winner takes the other guy's whole hand
    - rule that losing earns a base
    - raise the bet before cards go down
    - lay down a verdict on the spoils
  judge-super:
    - my ruling gives prizes to both sides
    - decree extras for victor and beaten guy together
  judge-wild:
    - close fight becomes a negotiation
    - call it a tie and bargain instead
  kamikaze:
    - kill my own guys for cards
    - suicide dudes to draw two apiece
    - trade lives for a bigger hand
    - blow up four ships, pick up eight
    - dig for a good attack by dying
    - self destruct before battle to reload
  kamikaze-super:
    - revive three at the start of my fight
    - triple my normal free heal
  kamikaze-wild:
    - kill my own guys for plus three apiece
    - suicide some ships to boost the fight
  klutz:
    - fumble cards when i draw
    - accidentally knock a neighbor's guy off
    - butterfingers dumps some of my new cards
    - landing a group bumps off someone next door
    - oops, your dude fell in the warp
    - clumsy and keeps dropping things
  klutz-super:
    - dump my beaten guys on the board to survive
    - dexterity toss, they stick where they land
  klutz-wild:
    - misdeal somebody's draw on purpose
    - oops, expose his card or give it away
  laser:
    - blind part of the enemy's hand
    - lock away random cards for the fight
    - more guys they bring, fewer options they have
    - they auto lose with nothing left to play
    - bench some of their cards temporarily
    - dazzle them so they can't use everything
  laser-super:
    - blind either leader while i'm helping
    - dazzle attacker or defender as a supporter
  laser-wild:
    - toss cards to lock up his
    - freeze part of somebody's hand for a fight
  lemming:
    - free base when nine guys are dead
    - dying a lot earns me colonies
    - jump four dudes from the graveyard onto a planet
    - want my own ships killed
    - mass casualties come back on the defender's world
    - score without fighting if the warp's packed
  lemming-super:
    - bring back fewer than four guys
    - don't need a full group of dead ships
  lemming-wild:
    - revived guy follows the crowd for a base
    - land where everybody else already lives
  leviathan:
    - attack with a whole planet
    - fly my homeworld into battle
    - plus twenty when i invade
    - ram them with a death star
    - put a world on the cone
    - giant mothership where everyone aboard dies on defeat
  leviathan-super:
    - passengers on my flying planet help me
    - other people's guys ride along and count
  leviathan-wild:
    - trade worlds with my target instead of fighting
    - exchange one of my homeworlds for his
  lightning:
    - charge up when people go twice
    - spend three counters for a bonus attack
    - cancel someone's second fight
    - strike out of turn
    - cut in line with saved charges
    - pay two chips to stop their follow up
  lightning-super:
    - charge up twice as fast
    - double counters each time
  lightning-wild:
    - get three cards when someone goes again
    - profit off another guy's second attack
  lizard:
    - winning guys evolve into stronger ones
    - upgrade my whole fleet to win
    - transformed dudes get plus two each
    - swap in better pieces after a victory
    - mutate every ship and the game's mine
    - veterans shed their skin and hit harder
  lizard-super:
    - transform a couple extra guys
    - upgrade two that stayed home
  lizard-wild:
    - my plus cards count twice
    - bump up my kicker by one
  lloyd:
    - sell insurance to other players
    - protect someone's stuff for one fight
    - write a policy so their guys don't die
    - make a friend's power zap proof
    - cash in premiums for goodies
    - cover their 40 against getting stolen
  lloyd-super:
    - buy coverage for my own stuff
    - make somebody underwrite my fleet or card
  lloyd-wild:
    - one survivor keeps my base alive
    - last guy hangs on instead of getting evicted
  locust:
    - eat planets where i'm alone
    - gobble up a world for a permanent point
    - unshared bases get swallowed
    - score that nobody can take back
    - munch their world off the map at regroup
    - strip a solo outpost and fly home
  locust-alt:
    - eat the planet right after conquering it
    - swallow a world instead of landing
    - helpers settle elsewhere since i ate the target
    - invade and destroy for a locked in point
    - gobble worlds holding only the defender
    - winning attack wipes the planet off the board
  locust-alt-super:
    - eat a world without being alone there
    - devour it and send the neighbors home
  locust-alt-wild:
    - death star a world, costs four guys
    - wipe a planet off the map
  locust-super:
    - eat a world where i have the majority
    - gobble a shared planet and kill the residents
  locust-wild:
    - sacrifice four guys to blow up a world
    - nuke a planet for good
  loser:
    - win by losing
    - flip the result of the fight
    - declare opposite day before cards
    - weaker side comes out on top
    - reverse who wins and force attacks
    - make my junk cards beat their good ones
  loser-super:
    - flip who wins after cards are down
    - delay announcing the reversal until we've picked
  loser-wild:
    - nobody wins and everyone in the fight dies
    - mutual destruction for both teams
  love:
    - match my discard to revive your guys
    - everybody may toss a card for healing
    - all follow suit and i keep the pile
    - free base on whoever doesn't play along
    - spread good vibes to empty the warp
    - spurn me and my dead move in
  love-super:
    - flash my card rather than give it up
    - spread the joy without spending anything
  love-wild:
    - he dumps a card or i get a goodie
    - politely request a blind toss i can grab
  lunatic:
    - ally against myself
    - fight on both sides
    - help my own enemy uninvited
    - hedge so some of my guys win
    - get defender rewards from my own attack
    - crazy dude bets on both teams
  lunatic-super:
    - help attacker and defender at once
    - play for both teams when asked
  lunatic-wild:
    - draw and revive for every reward
    - don't have to choose between loot types
  machine:
    - keep attacking until i run out of cards
    - unlimited fights in one turn
    - go again even after losing
    - my turn just keeps going
    - third and fourth battle in a row
    - chain invasions nonstop
  machine-super:
    - take a card instead of reviving
    - skip my free heal to draw
  machine-wild:
    - attack again even though i failed
    - keep my turn going after a defeat
  macron:
    - each ship is worth four
    - giant guys but only send one
    - huge dudes hit quadruple
    - one big guy equals a full fleet
    - double payout per ship
    - oversized pieces launch alone
  macron-super:
    - launch a full fleet of giants
    - no longer limited to one big guy
  macron-wild:
    - plus one for each guy i brought
    - my fleet gets counted again
  magician:
    - enemy plays two cards and i snatch one
    - pick a card any card trick
    - other guy must offer a pair blind
    - steal one of their two battle picks
    - fight them with the card i just swiped
    - foe is stuck with whichever one i leave
  magician-super:
    - peek at one of his pair before choosing
    - expose half the trick then grab either
  magician-wild:
    - three card monte with his attack
    - enemy has to play blind from three
  magnet:
    - drag a helper over to the other team
    - force somebody to switch teams
    - turn their backup into a traitor
    - make a guy's fleet size match mine
    - pull or push supporters across the fight
    - equalize how many dudes someone sent
  magnet-super:
    - get both halves of my ability at once
    - attract and repel in the same fight
  magnet-wild:
    - ban a specific attack from being played
    - forbid his best number this fight
  masochist:
    - win by getting all my guys killed
    - wants to die on purpose
    - victory once my whole fleet is dead
    - getting wiped out makes me the champ
    - throw fights until nothing's left and win
    - suicide my way to first place
  masochist-alt:
    - win when dead and nobody can revive me
    - my dead guys stay dead for good
    - can't be healed, total wipeout means victory
    - no rescuing my fleet from the graveyard
    - kill off all my own dudes to triumph
    - nobody can prevent my troops from dying
  masochist-alt-super:
    - kill my own guy instead of reviving
    - skip healing to hurt myself
  masochist-alt-wild:
    - redirect the regular revive to another guy
    - attacker misses out on his heal
  masochist-super:
    - exile one of my dead guys for good
    - skip reviving and permanently delete my ship
  masochist-wild:
    - someone else gets the attacker's free revive
    - steal the start of turn heal
  maven:
    - bystander decides who takes the fight
    - rig the battle from the sidelines
    - odd or even card picks the victor
    - ignore what they played, i call the result
    - play judge in fights i'm not in
    - outsider dumps a card to force peace talks
  maven-super:
    - pocket the cards instead of piling them up
    - my ability's haul goes straight to me
  maven-wild:
    - bystander gives plus ten to a team
    - swing a fight i'm not in
  mercenary:
    - get paid for every victory
    - attacker earns defender bonuses too
    - draw cards after a successful invasion
    - loot for each guy i sent when winning
    - revive dead dudes by winning attacks
    - land on the planet plus get a payout
  mercenary-super:
    - toss the junk from my pay
    - screen my loot and dump what's bad
  mercenary-wild:
    - get loot for defending my own planet
    - paid like a helper after repelling invaders
  merchant:
    - spend cards as pretend troops
    - my hand doubles as a fleet
    - rent bonus guys to beat the four cap
    - cards stand in for soldiers in battle
    - pad my army with hidden cards
    - fake ships return to me unless they die
  merchant-super:
    - cash in rented troops to revive real ones
    - trade leftover mercenaries for my dead guys
  merchant-wild:
    - bigger hand means bigger bonus
    - plus one for everything i'm holding
  mesmer:
    - all my artifacts are wild
    - turn one artifact into a different one
    - pretend my plague is a zap
    - disguise an edict as whichever i need
    - artifacts work like jokers
    - transform a junk artifact into something useful
  mesmer-super:
    - use flares or reinforcements as zaps
    - disguise spare specials as whatever artifact i need
  mesmer-wild:
    - my weak number becomes a peace offer
    - switch a single digit card to talking
  micron-alt:
    - my guys are worth double
    - each dude fights like a pair
    - twice the payout per ship sent
    - four ships hit like eight
    - doubled troop strength and consolation cards
    - 2x value for my fleet in battle
  micron-alt-super:
    - my guys are worth triple
    - each little dude gives three points
  micron-alt-wild:
    - launch one guy per base i own
    - fleet cap equals my planet count
  mimic:
    - match the other guy's card count
    - copy how many cards the enemy holds
    - draw up or dump down to equal them
    - always as many cards as my foe
    - even out my hand before a fight
    - refill when facing someone with loads of cards
  mimic-super:
    - reset to eight instead of matching him
    - refill to a full hand regardless of enemy
  mimic-wild:
    - repeat the zap somebody just used
    - duplicate another guy's wild for myself
  mind:
    - peek at the other guy's hand
    - spy on attacker's or defender's cards
    - look at their cards but keep it secret
    - know what they're holding before teams form
    - snoop through a fighter's cards every battle
    - telepathy shows me everything a rival holds
  mind-super:
    - peek at attacker's and defender's cards
    - read two hands from the sidelines
  mind-wild:
    - peek at everything one guy picks up
    - spy on somebody's draws for a fight
  mirage:
    - use troop numbers from some other planet
    - count my biggest stack against their smallest
    - fleet sizes are just an illusion
    - guys actually sent don't matter for strength
    - choose which bases supply both sides' numbers
    - fight with dudes who aren't even there
  mirage-super:
    - fake a helper's fleet size too
    - count a supporter's base instead of what he sent
  mirage-wild:
    - peace card works as plus three
    - spend a negotiate for a small boost
  mirror:
    - flip the numbers on attack cards
    - read both battle cards backwards
    - turn a 9 into a 90
    - tens and ones trade places
    - make their 40 a measly 4
    - invert card values before the showdown
  mirror-super:
    - flip digits on only one side
    - swap his number around but not mine
  mirror-wild:
    - my card becomes the same as his
    - match the enemy's number after the flip
  miser:
    - has a second secret hand
    - private stash nobody can steal from
    - play out of two separate hands
    - spare pile of cards kept safe
    - backup stockpile refills when its fight cards run out
    - hidden side cards immune to peeking
  miser-super:
    - grow my secret stash every fight
    - add one to my second hand
  miser-wild:
    - hide a couple cards from being stolen
    - protect my best two through a redraw
  mite:
    - let me land or lose your cards
    - blackmail the defender for a free base
    - threaten to shrink their hand to three
    - bully people with big hands
    - surrender a spot or dump most of your hand
    - ultimatum that can skip the whole fight
  mite-super:
    - loot what i make him throw away
    - pick through the enemy's dumped cards
  mite-wild:
    - send all helpers home when i'm outnumbered
    - make it one on one if he's better backed
  moocher:
    - crash on a sofa in someone's system
    - yell shotgun to tag along uninvited
    - freeload at their place after losing
    - failed opening attack still gets me a base
    - bring me along or cough up a card
    - put furniture down as an extra planet
  moocher-super:
    - invite myself along, steal two if refused
    - call shotgun on attacker or defender
  moocher-wild:
    - squat on a vacant world without fighting
    - skip my attack for a free unoccupied base
  mouth:
    - eats the cards enemies throw away
    - gobble up the other team's discards
    - swallow five, keep one, trash the rest
    - chews their used cards out of existence
    - devour whatever my foes play
    - permanently thin the deck by munching enemy cards
  mouth-super:
    - spit an eaten card back into the fight
    - replace a flipped attack with one i swallowed
  mouth-wild:
    - pocket the zap my enemy just used
    - swallow his spent plus card
  muckraker:
    - blackmail the helpers who just won
    - pay me hush money or go home
    - smear winners so they get nothing
    - shake down victorious supporters for cards
    - dig up dirt to deny their prize
    - scandal kicks backers out unless they pay up
  muckraker-super:
    - smear the victorious leader too
    - point the finger at whoever won
  muckraker-wild:
    - kick a helper out of the fight
    - send one supporter packing
  multitude:
    - my guys keep doubling in strength
    - exponential troops whenever my color comes up
    - wild destiny resets my multiplier
    - population explodes as destiny keeps picking me
    - ships worth two then four then eight
    - fleet power snowballs off destiny flips
  multitude-super:
    - my helpers' guys are doubled
    - supporters hit twice as hard
  multitude-wild:
    - helping guys times the cards i'm holding
    - big hand makes my support huge
  mutant:
    - refill my hand before each fight
    - top back up to eight cards
    - steal from people until my hand is full
    - never go into battle short on cards
    - restock blind from rivals or the pile
    - grab cards off anybody when running low
  mutant-super:
    - dump three junk cards before topping up
    - cycle some trash then restock
  mutant-wild:
    - steal from every enemy after a victory
    - blind grab off the whole other team
  nanny:
    - play nice or sit in the corner
    - babysit the fighters into making peace
    - naughty players get benched and can't talk
    - hand out peace cards with a threat attached
    - ground somebody for refusing to negotiate
    - scoop up negotiates that others throw away
  nanny-super:
    - discipline my own enemy
    - hand out a timeout in my own fight
  nanny-wild:
    - stop the attacker from going again
    - cut his turn short after one fight
  negator:
    - say nope to another player's move
    - veto something once per fight
    - private deck of cancel cards
    - shut down what somebody just did
    - counter people with special denial cards
    - has a stash of no you don't cards
  negator-super:
    - say no two times per fight
    - get a second veto
  negator-wild:
    - both numbers become minus
    - flip the sign on the attacks
  neighbor:
    - nearby guys add to my attack
    - bonus for troops elsewhere in that system
    - dudes next door pitch in
    - my other local bases boost the fight
    - stronger wherever i already have a presence
    - plus one for each bystander ship close by
  neighbor-super:
    - helpers' nearby guys boost me too
    - count friends living in that system
  neighbor-wild:
    - get loot for the defender's guys too
    - bigger payout for helping hold a planet
  nightmare:
    - haunt people who snub me
    - give a secret curse for beating me
    - spring a hidden nasty surprise whenever i like
    - revenge for being left out of alliances
    - plant scary dreams on rivals
    - flip their hidden penalty card later on
  nightmare-super:
    - stack multiple bad dreams on one guy
    - haunt the same victim again
  nightmare-wild:
    - divert somebody's landing to another world
    - his new base ends up somewhere else
  observer:
    - my helpers never die
    - no risk when i tag along
    - friends who back me keep their guys
    - supporting troops just go home after defeat
    - dodge casualties when helping somebody else
    - totally safe to team up with me
  observer-super:
    - launch a dead guy straight into battle
    - revive one directly onto the cone
  observer-wild:
    - my helpers each get a free card
    - thank supporters with a draw
  oligarch:
    - gain perks as the leader scores
    - rich get richer with permanent bonuses
    - start with nine cards
    - unlock a new benefit as scores climb
    - collect upgrades matching the top base count
    - bigger hand plus a growing set of advantages
  oligarch-super:
    - skim the best of his refill
    - first dibs on somebody's fresh eight
  oligarch-wild:
    - top up till i have the biggest hand
    - get more cards than everybody else
  oracle:
    - see their card before picking mine
    - enemy must show their play first
    - always know what i'm up against
    - other guy can't bluff me
    - foresee the foe's attack number
    - i get to go second with full info
  oracle-super:
    - call off the fight after seeing his play
    - peek, then abort and everyone goes home
  oracle-wild:
    - mix our cards and redeal them blind
    - scramble my hand with the enemy's
  outlaw:
    - rob everyone on the other team
    - steal a card from each enemy
    - mug my foe and all his helpers
    - side against me and get looted
    - stick up the opposition before the fight
    - swipe blind from every hand fighting me
  outlaw-super:
    - attacker's helpers get no base
    - turn away invading supporters even though they won
  outlaw-wild:
    - rob a victor after backing the wrong team
    - beaten helper steals blind from an enemy
  pacifist:
    - peace card beats any attack
    - win by refusing to fight
    - my negotiate trumps their big number
    - attacking me backfires if i offer peace
    - waving the white flag takes the battle
    - compromise cards are my best weapon
  pacifist-super:
    - shift the no agreement penalty onto him
    - talks collapse, he suffers extra, i suffer less
  pacifist-wild:
    - my peace offer becomes a fifteen
    - fight back when he betrays my negotiate
  pack-rat:
    - hoard other people's stuff
    - swipe trinkets and ransom them back
    - junk pile boosts my defense
    - steal tokens, tech or even vacant planets
    - sell their belongings back for a base
    - nab one thing from each foe i face
  pack-rat-super:
    - choose which base his marker guy leaves
    - i decide where the tag ship is taken
  pack-rat-wild:
    - relocate or kill one guy from everybody
    - mess with a piece of each color
  parasite:
    - join fights without an invite
    - gatecrash any alliance i want
    - they can't refuse my help
    - tag along even when unwanted
    - butt in on either team
    - piggyback on someone's attack without being asked
  parasite-super:
    - help with unlimited guys
    - no four cap when i tag along
  parasite-wild:
    - free base when somebody's ability shuts off
    - move in on a guy short of homeworlds
  particle:
    - link two planets together
    - land on one world and get another
    - quantum twin bases must stay equal
    - two colonies for the price of one
    - troop counts stay synced across paired worlds
    - every invasion gives a mirrored bonus base
  particle-super:
    - link two worlds after defending successfully
    - pair up more planets and equalize my guys
  particle-wild:
    - everybody has to copy my action
    - simon says draw, dump, heal or die
  patriot:
    - take my card or give me a guy
    - refuse my gift and i keep a hostage
    - return prisoners to force a deal
    - pledge allegiance by offering a card
    - cash in captives for peace talks
    - turning down my present costs a ship
  patriot-super:
    - kill enemy helpers one for one
    - my supporting guys shoot down their supporters
  patriot-wild:
    - extra goodie for backing the victor
    - bonus draw or revive when my help succeeds
  peddler:
    - runs a shop selling cards
    - auction stuff off to the table
    - hawk my wares during other people's fights
    - mystery items go to blind bidders
    - keep a market stall and restock it
    - traveling salesman swapping goods for bases
  peddler-super:
    - help myself to my own shop
    - grab merchandise off my shelf for free
  peddler-wild:
    - auction off all my cards
    - sell my whole hand and get a fresh one
  pentaform:
    - evolves as i score
    - ability changes with my base count
    - grows through five phases of life
    - level up on each new colony
    - devolve when kicked off a planet
    - sliding track of different extra powers
  pentaform-super:
    - reorder my evolution lineup
    - swap a pair of my forms around
  pentaform-wild:
    - ditch my power and pick from two new
    - reroll my species
  perfectionist:
    - mulligan cards i don't like
    - toss bad draws and redraw
    - thieves only get my junk
    - picky about what goes in my hand
    - swap trash for fresh cards when drawn
    - trade away the stuff i turned down
  perfectionist-alt:
    - set aside unwanted cards once per fight
    - stealing powers hit my junk pile
    - keep trash out of my hand without redrawing
    - weed out bad draws as they arrive
    - decoy stack protects my good stuff
    - bargain with the cards i turned down
  perfectionist-alt-super:
    - get replacements for the stuff i turn down
    - redraw for each rejected card
  perfectionist-alt-wild:
    - reject a prize and try again
    - reroll a lousy consolation pick
  perfectionist-super:
    - kick out my own helpers last minute
    - send unwanted supporters home before the flip
  perfectionist-wild:
    - redo a bad loot draw
    - mulligan one card i just won
  phantasm:
    - flip a random card to replace someone's play
    - topdeck swaps out mine or theirs
    - ghost card changes the battle after reveal
    - luck of the draw overrides a played attack
    - gamble on the pile every showdown
    - stick the enemy with whatever comes off the top
  phantasm-super:
    - dig up two options for the switch
    - pick between a pair of substitute attacks
  phantasm-wild:
    - gamble on a topdeck to replace my play
    - flip for a better attack after the reveal
  phantom:
    - ghost fleet fights from off the board
    - guys parked on my sheet count double
    - troops i actually send have zero strength
    - stash returning dudes for a standing bonus
    - spirit army gives plus two apiece
    - bank ships to boost every battle i lead
  phantom-super:
    - do my ghost trick while helping
    - ability works as a supporter too
  phantom-wild:
    - rush in four more guys after the flip
    - surprise backup beyond the normal cap
  philanthropist:
    - give away cards to other people
    - dump junk on my enemy
    - donate something right before the fight
    - slip my teammate a good attack
    - gift trash to empty my hand faster
    - force a present on attacker or defender
  philanthropist-super:
    - he must use the junk i gifted
    - my donation becomes his forced attack
  philanthropist-wild:
    - force my ability on somebody for a fight
    - sacrifice a guy to override his alien with mine
  pickpocket:
    - steal from anyone living on my planets
    - swipe a card off my tenants
    - rob visitors to my home worlds
    - landing in my space gets you mugged
    - lift something blind from a guest each fight
    - filch from squatters then keep or toss it
  pickpocket-super:
    - steal from all my tenants at once
    - lift something off everyone living on my planets
  pickpocket-wild:
    - rob my attacker once for each invader
    - steal blind from whoever comes at my home
  pirate:
    - kidnap beaten ships for ransom
    - take prisoners instead of my prize
    - make captives walk the plank for loot
    - sell hostages back to their owners
    - plunder enemy guys after a victory
    - cash in booty for cards or revives
  pirate-super:
    - take double the prisoners
    - each raider hauls off a pair as booty
  pirate-wild:
    - get paid out of my leader's cards
    - plunder the guy i helped
  plant:
    - borrow someone's ability for a fight
    - use the power of whoever i've colonized
    - put down roots and leech their skill
    - hijack my host's special temporarily
    - a base in their space lends me their ability
    - take over a rival's alien for one battle
  plant-super:
    - steal the victory from my landlord
    - snatch the game if i live on his world
  plant-wild:
    - borrow a helper's ability for the fight
    - hijack a supporter's alien temporarily
  poison:
    - toxic home worlds kill visitors
    - win if our cards are close
    - hazard symbol makes squatters die off
    - near tie on attack numbers goes to me
    - living on my planets slowly hurts
    - within two points means automatic victory
  poison-super:
    - wider range for my toxic effect
    - triggers when our numbers are three apart
  poison-wild:
    - kill a guy on the world i'm invading
    - snipe one piece where the cone points
  porcupine:
    - dump cards for plus one each
    - pitch my hand to turn a loss around
    - burn junk to close the gap
    - toss cards to nudge the score either way
    - shoot quills when i'm behind
    - last ditch comeback by throwing stuff away
  porcupine-super:
    - my quills do triple damage
    - plus three for everything i dump
  porcupine-wild:
    - flash my hand for plus one each
    - expose what i'm holding to get a boost
  pretender:
    - swap chairs with the leader
    - take over someone's position but keep my ability
    - steal the throne from whoever's ahead
    - musical chairs on my turn
    - grab their color, cards and score
    - switch places and inherit their whole empire
  pretender-super:
    - keep our cards when swapping chairs
    - switch places without trading hands
  pretender-wild:
    - demand somebody's top attack
    - he forks over his finest of a kind
  prophet:
    - bet on who takes the fight
    - guess the victor for a free base
    - predict battles from the sidelines
    - bad call kills two of my guys
    - wager on attacker versus defender
    - spectator scores by forecasting correctly
  prophet-super:
    - guess the winner after cards are down
    - place my bet later, just before the flip
  prophet-wild:
    - guess how many peace cards show up
    - call the negotiate count, everyone else loses a guy
  pygmy:
    - my worlds only count half
    - tiny planets fit four guys max
    - need two bases on me for one point
    - invading me is barely worth it
    - cramped little home worlds with a troop cap
    - mini planets give rivals reduced score
  pygmy-super:
    - invader's number gets cut in half
    - weaken attacks against my little worlds
  pygmy-wild:
    - cut somebody's loot in two
    - shrink a helper's payout
  quartermaster:
    - i hand out everybody's rewards
    - decide who gets which bonus cards
    - peek at their loot before dealing it
    - skim a cut off others' payouts
    - choose where their revived guys land
    - supply officer distributing the defenders' prizes
  quartermaster-super:
    - keep the best of everybody's loot
    - mix all prizes with mine and dole out leftovers
  quartermaster-wild:
    - pay his loot with my junk
    - slip my trash in as somebody's prize
  reactor:
    - collects thrown away super flares
    - help friends get their own flare
    - hand my victorious teammate his super
    - snub me and lose, i grab your flare
    - recycle flares belonging to aliens at the table
    - fish my own super back when left out
  reactor-super:
    - instant victory if this is my only flare
    - take one fight and end it all
  reactor-wild:
    - free base anywhere for repelling an attack
    - hold my world then land on someone else's
  reborn:
    - get cards when my guys die
    - dump junk when troops revive
    - every casualty refills my hand
    - deaths mean draws, heals mean discards
    - cycle my hand through dying and returning
    - profit from getting my fleet killed
  reborn-super:
    - dump junk to revive guys
    - pay cards to heal one for one
  reborn-wild:
    - free pickup whenever the attacker revives
    - get a card off the start of turn heal
  reincarnator:
    - new power every time i lose
    - come back as somebody else after defeat
    - random ability swap when beaten
    - keep cycling through different aliens
    - botched deal gives me a fresh identity
    - die and return in another form
  reincarnator-super:
    - keep my current alien after a defeat
    - skip the forced power change
  reincarnator-wild:
    - make the loser get a new alien
    - force a beaten guy to reroll his ability
  relic:
    - free base when somebody redraws their hand
    - score whenever a rival runs out of cards
    - refilling my hand revives all my dead
    - move in on anyone who restocks
    - their fresh eight cards earn me a point
    - just wait for people to burn through hands
  relic-super:
    - make somebody toss a card every turn
    - whittle down another guy's hand
  relic-wild:
    - revived guys resettle an abandoned homeworld
    - reclaim my lost planet when healing
  remora:
    - draw whenever anybody else draws
    - revive a guy when others do
    - leech off everyone's card pickups
    - me too on heals and draws
    - freeload on rivals getting their dead back
    - piggyback for a bonus card constantly
  remora-super:
    - get a goodie whenever others land a base
    - draw or revive off people's new planets
  remora-wild:
    - free pickup whenever others use flares
    - leech a card off somebody's wild
  remote:
    - force people to fight for me
    - mind control players i've beaten
    - spend a captive to draft four helpers
    - keep a trophy guy to compel backup later
    - conscript defeated foes onto my team
    - puppets must join even if it empties bases
  remote-super:
    - mind control a guy from each enemy
    - take over pieces from the whole other team
  remote-wild:
    - my helpers must add another guy
    - squeeze extra troops out of supporters
  reserve:
    - low attack cards work as boosts
    - throw in small numbers after the flip
    - pitch a peace card to block their boost
    - weak junk becomes backup in battle
    - counter an enemy reinforcement with a negotiate
    - add sixes and under onto our score
  reserve-super:
    - single digit attacks work as boosts
    - throw in nines as backup
  reserve-wild:
    - scoop up other people's plus cards
    - collect boosts that others throw away
  roach:
    - bugs swarm out when i'm attacked
    - infest my bases with extra guys
    - squashed critters just crawl back
    - pests that never hit the graveyard
    - repopulate empty home worlds when defending
    - vermin breed on my outposts each turn
  roach-super:
    - spread stored bugs anywhere after landing
    - deploy four spares to whichever bases i like
  roach-wild:
    - dead guys swarm onto the base i helped take
    - revive four onto my new planet after assisting
  saboteur:
    - hide bombs on planets
    - lay mines and fakes around the board
    - landing there blows everybody up
    - booby trapped worlds kill invaders
    - shuffle secret explosives and duds
    - bluff about which world is rigged
  saboteur-super:
    - turn a dud into a real bomb
    - pay a peace card so the fake explodes
  saboteur-wild:
    - beat me and your guys next door die
    - threaten his troops on a world we both occupy
  sadist:
    - win by killing enough of everyone's guys
    - victory when all rivals have eight dead
    - fill the graveyard to take the game
    - wants the whole table to suffer
    - body count is my alternate goal
    - slaughter every enemy fleet for instant triumph
  sadist-alt:
    - mark each rival who hits eight dead
    - beaten foes suffer an extra casualty
    - victory once everybody's been hurt badly enough
    - tick off players by body count
    - small enemy losses get one bonus kill
    - tag the whole table with pain to triumph
  sadist-alt-super:
    - my torture kills double
    - victims sacrifice a second guy
  sadist-alt-wild:
    - pick up a card for each enemy beaten
    - victory pays more against a bigger team
  sadist-super:
    - revive one guy and kill somebody else's
    - heal one player, hurt another
  sadist-wild:
    - get cards for killing people's guys
    - pick up one for every victim i hurt
  sapient:
    - get wiser each time i help
    - stacking bonus when backing someone up
    - learn more from defeats as a helper
    - experience counters only for supporting
    - become an ever stronger sidekick
    - joining others' fights builds permanent strength
  sapient-super:
    - gain wisdom twice as fast
    - two times the counters
  sapient-wild:
    - helping bonus for each homeworld i still hold
    - my own planets add points when supporting
  scavenger:
    - dig through the trash after losing a base
    - dumpster dive for any card
    - kicked off a planet, fetch a used card
    - my discards pile up separately
    - salvage the best thrown away stuff
    - rummage the junk heap when evicted
  scavenger-super:
    - also peek at somebody's cards and steal one
    - rummage through a guy's hand afterwards
  scavenger-wild:
    - best of three cards when i'm evicted
    - consolation pick after a base gets wiped
  schizoid:
    - secretly changes how to win
    - only i know the real goal
    - five bases isn't the objective anymore
    - beat me to get clues about victory
    - hidden win condition others must deduce
    - zap me to win the regular way
  schizoid-alt:
    - blocks the usual five base victory
    - my secret goals decide who takes the game
    - beating me exposes one hidden objective
    - several replacement ways to win
    - anyone hitting my mystery target becomes champ
    - defeats gradually leak the real rules
  schizoid-alt-super:
    - switch the win rule after i attack
    - choose a new goal no one has reached
  schizoid-alt-wild:
    - everybody gets a second power
    - start playing two aliens each mid game
  schizoid-super:
    - change the secret victory condition
    - pick a different hidden goal after my go
  schizoid-wild:
    - switch seats and colors with somebody
    - take over another guy's whole position
  seeker:
    - ask something and they can't lie
    - interrogate a fighter before cards go down
    - force an honest yes or no
    - make them commit to their plan
    - truth serum on the other guy
    - quiz the enemy about what he's playing
  seeker-super:
    - ask anything and get an honest reply
    - open ended interrogation
  seeker-wild:
    - peek at his play before agreeing to help
    - prove your attack if you want my support
  shadow:
    - assassinate a guy on each destiny flip
    - snipe one ship from whoever's color comes up
    - free kill on the player being targeted
    - pick off lone dudes holding bases
    - execute somebody's troop before the fight starts
    - wild destiny lets me murder anyone's dude
  shadow-super:
    - replace my victim with a revived guy
    - assassinate and move into his spot
  shadow-wild:
    - drag the invaders down with me
    - sacrifice a guy so attackers die without landing
  sheriff:
    - write people up for breaking laws
    - cop who fines other players
    - hand out citations costing cards or guys
    - crooked lawman pockets the penalty
    - police the table for petty offenses
    - busted once means safe for a while
  sheriff-super:
    - write two citations per go
    - fine people a second time
  sheriff-wild:
    - he can only launch one guy unless i allow
    - put a fleet limit on somebody
  silencer:
    - make somebody shut up
    - talking costs you a guy or card
    - mute a player at the table
    - gag order punishes teaming up
    - hush someone so using abilities hurts
    - put a rival on the quiet game
  silencer-super:
    - fully gag up to two people
    - upgrade the hush to complete mute
  silencer-wild:
    - shut off my enemy's ability without zapping
    - mute his alien for this fight
  siren:
    - lure attackers to my planets
    - redirect an invasion onto myself
    - fend them off for a free base
    - take the hit in someone else's place
    - bait the raider into fighting me instead
    - successful defending scores in the attacker's home
  siren-super:
    - lure helpers by offering a base
    - my defenders can land on the attacker's world
  siren-wild:
    - guess what gets picked up and steal it
    - call the topdeck right and it's mine
  skeptic:
    - i bet you can't beat me
    - give up now or double the casualties
    - dare the enemy to back down
    - raise the stakes like a doubling cube
    - trash talk them into folding
    - call their bluff so twice as many die
  skeptic-super:
    - bet up to twenty guys he won't win
    - set my own wager when calling him out
  skeptic-wild:
    - pick my side last
    - wait and see who joins before answering
  sloth:
    - decide troop count at the last minute
    - show up late to the fight
    - send a placeholder instead of guys
    - lazily commit after cards are down
    - back out of helping by sending nobody
    - procrastinate on how big my fleet is
  sloth-super:
    - helpers can pile in late
    - my supporters add four more before the flip
  sloth-wild:
    - top up my help after the flip
    - add supporting guys late, still four max
  sneak:
    - beaten defenders slip into the attacker's system
    - lose my planet, get one of theirs
    - evicted guys move in with the invader
    - score a base by failing to defend
    - refugees flee to enemy worlds rather than die
    - conquer me and i squat at your place
  sneak-super:
    - land two bases on my attacker
    - slip onto a pair of the invader's worlds
  sneak-wild:
    - peek and steal from whoever conquered me
    - cherry pick the invader's best card
  sniveler:
    - complain until people give me stuff
    - moan about being in last place
    - help me or everybody suffers
    - cry for a pity base
    - gripe that i have the most dead guys
    - beg for a card or all dump theirs
  sniveler-super:
    - beg into the victory when one base short
    - last chance fight if they won't include me
  sniveler-wild:
    - take me along or get no help at all
    - whine about being left out of the fight
  sorcerer:
    - switch our face down cards
    - you play mine and i play yours
    - stick the enemy with my bad attack
    - steal their battle card before the flip
    - shell game with the two played cards
    - will he trade picks or not mind game
  sorcerer-super:
    - do the card switcheroo while helping
    - supporter trades attacker's and defender's plays
  sorcerer-wild:
    - attacker and defender permanently trade abilities
    - switch the two fighters' species for good
  spiff:
    - crash land after a big defeat
    - get a base even when crushed
    - one survivor sneaks onto the planet
    - blowout loss still scores for me
    - attack terribly on purpose to colonize
    - beaten by ten and still move in
  spiff-super:
    - crash land on a smaller defeat
    - only need to be beaten by five
  spiff-wild:
    - one defender survives and keeps my base
    - a lone guy stays put after being conquered
  squee:
    - too cute to attack
    - invader backs off or sacrifices three guys
    - guilt trip the attacker into quitting
    - pressing on against me costs troops
    - puppy eyes make raiders surrender
    - get consolation cards if they beat me anyway
  squee-super:
    - each invader sends a guy home
    - shrink the attacking fleet while helping defend
  squee-wild:
    - someone shares my pain after i'm conquered
    - make a guy match my defensive casualties
  sting:
    - someone else dies in my place
    - pass half my casualties to a scapegoat
    - fall guy gets my cards as payment
    - split my losses with a victim
    - pick a patsy to take the hit
    - save some troops by sacrificing a rival's
  sting-super:
    - the patsy takes all my casualties
    - somebody else's guys die for my whole loss
  sting-wild:
    - a different guy gets the consolation cards
    - redirect who steals from my hand
  surgeon:
    - sell one shot abilities to people
    - plastic surgery adds a wild flare effect
    - doctor who upgrades other aliens for a fee
    - implant a bonus trick for payment
    - keep three flares around to trade
    - operate on rivals in exchange for bases
  surgeon-super:
    - free makeover for me
    - operate on myself without paying
  surgeon-wild:
    - auction a spare alien for one turn
    - sell a temporary bonus ability from the box
  swindler:
    - steal a secret victim's whole identity
    - trade entire positions once per game
    - con one guy out of all he owns
    - big reveal where we switch lives
    - scammed player gets free bases afterward
    - long con ending in a total chair switch
  swindler-super:
    - hijack my leader's negotiation
    - helper steps in and does the bargaining
  swindler-wild:
    - rob a beaten enemy helper
    - steal blind from the other team's supporter
  sycophant:
    - suck up to the likely victor
    - win by brown nosing
    - compliment a fighter and count down
    - cheer for the right guy enough times
    - kiss up from the sidelines for victory
    - yes man scores when his favorite succeeds
  sycophant-super:
    - jump my countdown ahead to five
    - shortcut toward the flattery win
  sycophant-wild:
    - suck up to the victor to revive guys
    - heal by cheering from the sidelines
  symbiote:
    - twice as many guys
    - start with forty ships
    - huge fleet nobody can cancel
    - an extra set of troops
    - 2x army size all game
    - way more dudes than everyone else
  symbiote-super:
    - bring my whole fleet back, unstoppable
    - mass resurrect even prisoners and exiled guys
  symbiote-wild:
    - revive a guy on everybody's turn
    - free heal before each fight
  tech-brainwave-tracer:
    - steal a blind card before the fight
    - pickpocket someone, then they get the gadget
    - swipe from a hand, hot potato style
  tech-coldsleep-ship:
    - free base without fighting
    - nine research buys a point
    - drop four guys on anyone's world
  tech-collapsium-hulls:
    - one defender survives a close loss
    - keep my base when barely beaten
    - armor lets a guy stay home alive
  tech-cosmic-catapult:
    - fling my researchers for plus three each
    - sacrifice stored guys to swing a fight
    - boost either team during a hazard
  tech-cosmic-field-generator:
    - one shot zap for an ability
    - shut off someone's alien for this fight
    - cheap throwaway that blocks a power
  tech-delta-scanners:
    - dig a card out of the trash
    - get back the 40 somebody used
    - recycle whatever i want from discards
  tech-destiny-holo-flux:
    - reroll who gets attacked
    - veto the color that just flipped
    - make the attacker redraw his target
  tech-energy-cloak:
    - defender can't call for help
    - sneak attack so they ask no friends
    - block the other guy's invitations
  tech-enigma-device:
    - everybody resets to eight cards
    - dump my junk and refill
    - even out all the hand sizes
  tech-freewheeling-projector:
    - play lots of flares in one fight
    - lifts the flare cap
    - chain different flares back to back
  tech-galactose-intolerance:
    - everyone else kills eight guys or dumps cards
    - make the table toss artifacts and flares
    - give up your special cards or die
  tech-gamma-converter:
    - burn cards blind for plus three each
    - dump my hand to win a fight
    - pitch stuff after the flip for points
  tech-genesis-bomb:
    - make myself a new planet
    - get a sixth homeworld
    - researchers settle a freshly created world
  tech-gluon-mines:
    - booby trap kills invaders
    - blow up attackers before the flip
    - secret minefield can wipe out their fleet
  tech-infinity-drive:
    - take a bonus attack out of turn
    - squeeze in one more fight
    - cut in line after anyone's battle
  tech-lucky-charm:
    - revive one guy for free
    - get a single dead dude back
    - zero cost little heal
  tech-lunar-cannon:
    - big gun gives plus ten nearby
    - moon turret covers two worlds
    - move my artillery when a wild flips
  tech-nanite-mining:
    - refill to nine instead of eight
    - bonus card on every redraw
    - fresh hands come a bit bigger
  tech-nuclear-missiles:
    - nuke guys off a world
    - trade my researchers for kills
    - bomb a base during a hazard
  tech-nuxxian-orb:
    - kill my guy to block a flare
    - counter wilds from people i'm squatting on
    - sacrifice an outpost dude to stop their wild
  tech-omega-missile:
    - blow up a planet
    - destroy a world and everyone on it
    - death star wipes a base off the map
  tech-plasma-coil:
    - one time plus five
    - add five after the flip
    - throwaway boost for my team's score
  tech-plasma-thrusters:
    - send five guys instead of four
    - pull in an extra defender
    - bigger fleet in every fight
  tech-power-radiant:
    - toss their flare to block their ability
    - matching flare shuts an alien off
    - pitch a flare to stop its power
  tech-precursor-seed:
    - get a second power
    - play as two aliens at once
    - research a random bonus ability
  tech-protective-nrg-halo:
    - residents chip in cards for plus three
    - locals pitch in to shield my world
    - attacker gets the donations if they bargain
  tech-proximity-mining:
    - snipe one guy anytime
    - kill a dude, victim gets the gadget
    - hot potato that blows up a ship
  tech-quark-battery:
    - stash a card to swap in later
    - ace up my sleeve after the flip
    - switch my attack for a hidden backup
  tech-rewards-distributor:
    - add the bonus loot pile mid game
    - unlock the reward deck and grab two
    - upgrade the goodies to ultra
  tech-sabotage:
    - wreck other people's research
    - send their scientists home
    - reset lab progress during a hazard
  tech-solar-harness:
    - make a flare unzappable
    - park a flare safe from thieves
    - nobody can counter the flare i set out
  tech-station-dock:
    - build a space station
    - pick one of three starbases
    - get a station without using that expansion
  tech-strange-attractor:
    - steal flares from everybody
    - expose all flares and grab some
    - sacrifice researchers to fish out flares
  tech-tech-scrambler:
    - counter someone's technology
    - zap a gadget with enough guys banked
    - secret jammer destroys their invention
  tech-the-prometheus:
    - build a big flagship
    - extra guy that fights with plus three
    - get a super battleship piece
  tech-the-qax:
    - force someone to help me
    - draft an ally with four guys
    - invitation they can't refuse, then they keep it
  tech-thorium-rod:
    - make someone dump cards blind
    - sacrifice researchers to shred a hand
    - nuke a guy's cards during a hazard
  tech-treasure-drones:
    - scavenge random stuff from the trash
    - researchers die to salvage used cards
    - lucky dip in the discards during a hazard
  tech-vacuum-turbines:
    - pull four and keep the good ones
    - quick one time hand refill
    - grab extra cards and toss the junk
  tech-warp-breaker:
    - revive all my guys anytime
    - reusable mass resurrection
    - get my dead back, then research again
  tech-warpspace-key:
    - free all my dead on my turn
    - personal one shot mobius tubes
    - jailbreak my whole fleet before attacking
  tech-x-lot-l-pod:
    - one guy survives when several die
    - escape capsule saves a dude
    - group losses are one smaller
  tech-xaq-attack:
    - force them to ask me along
    - get myself an invitation
    - crash someone's fight as a helper
  tech-xenon-lasers:
    - plus or minus one every fight
    - nudge the score to break a tie
    - tiny permanent tweak after the flip
  tech-zap-o-tron:
    - a zap i can recharge
    - shut off abilities again and again
    - block an alien, then research it again
  tentacle:
    - add a card's digits as a bonus
    - a 23 turns into 28
    - sum the numerals on top
    - boost mine or theirs by its own figures
    - tens and ones get tacked on
    - cross sum pumps up one played attack
  tentacle-super:
    - sum numerals from both attacks as a bonus
    - grab every figure off the two flipped cards
  tentacle-wild:
    - toss a plus card for more loot
    - spend a boost to increase my payout
  the-claw:
    - steal whole planets
    - secret card trap snatches a world
    - crane game grabs their home world
    - play my hidden match and lose a planet
    - drag rival worlds over to my side
    - kidnapped planets count as points
  the-claw-super:
    - snatch a world when their cards match
    - steal a planet off a duplicate flip
  the-claw-wild:
    - matching numbers mean my team takes it
    - auto victory when we flip the same attack
  the-cult:
    - recruit people into my sect
    - followers all share the victory
    - brainwashed players can't fight each other
    - quitting my club is expensive
    - convert foes into a permanent team
    - fellow believers must make deals when they meet
  the-cult-super:
    - nobody quits unless i let them
    - kick a follower out or trap him in
  the-cult-wild:
    - guys living on his worlds boost me
    - my bases in enemy territory count risk free
  the-meek:
    - score points by losing fights
    - victories set me back
    - throw five battles to take the game
    - getting beaten moves me up the track
    - backwards scoring where defeat is good
    - the loser inherits the earth
  the-meek-super:
    - attack again after getting beaten
    - failing doesn't end my turn
  the-meek-wild:
    - beaten helper gets consolation cards
    - steal from the enemy leader after my team fails
  throwback:
    - make everyone use old school words
    - catch people using new lingo for a prize
    - ditch cards the classic edition didn't have
    - unlimited flares like the original game
    - grumpy veteran with a smaller hand
    - nostalgic terminology police from the eon days
  throwback-super:
    - old school rules, plus cards do nothing
    - shut off boosts and punish the morph
  throwback-wild:
    - counter a zap, can't be countered
    - unstoppable block against any zapping
  tick-tock:
    - countdown to my victory
    - doomsday clock runs out and i win
    - successful defenses advance my timer
    - every handshake brings the end closer
    - time bomb fed by failed invasions
    - just wait while others repel attacks and bargain
  tick-tock-super:
    - sacrifice a guy to speed up the clock
    - extra countdown step after a victory
  tick-tock-wild:
    - free base when the draw pile runs out
    - land on somebody at the reshuffle
  tide:
    - my team draws more with each victory
    - beating me makes enemies dump cards
    - counter ebbs and flows with results
    - winning streak means bigger card hauls
    - friends share a growing wave of draws
    - rising and falling meter for draws and discards
  tide-super:
    - get a free extra counter
    - bump my marker pile up
  tide-wild:
    - full payout for sending just one guy
    - always four goodies for helping
  tortoise:
    - skip my turns and stockpile cards
    - one giant final turn after someone wins
    - slow and steady then a comeback
    - turtle up until the very end
    - save a secret stash for the finale
    - gamble a joint victory to go solo
  tortoise-super:
    - make the attacker go bother another guy
    - hide in my shell and dodge the fight
  tortoise-wild:
    - attack a third time
    - bonus fight after going two for two
  tourist:
    - cruise ship travels around the table
    - vacationers hop off for a free base
    - mail home a guy and swipe a card
    - sightseeing boat visits each player's space
    - hazard symbols kill a passenger
    - disembark wherever the defender lives
  tourist-super:
    - hop on the cruise from abroad
    - pick up passengers wherever the boat stops
  tourist-wild:
    - peek at anything hidden on the table
    - sneak a glance at the next draw
  trader:
    - switch all my cards with the enemy's
    - steal their good hand, give them junk
    - exchange everything we're holding before fighting
    - dump my garbage hand on the other guy
    - you get mine and i get yours
    - permanently flip flop hands with a foe
  trader-super:
    - exchange all my cards with anybody
    - grab a bystander's whole hand for mine
  trader-wild:
    - steal one blind and return some junk
    - single card swap with my enemy
  trickster:
    - guess which hand it's in
    - settle the fight fifty fifty
    - coin toss odds instead of battle cards
    - left or right decides the battle
    - palm a chip and make them choose
    - skip combat for a shell game
  trickster-super:
    - second chance guessing game after a defeat
    - undo my loss with a fifty fifty
  trickster-wild:
    - fifty fifty for plus or minus ten
    - flip a quarter to swing the fight
  tripler:
    - small cards times three
    - big attacks shrink to a third
    - my 10 hits like a 30
    - low numbers good, high numbers bad
    - weak plays get 3x stronger
    - a 40 only counts fourteen for me
  tripler-super:
    - thirteen becomes thirty nine
    - higher cutoff for my times three
  tripler-wild:
    - cut his big number to a third
    - shrink a high enemy card
  tyrant:
    - enslave guys i defeat
    - prisoners boost my attacks on their owner
    - attack me and my hostages cost you cards
    - captives die in place of my troops
    - take a slave from each beaten enemy
    - dictator keeping conquered dudes as leverage
  tyrant-super:
    - enslave a dead guy from everybody
    - take prisoners from the graveyard
  tyrant-wild:
    - steal from everyone whose guys just died
    - helper robs each player with casualties
  usurper:
    - use my helper's card instead of mine
    - all supporters must submit a battle card
    - swap the enemy's play for his teammate's
    - peek at what my backers put down
    - hijack a friend's big attack
    - blindly override the foe's pick with an ally's
  usurper-super:
    - peek at enemy helpers' picks before switching
    - look first, then choose whether to override his play
  usurper-wild:
    - whoever gets more help wins, no cards
    - settle the fight by counting supporters' guys
  vacuum:
    - if i die you die too
    - drag others down with me
    - suck rival guys into the graveyard
    - revenge kills for every casualty
    - eye for an eye on dead troops
    - choose who else bleeds when i do
  vacuum-super:
    - i choose whose guys get sucked down
    - select exactly which pieces die with mine
  vacuum-wild:
    - revive when other people play attacks
    - heal a guy for each number others flip
  vector:
    - choose which prize i get for helping
    - gain a base by helping defend
    - back the attacker but take cards instead
    - flip my arrow to swap ally payouts
    - pick loot or landing when joining a team
    - get the opposite team's kind of bonus
  vector-super:
    - share my bonus with fellow helpers
    - teammates get my marker's perk too
  vector-wild:
    - he steals from my hand instead
    - volunteer to pay somebody else's consolation
  virus:
    - card times ships
    - multiply instead of adding
    - four guys and a 10 make 40
    - huge totals from troop multiplication
    - each dude counts the whole card again
    - attack strength is a product not a sum
  virus-super:
    - helpers count in my multiplication
    - card times the whole team's fleet
  virus-wild:
    - my guys times my helpers' guys
    - fleet counts become a product, not a sum
  visionary:
    - tell the enemy which card to play
    - call a card and they're stuck using it
    - go fish for their battle pick
    - force the other guy's negotiate out
    - guess what they hold to dictate their move
    - order my foe to use a specific number
  visionary-super:
    - dictate a card in other people's fights
    - choose someone's play from the sidelines
  visionary-wild:
    - find out who has a certain card
    - call one out and peek at something from everybody
  void:
    - kill ships permanently
    - beaten enemies never come back
    - erase losers' guys from existence
    - defeated troops go back in the box
    - permadeath for anyone i beat
    - obliterate fleets so they can't revive
  void-alt:
    - trap beaten guys on my sheet
    - losers' troops get imprisoned rather than dying
    - bargain prisoners back into the graveyard
    - swallow casualties even when just helping
    - hold defeated fleets in limbo
    - enemy dead can't revive while i have them
  void-alt-super:
    - victims cough up an extra prisoner
    - swallow another guy from each one's bases
  void-alt-wild:
    - one guy dies to stop an artifact
    - negate a plague or zap with a sacrifice
  void-super:
    - erase beaten enemies while just helping
    - permanently delete guys as a supporter
  void-wild:
    - sacrifice a guy to counter a zap
    - kill my own piece to block an artifact
  vox:
    - crank a low card to eleven
    - turn up the volume on weak attacks
    - my tiny number jumps to 11
    - bump either side's small play after the flip
    - amp goes one louder than ten
    - shout to make a puny attack decent
  vox-super:
    - refill up to eleven
    - bigger redraw than the usual eight
  vox-wild:
    - my help is worth eleven
    - flat eleven no matter how few i sent
  voyager:
    - park my planet in the graveyard
    - one world counts as home and away
    - score a point with a base among the dead
    - send a world sailing into the warp
    - my guys there are both dead and alive
    - rotate which world sits in the middle
  voyager-super:
    - move another world into the graveyard
    - have two planets among the dead
  voyager-wild:
    - stash a card among the dead ships
    - hide something safe and grab it later
  vulch:
    - grab everyone's used artifacts
    - scoop up zaps after others play them
    - vulture picking edicts from the trash
    - artifacts survive my hand refresh
    - secondhand artifacts all come to me
    - recycle rivals' spent plagues and force fields
  vulch-super:
    - scavenge used flares as well
    - scoop up flares people throw away
  vulch-wild:
    - burn through his cards till i like one
    - trash the beaten guy's hand hunting a keeper
  warhawk:
    - no peace talks with me ever
    - their compromise turns into a zero
    - my peace card copies their attack
    - always forces a fight
    - both try to deal and it's zero zero
    - enemy olive branch becomes a worthless attack
  warhawk-super:
    - get consolation cards even when talks collapse
    - my peace card still pays when things go wrong
  warhawk-wild:
    - trade a peace card for two fresh
    - dump a negotiate and draw a pair
  warpish:
    - dead guys add to my attack
    - stronger the fuller the graveyard
    - everybody's casualties fight for me
    - army of ghosts boosts my score
    - necromancer bonus from all fallen troops
    - plus one for each corpse in the middle
  warpish-super:
    - his dead guys count against him
    - enemy gets minus for his graveyard
  warpish-wild:
    - my dead guys add to the fight
    - bonus for each of my casualties in the graveyard
  warrior:
    - gain experience from every fight
    - get stronger as the game goes on
    - defeats teach me twice as much
    - level up for a permanent combat bonus
    - veteran piling up xp counters
    - battle scars add to my attack
  warrior-super:
    - experience bonus counts when helping
    - lend my veteran points to a friend
  warrior-wild:
    - counterattack right after being invaded
    - hit back at my attacker out of turn
  whirligig:
    - shuffle our two hands together
    - scramble cards with the enemy and redeal
    - pool everything then split it my way
    - put both hands in a blender
    - choose who ends up with more jumbled cards
    - divvy up a combined pile blind
  whirligig-super:
    - peek at his cards ahead of the shuffle
    - look before we scramble hands
  whirligig-wild:
    - shuffle one of his with one of mine
    - enemy gambles to get his stolen card returned
  will:
    - attack whoever i want
    - ignore the destiny card's target
    - free choice of victim every turn
    - hit any world on the board
    - go after someone's base in another's system
    - fate doesn't pick my enemy
  will-super:
    - peek at someone's cards before choosing a target
    - scout a guy ahead of attacking
  will-wild:
    - attack his base wherever it is
    - hit my target away from his home
  winner:
    - blowout victory gives a bonus base
    - crush them by ten for an extra point
    - overkill earns a second colony
    - landslide lets me settle anywhere
    - run up the score for a prize
    - big margin means another planet spot
  winner-super:
    - extra base for every ten i'm ahead
    - bigger blowout gives more planets
  winner-wild:
    - instant base wherever i want
    - land anywhere without a fight
  witch:
    - hex the people who beat me
    - jinx enemies after a defeat
    - sacrifice guys to break my spell
    - lasting penalty on the victorious team
    - cast nasty magic as payback
    - victims slowly pay troops to lift it
  witch-super:
    - replace somebody's hex with a new one
    - jinx the same victim again
  witch-wild:
    - keep my ability after losing my planets
    - alien still works with homeworlds gone
  worm:
    - move the fight to another planet
    - re-aim the cone after cards flip
    - change which world is attacked last second
    - tunnel the battle somewhere else
    - shift the invasion onto a better defended base
    - bait and switch the target location
  worm-super:
    - move the cone while just helping
    - re-aim the attack as a supporter
  worm-wild:
    - reclaim an empty homeworld
    - move guys back onto my vacant planet
  wormhole:
    - launch dead guys straight into battle
    - attack from the graveyard
    - my helpers can send their fallen troops
    - revive ships by throwing them into fights
    - invade without thinning my bases
    - shortcut from the dead pile to the cone
  wormhole-super:
    - revive four of anybody's guys into the fight
    - pull someone's dead straight into battle
  wormhole-wild:
    - double my help with dead guys
    - match my supporting fleet from the graveyard
  wrack:
    - every card against me kills a guy
    - enemies bleed for playing stuff
    - torture foes each time they use cards
    - death tax on the other team's plays
    - boosts and zaps cost my opponents troops
    - punish rivals with a casualty per card
  wrack-super:
    - torture him until he agrees
    - kill a guy for each rejected bargain
  wrack-wild:
    - his ability kills one of his guys
    - punish the enemy each time he uses his alien
  xenophile:
    - visitors on my planets make me stronger
    - loves having foreigners move in
    - plus or minus three per guest base
    - the more i'm colonized the harder i hit
    - immigrants swing my battle score
    - welcome squatters for a combat bonus
  xenophile-super:
    - piggyback on any joint victory
    - tag along when several people finish together
  xenophile-wild:
    - bonus for each guest on my planets
    - outsiders living with me add points
  yin-yang:
    - help attacker and defender at once
    - play on both teams
    - soften the blow for whoever loses
    - snub me and share your enemy's casualties
    - karma hits people who leave me out
    - keep balance by backing everybody in the fight
  yin-yang-super:
    - back both teams and nobody of mine dies
    - no casualties when helping attacker and defender
  yin-yang-wild:
    - somebody else matches my casualties
    - point the finger so his guys die too
  zilch:
    - win when my chosen guy wins
    - kingmaker riding on someone else's victory
    - back a champion and meddle with fate cards
    - steal the game if my pick ties
    - my horse coming first counts for me too
    - piggyback on the destined player's triumph
  zilch-super:
    - turn his attack into a zero
    - blank out whatever somebody plays
  zilch-wild:
    - last place gets a free base
    - catch up gift for whoever's furthest behind
  zombie:
    - ships never die
    - casualties just walk back home
    - immortal troops skip the graveyard
    - bargain to resurrect other people's dead
    - undead fleet shrugs off defeats
    - losing fights costs me no guys
  zombie-alt:
    - all my dead rise every encounter
    - mass resurrection onto one home world
    - guys die but come right back
    - revived horde can retake a lost home planet
    - offer to raise someone's fallen in a bargain
    - empty my graveyard before each fight
  zombie-alt-super:
    - my helpers can bring unlimited dead guys
    - supporters launch straight from the graveyard
  zombie-alt-wild:
    - offer to revive his guys when bargaining
    - use resurrection as a trade chip
  zombie-super:
    - my helpers revive a guy into the fight
    - supporters get a bonus dead ship
  zombie-wild:
    - one of my guys dodges death
    - rescue a single casualty each time
