"""What a PDF holds besides its pages' content."""
