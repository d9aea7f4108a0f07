"""The notices in the village square: what passing brings, how the map stands, and the special workers."""

from pygame import FRect

from game.core.words import counted
from game.scenes.viticulture import icons, layout, look, places
from game.scenes.viticulture.places import PLACING
from game.scenes.viticulture.sight import PHASES, Sight, is_last_year
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import BRASS, CREAM, GOLD, Skin, Style, TextSize

_BOARD = Skin(theme.DARK_FILL, 12, BRASS, 2, shadow=4)
_HEAD = Style("bold", TextSize.NOTE, GOLD)
_LINE = Style("medium", TextSize.NOTE, CREAM)
_WIDTH, _HEIGHT = 410, 68


def draw(sight: Sight) -> None:
    square = layout.area("piazza")
    notice = FRect(square.centerx - _WIDTH / 2, layout.ROOM.y + 12, _WIDTH, _HEIGHT)
    _passing(sight, notice)
    notice.bottom = layout.ROOM.bottom - 4
    _standing(sight, notice)
    if sight.view.specials:
        _specials(sight, notice.move(0, -_HEIGHT - 6))


def _notice(canvas: Canvas, rect: FRect, head: str, line: str) -> None:
    canvas.box(rect, _BOARD)
    canvas.text(head, (rect.x + 74, rect.centery - 14), _HEAD, width=rect.w - 82)
    canvas.text(line, (rect.x + 74, rect.centery + 14), _LINE, width=rect.w - 82)


def _passing(sight: Sight, rect: FRect) -> None:
    canvas, view, badge = sight.canvas, sight.view, (rect.x + 38, rect.centery)
    own = view.players[sight.reader].season or view.season
    reached = max(sight.season, view.season, own, key=PHASES.index)  # Nobody passes out of a season twice.
    following, row = PHASES[PHASES.index(reached) + 1], view.players[sight.reader].wake or 1
    names = {str(season): plan.name.lower() for season, plan in view.game_board.seasons.items()}
    gift = next((cell for season, cell in view.chart[row - 1].cells.items() if season == following), None)
    if sight.asks in ("recall", "action") and sight.season != view.season:
        gift = None
        _notice(
            canvas, rect, f"These are {names[sight.season]}’s actions", f"It is still {names[view.season]}"
        )
    elif following in names:
        line = (
            gift.short
            if gift
            else f"Nothing, on row {row}" + " (it follows 7)" * (row == 1 and not view.rival)
        )
        _notice(canvas, rect, f"Passing into {names[following]} gives", line)
    elif is_last_year(view):
        _notice(canvas, rect, "Passing ends your game", "The map is counted last")
    else:
        _notice(
            canvas,
            rect,
            "Passing ends your own year",
            "Then pick next year’s row" if view.rival else "First out picks a row first",
        )
    if gift:
        icons.gift(canvas, gift.effect, badge, 0.62)
    else:
        look.art(canvas, f"roosters/{sight.emblems[sight.reader]}", badge, 57, 52)
    tip = "Your workers must last all four seasons. Click to see the wake-up chart."
    canvas.hotspot("notice chart", rect, sight.select(place=places.CHART), tip=tip)


def _standing(sight: Sight, rect: FRect) -> None:
    player = sight.view.players[sight.reader]
    others = [(each.map_vp or 0, each.name) for each in sight.view.players if each is not player]
    if rival := sight.view.rival:
        others.append((rival.target - 1 - rival.vp, "The rival"))
    best, name = max(others)
    head = f"{counted(player.stars_left or 0, 'star')} left. Map: {counted(player.map_vp or 0, 'point')}"
    line = f"{name}: {counted(best, 'point')}" if best else "No rival leads a region"
    _notice(sight.canvas, rect, head, line)
    look.art(sight.canvas, f"stars/{sight.emblems[sight.reader]}", (rect.x + 38, rect.centery), 50)
    tip = "At the end, each region pays whoever has most stars there. Click to see the map."
    sight.canvas.hotspot("notice map", rect, sight.select(place=places.MAP), tip=tip)


def _specials(sight: Sight, rect: FRect) -> None:
    """The ability of the one who is about to go, or else the game's two kinds."""
    canvas, faces = sight.canvas, sight.view.special_faces
    if going := next((each for each in faces if each.id == sight.going and sight.asks in PLACING), None):
        rect = FRect(rect.x, rect.bottom - 142, rect.w, 142)
        canvas.box(rect, look.LIT.rounded(12))
        look.worker(canvas, going.id, sight.emblems[sight.reader], (rect.x + 38, rect.centery + 16))
        canvas.text(going.name, (rect.x + 74, rect.y + 22), Style("bold", TextSize.NOTE))
        words = FRect(rect.x + 74, rect.y + 40, rect.w - 82, rect.h - 46)
        canvas.paragraph(going.text, words, look.LABEL.sized(TextSize.NOTE), leading=1.1)
        return
    canvas.box(rect, _BOARD)
    for index, face in enumerate(faces):
        half = FRect(rect.x + index * rect.w / len(faces), rect.y, rect.w / len(faces), rect.h)
        look.art(canvas, f"workers/{face.id}", (half.x + 38, half.centery - 2), 42, 60)
        canvas.paragraph(
            face.name, (half.x + 74, half.y, half.w - 80, half.h), _LINE, middle=True, leading=1.1
        )
        tip = f"{face.name}\n{face.text} Anybody may train one, for 1 lira more."
        canvas.hotspot(f"special {face.id}", half, tip=tip)
