"""The stages for a translation memory, whose texts each have a language and a role."""
