#!/usr/bin/env bash
# manual.sh COILCTL PLUGINS: checks the manual's sample files, runs its coilctl commands, follows its links,
# and looks for the source files that it names.
# PLUGINS holds the example plugin, whose file stands in for the receivers that the manual names.
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
pages=("$root"/README.md "$root"/CHANGELOG.md "$root"/docs/*.md "$root"/docs/internals/*.md)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
PATH=$(dirname "$1"):$PATH
export COIL_PLUGIN_PATH=$2 XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data

passed=0
failed=0
check() {
    local what=$1
    shift
    if "$@" >log 2>&1; then
        ((++passed))
    else
        ((++failed))
        echo "FAILED $what"
        tail -n 5 log
    fi
}

# Writes each fenced block of a language to a file named after its page.
extract() {
    awk -v language="$1" '
        $0 == "```" language { page = FILENAME; sub(/.*\//, "", page); out = page "." ++count "." language; next }
        /^```/ { out = "" }
        out { gsub(/[a-z]+:\/\/[a-z0-9-]+\.local/, "raw://?file=frames.rgb"); print >out }' "${pages[@]}"
}

# A fragment of a level gets an open map round it.
as_level() {
    if ! grep -q '^format' "$1"; then
        grep -q '^mode' "$1" || echo "mode = 'classic'"
        printf "format = 1\nsurface = 'plane'\nmap = '''\n"
        for row in {1..30}; do printf '%30s\n' "$( ((row != 25)) || echo '>.........')" | tr ' ' .; done
        echo "'''"
    fi
    cat "$1"
}

extract toml
for sample in *.toml; do
    if grep -q '^\[\[panel' "$sample"; then
        check "$sample" coilctl led test --rig "./$sample" --seconds 0.1
    elif grep -q '^levels = ' "$sample"; then
        for level in cellar attic; do coilctl level convert haunt $level.coil; done
        cp "$sample" three-nights.coilcampaign
        check "$sample" coilctl level check three-nights.coilcampaign
    else
        as_level "$sample" >sample.coil
        check "$sample" coilctl level check sample.coil
    fi
done

# What the commands take for granted.
ffmpeg -loglevel error -f lavfi -i color=white:32x24 -frames:v 1 sketch.png
{
    echo '<map orientation="orthogonal" width="30" height="30" tilewidth="8" tileheight="8">'
    echo '<tileset firstgid="1" name="dungeon" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>'
    echo "<layer name='Collision' width='30' height='30'><data encoding='csv'>1$(printf ',0%.0s' {2..900})</data></layer></map>"
} >dungeon.tmx

extract sh
while read -r line; do
    case $line in
    *buttons://* | *hub75://*) continue ;; # They need GPIO, and `./dev gpio-sim` tests them.
    'coilctl led calibrate'*) line="yes '' | $line" ;;
    'coilctl led '[pst]*) line="${line%%#*} --seconds 0.2" ;;
    esac
    line=${line/--party/--party 127.0.0.1:0} # Tests listen on loopback only.
    check "$line" bash -c "$line"
done < <(find . -name '*.sh' | sort -V | xargs grep -hE '^(coilctl|echo) ')

has_target() {
    local file=${2%%#*} anchor=${2#*#}
    file=${file:+$(dirname "$1")/$file}
    [[ -e ${file:=$1} ]] || return 1
    [[ $2 != *#* ]] || grep -qxF "$anchor" <(sed -nE 's/^#+ //p' "$file" | tr -cd '[:alnum:] \n-' | tr 'A-Z ' 'a-z-')
}
for page in "${pages[@]}"; do
    while read -r link; do
        check "${page##*/}: link to $link" has_target "$page" "$link"
    done < <(grep -oP '\]\(\K(?!http)[^)]+' "$page")
    while read -r path; do
        check "${page##*/}: mention of $path" test -e "$root/$path"
    done < <(grep -oP '\x60\K(app|core|docs|hardware|qml|resources|tests)/[^\x60]+(?=\x60)' "$page")
done
for file in "$root"/docs/*.md "$root"/docs/*/*; do
    check "${file#"$root"/}: nothing links to it" grep -qE "[(/]${file##*/}[)#]" "${pages[@]}"
done

echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
