# For the install scripts to source.

apt_install() {
  command -v apt-get >/dev/null || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || return 1
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update || true # One stale source should not stop the install.
  "${apt[@]}" install -y "$@"
}
