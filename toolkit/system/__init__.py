"""Files, locks, signals and processes. Knows nothing of documents."""
