"""The two tabs to look things up in: one's own estate, and the table."""

from msgspec import structs

from game.core.words import counted, listed
from game.phones.screen import Card, Figure, Section, Tab
from game.phones.viticulture import board, faces
from game.phones.writer import Writer
from game.rules.viticulture.view import PlayerView, View


def own(writer: Writer[View]) -> Tab:
    view, me = writer.view, writer.view.players[writer.seat]
    fields = tuple(faces.field(view, me, number + 1) for number in range(len(me.fields)))
    built = tuple(_built(view, me, name) for name in (*me.structures, *(me.built or ())))
    grapes, wines = (
        tuple(faces.token(what, kind, quality) for kind, each in tokens.items() for quality in each)
        for what, tokens in (("grape", me.grapes), ("wine", me.wines))
    )
    training = f"{counted(me.trainees, 'worker')} in training." * bool(me.trainees)
    sections = (
        Section(writer.look.progress, figures=_figures(writer, writer.seat), note=training),
        Section("Fields", "list", fields),
        Section("Crush pad", figures=grapes, note="" if grapes else "No grapes."),
        Section(f"Cellar, up to quality {me.cellar_limit}", figures=wines, note="" if wines else "No wine."),
        Section("Structures", "list", built, note="" if built else "Nothing built yet."),
    )
    return Tab("estate", "Estate", sections)


def _built(view: View, player: PlayerView, name: str) -> Card:
    site = next((each for each in player.sites or () if each.card == name), None)
    notes = [f"On field {site.field}" if site.field else "On the mat"] if site else []
    notes += ["Used this year"] * (name in player.used)
    return structs.replace(faces.structure(view, name), status=". ".join(notes))


def table(writer: Writer[View]) -> Tab:
    view = writer.view
    seats = view.order or range(len(view.players))
    people = [_player(writer, seat) for seat in seats]
    if rival := view.rival:
        text = f"Reach {rival.target} points in {rival.years} years."
        people.append(Card("The rival", text, faces.picture("workers/rival")))
    sections = [Section(writer.look.progress, "people", tuple(people))]
    if view.regions:
        regions = tuple(board.region_row(writer, each) for each in view.regions)
        sections.append(Section("The map", "list", regions, note=map_note(writer)))
    for season, plan in view.game_board.seasons.items():
        if actions := tuple(board.action_row(writer, each) for each in plan.actions):
            sections.append(Section(f"{plan.name}’s actions", "list", actions, folded=season != view.season))
    charts = {"Wake-up rows": False} | ({"Next year’s rows": True} if view.finished else {})
    for title, next_year in charts.items():
        rows = tuple(board.wake_row(writer, row, next_year) for row in view.game_board.rows)
        sections.append(Section(title, "list", rows, folded=True))
    emblem = writer.look.seats[writer.seat].emblem
    if specials := tuple(faces.recruit(view, kind, emblem) for kind in view.specials):
        sections.append(Section("Special workers", "list", specials))
    return Tab("table", "Table", tuple(sections))


def map_note(writer: Writer[View]) -> str:
    me = writer.view.players[writer.seat]
    left, due = counted(me.stars_left or 0, "star"), counted(me.map_vp or 0, "point")
    rule = "The most stars win a region at the end; a tie wins nothing."
    return f"You have {left} left, and lead for {due}. {rule}"


def _figures(writer: Writer[View], seat: int) -> tuple[Figure, ...]:
    player, emblem = writer.view.players[seat], writer.look.seats[seat].emblem
    workers = (("worker", player.workers), ("grande", int(player.grande)))
    tokens = faces.amount("bonus", str(player.bonus_tokens), counted(player.bonus_tokens, "bonus token"))
    due = f"{counted(player.map_vp or 0, 'point')} from the map, as it stands"
    stars = Figure(due, faces.picture(f"stars/{emblem}"), f"+{player.map_vp}")
    return (
        faces.amount("points", str(player.vp), counted(player.vp, "point")),
        faces.amount("lira", str(player.lira), f"{player.lira} lira"),
        faces.amount("residual", f"+{player.residual}", f"{player.residual} income a year"),
        *(
            Figure(f"{counted(free, kind)} free", faces.worker_picture(kind, emblem), str(free))
            for kind, free in workers
        ),
        *(
            Figure(
                f"{faces.worker_name(kind)} free", faces.worker_picture(kind, emblem), faces.worker_name(kind)
            )
            for kind in player.special or ()
        ),
        *[tokens] * bool(player.bonus_tokens),
        *[stars] * bool(player.map_vp),
    )


def _player(writer: Writer[View], seat: int) -> Card:
    view, player = writer.view, writer.view.players[seat]
    if player.year_ended:
        when = "Year over" + (f", row {player.next_wake} next" if player.next_wake else "")
    elif view.game_board.own_pace and player.season:
        when = f"In {view.game_board.seasons[player.season].name.lower()}"
    else:
        when = "Passed" * player.passed
    facts = [f"Row {player.wake}"] * bool(player.wake and not player.year_ended)
    facts += [counted(player.hand_size, "card")]
    facts += ["first next year"] * (view.grape == seat)
    built = listed(view.cards[card].name for card in player.built or ())
    return Card(
        player.name,
        ", ".join(facts) + f"\nBuilt: {built}" * bool(built),
        writer.crest(seat).picture,
        kind=when,
        figures=_figures(writer, seat),
        lit=bool(writer.look.decision and writer.look.decision.seat == seat),
    )
