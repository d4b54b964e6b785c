# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention.attention import Attention
from vllm.utils.torch_utils import LayerNameType
from vllm.compilation.passes.inductor_pass import enable_fake_mode
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass, VllmPatternMatcherPass
from vllm.compilation.passes.fusion.matcher_utils import MatcherRotaryEmbedding
logger: _VllmLogger
@cache
def _zero_weight(device: torch.device) -> torch.Tensor: ...
def _fused_muse_qk_rope_cache_impl(
    qkv: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    q_scale: float,
    eps: float,
    layer_name: LayerNameType,
    num_heads: int,
    num_kv_heads: int,
    head_dim: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _fused_muse_qk_rope_cache_fake(
    qkv: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    q_scale: float,
    eps: float,
    layer_name: LayerNameType,
    num_heads: int,
    num_kv_heads: int,
    head_dim: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
class MuseGlimmerQkRopeCachePattern:
    def __init__(self, layer: Attention, eps: float, q_scale: float) -> None: ...
    def _norm(self, x: torch.Tensor) -> torch.Tensor: ...
    def pattern(
        self,
        qkv: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        layer_name: LayerNameType | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def replacement(
        self,
        qkv: torch.Tensor,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor,
        layer_name: LayerNameType | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def _mk_pattern_with_layer_name_input(self) -> tuple[Any, Any]: ...
    def _mk_pattern_with_layer_name_closure(self) -> tuple[Any, Any]: ...
    def register(self, patterns: PatternMatcherPass) -> None: ...
    layer_name: str
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    eps: float
    q_scale: float
    rope: MatcherRotaryEmbedding
class MuseGlimmerQkRopeCacheFusionPass(VllmPatternMatcherPass):
    @enable_fake_mode
    def __init__(self, config: VllmConfig) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def uuid(self) -> str: ...
    patterns: PatternMatcherPass
