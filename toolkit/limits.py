"""What is refused as too much. Each is far above real use, and docs/limits.md states them all."""

# Text, CoNLL-U, reports and lists.
TEXT_BYTES = 100_000_000
RUN_CHARACTERS = 5_000_000  # In a text: of one word, or of white space in a row.
SENTENCE_CHARACTERS = 10_000_000  # Of CoNLL-U, with its comments.
REPEATED_COMMENTS = 1_000
REPORT_ROW_CHARACTERS = 20_000_000
LIST_BYTES = 20_000_000
LIST_LINE_CHARACTERS = 1_000
CONFIG_BYTES = 5_000_000
CONFIG_DEPTH = 50
PATTERN_REPEATS = 1_000_000

# Translation memories and JSON Lines.
SEGMENT_CHARACTERS = 2_000_000  # Of a unit, a row or a record, with all its markup.
SEGMENT_TEXTS = 20_000
PAIRED_CHARACTERS = 50_000  # Of a side, in a pair that has mentions.
PAIRED_MENTIONS = 500
TABLE_COLUMNS = 20_000  # Excel may write all its 16,384.
CELL_LINES = 1000
LINES_ABOVE_HEADER = 30  # That hold anything.
MEMORY_NESTING = 200
XML_TOKEN_CHARACTERS = 50_000_000  # A skeleton may be one CDATA section.

# PDFs, images and Word files.
LAID_OUT_BYTES = 4_000_000_000
PAGES = 20_000  # Or a Word file's pictures.
PIXELS = 170_000_000  # A4 at 1,300 dpi, and just under Pillow's own limit.
UNPACKED_BYTES = 2_000_000_000
PDF_STREAM_BYTES = 200_000_000  # Unpacked, of one that is not a picture.
PDF_DEPTH = 2000  # Of tags, marked content, fields and bookmarks.
PAGE_POINTS = 20_000  # Of a side. The standard stops at 14,400, but a photograph may not.
PAGE_OPERATORS = 3_000_000
PAGE_STRING_BYTES = 2_000_000
PAGE_DRAWINGS = 100_000
PAGE_ANNOTATIONS = 5000
FORM_DEPTH = 32
LAYER_TERMS = 1000  # Of one rule for when a layer shows, written out.
WORD_PARTS = 50_000
WORD_XML_BYTES = 200_000_000
WORD_XML_TAGS = 10_000_000
WORD_FIELD_DEPTH = 200
METAFILE_BYTES = 100_000_000

# The audit. It has the limits on pages, pixels, parts and unpacked size above too.
AUDITED_PART_BYTES = 500_000_000  # Unpacked, of one file inside another.
FILE_NESTING = 8
AUDITED_XML_NESTING = 1000
PDF_REVISIONS = 100

# The review page. A case is held in memory, which `run` does not need.
UPLOAD_BYTES = 500_000_000
UPLOADED_TEXT_BYTES = 50_000_000  # Of a file that is neither a PDF, an image nor a Word file.
UPLOADED_PAGES = 5000
UPLOADED_NAME_BYTES = 200  # The report's name adds to it.
CASE_FILES = 2000
CASE_TOKENS = 2_000_000
REQUEST_BYTES = 1_000_000  # Of any other body than an upload.
TYPED_CHARACTERS = 300  # Of a surrogate, a text to add and a case's name.
