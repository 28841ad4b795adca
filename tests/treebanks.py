"""Random treebanks with entity tags, and a reading of CoNLL-U that is not the product's."""

import json
import re
from random import Random

MENTIONS = {
    "PER": ["Belén Ferrero Huerga", "Ferrero", "Íñigo Oubiña del Barrio", "Iria Munteanu"],
    "TOP": ["Benavente", "San Cebrián de Castro", "Alcalá del Río"],
    "ADR": ["calle Herreros , 27", "avenida del Ferial 114 , 49600 Benavente"],
    "COM": ["Talleres Huerga , S.L.", "Zorvalia"],
    "DATE": ["14 de marzo del 2021", "14/03/2021"],
    "IDPER": ["11954872K"],
}
TRACES = re.compile("Ferrero|Huerga|Oubiña|Munteanu|Benavente|Cebrián|Herreros|Zorvalia|11954872")
_WORDS = ["firma", "con", "y", "la", "del", "al", "obra", "ante", ",", "dice", "casa"]
_FUSED = {"del": ["de", "el"], "al": ["a", "el"]}


def treebank(seed, documents=1, sentences=4):
    """Ten columns, with multiword tokens, empty nodes, and a graph that is not the tree."""
    random, blocks = Random(seed), []
    for document in range(documents):
        for number in range(sentences):
            head = [f"# newdoc id = d{seed}-{document}"] * (number == 0)
            head.append(f"# sent_id = d{seed}-{document}-{number}")
            blocks.append("\n".join(head + _sentence(random)) + "\n\n")
    return "".join(blocks)


def _tokens(random):
    """Each is its form, its words, their tags and whether the next token touches it."""
    tokens = []
    for _ in range(random.randint(1, 6)):
        if random.random() < 0.5:
            forms, label = [random.choice(_WORDS)], None
        else:
            label = random.choice(list(MENTIONS))
            forms = random.choice(MENTIONS[label]).split()
        for at, form in enumerate(forms):
            words = _FUSED.get(form, [form])
            tags = [
                f"{'I' if at + n else 'B'}-{label}" if label else "O" for n in range(len(words))
            ]
            if form == "," and tokens:
                tokens[-1][3] = True
            tokens.append([form, words, tags, False])
        if label == "PER" and random.random() < 0.3:
            form, words, tags, _ = tokens.pop()
            tokens.append(
                [f"{form}'s", [*words, "'s"], [*tags, random.choice(["O", "I-PER"])], False]
            )
    return tokens


def _attached(random, nodes):
    """Each node's head. The first of `nodes` is the root."""
    order = [nodes[0], *random.sample(nodes[1:], len(nodes) - 1)]
    return {node: random.choice(order[:at]) if at else "0" for at, node in enumerate(order)}


def _sentence(random):
    tokens = _tokens(random)
    ids = [str(n + 1) for n in range(sum(len(words) for _, words, _, _ in tokens))]
    empty = [f"{word}.1" for word in ids if random.random() < 0.08]
    words = random.sample(ids, len(ids))
    tree, graph = _attached(random, words), _attached(random, words + empty)

    def link(head):
        return "root" if head == "0" else "dep"

    rows, number = [], 0
    for form, own, tags, touches in tokens:
        spacing = ["SpaceAfter=No"] * touches
        if len(own) > 1:
            rows.append([f"{number + 1}-{number + len(own)}", form, *"_______", *(spacing or "_")])
        for word, tag in zip(own, tags, strict=True):
            number += 1
            at, misc = str(number), [f"NER={tag}", f"Translit={word}", *spacing * (len(own) == 1)]
            deps = f"{graph[at]}:{link(graph[at])}"
            rows.append([at, word, word, *"X__", tree[at], link(tree[at]), deps, "|".join(misc)])
            if f"{at}.1" in empty:
                copy = word if TRACES.search(word) else "dice"
                rows.append([f"{at}.1", copy, copy, *"X____", f"{graph[f'{at}.1']}:dep", "_"])
    text = "".join(form + " " * (not touches) for form, _, _, touches in tokens).strip()
    return [f"# text = {text}", *map("\t".join, rows)]


def in_five_columns(conllu):
    """Tokens only, spaced by `# text`."""
    blocks = []
    for comments, rows in sentences_of(conllu):
        lines = list(comments)
        for number, (row, words) in enumerate(tokens_of(rows), 1):
            tag = re.search("NER=([^|]+)", words[0][9])[1]
            lines.append(f"{number}\t{row[1]}\t{row[1]}\tX\t{tag}")
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def sentences_of(conllu):
    for block in conllu.strip("\n").split("\n\n"):
        lines = block.split("\n")
        rows = [line.split("\t") for line in lines if line[0] != "#"]
        yield [line for line in lines if line[0] == "#"], rows


def tokens_of(rows):
    """Each token's row, with its words' rows."""
    words, covered = {row[0]: row for row in rows}, 0
    for row in rows:
        first, _, last = row[0].partition("-")
        if "." not in first and int(first) > covered:
            covered = int(last or first)
            yield row, [words[str(number)] for number in range(int(first), covered + 1)]


def texts_by_document(conllu, between):
    documents = re.split(r"^# newdoc id = (.*)\n", conllu, flags=re.MULTILINE)[1:]
    return {
        name: between.join(re.findall(r"^# text = (.*)", body, re.MULTILINE))
        for name, body in zip(documents[::2], documents[1::2], strict=True)
    }


def put_back(text, rows):
    """The original of a released text, by nothing but the report's columns."""
    at = [offset for offset, character in enumerate(text) if not character.isspace()] + [len(text)]
    for row in reversed([row for row in rows if row["released_start"]]):
        original, new = (row[c].removeprefix("'") for c in ("original_text", "anonymized_text"))
        original, *gaps = json.loads(row["original_exact"] or json.dumps([original]))
        first, length = int(row["released_start"]), len("".join(new.split()))
        start = at[first] if length else at[first - 1] + 1 if first else 0
        end = at[first + length - 1] + 1 if length else start
        assert "".join(text[start:end].split()) == "".join(new.split())
        if gaps:
            text = text[:start].rstrip() + gaps[0] + original + gaps[1] + text[end:].lstrip()
        else:
            text = text[:start] + original + text[end:]
    return text
