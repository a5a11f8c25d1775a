#!/usr/bin/env bash
# Builds target/dist/glotona-VERSION-SYSTEM.tar.gz, for someone who has no Rust, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --profile dist --locked
target=${CARGO_TARGET_DIR:-target}
GLOTONA_HOME=$target/web-home scripts/web.sh >&2
binary=$target/dist/glotona
[[ -f $binary.exe ]] && binary+=.exe

name=$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)
folder=$target/dist/$name
rm -rf "$folder"

# Writes standard input to a path in the archive.
put() {
    mkdir -p "$(dirname "$folder/$1")"
    cat >"$folder/$1"
}

put README.txt <packaging/README.txt
scripts/third-party.sh | put THIRD-PARTY.txt
put share/applications/glotona.desktop <packaging/glotona.desktop
put share/icons/glotona.png <sprites/icon.png
"$binary" man | put share/man/man6/glotona.6
"$binary" completions bash | put share/bash-completion/completions/glotona
"$binary" completions fish | put share/fish/vendor_completions.d/glotona.fish
"$binary" completions zsh | put share/zsh/site-functions/_glotona
cp "$binary" "$target/dist/glotona.html" LICENSE-* "$folder"

tar -czf "$folder.tar.gz" -C "$target/dist" "$name"
echo "$folder.tar.gz"
