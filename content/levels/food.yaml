# Model-written levels.
- id: 4
  themeWord: BREAD
  words:
    - word: LOAF
      relation: Tap the bottom of a loaf, and if it sounds hollow the bread is done.
    - word: YEAST
      relation: Every hole in a slice of bread is a bubble of gas blown by yeast.
    - word: BUTTER
      relation: Bread lands butter side down because a table is just high enough for half a turn.

- id: 18
  themeWord: COFFEE
  words:
    - word: BREW
      relation: Cold water will brew coffee perfectly well if you can wait until tomorrow.
    - word: ROAST
      relation: Coffee beans are green and smell of grass until you roast them.
    - word: FILTER
      relation: Melitta Bentz made her first coffee filter from her son's blotting paper.

- id: 32
  themeWord: LEMON
  words:
    - word: SOUR
      relation: After a taste of West Africa's miracle berry, even a sour lemon seems sweet.
    - word: JUICE
      relation: A message written in lemon juice stays invisible until you warm the paper.
    - word: CITRUS
      relation: The lemon is a citrus hybrid, the child of a citron and a bitter orange.

- id: 46
  themeWord: CHOCOLATE
  words:
    - word: BEAN
      relation: The bean that gives us chocolate once served the Aztecs as small change.
    - word: COCOA
      relation: Cocoa butter melts just below body heat, so chocolate gives way on your tongue.
    - word: BITTER
      relation: For most of its history, chocolate was a bitter drink, sometimes spiced with chilli.

- id: 59
  themeWord: PIZZA
  words:
    - word: OVEN
      relation: A wood-fired oven in Naples cooks a pizza in about ninety seconds.
    - word: SLICE
      relation: Fold a slice of pizza lengthways and geometry stops the tip from drooping.
    - word: TOMATO
      relation: Pizza had to wait for the tomato to arrive from the Americas.
