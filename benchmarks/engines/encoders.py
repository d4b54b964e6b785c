"""Each engine's own library, used directly for `embed` and `rerank` as its documents show."""

import functools
import importlib
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import huggingface_hub
import transformers

from benchmarks.engines.gguf_files import convert
from benchmarks.measuring import ROOT, python_of

MODELS = {
    "embed": "sentence-transformers/all-MiniLM-L6-v2",
    "rerank": "cross-encoder/ms-marco-MiniLM-L6-v2",
}
QUERY = "How many people live in the state?"
_BATCH = 32

Run: TypeAlias = Callable[[list[str]], list[float]]
"""Gives each text's score for the query, or the first number of its vector."""


def folder_of(task: str) -> Path:
    patterns = ["*.json", "*.txt", "model.safetensors"]
    return Path(huggingface_hub.snapshot_download(MODELS[task], allow_patterns=patterns))


def gguf_file(task: str) -> Path:
    """llama.cpp cannot rerank with BERT, so that file is a random RoBERTa of the same shape."""
    path = ROOT / ".cache" / f"benchmark-{task}-Q8_0.gguf"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        folder = folder_of(task) if task == "embed" else path.with_suffix("")
        if task == "rerank":
            subprocess.run([python_of("torch"), "-m", __name__, folder], cwd=ROOT, check=True)
        convert(folder, path, "q8_0")
    return path


def _sentence_transformers(task: str, threads: int) -> Run:
    library = importlib.import_module("sentence_transformers")
    importlib.import_module("torch").set_num_threads(threads)
    if task == "embed":
        encoder = library.SentenceTransformer(MODELS[task])
        return lambda texts: encoder.encode(texts)[:, 0].tolist()
    reranker = library.CrossEncoder(MODELS[task])
    return lambda texts: reranker.predict([(QUERY, text) for text in texts]).tolist()


def _llama(task: str, threads: int) -> Run:
    import llama_cpp

    ranks = task == "rerank"
    llama: Any = llama_cpp.Llama(
        str(gguf_file(task)),
        embedding=True,
        pooling_type=llama_cpp.LLAMA_POOLING_TYPE_RANK if ranks else -1,
        n_threads=threads,
        n_threads_batch=threads,
        verbose=False,
    )
    if not ranks:
        return lambda texts: [vector[0] for vector in llama.embed(texts, normalize=True)]
    # It has no call for pairs, and would read as many numbers as a vector has.
    llama.tokenize, llama.n_embd = functools.partial(llama.tokenize, special=True), lambda: 1
    return lambda texts: [n for (n,) in llama.embed([f"{QUERY}</s></s>{text}" for text in texts])]


def _mlx_vlm(task: str, _: int) -> Run:
    """It leaves batching to its caller. This sorts by length, as sentence-transformers does."""
    import mlx.core as mx

    folder = folder_of(task)
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder)
    if task == "embed":
        model = importlib.import_module("mlx_vlm.embedding_loader").load_embedding_model(folder)
    else:
        loader = importlib.import_module("mlx_vlm.reranker_loader")
        model = loader.load_sequence_classification_model(folder)

    def run(texts: list[str]) -> list[float]:
        order, values = sorted(texts, key=len), dict[str, float]()
        for start in range(0, len(order), _BATCH):
            some = order[start : start + _BATCH]
            parts = [some] if task == "embed" else [[QUERY] * len(some), some]
            inputs = tokenizer(*parts, padding=True, return_tensors="np")
            output = model(**{name: mx.array(each) for name, each in inputs.items()})
            rows = output.text_embeds if task == "embed" else output.logits
            values.update(zip(some, (row[0] for row in rows.tolist()), strict=True))
        return [values[text] for text in texts]

    return run


DIRECT = {
    "torch": ("sentence-transformers", _sentence_transformers),
    "llamacpp": ("llama-cpp-python", _llama),
    "mlx": ("mlx-vlm", _mlx_vlm),
}


def _save_random_roberta(folder: str) -> None:
    library: Any = transformers
    tokenizer = library.AutoTokenizer.from_pretrained("FacebookAI/roberta-base")
    config = library.RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=384,
        intermediate_size=1536,
        num_hidden_layers=6,
        max_position_embeddings=514,
        type_vocab_size=1,
        num_labels=1,
    )
    library.RobertaForSequenceClassification(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


if __name__ == "__main__":
    _save_random_roberta(sys.argv[1])
