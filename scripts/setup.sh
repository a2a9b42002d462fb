# Sourced by the other scripts, from the project's folder: makes .venv and fills it as needed.

fail() { echo "$1" >&2; exit 1; }

is_recent() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

find_python() {
    for name in ${PYTHON:-python3 python python3.14 python3.13 python3.12 python3.11}; do
        if is_recent "$name"; then echo "$name"; return; fi
    done
    found=$("${PYTHON:-python3}" --version 2>&1) || found="no Python"
    fail "Recreo needs Python 3.11 or newer, but found $found. Install one and try again."
}

# install NAME REQUIREMENTS: does nothing, and needs no network, if these were installed before.
install() {
    [ "$(cat ".venv/$1.txt" 2>/dev/null)" != "$2" ] || return 0
    echo "Installing packages ($1)…"
    echo "$2" > ".venv/$1.new"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -r ".venv/$1.new" ||
        fail "The packages could not be installed on $(.venv/bin/python --version). pip says why above."
    mv ".venv/$1.new" ".venv/$1.txt"
}

# install_group NAME: one of the developers' dependency groups in pyproject.toml.
install_group() {
    install "$1" "$(.venv/bin/python -c '
import sys, tomllib
with open("pyproject.toml", "rb") as file:
    toml = tomllib.load(file)
print(*toml["dependency-groups"][sys.argv[1]], sep="\n")' "$1")"
}

if ! is_recent .venv/bin/python || [ ! -e .venv/bin/pip ]; then
    python=$(find_python) || exit 1
    "$python" -m venv --clear .venv ||
        fail "Python could not make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
fi
install requirements "$(cat requirements.txt)"
