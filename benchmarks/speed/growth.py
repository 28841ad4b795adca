"""Whether time grows in line with the input."""

from collections.abc import Sequence

from .bench import Line
from .cost import Cost

SIZES = 0.05, 1, 10  # Small, usual and ten times. The small input stands for start-up.
_LINEAR = 10
_TOLERATED = 13
NOTE = (
    f"Growth is that of CPU time for ten times the input, net of start-up: {_LINEAR} is in line "
    f"with the input. It is flagged when it is over {_TOLERATED} by more than noise explains, and "
    "left out where the work is lost in the noise of starting."
)


def growth(costs: Sequence[Cost]) -> Line:
    """Of the costs at `SIZES`."""
    small, usual, large = (it.cpu for it in costs)
    least, middle, most = SIZES
    noise = 0.01 + 0.05 * small

    def times(usual: float) -> float:
        return _LINEAR * ((large - small) / (most - least)) / ((usual - small) / (middle - least))

    is_steep = times(max(usual, small) + noise) > _TOLERATED
    return {
        "Growth": round(times(usual), 1) if usual - small > noise else None,
        "Flag": "faster than the input" if is_steep else None,
    }
