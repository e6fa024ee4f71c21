package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"grounder/internal/transport/terminal"
)

func newImport() *cobra.Command {
	command := &cobra.Command{
		Use:     "import",
		Short:   "Load a domain's files into Neo4j",
		Long:    "Checks a domain's CSV files, creates the key constraints, and writes the nodes and edges in batches.\nIt is safe to repeat.",
		Example: "  NEO4J_USERNAME=neo4j NEO4J_PASSWORD=secret grounder import --domain ./mine --neo4j bolt://localhost:7687",
		Args:    cobra.NoArgs,
	}
	source := addSource(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if source.neo4jURI == "" {
			return errors.New("say where to import with --neo4j, such as bolt://localhost:7687")
		}
		o, graph, err := source.files()
		if err != nil {
			return err
		}
		warnOfSkipped(command, o, graph)
		server, err := connectNeo4j(source.neo4jURI)
		if err != nil {
			return err
		}
		defer server.Close()
		progress := terminal.NewProgress(command.ErrOrStderr(), "importing")
		err = server.Import(command.Context(), o, graph, progress.Of)
		progress.Done()
		if err == nil {
			fmt.Fprintln(command.OutOrStdout(), "imported", terminal.Plain(o.Name))
		}
		return err
	}
	return command
}
