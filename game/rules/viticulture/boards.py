"""Each edition's board. The rules, the computer players and the table all read it from here."""

from dataclasses import replace

from msgspec import structs

from game.rules.viticulture.board import (
    Action,
    Board,
    Bonus,
    Discount,
    Hook,
    Reward,
    SeasonPlan,
    Structure,
    WakeRow,
    WorkerRole,
)
from game.rules.viticulture.effects import (
    Build,
    Draw,
    Fill,
    Gain,
    Harvest,
    Hire,
    Make,
    Plant,
    Sell,
    Tend,
    Train,
    Visit,
)
from game.rules.viticulture.kinds import VISITOR_DECKS

CART_LIRA = 1
TOUR_LIRA = 2
TRAINING_PRICE = 4

A_POINT = Bonus(Gain(vp=1), "Gain 1 point", "+1 point")
A_LIRA_OFF = Bonus(Discount(1), "Pay 1 lira less", "Save 1")
ANY_VISITOR = Draw(VISITOR_DECKS, either=True)

SELL = Action(
    "sell", "Sell grapes", "Sell grapes for 1, 2 or 3 lira each.", short="1 to 3 lira for each",
    does=Sell(), bonuses={2: A_POINT},
)  # fmt: skip
SUMMER = (
    Action(
        "summer-visitor", "Summer visitor", "Play a summer visitor.", short="Play 1 from your hand",
        does=Visit("summer"), bonuses={2: Bonus(Visit("summer"), "Play a second one", "Play 2")},
    ),
    Action(
        "draw-vine", "Draw a vine", "Draw a vine card.", short="Take 1 vine card",
        does=Draw(("vine",)), bonuses={2: Bonus(Draw(("vine",)), "Draw a second one", "+1 vine")},
    ),
    Action(
        "tour", "Give a tour", f"Gain {TOUR_LIRA} lira.", short=f"Earn {TOUR_LIRA} lira",
        does=Gain(lira=TOUR_LIRA), bonuses={2: Bonus(Gain(lira=1), "Gain 1 more lira", "+1 lira")},
        fires="tour",
    ),
    Action(
        "build", "Build", "Pay to build a structure.", short="Buy 1 structure",
        does=Build(), bonuses={2: A_LIRA_OFF},
    ),
    SELL,
    Action(
        "plant", "Plant", "Plant a vine from your hand.", short="Put 1 vine in a field",
        does=Plant(), bonuses={2: Bonus(Plant(), "Plant a second one", "Plant 2")},
    ),
)  # fmt: skip
WINTER = (
    Action(
        "winter-visitor", "Winter visitor", "Play a winter visitor.", short="Play 1 from your hand",
        does=Visit("winter"), bonuses={2: Bonus(Visit("winter"), "Play a second one", "Play 2")},
    ),
    Action(
        "draw-order", "Draw an order", "Draw an order card.", short="Take 1 order card",
        does=Draw(("order",)), bonuses={2: Bonus(Draw(("order",)), "Draw a second one", "+1 order")},
    ),
    Action(
        "harvest", "Harvest", "Harvest one field.", short="Pick 1 field’s grapes",
        does=Harvest(), bonuses={2: Bonus(Harvest(), "Harvest a second one", "+1 field")},
    ),
    Action(
        "make-wine", "Make wine", "Make up to 2 wines.", short="Bottle up to 2 wines",
        does=Make(2), bonuses={2: Bonus(Make(1), "Make a third one", "+1 wine")},
    ),
    Action(
        "train", "Train a worker", f"Pay {TRAINING_PRICE} lira for a new worker.",
        short=f"Hire for {TRAINING_PRICE} lira",
        does=Train(price=TRAINING_PRICE), bonuses={2: A_LIRA_OFF},
    ),
    Action(
        "fill-order", "Fill an order", "Deliver wine for an order.", short="Trade wine for points",
        does=Fill(), bonuses={2: A_POINT},
    ),
)  # fmt: skip
CART = Action(
    "cart", f"Gain {CART_LIRA} lira", f"Gain {CART_LIRA} lira.", does=Gain(lira=CART_LIRA), called="the cart"
)
YOKE = Action("yoke", "Use the yoke", "Harvest a field or uproot a vine.", does=Tend(), called="the yoke")

ROWS = {
    1: WakeRow("Go first", "Go first"),
    2: WakeRow("Draw a vine", "A vine", {"spring": Draw(("vine",))}),
    3: WakeRow("Draw an order", "An order", {"spring": Draw(("order",))}),
    4: WakeRow("Gain 1 lira", "1 lira", {"spring": Gain(lira=1)}),
    5: WakeRow("Draw a visitor", "A visitor", {"spring": ANY_VISITOR}),
    6: WakeRow("Gain 1 point", "1 point", {"spring": Gain(vp=1)}),
    7: WakeRow("An extra worker this year", "Temporary worker", {"spring": Hire()}),
}

STRUCTURES = {
    "trellis": Structure("Trellis", 2, "Lets you plant vines that need a trellis."),
    "yoke": Structure(
        "Yoke", 2, "Your own space, once a year: harvest a field or uproot a vine.", action=YOKE
    ),
    "irrigation": Structure("Irrigation", 3, "Lets you plant vines that need irrigation."),
    "cottage": Structure(
        "Cottage", 4, "Draw an extra visitor every autumn.", hooks=(Hook("fall", ANY_VISITOR),)
    ),
    "medium-cellar": Structure("Medium cellar", 4, "Holds wine up to quality 6, and blush wine."),
    "windmill": Structure(
        "Windmill",
        5,
        "Gain 1 point the first time you plant each year.",
        rewards=(Reward("plant", Gain(vp=1), yearly=True),),
    ),
    "tasting-room": Structure(
        "Tasting room",
        6,
        "Gain 1 point the first time you give a tour each year.",
        hooks=(Hook("tour", Gain(vp=1), yearly=True),),
    ),
    "large-cellar": Structure("Large cellar", 6, "Holds wine up to quality 9, and sparkling wine."),
}
DEAREST = max(structure.cost for structure in STRUCTURES.values())

CLASSIC = Board(
    seasons={
        "spring": SeasonPlan("Spring"),
        "summer": SeasonPlan("Summer", SUMMER),
        "fall": SeasonPlan("Autumn", gift=ANY_VISITOR),
        "winter": SeasonPlan("Winter", WINTER),
    },
    anytime=(CART,),
    rows=ROWS,
    structures=STRUCTURES,
    workers={
        "worker": WorkerRole("a worker"),
        "grande": WorkerRole("the grande", verb="grande", tag=" (grande)", joins_full=True),
        "temporary": WorkerRole("the temporary worker", borrowed=True),
    },
    goal=20,
)

_SELL_FIELDS = replace(
    SELL, name="Sell", text="Sell grapes or an empty field, or buy one back.", short="Grapes or a field"
)
_TASTING_ROOM = structs.replace(
    STRUCTURES["tasting-room"],
    text="Gain 1 point a year for giving a tour with wine in your cellar.",
    hooks=(Hook("tour", Gain(vp=1), yearly=True, needs_wine=True),),
)
_ESSENTIAL_SUMMER = SeasonPlan("Summer", tuple(_SELL_FIELDS if each is SELL else each for each in SUMMER))
ESSENTIAL = replace(
    CLASSIC,
    seasons={**CLASSIC.seasons, "summer": _ESSENTIAL_SUMMER},
    structures=STRUCTURES | {"tasting-room": _TASTING_ROOM},
)

BOARDS = {"classic": CLASSIC, "essential": ESSENTIAL}
