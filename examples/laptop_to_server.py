"""One program for a laptop and for production. If MODEL_URL is set, it uses that server."""

import os

import sdk


def open_model() -> sdk.Model:
    if url := os.environ.get("MODEL_URL"):
        return sdk.connect(url)
    return sdk.load("HuggingFaceTB/SmolLM2-360M-Instruct")


def answer(model: sdk.Model, question: str) -> sdk.Reply:
    return model.chat(question, system="Answer in one sentence.", temperature=0, max_tokens=32)


with open_model() as model:
    reply = answer(model, "Why is the sky blue?")
print(reply.text)
