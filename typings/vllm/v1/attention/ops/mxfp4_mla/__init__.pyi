# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.ocp_mx_utils import (
    OCP_MX_BLOCK_SIZE as OCP_MX_BLOCK_SIZE,
)
from vllm.triton_utils import tl as tl
GROUP_SIZE: int
E8M0_BIAS: constexpr
def row_bytes(latent_dim: int, group: int = ...) -> int: ...
