"""What a user can choose."""

from collections.abc import Collection
from dataclasses import dataclass, field

from toolkit import labels
from toolkit.errors import UsageError

LANGUAGES = ("es", "sr", "cy", "en")
MODES = ("surrogate", "label", "mask", "remove")
FORMATS = ("comtext",)
PRESETS = ("court",)


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the command-line option of the same name."""

    lang: str | None = None
    mode: str = "surrogate"
    types: Collection[str] = ()
    seed: str | None = field(default=None, repr=False)
    fresh: bool = False
    case: str | None = field(default=None, repr=False)
    format: str | None = None
    valid_ids: bool = False
    preset: str | None = None
    keep_tokens: bool = False
    keep_comments: Collection[str] = ()
    encoding: str | None = None
    ocr_timeout: float = 120.0
    jobs: int = 1

    def __post_init__(self) -> None:
        if self.lang not in (None, *LANGUAGES):
            raise UsageError(f"the language must be one of {', '.join(LANGUAGES)}")
        if self.mode not in MODES:
            raise UsageError(f"the mode must be one of {', '.join(MODES)}")
        if self.format not in (None, *FORMATS):
            raise UsageError(f"the format must be {' or '.join(FORMATS)}, or be left out")
        if self.preset not in (None, *PRESETS):
            raise UsageError(f"the preset must be {' or '.join(PRESETS)}, or be left out")
        if self.case is not None and not self.case.strip():
            raise UsageError("the case's name is empty")
        if unknown := sorted(self.selected - (labels.ALL - labels.KEPT)):
            known = " ".join(sorted(labels.ALL - labels.KEPT))
            raise UsageError(f"{unknown[0]} is not a label that is replaced; choose among {known}")
        if self.fresh and self.seed is not None:
            raise UsageError("give either --seed or --fresh")
        if self.seed is not None and not self.seed.strip():
            raise UsageError("the seed is empty; give a long phrase that nobody can guess")
        if self.jobs < 1 or self.ocr_timeout <= 0:
            raise UsageError("-j and --ocr-timeout must be above zero")
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise UsageError(f"unknown encoding {self.encoding}; try utf-8 or cp1252") from None

    @property
    def selected(self) -> frozenset[str]:
        """The labels to replace."""
        return frozenset(label.upper() for label in self.types) or labels.ALL - labels.KEPT
