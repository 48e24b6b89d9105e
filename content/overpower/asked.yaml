# More ways to ask for each ruling or card, in a player's loose words. They are model-written, and only search reads them.
asked:
  ne-biggest-discounts:
    - most underpriced heroes in new england
    - who saves five points with capping
    - does anybody get six points off
    - best bang for the buck under cost caps
    - is there a maximum discount rule
    - how much cheaper are deathlok and team x
  ne-cap-exceptions:
    - galactus price in new england
    - is beyonder 30 points on the bench
    - can i get a discount on onslaught
    - which big bosses have a set cost in ne
    - onslaught point value as starter or backup
    - is galactus 24 or 28 points
  ne-cap-grid-ability:
    - surcharge for a stat boosting inherent in new england
    - why is tiffany's cap 18
    - 6 that blocks as an 8 adds how much cap
    - are defensive grid bumps free under cost caps
    - pricing a hero whose text improves a rating
    - cap cost per bonus stat point from an inherent
  ne-cap-highest-value:
    - extra cap points for a hero's best stat
    - double eights pay the peak surcharge once or twice
    - why is spawn's cap 21
    - is the top stat charge on top of the per stat points
    - how much more when my biggest number is 7
    - does a boosted defense stat trigger the peak surcharge
  ne-cap-ko-ability:
    - inherent says ko'd does the cap go up
    - surcharge for knockout protection in new england
    - does the ko point go on grid cost too
    - why is iq rogue still 17 with her ko ability
    - price of a can't be spectrum ko'd inherent
    - ko keyword tax on a capped hero
  ne-cap-shortcuts:
    - rule of thumb for capped prices
    - estimate a hero's cost from his best stats only
    - most a starter with two sixes can cost
    - do i need to remember low stats to price someone
    - mental math trick for new england team building
    - what can i afford with 16 points remaining
  ne-cap-venture-ability:
    - surcharge for a venture boosting inherent in new england
    - why is iq invisible woman's cap 18
    - hero lowers venture every battle does the cap rise
    - how much per point of permanent venture modifier
    - are always on venture abilities free under cost caps
    - do venture minuses get added or subtracted from the cap
  ne-clones:
    - two wolverines in a new england lineup
    - does ne format allow doubling up on one hero
    - old and iq printing of a character together in ne
    - how many same name heroes per new england squad
    - is the clone ban different in new england
    - same hero up front and on the bench in ne
    - can clones be teammates in new england
    - how do i tell if two ne characters are clones
    - same main name different subtitle together in ne
    - may i pair a hero with his variant in new england
    - why does ne reject two versions of my guy
    - opponent fields matching names in a new england event
    - what is the main name test
    - new england limit on copies of one character
  ne-cost-cap:
    - new england capped price math step by step
    - what cap does a hero with nothing above 5 have
    - points chart for sixes sevens and eights
    - can a capped cost go under 14
    - is the cap figured differently for three stat heroes
    - how to figure the discounted value of a character
    - cap for a guy with one 7 and one 6
    - do fives add anything to the capped price
    - what number does a cost cap start from
    - turn a power grid into a capped cost
    - how much does an 8 add to the cap
    - two 8s do i add the highest score bonus twice
    - top stat is 6 any extra on the cap
    - formula for a hero's maximum price in new england
    - can an inherent ability push the cost cap up
    - do both the 7 and 8 top bonuses apply together
    - is the cap automatically what my character costs
    - calculate the ne cap by hand
  ne-example-banshee:
    - iq banshee price in new england
    - banshee as starter vs backup cost
    - why is banshee 17 when his stats total 20
    - banshee cost cap breakdown
    - is banshee 19 or 20 in reserve
    - how much do i save starting banshee up front
  ne-example-blue-beetle:
    - blue beetle price in new england
    - does blue beetle pay for his venture boost
    - blue beetle cap math breakdown
    - blue beetle as starter vs backup cost
    - is blue beetle 17 or 19
    - how much does starting blue beetle up front save
  ne-example-deadpool:
    - iq deadpool price in new england
    - deadpool cost as starter vs backup
    - deadpool cap math breakdown
    - does deadpool get any discount from capping
    - does deadpool's multipower immunity make him pricier
    - is deadpool 20 points on the bench
  ne-example-hydra:
    - hydra price in new england
    - can hydra be paid for at 15
    - hydra's stats total 19 so why 18
    - hydra cost as starter vs backup
    - does hydra's inherent override her capped price
    - what do i budget for hydra
  ne-example-jubilee:
    - jubilee price in new england
    - original jubilee vs iq jubilee point cost
    - what does iq jubilee run on the bench
    - '6-3-1 hero costs how much'
    - is old jubilee the same price front and back
    - what is jubilee's cost cap
  ne-example-magneto:
    - iq magneto price in new england
    - why does magneto cost 20 instead of 22
    - magneto on the bench costs how much
    - is magneto's 8 charged twice
    - cap math for an 8-5-3-6 grid
    - does magneto get any discount as a starter
  ne-example-mar-vell:
    - captain mar-vell price in new england
    - is mar-vell's cap 19 or 21
    - mar-vell on the bench costs how much
    - what does mar-vell pay for blocking with energy 8
    - captain marvel 6-6-6-4 cap breakdown
    - does mar-vell owe the top stat surcharge
  ne-fixed-cost:
    - hero text gives a point value which price applies
    - can backlash use his cheaper cap of 16
    - is malebolgia still 23 on the bench
    - which characters have a cost written in their inherent
    - add the three stat surcharge to a printed cost
    - counts as 18 points ability in new england
  ne-front-line-cost:
    - price of a starter in new england
    - is it the lower or higher of cap and grid
    - stats total 14 but cap is 15 which applies
    - what do i pay for heroes up front
    - do frontliners always cost their capped value
    - which starters ignore the cheaper of two prices rule
  ne-grid-cost:
    - base price of a four stat hero in new england
    - uncapped cost of an iq character
    - which numbers get summed for grid cost
    - does abilities mean stats or the inherent in ne pricing
    - is intellect included in a hero's raw cost
    - energy plus fighting plus strength plus intellect equals what price
  ne-homebase-required:
    - is a location mandatory in new england
    - ne deck with no homebase legal or not
    - which base to run for a mixed new england squad
    - officially the base is optional so can ne skip it
    - must i obey the text on my new england base
    - forced to bring a home location in cost cap format
  ne-main-name:
    - new england test for same character
    - which part of a card title decides clones
    - does dark beast share a main name with beast
    - names match before the colon are they clones
    - main name of a hero with no subtitle
    - neutralized storm plays morlock cards so is she a variant
  ne-never-costs-more:
    - does anyone get pricier in new england
    - built my team on raw stats is it ne legal
    - can capping put my old lineup over budget
    - does the three stat surcharge hurt existing teams
    - is there any downside to capped pricing
    - could a benched hero cost more than under official rules
  ne-old-decks:
    - converting a standard deck to new england
    - do i need to rebuild for an ne event
    - what makes an officially legal deck fail in new england
    - is my 90s deck still playable under ne rules
    - old list uses golden age wolverine on the outback
    - porting a baseless deck to the cost cap format
  ne-open-homebase:
    - new england generic base still capped at 76
    - 77 points on marvel manhattan in new england
    - which locations have no roster printed on them
    - is the budget waived on an any team base in ne
    - do omniverse's printed restrictions apply in new england
    - move my over budget citadel squad to marvel universe
    - can i overspend on omniverse in new england
    - what is my ne budget on marvel universe
    - ne home base has no names on it what limits apply
    - does marvel manhattan let me ignore team costs
    - four unrelated heroes on an open base ne point maximum
    - can a location without a roster be my ne battlesite
    - why does my omniverse team fail by one point
    - must i obey both base text and 76 on nameless locations
  ne-overview:
    - new england vs standard rules main differences
    - summary of the fan format with cheaper heroes
    - what changes when we switch to new england
    - explain ne team building in a nutshell
    - is new england a fan made variant
    - which format discounts characters and charges three stat guys extra
  ne-point-limit:
    - new england max team points
    - total budget for a squad using cost caps
    - stats add to 82 but capped prices 75 is that legal
    - does the bench guy count toward 76 in new england
    - is 77 points too many in ne format
    - are capped costs optional when totalling my roster
    - when is the new england budget waived
    - what is the salary cap for a new england lineup
    - do cost caps raise the 76 point ceiling
    - can i spend exactly 76 in new england
    - how expensive can my four guys be in new england
    - is my ne squad over budget
    - do i have to pay full grid cost in new england
    - can choosing the cap ever make a hero pricier
    - magneto superman banshee and blue beetle legal in ne
    - add up front line and reserve prices for new england
    - is the ne allowance different from the official 76
    - how much do i get to buy characters in ne
  ne-reserve-cost:
    - benched hero price formula in new england
    - reserve plus two goes on the cap or the stat total
    - cap 15 and grid 16 costs what in the back
    - is the backup always two points pricier than a starter
    - does my reserve get cheaper after moving up
    - how does the bench tax work
  ne-ruled-clones:
    - two batmans on one new england squad
    - is two-face crimeboss a separate hero from two-face
    - ra's al ghul swordmaster next to regular ra's
    - james gordon together with the gcpd card
    - which colonless cards count as clones in ne
    - field both catwoman cards at once
  ne-ruled-variants:
    - golden age wolverine clone or variant
    - voodoo and daemonite voodoo in one lineup
    - field both backlashes in new england
    - which former clones did new england reclassify
    - were the wildstorm crossover heroes clones officially
    - future backlash taking backlash's spot on a location
  ne-specific-homebase:
    - new england theme team ignores the point budget
    - three of four heroes named on my base in new england
    - 77 point onslaught's citadel squad legal in ne
    - unlisted bench character on a named base in new england
    - does a clone count as named on a new england base
    - do costs matter if my ne location names everyone
    - new england location names all my guys can i overspend
    - can i bring one outsider to my ne home base team
    - variant filling a listed slot on a new england base
    - checker shows over 76 but my ne base lists everybody
    - must my ne backup be printed on the home base too
    - do other base restrictions still apply to ne theme teams
    - onslaught sentinels dark beast and x-man ok in new england
    - how do i get around the new england point limit
  ne-team-size:
    - new england squad size
    - is a five man roster legal in new england
    - how many starters and backups in ne format
    - can all four start up front in new england
    - skip the benched hero to save points in new england
    - does the cost cap format change the lineup size
  ne-three-grid-cost:
    - new england surcharge for old three stat heroes
    - is missing intellect treated as zero in ne pricing
    - two original set characters pay the extra four once or twice
    - how many points is op cable in new england
    - does the new england budget drop for 3 grid guys
    - pricing pre intellect cards in the cost cap format
    - why does my three score hero cost 4 more in ne
    - do i add the plus 4 to the cost cap
    - does galactus pay the three grid surcharge
    - what does a guy without intellect cost in new england
    - is the extra four charged per character or per team
    - does a fixed price character also get plus 4
    - why is cable's grid cost 21 when his stats total 17
    - ne formula for characters with only energy fighting and strength
  ne-variant-no-substitution:
    - new england sub a variant for a named hero
    - dark beast in a danger room lineup legal
    - can the original fill in where its variant is named
    - regular beast on the age of apocalypse base
    - do ne locations accept variants of their roster
    - why is my variant rejected by my new england homebase
  ne-variants:
    - dark beast alongside beast in new england
    - are heroes sharing specials banned together in ne
    - how to spot a variant in the ne format
    - does a variant count as a separate hero in new england
    - field the original and its variant under cost cap rules
    - inherent borrows another hero's cards clone or variant in ne
  ne-why-reserve-surcharge:
    - reason for the bench tax in new england
    - why don't backups get the full discount
    - was the reserve surcharge aimed at flash and velocity
    - why did the designers nerf popular reserves
    - are caps supposed to boost rarely played heroes
    - logic behind charging more for the back row
  op-a3-aspects:
    - what is the a3 aspect errata
    - are not affected vs may not be defended on aspects
    - do specials already in play help against an a3
    - how should i read my a3 card now
    - does the a3 fix apply to every aspect with that code
    - play an a3 aspect as printed or corrected
  op-activator-duplicates:
    - are two versions of an activator dupes
    - drew malice and invisible woman activators together
    - holding clone activators with different subtitles
    - when do i pitch the second clone activator
    - do activators get tossed in the discard phase as doubles
    - dodge dupes by running alternate printings as activators
    - can i keep both clone activators in one hand
    - two versions of the same hero drawn as activators
    - may my deck contain both invisible woman activators
    - can i place before discarding my duplicate clone activator
    - is malice a duplicate of invisible woman in hand
    - opponent kept two same name activators is that legal
    - different art same character activators must i throw one away
    - four freedoms plaza drew both invisible women
  op-activator-eligibility:
    - which heroes are legal activators for my site
    - unlisted character shuffled in as an activator
    - mix different printings of one hero as activators
    - bastion as activator where the site names sentinels
    - can any character card activate a battlesite
    - do clones of a named hero work for activating
  op-activator-icons:
    - do the symbols on an activator count for the attack
    - avoid attack with energy icon versus an activated special
    - does the character card's grid add icons to site specials
    - dodge a site special because of the activator's symbols
    - site special has no fighting icon but its activator does
    - is ignoring activator icons official or a house rule
  op-activator-usable-special:
    - pairing activators with site cards one by one
    - right number of activators but the wrong heroes
    - site special that none of my activators can use
    - two morlock cards with one neutralized and one iq storm
    - two specials for one hero need two of his activators
    - how to check every battlesite card is covered
  op-activators:
    - i drew a hero card what do i do with it
    - how do i use the cards beneath my battlesite
    - does the activator have to match the special's character
    - can i block with a special from my site
    - trade a character card for a battlesite special
    - can i play site specials without an activator
    - can an activator grab any special under the location
    - use an activator on the opponent's turn
    - can i attack using my battlesite's cards
    - can an activator be the bonus attack from a special
    - how do activators work
    - what is an activator card
    - why are there character cards in the draw deck
    - how do i get a special out from under my battlesite
    - can activators be used defensively
    - can i attack with an activator
    - what card counts as an activator
    - what happens when i play an activator
    - can one activator fetch two specials
    - can an activator fetch a different character's special
    - do i use the special i fetch with an activator
    - does an activator search my deck or my battlesite
    - can i activate an avoid from my site when attacked
    - are activators offense only
    - is an activator just a regular character card
    - what are the extra hero cards in my hand for
    - opponent played a character card from his hand what is that
    - how do i play battlesite specials
    - can i take cards from under my site whenever i want
    - which specials can my activator pull
    - what unlocks the specials stored under my location
    - can i activate a site special as my additional attack
    - do activators go in my deck
    - does an activator join my team as a new hero
    - cash in a hero card to stop an attack
    - how many specials does each activator get me
  op-after-pass:
    - is passing permanent for the battle
    - jump back in after skipping my turn
    - passed earlier can i play a non attack special now
    - what am i allowed to do once i've passed
    - pass then surprise him with a placed attack
    - does a pass last one turn or the whole round
    - give up the battle after already passing
    - use an hq after my pass
    - am i locked out of offense after a pass
    - rulebook only bans attacks after passing so are other specials ok
    - can i attack after i pass
    - opponent passed and now wants to attack again
    - can i change my mind on a later turn after passing
    - passed once do i have to keep passing
    - is conceding still an option after my pass
    - can i play a gf after passing
    - ee special after i already passed
    - can i buff my own team on my turn after passing
    - he kept fighting after my pass can i hit back
    - can i negate offensively once i've passed
    - pass to bait out his cards then strike later
    - can i use a placed power card to attack after passing
    - what do i do when the turn returns after my pass
    - when can i attack again after passing
    - got a new attack card after passing can i play it
    - does passing forfeit all my remaining offensive actions
  op-ally:
    - ally says may play a special is it optional
    - is the ally card itself an attack
    - can i skip the special after my ally
    - who has to throw the special following an ally
    - old ally cards may versus must errata
    - can i save the ally's special for a later turn
    - ally when only the same guy has specials
    - does a generic any character special satisfy an ally
    - what do i need to use an ally universe
    - use an ally just for its hit and nothing else
    - how do ally cards work
    - do i have to play a special after an ally
    - can i play an ally with no specials in hand
    - can the same character play the ally and the special
    - can an any hero special follow an ally
    - can i follow an ally with a power card
    - when is the special played after an ally card
    - does the special come before or after the ally attack
    - does the opponent get a turn between ally and special
    - what level and type is an ally's attack
    - who has to meet the requirement on an ally card
    - do i need a power card to attack with an ally
    - does an ally card do damage
    - opponent played an ally without a special is that legal
    - my ally was blocked must i still play the special
    - no teammate has a playable special can i use my ally
    - is the ally follow up mandatory
    - does may mean must on ally cards
    - does the ally's special have to come from a teammate
    - can i follow up my own ally card
    - only any hero specials in hand is my ally playable
    - what happens after i attack with an ally
    - does an ally let me play two cards in one turn
    - can i throw an ally card on its own
    - am i forced to burn a special when using an ally
    - can my hero play an ally without the listed stat
  op-ally-follow-up:
    - ally says may but is it really must
    - skip the teammate's special after an ally
    - is the ally follow up mandatory
    - batman superman ally cards old wording
    - ally with no special to follow it legal
    - do early printed allies let me decline the follow up
    - do i have to play a special after my ally card
    - is there an erratum on ally cards
    - can i use an ally just for its attack
    - opponent played an ally and didn't follow up
    - my ally is printed with may is the second card optional
    - do all ally versions force the teammate to act
    - why do some allies say may and others must
    - can i stop after the ally's first hit
  op-any-character-battlesite:
    - any heroes or battlesite can i run both
    - mixing activators and generic specials in one deck
    - does a site ban any hero as well as any character
    - splash a single any hero in a site deck
    - why is my deck illegal with a site and any heroes
    - must i cut my any heroes to add a battlesite
    - can i play any character cards if i have a battlesite
    - opponent used an activator and an any hero is that legal
    - what do i give up by running a battlesite
    - do i have to pick between a site and generic specials
    - are any hero specials allowed in an activator deck
    - does a battlesite replace any character specials
    - my deck has any heroes can i also bring a site
    - which specials are banned from a battlesite deck
    - old any hero cards exempt from the battlesite ban
    - site plus any character specials tournament legal
    - is it either or for battlesites and any heroes
    - can i keep a few universal specials alongside my site
    - does the any character restriction come from the site or base
    - he has a battlesite out and just played an any character
    - must i go without a site to use any hero cards
    - specials anyone can play in a deck with a battlesite
  op-any-hero-restrictions:
    - lay a generic special on a character for later
    - bq to recover an any hero
    - any hero as the second attack after an aa
    - do any heroes work like a character's own specials
    - can specials converted by an ic be placed
    - drawbacks of any character specials
    - can i place an any hero special
    - can an any hero follow up an ally card
    - can i use any heroes with a battlesite
    - can bq fetch an any hero from the dead pile
    - can i follow an aa special with an any hero
    - does an any hero fit in a character's special slot
    - can i place an any hero to save it for next battle
    - ally needs a special will an any hero do
    - can my deck have both a battlesite and any hero cards
    - what are the limits on any hero specials
    - why can't i put an any hero on my guy
    - do any hero cards have to be played from hand
    - can i put an any hero on my reserve
    - get a used any hero back with a bq
    - is an any character card legal after an ally
    - can i chain an any hero off an aa
    - do ic converted specials have the any hero limits
    - can bq retrieve a special that ic made any hero
    - can an ic converted special follow an ally
    - do i have to choose between battlesite and any heroes
    - opponent placed an any hero is that allowed
    - can i run just one any hero in a battlesite deck
    - are any character specials placeable
    - can a dead pile search with bq grab a generic special
    - what can't i do with an any hero card
    - does an any hero count as the ally's required special
  op-any-power:
    - which stat does an any power card check
    - does an any power hit give a color for ko
    - is any power a wild for spectrum
    - best stat is 6 can i throw an any power 7
    - must i call a color on a lone any power
    - requirements for playing the typeless power card
    - how do any power cards work
    - who can play an any power card
    - does any power count toward spectrum ko
    - two colors plus an any power hit is he dead
    - can any power be the third type for a knockout
    - does any power ignore the power grid
    - can every hero use an any power regardless of stats
    - is one high rating enough for an any power
    - can i declare my any power as energy when played alone
    - what type is an any power attack by itself
    - how many any power 7s can my deck have
    - is the level 7 any power one per deck
    - do i use my highest stat for any power
    - can a hero with a single 7 play any power 7
    - does an any power hit fill in a missing color
    - do i need all four ratings for an any power
  op-any-power-opd:
    - is the any power seven an opd
    - multiple 7 any powers in one deck legal
    - errata on the level 7 wild power card
    - does the any power 7 erratum cover other levels
    - unmarked ap 7 copy limit
    - opponent runs three any power sevens
  op-any-team-battlesite:
    - marvel manhattan as a site legal
    - generic location used for activators
    - does a battlesite need a printed roster
    - is omniverse homebase only
    - any team card as my battle site
    - can every location be used as a site
  op-artifact-duration:
    - do artifacts go away at end of round
    - non opd artifact lasts one battle or all game
    - does equipment carry over to the next fight
    - rulebook says artifacts are permanent is that right
    - how long does the siege perilous stick around
    - artifact says each battle does it remain
  op-aspects:
    - which aspects are legal in my deck
    - does a hero or the location use an aspect
    - aspect names a different location than my homebase
    - can i include aspects with no home base
    - what does any homebase mean on an aspect
    - are aspect cards one per deck
    - how do aspect cards work
    - who plays an aspect card
    - what is an aspect card
    - do i need a home base to play aspects
    - can i use aspects that match my battlesite instead
    - can i mix aspects from different locations in one deck
    - does an aspect have to match my home base
    - can every home base use the generic aspects
    - can i run two copies of an opd aspect
    - is there an erratum for a3 aspects
    - what do the number and icon on an aspect mean
    - opponent has another location's aspect in his deck
    - deck building restrictions for aspect cards
    - can my character play an aspect himself
    - changed my homebase can i keep the old aspects
    - what does the place name on an aspect card mean
  op-attack-after-concession:
    - does the winner get a free swing when i fold
    - can i defend against ruthless after giving up
    - can i change my mind about folding after hot head
    - how does carnage's ruthless work on a surrender
    - can they unload their remaining attacks once i give up
    - does taunt force me to keep fighting after i fold
    - can my opponent still attack me after i concede
    - he conceded can i get one last hit in
    - do i need a special to attack after a concession
    - can i throw a power card after they fold
    - am i allowed to block a parting shot
    - can i play an avoid after i have conceded
    - can i play two specials in answer to one concession
    - hot head and ruthless both on the same surrender
    - does an attack after conceding get follow ups
    - how many attacks do i get once they concede
    - can a parting attack hit more than one character
    - i blocked his parting attack can i unconcede
    - when can human torch play hot head
    - does hot head work on a concession before the battle
    - whose turn is it after taunt cancels my concession
    - is it too late for savage land after they concede
  op-attack-reduced-to-zero:
    - attack debuffed to nothing does it fizzle
    - how much damage does a penalized attack deal
    - what stops an attack weakened to zero
    - does minus 2 to attack only make it easier to block
    - can i ignore a 1 with a minus one
    - weakened hit lands for printed or lowered value
  op-attacking:
    - how do i hit an enemy hero
    - do i get to pick the target
    - can all three of my heroes swing in one turn
    - do we alternate attacks
    - what card do i need to deal damage
    - does an unblocked 6 deal 6
    - is damage my stat or the card's number
    - basic steps of making an attack
    - must i attack the character directly opposite
    - what lets me strike more than once a turn
    - how does attacking work
    - what can i do on my turn to attack
    - how many attacks do i get per turn
    - can i attack with just a power card
    - which of my characters can attack
    - who am i allowed to attack
    - what happens if an attack is not defended
    - how much damage does a power card do
    - what counts as a hit
    - does my hero need the stat to attack with a card
    - attack with a level 7 when my grid says 5
    - can i attack without playing a card
    - does my opponent get a chance to defend my attack
    - after i attack is it my opponent's turn
    - can i keep attacking until i run out of cards
    - do i play one card at a time when attacking
    - how does combat go back and forth
    - can any front line hero attack any enemy front liner
    - does the attacker choose who gets hit
    - which power cards can my guy swing with
    - he didn't block how many points does he take
    - can i throw two power cards as separate attacks in one turn
    - does each character get an attack every turn
    - how do i start a fight with a power card
    - does the power grid limit my attacks
    - simplest way to punch an opposing character
  op-avoid-vs-negate:
    - dodge vs cancel which stops what
    - how do i stop an hb raiding my power pack
    - can an avoid stop an ib discarding my allies
    - does a fighting only avoid work on other attacks
    - is a negate just a better avoid
    - answer to a special that aims at no character
    - what is the difference between avoid and negate
    - can i avoid a special that doesn't target a character
    - can i negate a special that has no target
    - does an avoid cancel a special
    - can i avoid an attack on my power pack
    - can i dodge a card that makes me discard placed allies
    - can a negate stop an hb
    - can i negate an ib special
    - can i negate my opponent's avoid
    - can a negate cancel a defensive special
    - negate an attack that cannot be defended by specials
    - can a negate stop a plain power card attack
    - what exactly does an avoid stop
    - what does a negate special do
    - does avoid one attack work on any special
    - can an energy avoid dodge a strength attack
    - avoid names one attack type does it stop others
    - are avoid and negate the same thing
    - special is aimed at me not my hero can i dodge
    - do i need a negate or will an avoid do
    - can i counter the special he blocked with
    - does an avoid need the attack to target a character
    - he dodged my attack with a special can i cancel it
    - which specials can only be negated and not avoided
    - what can a negate not be used against
    - do negates only work on special cards
  op-basic-universe:
    - what stat do i need for a basic universe
    - can a 7 energy guy use kryptonite
    - does the universe card have to match the power card color
    - can i reuse a basic universe next turn
    - energy universe with a fighting power card allowed
    - does a level 5 plus kryptonite make 7
    - is the universe requirement the hero's stat or the card's level
    - how do i pump a power card with a universe
    - is a basic universe permanent equipment or one shot
    - do they have to block the universe boost too
    - how do basic universe cards work
    - can i play a basic universe card by itself
    - does the universe bonus add to damage
    - what does 8 energy to use mean on a universe
    - can a low power card go with a basic universe
    - is a basic universe discarded after one attack
    - does a 5 block a 5 with a +2 universe
    - can a higher rating use a lower requirement universe
    - is meeting the universe requirement exactly enough
    - my hero is below the universe requirement can he use it
    - does a boosted hit count the bonus or just the power card
    - what do i play a basic universe with
    - how does kryptonite work
    - does my plus 2 item card stay on the character
    - what bonuses do basic universe cards give
    - can a strength universe boost an energy attack
  op-battle-phases:
    - order of steps in a round
    - what comes right after drawing my hand
    - do we bet before or after discarding dupes
    - round structure cheat sheet
    - when does the actual fighting start
    - discard first or place first
    - walk me through one hand start to finish
    - at what point do missions get moved
    - what happens before the first attack
    - is venturing done before seeing my cards
    - do we place cards before or after venturing
    - what is the sequence of phases each battle
    - do events happen before placing cards
    - can i see his placed cards before i bet
    - do we wager missions before or after fighting
    - when does a battle end
    - we both passed is the fight over
    - what do we do after the last attack
    - do we still compare totals after someone concedes
    - whole front line is knocked out does the fighting stop
    - when do we check who won the game
    - what phase follows the discard step
    - what comes next once placing is finished
    - missions are staked what happens now
    - can i attack before anybody has ventured
    - is it too late to place after betting
    - turn order summary for new players
    - basic flow of play each round
    - do we alternate attacks during the fight
    - how long do we keep trading attacks
    - which comes first events or venture
    - what are the stages of a hand
    - setup steps between drawing and combat
    - can i bet first and lay cards down afterward
    - how do we wrap up a round
    - quick reference for the phase order
  op-battlesite-codes:
    - what is the one per code rule
    - two negates from different heroes under my location
    - repeat letter codes in a site legal
    - stack several copies of an avoid beneath the battlesite
    - must every site special have a unique code
    - why does the checker say my site card is not checked
    - can two specials under my site have the same code
    - how many avoids of one code fit in a battlesite
    - is the code limit per character or for the whole site
    - different card names same two letters under the battlesite
    - can i put duplicates under my battlesite
    - opponent pulled two same coded specials from his site
    - why does the checker say my site cards clash
    - one per code isn't in the monumental rulebook is it real
    - do the little letters matter when building a site
    - each site character bringing his own copy of one code
    - why was one per code introduced
    - does a blank code pass the battlesite checker
    - typed code differs from the card list in the site checker
    - can i fill my site with the same dodge
    - does a battlesite allow two of the same special
    - two heroes with matching codes which goes under the site
  op-battlesite-hits-venture:
    - does site damage go in my end of battle score
    - is the enemy location a legal thing to attack
    - hit their battlesite for 8 do i add it
    - win the bet by beating on their site
    - can a target character special go at their location
    - does damage on my site help my opponent's total
    - do hits on a battlesite count for venture
    - can i attack my opponent's battlesite
    - do i get points for hitting the location
    - can i aim a character targeting special at a battlesite
    - does attacking the site help me win the battle
    - opponent counted battlesite hits in his venture total
    - do only hits on characters score or site hits too
    - is a battlesite a character for targeting specials
    - does an lc hit on a battlesite add to venture
    - can i swing at the site instead of a hero
    - only hit the battlesite this round what is my total
    - does a power card landed on a site score anything
    - can letting my battlesite take a hit cost me the venture
    - leave location damage out when adding up venture
    - is my battlesite safe from being attacked
    - how much venture is a hit on a battlesite worth
  op-battlesite-homebase-overlap:
    - same name printed on both my location cards
    - homebase and site have a character in common
    - must home base and battlesite rosters be totally different
    - hero on both locations but not in my lineup
    - shared character on both locations is on my team legal
    - does site legality check my four heroes or the homebase list
    - can my home base and battlesite share a character
    - is overlap between homebase and battlesite legal
    - can my battlesite list someone who is on my team
    - battlesite lists a clone of my character is it legal
    - unused homebase member also appears on my battlesite
    - two locations list the same guy can i run both
    - does an unplayed homebase character make my battlesite illegal
    - do i have to leave the shared hero off my team
  op-battlesite-ko:
    - how much damage destroys a battlesite
    - does a location die at 20 like a hero
    - do three colors of hits kill a site
    - what becomes of the specials under a dead battlesite
    - my site got blown up is the game over
    - is there an official rule for killing locations
  op-battlesite-opd:
    - max one per decks in a battlesite
    - two opds from different heroes beneath my location
    - is a site with zero opds legal
    - site opd limit per hero or total
    - load my battlesite with everyone's one per deck
    - does the site's opd need a matching activator
    - how many opds can go under my site
    - opponent fetched a second one per deck from his battlesite
    - must my battlesite include a one per deck
    - does each site character get his own opd
    - can i put a one per deck special beneath a location
    - two different opd cards in the same site legal
    - only one opd for the entire battlesite
    - why is my site illegal with three one per decks
  op-battlesite-ratio:
    - activator count vs number of site cards
    - ten specials under my location but eight activators
    - are extra activators illegal
    - must activators equal the battlesite specials exactly
    - fewer activators than site specials allowed
    - right number of activators for a site deck
    - how many activators do i put in my deck
    - does beyonder count toward my activator total
    - can i add beyonder as a spare activator
    - more cards under the site than i can fetch for options
    - can one activator cover two site specials when deckbuilding
    - counts match but activators are the wrong characters
    - three specials for one site hero need three of his activators
    - is it one to one for activators and site cards
  op-battlesite-team-overlap:
    - one of my heroes is printed on my site
    - doom 2099 on my team with wakanda as site
    - can my base and site share a listed name
    - site roster overlaps with my lineup legal or not
    - is my reserve allowed to appear on my battlesite
    - fielding a variant of somebody named on my site
    - can my battlesite list a character i am playing
    - can i use wakanda as battlesite with doctor doom
    - which locations can i pick as my battlesite
    - does a clone on my team rule out a site
    - same guy on my front line and on my battlesite
    - must the battlesite's characters all be off my team
    - opponent's site names one of his own heroes is that illegal
    - can my listed home base team use that location as site
    - can omniverse be a battlesite
    - can a location with no names be my site
    - home base and battlesite both list a hero i'm not using
    - does a variant on my team block the battlesite
    - my variant shares specials with a site character what is barred
    - why is my battlesite illegal with this lineup
    - only one teammate matches the site is that okay
    - i won't use his specials can the site still list my hero
    - different subtitle of my hero is on the site location
    - do i have to change sites after adding a listed character
    - can i field a hero and have his location as battlesite
    - does the site restriction cover clones or only exact cards
    - are overlapping rosters between my two locations allowed
    - marvel universe or marvel manhattan as a site
    - onslaught's citadel as battlesite with a variant on my team
    - can my team members come from my battlesite
    - does my backup being named on a location disqualify the site
    - how does my lineup limit my battlesite choice
  op-battlesite-team-specials:
    - site holds a card one of my heroes could use
    - bastion on my team and sentinels cards under the site
    - stash my lineup's specials beneath the location
    - left it out of my deck so can the site have it
    - benched hero can play a battlesite special is that illegal
    - which specials does my own team bar from the site
    - can my own characters' specials go under my battlesite
    - can a special legal in my deck go under the site
    - inherent ability lets my guy borrow a card in my site
    - why can't my site hold sentinels specials
    - does my reserve restrict what goes beneath the battlesite
    - same special both in my deck and under my site
    - variant on my team shares cards with a site character
    - opponent's site contains a special his own hero can play
  op-beyonder-activator:
    - is beyonder a free bonus activator
    - one more activator than specials because of beyonder
    - shuffle beyonder into my deck for the site
    - does beyonder break the one to one count
    - two site specials with two activators plus beyonder legal
    - is beyonder exempt from the activator limit
  op-blocking:
    - how do i stop an incoming hit
    - what number do i need to defend a 7
    - do ties go to the defender
    - must the defense match the attack's color
    - whose stats matter when blocking
    - stop a strength attack with an intellect card
    - can a lower card stop a bigger attack
    - defend with a card above my hero's rating
    - does the defender need to meet or beat
    - which card do i play when attacked
    - how does blocking work
    - how do i defend against an attack
    - can a 5 block a 5
    - does an equal power card block the attack
    - do i need a higher number to block
    - attack and defense are the same level who wins
    - can i block energy with fighting
    - can any power type block any other
    - does a block have to be the same power type
    - can i block with a power card
    - can a 4 block a 6
    - can an 8 block a 3
    - is it legal to block with a bigger card than needed
    - does the defender need the stat to use a blocking card
    - can my strength 3 guy block with a strength 6
    - does the power grid apply on defense
    - who plays the power card to block an attack
    - can i use a teammate's grid to block with a card
    - does the attacker's rating affect which card i can block with
    - can i raise my block with a universe card
    - my blocking card is too low can i boost it
    - how high must my defense card be
    - what makes a block successful
    - does matching the attack number stop the hit
    - does the attacker win ties against a block
    - is the block greater than or equal to the attack
    - can power cards be used for defense
    - he swung a 6 what can i stop it with
    - can i stop a red attack with a yellow card
    - my guy is being attacked how do i protect him
    - can i block without a card using just my stats
    - do i need a good rating in the attack's type to block
    - can i defend with a card my hero cannot use
    - same value on both cards is it a hit
    - how do i parry a punch with a number card
    - does the targeted hero have to play the block himself
    - what are the requirements for a power card defense
    - do suits matter when defending
    - must my defense be one more than the attack
    - basic rule for stopping a numerical attack
  op-bonus-no-damage:
    - 5 with a special's +2 lands as 5 or 7
    - is a pump only for getting past blocks
    - does a special's buff help reach 20 damage
    - do i score the printed number or the modified one
    - does a minus from a special reduce damage taken
    - what is the point of attack pluses if they add no damage
  op-both-pass:
    - i pass he passes now what
    - does a double pass finish the round
    - i passed twice but he kept attacking is it over
    - neither player has attacks left what next
    - when do we stop fighting and count venture
    - how many passes close out a battle
    - when does a battle end if nobody concedes
    - what happens when both players pass
    - we both ran out of cards is the round done
    - can i play something after we both passed
    - do the passes have to be back to back
    - he passed then i attacked then he passed is it over
    - opponent just passed if i pass does the fight stop
    - do we compare venture totals after consecutive passes
    - do my own two passes end the battle
    - does an action between passes keep the battle going
    - is there another turn after the second pass
    - how does a hand finish without a concession
    - both of us skip our turn who wins the bet
    - does each player need to pass to finish the round
    - can i end the battle by passing right after him
    - nobody can do anything anymore is the battle finished
  op-clone-homebase:
    - alternate version of a named hero on my location team
    - base says wolverine which wolverine cards qualify
    - does a subtitle break my homebase roster
    - golden age wolverine on the outback official vs new england
    - must i use the original printing for a listed character
    - sub a clone into a theme team
    - age of apocalypse wolverine allowed on the outback
    - does my home base accept any version of a listed guy
    - do clones count as the character printed on the location
    - can two wolverines fill two spots on the outback
    - must the hero's full title match the home base exactly
    - using the subtitled card for an official home base team
    - opponent's base names the regular hero but he plays a clone
    - will swapping in a clone make my home base illegal
  op-clones:
    - two wolverines on one squad allowed
    - same hero different subtitle in one lineup
    - run regular beast next to the brute
    - do alternate versions share the same specials
    - what makes two character cards clones officially
    - can i field two copies of one hero
    - opponent has two versions of the same guy is that legal
    - wolverine and age of apocalypse wolverine as teammates
    - can i put a clone of my front liner in reserve
    - what is the difference between a clone and a variant
    - is beast the brute just beast for rules purposes
    - can the subtitled version play the regular one's cards
    - doubling up on a character under official rules
    - are same name heroes allowed together in a tournament
    - what does clone mean
    - can i build a team of all wolverines
    - does text after the colon make him a different hero
    - do clones have to go on separate teams
    - is golden age wolverine officially a clone
    - are clones interchangeable for specials and activators
    - two printings of one character side by side
    - how many versions of beast may i use at once
  op-cloning-process:
    - hq while cloning process is active
    - sinister says keep dupes but my draw card says discard
    - does cloning process beat a later discard duplicates text
    - when does cloning process kick in
    - drew doubles off an hq under mr sinister's special
    - cloning process vs draw three which has priority
  op-concede-before-battle:
    - bad hand can i give up before anyone attacks
    - do i have to wait for my turn to fold
    - can the player going second surrender before the battle
    - does an early fold dodge parting shot specials
    - can they refuse my surrender before combat begins
    - bail out of a round with no cards played
    - can i concede before the battle even starts
    - is it legal to fold without fighting at all
    - opponent goes first can i quit before his opening attack
    - must one attack happen before anyone can concede
    - who is allowed to concede ahead of the first turn
    - does only the first player get to concede early
    - he conceded before the battle do i get my parting attack
    - can i stop a concession made before the fighting
    - do concession specials trigger on a pre battle fold
    - can i get hit if i surrender before combat
    - drew garbage can i skip this battle entirely
    - is a pre battle concession impossible to cancel
    - can i force him to fight when he quit before turn one
    - opponent scooped before any turns is my after concede card useless
    - does conceding early protect me from anti concede cards
    - do i need initiative to concede before the battle
  op-conceding:
    - is folding a hand the same as forfeiting the match
    - what happens to my bet when i fold
    - do we still add up damage after someone gives up
    - can i surrender after i already passed
    - does my opponent complete his missions if i bail
    - can folding with my last missions ventured lose the game
    - can i quit the round midway to stop taking hits
    - does retreating count as losing the venture
    - do we keep playing after someone concedes
    - can i throw in the towel on my turn
    - if i concede do i lose the whole game
    - what does conceding actually do
    - does concede mean the battle or the entire game
    - opponent conceded did i just win the match
    - can i give up just this one battle
    - who wins the battle when a player concedes
    - i was ahead on damage but conceded who wins
    - do venture totals matter after a concession
    - opponent folded while leading on points do i still win
    - where do my ventured missions go when i concede
    - do i get my wagered missions back if i fold
    - do my missions move up when the opponent concedes
    - is there a penalty for conceding a battle
    - can i concede to save my heroes and play on
    - when am i allowed to concede
    - passed last turn is it too late to concede
    - does passing take away my right to fold
    - can conceding put all seven of my missions in defeated
    - can i win the game off my opponent's concession
    - he bet his seventh mission and i conceded is it over
    - is conceding treated like a normal lost battle
    - do i need any hits landed to win when they fold
    - can i concede instead of attacking on my turn
    - does scooping end the round or the game
    - can i back out of a fight i am losing
    - do we deal a new battle after one side surrenders
  op-dead-is-dead:
    - what does dead is dead mean
    - spectrum and cumulative at once beats ko protection
    - immune to spectrum ko but took 20 and three colors
    - does my immunity still work with only one kind of ko
    - needs 30 to die but has 20 and three types
    - can a special in play prevent a double knockout
  op-deck-size:
    - how big should my draw pile be
    - can i run 60 cards
    - smallest legal deck i can bring
    - is 51 an exact number or a minimum
    - do events change the required card count
    - are my four heroes part of the deck count
    - sealed deck minimum card count
    - upper limit on how thick a deck can be
    - standard card count for constructed
    - do the seven missions count toward deck size
    - how many cards in a deck
    - is there a maximum deck size
    - is there a minimum number of cards for constructed
    - can i play more than 51 cards
    - is a 40 card deck allowed
    - does the 51 include character cards
    - is it 51 plus missions or 51 with missions
    - do i need a bigger deck if i run events
    - how many cards did the 1997 nationals sealed decks need
    - can a sealed deck go over 51
    - what size deck do most people play
    - where does the 51 card figure come from
    - opponent's deck is huge is that legal
    - my deck is one card short of 51
    - how many cards should i shuffle up for a tournament
    - is there an official deck size rule
  op-defeated-characters-pile:
    - which pile do i put a killed hero in
    - is the dead pile for dead characters
    - can dead pile retrieval grab a knocked out guy
    - where do spent events get discarded
    - defeated heroes pile versus dead pile difference
    - what do i do with the character card after he dies
    - where does a ko'd character go
    - can web-headed wizard bring back a ko'd hero
    - what is the defeated heroes pile
    - is defeated characters pile the same as defeated heroes pile
    - what happens to permanent record hits when a character dies
    - do i get my hit cards back from a ko'd enemy
    - do this battle's hits stay after a character is ko'd
    - what happens to placed cards when a hero is knocked out
    - does a dead hero lose the cards placed on him
    - do used events go to the dead pile
    - do ko'd heroes go in with my regular discards
    - can i revive a character by fetching from the dead pile
    - what goes in the defeated characters pile
    - do any lasting specials end when their character is ko'd
    - how do i clean up after a knockout
    - opponent put his defeated hero in the dead pile
  op-defend-after-pass:
    - does he get free hits once i pass
    - still allowed to dodge after skipping my turn
    - how many turns does my opponent get after my pass
    - i passed and he keeps swinging is that legal
    - block with a leftover power card after passing
    - does the fight go on when only one player passes
    - can i block after i pass
    - can i play an avoid after passing
    - opponent passed can i keep attacking
    - he passed but still blocked my attack is that allowed
    - am i defenseless once i pass
    - does one pass end the battle
    - do i get only one more attack after he passes
    - can i unload my whole hand after my opponent passes
    - can my opponent play specials after i pass
    - what happens after only one of us passes
    - can i use a placed card to defend after passing
    - negate an incoming attack after i've passed
    - do defensive specials still work once i passed
    - does passing mean i'm out of the battle completely
    - do turns keep alternating after a pass
    - do i have to say pass again after each of his attacks
    - are attacks on a player who passed unblockable
    - does my opponent have to stop when i pass
    - out of attacks and passed can i still protect my guys
    - he is out of attacks do i keep taking turns
    - can i keep my blocks and use them after a pass
    - is defending an action i lose by passing
    - do normal defense rules apply after a pass
    - can i use non attack specials after my opponent passes
    - how long can he keep hitting me after i pass
    - does blocking break my pass
  op-defensive-special-must-be-needed:
    - sneak a buff into play while blocking
    - overkill a block with an unnecessary bonus special
    - save a turn by dropping a boost on defense
    - social outcast to make a 4 stop a 6
    - dump a useless special when attacked
    - when is a bonus special legal during a block
  op-doubleshot:
    - two heroes combining for one big attack tactic
    - who is protected when blocking with a double shot
    - can doubleshot cover anyone on my team
    - does the partner chip in a card for doubleshot
    - is a doubleshot one swing or two separate attacks
    - are double shots attack only or defense too
    - how do doubleshot cards work
    - how do i play a double shot attack
    - can i block with a doubleshot
    - can a doubleshot defend a teammate
    - who plays the power card in a doubleshot
    - can one character play both the doubleshot and the power card
    - can i play a doubleshot without a power card
    - how many characters does a doubleshot take
    - is a doubleshot a tactic card
    - does the attacked character have to play the doubleshot
    - can the teammate adding the power card be the one defended
    - is doubleshot defending anyone official or a house rule
    - do both doubleshot characters need to be front line
    - can my reserve add the power card to a doubleshot
    - does a doubleshot combine into a single attack
    - can two heroes block one attack together with a tactic
    - what card goes with a doubleshot
    - can a friend add a power card to my doubleshot block
    - two guys doubleshot to save a third is that legal
    - can i use a doubleshot on my opponent's turn
    - do i block a doubleshot once or twice
    - what does the second hero do in a double shot
    - can i throw a doubleshot by itself
    - stop a huge attack with doubleshot plus power card
    - opponent used a doubleshot to shield another character
    - what is the point of a doubleshot card
  op-draw-pile-empty:
    - deck is gone what do i draw from
    - is milling out a loss
    - not enough cards left for a full hand
    - need to draw three mid battle with one card left
    - both deck and power pack are empty
    - can i reshuffle more than once
    - do used specials return when i reshuffle
    - which discards become my new deck
    - out of cards in the middle of a draw effect
    - recycle the power pack right away or next battle
    - what happens when i run out of cards
    - do i lose if my deck runs out
    - draw pile is empty do i shuffle my discards
    - does the dead pile get shuffled back in
    - when do i reshuffle the power pack
    - do i shuffle both discard piles together
    - special says draw but my deck is empty
    - nothing left to draw or reshuffle do we keep playing
    - ran through my deck a second time now what
    - is there a limit on reshuffles
    - only five cards in the deck and i need eight
    - do i skip the draw with an empty deck
    - can you win by decking your opponent
    - is the new deck only power cards
    - how do i rebuild my draw pile
    - do i play short when both piles hold too few
    - reached the bottom of my deck during a fight
    - does the game end when a draw pile is exhausted
    - do spent universe cards go into the reshuffle
    - must i wait until the battle ends to reshuffle
    - what does meta rule 78 say
    - owed extra draws but there are no cards left
    - decked out with no power pack am i dead
    - can my power pack become the draw pile mid battle
    - deck ran dry while dealing my next hand
    - i drew my last card what now
  op-duplicate-of-placed-card:
    - drew a copy of something already on my hero
    - do i check the table when discarding dupes
    - which gets pitched the placed one or the hand one
    - does placing a card protect it from the duplicate rule
    - same level power card in hand and on a frontliner
    - keep the fresh copy and toss the laid down one
    - do placed cards count as duplicates
    - i have a 7 placed and drew another 7
    - can i hold a special i already have placed
    - must i discard a card that matches a placed one
    - placed energy 6 and drew strength 6 which goes
    - can i choose to discard the placed duplicate instead
    - does last round's placed card dupe my new hand
    - one copy placed and one in hand is that legal
    - can i switch a placed card with its duplicate
    - card on my front line guy matches one i drew
    - drew a dupe of a placed card put it on another hero
    - do doubles only count within my hand
    - does an unusable placed card force me to discard its twin
    - placed an 8 earlier can i keep new 8s
    - is the hand copy always the one discarded
    - new draw repeats a card sitting on my character
  op-duplicate-power-cards:
    - two fives in different colors keep both
    - do power dupes go by number or by type
    - how many power cards of one value can i hold
    - energy 8 and strength 8 in the same hand
    - is an any power 6 a double of a fighting 6
    - must power cards be identical to be dupes
    - same color different numbers are they dupes
    - drew three 4s of different types
    - different icons same value do i have to pitch one
    - matching numbers meant for different heroes still doubles
    - are power cards with the same number duplicates
    - can i keep a fighting 7 and an energy 7
    - does color matter for duplicate power cards
    - is a multipower 4 a duplicate of a strength 4
    - are multis exempt from the duplicate rule
    - can i hold two level 8s
    - what counts as a duplicate power card
    - do i discard same level cards of different suits
    - can i keep one 6 of each type
    - are energy 5 and energy 6 duplicates
    - can i hold several fighting cards of different levels
    - drew a pair of 3s must one go
    - is intellect 2 a dupe of strength 2
    - red 6 and green 6 can both stay
    - only one of each number allowed in hand
    - do any power cards dupe regular power cards
    - four power cards all level 5 how many stay
    - is it the level or the icon that makes doubles
    - opponent kept two sevens of different types is that legal
    - does a different power type save a card from discard
    - multi 3 and multi 4 are they duplicates
    - can i keep a wild and a normal card of equal value
    - same rank power cards in one hand
    - two 1s in my draw do i throw one out
    - can i keep one power card of every level
    - equal value attack cards yellow and blue count as copies
  op-duplicates:
    - drew doubles what do i do
    - do i toss both copies or just one
    - are pairs allowed in hand
    - pitch dupes before or after placing
    - place one copy and hold the other
    - three of the same card in my draw
    - is discarding matching cards mandatory
    - what has to leave my hand before the fight
    - do i check dupes before or after events
    - why do i have to throw cards away every round
    - can i keep two of the same card
    - when do i discard duplicates
    - what if i kept a duplicate by mistake
    - caught holding doubles after the venture is it a renege
    - how does the duplicate rule work
    - how many copies of a card may stay in hand
    - can i hang on to a spare copy for defense
    - two identical specials in hand must one go
    - opponent played the same card twice from his starting hand
    - forgot to discard a dupe before betting
    - what do i do in the discard phase
    - do we get rid of doubles every battle
    - can i avoid discarding a dupe by placing it
    - is keeping a second copy cheating
    - can i wait until the fight to dump duplicates
    - dealt repeats do i get to keep one
  op-duplicates-by-card-type:
    - dupe rules for non power cards
    - does a cc special dupe a power card of its level
    - holding two negates for different heroes
    - are two doubleshots considered doubles
    - full list of what dupes what
    - two basic universe cards with the same bonus dupes
    - what makes two specials duplicates
    - when are universe cards duplicates of each other
    - how do i tell if tactic cards are duplicates
    - are clone activators duplicates
    - can i keep a cc special with a same level power card
    - do two different teamworks count as dupes
    - are specials with the same code duplicates
    - where is the duplicate test for each card type
  op-duplicates-on-reserve:
    - does my benched hero's placed card force a discard
    - park an 8 on the reserve to dodge dupes
    - power card on deathbird in reserve counts as a double
    - hawkeye's dynamite delivery placed in reserve and another drawn
    - backup comes in after a ko do i recheck doubles
    - dupe check when a card is playable from the bench
    - do cards placed on my reserve count as duplicates
    - 7 placed on my reserve can i keep another 7
    - does a teamwork on kingpin in reserve count for duplicates
    - rescue operation placed on reserve spider-woman and drew another
    - reserve moved up do his placed cards dupe my hand now
    - same card in hand and on my back row guy
    - can i ignore the reserve's idle cards when discarding doubles
    - when does a reserve's placed card start counting as a dupe
  op-emptying-own-front-line:
    - pull my only active guy back to lock in the lead
    - my own special removed my final front liner who wins
    - do totals matter if i clear my own front row
    - self ko my last fighter with a special while winning
    - benching my only hero counts as losing the round
    - is removing my last guy myself different from them killing him
  op-event-affects-both:
    - are event effects global
    - is the person who played the event immune
    - does my opponent's event apply to my team
    - can my own event backfire on me
    - are event effects one sided
    - do both teams get an event's benefit
    - who does an event card affect
    - does my event only hurt my opponent
    - do i have to obey my own event
    - he played the event do i get the bonus too
    - do events hit everyone at the table
    - does it matter who played the event
    - mission control rules card doesn't say who events affect
    - can i ignore an event the other player drew
  op-event-deck-limit:
    - max number of events i can include
    - use an event from another storyline
    - are there events that work with every mission
    - must i include all of my mission's events
    - multiple copies of one event legal
    - is five events still the limit
    - how many events can go in a deck
    - do events have to match my mission set
    - are events one per deck
    - can i run two of the same event
    - can i mix events from different missions
    - can i build a deck with no events
    - can i run six events
    - how many events does each mission set have
    - deckbuilding rules for event cards
    - can i put any event i like in my deck
    - event doesn't say one per deck can i double up
    - changed my mission set can i keep my old events
    - is there a minimum number of events
    - are there generic events for any mission
    - can i take just one or two of my mission's events
    - is an off mission event legal
  op-event-duration:
    - when does an event wear off
    - are events one battle only
    - is last round's event still active
    - does the result stay after the event is discarded
    - do events have a default duration
    - does a hero killed by an event come back
  op-event-order:
    - each player has an event who goes first
    - does my event override my opponent's
    - are both players' events applied or just one
    - contradicting events in the same round
    - do events resolve simultaneously
    - timing when we both reveal events
    - we both drew events what happens
    - whose event resolves first
    - can two events be active in one battle
    - do opposing events cancel so neither is played
    - opponent already played an event can i still play mine
    - does only the first player's event count
    - does the second player have to discard their event
    - i go first does my event happen before his
    - order of resolving one event from each side
    - do we finish one event before starting the other
    - does initiative decide event order
    - our events conflict do we still play them both
    - is it one event per battle for the whole table
    - going second when does my event take effect
    - two different events flipped one by each of us
    - must we choose between his event and mine
  op-event-power-card-ban:
    - event says no strength power cards are strength specials ok
    - acts as a power card special during an event lockout
    - get around a power card ban with a special
    - event bans an icon does that catch my special
    - difference between banning icons and banning power cards
    - block with a special when an event forbids that power type
  op-event-when-drawn:
    - is playing an event mandatory
    - drew an event what do i do
    - hold an event until mid battle
    - does an event cost me a card in hand
    - event would hurt me can i skip it
    - resolve the event before or after tossing dupes
    - should i announce that i have an event
    - do i refill after playing an event
    - keep an event secret in my hand
    - how do event cards work
    - when do i play an event card
    - do i have to play an event right away
    - can i discard my only event instead of playing it
    - can i save an event for a later battle
    - do i get a replacement card for an event
    - where does the event's replacement card come from
    - can i play an event on my turn like an attack
    - can i wait until after venturing to play my event
    - can i place an event for later
    - do i draw the event replacement before discarding duplicates
    - how many cards do i draw after my event
    - must i tell my opponent i drew no event
    - should we ask about events every round
    - are events optional or forced
    - event in my opening hand does it fire now
    - can i refuse to play a bad event
    - does an event go off before placing
    - can i search my deck to replace an event
    - is the event replacement off the top of my deck
    - am i stuck at seven cards after playing one event
    - timing of events at the start of a battle
    - can i spring an event as a surprise during the fight
    - do i have to reveal an event i was dealt
    - can i sit on an event until it helps me
    - does a played event let me redraw
    - can i start discarding while still holding an event
  op-example-bq-loop:
    - is the double bq trick banned
    - infinite dead pile retrieval with two bqs
    - looping bq specials until time expires
    - what should a judge do about a bq loop
    - two heroes endlessly returning each other's recursion cards
    - does a bq chain count as stalling
  op-example-dark-beast:
    - pull a beast special using a dark beast activator
    - regular beast activating dark beast's cards
    - beast cards under onslaught's citadel via dark beast
    - does beast and dark beast sharing work both ways
    - must the site name dark beast for his activator
    - does dark beast's inherent work as an activator
  op-example-morlock-tunnels:
    - morlock tunnels site activator breakdown
    - can neutralized storm cover the opd at morlock tunnels
    - building a tunnels battlesite with storm and morlock cards
    - does a morlocks activator cover storm specials at the tunnels
    - how many morlocks activators for my tunnels site
    - which storm versions activate storm cards at morlock tunnels
    - can storm neutralized fetch morlock specials
    - which activator gets the morlock one per deck
    - can regular storm activate a morlock card at the tunnels
    - does one neutralized storm count for both morlock and storm specials
    - do storm specials at the tunnels need their own activators
    - can all my morlock activators be storm neutralized
    - do i need an extra morlocks activator for their opd
    - who pulls which cards from morlock tunnels
  op-example-object-bounce:
    - object bounce as a block
    - respond to a universe boosted attack with object bounce
    - is object bounce only for my own turn
    - why can't reed defend with object bounce
    - mr fantastic's anti universe special timing
    - opponent dropped object bounce during my attack legal
  op-example-onslaughts-citadel:
    - beast in my lineup with citadel as the site
    - dark beast activator grabbing beast cards while i field beast
    - why is my citadel site illegal with beast on the team
    - dark beast's own specials under the citadel with beast fielded
    - beast cards not in my deck still banned from the citadel
    - the brute on my squad and onslaught's citadel site legal
  op-example-rogue:
    - rogue plus android endurance immortal
    - how to kill rogue with vision's special on her
    - rogue took 20 in three colors one from a special
    - official example says rogue lives is it outdated
    - did dead is dead kill the rogue endurance trick
    - rogue activating android endurance against a double ko
  op-example-sewer:
    - neutralized storm in my lineup with sewer as the site
    - is sunder legal under the sewer with storm neutralized fielded
    - masque beneath the sewer while i field neutralized storm
    - which morlock specials can my sewer keep with neutralized storm
    - why does fielding storm neutralized break my sewer site
    - does the sewer clash with storm on my squad
  op-example-telepathic-coordination:
    - cancel telepathic coordination as part of a block
    - when can i get rid of telepathic coordination
    - professor x swings for 6 can i counter his earlier buff
    - negate telepathic coordination on my own turn
    - opponent negated my telepathic coordination mid attack legal
    - is telepathic coordination safe from defensive negates
    - telepathic coordination is already out can i negate it when attacked
    - too late to counter telepathic coordination once professor x attacks
    - does negating telepathic coordination take my turn
    - can telepathic coordination be negated on a later turn
    - must i block the 6 rather than remove telepathic coordination
    - stop professor x's attack by cancelling his earlier special
    - how do i answer telepathic coordination with a negate
    - defender wants to strip telepathic coordination in response
  op-example-twisted-mentality:
    - twisted mentality as a block
    - redirect an incoming attack with twisted mentality
    - is the leader's taunt only for my own turn
    - specials guide says twisted mentality works both ways
    - opponent answered my attack with twisted mentality legal
    - why can't the leader defend with twisted mentality
  op-example-wakanda:
    - wakanda site with morlock specials legal
    - three morlock and two storm cards need which activators
    - wakanda doesn't name morlocks so how do their cards get in
    - morlock opd beneath wakanda allowed
    - how many neutralized storms for a wakanda build
    - sample wakanda battlesite setup
  op-extra-attack-after-block:
    - aa got stopped do i keep the bonus swing
    - special was cancelled is the additional attack lost
    - decide on the second hit after seeing the block
    - if successful follow up when the first attack misses
    - is a special's bonus attack optional
    - when do i announce how many extra attacks i'm making
    - my special was blocked can i still make the additional attack
    - does a negate stop the extra attack too
    - must the first attack hit to get the second
    - do i have to make the additional attack
    - must i declare my extra attack before he defends
    - he defended my special does my turn end or attack again
    - block versus negate against may make one additional attack
    - blocked special says if successful do i attack again
  op-extra-attack-cards:
    - which cards are legal for an additional attack
    - ally or doubleshot as the bonus swing after a special
    - must the same hero throw the second hit
    - use a non attack special as my extra attack
    - second attack needs another target but only one enemy remains
    - aspect as the follow up to a special
    - can a teamwork be my additional attack
    - can i follow my special with an any hero special
    - can an activator be used as the extra attack
    - can a teammate make the additional attack from my special
    - can i play a tactic card as the additional attack
    - does an ab's extra attack need a certain power type
    - what counts as an attack for a special's extra attack
    - chain an ally card off an extra attack special
  op-fa-on-defense:
    - does cloaking shield stop the attack coming at me
    - can i drop an fa on the opponent's turn
    - is my hero untouchable all battle after aunt petunia
    - was fa made offense only like dz
    - what is the downside of blocking with an fa
    - did the fa special rules get changed
    - can an fa special be played defensively
    - does an fa avoid the incoming attack
    - can my hero attack after defending with an fa
    - can they target him again after my fa block
    - is there an erratum for fa specials
    - does the specials guide allow fa as a defense
    - how long does an fa played in defense last
    - can i use fa as a dodge when attacked
  op-ff-plaza-bonus:
    - which power cards get the four freedoms plaza boost
    - three stats at 4 is the plaza bonus tripled
    - does torch get the plaza plus when blocking with energy
    - is the fantastic four homebase bonus for blocking only
    - does a rating of exactly 4 qualify for ff plaza
    - does the plaza help blocks in my high stats
  op-ff-plaza-defenses:
    - legal blocks after a four freedoms redirect
    - dodge special on an attack moved by the plaza
    - doubleshot defense after a plaza shift
    - what does using the power grid mean for ff plaza
    - add a basic universe to my four freedoms block
    - does a protection already in play stop a plaza shifted attack
  op-ff-plaza-must-block:
    - four freedoms plaza redirect without blocking
    - let another hero soak the damage using the plaza
    - is defending mandatory after a plaza shift
    - no block in hand can i still use four freedoms
    - opponent moved my attack with ff plaza and didn't defend
    - save a dying hero by dumping the hit via the plaza
  op-ff-plaza-no-reserve:
    - four freedoms redirect to the benched hero
    - is the plaza shift front line only
    - backup is allowed to defend can the plaza use him
    - legal targets for a four freedoms plaza shift
    - opponent sent my attack to his reserve with the plaza
    - can the fourth fantastic four member block via the plaza
  op-fighting-on-after-ko:
    - can healing under 20 keep the hand alive with kirigi
    - does elixir vitae save a hero for good
    - ko'd but still fighting does he die at battle end
    - prevent cumulative ko after he already took lethal
    - any way to rescue a character on borrowed time
    - removed hits during alien creature rampages does he survive
  op-first-in-later-battles:
    - who leads round two
    - i won the venture do i start next
    - who starts after a drawn battle
    - can the winner choose to go second
    - does first player switch every hand
    - opponent gave up the battle who begins the next
    - does the winner or loser go first next battle
    - i lost the last hand do i get to start
    - do we take turns being first player
    - i conceded who goes first now
    - venture was tied who is first next round
    - does initiative pass to whoever won
    - do we flip again for first every battle
    - who has initiative in the second battle
    - does the same person lead again after a tie
    - am i forced to lead after winning a battle
    - keep going first as long as i keep winning
    - how does the lead change between rounds
    - does winning by concession make me first player
    - who opens the following hand
    - can the last round's winner make the loser start
    - turn order after the first battle is over
  op-going-first:
    - how to pick the starting player
    - which player bets first
    - who makes the opening attack
    - what does having initiative mean
    - cut the decks to see who leads
    - choose first player before or after drawing hands
    - who lays down the first placed card
    - does the starter also wager first
    - reveal a random card to determine who begins
    - what does the lead player have to do first
    - who goes first at the start of the game
    - how do we decide who starts
    - who ventures first in a battle
    - who places first in a battle
    - does the first player also attack first
    - flip the top card to see who starts
    - we flipped for first and tied now what
    - can i look at my hand before settling who starts
    - does going first mean i stake missions before my opponent
    - does the second player get to hear the bet first
    - i placed first do i also venture first
    - who throws the first punch
    - which side opens the placing phase
    - method for determining turn order in game one
    - is flipping cards for first player official or a custom
    - in which steps does the starting player act first
  op-grunge:
    - what counts as a multi hit for grunge
    - grunge hit by a dual icon attack
    - can grunge die with no multipower card on him
    - strength or energy special against grunge's inherent
    - onslaught's gestalt landed on grunge does it qualify
    - grunge ko condition explained
  op-hand-after-battle:
    - do i dump my hand at the end of the round
    - can i hold cards over for the following battle
    - do placed cards get tossed along with my hand
    - do i draw back up or start with a fresh hand
    - opponent folded do i lose the cards i was holding
    - how do i hang on to a good card between rounds
    - are unused specials in hand wasted after the fight
    - do unplayed placed cards stick around next battle
    - does the battle winner keep his remaining cards
    - can an if special save my hand when they concede
    - what happens to leftover cards when the battle ends
    - do i keep my hand for the next battle
    - must i discard cards i never played this round
    - does my hand carry over between battles
    - i conceded do i get to keep my hand
    - do both players discard their hands after a concession
    - can i save a power card for next round
    - opponent kept cards from last battle is that legal
    - are placed cards discarded at the end of battle
    - how long does an unused placed card stay on my hero
    - do i have to place a card to keep it
    - is placing the way to bank a card for later
    - both passed with cards in hand are they lost
    - battle ended early what about the rest of my hand
    - is a hand use it or lose it
    - do leftovers get added to my next eight cards
    - do i throw away unused defense cards after the round
    - which cards survive cleanup in hand or placed
    - can i keep just one card from my old hand
    - do i clear placed cards before the next draw
    - can unplayed cards go back on top of my draw pile
    - what does an if special do with my hand
    - do i discard my hand when a renege ends the battle
    - won the venture do i still toss my extra cards
    - never got to use my best special can i keep it
    - do i need to place the same card again each battle
  op-hand-size:
    - opening hand seven or eight
    - number of cards dealt each round
    - how many do i pick up for a new battle
    - can i end up fighting with under eight cards
    - do both players draw the same amount
    - can my hand go above eight
    - does anything change the eight card draw
    - how many cards per hand
    - how many cards at the beginning of the game
    - which homebase alters how many cards i draw
    - what is the starting hand size
    - how many cards do we each get
    - do i draw eight again every battle
    - is the second hand the same size as the first
    - do we deal seven cards or eight
    - how big is a normal hand
    - how many to draw after a battle ends
    - does the player going second start with more cards
    - does the loser draw a smaller hand next round
    - only six cards left after dupes is that legal
    - must i have a full eight to fight
    - why does my opponent have more cards than me
    - is eight a maximum hand limit
    - nine cards in hand after his big bet allowed
    - does onslaught's citadel change my hand size
    - new round how many cards off the deck
    - size of the first draw
    - is it five cards to start
    - do i take eight only once or each round
    - standard draw at the top of a battle
    - how many cards should i be holding to begin
    - draw phase card count
    - can we go into combat with uneven hand sizes
    - what do i deal myself for a fresh hand
    - does the battle winner draw the usual eight
    - is it okay to be short handed after discarding
  op-hard-to-ko:
    - old ruling letting tough heroes survive a double ko
    - is meta rule 89 still valid
    - did dead is dead replace the hard to ko ruling
    - difficult to knock out vs invincible
    - do inherents keep working with ko protection specials in play
    - which is newer hard to ko or dead is dead
  op-healing-with-empty-record:
    - drew a heal while undamaged
    - hang on to a healing card expecting to get hit
    - place a heal for later when nobody is hurt
    - what proves my opponent has a kb
    - is knowing he runs kb enough to hold my heal
    - must i pitch a permanent record heal on round one
  op-heroes-and-villains:
    - good guys and bad guys in one lineup
    - does alignment matter for team building
    - spider-man teaming up with doctor doom legal
    - is the dc hero villain restriction optional
    - do villain marks apply in mixed marvel and dc games
    - which side is an unmarked character on
    - can i mix heroes and villains
    - does my team have to be all good guys
    - what does the hero or villain mark on a character do
    - can batman and joker be teammates
    - opponent has a villain alongside heroes is that allowed
    - must one player be heroes and the other villains
    - why do dc characters say hero or villain
    - can enemies from the comics fight on the same side
    - do marvel teams have an alignment restriction
    - can i ignore the villain symbol
    - my character has no hero or villain label
    - can an unmarked character count as either hero or villain
    - do image characters care about good or evil
    - is there a penalty for adding a bad guy to heroes
    - when does the no mixing heroes and villains rule apply
    - can a villain be the reserve for three heroes
  op-homebase-ability-compulsory:
    - do i have to take the bad part of my homebase
    - morlock tunnels team using training cards anyway
    - can daily bugle teams play multis
    - sanctum sanctorum with a battlesite allowed
    - does the home base ability replace my heroes' inherents
    - can i skip having a homebase to dodge the downside
    - is the home base inherent ability optional
    - can i ignore my home base's drawback
    - do i have to use a home base
    - do character inherent abilities still work with a home base
    - can i turn off my homebase ability for a battle
    - what is the restriction on a morlock tunnels team
    - are multipower cards banned with daily bugle as home base
    - do location and hero inherent abilities both apply
  op-homebase-allowed:
    - does a homebase lock me out of any heroes
    - run a base and a site in one deck
    - generic specials together with a home location legal
    - is the homebase ban on any character cards gone
    - home base plus activators allowed
    - can i run base site and any heroes all together
    - can i have both a home base and a battlesite
    - are any character specials allowed in a home base deck
    - do i have to choose between base and site
    - opponent has two locations out one base one site legal
    - does sanctum sanctorum allow a battlesite
    - my home base text forbids a site does that stand
    - must i drop my any heroes to use a home base
    - which combinations of base site and any character cards work
    - adding a battlesite do i lose my home base
    - is a home base only for battlesite decks
    - can i play a home base with any heroes and no site
    - does having a base let me mix site and any heroes
    - are homebase and battlesite mutually exclusive
    - i thought home bases banned any character specials
    - can a home base stop me from using a battlesite
    - already running any heroes can i add a home base
  op-homebase-list:
    - official theme team exempt from sum deck
    - three heroes on the location and one outsider legal
    - 79 point onslaught's citadel lineup allowed in tournaments
    - any legal way to exceed the official team budget
    - is a homebase mandatory under standard rules
    - do stat totals matter when my base names everybody
    - can i go over 76 with a home base
    - all four guys are on my location do i count points
    - do all my characters have to be on the home base
    - does my reserve need to appear on the home base
    - can i use a base that names only some of my team
    - does omniverse remove the sum deck limit
    - marvel universe as home base still have to count stats
    - does marvel manhattan let me run an overpriced team officially
    - can any four heroes use omniverse
    - opponent's team is over the limit but has a home base
    - why is the citadel team allowed so many points
    - what does a home base do for team building
    - can i skip the home base in an official tournament
    - does a clone keep my team's point exemption
    - does a variant spoil the home base point waiver
    - must i meet the base's extra requirements to ignore points
    - how do people legally field four huge characters
    - does home base override sum deck
    - is there a maximum total for a listed location team
    - one guy isn't printed on my base can i still use it
    - onslaught sentinels dark beast and x-man officially legal
    - does every home base waive the point limit
    - old three grid heroes all on my base does 58 apply
    - who am i allowed to field with a named home base
    - two listed heroes enough to claim a home base
    - over budget squad with no home base legal officially
  op-how-to-win:
    - what is the goal i'm playing for
    - how does a player lose the game
    - can i win on missions without killing anyone
    - does wiping out the enemy team end the game
    - what does abandoning the mission mean
    - is winning one battle enough to take the game
    - last hero dies as i complete my seventh mission who wins
    - mission victory or ko victory which comes first
    - all my missions are lost but my heroes are alive
    - different paths to victory
    - how do you win
    - when is the game over
    - how many missions must i complete to win
    - do i need to ko everyone and finish my missions
    - all seven missions defeated do i lose
    - must i knock out all four of his characters
    - i completed every mission but he has heroes left
    - what are the victory conditions
    - killed his whole team but i'm behind on missions
    - difference between winning a battle and winning the game
    - he ko'd my last guy but lost his last mission
    - are missions or knockouts checked first at game end
    - can i win by making him lose all his bets
    - can i win without completing my mission
    - all my characters are dead is that game
    - can i keep playing with every mission in the defeated pile
  op-identical-events:
    - my opponent and i flipped the same event
    - mirror match event once or twice
    - does a second copy of an event get ignored
    - matching effects from different mission sets both count
    - newsletter vs guide on doubled events
    - is the effect doubled when we share an event
  op-image-teamwork-misprint:
    - teamwork with +1 strength and +1 intellect typo
    - why does my image tw show two plus ones
    - should the intellect boost on this teamwork be +2
    - do i play the +1 +1 teamwork as printed
    - image set teamwork printing error
    - do all 6 to use teamworks give +1 then +2
  op-inherent-ability:
    - what does ia stand for
    - built in power printed on a character card
    - is my homebase's effect optional
    - does a location ability replace my heroes' abilities
    - some heroes have rules text and some don't
    - can i choose to ignore my base's drawback
    - what is an inherent ability
    - what is the text under the power grid
    - does a home base have an inherent ability
    - do home base and character inherents both apply
    - am i forced to use my home base inherent
    - where do i find a hero's passive ability
    - small print below my guy's stats what is it
    - can i switch off my location's ability
  op-invincibility:
    - opponent stacked specials so his hero can't die
    - immune to both spectrum and cumulative what kills him
    - is true invulnerability possible
    - two protection specials cover each ko type now what
    - official rule for invincible characters
    - does a double ko get through total immunity
  op-knockout-thresholds:
    - how many hit points does a character have
    - exactly 20 damage dead or alive
    - how does a spectrum ko work
    - what is a cumulative ko
    - three small hits of different types enough to kill
    - do i need both 20 points and three colors to ko
    - does a multi fill in the third color for a kill
    - do i need all four types to knock someone out
    - ways to kill an enemy hero
    - energy fighting and any power hits is that a ko
    - how much damage does it take to kill a guy
    - when is a character knocked out
    - does a ko need 20 or 21
    - is my hero still alive at 19 damage
    - do hits have to exceed 20 or just reach it
    - how many different power types for a ko
    - does any power count as a type for spectrum
    - does intellect count toward a spectrum ko
    - hit by energy strength and fighting is he dead
    - can a guy die with less than 20 damage
    - can 20 points of one color knock someone out
    - three hits of the same type is that a ko
    - two colors plus a multipower hit does he die
    - is multipower wild for spectrum ko
    - can a multi count as a type it doesn't show
    - does any power damage add toward the 20
    - difference between spectrum and cumulative ko
    - do all characters have the same health
    - is there a minimum damage for a spectrum kill
    - what is the rainbow kill rule
    - how many points to ko iq morbius
    - how many types to spectrum iq ghost rider
    - can specials spectrum ko iq rogue
    - do multipower power cards spectrum ko iq deadpool
    - what does it take to knock out grunge
    - can android endurance stop a ko at 20 points
    - do bonuses that raise the ko number stack
    - special acting as a power card against rogue's ko immunity
    - can a character be immune to both kinds of ko
    - 20 damage and three types on a protected hero dead
    - spectrum and cumulative at once does ko protection save him
    - do two power types knock a character out
    - which three colors do i need for a kill
    - how do characters die
    - how much life does each hero start with
    - can an inherent ability change how much damage kills
    - does an any power hit work as the missing third color
    - four types exist now is spectrum still three
    - do hits add together toward a knockout
    - morbius has 20 points and three types is he out
  op-ko-hits-venture:
    - killed his guy do i lose my points on him
    - does damage on a dead hero still score this round
    - do this battle's hits get cleared when he dies
    - does letting my hero die erase their venture points
    - can i play ge after the knockout to dump the hits
    - do we tally hits on fallen characters at battle end
    - do hits on a knocked out character count for venture
    - does the killing blow count toward my venture total
    - do i score the attacks that killed his hero
    - opponent scooped up my hits with his dead character
    - should current battle hits stay out after a ko
    - my guy died does the opponent still get those points
    - is it bad for my score to ko a character
    - does a knockout reset the venture damage on that hero
    - he says dead characters do not count in the total
    - do i leave a dead hero's fresh hits on the table
    - are points on a defeated character wasted
    - two hits and a kill this battle do all three score
    - does my venture total drop when my target dies
    - can i win the battle with damage on a corpse
    - do we count only living heroes' hits for venture
    - ko my own character with ge do his hits score
    - does sacrificing my hero with a ge deny venture points
    - does a kb hit score if it makes the kill
    - is a kb knockout hit worth any venture
    - can ge clear hits from an already dead hero
    - can a special remove a scoring hit from a dead character
    - what happens to this round's hits after a knockout
    - do old hits go back while new hits score after ko
    - when adding up the battle include the guy who died
    - does damage dealt before a ko still help my bet
    - do i keep venture credit after finishing off a character
  op-ko-is-immediate:
    - does a hero die right away or at end of battle
    - can my guy keep attacking this round after lethal damage
    - is there a window to heal before he drops
    - does a dying character get one last action
    - third color just landed is he out now
    - can i cancel the fatal hit next turn and survive
    - when exactly is a character knocked out
    - can i remove a hit to undo a ko
    - does negating the killing hit bring my character back
    - does a ko happen in the middle of a battle
    - can my hero finish the battle after reaching 20 damage
    - can i heal a character who just got ko'd
    - does removing a hit from a ko'd character lower venture
    - can a knocked out hero still block this battle
    - do we wait until venture is counted to check for kos
    - can any card let a character fight on after a ko
    - is a knockout instant
    - hits drop below the ko limit does he come back
    - can my guy play a special after taking the killing blow
    - opponent kept using a hero who should already be dead
    - too late to heal once the knockout hit lands
    - are there exceptions to being knocked out immediately
  op-last-character-teamwork:
    - sole survivor holding a teamwork card
    - three heroes dead can i still throw allies
    - does a solo hero get the teamwork's opening attack
    - last man standing with ju keep teamworks
    - which cards stop working with one hero remaining
    - everyone else is knocked out are ally cards useless
    - can i play a teamwork with only one character left
    - can my last hero play an ally card
    - can my last character use a tactic card
    - down to one guy are my teamworks dead cards
    - does an ally card need a living teammate
    - can a lone hero follow up his own teamwork with ju
    - does ju let my last character play allies too
    - all teammates ko'd can i still attack with a teamwork
    - opponent's final character played a teamwork is that legal
    - can i use an ally alone and play my own special
    - is there any way to teamwork with no teammates
    - one on one endgame are teamworks and allies playable
    - are teamworks unusable once three characters are defeated
    - how many characters must be alive to play a teamwork
    - how many follow ups does my last hero get with ju
    - can my only remaining hero be his own teammate
  op-last-front-line-ko:
    - all three front guys dead does the round stop
    - who takes the venture when one side's front row is wiped
    - can my reserve keep fighting from the bench with nobody up front
    - no enemies left up front can i keep scoring
    - lost my last active hero but ahead on points
    - do missions still move after the final front liner falls
    - does the battle continue when only my reserve is left
    - last front line hero knocked out what happens now
    - can i play my remaining cards after my front line dies
    - does wiping their front line automatically win the venture
    - reserve has playable specials does the battle still end
    - do we total venture immediately once the front line is empty
    - can i win the battle with no front liners left
    - killed his last front guy do i get more turns
  op-ld-and-battlesite:
    - does li'l rogue shut down the whole battlesite
    - can i block with site specials while under ld
    - which site cards still work after an ld lands
    - non attack battlesite specials during a site lockout
    - drew an ld and they have no battlesite
    - can i answer their activator attack with li'l rogue
  op-locked-cards-stay-in-hand:
    - hit by a ga do i dump that hero's specials
    - bd shut down my stat what about my hand
    - keep dead cards after getting locked down mid fight
    - is holding cards disabled by a special a renege
    - hero can't play specials anymore do i have to toss them
    - pretend my locked out cards are still live
  op-losing-from-completed:
    - bet finished missions and lost the battle
    - risk of wagering from the completed pile
    - do completed missions fall one step or two
    - failed to rescue a defeated mission where does my stake go
    - can a won mission go straight to defeated
    - does a lost completed bet return to reserve
    - what happens if i venture from completed and lose
    - where do completed missions go when i lose the venture
    - lost with two completed missions ventured are they defeated
    - ventured from completed and lost reserve or defeated
    - how far down does a lost completed mission move
    - do completed missions skip reserve when lost
    - do i keep my completed missions if their venture fails
    - penalty for losing a bet made with completed cards
    - can a completed mission become uncompleted by losing a bet
    - gambled missions i already won and got beaten
    - opponent lost his completed wager which pile does it drop to
    - lost my top pile stake does it go middle or bottom
    - is a losing completed venture only demoted one level
    - must i complete a mission again after losing it from completed
    - downside of risking finished missions to recover a lost one
    - how does the online program handle losing a completed stake
  op-meta-1:
    - can i skip the additional attack on my special
    - does the first swing need to land for the bonus attack
    - they dodged my aa can i keep attacking
    - special got negated do i lose the second swing
    - play may make 1 additional attack with nothing to follow
    - is the extra swing forced when the card says may
    - do i have to use a special's follow up attack
    - first attack was blocked do i still get the extra one
    - can i follow up after my special is negated
    - does an avoid cancel my additional attacks
    - can i take only some of the extra attacks granted
    - does negating his special stop the bonus attacks too
    - is may on an ally optional like on a special
    - can i end my turn without the additional attack
  op-meta-10:
    - card says make a fighting attack what can i use
    - can any-power be declared as the required energy attack
    - does additional strength attack include specials
    - does energy attack mean energy power card only
    - can a multi called as intellect fill an intellect attack
    - what qualifies when a special asks for an attack by color
  op-meta-101:
    - redirect an attack so it fizzles
    - must the new target be affected by the shifted attack
    - move a placed card discard onto a guy with nothing placed
    - is shifting to blank a special legal
    - can my bodyguard soak an effect that can't touch him
    - old column allows shifting for no effect is it still valid
  op-meta-102:
    - can i splash specials from a fifth hero
    - my card plays any special so can i pack outsiders
    - must every named special match one of my four
    - deck check flags a special from a hero i'm not running
    - is a deck with a stray character's special illegal
    - does a copy ability change which specials i can build with
  op-meta-103:
    - can i burn a heal on an undamaged hero to stall
    - play discard a placed card when they have nothing placed
    - does a discard special need a valid target
    - target has a hit but no placed card is it legal
    - can i force a hand discard that might whiff
    - nothing to discard but the card has a second effect
  op-meta-104:
    - dead but still fighting can he use his placed cards
    - does a hero on borrowed time keep his old damage
    - when do i clear the cards off a last stand character
    - event lets knocked out heroes finish the battle what stays
    - is he technically dead while he keeps fighting
    - does healing save a hero whose ko is postponed
  op-meta-108:
    - do enemy kills count for per ko'd character bonuses
    - does a doomed hero still in play count as dead
    - whose dead heroes does my special refer to
    - does ka count knockouts on both teams
    - lethal damage but still up front is he ko'd for specials
    - can i use a dead enemy for a ko'd character effect
  op-meta-11:
    - special says combine with a fighting card what qualifies
    - can a wild stand in for a named color card
    - does energy card mean power cards only
    - is a rainbow card a strength card for specials
    - can a fighting special count as a fighting card
    - why can't i use any-power where it says intellect card
  op-meta-110:
    - attack says no fighting cards can i block with fighting
    - does the ban start when played or when it lands
    - can i dodge with a special if it forbids specials on hit
    - is a lockout attack active while i am defending it
    - am i already restricted before the hit connects
    - stop a color lock using that same color
  op-meta-111:
    - does a multi keep all its symbols after i pick a type
    - do only the declared icons matter on a card
    - avoid an attack with a strength icon versus a multi
    - do the follow up symbols on a teamwork count as icons
    - card has two symbols and i only use one
    - can i dodge an icon effect by calling another color
  op-meta-112:
    - drew an anti site card and they run no site
    - do i have to pitch a special that can never be used
    - the thing my card targets isn't in this game
    - is la a dead draw against a deck with no battlesite
    - can i hold a targetless special just to pad my hand
    - must i discard if a target could still be created later
  op-meta-113:
    - do i score for destroying an attackable special
    - does the attacking card stay as a hit on a special
    - does one hit kill a special that can be attacked
    - are both cards discarded after i smash their special
    - he hit my shield special does he get points
    - do i lose my attack card when knocking out a special
  op-meta-114:
    - proper way to discard at random
    - do i pick my own random card or does my opponent
    - shuffle and lay cards face down for a random pick
    - can the opponent see the cards when picking randomly
    - official procedure for selecting several cards at random
    - who draws the card when it says randomly
  op-meta-116:
    - does a wipe of specials in play clear damage specials
    - how far does discard all specials in play reach
    - does li'l iceman remove ongoing team effects too
    - are old special hits safe from an in play sweep
    - does kl clear this battle's special hits
    - does an in play wipe catch cards stuck on other heroes
  op-meta-12:
    - redirect onto my untouchable hero does the attack fizzle
    - does existing immunity apply to a hit moved onto him
    - shift plus can't be attacked combo does it work
    - shield was up before the attack and i shift to him
    - can i play fresh protection after redirecting an attack
    - does an ongoing card help block after a shift
    - do specials already in play defend a shifted attack
    - does shifting to a hero who cannot be attacked stop it
    - does a shifted attack bypass protection that was already out
    - opponent shifts everything onto his immune guy does that stop it
    - do i need a new defense after shifting to a protected hero
    - does last turn's shield stop a redirected hit
    - can new protection stop an attack shifted by four freedoms plaza
    - why does my lasting defense fail against shifted attacks
  op-meta-120:
    - card just says hit which pile does it mean
    - can i heal damage i took this round
    - can a generic heal clear wounds from earlier battles
    - is remove a hit limited to the permanent record
    - do i choose between fresh and old damage when healing
    - does unspecified hit cover both current and permanent
  op-meta-121:
    - does twisted mentality stop me hitting their site
    - forced to attack one guy can i go after the location
    - can i still make the player discard under a must attack effect
    - does a taunt style card cover the battlesite
    - does twisted mentality only limit which hero i pick
    - what else can i target while a decoy is up
  op-meta-122:
    - do on hit effects trigger when hitting a location
    - if successful target may not attack used on their site
    - can i attack the site with an if successful special
    - hit the battlesite do i still draw my card
    - does a character rider fizzle against an attackable special
    - which extra effects still work on a site hit
  op-meta-123:
    - does a revived guy still add to my dead count
    - count per character bonuses now or at their peak
    - hero died then came back does he count for per ko
    - do earlier events change a for each character count
    - does a per front liner special use the current number
    - special counts fallen heroes but one was brought back
  op-meta-124:
    - ongoing +2 defense against an attack no special can block
    - does a buff from an earlier turn still help me block
    - is using an active special the same as playing one
    - does can't be defended by specials switch off existing ones
    - my shield was already out does it work on this attack
    - when can't a previously played special help my defense
  op-meta-125:
    - how many self follow ups does ju give
    - can one guy do all three teamwork attacks
    - with ju can i choose either listed follow up
    - must a ju follow up match the teamwork's colors
    - can one-man army take the second teamwork bonus
    - solo teamwork special lets me attack how many times
  op-meta-126:
    - holding hot head and ruthless can i fire both when they fold
    - is there a limit on specials after a surrender
    - stack several parting attacks on one fold
    - can i taunt and also attack off the same concession
    - first after concede special got blocked can i play another
    - do i pick just one response when they give up
  op-meta-128:
    - the fatal special got cancelled later is he still dead
    - removed the third color after a spectrum ko
    - can i un-kill a hero by taking damage off
    - does a knockout reverse when the hit disappears
    - heal a dead guy back below lethal
    - does an ee after the kill put him back in play
    - does removing hits bring a knocked out character back
    - can master mold undo a ko
    - does negating the killing hit afterwards revive my hero
    - dead hero is now under 20 damage does he return
    - can i heal a character after the ko to save him
    - is a ko final even if the damage is removed
    - opponent healed his dead guy and stood him back up
    - can a late negate take back a knockout
  op-meta-13:
    - how many times can one attack be redirected
    - pass a hit along through two bodyguards
    - already moved the attack can i move it again
    - chain shifts across my whole team
    - can i shift an attack back to the original target
    - use a second redirect on the same swing
    - can a shifted attack be shifted again
    - can i shift the same attack twice
    - is there a limit of one shift per attack
    - can the new target pass the attack to someone else
    - opponent bounced my attack between three heroes is that legal
    - two shift cards in play can both move one attack
    - does a redirected attack have to stay on its new target
    - is double shifting allowed
  op-meta-131:
    - retreat my only fighter to freeze the score
    - is clearing my own front row an automatic venture loss
    - my special takes my final active hero out of play
    - does the battle continue after i bench my only front liner
    - leading on points and i remove my own last guy
    - does the self removal loss apply when i remove their last hero
  op-meta-139:
    - must i call the color before they respond
    - can i hold off picking the mode until it resolves
    - do i get to know his choice before i use my negate
    - when do i announce which stat bd turns off
    - he wants me to defend without saying what he picked
    - is the decision made on playing the special or on landing
  op-meta-140:
    - topdecked a teamwork with a special but nobody can join
    - flipped an ally and have no special to follow
    - do mandatory follow ups apply to a blind drawn attack
    - draw and attack special reveals a tw what now
    - can i use just the first hit of a flipped teamwork
    - random card off the deck needs a partner's attack
  op-meta-143:
    - hit went to the permanent record early am i still locked
    - does gf get rid of an on hit effect
    - swap an old special hit into this battle does it retrigger
    - does the rider keep going after the damage card moves
    - can an if successful effect fire twice by moving the hit
    - does a moved hit's penalty last the rest of the battle
  op-meta-145:
    - special doesn't say when it ends
    - is an opd effect permanent
    - does a regular special wear off after the round
    - do i keep a buff with no time limit printed
    - does a one shot opd keep working all game
    - does an ordinary special's effect carry into the next battle
  op-meta-146:
    - cannot be affected versus cannot be defended difference
    - does unaffected by specials ignore my ongoing protection
    - my buff was out first does it work against a jy
    - can an active vertigo redirect an attack immune to specials
    - does immune to specials mean only newly played ones
    - does the a3 aspect erratum shut out cards already down
  op-meta-148:
    - can i wait for the follow up before cancelling a teamwork
    - took the first teamwork hit is my db too late
    - can a bystander hero shut down a tw
    - does the anti teamwork special work on the partner's power card
    - timing for a special that stops an entire teamwork
    - teamwork aimed at someone else can my db guy block it
  op-meta-149:
    - does a venture bonus move extra mission cards
    - is plus to venture just added to my battle score
    - does minus 3 venture mean they wager fewer missions
    - difference between venture total and missions ventured
    - when does a venture modifier get counted
    - can a venture total special raise the stakes
  op-meta-15:
    - does dodging one card of a combo stop everything
    - attack with a self buff got stopped is the buff lost
    - can part of an attack get through a defense
    - two color attack and my avoid covers only one color
    - does any leftover damage land after i avoid half
    - wiki says am bonus stays after a block is that right
  op-meta-150:
    - can target character specials be aimed at their location
    - does the site count as a character for targeting
    - use a hero lockdown card on the enemy battlesite
    - can a target character card go after an attackable special
    - what are legal targets when it says target character
    - freeze their site with a special meant for heroes
  op-meta-151:
    - my big attack was dodged am i still unable to attack
    - do self penalties only apply when the special lands
    - does my team suffer the side effect on a blocked special
    - special got negated is my hero free to attack again
    - do i pay the price for a special that whiffed
    - blocked versus negated for my own special's downside
  op-meta-152:
    - card just says opponent does it mean one hero
    - is target opponent the same as target character
    - does opponent on a special mean the person playing
    - do i pick a single enemy when it says target
    - does this special hit one guy or the other player
    - what does the word target change on a special
  op-meta-153:
    - holding a stat booster can i keep too high power cards
    - does a draw 3 justify keeping unplayable cards
    - is a tutor for the enabler enough to keep a dead card
    - keep a teamwork with no power card thanks to power port
    - enabler is under my battlesite can i keep the unusable card
    - does the unlocking special have to be in my hand
    - can i keep unusable cards if a special makes them usable
    - does a placed special let me keep otherwise unusable cards
    - is an hq enough to hold unusable cards at discard
    - can i keep a dead teammate's cards for substitute death
    - enabling special is still in my deck must i discard
    - can i keep unplayable cards if bq can retrieve the enabler
    - what counts as an available special in the discard phase
    - can i hold an unusable card hoping to randomly draw help
  op-meta-154:
    - bet completed missions and won but nothing is in defeated
    - what do i gain by risking finished missions
    - my last lost mission got rescued mid battle what moves now
    - can wagering completed cards advance missions from reserve
    - do completed bets only recover defeated missions
    - special emptied my defeated pile is my completed wager pointless
    - can completed missions be ventured to move reserve missions up
    - won a completed pile venture with an empty defeated pile
    - which pile moves up when i win with completed missions
    - last defeated mission went to reserve does my completed bet count
    - does venturing from completed only pull from the defeated pile
    - can a completed wager push the rescued mission on to completed
    - do i get anything for completed missions with none defeated
    - opponent advanced reserve missions off a completed bet is that legal
  op-meta-155:
    - are placed cards shared by the whole team
    - use a card sitting on one hero with a different hero
    - can my copycat grab a special placed on his partner
    - is a placed power card locked to that guy
    - follow up a teamwork with a card placed on someone else
    - who is allowed to use a card once it's placed
    - can a teammate play a card placed on another character
    - i may use a teammate's specials does that include placed ones
    - can i defend with a power card placed on another hero
    - can anyone use a placed any hero special
    - does a placed card belong only to that character
    - opponent attacked with a card placed on a different guy
    - can a hero borrow his neighbor's placed universe card
    - can a special let me use someone else's placed card
  op-meta-156:
    - can i reuse a generic any hero special with recursion
    - return a spent activator to my hand
    - what is off limits when pulling from my graveyard
    - can wizard in top hat and tails recover activators
    - wiki says bq gets any activator but beyonder true
    - does take any card from dead pile include any heroes
  op-meta-158:
    - do i reveal cards while digging for the first special
    - can i choose which one when it says first power card
    - do i dig from the top or the bottom
    - flip one at a time until i hit the right kind
    - can i look through the pile secretly for the first match
    - when do i stop flipping for the first card of a kind
  op-meta-16:
    - does draw 3 become draw 5 with a +2
    - does a buff make them discard more cards
    - do pluses affect numbers in the text box
    - does all actions +1 improve a special's effect
    - is only the attack or block value boosted on a special
    - does a boost give more additional attacks
  op-meta-17:
    - with +2 defense can avoid 9 or less stop an 11
    - does avoid 9 or less stop exactly 9
    - can a capped dodge stop an effect only special
    - does a no number attack count as zero for avoids
    - does my team's minus shrink avoid 6 or less
    - do buffs change the cap on a dodge
    - do defense bonuses raise an avoid's number limit
    - can avoid 9 or less stop a non numerical special
    - does a defense penalty lower what my avoid can stop
    - can i avoid a 10 with a 9 or less
    - does or less include the number printed on the avoid
    - is the limit on an avoid fixed
    - does a limited avoid need the attack to have a value
    - team bonus plus a numbered dodge stops a bigger attack
  op-meta-18:
    - does a banned symbol spread to cards played with it
    - one card in my combo has the forbidden icon
    - does icon hate cover the card paired with it
    - training shows a barred symbol but my power card doesn't
    - icon avoid when only the helper card has the symbol
    - does a special share icons with its combined power card
  op-meta-19:
    - benched hero's card says playable from reserve can i hold it
    - do back row specials have to be placed to be used
    - can my reserve play his card straight from hand
    - must i toss a from reserve card in the discard phase
    - am i forced to reveal a reserve playable card by placing
    - keep kingpin's teamwork in hand while he is in reserve
  op-meta-2:
    - can i keep my extra attack a surprise
    - must i call my follow up before they defend
    - do i lose the bonus swing if i didn't announce it
    - opponent asks if i will follow up must i answer
    - boost depends on number of extra attacks when do i commit
    - do i declare both attacks up front with an aa
  op-meta-20:
    - special 4 plus power card 3 what stops it
    - do i defend a combo separately or as a total
    - is beating the higher of two combined cards enough
    - how do i work out the level of a combo attack
    - can one avoid stop both halves of a combo
    - can i use a small block on half an ae
    - do combined cards add their values together
    - what number do i need to block a combined attack
    - is a special combined with a power card one attack
    - can a 5 block a 4 combined with a 3
    - must i beat the sum of an ae and power card
    - my avoid covers only one combined card does the other hit
    - do i need two defenses against two combined cards
    - wiki says ae values do not add is that right
  op-meta-21:
    - does a special let me cheat in a too high power card
    - must my hero qualify for the card paired with a special
    - can a strength 3 guy combine a strength 7
    - does the additional attack ignore stat requirements
    - special says the combined card need not be usable
    - partner supplies the card does he need the stat
  op-meta-22:
    - does an avoid work on absolutely anything
    - can i use a dodge when my site is attacked
    - must the avoid match the attack's type
    - avoid a special that makes me the player discard
    - strength only dodge against an intellect hit
    - does a hero have to be targeted to use an avoid
    - can an avoid protect a battlesite
    - can i avoid an attack aimed at the player
    - can avoid 1 energy attack stop a fighting attack
    - what kinds of attack can an avoid stop
    - can troublemaker still defend my battlesite
    - can i dodge a special that targets no character
    - does an avoid naming no type work on any character attack
    - opponent used the wrong kind of avoid is that legal
  op-meta-24:
    - can i hide my hero in reaction to being attacked
    - does cannot be attacked stop the attack already coming
    - must protection specials be set up ahead of time
    - only energy attacks can target him playable as a block
    - which protection cards were errata'd to offense only
    - can i put up a can't be attacked card proactively
    - can a may not be attacked special be played defensively
    - can i play a dz special on defense
    - is an ln special offense only
    - can object bounce be used as a defense
    - can a special that stops them attacking block the current attack
    - do protective specials work on either player's turn
    - he attacked and i made my guy untargetable is that legal
    - can i spend my turn playing a special that limits targeting
  op-meta-25:
    - can a hero take a hit meant for my site
    - dodge a special that hits my hand
    - can a bodyguard absorb an effect aimed at me
    - does an attack need a hero target to be redirected
    - can i still negate a special i can't avoid or shift
    - can target opponent attacks be redirected
    - can i shift an attack off my battlesite
    - can an attack on the opponent be avoided
    - can i shift a special that targets the player
    - does target opponent mean a character i can dodge with
    - which attacks cannot be shifted
    - card just says opponent can my hero avoid it
    - how do i defend a special aimed at me personally
    - can i redirect a battlesite attack onto a character
  op-meta-29:
    - does a dodged special still get its bonus effect
    - does successful mean the attack has to land
    - do on hit effects trigger when the attack is stopped
    - negate the hit next turn does the ongoing lock end
    - can a later negate reverse what the hit already did
    - what makes an attack count as successful
  op-meta-3:
    - numeric versus non numeric cards difference
    - how can i tell if a special is numerical
    - where on the card must the number be to count
    - is draw 3 cards a numeric special
    - does a power card count as a numerical attack
    - special with a value in the corner is it numeric
  op-meta-30:
    - am i forced to do the on hit effect
    - my special landed but i don't want the extra part
    - if successful says may do i have to
    - on hit effect would hurt me can i ignore it
    - special hits but its bonus effect is impossible
    - can i take only the damage and waive the rest
  op-meta-31:
    - can i use a teammate special on the hero playing it
    - does all teammates include the caster
    - can i pick my benched guy as target teammate
    - is the homebase considered a teammate
    - who qualifies as a teammate on a special
    - does a buff for every teammate reach the back row
  op-meta-32:
    - can i hold a heal before taking any damage
    - card only works if they do something first must i pitch it
    - hang on to a situational special just in case
    - place or discard a special that relies on the enemy's move
    - my other cards can create the condition can i keep it
    - can i keep a heal because they run kb in their deck
  op-meta-33:
    - do i return the damage cards when my guy dies
    - which hits stay on the table after a knockout
    - who gets the old hit cards off a killed hero
    - heal a corpse to take away this battle's hit
    - do i clear all damage off a fallen character right away
    - does taking a hit off a dead hero revive him
    - what happens to the permanent record when a character is knocked out
    - do i get my hit cards back after killing his hero
    - do current battle hits stay on a knocked out character
    - where do hits from earlier battles go after a ko
    - can a special remove hits from a dead character
    - can i heal a hit on a hero who already died
    - does the permanent record go back immediately at the ko
    - hero fights on after ko does he keep his permanent record
    - when do old hits return if he keeps fighting after ko
    - are old and new hits treated differently at a knockout
    - do the hits get discarded along with my dead hero
    - opponent is keeping my cards under his dead guy
    - how do i clean up damage cards after a kill
    - is he still knocked out after i remove a current hit
    - which hits are left to remove after a ko
    - do i hand back this round's hits when my character falls
  op-meta-34:
    - pumped by a special do i record the base number
    - does a special's plus bring a hero closer to ko
    - does my buff add to the end of battle score
    - attack at minus 2 lands for full damage or not
    - blocked as a 7 but hurts as a 5
    - when does a special's boost count as real damage
  op-meta-35:
    - can i buff and swing as one action
    - does playing a pump special use up my whole turn
    - drop a booster special alongside a basic universe attack
    - they stopped the swing is my new buff wasted
    - can the defender answer either the buff or the attack
    - can i attach a team boost special to a power card
  op-meta-37:
    - energy 6 with +2 can he use an 8
    - does a special's plus help meet a teamwork requirement
    - does a minus 2 lower my hero's ratings
    - can i still play my 7 while debuffed
    - does a plus do anything for effect only specials
    - is a buff added to the card or the character
  op-meta-38:
    - can i pump an attack special with a basic universe
    - do universe cards only go with power cards
    - does an ongoing buff raise my ally card's attack
    - play a special and a universe at the same time
    - earlier +2 special does it help universe attacks later
    - when can a universe card be paired with a special
    - can i add a universe card to a special attack
    - can a training card boost a special
    - can i defend with a special plus a basic universe
    - do special bonuses apply to universe cards
    - does my lasting bonus add to a teamwork attack
    - can i combine them if the special mentions universe cards
    - universe card says it works with specials is that allowed
    - does only one card need to permit the special universe combo
    - special forbids universe cards but my universe allows specials which wins
    - opponent put a +3 universe on his special is that legal
    - can a numbered special take a universe bonus like power cards
    - does an ability from a special carry to later universe cards
    - can i use a universe while a special's buff is active
    - does a buff played last turn boost my universe card
    - can i stack a training on a defensive special
    - are specials and universe cards playable in one action
  op-meta-4:
    - which hero throws the bonus swing from a special
    - can i hand the extra attack to someone else
    - special says 1 additional attack but not by whom
    - my guy can't use the card can a partner follow up
    - is the follow up locked to the special's owner
    - can i switch attackers for the second hit
  op-meta-40:
    - i countered his special does any of its text happen
    - negated a lockdown as it was played can i still attack
    - does he get his bonus swing after i cancel the special
    - does a negate count as blocking the special
    - does a negate stop only damage or the effects too
    - counter a discard special right away do i keep my cards
  op-meta-41:
    - are negates only for the moment the special is played
    - remove an enemy lock from a few turns ago
    - can i use ao as my action for the turn
    - can i dispel their ongoing buff later
    - does a late negate undo what already happened
    - can i cancel an ongoing special while blocking
    - can i play a negate on my own turn
    - can a negate be played offensively
    - can i negate a special that is already in play
    - how do i get rid of an opponent's lasting special
    - can i negate a remainder of game special
    - can i negate a remainder of battle effect after it resolves
    - can i negate a special played in an earlier battle
    - drew my negate late can i still use it
    - did not negate right away did i miss my chance
    - is a negate defense only
    - what does an offensive negate do
    - does negating on my turn end the effect from then on
    - can i free my locked down hero with a negate
    - opponent negated my special several turns later is that legal
    - can i negate instead of attacking
    - does a late negate give back cards i already discarded
    - do attacks made under a special stand after it is negated
    - is a negate on offense retroactive
    - can i negate a special whose effect is over and gone
    - must i wait for my turn to negate a card in play
    - can i negate his standing bonus as part of my defense
    - can i counter a continuing effect sitting on the table
    - can a negate strip a curse off my guy
    - can i shut off their protection special on my turn
    - is there a time limit on negating an active special
    - do cards played thanks to a negated special get taken back
  op-meta-42:
    - definition of in play
    - does damage sitting on a hero count as in play
    - are unplayed cards stored on a hero considered in play
    - is an ongoing special on the table in play
    - do cards in my hand count as in play
    - is a special still in play after it lands as damage
  op-meta-43:
    - they dodged can i counter their dodge
    - can the attacker play anything after the block
    - is there a stack or counter war
    - cancel their defensive special so my hit goes through
    - can i counter a counter when attacking
    - add a special once i see their defender
    - can i negate my opponent's avoid
    - can i negate a negate played on defense
    - can i react to a reaction
    - may i boost my attack with a special after they defend
    - he blocked with a special can i answer it
    - can i respond to a defense if my special says so
    - attacker negated my defensive card is that legal
    - does the defender get the last word on an attack
  op-meta-44:
    - can't be defended by universe cards can i still add training
    - is one legal card in the block enough
    - can i negate when only power cards can stop it
    - does a blocking restriction include helper cards
    - no specials may defend can i pump my block with one
    - is shifting a jw considered defending with a special
    - does a defense restriction apply to every card i use
    - can i mix a forbidden card into a legal block
    - does a special already in play break no special defense
    - does my ongoing bonus help when specials may not defend
    - does a negate have to obey the attack's defense limit
    - can i shift a jw attack
    - only power cards may defend can i add a universe
    - must both cards in my defense meet the attack's condition
  op-meta-45:
    - does fusion apply to special card hits
    - multi special and multipower card on one hero do they fuse
    - guide says cc specials fuse is that right
    - is fusing only for real power cards
    - do rainbow specials join up with multi hits
    - are acts as multipower specials exempt from fusion
  op-meta-46:
    - can i copy only the good stats
    - can i use the copied ratings this same battle
    - does mimicking a weaker hero lower my numbers
    - is a grid copy immediate or next round
    - does the ar attack need to land to copy stats
    - can i pick and choose skills when taking their grid
  op-meta-47:
    - does healing one hit remove a whole 8
    - is a 6 and a 4 two hits or ten
    - are hits the same thing as damage points
    - does remove 2 hits only heal 2 damage
    - what exactly is a hit on a special
    - does one hit mean all the damage on a hero
  op-meta-5:
    - does making the opponent discard count as attacking
    - is buffing my own hero considered an attack
    - is everything played on my turn an attack
    - does an attack have to deal damage
    - can i pass holding only heals and self buffs
    - is locking down an enemy hero an attack
  op-meta-50:
    - special has two modes based on their hand who decides
    - does the victim pick on an either or hand size special
    - is it caster's choice when the option depends on cards held
    - they say they choose which half of my hand special happens
    - either or effect tied to opponent's card count whose call
    - hand size special doesn't say who chooses
  op-meta-51:
    - can opponent wide effects touch the back row hero
    - are cards placed on my benched guy protected
    - does a special against the player include his fourth character
    - can target opponent specials pick the reserve
    - strip a placed card off their backup
    - does opponent discards a placed card include the reserve's
  op-meta-52:
    - can target may not attack cancel his current swing
    - is a stun card usable as a block
    - freeze the attacker on his own turn
    - can i react with opponent cannot use energy attacks
    - attack restriction special with a second effect that blocks
    - are lockdown specials only for my own turn
  op-meta-53:
    - killed the caster does his curse go away
    - do ongoing effects die with their owner
    - my hero fell do i discard his remainder of game card
    - can i end a lasting special by killing who played it
    - does a dead character's special keep working
    - does remainder of battle continue after the owner is knocked out
    - does a special stay in play after its character is knocked out
    - what happens to lasting specials when their hero dies
    - does a ko cancel that character's ongoing specials
    - does remainder of game mean even after he is dead
    - am i still locked down after killing the hero responsible
    - opponent left his dead hero's special on the table
    - must the character be alive for his special to continue
    - do i clear a fallen hero's active specials
    - does knocking out the source remove the penalty on my team
    - does my lasting effect persist after my guy gets killed
    - is there an exception to specials surviving a ko
    - does a game long special outlast the one who played it
    - is killing a hero a way to remove his effects
    - do continuing specials go to the dead pile with their character
    - can a dead hero's card still restrict the opponent
    - does a battle long effect stop early if its player dies
  op-meta-54:
    - can i overblock to get my buff out for free
    - drop a stat raise on defense when i don't need it
    - can i play a pump while blocking if it makes the difference
    - my block is already big enough can i add a booster special
    - raise my grid mid defense to use a higher blocker
    - when is a buff special legal during their attack
  op-meta-55:
    - stat got lowered does my equipment fall off
    - do artifact requirements get rechecked after it is played
    - placed card is now too high for my hero
    - can i use a placed card again once my stat recovers
    - does a grid swap knock off my placed cards
    - does a debuff remove cards i already have out
    - do i discard placed cards when my rating drops
    - does an artifact stay if i no longer meet its requirement
    - can i play a placed card after my rating is lowered
    - do placed cards use the old or new power grid
    - what happens to cards in play when a rating changes
    - stat boost ended do i lose my artifact
    - placed an 8 then got weakened can i still play it
    - does an unplayable placed card stay placed after a stat change
  op-meta-57:
    - what sex do group cards count as
    - does a male only effect work on the sentinels
    - do teams with women in them count as female
    - are multi person characters both genders or neither
    - is the brood a he or a she
    - can the starjammers block a males only attack
  op-meta-58:
    - does a negate get around no specials may defend
    - can ao counter a ba attack as it comes in
    - take the hit now and negate it afterwards
    - only an energy card can stop this can i cancel it
    - is negating different from defending with a special
    - guide says ba can be negated is that right
    - can i negate an attack that specials cannot defend
    - does a negate count as a card played in defense
    - can i negate an undefendable special's effect on my own turn
    - can a negate stop an attack only power cards may defend
    - is a ba attack immune to a defensive negate
    - opponent negated my no specials attack immediately is that legal
    - attack allows one kind of defender are negates shut out
    - must i wait to negate a special that forbids special defenses
  op-meta-59:
    - does stay in reserve work on someone already up front
    - can a reserve delay kick a hero to the back
    - their backup already came in can i undo that
    - does bc force a character off the front line
    - is cannot move up the same as go back to reserve
    - use a reserve lock to remove an active enemy
  op-meta-6:
    - can i chain an aa into an ally card
    - what is legal for a special's bonus swing
    - use a battlesite special as my additional attack
    - can an aspect be the second attack after a special
    - generic any character card as the extra hit
    - lead with a special then tack on a tw
    - can a teamwork be the follow up to a special
    - can an any hero special be my additional attack
    - can i play an activator as a special's follow up
    - can a tactic card be the extra attack from a special
    - which cards are banned as follow ups to specials
    - special grants another attack can i use an ally
    - opponent followed his special with an any hero is that legal
    - can i use any card for a special's extra attack
  op-meta-60:
    - can't use fighting does that include fighting specials
    - what can i still play with a power type disabled
    - is my strength teamwork blocked when strength is turned off
    - does a color lock only stop power cards
    - must i discard cards that a bd has locked
    - what does skill mean on a lockout special
    - can i play specials when a skill is shut off
    - does a skill lock stop universe cards requiring that type
    - which cards does a bd special shut off
    - can i use an energy special while energy is locked
    - does losing a skill affect cards with no requirement
    - is a skill the same as a power type
    - can locked out power cards stay in my hand
    - can i play a training that needs the disabled skill
  op-meta-61:
    - what can i use for my parting shot when they fold
    - can my last swing after a surrender hit two heroes
    - battlesite special as the attack after they give up
    - do bonus attacks carry on after the opponent folded
    - wiki says no tactics with be is doubleshot allowed
    - do i always get one attack when they concede
  op-meta-62:
    - they folded can my parting shot be a tw
    - use only the opening hit of a teamwork after a surrender
    - ally plus special once the opponent gives up
    - can i gang up on someone after he quits the battle
    - does a be special allow teamwork cards
    - why are allies illegal for the post fold attack
  op-meta-63:
    - can i play needs 30 to ko while being attacked
    - react with no spectrum ko as the third color comes
    - do toughness specials have to be played ahead of time
    - is a keep fighting after knockout card legal as a block
    - survival special also gives a defense bonus can it defend
    - extra life card on the opponent's turn
  op-meta-64:
    - two extra health specials on one hero
    - is 30 to ko a fixed number or plus 10
    - does my hero die at 30 or 32 with both
    - do hit point boosts add together or overwrite
    - does the bigger toughness card replace the smaller one
    - do stacked life boosts save him from both kinds of ko
  op-meta-66:
    - redirect to a hero then hide him with a special
    - does can't be attacked cover the second attack i shift over
    - protection stopped one shifted hit does it stop the next
    - can i play bj after a four freedoms plaza shift
    - is shifting into a protected hero an infinite wall
    - can an offense only protection card answer a redirected attack
    - can i play a protective special against a shifted attack
    - shift first then play cannot be attacked does that block it
    - does my protection keep stopping attacks i shift to him later
    - does a protective special only stop the shift it answered
    - can specials defend an attack moved by four freedoms plaza
    - can the new target go untargetable after a redirect
    - must a protective special be playable defensively to answer a shift
    - hid after one redirect is he safe from further redirects
  op-meta-67:
    - can spider-man's dodge save wolverine
    - does the avoid have to belong to the hero being attacked
    - is avoid 1 attack self only
    - they attacked a different guy than the one with my dodge
    - can i cover an ally with a regular avoid
    - can any front liner throw his avoid for the team
    - can i use one hero's avoid to protect another
    - who can play a plain avoid special
    - can a regular avoid defend a teammate
    - does only the targeted character get to dodge
    - can my front liner's plain avoid protect my reserve
    - opponent dodged with a different character's special is that legal
    - avoid does not say teammate can it still help one
    - my attacked hero has no avoid can he borrow one
    - does a normal dodge work for anyone on my team
    - can a bystander play avoid 1 attack
    - whose avoid card do i need when i am attacked
    - must the dodging hero be the target
    - can i save my dying guy with someone else's basic avoid
    - is an ordinary avoid personal to its character
    - can a hero who is not being attacked play his dodge
    - who does avoid 1 attack protect
  op-meta-68:
    - does teammate may avoid include the hero on the card
    - the owner is attacked can he use his teammate dodge
    - save my benched guy with avoid for a teammate
    - can a protect a friend avoid cover my location
    - is a teammate avoid front line only
    - last hero standing can he use a teammate avoid
    - can a teammate avoid protect the character playing it
    - can a teammate avoid protect my reserve
    - can a teammate avoid defend a battlesite
    - does a hero count as his own teammate for avoids
    - who can i save with a teammate avoid
    - opponent used a teammate dodge on himself is that legal
    - does teammate avoid reach the back row
    - must a teammate avoid be used for somebody else
  op-meta-69:
    - can i fold before the first turn of the round
    - is giving up early safe from hot head
    - does taunt work if they quit before combat
    - can both players surrender ahead of any attacks
    - he folded instantly can i play my concede special
    - do i have to play a card before giving up
    - is conceding allowed before the battle has begun
    - can i answer a pre battle concession with a special
    - do after opponent concedes cards work before any fighting
    - can the second player concede before the first attack
    - can i quit a battle before it starts without being hit
    - opponent gave up before combat do i get a parting shot
    - is it too early to concede if nobody has acted
    - does folding before the battle shut off concession specials
  op-meta-7:
    - only one enemy alive where does my second attack go
    - must attack another character but he has just one
    - can both swings go on the lone survivor
    - one foe left can the extra hit go to his site
    - is the different target follow up wasted against a solo hero
    - spread attack special versus their final guy
  op-meta-70:
    - who goes next after taunt cancels a fold
    - can i hold taunt until they try to give up
    - am i stuck in the battle once my surrender is refused
    - must savage land be played before they concede
    - do i get a turn after denying their concession
    - is can't concede a reaction or played in advance
    - when do i play a special that stops conceding
    - is an opponent cannot concede special played on defense
    - whose turn is it after a concession is stopped
    - can i concede again after they cancel my concession
    - how long does the ban on conceding last
    - does stopping a concession use up my turn
    - can i attack right after refusing his surrender
    - can i block a concession made before the battle begins
    - can savage land be played in response to a concession
    - is savage land offense only unlike other bl specials
    - he already said i concede can i still stop him
    - does the player who tried to fold move next
    - can i force my opponent to stay in the fight
    - can he just fold next turn with my special still out
    - does the battle resume after a bl special
    - how does a no surrender special work
  op-meta-71:
    - can my hero recover a discard that only a partner can use
    - does recursion require that the caster can play the card
    - does the usable limit apply to any hero retrieval
    - special says take any card from dead pile really any
    - dig a teamwork out of the graveyard that he can't lead
    - who must be able to use a recovered dead pile card
  op-meta-72:
    - they cancelled my special do cards it let me place stay
    - does a negate roll back plays i already made
    - do i keep using the ability after its special is negated
    - must i discard down after my extra placing special is cancelled
    - card got into play through a special that is now gone
    - does negating the enabler remove what it put out
  op-meta-73:
    - do ongoing specials stay on the table
    - where does a remainder of battle card sit
    - how to tell active specials apart from placed ones
    - does a continuous special go straight to the dead pile
    - should a permanent buff be kept next to the hero
    - table layout for specials that are still working
  op-meta-78:
    - deck ran dry mid battle what do i do
    - is decking out a loss
    - need to draw three but only one card is left
    - do i reshuffle right away or wait for next round
    - which discard pile becomes my new deck mid fight
    - nothing left to reshuffle do i just draw fewer
    - draw pile is empty and a special says draw
    - do i shuffle my power pack when the draw pile runs out
    - can i reshuffle in the middle of a battle
    - what if both draw pile and power pack are empty
    - do i lose the game when i cannot draw mid battle
    - not enough cards in my deck for a special's effect
    - does a draw special fizzle on an empty deck
    - does the dead pile get shuffled back in during a battle
    - when does the power pack become the draw pile mid battle
    - can i finish drawing after reshuffling the power pack
    - out of cards during combat how do i draw
    - opponent recycled his power cards mid round is that legal
    - does the battle go on with no cards left to draw
    - is reshuffling mandatory when an action needs more cards
    - effect needs five cards from a two card draw pile
    - how do i make a new deck during a fight
  op-meta-8:
    - extra attack on another character can i pick the location
    - is their site a second target for a split attack
    - does a different opponent mean heroes only
    - send the bonus swing at the site instead of another hero
    - special needs two different targets can one be the battlesite
    - why can't my other character follow up hit the site
  op-meta-80:
    - does captain universe override may not be combined with universe
    - special forbids universes but mine works with specials
    - any way to pump a special that bans universe cards
    - is captain universe blocked by no universe text
    - does can't beat can for universe cards on specials
    - are there universe cards that ignore a special's restriction
  op-meta-82:
    - switch damage piles when one hero is unhurt
    - can i play a record swap with both records empty
    - exchange two cards of a type i have no hit of
    - dump all my old wounds on a fresh teammate by swapping
    - does a hit trade need something on each side
    - is dj unusable with no old damage
  op-meta-84:
    - what does acts as a power card actually mean
    - do power card removers work on a special that mimics one
    - can a cc special help kill the x-babies
    - can an acts as special both block and attack
    - can ee heal a hit from an acts as special
    - does a cc get treated as a power card for everything
  op-meta-86:
    - does the power card in a teamwork count as a universe attack
    - does the special inherit the ally's symbol
    - icon avoid against the second hit of a teamwork
    - do teamwork symbols carry over to the partners' attacks
    - can an anti universe block stop the special behind an ally
    - is the ally's follow up special a separate attack
  op-meta-89:
    - hero immune to spectrum has three colors and 20 damage
    - old rule for being knocked out both ways
    - did inherents used to beat a double knockout
    - does my survival special fail once both ko conditions are met
    - was the invincible character ruling replaced by dead is dead
    - can ko immunities make a character unkillable
  op-meta-9:
    - can i string several additional attack specials together
    - is there a limit on back to back aa cards
    - teammate follows up with an aa does he attack again
    - ally into aa into a power card legal
    - does the chain stop when a special passes attacks to teammates
    - does a bonus swing special grant its own bonus swing
    - can an aa follow another aa
    - does a follow up special get its own follow up
    - can i chain specials that each give an extra attack
    - special played after an ally keeps its additional attack
    - special lets teammates attack do their specials add more attacks
    - opponent keeps linking extra attack specials is that legal
    - does my second aa give me a third attack
    - when does a chained special lose its follow ups
  op-meta-90:
    - do a hero's self buffs go away when he dies
    - does a dead guy's debuff on the opponent continue
    - revived character does his old stat boost return
    - which ongoing cards survive their owner's death
    - do teammates keep a buff from a fallen hero
    - personal upgrade versus team effect after a knockout
    - which lasting specials are discarded when a character is knocked out
    - is a special that raises his skills discarded at ko
    - does a special altering a hero's abilities leave with him
    - resurrected hero does he get his lasting specials back
    - do i have to replay a buff after my hero returns
    - does a special affecting teammates stay after its player dies
    - does a special affecting the opponent survive my hero's ko
    - my guy died do i toss his grid boost
    - does every lasting special stay after a ko or only some
    - can i leave a power up out until he is revived
    - killed their support hero does the team bonus end
    - what happens to ability changing specials on a dead character
    - does a character come back from ko with his upgrades
    - why was one lasting special discarded at ko but not another
    - does an effect that changes no character end at ko
    - opponent kept a skill boost on his revived hero
  op-meta-92:
    - does a landed combo split into two damage cards
    - heal one half of a combined hit does the other stay
    - how many hits does a special plus power card leave
    - negate the ae after it landed what remains
    - do combined cards stay stuck together on the hero
    - can one heal wipe a whole combo
    - is a combined attack one hit or two after landing
    - remove one hit from a combo do both cards go
    - does negating the landed special also remove the power card
    - can i choose which half of a combined hit to heal
    - when does a combined attack become separate hits
    - do i record combined cards separately on my character
    - opponent healed both combined cards as one hit is that legal
    - power card got removed does the combined special still count
  op-meta-93:
    - one negate against a special plus power card combo
    - do i still need to block the other card after negating
    - negate immediately or later against a combined attack
    - can i block by negating a buff from an earlier turn
    - countered the special half does the rest go through
    - does cancelling the special kill their whole play
    - does a defensive negate stop the entire attack
    - does the power card still hit if i negate the special
    - does negating on defense stop both combined cards
    - does a later negate remove both hits or just one
    - can i negate a card already in play as my defense
    - how much of an attack does a negate cancel
    - my special was negated does the attached card still land
    - is one negate a full defense against a multi card attack
  op-meta-94:
    - special works next round do i pick now or then
    - can i decide after drawing my new cards
    - must i lock in the target for next battle right away
    - when do i declare the choice on a delayed effect
    - can i leave a next battle selection open
    - name the card this battle or at the start of the next
  op-meta-95:
    - counter a delayed special in the round it was played
    - drew a negate next hand can i undo their setup card
    - can i cancel an effect that happens before placing
    - next battle special lasts past placing can i negate it
    - deadline for negating a next round effect
    - does a resolved next battle card go to the dead pile
  op-meta-97:
    - special got countered does the paired card return to my hand
    - do i pay the discard cost when my special is cancelled
    - are both cards trashed when a played with special is negated
    - does the negate happen before or after the discard
    - does the card swap still occur if they negate
    - can i take back the power card after a negate
    - what happens to the card played with a negated special
    - do i lose my power card when the special is negated
    - special says discard a card but got negated must i discard
    - does a negate cancel the exchange on a special
    - can i keep the other card if they counter my special
    - does the opponent still discard after negating my special
    - which comes first the negate or the special's discard
    - is the accompanying card discarded along with a negated special
  op-meta-99:
    - my tutor whiffed what happens
    - looked through my deck and the card is missing
    - do i get another play after an empty search
    - is the special wasted when the fetch finds no match
    - can i grab something else if my search comes up empty
    - does a fetch that misses still get discarded
  op-misprinted-codes:
    - list of specials with misprinted letter codes
    - does quicksilver's rapid-fire punches count as dg or id
    - savage land says df what does it play as
    - is hawkeye's arrow assault an aa or gj
    - correct code for doctor strange's eye of agamotto
    - can the two letter code on a special be a typo
    - is eye of agamotto really an aa
    - does arrow assault play as gj
    - is savage land a bl special
    - rapid-fire punches printed code differs from the guide
    - which specials have the wrong code on the card
    - does eye of agamotto count as aj
    - why does my avoid printed ag play as ad
    - card and specials guide show different letters is it a misprint
  op-missed-ko:
    - forgot to remove a dead hero and kept playing
    - whose job is it to call a knockout
    - just realized his guy had lethal damage turns ago
    - is not calling a kill a renege
    - can i stay quiet when my hit finishes a character
    - is the defender to blame for an overlooked ko
  op-mission-cards:
    - what do i do with the seven story cards
    - how do we keep score
    - is the reserve pile related to my reserve hero
    - do missions begin as completed or reserve
    - must all seven missions come from one storyline
    - how to lay out missions at setup
    - do i ever draw mission cards
    - explain completed reserve and defeated piles
    - incomplete mission set can i fill in from another
    - how do missions work
    - what are mission cards for
    - do missions get shuffled into my deck
    - can i mix mission cards from different sets
    - how many mission cards do i need
    - where do missions go at the start of the game
    - what is the reserve missions pile
    - what am i betting when i venture
    - does my event have to match my mission set
    - can i use events from another mission
    - how can i tell who is winning the game
    - which way do missions move from reserve
    - can i use any seven mission cards
    - only have six of the mission set can i play
    - why are there three mission piles
    - do i need the full numbered set of missions
    - opponent's missions come from two different stories is that legal
  op-molecular-mimic:
    - does absorbing man's stat actually go up with mimic
    - can absorbing man throw 8s after absorbing a +3
    - is the molecular mimic boost permanent
    - can mimic push a rating past 8
    - stack several mimics on the same stat
    - does absorbing man need to qualify for the absorbed universe
    - does molecular mimic add to absorbing man's attacks
    - does molecular mimic change the power grid
    - how does molecular mimic work with a basic universe
    - can mimic let him play higher power cards
    - does mimic last beyond this battle
    - can i use power blast with molecular mimic
    - can a second molecular mimic raise a different rating
    - does meta rule 37 stop mimic raising his rating
  op-monumental-rulebook-amended:
    - are the printed battlesite rules outdated
    - which battlesite rules are the current ones
    - monumental booklet contradicts the online site rulings
    - were battlesites errata'd after monumental came out
    - should i trust the insert or the web on locations
    - can i build my site by the original monumental rules
  op-multipower:
    - card with several icons how do i play it
    - which stat do i use for a multi
    - is a multi all types at once when attacking
    - is one high enough stat sufficient for a multipower
    - can i pick any color for a rainbow card
    - three icon multi declared as intellect
    - announce a multi as a type my hero is weak in
    - are multis wild cards
    - must i choose a color when swinging with a multi
    - multi 4 on a hero with fighting 3 and energy 7
    - how do multipower cards work
    - who is allowed to play a multipower card
    - do i need all the stats to play a multi
    - must i declare a type for a multipower attack
    - does a multi check my lowest rating
    - can i call a three icon multi a type not shown
    - can i name two types for one multi attack
    - can i use my best stat for a multi 4
    - only one of my ratings reaches the multi's number
    - what type is a multipower attack
    - who picks the type when i attack with a multi
    - can i attack with a multi without naming anything
    - none of my stats reach the multi can i attack
    - can scarlet witch call a multi 4 strength
    - which types can iq scarlet witch name for a multi
    - power card with four symbols what does it mean
    - can i call my multi energy
    - multi has no intellect icon can it be intellect
    - grid requirement for attacking with a multipower
    - do i have to qualify in every icon shown
    - use my energy rating but call the multi fighting
    - can the multicolored card stand in for a strength attack
    - does the named type have to meet the card's level
    - can a guy with one low stat still throw multis
    - do i say which suit my wild card attacks as
    - what are my options when declaring a multipower
  op-multipower-fusion:
    - how does fusing work
    - do multi hits merge on a character
    - where is the fusion rule written
    - several multis on one hero how many colors
    - does the ko calculator handle fusion
    - can't find an explanation of multi fusion
  op-multipower-specials:
    - must i call a color for a multi icon special
    - does a multi special merge with a multi power hit
    - two multipower specials on one hero do they combine
    - are cc specials an exception to fusion
    - meta rule 45 vs the specials guide on fusing
    - is a multipower special typeless when it attacks
  op-negate-in-play:
    - negate an ongoing buff while defending
    - strip the attacker's standing bonus in response to his attack
    - when can i get rid of an opponent's lingering special
    - must a negate be played right away or can it wait
    - cancel a previously played card as part of my block
    - remove a game long special with a negate on my turn
    - can i defensively negate a special already on the table
    - he played the boost last turn can i negate it in defense
    - do i have to spend my turn to negate a lasting special
    - can negates hit cards that are already in play
    - missed my chance to negate can i do it later
    - can a negate be used offensively on an ongoing effect
    - opponent cancelled my old buff when i attacked is that legal
    - can i negate a lingering card after i have passed
    - shrink his attack by negating an earlier bonus before blocking
    - being attacked can my negate target a different earlier special
    - is it too late to counter a remainder of battle card
    - does removing a special in play count as a defense
    - i drew a negate can i kill last battle's lasting special
    - defender wants to wipe my setup card during my attack
    - timing for negating a persistent special
    - can i knock out his permanent effect during his attack
  op-negate-reaction:
    - he dodged my attack can i cancel the dodge
    - respond to the defender's special with my negate
    - can the attacker play anything after the block
    - are negate wars allowed
    - opponent negated my special can i negate back
    - force my hit through by countering a defensive card
    - can i negate an avoid
    - can you react to a reaction
    - opponent cancelled my avoid on his own attack is that legal
    - can i negate a negate
    - is there a stack or chain of responses like magic
    - my power card got avoided can i use my negate now
    - can the attacker counter the defender's special
    - once i defend can he still stop my defense
    - is my turn over once my attack is blocked
    - attack and then negate his avoid in the same turn
    - can avoid 1 attack be countered by the attacker
    - does the defender get the last word
    - is my dodge safe from his negate
    - can i answer a block with another special
    - why can't i negate a defensive special as it is played
    - counter his counter to make my attack land
  op-new-universe-restriction:
    - does new universe have a hidden rule about betting
    - is there a mission limit when playing fortress of solitude
    - was new universe nerfed
    - where do i find the fortress of solitude erratum
    - unprinted restriction on the new universe card
    - what official rule does the new universe house rule lift
  op-no-offense-as-defense:
    - block with a special that messes with the opponent
    - play a lockdown card while being attacked
    - can an offensive special be used as a block
    - shut down the attacker in response to his swing
    - hit back instead of defending
    - does a can't attack card stop the incoming attack
    - can object bounce be played defensively
    - is twisted mentality a legal defense
    - can i counterattack to cancel his attack
    - freeze the attacker after he has already attacked
    - does a defense have to leave the opponent untouched
    - special only changes how my guy can be attacked valid block
    - opponent answered my attack by disabling my hero is that legal
    - what does cannonball in flight mean for defending
  op-one-per-deck:
    - is it one opd total or one of each
    - two copies of the same opd legal
    - is there a four of limit like magic
    - max copies of a regular special
    - which cards are restricted to a single copy
    - how many different one per decks can i include
    - are any cards opd without saying so
    - run five of the same avoid
    - can aspects and artifacts be one per deck
    - does one per deck mean one per character
    - what does opd mean
    - can i run several different opd specials
    - how many copies of a card can i put in my deck
    - can i have two level 7 any power cards
    - can i include two of the same event
    - are events automatically one per deck
    - opponent played two different one per decks is that legal
    - is there a cap on total opds in my draw pile
    - can one hero have multiple different one per deck cards
    - are unmarked specials unlimited
    - can i run three of the same non opd special
    - does my 7 any power count as one per deck
    - two copies of an artifact marked one per deck
    - does one opd stop me from including another
    - he played a second copy of a one per deck card
    - can i double up on a one per deck aspect
  op-onslaught-gd-wording:
    - mutant gestalt says strength and energy is that a typo
    - is onslaught's gestalt one color or two
    - does mutant gestalt mean and or or
    - corrected text for onslaught's mutant gestalt
    - do i pick energy or strength for mutant gestalt
    - was there an erratum for the gd code
  op-onslaughts-citadel-draw:
    - how many cards do i get with the citadel homebase
    - event says draw 6 with onslaught's citadel
    - is the citadel minus one card or always seven
    - do i draw 7 or 8 with onslaught's base
    - extra draw event while using the citadel
    - what is the draw drawback of onslaught's citadel
  op-outback-blue-area-venture:
    - level 5 intellect hit with outback scores how much
    - is the outback bonus per hit or once per battle
    - how much does blue area dock for energy hits
    - does the blue area penalty go away if the hit is healed
    - does outback's 2 replace the card's normal points
    - do blocked intellect cards earn the outback bonus
  op-pass-activator:
    - last card is an activator can i skip
    - does an activator count as an attack in hand
    - forced to pull an attack from my site
    - only avoids left under the site can i pass holding an activator
    - sit on an activator to dodge with later
    - opponent passed holding an activator that could attack
  op-pass-attack-in-hand:
    - is attacking mandatory if i'm able
    - sit on my last power card to block with
    - ahead on venture can i just stop attacking
    - skip a turn while holding a usable attack
    - does a numberless attack special prevent passing
    - do i have to play out every attack i hold
    - can i pass whenever i want
    - wait a turn and save my big hit
    - only card left is an 8 must i swing with it
    - decline to attack without conceding
    - can i pass to keep cards for defense
    - do i have to attack every turn if i can
    - my activator could fetch an attack may i still pass
    - opponent refuses to attack but has usable power cards
    - can i stall and make him go first by passing
    - is passing voluntary when i have attacks in hand
    - forced to throw my last blocker as an attack
    - i don't want to hit him can i skip
    - can i pass with a playable power card in hand
    - must i use my activator before i'm allowed to pass
    - winning the bet can i turtle and only defend
    - special that affects the opponent in hand can i pass
    - do i have to attack even if it will be blocked
    - must my hand be out of attacks before passing
    - can i sandbag an attack by passing
    - which cards in hand stop me from passing
  op-pass-non-attack:
    - skip my turn holding only utility specials
    - am i forced to play an hq before passing
    - which cards may stay in hand when i pass
    - pass with a gf or ee still in hand
    - do specials that only help my team force me to act
    - can i pass while holding polaris's energy warp
    - do i have to play every special before i pass
    - only non attack cards left can i pass
    - is holding a self buff while passing legal
    - opponent passed with an hq in hand is that allowed
    - does an offensive card count as an attack for passing
    - must i empty my hand of playable non attacks first
    - my gf special attacks does it block a pass
    - can i decline to use my ee and just pass
  op-pass-placed-cards:
    - forced to attack with cards laid on my heroes
    - empty hand but a placed teamwork can i pass
    - bank my placed 8 for a future round
    - does a placed attack make passing illegal
    - opponent passed with attacks still on his characters
    - skip my turn with several heroes holding placed attacks
    - do i have to use placed cards before passing
    - can i save a placed power card for next battle
    - only attacks left are on the table may i pass
    - do placed cards count as in hand for passing
    - can he make me play my placed special
    - must i clear my placed attacks before the battle ends
    - hold back a placed attack and pass
    - is attacking with a placed card optional
    - keep my placed card for defense and skip my turn
    - all three guys have attacks placed can i still pass
    - do i keep my placed attacks if i pass
    - out of hand cards must i swing with what i placed
    - can i stockpile placed attacks across battles by passing
    - he says i can't pass because of my placed card
    - am i obliged to fire off cards set under my characters
    - passing to preserve a big placed hit for later
  op-pass-required:
    - out of attacks what now
    - only defensive cards left on my turn
    - how does passing work
    - no cards left do i automatically lose the battle
    - what are my options each turn
    - can i use a placed card instead of passing
    - stuck with nothing playable pass or give up
    - play a non attack special before i have to pass
    - is passing mandatory when i can't do anything
    - nothing to swing with but i don't want to concede
    - when do i have to pass
    - my hand is empty and it's my turn
    - ran out of cards before my opponent what happens
    - do i have to concede if i can't attack
    - what does it mean to pass
    - only avoids in hand what do i do
    - nobody on my team can use my remaining cards
    - drew a hand with no attacks at all
    - am i allowed to just say pass with nothing to play
    - whose turn is it after i pass
    - no attack in hand must i pass immediately
    - can i play my placed attack when my hand runs out
    - can i stay in the battle with zero cards
    - opponent says i forfeit because i'm out of moves
    - what actions can i choose from when it's my go
    - can i use up my utility specials before i pass
    - difference between passing and conceding when out of attacks
    - what if i have no legal play
    - holding only blocks do i skip my turn
    - when is a pass forced
    - can i concede instead of passing
    - he has no attacks and won't concede what must he do
    - rulebook says i must pass but i still have placed cards
    - used all my power cards and can't hit anymore
    - under what conditions may i pass my turn
    - i can't attack but he still has cards do i surrender
  op-permanent-record:
    - does damage reset after each round
    - difference between current battle hits and permanent ones
    - do last round's wounds count toward a knockout
    - which damage do i add up for venture
    - what happens to hit cards when the battle ends
    - do i score the same hit again next battle
    - does damage pile up over the whole game
    - do i add old and new hits together for ko
    - does a hit straight to the permanent record score
    - why keep two separate piles of damage on a hero
    - what is the permanent record
    - what does hits from current battle mean
    - do permanent record hits count for venture
    - do current battle hits count toward a ko
    - do heroes heal between battles
    - do hits from earlier battles add to my venture total
    - when do hits move to the permanent record
    - do i discard the hits on my guy after the round
    - can remove one hit take a permanent record hit
    - card just says remove a hit which hits can it reach
    - can a permanent record heal remove this battle's hit
    - what does a gf special do to venture
    - does moving hits to permanent record lower my opponent's total
    - does a kb hit count for venture
    - does a kb hit count toward a knockout
    - does damage carry over to the next battle
    - is venture scored on only this round's damage
    - must all the ko damage come in one battle
    - opponent counted old hits in his score
    - does the venture total start from zero each battle
    - does healing an old hit change the venture total
    - can previous wounds plus today's hit kill my character
    - do hits moved by a gf still count for ko
    - how long do hits stay on a character
    - what does meta rule 120 say about removing hits
    - who scores the fresh hits sitting on my hero
  op-placed-card-owner:
    - are placed cards shared by the whole team
    - borrow a card laid on another hero
    - store a card on someone whose stats are too low
    - park one hero's special on a teammate
    - can i use a teammate's specials if they're placed on him
    - is a placed card locked to that character
    - can another hero play my placed card
    - can a teammate block with a card placed on someone else
    - who can use a placed power card
    - can i place a card on a hero who can't use it
    - can i place an 8 on a guy rated 6
    - must a special be placed on its own character
    - attack with one hero using another hero's placed card
    - can my front line use a card placed on my reserve
    - does the power grid matter when placing
    - can i place any card on any character
    - both heroes qualify can either play the placed card
    - can a special let me play a teammate's placed card
    - what does meta rule 155 say about placed cards
    - can a guy just carry a card for someone else
    - do placed cards work like cards in hand for everyone
    - copying a teammate's specials does that include his placed one
  op-placed-no-swap:
    - upgrade my placed 4 to an 8
    - take a placed card back into my hand
    - discard a placed card to free the slot
    - overwrite the special already on my hero
    - am i stuck with what i placed
    - trade a hand card for one on the table
    - can i replace a placed card
    - can i swap out a placed card next battle
    - drew a better power card can it replace the placed one
    - can i change my placed cards between rounds
    - can i exchange a placed teamwork for a training
    - slot is full can i bump the old card
    - placed the wrong card last round can i switch it
    - can i place a new card over an old one
    - is placing a card a permanent commitment
    - does an unplayed placed card keep blocking its slot
    - useless special is clogging my slot can i substitute another
    - can i rotate placed cards during the placing phase
    - can two of my heroes trade their placed cards
    - can i throw away my placed card to place another
    - regret a placement can i put something else there instead
    - may i switch the power card laid on my guy
  op-placing:
    - what does laying cards on a hero do
    - can i hide my placed cards
    - how do i save a card for next round
    - do we alternate putting cards down
    - pros and cons of placing
    - where on the table do placed cards go
    - do i lose placed cards when a battle is conceded
    - use a card the same battle i placed it
    - how does the placement phase work
    - are cards under a character public
    - are placed cards face up or face down
    - what does it mean to place a card
    - why would i ever place a card
    - can my opponent look at my placed cards
    - do placed cards stay for later battles
    - do we place all at once or take turns
    - must i show which hero a placed card belongs to
    - do i have to wait a round to play a placed card
  op-placing-aspects:
    - where does an aspect go during the placing phase
    - save an aspect on my homebase for later
    - can i play an aspect straight off my location
    - which home base can hold a-next placed
    - do i discard a second copy of a placed aspect
    - do unusable card rules cover aspects too
  op-placing-on-reserve:
    - load up my backup hero with cards
    - stash a special on the benched character
    - when can cards on my reserve be used
    - must a play from reserve card be placed first
    - is placement only for the front line
    - set up my fourth hero before he comes in
    - can i place cards on my reserve character
    - can my reserve play his placed cards
    - can i put a power card on the guy in back
    - can i place a teamwork on my reserve
    - drew my reserve's special can i place it on him
    - can my reserve attack with a card placed on him
    - can i block with a card placed on my reserve
    - do the reserve's placed cards unlock when he moves up
    - must a hero be active to receive placed cards
    - opponent is placing on his reserve is that legal
    - can i prepare my substitute with cards in advance
    - card says playable from reserve can i use it while placed
    - inherent ability allows play from reserve do placed cards work
    - can i keep a reserve playable special in my hand
    - what does meta rule 19 allow
    - are cards on the bench frozen until he enters
    - can the back row character hold cards
    - how do i save cards for my reserve hero
    - can i lay cards on all four characters
    - does my reserve have to wait to use his placed special
    - reserve joined the front line can he play what i placed
    - can i place on my reserve in the first battle
    - is the reserve off limits during the placing phase
    - can i bank a big power card on my backup
    - exceptions that let a reserve play placed cards
    - can i place on a reserve who can't play it yet
  op-placing-optional:
    - can i skip the placement step
    - place again after saying i'm done
    - opponent stopped placing do i have to stop
    - is it only one placement per round
    - does passing in placement stop me attacking later
    - he laid more cards after my pass can i respond
    - do i have to place cards
    - can i keep everything in hand and place nothing
    - i passed on placing can i change my mind
    - can i keep placing after my opponent passes
    - how many cards can i place in one phase
    - does one pass end the placing phase for both
    - pass first to see what he places then jump back in
    - must we both place the same number of cards
    - am i forced to fill my empty slots
    - is a pass during placement permanent for that phase
    - opponent is laying several cards in a row after i passed
    - forgot to place a card and already passed
    - is passing in placing the same as passing in the fight
    - can i decline to put anything on my heroes
    - can i sit out one placing turn and resume
    - he is done laying cards may i finish mine
  op-placing-slots:
    - max cards laid on a single hero
    - what are the placement slots
    - training and teamwork on one character at once
    - is tactic a separate slot from universe
    - where do aspects get placed
    - can an hv hero stack several teamworks
    - a power card and a special on the same guy
    - hero already has a special placed can i add another
    - placement limit by card type
    - can one hero hold five placed cards
    - how many cards can i place on one character
    - can i place two power cards on the same hero
    - can i place two different specials on one guy
    - do ally and teamwork share a slot
    - can a hero have basic universe and training both placed
    - can i place two universe cards on a character
    - can i place two tactic cards on one hero
    - can the four placed cards be any mix
    - is it one placed card of each type
    - can i place an energy and a strength card on one hero
    - does an ally card use the universe slot
    - does a teamwork get its own slot
    - can i put a second special in an empty power slot
    - is the placing limit per character or per team
    - can i place an aspect on a character
    - does an aspect sit on the home base
    - can hv hold duplicate teamworks
    - what does an hv special do to the universe slot
    - how much can i load onto one guy
    - can a character hold more than one placed card
    - two teamworks on one hero without an hv
    - which kinds of card can be placed together
    - teamwork already there is there room for a basic universe
    - can a hero have power universe tactic and special all placed
    - can each of my heroes have its own placed power card
    - can any card raise the cap on placed cards
  op-play-without-missions:
    - we own no mission cards can we still play
    - deathmatch mode with no betting
    - easiest way to teach a new player
    - rules for a knockout only game
    - how do you win when nobody ventures
    - last man standing variant
  op-playing-artifacts:
    - how do i equip an artifact to someone
    - what are the two requirements on an artifact
    - can a hero give an artifact to himself
    - which of the two guys wears the artifact
    - artifact says fighting 5 or less who needs that
    - can i drop an artifact during my opponent's attack
    - how do artifact cards work
    - can one character meet both artifact requirements
    - who needs the rating in the artifact's top left corner
    - does the artifact go on the player or the teammate
    - can an artifact be played defensively
    - does an artifact take two different characters
    - teammate's stat is above the artifact's limit can he receive it
    - is playing an artifact an offensive action
  op-power-cards:
    - what does the yellow burst mean
    - blue head icon is which type
    - what does the green weight stand for
    - what color is fighting
    - what is the number on a power card
    - level vs value of a power card
    - are there separate cards for blocking
    - do power cards go up to 9 or 10
    - what are the basic numbered cards for
    - color key for energy fighting strength intellect
    - what do the symbols on power cards mean
    - what is the red fist symbol
    - which icon is energy
    - what color are strength cards
    - what is the highest power card value
    - can a power card both attack and defend
    - what are the four power types
    - how do i read a power card
  op-power-grid:
    - how to read a hero's stats
    - can i play a card equal to my rating
    - does a strength 3 hero get to use strength 5
    - can a high stat play lower cards too
    - what limits the power cards a hero can throw
    - do i need an exact match with my stat
    - why is there no intellect on my old card
    - what are the four ratings on a character
    - who is able to use a level 8
    - power card higher than my hero's number
    - can my guy play this power card
    - what do the numbers on a character card mean
    - can energy 6 play an energy 7
    - can a fighting 7 hero use a fighting 7
    - is my rating a maximum or a minimum
    - can any character use any power card
    - use my strength stat to play an energy card
    - does the card type have to match the rating checked
    - can a rating of 8 play a level 1
    - how high a card can each hero use
    - why do some heroes have only three stats
    - when was intellect added
    - stat is one short of the card can i play it
    - what is a power grid
    - skill requirement for playing a numbered card
    - can a weak character attack with a big power card
  op-power-leech-defense:
    - is power leech unblockable
    - can i dodge power leech with avoid 1 attack
    - does leech go at the player or one hero
    - do they name the color before i respond to leech
    - does power leech count as an attack
    - what counters the any hero leech
    - can power leech be defended
    - how do i stop a power leech
    - does power leech need a target character
    - do i have to pick a hero when playing power leech
    - when do i name the power type for power leech
    - can i choose the leech type after they decline to defend
    - can i wait for their response before calling leech's color
    - does an avoid special work against power leech
    - can i negate a power leech
    - which specials can block power leech
    - is power leech a non numerical attack
    - opponent says i cannot respond to his power leech
    - does power leech resolve automatically
    - what is the errata on power leech
    - was power leech changed to target a character
    - can the targeted hero dodge the leech
    - do i get to hear the type before defending power leech
    - leech has no number can i still defend it
    - can i aim power leech at the opponent directly
    - does a defense against no number specials stop leech
    - he played leech without naming a target is that legal
    - does the power leech erratum name other by specials
    - can my opponent avoid my power leech
    - what must i declare when i play power leech
    - do i lose my cards to leech if i avoid it
    - is leech an attack or just a discard effect
  op-power-leech-icons:
    - does leech strip specials or only power cards
    - defense only special has the symbol they called for leech
    - can leech take my block only card
    - special with two symbols does leech catch either one
    - are specials that act as power cards safe from leech
    - what do i have to toss when leeched
  op-power-pack:
    - why are there two discard piles
    - where do spent power cards end up
    - which cards come back later in the game
    - is a used teamwork gone for good
    - do specials get reshuffled
    - what is the power pack for
    - can i get cards out of the graveyard
    - do training and basic universe go to the power pack
    - where does my blocking power card go afterward
    - do ko'd heroes go in the dead pile
    - what is the difference between power pack and dead pile
    - which pile does a used special go in
    - my attack was blocked where does the power card go
    - where do discarded duplicate power cards go
    - do used universe cards go to the dead pile
    - where do i put an event after it is used
    - where do knocked out characters go
    - power cards left in hand at battle end which pile
    - healed a hit where does that power card go
    - whose pile gets a power card removed as a hit
    - can i draw a spent power card again
    - are specials one use only
    - does the dead pile ever come back
    - what belongs in the dead pile
    - can anything besides power cards enter the power pack
    - where does a doubleshot go after use
    - discarded a placed power card which stack
    - cz discards my placed power card to which pile
    - do i put all my discards in one stack
    - how do i sort my used cards
    - attacked with power card plus universe where does each go
    - where does a duplicate special get thrown
    - is there a third discard pile
    - is recycling training cards a house rule
    - does the shell game send cards to the power pack
    - my guy died which pile does his character card go in
  op-removed-hit-venture:
    - can healing swing who wins the battle
    - are venture points locked in when the attack lands
    - they erased my hit do i lose those points
    - does master mold take points off their score
    - does the inherent venture bonus vanish with a healed hit
    - use gf to wipe their score for this round
    - does a healed hit still count toward venture
    - i removed a hit does my opponent's total drop
    - do we score hits that landed or hits still there
    - does an ee special lower the attacker's venture total
    - hit moved to the permanent record does it still score
    - does gf stop current battle hits counting for venture
    - can i heal on my last turn to steal the venture
    - opponent wants points for damage i already removed
    - do i subtract a removed hit from my battle score
    - which hits count when we add up venture
    - my hit got healed do i keep my ability's extra points
    - does removing this round's damage change the score
    - is venture counted from what remains at battle end
    - can i deny points by taking a hit off my hero
    - does the attacker get credit for a hit that was discarded
    - do hits pushed into the permanent record help win this battle
  op-renege:
    - definition of reneging in a game
    - accidentally broke a rule during a match
    - does intent matter for a rules violation
    - what counts as a foul
    - extra punishment for cheating on purpose
    - caught a misplay how is it handled
    - what does renege mean
    - is an honest mistake still a renege
    - is reneging the same as cheating
    - my opponent broke a rule what do we do
    - forgot to remove a ko'd character whose fault is it
    - who decides if hits stand after a renege
    - which mistakes count as reneges
    - knowingly made an illegal play is that cheating
  op-renege-battle-ends:
    - does play stop right away when a foul is spotted
    - what happens to our hands after a renege
    - found a misplay several turns later keep fighting
    - does the innocent player dump his cards too
    - rewind the mistake and continue the round
    - do both players discard after an illegal play
    - do we finish the hand after someone reneges
    - can i keep my cards when my opponent reneges
    - first thing to do when a renege is found
    - which piles do hands go to after a renege
    - does the battle end at the mistake or when it's noticed
    - can i play my remaining attacks after catching a renege
    - he broke the rule why must i lose my hand
    - is the round over immediately on a renege
  op-renege-duplicate:
    - noticed a dupe in my hand mid battle
    - accidentally kept two 6s after betting
    - spotted my duplicate before we ventured is there a penalty
    - caught my opponent playing two same level power cards
    - punishment for not pitching doubles
    - kept two clone activators by mistake
    - forgot to discard a duplicate what happens
    - do i lose the battle for holding a dupe
    - can i just discard the duplicate late and keep playing
    - opponent kept two of the same special after venturing
    - when is it too late to discard duplicates
    - is an accidental duplicate still a renege
    - at what point does a kept double become illegal
    - found matching cards in my hand after the bets
    - saw my dupe before he ventured can i toss it
    - does the battle stop when a duplicate is discovered
    - missed a pair during the discard phase
    - he had two identical cards in hand all battle
    - didn't realize two activators were clones until mid fight
    - is there a grace period for overlooked duplicates
    - opponent never threw away his doubles do i win the round
    - penalty for a duplicate found after the venture stage
  op-renege-illegal-pass:
    - skipped my turn while i could still attack penalty
    - caught him sandbagging an attack after passing
    - overlooked an activator attack when i passed
    - is a wrongful pass a renege
    - is passing with placed attacks a renege
    - punishment for passing too early
    - i passed by mistake with an attack in hand
    - opponent passed but was holding a usable power card
    - what happens if someone passes illegally
    - does the battle end when a bad pass is discovered
    - is it a foul to pass holding a non attack special
    - found out he lied about having no attacks
    - didn't notice i had a playable attack and passed
    - can i call a renege on his pass
  op-renege-missions:
    - does the rule breaker forfeit the round
    - do my missions advance when my opponent reneges
    - does damage dealt matter after a foul
    - how many missions do i lose for an illegal play
    - where do the offender's staked missions go
    - is a renege a battle loss or a match loss
    - who wins the battle after a renege
    - i was ahead on venture but reneged do i still lose
    - what happens to our bets when someone reneges
    - do unventured missions move after a renege
    - reneged while betting completed missions where do they drop
    - who are the offender and the offendee
    - do i collect my venture if he broke a rule
    - do both players' mission cards move on a renege
  op-renege-scope:
    - enforce reneges in kitchen table games
    - is the misplay penalty required in casual play
    - can our group house rule the renege penalty
    - who is the renege system meant for
    - why have a standard punishment for rule breaks
    - do reneges matter outside sanctioned events
  op-renege-wipe:
    - opponent reneged can i revive my dead hero
    - do hits stay after an illegal play
    - what choice does the innocent player get after a foul
    - does a wipe cancel the damage i dealt too
    - where does a revived character go after a renege
    - roll back this round's kos after a rules violation
  op-reserve-delayed:
    - how long does a bc keep their backup benched
    - make them fight a battle short handed after a ko
    - their fourth guy already stepped up does bc do anything
    - must bc be played the same battle as the first kill
    - is a late bc an unusable card
    - which battle does the reserve skip after a bc
  op-reserve-limits:
    - can my benched hero attack
    - is the guy in the back safe from attacks
    - what does the fourth character do while waiting
    - can my backup use his specials
    - can the back row defend a front liner
    - can deathbird throw power cards from the bench
    - can they snipe my reserve with a power card
    - does dynamite delivery work while hawkeye is in reserve
    - can the reserve join in the fight
    - can a card aimed at the player touch my reserve
    - what can the reserve character do
    - can i attack my opponent's reserve
    - can the reserve play cards
    - can my reserve play power cards
    - can specials be played from reserve
    - can the reserve block for a teammate
    - can my reserve lead a teamwork
    - can the reserve make a teamwork follow up
    - can my reserve play the special after an ally
    - can kingpin play teamworks from reserve
    - can spider-woman play rescue operation from reserve
    - can hawkeye attack from the back with dynamite delivery
    - can deathbird use her power cards while in reserve
    - which characters can act from reserve
    - which specials work from the reserve position
    - does an inherent ability let someone play from reserve
    - card says may be played from reserve does that override
    - can a card let me attack the reserve
    - can the reserve be targeted by an ordinary attack special
    - is the reserve immune to everything
    - does a special targeting the opponent affect his reserve
    - what does meta rule 51 say about the reserve
    - can my fourth hero negate from the back
    - can my reserve use an any hero special
    - can i use my reserve's stats to play a card
    - only my reserve can use this card can i play it
    - opponent attacked with his reserve is that legal
    - opponent swung at my back row guy is that allowed
    - do i have to attack front liners rather than the reserve
    - does my reserve just sit there
    - can all four of my characters fight at once
    - can the substitute take a swing before moving up
    - can the reserve play universe cards
    - can my reserve play an avoid for someone else
    - can the hero behind the front line get hit
    - must a character be on the front line to play cards
    - can i play a card placed on my reserve
    - can the bench guy heal a teammate with his special
    - are there exceptions to the reserve not playing cards
    - can i go after the enemy's fourth guy directly
  op-reserve-moves-up:
    - hero died does my bench guy enter immediately
    - do i finish the round with only two heroes
    - does the reserve advance before or after drawing
    - can my backup fight in the battle his teammate fell
    - when do i fill the empty front line slot
    - how does the fourth character get into the game
    - two heroes benched by an ia who picks the replacement
    - can both reserves come forward at once
    - timing for promoting the reserve after a knockout
    - does the sub come in this hand or next hand
    - front liner got killed when does my reserve come in
    - does the reserve step up right after a ko
    - must my reserve wait until the battle is over
    - opponent slid his reserve forward mid battle is that legal
    - can i replace a dead hero in the same round
    - is my reserve on the front line for the next draw phase
    - who takes the place of a knocked out front liner
    - does the gap in my front row stay open all battle
    - does my back row guy move up between battles
    - at what point does the reserve become a front line character
    - lost a hero first turn do i play shorthanded
    - does the reserve move up before new hands are dealt
    - can a card delay my reserve from moving up
    - which of my two reserves moves up after a ko
    - do i choose which reserve advances after an ia special
    - two open front slots and two reserves do both advance
    - when do i decide between two characters in reserve
    - i killed his guy does his reserve jump in now
    - is the reserve an instant replacement for a fallen hero
    - does my spare character start the battle after the knockout
    - can i bring up the reserve before my next turn
    - two front liners died this battle does the reserve enter early
    - what happens to my reserve when a front line hero dies
    - when do reinforcements arrive from the back row
    - forgot to advance my reserve when should he have moved
    - does the reserve take over at ko or after the battle
  op-resurrection:
    - is a knockout permanent for the whole game
    - do dead heroes respawn next battle
    - can an ordinary heal raise a dead character
    - does mad god raises dead really return a hero
    - what does it take to get a killed guy back
    - does dead is dead ban resurrection cards
  op-sanctum-no-battlesite:
    - sanctum sanctorum homebase plus a site legal
    - which base bans battlesites
    - why is my sanctum deck's site illegal
    - sanctum sanctorum deck building restriction
    - does sanctum's no site text only apply as homebase
    - exception to running both a base and a site
  op-scorpion-bonus:
    - how many completed missions switch on scorpion's ability
    - opponent bets from completed does scorpion lose his plus
    - whose completed pile matters for scorpion
    - five completed and two ventured is scorpion boosted
    - does scorpion's inherent help get a knockout
    - how does scorpion's inherent ability work
  op-shell-game:
    - shell game power pack or dead pile
    - does a special lost to shell game come back on reshuffle
    - trickster's card text contradicts the fb guide entry
    - non attack picked by shell game is it gone for good
    - must i pull the shell gamed special out before reshuffling
    - non power card in my power pack thanks to trickster
  op-shift-once:
    - bounce an attack along to a third hero
    - chain two redirects on one attack
    - ping pong an attack between two cts
    - how many times can one attack change targets
    - already redirected can a different card move it again
    - vertigo an attack that was already moved
    - can an attack be shifted twice
    - can i use an ac after a ct shifted the attack
    - is there a limit on shifting one attack
    - can i shift an attack back to the original target
    - can jubilee take an attack already shifted to x-babies
    - onslaught shifts to x-babies can it be shifted again
    - can the same card shift one attack two times
    - infinite loop with two shift specials
    - can the new target pass the attack on
    - double redirect on a single attack legal
    - two different shift cards on the same attack
    - opponent keeps moving my attack from guy to guy
    - what does meta rule 13 say about shifts
    - can a second bodyguard step in after the first
    - is the target final once an attack is shifted
    - play hot potato with an incoming attack
  op-shift-to-no-effect:
    - redirect an attack so it fizzles
    - send an effect to a hero it can't hurt
    - vertigo gather info onto someone with no hits
    - move an ai to a hero holding no placed cards
    - old column allowed harmless shifts is that still legal
    - must the new target actually be affected by a shift
  op-shift-to-protected-character:
    - dump attacks on my untouchable hero
    - does may not be attacked prevent redirects to him
    - fa plus a shift combo for immunity
    - does my fa hero take damage from a moved attack
    - is a protected teammate a legal shift target
    - vertigo an attack to someone under an fa
    - can i shift an attack to a character who cannot be attacked
    - does an fa stop an attack shifted onto its character
    - can teammates still shift to someone with an fa in play
    - does cannot be attacked protect against shifted attacks
    - redirect a hit to my hidden guy so it fizzles
    - opponent shifted to his unattackable hero does my attack land
    - can my protected character still take hits for teammates
    - is a shifted attack cancelled by protection already in play
  op-shifting:
    - how does redirecting attacks work
    - have another hero jump in front of an attack
    - do i need a card to change the attack's target
    - which cards let me bodyguard a teammate
    - can the new target defend after an ac or ct
    - redirect an attack that is aimed at the player
    - what does shift an attack mean
    - can i move an attack to a different character
    - can a teammate take the hit instead
    - can i shift an attack without a special
    - can i block after shifting an attack
    - must i block after shifting with four freedoms plaza
    - can i just take the hit after a four freedoms shift
    - can i shift an attack aimed at my battlesite
    - pull an attack off my site onto a hero
    - can i shift an attack to my reserve
    - who can receive a shifted attack
    - does a defense already in play stop a shifted attack
    - new target has a shield up does it stop the redirect
    - what does an ac special do to an attack
    - how does a ct special move an attack
    - is blocking optional after a ct shift
    - can the defender choose who takes the attack
    - save my dying guy by sending the attack elsewhere
    - which attacks cannot be shifted
    - can i shift a special that targets no character
    - does the hero who intercepts get to defend himself
    - is shifting a free action anyone can do
    - can my tank soak an attack meant for someone else
    - what cards allow an attack to be shifted
    - does earlier protection apply when an attack is diverted
    - switch the target of an incoming attack to another front liner
  op-shockwave-rocks-the-world:
    - what can't i play during shockwave
    - defend with a multi while shockwave is out
    - does shockwave hit the player who played it
    - energy specials under shockwave rocks the world
    - how long does the shockwave energy ban last
    - fatal attractions event that forbids energy attacks
    - can i attack with a multipower during shockwave
    - call my multi strength to get around shockwave
    - can i block with energy cards under shockwave
    - does shockwave rocks the world stop activator attacks
    - can i attack with an energy teamwork during shockwave
    - what does shockwave rocks the world do
    - does shockwave carry over into the next battle
    - which mission set has shockwave rocks the world
  op-siege-perilous:
    - is siege perilous a one battle artifact
    - does siege perilous stick around next round
    - does siege perilous keep working every battle
    - when does siege perilous wear off
    - siege perilous never says remainder of game
    - does the default artifact duration apply to siege perilous
  op-slow-play:
    - overtime for a long close match
    - we both played slowly do we get an extension
    - nobody stalled but the round is ending unfinished
    - can i be rushed on a tough decision
    - does an honest slow opponent earn me extra minutes
    - may the judge prolong a grindy game
  op-stacking-universe-cards:
    - how many universes can go on one power card
    - pile several basic universes onto a single swing
    - does hc let me stack universes when defending
    - different color universes on a multipower with hc
    - which type blocks a multi with two different universes
    - must i qualify for every universe stacked with ambidexterity
    - can i play two basic universe cards on one attack
    - what does an hc special do
    - can i stack universe cards without a special
    - how long does an hc special last
    - does hc work for one attack or the whole battle
    - can i block with two universe cards using hc
    - do stacked universe cards all have to match the power card
    - can two universe bonuses add together
    - is one universe card per attack the limit
    - double up plus cards on the same power card
    - can hc put a strength universe on an energy card
    - multipower with several universe cards on it legal
    - how do i defend a multipower carrying mixed universes
    - can teammates stack universes with my hc in play
    - does hc let me ignore universe requirements
    - add a +2 and a +3 to a single attack
  op-stalling:
    - opponent takes forever on easy plays
    - is there a shot clock per turn
    - dragging my feet to win on time legal
    - how to report deliberate slow play
    - difference between stalling and careful thinking
    - milking the clock while ahead in a tournament
  op-stalling-card-play:
    - burning time with pointless card plays
    - opponent keeps looping cards to reach the time limit
    - does stalling only mean thinking slowly
    - endless combo to protect my lead in a tournament
    - do nothing moves to eat the clock
    - call a judge on a repeating sequence of plays
  op-stalling-extension:
    - time extension after opponent burned the clock
    - can a round go past the limit because of stalling
    - is the judge obliged to give back lost minutes
    - do i get overtime against a staller
    - remedy for deliberate delay in a tournament
    - who decides on extending a stalled match
  op-storm-neutralized:
    - neutralized storm activator pulling morlock specials
    - can storm neutralized grab storm's opd from the site
    - does regular storm activate morlock cards too
    - is neutralized storm a legal activator where storm is named
    - morlock opd off limits to a storm neutralized activator
    - which site cards does depowered storm unlock
  op-sum-deck-rule:
    - official max stat total for a team
    - what is the sum deck rule
    - point ceiling with four original set heroes
    - budget when mixing one three stat guy with iq characters
    - what does 16 ranks mean
    - does the reserve cost extra in official tournaments
    - can i just field the four strongest heroes in a tournament
    - two old and two new characters how many points allowed
    - legion tournament team total chart
    - when is my limit 72 instead of 76
    - how many points can my team be in official play
    - how do i add up my team for a sanctioned event
    - is my lineup too strong for official tournament rules
    - limit for a team where everyone has intellect
    - three heroes without intellect what is our maximum
    - why is my team limited to 58
    - what does a 67 point limit apply to
    - what are ranks on a power grid
    - how many points for a 15 rank team
    - 14 ranks maximum total
    - 13 ranks how high can my stats go
    - 12 rank squad allowance
    - do old characters lower the official point limit
    - do official rules use cost caps
    - does the backup's grid count in the sum deck total
    - how much does backlash count for officially
    - malebolgia's value under sum deck
    - do hydra and beyonder use printed stats for team totals
    - which characters have a fixed cost officially
    - team is legal in new england but over the official limit
    - iron man doom venom and jubilee legal officially
    - is sum deck only a tournament rule
    - how many points is op wolverine under sum deck
    - what does superman count as toward the official total
    - do i add 4 for three grid heroes officially
    - is 77 over the limit with four iq characters
  op-tactic-front-line:
    - doubleshot using my benched hero as the partner
    - one guy up front plus reserve enough for an artifact
    - can a solo character use tactics
    - does the backup count toward an artifact's requirements
    - must both doubleshot heroes be in the front row
    - equip an artifact with just one active hero
    - how many characters do i need to play a tactic card
    - can my reserve help play a doubleshot
    - can i play an artifact on my reserve character
    - can my last character play a doubleshot
    - do tactic cards need two front line characters
    - only one front liner left are artifacts unplayable
    - does the reserve count as the teammate for a tactic
    - can the guy in back play an artifact onto a teammate
  op-target-character:
    - use a hero targeting special on the opponent's site
    - what does target opponent mean on a card
    - can a location be the target character
    - aim a character only effect at a card on the table
    - which specials can't be pointed at a battlesite
    - is target opponent the player or a hero
  op-target-secondary-effect:
    - damage special with a side effect aimed at a site
    - does the bonus text fizzle against a battlesite
    - hit a location does the opponent still suffer the rider
    - do i still get my own benefit when attacking a site
    - attack plus character debuff against a non character
    - which secondary effects survive when i swing at a site
  op-team-size:
    - how big is a squad
    - number of heroes in a lineup
    - can all four fight from the start
    - is a three man team legal
    - how many sit on the bench
    - when does the fourth hero come in
    - starting formation for my characters
    - how many active fighters at once
    - may i bring two backups
    - how many character cards do i pick
    - how many guys are on a team
    - how many characters start on the front line
    - is having a reserve character required
    - can i field five heroes
    - does the reserve count as one of my four
    - front liner died does my backup move up
    - are new england teams also four characters
    - is it three characters or four per side
  op-teamwork:
    - is the teamwork card itself an attack
    - does the guy leading a teamwork get the plus
    - can both teamwork follow ups be the same type
    - how hard does the opening teamwork swing hit
    - do teamwork attacks all happen in one turn
    - what stat do i need to lead a tw
    - which partner gets the bigger teamwork boost
    - what cards do the others chip in on a teamwork
    - how do i gang up with three heroes
    - bonuses on an 8 teamwork versus a 6 teamwork
    - how do teamwork cards work
    - how do i play a teamwork attack
    - what do the +1 and +2 on a teamwork mean
    - does the teamwork bonus add to the first attack
    - is the teamwork's first attack a level 6
    - do i need a power card for the teamwork's opening attack
    - how many attacks does a teamwork give
    - how many teammates can join a teamwork
    - who gets the bonuses on a teamwork card
    - do teamwork follow ups need different power types
    - can the follow up match the teamwork's own power type
    - does a teamwork follow up have to be a power card
    - can my 6 rated hero play an 8 teamwork
    - who has to meet the teamwork requirement
    - does an 8 to use teamwork attack at 8
    - what power type is the teamwork attack
    - does the opponent get a turn between teamwork attacks
    - can i save the teamwork bonus for next turn
    - in what order do teamwork bonuses apply
    - does the first follow up get +1 or +2
    - is a teamwork one combined attack or several
    - what bonus does the second teamwork follow up get
    - which teamworks give +1 and +3
    - how do i read the numbers on a teamwork card
    - team combo attack with a teamwork step by step
    - is a teamwork only a bonus card or does it hit
  op-teamwork-follow-ups:
    - is the third attack of a teamwork mandatory
    - use a tw as just a plain level 6 attack
    - teamwork with only one power card in hand
    - can the teamwork leader throw the next power card
    - nobody else can join in is my teamwork playable
    - minimum number of partners attacking after a teamwork
    - do i have to follow up a teamwork
    - can i play a teamwork without a follow up
    - do both teammates have to attack after a teamwork
    - can i stop after one teamwork follow up
    - can a character follow up his own teamwork
    - does a character count as his own teammate
    - can i play a teamwork with no power cards
    - must i discard a teamwork i cannot follow up
    - is a teamwork unusable if no teammate can attack
    - what does a ju special do for teamworks
    - can a ju character make both teamwork follow ups
    - how many follow ups can i make myself with ju
    - can i play a teamwork with only two heroes left
    - can one guy do all the teamwork attacks
    - is the second teamwork follow up optional
    - can i skip the rest of my teamwork after it's blocked
    - opponent played a teamwork and never followed up
    - who is allowed to make the teamwork follow up
    - only the teamwork's player can use my power cards
    - can i keep a teamwork at discard without a follow up
    - am i forced to spend a power card after a teamwork
    - does a teamwork need all three front line characters
    - is the first teamwork follow up compulsory
    - can the same hero attack twice in a teamwork he started
    - teammates can't use any of my cards can i still teamwork
    - can i decline the teamwork bonus attacks and end my turn
  op-teamwork-unusable:
    - teamwork in hand but no matching power cards at discard
    - does a tw without backup count as unplayable
    - must i pitch a teamwork nobody can continue
    - hang on to a teamwork hoping to draw a follow up
    - put a stranded teamwork on a hero instead of tossing it
    - my power cards are the wrong colors for my teamwork
    - can i keep a teamwork without a power card
    - is a teamwork unusable if i have no follow up
    - can i place a teamwork that has no follow up
    - do i have to discard a teamwork i cannot follow
    - keep a teamwork in hand just for its first attack
    - opponent held a teamwork with no power cards is that legal
    - what does the erratum say about discarding teamworks
    - do i need a follow up card to hold a teamwork
  op-time-limit:
    - how many minutes per match
    - unfinished game at the buzzer who takes it
    - missions even at time what breaks the tie
    - do defeated missions count against me at time
    - does remaining health matter when the clock expires
    - does deck size left decide a timed out game
    - what happens when time is called in a tournament
    - how long is a tournament round
    - order of tiebreakers for an unfinished game
    - how do i score missions when time runs out
    - tied on missions and life at time who wins
    - what does last hand mean at toronto events
    - draw pile is gone does power pack count for the tiebreak
    - do completed missions or damage matter more at time
  op-training:
    - training card with one stat high and the other low
    - what does 5 or less to use mean
    - do i pick one of the two training symbols
    - is training a permanent upgrade or one use
    - can i train in a stat that is 6
    - what do i pair a training card with
    - does exactly 5 qualify for training
    - are training cards only for weak stats
    - can i throw a training without a power card
    - must i qualify for both icons on training
    - how do training cards work
    - who can use a training card
    - do both training stats need to be 5 or less
    - how much does a training card add
    - does training boost the power card or the power grid
    - is a training card discarded after use
    - must the power card match a type on the training
    - can training add to my strong stat if the other is weak
    - both listed stats above 5 can i use the training
    - does the training bonus apply to both types at once
    - energy 8 fighting 3 can he use energy fighting training
    - website says both types for training but rulebook says one
    - does training stay on my hero for later attacks
    - level 4 power card plus a +3 training makes what
    - how can a weak hero boost a power card
    - can i use training on a type it doesn't list
  op-trick-transport-offense-only:
    - can nightcrawler trick transport away from an incoming hit
    - is dz offense only now
    - do i have to spend my turn on trick transport
    - wiki says dz blocks an attack is that outdated
    - react with trick transport on the opponent's turn
    - when am i allowed to use a dz special
  op-troublemaker-battlesite:
    - jubilee activator to cancel a teamwork on my location
    - can front line jubilee use troublemaker for the site
    - does a db work when the battlesite is the target
    - they teamworked my battlesite can troublemaker save it
    - troublemaker from under the site versus from my team
    - is the old troublemaker site defense ruling still good
  op-two-events-in-hand:
    - multiple events in my opening draw
    - what happens to the extra event
    - pulled three events how many replacements
    - am i down a card after drawing double events
    - save my second event for next battle
    - who chooses between my two events
    - drew two events can i play both
    - how many events can i play per battle
    - do i redraw for a discarded event
    - do two events give me two replacement cards
    - can i pick which event to play
    - must i play the event i drew first
    - two different events in hand do i toss one
    - can i discard both events and play neither
    - hand size after drawing two events
    - got a pair of events what do i do
    - is it one event per player each round
    - can i hold the event i did not choose
    - do i fill back to eight after pitching extra events
    - can i chain several of my own events
    - is the unplayed event thrown away without a new card
    - is the event i keep chosen at random
  op-universe-bonus-damage:
    - power card plus universe how much damage sticks
    - does the universe card stay on the hero as a hit
    - level 4 with +3 training hurts for 4 or 7
    - does a universe plus help knock someone out
    - do i include training boosts in my battle score
    - is a basic universe only for beating the block
    - does a universe card bonus count as damage
    - does the basic universe bonus count toward venture
    - does a training card add to the hit
    - do universe bonuses count toward the 20 point ko
    - where does a universe card go after the attack lands
    - is the universe card discarded after a successful hit
    - boosted attack connected do i score the full total
    - is only the power card counted when a pumped attack hits
    - does the plus from a universe go on the permanent record
    - 6 power with a +2 universe scores how many points
    - opponent counted his universe bonus in the venture total
    - do i leave the training card under the damaged character
    - does a used basic universe go to the dead pile
    - what good is a universe card on an attack
    - can a training bonus supply the last points for a kill
    - is damage the attack total or just the power card
    - my guy took a boosted hit how much is he hurt
    - does pumping an attack make it deal more damage
    - can a universe bonus win me a close venture
    - does betsy braddock make the universe bonus count
    - can any character score the bonus from a universe card
    - do we add universe cards when totaling hits
    - does the training bonus disappear once the hit lands
    - unblocked power card and training how many venture points
    - is a universe card a hit of its own
    - do basic universe and training cards deal any damage
  op-universe-bonus-not-grid:
    - does a basic universe boost my character's skill number
    - fighting 4 with training can he throw a level 5
    - is the plus on the hero or on the card
    - can the boosted total go over my hero's rating
    - use training to meet a power card's requirement
    - does a universe unlock cards too big for my guy
  op-universe-on-defense:
    - boost my block with a basic universe
    - are universe bonuses attack only
    - 4 plus a +2 to stop a 6
    - teamwork as a defensive card
    - do training requirements still apply when blocking
    - which universe cards work while being attacked
    - can i use a universe card to defend
    - can training cards be used to block
    - can i block with an ally card
    - can a teamwork block an attack
    - does a basic universe bonus count on defense
    - add a training card to my blocking power card
    - my power card is too low can training finish the block
    - level 3 plus a +4 training to block a 7
    - can i play a universe card on my opponent's attack
    - are training cards offense only
    - use the 6 on my teamwork to stop a hit
    - does an ally's number work as a defense
    - can allies be played defensively
    - must i meet the universe requirement to block with it
    - can i pump my defense with a plus card
    - do universe cards work the same attacking and blocking
    - power card plus universe as a block legal
    - opponent boosted his block with a universe is that allowed
    - can the defender add a bonus card
    - only have teamworks and allies in hand can i block
    - defend with training when my stat is too high
    - stat too low for the basic universe can it still defend
    - which universe cards cannot be used for defense
    - are teamwork and ally cards attack only
    - stop an 8 with a 5 and a +3 universe
    - does training raise a block or just an attack
  op-unusable-cards:
    - dead cards in hand keep or toss
    - nobody on my team can play this card
    - hold a card that my other cards will enable
    - keep a special in case my opponent makes it playable
    - must unplayable cards be pitched before the fight
    - no free slot for a card i can't use yet
    - do i have to discard cards i can't use
    - can i keep a teamwork with no follow up
    - can i hold a healing special with no damage to heal
    - what counts as an unusable card
    - can i place an unusable card instead of discarding it
    - drew a heal in the first battle must it go
    - teamwork but no power cards to follow it what now
    - card became unplayable mid fight must i discard it
    - opponent shut off my card during battle can it stay
    - can i keep a useless card as a bluff
    - can i hold a card playable from reserve
    - keep a card that my placed special would make usable
    - can i keep a card hoping to draw its enabler randomly
    - can i hold cards for a special i can search out
    - special for my reserve guy who can't play it yet
    - drew a special for a dead hero can i keep it
    - power card too high for all my guys must i toss it
    - can i keep a bc with no reserve left
    - hold a healing special against a known kb
    - what does meta rule 32 let me keep
    - does meta rule 153 let me hold unusable cards
    - how do i save a card that does nothing this round
    - can i pad my hand with cards i cannot play
    - card only works if he does something first keep it
    - may i hold a combo piece that needs my other special
    - slot is full and the card is unplayable do i lose it
  op-used-battlesite-specials:
    - which discard pile for spent site specials
    - do activated specials end up in the dead pile
    - are battlesite specials one shot or reusable
    - recycle a used battlesite card with dead pile retrieval
    - where does the card an la removes from my site go
    - do site cards go with the defeated heroes
    - where does a battlesite special go after i play it
    - does a used special go back under the battlesite
    - battlesite special dead pile or defeated heroes pile
    - can i fetch an activated special back from the dead pile
    - where do i discard the special my activator fetched
    - can i play the same site special twice
    - opponent's la took a site card which pile gets it
    - opponent put his used battlesite special in the dead pile
  op-used-events:
    - which pile for a resolved event
    - recycle an event with arachnid gizmos
    - can temporal anomaly return an event
    - do spent events go with my ko'd heroes
    - can dead pile retrieval grab an event
    - how to reuse an event card
  op-variant-homebase:
    - bastion instead of sentinels on the outback
    - renamed version of a listed hero on my location team
    - does a variant need its own name on the base
    - dark beast subbing for beast on an official homebase
    - are variants treated like clones for location rosters
    - hero shares specials with someone named on my base
    - base says sentinels can i field bastion
    - do variants count as listed on a home base
    - why won't the outback accept bastion
    - same guy different name does he qualify for my base
    - can a variant take the original's slot in a theme team
    - opponent swapped a variant into his home base lineup legal
    - does the borrowing ability earn a spot on the home base
    - is a variant good enough for the location's character list
  op-variants:
    - beast and dark beast together in an official tournament
    - are bastion and sentinels considered one character
    - differently named versions of a hero in one lineup
    - does borrowing specials make a hero a clone
    - is it illegal to field a variant beside the original
    - why can bastion use sentinels cards
    - what is a variant character
    - can sentinels and bastion be teammates
    - same person under another name can i field both
    - does the clone ban cover variants too
    - two heroes who use the same specials on one team
    - is dark beast a clone of beast
    - how does a variant get the original's specials
    - opponent runs both beast and dark beast is that allowed
  op-venture:
    - minimum mission bet per round
    - is wagering mandatory with a bad hand
    - max missions i can risk in one battle
    - can players stake different amounts
    - when do we put missions on the line
    - can i go all in on missions
    - what does venturing mean
    - where do i put the missions i wager
    - he bet three can i bet just one
    - who announces their wager first
    - can i venture zero missions
    - do i have to match my opponent's bet
    - how many missions can i venture
    - must i venture every battle
    - can i bet more than two missions
    - can i venture all seven at once
    - can i skip betting this round
    - is there a cap on the wager
    - do i have to call his bet like in poker
    - can i stake more than the first player did
    - how does betting missions work
    - do both players have to venture
    - does only the first player put up missions
    - is one mission enough to venture
    - do i choose the size of my own stake
    - can my opponent force me to bet more
    - planning to concede do i still have to venture
    - can i sit out a hand and risk nothing
    - do we venture at the same time or in turn
    - do i venture once placing is done
    - how do i show which missions are ventured
    - smallest legal venture in a battle
    - are uneven bets allowed
    - can i bet lower when going second
    - can i bet big in the very first battle
    - what do i put at stake before a fight
  op-venture-from-completed:
    - rescue a lost mission
    - are defeated missions gone forever
    - wager missions i've already won
    - bet two completed and won what do i get
    - does a completed stake advance my reserve missions
    - defeated pile emptied mid battle what does my completed bet lift
    - can i venture from my completed pile
    - how do i get a defeated mission back
    - how many completed missions to recover one defeated
    - why would i bet missions that are already completed
    - can i only venture from the reserve pile
    - is there any way to undo a lost venture
    - won with two completed ventured how many defeated come back
    - is it two for one to win back missions
    - move a card up out of the defeated missions pile
    - are completed missions locked or can i risk them again
    - reserve missions all gone can i bet finished ones
    - comeback when most of my missions are defeated
    - what happens when i win a venture from completed
    - do two completed missions bring back two defeated ones
    - does meta rule 154 allow venturing completed missions
    - special cleared my defeated missions is my completed venture wasted
    - no defeated cards left can completed venture raise reserve instead
    - which pile does a winning completed wager pull from
    - stake finished missions to revive a failed one
    - how do i dig missions out of the bottom pile
    - can i gamble with cards from the top mission pile
    - what is the cost to buy back a defeated mission
    - reward for winning with completed missions on the line
    - is it legal to venture the same completed mission again
    - can defeated mission cards ever be recovered
    - retrieve a defeated mission by venturing two completed
  op-venture-penalty:
    - downside of betting big
    - how many missions can i risk for free
    - opponent wagered four do i get bonus cards
    - who draws when someone ventures over two
    - is the extra draw for a big bet optional
    - bonus card from his wager is a dupe keep it
    - lay down cards gained from an opponent's high venture
    - does betting exactly two give away a card
    - going all in gives the opponent how many draws
    - unusable card drawn off the venture penalty
    - what happens if i venture more than two missions
    - i bet three how many cards does he draw
    - how many cards for a venture of five
    - opponent ventured seven how many do i draw
    - is it one card per mission or only those over two
    - do i draw extra cards for my own big bet
    - can i place penalty cards
    - do penalty cards have to be discarded if duplicates
    - can i decline the penalty draw
    - which deck do the penalty cards come from
    - do the extra venture cards go into my hand
    - we both ventured three do we each draw
    - is there a penalty for venturing one or two
    - why does my opponent draw when i bet high
    - at what bet size does the penalty start
    - venture six penalty card count
    - venture penalty draw chart
    - can i fight with the cards from his overbet
    - penalty card matches a number i hold must it go
    - can't play the card i drew from his bet keep it
    - does the discard rule apply to extra venture draws
    - what does it cost to risk a third mission
    - he staked a lot of missions what do i get
    - largest safe bet without giving up cards
    - do i draw from his deck or mine when he overbets
    - is the overventure draw a may or a must
  op-venture-tie:
    - battle ends dead even now what
    - is there a tiebreaker for venture
    - zero to zero round result
    - do the bets stay on the table after a push
    - do hits still stick after a drawn battle
    - do both players lose missions on equal scores
    - who wins when venture totals are tied
    - we both did the same damage who takes the battle
    - do mission cards move on a tie
    - who goes first after a tied battle
    - do we discard our hands after a tied round
    - nobody landed a hit who wins the venture
    - does the first player win a tied venture
    - do ventured missions carry over after a draw
    - count venture bonuses before calling it a tie
    - do hits go to permanent record when venture ties
    - we tied on points what happens to our wagers
    - can a battle end with no winner
    - does anyone complete missions when the totals match
    - both players scored 12 this round who wins
    - does initiative switch after a stalemate
    - how does the online version handle equal venture totals
  op-venture-total:
    - how do we tell who took the round
    - is it most damage or most hits that wins
    - do blocked attacks score anything
    - does damage to a battlesite count toward winning the battle
    - does old permanent record damage add to my score
    - can my battle score go below zero
    - do universe bonuses add to venture
    - tallying damage at the end of a fight
    - i dealt 11 and took 8 who wins
    - do i score damage dealt or damage taken
    - who wins the battle
    - how do i calculate my venture total
    - how do you win the venture
    - what counts toward venture total
    - do hits from earlier battles count for venture
    - do i add up the numbers on the hits i landed
    - can venture total be negative
    - i was ahead on damage but conceded who wins
    - do special bonuses count toward venture
    - does a training card's bonus add to my score
    - do hits on a battlesite give venture points
    - nobody landed a hit can a modifier decide the battle
    - does longshot win a battle with no hits
    - does zero beat minus two in venture
    - do i need a knockout to win the battle
    - reneged but had the higher total do i lose
    - my own special emptied my front line who wins the battle
    - does the score reset every battle
    - do i total hits across all enemy characters
    - do hits on my own guys count for me
    - do venture bonuses get added to my damage
    - can a venture penalty cost me the battle
    - we both passed how is the winner decided
    - how does scoring work each round
    - one big hit versus two small hits who wins
    - is winning by one point enough
    - does a stopped attack add points
    - boosted my attack with a universe card what does it score
    - do we count permanent record hits when comparing totals
    - who takes the bet when the fighting ends
    - can i win the venture without dealing damage
    - does the higher damage always win the battle
    - does forfeiting lose the battle even when i'm ahead
    - does a minus to venture stop at zero
    - how to count points after combat
    - is it only this round's damage that matters for winning
    - what decides whether i win my ventured missions
    - attacked his battlesite for 8 does that help my total
    - what numbers do we compare at the end of battle
    - landed a 7 and a 4 what is my venture
  op-venture-win-beats-ko:
    - he wiped my team but i finished all seven missions
    - missions or knockout which victory takes priority
    - last hero died while i was ahead on the winning bet
    - do missions move before checking for a team wipe
    - does killing everyone win instantly even when behind on venture
    - let my final guy die to win on missions
    - what is the suicide win
    - can i win the game with all my characters dead
    - who wins if a team wipe and seventh mission coincide
    - i killed his last hero but he won the venture
    - do we still total venture after the last character dies
    - in what order do we check the win conditions
    - is it a draw when both players meet a win condition
    - does completing seven missions beat a total knockout
    - no heroes left but higher total and final mission ventured
    - do i lose immediately when my last character is knocked out
    - can i lose the game by killing his last guy
    - knocked out everyone but all my missions got defeated who wins
    - won the venture without completing seven and have no heroes left
    - must i lead on points when my last hero falls
    - are survivors checked before or after mission cards
    - can a dead team still complete its last mission
  op-ventured-missions-move:
    - what do i get for winning a round
    - lost the fight what happens to my bet
    - do wagered missions go back to reserve after a loss
    - how do missions end up defeated
    - does the winner steal the loser's stake
    - i bet two and he bet one how many move
    - which way do missions slide after a win
    - do unbet missions move too
    - does the loser drop his own wager or mine
    - how do cards get into the completed pile
    - where do ventured missions go when i win the battle
    - where do ventured reserve missions go when i lose
    - how do i complete a mission card
    - does my opponent lose his ventured missions when i win
    - we ventured different amounts who moves how many
    - do i complete my opponent's bet as well as mine
    - how many completed or defeated missions end the game
    - moving mission cards up or down after the battle
  op-ventured-missions-no-pile:
    - do staked missions count for pile size abilities
    - three completed plus two wagered is that five
    - gb special when all the missions are being bet
    - does wagering from completed turn off scorpion's bonus
    - is a mission on the line still in reserve
    - counting missions in a pile during a battle
  op-vertigo-offense-only:
    - can vertigo redirect the attack being made right now
    - must vertigo be set up on my own turn
    - is marauders vertigo offense only now
    - does vertigo still shift attacks once on the table
    - is the old defensive vertigo ruling still valid
    - flash in an ln during the opponent's turn
  op-vertigo-targets:
    - who can i redirect to with vertigo
    - does vertigo work on every attack or only one
    - vertigo a hit onto the benched hero
    - turn an attack on the enemy team using vertigo
    - can vertigo be dropped in response to an attack
    - does vertigo cover attacks on any of my heroes
    - can vertigo shift an attack to my reserve
    - can vertigo send an attack back at the attacker
    - can vertigo shift to any front line character
    - must vertigo always shift to the same character
    - can i pick a new vertigo target for each attack
    - vertigo an attack to someone it cannot affect
    - can i use vertigo to make an attack fizzle
    - does vertigo have to be played on my own turn
    - can i play vertigo defensively from my hand
    - how does vertigo work
    - does it matter who was attacked for vertigo
    - can i spread hits around my team with vertigo
    - can vertigo move an attack onto an immune teammate
    - can vertigo make opposing heroes hit each other
    - how many attacks can i shift while vertigo is in play
    - legal targets for a vertigo shift
  op-web-headed-wizard:
    - what is off limits for web headed wizard
    - replay a spent event using the wizard
    - recur power leech with web headed wizard
    - can whw grab a used character card for my site
    - does web headed wizard revive knocked out characters
    - does web headed wizard have errata
    - can web headed wizard fetch an any hero special
    - can web headed wizard get back an activator
    - can web headed wizard search the defeated heroes pile
    - can i return a used event with web headed wizard
    - wiki says the wizard takes activators is that right
    - can the wizard bring back my dead hero
    - does web headed wizard really retrieve any card
    - which cards can't i tutor with web headed wizard
  op-what-you-need:
    - how do i build a deck
    - what goes into a first deck
    - bare minimum cards to get started
    - is this a two player only game
    - what should each person bring to the table
    - checklist for a complete playable deck
    - are a homebase and site required for a normal game
    - does each player need their own deck and missions
    - besides heroes what else do i need
    - list of components for a beginner
    - is a battlesite optional
    - can i play with just characters and power cards
    - how many people can play
    - are there official rules for three or four players
    - can we play two on two
    - what cards do i need for my first game
    - do i need location cards to play
    - can i play without mission cards
    - found my old collection what makes a playable set
    - is there a multiplayer format
  op-who-plays-specials:
    - are specials locked to the hero on the card
    - can teammates share each other's specials
    - can a villain play any hero specials
    - can a variant use the original version's specials
    - what does any character mean on a special
    - does the name on a special have to match
    - splash another hero's special in my deck
    - inherent says he can use someone else's specials
    - can my whole team use the generic specials
    - can batman throw a superman special
    - who can play a special card
    - can any character play an any hero special
    - can i use a special for a hero not on my team
    - which specials are allowed in my deck
    - can i play any character specials with a battlesite
    - can another hero use my dead guy's specials
    - do alternate versions of a character share specials
    - add off team specials hoping another special lets me play them
    - can my deck include specials lent by an inherent ability
    - must named specials belong to my four characters
    - can a battlesite deck also run any heroes
    - opponent played a special with the wrong character
    - does an any hero card need a particular character
    - can i give one hero's signature move to another
    - what does meta rule 102 say about specials in decks
    - who is allowed to use a special with someone's name on it
  op-why-cannonball:
    - reasoning behind no offensive cards on defense
    - does disabling the attacker undo his attack
    - attack already declared why doesn't my lockdown fizzle it
    - cannonball in flight analogy meaning
    - why must a block deal with the attack itself
    - are restrictions retroactive on an attack already launched
  AA:
    - hit and then hit again
    - same guy swings twice in a row
    - get a bonus swing afterwards
    - do i still go again if blocked
  AB:
    - swing again with a matching kind
    - second punch has to be that stat
    - one two combo in a single skill
    - hit twice but stick to one colour
  AC:
    - take the bullet for a buddy
    - pass the punch to my other guy
    - switch who gets hit
    - jump in front and then block
  AD:
    - dodge only a certain kind of hit
    - save a buddy from one particular swing
    - sidestep a punch if it qualifies
    - narrow dodge with strings attached
  AE:
    - tack a power card on for more
    - merge two cards into a single punch
    - little hit that stacks with another
    - sum both numbers for one swing
  AF:
    - free points toward winning the bet
    - nudge the score my way
    - pad my tally a bit this round
    - small edge in the final count
  AG:
    - dodge anything one time
    - get out of the way completely
    - duck a hit however big
    - make their swing miss
  AH:
    - certain cards can't touch us this round
    - immune to one kind for now
    - block a whole category all fight
    - my guys are safe from that sort
  AI:
    - kill a card they laid down
    - make him dump something he parked
    - knock off one stashed card
    - choose and trash what's on their guy
  AJ:
    - peek at some of their cards
    - spy on what he's holding
    - see what's coming off their deck
    - sneak a glance at upcoming draws
  AK:
    - universe boost counts twice
    - get 2x from my universe
    - twice the plus on a backup card
    - multiply the universe pump by two
  AL:
    - take a wound off
    - patch a guy up
    - erase some damage i took
    - sometimes get health back by connecting
  AM:
    - small plus to blocks all round
    - slightly buff or nerf one guy
    - tweak a hero's numbers this fight
    - little modifier on everything he does
  AN:
    - hit the guy in the back
    - snipe their benched hero
    - punch past the front row
    - damage their backup dude
  AO:
    - counter their special
    - nope what he just played
    - get rid of an ongoing special effect
    - undo a special that already landed
  AP:
    - can't defend it using that stat
    - one colour is useless against this hit
    - punch that bypasses a certain skill
    - they need a different kind to stop it
  AQ:
    - heavy hit and i pick the stat
    - strong swing in almost whichever colour
    - high number with several icons
    - flexible haymaker where you name the kind
  AR:
    - just a plain punch
    - vanilla hit with a number
    - simple damage in a single stat
    - ordinary swing with no frills
  AS:
    - huge haymaker for tons of damage
    - massive blow that may tire him out
    - giant swing sometimes stronger when hurt
    - the really high number nuke
  AT:
    - draw one more off my deck
    - free draw and doubles are fine
    - grab another and hang on to dupes
    - pick up a bonus card
  AU:
    - wipe a bunch of their stuff
    - make them dump multiple laid down cards
    - sweep away what they parked
    - mass discard from their table
  AV:
    - their guy can't swing this round
    - tie up an enemy so he only blocks
    - stun someone's offense for the fight
    - stop a hero from hitting us
  AW:
    - six free points toward the bet
    - big shift in the score
    - tilt the tally by 6
    - large head start on winning the wager
  AX:
    - my guy and theirs both stop swinging
    - two heroes tie each other up
    - neither one can hit this round
    - give up my offense to freeze his
  AY:
    - bump up my hero's stats
    - higher skill so he uses bigger cards
    - upgrade a rating or two
    - make my guy's printed numbers better
  AZ:
    - he can't hit me unless i start it
    - truce with one enemy
    - don't bother me and i won't bother you
    - their guy backs off until poked
  BA:
    - little hit that's hard to block
    - only some people may defend this
    - small poke with picky blocking rules
    - low jab that needs a specific answer
  BB:
    - get revenge on whoever hurt me
    - plus two versus the guy who punched him
    - hold a grudge for the round
    - payback buff once he takes damage
  BC:
    - their backup can't come in yet
    - keep the benched guy out another round
    - stall the replacement after a kill
    - leave them short handed next fight
  BD:
    - he can't use one stat this round
    - turn off a skill i name
    - lock an enemy out of one colour
    - pick a rating and disable it
  BE:
    - one last shot when they fold
    - hit them on the way out
    - free swing after he gives up
    - punch a guy who's running away
  BF:
    - takes 30 to kill him
    - my guy gets extra health
    - ten more hit points
    - tank more before dying
  BG:
    - all my guys get plus two
    - buff the entire squad
    - '+2 on both hitting and blocking'
    - pump every hero on my side
  BH:
    - all my guys block better
    - squad gets tougher to hit this round
    - armor up everyone on my side
    - group bonus when stopping punches
  BI:
    - buddy gets plus four on a swing
    - pump my other guy's punch
    - set up a friend's big shot
    - make a partner's hit harder to block
  BJ:
    - can't touch him this round
    - hide a guy for the whole fight
    - dodge and then stay safe
    - make my hero or buddy untargetable
  BK:
    - play my hits face down
    - they have to block blind
    - swing without showing the number
    - bluff with secret punches
  BL:
    - no you can't give up
    - stop them from folding
    - force him to keep fighting
    - block their surrender so nobody escapes
  BM:
    - if it connects he can't swing back
    - punch that stuns their offense
    - damage plus he only blocks this round
    - smack a guy so he stops hitting
  BO:
    - medium hit that combines with matching stat
    - stack two of one colour together
    - merge with a like card for more
    - average punch plus another of its kind
  BP:
    - shoot from the back row
    - my benched guy gets to hit
    - swing without being up front
    - backup hero snipes from safety
  BQ:
    - grab something from my discards
    - dig a card out of the graveyard
    - swap this for one i already used
    - get back a trashed card
  BR:
    - extra slot on my hero
    - lay down an additional card on him
    - guy can stash another thing
    - park more than normal under him
  BS:
    - same number block bounces the hit
    - reflect damage when i tie it
    - counterpunch by defending with equal value
    - perfect parry hurts the other guy
  BT:
    - their hits in one stat don't score
    - one colour earns them no points
    - ignore some damage when tallying the bet
    - certain power cards are worthless for totals
  BU:
    - add little cards into a big punch
    - lump my small numbers together
    - gang up weak cards of matching colour
    - merge junk of a single stat
  BV:
    - keep swinging with all my power cards
    - barrage of hits in a row
    - dump a bunch of punches back to back
    - rapid fire flurry in a single turn
  BW:
    - mill some of their cards
    - burn several off his stack
    - trash what's sitting uppermost in their pile
    - flip a handful into his graveyard
  BX:
    - little hit where the universe boost counts
    - universe plus goes toward the bet
    - add a universe and get its points
    - weak poke backed up for extra score
  BY:
    - they dump cards with a certain symbol
    - force discards of one colour
    - we may both lose matching stat cards
    - drain him of a particular skill's cards
  BZ:
    - they play with cards face up
    - see what he's holding all round
    - make him show his cards
    - keep peeking for the whole fight
  CA:
    - trade old wounds with a buddy
    - two of my guys switch damage
    - exchange all past hits between friends
    - give my injuries away and take his
  CB:
    - steal their universe and hit with it
    - use his own gear against him
    - swipe a laid down bonus for my swing
    - grab the enemy's parked booster
  CC:
    - special that counts as a power card
    - fake power card for hitting or blocking
    - use it to swing or to parry
    - acts like a regular number card
  CD:
    - they need a universe card to hit him
    - plain punches can't touch my guy
    - only one kind gets through this round
    - safe unless they use teamwork or training
  CE:
    - mill one off their deck
    - burn his top card
    - trash whatever he would pick up first
    - flip their upcoming draw into the graveyard
  CF:
    - up the bet by one
    - make them wager an extra mission
    - raise the ante mid fight
    - put more on the line for someone
  CG:
    - can't die from three different colours
    - only total damage kills him
    - no rainbow knockout on my guy
    - mixed hit types won't finish him
  CH:
    - he dumps his stash and can't swing
    - disarm and stun one enemy
    - wipe what's parked and freeze his offense
    - guy loses laid down stuff and stops hitting
  CI:
    - power card hurts more when it connects
    - extra ouch on a successful punch
    - hits in one stat wound harder
    - bonus only once it gets through
  CJ:
    - get my stopped card back later
    - failed swing isn't wasted
    - reuse a punch they defended
    - pick it up again after they parry
  CK:
    - revive a dead guy for one round
    - temporary resurrection of a buddy
    - fallen hero returns for a single fight
    - raise a knocked out friend briefly
  CL:
    - use a dead buddy's special
    - borrow a fallen hero's move
    - play a knocked out friend's trick
    - inherit his ability for the coming round
  CM:
    - all their guys get a minus
    - nerf the enemy squad this round
    - their swings get easier to block
    - debuff the other side's numbers
  CN:
    - one kind can't hurt my guy
    - hero is immune to a category this round
    - they can't use that sort on him
    - personal protection from certain stuff all fight
  CO:
    - they can't play universes they're holding
    - his held universe stuff is useless this round
    - lock out their unplaced universe boosts
    - freeze the universes he hasn't laid down
  CP:
    - dump what i'm holding and redraw
    - mulligan in the middle of a fight
    - toss everything for fresh ones
    - replace my leftovers with the same number
  CQ:
    - his specials count double for the bet
    - 2x points from special hits
    - special damage is worth more in the tally
    - doubles what my hero's moves add to totals
  CR:
    - switch same number wounds on their guys
    - shuffle matching damage between two enemies
    - trade around their hits of identical value
    - rearrange enemy injuries to set up a kill
  CS:
    - search my deck for a basic universe
    - go find a simple booster
    - tutor up a plain universe
    - dig out a universe bonus i need
  CT:
    - buddy is my bodyguard until he dies
    - everything aimed at me goes to him
    - use a friend as a meat shield
    - pick someone to soak my hits permanently
  CU:
    - hit and knock off something he parked
    - if it connects he dumps a stashed card
    - punch that disarms the guy
    - damage plus trash one laid down thing
  CV:
    - must be blocked with the exact number
    - little hit that bites me if parried
    - risky poke they have to match
    - tiny gamble that can blow up on me
  CW:
    - dodge then can't be hit all round
    - duck a punch and stay untouchable
    - escape this swing and all later this fight
    - avoid it and hide afterwards
  CX:
    - stack any colour power card on this hit
    - combine with whichever stat i like
    - merge two numbers into one swing
    - punch gets bigger with a card tacked on
  CY:
    - three hit combo in different colours
    - swing then throw two more power cards
    - chain punches across separate stats
    - extra shots using the listed skills
  CZ:
    - hit and wipe everything he parked
    - if it connects he loses his whole stash
    - punch that totally disarms a guy
    - damage plus dump all his laid down stuff
  DA:
    - he can't block with one stat
    - name a colour he can't parry with
    - turn off an enemy skill for blocking
    - open a hole in their guy's guard
  DB:
    - shut down the entire team combo
    - kill a teamwork they laid down
    - dodge a gang up and its extra swings
    - break up their group attack
  DD:
    - pick a nemesis and get a bonus
    - my guy is better versus one enemy
    - mark a rival for an advantage
    - single someone out to fight him better
  DE:
    - hurt buddy swings better
    - pump an injured friend this round
    - damaged partner gets a plus on offense
    - buff my other guy once he's bleeding
  DF:
    - shuffle used power cards back in
    - they aren't allowed to fold
    - put spent numbers into my deck again
    - no giving up for the other guy
  DG:
    - small hit then two extra swings
    - jab that starts a triple combo
    - punch three times with one guy
    - little poke and go again twice
  DH:
    - three hits all in one colour
    - jab then two matching stat swings
    - triple combo using a single skill
    - small poke chains into a like pair
  DI:
    - they can't use universes against my guy
    - no enemy universe boosts when fighting him
    - their universe bonuses fizzle versus this hero
    - foes hit or block him without universe help
  DJ:
    - trade a fresh wound for an old one
    - switch new and past damage on my guy
    - juggle my hits to alter the score
    - exchange a recent injury to fudge the tally
  DK:
    - swings better when he's hurt
    - gets mad after taking damage
    - rage bonus while injured
    - bleeding hero gets a plus on offense
  DL:
    - block better but hit worse
    - make a guy turtle up
    - minus on swings and plus on parries
    - go into a guarding stance this round
  DM:
    - plus to his cards in one stat
    - pump a single colour all round
    - my guy's numbers go up in that skill
    - buff one kind of power card this fight
  DN:
    - bonus when i'm outnumbered
    - stronger if they have more guys
    - underdog buff for the round
    - get a plus while down a hero
  DO:
    - counter a special that targets only me
    - nope a trick played on my guy
    - personal negate just for himself
    - shrug off their move against this hero
  DP:
    - name a symbol he can't play
    - ban one colour for an enemy
    - pick a stat and lock those cards
    - their guy loses a skill i select
  DQ:
    - adjust how many hit points someone has
    - a couple extra health
    - takes more to kill my guy
    - move the knockout limit
  DR:
    - mill one and they dump its twin
    - burn his top card plus duplicates in hand
    - flip their draw and trash any match
    - he loses that one and its double
  DS:
    - search my deck for his special
    - go find this hero's move
    - tutor up one of my guy's tricks
    - dig out the special i want
  DT:
    - same number can't hit him twice
    - adapts to what hurt him before
    - levels he's taken no longer work
    - repeat power cards bounce off forever
  DU:
    - lots of small boosts or few big
    - pick how many swings to take
    - fewer punches means a higher plus
    - choose quantity or quality of hits
  DV:
    - big plus on a single swing
    - supercharge my guy's punch
    - wind up for a pumped hit
    - large one time buff on offense
  DW:
    - combine two colours in a swing
    - add different stats together all round
    - throw two power cards as one punch
    - mix a couple of skills when hitting
  DX:
    - mimic someone else's stats
    - use his ratings as mine this round
    - clone a hero's skill numbers
    - shapeshift to match another guy's abilities
  DY:
    - mimic a special on the table
    - clone what they hurt me with
    - duplicate a move that's already out
    - turn into a wound my guy took
  DZ:
    - guy can't hit or be hit
    - make any front hero sit this round out
    - put someone in time out
    - freeze a dude but he's untouchable too
  EA:
    - wipe old wounds of one colour
    - remove every past hit with that symbol
    - cure earlier damage from a certain stat
    - my guy shakes off one kind of injury
  EB:
    - dummy takes the hit instead
    - they must break my shield first
    - put up a fake target
    - stand in absorbs a punch for him
  EC:
    - make them discard a special
    - he picks a special he's holding to dump
    - force the other guy to toss a trick
    - they lose one of their held moves
  ED:
    - counter a special with no number
    - nope a trick that isn't damage
    - negate only effects and not punches
    - get rid of their buff or debuff
  EE:
    - dodge a power card or erase one
    - prevent the punch or patch it later
    - protect or cure any of my guys
    - works as a block or first aid
  EF:
    - dump unplayable stuff and redraw
    - swap out what my guy can't play
    - cycle useless junk for fresh draws
    - replace cards that don't fit this hero
  EG:
    - hit and they dump all of one kind
    - if it connects he discards a whole category
    - punch wipes that sort from what he's holding
    - damage plus lose every held card of a type
  EH:
    - hit and run then hide
    - if it connects my guy sits out
    - strike then vanish for the round
    - after damaging he can't swing or be targeted
  EI:
    - small hit even when they fold
    - poke him after he gives up
    - cheap shot as they run away
    - little jab that works past surrender
  EJ:
    - low to block but hurts a lot
    - small punch becomes huge if it connects
    - looks tiny then deals heavy damage
    - jab grows and changes colour on impact
  EK:
    - can't die from total damage
    - twenty points won't kill him
    - only a spectrum knocks my guy out
    - wounds can pile up forever without finishing him
  EL:
    - hit and lock him out of a colour
    - if it connects he can't play that symbol
    - punch that disables one stat this round
    - damage plus shut off a skill
  EM:
    - hit and make them discard
    - if it connects he dumps one he's holding
    - punch knocks a card from their grip
    - damage plus they toss something
  EN:
    - fold and keep my bet
    - give up with no penalty
    - safe retreat or a harder hitting punch
    - run away but save what i wagered
  EO:
    - hit then neither guy can swing
    - if it connects both stop punching
    - grapple that ties up the two of them
    - damage then a mutual ceasefire this round
  EP:
    - cut their deck and trash that card
    - he loses a random one from his stack
    - split the deck to burn something
    - mill one blindly from the middle
  EQ:
    - better at two stats but worse elsewhere
    - plus on some colours and minus on others
    - trade off skills for the round
    - buff that comes with a drawback
  ER:
    - search my deck for a power card
    - go find a number he can play
    - tutor up a playable power
    - dig out a regular card to hit with
  ES:
    - add energy and fighting together
    - one swing from an energy plus a fighting
    - sum two power cards all round
    - merge blast and brawl into a punch
  ET:
    - remove a couple of old wounds
    - patch up some earlier damage
    - cure a past hit with that symbol
    - get a little health back
  EU:
    - add strength and energy together
    - one swing from a strength plus an energy
    - merge muscle and blast into a punch
    - combine two stats when hitting all round
  EV:
    - name a colour and erase those wounds
    - pick a symbol to cure
    - wipe old damage in whichever stat i want
    - my guy recovers from one selected kind
  EW:
    - small plus on a buddy's swing
    - help my other guy hit
    - little assist for a friend's punch
    - nudge up a partner's shot
  EX:
    - their guy can't play one symbol
    - lock an enemy out of a fixed colour
    - no hitting or blocking with that stat
    - shut off a specific skill this round
  EY:
    - none of their guys can play that symbol
    - ban a colour for the entire enemy squad
    - shut off one stat for all of them
    - other side loses a skill this round
  EZ:
    - better stats next round
    - bump a pair of skills for later
    - my guy powers up for the coming fight
    - delayed upgrade to two numbers
  FA:
    - my guy sits this round out
    - he can't hit or get hit
    - phase out and give up swinging
    - dodge then hide with no offense
  FB:
    - flip a card and swing if you can
    - gamble on the top of my deck
    - random hit or it gets trashed
    - blind draw for a lucky punch
  FC:
    - they need two blocks for one hit
    - one dodge isn't enough
    - has to be defended double
    - punch lands unless parried a second time
  FD:
    - one on one fight
    - everybody else stays out of it
    - challenge a guy to single combat
    - only those two may play this round
  FE:
    - i hit then my buddies each swing
    - whole squad piles on
    - everyone up front gets a shot
    - lead a charge with all my guys
  FF:
    - less health but better in one stat
    - glass cannon in a single colour
    - dies sooner and gets pumped numbers
    - give up hit points for a buff
  FG:
    - if blocked they lose a point
    - small hit that pays even when missing
    - stopping it dents their score
    - poke that docks their tally when dodged
  FH:
    - small hit that also cures us
    - if it connects erase my power card damage
    - jab and recover from one colour
    - poke them to patch up our wounds
  FI:
    - small hit that gets me more cards
    - if it connects pick up a pair
    - jab and refill my hand a bit
    - poke for two off my deck
  FJ:
    - huge swing then he's spent
    - one haymaker and no more this round
    - all out blow in whichever stat
    - heavy wild punch that exhausts my guy
  FK:
    - peek at eight and pick four
    - rearrange the top of the deck
    - set up what's coming
    - rig upcoming cards by choosing half
  FL:
    - two colours earn them no points on him
    - certain damage never counts toward the bet
    - hurting my guy that way doesn't tally
    - permanently ignore a pair of stats when scoring
  FM:
    - their aspect cards stop working
    - disable enemy aspects this round
    - no aspects for the other guy
    - blank his aspect for the fight
  FN:
    - their guy can't swing or play specials
    - stun and silence an enemy
    - no hitting and no tricks for him
    - lock down a hero's offense and moves
  FO:
    - they discard one per wound i have
    - more hurt i am the more they dump
    - trash something parked plus some he's holding
    - turn my old damage into their discards
  GA:
    - their guy can't play specials
    - silence an enemy hero this round
    - turn off someone's tricks
    - lock him out of his signature moves
  GB:
    - hit and advance a mission
    - if it connects i gain objective progress
    - punch that bumps a mission along
    - damage plus shift a goal card my way
  GC:
    - cure one wound per lost mission
    - more bets i've blown the more i recover
    - failed objectives remove old damage
    - patch up my guys based on losses
  GD:
    - hard to block but barely hurts
    - high number turns small if it connects
    - punch deals little damage with multiple icons
    - big swing leaves just a multicolour scratch
  GE:
    - kill my own guy
    - off a buddy to deny them points
    - throw a friend under the bus
    - knock out my hero so his damage doesn't count
  GF:
    - make fresh wounds count as old
    - this round's damage on him doesn't score
    - keep the injuries but deny their points
    - slide new hits out of the tally
  GG:
    - exile their graveyard
    - his discards are gone for good
    - stop them recycling dead cards
    - banish the other guy's trash heap
  GH:
    - make them waste a parked card on us
    - hit my own guys with their stash
    - use up his laid down card against myself
    - burn their saved swing on my side
  GI:
    - events don't affect my guy
    - hero ignores event cards forever
    - permanent protection from events
    - he shrugs off whatever event comes up
  GJ:
    - pick a stat then swing again
    - multi colour hit plus a second punch
    - flexible opener with an extra shot
    - wild icon one two combo
  GK:
    - his old wounds score again
    - past damage adds to my tally
    - reuse earlier hits for the bet
    - get points for what he already took
  GL:
    - search their deck and exile one
    - remove his best card for good
    - look through his stack and banish something
    - rip a card from their deck forever
  HA:
    - he can't block ones and twos
    - tiny cards always get through on him
    - my smallest numbers become unblockable
    - enemy is forever helpless against little pokes
  HB:
    - trash three of their used power cards
    - look through his spent numbers and kill some
    - stop a few power cards from recycling
    - send 3 from their power discards to graveyard
  HC:
    - pile several universes on one punch
    - use multiple boosters at once
    - load up a swing with many bonuses
    - more than one basic universe per hit
  HD:
    - reuse an event
    - shuffle an old event back in
    - get a played event into my deck again
    - recycle an event that already happened
  HE:
    - their best guys can't swing with that stat
    - sevens and eights lose one colour on offense
    - shut down enemy experts in a skill
    - high rating heroes can't hit using it
  HF:
    - hit using either of two stats
    - pick between a pair of colours
    - punch with two icons
    - swing as one skill or the other
  HG:
    - his big cards block everything for us
    - top numbers in one stat become dodges
    - cover my buddies using large power cards
    - parry whatever hits the squad this round
  HH:
    - lay down as many specials as i want
    - stockpile moves on my guy
    - unlimited special slots for one hero
    - park lots of tricks under him
  HI:
    - play a different hero's specials
    - borrow someone else's moves for good
    - my guy learns another dude's tricks
    - permanent access to a second set of specials
  HJ:
    - trade intellect wounds between my guys
    - switch old brain damage among buddies
    - two friends exchange mental hits
    - rearrange past intellect injuries on my side
  HK:
    - make their guy swing with everything
    - enemy goes berserk and empties his hits
    - taunt him into unloading all at once
    - he must keep punching until he's out
  HL:
    - they can't swing big numbers in that stat
    - cap enemy hits in one colour
    - ban their large cards on offense this round
    - only small power cards of that skill allowed
  HM:
    - draw whenever i discard
    - get a fresh card for each one dumped
    - refill what gets tossed this round
    - discards are swapped for draws all fight
  HN:
    - heavy wild hit that isn't a colour
    - strong punch useless for a rainbow kill
    - large colourless damage only for the total
    - high number that doesn't count as a type
  HO:
    - hit that lowers their score too
    - punch and dock them points
    - damage plus a minus to his tally
    - swing that hurts their side of the bet
  HP:
    - step in when a buddy dies
    - fill the spot of a fallen friend
    - sub in right after a knockout
    - replace my guy who got killed
  HQ:
    - draw three off my deck
    - pick up 3 and dump doubles
    - refill my hand but toss dupes
    - grab a few more mid fight
  HR:
    - huge hit in either of two stats
    - massive haymaker with a pair of icons
    - giant swing and i pick between colours
    - really high number using one skill or another
  HS:
    - don't discard doubles next round
    - hang on to dupes in my next hand
    - matching cards are allowed next fight
    - skip dumping copies for the coming battle
  HT:
    - search my deck for what i want
    - tutor up specific stuff
    - dig through used power cards and take some
    - go find exactly the ones i need
  HU:
    - borrow certain moves from other heroes
    - my guy learns some listed tricks
    - play specific specials that aren't his
    - permanently pick up a handful of others' abilities
  HV:
    - lay down as many teamworks as i like
    - stockpile team combos on one guy
    - unlimited teamwork slots for a hero
    - park several different teamworks under him
  HW:
    - stuff junk back in their deck
    - clog his draws with old discards
    - pick a pair from their graveyard to return
    - make them redraw two trashed cards
  HX:
    - plus one on all our specials with values
    - my squad's special hits get harder to block
    - small buff to everybody's moves this round
    - '+1 to special numbers for my side'
  HY:
    - hit and they discard two
    - if it connects he dumps a pair
    - punch knocks a couple of cards away
    - damage plus they lose 2 cards
  HZ:
    - stuff junk back in their deck
    - clog his draws with old discards
    - pick a pair from their graveyard to return
    - make them redraw two trashed cards
  IA:
    - bench a guy for the round
    - he dumps his stash and goes in back
    - kick someone off the front row
    - retreat my hero but lose what he parked
  IB:
    - wipe their laid down allies
    - he dumps parked ally cards and loses points
    - trash stashed helpers and lower his score
    - kill every ally on their table
  IC:
    - anyone on my squad can play these moves
    - share a pair of tricks with buddies
    - certain specials become any hero
    - teach all my guys two of his abilities
  ID:
    - little jab then pumped swings
    - two at plus one or one at plus two
    - small poke sets up a buffed combo
    - quick flurry with a bonus on later hits
  IE:
    - they only advance one mission
    - cap what he wins from the bet
    - big wager pays them just one
    - slow down their objective progress this round
  IF:
    - keep my leftovers when they fold
    - unused hand goes on top of my deck
    - don't waste cards after he gives up
    - redraw what i held once they surrender
  IG:
    - remove junk from my deck
    - search my stack and toss bad stuff
    - weed out cards i don't need
    - trim useless draws ahead of time
  JA:
    - discard a power card and draw four
    - pitch one number to refill my hand
    - pay one to pick up 4
    - dump a power for a bunch of draws
  JB:
    - wipe all wounds and go to the bench
    - tag out and recover completely
    - back to full health while my backup steps in
    - retreat to the rear good as new
  JC:
    - hit then use another special
    - chain into a second move
    - punch followed by a bonus trick
    - same guy gets two specials back to back
  JD:
    - no basic universe boosts to or from him
    - they can't hit my guy using gear
    - block a universe backed punch
    - he gives up boosters and so do his attackers
  JE:
    - his multipower wounds turn colourless
    - old multi hits lose their types
    - rainbow damage on my guy becomes any power
    - change past mixed symbol injuries for good
  JF:
    - his colourless wounds become one stat
    - turn old any power damage into a colour
    - relabel wild hits on their guy
    - assign a type to help a spectrum kill
  JG:
    - play teamworks without having the stats
    - ignore teamwork requirements in two colours
    - my guy can lead those combos forever
    - unlock team attacks in a pair of skills
  JH:
    - hit and he blocks worse
    - if it connects his guard drops
    - punch that softens a guy up
    - damage plus a minus on parrying this round
  JI:
    - they can't win back lost missions
    - his failed objectives stay stuck
    - no recovering blown bets this round
    - freeze their defeated pile
  JJ:
    - discard a power card to cure wounds
    - pitch a number to erase the same number
    - dump a card and remove damage sharing its symbol
    - pay to patch up old matching injuries
  JK:
    - pile one colour of wounds on one guy
    - one hero soaks up everybody's matching damage
    - move old injuries of a stat together
    - collect past hits of a kind on somebody
  JL:
    - nobody keeps damage from this round
    - all fresh wounds vanish afterwards
    - no lasting injuries for either player
    - new hits wash off after the fight
  JM:
    - free step on a mission
    - bump an objective my way
    - mission progress without winning the bet
    - shift one goal card to help me
  JN:
    - more cards held means a bigger swing
    - harder to block with a full hand
    - punch scales with hand count but damage doesn't
    - number depends on how many are being held
  JO:
    - lose lots of health for maxed stats
    - glass cannon with two great skills
    - dies quicker but gets awesome numbers
    - trade hit points for elite abilities
  JP:
    - more health but a small minus
    - tougher to kill and a bit feebler
    - become a tank at a cost
    - trade some punch for hit points forever
  JQ:
    - bonus points doubled versus a certain mission
    - extra score depending on their mission set
    - pad my tally more against the right storyline
    - help win the bet especially versus one objective
  JR:
    - swing with anything in my hand
    - ignore stat requirements when hitting
    - my guy can punch using others' specials
    - use cards he normally couldn't on offense
  JS:
    - power plus universe dodges anything
    - two card combo becomes a perfect block
    - numbers don't matter when parrying with a booster
    - always duck hits using a matching pair
  JT:
    - we both dump the same number
    - i discard and he has to match
    - mutual hand loss plus his parked card
    - pitch mine to kill theirs and one stashed
  JU:
    - he joins in on his own combo
    - same guy starts and continues the teamwork
    - be my own partner in a team attack
    - take one of the extra teamwork swings himself
  JV:
    - small hit and they show their cards
    - if it connects he plays face up
    - jab to peek at what he's holding
    - poke that reveals their hand all round
  JW:
    - can't be dodged using a special
    - no avoids against this hit
    - undodgeable punch then maybe a second swing
    - activators and negates won't defend it
  JX:
    - kill a guy to win back a mission
    - knockout flips a lost objective to done
    - finishing blow rescues a blown bet
    - if he dies a failed mission succeeds
  JY:
    - his buddies can't help against this
    - no bodyguard can take this hit
    - punch that can't be passed to a friend
    - partners can't block or heal it
  JZ:
    - no special can dodge this hit
    - avoid cards don't work on it
    - punch they must block the normal way
    - swing that gets past their defensive tricks
  KA:
    - stronger for every dead guy
    - more knockouts means a bigger swing
    - wild punch that scales with body count
    - plus for each fallen hero on both sides
  KB:
    - damage goes right to old wounds
    - hit that hurts but doesn't score
    - changes number and colour when it connects
    - punch earns no points toward the bet
  KC:
    - they all have to hit my guy
    - taunt the whole enemy team
    - he tanks everything for the squad
    - become the only legal target
  KD:
    - double damage from one colour toward the kill
    - certain wounds knock him out faster
    - make their guy vulnerable to a stat
    - those hits are 2x against his health
  KE:
    - peek at two and take one
    - pick the better of a pair of draws
    - choose a top card and ditch the other
    - look at 2 and hang on to my favourite
  KF:
    - get lost missions back for my wounds
    - more hurt he is the more objectives return
    - old damage undoes blown bets
    - one failed mission restored per injury
  KG:
    - big attacks can't touch my guy
    - immune to heavy hitters this round
    - only small numbers can target him
    - wall against anything that size or bigger
  KH:
    - lower the other guy's score
    - subtract points, double versus a certain storyline
    - dock enemy points in the bet
    - minus to their tally depending on mission set
  KI:
    - enemy can't play anything saying teammate
    - stop their guys helping each other with specials
    - ban their buddy effects this round
    - lock out stuff with teammate in the text
  KJ:
    - come back from the dead temporarily
    - revive my guy for a single round
    - dead hero gets a last fight
    - short resurrection after being killed
  KK:
    - all mission progress starts over
    - wipe everyone's won and lost missions
    - back to square one on objectives
    - undo every bet so far for everybody
  KL:
    - board wipe their ongoing effects
    - trash all enemy game long specials
    - destroy their persistent stuff on the table
    - make him dump everything that stays out
  KM:
    - trade a special for score
    - sacrifice a special to help win the bet
    - burn a special, add its number to total
    - convert spare special into a higher tally
  KN:
    - permanently raise my guy's stats
    - universe card becomes a permanent buff
    - upgrade a power rating using a universe
    - level up his skill number and keep it
  KO:
    - lifesteal with a power card
    - hit him and get health back
    - vampire strike drains to cure old wounds
    - erase my damage when the punch connects
  KP:
    - dump a power card for temporary immunity
    - pitch a number, equal or lower can't hit
    - discard to put up a force field
    - burn one so smaller power cards bounce off
  KQ:
    - repair my battlesite
    - take damage off my location
    - patch up the site a bit
    - remove a wound from where my activators go
  KR:
    - cure a minor wound, new or old
    - remove a low number hit from my guys
    - patch up a little scratch
    - erase light damage even if just taken
  KS:
    - cure an old power card wound
    - erase earlier damage from a plain number card
    - patch up a buddy's leftover power hit
    - first aid for power damage from past rounds
  KT:
    - tie a guy up until he breaks free
    - trap him so they waste a swing
    - he can't hit us until smashing the cage
    - snare an enemy, friends can bust him loose
  LA:
    - blind pick something from under their site
    - kill a special stored beneath his location
    - raid their battlesite stash
    - he loses one of his activator options
  LB:
    - dodge hits coming from their location
    - immune to activator attacks this round
    - block the site and stay safe from it
    - their site specials can't hurt my guy
  LC:
    - extra damage to their location
    - site buster with two different numbers
    - small versus heroes, big versus the site
    - wreck their battlesite with the higher number
  LD:
    - freeze their location this round
    - no hitting or blocking from his site
    - lock down enemy activator attacks and defenses
    - disable their site for the fight
  LE:
    - that guy can't use double shots
    - lock an enemy out of tactics
    - no doubleshot attacks or blocks for him
    - ban a hero's tactics this round
  LF:
    - make him dump a laid down tactic
    - knock a double shot off the table
    - trash the tactic sitting on their guy
    - destroy a doubleshot he set aside
  LG:
    - keep swinging after dying
    - dead man walking this round
    - delay my guy's death a bit
    - last stand despite being knocked out
  LH:
    - bet four with no drawback
    - wager big without giving him extra cards
    - venture 4 for free next round
    - raise the bet safely in the coming fight
  LI:
    - dump his placed stuff to fully recover
    - wipe old wounds but lose laid down cards
    - trade what's stacked on him for health
    - cure earlier damage by ditching his stash
  LJ:
    - search my deck for an activator
    - tutor up a battlesite trigger
    - dig out a character card for my site
    - go grab an activator i need
  LK:
    - hit their back row this round
    - go after the benched guy
    - my hero may target their fourth character
    - snipe the backup all fight long
  LM:
    - wild type strike, better versus locations
    - colorless hit with extra site damage
    - any color swing that's good at wrecking sites
    - plus when smashing their battlesite
  LN:
    - i decide who gets hit
    - redirect everything among my front guys
    - spread incoming damage wherever i want
    - bounce their swings onto my tank all round
  LO:
    - dodge and get a replacement card
    - block a certain kind, then pick one up
    - avoid that cantrips
    - parry and take the top of my deck
  LP:
    - no events next round
    - shut down upcoming event cards
    - stop his event before it comes up
    - next fight ignores story twists
  LQ:
    - if it connects, second swing is unblockable
    - one two punch he can't dodge the end of
    - free guaranteed hit after the first lands
    - combo opener for a sure extra strike
  LR:
    - pick either color and stack another on
    - combine with a different type for bigger damage
    - two icon strike that merges with a third
    - pile another color's number onto this swing
  LS:
    - no activators for him next round
    - lock him out of his site next fight
    - their battlesite triggers are useless next hand
    - ban enemy location specials for the coming round
  LT:
    - hits harder when i'm losing
    - comeback strike scaling with failed missions
    - more damage the further behind i am
    - little punch boosted by his completed objectives
  LU:
    - my guy's items can't be destroyed
    - keep his equipment safe permanently
    - they can't get rid of my relics
    - guard a hero's gear for good
  LV:
    - search my deck for an item
    - get equipment back from the graveyard
    - tutor up a relic
    - dig my gear out of deck or discards
  LW:
    - his specials can't be countered anymore
    - permanently negate proof my guy
    - nobody can cancel this hero's moves
    - immune to negates for good
  LX:
    - whenever he draws extra, so do i
    - copy the other guy's bonus draws
    - keep up with his card advantage permanently
    - piggyback on enemy mid fight drawing
  LY:
    - hold doubles of one number
    - never dump dupes of the one i name
    - pairs of a picked power card stay
    - permanent exception to discarding matching power cards
  LZ:
    - snipe the bench and leave it exposed
    - tag the back row guy, then keep hitting
    - opens up their backup for more shots
    - once hit, their fourth guy stays targetable
  MA:
    - activators can't block this hit
    - either color strike that bypasses their location
    - his site is no help dodging it
    - two icon swing beats site defenses
  MB:
    - mark a guy so a tiny hit kills
    - death touch setup, finish with small number
    - gives him a fatal weak spot
    - after this a certain weak card drops him
  MC:
    - giant swing then we can't hit again
    - all in haymaker, pick among three colors
    - massive final blow for my whole side
    - triple icon nuke that finishes our offense
  MD:
    - trade a power card for score
    - dump a number to help win the bet
    - pitch spare power, add it to my total
    - convert a power card straight into tally
  ME:
    - score when my buddy dies
    - get rewarded for losing a picked guy
    - martyr bonus toward winning the bet
    - name a friend, profit if he's killed
  MF:
    - lend my specials to a friend
    - buddy learns this guy's moves permanently
    - share his powers with another hero
    - teach a partner my tricks for good
  MG:
    - borrow power cards laid on my buddies
    - take numbers sitting on my other guys
    - permanently share friends' placed power
    - spend a neighbor's stashed power card
  MI:
    - nobody can take hits for that guy
    - permanently stop redirects off one enemy
    - he can't hide behind a bodyguard anymore
    - lock on so he can't deflect to friends
  MJ:
    - place my items face down
    - secret equipment he can't see
    - conceal which relics my guy carries
    - don't have to show my gear
  MK:
    - dodge one color and cure that color
    - block then erase matching old wounds
    - avoid plus team recovery for one icon
    - parry and wipe our earlier same kind damage
  ML:
    - turns off his can't die ability
    - make an unkillable guy mortal this round
    - hit removes knockout immunity for now
    - strip his death protection if it connects
  MM:
    - damage on my guy doesn't score
    - he gets no points for hitting him
    - this round's wounds don't count toward the bet
    - erase their score from beating on my hero
  MN:
    - big swing only when nearly dead
    - desperation move needing lots of damage taken
    - massive strike from a guy on low health
    - berserk blow once he's really hurt
  MO:
    - stronger for every buddy good at that stat
    - gang up bonus from high rated friends
    - small hit scaling with my team's grids
    - more damage if my guys share the skill
  MP:
    - he can't counter my other stuff
    - umbrella against negates for all my guys
    - our moves are uncancellable while it's out
    - he must negate this one first
  MQ:
    - block for buddies who have the partner card
    - cover a friend with the linked special out
    - paired heroes can be guarded by him
    - protect whoever has its counterpart on the table
  MR:
    - my hits of one color can't be redirected
    - nobody bodyguards against his swings of that icon
    - permanently no deflecting that kind of strike
    - that type always stays on who i aimed at
  MS:
    - cure an old wound from a certain kind
    - erase earlier damage depending on what dealt it
    - patch himself up, only one sort of hit
    - take off a leftover wound of named category
  MT:
    - shoot from the bench and continue if it connects
    - back row guy unlocks further swings
    - sniper stays active from behind after hitting
    - my backup starts fighting without moving up
  MU:
    - hit the benched guy so he comes in late
    - stall their backup from stepping up
    - snipe the back row and hold him there
    - slow down their replacement moving to the front
  MV:
    - fold and cure a guy completely
    - give up the round to wipe his wounds
    - retreat and get back to full health
    - surrender but erase all damage on somebody
  MW:
    - little permanent plus when blocking
    - ongoing armor for a single guy
    - my hero blocks slightly better from now on
    - minor defensive buff that sticks around
  MX:
    - adapts to colors that hurt him before
    - blocks better versus icons he's been hit with
    - builds up resistance from old damage
    - permanent plus against repeat kinds of power hit
  MY:
    - peek at his activators next round
    - he must show his battlesite triggers
    - see which site characters he drew next hand
    - reveal enemy activators for the coming fight
  MZ:
    - benched guy knocks off a placed card
    - trash something laid down, even from the back
    - make him dump a card on the table
    - back row hero destroys one stashed card
  NA:
    - delayed cure for wounds of the same number
    - regenerate matching damage next round
    - old hits of one level vanish next fight
    - slow recovery erasing a single number
  NB:
    - giant swing but my other guys stop hitting
    - only he can keep attacking afterward
    - massive blow that sidelines friends' offense
    - solo nuke, buddies can't strike this round
  NC:
    - bonus score, bigger if i just lost
    - revenge points after dropping a round
    - comeback boost toward winning the bet
    - pad my total, extra following a defeat
  ND:
    - all my guys get plus versus their location
    - squad buff against his site this round
    - we're stronger dealing with the enemy site
    - temporary anti battlesite bonus for everyone of mine
  NE:
    - any color works after a teamwork
    - ignore the icons required for teamwork followups
    - my guy joins team attacks with whatever power
    - off color second swing in a teamwork chain
  NF:
    - wipe his placed stuff, single slot afterward
    - that guy can only hold one card now
    - permanently cap what's laid on an enemy
    - dump a hero's stash and restrict placing
  NG:
    - hit disables his built in power
    - blank the text on their character card
    - he loses his passive this round
    - silence a guy's innate skill if it connects
  NH:
    - small hit stops him chaining swings
    - he can't combo this round
    - jab that takes away his extra attacks
    - no second strikes for the guy it tags
  NI:
    - hit makes him dump all activators
    - he discards his battlesite triggers if it connects
    - knock the site characters out of his hand
    - strike that trashes every activator he's holding
  NJ:
    - either color hit that bypasses standing shields
    - pierces protections he played earlier
    - ongoing defenses don't work against this swing
    - two icon strike goes through force fields
  NK:
    - if he blocks i get a card
    - small poke that replaces itself when dodged
    - consolation draw when my jab misses
    - bait swing, pick one up if defended
  NL:
    - nobody bets more than two next round
    - wager limit for the coming fight
    - max venture of 2 for everyone
    - keep the next bet small on each side
  NM:
    - flip through my deck and score the number
    - dig until an attack, add it to total
    - random score bonus off my deck
    - reveal cards for points toward the bet
  NN:
    - no defensive specials this round
    - bans specials that aren't offensive
    - can't dodge using a special this fight
    - specials are just for hitting now
  NO:
    - small hit then nobody can cover for him
    - tag a guy to stop redirects
    - jab pins him so bodyguards don't work
    - once it connects he can't deflect to friends
  NP:
    - universe plus actually hurts and scores
    - my universe boosts add to wounds permanently
    - the added number sticks with the hit
    - get points for basic universe pumps too
  NQ:
    - absorb my buddy's wounds
    - move a friend's damage onto himself
    - die to save another guy
    - martyr soaks up a partner's injuries
  NR:
    - dump one, reveal some, pick up that many
    - pitch power to get as many as 5
    - big hand refill paid with a discard
    - show playable cards to earn extra draws
  NS:
    - permanently disable his ongoing effects
    - their persistent stuff stops working for good
    - lock out enemy long duration specials
    - his stay in play moves are useless forever
  NT:
    - hit makes him discard to match me
    - even out our hands if it connects
    - he dumps until he holds what i hold
    - strike that wipes his card advantage
  NU:
    - no damage but hard to block
    - level 0 hit needing a big number to defend
    - worth nothing yet small cards can't dodge it
    - sneaky zero that wastes his good power card
  NV:
    - hit stops that guy using the battlesite
    - no site help for him if it connects
    - cut one enemy off from location specials
    - strike locks a hero out of activators
  NW:
    - execute a nearly dead guy
    - kills even heroes who can't normally die
    - death blow on low health ignoring immunity
    - coup de grace for someone really hurt
  NY:
    - resurrect onto the bench
    - dead guy returns in the back row
    - revive as my backup
    - killed hero gets a second life behind the line
  NZ:
    - erase a fresh wound and strike back
    - counterpunch up to the damage just taken
    - shrug off a new hit then retaliate
    - undo this round's blow and return fire
  OA:
    - hit mills three of his specials
    - rip 3 specials out of his deck
    - thin the good stuff from enemy deck
    - if it connects he loses undrawn specials
  OB:
    - hit then tutor an aspect
    - search out my homebase card if it connects
    - strike that gets a free aspect going
    - dig up an aspect after dealing damage
  OC:
    - make him discard three
    - other guy dumps 3
    - shrink what he's holding by three
    - big hand destruction
  OD:
    - no battlesite tricks until he wastes four activators
    - he must smash it with 4 activators
    - barrier locking his site until broken
    - jam their location till they pay it off
  OE:
    - get 3 energy back from discards
    - recycle used energy power
    - recharge from my spent pile
    - grab three old energy numbers again
  ZY:
    - tax a guy every time he swings
    - he dumps two to hit anything
    - attacking costs that enemy 2 discards
    - toll on one hero's offense this round
  ZZ:
    - counter a special, weaker when laid down
    - negate anything from hand, just generics from table
    - counterspell limited to any hero once placed
    - say no to his move, restricted if placed
  adamantium:
    - hit their benched guy with power
    - wearer can always snipe the back row
  adamantium-tentacles:
    - my guy's muscle becomes seven
    - permanent strength stat upgrade
  age-of-apocalypse:
    - two bonus points for the matching mission
    - score extra running its own storyline and events
  age-of-apocalypse-historical-twist:
    - rearrange old damage however i want
    - spread wounds around between guys
  age-of-apocalypse-infinite-army-scatters:
    - teamwork banned this round
    - no team attack chains for anyone
  age-of-apocalypse-martyr-for-the-cause:
    - pile all old damage on one guy
    - a single hero soaks up everybody's wounds
  age-of-apocalypse-mutant-rebels-held-captive:
    - strength numbers banned this round
    - no muscle power for either side
  age-of-apocalypse-rebel-forces-regroup:
    - get lost missions back
    - undo failed bets so they're available again
  age-of-apocalypse-strategy-destroyed:
    - wipe everything laid on heroes
    - everyone dumps their stashed cards
  age-of-apocalypse-timewarper:
    - skip my go to lay something down
    - placing allowed mid fight
  annihilation-affair-chaos-at-gamma-base:
    - no hitting with strength this round
    - muscle is only good for blocking
  annihilation-affair-deep-cover-operative:
    - reveal an intellect card i'm holding
    - he gets a peek at one brain card
  annihilation-affair-heroic-standoff:
    - get two used power cards back
    - recycle a couple from my discards
  annihilation-affair-hostage-crisis:
    - one guy sits the round out
    - a hero is untouchable but does nothing
  annihilation-affair-sabotage:
    - messes up all the multis
    - hoses wild rainbow cards
  annihilation-affair-special-delivery:
    - benched guy gets to use his moves
    - back row specials allowed this round
  any-homebase-a-next:
    - strength four then an extra swing
    - muscle hit that anyone up front chains off
  any-mission-hideout-discovered:
    - teamwork banned and wiped off the table
    - dump stashed team attacks, none allowed this round
  any-mission-sovereign-seven:
    - guys with built in powers heal one
    - cure a wound on everyone with a passive
  any-mission-to-save-the-world:
    - if i dump cards he does too
    - both sides mirror pickups and losses
  assault-on-onslaught-do-or-die:
    - tuck a card under my deck
    - bury something i'm holding before dumping dupes
  assault-on-onslaught-fighting-spirit-lives:
    - my guys can use each other's specials
    - signature moves work for anybody this round
  assault-on-onslaught-fuel-for-the-machine:
    - dig in my deck until a multi
    - flip till something multicolor turns up, keep it
  assault-on-onslaught-helping-hands:
    - pick up two extra, dupes allowed
    - a couple more cards after dumping doubles
  assault-on-onslaught-on-the-move:
    - intellect numbers banned this round
    - keep your brain power but can't use it
  assault-on-onslaught-spy-discovered:
    - reveal four i'm holding
    - the other guy peeks at part of my hand
  asteroid-m:
    - my worst stats don't count toward rainbow kills
    - harder to spectrum through colors he's bad at
  asteroid-m-orbital-hideout:
    - pick up a card whenever fighting defends
    - permanent refill for parrying with fighting numbers
  avalon:
    - the other guy gets to heal each round
    - enemy erases a wound for free
  avalon-mutant-refuge:
    - everyone picks up when he uses his battlesite
    - enemy activators give each of us a card
  avengers-id-card:
    - item whose effect is unknown
    - mystery gear with missing text
  avengers-mansion:
    - doubleshots dodge anything
    - two guy tactic blocks whatever the size
  blue-area-of-the-moon:
    - my energy hits score less
    - lose two points per energy blast landed
  cape-citadel:
    - dump a dupe, get used power back
    - replace wasted cards from my power discards
  cape-citadel-the-benassi-rocket:
    - wild seven that wrecks his hand
    - big strike makes him dump specials and activators
  coda-island:
    - intellect swings get plus one
    - my brain cards hit harder
  coming-of-galactus-coordinated-effort:
    - intellect double shots get plus one
    - brain tactics are stronger this round
  coming-of-galactus-desperate-gamble:
    - forced bet of two
    - everyone must wager a pair of missions
  coming-of-galactus-everyone-has-a-part-to-play:
    - activators are wild this round
    - grab whatever from my site, no matching needed
  coming-of-galactus-galactic-busy-work:
    - focus all strength on one guy
    - muscle swings stick to a target till he dies
  coming-of-galactus-herald-betrays-galactus:
    - ally cards banned this round
    - no sidekick help for either side
  coming-of-galactus-heroic-effort:
    - the more wounded team goes first
    - whoever's most beaten up gets initiative
  dark-phoenix-saga-battle-on-the-moon:
    - universe banned this round
    - no teamwork or training boosts for anyone
  dark-phoenix-saga-hellfire-club-attacked:
    - benched guy takes hits for others
    - redirect swings to the back row
  dark-phoenix-saga-marshaling-forces:
    - teamwork must gang up on one guy
    - can't split team followups until the target dies
  dark-phoenix-saga-new-lease-on-life:
    - reshuffle all discards into the deck
    - recycle my graveyard and used cards
  dark-phoenix-saga-phoenix-rises-from-ashes:
    - everyone heals energy damage
    - wipe old energy wounds off all heroes
  dark-phoenix-saga-shiar-power-play:
    - dump all power laid on heroes
    - wipe stashed number cards off the table
  department-h:
    - teamwork bonuses get plus one
    - my team followups hit harder
  department-h-secret-directive:
    - power hits score an extra point
    - permanent plus one per number card landed
  double-shot-aquaman-and-superman:
    - strength combo with a smart buddy adding strength
    - two guys merge muscle for one hit or block
  double-shot-batman-and-martian-manhunter:
    - fighting combo with a strong buddy adding intellect
    - two guys merge martial arts and brains
  double-shot-black-canary-and-batman:
    - intellect combo with a fighter buddy adding intellect
    - two guys merge brains for one hit or block
  double-shot-blue-beetle-and-booster-gold:
    - fighting combo with an energy buddy adding fighting
    - two guys merge martial arts to hit or block
  double-shot-captain-marvel-and-superman:
    - energy combo with a strong buddy adding energy
    - two guys merge energy for one hit or block
  double-shot-green-arrow-and-green-lantern:
    - fighting combo with an energy buddy adding strength
    - two guys merge martial arts and muscle
  double-shot-hawkman-and-batman:
    - intellect combo with a strong buddy adding fighting
    - two guys merge brains and martial arts
  double-shot-human-torch-and-spider-man:
    - energy combo with a strong buddy adding energy
    - two guys merge energy for one hit or block
  double-shot-impulse-and-the-flash:
    - energy combo with a strong buddy adding intellect
    - two guys merge blasts and brains
  double-shot-orion-and-mister-miracle:
    - strength combo with a smart buddy adding fighting
    - two guys merge muscle and martial arts
  double-shot-superman-and-captain-atom:
    - strength combo with an energy buddy adding fighting
    - two guys merge muscle and martial arts
  double-shot-superman-and-the-ray:
    - strength combo with an energy buddy adding intellect
    - two guys merge muscle and brains
  double-shot-the-flash-and-superman:
    - strength combo with a fighter buddy adding energy
    - two guys merge muscle and blasts
  double-shot-the-trickster-and-neron:
    - intellect combo with an energy buddy adding strength
    - two guys merge brains and muscle
  double-shot-wonder-woman-and-batman:
    - intellect combo with a fighter buddy adding strength
    - two guys merge brains and muscle
  eye-of-the-storm-case-file-061906-01:
    - universe boosts get bigger
    - all universe pumps are stronger this round
  eye-of-the-storm-case-file-061906-02:
    - won missions get undone
    - everybody's finished objectives reset
  eye-of-the-storm-case-file-061906-05:
    - no dodge cards this round
    - avoids are banned for everyone
  eye-of-the-storm-case-file-061906-08:
    - benched guy blocks for the others
    - back row covers friends this round
  eye-of-the-storm-case-file-061906-10:
    - don't dump doubles this round
    - hold on to all your dupes
  falls-edge-compound:
    - his teamwork swings are minus one
    - weakens enemy team attack chains
  falls-edge-compound-quarantine:
    - blast a guy onto the bench
    - energy six strips his stash and sidelines him
  fatal-attractions-a-call-to-arms:
    - benched guy fights for one round
    - backup steps up temporarily, four in front
  fatal-attractions-down-but-not-out:
    - specials banned this round but you keep them
    - no signature moves for either side
  fatal-attractions-hospital-becomes-war-zone:
    - dump all universe laid on heroes
    - wipe stashed teamworks and trainings off the table
  fatal-attractions-misguided-efforts:
    - energy double shots get plus one
    - energy tactics are stronger this round
  fatal-attractions-shockwave-rocks-the-world:
    - no hitting with energy this round
    - energy is only good for blocking
  fatal-attractions-the-best-laid-plans:
    - stack my deck with four picks
    - choose what i'll draw next
  four-freedoms-plaza:
    - redirect hits freely among my guys
    - weak stats block one better
  gamma-base:
    - i score less against annihilation affair
    - minus two points versus one enemy storyline
  hells-kitchen:
    - free bench swap every round
    - rotate my backup in before dumping cards
  image-inducer:
    - mill two to redirect a hit
    - burn my deck so the wearer plays bodyguard
  infestation-incident-alien-creature-rampages:
    - dead guys keep swinging this round
    - deaths are delayed till the fight's over
  infestation-incident-caught-off-guard:
    - training banned this round
    - no training boosts for either side
  infestation-incident-here-comes-the-cavalry:
    - pick up three more
    - bigger hand this round, dupes still dumped
  infestation-incident-monsters-attack:
    - blind discard two of his
    - yank a couple from the other guy
  infestation-incident-protect-the-queen:
    - power blocks get plus one
    - number cards are better at blocking this round
  infestation-incident-second-wind:
    - everyone heals strength damage
    - wipe old muscle wounds off all heroes
  infinity-gauntlet-cosmic-sneak-attack:
    - ones are unblockable
    - the weakest power card always connects
  infinity-gauntlet-gods-of-stone:
    - any heroes banned this round
    - no generic specials for either side
  infinity-gauntlet-heroes-resurrected:
    - this round's damage doesn't stick
    - fresh wounds all heal afterward
  infinity-gauntlet-mad-god-raises-dead:
    - revive a killed guy
    - resurrect a hero, benched if front is full
  infinity-gauntlet-silver-tongued-devil:
    - fighting numbers banned this round
    - keep your fighting power but can't use it
  infinity-gauntlet-witness-to-the-horrors:
    - no folding right away
    - both must act before giving up
  into-the-depths-case-file-271266-02:
    - an intellect one dodges any number
    - lowest brain card blocks even huge hits
  into-the-depths-case-file-271266-04:
    - ones are unblockable
    - the weakest power card always connects
  into-the-depths-case-file-271266-07:
    - strength numbers don't score this round
    - muscle power hits give no points
  into-the-depths-case-file-271266-09:
    - forced to lay down everything possible
    - must fill my front guys' slots
  into-the-depths-case-file-271266-10:
    - pass a wound to a buddy
    - transfer some old damage between my guys
  krakoa:
    - energy swings get plus one
    - my energy blasts hit harder
  krakoa-the-living-island:
    - my homebase soaks up a hit
    - redirect damage to the location, he still scores
  landau-luckman-lake:
    - my multis hit harder
    - plus one swinging with rainbow wilds
  landau-luckman-lake-warp-chamber:
    - fully heal a guy and bench him
    - wipe his wounds then sub in the backup
  latveria:
    - backup steps in immediately when somebody dies
    - no waiting to replace a killed guy
  linkstone:
    - mill one to borrow a buddy's placed card
    - burn deck to use stuff laid on others
  madripoor:
    - his teamwork gives no plus
    - cancels enemy team followup boosts
  madripoor-underworld-center:
    - this round's damage doesn't stick to him
    - one guy's fresh wounds vanish but still score
  marvel-manhattan:
    - dump something laid on a hero each round
    - free up a placed slot
  marvel-manhattan-excelsior:
    - specials on the table swing scores by three
    - final points shift for every special left out
  marvel-universe:
    - he always scores one less
    - minus a point for the enemy each round
  marvel-universe-excelsior:
    - specials on the table swing scores by three
    - final points shift for every special left out
  maximum-carnage-friends-and-allies:
    - benched guy fights for one round
    - backup steps up temporarily, four in front
  maximum-carnage-lambs-to-the-slaughter:
    - no betting and no folding
    - slug it out with nothing wagered, no surrender
  maximum-carnage-let-the-silence-speak:
    - mill three off my deck
    - burn my next few cards to the graveyard
  maximum-carnage-miracle-worker-alive:
    - everybody heals a wound
    - all heroes erase a bit of old damage
  maximum-carnage-short-circuited:
    - fighting double shots get plus one
    - fighting tactics are stronger this round
  maximum-carnage-symbiotic-hero-captured:
    - opds banned this round
    - no unique limited cards for either side
  might-over-mind-case-file-179603-01:
    - silence an enemy's specials this round
    - one guy is locked out of his moves
  might-over-mind-case-file-179603-04:
    - one guy sits the round out
    - a hero is untouchable but does nothing
  might-over-mind-case-file-179603-06:
    - benched guy fights for one round
    - backup steps up temporarily, four in front
  might-over-mind-case-file-179603-08:
    - non strength teamwork banned this round
    - just muscle team attacks allowed
  might-over-mind-case-file-179603-11:
    - teamwork banned this round
    - no team attack chains for anyone
  mkrann-fragment:
    - mill two to bet three for free
    - burn deck to wager more without drawback
  mojoworld:
    - heal a special wound every round
    - erase damage that a special dealt
  mojoworld-tv-dimension:
    - basic universes replace themselves
    - pick up a card whenever i use universe pumps
  morlock-tunnels:
    - trainings are banned for me
    - drawback of no training boosts
  morlock-tunnels-hidden-world:
    - secret swings he must block blind
    - bluff by hiding what i'm hitting with
  muir-island:
    - heal a tiny wound every round
    - erase ones and twos from my guys
  muir-island-genetic-research:
    - pick up a card whenever intellect defends
    - permanent refill for parrying with brain numbers
  myrlu-symbiote:
    - block using my buddies' stats
    - wearer borrows friends' grids when defending
  new-york-city:
    - three free points each round
    - constant head start on score
  omniverse:
    - he always scores one less
    - minus a point for the enemy each round
  onslaughts-citadel:
    - my hand is one smaller
    - stuck with seven each round
  onslaughts-citadel-electromagnetic-pulse:
    - four point swing either way
    - raise my score or lower his by four
  outer-space:
    - can't lay universe on my guys
    - no stashing teamworks or trainings
  princess-bar:
    - energy blocks get plus two
    - energy numbers are better at stopping hits
  princess-bar-identity-swap:
    - two of my guys trade wounds
    - exchange old damage with a buddy
  pym-particles:
    - i set everyone's hand size
    - shrink or grow hands each round
  race-against-crime-case-file-661216-01:
    - intellect numbers banned this round
    - keep your brain power but can't use it
  race-against-crime-case-file-661216-04:
    - pick up more per lost mission
    - bigger hand the more bets i've failed
  race-against-crime-case-file-661216-06:
    - lay generic specials on a guy
    - stash any heroes on the table this round
  race-against-crime-case-file-661216-09:
    - swap a guy with the bench
    - sub in my backup
  race-against-crime-case-file-661216-10:
    - focus all energy on one guy
    - energy blasts stick to a target till he dies
  ravencroft:
    - his multis don't help rainbow kills
    - wild hits can't spectrum my guys
  sanctum-sanctorum:
    - no site allowed for me
    - drawback of playing without activators
  secret-wars-ambushed:
    - mark an enemy for plus one
    - one guy is easier to hit this round
  secret-wars-at-last-control:
    - don't dump doubled specials
    - hold special dupes this round
  secret-wars-caught-unaware:
    - skip placing this round
    - no laying stuff on heroes
  secret-wars-charmed:
    - my chosen guy can't hit his chosen guy
    - truce between two selected heroes
  secret-wars-empathic-healing:
    - two of my guys trade wounds
    - exchange old damage with a buddy
  secret-wars-keeps-going-and-going:
    - multis don't score this round
    - rainbow hits give no points
  separation-anxiety-breakout:
    - benched guy blocks for the others
    - back row covers friends this round
  separation-anxiety-caught-by-surprise:
    - stuff laid on heroes is frozen
    - only use what's in hand this round
  separation-anxiety-imprisoned-for-science:
    - no hitting with fighting this round
    - fighting is only good for blocking
  separation-anxiety-parting-such-sweet-sorrow:
    - one guy loses his stash, no reloading
    - strip a hero bare for the round
  separation-anxiety-symbiotic-achilles-heel:
    - dig in my deck until energy
    - flip till energy turns up and keep it
  separation-anxiety-symbiotic-samples-taken:
    - don't dump doubles this round
    - hold on to all your dupes
  shadowhelmet:
    - parting shot when he folds
    - one last swing after they give up
  shattered-image-cyberforce-vs-the-mercs:
    - no redirecting this round
    - nobody can take hits for a buddy
  shattered-image-entropy-field:
    - activators banned this round
    - no pulling specials from battlesites
  shattered-image-gen13-vs-the-regulators:
    - no countering this round
    - negates are banned for everyone
  shattered-image-mighty-man-to-the-rescue:
    - side bet to recover a lost mission
    - hide two cards, bigger sum wins an objective
  shattered-image-spawn-spies:
    - card drawing effects banned this round
    - no playing stuff that picks up extra
  shattered-image-witchblade-on-the-scene:
    - ignore stats for power cards this round
    - weak guys can use big numbers
  ship:
    - my guys have more health
    - takes twenty five damage to die
  ship-celestial-origin:
    - spend intellect to heal
    - brain cards cure old wounds from now on
  sins-of-the-future-assassination-attempt:
    - no healing this round
    - can't remove or move wounds
  sins-of-the-future-mutants-in-hiding:
    - swap a guy with the bench
    - sub in my backup
  sins-of-the-future-mutants-neutralized:
    - dump all specials laid on heroes
    - wipe stashed signature moves off the table
  sins-of-the-future-one-step-closer:
    - dig in my deck until strength
    - flip till strength turns up and keep it
  sins-of-the-future-path-of-destruction:
    - reveal a strength card i'm holding
    - he gets a peek at one muscle card
  sins-of-the-future-rude-awakening:
    - everyone heals fighting damage
    - wipe old fighting wounds off all heroes
  spawns-alley:
    - only three things laid on each guy
    - cap on my heroes' stash size
  stark-enterprises:
    - low stat colors can't kill by total damage
    - my guys won't die cumulatively through weak types
  the-big-apple:
    - begin with a mission already lost
    - one objective down from the outset
  the-book-of-the-darkhold:
    - my guy's smarts become seven
    - permanent intellect stat upgrade
  the-brave-and-the-bold-aquaman-vs-deep-six:
    - built in blocking boosts get plus one
    - defensive passives are stronger this round
  the-brave-and-the-bold-batman-vs-kanto:
    - a guy dies instantly, backup steps in
    - choose a hero to kill outright
  the-brave-and-the-bold-blue-beetle-vs-glorious-godfrey:
    - mark an enemy for plus one
    - one guy is easier to hit this round
  the-brave-and-the-bold-darkseids-elite:
    - built in hitting boosts get plus one
    - offensive passives are stronger this round
  the-brave-and-the-bold-green-arrow-black-canary-amazing-grace:
    - benched guy fights for one round
    - backup steps up temporarily, four in front
  the-concrete-jungle:
    - my trainings are stronger
    - extra training boost, bigger when blocking
  the-cosmic-control-rod:
    - give up a mission to mulligan
    - sacrifice an objective for six fresh cards
  the-crossing-avengers-assemble:
    - heal once per lost mission
    - failed bets cure that many wounds
  the-crossing-avengers-attack-headquarters:
    - energy numbers banned this round
    - keep your energy power but can't use it
  the-crossing-heroes-avenge-murder:
    - a guy dies instantly, backup steps in
    - choose a hero to kill outright
  the-crossing-otherworldly-plot:
    - universe boosts get plus one
    - all universe pumps are bigger this round
  the-crossing-rebirth:
    - score three when my guy dies
    - deaths give points to the victim's side
  the-crossing-time-travellers-vanquished:
    - anything saying teammate is banned
    - no buddy effects this round
  the-daily-bugle:
    - multis are banned for me
    - drawback of no rainbow wilds
  the-danger-room:
    - replace power cards my guys can't play
    - redraw for dead numbers in hand
  the-danger-room-holographic-attackers:
    - my power hits pierce standing shields
    - his ongoing defenses can't stop number cards
  the-helicarrier:
    - energy blocks better, especially versus sites
    - plus three stopping activator hits using energy
  the-infinity-gauntlet:
    - mill five to revive a guy temporarily
    - burn deck, resurrect a hero for one round
  the-outback:
    - intellect hits score extra
    - two bonus points per brain card landed
  the-outback-pirate-technology:
    - universe plus actually hurts and scores
    - my universe boosts add to wounds permanently
  the-savage-land:
    - he gets a parting shot when i fold
    - giving up lets the enemy swing once more
  the-serpent-crown:
    - my guy's energy becomes seven
    - permanent energy stat upgrade
  the-sewer:
    - intellect blocks get plus two
    - brain cards are better at stopping hits
  the-siege-perilous:
    - mill three to heal a wound
    - burn deck every round to cure damage
  the-super-soldier-serum:
    - my guy's combat skill becomes seven
    - permanent fighting stat upgrade
  the-ultimate-nullifier:
    - destroy all items on the table
    - wipe everyone's equipment including itself
  the-vault:
    - hold several twos of different colors
    - don't dump dupe 2s with different icons
  the-witchblade:
    - hit using my buddies' stats
    - wielder borrows friends' grids on offense
  wakanda:
    - my multis hit weaker
    - minus one swinging with rainbow wilds
  wundagore-mountain:
    - can't bet more than two
    - my wager is capped each round
  wundagore-mountain-the-knights-of-wundagore:
    - wild seven to hit or block
    - colorless 7 that can't be pumped by universe
  x-mansion:
    - small strength works with every doubleshot
    - low muscle cards fit any two guy combo
  x-mansion-mutant-schooling:
    - double shots replace themselves
    - pick up a card whenever i doubleshot
  x-world:
    - my power hits pierce standing shields
    - number cards ignore ongoing defenses on the table
  x-world-parallel-dimension:
    - trade a living guy for a dead one
    - revive a hero by swapping another out
