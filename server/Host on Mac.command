#!/bin/sh
# Double-click this to host President. It finds a Python, and runs start.py with it.

fail() {
    printf 'Press Return to close. '
    read -r _
    exit 1
}

cd "$(dirname "$0")" || fail
# Plain python3 comes last: on a Mac it may be a stand-in that offers Apple's developer tools.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" start.py "$@" || fail
        exit
    fi
done
echo "President needs Python 3.11 or later, and this computer has none, or an older one."
echo "Install it from https://www.python.org/downloads/ and then double-click this file again."
echo "If you are offered Apple's developer tools, choose Cancel: President does not need them."
fail
