"""How to play and how to use the pad, as headings with their paragraphs."""

from .i18n import N_

HOW_TO_PLAY = {
    N_("The idea"): [
        N_(
            "Look at your cards, say how many tricks you will take, and then take just that "
            "many. One too many is as bad as one too few."
        )
    ],
    # Translators: one deal, played and scored.
    N_("A hand"): [
        N_("1. Deal as many cards as the pad shows, and turn up the next for trump."),
        N_(
            # Translators: the hook is the rule that bids may not add up. Name it as players do.
            "2. Bid in turn, starting on the dealer’s left. Zero is a bid. The dealer bids last, "
            "and may not make the bids add up to the cards dealt. That is the hook: somebody has "
            "to miss."
        ),
        N_(
            # Translators: to lead is to play a trick's first card.
            "3. The first bidder leads. Follow suit if you can; otherwise play anything. The best"
            " trump takes the trick or, with no trump in it, the best card of the suit led. Aces "
            "are high. Whoever takes a trick leads to the next."
        ),
        N_(
            "4. Tell the pad how many tricks each player took. Usually a trick is worth a point "
            "and an exact bid ten more. Then the deal moves one seat to the left."
        ),
    ],
    N_("Tips"): [
        N_("Count your high trumps and your aces. In a long suit, an ace may get trumped."),
        # Translators: the lead is playing a trick's first card.
        N_("With one or two cards, the lead is worth a lot, and so is any trump."),
        # Translators: the table is all the players together.
        N_("If the table has overbid, tricks will be fought for; if underbid, given away."),
        N_("Once you have your tricks, get rid of high cards whenever they can’t win."),
    ],
}
# Translators: name menus and buttons as they are translated.
USING_THE_PAD = {
    N_("Keeping score"): [
        N_(
            "The panel beside the sheet asks for each number in turn: gold for a bid, green for "
            "tricks. Click the number, or type it."
        )
    ],
    N_("Correcting"): [
        N_(
            "Click any number on the sheet, and then the right one. Undo takes back the last "
            "step, as often as you like."
        )
    ],
    N_("The TV"): [
        N_(
            "Connect the TV with a cable and press Show on TV. It shows the scores in large type "
            "while you go on typing here. The TV menu has its other pages."
        )
    ],
    N_("Phones and smart TVs"): [
        N_(
            "Press Phones and smart TVs, turn on sharing, and scan the code with a phone on the "
            "same Wi-Fi. A phone can watch, bid or keep the score. A smart TV needs no cable: "
            "type the address into its browser."
        )
    ],
    N_("Keeping the games safe"): [
        N_(
            "Every number is saved at once, and every game is kept in History. In case this "
            "computer is lost, save a backup from the Game menu to a USB stick now and then. "
            "Opening that file brings everything back, on a new computer too."
        )
    ],
    N_("When the evening leaves the plan"): [
        N_(
            # Translators: name the menu as "&Table" is translated.
            "The Table menu, or a right-click on the sheet, handles late arrivals, early leavers,"
            " misdeals, bonuses and running out of time. Everything can be undone, and every "
            "entry is saved at once."
        )
    ],
}
