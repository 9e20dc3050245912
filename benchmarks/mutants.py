"""How many small faults in the rules and the storage the tests catch: `python -m benchmarks.mutants [COUNT]`.

mutmut makes the mutants but does not run them, since its way of switching them on misses caches, decorated functions
and constants. Here each is imported in place of its module, by a process that has imported nothing of the game.
Run it from the root, with the `test` and `mutation` extras, on a system that has `fork`.
"""

import argparse
import difflib
import hashlib
import json
import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import cache
from importlib.machinery import SourceFileLoader
from multiprocessing import get_context
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import hypothesis
import libcst as cst
import pytest
from mutmut.configuration import config
from mutmut.mutation.file_mutation import Mutation, MutationVisitor, deep_replace
from mutmut.mutation.mutators import mutation_operators
from mutmut.mutation.pragma_handling import get_ignored_lines

WORK = Path(".mutants").resolve()
COPIED = ("components", "game", "systems", "tests")
TESTS = ("systems/**", "game/storage/**", "game/match/**", "game/session/**", "game")
KILLED, TIMEOUT, SURVIVED, UNREACHED = "killed", "timeout", "survived", "unreached"

Survey = dict[str, tuple[float, list[str]]]
"""For each test of a file, its seconds and the functions that it reaches."""


class Mutant(NamedTuple):
    path: str
    function: str
    number: int

    def __str__(self) -> str:
        return f"{self.path}:{self.function}#{self.number}"


class Visitor(MutationVisitor):
    def _skip_node_and_children(self, node: cst.CSTNode) -> bool:
        decorated = isinstance(node, cst.FunctionDef) and bool(node.decorators)
        return not decorated and super()._skip_node_and_children(node)


@cache
def mutations(path: str) -> tuple[cst.Module, dict[Mutant, Mutation]]:
    code = Path(path).read_text("utf-8")
    wrapper = cst.MetadataWrapper(cst.parse_module(code))
    visitor = Visitor(mutation_operators, get_ignored_lines(path, code, wrapper))
    module, found, counts = wrapper.visit(visitor), {}, Counter[str]()
    for mutation in visitor.mutations:
        owner = mutation.contained_by_top_level_function
        function = owner.name.value if isinstance(owner, cst.FunctionDef) else "<module>"
        counts[function] += 1
        found[Mutant(path, function, counts[function])] = mutation
    return module, found


def mutants_of(path: str) -> list[Mutant]:
    return list(mutations(path)[1])


def mutated(mutant: Mutant) -> str:
    module, found = mutations(mutant.path)
    changed = deep_replace(module, found[mutant].original_node, found[mutant].mutated_node)
    return cst.ensure_type(changed, cst.Module).code


def forked(work: Callable[[Callable[[Any], None]], object]) -> tuple[int, Any]:
    """Do the work in a child process. Returns its exit status, and the last thing that it said."""
    with tempfile.TemporaryFile("w+") as said:
        sys.stdout.flush()
        if not (child := os.fork()):
            try:
                work(lambda value: print(json.dumps(value), file=said, flush=True))
                os._exit(0)
            finally:
                sys.excepthook(*sys.exc_info())  # type: ignore[arg-type]
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        said.seek(0)
        return status, json.loads(["null", *said][-1])


def run_pytest(files: Iterable[str], plugin: object) -> int:
    # A mutant may lose its way to the tests' own folder, or fill the memory.
    home = Path(tempfile.mkdtemp(dir="."), "home").resolve()
    os.environ.update(dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(home)), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    sys.dont_write_bytecode = False
    # The tests' profile inherits this: no time goes on shrinking a failure, and slowness alone is no failure.
    phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
    hypothesis.settings.register_profile("quick", phases=phases, suppress_health_check=list(hypothesis.HealthCheck))
    hypothesis.settings.load_profile("quick")
    flags = [
        "-x",
        "-m",
        "not sweep",
        "--assert=plain",
        "--tb=short",
        "-p",
        "no:cacheprovider",
        f"--basetemp={home}-tmp",
    ]
    sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    return pytest.main([*flags, *files], plugins=[plugin])


