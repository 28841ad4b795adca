"""The public `Options`, which can also be read from the files that hold them."""

from pathlib import Path
from typing import Any, Self

from toolkit import options
from toolkit.options.given import StrPath


class Options(options.Options):
    """Each field is the command-line option, or the configuration's key, of the same name.

    The deny and allow lists are read when the options are made.
    """

    @classmethod
    def from_config(cls, path: StrPath, **given: Any) -> Self:
        """Those of a TOML file. The ones that are `given` win, and their lists are added."""
        from toolkit.config import overridden, read_config

        settings = read_config(Path(path))
        settings.pop("output", None)
        return cls(**overridden(settings, given))

    @classmethod
    def from_decisions(cls, path: StrPath, **given: Any) -> Self:
        """Those of a review, for `run` to carry out its decisions. `given` is as for a config."""
        from toolkit.review.decisions import load
        from toolkit.review.settings import settings_of

        return cls(**settings_of(load(Path(path)), Path(path), given), decided=path)
