"""What is put back into a PDF once it has been pruned, and what its reader will miss."""

from pikepdf import Object

from toolkit.readers.notices import by_page


class Changes:
    def __init__(self) -> None:
        self._entries: list[tuple[Object, str, object]] = []
        self._losses: dict[tuple[int | None, str], None] = {}

    def put(self, holder: Object, key: str, value: object) -> None:
        """None puts nothing. Of two values for one entry, the later stands."""
        if value is not None:
            self._entries.append((holder, key, value))

    def lose(self, what: str, page: int | None = None) -> None:
        self._losses[page, f"{what} was removed"] = None

    def apply(self) -> None:
        for holder, key, value in self._entries:
            holder[key] = value

    def notices(self) -> list[str]:
        placed = [(page, notice) for page, notice in self._losses if page]
        said = {notice for _, notice in placed}
        return by_page(placed) + [notice for _, notice in self._losses if notice not in said]
