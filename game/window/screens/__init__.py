"""The dialogs, one module or package each. A screen's `open_screen(context)` opens it."""
