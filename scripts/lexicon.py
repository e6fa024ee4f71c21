#!/usr/bin/env python3
"""Regenerates internal/lang/en/lexicon/data from WordNet 3.0. NOTICE credits it, and data.go gives the layout.

    apt-get install wordnet-base
    python3 scripts/lexicon.py [--wordnet /usr/share/wordnet]
"""
import argparse
import collections
import dataclasses
import gzip
import math
import os
import pathlib
import re

OUT = pathlib.Path(__file__).resolve().parent.parent / "internal/lang/en/lexicon/data"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
ANIMALS, PLACES, PEOPLE, PLANTS = 5, 15, 18, 20  # lexicographer files

# A seed is a verb and the number of one of its senses. It marks that verb, and any verb
# that has MARKED_SHARE of its uses in the seeds' senses or below them.
NEGATIVE = """fail.1 fail.2 miss.1 miss.6 neglect.1 avoid.1 avoid.3 refrain.1 refuse.1 refuse.2 reject.1 deny.1 deny.4 prevent.1
    prevent.2 forbid.1 exclude.1 cancel.1 revoke.2 lose.1 lose.2 leave.1 leave.8 discontinue.1 abandon.2 get_rid_of.1 remove.1
    remove.2 ignore.1 forget.2 disagree.1 dislike.1 differ.1 postpone.1 withdraw.1 drop.5 suspend.5 delete.1""".split()
OUTCOME = """win.1 lose.2 succeed.1 fail.2 defeat.1 pass.14 end.1 end.2 begin.1 open.2 close.3 approve.1 accept.3 reject.1 confirm.1
    cancel.1 remain.1 remain.3 survive.1 return.1 return.2 leave.8 die.1 delay.1 qualify.1 solve.1 repair.1 damage.1 injure.1""".split()
MARKED_SHARE = 0.3
# A verb with LINK_SHARE of its uses under these is a link between things, though "manage" more often means to succeed.
LINKS = "control.1 establish.1 assign.2 write.2 protect.1".split()
LINK_SHARE = 0.15
# A definition that opens with one of these denies, wherever its sense stands in the hierarchy.
DENIAL = re.compile(r"(fail|refuse|cease) to |not |be without|declare (null|invalid)")
MEASURE = re.compile(r"\b(?:high|low|great|large|small|little)(?:er)? in ([a-z]+)")


@dataclasses.dataclass(eq=False)
class Synset:
    pos: str
    topic: int
    names: list
    keys: list
    pointers: list  # (symbol, (pos, offset), source word, target word); word 0 is the whole synset
    gloss: str
    satellite: bool
    parents: list = dataclasses.field(default_factory=list)

    @property
    def lemmas(self):
        return [name.lower().replace("_", " ") for name in self.names]

    def lineage(self):
        return {self}.union(*(parent.lineage() for parent in self.parents))


