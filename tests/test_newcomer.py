"""docs/adding-a-game.md stays true: a game that follows it passes every test that it inherits.

`newcomer/` holds that game's files, laid out as in the project. They are added to a copy of it.
"""

import re
import shutil
import subprocess
import sys

from game.paths import ROOT
from tests.repeated_work import HALF_WRITTEN

LISTINGS = {
    "game/match/games.py": """
from game.bots import corks as corks_bot
from game.content import corks
from game.rules.corks import Corks
GAMES["corks"] = Game(Corks(), corks.load, corks_bot.choose, corks_bot.explain)
""",
    "game/catalogue.py": """
from game.scenes import corks
TITLES["corks"], GAMES["corks"] = corks.TITLE, corks.TITLE.game
""",
}
INHERITED = 24


def add_corks(copy):
    for folder in ("assets", "game", "levels", "tests", "tools"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=HALF_WRITTEN)
    shutil.copy(ROOT / "pyproject.toml", copy)
    shutil.copytree(ROOT / "tests/newcomer", copy, dirs_exist_ok=True)
    shutil.copy(copy / "assets/art/menu/box-vitivini.webp", copy / "assets/art/menu/box-corks.webp")
    for path, lines in LISTINGS.items():
        with (copy / path).open("a", encoding="utf-8") as listing:
            listing.write(lines)


def test_a_game_that_follows_the_page_passes_what_it_inherits(tmp_path):
    copy = tmp_path / "project"
    add_corks(copy)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", f"--basetemp={tmp_path / 'inner'}"]
    command += ["-k", "corks or know_the_same_games or spells_out or has_an_id"]
    done = subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) >= INHERITED
