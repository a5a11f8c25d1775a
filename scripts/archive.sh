#!/usr/bin/env bash
# Builds target/dist/glotona-VERSION-SYSTEM.tar.gz, for someone who has no Rust, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
target=${CARGO_TARGET_DIR:-target}
binary=$target/release/glotona
[[ -f $binary.exe ]] && binary+=.exe

name=$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)
folder=$target/dist/$name
rm -rf "$folder"

# Writes standard input to a path in the archive.
put() {
    mkdir -p "$(dirname "$folder/$1")"
    cat >"$folder/$1"
}

# The notices that the libraries' licences ask to travel with a binary.
third_party() {
    cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' | sort -u |
        while read -r crate version licence; do
            [[ $crate == glotona ]] && continue
            printf '\n==== %s %s: %s\n\n' "$crate" "$version" "$licence"
            find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}" -maxdepth 1 -type f \
                \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
        done
}

put README.txt <packaging/README.txt
third_party | put THIRD-PARTY.txt
put share/applications/glotona.desktop <packaging/glotona.desktop
put share/icons/glotona.png <sprites/icon.png
"$binary" man | put share/man/man6/glotona.6
"$binary" completions bash | put share/bash-completion/completions/glotona
"$binary" completions fish | put share/fish/vendor_completions.d/glotona.fish
"$binary" completions zsh | put share/zsh/site-functions/_glotona
cp "$binary" LICENSE-* "$folder"

tar -czf "$folder.tar.gz" -C "$target/dist" "$name"
echo "$folder.tar.gz"
