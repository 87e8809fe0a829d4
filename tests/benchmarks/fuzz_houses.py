"""Any bytes, read as a house file, give a house that saves and reads back, or a refusal."""

from _fuzzing import fuzz, instrumented

with instrumented("game", "tomllib"):
    from game.engine.house import HOUSES, KEYS
    from game.engine.house_keys import HOUSE_KEYS, differences, shown
    from game.engine.refusal import Refusal
    from game.session.files.house_file import house_toml, read_house
    from game.session.files.text import decoded


def target(data: bytes) -> None:
    try:
        house = read_house(decoded(data) or "", "fuzzed")
    except Refusal:
        return
    assert all(differences(house))
    assert read_house(house_toml(house, house.name), "other") == house, data


if __name__ == "__main__":
    texts = [house_toml(house, house.name) for house in HOUSES.values()]
    texts += [f'{key} = "{shown(house, key)}"\n' for house in HOUSES.values() for key in KEYS]
    texts.append('summary = """a\nb"""\nwinners_stay = [\n"place", # c\n]\nhop_pays = [29, 14]\n')
    texts.append('odds = "2-2-2.5"\nfire_pays = [6, 29, 149, 299]\nextra_bets = "Ride the Line"\n')
    seeds = [text.encode(encoding) for text in texts for encoding in ("utf-8", "utf-16")]
    fuzz(target, seeds, [*KEYS, *(word for key in HOUSE_KEYS.values() for word in key.words)])
