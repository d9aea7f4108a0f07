"""Look back's part of the gallery."""

from collections.abc import Iterator

from game.core.random import Random
from game.match.lookback.turning_points import MOST, Analysis, TurningPoint
from game.scenes.lookback.overview import OverviewScene
from game.scenes.lookback.replay import ReplayScene
from game.storage.save import encode_save
from tools.driver import Driver

_VERDICTS: dict[bytes, list[TurningPoint]] = {}
"""By game. Their trials take half of a walk, and come out the same at every size."""


def look_back(driver: Driver) -> Iterator[str]:
    """From the results, and back to them."""
    driver.click("Look back")
    overview = driver.scene
    assert isinstance(overview, OverviewScene)
    findings, past = overview.findings, overview.past
    yield "look back"
    for topic, moments in findings.moments.items():
        driver.click(f"topic {topic}")
        yield f"look back {topic}"
        if moments:
            driver.click("moment 0")
            yield f"look back at {topic}"
            driver.press("escape")
    if findings.analysis:
        findings.stop()
        stand_in_verdicts(findings.analysis)
        driver.stage.redraw()
        driver.wait()
        driver.click("list scores")
        yield "biggest scores"
        if findings.scores[overview.seat]:
            driver.click("moment 0")
            yield "biggest score"
            driver.press("escape")
        driver.click("list turning points")
        yield "turning points"
        for index in range(MOST):
            driver.click(f"point {index}")
            yield f"turning point {index}"
            driver.press("escape")
    driver.click("step through")
    replay = driver.scene
    assert isinstance(replay, ReplayScene)
    for frame in (0, past.last * 2 // 3, past.last):
        replay.go(frame)
        driver.wait()
        yield f"replay {frame}"
    replay.go(past.periods[-1])
    driver.click("every hand")
    yield "every hand"
    for _ in range(3):
        driver.press("escape")


def stand_in_verdicts(analysis: Analysis) -> None:
    """A search would take a minute. These have the longest words of the first person's last choices."""
    past = analysis.past
    game = encode_save(past.save)
    if game not in _VERDICTS:
        _VERDICTS[game] = _wordiest(analysis)
    analysis.found = {past.people[0]: _VERDICTS[game]}


def _wordiest(analysis: Analysis) -> list[TurningPoint]:
    past = analysis.past
    points, judge = [], past.hindsight.judge
    assert judge
    for frame, played in past.choices(past.people[0])[-12:]:
        known = past.known(frame)
        other = next(each for each in known.decision.legal if each != played)
        (deal,) = judge.worths(known, [played, other], Random.seeded(frame), 1)
        points.append(analysis.point(frame, other, [sorted(deal, key=lambda each: each.points)]))
    points.sort(key=lambda point: -len(point.played_words + point.better_words + point.why))
    return points[:MOST]
