# Model-written levels.
- id: 13
  themeWord: DETECTIVE
  words:
    - word: CLUE
      relation: A detective's clue was once a ball of thread, the kind that leads you out of a labyrinth.
    - word: ALIBI
      relation: In a detective story, be suspicious of anyone with a perfect alibi.
    - word: DEDUCE
      relation: The detective Sherlock Holmes could deduce from a suntan and a stiff arm where Watson had been.

- id: 27
  themeWord: MONEY
  words:
    - word: COIN
      relation: Money took the form of a stamped coin in Lydia, some 2,600 years ago.
    - word: SPEND
      relation: People spend money more freely by card, perhaps because they never have to watch it leave.
    - word: WALLET
      relation: In a worldwide experiment, a lost wallet was more likely to be returned if it held more money.

- id: 41
  themeWord: RESTAURANT
  words:
    - word: BILL
      relation: Scribble in the air in almost any restaurant on Earth and someone will bring the bill.
    - word: ORDER
      relation: Whatever you order in a restaurant, your friend's plate will look better.
    - word: WAITER
      relation: A restaurant waiter asks how everything is at the exact moment your mouth is full.

- id: 55
  themeWord: PLUMBER
  words:
    - word: PIPE
      relation: The plumber is named after plumbum, the lead from which a Roman pipe was made.
    - word: DRAIN
      relation: A plumber puts a bend under the drain so that trapped water blocks the smell.
    - word: WRENCH
      relation: The jaws of a plumber's wrench bite harder the more you pull.

- id: 324
  themeWord: SPY
  words:
    - word: MOLE
      relation: John le Carré made "mole" the popular name for a spy buried deep in the other side.
    - word: AGENT
      relation: The double agent Garbo was so good a spy that both Britain and Germany gave him medals.
    - word: CIPHER
      relation: A spy's cipher is unbreakable if its key is random, secret and used only once.

- id: 325
  themeWord: SCIENTIST
  words:
    - word: IDEA
      relation: A good scientist has an idea and then tries very hard to show that it is wrong.
    - word: PROOF
      relation: A mathematician can have proof, but a scientist must make do with evidence.
    - word: THEORY
      relation: To a scientist, a theory is no hunch but an explanation that has survived its tests.

- id: 326
  themeWord: BANK
  words:
    - word: LOAN
      relation: A bank earns its living on the gap between what it pays for savings and charges for a loan.
    - word: VAULT
      relation: Not even the manager can open a bank vault before its time lock says that it is morning.
    - word: TELLER
      relation: A bank teller gets the name from an old sense of "tell", which was to count.

- id: 327
  themeWord: MARKET
  words:
    - word: SELL
      relation: At Thailand's floating market, traders sell fruit and hot noodles straight from their boats.
    - word: STALL
      relation: A market stall is a shop that gets built every morning and is gone by night.
    - word: VENDOR
      relation: The market vendor's prices fall and voice rises as closing time gets near.

- id: 328
  themeWord: SUPERMARKET
  words:
    - word: CART
      relation: Shoppers shunned the first supermarket cart, so its inventor hired models to push it around.
    - word: AISLE
      relation: The supermarket aisle that you need is the one you have already walked down twice.
    - word: COUPON
      relation: A supermarket coupon saves you a little on something that you had not planned to buy.

- id: 329
  themeWord: OFFICE
  words:
    - word: DESK
      relation: In an office with hot desking, everyone still sits at the same desk.
    - word: STAFF
      relation: Nothing gathers the staff of an office faster than word of cake in the kitchen.
    - word: REPORT
      relation: Three weeks of office life go into a report that will be read as far as the summary.

- id: 330
  themeWord: FARM
  words:
    - word: CROP
      relation: Moving a crop around the farm from year to year rests the soil and confuses the pests.
    - word: FIELD
      relation: Left to itself, a farm's tidiest field starts turning into scrub within a few summers.
    - word: ANIMAL
      relation: On Orwell's farm every animal was equal, but some were more equal than others.

- id: 331
  themeWord: CHEF
  words:
    - word: MENU
      relation: When a chef has too much of something, it appears on the menu as today's special.
    - word: APRON
      relation: A chef ties the apron in front, so that the strings can hold a cloth.
    - word: RECIPE
      relation: In a chef's own recipe, the quantities are mostly "some" and "enough".

- id: 332
  themeWord: BAKERY
  words:
    - word: TART
      relation: One Lisbon bakery has been making the same custard tart since 1837.
    - word: DOUGH
      relation: The dough in a bakery rises at about the same hour as the baker, long before dawn.
    - word: PASTRY
      relation: A bakery folds butter into pastry again and again to give a croissant its layers.

