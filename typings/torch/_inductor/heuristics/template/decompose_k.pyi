# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._inductor.heuristics.registry import register_template_heuristic
from torch._inductor.kernel.mm import decompose_k_subgraph_template
from torch._inductor.kernel_inputs import KernelInputs
from torch._inductor.heuristics.template.base import TemplateConfigHeuristics
from torch._inductor.heuristics.template.gemm import GemmMaxAutotuneTemplateConfigHeuristics
from collections.abc import Generator
@register_template_heuristic(decompose_k_subgraph_template.uid, None, op_name='mm')
class EmptyDecomposeKConfigHeuristics(TemplateConfigHeuristics): ...
@register_template_heuristic(decompose_k_subgraph_template.uid, 'xpu', op_name='mm')
@register_template_heuristic(decompose_k_subgraph_template.uid, 'cuda', op_name='mm')
class DecomposeKConfigHeuristics(GemmMaxAutotuneTemplateConfigHeuristics):
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
    ) -> Generator[dict[str, Any], None, None]: ...
