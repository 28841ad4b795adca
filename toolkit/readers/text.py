"""Plain text."""

import hashlib
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from toolkit.errors import ToolkitError

MAX_BYTES = 100_000_000
# Almost any bytes are valid Windows-1252, and a garbled name would not be found: Mu¤oz.
_GARBLED = re.compile("[a-z](?:Ã[^\\sA-Z]|[¤‚¢£‡Ž])[a-z]")


def text_hash(text: str) -> str:
    """Of the words, so that a file gets the same surrogates however it was saved."""
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    return hashlib.sha256(words.encode(errors="surrogatepass")).hexdigest()


def read_text(path: Path, encoding: str | None = None) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise ToolkitError(f"larger than {MAX_BYTES // 10**6} MB; split it into several files")
    encodings = [encoding] if encoding else ["utf_8", "utf_16", "utf_32", "cp1252"]
    # Forms are full of dots and rules, which the default threshold takes for a wrong decoding.
    best = from_bytes(path.read_bytes(), cp_isolation=encodings, threshold=10).best()
    if best is None or "\0" in str(best):
        raise ToolkitError("not text in a known encoding; save it as UTF-8 or give --encoding")
    if not encoding and best.encoding == "cp1252" and _GARBLED.search(str(best)):
        raise ToolkitError(
            "its accents are in a mixed or old encoding; save it as UTF-8 or give --encoding"
        )
    return str(best)
