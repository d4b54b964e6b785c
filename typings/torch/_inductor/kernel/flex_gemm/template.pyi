# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from logging import Logger
import dataclasses
from typing_extensions import override
from torch._higher_order_ops.flex_gemm import FlexGemmOpSpec
from torch._inductor.codegen.cutedsl.cutedsl_kernel import CuteDSLTemplateKernel
from torch._inductor.codegen.cutedsl.cutedsl_template import CuteDSLTemplate, CuteDSLTemplateCaller
from torch._inductor.heuristics.template.flex_gemm import GemmConfigKey
from torch._inductor.kernel.flex_gemm.constraints import (
    FlexGemmLocalReduceGeometry,
    FlexGemmOutputContraction,
)
from torch._inductor.kernel.gemm_epilogue_analysis import GemmOutputLocalReducePlan
from torch._inductor.select_algorithm import PartialRender
log: Logger
@dataclasses.dataclass(frozen=True)
class FlexGemmEpilogueLocalReduceConfig:
    geometry: FlexGemmLocalReduceGeometry
    out_index: int | None = None
    feeds_main: bool = False
    @classmethod
    def from_output_plan(
        cls,
        local_reduce: GemmOutputLocalReducePlan | None,
        out_index: int | None,
    ) -> FlexGemmEpilogueLocalReduceConfig | None: ...
    @property
    def group(self) -> int: ...
    @property
    def axis(self) -> int: ...
    @property
    def needs_physical_callbacks(self) -> bool: ...
@dataclasses.dataclass(frozen=True)
class FlexGemmEpilogueOutputConfig:
    aux_out_indices: tuple[int, ...] = ()
    local_reduce: FlexGemmEpilogueLocalReduceConfig | None = None
    output_contraction: FlexGemmOutputContraction | None = None
@dataclasses.dataclass(frozen=True)
class FlexGemmEpilogueConfig:
    epilogue_name: str
    epilogue_source: str
    gemm_op: FlexGemmOpSpec
    alpha: float
    beta: float
    quack_config_key: GemmConfigKey
    epilogue_arg_indices: tuple[int, ...] = ()
    epilogue_arg_kinds: tuple[str, ...] = ()
    outputs: FlexGemmEpilogueOutputConfig = dataclasses.field(default_factory=FlexGemmEpilogueOutputConfig)
class FlexGemmEpilogueKernel(CuteDSLTemplateKernel):
    @override
    def render(self, template: Any, **kwargs: Any) -> PartialRender: ...
    def _gemm_call_args(
        self,
        input_args: list[str],
        config: FlexGemmEpilogueConfig,
    ) -> tuple[list[str], str]: ...
    def _local_reduce_callbacks(self, epilogue_name: str) -> str: ...
    def _local_reduce_geometry(self, local_reduce: FlexGemmEpilogueLocalReduceConfig) -> str: ...
    def _local_reduce_expr(
        self,
        input_args: list[str],
        local_reduce: FlexGemmEpilogueLocalReduceConfig | None,
        epilogue_name: str,
    ) -> str: ...
    def _output_plan_expr(self, input_args: list[str], config: FlexGemmEpilogueConfig) -> str: ...
    def _epilogue_kwargs(self, input_args: list[str], config: FlexGemmEpilogueConfig) -> str: ...
class FlexGemmEpilogueCaller(CuteDSLTemplateCaller):
    def precompile(self) -> None: ...
    def precompile_metadata(self) -> dict[str, object] | None: ...
class FlexGemmEpilogueTemplate(CuteDSLTemplate):
    kernel_type = FlexGemmEpilogueKernel
    caller_type = FlexGemmEpilogueCaller
    def __init__(self) -> None: ...
flex_gemm_epilogue_template: FlexGemmEpilogueTemplate
