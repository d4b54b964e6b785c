# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from vllm.config.compilation import PassConfig
from vllm.logger import _VllmLogger
from collections.abc import Callable
from typing import ParamSpec, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.passes.utility.post_cleanup import PostCleanupPass
from vllm.config import VllmConfig
from vllm.compilation.passes.ir.clone_elimination import UnsafeCloneEliminationPass
from vllm.compilation.passes.ir.lowering_pass import VllmIRLoweringPass
from vllm.compilation.passes.inductor_pass import CustomGraphPass, InductorPass
from vllm.compilation.passes.utility.fix_functionalization import FixFunctionalizationPass
from vllm.compilation.passes.utility.noop_elimination import NoOpEliminationPass
logger: _VllmLogger
P = ParamSpec('P')
R = TypeVar('R')
def with_pattern_match_debug(fn: Callable[P, R]) -> Callable[P, R]: ...
class PostGradPassManager(CustomGraphPass):
    def __init__(self) -> None: ...
    @with_pattern_match_debug
    def __call__(self, graph: torch.fx.Graph) -> None: ...
    def configure(self, config: VllmConfig) -> None: ...
    def add(self, pass_: InductorPass) -> None: ...
    def uuid(self) -> str: ...
    passes: list[InductorPass]
    pass_config: PassConfig
    ir_lowering: VllmIRLoweringPass
    post_lowering_noop_elimination: NoOpEliminationPass | None
    clone_elimination: UnsafeCloneEliminationPass
    post_cleanup: PostCleanupPass
    fix_functionalization: FixFunctionalizationPass
