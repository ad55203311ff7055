language: en
sources: [builtin]
