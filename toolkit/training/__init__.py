"""Trains the tagger. `fitting` and `network` need torch, from the extra `train`."""
