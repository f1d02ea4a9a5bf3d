#!/usr/bin/env bash
# `common-check class` on 60 students in C, Java and Python, beside `xargs -P` making the same builds and runs.
set -euo pipefail
tool=$(realpath "$1")
programs=$(realpath "$(dirname "$0")/../tests/cases/programs")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# A shim in front of Python would slow only the baseline.
PYTHON=$(python3 -c 'import sys; print(sys.executable)')

build_and_run() {
    cd "$1"
    case $(ls) in
        *.c) cc -O1 -o program ./*.c -lm && run=(./program) ;;
        *.java) javac ./*.java && run=(java "$(basename ./*.java .java)") ;;
        *.py) "$PYTHON" -m py_compile ./*.py && run=("$PYTHON" ./*.py) ;;
    esac
    for input in $INPUTS; do
        # The clock in Java begins with a menu, and some programs go on until they get 0.
        { [[ ! -e Clock.java ]] || echo 1; echo "$input"; echo 0; } | "${run[@]}" > "$input.txt"
    done
}
export -f build_and_run
export PYTHON INPUTS

# The processor time of a command and all that it starts.
seconds_of() {
    local TIMEFORMAT='%U %S'
    { time "$@" > log 2>&1; } 2>&1 | awk '{ print $1 + $2 }'
}

for exercise in triforce clock; do
    for source in "$programs/$exercise"/*.{c,java,py}; do
        for number in {1..20}; do
            mkdir -p "$exercise/${source##*.}$number" && cp "$source" "$_"
        done
    done
    ours=$(seconds_of "$tool" class "$exercise" "$exercise" --out results.zip --seed 1)
    [[ $(grep -c '^right' log) == 60 ]] || { cat log; exit 1; }
    INPUTS=$(python3 -c '
import json, zipfile
outputs = json.load(zipfile.ZipFile("results.zip").open("results.json"))["content"]["students"][0]["outputs"]
print(*(output["run"]["test"]["input"] for output in outputs))')
    loop=$(ls -d "$exercise"/* | seconds_of xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} bash -ec 'build_and_run {}')
    awk "BEGIN { printf \"Class of 60, %-9s %.2f × the processor time of xargs (%.1f s, xargs %.1f s)  ≤ 1\n\", \
        \"$exercise\", $ours / $loop, $ours, $loop }"
done
