#!/bin/sh
# Double-click this to host President. It finds a Python, and runs start.py with it.

fail() {
    printf 'Press Return to close. '
    read -r _
    exit 1
}

host_if_new() {
    python=$1
    shift
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" start.py "$@" || fail
        exit
    fi
}

cd "$(dirname "$0")" || fail
if [ ! -f start.py ]; then
    echo "This file only works in President's server folder, beside start.py. Put it back there."
    echo "To have it on the Desktop, right-click it, choose Make Alias, and move the alias."
    fail
fi

IFS=:
for folder in $PATH; do
    for python in "$folder"/python3.[1-9][0-9]; do
        host_if_new "$python" "$@"
    done
done
# Plain python3 comes last: on a Mac it may be a stand-in that offers Apple's developer tools.
host_if_new python3 "$@"
echo "President needs Python 3.11 or later, and this computer has none, or an older one."
echo "Install it from https://www.python.org/downloads/ and then double-click this file again."
echo "If you are offered Apple's developer tools, choose Cancel: President does not need them."
fail
