# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import ParamSpec
import torch  # type: ignore[import-not-found, import-untyped]
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.compilation.passes.inductor_pass import enable_fake_mode
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass, VllmPatternMatcherPass
from vllm.compilation.passes.fusion.matcher_utils import MatcherRotaryEmbedding
logger: _VllmLogger
FUSED_QK_ROPE_OP: OpOverload[..., Any]
SUPPORTED_FUSED_QK_NORM_ROPE_HEAD_DIMS: tuple[int, ...]
P = ParamSpec('P')
class QkNormRopePattern:
    def __init__(
        self,
        head_dim: int,
        num_heads: int,
        num_kv_heads: int,
        eps: float,
        is_neox: bool,
        rope_flashinfer: bool = False,
    ) -> None: ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    @staticmethod
    def wrap_trace_fn(
        trace_fn: Callable[P, fx.GraphModule],
        *process_fx_fns: Callable[[fx.GraphModule], None],
    ) -> Callable[P, fx.GraphModule]: ...
    @staticmethod
    def fx_view_to_reshape(gm: torch.fx.GraphModule) -> None: ...
    def register(self, pm_pass: PatternMatcherPass) -> None: ...
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    eps: float
    is_neox: bool
    rope_flashinfer: bool
    rope_matcher: MatcherRotaryEmbedding
class QKNormRoPEFusionPass(VllmPatternMatcherPass):
    @enable_fake_mode
    def __init__(self, config: VllmConfig) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def uuid(self) -> str: ...
    patterns: PatternMatcherPass
    _attention_geometries: tuple[tuple[int, int, int], ...]
