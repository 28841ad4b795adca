"""Load a network into ONNX Runtime, which is imported only then."""

import os
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reads it on import.


def open_session(graph: bytes) -> Any:
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    # Documents are spread over processes, and a thread pool does not survive a fork.
    settings.intra_op_num_threads = settings.inter_op_num_threads = 1
    settings.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, settings, providers=["CPUExecutionProvider"])
