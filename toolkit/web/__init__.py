"""The review page, and the HTTP API that it uses."""
