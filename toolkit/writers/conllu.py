"""CoNLL-U, in the columns that the document came in."""

from toolkit.document import Document, Layout, Token


def header(layout: Layout) -> str:
    return f"# global.columns = {' '.join(layout.columns)}\n" if layout.declared else ""


def to_conllu(document: Document) -> str:
    """The document's sentences; a file of them starts with the `header` of their layout."""
    plain = document.layout == Layout()
    lines = []
    for sentence in document.sentences:
        lines += sentence.comments
        lines += [
            f"{row.id}\t{row.form}\t_\t_\t_\t_\t_\t_\t_\t{row.misc or '_'}"
            if plain and not row.annotation
            else _row(row, document.layout)
            for row in sentence.rows
        ]
        lines.append("")
    return "".join(f"{line}\n" for line in lines)


def _row(token: Token, layout: Layout) -> str:
    bare = Token(token.id, token.form, token.misc)
    cells = dict(token.annotation or {})
    if layout.tag_column:
        cells[layout.tag_column] = token.get("NER")
        bare.put("NER", "")
    cells |= {"ID": bare.id, "FORM": bare.form, "MISC": bare.misc}
    return "\t".join(cells.get(column) or "_" for column in layout.columns)
