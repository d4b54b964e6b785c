# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from triton.backends.driver import DriverBase  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import types
from importlib.util import find_spec
logger: _VllmLogger
HAS_TRITON: bool
active_drivers: list[type[DriverBase]]
visible_devices_env: str
visible_devices: str | None
is_distributed_env: bool
class TritonPlaceholder(types.ModuleType):
    def __init__(self) -> None: ...
    def _dummy_decorator(self, name: Any): ...
    __version__: str
    jit: Any
    autotune: Any
    heuristics: Any
    Config: Any
    cdiv: Callable[..., int]
    language: TritonLanguagePlaceholder
class TritonLanguagePlaceholder(types.ModuleType):
    def __init__(self) -> None: ...
    constexpr: Callable[..., Any]
    dtype: Any | None
    int64: Any | None
    int32: Any | None
    uint8: Any | None
    pointer_type: Callable[..., None]
    tensor: Any | None
    exp: Any | None
    exp2: Any | None
    log: Any | None
    log2: Any | None
e: Any
