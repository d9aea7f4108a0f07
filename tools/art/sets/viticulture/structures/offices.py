"""The structures for selling, counting and paperwork."""

from tools.art import paint
from tools.art.sets.viticulture import ink, pieces
from tools.art.sets.viticulture.ink import (
    BLUE,
    BRASS,
    CRIMSON,
    DARK_TIMBER,
    IRON,
    OUTLINE,
    PAPER,
    RED_GRAPE,
    TIMBER,
    box,
    disc,
    pole,
    shape,
    solid,
)
from tools.art.sets.viticulture.masonry import (
    CREAM,
    OCHRE,
    STONE,
    arch,
    awning,
    door,
    roof,
    wall,
)
from tools.art.sets.viticulture.props import PROPS
from tools.art.sets.viticulture.scenery import (
    basket,
    bush,
    flask,
)
from tools.art.sets.viticulture.structures.fittings import (
    BOTTLE_GREEN,
    LAMPLIGHT,
    RED,
    counter,
    letter,
    rope,
)
from tools.art.svg import around, circle, line, mirror, path, place, star


def barter_stall() -> str:
    frame = pole("M-58 0v-62M58 0v-62", DARK_TIMBER) + awning(-66, -66, 132, "#1f7a80", 16)
    cheese = (
        solid("M24-28v-16l16-9l16 9v16z", "#f8d048")
        + circle(33, -36, 3, "#d09820")
        + circle(46, -39, 2.4, "#d09820")
    )
    arrow = "M-14-11H3v-6l13 10l-13 10v-6h-17z"
    swap = (
        disc(0, -28, 25, "#1f6a70")
        + place(shape(arrow, PAPER), 0, -30)
        + place(shape(arrow, BRASS), 0, -26, 1, 180)
    )
    return (
        frame
        + counter(-60, 120, 24, "#b9884e")
        + place(basket(0, 0, RED_GRAPE), -41, -29, 1.3)
        + cheese
        + swap
    )


def sales_counter() -> str:
    till = box(-20, -82, 30, 14, PAPER, 2) + place(pieces.lira(), -5, -75, 0.56)
    till += solid("M-34-42l8-27h42l8 27z", BRASS) + box(-38, -43, 66, 11, "#c8973a", 2)
    till += "".join(disc(x, y, 2.8, PAPER) for x in (-20, -10, 0, 10) for y in (-60, -50)) + pole(
        "M22-52h10v-10", IRON, 2
    )
    panels = "".join(box(x, -21, 34, 15, "#47805c", 2) for x in (-60, -17, 26))
    desk = box(-68, -28, 136, 28, "#2f6044") + panels + box(-73, -33, 146, 6, "#e8c488", 2)
    return (
        desk
        + till
        + flask(48, -33, RED, 1.4)
        + flask(63, -33, "#b8c050", 1.2)
        + place(PROPS["desk-bell"], -56, -47, 0.6)
    )


def express_desk() -> str:
    desk = (
        box(-52, -26, 30, 26, "#a8703a") + box(22, -26, 30, 26, "#a8703a") + box(-58, -32, 116, 7, TIMBER, 2)
    )
    desk += line("M-52-13h30M22-13h30", OUTLINE) + "".join(
        disc(x, y, 1.8, BRASS) for x in (-37, 37) for y in (-19, -7)
    )
    wing = shape("M20-4Q34-24 66-22Q64-12 52-10Q56-2 42 0Q42 8 20 8z", "#bfe4f8") + line(
        "M26-2Q38-10 52-10M26 3L42 0", BLUE
    )
    flying = place(wing + mirror(wing) + letter(0, 0, 1.1), 0, -57, 1, -5)
    stamp = box(36, -38, 16, 6, CRIMSON) + pole("M44-39v-5", DARK_TIMBER, 4)
    return desk + box(-52, -38, 22, 6, PAPER) + stamp + flying


def drawing_office() -> str:
    office = wall(-76, 78, 48, CREAM) + door(-56, 18, 30)
    office += "".join(solid(f"M{x}-47v-24l27 24z", "#8fc4d4") for x in (-77, -50, -23))
    sheet = box(-40, -30, 80, 58, TIMBER, 2) + box(-36, -26, 72, 50, "#2c62b0")
    sheet += line("M-24 18V-4L-6-19L12-4V18zM-11 18V4h10v14M-28-4h44M24-18V18M21-18h6M21 18h6", "#fff", 2)
    compasses = pole("M48 0L62-52L74 0M54-22h15", BRASS, 2.6) + disc(62, -54, 5, BRASS)
    return office + pole("M-14 1L-2-30M38 1L26-30", DARK_TIMBER, 4) + place(sheet, 12, -48, 1, -6) + compasses


