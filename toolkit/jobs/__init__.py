"""One input's work, from its pages or segments to its drafts."""
