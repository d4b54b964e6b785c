"""Open a GGUF file on its devices, for either kind of engine."""

import os
import sys
from collections.abc import Callable
from typing import TypeAlias, TypeVar

import llama_cpp
import msgspec

from sdk._engines.cores import FreeCores, physical_cores
from sdk._engines.interface import EngineConfig, EngineFacts
from sdk._engines.llamacpp.model import LlamaModel
from sdk._types.errors import EngineUnavailableError, InvalidRequestError, ModelLoadError
from sdk._types.options import LlamaCppOptions

_DTYPES = {"F32": "float32", "F16": "float16", "BF16": "bfloat16"}
_ALL_LAYERS = -1

_Engine = TypeVar("_Engine")
_Maker: TypeAlias = Callable[[LlamaModel, int, LlamaCppOptions], _Engine]


def with_model(config: EngineConfig, make: _Maker[_Engine]) -> _Engine:
    """`make` an engine, with as much of the model on the GPU as is asked for or fits."""
    if config.pooling and config.adapters:
        raise ModelLoadError("only a language model takes an adapter; merge it into this model")
    options = msgspec.convert(config.options, LlamaCppOptions)
    has_gpu = llama_cpp.llama_supports_gpu_offload()
    if "n_gpu_layers" in options:
        if options["n_gpu_layers"] and not has_gpu:
            raise EngineUnavailableError(
                "n_gpu_layers asks for a GPU, and this build of llama-cpp-python finds none; "
                "leave it out, or install a build for CUDA, Metal or Vulkan"
            )
        return _load(config, options, options["n_gpu_layers"], make)
    if has_gpu:
        try:
            return _load(config, options, _ALL_LAYERS, make)
        except (ModelLoadError, MemoryError, RuntimeError) as error:
            print(f"GPU offload is off (n_gpu_layers offloads a part): {error}", file=sys.stderr)
    return _load(config, options, 0, make)


def _load(
    config: EngineConfig, options: LlamaCppOptions, n_gpu_layers: int, make: _Maker[_Engine]
) -> _Engine:
    model = LlamaModel(config.path, n_gpu_layers=n_gpu_layers)
    try:
        if config.dtype not in ("auto", _DTYPES.get(model.file_type)):
            raise InvalidRequestError(
                f'dtype is "{config.dtype}", but {model.path.name} is {model.file_type}, and '
                "llama.cpp runs a file as it is; leave dtype out, or give another file"
            )
        return make(model, config.context_length, options)
    except BaseException:
        model.close()
        raise


def describe(model: LlamaModel, context_length: int) -> EngineFacts:
    return EngineFacts(
        version=llama_cpp.__version__,
        device=",".join(model.devices),
        dtype=_DTYPES.get(model.file_type, "float16"),
        quantization=None if model.file_type in _DTYPES else model.file_type,
        context_length=context_length,
        is_dtype_fixed=True,
    )


class Threads:
    """They spin as they wait for each other, so one without a core stalls every kernel."""

    def __init__(self, options: LlamaCppOptions) -> None:
        setting = os.environ.get("OMP_NUM_THREADS", "")
        fixed = options.get("threads") or (int(setting) if setting.isdecimal() else None)
        self._count = self.most = fixed or physical_cores()
        self._cores = None if fixed else FreeCores()

    def fitted(self) -> int:
        if free := self._cores and self._cores.measure():
            self._count = min(free, self.most)
        return self._count
