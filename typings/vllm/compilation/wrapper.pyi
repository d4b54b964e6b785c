# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.utils.hooks import RemovableHandle  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from abc import abstractmethod
from collections.abc import Callable, Generator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, ParamSpec, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
logger: _VllmLogger
R = TypeVar('R')
P = ParamSpec('P')
def _bound_instance(frame: FrameType) -> Any: ...
@contextmanager
def _compilation_context() -> Generator[None, None, None]: ...
def compile_model_with_stock_torch(model: torch.nn.Module, vllm_config: VllmConfig) -> None: ...
class TorchCompileWithNoGuardsWrapper:
    def _call_with_optional_nvtx_range(
        self,
        callable_fn: Callable[P, R],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Any: ...
    _allow_aot_compile: bool = True
    def __init__(self, compile_prefix: str = '', is_encoder: bool = False) -> None: ...
    def aot_compile(self, *args: Any, **kwargs: Any) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    @abstractmethod
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    def original_code_object(self) -> CodeType: ...
    def bytecode_hook(self, old_code: CodeType, new_code: CodeType) -> None: ...
    def cleanup(self) -> None: ...
    @contextmanager
    def _dispatch_to_compiled_code(self) -> Generator[None, None, None]: ...
    compiled: bool
    _compile_prefix: str
    _is_encoder: bool
    vllm_config: VllmConfig
    layerwise_nvtx_tracing_enabled: bool
    first_compile: bool
    evaluate_guards: bool
    _compiled_callable: Callable[..., Any]
    _bytecode_hook_handle: RemovableHandle | Any
    _compiled_bytecode: CodeType | None
def reset_compile_wrapper(model: torch.nn.Module) -> None: ...
def remove_bytecode_hooks(model: torch.nn.Module) -> None: ...
