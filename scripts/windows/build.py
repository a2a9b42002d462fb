"""Puts conda-forge's Python for Windows, the locked packages and Recreo in one zip."""

import asyncio
import re
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler
from rattler.package_streaming import download_and_extract
from uv import find_uv_bin

from config import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PYTHON = "3.13"
CHANNELS = ["conda-forge"]

# Windows 10 has ucrt itself, and Recreo uses none of the others.
SPARE_PACKAGES = {"ucrt", "tk", "vcomp14", "ca-certificates", "tzdata", "vc", "python_abi"}
# Windows takes its time over each file that it extracts, so these are left out.
SPARE_FILES = (
    *("Lib/test", "Lib/idlelib", "Lib/tkinter", "Lib/turtledemo", "Lib/ensurepip", "Lib/venv"),
    *("DLLs/_test*", "DLLs/_tkinter*", "**/__pycache__", "Lib/site-packages/bin"),
    *("Lib/site-packages/*/**/tests", "Lib/site-packages/django/contrib/gis"),
    "Lib/site-packages/*/direct_url.json",  # names a folder of the machine that built the zip
)
LANGUAGES = {"es", "en"}
LICENCE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.py$)", re.IGNORECASE)


def main() -> None:
    """Write the zip into `dist/`."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        folder = scratch / "Recreo"
        program, licences = folder / "program", folder / "licences"
        for package in asyncio.run(fetch_python(scratch / "conda")):
            add_to_python(package, program)
            if package.name != "libsqlite":  # which is in the public domain
                shutil.copytree(package / "info/licenses", licences / package.name)
        install_recreo(program / "Lib/site-packages", scratch / "wheel")
        add_licences(program / "Lib/site-packages", licences)
        trim(program)
        add_own_files(folder, program)
        archive = ROOT / f"dist/Recreo-{__version__}-windows"
        print(f"Wrote {shutil.make_archive(str(archive), 'zip', scratch, folder.name)}")


async def fetch_python(folder: Path) -> list[Path]:
    """The folders of Python's package and of the libraries that it needs, each extracted."""
    needed = await rattler.solve(CHANNELS, [f"python {PYTHON}.*"], platforms=["win-64", "noarch"])
    records = [record for record in needed if record.name.normalized not in SPARE_PACKAGES]
    # winloop has libuv built in, but lacks its licence. A build for Linux has nothing else to copy.
    [builds] = await rattler.Gateway().query(CHANNELS, ["linux-64"], ["libuv"], recursive=False)
    records.append(max(builds, key=lambda record: record.version))

    client = rattler.Client.default_client()
    packages = [folder / record.name.normalized for record in records]
    for record, package in zip(records, packages, strict=True):
        await download_and_extract(client, record.url, package, record.sha256)
    return packages


def add_to_python(package: Path, program: Path) -> None:
    """Copy what runs. Windows finds a library that lies beside the program, whatever the PATH."""
    program.mkdir(parents=True, exist_ok=True)
    for pattern in ("python.exe", "*.dll", "Library/bin/*.dll"):
        for file in package.glob(pattern):
            shutil.copy(file, program)
    if (package / "python.exe").exists():
        for name in ("Lib", "DLLs"):
            shutil.copytree(package / name, program / name)


def install_recreo(target: Path, wheels: Path) -> None:
    """Install Recreo's wheel, with the Windows builds of the versions in `requirements.txt`."""

    def uv(*words: str | Path) -> None:
        subprocess.run([find_uv_bin(), "--quiet", *words], cwd=ROOT, check=True)

    uv("build", "--wheel", "--out-dir", wheels)
    uv(
        *("pip", "install", *wheels.glob("*.whl"), "--target", target),
        *("--constraints", "requirements.txt", "--only-binary", ":all:", "--link-mode", "copy"),
        *("--python-platform", "windows", "--python-version", PYTHON),
    )


def add_licences(packages: Path, licences: Path) -> None:
    """Copy each Python package's licences, with those of the files that it carries."""
    for package in distributions(path=[str(packages)]):
        files = [file for file in package.files or () if LICENCE.search(file.name)]
        if not files:
            raise SystemExit(f"{package.name} comes with no licence, so it cannot go in the zip.")
        for file in files:
            folder = licences / f"{package.name}-{package.version}"
            folder.mkdir(exist_ok=True)
            shutil.copy(file.locate(), folder / "-".join(file.parts[1:][-3:]))


def trim(program: Path) -> None:
    """Delete what Recreo never loads, other languages included."""
    spare = [path for pattern in SPARE_FILES for path in program.glob(pattern)]
    catalogues = program.glob("Lib/site-packages/**/locale/*/LC_MESSAGES")
    spare += [path.parent for path in catalogues if path.parent.name not in LANGUAGES]
    for path in spare:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def add_own_files(folder: Path, program: Path) -> None:
    """Add what a teacher sees, with Windows's line ends, and what it starts."""
    for name in ("Recreo.cmd", "LEEME.txt", "README.txt"):
        text = (HERE / name).read_text(encoding="utf-8")
        (folder / name).write_text(text, encoding="utf-8", newline="\r\n")
    shutil.copy(HERE / "start.py", program)
    # With this file, Python ignores any other Python's packages and settings on the computer.
    (program / "python._pth").write_text("Lib\nDLLs\nLib/site-packages\n")


if __name__ == "__main__":
    main()
