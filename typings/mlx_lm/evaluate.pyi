# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import List
from collections.abc import Callable as _collections_abc_Callable
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from mlx.nn.layers.base import Module  # type: ignore[import-not-found, import-untyped]
from mlx_lm.tokenizer_utils import TokenizerWrapper
from importlib.metadata import version
from typing import Any, Callable, Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
from lm_eval.api.model import LM  # type: ignore[attr-defined, import-not-found, import-untyped]
from lm_eval.api.registry import register_model  # type: ignore[attr-defined, import-not-found, import-untyped]
DEFAULT_MAX_TOKENS: int
def _rstrip_until(s: Any, untils: Any) -> Any: ...
def _lstrip(s: Any, pattern: Any) -> Any: ...
def _pad_inputs(inputs: Any) -> tuple[array, array]: ...
def chat_template_fn(**extra_kwargs: Any): ...
@register_model('mlxlm')
class MLXLM(LM):
    apply_chat_template: Any = ...
    def __init__(
        self,
        path_or_hf_repo: str,
        max_tokens: Optional[int] = None,
        batch_size: int = 8,
        use_chat_template: Optional[bool] = None,
        trust_remote_code: bool = False,
        sampler: Optional[Callable[[mx.array], mx.array]] = None,
    ) -> None: ...
    def _process_prompt(self, prompt: Any, step_size: int = 2048) -> tuple[Any, List[Any]]: ...
    def _score_fn(
        self,
        inputs: Any,
        cache: Optional[Any] = None,
        step_size: int = 2048,
    ) -> tuple[Any, Any, Any]: ...
    def _tokenize(self, texts: Any) -> list[Any]: ...
    @property
    def tokenizer_name(self) -> str: ...
    def loglikelihood(self, requests: Any) -> list[tuple[float, bool]]: ...
    def loglikelihood_rolling(self, requests: Any) -> list[float]: ...
    def generate_until(self, requests: Any) -> list[str]: ...
    _model: Module | Any
    tokenizer: TokenizerWrapper | Any
    _max_tokens: int | None
    _batch_size: int
    use_chat_template: bool | None
    _sampler: _collections_abc_Callable[[array], array] | None
def main() -> None: ...
