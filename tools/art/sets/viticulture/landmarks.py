"""A landmark for each region of Tuscany. Each stands on the origin, within 110 by 120 px."""

from tools.art.sets.viticulture import ink, scenery
from tools.art.sets.viticulture.ink import BLUE, BRASS, CRIMSON, box, disc, oval, pole, shadow, shape, solid
from tools.art.sets.viticulture.masonry import CREAM, STONE, battlements, door, roof, wall
from tools.art.svg import circle, line, path, place, rect

_MARBLE, _BRICK, _DARK = "#fbf6e8", "#cc7a4c", "#5a4038"


def _slits(xs: tuple[float, ...], y: float, height: float = 9, width: float = 5) -> str:
    return "".join(rect(x - width / 2, y - height, width, height, _DARK, width / 2) for x in xs)


def leaning_tower() -> str:
    tower = solid("M-12-94v-17h24v17z", _MARBLE) + _slits((-5, 5), -98) + solid("M-18 2V-94h36V2z", _MARBLE)
    for y in range(-19, -95, -15):
        tower += box(-21, y - 1.5, 42, 3.5, _MARBLE) + (_slits((-12, -4, 4, 12), y - 3) if y > -90 else "")
    baptistery = solid("M-52 0v-24h32V0z", _MARBLE) + solid("M-52-24q0-18 16-21q16 3 16 21z", ink.TILES)
    baptistery += _slits((-45, -36, -27), -7, 11) + line("M-36-45v-6", ink.OUTLINE, 2)
    lawn = oval(0, 0, 52, 6, "#7cb04c")
    return lawn + baptistery + place(tower + _slits((0,), 1, 14, 8), 10, -1, angle=10)


def cathedral() -> str:
    belfry = (
        solid("M-52 0V-92h20V0z", _MARBLE) + box(-55, -97, 26, 6, _MARBLE) + _slits((-46, -38), -72, 14, 4)
    )
    belfry += (
        line("M-51-66h18M-51-44h18M-51-22h18", "#4f7a5e", 2)
        + _slits((-42,), -49, 12)
        + _slits((-42,), -27, 12)
    )
    dome = solid("M-20-48Q-20-86 12-97Q44-86 44-48z", ink.TILES)
    dome += line("M12-97Q-4-80-4-49M12-97Q28-80 28-49", _MARBLE, 2.2)
    dome += box(7, -108, 10, 12, _MARBLE) + shape("M6-108l6-7l6 7z", BRASS)
    drum = solid("M-22-30v-19h68v19z", _MARBLE) + "".join(disc(x, -39, 4, _DARK) for x in (-11, 12, 35))
    nave = solid("M-32 0v-24h84V0z", _MARBLE) + shape("M-33-23l5-9h76l6 9z", ink.TILES)
    nave += "".join(
        rect(x, -19, 9, 15, "none", stroke="#4f7a5e", stroke_width=1.5) for x in range(-26, 46, 16)
    )
    return shadow(2, 54, 5) + dome + drum + nave + belfry


def palazzo() -> str:
    tower = solid("M-42 0V-88h15V0z", _BRICK) + box(-39, -114, 9, 16, _MARBLE) + _slits((-34.5,), -104, 7, 4)
    tower += battlements(-46, 23, 86, _MARBLE) + disc(-34.5, -42, 5, _MARBLE)
    hall = wall(-27, 76, 42, _BRICK) + battlements(-27, 76, 40, _BRICK)
    hall += wall(-7, 36, 62, _BRICK) + battlements(-7, 36, 58, _BRICK) + disc(11, -48, 6, _MARBLE)
    hall += (
        box(-27, -18, 76, 18, STONE, 0)
        + _slits((-17, 2, 11, 20, 39), -25, 11)
        + _slits((-17, 2, 20, 39), 0, 13, 9)
    )
    return shadow(4, 52, 5) + tower + hall


