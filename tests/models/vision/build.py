"""Make the pictures and the models, and record what transformers gives for them. Needs torch."""

import json
import random
import sys
from pathlib import Path

import torch
import transformers
from PIL import Image, ImageDraw

from sdk._prompting.image_processor import without_video
from tests.models.families.build import randomised
from tests.models.vision import SMOL_VLM
from tests.models.vision.checkpoints import CHECKPOINTS

# A string that ends in .png is an image.
CHATS = [
    [["one.png", "What is in this picture, and what colour is it?"]],
    [["two.png", "What is in this picture, and what colour is it?"]],
    [["Compare ", "one.png", "wide.png", " please."], ["They differ."], ["And this?", "two.png"]],
    [["No picture here."]],
    # The first two turns of the third, and then another question about the first.
    [["Compare ", "one.png", "wide.png", " please."]],
    [["one.png", "Describe it."]],
]


def draw(out):
    for name, size in {"one": (64, 64), "two": (64, 64), "wide": (190, 90)}.items():
        noise = random.Random(name).randbytes(3 * size[0] * size[1])
        Image.frombytes("RGB", size, noise).save(out / f"{name}.png")
    # Its processor cuts a square image into seventeen tiles, and one of this shape into five.
    picture = Image.new("RGB", (400, 100), "white")
    ImageDraw.Draw(picture).ellipse((160, 10, 240, 90), "red")
    picture.save(out / "circle.png")


@torch.no_grad()
def make(name, folder):
    with without_video():
        processor, settings = CHECKPOINTS[name]()
    model = randomised(transformers.AutoConfig.for_model(**settings))
    for key, buffer in model.named_buffers():
        if key.endswith(("put_min", "put_max")):
            buffer.fill_(2 if key.endswith("max") else -2)
        elif key.endswith(("std_bias", "std_scale")):
            buffer.uniform_(0.5, 1.5)
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return processor, model


@torch.inference_mode()
def record(processor, model, chats, out):
    def part(text):
        if text.endswith(".png"):
            return {"type": "image", "image": Image.open(out / text)}
        return {"type": "text", "text": text}

    def case(chat):
        roles = ["user", "assistant", "user"]
        messages = [
            {"role": r, "content": [*map(part, c)]} for r, c in zip(roles, chat, strict=False)
        ]
        inputs = processor.apply_chat_template(
            messages,
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        )
        output = model.generate(
            **inputs,
            max_new_tokens=8,
            do_sample=False,
            eos_token_id=None,
            return_dict_in_generate=True,
            output_logits=True,
        )
        return {
            "chat": chat,
            "prompt_tokens": inputs.input_ids.shape[1],
            "token_ids": output.sequences[0, -8:].tolist(),
            "logprobs": torch.cat(output.logits).log_softmax(-1).amax(-1).tolist(),
        }

    return [*map(case, chats)]


def main(out):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    draw(out)
    references = {name: record(*make(name, out / name), CHATS, out) for name in CHECKPOINTS}
    references[SMOL_VLM] = record(
        transformers.AutoProcessor.from_pretrained(SMOL_VLM),
        transformers.AutoModelForImageTextToText.from_pretrained(SMOL_VLM, dtype=torch.float32),
        [[["circle.png", "What colour is the circle?"]]],
        out,
    )
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
