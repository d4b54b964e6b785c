# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Literal
from vllm.config.lora import LoRAConfig
logger: _VllmLogger
@dataclass(slots=True)
class PEFTHelper:
    r: int
    lora_alpha: int
    target_modules: list[str] | str
    bias: Literal['none'] = field(default='none')
    modules_to_save: list[str] | None = field(default=None)
    task_type: str | None = field(default=None)
    use_rslora: bool = field(default=False)
    use_dora: bool = field(default=False)
    lora_bias: bool = field(default=False)
    init_lora_weights: bool | str = field(default=True)
    alora_invocation_tokens: list[int] | None = field(default=None)
    layer_replication: list[list[int]] | None = field(default=None)
    use_bdlora: dict[Any, Any] | None = field(default=None)
    use_qalora: bool = field(default=False)
    rank_pattern: dict[str, int] = field(default_factory=dict)
    alpha_pattern: dict[str, float] = field(default_factory=dict)
    vllm_lora_scaling_factor: float = field(default=1.0)
    vllm_max_position_embeddings: int | None = field(default=False)
    def _validate_features(self) -> list[str]: ...
    def _init_is_supported(self) -> bool: ...
    def __post_init__(self) -> None: ...
    def _scaling(self, rank: int, alpha: float) -> float: ...
    @staticmethod
    def _match_pattern(pattern: dict[Any, Any], name: str) -> Any: ...
    def get_rank_and_scaling(self, module_name: str) -> tuple[int, float]: ...
    @classmethod
    def from_dict(cls, config_dict: dict[Any, Any]) -> PEFTHelper: ...
    @classmethod
    def from_local_dir(cls, lora_path: str, max_position_embeddings: int | None) -> PEFTHelper: ...
    def validate_legal(self, lora_config: LoRAConfig) -> None: ...
