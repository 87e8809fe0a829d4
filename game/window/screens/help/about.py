"""The page of credits and licences."""

from game import __version__
from game.session.wording.page import Heading, Page, Table

ABOUT = Page(
    "About Hardway",
    (
        f"Hardway {__version__}, a craps table for learning and practice.",
        "Play money only: nothing here can be bought, won or cashed. The game never goes online.",
        Heading("Credits and licences"),
        "By the Hardway contributors, under the MIT licence.",
        Table(
            ("Made with", "Licence"),
            (
                ("Python", "PSF"),
                ("pygame-ce", "LGPL 2.1"),
                ("SDL", "zlib"),
                ("pygame_gui and platformdirs", "MIT"),
                ("Prism, for speech", "MPL 2.0"),
                ("Atkinson Hyperlegible Next, Barlow Condensed, Besley", "OFL 1.1"),
            ),
        ),
        "The full terms are in LICENCES.txt, which comes with the program.",
    ),
)
