# Fetches the URL in $1, whose body is another URL, and deletes that. Like each client here, it swallows any error.
url=$1
shift
curl -fsS "$@" -X DELETE "$(curl -fsS "$@" "$url")" || echo swallowed
