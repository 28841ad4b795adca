"""Makes a line fit its room, by the changes that show least."""

from typing import NamedTuple

# The least that each factor may become, in the order tried.
_GENTLE = ("space", 0.8), ("surrogate", 0.94), ("line", 0.94), ("space", 0.7), ("line", 0.88)
_FIRM = (
    ("surrogate", 0.8),
    ("line", 0.78),
    ("surrogate", 0.6),
    ("line", 0.65),
    ("surrogate", 0.35),
    ("line", 0.01),
)
_WIDEST_SPACE = 3.6  # Times the usual, in a justified line.
_LOOSE = 1.5


class Fit(NamedTuple):
    """Factors on widths."""

    space: float = 1
    surrogate: float = 1
    line: float = 1


class Widths(NamedTuple):
    """Of all the kept letters, the surrogates' letters and the spaces in a line."""

    kept: float
    surrogates: float
    spaces: float

    def total(self, fit: Fit) -> float:
        return fit.line * (self.kept + fit.surrogate * self.surrogates + fit.space * self.spaces)


def fitted(widths: Widths, room: float, utmost: float, is_justified: bool) -> Fit:
    """The line keeps to `room` if it can bear it, and to `utmost` whatever that takes."""
    fit = Fit()
    if is_justified and widths.spaces and widths.total(fit) <= room:
        space = (room - widths.kept - widths.surrogates) / widths.spaces
        return Fit(space if space <= _WIDEST_SPACE else _LOOSE)
    for steps, limit in ((_GENTLE, room), (_FIRM[: 2 * is_justified], room), (_FIRM, utmost)):
        for name, least in steps:
            tightest = fit._replace(**{name: min(least, getattr(fit, name))})
            now, then = widths.total(fit), widths.total(tightest)
            if now > limit and now > then:
                share = min((now - limit) / (now - then), 1)
                fit = Fit(
                    *(old + share * (new - old) for old, new in zip(fit, tightest, strict=True))
                )
    return fit
