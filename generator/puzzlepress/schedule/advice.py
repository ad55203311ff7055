"""The rules that need the calendar."""

from puzzlepress.check.flag import flag, name, word_place
from puzzlepress.diagnostics import Report, Rule
from puzzlepress.phrases import count
from puzzlepress.schedule.calendar import Calendar

REPEAT_DAYS = 60
FEW_LEVELS = 14

REPEATED_ANSWER = Rule(
    "repeated-answer",
    "warning",
    f"Another level uses the same answer within {REPEAT_DAYS} days on the schedule. Days that "
    "are published already are past mending, and get no warning.",
    bad="- {id: 1, date: 2027-11-05, words: [{word: COAL}]}\n"
    "- {id: 2, date: 2027-11-20, words: [{word: COAL}]}",
    taste=True,
)


def check_repeats(calendar: Calendar, report: Report) -> None:
    plan, levels = calendar.entry.plan, calendar.levels
    settled = 0 if calendar.afresh else calendar.published
    # One whole turn of the cycle and its seam holds every pair that will ever occur.
    days = plan.first(len(plan.whole_turn(settled)) + min(plan.cycle, REPEAT_DAYS))
    answers = {id: lv.words for id, lv in levels.items() if REPEATED_ANSWER.name not in lv.ignore}
    first, never = max(settled - REPEAT_DAYS, 0), -REPEAT_DAYS - 1
    last: dict[str, int] = {}
    told = set()
    for day, words in enumerate([*map(answers.get, days[first:])], first):
        for word in words or ():
            seen, last[word] = last.get(word, never), day
            if day - seen > REPEAT_DAYS or day < settled or days[seen] == days[day] or not word:
                continue
            level, other = levels[days[day]], levels[days[seen]]
            if (pair := (word, frozenset((level.id, other.id)))) not in told:
                told.add(pair)
                message = (
                    f"{word} is the answer on {calendar.date_of(day)}, "
                    f"{count(day - seen, 'day')} after {name(other)} uses it"
                )
                place = word_place(level, level.words.index(word))
                flag(report, level, REPEATED_ANSWER, place, message, "choose another word")


RUNNING_OUT = Rule(
    "running-out",
    "notice",
    f"Fewer than {FEW_LEVELS} unplayed levels are left. The game goes on when they run out, with "
    "the level that was played longest ago.",
)


def check_supply(calendar: Calendar, report: Report) -> None:
    if len(calendar.unplayed) < FEW_LEVELS:
        message = f"{calendar.game.name} has {calendar.supply} left"
        help = f"add {calendar.noun}s, or old ones will come round again"
        report.add(RUNNING_OUT, calendar.game.place.key_span, message, help)
