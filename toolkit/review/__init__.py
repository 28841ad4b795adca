"""A person's decisions on a case, laid over what was drawn for it."""
