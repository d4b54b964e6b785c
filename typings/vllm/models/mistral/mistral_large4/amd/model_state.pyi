# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from weakref import finalize
from typing import Any
from vllm.v1.worker.gpu.model_states.default import DefaultModelState
class MistralLarge4ModelState(DefaultModelState):
    def __init__(self, vllm_config: Any, model: Any, encoder_cache: Any, device: Any) -> None: ...
    def close(self) -> None: ...
    backbone: Any
    _decode_finalizer: finalize[..., MistralLarge4ModelState] | None
