"""Many inputs: running them, their cases, and the output folder."""
