"""What the page takes. A case is held in memory, which `run` does not need."""

MOST_BYTES = 500_000_000  # Of one upload.
MOST_TEXT_BYTES = 50_000_000  # Of one that is neither a PDF, an image nor a Word file.
MOST_PAGES = 5000  # Of one upload.
MOST_FILES = 2000  # Of a case.
MOST_TOKENS = 2_000_000  # Of a case.
