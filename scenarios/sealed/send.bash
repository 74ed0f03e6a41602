# Usage: send.bash METHOD HOST PORT PATH. It knows of no proxy, and prints the response.
exec 3<> "/dev/tcp/$2/$3" || exit 1
case $2 in *:*) host="[$2]" ;; *) host=$2 ;; esac
printf '%s %s HTTP/1.0\r\nHost: %s:%s\r\n\r\n' "$1" "$4" "$host" "$3" >&3
cat <&3
