"""Files, locks, signals and processes. Knows nothing of documents."""

import os

# ONNX Runtime reads it once, on import. `import toolkit` comes here, so this is before any way
# in which we import it, and before any that the user's program has from then on.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
