"""Spelling, scripts, spacing and patterns: what all code that handles text shares."""
