"""The way back: from a release, or a text derived from it, and its report to the originals."""
