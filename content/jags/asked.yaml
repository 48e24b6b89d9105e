# More ways to ask for each ruling or card, in a player's loose words. They are model-written, and only search reads them.
asked:
  jags-a-cost:
    - what does the a in a-cost stand for
    - what is the a-cost of a 12 ap plasma blast
    - what is attack cost used for
    - which number do i compare to rank my attacks
    - when is a-cost different from the listed points
    - a-cost explained for beginners
    - is attack cost measured in ap
    - what is a raw attack
    - is a-cost just what the power sells for undiscounted
    - what are the three ways attacks are sold
  jags-a-cost-unchanged:
    - is a-cost the points i actually spent
    - why are the dragon's claws a-cost 40 when it paid 3
    - do i write the reduced or full a-cost on my sheet
    - does the one third rule divide attack cost too
    - list price vs a-cost vs price paid
    - does a cheap second attack keep its original rating
  jags-ablative-damage-points:
    - which goes first ablative or real hit points
    - does losing adp make me hurt or injured
    - do ablative points refill after the fight
    - what happens once my adp runs out
    - when does a monster with 100 adp start making wound rolls
    - are ablative points just a buffer on top of health
  jags-additive-full-price:
    - do boosts to my main attack get cheaper
    - is a buff that only helps my backup weapon discounted
    - are additives never reduced
    - trait helps both my best and second attack what do i pay
    - why are the gun traits sometimes full price and sometimes not
    - do i buy a damage bonus separately for each weapon
  jags-additives:
    - how do i know if a power is an additive
    - what does +4 in the a-cost column mean
    - do i compare single powers or combined totals for my main attack
    - can buffs make a cheap weapon my top attack
    - do several base damage traits get summed for ranking
    - does a plus on a weapon mean it stacks with other weapons
  jags-archetype-points:
    - what does ap stand for
    - who decides my power budget
    - is there a standard starting number of archetype points
    - which points pay for superpowers
    - are any powers bought with character points
    - can the gm ban cybernetics or other power categories
    - what can i spend ap on
    - what currency buys exceptional traits
    - how many points for powers does a new character get
    - are bio-powers allowed in every campaign
  jags-armed-or-unarmed-strength:
    - which super strength do i buy if i use a knife
    - does a fist fighter pay the armed strength price
    - does the armed version apply to size too
    - do sharp natural weapons count as blades for strength
    - why are there two versions of strength
    - is a brawler with no blade unarmed for buying strength
  jags-armor:
    - what does damage reduction do
    - how do i bypass partial armor
    - can armor turn a stab into blunt damage
    - hit by 5 against coverage 4 what are my options
    - does undercoat still protect when the plate is avoided
    - why does plate with more coverage cost differently
    - how much must i hit by to find a gap
    - which armor protects the whole body
    - what do the two armor numbers mean
    - does going around plate lower my hit margin
  jags-attack-levels:
    - why does the first level of a blast do more damage
    - how many levels is a 24 ap attack
    - how do i read the l1 and l+ columns
    - are some powers 4 ap per level
    - does 12 ap count as one attack level or two
    - do later levels of an attack give less
  jags-attack-profile:
    - what makes an attack easy or hard to use
    - can extra rea let me beat the rate of fire
    - what do i roll to use my breath weapon
    - can my initiative roll double as the activation roll
    - how few shots before ammo matters
    - does drawing or powering up a weapon count in its profile
  jags-character-level:
    - how do i convert ap to character level
    - is a 16 ap hero level 2
    - what is character level actually for
    - is my level the same as my attack's level
    - does level matter outside treasure and adventure games
    - does my level decide what gear i should have
  jags-chi-bolt:
    - chi bolt damage after waiting two rounds
    - what does a 16 ap chi bolt hit for
    - how much rea to throw a chi bolt
    - is holding a chi blast free
    - can i put my chi charge into a punch
    - is chi bolt impact or penetration
  jags-conditional-additives:
    - does dead-eye add to my gun's a-cost
    - is a part time damage bonus counted at full value
    - do i prorate cleave since it is once a round
    - does occasional extra damage affect which attack is on top
    - what is dead-eye cleave's attack cost
    - bonus only applies sometimes does it still raise attack cost
  jags-defect-grades:
    - which limitations change damage and which change price
    - how big a flaw is only works in daytime
    - what do three medium limitations add up to
    - what are small medium large and extreme defects
    - does a round of charging multiply my damage
    - is there a chart for stacking drawbacks
  jags-defect-pricing:
    - what does an 8 ap power cost with a large defect
    - how do i round a power's price after a drawback
    - my power costs 5.5 ap what about the fraction
    - can leftover quarter points be turned into dp
    - what percent off is a large limitation
    - are the defect discount rules final
  jags-defense-costs:
    - how much armor do i get for 8 ap
    - is force field cheaper per point than armor
    - exchange rate for buying health with archetype points
    - do i get 4 dp per point if i also have armor
    - why were damage points made cheaper
    - price comparison of armor shields and toughness
  jags-discount-and-level:
    - is attack level based on points before or after the discount
    - is a 24 ap blast bought for 8 still level 3
    - does paying a third mean a third of the damage
    - do saved points change what level my hero is
    - does ap spent mean list price for working out level
    - is there an official answer on reduced attacks and levels
  jags-example-cyber-muscles:
    - what is the a-cost of cyber-muscles plus dense bones
    - do two melee boosting implants count as one attack
    - is my cyborg's punch rated 8 or 12
    - can i take a third off hyper-dense bones with cyber-muscles
    - example of two powers boosting the same blow
    - which number do my cybernetic upgrades put against my other attacks
  jags-example-dragon:
    - how does the dragon come to 51 ap
    - why is flame breath only 6 points
    - where does the tail's 42 come from
    - are claws and teeth one power or two
    - sample build of a big fire breathing creature
    - which dragon powers are paid in full
  jags-example-gunfighter:
    - how does the gunfighter total 25 ap
    - why is the six shooter rated 15
    - why does the katana only cost 4
    - sample cowboy build with revolver and katana
    - can a cheaper gun outrank a pricier sword with traits
    - are gunslinger and dead-eye full price when the gun leads
  jags-example-katana-primary:
    - how does the gunfighter reach 29 ap
    - what changes when the katana goes up to 18
    - why does the six shooter drop to 3 points
    - does the gunfighter keep his 20 dp with the magic sword
    - what does dead-eye cost when the gun is the backup
    - worked example where the sword outranks the boosted gun
  jags-example-rounding:
    - why does a 4 ap trait end up at 3
    - trait is half damage half dp what do i pay reduced
    - shouldn't a discounted 4 point trait cost 1
    - what is a third of 2 ap of damage
    - worked example of reducing a small trait
    - where does 2 plus 1 come from in the trait example
  jags-example-shared-traits:
    - where does the 33 ap gunfighter total come from
    - why is the katana rated 24 in the example
    - do gun traits really apply to the katana
    - why does it cost more when traits help sword and gun
    - is the gunslinger with a sword example actually legal
    - only the gun gets cheaper when the traits boost both
  jags-generic-archetype-traits:
    - what does gat stand for
    - can i take gats in a fantasy or realistic campaign
    - do i need gm permission for generic traits
    - what can i spend ap on without superpowers
    - are extra size and toughness generic traits
    - do gats count as mixed abilities
  jags-gunslinger-cost:
    - how much pen does gunslinger add
    - how many hit points do i get from gunslinger
    - what do i get for 4 ap of gunslinger
    - can i buy half a level of gunslinger
    - how much of gunslinger's price is damage
    - stats for a full level of the gunslinger trait
  jags-mixed-abilities:
    - does the whole price of super strength count as attack cost
    - which part of a damage and toughness trait is a-cost
    - what is a mixed ability
    - do i rank a gat by its full price
    - why does only half of gunslinger count toward my attack
    - power gives damage plus other perks how is it rated
  jags-mixed-discount:
    - formula for reducing a trait with damage and dp
    - why isn't an 8 ap gat reduced to 3
    - do i pay full for the toughness part of a backup trait
    - does my health shrink when the trait gets cheaper
    - how to split a trait's price before dividing by three
    - what does gunslinger cost on a secondary attack
  jags-negative-ap:
    - does playing a tiny character give extra points
    - what does a minus price on an ability mean
    - is there a list of traits that refund ap
    - how does a negative cost interact with a-cost
    - can i take a drawback ability to afford more powers
    - does the payback for small size depend on size class
  jags-non-attack-powers:
    - does the one third rule apply to defenses
    - i have armor and a force field is one reduced
    - are utility powers cheaper after the first
    - is the cost break only for attacks
    - can my armor be counted as my top attack
    - do movement powers have an attack cost
  jags-one-third:
    - do i pay full points for every attack power
    - how much for two 12 ap attacks
    - what does a third or fourth attack cost
    - how do i price a hero with a blast and a sword
    - which of my weapons gets the price break
    - steps to total up a character with lots of attacks
    - is the non damage part of a spare attack cheaper too
    - do i pay for a power again for each attack it boosts
    - how cheap is adding a weaker alternate attack
    - two equally strong attacks does one still get reduced
  jags-periodic-attack:
    - what do i pay for a recharge attack as my second attack
    - is an occasional fire blast worth more than a normal spare
    - what are attacks that need to recharge called
    - is there a final price for periodic attacks
    - do slow attacks do more damage per point
    - does attack category affect the multiple attack discount
  jags-power-pricing:
    - what kinds of power cost are there
    - per level vs flat vs tap pricing
    - can a power have both a fixed and a percentage cost
    - do some abilities scale in price with my total points
    - does every power have a fixed price
    - what are the different cost formats in the power lists
  jags-rounding:
    - what is a third of 8 ap
    - does 1.33 points become 1 or 2
    - do i add the thirds together before rounding
    - do i just drop the decimals on a discounted attack
    - three reduced 4 ap powers cost 3 or 4
    - my attack cost doesn't divide by three
  jags-standard-attack:
    - can i spam a normal attack every round
    - is there any limit on a basic attack besides rea
    - can i swing twice with 10 rea
    - does a once per round attack count as standard
    - what damage types do standard attacks deal
    - what is the third category after standard and periodic
  jags-strength-is-attack:
    - is being huge and strong an attack on its own
    - why does the dragon pay the full 32 for size
    - my strength rates below my tail so is it a third
    - do bare fists have an a-cost
    - does a body slam count among my attacks
    - is strength reduced when it feeds my best weapon
  jags-tap-cost:
    - how do i turn a decimal cost into ap
    - what does a 0.21 power cost at 32 points
    - do i round a tap price
    - is the tap formula still current
    - does stacking percentage powers overcharge me
    - do i use the chart or multiply for tap
  jags-weapons-separate:
    - do i sum all my natural weapons for a-cost
    - are bite and stinger one attack or two
    - is it strength plus claws plus tail
    - why don't the dragon's two plus weapons add up
    - do i rate each weapon on its own with my strength
    - do two swords combine into a bigger attack cost
  jags-why-discount:
    - what is the reasoning behind cheap backup attacks
    - is splitting points between attacks a trap
    - did playtests show versatile characters losing
    - why not charge full price for each weapon
    - didn't extra attacks used to cost just 1 ap
    - why do the designers reward having several attacks
  jags-wield-and-wear:
    - how good a weapon should a level 1 fighter have
    - how many ap of armor is expected at level 0
    - is wield a hard cap on magic weapons
    - what does my wear number mean
    - how much loot should the gm give per level
    - how is found equipment rated in ap
