"""Models learn prejudice from text, so a theme that names people is kept from demeaning words.

Both lists are model-labelled. The words stay available for other themes: RATS suits SEWER.
"""

from tools.suggest.wordnet import WordNet

_GROUPS = """aboriginal aborigine autism autistic bisexual blind blindness boy child daughter deaf
deafness disability disabled elderly female feminism feminist foreigner gay girl girlfriend gypsy
homeless homosexual homosexuality immigrant immigration indigenous lady latina latino lesbian lgbt
lgbtq male man migrant minority mother native pensioner queer refugee schoolgirl sister teen
teenager trans transgender wife woman"""
_DEMEANING = """abuse alien animal ape arouse babe banana beast beggar bigot bomb breed brute burden
bust butch cheap chick cougar coward crime crook defect demon devil dike dirty donkey drunk enemy
evil fairy felon filth fraud freak ghetto greed greedy gunman hick hookup inbred inmate invade
jihad jihadi kidnap kill killer kink kook labia lame lazy liar loser maimed mania monkey mutant
nasty pagan pansy pest pig ponce pygmy rat savage seduce senile shill sinful slave slum snatch
stigma stingy stooge stupid swarm taboo terror thief thong thug tinker tramp ugly unfit vermin
victim vile vixen vulgar weirdo witch yellow zealot"""
_GROUP_WORDS, _DEMEANING_WORDS = frozenset(_GROUPS.split()), frozenset(_DEMEANING.split())
# WordNet's classes for adjectives, beliefs, languages, groups, places, continents and people.
_CATEGORIES = {0, 1, 9, 10, 14, 15, 17, 18}
_PERSON = 18


def kept_from(theme: str, wordnet: WordNet) -> frozenset[str]:
    """The base forms that must not be suggested for this theme."""
    spellings = {form for part in (theme, *theme.split()) for form in (part, *wordnet.bases(part))}
    if not _GROUP_WORDS.isdisjoint(spellings):
        return _DEMEANING_WORDS
    for key in list(wordnet.weights(theme))[:1]:
        synset = wordnet.synsets[key]
        name = {theme, *wordnet.bases(theme)}.isdisjoint(synset.lemmas)
        one_person = synset.category == _PERSON and any(sign == "@i" for sign, _ in synset.links)
        if name and synset.category in _CATEGORIES and not one_person:
            return _DEMEANING_WORDS
    return frozenset()
