"""Where the judge's points come from: its own figure for two moves, taken apart.

One playout's estate is turned into the other's a part at a time, and appraised after each.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from game.bots.viticulture import prospects
from game.bots.viticulture.holding import Holding
from game.bots.viticulture.invention import RULES
from game.bots.viticulture.playout import Ending
from game.bots.viticulture.race import forecast
from game.bots.viticulture.sight import holding_of, setting_of
from game.core.words import listed
from game.match.lookback.hindsight import Known
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.view import View

_SCORED = {"orders": "filling orders", "wine": "selling wine", "visitors": "playing visitors"}
_OTHERWISE = "bonuses and the like"
_PLANNED = {"sell-wine": "wine", "summer-visitor": "visitors", "winter-visitor": "visitors"}
_USES = {
    "trellis": " (more vines can be planted)",
    "irrigation": " (more vines can be planted)",
    "yoke": " (a harvest of your own)",
    "windmill": " (points for planting)",
    "cottage": " (more visitors)",
    "tasting-room": " (points for tours)",
    "medium-cellar": " (blush, and wines up to 6)",
    "large-cellar": " (sparkling, and wines up to 9)",
}
"""What a structure is good for: that it is there is no reason to build it."""


def _cellar(more: Holding, less: Holding) -> str:
    if sum(map(len, more.wines)) > sum(map(len, less.wines)):
        return "having more wine for later orders"
    if len(more.orders) > len(less.orders):
        return "having more orders to fill later"
    if sum(map(len, more.grapes)) > sum(map(len, less.grapes)):
        return "having more grapes for later wine"
    return "a better match of wine and orders"


def _buildings(more: Holding, less: Holding) -> str:
    names = [f"the {terms.BUILDINGS[each].name.lower()}" for each in sorted(more.built - less.built)]
    use = "".join(_USES.get(each, "") for each in more.built - less.built) * (len(names) == 1)
    return f"having {listed(names)}{use}" if 0 < len(names) < 3 else "having better structures"


def _workers(more: Holding, less: Holding) -> str:
    if more.staff > less.staff:
        return "having another worker every year"
    names = [role.name for kind, role in SPECIAL_WORKERS.items() if kind in more.specials - less.specials]
    return f"having {listed(names)} every year" if names else "having better workers"


def _land(more: Holding, less: Holding) -> str:
    if sum(map(sum, more.crops)) > sum(map(sum, less.crops)):
        return "bigger harvests in later years"
    if sum(size > 0 for size in more.capacities) > sum(size > 0 for size in less.capacities):
        return "having another field to plant"
    return "having vines to plant" if len(more.vines) > len(less.vines) else "having better vines"


_PARTS: dict[tuple[str, ...], Callable[[Holding, Holding], str]] = {
    ("staff", "specials"): _workers,
    ("built", "limit", "plots"): _buildings,
    ("fields", "capacities", "crops", "vines"): _land,
    ("wines", "grapes", "orders"): _cellar,
    ("residual",): lambda more, less: "a higher yearly income",
    ("lira",): lambda more, less: "having more lira to spend",
    ("tokens",): lambda more, less: "keeping a bonus token",
    ("visitors",): lambda more, less: "having visitors to play later",
    ("plans",): lambda more, less: "having structure cards to build",
}
"""Each with words for what one estate has over another."""


class _End:
    """An ending as a seat sees it, at the end of its year and before the map is counted."""

    def __init__(self, ending: Ending, seat: int) -> None:
        state = ending.state
        self.view: View = RULES.view(state, seat)
        self.estates = ending.estates or {
            each.seat: replace(holding_of(self.view, each.seat), vp=each.vp - each.points.get("map", 0))
            for each in state.players
        }
        self.me = self.estates[seat]
        scored = defaultdict[str, float](float, state.players[seat].points)
        vp, delivered = float(state.players[seat].vp), 0
        for action, then in ending.plan.steps() if ending.plan else ():
            orders = max(then.delivered - delivered, 0)
            scored["orders"] += orders
            scored[_PLANNED.get(action, "")] += then.vp - vp - orders
            vp, delivered = then.vp, then.delivered
        self.scored = {words: scored[source] for source, words in _SCORED.items()}
        self.scored[_OTHERWISE] = self.me.vp - sum(self.scored.values())

    def worth(self, seat: int, estate: Holding, years: int) -> float:
        return forecast(estate, years, setting_of(self.view), prospects.contests(self.view, seat)).total


def _differences(seat: int, played: Ending, better: Ending) -> Iterator[tuple[object, float, str]]:
    """Each part, with what the better move gains there, and in what words."""
    old, new, years = _End(played, seat), _End(better, seat), min(played.years, better.years)
    for words, points in new.scored.items():
        yield words, points - old.scored[words], words
    estate = replace(old.me, stars=new.me.stars)
    worth = new.worth(seat, estate, years)
    yield "map", worth - old.worth(seat, old.me, years), "stars on the map"
    for fields, tell in _PARTS.items():
        estate = replace(estate, **{field: getattr(new.me, field) for field in fields})
        before, worth = worth, new.worth(seat, estate, years)
        yield fields, worth - before, tell(new.me, old.me) if worth > before else tell(old.me, new.me)
    if others := sorted(old.estates.keys() & new.estates.keys() - {seat}):
        was, now = (max((end.worth(at, end.estates[at], years), at) for at in others) for end in (old, new))
        yield "others", was[0] - now[0], f"holding {old.view.players[max(was, now)[1]].name} back"


def sources(known: Known, deals: Sequence[Sequence[Ending]]) -> dict[str, float]:
    """Each part's mean gain, in the words of the deals that account for most of it."""
    parts = defaultdict[object, defaultdict[str, float]](lambda: defaultdict(float))
    for played, better in deals:
        for part, gain, words in _differences(known.decision.seat, played, better):
            parts[part][words] += gain / len(deals)
    found = {}
    for gains in parts.values():
        total = sum(gains.values())
        found[max((gain * total, words) for words, gain in gains.items())[1]] = total
    return found
