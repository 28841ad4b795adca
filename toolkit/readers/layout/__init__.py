"""From placed words to rows, cells, columns and paragraphs. It knows no file format."""
