"""What the fuzzers share. Any exception, or an input that takes two seconds, fails the run."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

try:
    import atheris
except ModuleNotFoundError:
    print("Not fuzzed: atheris is not installed. It is built for Linux on x86-64.")
    sys.exit()

SECONDS = 30
IN_CHILD = len(sys.argv) > 1


def instrumented(*packages: str) -> AbstractContextManager[object]:
    return atheris.instrument_imports(include=packages) if IN_CHILD else nullcontext()


def fuzz(target: Callable[[bytes], None], seeds: Iterable[bytes], words: Iterable[str]) -> None:
    """libFuzzer ends its process abruptly, so it gets one of its own, and this one tidies up."""
    if IN_CHILD:
        atheris.Setup(sys.argv, target)
        atheris.Fuzz()
    with tempfile.TemporaryDirectory() as folder:
        corpus, dictionary = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        dictionary.write_text("".join(f'"{word}"\n' for word in words), encoding="ascii")
        flags = [f"-max_total_time={SECONDS}", "-timeout=2", "-max_len=4096", "-seed=1"]
        flags += [f"-dict={dictionary}", f"-artifact_prefix={folder}/"]
        command = [sys.executable, sys.argv[0], str(corpus), *flags]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if run.returncode:
        sys.exit(run.stdout + run.stderr[-4000:])
    print(f"{run.stderr.splitlines()[-1]}: no traceback and no hang.")
