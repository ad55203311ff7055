FIRE = """\
- id: 1
  themeWord: FIRE
  words:
    - word: COAL
      relation: Coal keeps a fire going long after the wood is gone.
    - word: FLAME
      relation: A flame is the part that you can see.
    - word: TINDER
      relation: Tinder takes the first spark.
"""
RELATION = "Coal keeps a fire going long after the wood is gone."


def fire(old, new):
    assert old in FIRE
    return FIRE.replace(old, new, 1)


def saying(relation):
    return fire(RELATION, relation)


def brief(found):
    return [(problem.rule, problem.line, problem.column) for problem in found]


def rules(found):
    return [problem.rule for problem in found]
