"""Paints over mentions and marks in a picture."""
