"""Gives a PDF back with its mentions replaced in place."""
