"""Builds the programs in runs.tsv, and saves what each run prints, once piped and once on a pseudo-terminal.

The programs are model-written. Needs gcc, a JDK and bash. A bar in the column `typed` is the Enter key.
"""
import csv
import os
import pty
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def build(source, folder):
    """The command that runs this source in the folder."""
    shutil.copy(source, folder)
    if source.suffix == ".py":
        return f"python3 {source.name}"
    is_c = source.suffix == ".c"
    compiler = ["gcc", "-w", source.name, "-o", source.stem] if is_c else ["javac", source.name]
    if not (folder / (source.stem if is_c else source.stem + ".class")).exists():
        subprocess.run(compiler, cwd=folder, check=True)
    return f"./{source.stem}" if is_c else f"java {source.stem}"


def piped(command, lines, **settings):
    typed = "".join(line + "\n" for line in lines).encode()
    shell = ["bash", "-c", command + "; true"]
    return subprocess.run(shell, input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **settings).stdout


def listen(terminal, patience):
    """Waits so many seconds for something to be printed, and takes it up to the next silence."""
    printed = b""
    while select.select([terminal], [], [], 0.4 if printed else patience)[0]:
        printed += os.read(terminal, 65536)
    return printed


def on_terminal(command, lines, env, cwd):
    """Types the command into a shell, and then each line once the program has fallen silent."""
    ours, theirs = pty.openpty()
    env = {**env, "PS1": "student@lab:~/hw3$ ", "TERM": "xterm", "HISTFILE": "/dev/null"}
    shell = subprocess.Popen(["setsid", "-c", "bash", "--norc"], stdin=theirs, stdout=theirs, stderr=theirs, env=env, cwd=cwd)
    printed = listen(ours, patience=10)
    os.write(ours, command.encode() + b"\n")
    printed += listen(ours, patience=10)
    # A runtime may take a while to start.
    while printed.endswith(b"\x1b[?2004l\r"):
        printed += listen(ours, patience=10)
    for line in lines:
        os.write(ours, line.encode() + b"\n")
        printed += listen(ours, patience=10)
    while not printed.endswith(b"hw3$ ") and (more := listen(ours, patience=5)):
        printed += more
    os.close(ours)
    os.close(theirs)
    shell.wait()
    return printed


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    for given in ["translator/text.txt", "translator/glossary.txt", "../guesser/number1.txt"]:
        shutil.copy(HERE / given, folder)
    for run in csv.DictReader(open(HERE / "runs.tsv"), delimiter="\t"):
        source = HERE / run["source"]
        command, lines = build(source, folder), run["typed"].split("|") if run["typed"] else []
        settings = {"env": {**os.environ, "BUG": run["bug"]}, "cwd": folder}
        for way, record in [("piped", piped), ("terminal", on_terminal)]:
            printed = record(command, lines, **settings).replace(name.encode(), b"/home/student/hw3")
            (source.parent / f"{source.suffix[1:]}-{run['bug'] or 'right'}-{way}.txt").write_bytes(printed)
