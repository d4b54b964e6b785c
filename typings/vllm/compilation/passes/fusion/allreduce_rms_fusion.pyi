# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.pattern_matcher  # type: ignore[import-not-found, import-untyped]
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype, dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.logger import _VllmLogger
from importlib.util import find_spec
from types import ModuleType
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch._inductor.pattern_matcher as pm  # type: ignore[import-not-found, import-untyped]
import torch.fx as fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.utils import Range
from vllm.compilation.passes.inductor_pass import enable_fake_mode
from vllm.compilation.passes.vllm_inductor_pass import (
    VllmFusionPatternMatcherPass,
    VllmInductorPass,
    VllmPatternMatcherPass,
    VllmPatternReplacement,
)
from vllm.compilation.passes.fusion.matcher_utils import MatcherQuantFP8
FP8_DTYPE: dtype
_IR_RMS_NORM_OP: OpOverload[..., Any]
_IR_FUSED_ADD_RMS_NORM_OP: OpOverload[..., Any]
def _view_nvfp4_scale_out_for_flashinfer(scale_out: torch.Tensor) -> torch.Tensor: ...
def _view_flashinfer_nvfp4_scale_out_as_int32(scale_out: torch.Tensor) -> torch.Tensor: ...
def _norm_input_weight_dtype_match(match: pm.Match) -> bool: ...
PDL_ADVANCE_LAUNCH_TOKENS: int
logger: _VllmLogger
flashinfer_comm: ModuleType | None
STATIC_FP4_QUANT_OP: OpOverload[..., Any]
_FI_ALLREDUCE_ONE_SHOT_MAX_SIZES_MB: dict[int, dict[int, float]]
MiB: int
def _select_flashinfer_allreduce_use_oneshot(
    workspace_backend: str,
    device_capability: int | None,
    world_size: int,
    current_tensor_size: int,
) -> bool | None: ...
ar_fusion_patterns: Any
def call_trtllm_fused_allreduce_norm(
    allreduce_in: torch.Tensor,
    residual: torch.Tensor,
    rms_gamma: torch.Tensor,
    rms_eps: float,
    world_size: int,
    launch_with_pdl: bool,
    fp32_acc: bool,
    max_token_num: int,
    pattern_code: int,
    norm_out: torch.Tensor | None = None,
    quant_out: torch.Tensor | None = None,
    scale_out: torch.Tensor | None = None,
    scale_factor: torch.Tensor | None = None,
    weight_bias: float = 0.0,
) -> None: ...
flashinfer_trtllm_fused_allreduce_norm: OpOverload[..., Any] | Any
class FlashInferFusedAllReduceParams:
    def __init__(self, world_size: int, max_token_num: int = 1024) -> None: ...
    def get_trtllm_fused_allreduce_kwargs(self) -> dict[str, bool | int]: ...
    world_size: int
    launch_with_pdl: bool
    fp32_acc: bool
    max_token_num: int
class BasePattern:
    def __init__(self, dtype: torch.dtype, device: str | None) -> None: ...
    def empty(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    def empty_f32(self, *args: Any, **kwargs: Any) -> torch.Tensor: ...
    dtype: _torch__C_dtype
    device: str | None
    tp: GroupCoordinator
    tp_size: int
class AllReduceRMSNormPattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
class AllReduceFusedAddRMSNormPattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
class AllReduceGemmaRMSNormPattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
class AllReduceFusedAddGemmaRMSNormPattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
class AllReduceFusedRMSNormStaticQuantFP8Pattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
    quant_dtype: dtype
    quant_matcher: MatcherQuantFP8
class AllReduceFusedAddRMSNormStaticQuantFP8Pattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
    quant_dtype: dtype
    quant_matcher: MatcherQuantFP8
class AllReduceFusedRMSNormStaticQuantNVFP4Pattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
class AllReduceFusedAddRMSNormStaticQuantNVFP4Pattern(BasePattern):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        allreduce_params: FlashInferFusedAllReduceParams,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    epsilon: float
    allreduce_params: FlashInferFusedAllReduceParams
def _fused_ar_workspace_hidden_dim(config: VllmConfig) -> int: ...
class AllReduceFusionPass(VllmPatternMatcherPass):
    def __init__(self, config: VllmConfig) -> None: ...
    @enable_fake_mode
    def register_patterns(self) -> None: ...
    def is_applicable_for_range(self, compile_range: Range) -> bool: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def __del__(self) -> None: ...
    disabled: bool
    tp_size: int
    patterns: PatternMatcherPass
    workspace_hidden_dim: int
    group: ProcessGroup
    max_token_num: int
    supports_quant_fusion: bool
    allreduce_params: FlashInferFusedAllReduceParams
class AiterAllreduceFusedRMSNormPattern(BasePattern, VllmPatternReplacement):
    gemma_norm: bool = ...
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        use_aiter_rmsnorm: bool = True,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    epsilon: float
    FUSED_AR_RMSNORM_OP: OpOverload[..., Any]
class AiterAllreduceFusedGemmaRMSNormPattern(AiterAllreduceFusedRMSNormPattern):
    gemma_norm: bool = ...
class AiterAllreduceFusedAddRMSNormPattern(BasePattern, VllmPatternReplacement):
    gemma_norm: bool = ...
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        use_aiter_rmsnorm: bool = True,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    epsilon: float
    FUSED_AR_RMSNORM_OP: OpOverload[..., Any]
class AiterAllreduceFusedAddGemmaRMSNormPattern(AiterAllreduceFusedAddRMSNormPattern):
    gemma_norm: bool = ...
class AiterAllreduceFusedAddRMSNormOutputOnlyPattern(AiterAllreduceFusedAddRMSNormPattern):
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
class AiterAllreduceFusedAddGemmaRMSNormOutputOnlyPattern(AiterAllreduceFusedAddRMSNormOutputOnlyPattern):
    gemma_norm: bool = ...
class AiterAllreduceFusedRMSNormGroupQuantFP8Pattern(BasePattern, VllmPatternReplacement):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        group_size: int = 128,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    epsilon: float
    group_size: int
    FUSED_AR_RMS_QUANT_OP: OpOverload[..., Any]
    quant_dtype: dtype
    quant_matcher: MatcherQuantFP8
class AiterAllreduceFusedAddRMSNormGroupQuantFP8Pattern(BasePattern, VllmPatternReplacement):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        group_size: int = 128,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    epsilon: float
    group_size: int
    FUSED_AR_RMS_QUANT_OP: OpOverload[..., Any]
    quant_dtype: dtype
    quant_matcher: MatcherQuantFP8
class AiterAllreduceFusedAddRMSNormGroupQuantWithIndexerPattern(BasePattern, VllmPatternReplacement):
    def __init__(
        self,
        epsilon: float,
        dtype: torch.dtype,
        device: str | None,
        group_size: int = 128,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    epsilon: float
    group_size: int
    FUSED_AR_RMS_QUANT_BF16_OP: OpOverload[..., Any]
    quant_dtype: dtype
    quant_matcher: MatcherQuantFP8
class RocmAiterAllReduceFusionPass(VllmFusionPatternMatcherPass):
    def __init__(self, config: VllmConfig) -> None: ...
    def is_applicable_for_range(self, compile_range: Range) -> bool: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    disabled: bool
    tp_size: int
    ca_comm: Any
    max_token_num: int | Any
e: Any
