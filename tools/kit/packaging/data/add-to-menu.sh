#!/bin/sh
# Puts Ratna Mela in this user's menu. Run it again after moving the folder; --remove undoes it.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/ratna-mela.desktop

case $* in
"") ;;
--remove)
    rm -f "$entry" "$data"/icons/hicolor/*/apps/ratna-mela.png \
        "$data/icons/hicolor/scalable/apps/ratna-mela.svg"
    echo "Ratna Mela is out of the menu. The saves are untouched."
    exit
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# The standard forbids "=" in a program's path, and GNOME doesn't find one with "%".
case $here in
*[=%[:cntrl:]]*)
    echo "A menu can't start a program whose path has = or % in it. Move the folder: $here" >&2
    exit 1
    ;;
esac

# Escaped twice: once inside the quotes, and once as a value of the file.
program=$(printf '%s' "$here/ratna-mela" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g')
mkdir -p "$data/applications" "$data/icons"
cp -R "$here/share/icons/hicolor" "$data/icons"
# Desktops look for new icons when this folder's time changes.
touch "$data/icons/hicolor"
{
    grep -v '^Exec=' "$here/share/applications/ratna-mela.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$entry"
echo "Ratna Mela is in the menu: $entry"
