"""How llama.cpp runs a GGUF file, with all of its layers on the GPUs."""

import re

from sdk._display.sizes import size_text
from sdk._engines.rope import gguf_fixed_length
from sdk._models.gguf import projectors
from sdk._models.sizing.model_files import ModelFiles
from sdk._models.sizing.weights import DTYPE_BYTES
from sdk._plan.deployment import Deployment, Setup
from sdk._plan.gguf_architecture import GgufArchitecture
from sdk._plan.gguf_header import read_header
from sdk._plan.layers import Layer, NotUnderstoodError
from sdk._types.errors import InvalidRequestError
from sdk._types.gguf_names import parts_of

_FILE_TYPES = {0: "float32", 1: "float16", 32: "bfloat16"}
_LAYER = re.compile(r"blk\.(\d{1,9})\.")


class LlamaCppDeployment(Deployment):
    engine = "llamacpp"

    def __init__(self, setup: Setup, files: ModelFiles, name: str) -> None:
        super().__init__(setup)
        settings, tensors = read_header(files, name)
        for part in parts_of(name)[1:]:
            tensors |= read_header(files, part).tensor_bytes
        file_type = settings.get("general.file_type")
        own = _FILE_TYPES.get(file_type) if isinstance(file_type, int) else None
        if setup.request.dtype not in ("auto", own):
            raise InvalidRequestError(
                f'dtype is "{setup.request.dtype}", but llama.cpp runs {name} as it is stored; '
                "leave dtype out, or give another file"
            )
        self.dtype = own or "float16"
        self._layers: list[Layer] | None = None
        try:
            known = GgufArchitecture(settings)
            sizes = known.size("embedding_length"), known.size("context_length")
            if not all(sizes):
                raise NotUnderstoodError("its embedding_length or its context_length is 0")
            original = known.size("rope.scaling.original_context_length", default=0)
            fixed = gguf_fixed_length(settings.get(f"{known.name}.rope.scaling.type"), original)
            self._layers = known.layers(DTYPE_BYTES[self.dtype])
            self.hidden_size, length = sizes
            self.set_context(length, length, fixed)
            tensors = {
                key: size
                for key, size in tensors.items()
                if not (layer := _LAYER.match(key)) or int(layer[1]) < known.layer_count
            }
        except NotUnderstoodError as reason:
            self.not_understood(reason)
        self.weight_bytes = sum(tensors.values())
        if projector := projectors.listed(setup.request, name, list(files.sizes)):
            self.weight_bytes += (size := files.sizes[projector])
            self.notes.append(f"The projector for images, {size_text(size)}, is counted.")
        self._offloaded = self.weight_bytes
        if not setup.device.is_mac:
            # The input embeddings stay on the host. Tied ones are on the GPU too, as the output.
            self._offloaded -= tensors.get("per_layer_token_embd.weight", 0)
            self._offloaded -= tensors.get("token_embd.weight", 0) * ("output.weight" in tensors)
        if setup.gpus > 1:
            self.notes.append("llama.cpp gives each GPU whole layers; an even split is assumed.")

    def weights_on_each(self, gpus: int) -> int:
        return -(-self._offloaded // gpus)

    def layers(self, gpus: int, is_fp8: bool) -> list[Layer] | None:
        return self._layers

    def options(self, cache_bytes: int) -> dict[str, object]:
        if self.setup.device.is_mac:
            return super().options(cache_bytes)
        # A quarter of `cache_bytes` is for the prefix cache, which is in the host's memory.
        return {"n_gpu_layers": -1} | super().options(cache_bytes * 4 // 3)
