"""Which of a checkpoint's tensors an engine loads, and how many bytes they then take."""

import re
from collections import Counter
from collections.abc import Mapping

from sdk._engines.layer_names import ENCODER
from sdk._models.sizing.safetensors_headers import Tensor

DTYPE_BYTES = {"float32": 4, "float16": 2, "bfloat16": 2}
_FLOATS = {"F32": "float32", "F16": "float16", "BF16": "bfloat16"}

_OLD_BUFFER = re.compile(r"\.(attn\.(masked_)?bias|rotary_emb\.inv_freq|position_ids)$")
_LAYER = re.compile(r"(?:^|\.)layers\.(\d{1,9})\.")
_STACK = re.compile(r"(.*?)\.\d+\.")
_OUTPUT_HEAD = re.compile(r"(^|\.)lm_head\.weight$")
_EMBEDDING = re.compile(r"(^|\.)(embed_tokens|wte)\.weight$")


class Weights:
    def __init__(self, tensors: Mapping[str, Tensor], config: Mapping[str, object]) -> None:
        """`config` is the language model's, with `tie_word_embeddings` and its number of layers."""
        layers, drafts = config.get("num_hidden_layers"), config.get("num_nextn_predict_layers")
        is_tied = config.get("tie_word_embeddings") and any(map(_EMBEDDING.search, tensors))

        def is_unused(name: str) -> bool:
            if name.startswith(("mtp.", "model.mtp.")) or _OLD_BUFFER.search(name):
                return True
            if drafts and isinstance(layers, int) and (layer := _LAYER.search(name)):
                return int(layer[1]) >= layers
            return bool(is_tied and _OUTPUT_HEAD.search(name))

        self.language: dict[str, Tensor] = {}
        self.encoders: dict[str, Tensor] = {}
        """Those of images and sound."""
        self.unused_bytes = 0
        """Multi-token prediction, a second copy of tied embeddings, and old versions' buffers."""
        floats = Counter[str]()
        for name, tensor in tensors.items():
            if ENCODER.search(name):
                self.encoders[name] = tensor
            elif is_unused(name):
                self.unused_bytes += tensor.size
            else:
                self.language[name] = tensor
                if tensor.dtype in _FLOATS and name.endswith(".weight"):
                    floats[_FLOATS[tensor.dtype]] += tensor.size
        self.dtype = max(floats, key=floats.__getitem__, default="bfloat16")
        """That of most unquantised weights."""
        self._is_quantized = any(t.dtype not in _FLOATS and t.shape[1:] for t in tensors.values())

    def size_of(self, name: str, tensor: Tensor, dtype: str) -> int:
        """What is stored wider than the rest, such as a router or a scale, stays so."""
        if tensor.dtype not in _FLOATS:
            return tensor.size
        stored = DTYPE_BYTES[_FLOATS[tensor.dtype]]
        is_scale = self._is_quantized and stored == 4 and "scale" in name
        if is_scale or stored > DTYPE_BYTES[self.dtype]:
            return tensor.size
        return tensor.size // stored * DTYPE_BYTES[dtype]

    def total(self, tensors: Mapping[str, Tensor], dtype: str) -> int:
        return sum(self.size_of(name, tensor, dtype) for name, tensor in tensors.items())

    def least(self, dtype: str) -> int:
        """What any engine must hold: the largest stack of layers, and all that is in no stack.

        Another stack may be an encoder or a draft model that the engine leaves out.
        """
        stacks = Counter[str | None]()
        for name, tensor in self.language.items():
            size = self.size_of(name, tensor, dtype)
            if tensor.dtype == "F32":  # An engine may narrow even what was stored wider.
                size = tensor.size // 4 * DTYPE_BYTES[dtype]
            stacks[stack[1] if (stack := _STACK.match(name)) else None] += size
        return stacks.pop(None, 0) + max(stacks.values(), default=0)
