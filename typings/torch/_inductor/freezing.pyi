# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._functorch
import torch._functorch.aot_autograd
import torch._subclasses
import torch.fx
from logging import Logger
from torch._ops import _OpNamespace
from weakref import ReferenceType
from typing import Any
import torch
aten: _OpNamespace
prims: _OpNamespace
log: Logger
def replace_params_with_constants(
    gm: torch.fx.GraphModule,
    flat_params: list[Any],
    fw_metadata: torch._functorch.aot_autograd.ViewAndMutationMeta,
) -> list[int]: ...
def freeze(
    dynamo_gm: torch.fx.GraphModule,
    aot_autograd_gm: torch.fx.GraphModule,
    example_inputs: list[torch._subclasses.FakeTensor],
) -> tuple[torch.fx.GraphModule, list[int]]: ...
def _freeze(
    dynamo_gm: torch.fx.GraphModule,
    aot_autograd_gm: torch.fx.GraphModule,
    example_inputs: list[torch._subclasses.FakeTensor],
) -> tuple[torch.fx.GraphModule, list[int]]: ...
class ErasedTensor(torch.Tensor):
    @staticmethod
    def __new__(cls: Any, elem: Any, name: Any, owning_mod: Any): ...
    def __init__(self, elem: Any, name: str | None, mod: Any) -> None: ...
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    erased_name: str | None
    owning_mod_ref: ReferenceType[Any]
def invalidate_eager_modules() -> None: ...
def discard_traced_gm_params(mod: torch.fx.GraphModule) -> None: ...
def enforce_output_layout(gm: torch.fx.GraphModule) -> None: ...
def enforce_as_strided_input_layout(gm: torch.fx.GraphModule) -> None: ...
def convert_conv_weights_to_channels_last(gm: torch.fx.GraphModule) -> None: ...
