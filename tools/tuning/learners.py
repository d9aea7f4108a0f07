"""The two things that are fitted: a weighted sum, and a layer of units.

The copies of an estate share one year's luck. So both learn mostly from how the copies differ.
"""

from collections.abc import Sequence

import numpy as np

from game.bots.viticulture.knowledge import MOST_YEARS
from game.bots.viticulture.network import Learned, ramp
from tools.tuning.samples import CONTEXT, HORIZONS, Array, Estates
from tools.tuning.selfplay import COPIES

BY_TRAIT = 0.3
_SHARED = 0.15
"""How much an error that all the copies share counts, beside one by which they differ."""
_UNITS, _EPOCHS, _BATCH = 48, 4, 64
_DECAY = 120.0
"""The pull of the layer's weights towards 0, against the whole of the data."""


def _contrasted(rows: Array, shared: float) -> Array:
    """With only a part of what each estate's copies have in common."""
    copies = rows.reshape(-1, COPIES, *rows.shape[1:])
    return (copies - (1 - shared) * copies.mean(1, keepdims=True)).reshape(rows.shape)


def shapes(context: Array) -> Array:
    """The ways in which a weight may vary with the years and the traits, each as large as is likely."""
    years: Array = context[:, :MOST_YEARS] @ np.array(HORIZONS)
    slope = (years - 3.5) / 2.5
    smooth = [0.8 + 0 * slope, 0.6 * slope, 0.35 * (slope**2 - 0.45), 0.35 * (years == 1)]
    return np.column_stack([*smooth, BY_TRAIT * context[:, MOST_YEARS:] * ramp(years[:, None])])


def weighed(estates: Estates, weights: Array) -> Array:
    return (estates.features @ weights.T.astype(np.float32) * shapes(estates.context)).sum(1)


class Ridge:
    """Weights that vary smoothly with the years and the traits, and are drawn towards 0.

    `leeway` is how large each is likely to be, over the noise of a target.
    """

    def __init__(self, estates: Estates, leeway: Array, copies: bool) -> None:
        self._leeway, self._copies, self._shapes = leeway, copies, shapes(estates.context)
        self._features = self._as_heard(estates.features) * leeway.astype(float)
        cells, members = np.unique(self._shapes, axis=0, return_inverse=True)
        rows = (self._features[members == cell] for cell in range(len(cells)))
        grams = np.array([each.T @ each for each in rows])
        size = cells.shape[1] * len(leeway)
        gram = np.einsum("ca,cb,cfg->afbg", cells, cells, grams, optimize=True).reshape(size, size)
        self._inverse = np.linalg.inv(gram + np.eye(size))

    def _as_heard(self, rows: Array) -> Array:
        return _contrasted(rows, _SHARED**0.5) if self._copies else rows

    def fit(self, targets: Array) -> Array:
        """A row of weights for each of the shapes."""
        pull = (self._shapes * self._as_heard(targets)[:, None]).T @ self._features
        return (self._inverse @ pull.ravel()).reshape(pull.shape) * self._leeway


class Layer:
    """Rectified units, trained by Adam. The years and the traits shift their biases and their outputs."""

    def __init__(self, estates: Estates) -> None:
        self._random, self._steps = np.random.default_rng(0), 0
        self._mean, self._swing = estates.features.mean(0), np.maximum(estates.features.std(0), 0.5)
        sizes = len(self._mean), len(CONTEXT), 1 + len(CONTEXT)
        self._weights = [self._random.normal(0, 0.04, (size, _UNITS)).astype(np.float32) for size in sizes]
        self._speed, self._power = ([0 * each for each in self._weights] for _ in range(2))
        self._smooth = [each.copy() for each in self._weights]

    def _inputs(self, estates: Estates) -> tuple[Array, Array, Array]:
        outer = np.column_stack([np.ones(len(estates.context), np.float32), 0.4 * estates.context])
        return (estates.features - self._mean) / self._swing, estates.context, outer

    def __call__(self, estates: Estates) -> Array:
        inner, biases, outputs = map(np.matmul, self._inputs(estates), self._smooth)
        return (np.maximum(inner + biases, 0) * outputs).sum(1)

    def train(self, estates: Estates, targets: Array, rate: float) -> None:
        inputs, targets = self._inputs(estates), targets.astype(np.float32)
        for _ in range(_EPOCHS):
            order = self._random.permutation(np.arange(len(targets)).reshape(-1, COPIES))
            for estates_in_batch in np.array_split(order, 1 + len(order) // _BATCH):
                rows = estates_in_batch.ravel()
                batch = [each[rows] for each in inputs]
                inner, biases, outputs = map(np.matmul, batch, self._weights)
                hidden = np.maximum(inner + biases, 0)
                error = _contrasted((hidden * outputs).sum(1) - targets[rows], _SHARED)[:, None] / len(rows)
                back = error * outputs * (hidden > 0)
                slopes = [batch[0].T @ back, batch[1].T @ back, batch[2].T @ (error * hidden)]
                self._step(slopes, rate, _DECAY / len(targets))

    def _step(self, slopes: list[Array], rate: float, decay: float) -> None:
        self._steps += 1
        parts = zip(slopes, self._weights, self._speed, self._power, self._smooth, (1, 0.1, 1), strict=True)
        for slope, weights, speed, power, smooth, share in parts:
            slope += decay * share * weights
            speed += 0.1 * (slope - speed)
            power += max(0.01, 1 / self._steps) * (slope * slope - power)
            weights -= rate * speed / (np.sqrt(power) + 1e-6)
            weights[np.abs(weights) < 1e-12] = 0  # Arithmetic on smaller numbers is very slow.
            smooth += max(0.005, min(1, 10 / self._steps)) * (weights - smooth)

    def learned(self, names: Sequence[str], shifts: Array) -> Learned:
        """For features as they come, less the units that have died away."""
        inner, biases, outputs = (each.astype(float) for each in self._smooth)
        inner = inner / self._swing[:, None]
        biases[:MOST_YEARS] -= self._mean @ inner
        shared, outputs = outputs[0], 0.4 * outputs[1:]
        outputs[:MOST_YEARS] += shared
        alive = np.abs(outputs).max(0) > 0.005

        def table(keys: Sequence[str], rows: Array) -> dict[str, list[float]]:
            return dict(zip(keys, (rows.round(4) + 0.0).tolist(), strict=True))

        units = (
            table(names, inner[:, alive]),
            table(CONTEXT, biases[:, alive]),
            table(CONTEXT, outputs[:, alive]),
        )
        return Learned(*units, table(names, shifts))
