"""Serbian, ekavian and ijekavian. The rules are in Latin letters, into which Cyrillic is turned."""
