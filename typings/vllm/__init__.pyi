# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm import (
    engine as engine,
    entrypoints as entrypoints,
    inputs as inputs,
    model_executor as model_executor,
    outputs as outputs,
    pooling_params as pooling_params,
    sampling_params as sampling_params,
    v1 as v1,
    version as version,
)
from vllm.version import __version__ as __version__, __version_tuple__ as __version_tuple__
import vllm.env_override
MODULE_ATTRS: dict[str, str]
from vllm.engine.arg_utils import AsyncEngineArgs as AsyncEngineArgs, EngineArgs as EngineArgs
from vllm.engine.async_llm_engine import AsyncLLMEngine as AsyncLLMEngine
from vllm.engine.llm_engine import LLMEngine as LLMEngine
from vllm.entrypoints.llm import LLM as LLM
from vllm.inputs import (
    PromptType as PromptType,
    TextPrompt as TextPrompt,
    TokensPrompt as TokensPrompt,
)
from vllm.model_executor.models import ModelRegistry as ModelRegistry
from vllm.outputs import (
    ClassificationOutput as ClassificationOutput,
    ClassificationRequestOutput as ClassificationRequestOutput,
    CompletionOutput as CompletionOutput,
    EmbeddingOutput as EmbeddingOutput,
    EmbeddingRequestOutput as EmbeddingRequestOutput,
    PoolingOutput as PoolingOutput,
    PoolingRequestOutput as PoolingRequestOutput,
    RequestOutput as RequestOutput,
    ScoringOutput as ScoringOutput,
    ScoringRequestOutput as ScoringRequestOutput,
)
from vllm.pooling_params import PoolingParams as PoolingParams
from vllm.sampling_params import SamplingParams as SamplingParams
from vllm.v1.executor.ray_utils import initialize_ray_cluster as initialize_ray_cluster
__all__ = [
    '__version__',
    '__version_tuple__',
    'LLM',
    'ModelRegistry',
    'PromptType',
    'TextPrompt',
    'TokensPrompt',
    'SamplingParams',
    'RequestOutput',
    'CompletionOutput',
    'PoolingOutput',
    'PoolingRequestOutput',
    'EmbeddingOutput',
    'EmbeddingRequestOutput',
    'ClassificationOutput',
    'ClassificationRequestOutput',
    'ScoringOutput',
    'ScoringRequestOutput',
    'LLMEngine',
    'EngineArgs',
    'AsyncLLMEngine',
    'AsyncEngineArgs',
    'initialize_ray_cluster',
    'PoolingParams',
]
