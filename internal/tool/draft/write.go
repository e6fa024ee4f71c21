package draft

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grounder/ontology"
)

// Write makes out a domain: it gets the ontology, its schema, and those of
// the draft's files in source that it does not hold already. Source may be nil
// for a draft with no files. No file is ever overwritten, and after an error
// those that this call made are gone again.
func (d *Draft) Write(out string, source fs.FS) (err error) {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	w := &folderWriter{folder: out}
	defer func() {
		if err != nil {
			w.undo()
		}
	}()
	if err := w.create(ontology.FileName, strings.NewReader(d.YAML), 0o644); err != nil {
		return err
	}
	if err := w.create(schemaFile, bytes.NewReader(ontology.Schema()), 0o644); err != nil && !errors.Is(err, errExists) {
		return err
	}
	for _, name := range d.Files {
		if err := w.copyFrom(source, name); err != nil {
			return err
		}
	}
	return nil
}

var errExists = errors.New("already exists and is never overwritten; move it, or choose another folder")

type folderWriter struct {
	folder string
	made   []string
}

// copyFrom keeps a file as private as it was, since it may hold what the draft leaves out.
func (w *folderWriter) copyFrom(source fs.FS, name string) error {
	file, err := source.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if present, err := os.Stat(filepath.Join(w.folder, name)); err == nil && os.SameFile(info, present) {
		return nil
	}
	return w.create(name, file, info.Mode().Perm()|0o600)
}

func (w *folderWriter) create(name string, content io.Reader, mode fs.FileMode) error {
	path := filepath.Join(w.folder, name)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s %w", path, errExists)
	}
	if err != nil {
		return err
	}
	w.made = append(w.made, path)
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

func (w *folderWriter) undo() {
	for _, path := range slices.Backward(w.made) {
		os.Remove(path)
	}
}
