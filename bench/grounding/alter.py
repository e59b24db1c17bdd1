"""Makes a backed statement unbacked by changing one thing in it, and says which words changed."""

import re

NAME = re.compile(r"(?<![.!?:] )(?<=\s)[A-Z][a-z]+(?: [A-Z][a-z]+)*(?![\w-])|^[A-Z][a-z]+(?: [A-Z][a-z]+)+(?![\w-])")
FIGURE = re.compile(r"(?<![\w:.,/\[-])(?<![Pp]assage )\d+(?:[.,]\d+)*(?![\w:/\]]|[.)] )")
IDENTIFIER = re.compile(r"\b(?:[A-Z]{2,}\d*|[A-Za-z]+-?\d+\w*)\b")
OPPOSITES = [
    pair.split("/")
    for pair in """more/less more/fewer higher/lower highest/lowest larger/smaller largest/smallest longer/shorter
    faster/slower older/younger better/worse best/worst before/after above/below earlier/later first/last most/least
    increase/decrease increased/decreased increases/decreases rose/fell won/lost bought/sold always/never
    high/low large/small inside/outside north/south east/west with/without accepted/rejected opened/closed
    started/stopped supported/opposed includes/excludes maximum/minimum hot/cold early/late positive/negative
    mother/father husband/wife son/daughter""".split()
]
NO_NOUNS = set("that with from were have will which when where after before about into also their until".split())
AUXILIARY = re.compile(r"\b(is|are|was|were|can|will|should|could|would)( not)?\b(?!'| no\b| never\b)")
MODIFIER = re.compile(r"(?:(?<=\b[Tt]he )|(?<=\b[Aa] )|(?<=\b(?:an|of|in) )|(?<=\b(?:his|her|its|for) ))(\w{4,}) (?=([a-z]{4,}))")
PHRASE = re.compile(r" (?:in|at|for|with|during|because|after|despite|by|from) [^,.;:()\"]{8,60}(?=[,.;])")


def replaced(text, found, words):
    return text[: found.start()] + words + text[found.end() :], [(found.start(), found.start() + len(words))]


def pick(random, choices):
    choices = list(choices)
    return random.choice(choices) if choices else None


def stand_in(pattern, statement, passage, donor, random):
    """One that the passage has, with another of its kind. That is from the same passage if it can be, which is harder."""
    found = pick(random, (one for one in pattern.finditer(statement) if one.group() in passage))
    for text in random.sample([passage, passage, donor], 3):
        other = pick(
            random,
            (one for one in pattern.findall(text) if not any(word in statement for word in one.split())),
        )
        if found and other:
            return replaced(statement, found, other)


def name(*given):
    return stand_in(NAME, *given)


def identifier(*given):
    return stand_in(IDENTIFIER, *given)


def figure(statement, passage, donor, random):
    if not re.search(r"(?i)\b(than|least|over|under|about|around|nearly|approximately|up to)\b", statement):
        return stand_in(FIGURE, statement, passage, donor, random)


def party(statement, passage, donor, random):
    """Two names change places, unless they stand in one list or one name qualifies the other."""
    names = list(NAME.finditer(statement))
    for one, other in zip(names, names[1:]):
        between = statement[one.end() : other.start()]
        if len(between.split()) > 1 and not re.search(r",|\b(and|or|with|as)\b", between) and one.group() != other.group():
            swapped = statement[: one.start()] + other.group() + between + one.group() + statement[other.end() :]
            first, second = one.start() + len(other.group()), other.end() - len(one.group())
            return swapped, [(one.start(), first), (second, other.end())]


def comparison(statement, passage, donor, random):
    choices = [
        (found, other)
        for pair in OPPOSITES
        for word, other in (pair, pair[::-1])
        for found in re.finditer(rf"(?<= ){word}(?= )", statement)
        if word in passage and other not in statement
    ]
    return replaced(statement, *pick(random, choices)) if choices else None


def negation(statement, passage, donor, random):
    found = AUXILIARY.search(statement)
    return replaced(statement, found, found.group(1) + ("" if found.group(2) else " not")) if found else None


def addition(statement, passage, donor, random):
    phrase = pick(random, PHRASE.findall(donor))
    if phrase and statement.endswith(".") and phrase not in passage:
        return statement[:-1] + phrase + ".", [(len(statement), len(statement) - 1 + len(phrase))]


def omission(statement, passage, random):
    """Takes from the passage a word that qualifies the same noun in both. Gives that passage, and the word's place."""
    choices = [
        (found, kept)
        for found in MODIFIER.finditer(passage)
        if found[2] not in NO_NOUNS and not found[2].endswith("ed") and passage.lower().count(found[1][:5].lower()) == 1
        for kept in re.finditer(rf"\b{found[1]}(?= {found[2]})", statement)
    ]
    if choices:
        found, kept = random.choice(choices)
        return passage[: found.start()] + passage[found.end() :], [kept.span()]


KINDS = (name, identifier, figure, party, comparison, negation, addition)
