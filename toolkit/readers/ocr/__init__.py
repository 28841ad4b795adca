"""From a page image to placed words, with Tesseract."""
