# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.linear.cute_dsl.skinny_gemm import SkinnyGemmConfig
SkinnyGemmPlan = dict[int, SkinnyGemmConfig]
SM121_SKINNY_GEMM_PLANS: dict[tuple[int, int], SkinnyGemmPlan]
SM100_SKINNY_GEMM_PLANS: dict[tuple[int, int], SkinnyGemmPlan]
SKINNY_GEMM_PLANS_BY_CAPABILITY: dict[tuple[int, int] | None, dict[tuple[int, int], SkinnyGemmPlan]]
def get_skinny_gemm_plan(n: int, k: int) -> SkinnyGemmPlan | None: ...
