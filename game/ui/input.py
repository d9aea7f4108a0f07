"""Turns the mouse and the keyboard into hover, focus and the use of a hotspot."""

from collections.abc import Sequence

from game.ui.hotspot import Hotspot, neighbour, under

GUARD_SECONDS = 0.3
"""How long input rests after the question on screen changes, so that a double click answers only one."""
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
REPEATING = (*ARROWS, "tab", "backspace", "page up", "page down")
"""The only keys that repeat when held."""
_TIP_DELAY = 0.35
_SWIPE_GAP = 0.2
"""A wheel that has been still for this long begins a new swipe."""


class Pointer:
    """Where the player's attention is."""

    def __init__(self) -> None:
        self.hotspots: Sequence[Hotspot] = ()
        self.mouse: tuple[float, float] | None = None
        self.rested_at: tuple[float, float] | None = None
        """Where the mouse was when the screen last changed under it."""
        self.focus_id: str | None = None
        self.guard = 0.0
        self._hovered: str | None = None
        self._hover_seconds = 0.0
        self._moved = False
        self._found: tuple[Sequence[Hotspot], tuple[float, float] | None, Hotspot | None] = (), None, None

    def update(self, seconds: float) -> None:
        self.guard = max(self.guard - seconds, 0)
        hovered = self.hover.id if self.hover else None
        self._hover_seconds = self._hover_seconds + seconds if hovered == self._hovered else 0
        self._hovered = hovered

    def rest(self) -> None:
        """Ignore input for a moment, forget the focus, and give no tip until the mouse moves."""
        self.guard, self.focus_id, self._moved = GUARD_SECONDS, None, False
        self.rested_at = self.mouse

    @property
    def hover(self) -> Hotspot | None:
        """Each frame asks several times, and a table has hundreds of hotspots."""
        spots, mouse, spot = self._found
        if spots is not self.hotspots or mouse != self.mouse:
            spot = None if self.mouse is None else under(self.hotspots, self.mouse)
            self._found = self.hotspots, self.mouse, spot
        return spot

    @property
    def focus(self) -> Hotspot | None:
        spots = () if self.focus_id is None else self.hotspots
        return next((spot for spot in spots if spot.id == self.focus_id), None)

    @property
    def explained(self) -> Hotspot | None:
        """The hotspot whose tip is due."""
        return self.focus or (self.hover if self._moved and self._hover_seconds >= _TIP_DELAY else None)

    def move_to(self, point: tuple[float, float]) -> None:
        self.mouse, self.focus_id, self._moved = point, None, True

    def explain(self, spot: Hotspot) -> None:
        """Show a hotspot's tip at once."""
        if spot is self.hover:
            self._hovered, self._hover_seconds = spot.id, _TIP_DELAY
        else:
            self.focus_id = spot.id

    def step(self, key: str, backwards: bool = False) -> None:
        """Move the focus with an arrow key or Tab. The first press lands on something worth doing."""
        spots, current = self.hotspots, self.focus
        if not spots:
            return
        if current is None:
            target = self._first(key)
        elif key == "tab":
            target = spots[(spots.index(current) + (-1 if backwards else 1)) % len(spots)]
        else:
            target = neighbour(spots, current, ARROWS[key])
        self.mouse, self.focus_id = None, target.id

    def _first(self, key: str) -> Hotspot:
        """A move on offer. Failing that, an arrow counts from the button that Enter presses, or lands on the
        first control but the way out. A question with two buttons starts at its safe one."""
        first = max(self.hotspots, key=lambda spot: (spot.is_choice, spot.acts))
        acting = [spot for spot in self.hotspots if spot.acts and not spot.minor]
        if key == "tab" or first.is_choice or len(acting) <= 2:
            return first
        inside = [spot for spot in acting if spot.key != "escape"]
        if (main := self.for_key("return")) and main in inside:
            return neighbour(inside, main, ARROWS[key])
        return next(iter(inside), first)

    def for_key(self, key: str) -> Hotspot | None:
        """Enter uses the focus if that can act, and so does Space unless a button is marked with it."""
        bound = [spot for spot in reversed(self.hotspots) if spot.answers_to(key)]
        focus = [self.focus] if self.focus else []
        claims = {"return": focus + bound, "space": bound + focus}.get(key, bound)
        return max(claims, key=lambda spot: spot.acts, default=None)


class Swipe:
    """Makes one step of the dozens of wheel events that a trackpad sends for one movement."""

    def __init__(self) -> None:
        self._way, self._still, self._moving = 0, 0.0, False

    def update(self, seconds: float) -> None:
        self._still = 0 if self._moving else self._still + seconds
        self._moving = False
        if self._still >= _SWIPE_GAP:
            self._way = 0

    def step(self, lines: int) -> int:
        """1 or -1 as a swipe begins or turns back, and 0 for the rest of it."""
        way, self._moving = (lines > 0) - (lines < 0), True
        if way in (0, self._way):
            return 0
        self._way = way
        return way
