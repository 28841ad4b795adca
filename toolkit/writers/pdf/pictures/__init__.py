"""The scans and pictures of a PDF."""
