# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import contextlib
from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar, overload
from unittest.mock import patch
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
DynamicArgDims: TypeAlias = dict[str, int | list[int] | dict[int, str]]
from torch._dynamo.package import SourceInfo  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
IGNORE_COMPILE_KEY: str
_T = TypeVar('_T', bound=nn.Module)
def should_torch_compile_mm_encoder(vllm_config: VllmConfig) -> bool: ...
def ignore_torch_compile(cls: type[_T]) -> type[_T]: ...
def _should_ignore_torch_compile(cls: type[_T]) -> bool: ...
@overload
def support_torch_compile(
    *,
    enable_if: Callable[[VllmConfig], bool] | None = None,
) -> Callable[[type[_T]], type[_T]]: ...
@overload
def support_torch_compile(
    *,
    dynamic_arg_dims: DynamicArgDims | None,
) -> Callable[[type[_T]], type[_T]]: ...
@overload
def support_torch_compile(
    *,
    mark_unbacked_dims: dict[str, int | list[int]] | None,
) -> Callable[[type[_T]], type[_T]]: ...
@overload
def support_torch_compile(
    *,
    dynamic_arg_dims: DynamicArgDims | None = None,
    mark_unbacked_dims: dict[str, int | list[int]] | None = None,
    enable_if: Callable[[VllmConfig], bool] | None = None,
    is_encoder: bool = False,
    use_aot_compile: bool = True,
) -> Callable[[type[_T]], type[_T]]: ...
@overload
def support_torch_compile(cls: type[_T]) -> type[_T]: ...
def _model_hash_key(fn: Callable[..., Any]) -> str: ...
def _verify_source_unchanged(source_info: SourceInfo, vllm_config: VllmConfig) -> None: ...
def _try_load_aot_compiled_fn(model: Any, aot_compilation_path: str) -> Any | None: ...
def _support_torch_compile(
    cls: type[_T],
    dynamic_arg_dims: DynamicArgDims,
    mark_unbacked_dims: dict[str, int | list[int]] | None = None,
    enable_if: Callable[[VllmConfig], bool] | None = None,
    is_encoder: bool = False,
    use_aot_compile: bool = True,
) -> type[_T]: ...
@contextlib.contextmanager
def maybe_use_cudagraph_partition_wrapper(
    vllm_config: VllmConfig,
) -> Generator[None, None, None]: ...
