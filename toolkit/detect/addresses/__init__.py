"""Street addresses, with their number, floor and door."""

from collections.abc import Iterator

from toolkit.detect.addresses.blocks import find_around
from toolkit.detect.addresses.type_first import find_after_type
from toolkit.detect.addresses.type_last import find_before_type
from toolkit.detect.addresses.untyped import (
    find_after_cue,
    find_after_number,
    find_at_corner,
    find_before_number,
)
from toolkit.detect.passage import Passage
from toolkit.document import Mention


def find_addresses(passage: Passage) -> Iterator[Mention]:
    streets = [*find_after_type(passage), *find_before_type(passage)]
    if passage.language.places.number_first:
        streets += [*find_after_number(passage), *find_after_cue(passage)]
        yield from find_around(passage, streets)
    else:
        streets += [*find_before_number(passage), *find_at_corner(passage)]
    yield from streets
