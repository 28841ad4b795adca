"""Presidio's analyzer and anonymizer.

    python run_presidio.py LANG MODEL OUT FILE...

Writes each file anonymised into the folder OUT, and all the spans into OUT/spans. Presidio keeps
its default recognisers and reads the files in batches, its quickest way through many texts.
"""

import json
import sys
from pathlib import Path

import tldextract
from presidio_analyzer import AnalyzerEngine, BatchAnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider
from presidio_anonymizer import AnonymizerEngine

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
    found = BatchAnalyzerEngine(analyzer).analyze_iterator(texts, lang, BATCH)
    anonymizer = AnonymizerEngine()
    for file, text, results in zip(files, texts, found, strict=True):
        Path(out, Path(file).name).write_text(anonymizer.anonymize(text, results).text, "utf-8")
    spans = [
        [
            (it.start, it.end, label)
            for it in sorted(results, key=lambda it: it.score)
            if (label := LABELS.get(it.entity_type, "IDOTH"))
        ]
        for results in found
    ]
    Path(out, "spans").write_text(json.dumps(spans))


if __name__ == "__main__":
    main()
