# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from vllm.parser.deepseek_v4 import DeepSeekV4Parser
from vllm.parser.engine.parser_engine_config import ParserEngineConfig
DSML_TOOL_START: str
DSML_TOOL_START_VARIANTS: tuple[str, ...]
DSML_TOOL_END: str
DSML_INVOKE_PREFIX: str
DSML_INVOKE_END: str
DSML_PARAM_START: str
DSML_PARAM_CLOSE: str
DEEPSEEK_TURN_BOUNDARY_TOKENS: frozenset[str]
@functools.cache
def deepseek_v41_config(thinking: bool = False) -> ParserEngineConfig: ...
class DeepSeekV41Parser(DeepSeekV4Parser):
    parser_config: staticmethod[..., ParserEngineConfig] = ...
_PARAM_RE: Any
_PARTIAL_PARAM_RE: Any
