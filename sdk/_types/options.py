"""Every option, declared once: its type, its limits, its flag and the words of a refusal."""

import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict, get_args

from msgspec import Meta

from sdk._types.events import ToolCall
from sdk._types.messages import Message
from sdk._types.tool import Tool

EngineName: TypeAlias = Literal["vllm", "mlx", "torch", "llamacpp"]
DType: TypeAlias = Literal["auto", "float32", "float16", "bfloat16"]
ReasoningEffort: TypeAlias = Literal["low", "medium", "high"]

_INT32, _INT64 = 2**31 - 1, 2**63 - 1

Count = Annotated[int, Meta(ge=1, le=_INT32, description="a whole number from 1 to 2**31 - 1")]
Dimensions = Annotated[int, Meta(ge=1, le=2**16, description="a whole number from 1 to 65,536")]
Sizes = Annotated[Sequence[Dimensions], Meta(description="a list of numbers from 1 to 65,536")]
Bytes = Annotated[int, Meta(ge=0, le=_INT64, description="a whole number of bytes, 0 or more")]
Layers = Annotated[
    int, Meta(ge=-1, le=_INT32, description="a whole number of layers, or -1 for all")
]
Share = Annotated[float, Meta(gt=0, le=1, description="a number above 0 and at most 1")]
Seconds = Annotated[float, Meta(gt=0, le=1e9, description="a number of seconds above 0, up to 1e9")]
Text = Annotated[str, Meta(min_length=1, description="a string that is not empty")]
Temperature = Annotated[float, Meta(ge=0, le=2, description="a number from 0 to 2")]
TopK = Annotated[int, Meta(ge=0, le=_INT32, description="a whole number from 0 to 2**31 - 1")]
MinP = Annotated[float, Meta(ge=0, le=1, description="a number from 0 to 1")]
Penalty = Annotated[float, Meta(ge=0.01, le=100, description="a number from 0.01 to 100")]
Shift = Annotated[float, Meta(ge=-2, le=2, description="a number from -2 to 2")]
Bias = Annotated[float, Meta(ge=-100, le=100, description="a number from -100 to 100")]
TokenId = Annotated[int, Meta(ge=0, le=_INT32, description="a token's id")]
Length = Annotated[int, Meta(ge=0, le=_INT32, description="a whole number from 0 to 2**31 - 1")]
Seed = Annotated[int, Meta(ge=0, le=_INT64, description="a whole number from 0 to 2**63 - 1")]
Logprobs = Annotated[int, Meta(ge=0, le=20, description="a whole number from 0 to 20")]
Retries = Annotated[int, Meta(ge=0, le=100, description="a whole number from 0 to 100")]
Stop = Annotated[
    Text | Sequence[Text], Meta(description="a string or a list of strings, none of them empty")
]
Fields = Annotated[Mapping[str, object], Meta(description="a dict with string keys")]


class Option(NamedTuple):
    """What an option's type does not say. One that is annotated with this has a flag."""

    help: str | None = None
    off: float | None = None
    """For a penalty, the value at which it does nothing."""
    is_traced: bool = False
    """OpenTelemetry's conventions have an attribute of its name."""
    is_negatable: bool = False
    """For a switch whose `False` differs from leaving it unset."""


class SamplingOptions(TypedDict, total=False):
    """The options that shape each draw. Servers and the engines' `Sampling` use the same names."""

    temperature: Annotated[Temperature | None, Option("From 0 (greedy) to 2.", is_traced=True)]
    top_p: Annotated[
        Share | None, Option("Keep the likeliest tokens that add up to this.", is_traced=True)
    ]
    top_k: Annotated[TopK | None, Option("Keep this many of the likeliest tokens.", is_traced=True)]
    min_p: Annotated[MinP | None, Option("Drop tokens this much less likely than the best.")]
    repetition_penalty: Annotated[Penalty | None, Option("Above 1 discourages repeats.", off=1.0)]
    presence_penalty: Annotated[
        Shift | None, Option("Lowers tokens that the answer has.", off=0.0, is_traced=True)
    ]
    frequency_penalty: Annotated[
        Shift | None, Option("Lowers them for each time.", off=0.0, is_traced=True)
    ]


