# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.distributed.tensor._api
from collections.abc import Callable
from logging import Logger
from torch._ops import OpOverload, _OpNamespace
from typing import Any
import contextlib
from collections.abc import Sequence
import torch
import torch.distributed.tensor._api as dtensor
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.tensor._op_schema import OpInfo, OpSchema, OutputSharding, OutputSpecType
from torch.distributed.tensor._sharding_prop import ShardingPropagator
aten: _OpNamespace
logger: Logger
_orig_setLevel = logger.setLevel
def _setLevel_and_reinit(level: int) -> None: ...
def _ignore_fresh_unbacked_symbols_for_dtensor_tracing(
    output_spec: object,
) -> contextlib.AbstractContextManager[None]: ...
def _as_strided_permutation(
    tensor: dtensor.DTensor,
    size: Sequence[int],
    stride: Sequence[int],
) -> list[int] | None: ...
def as_strided_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> Any: ...
def is_same_size_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> bool: ...
def is_pinned_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> bool: ...
def found_inf_reduce_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> None: ...
class OpDispatcher:
    def __init__(self) -> None: ...
    @property
    def _allow_implicit_replication(self) -> bool: ...
    @_allow_implicit_replication.setter
    def _allow_implicit_replication(self, value: bool) -> None: ...
    def _propagate_op_sharding_dispatch_slow_path(
        self,
        op_call: torch._ops.OpOverload,
        args: tuple[object, ...],
        kwargs: dict[str, object],
        op_info: OpInfo,
        try_cache: bool,
    ) -> object: ...
    def _dispatch_get_local_results_slow_path(
        self,
        op_call: torch._ops.OpOverload,
        args: tuple[object, ...],
        op_info: OpInfo,
    ) -> object: ...
    def _dispatch_fast_path_python_tail(
        self,
        op_call: torch._ops.OpOverload,
        args: tuple[object, ...],
        kwargs: dict[str, object],
        compute_mesh: DeviceMesh,
        output_sharding: OutputSharding,
        local_results: object,
        participating: bool,
        is_inplace_op: bool,
        is_out_variant_op: bool,
    ) -> object: ...
    @staticmethod
    def redistribute_local_args(
        op_info: OpInfo,
        suggested_input_schema: OpSchema,
        use_val_from_redistribute_schema: bool,
    ) -> None: ...
    def unwrap_to_op_info(
        self,
        op_call: torch._ops.OpOverload,
        args: tuple[object, ...],
        kwargs: dict[str, object],
    ) -> OpInfo: ...
    def _unwrap_to_op_info_impl(
        self,
        op_call: torch._ops.OpOverload,
        args: tuple[object, ...],
        kwargs: dict[str, object],
        create_schema: bool,
    ) -> OpInfo: ...
    @staticmethod
    def wrap(res: object, spec: OutputSpecType) -> object: ...
    def _try_replicate_spec_for_scalar_tensor(
        self,
        op_call: torch._ops.OpOverload,
        tensor_arg: torch.Tensor,
        compute_mesh: DeviceMesh,
    ) -> DTensorSpec: ...
    sharding_propagator: ShardingPropagator
    _random_ops: set[OpOverload[..., Any]]
    _custom_op_handlers: dict[OpOverload[..., Any], Callable[..., Any]]
