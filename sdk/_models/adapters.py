"""Read a PEFT folder. Each setting and tensor is applied, known to be harmless, or refused."""

import math
import re
from pathlib import Path

import msgspec
from msgspec import Struct

from sdk._engines.lora import Adapter, LoraLayer, SavedTensor
from sdk._engines.tensor_files import load_tensors
from sdk._models.model_config import read_json
from sdk._models.unknown_settings import unknown_settings
from sdk._types.errors import ModelLoadError

CONFIG = "adapter_config.json"
WEIGHTS = ("adapter_model.safetensors", "adapter_model.bin")

HARMLESS = {
    *("peft_version", "auto_mapping", "inference_mode", "runtime_config", "merge_weights"),
    # These act only in training.
    *("lora_dropout", "velora_config", "monteclora_config"),
    *("lora_dtype", "lorap_lr_ratio", "lorap_emb_lr"),  # ms-swift's.
    # Each is read only if another setting asks for it.
    *("eva_config", "loftq_config", "corda_config", "astra_config", "lora_ga_config"),
    *("megatron_core", "qalora_group_size"),
    # The tensors and the model's own layers tell these.
    *("task_type", "bias", "fan_in_fan_out"),
}
_KEEPS_THE_BASE = ("gaussian", "eva", "orthogonal", "mica", "nora")

_KEY = re.compile(
    r"(?:base_model\.model\.)?(?P<module>.+?)\.(?:"
    r"lora_(?P<linear>[AB])(?:\.default)?\.weight"
    r"|lora_embedding_(?P<embedding>[AB])(?:\.default)?"
    r"|(?P<training>lora_velora_embed|lora_monteclora_sampler)\b.*"
    r"|(?P<wrapped>base_layer\.)?(?P<parameter>weight|bias))"
)


class AdapterConfig(Struct):
    """The settings that are applied."""

    peft_type: str
    base_model_name_or_path: str = ""
    revision: str | None = None
    r: int = 8
    lora_alpha: float = 8
    use_rslora: bool = False
    rank_pattern: dict[str, int] = {}
    alpha_pattern: dict[str, float] = {}
    init_lora_weights: bool | str = True
    target_modules: list[str] | str = ".*"
    exclude_modules: list[str] | str = []
    layers_to_transform: list[int] | int = []
    layers_pattern: list[str] | str = []
    ensure_weight_tying: bool = False
    modules_to_save: list[str] = []

    def targets(self, module: str, *, is_table: bool) -> bool:
        """PEFT leaves out the tensors of any other. A table is the embedding or the head."""
        if _is_among(module, self.exclude_modules):
            return False
        if isinstance(targets := self.target_modules, str) and targets.lower() == "all-linear":
            return not is_table
        layers, stacks = self.layers_to_transform, self.layers_pattern
        if isinstance(targets, str) or module in targets or layers == []:
            return _is_among(module, targets)
        stacks = [stacks] if isinstance(stacks, str) and stacks else stacks
        starts = [rf"(?:^|.*?\.){stack}" for stack in stacks] or [r".*?\.[^.]*"]
        matches = (re.match(rf"{start}\.(?P<index>\d+)\.", module) for start in starts)
        index = next((int(match["index"]) for match in matches if match), None)
        is_chosen = index == layers if isinstance(layers, int) else index in layers
        return is_chosen and _is_among(module, targets)

    def rank_and_scale(self, module: str) -> tuple[int, float]:
        def is_named(pattern: str) -> bool:
            return re.match(rf"(.*\.)?({pattern})$", module) is not None

        rank = next((r for key, r in self.rank_pattern.items() if is_named(key)), self.r)
        alpha = next((a for key, a in self.alpha_pattern.items() if is_named(key)), self.lora_alpha)
        return rank, alpha / (math.sqrt(rank) if self.use_rslora else rank)


def is_adapter(folder: Path) -> bool:
    """Even beside a whole model, since nothing tells whether that has the adapter merged in."""
    is_left_over = _holds_model(folder) and not any((folder / name).is_file() for name in WEIGHTS)
    return (folder / CONFIG).is_file() and not is_left_over


def whole_model_note(folder: Path) -> str:
    """For the end of a refusal."""
    note = (
        f". {folder} also holds a whole model: to load that without the adapter, as you should if "
        "it is merged, move the adapter_* files out of the folder"
    )
    return note if _holds_model(folder) else ""


def base_of(folder: Path) -> tuple[str, str | None]:
    """An absolute path or a hub name, and its revision."""
    config = _config(folder)
    name = config.base_model_name_or_path
    if name and (path := Path(name).expanduser()).is_dir():
        return str(path.resolve()), None
    if not name or name.startswith((".", "/", "~")):
        raise ModelLoadError(
            f"the adapter in {folder} names {name!r} as its base model, which is not here; "
            "load the base, and give the adapter in adapters="
        )
    return name, config.revision


