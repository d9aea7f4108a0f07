"""A small neural network, in plain Python and whole numbers.

All of its units lie side by side in one long integer, 30 bits each. So a feature costs one multiplication
and one addition however many units there are, and sums can be cached and added up later.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.bots.viticulture.knowledge import TRAITS, Features, Setting
from game.paths import ASSETS

FILE = ASSETS / "bots" / "viticulture-network.json"
_BITS = 30
_WEIGHT, _AMOUNT = 1 << 14, 1 << 7
"""The steps in one of each. Their product leaves a unit room for 256 points either way."""
_POINT = _WEIGHT * _AMOUNT
_LANE = (1 << _BITS) - 1
_HALF = 1 << _BITS - 1
_LIFT = 100
"""The weighted sum rides in a unit of its own, lifted by so many points that it is never cut off at 0."""


class Learned(Struct, frozen=True):
    """Keys of `biases` and `outputs` are a number of years or a trait, and all that apply are added up."""

    inputs: dict[str, list[float]]
    """Each feature's weight in each unit."""
    biases: dict[str, list[float]]
    outputs: dict[str, list[float]]
    shifts: dict[str, list[float]]
    """What each of `TRAITS` adds to a feature's tuned weight, times `ramp`."""


@cache
def learned() -> Learned:
    return msgspec.json.decode(FILE.read_bytes(), type=Learned)


def ramp(years: int) -> float:
    """The kind of game matters more, the more of it is left."""
    return (years + 1) / 5


def _packed(lanes: list[int]) -> int:
    return sum([lane << _BITS * place for place, lane in enumerate(lanes)])


class _Masks(NamedTuple):
    ones: int
    adding: int
    subtracting: int


class Network:
    """For one number of years and one setting: a weighted sum of features, plus one hidden layer."""

    def __init__(
        self, weights: Mapping[str, float], years: int, setting: Setting, trust: float = 1.0
    ) -> None:
        """`trust` scales all that was learned, but for `weights`."""
        data, keys = learned(), (str(years), *setting)
        outputs, biases = (
            [sum(each) for each in zip(*(table[key] for key in keys), strict=True)]
            for table in (data.outputs, data.biases)
        )
        sizes, traits = (
            [abs(each) * trust * _WEIGHT for each in outputs],
            [TRAITS.index(each) for each in setting],
        )

        def lanes(direct: float, units: list[float]) -> int:
            hidden = [round(each * size) for each, size in zip(units, sizes, strict=True)]
            return _packed([round(direct * _WEIGHT), *hidden])

        self._weights = {
            name: lanes(
                weights[name] + trust * ramp(years) * sum([data.shifts[name][at] for at in traits]), units
            )
            for name, units in data.inputs.items()
        }
        ones, adding = _packed([1] * (1 + len(outputs))), _packed([1, *(each > 0 for each in outputs)])
        self._masks = _Masks(ones, adding * _LANE, (ones - adding) * _LANE)
        self._bias = lanes(_LIFT, biases) * _AMOUNT + ones * _HALF

    def take(self, features: Features) -> int:
        """What some features send to every unit. Those that it has never met count for nothing."""
        weight = self._weights.get
        return sum(
            [weight(name, 0) * int(amount * _AMOUNT + 0.5) for name, amount in features.items() if amount]
        )

    def points(self, taken: int) -> float:
        """The worth of a sum of what it has taken."""
        ones, adding, subtracting = self._masks
        units = taken + self._bias
        positive = units >> _BITS - 1 & ones
        units &= (positive << _BITS - 1) - positive
        # The remainder by 2^30 - 1 adds up the lanes, as the remainder by 9 adds up a number's digits.
        return (((units & adding) - (units & subtracting) + _HALF) % _LANE - _HALF) / _POINT - _LIFT
