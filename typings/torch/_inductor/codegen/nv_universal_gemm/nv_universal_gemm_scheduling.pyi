# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import dataclasses
from collections.abc import Sequence
from typing import Any
from torch.utils._ordered_set import OrderedSet
from torch._inductor.ir import Buffer, MultiTemplateBuffer, NVUniversalGemmBuffer
from torch._inductor.kernel.gemm_epilogue import GemmReductionConfig
from torch._inductor.scheduler import (
    BaseSchedulerNode,
    BaseScheduling,
    FusedSchedulerNode,
    SchedulerNode,
)
from torch._inductor.codegen.common import BackendFeature
from torch._inductor.codegen.nv_universal_gemm.nv_universal_gemm import NVUniversalGemmCaller
log: Logger
MAIN_SUFFIX: str
_BENCHMARK_KERNEL_PREFIX: str
EPILOGUE_FN_NAME: str
@dataclasses.dataclass(frozen=True)
class NVGemmEpiloguePlan:
    nodes: tuple[BaseSchedulerNode, ...]
    reductions: tuple[GemmReductionConfig, ...]
    reduction_nodes: tuple[BaseSchedulerNode, ...]
    candidate_reduction: GemmReductionConfig | None = None
    feed_main: GemmReductionConfig | None = None
    @property
    def evt_nodes(self) -> list[BaseSchedulerNode]: ...
class NVUniversalGemmScheduling(BaseScheduling):
    @classmethod
    def get_backend_features(cls, device: Any) -> OrderedSet[BackendFeature]: ...
    @staticmethod
    def _is_nvgemm_ir_buffer(ir_node: Any) -> bool: ...
    @staticmethod
    def is_nv_universal_gemm_template(node: BaseSchedulerNode) -> bool: ...
    @staticmethod
    def _best_nvgemm_choice(
        ir_node: MultiTemplateBuffer,
        require_epilogue_fusion: bool = False,
    ) -> NVUniversalGemmCaller: ...
    @staticmethod
    def get_nv_gemm_buffer_from_node(
        node: BaseSchedulerNode,
        require_epilogue_fusion: bool = False,
    ) -> NVUniversalGemmBuffer: ...
    @staticmethod
    def is_nv_universal_gemm_fused_template(node: BaseSchedulerNode) -> bool: ...
    def can_fuse_vertical(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def _unwrap_epilogue_nodes(self, fused_node: FusedSchedulerNode) -> list[BaseSchedulerNode]: ...
    @classmethod
    def _grouped_reduce_config(
        cls,
        gemm_node: Buffer,
        scheduler_node: BaseSchedulerNode,
    ) -> GemmReductionConfig | None: ...
    @classmethod
    def _grouped_reduce_feeds_main_config(
        cls,
        gemm_node: Buffer,
        scheduler_node: BaseSchedulerNode,
    ) -> GemmReductionConfig | None: ...
    @classmethod
    def _epilogue_plan(
        cls,
        gemm_node: Buffer,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        candidate: BaseSchedulerNode | None = None,
    ) -> NVGemmEpiloguePlan: ...
    def _can_fuse_epilogue_impl(
        self,
        gemm_template_node: SchedulerNode,
        existing_epilogue_nodes: list[BaseSchedulerNode],
        node_to_fuse: BaseSchedulerNode,
    ) -> bool: ...
    def can_fuse_horizontal(self, node1: BaseSchedulerNode, node2: BaseSchedulerNode) -> bool: ...
    def can_fuse_reduction_epilogue(
        self,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
    ) -> bool: ...
    def define_kernel(
        self,
        src_code: str,
        node_schedule: Any,
        precompile_metadata: Any = None,
    ) -> str: ...
    def codegen_template(
        self,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        prologue_nodes: Sequence[BaseSchedulerNode],
        *,
        only_gen_src_code: bool = False,
    ) -> str | None: ...
    def _build_precompile_metadata(self, kernel: Any, ctb: Any) -> Any: ...
    def generate_kernel_code_from_nodes(
        self,
        nodes: Sequence[BaseSchedulerNode],
        benchmark_kernel: bool = False,
        hint_override: int | None = None,
    ) -> str: ...
    def _add_benchmark_helpers(
        self,
        src_code: str,
        template_node: BaseSchedulerNode,
        epilogue_nodes: Sequence[BaseSchedulerNode],
        epilogue_reads: list[str],
        output_bufs: list[str] | None = None,
    ) -> str: ...
