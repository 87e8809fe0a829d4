"""Formats exact fractions as decimals, percentages and money."""

from fractions import Fraction


def decimal(value: Fraction, places: int = 2) -> str:
    """Format a fraction to so many places, rounding halves away from zero."""
    whole, part = divmod(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return f"{'-' if value < 0 and (whole or part) else ''}{whole:,}.{part:0{places}}"


def percent(share: Fraction, places: int = 2) -> str:
    return f"{decimal(100 * share, places)}%" if share else "0%"


def money(amount: Fraction) -> str:
    """Format dollars, with cents only if there are any."""
    if 0 < amount < Fraction(1, 200):
        return "under $0.01"
    return f"{'-' if amount < 0 else ''}${decimal(abs(amount))}".removesuffix(".00")


def signed_cents(amount: Fraction) -> str:
    """Format dollars and cents with a sign. Halves round to even, as in exported files."""
    rounded = round(amount, 2)
    return f"{'+' if rounded > 0 else '-' if rounded else ''}${decimal(abs(rounded))}"
