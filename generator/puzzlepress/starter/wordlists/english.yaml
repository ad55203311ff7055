language: en
sources: [builtin]
allow: []        # accepted as well
deny: []         # never accepted
neverAnswer: []  # accepted as a guess only
