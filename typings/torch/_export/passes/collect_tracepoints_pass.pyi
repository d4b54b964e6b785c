# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch
from torch.fx.passes.infra.pass_base import PassBase, PassResult
from torch.export.exported_program import ModuleCallSignature
from torch.export.graph_signature import ExportGraphSignature
class CollectTracepointsPass(PassBase):
    def __init__(
        self,
        specs: dict[str, ModuleCallSignature],
        sig: ExportGraphSignature,
    ) -> None: ...
    def call(self, gm: torch.fx.GraphModule) -> PassResult | None: ...
    specs: dict[str, ModuleCallSignature]
    sig: ExportGraphSignature
__all__ = ['CollectTracepointsPass']
