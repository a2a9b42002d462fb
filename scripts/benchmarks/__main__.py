"""Run the benchmarks, or those named. Exits with 1 if a target is missed."""

import sys
from importlib import import_module

from scripts.benchmarks import report

# The solver's yardstick is the OpenSpiel move that the machine's benchmark times, so that is first.
NAMES = (
    "machine",
    "solver",
    "problems",
    "clave_ladder",
    "tres_ladder",
    "dados_ladder",
    "climbing",
    "trends",
    "weight",
    "actions",
    "race",
    "durability",
    "live",
    "scale",
    "player",
    "rooms",
    "joining",
    "school",
    "term",
    "progress",
    "thinking",
    "throughput",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {', '.join(NAMES)}.")
for name in NAMES:
    if name in (sys.argv[1:] or NAMES):
        import_module(f"scripts.benchmarks.{name}").run()
if report.missed:
    sys.exit(f"\nMissed: {'; '.join(report.missed)}")