def survey(file: str) -> Survey:
    """Run each test of a file in a process of its own, so that no cache hides from it what it depends on."""
    found: Survey = {}
    called: set[tuple[str, str]] = set()
    root, complaints = f"{Path.cwd()}/", os.dup(2)  # pytest will capture the real one.

    def trace(frame: FrameType, *_: object) -> None:
        called.add((frame.f_code.co_filename, frame.f_code.co_name))

    def run(item: pytest.Item, say: Callable[[Any], None]) -> None:
        started = time.process_time()
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        sys.settrace(None)
        reached = [f"{path.removeprefix(root)}:{name}" for path, name in called if path.startswith(root)]
        say(None if item.session.testsfailed else (time.process_time() - started, reached))

    class Plugin:
        def pytest_runtestloop(self, session: pytest.Session) -> bool:
            for item in session.items:
                found[item.nodeid] = forked(lambda say, item=item: run(item, say))[1]  # type: ignore[misc]
            return True

        def pytest_exception_interact(self, report: pytest.TestReport) -> None:
            os.write(complaints, f"{report.nodeid}\n{report.longreprtext}\n".encode())

    def work(say: Callable[[Any], None]) -> None:
        sys.settrace(trace)
        threading.settrace(trace)
        sound = run_pytest([file], Plugin()) in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        say(found if sound and all(found.values()) else None)

    tests = forked(work)[1]
    os.close(complaints)
    if tests is None:
        raise SystemExit(f"{file} fails without any mutant")
    return dict(tests)


def judge(mutant: Mutant, tests: dict[str, float]) -> tuple[str, str]:
    """Run the tests in the given order until one fails. Returns the verdict, and the last test begun."""
    if not tests:
        return SURVIVED, ""
    code, target, get_code = mutated(mutant), str(Path(mutant.path).resolve()), SourceFileLoader.get_code

    def load(loader: SourceFileLoader, name: str) -> CodeType | None:
        return compile(code, target, "exec", dont_inherit=True) if loader.path == target else get_code(loader, name)

    def work(say: Callable[[Any], None]) -> None:
        class Plugin:
            def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
                named = {item.nodeid: item for item in items}
                items[:] = [named[test] for test in tests if test in named]

            def pytest_runtest_logstart(self, nodeid: str) -> None:
                say(nodeid)
                signal.alarm(10 + int(5 * tests[nodeid]))

        SourceFileLoader.get_code = load  # type: ignore[method-assign, assignment]
        signal.alarm(30)
        os._exit(run_pytest(sorted({file_of(test) for test in tests}), Plugin()))

    status, last = forked(work)
    # A usage error is a kill: the survey ran with the same flags, so the mutant has broken a conftest's imports.
    if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise SystemExit(f"pytest could not judge {mutant}: exit status {status}")
    return {0: SURVIVED, -signal.SIGALRM: TIMEOUT}.get(status, KILLED), last or ""


def file_of(test: str) -> str:
    return test.partition("::")[0]


def digest(paths: Iterable[Path], salt: str = "") -> str:
    return hashlib.sha256(repr([salt, *((str(path), path.read_bytes()) for path in paths)]).encode()).hexdigest()[:16]


