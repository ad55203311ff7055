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
      relation: Money is the one possession that is no use until you spend it and it is gone.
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
