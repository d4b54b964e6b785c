# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.utils import Range
from vllm.model_executor.layers.attention.attention import Attention
from vllm.utils.torch_utils import LayerNameType
from vllm.v1.attention.backend import AttentionImpl
from vllm.compilation.passes.inductor_pass import enable_fake_mode
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass, VllmPatternMatcherPass
from vllm.compilation.passes.fusion.matcher_utils import MatcherRotaryEmbedding
logger: _VllmLogger
FP8_DTYPE: dtype
STATIC_FP8_QUANT_OP: Any | None
def _supports_static_q_fp8_quant_fusion() -> bool: ...
@functools.cache
def _accepts_rope_out_buffers(impl_type: type[AttentionImpl]) -> bool: ...
def fused_rope_and_unified_kv_cache_update_impl(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    is_neox: bool,
    layer_name: LayerNameType,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def fused_rope_and_unified_kv_cache_update_fake(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    is_neox: bool,
    layer_name: LayerNameType,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
class RopeStaticQQuantKVCachePattern:
    FUSED_ROPE_KV_OP: OpOverload[..., Any] = ...
    def __init__(self, layer: Attention, is_neox: bool) -> None: ...
    def get_inputs(self) -> list[Any]: ...
    def _mk_pattern_with_layer_name_input(self, _ln: Any) -> tuple[Any, Any]: ...
    def _mk_pattern_with_layer_name_closure(self, _ln: Any) -> tuple[Any, Any]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    layer_name: str
    num_heads: int
    num_kv_heads: int
    head_size: int
    head_size_v: int
    is_neox: bool
    q_size: int
    k_size: int
    v_size: int
    rope_matcher: MatcherRotaryEmbedding
class RopeReshapeKVCachePattern:
    FUSED_OP: OpOverload[..., Any] = ...
    def __init__(self, layer: Attention, is_neox: bool) -> None: ...
    def get_inputs(self) -> list[Any]: ...
    def _mk_pattern_with_layer_name_input(self, _ln: Any) -> tuple[Any, Any]: ...
    def _mk_pattern_with_layer_name_closure(self, _ln: Any) -> tuple[Any, Any]: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    layer_name: str
    num_heads: int
    num_kv_heads: int
    head_size: int
    head_size_v: int
    is_neox: bool
    q_size: int
    k_size: int
    v_size: int
    rope_matcher: MatcherRotaryEmbedding
class RopeKVCacheFusionPass(VllmPatternMatcherPass):
    @enable_fake_mode
    def __init__(self, config: VllmConfig) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def is_applicable_for_range(self, compile_range: Range) -> bool: ...
    def uuid(self) -> str: ...
    patterns: PatternMatcherPass
    max_token_num: int
