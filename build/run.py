"""Hardway's one script. It needs only Python, and does its own set-up in .venv/.

Usage: python3 build/run.py TASK [ARGUMENTS]

  play [ARGUMENTS]      the game; `play text` is the same game in a terminal
  test [ARGUMENTS]      the tests; arguments go to pytest
  newest                the engine's and session's tests and the self-test, on the newest Python
  lint                  style, formatting, types and the import rules
  bench [NAME...]       the scripts in tests/benchmarks/
  package               the app for this system, in dist/
  package --portable    on Linux, one that also runs on older systems
  package --wine        on Linux, the Windows apps
  verify [NAME...]      try what was built as a player would: app, windows, wheel or git
  pin [--upgrade]       rewrite build/requirements/ from pyproject.toml
"""

# This file keeps to syntax that any Python can read, so that an old one gets as far as the message.
import sys

if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 11):
        sys.exit(
            "Hardway needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + "."
            " Install a newer one from python.org or your system's packages, and run this with it."
        )
    from shipping.tasks import main

    sys.exit(main(sys.argv[1:], __doc__))
