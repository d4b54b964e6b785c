"""How vLLM runs a checkpoint on NVIDIA's GPUs, and what it would refuse."""

import math
import re
from collections import Counter

from sdk._display.sizes import size_text
from sdk._engines.memory import room_for_others
from sdk._engines.vllm.rope import require_applied
from sdk._models.model_config import is_mlx_quantized
from sdk._models.sizing.model_files import ModelFiles
from sdk._plan import quantization, vllm_support
from sdk._plan.checkpoint import SafetensorsDeployment
from sdk._plan.deployment import GIB, Setup
from sdk._plan.layers import Layer, paged_bytes

_MOST_GPUS = 128
_FINEST_EXPERT_BLOCK = 32  # vLLM splits the FP8 blocks of experts, and of no other layer.
_LEAST_KIMI_SHARD = 256  # vLLM pads each GPU's part of Kimi Linear's experts to this width.
_LEAST_MARGIN, _MARGIN_OF_ACTIVATIONS = GIB, 0.75  # What vLLM leaves free, whatever its share.
_CUDA_GRAPHS, _COMMUNICATION, _AT_STEP_TOKENS = 0.67 * GIB, 1.79 * GIB, 8192
_VLLM = f"vLLM {vllm_support.RELEASE}"
_REPLICATED = re.compile(
    r"\.(gate|router|shared_expert_gate|q_a_proj|kv_a_proj_with_mqa|indexer|f_a_proj|g_a_proj"
    r"|fc[12]_latent_proj|per_layer_input_gate|per_layer_projection)\.|(^|\.)wpe\."
)
_KV_PROJECTION = re.compile(r"layers\.(\d{1,9})\.self_attn\.[kv]_proj\.")
_DENSE_MLP = re.compile(r"\.mlp\.down_proj\.")
_MODELOPT = {"FP4": "modelopt_fp4", "MXFP8": "mxfp8", "INT8": "modelopt_int8"}
_MODELOPT |= {"MIXED": "modelopt_mixed"}


