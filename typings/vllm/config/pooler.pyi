# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from typing import Literal
from pydantic import model_validator
from vllm.config.utils import CompileFactors, config
from vllm.tasks import PoolingTask
logger: _VllmLogger
SequencePoolingType = Literal['CLS', 'LAST', 'MEAN']
SEQ_POOLING_TYPES: tuple[SequencePoolingType, ...]
TokenPoolingType = Literal['ALL', 'STEP']
TOK_POOLING_TYPES: tuple[TokenPoolingType, ...]
POOLER_CONFIG_LOG_FIELDS: tuple[str, str, str]
@config
class PoolerConfig:
    task: PoolingTask | None = None
    pooling_type: SequencePoolingType | TokenPoolingType | None = None
    seq_pooling_type: SequencePoolingType | None = None
    tok_pooling_type: TokenPoolingType | None = None
    use_activation: bool | None = None
    enable_flash_late_interaction: bool = True
    dimensions: int | None = None
    enable_chunked_processing: bool = False
    max_embed_len: int | None = None
    logit_mean: float | None = None
    logit_sigma: float | None = None
    step_tag_id: int | None = None
    returned_token_ids: list[int] | None = None
    @model_validator(mode='before')
    @classmethod
    def reject_removed_parameters(cls, data: Any) -> Any: ...
    def __post_init__(self) -> None: ...
    def get_seq_pooling_type(self) -> SequencePoolingType: ...
    def get_tok_pooling_type(self) -> TokenPoolingType: ...
    def compile_factors(self) -> CompileFactors: ...
