"""Presidio's side of presidio.py. It runs in Presidio's environment, which has no pseudokit.

    python presidio_tag.py LANG MODEL OUT.json FILE...

Writes each file's spans. Presidio keeps its default recognisers and reads the files in batches,
which is its quickest way through many texts.
"""

import json
import sys
from pathlib import Path

import tldextract
from presidio_analyzer import AnalyzerEngine, BatchAnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider

BATCH = 8
# Any other entity is an identifier. A nationality or a creed is none of our labels.
LABELS = {
    "PERSON": "PER", "LOCATION": "TOP", "ORGANIZATION": "COM", "DATE_TIME": "DATE", "NRP": "",
    "EMAIL_ADDRESS": "CONTACT", "PHONE_NUMBER": "CONTACT", "URL": "CONTACT",
}  # fmt: skip


def main() -> None:
    lang, model, out, *files = sys.argv[1:]
    # Its own copy of the list of domain endings: by default it would wait for a download.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    models = [{"lang_code": lang, "model_name": model}]
    provider = NlpEngineProvider(nlp_configuration={"nlp_engine_name": "spacy", "models": models})
    analyzer = AnalyzerEngine(nlp_engine=provider.create_engine(), supported_languages=[lang])
    texts = [Path(file).read_bytes().decode() for file in files]
    spans = [
        [
            (it.start, it.end, label)
            for it in sorted(results, key=lambda it: it.score)
            if (label := LABELS.get(it.entity_type, "IDOTH"))
        ]
        for results in BatchAnalyzerEngine(analyzer).analyze_iterator(texts, lang, BATCH)
    ]
    Path(out).write_text(json.dumps(spans))


if __name__ == "__main__":
    main()
