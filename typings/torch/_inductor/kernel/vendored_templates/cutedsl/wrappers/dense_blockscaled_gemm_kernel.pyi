# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from logging import Logger
from typing import Any
import dataclasses
import functools
from collections.abc import Callable, Generator
from cutlass.operators.arch import TargetSm  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.operators.arguments import GemmArguments  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.operators.artifact import CompiledArtifact  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.operators.metadata import GemmOperandsMetadata, OperatorMetadata  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.operators.providers.cutedsl.operator import CuteDslOperator  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.operators.status import Status  # type: ignore[attr-defined, import-not-found, import-untyped]
log: Logger
_ONES_ALPHA: dict[Any, Any]
@dataclasses.dataclass(frozen=True)
class _EpilogueABI:
    inputs: tuple[Any, ...]
    input_kinds: tuple[int, ...]
    outputs: tuple[Any, ...]
    output_count: int
    primary_output: int
    @classmethod
    def from_args(cls, args: Any, tensor_attr: str) -> _EpilogueABI: ...
@functools.lru_cache(maxsize=256)
def _epilogue_signature(epilogue_fn: Any) -> tuple[tuple[str, ...], tuple[str, ...]]: ...
def _epilogue_tensors(args: Any, attr: str) -> tuple[Any, ...]: ...
def _epilogue_abi_tensor(tensor: Any) -> Any: ...
def _epilogue_tensor_kinds(args: Any) -> tuple[int, ...]: ...
def _epilogue_outputs(args: Any, attr: str) -> tuple[tuple[Any, ...], int, int]: ...
def _ones_alpha() -> Any: ...
def _epilogue_op_scope(cute: Any) -> dict[Any, Any]: ...
from torch._inductor.kernel.vendored_templates.cutedsl.dense_blockscaled_gemm_persistent import (
    Sm100BlockScaledPersistentDenseGemmKernel as BlockScaledGemmKernelImpl,
)
class VendoredDenseBlockScaledGemmKernel(CuteDslOperator):
    supported_args_type = GemmArguments
    designed_for_min_cc: int = ...
    def __init__(self, metadata: OperatorMetadata) -> None: ...
    @staticmethod
    def _major_modes(args: Any) -> tuple[Any, Any, Any]: ...
    def _compile(
        self,
        args: GemmArguments,
        target_sm: TargetSm | None = None,
    ) -> CompiledArtifact: ...
    def _run(
        self,
        args: GemmArguments,
        compiled_artifact: CompiledArtifact,
        stream: Any,
        workspace: Any = None,
    ) -> None: ...
    def _supports(self, args: GemmArguments, target_sm: TargetSm | None = None) -> Status: ...
    @staticmethod
    def _is_valid_dtype_combo(
        ab_dtype: Any,
        sf_dtype: Any,
        sf_vec_size: Any,
        out_dtype: Any,
    ) -> bool: ...
    @staticmethod
    def _is_valid_layouts(ab_dtype: Any, a_major: Any, b_major: Any) -> bool: ...
    @staticmethod
    def _valid_operands(operands: GemmOperandsMetadata, sf_vec_size: int) -> bool: ...
    @staticmethod
    def _metadata_operand_combinations() -> Generator[GemmOperandsMetadata, None, None]: ...
    @classmethod
    def _valid_metadata(cls, metadata: OperatorMetadata) -> bool: ...
    @classmethod
    def _generate_operators(
        cls,
        metadata_filter: Callable[[OperatorMetadata], bool],
        epilogue_args: Any = None,
        target_sm: TargetSm | None = None,
        args: Any = None,
    ) -> list[VendoredDenseBlockScaledGemmKernel]: ...
    sf_vec_size: Any
    impl: BlockScaledGemmKernelImpl
    cluster_shape_mn: tuple[Any, Any]
    mma_tiler_mn: tuple[Any, Any]
class VendoredDenseBlockScaledGemmEFC(VendoredDenseBlockScaledGemmKernel):
    supported_args_type = GemmArguments
    designed_for_min_cc: int = ...
