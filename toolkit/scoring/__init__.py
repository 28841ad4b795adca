"""Scores the finders, or another tool's tags, against labelled text."""
