# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
import typing
from typing import Any
import sympy  # type: ignore[import-not-found, import-untyped]
import torch
from torch._inductor.heuristics.template.triton import BaseConfigHeuristic
from torch._inductor.kernel_inputs import KernelInputs
from torch._inductor.runtime.hints import DeviceProperties
from torch._inductor.scheduler import BaseSchedulerNode, Scheduler
from torch._inductor.select_algorithm import ExternKernelChoice
from collections.abc import Generator
from functools import partial
from triton import Config as TritonConfig  # type: ignore[import-not-found, import-untyped]
from torch._inductor.codegen.common import KernelTemplate
from torch._inductor.codegen.simd_kernel_features import SIMDKernelFeatures
from torch._inductor.codegen.triton import TritonKernel
from torch._inductor.ir import ChoiceCaller
from torch._inductor.kernel_template_choice import KernelTemplateChoice
def _maybe_log_inductor_mm_shape(
    kernel_inputs: KernelInputs,
    op_name: str,
    context_fn: Any = None,
) -> None: ...
class Sortable(typing.Protocol):
    def __lt__(self, other: typing.Self) -> bool: ...
@dataclasses.dataclass
class FusionScore:
    template_score: int
    node_type_score: int
    memory_score: int
    buffer_overlap_score: int
    proximity_score: int
    def __lt__(self, other: Any) -> Any: ...
class InductorChoices:
    def get_config_heuristics(self, device_type: str | None = 'cuda') -> BaseConfigHeuristic: ...
    def get_conv_configs(
        self,
        device_type: str | None = 'cuda',
    ) -> partial[Generator[TritonConfig, None, None]]: ...
    def get_depthwise_conv_configs(self, device_type: str | None = 'cuda') -> list[Any]: ...
    def get_flex_attention_fwd_configs(
        self,
        head_dim: int,
        seq_len: sympy.Expr,
        dtype: torch.dtype,
        device_type: str | None = 'cuda',
    ) -> list[Any]: ...
    def get_flex_attention_bwd_configs(
        self,
        head_dim: int,
        dtype: torch.dtype,
        device_type: str | None = 'cuda',
    ) -> list[Any]: ...
    def get_flex_decode_configs(
        self,
        head_dim: int,
        dtype: torch.dtype,
        device_type: str | None = 'cuda',
    ) -> list[Any]: ...
    def append_flex_attention_choices(
        self,
        choices: list[Any],
        configs: list[Any],
        input_nodes: list[Any],
        subgraphs: list[Any],
        layout: Any,
        kernel_options: dict[str, Any],
        sparse_q_block_size: int,
        sparse_kv_block_size: int,
    ) -> list[Any]: ...
    def _logging_context(self) -> dict[str, Any]: ...
    def _finalize_template_configs(
        self,
        template_choices: dict[str, Generator[KernelTemplateChoice, None, None]],
        kernel_inputs: KernelInputs,
        templates: list[KernelTemplate | ExternKernelChoice],
        op_name: str,
        kwarg_overrides: dict[str, dict[str, Any]] | None = None,
    ) -> list[KernelTemplateChoice]: ...
    def get_ktc(
        self,
        kernel_inputs: KernelInputs,
        template: KernelTemplate | ExternKernelChoice,
        op_name: str,
        kwarg_overrides: dict[str, Any] | None = None,
    ) -> Generator[KernelTemplateChoice, None, None]: ...
    def _need_to_fix_layout(
        self,
        adjusted_choices: list[KernelTemplateChoice],
        op_name: str,
    ) -> bool: ...
    def get_template_configs(
        self,
        kernel_inputs: KernelInputs,
        templates: list[KernelTemplate | ExternKernelChoice],
        op_name: str,
        kwarg_overrides: dict[str, dict[str, Any]] | None = None,
    ) -> list[ChoiceCaller]: ...
    def triton_kernel_kwargs(
        self,
        kernel_cls: type[TritonKernel],
        features: SIMDKernelFeatures,
        groups: list[sympy.Expr],
        kernel_kwargs: dict[str, Any],
    ) -> dict[str, Any]: ...
    def override_best_choice(
        self,
        best_choice: ChoiceCaller,
        timings: dict[ChoiceCaller, float],
    ) -> ChoiceCaller: ...
    def customize_fused_kernel_name(self, fused_name: str, src_code: str) -> str: ...
    @staticmethod
    def should_use_cooperative_reduction(
        device: torch.device,
        numel: sympy.Expr,
        reduction_numel: sympy.Expr,
    ) -> bool: ...
    @staticmethod
    def should_use_persistent_reduction(
        features: SIMDKernelFeatures,
        cooperative_reduction: bool,
    ) -> bool: ...
    def _inner_reduction_no_split_threshold(
        self,
        props: DeviceProperties,
        xnumel: int,
        num_sm: int,
    ) -> int: ...
    def reduction_split_factor(
        self,
        device: torch.device,
        reduction_numel_hint: int,
        numel_hint: int,
        inner_reduction: bool,
    ) -> int: ...
    @staticmethod
    def can_fuse(
        scheduler: Scheduler,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
        shared_data_score: int,
    ) -> bool: ...
    @staticmethod
    def can_fuse_vertical(
        scheduler: Scheduler,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
        shared_data_score: int,
    ) -> bool: ...
    @staticmethod
    def can_fuse_horizontal(
        scheduler: Scheduler,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
        shared_data_score: int,
    ) -> bool: ...
    @staticmethod
    def score_fusion(
        scheduler: Scheduler,
        node1: BaseSchedulerNode,
        node2: BaseSchedulerNode,
    ) -> Sortable: ...
