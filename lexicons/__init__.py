"""Word lists as plain TSV, one folder a language; installed as toolkit.lexicons."""