def tower_with_oaks() -> str:
    crowns = [(-15, -100, 10), (15, -100, 10), (-6, -107, 11), (7, -106, 11)]
    oaks = pole("M-10-84v-12M9-84v-12", ink.DARK_TIMBER, 2) + "".join(
        disc(*each, scenery.FOLIAGE) for each in crowns
    )
    tower = (
        wall(-17, 34, 82, _BRICK)
        + box(-20, -86, 40, 6, _BRICK)
        + _slits((-8, 0, 8), -62, 12)
        + _slits((0,), -42)
    )
    roofs = "".join(wall(x, 26, 34, CREAM) + roof(x, 26, 34, 11, hip=8) for x in (-44, 18))
    rampart = solid("M-54 0l5-22h98l5 22z", "#b8643c") + rect(-49, -25, 98, 5, "#6f9a40", 2)
    return shadow(3, 54, 5) + roofs + oaks + tower + rampart + door(0, 13, 16)


def lighthouse() -> str:
    tower = solid("M-32-6l4-46h30l4 46z", CREAM) + battlements(-32, 38, 46, CREAM)
    upper = solid("M-24-52l2-32h18l2 32z", CREAM) + box(-27, -88, 28, 5, CRIMSON) + _slits((-13,), -66)
    lamp = path("M-13-95L50-112V-80z", "#fff2a0", opacity=0.8) + box(-20, -102, 14, 14, "#ffe070")
    lamp += shape("M-23-102l10-11l10 11z", CRIMSON)
    boat = shape("M33-12V-52Q50-34 50-12zM30-12V-42L15-12z", ink.PAPER) + solid("M13-9h40l-8 10H20z", CRIMSON)
    rock = solid("M-44 2l6-12h48l8 12z", "#9a9488")
    return oval(2, 0, 53, 7, "#58acd0") + lamp + upper + tower + _slits((-13,), -10, 16, 9) + rock + boat


def pine_and_ox() -> str:
    """The Maremma's umbrella pines and long-horned cattle."""
    crown = solid("M-52-80q-3-15 14-18q6-15 26-12q18-6 28 9q20 3 16 20q-42 10-84 1z", "#47793a")
    pine = pole("M-26 0q8-36 6-56l-14-22M-20-56l18-22", "#7a5230", 4) + crown
    coat = "#ece8e0"
    ox = pole("M-8-16V0M0-16V0M22-16V0M30-16V0", "#cfc8bc", 3.4) + line("M-13-32q-6 6-4 20", ink.OUTLINE, 1.6)
    ox += solid("M-13-30q0-9 12-8h14q20-8 22 10q0 15-10 15H-5q-8-2-8-17z", coat)
    ox += pole("M30-42q-14-4-10-20M40-42q14-4 10-20", ink.PAPER, 2) + oval(35, -38, 12, 2.6, coat)
    ox += shape("M27-44h16l-3 21h-10z", coat) + oval(35, -23, 5.5, 3.6, _DARK)
    return shadow(2, 52, 5) + pine + ox + circle(31.5, -36, 1.3, ink.IRON) + circle(38.5, -36, 1.3, ink.IRON)


def joust() -> str:
    """A pavilion and a lance, for the town's tournament."""
    tent = solid("M-46 0l5-46h58l5 46z", ink.PAPER) + path("M-36-1l3-45h9l-1 45zM1-1L0-46h9l3 45z", BLUE)
    tent += shape("M-22 0l10-34l10 34z", _DARK) + solid("M-48-46Q-22-62-12-88Q-2-62 24-46z", CRIMSON)
    tent += shape("M-48-46" + "q6 12 12 0" * 6 + "z", BRASS) + scenery.flag(-12, -86, 24, BRASS)
    lance = place(
        shape("M-4-30L0-112L4-30l4 8h-6V0h-4v-22h-6z", ink.PAPER)
        + line("M-3-42l6-5M-2-60l4-5M-1.4-78l2.6-4", CRIMSON, 3),
        32,
        angle=9,
    )
    shield = solid("M20-32h30v16q0 13-15 19q-15-6-15-19z", ink.GREEN) + line("M24-12l11-12l11 12", BRASS, 4)
    return shadow(2, 52, 5) + tent + lance + shield


LANDMARKS = {
    "lucca": tower_with_oaks,
    "firenze": cathedral,
    "arezzo": joust,
    "pisa": leaning_tower,
    "siena": palazzo,
    "livorno": lighthouse,
    "grosseto": pine_and_ox,
}
