"""What the API says of a case, as JSON. The case's lock is held."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from toolkit.document import Mention
from toolkit.errors import UsageError
from toolkit.options import Options
from toolkit.review import decisions, doubts
from toolkit.review.entities import Entity, Spot
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.summary import Message
from toolkit.web.cases.casework import Casework
from toolkit.web.cases.folder import CaseFolder
from toolkit.web.cases.intake import Upload
from toolkit.web.cases.loaded import Loaded

Json = dict[str, Any]
_CONTEXT = 48
_MOST_DOUBTS = 300  # Of each kind. The next ones come up as these are settled.


def listed(folder: CaseFolder) -> Json:
    changed = datetime.fromtimestamp(folder.decisions.stat().st_mtime, UTC)
    about: Json = {"id": folder.path.name, "changed": changed.isoformat()}
    about["documents"] = [path.name for path in folder.files()]
    try:
        own = decisions.load(folder.decisions)
    except UsageError as error:
        return about | {"name": folder.path.name, "error": str(error)}
    return about | {"name": own.case, "decisions": len(own.decisions)}


def chosen(options: Options) -> Json:
    """Those that the page can change."""
    return {"lang": options.lang, "mode": options.mode, "preset": options.preset}


def case(work: Casework) -> Json:
    loaded = work.loaded
    passed_over = loaded.review.passed_over.items() if loaded else ()
    return {
        "id": work.folder.path.name,
        "name": work.stored.case,
        "revision": work.revision,
        "options": chosen(work.options),
        "reading": work.is_reading,
        "error": work.error,
        "documents": [_document(name, it, loaded) for name, it in work.intake.uploads.items()],
        "decisions": len(work.stored.decisions),
        "undone": len(work.undone),
        "passed_over": [
            {"number": at, "cause": str(error), "decision": stored(work.stored.decisions[at - 1])}
            for at, error in passed_over
        ],
    }


def stored(decision: decisions.Decision) -> Json:
    return decision.model_dump(exclude_none=True)


def _document(name: str, upload: Upload, loaded: Loaded | None) -> Json:
    if upload.error:
        return {"name": name, "status": "failed", "error": upload.error}
    if not (loaded and name in loaded.sheets and upload.read):
        progress = {"pages_read": upload.pages_read, "pages": upload.pages}
        return {"name": name, "status": "reading", **progress}
    paper, summary = loaded.sheets[name].paper, upload.read.summary
    dropped = sum(len(it.segments.dropped) for it in paper.planned if it.segments)
    return {
        "name": name,
        "status": "ready",
        "lang": paper.lang,
        "pages": summary.pages,
        "ocr_pages": summary.ocr_pages,
        "dropped_segments": dropped,
        "notices": [notice.text for notice in summary.notices],
    }


def entities(loaded: Loaded) -> list[Json]:
    """In the order in which they are first mentioned."""
    own = sorted(loaded.review.state.entities.values(), key=lambda it: it.spots[0].place)
    return [_entity(it) for it in own]


def changes(before: State, after: State) -> Json:
    """The entity that has gained most comes first."""
    old = before.entities

    def growth(it: Entity) -> tuple[int, bool]:
        return len(it.spots) - (len(old[it.id].spots) if it.id in old else 0), it.is_decided

    changed = (it for it in after.entities.values() if old.get(it.id) is not it)
    return {
        "changed": [_entity(it) for it in sorted(changed, key=growth, reverse=True)],
        "gone": sorted(old.keys() - after.entities.keys()),
    }


def _entity(entity: Entity) -> Json:
    return {
        "id": entity.id,
        "label": entity.label,
        "name": entity.name,
        "surrogate": entity.surrogate,
        "count": len(entity.spots),
        "first": entity.spots[0].place,
        "forms": entity.forms.most_common(),
        "status": "mixed" if entity.is_mixed else entity.spots[0].status,
        "decided": entity.is_decided,
    }


def entity(loaded: Loaded, own: Entity) -> Json:
    return _entity(own) | {"mentions": [_mention(loaded, spot) for spot in own.spots]}


def _mention(loaded: Loaded, spot: Spot) -> Json:
    about = {"surrogate": " ".join(spot.own.text.split()), "status": spot.status}
    return place(loaded, spot.paper, spot.mention) | about


def place(loaded: Loaded, paper: Paper, mention: Mention) -> Json:
    (start, end), sheets = mention[:2], loaded.sheets[paper.name]
    sheet, stretch = sheets.at(start, end), paper.stretch_at(start)
    before = paper.text[max(start - _CONTEXT, stretch.start) : start]
    after = paper.text[end : min(end + _CONTEXT, stretch.end)]
    return {
        "document": paper.name,
        "sheet": sheet,
        "page": sheets.all[sheet].page,
        "at": start,
        "before": before.partition(" ")[2] if len(before) == _CONTEXT else before,
        "text": paper.words(start, end),
        "after": after.rpartition(" ")[0] if len(after) == _CONTEXT else after,
    }


def queue(loaded: Loaded) -> list[Json]:
    """The likeliest leaks come first."""
    return list(_queue(loaded))


def _queue(loaded: Loaded) -> Iterator[Json]:
    def left(own: Iterable[doubts.Left], is_likely: bool) -> Iterator[Json]:
        for it in islice(own, _MOST_DOUBTS):
            about = {"kind": "left", "text": it.text, "likely": is_likely, "count": len(it.places)}
            yield about | {"place": place(loaded, *it.places[0])}

    ink = [it for it in marks(loaded) if not it["decided"]]
    yield from left((it for it in loaded.left if it.likelihood > doubts.UNFAMILIAR), True)
    yield from (it for it in ink if not it["blank"])
    for own in doubts.unsure(loaded.review.state)[:_MOST_DOUBTS]:
        yield {"kind": "unsure", "entity": own.id}
    yield from (it for it in ink if it["blank"])
    yield from left((it for it in loaded.left if it.likelihood == doubts.UNFAMILIAR), False)


def marks(loaded: Loaded) -> list[Json]:
    return [_ink(loaded, it) for it in doubts.ink(loaded.review.draft.papers, loaded.review.state)]


def _ink(loaded: Loaded, ink: doubts.Ink) -> Json:
    paper, (kind, box, blank, _), pages, is_decided = ink
    where = {"document": paper.name, "sheet": loaded.sheets[paper.name].of_page(pages[0])}
    about = {"kind": "ink", "what": kind, "blank": blank, "decided": is_decided}
    return about | where | {"box": box, "pages": pages}


def export(work: Casework) -> Json:
    exporter, summary = work.exporter, work.exporter.summary
    if exporter.is_running:
        return {"status": "running"}
    if not (summary and work.is_exported):
        return {"status": "none"}

    def told(messages: Iterable[Message]) -> list[Json]:
        return [{"document": it.path.name, "text": it.text} for it in messages]

    return {
        "status": "done",
        "released": list(exporter.written("release")),
        "replacements": summary.replacements.total(),
        "held": [
            {"document": path.name, "findings": [it._asdict() for it in findings]}
            for path, findings in summary.held.items()
        ],
        "failures": told(it for it in summary.failures if it.path not in summary.held),
        "notices": told(it for it in summary.notices if it.path.parent == work.folder.uploads),
    }
