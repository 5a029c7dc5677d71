"""ONNX Runtime sessions that share the processor politely."""

import os
from pathlib import Path
from typing import Any

# ONNX Runtime reports to Microsoft, with a device id, unless this is set before it loads. Its own
# switch, further down, stops only some events, but is all that there is on older Windows builds.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

_ACCELERATORS = ("CUDAExecutionProvider", "DmlExecutionProvider", "CoreMLExecutionProvider")
_MAX_THREADS = 8


def thread_count() -> int:
    """COMPANION_THREADS, or else the machine's cores, up to where small models stop gaining."""
    chosen = os.environ.get("COMPANION_THREADS", "")
    return max(1, int(chosen)) if chosen.isdecimal() else min(os.cpu_count() or 1, _MAX_THREADS)


def onnx_session(model: Path, *, threads: int | None = None, accelerate: bool = False) -> Any:
    """`accelerate` uses a GPU or Core ML where there is one; int8 models gain nothing from it."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or thread_count()
    options.log_severity_level = 3
    # A spinning pool starves the next model's pool, and keeps an idle daemon busy.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    available = onnxruntime.get_available_providers() if accelerate else []
    providers = [name for name in _ACCELERATORS if name in available] + ["CPUExecutionProvider"]
    return onnxruntime.InferenceSession(str(model), options, providers=providers)
