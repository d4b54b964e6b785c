# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import abstractmethod
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
CompileKeyT = TypeVar('CompileKeyT')
TileLangLaunchSpec: TypeAlias = tuple[tuple[Any, ...], tuple[Any, ...]] | tuple[tuple[Any, ...], tuple[Any, ...], Mapping[str, Any] | None] | tuple[tuple[Any, ...], tuple[Any, ...], Mapping[str, Any] | None, Any]
@contextmanager
def _quiet_tilelang_warmup_logs() -> Generator[None]: ...
@dataclass(frozen=True, slots=True)
class TileLangWarmupTensor:
    dtype: torch.dtype
    shape: tuple[int, ...] = (1,)
    strides: tuple[int, ...] | None = field(default=None)
    def stride(self) -> tuple[int, ...]: ...
    def new_empty(
        self,
        shape: tuple[int, ...],
        *,
        dtype: torch.dtype | None = None,
        device: Any = None,
    ) -> TileLangWarmupTensor: ...
def make_tilelang_warmup_tensor(
    dtype: torch.dtype,
    *shape: int,
    strides: tuple[int, ...] | None = None,
) -> TileLangWarmupTensor: ...
def _tilelang_call_kwargs(kwargs: dict[str, Any]) -> dict[str, Any]: ...
def compile_tilelang(jit_impl: Any, *args: Any, **kwargs: Any) -> None: ...
class VllmTileLangJitKernel(VllmJitKernel[CompileKeyT], Generic[CompileKeyT]):
    kernel: ClassVar[Any]
    _warming_key: CompileKeyT | None = None
    @abstractmethod
    def warmup_inputs(self, compile_key: CompileKeyT) -> dict[str, Any]: ...
    def compile(self, compile_key: CompileKeyT) -> None: ...
    def launch(
        self,
        jit_impl: Any,
        args: tuple[Any, ...],
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any: ...
def kernel_launcher(call_fn: Callable[..., TileLangLaunchSpec]) -> Callable[..., Any]: ...
