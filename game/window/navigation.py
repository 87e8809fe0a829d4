"""Opens the screens. Each is imported on first use, so that none delays the first frame."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.engine import commands as c
from game.session.opening import Obstacle
from game.session.session import Reply
from game.window.context import Context, Screens


class Navigator(Screens):
    def __init__(self, context: Callable[[], Context]) -> None:
        self._context = context

    def bet_info(self, spot: str | None = None) -> None:
        from game.window.screens.bet_info import open_screen

        open_screen(self._context(), spot)

    def calls(self) -> None:
        from game.window.screens.calls import open_screen

        open_screen(self._context())

    def change(self) -> None:
        from game.window.screens.calls import open_change

        open_change(self._context())

    def coach(self) -> None:
        from game.window.screens.coach import open_screen

        open_screen(self._context())

    def drill(self, topic: str = "") -> None:
        from game.window.screens.drills import start

        start(self._context(), topic)

    def drills(self) -> None:
        from game.window.screens.drills import open_menu

        open_menu(self._context())

    def school(self) -> None:
        from game.window.screens.drills import open_school

        open_school(self._context())

    def help(self, topic: str | None = None) -> None:
        from game.window.screens.help import open_screen

        open_screen(self._context(), topic)

    def lab(self) -> None:
        from game.analysis.lab.supervising import SPARE

        SPARE.want(True)  # The first run's worker starts while the screen is imported and built.
        SPARE.replenish()
        from game.window.screens.lab import open_screen

        open_screen(self._context())

    def dropped(self, paths: Sequence[Path]) -> None:
        """Open the files that were dropped on the window: a strategy, rolls, or both."""
        from game.window.screens.lab import open_dropped

        open_dropped(self._context(), paths)

    def lesson(self, topic: str = "") -> None:
        from game.window.screens.coach import start

        start(self._context(), topic)

    def mates(self) -> None:
        from game.window.screens.mates import open_screen

        open_screen(self._context())

    def home(self, welcoming: bool = False) -> None:
        from game.window.screens.home import open_screen

        open_screen(self._context(), welcoming)

    def more(self, spot: str | None = None) -> None:
        from game.window.screens.more import open_screen

        open_screen(self._context(), spot)

    def quick_bets(self) -> None:
        from game.window.screens.quick_bets import open_screen

        open_screen(self._context())

    def plan(self) -> None:
        from game.window.screens.plan import open_screen

        open_screen(self._context())

    def profiles(self) -> None:
        from game.window.screens.profiles import open_screen

        open_screen(self._context())

    def rebuy(self) -> None:
        from game.window.screens.calls import open_rebuy

        open_rebuy(self._context())

    def recap(self, topic: str = "", leaving: bool = False) -> None:
        from game.window.screens.recap import open_screen

        open_screen(self._context(), topic, leaving)

    def settings(self) -> None:
        from game.window.screens.settings import open_screen

        open_screen(self._context())

    def stats(self) -> None:
        from game.window.screens.stats import open_screen

        open_screen(self._context())

    def tables(self) -> None:
        from game.window.screens.tables import open_screen

        open_screen(self._context())

    def obstacle(self, obstacle: Obstacle) -> None:
        """Ask what to do about a saved game that would not open at the start."""
        from game.window.screens.profiles import show_obstacle

        show_obstacle(self._context(), obstacle, self._context().quit)

    def resume_strategy(self) -> None:
        """Show the controls for the strategy that the game is following."""
        from game.window.screens.practice import resume

        resume(self._context())

    def page(self, reply: Reply) -> None:
        """Show a reply's page, on its own screen if it has one."""
        match reply.command:
            case c.Look("mates"):
                self.mates()
            case c.Look("plan", None):
                self.plan()
            case c.Look("recap", topic):
                self.recap(topic or "")
            case c.Look("strategies", None):
                from game.window.screens.lab import open_list

                open_list(self._context())
            case c.Look("why"):
                from game.window.screens import why

                why.open_screen(self._context())
            case c.Look("help" | "rules"):
                from game.window.screens import help

                help.open_page(self._context(), reply)
            case c.Look("stats" | "dice" | "history" | "export"):
                from game.window.screens import stats

                stats.open_page(self._context(), reply)
            case _ if reply.page:
                from game.window.screens.reading import Reading, lead_for

                lead = lead_for(self._context().view, reply.command)
                self._context().dialogs.open(Reading(reply.page, lead))
