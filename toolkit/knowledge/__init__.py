"""Applies what users know and we do not: their lists, their patterns and their models."""
