"""Removes from a PDF every entry that is not on the allow-list."""

from collections.abc import Iterable

from pikepdf import Array, Dictionary, Name, Object, Stream, String

from toolkit.readers.pdf.objects import Identity, entries_of, text_of
from toolkit.writers.pdf.structure.allowed import ANY_KEY, DICTIONARIES, KEPT, STRINGS, WITH_DATA


class Pruner:
    """An object is pruned once, as the kind that it is first met as."""

    def __init__(self) -> None:
        self.removed_keys: set[str] = set()
        self.pictures: list[Stream] = []
        self._kept: set[Identity] = set()
        self._waiting: list[tuple[Object, str]] = []

    def keep(self, objects: Iterable[Object], kind: str) -> None:
        """From now on others may refer to them."""
        for kept in objects:
            if not kept.is_indirect or kept.objgen not in self._kept:
                self._kept.add(kept.objgen)
                self._waiting.append((kept, kind))

    def prune(self) -> None:
        """What is kept and all that it leads to, starting from the latest."""
        while self._waiting:
            container, kind = self._waiting.pop()
            if isinstance(container, Array):
                self._prune_array(container, kind)
            else:
                self._prune_dictionary(container, kind)

    def _prune_array(self, array: Array, kind: str) -> None:
        refused = [at for at, it in enumerate(array.as_list()) if not self._admits(it, kind)]
        for at in reversed(refused):
            del array[at]

    def _prune_dictionary(self, entries: Object, kind: str) -> None:
        if isinstance(entries, Stream):
            kind = "drawing"
            self.pictures += [entries] * (entries.get("/Subtype") == Name.Image)
        kinds = DICTIONARIES[kind]
        for key, value in entries_of(entries).items():
            inner = kinds.get(key) or kinds.get(ANY_KEY)
            if not inner:
                self.removed_keys.add(key)
            if not inner or not self._admits(value, inner):
                del entries[key]

    def _admits(self, value: object, kind: str) -> bool:
        if not isinstance(value, Object):
            return True
        if isinstance(value, Name | String):
            if kind in STRINGS:
                return bool(STRINGS[kind].fullmatch(text_of(value)))
            return isinstance(value, Name) or kind == "colour"  # A palette is a string.
        if not isinstance(value, Array):
            if kind == KEPT:
                return self._is_kept(value)
            if kind not in (DICTIONARIES if isinstance(value, Dictionary) else WITH_DATA):
                return False
            if kind == "tag" and not self._marks_what_is_kept(value):
                return False
        self.keep([value], kind)
        return True

    def _marks_what_is_kept(self, tag: Object) -> bool:
        """A tag must not keep alive an annotation or a picture that has been replaced."""
        marked = tag.get("/Obj", tag.get("/Stm"))
        return marked is None or self._is_kept(marked)

    def _is_kept(self, value: object) -> bool:
        return isinstance(value, Object) and value.is_indirect and value.objgen in self._kept
