"""Fits `hard`'s appraisal to recorded years: a weighted sum by ridge regression, and a network on the rest.

An estate's target is what its next year earned, plus the appraisal of the estate that this left. Most of that
year's luck is taken out: the target leans on the year's first plan, corrected by how such plans turn out.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from game.bots.viticulture.judgement import details_of, discards
from game.bots.viticulture.knowledge import MOST_YEARS, TRAITS, Setting, Weights
from game.bots.viticulture.network import Learned, ramp
from tools.tuning.selfplay import Moment, Record

Array = Any
HORIZONS = range(1, MOST_YEARS + 1)
_CONTEXT = (*map(str, HORIZONS), *TRAITS)
_LUCK = 0.35
"""The share of a year's surprise that stays in its target."""
_LOOK_AHEAD = 0.4
"""Lambda: how far a target trusts the later years' targets, rather than the next year's appraisal."""
_NOISE = 1.5
"""The variance of a target, in points squared."""
_LEEWAY, _MOST_LEEWAY = 0.22, 0.3
"""How far a weight may lie from its rule of thumb: in points for a feature's usual swing, and for a unit."""
_UNITS, _PASSES, _EPOCHS, _BATCH = 48, 8, 5, 256
_RATE, _DECAY = 0.004, 170.0
"""The network's step, and the pull of its weights towards 0 against the whole of the data."""


class Fit(NamedTuple):
    tuned: Weights
    learned: Learned
    error: float
    """By how many points the appraisal misses what the next year brings, as a root mean square."""


class _Estates:
    """Many estates as arrays. With no year left, an estate is worth only what is known."""

    def __init__(self, moments: Sequence[tuple[Moment, int, Setting]], names: dict[str, int]) -> None:
        """`names` gives each feature its column, and gains those that are new."""
        self.known = np.array([at.known - (discards(at.estate, n) if n else 0) for at, n, _ in moments])
        self.years = np.array([years for _, years, _ in moments])
        self.context = np.array(
            [[key == str(years) or key in setting for key in _CONTEXT] for _, years, setting in moments],
            np.float32,
        )
        self.features = np.zeros((len(moments), 512), np.float32)
        for row, (moment, years, _) in zip(self.features, moments, strict=True):
            found = details_of(moment.estate, years) if years else {}
            row[[names.setdefault(name, len(names)) for name in found]] = list(found.values())


def _shapes(context: Array) -> Array:
    """The ways in which a weight may vary with the years and the traits, each as large as is likely."""
    years = context[:, :MOST_YEARS] @ np.array(HORIZONS)
    slope = (years - 3.5) / 2.5
    smooth = [0.8 + 0 * slope, 0.6 * slope, 0.35 * (slope**2 - 0.45), 0.25 * (years == 1)]
    return np.column_stack([*smooth, 0.3 * context[:, MOST_YEARS:] * ramp(years)[:, None]])


class _Ridge:
    """Weights that vary smoothly with the years and the traits, and are drawn towards 0."""

    def __init__(self, estates: _Estates, leeway: Array) -> None:
        self._leeway, self._features, self._shapes = (
            leeway,
            estates.features * leeway,
            _shapes(estates.context),
        )
        cells, members = np.unique(self._shapes, axis=0, return_inverse=True)
        rows = (self._features[members == cell] for cell in range(len(cells)))
        grams = np.array([each.T @ each for each in rows])
        size = cells.shape[1] * len(leeway)
        gram = np.einsum("ca,cb,cfg->afbg", cells, cells, grams, optimize=True).reshape(size, size)
        self._inverse = np.linalg.inv(gram + _NOISE * np.eye(size))

    def fit(self, targets: Array) -> Array:
        """A row of weights for each of the shapes."""
        pull = (self._shapes * targets[:, None]).T @ self._features
        return (self._inverse @ pull.ravel()).reshape(pull.shape) * self._leeway


def _weighed(estates: _Estates, weights: Array) -> Array:
    return (estates.features @ weights.T.astype(np.float32) * _shapes(estates.context)).sum(1)


