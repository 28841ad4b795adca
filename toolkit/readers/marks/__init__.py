"""Finds what leads back to the original and is not text: codes, signatures, portraits."""
