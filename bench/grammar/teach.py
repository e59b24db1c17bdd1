"""Has spaCy tag and parse English text, for Sillok's own small models to learn from.

usage: teach.py OUT_FOLDER FILE.jsonl...
Writes lexicon.tsv, names.tsv and sentences.tsv, which has a word a line, an empty line after a sentence, and two after a paragraph.
"""
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import spacy

TAGS = {
    "PDT": "DT", "JJS": "JJR", "RBR": "RB", "RBS": "RB", "PRP$": "PRPS", "WP$": "WP", "AFX": "JJ", "FW": "NN", "ADD": "NN",
    ",": "COMMA", ".": "STOP", ":": "COLON", "-LRB-": "OPEN", "-RRB-": "CLOSE", "``": "QUOTE", "''": "QUOTE",
    "$": "SYM", "NFP": "SYM", "LS": "SYM", "XX": "SYM", "_SP": "SYM",
}
RELATIONS = {
    "nsubjpass": "nsubj", "csubj": "nsubj", "csubjpass": "nsubj", "auxpass": "aux", "acomp": "attr", "oprd": "attr",
    "agent": "prep", "pcomp": "pobj", "npadvmod": "advmod", "predet": "det", "amod": "mod", "compound": "mod",
    "nummod": "mod", "nmod": "mod", "quantmod": "mod", "parataxis": "ccomp",
    "dative": "dep", "case": "dep", "prt": "dep", "intj": "dep", "meta": "dep",
}
KINDS = {"PERSON": "PERSON", "ORG": "BODY", "GPE": "PLACE", "LOC": "PLACE", "FAC": "THING", "PRODUCT": "THING",
         "WORK_OF_ART": "THING", "EVENT": "THING", "LAW": "THING"}
CLUSTERS = 255
PEOPLE = "man woman teacher engineer mayor farmer author patient officer founder doctor sister soldier singer reviewer customer"
NOT_PEOPLE = ("company agency council school team city river building ship machine device tool software drug food plant animal "
              "book law price method result problem idea event work disease music sport research service family engine")


def paragraphs(files):
    seen = set()
    for file in files:
        for row in map(json.loads, Path(file).read_text(encoding="utf-8").split("\n")[:-1]):
            for text in [row.get("text", ""), row.get("question", ""), row.get("answer", ""), *row.get("contexts", [])]:
                for line in text.splitlines():
                    line = " ".join(line.lstrip("#*-• ").split())
                    if line and line[0] != "{" and line not in seen and len(line.encode()) < 1.1 * len(line):
                        seen.add(line)
                        yield line


def word_classes(nlp):
    """Whether a dictionary has each form as a noun, a verb, an adjective or an adverb, a bit for each."""
    lookups = nlp.get_pipe("lemmatizer").lookups
    classes = defaultdict(int)
    for bit, kind in enumerate(["noun", "verb", "adj", "adv"]):
        lemmas = lookups.get_table("lemma_index")[kind]
        endings = [("", ""), *lookups.get_table("lemma_rules").get(kind, [])]
        forms = {lemma[:len(lemma) - len(old)] + new for lemma in lemmas for new, old in endings if lemma.endswith(old)}
        for form in forms | set(lookups.get_table("lemma_exc")[kind]):
            classes[form] |= 1 << bit
    return {form: bits for form, bits in classes.items() if form.isalpha() and form.islower() and nlp.vocab.has_vector(form)}


def lexicon(nlp, files):
    """Each word with its classes, a cluster of words that are used alike, and whether it is a noun for a person."""
    classes = word_classes(nlp)
    words = sorted(classes)
    unit = np.stack([nlp.vocab.get_vector(word) for word in words])
    unit /= np.linalg.norm(unit, axis=1, keepdims=True)
    centres = unit[np.random.default_rng(0).choice(len(unit), CLUSTERS, replace=False)]
    for _ in range(15):
        nearest = (unit @ centres.T).argmax(axis=1)
        centres = np.stack([unit[nearest == cluster].sum(axis=0) for cluster in range(CLUSTERS)])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
    people, others = (np.mean([unit[words.index(word)] for word in seeds.split()], axis=0) for seeds in (PEOPLE, NOT_PEOPLE))
    personal = unit @ (people / np.linalg.norm(people) - others / np.linalg.norm(others)) > 0.15
    entries = [(word, classes[word], cluster + 1, person and classes[word] & 1) for word, cluster, person in zip(words, nearest, personal)]
    # A few words share a hash, and the later one keeps it. So the commonest come last.
    counts = Counter(word for paragraph in paragraphs(files) for word in paragraph.lower().split())
    return sorted(entries, key=lambda entry: counts[entry[0]])


def main(out, *files):
    nlp = spacy.load("en_core_web_lg", disable=["lemmatizer", "attribute_ruler"])
    Path(out, "lexicon.tsv").write_text("".join("%s\t%d\t%d\t%d\n" % entry for entry in lexicon(nlp, files)), encoding="utf-8")
    with open(Path(out, "sentences.tsv"), "w", encoding="utf-8") as sentences, open(Path(out, "names.tsv"), "w", encoding="utf-8") as names:
        for paragraph in nlp.pipe(paragraphs(files), batch_size=128):
            for sentence in paragraph.sents:
                for word in sentence:
                    head = len(sentence) if word.head == word else word.head.i - sentence.start
                    relation = RELATIONS.get(word.dep_, word.dep_).upper()
                    print(word.text_with_ws, TAGS.get(word.tag_, word.tag_), head, relation, sep="\t", file=sentences)
                print(file=sentences)
                for name in sentence.ents:
                    if name.label_ in KINDS:
                        print(KINDS[name.label_], name.root.idx - sentence.start_char, sentence.text, sep="\t", file=names)
            print(file=sentences)


if __name__ == "__main__":
    main(*sys.argv[1:])
