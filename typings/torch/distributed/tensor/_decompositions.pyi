# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor._dtensor_spec import DTensorSpec, TensorMeta
from torch.distributed.tensor._op_schema import OpSchema, OpStrategy, RuntimeSchemaInfo
from torch.distributed.tensor.placement_types import Placement
from torch.utils._python_dispatch import TorchDispatchMode
def _infer_schema_info_from_op(op: OpOverload) -> RuntimeSchemaInfo: ...
from collections.abc import Sequence
from torch._ops import OpOverload
from torch.distributed.tensor._sharding_prop import ShardingPropagator
def _extract_input_specs(op_schema: OpSchema) -> tuple[DTensorSpec | object, ...]: ...
class PlacementTrackingMode(TorchDispatchMode):
    def __init__(self, sharding_prop: ShardingPropagator, mesh: DeviceMesh) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def _record_output_specs(self, output: Any, output_spec: DTensorSpec | Any) -> None: ...
    sharding_prop: ShardingPropagator
    mesh: DeviceMesh
class DecompShardingStrategy:
    def __init__(self, sharding_prop: ShardingPropagator) -> None: ...
    def _get_fake_mesh(self, device_type: str) -> DeviceMesh: ...
    @staticmethod
    def has_decomp(op: OpOverload) -> bool: ...
    def ensure_schema_info(self, op: OpOverload) -> None: ...
    def propagate_strategy(
        self,
        op_schema: OpSchema,
        output_tensor_meta: TensorMeta | Sequence[TensorMeta | None] | None = None,
    ) -> OpStrategy | None: ...
    def _propagate_through_decomp(
        self,
        op_schema: OpSchema,
        placement: tuple[Placement | None],
        mesh: DeviceMesh,
    ) -> Placement | tuple[Placement, ...]: ...
    @staticmethod
    def _get_candidate_placements(op_schema: OpSchema) -> list[tuple[Placement | None]]: ...
    sharding_prop: ShardingPropagator
    _fake_meshes: dict[str, DeviceMesh]
