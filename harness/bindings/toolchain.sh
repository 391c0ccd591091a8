# shellcheck shell=bash
# Shared by the scripts in this folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cross=$root/target/cross

# Runs a cargo command for a target, with the first toolchain on PATH that has that target.
cargo_for() {
  local target=$1 command=$2 rustc
  shift 2
  while read -r rustc; do
    if [[ -d $("$rustc" --print target-libdir --target "$target") ]]; then
      PATH=$(dirname "$rustc"):$PATH cargo "$command" --locked --target "$target" --target-dir "$cross" "$@"
      return
    fi
  done < <(type -ap rustc)
  echo "error: no Rust toolchain on PATH has $target; try: rustup target add $target" >&2
  return 1
}

expect_solved() {
  timeout 120 "$@" | grep '^solved on frame'
}

# At the versions in the lock file.
install_node_modules() (
  cd "$root/harness/web" || exit
  [[ node_modules -nt package-lock.json ]] || npm ci --silent
)
