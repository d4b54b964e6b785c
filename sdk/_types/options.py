"""Every option, declared once: its type, its limits and the words that a refusal uses."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias, TypedDict

from msgspec import Meta

EngineName: TypeAlias = Literal["vllm", "mlx", "torch"]
DType: TypeAlias = Literal["auto", "float32", "float16", "bfloat16"]
ReasoningEffort: TypeAlias = Literal["low", "medium", "high"]

_INT32, _INT64 = 2**31 - 1, 2**63 - 1

Count = Annotated[int, Meta(ge=1, le=_INT32, description="a whole number from 1 to 2**31 - 1")]
Bytes = Annotated[int, Meta(ge=0, le=_INT64, description="a whole number of bytes, 0 or more")]
Share = Annotated[float, Meta(gt=0, le=1, description="a number above 0 and at most 1")]
Seconds = Annotated[float, Meta(gt=0, le=1e9, description="a number of seconds above 0")]
Text = Annotated[str, Meta(min_length=1, description="a string that is not empty")]
Temperature = Annotated[float, Meta(ge=0, le=2, description="a number from 0 to 2")]
TopK = Annotated[int, Meta(ge=0, le=_INT32, description="a whole number from 0 to 2**31 - 1")]
MinP = Annotated[float, Meta(ge=0, le=1, description="a number from 0 to 1")]
Penalty = Annotated[float, Meta(ge=0.01, le=100, description="a number from 0.01 to 100")]
Seed = Annotated[int, Meta(ge=0, le=_INT64, description="a whole number from 0 to 2**63 - 1")]
Logprobs = Annotated[int, Meta(ge=0, le=20, description="a whole number from 0 to 20")]
Stop = Annotated[
    Text | Sequence[Text], Meta(description="a string or a list of strings, none of them empty")
]
Fields = Annotated[Mapping[str, object], Meta(description="a dict with string keys")]


class CallOptions(TypedDict, total=False):
    """The options of every call. `None` means unset."""

    max_tokens: Count | None
    temperature: Temperature | None
    top_p: Share | None
    top_k: TopK | None
    min_p: MinP | None
    repetition_penalty: Penalty | None
    seed: Seed | None
    stop: Stop | None
    logprobs: Logprobs | None
    ignore_eos: bool | None
    reasoning_effort: ReasoningEffort | None
    template_args: Fields | None
    timeout: Seconds | None
    extra_body: Fields | None
    """For a server: fields of its own, added to the request's JSON."""


ToolDefinition: TypeAlias = Callable[..., object] | Mapping[str, object]


class ChatOptions(CallOptions, total=False):
    """The options of `chat` and `stream`: those of every call, and tools."""

    tools: Sequence[ToolDefinition] | None
    """Typed functions, or OpenAI-style dicts."""
    tool_choice: Literal["auto", "none", "required"] | str | None
    """One of those three words, or a tool's name."""


class PaceOptions(TypedDict, total=False):
    raw: bool | None
    """Complete plain text, with no chat template."""
    concurrency: Count | None
    """The most rows in flight. Unset, 32 on a server, and enough to fill a local engine."""


class JobOptions(ChatOptions, PaceOptions, total=False):
    """The options of `chat`, and those of a job wherever it runs."""


class BatchOptions(JobOptions, total=False):
    """The options of `batch` and `batch_iter`. `None` means unset."""

    checkpoint: str | os.PathLike[str] | None
    """A file that keeps each row as it finishes, and from which the same call resumes."""
    progress: bool | None
    """Whether to show a bar. Unset, terminals and notebooks get one."""


class ModelOptions(TypedDict, total=False):
    """The options of `load` that describe the model, whichever engine runs it."""

    dtype: DType
    context_length: Count | None
    revision: Text | None
    chat_template: Text | None
    trust_remote_code: bool


class LoadOptions(ModelOptions, total=False):
    """The options of `load` that every engine takes. `None` means unset."""

    python: str | os.PathLike[str] | None


class VllmOptions(TypedDict, total=False):
    """Arguments of vLLM's `EngineArgs`. These mirror upstream, and change with it."""

    tensor_parallel_size: Count
    pipeline_parallel_size: Count
    enable_expert_parallel: bool
    distributed_executor_backend: Literal["mp", "ray", "uni"]
    gpu_memory_utilization: Share
    kv_cache_memory_bytes: Bytes
    quantization: Text
    enforce_eager: bool
    enable_prefix_caching: bool
    max_num_seqs: Count
    max_num_batched_tokens: Count


class MlxBatchOptions(TypedDict, total=False):
    """Arguments of mlx-lm's `BatchGenerator`. These mirror upstream, and change with it."""

    completion_batch_size: Count
    prefill_batch_size: Count
    prefill_step_size: Count


class MlxOptions(MlxBatchOptions, total=False):
    """Options of the MLX engine: those of mlx-lm's `BatchGenerator`, and one of the SDK's."""

    cache_bytes: Bytes
    """For keys and values; a quarter of it is for prefixes. Unset, half of the free memory."""


class TorchOptions(TypedDict, total=False):
    """Options of the torch engine."""

    device: Text
    """As torch spells it: `"cpu"`, `"cuda"`, `"cuda:1"` or `"mps"`."""
    threads: Count
    cache_bytes: Bytes
    """For keys and values; a quarter of it is for prefixes. Unset, half of the free memory."""
    prefill_step_size: Count
    """The most prompt tokens in one step, and so the longest pause in a running stream."""
    cpu_accelerators: bool
    """`False` runs a model on the CPU with torch's ordinary kernels alone. On by default."""
