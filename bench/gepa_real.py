"""Trains on a real model with dojo and with GEPA, and scores both skills on the same held-out scenarios.

    pip install gepa pyyaml scipy
    python3 bench/gepa_real.py DOJO courses/commit-messages --model ollama:NAME --keep FOLDER

The model is agent and author for both. GEPA gets dojo's practice scenarios, the same number of rollouts, dojo's
scorer, and as feedback all that dojo's learner has: the failed checks with their reasons and lessons, and the reference.
A course takes up to half an hour on two cores, so each side's result is kept in FOLDER and is not measured twice.
"""

import argparse
import json
import random
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gepa
import yaml
from measure import once, sealed
from scipy.stats import ttest_rel

Scenario = dict[str, Any]


@dataclass
class Bench:
    options: argparse.Namespace
    folder: Path
    source: Path
    course: Scenario
    runs: int = 0
    author_calls: int = 0
    propose_new_texts = None

    def run(self, *arguments: str | Path) -> Any:
        command = [self.options.dojo.resolve(), *arguments, "--model", self.options.model, "--json"]
        return json.loads(once(command, self.folder, sealed(self.folder) | {"OLLAMA_HOST": self.options.ollama}).stdout)

    def play(self, course: Scenario, scenarios: list[Scenario], skill: str | None, trials: int, seed: int) -> Any:
        """`dojo eval` on a course of just these scenarios."""
        self.runs += 1
        root = self.folder / f"part-{self.runs}"
        (root / "scenarios").mkdir(parents=True)
        (root / "course.yaml").write_text(json.dumps(course))
        (root / "scenarios" / "all.yaml").write_text(json.dumps(list({s["id"]: s for s in scenarios}.values())))
        flags: list[str | Path] = ["--trials", str(trials), "--seed", str(seed)]
        if skill is not None:
            head = f"---\nname: {course['id']}\ndescription: {json.dumps(course['description'])}\n---\n"
            # Alone in its folder, or the agent would be given tools to read the files beside it.
            file = self.folder / f"skill-{self.runs}" / course["id"] / "SKILL.md"
            file.parent.mkdir(parents=True)
            file.write_text(head + skill)
            flags += ["--skill", file]
        return self.run("eval", root, *flags)

    def rollouts(self, course: Scenario, scenarios: list[Scenario], skill: str | None) -> list[Any]:
        run = self.play(course, scenarios, skill, trials=1, seed=self.runs + 1)["run"]
        query = "SELECT scenario, body FROM rollouts JOIN runs ON run = number WHERE id = ?"
        with closing(sqlite3.connect(self.folder / "home" / "runs.db")) as database:
            by_id = {scenario: json.loads(body) for scenario, body in database.execute(query, [run])}
        return [by_id[scenario["id"]] for scenario in scenarios]

    def evaluate(self, batch: list[Scenario], candidate: dict[str, str], capture_traces: bool = False) -> Any:
        rollouts = self.rollouts(self.course, batch, candidate["skill"])
        scores = [rollout["grade"]["score"] / 100 for rollout in rollouts]
        return gepa.EvaluationBatch(outputs=rollouts, scores=scores, trajectories=batch if capture_traces else None)

    def make_reflective_dataset(self, candidate: dict[str, str], eval_batch: Any, components_to_update: Any) -> Any:
        return {"skill": [self.feedback(*pair) for pair in zip(eval_batch.trajectories, eval_batch.outputs)]}

    def feedback(self, scenario: Scenario, rollout: Any) -> dict[str, str]:
        checks = [*scenario.get("assertions", []), *self.course.get("assertions", [])]
        notes = [
            f"Failed: {check.get('description', '')}. {result['reason']} {check.get('lesson', '')}"
            for check, result in zip(checks, rollout["grade"]["checks"], strict=True)
            if not result["passed"]
        ]
        notes.append(f"A good reply: {scenario['reference']}")
        return {"Inputs": scenario["trigger"], "Generated Outputs": reply(rollout), "Feedback": "\n".join(notes)}

    def reflect(self, prompt: str) -> str:
        """GEPA's prompt goes to the model as a scenario, so that any model that dojo can call will do."""
        self.author_calls += 1
        asking = {
            "id": "ask",
            "trigger": prompt,
            "assertions": [{"type": "response_length", "unit": "words", "min": 1}],
        }
        return reply(self.rollouts({"id": "author", "system": "You are a helpful assistant."}, [asking], None)[0])


def reply(rollout: Any) -> str:
    return str(rollout["transcript"]["steps"][-1].get("text", ""))


