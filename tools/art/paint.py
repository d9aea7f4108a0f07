"""The shared palette, gradients and filters.

Each maker returns a `url(#...)` to use as a fill, stroke or filter. Any module can call them for paints of
its own, or `defs.define` for other kinds of definition; the renderer includes those a picture uses.
"""

from PIL import ImageColor

from game.ui import theme
from tools.art.defs import define
from tools.art.svg import element, group, rect


def mix(first: str, second: str, amount: float) -> str:
    """The colour `amount` of the way from `first` to `second`."""
    channels = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * amount):02x}" for start, end in channels)


def _stops(colours: tuple[str, ...]) -> str:
    last = len(colours) - 1
    return "".join(element("stop", offset=at / last, stop_color=colour) for at, colour in enumerate(colours))


def linear(*colours: str, x: float = 0, y: float = 1) -> str:
    """Evenly spaced colours (`#rrggbbaa` works too) towards (x, y); top to bottom by default."""
    return define("linearGradient", _stops(colours), f'x2="{x}" y2="{y}"')


def across(*colours: str) -> str:
    """Evenly spaced colours from left to right."""
    return linear(*colours, x=1, y=0)


def radial(*colours: str) -> str:
    """A ball lit from the top left, from highlight to shade."""
    return define("radialGradient", _stops(colours), 'cx=".42" cy=".38" r=".68" fx=".3" fy=".25"')


def glow(colour: str, centre: float = 1, edge: float = 0, start: float = 0, radius: float = 0.5) -> str:
    """One colour whose opacity runs from `centre` to `edge`."""
    stops = element("stop", offset=start, stop_color=colour, stop_opacity=centre)
    stops += element("stop", offset=1, stop_color=colour, stop_opacity=edge)
    return define("radialGradient", stops, f'r="{radius}"')


def drop_shadow(x: float, y: float, softness: float, opacity: float) -> str:
    """A filter that casts a warm shadow."""
    effect = element(
        "feDropShadow", dx=x, dy=y, stdDeviation=softness, flood_color=SHADE, flood_opacity=opacity
    )
    return define("filter", effect, 'x="-40%" y="-40%" width="180%" height="190%"')


def blur(softness: float, margin_x: float = 0.6, margin_y: float = 1.5) -> str:
    """A blur filter. The margins are the room it may spread into, as shares of the shape's size."""
    area = f'x="{-margin_x}" y="{-margin_y}" width="{1 + 2 * margin_x}" height="{1 + 2 * margin_y}"'
    return define("filter", element("feGaussianBlur", stdDeviation=softness), area)


def noise(frequency: str, octaves: int, tint: tuple[float, float, float], gain: float, bias: float) -> str:
    """A filter that replaces a shape by noise in linear RGB `tint`, with opacity `gain * noise + bias`."""
    matrix = " ".join(f"0 0 0 0 {channel}" for channel in tint) + f" 0 0 0 {gain} {bias}"
    effect = (
        element("feTurbulence", type="fractalNoise", baseFrequency=frequency, numOctaves=octaves)
        + element("feColorMatrix", values=matrix)
        + element("feComposite", in2="SourceAlpha", operator="in")
    )
    return define("filter", effect, 'x="0" y="0" width="1" height="1"')


INK = "#2e170e"
CREAM = "#fff4d8"
GOLD = "#f3d488"
WINE = "#6d1830"
SOFT = "#5f4127"
GREEN = "#27592a"
SHADE = "#1a0a04"
WHITE = "#ffffff"
BLACK = "#000000"

PLAYER_COLOURS = theme.PLAYER_COLOURS
CATEGORY_COLOURS = {
    "grapes": "#672a76",
    "regions": "#1a5a7a",
    "wine-making": "#7e4c0e",
    "history": "#992c22",
    "food-pairing": "#386324",
    "wild": "#2a2233",
}

GILT = linear("#fbe9a8", "#c8973a", "#f0d27c", "#9a6c24", x=0.6)
HONEY = linear("#ffeaa6", "#e8b650")
SKY = linear("#8dbccb", "#f1e2b6", "#fbcf88")
PARCHMENT = linear("#fdf5df", "#f0deb4")
CLARET = linear("#84203e", "#4b1023")
DARK = linear("#38211a", "#1e100c")
WALL = linear("#fbe8bc", "#e0b980")
ROOF = linear("#d9743f", "#a3452a")
BOTTLE_GLASS = across("#0e2112", "#4a7a40", "#15301a", "#08140a")
OAK = across("#5d3517", "#c9924e", "#96602c", "#4b2910")
CYPRESS = across("#62843e", "#1b3624")
SACK = across("#b9945c", "#f0d9a8", "#cfae74", "#8a6838")
LEAF = linear("#9cbb50", "#3c6a2c", x=1)
DARK_LEAF = linear("#6f9a3c", "#27502a", x=1)
AUTUMN_LEAF = linear("#d6c65a", "#7b8f30", x=1)
RED_GRAPE = radial("#bd8fd0", "#5d2a72", "#260d36")
WHITE_GRAPE = radial("#fbfbd0", "#c5cf5a", "#6f8a28")
FOLIAGE = radial("#aebd6c", "#5f8040", "#34522f")
COIN = radial("#fff6c4", "#f6cd5c", "#d99e2e")
CLAY = radial("#f0a56c", "#c4622f", "#7c3418")
RED_WINE = radial("#c23250", "#7a1029", "#3e0616")
WHITE_WINE = radial("#fffbd8", "#f2dc80", "#cfa93f")
LEMON = radial("#fffbb0", "#f8d930", "#c99a10")
CRUST = radial("#f3cd86", "#cf8c3c", "#8c4d1b")
CHINA = radial("#fffdf4", "#f5ecd6", "#d9c9a4")
OLIVE = radial("#c3cc6a", "#6d7d28", "#3a4514")
SUNLIGHT = glow("#fff8d0", start=0.08)
WARM_GLOW = glow("#ffc860", 0.75)
VIGNETTE = glow("#2a1206", 0, 0.5, start=0.6, radius=0.75)

SHADOW = drop_shadow(3, 5, 3.5, 0.55)
SMALL_SHADOW = drop_shadow(1, 2, 1.2, 0.5)
BLUR = blur(8)
PAPER = noise(".55", 2, (0.25, 0.15, 0.05), 0.3, -0.11)
MOTTLE = noise(".035", 4, (1, 0.8, 0.58), 0.62, -0.23)
WOOD = noise(".004 .19", 3, (0.05, 0.018, 0.005), 1.1, -0.36)
CORK = noise(".2 .3", 3, (0.16, 0.06, 0.015), 2.6, -1.32)


def texture(x: float, y: float, width: float, height: float, grain: str = PAPER, radius: float = 0) -> str:
    """A see-through patch of PAPER, MOTTLE, WOOD or CORK to lay over a drawing."""
    return rect(x, y, width, height, BLACK, radius, filter=grain)


def raised(*children: str) -> str:
    """Drawings that stand on the surface and cast a full shadow."""
    return group(*children, filter=SHADOW)


def resting(*children: str) -> str:
    """Drawings that lie on the surface and cast a slight shadow."""
    return group(*children, filter=SMALL_SHADOW)
