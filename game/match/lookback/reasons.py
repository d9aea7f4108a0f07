"""Why a move is better, in figures that add up to what is claimed for it."""

from collections.abc import Mapping

from game.core.words import counted, listed

_LEAST, _MOST_NAMED = 0.5, 2


def reason(points: float, sources: Mapping[str, float]) -> str:
    """`sources` has the gains and losses that make up most of the points."""
    claim, ranked = round(points), sorted(sources, key=lambda source: -sources[source])
    named = [source for source in ranked[:_MOST_NAMED] if sources[source] >= _LEAST]
    if not named:
        return f"The better move gains about {counted(claim, 'point')}, from several small things."
    rest = round(points - sum(sources[source] for source in named))
    second = {source: max(round(sources[source]), 1) for source in named[1:]}
    if claim - rest < 2 * sum(second.values()):  # Rounding has left too little for two.
        second = {}
        rest = round(points - sources[named[0]])
    first = max(claim - rest - sum(second.values()), 1)
    rest = claim - first - sum(second.values())
    gains = [f"{each} from {source}" for source, each in ({named[0]: first} | second).items()]
    gains += [f"{rest} in other ways"] * (rest > 0)
    total = counted(claim - min(rest, 0), "point")
    won = f"{total}: {listed(gains)}" if len(gains) > 1 else f"{total} from {named[0]}"
    loss = sources[ranked[-1]]
    where = f", from {ranked[-1]}" if loss <= -_LEAST and abs(loss - rest) < 1 else ", in other ways"
    return f"The better move gains about {won}." + f" Yours would gain only {-rest}{where}." * (rest < 0)
