# Runs the command $1 until descriptor 3 closes, and then ends all that it started.
trap : HUP INT TERM
exec 4<&0
/bin/sh -c "$1" <&4 3<&- 4<&- &
exec <&3 >/dev/null 2>&1 4<&-
read -r _

# Linux lists a process's children. Each round kills them, and inherits theirs.
rounds=0
while [ $((rounds += 1)) -le 2000 ]; do
    children=
    read -r children </proc/$$/task/$$/children
    [ -n "$children" ] || break
    kill -KILL $children
    # Waiting for a subshell collects the dead too.
    (:)
done
kill -KILL 0
