"""`python -m game` is the `craps` command."""

import sys

from game.loading import lasting_objects

if __name__ == "__main__":
    with lasting_objects():
        from game.cli import main
    sys.exit(main())
