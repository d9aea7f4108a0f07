"""This game's own colours, by what they are for."""

from game.ui.theme import Skin

# Choosing
LIT_PAPER = "#fff3bc"
LIT_PAPER_FOOT = "#fbdf88"
OFFERED_EDGE = "#ffe488"
PICK_RING = "#ffd23a"
CHOSEN_EDGE = "#1f6fa8"
CLOSED_CHOICE = "#d8c8a4"
CLOSED_CHOICE_EDGE = "#a08a60"

# Cards
VINE_DECK = "#356024"
ORDER_DECK = "#6a2c6a"
SUMMER_DECK = "#eab843"
WINTER_DECK = "#2b5078"
STRUCTURE_DECK = "#9a4420"
SKY = ("#bfe0f0", "#dfe9b8")
CARD_EDGE = "#ecdcb4"
FAMILY_WITH_GIFT = "#7a3f1c"
FAMILY_WITHOUT_GIFT = "#1f5a58"
HAND_WOOD = "#573320"

# The village
SIGN_EDGE = "#8a5e22"
SPRING_INK = "#2c5c2a"
SUMMER_INK = "#7a3a0c"
AUTUMN_INK = "#842c14"
STRIP_CHIP = "#4a3024"
CARDS_ICON = "#5a3a18"
RIVER_POST = "#173a50"

# Tuscany
SEASON_PAPERS = {"spring": "#e3f0c8", "summer": "#fdecb2", "fall": "#f8d6b0", "winter": "#d9e6f2"}

# The solo rival
RIVAL_GREY = "#34302e"
RIVAL_EDGE = "#8a8078"
RIVAL_YEAR = "#1e1c1a"

# An estate
ESTATE_GREEN = "#2f5524"
SOIL = "#d2a868"
CRUSH_PAD = "#e9d6a8"
CELLAR = "#38211a"
PRICE_EDGE = "#6d4718"
CRUSH_PAD_INK = "#6f5230"
CELLAR_INK = "#cdb998"
PICKED = Skin(None, 12, PICK_RING, 5)
