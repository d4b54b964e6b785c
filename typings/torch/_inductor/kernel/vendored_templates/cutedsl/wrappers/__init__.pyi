# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.kernel.vendored_templates.cutedsl.wrappers import (
    dense_blockscaled_gemm_kernel as dense_blockscaled_gemm_kernel,
)
