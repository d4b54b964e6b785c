# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverload  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import Match, PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass
logger: _VllmLogger
class VllmIRLoweringPass(VllmInductorPass):
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    def lower_matched_op(self, match: Match, *args: Any, **kwargs: Any) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    def uuid(self) -> str: ...
    patterns: PatternMatcherPass
    selected_impls: dict[str, dict[str, str]]
    ops: list[OpOverload[..., Any]]
