"""A package for each language, whose `build(cache)` writes its generated lexicons."""
