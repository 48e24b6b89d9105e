# More ways to ask for each ruling or card, in a player's loose words. They are model-written, and only search reads them.
asked:
  omni-artefact-secondary:
    - does my prime slayer loot the hero it kills
    - can a minion use the weapon it stole
    - must my hero be at the same venue to collect the item
    - can i kill the carrier to take the artifact
    - can a follower hand a relic to my leader
    - how would a secondary end up holding an artefact
  omni-artefact-theft:
    - can i grab an artifact by just wounding its holder
    - who gets the item if both heroes die
    - do i have to take the dead hero's gear
    - does the killer get the victim's equipment
    - where does an unlooted artefact go
    - can i lose my relic when my prime is slain
  omni-artefacts:
    - how much does an artifact cost to play
    - how do i equip an item
    - does gear give my hero new abilities
    - do artefacts count in final scoring
    - what card type is an artefact
    - can an item change owner
  omni-assists:
    - can i play two assists in one turn
    - does an assist use up my event
    - do assists give extra mana
    - is an assist a character card
    - is an assist's effect permanent
    - what is the third character type besides primes and secondaries
  omni-banisher:
    - where does a hero killed by banisher go
    - what does banisher do
    - can a regen hero escape being exiled
    - which power permanently kills a prime
    - does a banisher's victim go to the normal discard
    - how do i counter a hero that keeps returning to hand
  omni-budget-refresh:
    - is spent om gone for good
    - do cards already in play keep using up my budget
    - when does my energy reset
    - i spent everything last turn do i have less now
    - is the budget per turn or for the whole game
    - does om recharge at the start or end of the turn
  omni-burst-movement:
    - what does burst movement do
    - who goes first when two burst heroes duel
    - does burst only work when i start the fight
    - speed 1 with burst against speed 5 who swings first
    - do two burst movements cancel out
    - which power ignores spd for initiative
  omni-contested-venue:
    - do we share the points for a disputed location
    - does nobody score a venue we are fighting over
    - is a contested place split half and half
    - when does a venue count as contested
    - enemy is on my location do i still get all its sp
    - how is control of a location scored when both are there
  omni-draft-status:
    - is this game finished or still a prototype
    - where are the deck building rules
    - is there a card list anywhere
    - when were the rules last updated
    - is the list of powers complete
    - where did tearen wover post the rules
  omni-drone:
    - what does drone do
    - do i pay again to resummon a drone
    - does a drone killed by savage bounce back
    - does a dead drone go to hand or stay in play
    - which minion ability works like regeneration
    - does it matter how my drone was killed
  omni-enhanced-senses:
    - what does enhanced senses do
    - do i see the whole hand or just one card
    - is the enhanced senses peek random
    - can i use enhanced senses twice in a turn
    - does my opponent lose the card i looked at
    - which power reveals an enemy card telepathy or senses
  omni-events:
    - can i play two events back to back
    - when am i allowed to play an event
    - do i need om left over for an event
    - do event cards score anything
    - where does an event go after it resolves
    - can i respond to a summon with an event
    - can i use one event on my turn and another on theirs
    - are events instant speed
    - is an event a one shot effect
    - can i play a trick card before i draw
  omni-flight:
    - is ignoring the venue optional with flight
    - does flight cancel plot rules too
    - does flying give an extra move
    - can a flying hero avoid a location's penalty
    - which power makes me immune to terrain
    - does a flyer have to give up venue bonuses
  omni-formation:
    - what does formation do
    - do both heroes need the formation power
    - how much defense does formation give
    - does formation work across different locations
    - do i get +2 def with only troops beside me
    - do i lose formation when my other hero walks away
  omni-fusion:
    - how does fusion work
    - do fused heroes combine their attack and defense
    - is fusing permanent or for one battle
    - can i fuse with a minion
    - can i merge with my opponent's prime
    - does a fused hero have both powers
  omni-guerrilla:
    - what does guerilla do
    - does guerrilla count cards or total power
    - does guerrilla trigger when the armies are equal
    - they have more minions but less power do i get guerrilla
    - is guerrilla compared to one enemy or the whole force
    - does the guerrilla boost count toward who wins the battle
  omni-hand-limit:
    - i have eleven cards what now
    - is the hand cap seven or ten
    - do i discard down on my opponent's turn
    - are excess cards discarded at random
    - where do my extra cards go
    - are cards dropped for hand size lost for good
    - do i discard immediately when i draw past ten
    - is there a max number of cards in hand
    - can i play cards first to get under the hand cap
    - when is hand size checked
  omni-malleability:
    - what does maleability do
    - do swapped stats go back after the battle
    - can i exchange any two stats or only atk and def
    - is the stat swap permanent
    - can i flip my speed into attack for a duel
    - which power lets a hero rearrange its numbers
  omni-master-acrobat:
    - what does master acrobat do
    - can i go 2 attack and 1 defense with tec 3
    - can heroes without acrobat divide technique
    - is an acrobat forced to split its tec
    - what are the legal ways to share out acrobat tec
    - can an acrobat dump all technique into defense
  omni-mimic:
    - does mimic copy stats too
    - does the enemy lose its power when i mimic it
    - can mimic copy a unique effect
    - what does mimic do
    - is mimic stealing or just copying
    - do i have to use the power i could mimic
  omni-native:
    - what does native do
    - how big is the native bonus
    - does native work outside its own verse
    - is the native boost only during fights
    - do i pay extra om for native's added power
    - does the home turf bonus apply when attacking too
  omni-nexus:
    - what is the nexus
    - do i reshuffle my discards when my deck is gone
    - do we share one discard pile
    - where does a used card go
    - can i deck out
    - do cards dropped for hand size go to the graveyard
    - which abilities keep a dead card out of the discard
    - where do defeated minions end up
    - is my destroyed hero gone forever
    - how do i draw from an empty library
  omni-no-mixed-fights:
    - can i add my minions' power to my hero's attack
    - can my whole army swarm one enemy hero
    - can heroes and troops fight on the same side
    - can a prime hit a group of minions at once
    - does my leader count in a minion brawl
    - when can a hero and a follower ever fight each other
  omni-objective:
    - what is the goal of the game
    - how many turns does each player get
    - when does the game end
    - which cards are worth victory points
    - what does sp mean
    - do i win by killing all the enemy heroes
    - is there a target score to reach
    - do events give any points
    - how is the winner decided after round ten
    - what counts in final scoring
  omni-om-budget:
    - what is om in this game
    - how do i calculate my budget
    - how much mana do a level 4 and level 3 give
    - what is the most om my heroes can provide
    - can my budget go above ten
    - what do i spend om on
    - do both my primes add to my income
    - do other cards give extra energy
    - does a higher level leader give me more to spend
    - is my currency based on hero levels
  omni-plot-limit:
    - what is the max number of active missions
    - do we get four plots each
    - four quests are out can i add mine
    - do my opponent's plots count toward the cap
    - how many objectives can run at the same time
    - why can't i play a plot when the table has four
  omni-plot-play:
    - do i pay om for a plot
    - can i drop a quest in the middle of my turn
    - i played the last mission can i play another
    - do we have to take turns playing plots
    - can i play a plot again after waiting a few turns
    - can my opponent block my quests by not playing any
  omni-plot-scoring:
    - how do i complete a mission
    - can either player claim any quest
    - does a plot belong to whoever played it
    - is a finished objective scored immediately
    - what do i get for meeting a plot's condition
    - rules give two different times for collecting plots
  omni-plot-special-rules:
    - does the extra text on a mission apply while it is out
    - can a plot have both a condition and a rule
    - can a flying hero ignore a quest's effect
    - is there an example of a plot with special rules
    - does a plot's rule replace its win condition
    - are plots only goals or can they affect play
  omni-power-vs-unique-effect:
    - why does my hero have two abilities printed
    - is a unique effect shared with other cards
    - is there a list of unique effects
    - how many prime powers are there
    - how can a hero gain extra powers
    - keyword ability vs signature ability
  omni-prestige:
    - what does prestige do
    - does prestige protect against other minions
    - can a hero one shot a prestige follower
    - is a prestige unit invincible
    - can a prestige card be a casualty in an army battle
    - which keyword stops primes targeting a secondary
  omni-prime-attack-limit:
    - can my other hero still duel after one kills a minion
    - can i clear a follower first and then hit their leader
    - does killing a minion make my hero safe from duels
    - why can't my prime challenge theirs after attacking troops
    - is the no duel restriction per hero or per player
    - does swatting a grunt lock me out of prime combat
  omni-prime-damage:
    - is damage attack minus defense
    - does 7 attack against 3 defense kill a level 4
    - does my hero die if attack just beats defense
    - must damage exceed level or only match it
    - does a level 5 survive 4 damage
    - is tec included when working out damage
    - what happens to a hero who is knocked out
    - how do i take down an enemy leader
    - what is the damage formula for duels
    - does defense soak part of the hit
  omni-prime-initiative:
    - does the attacker always strike first
    - does the faster hero deal damage first
    - do heroes take turns swinging in a duel
    - is hero combat simultaneous
    - can the defender go first with higher spd
    - what decides initiative between primes
    - speed 5 against speed 3 who lands the first blow
    - what overrides speed in a duel
    - why does speed matter if they engage at once
    - does starting the fight give my hero first hit
  omni-prime-level:
    - is level the same as life
    - how much damage can a level 4 take
    - how much mana does each hero give
    - what does a level 5 prime score
    - why is there no hp printed on my hero
    - does level affect how many minions i get
    - what all depends on a prime's level
    - are stronger leaders worth more at the end
    - does one number cover health points and budget
    - can hp or sp be higher than a prime's level
  omni-prime-limit:
    - can i field three level 1 heroes
    - can my primes add up to eleven levels
    - are a level 6 and a level 4 legal together
    - is the cap two heroes or ten levels or both
    - can i play another hero next to my level 10
    - max number of main characters on the board
    - can i run two level 5 leaders
    - is the ten level limit per hero or combined
    - i have two primes out can i add another
    - why can't i put my second hero into play
  omni-prime-movement:
    - does moving my hero cost om
    - can my leader jump to any location
    - can a prime travel after fighting
    - how many moves does a hero get per turn
    - is there adjacency between venues
    - can both my heroes relocate in the same turn
    - does a prime need an ability to travel
    - can i hop through two venues in one go
    - can my hero walk to a place and then fight there
    - which step is hero movement in
  omni-prime-slayer:
    - what does the number on prime slayer mean
    - does a slayer compare attack and defense
    - can prime slayer 4 take out a level 2
    - can a slayer target a stealthed hero
    - does my assassin need to be in the same venue
    - does a slayer get the dead hero's artifact
  omni-prime-slayer-failure:
    - does prime slayer 3 die against a level 5
    - is it legal to send a slayer at a bigger hero
    - does a hero lose its attack after killing a slayer
    - can i stall a strong prime with a suicide slayer
    - is the hero hurt when the assassination fails
    - does my slayer survive if the target's level is too high
  omni-prime-stats:
    - what does tec mean on my card
    - what is spd short for
    - which stat reduces incoming damage
    - do minions have the same four stats
    - how do i read a hero's stat line
    - which stat decides who swings first
  omni-prime-vs-secondary:
    - do heroes automatically kill minions
    - do i compare stats when my prime hits a follower
    - can a level 1 hero squash an 8 cost minion
    - does my hero take damage attacking troops
    - what stops a prime from one shotting a secondary
    - does a leader pick off minions one by one
    - can a big minion survive a hero's attack
    - can i still duel after my hero swats a minion
    - how do i resolve hero versus minion
    - is there any defense roll for a follower against a prime
  omni-regeneration:
    - does a regenerating hero go to hand or discard
    - does regeneration stop me from taking damage
    - does my regen hero stay on the board when killed
    - regeneration vs banisher who wins
    - what does regeneration do
    - is there a minion version of regen
  omni-savage:
    - what does savage do
    - which enemy does savage kill
    - does savage trigger when my side wins
    - can the winning army lose a card to savage
    - does savage's number matter in a 1v1
    - what does the x in savage mean
  omni-secondary-basics:
    - where is the strength number on a minion
    - is a follower's price the same as its power
    - what is a secondary
    - difference between power and capital p power
    - do troops have hit points or speed
    - how many abilities does a minion get
    - how hard does a 3 cost unit hit
    - do grunts count for story points
    - is a 5 om secondary worth 5 sp
    - do i have to pay to play a sidekick
  omni-secondary-combat:
    - how do i resolve an army battle
    - do i add up my minions' costs in combat
    - does the losing side lose all its troops
    - what is the margin in a minion fight
    - 9 power against 6 how many casualties
    - can i kill several small units with the difference
    - do winners take losses in a troop clash
    - which number do followers fight with
    - do minions pair off or fight as one group
    - how do i decide which army wins
  omni-secondary-limit:
    - how many followers do a level 4 and 3 allow
    - is the minion cap by number of cards or by cost
    - what decides my unit limit
    - do both heroes' levels count for troop slots
    - do i still pay om if i have free slots
    - can i play a fourth minion with a level 3 hero
    - is the follower limit per location or in total
    - why can't i summon another secondary when i have the om
    - what is the biggest army i can field
    - does a higher level prime let me have more units
  omni-secondary-movement:
    - can i march my army to another venue
    - do minions move like heroes do
    - can my troops retreat to a different place
    - can i reposition a follower after summoning it
    - do units need traveler to leave their location
    - can i send reinforcements over from another venue
  omni-secondary-over-limit:
    - do i sacrifice extra followers when my cap drops
    - six minions but only three levels left what now
    - do my troops stay if i have no heroes left
    - when can i recruit again after going over the limit
    - does killing a prime wipe out its secondaries
    - is it legal to be above the minion cap
  omni-secondary-powers-apply:
    - does savage trigger when i am defending
    - does guerrilla only work for the attacker
    - are minion keywords active outside my own turn
    - does a defending drone still return to hand
    - do both armies apply their powers in a battle
    - does native help when the enemy starts the fight
  omni-setup:
    - what do we do before the first turn
    - do i choose my starting venue or draw it
    - do i draw six or seven to begin
    - do i shuffle before or after picking a location
    - is there a rule for picking the starting player
    - does each player put out their own starting place
    - what is on the table when the game begins
    - can i search my deck for any opening venue
    - how big is the starting hand
    - setup steps for a new game
  omni-shielder:
    - what does shielder do
    - what is my defense when shielding with 4 atk 2 def
    - is using shielder mandatory
    - how long does the shield last
    - does my attack drop to zero when i turtle
    - is shielder all or nothing
  omni-start-combat:
    - how do i declare an attack
    - is combat automatic when enemies share a location
    - can i skip the battle step
    - which phase does fighting happen in
    - can the non active player pick a fight
    - what kinds of battle are there
    - do heroes and minions use different combat rules
    - can i start more than one fight per turn
    - who gets to initiate a battle
    - how does combat work in general
  omni-stealth:
    - what does stealth do
    - can i go stealth every round
    - do i declare stealth before or after being attacked
    - does stealth block prime slayer
    - is my cloaked hero allowed to start a fight
    - does concealment last through my opponent's turn
  omni-summoning:
    - am i limited to one summon per turn
    - can i keep playing minions after my om is gone
    - can i overspend my budget
    - how do i get a minion onto the table
    - can i split my mana over several cards
    - can i cast an 8 cost with a budget of 7
    - in which step do i deploy cards
    - can i spend exactly all of my om
    - is paying the cost enough or do i need a free slot
    - can i dump my whole hand if i can afford it
  omni-survivability:
    - what does survivability do
    - how much life does a level 4 with survivability have
    - how many extra hit points is survivability
    - does damage equal to my level kill me with survivability
    - is hp level plus three with survivability
    - which power gives bonus health
  omni-table-layout:
    - do characters go on top of location cards
    - which side of my deck is the nexus
    - where do quest cards go on the table
    - where do we keep the banished pile
    - do venues sit in the middle between us
    - how should i arrange my zones
  omni-tec:
    - does technique add to both attack and defense
    - can i switch my tec choice mid fight
    - can i assign tec differently in the next fight
    - can i put tec into speed
    - is the technique bonus permanent
    - how do i spend my tec points in a duel
    - do both heroes get to add technique
    - does tec increase the damage i deal
    - is tec all or nothing on one stat
    - can i use technique to block
  omni-telepathy:
    - what does telepathy do
    - how many sp is a level 4 with telepathy
    - does telepathy raise my hero's level
    - can a mind reader see enemy cards
    - is telepathy just a scoring bonus
    - does telepathy give more om or only points
  omni-traveler:
    - can a traveler minion walk to another venue
    - in which step does a traveler move
    - is a traveler limited to one move per turn
    - which keyword lets troops relocate
    - can minions without traveler move too
    - can a traveller hop locations twice in a turn
  omni-turn-order:
    - can i play cards after attacking
    - do i draw at the start or end of my turn
    - can i move after a fight
    - when does a round end
    - does combat come before or after summoning
    - summary of the turn sequence
    - what is the first thing i do each turn
    - are quests collected every turn or every round
    - can i summon and move in the same step
    - what happens at the end of my turn
  omni-underverse:
    - what is the underverse
    - underverse vs nexus what is the difference
    - can i ever redraw a banished hero
    - what sends a card to exile
    - is the exile zone shared
    - does the underverse return when my deck runs out
  omni-venues:
    - what is a venue
    - how do i add another location to the table
    - do places cost om
    - which cards count as setting cards
    - does the text on a location affect characters there
    - do we each begin with a venue in play
  omni-verses:
    - does every location belong to a universe
    - is there a list of the verses
    - what does the world name on a venue do
    - which abilities care about verses
    - is a verse the same thing as a venue
    - can heroes get bonuses from certain worlds
  omni-visionary:
    - what does visionary do
    - can my hero recruit an opponent's troop
    - do i have to capture or can i still kill
    - does capturing a minion count as attacking it
    - can i duel a hero after mind controlling a follower
    - which power lets me take control of a secondary
