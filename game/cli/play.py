"""The commands that open the window."""

import gc
import json
import sys
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from game.cli.lasting import lasting
from game.cli.usage import UsageError
from game.storage.folder import Folder, user_folder
from game.ui import images
from game.ui.theme import WIDTH
from game.ui.window import Window

if TYPE_CHECKING:
    from game.phones.listen import Listen
    from game.scenes.app import App


def menu(arguments: Namespace) -> int:
    """The menu's large pictures are decoded while the screens are imported."""
    window = Window()
    pictures = ["menu/backdrop", "menu/sign", *images.named("menu/box-*")]
    images.decode_ahead(pictures, window.viewport.w / WIDTH)
    with lasting():
        from game.catalogue import TITLES
        from game.scenes.app import App
    gc.freeze()  # The modules last, so no collection in mid-game need search them.
    app = App(TITLES, window, user_folder())
    app.open_at_menu()
    with closing(app.sounds):
        app.run()
    return 0


def table(arguments: Namespace) -> int:
    with lasting():
        from game.catalogue import TITLES
        from game.match.seats import default_seats
        from game.scenes.app import App
    if getattr(arguments, "listen", None) and not arguments.phones:
        raise UsageError("--listen needs --phones")
    title, options = TITLES[arguments.game], dict(arguments.option)
    # A trial deal refuses wrong seats and options before any window opens.
    content = title.user_content(title.game.content, Folder(user_folder(), lambda text: None))
    title.game.rules.setup(content, len(arguments.seats), options, arguments.seed or 0)

    gc.freeze()
    app = App(TITLES, Window(arguments.size), user_folder())
    app.speed_override, app.exit_when_over = arguments.speed, arguments.exit_when_over
    app.apply_settings()
    app.start(title, default_seats(arguments.seats), options, seed=arguments.seed)
    if getattr(arguments, "phones", False):
        _serve_phones(app, arguments.listen)
    with closing(app.sounds):
        app.run()
    if arguments.exit_when_over and app.last_result:
        print(json.dumps({"winners": app.last_result.winners, "scores": app.last_result.scores}))
    return 0


def _serve_phones(app: "App", listen: "Listen | None") -> None:
    """If it cannot be done, play goes on at the laptop."""
    app.phones.listen = listen
    app.phones.switch_on()
    if app.phones_are_on:
        print(json.dumps({"join": app.phones.url()}), flush=True)
        app.show_phones(until_seated=True)
    else:
        print(f"corkboard: phones are off. {app.phones.trouble}", file=sys.stderr, flush=True)
        app.stage.notices.add(f"Phones are off. {app.phones.trouble}")
