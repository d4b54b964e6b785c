"""Make the models, and record what other libraries give for them. Needs the torch environment."""

import json
import sys
from pathlib import Path

import torch
import transformers

from tests.models.operations import adapters, encoders, scores


def main(out):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    references = {}
    for module in (scores, adapters, encoders):
        torch.manual_seed(0)
        references |= module.build(out)
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
