"""This game's own colours, by what they are for."""

from game.ui.theme import DARK_FILL, Skin

# The table
TABLE_WOOD = "#3d2315"
DOCK_EDGE = "#8d6a30"
DIE_FELT = "#1f4533"
DEEP_WINE = "#3c0c1c"
RED_CONFETTI = "#b8324a"

# A board without a picture
VINEYARD = "#47702f"
VINEYARD_FOOT = "#35592a"
CELLAR = "#4a4046"
CELLAR_FOOT = "#2f282d"
PATH = "#dcc69a"

# Teams
HIDDEN_CLUE = "#e9d7ab"
HIDDEN_CLUE_EDGE = "#c9b082"
OUT_HEADER = "#4a4440"
OUT_PAPER = "#e2d6bd"
WRONG_GUESS = "#f3d9c4"
LIT_PAPER = "#ffe9a0"

# Cards
SHOWN_CLUE = "#e7d8b4"
SECRET_SHEET = "#2a2233"
OFFERED_EDGE = "#d99e2e"
FAVOR_BLUE = "#1f5296"
BLUFF_PAPER = "#ffdf55"
CARD_EDGE = "#8d6220"
CARD_GILT = "#e9c66e"

# The grape guide
GUIDE_PAPER = "#e8d5a8"
TRAIT_ROW = "#f6ecd2"
EMPTY_CLUE = "#dfca98"
GRAPE_ICON = "#b08a3c"
RED_BAND = "#741834"
WHITE_BAND = "#3a5a22"
FITS = "#1f6b3a"
CLASHES = "#a81c2e"
UNSURE = "#7d6848"

# A grape that is ruled out
FADED_INK = "#4a3822"
FADED_BAND = "#d0bd90"
FADED_PAPER = "#e0d0a8"
FADED_ICON = "#cdb98f"
FADED_EDGE = "#b5a072"
RULED_OUT_STAMP = "#54402f"

DOCK_BOX = Skin(DARK_FILL, 12, DOCK_EDGE, 1.5)
