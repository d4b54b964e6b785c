"""Tiny checkpoints of recent model families, with random weights, and what `generate` gives."""

import json

from tests.models import built


def checkpoint(family):
    return built(__name__) / family


def reference(family):
    return json.loads((built(__name__) / f"{family}.json").read_text())
