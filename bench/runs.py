"""Times `eval` and `train` against the simulator, beside promptfoo.

usage: unshare -rn sh -c 'ip link set lo up && python3 bench/runs.py DOJO COURSE [PROMPTFOO]'
COURSE is dojo.md's cold-email-b2b. promptfoo tries to post telemetry, hence the network namespace.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from measure import Measured, once, sealed
from workloads import write_course

SERVER = Path(__file__).parent / "sim" / "server.py"
MODELS = ["--model", "openai:agent", "--judge", "openai:judge", "--author", "openai:author", "--json"]
RUBRICS = [{"type": "llm-rubric", "value": f"Criterion {number}"} for number in range(3)]


@contextmanager
def simulator(*options: str | Path) -> Iterator[tuple[Path, str]]:
    """A scratch folder, and the address of a fresh simulator that runs in it."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(SERVER.resolve()), "--port", "0", *map(str, options)]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                yield Path(folder), server.stdout.readline().strip()
            finally:
                server.kill()


def report(label: str, run: Measured, url: str) -> None:
    with urllib.request.urlopen(f"{url}/stats") as reply:
        stats = json.load(reply)
    work = f"{sum(stats['calls'].values())} calls, {stats['characters'] / 1e6:.2f} M characters"
    print(f"{label}: {run}, {work}, {1 - stats['busy'] / run.seconds:.1%} of the time with no call in flight")


def write_text_course(folder: Path, size: int) -> None:
    """One file a scenario, as dojo.md lays them out. JSON is valid YAML."""
    (folder / "scenarios").mkdir(parents=True)
    (folder / "course.yaml").write_text(json.dumps({"id": folder.name, "name": "Text", "description": "Answer."}))
    for number in range(size):
        checks = [{"type": "response_contains", "expected": "sentence", "description": "Has a sentence"}]
        scenario = {
            "meta": {"id": f"s{number}", "type": "output"},
            "trigger": f"Question {number}",
            "assertions": checks,
        }
        (folder / "scenarios" / f"s{number}.yaml").write_text(json.dumps(scenario))


def promptfoo(program: Path, size: int, checks: Sequence[Any], latency: str, options: Sequence[str]) -> Measured:
    with simulator("--latency", latency) as (folder, url):
        config = {
            "prompts": ["{{question}}"],
            "providers": ["openai:chat:agent"],
            "defaultTest": {"options": {"provider": "openai:chat:judge"}},
            "tests": [{"vars": {"question": f"Question {number}"}, "assert": checks} for number in range(size)],
        }
        (folder / "promptfooconfig.json").write_text(json.dumps(config))
        env = sealed(folder, url) | {"PROMPTFOO_DISABLE_TELEMETRY": "1", "PROMPTFOO_DISABLE_UPDATE": "1"}
        env["PATH"] = f"{Path(shutil.which('node') or '').parent}:{env['PATH']}"
        # 100 is its status for failed tests.
        return once([program, "eval", "--no-cache", *options], folder, env, codes=(0, 100))


def timings(dojo: Path, course: Path, peer: Path | None) -> None:
    for command in (["eval"], ["train", "--max-retrain", "3"]):
        with simulator("--latency", "0.2") as (folder, url):
            report(" ".join(command), once([dojo, *command, course, *MODELS], folder, sealed(folder, url)), url)
    for size in (50, 500):
        with simulator("--latency", "0.2") as (folder, url):
            write_course(folder / "essays", size)
            run = once([dojo, "train", "./essays", *MODELS], folder, sealed(folder, url))
            report(f"train, {size} seeded scenarios", run, url)
    if peer:
        print(f"promptfoo, 50 tests: {promptfoo(peer, 50, RUBRICS, '0.2', [])}")
    for size in (2_000, 20_000):
        with simulator() as (folder, url):
            write_text_course(folder / "text", size)
            report(f"eval, {size} scenarios", once([dojo, "eval", "./text", *MODELS], folder, sealed(folder, url)), url)
    if peer:
        checks = [{"type": "contains", "value": "sentence"}]
        print(f"promptfoo, 2000 tests: {promptfoo(peer, 2_000, checks, '0', ['-j', '32'])}")


def faults(dojo: Path) -> None:
    for label, options in (("clean", []), ("with faults", ["--fault-rate", "0.3", "--capacity", "8"])):
        with simulator("--course", "desk", "--judged", "--latency", "0.2", *options) as (folder, url):
            run = once([dojo, "eval", "./desk", *MODELS], folder, sealed(folder, url), codes=(0,))
            report(f"desk {label}, score {json.loads(run.stdout)['score']:.3f}", run, url)


if __name__ == "__main__":
    binary, cold_email, *rest = (Path(argument).absolute() for argument in sys.argv[1:])
    timings(binary, cold_email, rest[0] if rest else None)
    faults(binary)
