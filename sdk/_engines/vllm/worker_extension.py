"""What the SDK does inside vLLM's workers. It uses vLLM's internals, each behind a guard."""

import sys
from typing import Any

import torch

from sdk._engines.lora import Shapes


class WorkerExtension:
    """vLLM mixes this into each of its workers."""

    def lora_shapes(self, names: list[str]) -> Shapes:
        from sdk._engines.vllm.adapters import lora_shapes  # The rest needs no import of vLLM.

        return lora_shapes(_of_runner(self, "get_model")(), names)

    def clamp_sampled_tokens(self) -> None:
        """Triton's argmax of NaN can be past the vocabulary, and embedding that ends CUDA's use.

        The next step embeds it before the SDK has seen the NaN and removed the request.
        """
        sampler = _of_runner(self, "sampler")
        if (sample := getattr(sampler, "sample", None)) is None:
            return

        def clamped(logits: torch.Tensor, *more: object, **named: object) -> tuple[object, ...]:
            tokens, *rest = sample(logits, *more, **named)
            return tokens.clamp(0, logits.shape[-1] - 1), *rest

        sampler.sample = clamped

    def skip_token_ranks(self) -> None:
        """Nothing reads them, and in 0.32 the first request would wait for their compiling."""
        module: Any = sys.modules.get("vllm.v1.sample.sampler")
        if hasattr(module, "batched_count_greater_than"):
            module.batched_count_greater_than = lambda rows, _: rows.new_ones(len(rows)).long()

    @torch.inference_mode()
    def zero_kv_cache(self) -> None:
        layers = _of_runner(self, "kv_caches") or []
        if extensible := _of_runner(self, "extensible_kv_cache"):
            # In some layouts, `kv_caches` also spans addresses that have no memory behind them.
            layers = map(extensible.buffer.segment_view, range(extensible.buffer.num_segments))
        for layer in layers:
            for tensor in layer if isinstance(layer, list | tuple) else [layer]:
                tensor.zero_()

    def peak_cuda_memory(self) -> int:
        """The extensible KV cache is mapped by the driver, so torch does not count it."""
        mapped: int = getattr(_of_runner(self, "extensible_kv_cache"), "physical_bytes", 0)
        return torch.cuda.max_memory_allocated() + mapped


def _of_runner(worker: object, name: str) -> Any:
    return getattr(getattr(worker, "model_runner", None), name, None)
