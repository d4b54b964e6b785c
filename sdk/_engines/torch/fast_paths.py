"""Turn on each fast path that gives the plain one's results. The log names those that do not."""

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass

import torch
import transformers

from sdk._engines.interface import Sampling, TokenRequest
from sdk._engines.torch import fusion
from sdk._engines.torch.attention import Unsupported
from sdk._engines.torch.batched_runner import BatchedRunner
from sdk._engines.torch.cuda_graphs import SIZES, Capture, CudaCapture, StepGraphs
from sdk._engines.torch.fp8 import Fp8Linear
from sdk._engines.torch.lora import Lora
from sdk._engines.torch.sampler import Choose, SamplerState, choose_plainly
from sdk._engines.torch.stacked_lora import StackedLora
from sdk._engines.torch.trials import made_up, require_agreement, try_prompts
from sdk._types.errors import ModelLoadError
from sdk._types.options import TorchOptions

_TRIAL_LENGTH = 300  # The attention kernel takes up to 128 keys at a time, and this is several.


@dataclass(frozen=True)
class GpuPaths:
    """The fast paths of CUDA. With Triton's interpreter, a test can run them on a CPU."""

    kernels: bool = False
    looks_ahead: bool = False
    compiler: str | None = None
    make_capture: Callable[[], Capture] | None = None

    @classmethod
    def of(cls, devices: set[torch.device], options: TorchOptions) -> "GpuPaths":
        if [device.type for device in devices] != ["cuda"]:
            return cls()
        return cls(
            kernels=options.get("triton", True),
            looks_ahead=True,
            compiler="inductor" if options.get("compile", True) else None,
            make_capture=CudaCapture if options.get("cuda_graphs", True) else None,
        )


@contextlib.contextmanager
def optional(name: str) -> Iterator[ExitStack]:
    """What is put on the stack is undone if the block fails."""
    try:
        with ExitStack() as undo:
            yield undo
            undo.pop_all()
    except Exception as error:  # torch may have changed, and a model's code may object in any way.
        _require_working_gpu(name)
        print(f"{name} is off for this model: {error}", file=sys.stderr)


def _require_working_gpu(name: str) -> None:
    """After a kernel's fault, CUDA refuses all further work in the process."""
    try:
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
    except RuntimeError as error:
        cause = str(error).partition("\n")[0]
        raise ModelLoadError(
            f'{name} failed on this GPU ({cause}); load the model with options={{"triton": False}}'
        ) from error


def stack_adapters(runner: BatchedRunner, adapters: Mapping[str, Lora]) -> None:
    apart = set(runner.mixers.modules if runner.mixers else ())  # These see a segment at a time.
    apart |= {m for name, m in runner.model.named_modules() if name.endswith(".experts")}
    modules = {runner.model.get_input_embeddings()}
    modules |= {module for layer in fusion.decoder_layers(runner) for module in layer.modules()}
    modules -= {module for each in apart for module in each.modules()}
    with optional("Batching adapters together") as undo:
        runner.stacked_lora = stacked = StackedLora(adapters, modules)
        undo.callback(stacked.remove)
        undo.callback(setattr, runner, "stacked_lora", None)
        names, prompt = [None, *stacked.numbers][: runner.max_num_seqs], made_up(4)
        expected = []
        for name in names:
            with contextlib.nullcontext() if name is None else adapters[name].attached():
                expected.append(try_prompts(runner, [prompt], [3]))
        mixed = try_prompts(runner, [prompt] * len(names), [3 * len(names)], names)
        require_agreement(mixed, torch.cat(expected), runner.model.dtype)


def use_fp8_kernel(model: transformers.PreTrainedModel) -> None:
    layers = [module for module in model.modules() if isinstance(module, Fp8Linear)]
    if not layers:
        return
    with optional("The FP8 kernel"):
        from sdk._engines.torch.kernels.fp8 import multiply

        dtype = model.get_input_embeddings().get_parameter("weight").dtype
        for layer in {(each.weight.shape, *each.block): each for each in layers}.values():
            for rows in (1, 20, 70):  # Each has a kernel of its own.
                inputs = torch.randn(rows, layer.in_features, device=layer.weight.device).to(dtype)
                own = inputs, layer.weight, layer.scales, layer.block
                require_agreement(multiply(*own), layer.multiply(*own), dtype)
        for layer in layers:
            layer.multiply = multiply


