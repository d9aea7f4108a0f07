"""One screen of the app."""

from game.ui.canvas import Canvas
from game.ui.motion import Timeline


class Scene:
    overlay = False
    """It is drawn in front of a blurred copy of the scene beneath."""
    secret = False
    """It shows something private, so it closes when the window loses focus."""
    paged = False
    """The wheel turns its pages, so `scrolled` hears of each swipe once, as 1 or -1."""
    left_at: str | None = None
    """Where the keyboard's ring was when another scene opened over it, and will be again."""

    def __init__(self) -> None:
        self.timeline = Timeline()
        self.dirty = True
        """Set it to have `draw` called again. Every click and key does so by itself."""
        self.unhurried = False
        """Set it in `update`, after a change that nobody waits for: it may take a few frames to show."""

    @property
    def tempo(self) -> float:
        """How many times faster than the chosen speed it runs for now."""
        return 1.0

    @property
    def restless(self) -> bool:
        """It will soon change by itself, so it needs every frame even while it is still."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Paint everything that stands still, and declare its hotspots."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called every frame while the scene is in front."""

    def skipped(self) -> None:
        """A click cut the animations short."""

    def typed(self, text: str) -> None:
        """Letters from the keyboard."""

    def pressed(self, key: str) -> bool:
        """First refusal of a key, as `keys.key_name` calls it. True if the scene used it."""
        return False

    def scrolled(self, lines: int) -> None:
        """The wheel turned; positive is down."""

    def hide_secrets(self) -> None:
        """The window lost focus."""