class VllmDeployment(SafetensorsDeployment):
    engine = "vllm"
    shares_in_flight = measures_context = True

    def __init__(self, setup: Setup, files: ModelFiles) -> None:
        super().__init__(setup, files)
        device = setup.device
        is_large = device.memory >= 70 * GIB and not device.name.startswith("A100")
        self.step_tokens = 16_384 if is_large else 8192
        self.in_flight_tokens = 2 * self.step_tokens  # It schedules a step ahead.
        stated = quantization.stated_cache(self.quantization)
        self._is_fp8_stated = stated == "fp8"
        if self.architecture and stated not in (None, "fp8") and not setup.is_fp8:
            self.not_understood(f"its checkpoint asks for a KV cache in {stated}")
            self.architecture = None
        self._has_dense_mlp = any(map(_DENSE_MLP.search, self.weights.language))
        self._shardable = self._by_most_shards()
        if not self.is_pooling:  # vLLM lists those apart.
            self._check_registered()
        self._check_quantization()
        self._check_device()
        if self.architecture is not None:
            self._check_sharding()
            require_applied(self.rope)
            if not any(each.rope_type == "linear" for each in self.rope):
                self.longest_context = self.own_context
        if self.encoder_bytes:
            use = "counted whole on each GPU" if self._sees else "left out, with no processor"
            self.notes.append(f"The encoders, {size_text(self.encoder_bytes)}, are {use}.")
        if self._is_fp8_stated:
            self.notes.append("The checkpoint asks for an FP8 KV cache, which vLLM then uses.")

    def choose_dtype(self) -> str:
        if (asked := self.setup.request.dtype) != "auto":
            return asked
        stated = str(self.config.get("dtype") or self.config.get("torch_dtype") or "")
        own = stated if stated in ("float32", "float16", "bfloat16") else self.weights.dtype
        usable = [name for name in ("bfloat16", "float16") if not self._refusal_of(name)]
        chosen = own if own in usable else [*usable, "float32"][0]
        if chosen != own:
            self.notes.append(f"vLLM runs this {own} checkpoint in {chosen} on this GPU.")
        return chosen

    def weights_on_each(self, gpus: int) -> int:
        shards = (-(-size // min(gpus, most)) for most, size in self._shardable.items())
        return sum(shards) + self._expert_padding(gpus) + self.encoder_bytes * self._sees

    def layers(self, gpus: int, is_fp8: bool) -> list[Layer] | None:
        return super().layers(gpus, is_fp8 or self._is_fp8_stated)

    def request_bytes(self, layers: list[Layer], gpus: int, length: int, in_flight: int) -> int:
        return gpus * paged_bytes(layers, length, in_flight)

    def token_bytes(self, layers: list[Layer], gpus: int) -> int:
        return gpus * super().token_bytes(layers, gpus)

    def activation_bytes(self) -> float:
        return super().activation_bytes() * (self.step_tokens / _AT_STEP_TOKENS)

    def overheads(self, gpus: int) -> dict[str, int]:
        own = {"CUDA graphs": int(_CUDA_GRAPHS), "communication": int(_COMMUNICATION * (gpus > 1))}
        return super().overheads(gpus) | own

    def usable_memory(self, gpus: int, share: float | None) -> tuple[float, str]:
        memory = self.setup.device.memory
        margin = max(_LEAST_MARGIN, _MARGIN_OF_ACTIVATIONS * int(self.activation_bytes()))
        note = "vLLM uses all of the memory but a margin. Before 0.34 it used 92% by default."
        if share is None and gpus == 1:
            margin = max(margin, room_for_others(memory - self.weights_on_each(gpus)))
            note = "`sdk.load` leaves up to 4 GiB free, for an embedder and a reranker."
        return min(memory * (share or 1), memory - margin), note

    def fullest_share(self) -> float | None:
        """On one GPU, an unset share leaves room for other models."""
        share = int(100 * (1 - _LEAST_MARGIN / self.setup.device.memory)) / 100
        return share if share and self.setup.gpus == 1 else None

    def can_use(self, gpus: int) -> bool:
        return self.tensor_parallel_sizes is None or gpus in self.tensor_parallel_sizes

    def can_use_fp8(self) -> bool:
        is_latent = self.architecture is not None and self.architecture.is_latent
        return not self.setup.device.lacks(89 if is_latent else 80)

    def options(self, cache_bytes: int) -> dict[str, object]:
        wanted = {
            "tensor_parallel_size": self.setup.gpus if self.setup.gpus > 1 else None,
            "kv_cache_dtype": "fp8" if self.setup.is_fp8 else None,
            "gpu_memory_utilization": self.setup.share,
        }
        return {name: value for name, value in wanted.items() if value is not None}

    def _expert_padding(self, gpus: int) -> int:
        known = self.architecture
        if gpus == 1 or known is None or known.model_type != "kimi_linear":
            return 0
        width = known.get("moe_intermediate_size")
        if not isinstance(width, int) or not 0 < width < _LEAST_KIMI_SHARD * gpus:
            return 0
        experts = {name: t for name, t in self.weights.language.items() if ".experts." in name}
        padding = _LEAST_KIMI_SHARD - width // gpus
        return self.weights.total(experts, self.dtype) * padding // width

    def _by_most_shards(self) -> Counter[int]:
        """Bytes, by the most GPUs that they are split across. Beyond that they are repeated."""
        sizes, known = Counter[int](), self.architecture
        for name, tensor in self.weights.language.items():
            most = 1 if len(tensor.shape) < 2 or _REPLICATED.search(name) else 2**31
            copies = 1
            if known and (layer := _KV_PROJECTION.search(name)):
                most = known.repeated_beyond(int(layer[1])) or most
                # Where Gemma 4 has one matrix for keys and values, vLLM holds it twice.
                copies += name.replace(".k_proj.", ".v_proj.") not in self.weights.language
            sizes[most] += copies * self.weights.size_of(name, tensor, self.dtype)
        return sizes

    def _undivided(self, gpus: int) -> str | None:
        assert self.architecture is not None
        if what := self.architecture.undivided(gpus):
            return what
        blocks = quantization.block_sizes(self.quantization)
        sizes = [*blocks, *quantization.group_sizes(self.quantization)]
        if gpus == 1 or not sizes:
            return None
        groups = {"intermediate_size": math.lcm(*sizes)} if self._has_dense_mlp else {}
        if blocks:
            is_stated = self.architecture.get("moe_intermediate_size")
            name = "moe_intermediate_size" if is_stated else "intermediate_size"
            groups.setdefault(name, math.gcd(*blocks, _FINEST_EXPERT_BLOCK))
        for name, each in groups.items():
            if isinstance(size := self.architecture.get(name), int) and size % (gpus * each):
                return f"{name} of {size:,} into whole quantisation groups of {each}"
        return None

    def _check_sharding(self) -> None:
        sizes = [n for n in range(1, _MOST_GPUS + 1) if not self._undivided(n)]
        self.tensor_parallel_sizes, gpus = tuple(sizes), self.setup.gpus
        if gpus not in sizes:
            what = self._undivided(gpus) or f"layers, since the limit is {_MOST_GPUS} GPUs"
            self.add_problem(
                "tensor_parallel",
                f"{gpus:,} GPUs do not divide the model's {what}",
                f"choose the number of GPUs from {', '.join(map(str, sizes))}",
            )

    def _check_registered(self) -> None:
        listed = self.config.get("architectures")
        names = [str(name)[:100] for name in listed] if isinstance(listed, list) else []
        if not vllm_support.ARCHITECTURES.intersection(names):
            what = f"the architecture {names[0]!r}" if names else "a config with no architectures"
            self.add_problem(
                "unregistered",
                f"{_VLLM} does not register {what}",
                "its fallback to transformers' code may run it; else use a newer vLLM "
                'or engine="torch"',
            )

    def _check_quantization(self) -> None:
        method, device = self.quantization.get("quant_method"), self.setup.device
        if is_mlx_quantized(self.config):
            message = "this checkpoint is quantised for MLX, which vLLM cannot read"
            remedy = "plan for a Mac, as in mac-36GB, or for the original checkpoint"
            self.add_problem("quantization", message, remedy)
            return
        if method is None:
            return
        name = kernel = str(method).lower()[:40]
        if name == "modelopt":
            algorithm = str(self.quantization.get("quant_algo"))
            kernel = next((own for part, own in _MODELOPT.items() if part in algorithm), name)
        kernel = "inc" if name == "auto-round" else kernel
        if kernel not in vllm_support.QUANTIZATIONS:
            message = f"{_VLLM} has no quantisation method {name!r}"
            remedy = "use an FP8, AWQ, GPTQ or compressed-tensors checkpoint, or a plugin for it"
        elif setting := quantization.refused_setting(self.quantization):
            message = f"{_VLLM} refuses {setting[:100]}"
            remedy = "use 4-bit AWQ, FP8, or symmetric 4-bit or 8-bit weights in their own order"
        elif device.lacks(least := vllm_support.QUANTIZATIONS[kernel] or 0):
            message = self._lacking(f"{name} weights need", least)
            remedy = "use an AWQ or GPTQ checkpoint, or a newer GPU"
        else:
            self.notes.append(f"The {name} weights are counted as stored; kernels may pad them.")
            return
        self.add_problem("quantization", message, remedy)

    def _check_device(self) -> None:
        device, known = self.setup.device, self.architecture
        if device.capability is None:
            self.notes.append(
                "With no card named, its dtypes and quantisations are not checked, and CUDA is "
                "taken to see all of its memory. Of an L40S's 48GB it sees about 44.5."
            )
        if message := self._refusal_of(self.dtype):
            remedy = "leave dtype out, and vLLM takes one that it can use"
            self.add_problem("dtype", message, remedy)
        if (self.setup.is_fp8 or self._is_fp8_stated) and not self.can_use_fp8():
            least = 89 if known and known.is_latent else 80
            message = self._lacking("this model's FP8 KV cache needs", least)
            remedy = "leave kv_cache_dtype out, with a checkpoint that does not ask for it"
            self.add_problem("dtype", message, remedy)
        if known and known.is_sparse and device.lacks(90):
            message, remedy = self._lacking("sparse attention needs", 90), "use an H100 or newer"
            self.add_problem("hardware", message, remedy)

    def _refusal_of(self, dtype: str) -> str | None:
        if dtype == "bfloat16" and self.setup.device.lacks(80):
            return self._lacking("bfloat16 needs", 80)
        if (
            dtype == "float16"
            and (kind := self.config.get("model_type")) in vllm_support.NO_FLOAT16
        ):
            return f"vLLM refuses float16 for {kind}, which overflows in it"
        return None

    def _lacking(self, what: str, least: int) -> str:
        device = self.setup.device
        has = (device.capability or 0) / 10
        return f"{what} compute capability {least / 10}, and the {device.name} has {has}"
