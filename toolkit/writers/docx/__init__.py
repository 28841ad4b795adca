"""Gives a Word file back with its mentions replaced in place."""