class CallOptions(SamplingOptions, total=False):
    """The options of every call, as a dict. `Model.chat` describes each."""

    max_tokens: Annotated[Count | None, Option("The longest answer.", is_traced=True)]
    logit_bias: Mapping[TokenId, Bias] | None
    min_tokens: Annotated[Length | None, Option("The model cannot end its answer sooner.")]
    adapter: Text | None
    seed: Annotated[Seed | None, Option("Makes sampling repeatable.", is_traced=True)]
    stop: Annotated[Stop | None, Option("End the answer before this text. Repeatable.")]
    logprobs: Logprobs | None
    ignore_eos: Annotated[bool | None, Option("Go on to --max-tokens.")]
    reasoning_effort: Annotated[ReasoningEffort | None, Option()]
    template_args: Fields | None
    timeout: Annotated[Seconds | None, Option("Seconds allowed for each answer.")]
    extra_body: Fields | None


OnChange: TypeAlias = Literal["refuse", "rerun"]
OnToolError: TypeAlias = Literal["report", "raise"]
RunnableTool: TypeAlias = Callable[..., object] | Tool
ToolDefinition: TypeAlias = RunnableTool | Mapping[str, object]


class TurnOptions(CallOptions, total=False):
    """The options of any turn of a conversation."""

    system: Text | None
    thinking: Annotated[bool | None, Option("Switch reasoning on or off.", is_negatable=True)]
    max_reasoning_tokens: Annotated[Count | None, Option("Close the reasoning after this many.")]
    prefill: str | None


class OutputOptions(TypedDict, total=False):
    """The options that go with `output`."""

    retries: Annotated[Retries | None, Option("Show the model an invalid answer, and ask again.")]
    describe_output: Annotated[bool | None, Option("Show the model the answer's schema.")]


class AnswerOptions(TurnOptions, OutputOptions, total=False):
    """The options of `chat`, but for tools."""


SAMPLING = tuple(SamplingOptions.__annotations__)
DECLARED: dict[str, Option] = {
    name: get_args(hint)[1]
    for name, hint in TurnOptions.__annotations__.items()
    if isinstance(get_args(hint)[-1], Option)
}
OUTPUT_DECLARED: dict[str, Option] = {
    name: get_args(hint)[1] for name, hint in OutputOptions.__annotations__.items()
}


def value_type(name: str) -> object:
    """The type in the declaration of one of `DECLARED`, such as `Shift`."""
    return get_args(get_args(AnswerOptions.__annotations__[name])[0])[0]


class ChatOptions(AnswerOptions, total=False):
    """The options of `chat` and `stream`. `Model.chat` describes each."""

    tools: Sequence[ToolDefinition] | None
    tool_choice: Literal["auto", "none", "required"] | str | None


class RunOptions(AnswerOptions, total=False):
    """The options of `run`."""

    approve: Callable[[ToolCall], bool | Awaitable[bool]] | None
    on_step: Callable[[Message], object] | None
    on_tool_error: OnToolError | None


class ConditionOptions(TypedDict, total=False):
    """Those options of `chat` that matter where nothing is sampled."""

    system: Text | None
    reasoning_effort: ReasoningEffort | None
    template_args: Mapping[str, object] | None
    adapter: Text | None
    timeout: Seconds | None


class ScoreOptions(ConditionOptions, total=False):
    """The options of `score`."""

    logprobs: Logprobs | None


class PaceOptions(TypedDict, total=False):
    """How a job runs its rows."""

    raw: bool | None
    concurrency: Count | None


class JobOptions(ChatOptions, PaceOptions, total=False):
    """The options of `chat`, and those of a job wherever it runs."""


class BatchOptions(JobOptions, total=False):
    """The options of `batch` and `batch_iter`, as a dict. `Model.batch` describes each."""

    checkpoint: str | os.PathLike[str] | None
    progress: bool | None
    on_change: OnChange | None
    retry_failed: bool | None


class ModelOptions(TypedDict, total=False):
    """The options of `load` that describe the model, whichever engine runs it."""

    dtype: DType
    context_length: Count | None
    revision: Text | None
    chat_template: Text | None
    trust_remote_code: bool


