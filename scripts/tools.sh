# Sourced by scripts/test and scripts/bench: the browser and the database server that they use.

install_group test
install postgres "$(cat scripts/postgres.txt)"

if ! .venv/bin/python -c 'from tests.browser.chromium import executable; exit(not executable())'; then
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        apt-get update -qq && apt-get install -y -qq chromium-headless-shell
    else
        .venv/bin/python -m playwright install chromium
    fi
fi

has_postgres() { [ -n "${DATABASE_URL:-}" ] || command -v pg_virtualenv >/dev/null; }

# Run a command with DATABASE_URL: the caller's own, or a throwaway cluster's, made by Debian's tool.
with_postgres() {
    if [ -n "${DATABASE_URL:-}" ]; then
        "$@"
    else
        # The tool prints the server's log after a failure, which would bury the command's result.
        pg_virtualenv -t -o fsync=on sh -c \
            'DATABASE_URL="postgres://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/$PGDATABASE" exec "$@" >&3' \
            - "$@" 3>&1 >/dev/null
    fi
}
