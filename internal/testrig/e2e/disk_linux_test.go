package e2e

import (
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of the server's files stands in for a full disk. Unlike permissions, it binds root too.
func TestTheDiskFillsUnderSQLite(t *testing.T) {
	s := serve(t)
	var usual unix.Rlimit
	must(t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limit := func(bytes uint64) func() error {
		return func() error {
			return unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: usual.Max}, nil)
		}
	}
	outage(t, s, limit(0), limit(usual.Cur))
}
