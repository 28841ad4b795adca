"""What a page draws: its text, and the operators round it."""
