#!/usr/bin/env bash
# run.sh BUILD [NAME [ARGS...]]: runs one fuzzer, or all, for a minute each, and fails at the first finding.
# ARGS go to libFuzzer: -max_total_time=600 runs for longer, and a file's name tries just that file.
set -euo pipefail
shopt -s nullglob

build=$1
shift
programs=("$build"/fuzzers/fuzz_*)
names=("${programs[@]##*/fuzz_}")
if (($#)); then
    if [[ ! -x $build/fuzzers/fuzz_$1 ]]; then
        echo "No fuzzer is called '$1'. There are: ${names[*]}" >&2
        exit 2
    fi
    names=("$1")
    shift
fi

mkdir -p "$build/findings"
for name in "${names[@]}"; do
    echo "== $name"
    corpus=("$build/corpus/$name")
    for argument; do
        [[ $argument == -* ]] || corpus=()
    done
    UBSAN_OPTIONS=print_stacktrace=1 "$build/fuzzers/fuzz_$name" -max_total_time=60 -timeout=30 \
        -rss_limit_mb=2048 -malloc_limit_mb=256 -artifact_prefix="$build/findings/$name-" "$@" "${corpus[@]}"
done
