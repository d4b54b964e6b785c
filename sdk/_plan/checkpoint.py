"""A checkpoint in Hugging Face's format, and how MLX runs it."""

from pathlib import Path

from sdk._display.sizes import size_text
from sdk._engines.rope import Rope
from sdk._models import model_kind
from sdk._models.model_config import PROCESSORS, ModelConfig, text_config
from sdk._models.sizing.model_files import ModelFiles
from sdk._models.sizing.safetensors_headers import candidates, read_tensors
from sdk._models.sizing.weights import Weights
from sdk._plan.architecture import Architecture, malformed
from sdk._plan.deployment import Deployment, Setup
from sdk._plan.layers import Layer, NotUnderstoodError
from sdk._types.errors import ModelLoadError, SDKError

_CONTEXT_KEYS = (
    "max_position_embeddings original_max_position_embeddings rope_parameters model_type"
)


class SafetensorsDeployment(Deployment):
    def __init__(self, setup: Setup, files: ModelFiles) -> None:
        super().__init__(setup)
        self.config = _read_config(files)
        self.quantization = _quantization(files, self.config)
        text = text_config(self.config)
        self.architecture: Architecture | None = None
        self.rope: list[Rope] = []
        self.is_pooling = "modules.json" in files.sizes
        try:
            if self.is_pooling:
                raise NotUnderstoodError("it is an embedding model or a cross-encoder")
            model_kind.require_language_model(Path(files.place), self.config)
            self._understand(known := Architecture(self.config))
            text |= {"tie_word_embeddings": known.is_tied, "num_hidden_layers": known.layer_count}
        except NotUnderstoodError as reason:
            self.not_understood(reason)
        except (SDKError, ImportError):
            raise
        except Exception as error:  # transformers has many, and checks some values only when read.
            if "auto_map" not in self.config:
                raise malformed(f"{type(error).__name__}: {error}") from error
            self.not_understood("transformers refuses its config, which its own code may read")
        self.weights = Weights(read_tensors(files), text)
        self._require_its_own_weights(files)
        self.dtype = self.choose_dtype()
        self.language_bytes = self.weights.total(self.weights.language, self.dtype)
        self.encoder_bytes = self.weights.total(self.weights.encoders, self.dtype)
        self._sees = "vision_config" in self.config and any(n in files.sizes for n in PROCESSORS)
        self.weight_bytes = self.language_bytes + self.encoder_bytes
        if unused := self.weights.unused_bytes:
            self.notes.append(
                f"{size_text(unused)} of the checkpoint is not loaded: multi-token prediction, a "
                "copy of tied embeddings, or buffers."
            )

    def _understand(self, architecture: Architecture) -> None:
        """Whatever can be refused is read now."""
        architecture.layers(1, "float32", is_fp8=False, is_mlx=self.setup.device.is_mac)
        architecture.undivided(1)
        hidden_size, own = map(architecture.size, ("hidden_size", "max_position_embeddings"))
        stated = ModelConfig(Path(), {k: architecture.get(k) for k in _CONTEXT_KEYS.split()}, {})
        self.architecture, self.hidden_size, self.rope = architecture, hidden_size, stated.rope
        self.set_context(own, stated.longest_context or own, stated.fixed_rope_context)

    def _require_its_own_weights(self, files: ModelFiles) -> None:
        shapes = {name: tensor.shape for name, tensor in self.weights.language.items()}
        if self.architecture and (conflict := self.architecture.conflict(shapes)):
            raise ModelLoadError(
                f"the config of {files.place} has {conflict}; they are of two models"
            )

    def choose_dtype(self) -> str:
        asked = self.setup.request.dtype
        return self.weights.dtype if asked == "auto" else asked

    def layers(self, gpus: int, is_fp8: bool) -> list[Layer] | None:
        if self.architecture is None:
            return None
        is_mlx = self.setup.device.is_mac
        return self.architecture.layers(gpus, self.dtype, is_fp8=is_fp8, is_mlx=is_mlx)


class MlxDeployment(SafetensorsDeployment):
    engine = "mlx"

    def __init__(self, setup: Setup, files: ModelFiles) -> None:
        super().__init__(setup, files)
        if self.encoder_bytes:
            use = "counted, as with the mlx-vlm extra" if self._sees else "left out"
            self.notes.append(f"The encoders, {size_text(self.encoder_bytes)}, are {use}.")
        window = self.architecture.window_that_mlx_ignores if self.architecture else None
        if window and window < (self.own_context or 0):
            self.own_context = window
            self.notes.append(
                f"mlx-lm ignores this model's sliding window, so its answers are exact only up to "
                f"{window:,} tokens. The context ends there unless context_length is given."
            )
        if (method := self.quantization.get("quant_method")) not in (None, "mxfp4", "mxfp8"):
            self.add_problem(
                "not_understood",
                f"mlx-lm converts or refuses {str(method)[:40]!r} weights, so their size in memory "
                "is not known",
                "plan for a checkpoint that is quantised for MLX, or for a GGUF file",
            )

    def weights_on_each(self, gpus: int) -> int:
        return self.language_bytes + self.encoder_bytes * self._sees


def _read_config(files: ModelFiles) -> dict[str, object]:
    has_config = "config.json" in files.sizes  # Some trainers save the base's beside an adapter.
    if "adapter_config.json" in files.sizes and not (has_config and candidates(files)):
        raise ModelLoadError(f"{files.place} is a PEFT adapter; plan for its base model")
    if has_config:
        return files.read_json("config.json")
    raise ModelLoadError(
        f"{files.place} has no config.json; give a model in Hugging Face's format, or a GGUF file"
    )


def _quantization(files: ModelFiles, config: dict[str, object]) -> dict[str, object]:
    """ModelOpt once wrote a file of its own, and may nest its settings."""
    inner = config.get("text_config")
    found = config.get("quantization_config")
    found = found or (inner.get("quantization_config") if isinstance(inner, dict) else None)
    if not found and "hf_quant_config.json" in files.sizes:
        found = {"quant_method": "modelopt"} | files.read_json("hf_quant_config.json")
    if not isinstance(found, dict):
        return {}
    return found | (nested if isinstance(nested := found.get("quantization"), dict) else {})
