"""Everything in Viticulture's rules has its own picture, and its place on a map."""

from itertools import combinations

import pytest
from PIL import Image
from pygame import FRect

from game.content.maps import load_map
from game.rules.viticulture.boards import CLASSIC, ESSENTIAL
from game.rules.viticulture.kinds import ALL_DECKS
from game.rules.viticulture.terms import STRUCTURES
from game.rules.viticulture.tuscany import four_seasons
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.tuscany.structure_cards import PLOTS, STRUCTURE_CARDS
from tools.art.paint import PLAYER_COLOURS
from tools.art.render import ROOT

TUSCANY = four_seasons.side(cards=True)
ACTIONS = sorted({action for board in (CLASSIC, ESSENTIAL, TUSCANY) for action in board.season_of})
CUT_OUTS = {
    "workers": [f"{kind}-{emblem}" for kind in SPECIAL_WORKERS for emblem in PLAYER_COLOURS]
    + list(SPECIAL_WORKERS),
    "structures": list(STRUCTURE_CARDS),
    "regions": list(four_seasons.REGIONS),
    "stars": [*PLAYER_COLOURS, "plain", "rival"],
}
PICTURES = CUT_OUTS | {
    "village": ACTIONS,
    "structure-cards": list(STRUCTURE_CARDS),
    "decks": [f"{face}-{deck}" for face in ("back", "sign") for deck in ALL_DECKS],
}


def file(folder, name):
    return ROOT / f"assets/art/viticulture/{folder}/{name}.webp"


def places(name, season):
    return load_map(ROOT / f"levels/viticulture/{name}-{season}.tmx").spots


def overlaps(spots, names):
    return [(a, b) for a, b in combinations(names, 2) if FRect(spots[a].box).colliderect(spots[b].box)]


def is_inside(point, corners):
    x, y = point
    edges = zip(corners, [*corners[1:], corners[0]], strict=True)
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges) % 2


@pytest.mark.parametrize("folder", PICTURES)
def test_everything_has_a_picture_of_its_own(folder):
    assert len({file(folder, name).read_bytes() for name in PICTURES[folder]}) == len(PICTURES[folder])


@pytest.mark.parametrize("folder", CUT_OUTS)
def test_no_cut_out_is_cropped_by_its_frame(folder):
    cropped = []
    for name in CUT_OUTS[folder]:
        with Image.open(file(folder, name)) as image:
            left, top, right, bottom = image.getchannel("A").point(lambda alpha: alpha > 200).getbbox()
            if 0 in (left, top, image.width - right, image.height - bottom):
                cropped.append(name)
    assert not cropped


def snow(name):
    with Image.open(file("village", name)) as image:
        small = image.reduce(4)
    counts = small.getcolors(small.width * small.height)
    return sum(
        count for count, (red, green, blue, alpha) in counts if alpha == 255 and blue >= green > red > 200
    )


@pytest.mark.parametrize("action", TUSCANY.season_of)
def test_only_winters_buildings_have_snow(action):
    season = TUSCANY.season_of[action]
    assert (snow(f"{action}-fall" if season == "fall" else action) > 150) == (season == "winter")


@pytest.mark.parametrize("season", TUSCANY.seasons)
def test_the_mat_and_every_structure_have_ground_of_their_own(season):
    spots = places("estate-mat", season)
    on_mat = ["mat space", *(f"plot {number + 1}" for number in range(PLOTS))]
    others = ["field 1", "field 2", "field 3", "cellar", *(f"structure {name}" for name in STRUCTURES)]
    assert not overlaps(spots, [*others, "mat"]) + overlaps(spots, on_mat)
    assert all(FRect(spots["mat"].box).contains(spots[name].box) for name in on_mat)


@pytest.mark.parametrize("season", TUSCANY.seasons)
def test_each_regions_plate_lies_within_its_border(season):
    spots = places("tuscany", season)
    assert not overlaps(spots, ["legend", *(f"region {name}" for name in four_seasons.REGIONS)])
    for name in four_seasons.REGIONS:
        plate = FRect(spots[f"plate {name}"].box)
        for corner in (plate.topleft, plate.topright, plate.bottomleft, plate.bottomright):
            assert is_inside(corner, spots[f"border {name}"].points), name
