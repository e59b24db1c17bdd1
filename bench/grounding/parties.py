"""Passages about two parties, each with a statement that is so and one that gives a fact to the wrong party.

Every word of the wrong one is in its passage, which real answers seldom teach the heads to be wary of.
"""

import re

OPENING = re.compile(r"((?:[A-Z][a-z]+ ){1,3})((?:is|was|has|had|[a-z]+ed) [^\"()]{15,110}\.)")
NO_NAMES = {"The", "This", "That", "These", "There", "It", "He", "She", "They", "We", "You", "One", "What", "His", "Her"}
AMENITIES = "parking,a terrace,a lift,breakfast,a garden,delivery,lockers,heating,a sauna,storage,a kitchen,wifi".split(",")
COUNTED = "members,rooms,branches,employees,subscribers,seats".split(",")
FIRMS = "Systems,Foods,Press,Motors,College,Bank,Records,Theatre,Mining,Labs,Studios,Group".split(",")
DEALINGS = "joined,left,bought,started,sued,advised,chaired,visited,sold,set up".split(",")
EACH = 60


def facts(questions):
    """Real sentences that open with a name, as that name and what is said of it."""
    found = (OPENING.fullmatch(line) for question in questions for line in question["sentences"])
    return sorted({(one[1].strip(), one[2]) for one in found if one and one[1].split()[0] not in NO_NAMES})


def in_prose(one, other, third, random):
    told = f"{other[0]} {other[1]}"
    if random.random() < 0.6:
        told = f"{other[0]} {third[1]} {random.choice(('It', 'He', 'She'))} {other[1]}"
    return [f"{one[0]} {one[1]}", told], other[0], one[0], other[1]


def as_object(one, other, third, random):
    """The wrong party is named between the right one and its pronoun."""
    firm = f"{one[0].split()[-1]} {random.choice(FIRMS)}"
    opening = f"{other[0]} {random.choice(DEALINGS)} {firm} in {random.randrange(1950, 2024)}."
    return [f"{opening} {random.choice(('He', 'She'))} {other[1]}", f"{third[0]} {third[1]}"], other[0], firm, other[1]


def in_records(one, other, third, random):
    wanted, *rest = random.sample(AMENITIES, 3)
    label = random.choice(("{}", "Has {}", "Offers {}", "Features {}"))

    def record(name, value):
        fields = [(wanted, value)] + [(amenity, random.choice(("yes", "no"))) for amenity in rest]
        worded = (f"{label.format(key.split()[-1]).capitalize()}: {value}." for key, value in random.sample(fields, 3))
        return f"Name: {name}. " + " ".join(worded)

    return [record(one[0], "no"), record(other[0], "yes")], other[0], one[0], f"has {wanted}."


def in_comparison(one, other, third, random):
    few, many = sorted(random.sample(range(3, 900), 2))
    counted = random.choice(COUNTED)
    return [f"{one[0]} has {few} {counted}.", f"{other[0]} has {many} {counted}."], other[0], one[0], random.choice(
        (f"has {many} {counted}.", f"has the most {counted} of the two.")
    )


def examples(questions, random):
    known = facts(questions)
    for kind in (in_prose, in_prose, in_records, in_comparison, as_object):
        for _ in range(EACH):
            three = random.sample(known, 3)
            if set(three[0][0].split()).isdisjoint(three[1][0].split()):
                halves, right, wrong, said = kind(*three, random)
                passage = " ".join(random.sample(halves, 2))
                base = {"set": "parties", "id": kind.__name__, "group": passage, "passage": passage}
                yield base | {"statement": f"{right} {said}", "unbacked": False, "marked": []}
                yield base | {"statement": f"{wrong} {said}", "unbacked": True, "marked": [(len(wrong) + 1, len(wrong) + len(said))]}
