"""The stages, each a function from a document to a document. pipeline.py joins them."""
