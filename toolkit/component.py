"""`nlp.add_pipe("pseudokit")`. spaCy imports this module for every pipeline, so it stays light."""

from typing import Any

from spacy.language import Language


@Language.factory(
    "pseudokit",
    assigns=["doc.ents", "doc.spans", "token.ent_type", "token.ent_iob"],
    default_config={
        "lang": None,
        "strict": False,
        "deny": [],
        "allow": [],
        "deny_terms": [],
        "allow_terms": [],
        "patterns": [],
        "model": None,
        "config": None,
        "spans_key": "pseudokit",
        "overwrite": True,
    },
)
def make_component(
    nlp: Language,
    name: str,
    lang: str | None,
    strict: bool,
    deny: str | list[str],
    allow: str | list[str],
    deny_terms: list[str],
    allow_terms: list[str],
    patterns: list[dict[str, str]],
    model: str | None,
    config: str | None,
    spans_key: str,
    overwrite: bool,
) -> Any:
    from toolkit.spacy_pipe import Pipe

    files = {"deny": deny, "allow": allow}
    given = {"deny_terms": deny_terms, "allow_terms": allow_terms, "patterns": patterns}
    return Pipe(
        name,
        given | {"lang": lang, "strict": strict, "model": model},
        files,
        config,
        nlp.lang or "",
        spans_key,
        overwrite,
    )
