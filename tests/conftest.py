import gc
import os

from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Collect garbage less often, and never scan the modules and tests, which all stay."""
    gc.freeze()
    gc.set_threshold(20_000)