class _Layer:
    """One hidden layer, trained by Adam. The years and the traits shift its biases and its outputs."""

    def __init__(self, estates: _Estates) -> None:
        self._random, self._steps = np.random.default_rng(0), 0
        self._mean, self._swing = estates.features.mean(0), np.maximum(estates.features.std(0), 0.5)
        shapes = (len(self._mean), _UNITS), (len(_CONTEXT), _UNITS), (1 + len(_CONTEXT), _UNITS)
        self._weights = [self._random.normal(0, 0.04, shape).astype(np.float32) for shape in shapes]
        self._speed, self._power = ([0 * each for each in self._weights] for _ in range(2))
        self._smooth = [each.copy() for each in self._weights]

    def _inputs(self, estates: _Estates) -> tuple[Array, Array, Array]:
        outer = np.column_stack([np.ones(len(estates.context), np.float32), 0.4 * estates.context])
        return (estates.features - self._mean) / self._swing, estates.context, outer

    def __call__(self, estates: _Estates) -> Array:
        inner, biases, outputs = map(np.matmul, self._inputs(estates), self._smooth)
        return (np.maximum(inner + biases, 0) * outputs).sum(1)

    def train(self, estates: _Estates, targets: Array, rate: float) -> None:
        inputs, targets = self._inputs(estates), targets.astype(np.float32)
        for _ in range(_EPOCHS):
            order = self._random.permutation(len(targets))
            for rows in np.array_split(order, 1 + len(order) // _BATCH):
                batch = [each[rows] for each in inputs]
                inner, biases, outputs = map(np.matmul, batch, self._weights)
                hidden = np.maximum(inner + biases, 0)
                error = ((hidden * outputs).sum(1) - targets[rows])[:, None] / len(rows)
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

        inner, biases, outputs = inner[:, alive], biases[:, alive], outputs[:, alive]
        return Learned(
            table(names, inner), table(_CONTEXT, biases), table(_CONTEXT, outputs), table(names, shifts)
        )


class Fitter:
    def __init__(self, records: Sequence[Record], taught: Weights) -> None:
        years = [(year, record.setting) for record in records for year in record.years]
        columns = {name: column for column, name in enumerate(taught)}
        self.starts = _Estates([(year.start, year.left, setting) for year, setting in years], columns)
        self.plans = _Estates([(year.planned, year.left - 1, setting) for year, setting in years], columns)
        self.ends = _Estates([(year.end, year.left - 1, setting) for year, setting in years], columns)
        for estates in (self.starts, self.plans, self.ends):
            estates.features = estates.features[:, : len(columns)].copy()
        self.names, nothing = list(columns), [0.0] * (1 + MOST_YEARS)
        self._taught = np.array([taught.get(name, nothing) for name in self.names]).T
        leeway = np.minimum(_LEEWAY / (self.starts.features.std(0) + 1e-6), _MOST_LEEWAY)
        leeway[[columns[f"{each} years"] for each in HORIZONS]] = 10.0
        self._ridge, self._layer = _Ridge(self.starts, leeway.astype(float)), _Layer(self.starts)
        self._weights = self._ridge.fit(0 * self.starts.known)

    def _thumb(self, estates: _Estates) -> Array:
        return (estates.features @ self._taught.T.astype(np.float32))[
            range(len(estates.years)), estates.years
        ]

    def worth(self, estates: _Estates) -> Array:
        fitted = self._thumb(estates) + _weighed(estates, self._weights) + self._layer(estates)
        return estates.known + fitted * (estates.years > 0)

    def _targets(self, luck: float, look_ahead: float) -> Array:
        planned, start = self.worth(self.plans), self.worth(self.starts)
        surprise = self.worth(self.ends) - planned
        usual = _weighed(self.starts, self._ridge.fit(surprise))
        gains = planned + usual + luck * (surprise - usual) - start
        for years in HORIZONS[1:]:
            rows = np.flatnonzero(self.starts.years == years)
            gains[rows] += look_ahead * gains[rows + 1]
        return start + gains - self.starts.known - self._thumb(self.starts)

    def fit(self) -> Fit:
        starts = self.starts
        self._weights = self._ridge.fit(self._targets(luck=1.0, look_ahead=1.0))
        for done in range(_PASSES):
            targets, rate = self._targets(_LUCK, _LOOK_AHEAD), _RATE * (1 - done / _PASSES)
            self._layer.train(starts, targets - _weighed(starts, self._weights), rate)
            self._weights = self._ridge.fit(targets - self._layer(starts))
        shapes = _shapes(np.eye(MOST_YEARS, len(_CONTEXT)))
        tuned = np.vstack([self._taught[0], self._taught[1:] + shapes @ self._weights]).T
        learned = self._layer.learned(self.names, 0.3 * self._weights[-len(TRAITS) :].T)
        error = float(np.sqrt(np.mean((self.worth(self.ends) - self.worth(starts)) ** 2)))
        return Fit(dict(zip(self.names, tuned.tolist(), strict=True)), learned, error)


def fit(records: Sequence[Record], taught: Weights) -> Fit:
    """For 1 to `MOST_YEARS` years to come. The weights for the last year stay as taught."""
    return Fitter(records, taught).fit()
