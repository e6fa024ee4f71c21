package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// migrate brings a database to the newest format in a folder of migrations.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files,
		goose.WithTableName("grounder_format"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return unavailable(err)
	}
	if stored > known {
		return fmt.Errorf("%w: its format is %d, and this release reads up to %d", ErrNewerFormat, stored, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return unavailable(err)
	}
	return nil
}
