"""The cases that are open: their folders, their files as they are read, and their exports."""
