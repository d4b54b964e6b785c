# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.linear import ReplicatedLinear, UnquantizedLinearMethod
from vllm.model_executor.layers.quantization import QuantizationConfig
logger: _VllmLogger
@PluggableLayer.register('gate_linear')
class GateLinear(ReplicatedLinear):
    FP32_SUPPORTED_SHAPES: set[tuple[int, int]] = ...
    FP32_MAX_TOKENS: int = ...
    LL_BF16_MAX_TOKENS: int = ...
    def __init__(
        self,
        input_size: int,
        output_size: int,
        bias: bool = False,
        out_dtype: torch.dtype | None = None,
        params_dtype: torch.dtype | None = None,
        force_fp32_compute: bool = False,
        skip_bias_add: bool = False,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        return_bias: bool = True,
    ) -> None: ...
    def _register_sm90_bf16x3_warmup(self) -> None: ...
    def _register_ll_fp32w_warmup(self) -> None: ...
    def set_out_dtype(self, out_dtype: torch.dtype) -> None: ...
    def _return(
        self,
        output: torch.Tensor,
    ) -> torch.Tensor | tuple[torch.Tensor, Parameter | None]: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor | tuple[torch.Tensor, Parameter | None]: ...
    out_dtype: dtype | None
    is_hopper: bool
    cdna_version: int
    is_unquantized: bool
    allow_specialized_router_gemm: bool
    allow_fp32_router_gemm: bool
    allow_bf16x3_router_gemm: bool
    _router_gemm_no_bias: bool
    _router_gemm_cublas_capable: bool
    allow_cublas_router_gemm: bool
    _rocm_bf16x3_weight_eligible: bool
    allow_rocm_bf16x3_router_gemm: bool
    allow_ll_bf16_gemm: bool
    allow_ll_fp32w_gemm: bool
class _GateLinearMethod(UnquantizedLinearMethod):
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
_FP32_ROUTER_GEMM_MAX_TOKENS: int
_SM90_FP32_ROUTER_GEMM_MAX_TOKENS: int
@cache
def _is_hopper() -> bool: ...
@cache
def bf16x3_router_gemm_module() -> Any: ...
@cache
def _aiter_gemm_a16w32() -> Any: ...
def rocm_bf16x3_router_gemm_dispatch_impl(
    x: torch.Tensor,
    weight: torch.Tensor,
    weight_split: torch.Tensor,
) -> torch.Tensor: ...
def rocm_bf16x3_router_gemm_dispatch_fake(
    x: torch.Tensor,
    weight: torch.Tensor,
    weight_split: torch.Tensor,
) -> torch.Tensor: ...
def fp32_router_gemm_dispatch_impl(
    x: torch.Tensor,
    weight: torch.Tensor,
    allow_bf16x3_router_gemm: bool,
) -> torch.Tensor: ...
def fp32_router_gemm_dispatch_fake(
    x: torch.Tensor,
    weight: torch.Tensor,
    allow_bf16x3_router_gemm: bool,
) -> torch.Tensor: ...
