package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"grounder/internal/tool/draft"
	"grounder/internal/transport/terminal"
	"grounder/ontology"
)

// initFlags say what to draft a domain from, and where to put it.
type initFlags struct {
	from, out string
	labels    []string
}

func newInit() *cobra.Command {
	var flags initFlags
	command := &cobra.Command{
		Use:   "init",
		Short: "Draft a domain from CSV files, Excel workbooks or a Neo4j graph",
		Long:  "Writes an ontology.yaml that serves as it is, with its guesses marked, and copies the files beside it.\nIt never overwrites a file.",
		Example: `  grounder init --from ./exports --out ./mine
  NEO4J_PASSWORD=secret grounder init --from bolt://localhost:7687 --out ./mine`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			drafted, files, err := flags.draft(command.Context())
			if err != nil {
				return err
			}
			if err := drafted.Write(flags.out, files); err != nil {
				return err
			}
			warn(command, drafted.Warnings...)
			flags.showNextStep(command.OutOrStdout(), drafted.Questions)
			return nil
		},
	}
	command.Flags().StringVar(&flags.from, "from", "", "a CSV or Excel file, a `folder` of them, or the URI of a Neo4j; with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE")
	command.Flags().StringVar(&flags.out, "out", "", "the domain's `folder`, which may be that of the files")
	command.Flags().StringSliceVar(&flags.labels, "label", nil, "draft only these Neo4j `labels` (default all)")
	return command
}

func (f initFlags) fromGraph() bool { return strings.Contains(f.from, "://") }

// draft also returns the folder of the draft's files, which is nil for a graph.
func (f initFlags) draft(ctx context.Context) (*draft.Draft, fs.FS, error) {
	if f.from == "" || f.out == "" {
		return nil, nil, errors.New("say what to read with --from and where to write with --out; see grounder init --help")
	}
	out, err := filepath.Abs(f.out)
	if err != nil {
		return nil, nil, err
	}
	name := filepath.Base(out)
	if f.fromGraph() {
		drafted, err := f.draftGraph(ctx, name)
		return drafted, nil, err
	}
	info, err := os.Stat(f.from)
	if err != nil {
		return nil, nil, fmt.Errorf("--from %q is no folder, file or address such as bolt://localhost:7687", f.from)
	}
	files, only := os.DirFS(f.from), []string(nil)
	if !info.IsDir() {
		files, only = os.DirFS(filepath.Dir(f.from)), []string{filepath.Base(f.from)}
	}
	drafted, err := draft.FromFiles(files, name, only...)
	return drafted, files, err
}

func (f initFlags) draftGraph(ctx context.Context, name string) (*draft.Draft, error) {
	server, err := connectNeo4j(f.from)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	survey, err := server.Survey(ctx, f.labels...)
	if err != nil {
		return nil, err
	}
	drafted, err := draft.FromGraph(survey, name)
	if err != nil {
		return nil, err
	}
	doubts, err := server.Doubts(ctx, drafted.Ontology)
	drafted.Warnings = append(drafted.Warnings, doubts...)
	return drafted, err
}

func (f initFlags) showNextStep(out io.Writer, questions []string) {
	ask := fmt.Sprintf(`grounder ask --domain "%s"`, f.out)
	if f.fromGraph() {
		ask += " --neo4j " + f.from
	}
	fmt.Fprintf(out, "wrote %s\n\nRun %s and try:\n", filepath.Join(f.out, ontology.FileName), ask)
	for _, question := range questions {
		fmt.Fprintln(out, " ", terminal.Plain(question))
	}
}
