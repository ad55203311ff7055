# mypy: disable-error-code="import-not-found, import-untyped"
"""Vectors for words and texts. What a language model computes is kept, since it is slow."""

import pickle
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

import msgpack
import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

Matrix: TypeAlias = Any

MINILM = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
MPNET = ("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")

torch.set_num_threads(1)


def unit(rows: Matrix) -> Matrix:
    return (rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)).astype(np.float32)


def spacy_vectors(folder: Path, words: Sequence[str]) -> Matrix:
    """The vectors of a spaCy model, read without spaCy. A phrase adds up its words."""
    vocabulary = next(folder.glob("en_core_web_lg/*-3.8.0/vocab"))
    rows = msgpack.unpackb((vocabulary / "key2row").read_bytes(), strict_map_key=False)
    table = np.load(vocabulary / "vectors", mmap_mode="r")
    found = np.zeros((len(words), table.shape[1]), np.float32)
    for place, word in enumerate(words):
        for part in word.split():
            row = rows.get(_spacy_key(part), rows.get(_spacy_key(part.title())))
            if row is not None:
                found[place] += table[row]
    return found


def _spacy_key(word: str) -> int:
    """MurmurHash64A with seed 1, which spaCy files its words under."""
    factor, mask, data = 0xC6A4A7935BD1E995, 2**64 - 1, word.encode()
    key = 1 ^ (len(data) * factor & mask)
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor & mask
            block = (block ^ block >> 47) * factor & mask
        key = (key ^ block) * factor & mask
    key = (key ^ key >> 47) * factor & mask
    return key ^ key >> 47


def embed(work: Path, model: tuple[str, str], texts: Sequence[str]) -> Matrix:
    """A sentence model's vector for each text."""
    name, revision = model
    path = work / f"{name.partition('/')[2]}.pickle"
    kept = pickle.loads(path.read_bytes()) if path.exists() else {}
    if missing := sorted(set(texts) - kept.keys()):
        kept.update(_run(name, revision, missing))
        path.write_bytes(pickle.dumps(kept))
    return unit(np.array([kept[text] for text in texts], np.float32))


def _run(name: str, revision: str, texts: list[str]) -> Iterator[tuple[str, Matrix]]:
    model = AutoModel.from_pretrained(name, revision=revision, dtype=torch.bfloat16)
    tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
    tokens = tokenizer(texts, truncation=True, max_length=32)["input_ids"]
    queue = sorted(zip(texts, tokens, strict=True), key=lambda job: len(job[1]))
    # Texts of one length need no padding.
    for length, group in groupby(queue, key=lambda job: len(job[1])):
        jobs, size = list(group), 768 // length
        for start in range(0, len(jobs), size):
            batch, ids = zip(*jobs[start : start + size], strict=True)
            with torch.inference_mode():
                vectors = model(torch.tensor(ids)).last_hidden_state.float().mean(1)
            yield from zip(batch, vectors.half().numpy(), strict=True)
