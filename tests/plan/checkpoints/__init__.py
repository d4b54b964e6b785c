"""A tiny checkpoint of each family that a plan understands."""

import json
import shutil

from tests.models import built, families
from tests.models.families.configs import CONFIGS
from tests.plan.checkpoints.configs import MORE

LONG = 2**17
FAMILIES = [*CONFIGS, *MORE]
UNDERSTOOD = [family for family in FAMILIES if family != "deepseek_v4"]


def checkpoint(family):
    return built(__name__) / family if family in MORE else families.checkpoint(family)


def lengthened(folder, copy):
    """A plan has no figures for a request beyond the model's context."""
    file = shutil.copytree(folder, copy) / "config.json"
    config = json.loads(file.read_text())
    text = config.get("text_config", config)
    text |= {key: LONG for key in ("max_position_embeddings", "model_max_length") if key in text}
    file.write_text(json.dumps(config))
    return copy
