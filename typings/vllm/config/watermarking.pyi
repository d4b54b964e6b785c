# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
_any_value: Any
from typing import Any, Literal
from typing_extensions import Self
from pydantic import Field, model_validator
from vllm.config.utils import config
logger: _VllmLogger
WatermarkingAlgorithm = Literal['gumbel', 'dual_key_gumbel']
WatermarkPRFName = Literal['philox']
WatermarkContextScope = Literal['none', 'single_turn', 'all']
_MIN_RECOMMENDED_DEDUP_HISTORY: int
def warn_watermarking_override() -> None: ...
def derive_watermark_key(key: int, domain: bytes) -> int: ...
_DECIMAL_KEY: Any
def _read_key_file(path: str) -> int: ...
@config(config=_any_value)
class WatermarkConfig:
    key: int = Field()
    key_file: str | None = None
    algorithm: WatermarkingAlgorithm = 'gumbel'
    alpha: float = Field(default=0.1)
    context_width: int = Field(default=4)
    deduplicate_contexts: WatermarkContextScope = 'single_turn'
    deduplicate_contexts_max_history: int | None = Field(default=8192)
    prf: WatermarkPRFName = 'philox'
    allow_target_only_watermarking: bool = False
    enforce: bool = False
    @property
    def supports_speculative_decoding(self) -> bool: ...
    @model_validator(mode='before')
    @classmethod
    def read_key_file(cls, data: Any) -> Any: ...
    @model_validator(mode='after')
    def validate_watermark_settings(self) -> Self: ...