- id: 333
  themeWord: LAWYER
  words:
    - word: CASE
      relation: A good lawyer can argue the other side's case too, and has already done so in private.
    - word: TRIAL
      relation: At a trial, a wise lawyer asks only questions to which the answer is already known.
    - word: CLIENT
      relation: The lawyer who represents himself, says the proverb, has a fool for a client.

- id: 334
  themeWord: POLICE
  words:
    - word: JAIL
      relation: In Monopoly, a police officer in the corner sends you to jail without a hearing.
    - word: SIREN
      relation: The siren of a police car seems to drop in pitch at the moment it passes you.
    - word: PATROL
      relation: Police in Venice go on patrol by boat, and hand out speeding tickets on the canals.

- id: 335
  themeWord: FIREFIGHTER
  words:
    - word: HOSE
      relation: A hose at full pressure kicks so hard that one firefighter braces another.
    - word: SMOKE
      relation: A firefighter crawls because smoke rises and the best air is near the floor.
    - word: RESCUE
      relation: Firefighters really are called out to rescue cats, and get little thanks from the cats.

- id: 336
  themeWord: CARPENTER
  words:
    - word: JOIN
      relation: A Japanese carpenter can join the beams of a temple without a single nail.
    - word: PLANK
      relation: Measure twice and cut once, says the carpenter, for no plank can be sawn longer.
    - word: CHISEL
      relation: Borrow a carpenter's chisel to open a tin of paint and you will lose a friend.

- id: 337
  themeWord: PILOT
  words:
    - word: CREW
      relation: Some airlines give each pilot in a crew a different meal, just in case.
    - word: CABIN
      relation: The pilot's voice in the cabin can make a thunderstorm sound like a slight inconvenience.
    - word: FLIGHT
      relation: As pilot of the first powered flight, Orville Wright was in the air for twelve seconds.

- id: 338
  themeWord: NEWSPAPER
  words:
    - word: FACT
      relation: When a newspaper gets a fact wrong in large type, it says sorry in small.
    - word: DAILY
      relation: A daily newspaper is urgent at breakfast and wrapping vegetables by tomorrow.
    - word: EDITOR
      relation: A newspaper editor cuts from the bottom, so reporters put what matters first.

- id: 339
  themeWord: ELECTION
  words:
    - word: VOTE
      relation: In an Australian election, you can be fined for failing to vote.
    - word: TALLY
      relation: When the tally is a dead heat, some places settle an election by tossing a coin.
    - word: BALLOT
      relation: The word ballot comes from the little balls that Venetians used in an election.

- id: 340
  themeWord: AUCTION
  words:
    - word: ITEM
      relation: Each item at an auction is called a lot, and may well cost one.
    - word: OFFER
      relation: At a Dutch auction the price keeps falling, and the first offer wins.
    - word: BIDDER
      relation: It takes only one more stubborn bidder to send an auction far past its estimate.

- id: 341
  themeWord: INTERVIEW
  words:
    - word: HIRE
      relation: An interview gives a firm one hour to decide whether to hire you for years.
    - word: SKILL
      relation: The main skill that an interview tests is being good at interviews.
    - word: CAREER
      relation: At an interview, a career of accidents gets retold as a plan.

- id: 342
  themeWord: ENVELOPE
  words:
    - word: SEAL
      relation: Before the gummed envelope, a wax seal showed that nobody had read your letter.
    - word: STAMP
      relation: Britain is the one country whose stamp can go on an envelope without the country's name.
    - word: POSTAL
      relation: Machines read the postal code on an envelope at a rate of several a second.

- id: 343
  themeWord: ARCHITECT
  words:
    - word: PLAN
      relation: An architect's plan shows a building as a bird would see it with the roof off.
    - word: MODEL
      relation: The architect Gaudí worked out his arches with an upside-down model of strings and weights.
    - word: DESIGN
      relation: An architect's design for the Sydney Opera House won before anyone knew how to build it.

- id: 344
  themeWord: MINER
  words:
    - word: COAL
      relation: A coal miner once carried a canary, which felt bad air before he did.
    - word: SHAFT
      relation: In the deepest gold workings, a miner rides down one shaft after another for over an hour.
    - word: COPPER
      relation: A miner may dig out over a hundred tonnes of rock for the sake of one tonne of copper.

- id: 345
  themeWord: FLAG
  words:
    - word: MAST
      relation: A captain who nailed the flag to the mast was announcing that there would be no surrender.
    - word: RAISE
      relation: To raise a flag upside down has long been a way of signalling distress.
    - word: NATION
      relation: Nepal is the only nation whose flag does not have four sides.
