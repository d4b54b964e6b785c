# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.compilation.passes.vllm_inductor_pass import (
    VllmFusionPatternMatcherPass,
    VllmPatternReplacement,
)
class MuseSandwichNormPattern(VllmPatternReplacement):
    def __init__(
        self,
        hidden_size: int,
        post_eps: float,
        pre_eps: float,
        fused_add: bool,
    ) -> None: ...
    @property
    def pattern(self): ...
    @property
    def replacement(self): ...
    def get_inputs(self) -> list[torch.Tensor]: ...
    hidden_size: int
    post_eps: float
    pre_eps: float
    fused_add: bool
class MuseSandwichNormFusionPass(VllmFusionPatternMatcherPass):
    def __init__(self, config: VllmConfig) -> None: ...