def trial(arguments: argparse.Namespace, memory: dict[str, Any], pool: ProcessPoolExecutor) -> None:
    """Whatever is remembered is filed under a digest of all that it depends on."""
    files = sorted(path for path in Path().rglob("*") if path.is_file())
    tool = digest([Path(__file__), Path("pyproject.toml")], sys.version)
    shared = digest((path for path in files if not path.match("test_*.py")), tool)
    found = {str(path) for folder in TESTS for path in Path("tests").glob(f"{folder}/test_*.py")}
    keys = {file: digest([Path(file)], shared) for file in sorted(found)}
    sources = {
        str(path): digest([path], tool)
        for path in files
        if path.suffix == ".py"
        and any(path.is_relative_to(root) for root in config().source_paths)
        and not any(fnmatch(str(path), pattern) for pattern in config().do_not_mutate)
        and str(path).startswith(tuple(arguments.only))
    }

    def recall(work: Callable[[str], Any], keyed: dict[str, str]) -> list[Any]:
        missing = [path for path, key in keyed.items() if key not in memory]
        memory.update(zip((keyed[path] for path in missing), pool.map(work, missing), strict=True))
        return [memory[key] for key in keyed.values()]

    everything = [Mutant(*mutant) for mutants in recall(mutants_of, sources) for mutant in mutants]
    if not everything:
        raise SystemExit("there is nothing to mutate there")
    sample = sorted(random.Random(arguments.seed).sample(everything, min(arguments.count, len(everything))))
    print(f"{len(sample)} of {len(everything)} mutants; finding out what each test reaches", file=sys.stderr)
    surveyed = {test: facts for tests in recall(survey, keys) for test, facts in tests.items()}

    verdicts, pending = {}, {}
    for mutant in sample:
        place = f"{mutant.path}:{mutant.function}"
        tests = {test: seconds for test, (seconds, reached) in surveyed.items() if place in reached}
        known = {test: memory.get(f"{mutant} {keys[file_of(test)]}") for test in tests}
        if not tests:
            verdicts[mutant] = UNREACHED
        elif caught := {KILLED, TIMEOUT} & set(known.values()):
            verdicts[mutant] = min(caught)
        else:
            # What killed it before the last change will most likely do so again.
            order = sorted((test != memory.get(str(mutant)), tests[test], test) for test in tests if not known[test])
            untried = {test: seconds for _, seconds, test in order}
            pending[mutant] = untried, pool.submit(judge, mutant, untried)
    for done, (mutant, (untried, future)) in enumerate(pending.items(), 1):
        verdicts[mutant], memory[str(mutant)] = verdict, last = future.result()
        for test in untried if verdict == SURVIVED else [last] if last else []:
            memory[f"{mutant} {keys[file_of(test)]}"] = verdict
        print(f"{done}/{len(pending)} {verdict} {mutant}", file=sys.stderr)
    report(dict(sorted(verdicts.items())), everything)


def report(verdicts: dict[Mutant, str], everything: list[Mutant]) -> None:
    def score(some: list[str]) -> str:
        count = Counter(some)
        killed = count[KILLED] + count[TIMEOUT]
        share = f"{killed / len(some):.1%}" if some else "-"
        return f"{killed}/{len(some)} killed ({share}), {count[TIMEOUT]} by timeout; {count[UNREACHED]} unreached"

    for mutant, verdict in verdicts.items():
        if verdict in (SURVIVED, UNREACHED):
            print(f"{mutant} {verdict}")
            before, after = mutations(mutant.path)[0].code.splitlines(), mutated(mutant).splitlines()
            for line in list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]:
                print(f"    {line[0]} {line[1:].strip()}" if line[0] in "+-" else f"    {line}")
    for folder, total in sorted(Counter(Path(mutant.path).parent for mutant in everything).items()):
        here = [verdict for mutant, verdict in verdicts.items() if Path(mutant.path).parent == folder]
        print(f"{folder!s:20} {total:5} mutants: {score(here)}")
    print(f"{'all':20} {len(everything):5} mutants: {score(list(verdicts.values()))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", default=[""], metavar="PATH_PREFIX")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    if min(arguments.count, arguments.jobs) < 1:
        parser.error("the count and --jobs must be at least 1")
    WORK.mkdir(exist_ok=True)
    saved = WORK / "memory.json"
    memory = json.loads(saved.read_bytes()) if saved.exists() else {}
    # It works on a copy, so that the checkout may be edited meanwhile.
    with tempfile.TemporaryDirectory(dir=WORK) as copy:
        for folder in COPIED:
            shutil.copytree(folder, Path(copy, folder), ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy("pyproject.toml", copy)
        os.chdir(copy)
        pool = ProcessPoolExecutor(arguments.jobs, get_context("fork"))
        try:
            trial(arguments, memory, pool)
        finally:
            Path(saved.name).write_text(json.dumps(memory))
            Path(saved.name).replace(saved)
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
