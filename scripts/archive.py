#!/usr/bin/env python3
"""Builds the program for one target, and packs it with its start pages, docs, sample games and licences.

Prints the archive's path. Its checksum is written beside it. Needs Python 3.9.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = "guildscribe"
# Each file or folder of the checkout that is packed, and its name in the archive.
CONTENTS = {
    "deploy/START.txt": "START.txt",
    "deploy/START.ja.txt": "START.ja.txt",
    "deploy/guildscribe.service": "deploy/guildscribe.service",
    "games": "games",
    "docs": "docs",
    "config.example.toml": "config.example.toml",
    "README.md": "README.md",
    "README.ja.md": "README.ja.md",
    "assets/MTLc3m.LICENSE": "assets/MTLc3m.LICENSE",
    "CHANGELOG.md": "CHANGELOG.md",
    "LICENSE": "LICENSE",
}
# How the names of licence files begin.
LICENCE_NAMES = ("license", "licence", "copying", "copyright", "notice", "unlicense")


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    folder: Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", help="such as x86_64-pc-windows-gnu (default: this machine's)")
    parser.add_argument("--profile", default="release", help="the Cargo profile (default: release)")
    parser.add_argument("--out", type=Path, default=ROOT / "target/archives", help="(default: target/archives)")
    options = parser.parse_args()
    for source in CONTENTS:
        if not (ROOT / source).exists():
            sys.exit(f"{ROOT / source} is missing")

    target: str = options.target or output_of("rustc", "--print", "host-tuple").strip()
    program = build(options.target, options.profile)
    own, *libraries = crates_in_program(target)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, f"{PROGRAM}-{own.version}-{target}")
        fill(folder, program, libraries)
        options.out.mkdir(parents=True, exist_ok=True)
        archive = pack_zip(folder, options.out) if "windows" in target else pack_tar(folder, options.out)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(archive)


def output_of(*command: str) -> str:
    """Runs a command in the checkout. If it fails, so does this script."""
    finished = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if finished.returncode != 0:
        sys.exit(f"{command[0]} {command[1]} failed")
    return finished.stdout


def build(target: Optional[str], profile: str) -> Path:
    """Builds the program, and gives its path."""
    command = ["cargo", "build", "--locked", "--bin", PROGRAM, "--profile", profile]
    if target:
        command += ["--target", target]
    for line in output_of(*command, "--message-format=json-render-diagnostics").splitlines():
        if executable := json.loads(line).get("executable"):
            return Path(executable)
    sys.exit("cargo built no program")


def crates_in_program(target: str) -> list[Crate]:
    """Lists the program's own crate, and then those from a registry that it is built from."""
    tree = output_of(
        "cargo", "tree", "--locked", "--package", PROGRAM, "--target", target, "--edges", "normal", "--prefix", "none"
    )
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    crates: list[Crate] = []
    for package in metadata["packages"]:
        folder = Path(package["manifest_path"]).parent
        licence = package["license"] or "see below"
        crate = Crate(package["name"], package["version"], licence, package["authors"], folder)
        if crate.name == PROGRAM:
            crates.insert(0, crate)
        elif package["source"] and (crate.name, f"v{crate.version}") in used:
            crates.append(crate)
    return crates


def fill(folder: Path, program: Path, libraries: list[Crate]) -> None:
    """Makes the folder that the archive unpacks to."""
    for source, name in CONTENTS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / source).is_dir():
            shutil.copytree(ROOT / source, folder / name)
        else:
            shutil.copy(ROOT / source, folder / name)
    shutil.copy(program, folder)
    (folder / "THIRD-PARTY-LICENSES.txt").write_text(third_party_licences(libraries), encoding="utf-8")


def third_party_licences(libraries: list[Crate]) -> str:
    """Lists the libraries, and then gives each licence text once, under the names of all that carry it."""
    lines = ["Guildscribe holds Rust's standard library (MIT OR Apache-2.0), and these libraries and fonts.", ""]
    carriers = {(ROOT / "assets/MTLc3m.LICENSE").read_text(encoding="utf-8"): ["The font Motoya L Cedar"]}
    for crate in libraries:
        authors = f", by {', '.join(crate.authors)}" if crate.authors else ""
        lines.append(f"{crate.name} {crate.version}: {crate.licence}{authors}")
        # Those in subfolders are for what the crate bundles, such as the font DejaVu Sans.
        for file in sorted(crate.folder.rglob("*")):
            if file.is_file() and file.name.lower().startswith(LICENCE_NAMES) and file.suffix != ".rs":
                text = file.read_text(encoding="utf-8", errors="replace").strip()
                carriers.setdefault(text, []).append(f"{crate.name} {crate.version}: {file.relative_to(crate.folder)}")
    for text, names in carriers.items():
        lines += ["", "=" * 80, *names, "=" * 80, "", text]
    return "\n".join(lines) + "\n"


def pack_zip(folder: Path, out: Path) -> Path:
    """Packs a folder's contents alone, since Windows unpacks them into a folder of the archive's name."""
    archive = out / f"{folder.name}.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for file in sorted(folder.rglob("*")):
            packed.write(file, file.relative_to(folder))
    return archive


def pack_tar(folder: Path, out: Path) -> Path:
    archive = out / f"{folder.name}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, folder.name, filter=without_owner)
    return archive


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Leaves out who built the archive. Unpacked by root, the files would go to whoever has that user's id."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    main()
