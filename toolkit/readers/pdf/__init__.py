"""The PDF reader."""

from toolkit.readers.pdf.reader import count_pages, read_page

__all__ = ["count_pages", "read_page"]
