"""Fits `hard`'s appraisal to recorded years: a weighted sum by ridge regression, and a network on the rest.

An estate's target is what its next year earns, plus the appraisal of the estate that this leaves. Most of
that year's luck is kept out: the target is the year's first plan, corrected by how such plans turn out.
"""

from typing import NamedTuple

import numpy as np

from game.bots.viticulture.knowledge import MOST_YEARS, TRAITS, Weights
from game.bots.viticulture.network import Learned
from tools.tuning.learners import BY_TRAIT, Layer, Ridge, shapes, weighed
from tools.tuning.samples import CONTEXT, HORIZONS, Array, Columns, Estates, Samples
from tools.tuning.selfplay import COPIES

_LUCK = 0.3
"""The share of a year's surprise that stays in its target."""
_LEEWAY, _MOST_LEEWAY = 0.25, 0.35
"""How far a weight may lie from its rule of thumb: in points for a feature's usual swing, and for a unit."""
_OF_A_SURPRISE = 0.15
"""The share of that leeway for the weights that correct a plan."""
_PASSES, _RATE = 10, 0.004


class Fit(NamedTuple):
    tuned: Weights
    learned: Learned
    error: float
    """By how many points the appraisal misses what the next year brings, as a root mean square."""


class Fitter:
    def __init__(self, samples: Samples, columns: Columns, taught: Weights) -> None:
        self.starts, self._plans, self._ends = samples
        self._names, self._real = list(columns), self.starts.every(COPIES)
        self._taught = np.array([taught.get(name, [0.0] * (1 + MOST_YEARS)) for name in columns]).T
        leeway = np.minimum(_LEEWAY / (self.starts.features.std(0) + 1e-6), _MOST_LEEWAY)
        leeway[[columns[f"{each} years"] for each in HORIZONS]] = 20.0
        self._sum = Ridge(self.starts, leeway, copies=True)
        self._surprise = Ridge(self._real, _OF_A_SURPRISE * leeway, copies=False)
        self._layer, self._weights = Layer(self.starts), self._sum.fit(0 * self.starts.known)

    def _thumb(self, estates: Estates) -> Array:
        by_years = estates.features @ self._taught.T.astype(np.float32)
        return by_years[np.arange(len(by_years)), estates.years]

    def worth(self, estates: Estates) -> Array:
        fitted = self._thumb(estates) + weighed(estates, self._weights) + self._layer(estates)
        return estates.known + fitted * (estates.years > 0)

    def _targets(self) -> Array:
        """Less what is known, and the rules of thumb."""
        planned = self.worth(self._plans)
        surprise = self.worth(self._ends) - planned[::COPIES]
        usual = weighed(self.starts, self._surprise.fit(surprise))
        luck: Array = np.repeat(_LUCK * (surprise - usual[::COPIES]), COPIES)
        return planned + usual + luck - self.starts.known - self._thumb(self.starts)

    def fit(self) -> Fit:
        """For 1 to `MOST_YEARS` years to come. The weights for the last year stay as taught."""
        starts = self.starts
        for _ in HORIZONS:  # Each pass carries what is known one year further back.
            self._weights = self._sum.fit(self._targets())
        for done in range(_PASSES):
            targets = self._targets()
            self._layer.train(starts, targets - weighed(starts, self._weights), _RATE * (1 - done / _PASSES))
            self._weights = self._sum.fit(targets - self._layer(starts))
        by_years = shapes(np.eye(MOST_YEARS, len(CONTEXT))) @ self._weights
        tuned = np.vstack([self._taught[0], self._taught[1:] + by_years]).T
        learned = self._layer.learned(self._names, BY_TRAIT * self._weights[-len(TRAITS) :].T)
        error = float(np.sqrt(np.mean((self.worth(self._ends) - self.worth(self._real)) ** 2)))
        return Fit(dict(zip(self._names, tuned.tolist(), strict=True)), learned, error)
