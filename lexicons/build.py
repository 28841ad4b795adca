"""Rebuilds the generated lexicons from their pinned sources; see CREDITS.md."""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

import builders


def main() -> None:
    known = [module.name for module in pkgutil.iter_modules(builders.__path__) if module.ispkg]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"of {known}; all by default")
    parser.add_argument("--cache", type=Path, help="keep the downloaded packages in this folder")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.codes) - set(known)):
        parser.error(f"no builder for {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        cache = (arguments.cache or Path(scratch)).resolve()
        cache.mkdir(parents=True, exist_ok=True)
        for code in arguments.codes or known:
            importlib.import_module(f"builders.{code}").build(cache)


if __name__ == "__main__":
    main()
