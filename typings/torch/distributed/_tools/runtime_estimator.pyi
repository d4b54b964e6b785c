# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from typing import Any
from typing_extensions import Self
import torch
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.distributed._tools.mod_tracker import ModTracker
from torch.utils._python_dispatch import TorchDispatchMode
from collections.abc import Callable
class RuntimeEstimator(TorchDispatchMode):
    _no_fallback_kernel: set[torch._ops._OpNamespace] = ...
    fake_mode: FakeTensorMode
    gpu_type: str | None = None
    def __init__(self, gpu_type: str | None = None) -> None: ...
    @classmethod
    def _maybe_run_and_benchmark_fallback_kernel(
        cls,
        func: Any,
        args: Any,
        kwargs: Any,
        orig_not_implemented_exception: Any,
    ) -> tuple[Any, Any]: ...
    @classmethod
    def _benchmark_estimate(cls, func: Any, args: Any, kwargs: Any) -> tuple[Any, float]: ...
    @classmethod
    def _roofline_estimate(cls, func: Any, args: Any, kwargs: Any) -> tuple[Any, float]: ...
    def display_modulewise_stats(self, depth: int = 2) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = ...,
        kwargs: Any = None,
    ) -> Any: ...
    def __call__(self, estimate_mode_type: str) -> Self: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: Any) -> None: ...
    _gpu_type: str | None
    _estimate: Callable[..., Any]
    _estimate_mode_type: str
    _mod_tracker: ModTracker
    mod_runtimes: dict[str, dict[str, float]]
    mod_fw_pre_order: list[str]
    mod_bw_pre_order: list[str]
    mod_fw_post_order: list[str]
    mod_bw_post_order: list[str]
    total_runtime: float
__all__ = ['RuntimeEstimator']
