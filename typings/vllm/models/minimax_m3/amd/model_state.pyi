# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from weakref import finalize
from typing import Any
from vllm.v1.worker.gpu.model_states.default import DefaultModelState
class MiniMaxM3ModelState(DefaultModelState):
    def __init__(self, vllm_config: Any, model: Any, encoder_cache: Any, device: Any) -> None: ...
    def initialize_kv_cache(self, kv_cache_config: Any, block_tables: Any) -> None: ...
    def postprocess_state(
        self,
        idx_mapping: Any,
        num_sampled: Any,
        num_computed_tokens: Any = None,
    ) -> None: ...
    def close(self) -> None: ...
    backbone: Any
    _decode_finalizer: finalize[..., MiniMaxM3ModelState] | None
