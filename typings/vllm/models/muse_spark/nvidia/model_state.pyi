# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.v1.worker.gpu.model_states.default import DefaultModelState
class MuseSparkModelState(DefaultModelState):
    def __init__(self, vllm_config: Any, model: Any, encoder_cache: Any, device: Any) -> None: ...
    def initialize_kv_cache(self, kv_cache_config: Any, block_tables: Any) -> None: ...
    language_model: Any
