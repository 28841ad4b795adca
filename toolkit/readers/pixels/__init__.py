"""Marks of ink and ruled lines in a page image, whether it was scanned or drawn."""
