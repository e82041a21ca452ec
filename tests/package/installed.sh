#!/usr/bin/env bash
# Installs the Debian packages, uses them from outside the checkout, and removes them. It needs root.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'apt-get purge -y -qq breakerboard breakerctl libbreakerboard-dev >/dev/null; rm -rf "$scratch"' EXIT
cp -r "$root"/build/packages/*.deb "$root/tests/package/outside" "$scratch"
chmod 755 "$scratch" # For apt, which reads as a user of its own.
cd "$scratch"
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ./*.deb >/dev/null
export PATH=/usr/sbin:/usr/bin:/sbin:/bin XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch/run
mkdir -m 700 run

fail() {
    echo "Packages: $1" >&2
    exit 1
}

libraries=$(ldd /usr/bin/breakerctl; dpkg-query -W -f '${Depends}' breakerctl libbreakerboard-dev)
[[ ${libraries,,} =~ qt6gui|qt6widgets|libx11|qt6-base ]] && fail "breakerctl or the library needs ${BASH_REMATCH[0]}"
desktop-file-validate /usr/share/applications/org.breakerboard.Breakerboard.desktop
# The project has no home page to name, which is a warning.
report=$(appstreamcli validate --no-net /usr/share/metainfo/org.breakerboard.Breakerboard.metainfo.xml || true)
[[ $report == *Validation* && $report != *"E: "* ]] || fail "$report"
# From the package, as slim systems install no manuals.
manual=$(dpkg-deb --fsys-tarfile breakerctl_*.deb | tar -xO ./usr/share/man/man1/breakerctl.1.gz | zcat)
[[ $manual == *'\-\-dry\-run'* ]] || fail "the manual lacks an option"
offered=$(bash -c '. /usr/share/bash-completion/completions/breakerctl
    COMP_WORDS=(breakerctl push --dr) COMP_CWORD=2; _breakerctl; echo "${COMPREPLY[@]}"')
[[ $offered == --dry-run ]] || fail "bash completes --dr to \"$offered\""

QT_QPA_PLATFORM=offscreen breakerboard --demo --for 3 --screenshot demo.png
QT_QPA_PLATFORM=offscreen breakerboard --for 1 --screenshot empty.png
(($(stat -c %s demo.png) > 2 * $(stat -c %s empty.png))) || fail "the demo shows no circuits"

# The unit's own command line and files, on a free port.
breakerdemo --port 0 --for 20 >streams.txt &
until grep -q '=http' streams.txt; do sleep 0.1; done
grep -m1 '^order-service=http' streams.txt >>/etc/breakerboard/sources.txt
unit=$(sed -n 's/^ExecStart=//p' /usr/lib/systemd/system/breakerctl.service)
STATE_DIRECTORY=$scratch OPTIONS="--port 0 --for 3" SOURCES=$(sed -n 's/^SOURCES=//p' /etc/breakerboard/breakerctl.env) sh -c "$unit"
kill %1
[[ $(breakerctl history --history history.db) == *getProductInfoList* ]] || fail "the service recorded no circuits"

for way in "" "-DBREAKERBOARD_GIT=file://$root"; do
    rm -rf build
    cmake -S outside -B build -G Ninja --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_UNITY_BUILD=ON \
        -DBREAKERBOARD_TAG="$(git -c safe.directory="$root" -C "$root" rev-parse HEAD)" ${way:+"$way"} >/dev/null
    cmake --build build --parallel "$(nproc)" >/dev/null
    [[ $(build/outside) == "fallback" && $(ldd build/outside) != *Qt* ]] || fail "the outside project fails with \"$way\""
done
echo "The packages install and work."