def licence_office() -> str:
    marble = "#f4f0e4"
    portico = box(-66, -52, 92, 46, "#6a6270") + door(-20, 16, 36)
    portico += "".join(solid(f"M{x}-8v-44h10v44z", marble) for x in (-67, -44, -6, 17))
    portico += (
        box(-76, -8, 112, 9, STONE) + box(-72, -58, 104, 7, marble) + solid("M-76-58L-20-82L36-58z", marble)
    )
    scroll = box(-19, -30, 38, 58, PAPER) + line("M-12-18h24M-12-11h24M-12-4h16", "#7a6248", 2)
    scroll += box(-23, -35, 46, 9, "#e8d4a0", 4) + shape("M-4 14l-6 22l10-5l10 5l-6-22z", CRIMSON)
    scroll += place(shape(star(12, 9.5, 10), "#d02840") + circle(0, 0, 5, BRASS), 0, 13)
    return portico + disc(-20, -67, 5, BLUE) + place(scroll, 50, -38, 1, 7)


def counting_house() -> str:
    bank = wall(-42, 84, 50, "#8ca890") + solid("M-46-49v-10h12v-10h12v-12h44v12h12v10h12v10z", "#6a8a74")
    front = door(0, 22, 30) + "".join(
        box(x, -36, 14, 22, LAMPLIGHT) + line(f"M{x + 4.6}-36v22m4.8 0v-22", IRON, 1.4) for x in (-33, 19)
    )
    piles = "".join(
        box(x + level % 2 * 2, -6 - level * 7, 26, 7, paint.HONEY, 3)
        for x, count in ((-76, 4), (48, 7), (30, 2))
        for level in range(count)
    )
    return bank + front + place(pieces.lira(), 0, -58, 1.8) + piles


def clock_tower() -> str:
    wings = wall(-60, 120, 20, STONE) + roof(-60, 120, 20, 10, hip=10)
    wings += "".join(arch(x, 10, 14) for x in (-48, -32, 32, 48))
    tower = (
        wall(-20, 40, 40, "#dc9a68")
        + solid("M-25-26v-44h50v44z", OCHRE)
        + solid("M-30-69L0-83L30-69z", "#4fa89c")
    )
    dial = disc(0, 0, 19.5, BRASS) + disc(0, 0, 16.5, "#fff") + around(line("M0-14.5v2.5", IRON, 1.4), 12)
    return wings + tower + place(dial + line("M0-11V0l8 5", IRON, 2.6), 0, -48) + door(0, 14, 19)


def post_box() -> str:
    pillar = solid("M-20-6v-58h40v58z", "#d42c34") + solid("M-25-62q0-19 25-19t25 19z", "#d42c34")
    pillar += (
        box(-25, -8, 50, 9, IRON, 2) + box(-26, -65, 52, 5, BRASS, 2) + box(-14, -54, 28, 7, "#1c1010", 2)
    )
    horn = circle(0, -27, 7, "none", stroke=BRASS, stroke_width=2.6) + path(
        "M-14-32l6 6h14l8-8v16l-8-5H-9z", BRASS
    )
    post = letter(-48, -52, 0.8, -16) + letter(50, -60, 0.62, 20) + letter(48, -12, 0.7, 8)
    return pillar + horn + post + place(bush(), -40, 0, 1.2)


def trophy_room() -> str:
    room = box(-60, -70, 120, 70, "#28386c") + circle(0, -40, 42, ink.LAMP)
    drape = solid("M-60-70h34Q-32-40-52-30L-46 0h-14z", CRIMSON) + line("M-60-30h9", BRASS, 3)
    column = solid("M-70 0v-70h11V0z", CREAM)
    cup = pole("M-16-58h-11q0 18 15 19M16-58h11q0 18-15 19", BRASS, 3)
    cup += solid("M-19-65h38Q20-32 4-29v9l9 5h-26l9-5v-9Q-20-32-19-65z", paint.HONEY) + box(
        -18, -15, 36, 15, DARK_TIMBER
    )
    cup += place(path(star(9, 4), "#b8781c"), 0, -50) + box(-9, -11, 18, 6, BRASS)
    return room + drape + column + mirror(drape + column) + solid("M-76-68v-7Q0-92 76-75v7z", CREAM) + cup


def reserve_gallery() -> str:
    gallery = wall(-72, 144, 66, "#5c2c64") + box(-76, -72, 152, 7, paint.GILT)
    for x, colour in ((-46, "#c83050"), (0, BOTTLE_GREEN), (46, "#d8c040")):
        gallery += (
            arch(x, 32, 50, "#ffedb8", -10) + flask(x, -15, colour, 1.45) + box(x - 12, -16, 24, 6, BRASS)
        )
    crown = shape("M-13-70l-3-12l9 5l7-7l7 7l9-5l-3 12z", BRASS)
    return gallery + crown + rope(-70, -23) + rope(23, 70)


DRAWINGS = {
    "barter-stall": barter_stall,
    "sales-counter": sales_counter,
    "express-desk": express_desk,
    "drawing-office": drawing_office,
    "licence-office": licence_office,
    "counting-house": counting_house,
    "clock-tower": clock_tower,
    "post-box": post_box,
    "trophy-room": trophy_room,
    "reserve-gallery": reserve_gallery,
}