class LoadOptions(ModelOptions, total=False):
    """The options of `load` that every engine takes, as a dict. `sdk.load` describes each."""

    python: str | os.PathLike[str] | None
    adapters: Mapping[str, str | os.PathLike[str]] | None


class MlxBatchOptions(TypedDict, total=False):
    """Arguments of mlx-lm's `BatchGenerator`. These mirror upstream, and change with it."""

    completion_batch_size: Count
    prefill_batch_size: Count
    prefill_step_size: Count


class MlxOptions(MlxBatchOptions, total=False):
    """`load`'s options for MLX. The first three are mlx-lm's, and change with upstream.

    Attributes:
        completion_batch_size: The most sequences that are decoded together.
        prefill_batch_size: The most prompts that are prefilled together.
        prefill_step_size: The most tokens of a prompt in one step. Unset, 512, or 32 on a CPU.
        cache_bytes: Memory for the KV cache, a quarter of it for the prefix cache. Unset, half of
            the free memory.
    """

    cache_bytes: Bytes


class TorchOptions(TypedDict, total=False):
    """`load`'s options for the torch engine.

    Attributes:
        device: `"cpu"`, `"cuda"`, `"cuda:1"`, `"mps"`, ... Unset, CUDA, else MPS, else the CPU.
        device_map: `"auto"`, in place of `device`, spreads the layers over every visible CUDA GPU.
        threads: A fixed number of CPU threads. Unset, it follows the cores that are free, unless
            `OMP_NUM_THREADS` or `MKL_NUM_THREADS` is set.
        cache_bytes: The most memory for the KV cache, which grows as requests need it. A quarter
            of it is for the prefix cache. Unset, half of the free memory, or on CUDA up to nine
            tenths, with at most 3 GiB for the prefix cache.
        prefill_step_size: The most prompt tokens in one step, which bounds the pause in a running
            stream. Unset, 8,192 on CUDA, 256 on a CPU, and otherwise 2,048.
        cpu_accelerators: `False` runs a model on the CPU with torch's ordinary kernels alone. On by
            default.
        cuda_graphs: `False` runs every step eagerly on a CUDA GPU. On by default.
        compile: `False` leaves the layers uncompiled on a CUDA GPU, for a quicker first load. On
            by default.
        triton: `False` runs a model on a CUDA GPU with torch's ordinary kernels alone, and so with
            no graphs or compiling. On by default.
        speculation: `False` turns off speculative decoding by prompt lookup. On by default.
    """

    device: Text
    device_map: Literal["auto"]
    threads: Count
    cache_bytes: Bytes
    prefill_step_size: Count
    cpu_accelerators: bool
    cuda_graphs: bool
    compile: bool
    triton: bool
    speculation: bool


class LlamaCppOptions(TypedDict, total=False):
    """`load`'s options for llama.cpp.

    Attributes:
        n_gpu_layers: How many layers go to the GPU, or -1 for all. Unset, all if the build has a
            GPU and they fit, and otherwise none.
        flash_attn: Whether to use flash attention. Unset, wherever the device has it, but not for a
            float32 file.
        threads: A fixed number of CPU threads. Unset, it follows the cores that are free, unless
            `OMP_NUM_THREADS` is set.
        cache_bytes: Memory for the KV cache, a quarter of it for the prefix cache. Unset, half of
            the free memory. It is taken as it is needed.
        prefill_step_size: The most prompt tokens in one step, which bounds the pause in a running
            stream. Unset, 512, or 256 on a CPU.
        speculation: `False` turns off speculative decoding by prompt lookup. On by default.
        mmproj: The vision encoder's file: its name beside the model or in its repository, or an
            absolute path. `False` leaves it out. Unset, the one that belongs to the model.
        matryoshka_dimensions: The `dimensions` that `embed` may ask for, from the model's card.
        score_activation: What makes a cross-encoder's logit its score. A cross-encoder needs it.
    """

    n_gpu_layers: Layers
    flash_attn: bool
    threads: Count
    cache_bytes: Bytes
    prefill_step_size: Count
    speculation: bool
    mmproj: str | bool
    matryoshka_dimensions: Sizes
    score_activation: Literal["Sigmoid", "Identity", "Tanh"]
