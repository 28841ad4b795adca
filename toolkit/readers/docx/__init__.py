"""Reads every part of a Word file that holds text."""
