"""Finding a file to import, and a folder to export to."""

import os
import stat
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import platformdirs
from pygame import FRect

from game.content.packs import READABLE, Card, PackError
from game.content.packs.cards import clean
from game.packs.export import export, file_stem
from game.scenes.dialogs import Confirm
from game.scenes.packs import parts
from game.scenes.packs.parts import HINT, ListScene, Message, excerpt
from game.scenes.packs.preview import import_file
from game.scenes.shell import Shell
from game.storage.document import Document, Stored
from game.ui.canvas import Canvas
from game.ui.palette import FOLDER_ICON
from game.ui.theme import SOFT, WINE, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet

_SIDEBAR = 270
_FORMATS = ((".xlsx", "Excel"), (".csv", "CSV"), (".tsv", "TSV"), (".json", "JSON"))


class LastFolder(Stored, kw_only=True):
    path: bytes = b""
    """As the system spells it, which need not be valid text."""


def places() -> list[tuple[str, Path]]:
    """The usual folders, and the way to memory sticks."""
    found = [
        ("Documents", platformdirs.user_documents_path()),
        ("Downloads", platformdirs.user_downloads_path()),
        ("Desktop", platformdirs.user_desktop_path()),
        ("Home", Path.home()),
    ]
    if os.name == "nt":
        found += [(f"Drive {letter}:", Path(f"{letter}:\\")) for letter in ascii_uppercase[2:]]
    else:
        drives = [Path(each) for each in ("/Volumes", "/run/media", "/media") if _is_folder(Path(each))]
        found += [*(("Drives", each) for each in drives[:1]), ("Computer", Path("/"))]
    return [(name, path) for name, path in found if _is_folder(path)]


def _is_folder(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_dir()
    return False


def _is_hidden(path: Path) -> bool:
    """By its name, or by the mark that Windows puts on junctions such as My Music, and macOS on Library."""
    if path.name[0] in ".~$":
        return True
    with suppress(OSError):
        status = path.lstat()
        marked = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        return bool(marked or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)
    return False


class Browser(ListScene):
    """A folder's contents, with the usual places beside them. Typing a letter jumps to it."""

    title = ""
    suffixes: Sequence[str] = ()
    """Of the files that it lists."""
    nothing_here = ""

    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage, 10)
        self.app, self.places = app, places()[:10]
        self.last = Document(app.household.folder, "last-folder.json", LastFolder)
        last = Path(os.fsdecode(self.last.value.path))
        self.open(last if last.is_absolute() and _is_folder(last) else self.places[0][1])

    def open(self, folder: Path) -> None:
        self.folder, self.scroll.first, self.problem = folder, 0, ""
        try:
            visible = [(path, _is_folder(path)) for path in folder.iterdir() if not _is_hidden(path)]
        except OSError as error:
            visible, self.problem = [], f"This folder cannot be opened: {str(error.strerror).lower()}."
        wanted = [
            (path, is_folder)
            for path, is_folder in visible
            if is_folder or path.suffix.lower() in self.suffixes
        ]
        self.entries = sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))
        self.stage.pointer.rest()

    def remember_folder(self) -> None:
        path = os.fsencode(self.folder)
        self.last.change(lambda last: setattr(last, "path", path))

    def pressed(self, key: str) -> bool:
        if key == "backspace":
            self.open(self.folder.parent)
            return True
        return super().pressed(key)

    def typed(self, text: str) -> None:
        names = [path.name.casefold() for path, _ in self.entries]
        matches = [index for index, name in enumerate(names) if name.startswith(text.casefold())]
        if matches:
            pointer = self.stage.pointer
            ids = [f"entry {self.entries[index][0].name}" for index in matches]
            turn = (ids.index(pointer.focus_id) + 1) % len(ids) if pointer.focus_id in ids else 0
            self.scroll.first, pointer.focus_id, pointer.mouse = matches[turn], ids[turn], None

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, parts.SHEET, self.title)
        area = FRect(page.x + _SIDEBAR + 28, page.y + 76, page.w - _SIDEBAR - 28, 670)
        for index, row in self.rows(canvas, area, len(self.entries)):
            self._draw_entry(canvas, row, *self.entries[index])
        if not self.entries:
            parts.draw_blank(canvas, area, "folder", self.problem or self.nothing_here)
        at_top = "There is no folder above this one." if self.folder.parent == self.folder else ""
        up = Button(
            "Up", partial(self.open, self.folder.parent), kind="light", icon="up", why_not=at_top, id="Up"
        )
        up.draw(canvas, (area.x, page.y, 130, 58))
        self._draw_path(canvas, FRect(area.x + 152, page.y, area.w - 152, 58))
        for index, (name, path) in enumerate(self.places):
            button = Button(
                name,
                partial(self.open, path),
                kind="wine" if path == self.folder else "light",
                id=f"place {index}",
            )
            button.draw(canvas, (page.x, page.y + 76 + index * 68, _SIDEBAR, 58))
        canvas.text("Places", (page.x + 6, page.y + 40), parts.HEADING)
        foot = parts.foot_of(page)
        self.close_button(canvas, page)
        self.draw_foot(canvas, FRect(area.x, foot.y, area.w, foot.h))

    def _draw_path(self, canvas: Canvas, area: FRect) -> None:
        style, steps = Style("medium", TextSize.CONTROL, SOFT), [clean(part) for part in self.folder.parts]
        while len(steps) > 2 and canvas.measure("  ›  ".join(steps), style) > area.w:
            steps[:2] = ["…"]
        excerpt(canvas, "  ›  ".join(steps), area.midleft, style, area.w)

    def _draw_entry(self, canvas: Canvas, row: FRect, path: Path, is_folder: bool) -> None:
        canvas.box(row, parts.ROW)
        canvas.icon(
            "folder" if is_folder else "list",
            (row.x + 36, row.centery),
            32,
            FOLDER_ICON if is_folder else WINE,
        )
        style = canvas.grown(Style("medium" if is_folder else "bold", TextSize.ROW))
        excerpt(canvas, clean(path.name), (row.x + 70, row.centery), style, row.w - 130)
        if is_folder:
            canvas.icon("right", (row.right - 28, row.centery), 20, WINE)
        canvas.hotspot(
            f"entry {path.name}", row, partial(self.open if is_folder else self.pick, path), radius=12
        )

    def pick(self, path: Path) -> None:
        """A listed file was chosen."""

    def draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        raise NotImplementedError


