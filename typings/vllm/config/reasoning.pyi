# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import field
from vllm.config.model import ModelConfig
from vllm.config.utils import config
@config
class ReasoningConfig:
    reasoning_parser: str = ''
    reasoning_start_str: str = ''
    reasoning_end_str: str = ''
    _reasoning_start_token_ids: list[int] | None = field(default=None, init=False)
    _reasoning_end_token_ids: list[int] | None = field(default=None, init=False)
    _natural_reasoning_end_token_ids: list[int] | None = field(default=None, init=False)
    _enabled: bool = field(default=False, init=False)
    @property
    def enabled(self) -> bool: ...
    @property
    def reasoning_start_token_ids(self) -> list[int] | None: ...
    @property
    def reasoning_end_token_ids(self) -> list[int] | None: ...
    @property
    def natural_reasoning_end_token_ids(self) -> list[int] | None: ...
    def initialize_token_ids(self, model_config: ModelConfig) -> None: ...
