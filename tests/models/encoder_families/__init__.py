"""A tiny encoder of each family, and what sentence-transformers gives for it."""

import json

from tests.models import built
from tests.models.operations import TEXTS, TOO_LONG

DOCUMENTS = [*TEXTS, TOO_LONG, "A <pad> and a <mask> in a text"]


def made(name):
    return built(__name__) / name


def reference(name):
    return json.loads(made("reference.json").read_text())[name]
