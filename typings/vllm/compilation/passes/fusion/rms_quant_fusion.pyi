# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.pattern_matcher  # type: ignore[import-not-found, import-untyped]
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.logger import _VllmLogger
from vllm.scalar_type import ScalarType
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
import torch._inductor.pattern_matcher as pm  # type: ignore[import-not-found, import-untyped]
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.quantization.utils.quant_utils import GroupShape, QuantKey
from vllm.compilation.passes.inductor_pass import enable_fake_mode
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass, VllmPatternMatcherPass
from vllm.compilation.passes.fusion.matcher_utils import MatcherQuantFP8
logger: _VllmLogger
FP8_DTYPE: dtype
FP4_DTYPE: dtype
_RMS_NORM_OP: OpOverload[..., Any]
_FUSED_ADD_RMS_NORM_OP: OpOverload[..., Any]
_FLASHINFER_ADD_RMSNORM_FP4QUANT: Any | None
def _flashinfer_fused_add_rms_norm_nvfp4_quant(
    result: torch.Tensor,
    result_block_scale: torch.Tensor,
    residual: torch.Tensor,
    input: torch.Tensor,
    weight: torch.Tensor,
    input_global_scale: torch.Tensor,
    block_scale_unswizzled: torch.Tensor,
    is_sf_swizzled_layout: bool,
    epsilon: float,
) -> None: ...
def _flashinfer_fused_add_rms_norm_nvfp4_quant_fake(
    result: torch.Tensor,
    result_block_scale: torch.Tensor,
    residual: torch.Tensor,
    input: torch.Tensor,
    weight: torch.Tensor,
    input_global_scale: torch.Tensor,
    block_scale_unswizzled: torch.Tensor,
    is_sf_swizzled_layout: bool,
    epsilon: float,
) -> None: ...
_FLASHINFER_NVFP4_RMS_QUANT_OP: OpOverload | None
def _rms_input_weight_dtype_match(match: pm.Match) -> bool: ...
def empty_bf16(*args: Any, **kwargs: Any) -> torch.Tensor: ...
def empty_fp32(*args: Any, **kwargs: Any) -> torch.Tensor: ...
def empty_i32(*args: Any, **kwargs: Any) -> torch.Tensor: ...
def empty_i64(*args: Any, **kwargs: Any) -> torch.Tensor: ...
RMS_ADD_OP: OpOverload[..., Any]
QUANT_OPS: dict[QuantKey, OpOverload]
class FusedRMSQuantKey(NamedTuple):
    quant: QuantKey
    fused_add: bool
    def __str__(self) -> str: ...
FUSED_OPS: dict[FusedRMSQuantKey, OpOverload]
_rms_norm_per_block_quant: OpOverload[..., Any]
class RMSNormQuantPattern:
    def __init__(
        self,
        epsilon: float,
        key: FusedRMSQuantKey,
        has_col_major_scales: bool = False,
        is_e8m0: bool = False,
        is_tma_aligned: bool = False,
    ) -> None: ...
    epsilon: float
    quant_dtype: dtype | ScalarType
    model_dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype | None
    FUSED_OP: OpOverload[..., Any]
    quant_matcher: MatcherQuantFP8
class RMSNormStaticQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        symmetric: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
class FusedAddRMSNormStaticQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        symmetric: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
class FusedAddRMSNormGroupQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        group_shape: GroupShape,
        symmetric: bool = True,
        is_e8m0: bool = False,
        has_col_major_scales: bool = True,
        is_tma_aligned: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    group_shape: GroupShape
    is_e8m0: bool
    has_col_major_scales: bool
    is_tma_aligned: bool
class RMSNormGroupQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        group_shape: GroupShape,
        symmetric: bool = True,
        is_e8m0: bool = False,
        has_col_major_scales: bool = True,
        is_tma_aligned: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    group_shape: GroupShape
    has_col_major_scales: bool
    is_tma_aligned: bool
class RMSNormDynamicQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        group_shape: GroupShape = ...,
        symmetric: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
class FusedAddRMSNormDynamicQuantPattern(RMSNormQuantPattern):
    def __init__(
        self,
        epsilon: float,
        quant_dtype: torch.dtype,
        group_shape: GroupShape = ...,
        symmetric: bool = True,
    ) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
class FusedAddRMSNormNvfp4QuantPattern:
    def __init__(self, epsilon: float, is_sf_swizzled_layout: bool) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    is_sf_swizzled_layout: bool
    FUSED_OP: OpOverload[..., Any]
class RMSNormQuantFusionPass(VllmPatternMatcherPass):
    @enable_fake_mode
    def __init__(self, config: VllmConfig) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def uuid(self) -> str: ...
    patterns: PatternMatcherPass
