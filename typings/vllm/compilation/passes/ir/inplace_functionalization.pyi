# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from torch import fx  # type: ignore[import-not-found, import-untyped]
from torch._inductor.pattern_matcher import PatternMatcherPass  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass
logger: _VllmLogger
class VllmIRInplaceFunctionalizationPass(VllmInductorPass):
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...
    patterns: PatternMatcherPass
    functionalized_ops: dict[str, int]
