"""Tuscany's 36 structure cards, and the mat that they stand on."""

from game.rules.viticulture.board import Action, Bonus, Hook, Reward, Structure
from game.rules.viticulture.effects import (
    Age,
    Barter,
    Demolish,
    Discard,
    Draw,
    Each,
    Effect,
    Fill,
    FillDrawn,
    Gain,
    Make,
    Mature,
    May,
    Pay,
    Ripen,
    Spend,
    Star,
    Trade,
    Train,
)

PLOTS = 2
POINTS_FOR_BUILDING = 1
DRAFTED = 4
"""How many each player gets on the board that has no way to draw them."""
FOR_SEVERAL = ("licence-office", "souvenir-stand")
"""Those that are left out of solo games."""

MAT = Action(
    "mat", "Pull down a structure",
    "Remove a card that you built, to free its plot or field. You keep its point.",
    does=Demolish(), called="the mat",
)  # fmt: skip
A_STAR = Bonus(Star(optional=True), "Place or move a star", "+1 star")
_AN_ORDER = Bonus(Draw(("order",)), "Draw an order", "+1 order")
_A_POINT = Bonus(Gain(vp=1), "Gain 1 point", "+1 point")
_TWO_POINTS = Bonus(Gain(vp=2), "Gain 2 points", "+2 points")


def _workplace(card: str, cost: int, does: Effect, task: str, bonus: Bonus) -> tuple[str, Structure]:
    called = card.replace("-", " ")
    action = Action(card, f"Use the {called}", f"{task}.", does, {1: bonus}, called=f"the {called}")
    return card, Structure(called.capitalize(), cost, f"{task}. Bonus: {bonus.text.lower()}.", action=action)


def _yearly(does: Effect, needs_wine: bool = False) -> tuple[Hook]:
    return (Hook("year-end", does, yearly=True, needs_wine=needs_wine),)


ACTION_CARDS = dict((
    _workplace("old-barrel", 2, Mature(1, 2), "Age one wine by 2 years", _AN_ORDER),
    _workplace("ageing-vault", 2, Mature(2, 1), "Age up to 2 wines by a year each", _AN_ORDER),
    _workplace("barter-stall", 2, Barter(), "Trade once", A_STAR),
    _workplace("sales-counter", 5, Fill(), "Fill an order", A_STAR),
    _workplace("pressing-shed", 4, Make(2), "Make up to 2 wines", A_STAR),
    _workplace(
        "bunkhouse", 7, Train(at_once=True), "Train a worker for free, who can work this year",
        Bonus(Gain(lira=1), "Gain 1 lira", "+1 lira", first=True),
    ),
    _workplace("wine-stand", 4, Spend("wine"), "Give up a wine", _TWO_POINTS),
    _workplace(
        "dining-hall", 8, Each((Spend("wine"), Spend("grape"))), "Give up a wine and a grape",
        Bonus(Gain(lira=3, vp=3), "Gain 3 lira and 3 points", "+3 lira, +3 points"),
    ),
    _workplace("spare-rooms", 3, Discard("visitor", 2), "Discard 2 visitors", _TWO_POINTS),
    _workplace(
        "juice-stall", 3, Spend("grape"), "Give up a grape",
        Bonus(Gain(lira=3, vp=1), "Gain 3 lira and 1 point", "+3 lira, +1 point"),
    ),
    _workplace("packing-room", 3, Trade(Pay(lira=3), Fill()), "Pay 3 lira to fill an order", _TWO_POINTS),
    _workplace(
        "blending-room", 3, Make(2, one_each_of=("blush", "sparkling")),
        "Make a blush wine, a sparkling wine or one of each", _A_POINT,
    ),
))  # fmt: skip

