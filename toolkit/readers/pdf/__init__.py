"""The PDF reader."""

from toolkit.readers.pdf.off_page import read_off_page
from toolkit.readers.pdf.reader import count_pages, read_page

__all__ = ["count_pages", "read_off_page", "read_page"]
