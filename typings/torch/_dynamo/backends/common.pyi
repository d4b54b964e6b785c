# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
from logging import Logger
from typing import Any
from typing_extensions import ParamSpec, Required, TypedDict, TypeVar, Unpack
from unittest.mock import patch
import torch
from collections.abc import Callable, Iterable, Sequence
from torch._inductor.compile_fx import CompilerConfigExtra
from torch._ops import OpOverload
log: Logger
P = ParamSpec('P')
R = TypeVar('R')
class AotAutogradKwargs(TypedDict, total=False):
    fw_compiler: Required[Callable[..., Any]]
    bw_compiler: Callable[..., Any] | None
    inference_compiler: Callable[..., Any] | None
    partition_fn: Callable[..., Any]
    decompositions: dict[OpOverload, Callable[..., Any]] | Callable[[], dict[OpOverload, Callable[..., Any]]]
    keep_inference_input_mutations: bool
    compiler_config_extra: CompilerConfigExtra | None
    ignore_shape_env: bool
    disable_functionalization: bool
    pre_grad_passes: Callable[..., Any] | None
    compile_region_name: str | None
class AotAutograd:
    def __init__(self, **kwargs: Unpack[AotAutogradKwargs]) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[Any],
        **kwargs: Any,
    ) -> Callable[..., Any]: ...
    __name__: str
    kwargs: AotAutogradKwargs
def aot_autograd(**kwargs: Unpack[AotAutogradKwargs]) -> AotAutograd: ...
def mem_efficient_fusion_kwargs(use_decomps: bool) -> dict[str, Any]: ...
def fake_tensor_unsupported(fn: Callable[[Any, list[Any], Any], R]) -> Any: ...
def device_from_inputs(example_inputs: Iterable[Any]) -> torch.device: ...
def dtype_from_inputs(example_inputs: Iterable[Any]) -> torch.dtype: ...
