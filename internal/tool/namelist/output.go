package namelist

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

var errSameFile = errors.New("the output is the input file; write to another")

// WriteTo runs write on the file at path, or on stream if the path is empty,
// unless that is the input. A file is replaced only once write has succeeded.
func WriteTo(path string, stream io.Writer, input io.Reader, write func(io.Writer) error) error {
	if path == "" {
		if sameFile(infoOf(stream), infoOf(input)) {
			return errSameFile
		}
		return write(stream)
	}
	existing, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, 0o666, write)
	case err != nil:
		return err
	case sameFile(existing, infoOf(input)):
		return errSameFile
	case !existing.Mode().IsRegular(): // a pipe or a device is written to, never replaced
		return writeFile(path, os.O_WRONLY, 0, write)
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	return replace(path, existing.Mode().Perm(), write)
}

func replace(path string, mode fs.FileMode, write func(io.Writer) error) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	draft := path + "." + rand.Text()[:8] + ".partial"
	defer os.Remove(draft)
	if err := writeFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, write); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func writeFile(path string, flags int, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// infoOf returns nil for a stream that is not a file.
func infoOf[Stream any](stream Stream) fs.FileInfo {
	if file, ok := any(stream).(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

func sameFile(a, b fs.FileInfo) bool {
	return a != nil && b != nil && a.Mode().IsRegular() && os.SameFile(a, b)
}
