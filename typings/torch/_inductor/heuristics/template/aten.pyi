# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._inductor.heuristics.registry import register_template_heuristic
from torch._inductor.kernel.bmm import aten_baddbmm, aten_bmm, aten_bmm_dtype
from torch._inductor.kernel.mm import (
    aten__fp8_mm,
    aten__int_mm,
    aten_addmm,
    aten_bias_addmm,
    aten_mm,
    aten_mm_dtype,
)
from torch._inductor.kernel.mm_plus_mm import aten_mm_plus_mm
from torch._inductor.heuristics.template.base import TemplateConfigHeuristics
from torch._inductor.heuristics.template.gemm import GemmMaxAutotuneTemplateConfigHeuristics
from collections.abc import Generator
from torch._inductor.kernel_inputs import KernelInputs
@register_template_heuristic(aten_mm.uid, None)
@register_template_heuristic(aten_mm_dtype.uid, 'cuda')
@register_template_heuristic(aten_mm_dtype.uid, 'xpu')
@register_template_heuristic(aten__fp8_mm.uid, None)
@register_template_heuristic(aten__int_mm.uid, None)
@register_template_heuristic(aten_bmm.uid, None)
@register_template_heuristic(aten_mm_plus_mm.uid, None)
@register_template_heuristic(aten_bmm_dtype.uid, 'cuda')
@register_template_heuristic(aten_bmm_dtype.uid, 'xpu')
class ATenConfigHeuristics(TemplateConfigHeuristics):
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
    ) -> Generator[dict[str, Any], None, None]: ...
@register_template_heuristic(aten_addmm.uid, None, op_name='addmm')
@register_template_heuristic(aten_baddbmm.uid, None, op_name='baddbmm')
class ATenAddMMConfigHeuristics(ATenConfigHeuristics):
    def get_extra_kwargs(self, kernel_inputs: KernelInputs, op_name: str) -> dict[str, Any]: ...
@register_template_heuristic(aten_bias_addmm.uid, None, op_name='addmm')
class ATenBiasAddMMConfigHeuristics(ATenAddMMConfigHeuristics, GemmMaxAutotuneTemplateConfigHeuristics):
    def _get_template_configs_impl(
        self,
        kernel_inputs: KernelInputs,
        op_name: str,
    ) -> Generator[dict[str, Any], None, None]: ...
