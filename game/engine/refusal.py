"""The error for a command that cannot be carried out."""


class Refusal(Exception):
    """Why a command cannot be done, and what would work. It has changed nothing."""

    @property
    def reason(self) -> str:
        return str(self)
