"""The colours that the shared screens add to the theme's, by what they are for."""

from game.ui.theme import GOLD_FILL, Skin

# Plain
CLEAR = "#00000000"
WHITE = "#ffffff"
BLACK = "#000000"

# Shade
SHADOW = "#140602"
LESSON_SHADE = "#0a0503"

# Paper
PAPER = "#fdf5df"
FIELD_PAPER = "#fffaf0"
CARD_PAPER = "#fffdf4"
ROW_PAPER = "#f6e9c8"
INSET_PAPER = "#e7d3a6"
SKIPPED_PAPER = "#eadcb8"
DUE_PAPER = "#fff0bd"
MAP_LABEL = "#f7e7b4"
BAR_TRACK = "#d9c496"
SELECTED_TEXT = "#f3cf7a"

# Edges and lines
PAPER_EDGE = "#b0935e"
ROW_EDGE = "#cdb27c"
CHOICE_EDGE = "#8f7040"
SHEET_EDGE = "#d9b25c"
BAR_EDGE = "#c8973a"
TAG_EDGE = "#6a4514"
LIT_EDGE = "#ffe79a"
DUE_EDGE = "#a8680c"
TABLE_LINE = "#dcc796"
CHART_LINE = "#c4a872"
KEY_EDGE = "#8a6426"
GOLD_KEY_EDGE = "#3a2210"

# Lettering and icons
TITLE_INK = "#ffeab0"
LOGO_INK = "#4d0e20"
PLACEHOLDER_INK = "#77624a"
WHY_NOT_INK = "#ffc9a8"
PENCIL = "#9a7c4c"
FOLDER_ICON = "#a87c2c"
EMPTY_ICON = "#c9ad74"
MAP_PIN = "#b02c50"

# Buttons and pointing
MAIN_BUTTON_EDGE = "#fff3c4"
DARK_BUTTON = "#3d251b"
OFF_BUTTON = "#4a3a32"
OFF_BUTTON_EDGE = "#75624c"
OFF_BUTTON_INK = "#cdbda0"
TIP_BACKING = "#24120c"
HOVER_EDGE = "#e89b1c"
FOCUS_RING = "#9fe3ff"

# The log
SLATE = "#232b27"
SLATE_EDGE = "#120c08"
SLATE_FRAME = "#8a5a30"
CHALK = "#d3d9cb"
FAINT_CHALK = "#b9c2b2"
CHALK_LINE = "#8f9a8c"

# A turn's steps
STEP_DONE = "#2c4426"
STEP_AHEAD = "#47301f"
STEP_TICK = "#c5e6a0"

# Answers
SPENT_ANSWER = "#f0e0ba"
OPEN_ANSWER_FOOT = "#f6e7c2"
WRONG_ANSWER = "#a3322a"
DEEP_RED = "#7c1f18"
WRONG_ANSWER_EDGE = "#5c140e"

# The coach
COACH_MINT = "#7ff0c8"
COACH_NOTE = "#17463f"
COACH_NOTE_FOOT = "#0e2c28"

# Confetti
GOLD_CONFETTI = "#e8b650"
PURPLE_CONFETTI = "#a04ab8"

FIELD_BOX = Skin(FIELD_PAPER, 10, PAPER_EDGE, 1.5)
ROW_BOX = Skin(FIELD_PAPER, 12, ROW_EDGE, 1.5)
RESULT_ROW = Skin(ROW_PAPER, 12, PAPER_EDGE, 1.5)
WINNING_ROW = Skin(GOLD_FILL, 12, PAPER_EDGE, 1.5)
