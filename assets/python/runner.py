"""Runs a student's program once, as `python3 main.py` would. interpreter.js is its terminal, and keeps its limits."""

import atexit
import builtins
import gc
import importlib
import io
import json
import linecache
import os
import random
import shutil
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, Protocol

FOLDER = "/home/student/"
COMMON = FOLDER + "common.py"
MOST_OPERATIONS = 20_000
MOST_WATCHED_WRITES = 20_000
MOST_FILES_READ = 8
MOST_FILE_BYTES = 2 * 1024 * 1024
# Compiling these takes longer than most programs run, so the interpreter's snapshot has them already.
OFTEN_IMPORTED = ["argparse", "copy", "dataclasses", "datetime", "math", "statistics", "string", "typing"]
TOOL = sys.monitoring.DEBUGGER_ID
random_seed = random.seed


class Terminal(Protocol):
    """What interpreter.js offers."""

    def isStopped(self) -> bool: ...
    def printsFrom(self, line: int) -> None: ...


class Stopped(BaseException):
    """Unwinds a program that has passed a limit, or wants input that is not there yet."""


def is_students(code: CodeType) -> bool:
    return code.co_filename.startswith(FOLDER) and code.co_filename != COMMON


def students_line(frame: FrameType | None) -> int:
    """The line of the innermost call in the student's own code, or 0."""
    while frame and not is_students(frame.f_code):
        frame = frame.f_back
    return (frame and frame.f_lineno) or 0


def refuse_line(code: CodeType, _line: int) -> None:
    if is_students(code):
        raise Stopped


class WatchedOutput(io.TextIOWrapper):
    """Tells the terminal which line prints."""

    terminal: Terminal
    writes_left = MOST_WATCHED_WRITES

    def write(self, text: str) -> int:
        if self.writes_left:
            self.writes_left -= 1
            self.terminal.printsFrom(students_line(sys._getframe()))
        return super().write(text)


class Run:
    def __init__(self, request: dict[str, Any], terminal: Terminal) -> None:
        self.request = request
        self.terminal = terminal
        self.operations: list[tuple[str, int, int, int]] = []
        self.error: dict[str, object] | None = None

    def lay_out_files(self) -> None:
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        for file in self.request["files"]:
            path = Path(FOLDER, file["name"])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file["text"], newline="")
            # Any other time then shows that the program has written it.
            os.utime(path, (0, 0))
        os.chdir(FOLDER)

    def open_terminal(self) -> None:
        # The last run may have closed them.
        for number, name in enumerate(["stdin", "stdout", "stderr"]):
            opened = os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
            if opened != number:
                os.dup2(opened, number)
                os.close(opened)
        streams = {
            "stdin": open(0, closefd=False),
            "stdout": open(1, "w", buffering=1, closefd=False),
            "stderr": open(2, "w", buffering=1, closefd=False, errors="backslashreplace"),
        }
        if self.request["is_watched"]:
            streams["stdout"] = output = WatchedOutput(open(1, "wb", closefd=False), line_buffering=True)
            output.terminal = self.terminal
        for name, stream in streams.items():
            vars(sys).update({name: stream, f"__{name}__": stream})

    def prepare_modules(self, main: Path) -> None:
        sys.argv = [f"./{self.request['main']}", *self.request["arguments"]]
        sys.path = [str(main.parent), FOLDER.rstrip("/"), *filter(None, sys.path)]
        # A student's own queue.py comes before the library's, even where that is loaded.
        for path in [*main.parent.glob("*.py"), *Path(FOLDER).glob("*.py")]:
            if path.stem not in sys.builtin_module_names:
                sys.modules.pop(path.stem, None)
        importlib.invalidate_caches()
        linecache.clearcache()

        # The program is run again for each line that is typed, and has to do the same each time, without delay.
        def seed(a: Any = None, version: int = 2) -> None:
            random_seed(self.request["seed"] if a is None else a, version)

        def pause(_: object) -> int:
            print(end="\f" if self.request["marks_frames"] else "", file=sys.__stdout__, flush=True)
            return 0

        vars(random)["seed"] = seed
        vars(time)["sleep"] = vars(os)["system"] = pause
        seed()

    def watch_containers(self) -> None:
        """Records the first operations on common's stacks and queues. After those they run at full speed again."""
        common = importlib.import_module("common")
        owners = {"push": common.Stack, "pop": common.Stack, "enqueue": common.Queue, "dequeue": common.Queue}
        plain = {name: getattr(owner, name) for name, owner in owners.items()}
        # Holding on to each thing keeps its id from being used again.
        numbers: dict[object, tuple[int, object]] = {}

        def number(thing: object) -> int:
            key = thing if isinstance(thing, int | float | str) else ("object", id(thing))
            return numbers.setdefault(key, (len(numbers), thing))[0]

        def record(name: str, container: object, item: object) -> None:
            if len(self.operations) >= MOST_OPERATIONS:
                for name, owner in owners.items():
                    setattr(owner, name, plain[name])
            elif not self.terminal.isStopped():
                self.operations.append((name, number(container), number(item), students_line(sys._getframe())))

        def watched(name: str) -> Callable[..., object]:
            def put(self: object, item: object) -> None:
                plain[name](self, item)
                record(name, self, item)

            def take(self: object) -> object:
                item = plain[name](self)
                record(name, self, item)
                return item

            method = put if name in ("push", "enqueue") else take
            method.__qualname__ = plain[name].__qualname__
            return method

        for name, owner in owners.items():
            setattr(owner, name, watched(name))

    def stop(self, _signal: int, frame: FrameType | None) -> None:
        if line := students_line(frame):
            self.error = self.error or {"line": line, "name": "Stopped", "message": ""}
            # A bare `except:` would swallow one exception, so every further line raises another.
            sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
            raise Stopped

    def report(self, error: BaseException) -> None:
        """Prints the traceback without our own calls, and notes the student's line."""
        told = traceback.TracebackException.from_exception(error, lookup_lines=False)
        told.stack[:] = [call for call in told.stack if call.filename != __file__]
        lines = [call.lineno for call in told.stack if call.filename.startswith(FOLDER) and call.filename != COMMON]
        line, message = lines[-1] if lines else 0, str(told)
        if isinstance(error, SyntaxError) and not lines:
            line, message = error.lineno, error.msg
        self.error = self.error or {"line": line or 0, "name": type(error).__name__, "message": message[:500]}
        if not self.terminal.isStopped():
            os.write(2, "".join(told.format()).replace(FOLDER, "").encode(errors="replace"))

    def execute(self, main: Path) -> object:
        """Gives the ending, as `homework::play::Ending` has it."""
        try:
            code = compile(main.read_bytes(), main, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.report(error)
            return "not-built"
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=str(main), __builtins__=builtins)
        try:
            try:
                exec(code, vars(module))
            finally:
                finish()
        except SystemExit as leaving:
            if leaving.code is None or isinstance(leaving.code, int):
                return {"exited": (leaving.code or 0) % 256}
            os.write(2, f"{leaving.code}\n".encode(errors="replace"))
        except BaseException as error:
            self.report(error)
        else:
            return {"exited": 0}
        return {"exited": 1}


