#!/usr/bin/env bash
# Builds target/dist/glotona-VERSION-windows.zip on Linux, and prints its path.
#
# It needs Debian's gcc-mingw-w64-x86-64-win32, imagemagick and zip. It also needs the standard library for
# Windows, from `rustup target add x86_64-pc-windows-gnu`, or else the rust-src component to build that from.
# It builds the page too, with scripts/web.sh. The argument is the Cargo profile, which is `dist` by default.
set -euo pipefail
cd "$(dirname "$0")/.."

profile=${1:-dist}
triple=x86_64-pc-windows-gnu
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
objects=$target/windows-objects
mkdir -p "$objects"

version=$(cargo pkgid | sed 's/.*[#@]//')
convert sprites/icon.png -filter point -define icon:auto-resize=256,64,48,32,16 "$objects/glotona.ico"
x86_64-w64-mingw32-windres -I "$objects" -DVERSION="\\\"$version\\\"" -DNUMBERS="${version//./,},0" \
    packaging/glotona.rc -O coff -o "$objects/resources.o"

build_std=()
if [[ ! -d $(rustc --print target-libdir --target $triple) ]]; then
    export RUSTC_BOOTSTRAP=1
    build_std=(-Zbuild-std)
    # Cargo does not build the two start-up objects that the standard library comes with.
    for part in rsbegin rsend; do
        rustc --target $triple --emit obj -o "$objects/$part.o" \
            "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    done
fi
cargo rustc --locked --bin glotona --profile "$profile" --target $triple "${build_std[@]}" -- \
    -L "native=$objects" -C "link-arg=$objects/resources.o" -C strip=symbols >&2

GLOTONA_HOME=$target/web-home scripts/web.sh >&2

name=glotona-$version-windows
folder=$target/dist/$name
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"
cp "$target/$triple/${profile/#dev/debug}/glotona.exe" "$target/dist/glotona.html" "$folder"

# The program to double-click is the same one, marked in its PE header as having no console (subsystem 2).
cp "$folder/glotona.exe" "$folder/Play Glotona.exe"
header=$(od -An -tu4 -j60 -N4 "$folder/glotona.exe")
printf '\2' | dd of="$folder/Play Glotona.exe" bs=1 seek=$((header + 92)) conv=notrunc status=none

sed 's/$/\r/' packaging/README-windows.txt >"$folder/README.txt"
scripts/third-party.sh --target $triple >"$folder/THIRD-PARTY.txt"
for licence in LICENSE-*; do
    cp "$licence" "$folder/$licence.txt"
done
(cd "$target/dist" && zip -qr "$name.zip" "$name")
echo "$folder.zip"
