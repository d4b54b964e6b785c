# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
@dataclass(frozen=True)
class MistralLayerSpec:
    layer_idx: int
    use_rope: bool
    kv_source_layer: int
    use_sparse: bool
    has_indexer: bool
    indexer_use_rope: bool
    is_moe: bool
    @property
    def shares_kv(self) -> bool: ...
def get_layer_specs(config: PreTrainedConfig) -> list[MistralLayerSpec]: ...
