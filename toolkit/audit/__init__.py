"""Looks for originals in a delivered file, by other means than the writers use."""