def read_adapter(folder: Path) -> Adapter:
    config = _config(folder)
    weights = next((folder / name for name in WEIGHTS if (folder / name).is_file()), None)
    if weights is None:
        raise ModelLoadError(f"{folder} has no {WEIGHTS[0]}; download or save the adapter again")
    try:
        return _adapter(weights, config, _shapes(weights))
    except (re.error, ValueError, ZeroDivisionError) as error:
        raise ModelLoadError(
            f"{folder / CONFIG} has a pattern or a rank that is not valid ({error}); correct it"
        ) from None


def _adapter(weights: Path, config: AdapterConfig, shapes: dict[str, tuple[int, ...]]) -> Adapter:
    folder, pairs, copies = weights.parent, dict[str, dict[str, str]](), []
    for key in shapes:
        if (match := _KEY.fullmatch(key)) is None or re.search(r"\.lora_", match["module"]):
            raise _unsupported(folder, f"has the tensor {key}")
        if any(re.search(rf"(^|\.){name}($|\.)", key) for name in config.modules_to_save):
            raise _unsupported(folder, f"has modules_to_save, with the tensor {key}")
        if half := match["linear"] or match["embedding"]:
            if pairs.setdefault(match["module"], {}).setdefault(half, key) != key:
                raise _unsupported(folder, f"has the tensor {key} under two names")
        elif match["parameter"]:
            copies.append(match)

    layers, tables = {}, []
    for module, pair in pairs.items():
        a, b = pair.get("A", ""), pair.get("B", "")
        is_table = "lora_embedding" in a or module.rpartition(".")[2] in ("lm_head", "embed_out")
        # PEFT takes a tied head off the list of targets, and adapts it all the same.
        if is_table and config.ensure_weight_tying:
            tables.append(module)
        elif not config.targets(module, is_table=is_table):
            continue
        rank, scale = config.rank_and_scale(module)
        down, up = shapes.get(a, ()), shapes.get(b, ())
        if not (down[:1] == up[1:2] == (rank,) and math.isfinite(scale)):
            raise ModelLoadError(
                f"the adapter in {folder} lacks a lora_A and a lora_B for {module} of the rank "
                f"that {CONFIG} gives it, {rank}; download or save the adapter again"
            )
        layers[module] = LoraLayer(a, b, rank, scale, (up[0], *down[1:]))
    if len(tables) == 1 and "lora_embedding" in layers[tables[0]].a:
        raise _unsupported(folder, "has ensure_weight_tying, but no tensors for the head")
    if not layers:
        raise ModelLoadError(
            f"{weights} has no LoRA tensors for the adapter's target_modules; save it again"
        )

    saved = {}
    for match in copies:
        if (match["module"] in layers) == bool(match["wrapped"]):
            saved[f"{match['module']}.{match['parameter']}"] = SavedTensor(
                match[0], shapes[match[0]]
            )
        elif not match["wrapped"]:  # Old versions of PEFT load it, and new ones do not.
            raise _unsupported(folder, f"has the tensor {match[0]}")
    return Adapter(weights, layers, saved)


def _config(folder: Path) -> AdapterConfig:
    if not (folder / CONFIG).is_file():
        raise ModelLoadError(f"{folder} has no {CONFIG}; give the folder that PEFT saved")
    settings = {
        key: value for key, value in read_json(folder / CONFIG).items() if value is not None
    }
    if (kind := settings.get("peft_type", "LORA")) != "LORA":
        raise _unsupported(folder, f"is of the type {kind}")
    try:
        config = msgspec.convert(settings, AdapterConfig)
    except msgspec.ValidationError as error:
        raise ModelLoadError(f"{folder / CONFIG} is not in PEFT's format: {error}") from None
    if isinstance(start := config.init_lora_weights, str) and start.lower() not in _KEEPS_THE_BASE:
        raise _unsupported(folder, f"has init_lora_weights={start!r}, which may change its base")
    for name in unknown_settings(settings, {*HARMLESS, *AdapterConfig.__struct_fields__}):
        raise _unsupported(folder, f"has {name}")
    return config


def _shapes(weights: Path) -> dict[str, tuple[int, ...]]:
    from safetensors import SafetensorError, safe_open  # It comes with an engine.

    if weights.suffix == ".bin":
        return {key: tuple(tensor.shape) for key, tensor in load_tensors(weights).items()}
    try:
        with safe_open(weights, "numpy") as file:
            return {k: tuple(file.get_slice(k).get_shape()) for k in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise ModelLoadError(
            f"{weights} cannot be read ({error}); download or save the adapter again"
        ) from error


def _holds_model(folder: Path) -> bool:
    files = [*folder.glob("model*.safetensors"), *folder.glob("pytorch_model*.bin")]
    return bool(files) and (folder / "config.json").is_file()


def _is_among(module: str, names: list[str] | str) -> bool:
    if isinstance(names, str):
        return re.fullmatch(names, module) is not None
    return any(f".{module}".endswith(f".{name}") for name in names)


def _unsupported(folder: Path, what: str) -> ModelLoadError:
    return ModelLoadError(
        f"the adapter in {folder} {what}, and only plain LoRA can be loaded; merge it into its "
        "base model with PEFT's `merge_and_unload`, and load the result"
    )
