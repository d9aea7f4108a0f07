"""With every sentence replaced by nonsense, each game plays and looks the same but for its words."""

import ast
import dataclasses
from collections.abc import Mapping
from pathlib import Path

import msgspec
import pytest

import game as game_package
from game.catalogue import TITLES
from game.match.session import Session
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button
from tools.seating import nearest_count

PROSE = {
    *("prompt", "label", "why_not", "warning", "text", "title", "name", "line", "why", "description"),
    *("note", "remarks", "progress", "choices", "given", "answer"),
}


SWAPS = "ae bd co ft gy hk il mw nu pq rs vx EF GO HN IJ MW PR BD AV LT 12 34 56 78 90"
CIPHER = {ord(one): other for pair in SWAPS.split() for one, other in (pair, pair[::-1])}


def nonsense(text):
    return text.translate(CIPHER)


def measure_both_alike(patch):
    """What fits on a card, or in the log, may rightly depend on how wide its words are."""
    alike = {ord(pair[1]): pair[0] for pair in SWAPS.split()}
    for name in ("measure", "wrap"):
        real = getattr(Canvas, name)
        patch.setattr(
            Canvas, name, lambda canvas, text, *rest, real=real: real(canvas, text.translate(alike), *rest)
        )


def translated(value, prose=False):
    if isinstance(value, str):
        return nonsense(value) if prose else value
    if type(value) in (list, tuple):
        return type(value)(translated(each, prose) for each in value)
    if isinstance(value, Mapping):
        return {key: translated(each, prose) for key, each in value.items()}
    if isinstance(value, msgspec.Struct):
        fields = {name: translated(getattr(value, name), name in PROSE) for name in value.__struct_fields__}
        return msgspec.structs.replace(value, **fields)
    return value


def translate_everything(patch):
    look, make_button = Session.look, Button.__init__

    def translated_look(*arguments):
        seen = look(*arguments)
        fields = ("view", "decision", "events", "quiz", "result", "progress")
        log = (*seen.log[:-12], *translated(seen.log[-12:]))  # Older lines are off the screen.
        return dataclasses.replace(
            seen, log=log, **{name: translated(getattr(seen, name), name in PROSE) for name in fields}
        )

    def translated_button(button, *arguments, **named):
        make_button(button, *arguments, **named)
        assert button.id, f"{button.label!r} has no id"
        vars(button).update({name: nonsense(vars(button)[name]) for name in ("label", "tip", "why_not")})

    patch.setattr(Session, "look", translated_look)
    patch.setattr(Button, "__init__", translated_button)


def story(driver, game, patch):
    """For each move of a whole game: the pictures drawn, what could be clicked, and the animations."""
    drawn, picture = [], Canvas.picture

    def noted(canvas, name, *arguments, **named):
        drawn.append(name)
        return picture(canvas, name, *arguments, **named)

    def noted_sprite(canvas, key, *arguments, **named):
        """A sprite that comes from the cache shows its pictures without asking for them again."""
        first, made = len(drawn), sprite(canvas, key, *arguments, **named)
        drawn.extend(inside.setdefault(key, drawn[first:]))
        return made

    inside, sprite = {}, Canvas.sprite
    patch.setattr(Canvas, "picture", noted)
    patch.setattr(Canvas, "sprite", noted_sprite)
    players = nearest_count(TITLES[game].game, 2)
    table = driver.start(game, ["human"] * players, seed=4, names=list("12345678"), open_hands=True)
    match, steps, update = table.match, [], table.update

    def update_unseen(seconds):
        """A table may prepare pictures in its spare time, which puts nothing on the screen."""
        shown = len(drawn)
        update(seconds)
        del drawn[shown:]

    patch.setattr(table, "update", update_unseen)
    while match.decision:
        del driver.stage.scenes[1:]
        table.timeline.skip()
        driver.stage.redraw()
        driver.wait()
        spots = sorted((spot.id, spot.acts, spot.key) for spot in driver.hotspots.values())
        move = match.game.pick(match.state, match.decision, "hard")
        spot = driver.hotspots.get(f"option {move.id}")
        if spot and not move.warning:
            spot.action()
        else:
            table.play(move.id)
        clips = [
            (
                round(clip.start - table.timeline.clips[0].start, 3),
                clip.seconds,
                clip.sound,
                clip.arrives,
                clip.leaves,
            )
            for clip in table.timeline.clips
        ]
        for clip in table.timeline.clips:
            clip.draw(driver.stage.canvas, 0.5)
        steps.append((match.moves[-1], spots, set(drawn), clips))
        drawn.clear()
    return steps


@pytest.mark.parametrize("game", TITLES)
def test_a_game_in_nonsense_has_the_same_moves_icons_and_animations(drive, game):
    stories = []
    for in_nonsense in (False, True):
        driver = drive((640, 360), speed="normal")
        driver.app.household.seen.change(lambda seen: seen.cards.clear())
        driver.stage.canvas.cache.most_bytes = 300_000_000
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Session, "save", lambda session: None)
            measure_both_alike(patch)
            if in_nonsense:
                translate_everything(patch)
            stories.append(story(driver, game, patch))
    for plain, other in zip(*stories, strict=True):
        assert sorted(other[2] ^ plain[2]) == [], plain[0]
        assert sorted(set(other[1]) ^ set(plain[1])) == [], plain[0]
        assert other == plain
    assert any(pictures and clips for _, _, pictures, clips in stories[0])


def test_every_button_has_an_id():
    calls = [
        (path.name, node)
        for path in Path(game_package.__file__).parent.rglob("*.py")
        if b"game.ui.widgets.buttons import" in path.read_bytes()  # The phones have a Button of their own.
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Button"
    ]
    place = [field.name for field in dataclasses.fields(Button)].index("id")
    nameless = [
        (name, call.lineno)
        for name, call in calls
        if len(call.args) <= place and "id" not in [each.arg for each in call.keywords]
    ]
    assert calls and not nameless