def sampling_kernel(vocab_size: int, device: torch.device) -> Choose:
    """The two have other noise. So each filter is set to leave one token, or a known few."""
    with optional("The sampling kernel"):
        from sdk._engines.torch.kernels.sampling import choose

        filters = [(0.0, 0.0, 0, 1.0), (2.0, 1.0, 0, 1.0), (2.0, 0.0, 1, 1.0), (2.0, 0.0, 0, 1e-6)]
        states = [
            SamplerState(
                TokenRequest(
                    id=seed,
                    prompt=[],
                    max_tokens=1,
                    stop_tokens=frozenset(),
                    logprobs=None,
                    sampling=Sampling(temperature=t, min_p=m, top_k=k, top_p=p, seed=seed),
                )
            )
            for seed, (t, m, k, p) in enumerate([*filters, *[(9.0, 0.0, 3, 1.0)] * 12])
        ]
        logits = (torch.randperm(vocab_size, device=device) / vocab_size).repeat(len(states), 1)
        chosen, best = choose(logits, states).tolist(), logits[0].topk(3).indices.tolist()
        drawn = set(chosen[len(filters) :])
        if set(chosen[: len(filters)]) != {best[0]} or not drawn <= {*best} or len(drawn) < 2:
            raise Unsupported("its tokens change")
        return choose
    return choose_plainly


def speed_up(runner: BatchedRunner, paths: GpuPaths, context_length: int, *, fuses: bool) -> None:
    """Each builds on the attention kernel. Without `fuses`, the model's layers stay as they are."""
    long = max(min(_TRIAL_LENGTH, context_length - 1), 4)
    prompts = [made_up(length) for length in (long, 2, 4)]

    def trial() -> torch.Tensor:
        """Rows of one token, of prompts alone, and of both kinds, which are compiled apart."""
        alone = try_prompts(runner, prompts[:1], [long])
        return torch.cat([alone, try_prompts(runner, prompts, [long // 2, long + 4])])

    check = functools.partial(require_agreement, expected=trial(), dtype=runner.model.dtype)
    has_kernel = False
    with optional("The attention kernel") as undo:
        from sdk._engines.torch.kernels.attention import KernelAttention
        from sdk._engines.torch.kernels.pool import copy_rows

        undo.callback(setattr, runner, "make_attend", runner.make_attend)
        runner.make_attend = KernelAttention(runner.attention.layers, runner.kv).begin
        if runner.mixers is not None:
            undo.callback(setattr, runner.mixers.pool, "copy_rows", None)
            runner.mixers.pool.copy_rows = copy_rows
        check(trial())
        has_kernel = True
    if has_kernel and fuses:
        with optional("Merging projections") as undo:
            fusion.merge_projections(fusion.decoder_layers(runner), undo)
            check(trial())
        if paths.compiler is not None:
            with optional("Compiling") as undo:
                fusion.compile_layers(runner, undo, paths.compiler)
                check(trial())
    if has_kernel and paths.make_capture is not None:
        with optional("CUDA graph capture") as undo:
            _capture_graphs(runner, paths.make_capture(), context_length, undo)


def _capture_graphs(
    runner: BatchedRunner, capture: Capture, context_length: int, undo: ExitStack
) -> None:
    # A graph keeps the memory of its step, which has several copies of each recurrent state.
    most = min(runner.max_num_seqs, runner.mixers.pool.max_rows if runner.mixers else SIZES[-1])
    sizes = [size for size in SIZES if size <= most]
    adapters = list(runner.stacked_lora.numbers if runner.stacked_lora else ())

    def trial() -> torch.Tensor:
        """A prompt shows each size. A hybrid model's graphs take only decoding."""
        lengths = [] if runner.mixers else [size for size in sizes if size < context_length]
        rows = [try_prompts(runner, [made_up(length + 1)], [length]) for length in lengths]
        for count, names in ((1, []), (3, []), (3, adapters[-2:])):
            rows.append(try_prompts(runner, map(made_up, range(2, 2 + count)), [9], names))
        return torch.cat(rows)

    expected = trial()
    runner.decode_graph = StepGraphs(runner, sizes, capture)
    undo.callback(setattr, runner, "decode_graph", None)
    require_agreement(trial(), expected, runner.model.dtype)