class OpenScene(Browser):
    title = "Choose a file"
    suffixes = (*READABLE, ".xls", ".ods", ".numbers", ".apkg")
    """The last four cannot be read, but picking one tells the host how to save it instead."""
    nothing_here = "There are no question files in this folder."

    def pick(self, path: Path) -> None:
        self.remember_folder()
        self.close()
        import_file(self.app, path)

    def draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        words = f"{parts.FORMATS}. You can also drop a file here."
        canvas.text(words, foot.midright, HINT, "right", foot.w)


class ExportScene(Browser):
    title = "Choose where to save it"
    nothing_here = "There are no folders in this one."

    def __init__(
        self, app: Shell, name: str, cards: Sequence[Card], pictures: Mapping[str, bytes] | None = None
    ) -> None:
        super().__init__(app)
        self.pictures = pictures
        self.stem, self.cards, self.suffix = file_stem(name), cards, ".xlsx"

    def draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        choose = partial(setattr, self, "suffix")
        segments(canvas, "format", (foot.x, foot.y + 2, 520, 56), _FORMATS, self.suffix, choose)
        save = button_row(
            canvas,
            [Button("Save here", self._ask, "return", "wine", size=TextSize.LEAD, id="Save here")],
            foot,
        )
        style = Style("medium", TextSize.BODY, SOFT)
        name = parts.abridged(canvas, self.stem, style, save.x - foot.x - 640) + self.suffix
        canvas.text(name, (save.x - 24, foot.centery), style, "right")

    def _ask(self) -> None:
        path = self.folder / f"{self.stem}{self.suffix}"
        if os.path.lexists(path):
            text = "This folder already has a file of that name, and it will be gone for good."
            self.stage.push(
                Confirm(self.stage, "Replace the file?", text, "Replace", partial(self._save, path))
            )
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        try:
            export(self.cards, path, self.pictures)
        except PackError as error:
            self.stage.push(Message(self.stage, "It was not saved", str(error)))
            return
        self.remember_folder()
        self.close()
        self.stage.push(Message(self.stage, "Saved", f"The file is {clean(str(path))}", "tick"))
