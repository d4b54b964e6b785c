# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from typing import Any
import torch.nn as nn
from torch.distributed.tensor import DeviceMesh, Replicate, Shard
from torch.distributed.tensor.placement_types import Placement
class ParallelStyle(ABC):
    src_data_rank: int | None = 0
    @abstractmethod
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
class ColwiseParallel(ParallelStyle):
    def __init__(
        self,
        *,
        input_layouts: Placement | None = None,
        output_layouts: Placement | None = None,
        use_local_output: bool = True,
    ) -> None: ...
    @staticmethod
    def _prepare_input_fn(
        input_layouts: Any,
        desired_input_layouts: Any,
        mod: Any,
        inputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    def _partition_linear_fn(self, name: Any, module: Any, device_mesh: Any) -> None: ...
    def _partition_embedding_fn(self, name: Any, module: Any, device_mesh: Any) -> None: ...
    @staticmethod
    def _prepare_output_fn(
        output_layouts: Any,
        use_local_output: Any,
        mod: Any,
        outputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    input_layouts: tuple[Placement]
    output_layouts: tuple[Placement]
    desired_input_layouts: tuple[Replicate]
    use_local_output: bool
class RowwiseParallel(ParallelStyle):
    def __init__(
        self,
        *,
        input_layouts: Placement | None = None,
        output_layouts: Placement | None = None,
        use_local_output: bool = True,
    ) -> None: ...
    @staticmethod
    def _prepare_input_fn(
        input_layouts: Any,
        desired_input_layouts: Any,
        mod: Any,
        inputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    def _partition_linear_fn(self, name: Any, module: Any, device_mesh: Any) -> None: ...
    def _partition_embedding_fn(self, name: Any, module: Any, device_mesh: Any) -> None: ...
    @staticmethod
    def _prepare_output_fn(
        output_layouts: Any,
        use_local_output: Any,
        mod: Any,
        outputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    input_layouts: tuple[Placement]
    output_layouts: tuple[Placement]
    use_local_output: bool
    desired_input_layouts: tuple[Placement, ...]
class SequenceParallel(ParallelStyle):
    def __init__(self, *, sequence_dim: int = 1, use_local_output: bool = False) -> None: ...
    def _replicate_module_fn(
        self,
        name: str,
        module: nn.Module,
        device_mesh: DeviceMesh,
    ) -> None: ...
    @staticmethod
    def _prepare_input_fn(
        sequence_sharding: Any,
        mod: Any,
        inputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    @staticmethod
    def _prepare_output_fn(
        use_local_output: Any,
        mod: Any,
        outputs: Any,
        device_mesh: Any,
    ) -> Any: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    sequence_sharding: tuple[Shard]
    use_local_output: bool
class PrepareModuleInput(ParallelStyle):
    def __init__(
        self,
        *,
        input_layouts: Placement | tuple[Placement | None, ...] | None = None,
        desired_input_layouts: Placement | tuple[Placement | None, ...] | None = None,
        input_kwarg_layouts: dict[str, Placement] | None = None,
        desired_input_kwarg_layouts: dict[str, Placement] | None = None,
        use_local_output: bool = False,
    ) -> None: ...
    def _prepare_input_arg(
        self,
        input: Any,
        mesh: DeviceMesh,
        input_layout: Placement | None,
        desired_layout: Placement | None,
    ) -> Any: ...
    def _prepare_input_fn(self, inputs: Any, device_mesh: Any) -> Any: ...
    def _prepare_input_kwarg_fn(
        self,
        inputs: Any,
        kwarg_inputs: Any,
        device_mesh: Any,
    ) -> tuple[Any, dict[Any, Any]]: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    input_layouts: tuple[Placement | None, ...] | None
    desired_input_layouts: tuple[Placement | None, ...] | None
    use_local_output: bool
    with_kwargs: bool
    input_kwarg_layouts: dict[str, Placement]
    desired_input_kwarg_layouts: dict[str, Placement]
class PrepareModuleOutput(ParallelStyle):
    def __init__(
        self,
        *,
        output_layouts: Placement | tuple[Placement | None, ...],
        desired_output_layouts: Placement | tuple[Placement, ...],
        use_local_output: bool = True,
    ) -> None: ...
    def _prepare_out_fn(self, outputs: Any, device_mesh: Any) -> Any: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    output_layouts: tuple[Placement | None, ...]
    desired_output_layouts: tuple[Placement, ...]
    use_local_output: bool
class PrepareModuleInputOutput(ParallelStyle):
    def __init__(
        self,
        *,
        input_layouts: Placement | tuple[Placement | None, ...] | None = None,
        desired_input_layouts: Placement | tuple[Placement | None, ...] | None = None,
        input_kwarg_layouts: dict[str, Placement] | None = None,
        desired_input_kwarg_layouts: dict[str, Placement] | None = None,
        use_local_input: bool = False,
        output_layouts: Placement | tuple[Placement | None, ...],
        desired_output_layouts: Placement | tuple[Placement, ...],
        use_local_output: bool = True,
    ) -> None: ...
    def _apply(self, module: nn.Module, device_mesh: DeviceMesh) -> nn.Module: ...
    def __repr__(self) -> str: ...
    prepare_module_input: PrepareModuleInput
    prepare_module_output: PrepareModuleOutput
__all__ = [
    'ParallelStyle',
    'RowwiseParallel',
    'SequenceParallel',
    'ColwiseParallel',
    'PrepareModuleInput',
    'PrepareModuleInputOutput',
    'PrepareModuleOutput',
]
