"""Which column of a CoNLL-U file holds what."""

from functools import lru_cache

UD_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")


class Layout:
    """Each column's position, or None. Without a tag column, the tag is `NER=` in MISC."""

    def __init__(
        self, columns: tuple[str, ...], tag_column: str | None = None, declared: bool = False
    ) -> None:
        self.columns = columns
        self.declared = declared  # By `# global.columns`.
        self.stride = len(columns) + 1  # A row's cells, and one for its line end.
        position = {column: at for at, column in enumerate(columns)}
        self.form = position["FORM"]
        self.tag = position.get(tag_column or "")
        self.id, self.lemma, self.upos, self.xpos, self.features = map(
            position.get, ("ID", "LEMMA", "UPOS", "XPOS", "FEATS")
        )
        self.head, self.relation, self.deps, self.misc = map(position.get, UD_COLUMNS[6:])
        self.lemmas = [at for column, at in position.items() if "LEMMA" in column]
        self.unknown = [
            at
            for column, at in position.items()
            if column not in UD_COLUMNS and at != self.tag and at not in self.lemmas
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)


UD = Layout(UD_COLUMNS)
COMTEXT = Layout(("ID", "FORM", "LEMMA", "XPOS", "NER"), "NER")
UNIVERSAL_NER = Layout(("ID", "FORM", "NER", "SOURCE:NER", "ANNOTATOR"), "NER")
TAGS_ONLY = Layout(("ID", "FORM", "NER"), "NER")


@lru_cache(maxsize=400)
def numbers(count: int) -> list[str]:
    """The ID column of so many words. The list is shared: do not change it."""
    return list(map(str, range(1, count + 1)))
