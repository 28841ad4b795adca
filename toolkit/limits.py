"""What is refused as too much. Each is far above real use, and docs/limits.md states them all."""

# Text, CoNLL-U, reports and lists.
TEXT_BYTES = 100_000_000

# Translation memories and JSON Lines.

# PDFs, images and Word files.

# The audit.

# The review page.
