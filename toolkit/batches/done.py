"""What earlier runs into a folder have done, so that a later one can skip it.

A record only saves time. One that is missing, damaged or of another version counts as none.
"""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import fields
from hashlib import sha256
from pathlib import Path
from typing import Any

from toolkit.batches.folders import SECRET, Split
from toolkit.inputs import Input
from toolkit.installed import files_of, installed
from toolkit.jobs.job import REPORT, Product
from toolkit.options import Options
from toolkit.summary import COUNTS, Message, Summary
from toolkit.surrogates.keys import Keys
from toolkit.system.files import digest_of, new_draft

# Any other option counts, so a new one cannot be forgotten. Lists count by what they hold.
_NO_BEARING = {
    "jobs", "scheduler", "timeout", "ocr_timeout", "force", "seed", "notices", "model",
    "deny", "allow", "deny_terms", "allow_terms",
}  # fmt: skip

_UNUSABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)


class Done:
    def __init__(self, folder: Split, options: Options, secret: str, command: str) -> None:
        own = {it.name: getattr(options, it.name) for it in fields(options)}
        chosen = {name: value for name, value in own.items() if name not in _NO_BEARING}
        about = json.dumps(chosen, sort_keys=True, default=_as_json)
        model = [*map(digest_of, files_of(options.model))] or options.pipeline
        self._keys = Keys(secret, "done").within(installed(), command, about, model)
        self._folder, self._is_forced = folder, options.force
        self._digests: dict[Input, str] = {}
        self._outdated: dict[Input, Any] = {}  # The records of those that are done again.
        self.context = ""  # Whatever else the outputs depend on.

    def digest(self, given: Input) -> str:
        """As it was before the input was read, so that a change meanwhile is not missed."""
        if given not in self._digests:
            try:
                self._digests[given] = digest_of(given.path) if given.path.is_file() else ""
            except OSError:  # Reading it will say why.
                self._digests[given] = ""
        return self._digests[given]

    def earlier(self, given: Input) -> Product | None:
        """It has no drafts. Its outputs are in place, just as they were written."""
        fingerprint = self._fingerprint(given)
        try:
            record = self._outdated[given] = json.loads(self._path(given).read_bytes())
            if self._is_forced or record["fingerprint"] != fingerprint:
                return None
            name, outputs = record["name"], record["outputs"]
            written = [self._folder.place_of(name, suffix) for suffix in outputs]
            if [*map(digest_of, written)] != [*outputs.values()]:
                return None
            summary = Summary(
                **{count: int(record[count]) for count in COUNTS},  # type: ignore[arg-type]
                replacements=Counter(record["replacements"]),
                dropped_comments=set(record["dropped_comments"]),
                notices=[Message(given.path, text) for text in record["notices"]],
                written=written,
                skipped=[given.path],
            )
        except _UNUSABLE:
            return None
        if not self.context:  # Only a case may yet do again what it has skipped.
            del self._outdated[given]
        return Product(name, summary, {})

    def put(self, given: Input, product: Product) -> None:
        """Into the folder, with its record unless it is held back."""
        record = {} if product.summary.failures else self._record(given, product)
        self._folder.put(given, product, record, self._renamed(given, product))

    def _renamed(self, given: Input, product: Product) -> list[Path]:
        """The same input's release under an earlier name, which may be one that is now replaced."""
        try:
            record = self._outdated.pop(given)
            if record["input"] != self.digest(given) or record["name"] == product.name:
                return []
            return [
                path
                for suffix, digest in record["outputs"].items()
                if suffix not in SECRET
                and (path := self._folder.place_of(record["name"], suffix)).is_file()
                and digest_of(path) == digest
            ]
        except _UNUSABLE:
            return []

    def _record(self, given: Input, product: Product) -> dict[Path, Path]:
        """Its place and its draft. It has no date or path, so any run gives the same bytes."""
        summary, draft = product.summary, new_draft(product.drafts[REPORT].parent, private=True)
        record = {
            "fingerprint": self._fingerprint(given),
            "input": self.digest(given),
            "name": product.name,
            "outputs": {suffix: digest_of(own) for suffix, own in product.drafts.items()},
            **{count: getattr(summary, count) for count in COUNTS},
            "replacements": summary.replacements,
            "dropped_comments": sorted(summary.dropped_comments),
            "notices": [notice.text for notice in summary.notices],
        }
        draft.write_bytes(json.dumps(record).encode())
        return {self._path(given): draft}

    def _fingerprint(self, given: Input) -> str:
        about = given.name, given.path.suffix.lower(), self.digest(given), self.context
        return self._keys.digest(*about).hex()[:32]

    def _path(self, given: Input) -> Path:
        name = sha256(ascii((given.name, given.path.suffix.lower())).encode()).hexdigest()
        return self._folder.records / f"{name[:32]}.json"


def _as_json(items: Iterable[str]) -> object:
    """For a set, or a mapping that is no dict."""
    return dict(items) if isinstance(items, Mapping) else sorted(items)
