"""Times pseudokit beside its peers, and each feature through each interface.

| Files | Job |
|---|---|
| `rivalry`, `cores`, `features`, `shapes` | The four sections, each a table of rows |
| `contest`, `tagged`, `raw`, `scans` | The contests with peers, and how each is scored |
| `texts`, `treebank`, `forms` | Seeded inputs |
| `jobs`, `interfaces` | One job through the command, the Python API, spaCy and HTTP |
| `peers`, `drivers/` | The peers' environments, and the scripts that run in them |
| `bench`, `cost`, `launcher`, `growth`, `report` | Settings, measuring and printing |
"""

import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent

# The tests' helpers print and scan pages, build Word files and call the HTTP API.
sys.path.append(str(ROOT / "tests"))