class Quiet:
    def log(self, message: str) -> None:
        pass


def train_dojo(bench: Bench) -> Any:
    rollouts, trials = bench.options.rollouts, bench.options.trials
    flags = ["--rollouts", str(rollouts), "--trials", str(trials), "--seed", str(bench.options.seed)]
    report = bench.run("train", bench.source, *flags)
    if report["test"] is None:
        report["test"] = {"before": held_out(bench, report["split"], None)}
    # A user is left with no skill where none is installed.
    report["card"] = report["test"]["after" if report["installed"] else "before"]
    return report


def train_gepa(bench: Bench, split: Any) -> Any:
    practice = side(bench, split["practice"])
    random.Random(bench.options.seed).shuffle(practice)
    # Each accepted draft is scored on the whole validation set, so a small budget needs a small one.
    validation = max(4, bench.options.rollouts // 10)
    result = gepa.optimize(
        seed_candidate={"skill": bench.course["description"]},
        trainset=practice[validation:],
        valset=practice[:validation],
        adapter=bench,
        reflection_lm=bench.reflect,
        max_metric_calls=bench.options.rollouts,
        logger=Quiet(),
        seed=bench.options.seed,
    )
    skill = result.best_candidate["skill"]
    spent = {"rollouts": result.total_metric_calls, "author_calls": bench.author_calls}
    return {"skill": skill, "card": held_out(bench, split, skill)} | spent


def side(bench: Bench, names: list[str]) -> list[Scenario]:
    files = sorted((bench.source / "scenarios").rglob("*.yaml"))
    scenarios = {scenario["id"]: scenario for file in files for scenario in yaml.safe_load(file.read_text())}
    return [scenarios[name] for name in names]


def held_out(bench: Bench, split: Any, skill: str | None) -> Any:
    return bench.play(bench.course, side(bench, split["test"]), skill, bench.options.trials, bench.options.seed)


def kept(options: argparse.Namespace, source: Path, name: str, train: Callable[[Bench], Any]) -> Any:
    folder = options.keep.resolve() / f"{source.name}-{options.seed}" / name
    result = folder / "result.json"
    if not result.exists():
        (folder / "home").mkdir(parents=True)
        # On a busy processor one long reply can outlast the default.
        (folder / "home" / "dojo.toml").write_text("timeout = 7200\n")
        if options.models:
            (folder / "home" / "models").symlink_to(options.models.resolve())
        start = time.perf_counter()
        trained = train(Bench(options, folder, source, yaml.safe_load((source / "course.yaml").read_text())))
        result.write_text(json.dumps(trained | {"seconds": time.perf_counter() - start}, indent=1))
    return json.loads(result.read_text())


def lead(ours: Any, theirs: Any) -> str:
    """The mean difference, paired by scenario, with its 90% interval."""
    scores = [[row["score"] for row in sorted(card["scenarios"], key=lambda row: row["id"])] for card in (ours, theirs)]
    low, high = ttest_rel(*scores).confidence_interval(0.9)
    return f"{statistics.mean(scores[0]) - statistics.mean(scores[1]):+.1f} ({low:.1f} to {high:.1f})"


def compare(options: argparse.Namespace, source: Path) -> str:
    ours = kept(options, source, "dojo", train_dojo)
    theirs = kept(options, source, "gepa", lambda bench: train_gepa(bench, ours["split"]))
    cells = [
        f"`{source.name}`",
        f"{len(ours['split']['test'])}",
        f"{ours['test']['before']['score']:.1f}",
        f"{ours['card']['score']:.1f}, `{ours['verdict']}` ({ours['practice']['rollouts']}, {ours['calls']['author']})",
        f"{theirs['card']['score']:.1f} ({theirs['rollouts']}, {theirs['author_calls']})",
        lead(ours["card"], theirs["card"]),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dojo", type=Path)
    parser.add_argument(
        "courses", type=Path, nargs="+", help="folders of courses that need no judge and name no checks"
    )
    parser.add_argument("--model", required=True, help="`local` or `ollama:NAME`")
    parser.add_argument("--keep", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--models", type=Path, help="a $DOJO_HOME/models to use in place of downloading again")
    parser.add_argument("--ollama", default="127.0.0.1:11434", metavar="HOST")
    parser.add_argument("--rollouts", type=int, default=60)
    parser.add_argument("--trials", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| Course | Held out | No skill | dojo (rollouts, author calls) | GEPA | dojo's lead |")
    print("|---|--:|--:|---|---|---|")
    for course in options.courses:
        print(compare(options, course.resolve()), flush=True)


if __name__ == "__main__":
    main()
