"""What a user can choose."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from toolkit import labels
from toolkit.errors import UsageError
from toolkit.options.given import Paths, Pattern, StrPath, Terms
from toolkit.profiles import LANGUAGES, covering
from toolkit.summary import Message

PAIRS = tuple(f"{one}-{other}" for one in LANGUAGES for other in LANGUAGES if one != other)
MODES = ("surrogate", "label", "mask", "remove")
FORMATS = ("comtext",)
PRESETS = ("court",)
LAYOUTS = ("original", "plain")
LABEL_SETS = ("ontonotes",)
TAGGER_SUFFIX = ".tagger"
TIMEOUT = 300.0  # Seconds for a step in a worker process, unless another limit is chosen.
KEEP = "keep"  # One more mode, for a label.
_REPLACEABLE = labels.ALL - labels.KEPT


@dataclass(frozen=True, kw_only=True)
class Options:
    """As the stages see them. Users make the subclass `toolkit.Options`."""

    lang: str | None = None
    mode: str = "surrogate"
    labels: str | None = None
    strict: bool = False
    types: Collection[str] = ()
    seed: str | None = field(default=None, repr=False)
    fresh: bool = False
    case: str | None = field(default=None, repr=False)
    format: str | None = None
    layout: str = "original"
    notice: bool = True
    fields: Collection[str] = ()
    valid_ids: bool = False
    preset: str | None = None
    keep_tokens: bool = False
    keep_comments: Collection[str] = ()
    encoding: str | None = None
    ocr_timeout: float = 120.0
    jobs: int = 1
    scheduler: str | None = None
    timeout: float | None = None  # One that is given needs a worker process, with one job too.
    force: bool = False
    modes: Mapping[str, str] = field(default_factory=dict, hash=False)
    deny: Paths = ()
    allow: Paths = ()
    deny_terms: Terms = field(default=(), repr=False)
    allow_terms: Terms = field(default=(), repr=False)
    patterns: Sequence[Pattern] = ()
    model: StrPath | None = None
    decided: StrPath | None = field(default=None, repr=False)  # Only `from_decisions` gives it.
    # Each list's files and terms together, as `lists.read_list` gives them.
    denied: str = field(default="", init=False, repr=False)
    allowed: str = field(default="", init=False, repr=False)
    notices: Sequence[Message] = field(default=(), init=False, repr=False)  # About the lists.

    def __post_init__(self) -> None:
        if self.lang not in (None, *LANGUAGES, *PAIRS):
            known = ", ".join(LANGUAGES)
            raise UsageError(f"the language must be one of {known}, or a pair such as en-cy")
        if self.mode not in MODES:
            raise UsageError(f"the mode must be one of {', '.join(MODES)}")
        if self.format not in (None, *FORMATS):
            raise UsageError(f"the format must be {' or '.join(FORMATS)}, or be left out")
        if self.layout not in LAYOUTS:
            raise UsageError(f"the layout must be {' or '.join(LAYOUTS)}")
        if self.preset not in (None, *PRESETS):
            raise UsageError(f"the preset must be {' or '.join(PRESETS)}, or be left out")
        if self.strict and self.preset:
            raise UsageError("give either --strict or --preset, which keeps the courts")
        if self.case is not None and not self.case.strip():
            raise UsageError("the case's name is empty")
        self._check_labels()
        self._check_label_set()
        if self.fresh and self.seed is not None:
            raise UsageError("give either --seed or --fresh")
        if self.seed is not None and not self.seed.strip():
            raise UsageError("the seed is empty; give a long phrase that nobody can guess")
        if not (self.jobs > 0 < self.ocr_timeout and (self.timeout is None or self.timeout > 0)):
            raise UsageError("-j, --timeout and --ocr-timeout must be above zero")
        if self.scheduler is not None and not self.scheduler.strip():
            raise UsageError("the scheduler's address is empty; give one such as tcp://host:8786")
        try:
            "".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise UsageError(f"unknown encoding {self.encoding}; try utf-8 or cp1252") from None
        if self.overrules:
            self._read_knowledge()

    def _check_labels(self) -> None:
        self._set("modes", {label.upper(): mode.lower() for label, mode in self.modes.items()})
        types, kept = {label.upper() for label in self.types}, self._kept()
        if unknown := sorted((types | self.modes.keys() - (kept & labels.KEPT)) - _REPLACEABLE):
            known = " ".join(sorted(_REPLACEABLE))
            raise UsageError(f"{unknown[0]} is not a label that is replaced; choose among {known}")
        for label, mode in self.modes.items():
            if mode not in (*MODES, KEEP):
                raise UsageError(f"the mode of {label} must be one of {', '.join(MODES)}, {KEEP}")
        if both := sorted(types & kept):
            raise UsageError(f"{both[0]} is among the types to replace, but its mode is {KEEP}")

    def _check_label_set(self) -> None:
        if self.labels not in (None, *LABEL_SETS):
            raise UsageError(f"the labels must be {' or '.join(LABEL_SETS)}, or be left out")
        if self.labels and "label" not in (self.mode, *self.modes.values()):
            raise UsageError("--labels chooses what --mode label writes; give that too")

    def _read_knowledge(self) -> None:
        from toolkit.options.lists import read_list

        denied, of_deny = read_list("deny", self.deny, self.deny_terms, self.encoding)
        allowed, of_allow = read_list("allow", self.allow, self.allow_terms, self.encoding)
        self._set("denied", denied)
        self._set("allowed", allowed)
        self._set("notices", (*of_deny, *of_allow))
        if self.patterns:
            from toolkit.options.patterns import checked

            self._set("patterns", checked(self.patterns))

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _kept(self) -> set[str]:
        return {label for label, mode in self.modes.items() if mode == KEEP}

    @property
    def overrules(self) -> bool:
        """Whether the user has lists or patterns."""
        return any((self.deny, self.allow, self.deny_terms, self.allow_terms, self.patterns))

    @property
    def keeps(self) -> bool:
        """Whether some personal data may stay on purpose."""
        return bool(self.types or self.modes or self.preset or self.allowed)

    @property
    def pair(self) -> list[str]:
        """The source and target languages, if both are given."""
        return self.lang.split("-") if self.lang in PAIRS else []

    @property
    def one_lang(self) -> str | None:
        """For a document. A pair counts only if one's rules cover the other, as Welsh does."""
        return covering(set(self.pair)) if self.pair else self.lang

    @property
    def selected(self) -> frozenset[str]:
        """The labels to replace."""
        return frozenset(label.upper() for label in self.types) or _REPLACEABLE - self._kept()

    @property
    def pipeline(self) -> str | None:
        """The model, if it is one of spaCy's."""
        return None if self.model is None or self.tagger else str(self.model)

    @property
    def tagger(self) -> Path | None:
        """The model, if it takes the shipped tagger's place."""
        path = Path(self.model or "")
        return path if path.suffix.lower() == TAGGER_SUFFIX else None

    @property
    def ocr_steps(self) -> float:
        """Whoever allows OCR more time allows it to the step that it is part of."""
        return max(self.ocr_timeout / Options.ocr_timeout, 1)

    def mode_of(self, label: str) -> str:
        return self.modes.get(label, self.mode)
