# Model-written levels.
- id: 11
  themeWord: LIBRARY
  words:
    - word: HUSH
      relation: The hush of a library is the sound of many people being somewhere else.
    - word: SHELF
      relation: A library book put back on the wrong shelf is as good as lost.
    - word: BORROW
      relation: A library lets you borrow thousands of pounds' worth of books on little more than a promise.

- id: 25
  themeWord: PENCIL
  words:
    - word: LEAD
      relation: The lead in a pencil has always been graphite, which was mistaken for the metal.
    - word: SHARP
      relation: Keeping a pencil sharp means that much of it ends up as shavings.
    - word: ERASER
      relation: Before the rubber eraser, people removed pencil marks with a lump of bread.

- id: 39
  themeWord: GRAVITY
  words:
    - word: FALL
      relation: On the airless moon, gravity made a hammer and a feather fall side by side.
    - word: APPLE
      relation: The apple that prompted the theory of gravity probably missed its discoverer's head.
    - word: NEWTON
      relation: Gravity pulls on a hundred-gram bar of chocolate with a force of about one newton.

- id: 53
  themeWord: CALENDAR
  words:
    - word: DATE
      relation: When Britain changed its calendar in 1752, the date after 2 September was the 14th.
    - word: MONTH
      relation: The calendar's ninth month is named after the number seven, a leftover from early Rome.
    - word: ANNUAL
      relation: The sun's annual round takes about six hours longer than the calendar allows, so we add leap days.
