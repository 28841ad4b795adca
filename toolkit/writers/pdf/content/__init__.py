"""Edits what a PDF page draws: its text, its paths, and the resources that they use."""