ENHANCEMENTS = {
    "greenhouse": Structure("Greenhouse", 3, "Your vines need no trellis or irrigation.", perk="any-vine"),
    "blush-garden": Structure(
        "Blush garden", 3, "Gain 2 lira for each blush or sparkling wine that you make.",
        rewards=(Reward("blend", Gain(lira=2)),),
    ),
    "express-desk": Structure(
        "Express desk", 5, "When you draw an order, you may fill it at once.",
        rewards=(Reward("draw-order", FillDrawn()),),
    ),
    "drawing-office": Structure(
        "Drawing office", 5, "Gain 1 point for each structure that you build after this one.",
        rewards=(Reward("build", Gain(vp=1)),),
    ),
    "jumble-shed": Structure(
        "Jumble shed", 5, "As you leave summer, you may discard 2 cards to gain 1 point.",
        hooks=(Hook("leave-summer", May(Trade(Discard("card", 2), Gain(vp=1)))),),
    ),
    "licence-office": Structure(
        "Licence office", 4, "Opponents pay you 1 lira for each worker that they train.", perk="training-fee"
    ),
    "lookout": Structure(
        "Lookout", 3, "When you give a tour, you may place or move a star.",
        hooks=(Hook("tour", Star(optional=True)),),
    ),
    "timber-yard": Structure(
        "Timber yard", 3, "Everything that you build after this costs 1 lira less.", perk="cheap-building"
    ),
    "trophy-room": Structure(
        "Trophy room", 5, "Gain 1 extra point for each order that you fill.",
        rewards=(Reward("fill", Gain(vp=1)),),
    ),
    "counting-house": Structure(
        "Counting house", 3, "Gain 2 lira for each order that you fill.",
        rewards=(Reward("fill", Gain(lira=2)),),
    ),
    "tractor": Structure(
        "Tractor", 2, "When you harvest, you may harvest all your fields.", perk="whole-harvest"
    ),
    "field-vat": Structure(
        "Field vat", 4, "After each harvest, of however many fields, you may make a wine.",
        rewards=(Reward("harvest", May(Make(1))),),
    ),
    "pressure-tank": Structure(
        "Pressure tank", 3, "You may make sparkling wine from just one red grape and one white.",
        perk="quick-sparkling",
    ),
    "ticket-booth": Structure(
        "Ticket booth", 4, "Gain 1 lira after each visitor that you play.",
        hooks=(Hook("visit", Gain(lira=1)),),
    ),
    "welcome-bar": Structure(
        "Welcome bar", 5, "After each visitor that you play, you may give up a wine to gain 2 points.",
        hooks=(Hook("visit", May(Trade(Spend("wine"), Gain(vp=2)))),),
    ),
    "picnic-lawn": Structure(
        "Picnic lawn", 5, "After each visitor that you play, you may give up 2 grapes to gain 3 points.",
        hooks=(Hook("visit", May(Trade(Spend("grape", count=2), Gain(vp=3)))),),
    ),
    "coach-house": Structure(
        "Coach house", 2, "When you move a star, take its new region’s reward.", perk="moving-pays"
    ),
    "reserve-gallery": Structure(
        "Reserve gallery", 3, "Gain 1 point for each wine of quality 7 or more that you make.",
        rewards=(Reward("fine-wine", Gain(vp=1)),),
    ),
    "souvenir-stand": Structure(
        "Souvenir stand", 4, "Gain 1 lira whenever an opponent gives a tour.",
        hooks=(Hook("tour", Gain(lira=1), theirs=True),),
    ),
}  # fmt: skip

RESIDUALS = {
    "drying-loft": Structure(
        "Drying loft", 2, "At your year end, your grapes age once more.", hooks=_yearly(Ripen())
    ),
    "cool-store": Structure(
        "Cool store", 2, "At your year end, your wines age once more.", hooks=_yearly(Age(), needs_wine=True)
    ),
    "clock-tower": Structure(
        "Clock tower", 9, "At your year end, gain 1 point. It cannot be the point that ends the game.",
        hooks=_yearly(Gain(vp=1)), late_points=1,
    ),
    "post-box": Structure("Post box", 3, "At your year end, draw an order.", hooks=_yearly(Draw(("order",)))),
    "cuttings-bed": Structure(
        "Cuttings bed", 2, "At your year end, draw a vine.", hooks=_yearly(Draw(("vine",)))
    ),
}  # fmt: skip

SORTS = {"action": ACTION_CARDS, "enhancement": ENHANCEMENTS, "residual": RESIDUALS}
STRUCTURE_CARDS = ACTION_CARDS | ENHANCEMENTS | RESIDUALS
