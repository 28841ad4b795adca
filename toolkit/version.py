"""Apart from the package's front, so that any module may import it."""

__version__ = "0.1.0"
