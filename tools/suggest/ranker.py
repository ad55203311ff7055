# mypy: disable-error-code="import-not-found"
"""Learns how to weigh the evidence. It sees only the numbers, never which word has them."""

import numpy as np
import torch

from tools.suggest import examples
from tools.suggest.evidence import Evidence
from tools.suggest.models import Matrix

_NETWORKS, _HIDDEN, _STEPS, _BATCH = 4, 32, 400, 16
_LEVEL_WEIGHT = 2.0  # a level has fewer answers than a line of associations


class Ranker:
    def __init__(self, evidence: Evidence) -> None:
        vocabulary = evidence.vocabulary
        lessons = [(example, _LEVEL_WEIGHT) for example in examples.levels(tuning=True)]
        lessons += [(example, 1.0) for example in examples.associations(tuning=True)]
        lessons = [lesson for lesson in lessons if lesson[0].theme in vocabulary.number]
        listed = evidence.shortlist([vocabulary.number[example.theme] for example, _ in lessons])
        words = np.array(vocabulary.answers)[listed.answers]
        wanted = [
            np.isin(row, example.answers) * weight
            for row, (example, weight) in zip(words, lessons, strict=True)
        ]
        itself = words == np.array([example.theme for example, _ in lessons])[:, None]
        self._mean, self._spread = listed.features.mean((0, 1)), listed.features.std((0, 1)) + 1e-6
        torch.manual_seed(0)
        data = self._scaled(listed.features), torch.tensor(np.array(wanted)), torch.tensor(itself)
        self._networks = [_trained(*data) for _ in range(_NETWORKS)]

    def scores(self, features: Matrix) -> Matrix:
        scaled = self._scaled(features)
        with torch.inference_mode():
            return torch.cat([network(scaled) for network in self._networks], -1).mean(-1).numpy()

    def _scaled(self, features: Matrix) -> Matrix:
        return torch.from_numpy((features - self._mean) / self._spread)


def _trained(features: Matrix, wanted: Matrix, left_out: Matrix) -> Matrix:
    """A network that lifts each theme's written answers above the rest of its shortlist."""
    layers = torch.nn.Linear(features.shape[-1], _HIDDEN), torch.nn.Linear(_HIDDEN, 1)
    network = torch.nn.Sequential(layers[0], torch.nn.SiLU(), layers[1])
    optimizer = torch.optim.AdamW(network.parameters(), lr=0.01, weight_decay=1.5)
    slowing = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for batch in torch.randint(len(features), (_STEPS, _BATCH)):
        scores = network(features[batch])[..., 0].masked_fill(left_out[batch], -30)
        optimizer.zero_grad()
        (-(scores.log_softmax(-1) * wanted[batch]).sum() / _BATCH).backward()
        optimizer.step()
        slowing.step()
    return network
