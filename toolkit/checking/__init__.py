"""The audit in `run`, what it lets stay, and the `audit` command."""
