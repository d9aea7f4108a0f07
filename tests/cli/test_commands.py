import json
import os
import shutil
import subprocess
import sys

import pytest

from game import __version__
from game.catalogue import GAMES
from game.cli import main
from game.cli.simulate import wilson
from game.match.match import Match
from game.match.seats import default_seats
from game.paths import ROOT
from game.ui import images
from tests.repeated_work import HALF_WRITTEN
from tools.seating import one_against

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def corkboard(*arguments, cwd, text="", root=ROOT, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "PYGAME_HIDE_SUPPORT_PROMPT"}
    command = [sys.executable, str(root / "main.py"), *arguments]
    return subprocess.run(
        command, input=text, cwd=cwd, env=inherited | environment, capture_output=True, encoding="utf-8"
    )


def test_it_plays_from_a_foreign_folder_in_an_ascii_locale_with_no_audio_device(tmp_path):
    install, home = tmp_path / "Jeux de José 酒", tmp_path / "José 酒"
    for name in ("game", "assets", "levels"):
        shutil.copytree(ROOT / name, install / name, ignore=HALF_WRITTEN)
    shutil.copy(ROOT / "main.py", install)
    arguments = "play vitivini --seats easy,hard --seed 1 --size 640x360 --speed instant --exit-when-over"
    done = corkboard(
        *arguments.split(),
        cwd=tmp_path,
        root=install,
        CORKBOARD_HOME=str(home),
        SDL_AUDIODRIVER="nonesuch",
        **ASCII_LOCALE,
    )
    assert (done.returncode, done.stderr) == (0, "")
    result = json.loads(done.stdout)
    assert max(result["scores"]) == result["scores"][result["winners"][0]]

    [save] = home.glob("saves/*.json")
    requests = json.dumps({"do": "load", "path": str(save)}, ensure_ascii=False) + "\nnonsense\n"
    loaded, refused = map(
        json.loads, corkboard("engine", cwd=tmp_path, text=requests, **ASCII_LOCALE).stdout.splitlines()
    )
    assert (loaded["over"], loaded["scores"], refused["ok"]) == (True, result["scores"], False)


def test_with_no_standard_streams_the_output_goes_to_a_log_file(monkeypatch, home):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["play", "chess"]) == 2
    sys.stdout.close()
    assert "chess" in (home / "corkboard.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "dance"),
        ("play vitivini", "--seats"),
        ("play vitivini --seats human", "2 to 8"),
        ("play vitivini --seats human,wizard", "wizard"),
        ("play vitivini --seats easy,easy --size huge", "huge"),
        ("play vitivini --seats easy,easy --option long", "KEY=VALUE"),
        ("play vitivini --seats easy,easy --option long=maybe", "maybe"),
        ("simulate vitivini --seats easy,human --games 1", "human"),
        ("simulate vitivini --seats easy,easy --games 0", "above zero"),
        ("simulate vitivini --seats easy,easy --games 1 --option advanced=true,true,true", "2 seats"),
    ],
)
def test_a_wrong_argument_gets_one_line_that_names_it(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err and printed.err.count("\n") == 1


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Corkboard {__version__}\n"


def real_choices(game, seats, seed):
    """How often there is more than one legal move, in a whole match."""
    match, count = Match.new(game, default_seats(seats), {}, seed), 0
    while decision := match.decision:
        count += len(decision.legal) > 1
        match.act(game.pick(match.state, decision, seats[decision.seat]).id)
    return count


@pytest.mark.parametrize("game", GAMES)
def test_simulate_gives_the_same_results_with_any_number_of_jobs(capsys, game):
    seats = one_against(GAMES[game], "easy", "random")

    def run(jobs):
        command = f"simulate {game} --seats {','.join(seats)} --games 4 --seed 9 --json --jobs {jobs}"
        assert main(command.split()) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    report = run(1)
    assert (report["games"], report["finished"]) == (4, 4)
    assert report["decisions"] == sum(real_choices(GAMES[game], seats, seed) for seed in range(9, 13)) > 0
    assert [each["seed"] for each in report["results"]] == [9, 10, 11, 12]
    assert run(2) == report


def test_simulate_gives_people_win_rates_with_intervals(capsys):
    assert main(["simulate", "vitivini", "--seats", "hard,easy", "--games", "10"]) == 0
    assert "95% interval" in capsys.readouterr().out
    assert wilson(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)


def test_the_library_has_the_promised_fields(capsys):
    assert main(["library", "--json"]) == 0
    library = json.loads(capsys.readouterr().out)
    promised = {
        "questions": {"id", "game", "level", "category", "text", "answer", "wrong", "why"},
        "facts": {"id", "category", "cost", "title", "text", "challenge"},
        "statements": {"id", "text", "true", "why"},
        "varietals": {"id", "name", "deck", "true", "false"},
        "clues": {"id", "text"},
    }
    for section, fields in promised.items():
        assert library[section] and all(fields <= set(item) for item in library[section]), section


def test_check_passes_and_leaves_the_users_folder_alone(capsys, home):
    assert main(["check"]) == 0
    assert "All is well" in capsys.readouterr().out and not home.exists()


def test_check_names_a_missing_picture(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(images, "ART", tmp_path)
    assert main(["check"]) == 1
    assert ".webp cannot be read" in capsys.readouterr().err