def finish() -> None:
    """What Python does as it exits. Beginners count on it to write the files that they never closed."""
    atexit._run_exitfuncs()
    for thing in gc.get_objects():
        if issubclass(type(thing), io.TextIOWrapper | io.BufferedWriter):
            try:
                thing.flush()
            except (OSError, ValueError):
                pass


def written_texts() -> list[str]:
    texts = []
    for path in sorted(Path(FOLDER).rglob("*")):
        if path.is_file() and path.stat().st_mtime and "/." not in str(path):
            with path.open("rb") as file:
                texts.append(file.read(MOST_FILE_BYTES).decode("utf-8-sig", errors="replace"))
        texts = [text for text in texts if text.strip() and "\0" not in text]
        if len(texts) == MOST_FILES_READ:
            break
    return texts


def run(request_json: str, terminal: Terminal) -> str:
    this = Run(json.loads(request_json), terminal)
    main = Path(FOLDER, this.request["main"])
    modules, recursion_limit = dict(sys.modules), sys.getrecursionlimit()
    namespaces = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, random, time)]
    this.lay_out_files()
    this.open_terminal()
    this.prepare_modules(main)
    if this.request["is_watched"] and os.path.exists(COMMON):
        this.watch_containers()
    signal.signal(signal.SIGINT, this.stop)
    sys.monitoring.set_events(TOOL, 0)
    ending = this.execute(main)

    # The next run finds the interpreter as this one did, but for the library's modules that are now loaded.
    for namespace, before in namespaces:
        namespace.update(before)
        for name in namespace.keys() - before.keys():
            del namespace[name]
    sys.setrecursionlimit(recursion_limit)
    for name, module in list(sys.modules.items()):
        if name not in modules and FOLDER in repr(getattr(module, "__spec__", "")):
            del sys.modules[name]
    sys.modules.update(modules)
    gc.collect()
    return json.dumps(
        {"ending": ending, "error": this.error, "written": written_texts(), "operations": this.operations}
    )


for often_imported in OFTEN_IMPORTED:
    importlib.import_module(often_imported)
sys.dont_write_bytecode = True
sys.monitoring.use_tool_id(TOOL, "runner")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, refuse_line)
atexit._clear()
# `finish` and the collector then look only at what a program has made.
gc.freeze()