def rows(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def read_synset(pos, line):
    head, gloss = line.split("|", 1)
    f = head.split()
    end = 4 + 2 * int(f[3], 16)
    names = [re.sub(r"\(.*", "", name) for name in f[4:end:2]]
    keys = [f"{name.lower()}%{KEY_TYPES[f[2]]}:{f[1]}:{int(n, 16):02}" for name, n in zip(names, f[5:end:2])]
    pointers = [(f[i], (f[i + 2].replace("s", "a"), f[i + 1]), int(f[i + 3][:2], 16), int(f[i + 3][2:], 16))
                for i in range(end + 1, end + 1 + 4 * int(f[end]), 4)]
    return (pos, f[0]), Synset(pos, int(f[1]), names, keys, pointers, gloss.strip(), f[2] == "s")


class WordNet:
    def __init__(self, folder):
        self.synsets = dict(read_synset(pos, line) for pos, name in FILES.items() for line in rows(folder / f"data.{name}"))
        self.senses = collections.defaultdict(dict)  # lemma -> class -> synsets, commonest first
        for pos, name in FILES.items():
            for f in map(str.split, rows(folder / f"index.{name}")):
                self.senses[f[0].replace("_", " ")][pos] = [self.synsets[pos, offset] for offset in f[-int(f[2]):]]
        tagged = {re.sub(r"\(.*?\)", "", f[0]): int(f[2]) for f in map(str.split, rows(folder / "cntlist.rev"))}
        self.tags = collections.Counter()
        for s in self.synsets.values():
            for symbol, target, _, _ in s.pointers:
                parent = self.synsets[target]
                # The test of lineage breaks the one cycle that WordNet 3.0 has.
                if (symbol in ("@", "@i") or symbol == "&" and s.satellite) and s not in parent.lineage():
                    s.parents.append(parent)
            head = f"{s.parents[0].names[0].lower()}:{s.parents[0].keys[0][-2:]}" if s.satellite else ":"
            for lemma, key in zip(s.lemmas, s.keys):
                self.tags[lemma, s] += tagged.get(f"{key}:{head}", 0)
        # Senses are listed commonest first, which is all that is known of an untagged word.
        self.uses = {lemma: {pos: {s: self.tags[lemma, s] + 1 / rank for rank, s in enumerate(senses, 1)} for pos, senses in classes.items()}
                     for lemma, classes in self.senses.items()}

    def share(self, lemma, s):
        uses = self.uses[lemma][s.pos]
        return uses[s] / sum(uses.values())

    def strength(self, lemma, s):
        """How readily the lemma is taken in this sense: 1 for the commonest sense of its commonest class."""
        classes = self.uses[lemma]
        totals = {pos: sum(uses.values()) for pos, uses in classes.items()}
        return (classes[s.pos][s] / max(classes[s.pos].values())) ** 0.4 * (totals[s.pos] / max(totals.values())) ** 0.15

    def readiness(self, lemma, s):
        """How readily the sense is put in this lemma: a rare word has one sense, and is still a poor guess."""
        return self.strength(lemma, s) * (0.7 + 0.3 * min(1, math.log1p(self.tags[lemma, s]) / math.log(20)))

    def wanted(self, lemma):
        """Leaves out untagged names of people, Latin names and long phrases, to keep the tables small."""
        if not re.fullmatch(r"[a-z][a-z' -]*", lemma):
            return False
        senses = [s for group in self.senses[lemma].values() for s in group]
        if any(self.tags[lemma, s] for s in senses):
            return True
        return any(self.ordinary(lemma, s) for s in senses)

    @staticmethod
    def ordinary(lemma, s):
        capital = s.names[s.lemmas.index(lemma)][0].isupper()
        if s.topic in (ANIMALS, PLANTS):
            return not capital and " " not in lemma
        if s.topic == PEOPLE and any(p[0] == "@i" for p in s.pointers):
            return False
        return s.topic == PLACES or lemma.count(" ") < (1 if capital and s.pos == "n" and s.topic != PEOPLE else 3)

    def links(self, symbols):
        """Yields (lemma, its sense, other lemma, its sense) for the pointers of some kinds."""
        for s in self.synsets.values():
            for symbol, target, source_word, target_word in s.pointers:
                t = self.synsets[target]
                if symbol in symbols and (symbol != "#m" or (s.topic, t.topic) == (PEOPLE, PLACES)):
                    for a in [s.lemmas[source_word - 1]] if source_word else s.lemmas:
                        for b in [t.lemmas[target_word - 1]] if target_word else t.lemmas:
                            yield a, s, b, t

    def defined_links(self):
        """Yields the links that only a definition has: to weigh is to "have a certain weight", and cheap is "low in price"."""
        for s in self.synsets.values():
            if s.pos in "va":
                definition = s.gloss.split('"')[0]
                measured = MEASURE.findall(definition) if s.pos == "a" else []
                for noun in re.findall(r"[a-z]{3,}", definition):
                    for t in self.senses.get(noun, {}).get("n", [])[:1]:
                        yield from ((lemma, s, noun, t) for lemma in s.lemmas if noun in measured or same_stem(lemma, noun))

    def related(self, links):
        found = collections.defaultdict(dict)
        for link in links:
            for a, s, b, t in (link, link[2:] + link[:2]):
                if a != b:
                    found[a][b] = max(found[a].get(b, 0), self.strength(a, s) * self.readiness(b, t))
        return found

    def marked(self, seeds, least, definition=None):
        named = [seed.replace("_", " ").split(".") for seed in seeds]
        roots = {self.senses[verb]["v"][int(number) - 1] for verb, number in named}
        under = {s for s in self.synsets.values() if s.pos == "v" and (roots & s.lineage() or definition and definition.match(s.gloss))}
        return {verb for verb, _ in named} | {
            lemma for lemma, classes in self.senses.items()
            if sum(self.share(lemma, s) for s in classes.get("v", []) if s in under) >= least}


def same_stem(a, b):
    return len(os.path.commonprefix([a, b])) >= max(4, min(len(a), len(b)) - 1) and " " not in a


def base36(n):
    return (base36(n // 36) if n >= 36 else "") + "0123456789abcdefghijklmnopqrstuvwxyz"[n % 36]


def weight(x):
    return base36(max(1, round(35 * x)))


def refs(weights, numbers):
    kept = sorted((-w, numbers[key]) for key, w in weights.items() if key in numbers)
    return " ".join(weight(-w) + base36(number) for w, number in kept)


def word_rows(net, words, synsets):
    derived = net.related([*net.links({"+", "\\", "=", "<", "#m"}), *net.defined_links()])
    antonyms = net.related(net.links({"!"}))
    links = net.marked(LINKS, LINK_SHARE)
    marks = {"N": net.marked(NEGATIVE, MARKED_SHARE, DENIAL) - links, "O": net.marked(OUTCOME, MARKED_SHARE) - links}
    for lemma in words:
        classes = net.uses[lemma]
        yield (lemma,
               " ".join(pos + base36(round(sum(uses.values()))) for pos, uses in classes.items()),
               refs({s: net.strength(lemma, s) for uses in classes.values() for s in uses}, synsets),
               refs(derived[lemma], words), refs(antonyms[lemma], words),
               "".join(mark for mark, verbs in marks.items() if lemma in verbs))


def sense_rows(net, words, synsets):
    below = collections.Counter(ancestor for s in synsets for ancestor in s.lineage())
    children = collections.defaultdict(list)
    for s in synsets:
        if not any(p[0] == "@i" for p in s.pointers):  # Paris is a city, but no word for one.
            for parent in s.parents:
                children[parent].append(s)
    for s in synsets:
        yield (s.pos + weight(1 - math.log(below[s]) / math.log(len(synsets))),
               refs(dict.fromkeys(s.parents, 1), synsets),
               refs({lemma: net.readiness(lemma, s) for lemma in s.lemmas}, words),
               refs(dict.fromkeys(children[s], 1), synsets))


def exception_rows(folder, words):
    forms = collections.defaultdict(list)
    for pos, name in FILES.items():
        for line in rows(folder / f"{name}.exc"):
            form, *lemmas = (word.replace("_", " ") for word in line.split())
            for lemma in lemmas:
                if " " not in form and (lemma in words or lemma == form):
                    forms[form].append(pos + lemma)
    return [(form, *dict.fromkeys(lemmas)) for form, lemmas in sorted(forms.items())]


def write(name, table):
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in table)
    (OUT / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--wordnet", type=pathlib.Path, default="/usr/share/wordnet")
    folder = parser.parse_args().wordnet
    net = WordNet(folder)
    words = {lemma: i for i, lemma in enumerate(sorted(filter(net.wanted, net.senses)))}
    used = {a for s in net.synsets.values() if any(lemma in words for lemma in s.lemmas) for a in s.lineage()}
    synsets = {s: i for i, s in enumerate(s for s in net.synsets.values() if s in used)}
    write("words", word_rows(net, words, synsets))
    write("senses", sense_rows(net, words, synsets))
    write("exceptions", exception_rows(folder, words))


if __name__ == "__main__":
    main()
