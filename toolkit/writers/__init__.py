"""One writer a format. A writer knows no language."""
