"""Load a network into ONNX Runtime, which is imported only then."""

from typing import Any

from toolkit.system.executor import untimed


@untimed()
def open_session(graph: bytes) -> Any:
    import onnxruntime

    # For a program that imported it before pseudokit, and for Windows, which has another channel.
    onnxruntime.disable_telemetry_events()
    settings = onnxruntime.SessionOptions()
    # Documents are spread over processes, and a thread pool does not survive a fork.
    settings.intra_op_num_threads = settings.inter_op_num_threads = 1
    settings.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, settings, providers=["CPUExecutionProvider"])
