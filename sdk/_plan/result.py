"""What `sdk.plan` returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from sdk._types.options import EngineName

ProblemKind: TypeAlias = Literal[
    "memory",
    "context",
    "tensor_parallel",
    "dtype",
    "quantization",
    "hardware",
    "unregistered",
    "not_understood",
]


@dataclass(frozen=True, kw_only=True)
class PlanProblem:
    """A reason why a model will not run as planned, or why that cannot be told.

    Attributes:
        kind: `"memory"`, `"context"`, `"tensor_parallel"`, `"dtype"`, `"quantization"`,
            `"hardware"`, `"unregistered"` (vLLM does not list the architecture) or
            `"not_understood"`. Later releases may add kinds.
        message: What is wrong, with the values.
        remedy: What to do about it.
    """

    kind: ProblemKind
    message: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.message}; {self.remedy}"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Whether a model fits some GPUs, from `sdk.plan`. A figure that cannot be told is `None`.

    `print` shows it as `sdk plan` does, and a notebook draws its memory.

    Attributes:
        model: The hub's name, or the path.
        gpu: The device's name.
        gpus: How many of them.
        engine: `"llamacpp"` for GGUF, and otherwise `"mlx"` on a Mac and `"vllm"` on NVIDIA's GPUs.
        fits: `True` if there is no problem. `None` if it cannot be told: the architecture is not
            understood or vLLM does not list it, and nothing else is wrong.
        problems: Each with its remedy.
        dtype: That of the activations and the unquantised weights, once the model is loaded.
        weight_bytes: The whole model in that dtype, with its vision encoder and every expert.
        kv_bytes_per_token: What a token adds to the KV cache, on all the GPUs together. A layer
            with a sliding window stops growing at its window, and a recurrent one adds nothing.
        kv_bytes_per_request: The most that a request of `context_length` tokens takes on all the
            GPUs together, with recurrent states, and the engine's blocks and padding.
        context_length: The length of request that was planned for.
        max_context: The longest that one request can be, within the model's own limit.
        max_concurrency: How many requests of `context_length` tokens the cache holds at once.
            It is 0 or `None` if the model does not fit.
        tensor_parallel_sizes: The numbers of GPUs that vLLM can shard the model across.
        memory: The bytes of one GPU, by use: `"weights"`, `"overhead"` (an estimate), `"kv_cache"`
            (what is left for it), `"prefix_cache"` (where that is apart) and `"reserved"`.
        memory_bytes: All that one GPU has.
        load_call: The `sdk.load` call to use, as Python. `None` if the model does not fit.
        notes: What was assumed or estimated, with its source.
    """

    model: str
    gpu: str
    gpus: int
    engine: EngineName
    fits: bool | None
    problems: tuple[PlanProblem, ...]
    dtype: str
    weight_bytes: int
    kv_bytes_per_token: int | None
    kv_bytes_per_request: int | None
    context_length: int | None
    max_context: int | None
    max_concurrency: int | None
    tensor_parallel_sizes: tuple[int, ...] | None
    memory: Mapping[str, int]
    memory_bytes: int
    load_call: str | None
    notes: tuple[str, ...]

    if TYPE_CHECKING:  # `views` gives it this, and `__str__`.

        def _repr_html_(self) -> str: ...
