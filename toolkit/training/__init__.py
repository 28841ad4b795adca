"""Trains the tagger. `fitting` and `network` need torch, from the extra `train`."""

import os

# torch's threads otherwise spin as they wait, which on a busy machine is tens of times slower.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
