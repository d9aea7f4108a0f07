"""Recorded years as arrays of features."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from game.bots.viticulture.judgement import details_of, discards
from game.bots.viticulture.knowledge import MOST_YEARS, TRAITS, Setting
from tools.tuning.selfplay import Moment, Record

Array = Any
HORIZONS = range(1, MOST_YEARS + 1)
CONTEXT = (*map(str, HORIZONS), *TRAITS)
Columns = dict[str, int]
"""Each feature's. One that is new gets the next."""


class Estates(NamedTuple):
    """A row for each."""

    known: Array
    """With no year left, an estate is worth only this."""
    years: Array
    context: Array
    """Which of `CONTEXT` hold."""
    features: Array

    def every(self, step: int) -> "Estates":
        return Estates(*(each[::step] for each in self))


class Samples(NamedTuple):
    """`starts` and `plans` have a row for each copy of an estate, the real one first."""

    starts: Estates
    plans: Estates
    ends: Estates


def _estates(moments: Sequence[tuple[Moment, int, Setting]], columns: Columns) -> Estates:
    found = [details_of(moment.estate, years) if years else {} for moment, years, _ in moments]
    places = [[columns.setdefault(name, len(columns)) for name in each] for each in found]
    features: Array = np.zeros((len(moments), len(columns)), np.float32)
    for row, at, each in zip(features, places, found, strict=True):
        row[at] = list(each.values())
    context = [[key == str(years) or key in setting for key in CONTEXT] for _, years, setting in moments]
    known = [moment.known - discards(moment.estate) * (years > 0) for moment, years, _ in moments]
    years = [years for _, years, _ in moments]
    return Estates(np.array(known), np.array(years), np.array(context, np.float32), features)


def tabulate(records: Sequence[Record], columns: Columns) -> Samples:
    years = [(year, record.setting) for record in records for year in record.years]
    return Samples(
        _estates([(each, year.left, setting) for year, setting in years for each in year.starts], columns),
        _estates([(each, year.left - 1, setting) for year, setting in years for each in year.plans], columns),
        _estates([(year.end, year.left - 1, setting) for year, setting in years], columns),
    )


def joined(batches: Sequence[Samples], columns: Columns) -> Samples:
    def widened(estates: Estates) -> Estates:
        missing = len(columns) - estates.features.shape[1]
        return estates._replace(features=np.pad(estates.features, ((0, 0), (0, missing))))

    parts = (zip(*map(widened, part), strict=True) for part in zip(*batches, strict=True))
    return Samples(*(Estates(*map(np.concatenate, part)) for part in parts))
